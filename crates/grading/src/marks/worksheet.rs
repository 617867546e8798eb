//! Moodle's offline grading worksheet, in English or in Portuguese.

use std::path::Path;

use manilha_core::{Error, Locale, Result, Text, t};
use manilha_league::roster::{self, Student, fold};
use manilha_store::files;

use super::scale::TOP_MARK;

/// An assignment with online text has each student's in the worksheet.
const MAX_BYTES: u64 = 16 << 20;

// Headings, as `fold` leaves them.
const IDENTIFIER: &[&str] = &["identifier", "identificador"];
const NAME: &[&str] = &["full name", "nome completo"];
const EMAIL: &[&str] = &["email address", "endereco de email", "endereco de e mail"];
const ID: &[&str] = &["id number", "numero de identificacao"];
const GRADE: &[&str] = &["grade", "nota", "avaliar", "avaliacao"];
const MAXIMUM: &[&str] = &["maximum grade", "nota maxima"];
const CAN_CHANGE: &[&str] =
    &["grade can be changed", "nota pode ser alterada", "a nota pode ser alterada"];
const FEEDBACK: &[&str] = &["feedback comments", "comentarios de feedback"];

pub struct Worksheet {
    headings: Vec<String>,
    /// As long as the headings.
    rows: Vec<Vec<String>>,
    /// Each row's maximum grade.
    maxima: Vec<f64>,
    grade: usize,
    locale: Locale,
}

fn column(headings: &[String], names: &[&str]) -> Option<usize> {
    headings.iter().position(|heading| names.contains(&&*fold(heading)))
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&files::read_text(path, MAX_BYTES)?).map_err(|error| error.at(path.display()))
    }

    /// Moodle writes commas; a spreadsheet may have saved it again with semicolons or tabs.
    pub fn parse(text: &str) -> Result<Self> {
        let read = |delimiter| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true);
            let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
            let mut rows = records.map(|record| Vec::from_iter(record.iter().map(str::to_owned)));
            let headings = rows.find(|row| column(row, IDENTIFIER).is_some())?;
            let rows = rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
            Some((
                column(&headings, GRADE)?,
                headings,
                Vec::from_iter(rows.take(roster::MAX_STUDENTS + 1)),
            ))
        };
        let (grade, headings, mut rows) = b",;\t"
            .iter()
            .copied()
            .find_map(read)
            .ok_or_else(|| Error::input(t!("not-a-worksheet")))?;
        if rows.is_empty() || rows.len() > roster::MAX_STUDENTS {
            return Err(Error::input(t!("worksheet-size", limit = roster::MAX_STUDENTS)));
        }
        let maximum =
            column(&headings, MAXIMUM).ok_or_else(|| Error::input(t!("worksheet-no-maximum")))?;
        let locale = if column(&headings, &IDENTIFIER[..1]).is_some() {
            Locale::English
        } else {
            Locale::Portuguese
        };
        let mut maxima = Vec::new();
        for (row, cells) in (1..).zip(&mut rows) {
            if cells.iter().skip(headings.len()).any(|cell| !cell.trim().is_empty()) {
                return Err(Error::input(t!("worksheet-long-row", row)));
            }
            cells.resize(headings.len(), String::new());
            // Moodle sets no thousands apart, so either mark is the decimal one.
            let found = cells[maximum].trim().replace(',', ".").parse::<f64>().ok();
            let bad = || Error::input(t!("worksheet-maximum", row, found = cells[maximum]));
            maxima.push(found.filter(|it| it.is_finite() && *it > 0.0).ok_or_else(bad)?);
        }
        let sheet = Self { headings, rows, maxima, grade, locale };
        // Such as a row of totals that a spreadsheet added.
        let stranger = sheet.participants().find(|(_, number, _)| number.is_empty());
        match stranger {
            Some((row, ..)) => Err(Error::input(t!("worksheet-no-number", row = row + 1))),
            None => Ok(sheet),
        }
    }

    fn cell(&self, row: usize, names: &[&str]) -> Option<&str> {
        column(&self.headings, names)
            .map(|at| self.rows[row][at].trim())
            .filter(|cell| !cell.is_empty())
    }

    /// Each row, with the participant's number and the student. Under blind marking the name is "Participant 7".
    pub(super) fn participants(&self) -> impl Iterator<Item = (usize, String, Student)> {
        (0..self.rows.len()).map(|row| {
            let own = |names| self.cell(row, names).map(str::to_owned);
            let identifier = own(IDENTIFIER).unwrap_or_default();
            let number = identifier.chars().filter(char::is_ascii_digit).collect();
            (
                row,
                number,
                Student { name: own(NAME).unwrap_or(identifier), email: own(EMAIL), id: own(ID) },
            )
        })
    }

    pub(super) fn is_graded(&self, row: usize) -> bool {
        self.cell(row, GRADE).is_some_and(|grade| grade != "-")
    }

    pub(super) fn is_locked(&self, row: usize) -> bool {
        self.cell(row, CAN_CHANGE).is_some_and(|word| ["no", "nao"].contains(&&*fold(word)))
    }

    /// Enters a mark out of the assignment's maximum, and the comment unless the teacher has written one.
    pub(super) fn fill(&mut self, row: usize, mark: f64, comment: &Text) {
        let grade = (mark * self.maxima[row] / TOP_MARK * 100.0).round() / 100.0;
        self.rows[row][self.grade] =
            self.locale.numerals(&format!("{:.2}", grade.min(self.maxima[row])));
        if let (Some(at), None) = (column(&self.headings, FEEDBACK), self.cell(row, FEEDBACK)) {
            // Moodle takes the comment for HTML.
            self.rows[row][at] =
                self.locale.say(comment).replace('&', "&amp;").replace('<', "&lt;");
        }
    }

    /// As Moodle writes it and reads it back: UTF-8 with its mark, and commas.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        for row in std::iter::once(&self.headings).chain(&self.rows) {
            writer.write_record(row).map_err(|error| Error::failed(error.to_string()))?;
        }
        writer.into_inner().map_err(|error| Error::failed(error.to_string()))
    }
}
