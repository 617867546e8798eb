//! The rows of a spreadsheet, saved as `.xlsx` or as text.

use std::io::Cursor;

use calamine::{DataType, Reader, Xlsx, XlsxError};
use manilha_core::{Error, Result, t};
use manilha_store::files;
use unicode_normalization::UnicodeNormalization;

const MAX_ROWS: usize = 5000;
const MAX_COLUMNS: usize = 200;

/// A row that is not empty.
pub struct Row {
    /// As the spreadsheet numbers it.
    pub number: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }
}

/// Each way to read the file: one for a workbook, and one for each separator for text.
pub fn readings(bytes: &[u8]) -> Result<Vec<Vec<Row>>> {
    let readings = if bytes.starts_with(b"PK\x03\x04") {
        vec![workbook(bytes).map_err(|_| Error::input(t!("roster-format")))?]
    } else {
        let text = without_markup(&files::decode(bytes));
        if text.contains('\0')
            || ["%PDF", "<", "[", "{"].iter().any(|it| text.trim_start().starts_with(it))
        {
            return Err(Error::input(t!("roster-format")));
        }
        b",;\t".iter().map(|&separator| separated(&text, separator)).collect()
    };
    if readings.iter().any(|rows| rows.len() > MAX_ROWS) {
        return Err(Error::input(t!("roster-too-long", limit = super::MAX_STUDENTS)));
    }
    Ok(readings)
}

/// A list that was pasted from a chat or a page of Markdown. Every line keeps its number, and
/// gets the plain line end that the CSV reader counts rightly.
fn without_markup(text: &str) -> String {
    let plain = |line: &str| {
        let seen = line.trim();
        let is_fence = seen.starts_with("```") || seen.starts_with("~~~");
        let is_rule = seen.chars().all(|letter| "-=*_|: ".contains(letter));
        let is_title = seen.starts_with('#')
            && seen.trim_start_matches('#').starts_with(' ')
            && !seen.contains([',', ';', '\t']);
        let item = ["- ", "* ", "+ ", "• "].iter().find_map(|bullet| seen.strip_prefix(bullet));
        let numbered = || {
            let rest = seen.trim_start_matches(|letter: char| letter.is_ascii_digit());
            rest.strip_prefix(". ").or(rest.strip_prefix(") ")).filter(|_| rest.len() < seen.len())
        };
        match seen.strip_prefix('|').and_then(|row| row.strip_suffix('|')) {
            // Not an empty line, which the reader would skip without counting it.
            _ if is_fence || is_rule || is_title => " ".to_owned(),
            Some(cells) => cells.replace('|', "\t"),
            None => item.or_else(numbered).unwrap_or(line).to_owned(),
        }
    };
    text.replace("\r\n", "\n").split(['\n', '\r']).map(plain).collect::<Vec<_>>().join("\n")
}

fn separated(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten().map(|record| Row {
        number: record.position().map_or(0, csv::Position::line),
        cells: record.iter().take(MAX_COLUMNS).map(tidy).collect(),
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).take(MAX_ROWS + 1).collect()
}

/// The first sheet, a cell at a time, since one far cell would make a whole range enormous.
fn workbook(bytes: &[u8]) -> Result<Vec<Row>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let name = workbook.sheet_names().into_iter().next().unwrap_or_default();
    let mut cells = workbook.worksheet_cells_reader(&name)?;
    let mut rows: Vec<Row> = Vec::new();
    while let Some(cell) = cells.next_cell()?.filter(|_| rows.len() <= MAX_ROWS) {
        let (row, column) = cell.get_position();
        let (number, column) = (u64::from(row) + 1, column as usize);
        let text = tidy(&cell.get_value().as_string().unwrap_or_default());
        if text.is_empty() || column >= MAX_COLUMNS {
            continue;
        }
        let open = rows.pop_if(|row| row.number == number);
        let mut row = open.unwrap_or(Row { number, cells: Vec::new() });
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        rows.push(row);
    }
    Ok(rows)
}

/// On one line, with composed accents, and without the marks that cannot be seen.
pub fn tidy(text: &str) -> String {
    let is_unseen = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let seen: String = text.chars().filter(|&letter| !is_unseen(letter)).nfc().collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}
