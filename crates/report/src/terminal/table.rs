//! Columns laid out to fit a terminal.

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, LineStyle, Table, TableStyle, Width,
};

use crate::columns::Column;
use crate::text::{display_width, joined, widest};

/// The spaces between two columns.
pub(super) const GAP: usize = 2;
/// Text is never wrapped narrower than this.
const NARROWEST_TEXT: usize = 16;
const RULES: TableStyle = TableStyle::new().header_separator(LineStyle::none().fill('─'));

/// A column with its cells in their final form.
struct Filled<'a> {
    column: &'a Column,
    cells: Vec<String>,
    /// Its width with nothing wrapped.
    natural: usize,
    /// Its width with its heading and text wrapped. Numbers never are.
    least: usize,
}

impl<'a> Filled<'a> {
    fn new(column: &'a Column) -> Self {
        // Padding the intervals keeps the values before them in line.
        let room = widest(column.cells.iter().map(|cell| &cell.interval));
        let cells: Vec<String> = (column.cells.iter())
            .map(|cell| match room {
                0 => cell.text.clone(),
                _ => format!("{} {:room$}", cell.text, cell.interval),
            })
            .collect();
        let content = widest(&cells);
        let kept = if column.numeric { content } else { content.min(NARROWEST_TEXT) };
        let least = kept.max(widest(column.name.split(' ')).min(NARROWEST_TEXT)).max(1);
        Self { column, cells, natural: least.max(content).max(display_width(&column.name)), least }
    }
}

pub(super) fn natural_width(columns: &[Column]) -> usize {
    span(columns.iter().map(|column| Filled::new(column).natural))
}

fn span(widths: impl Iterator<Item = usize>) -> usize {
    widths.map(|width| width + GAP).sum::<usize>().saturating_sub(GAP)
}

/// A table too wide even when wrapped comes in several parts, each led by the rows' names.
pub(super) fn lay_out(columns: &[Column], width: Option<usize>) -> String {
    let filled: Vec<Filled> = columns.iter().map(Filled::new).collect();
    let Some(width) = width.filter(|&width| span(filled.iter().map(|each| each.least)) > width)
    else {
        return part(&filled.iter().collect::<Vec<_>>(), width);
    };
    // The names are in the first column, or in the second after a rank.
    let ranked = matches!(columns, [rank, name, ..] if rank.numeric && !name.numeric);
    let (names, rest) = filled.split_at(1 + usize::from(ranked));
    let names_width = span(names.iter().map(|each| each.natural.min(each.least.max(width / 3))));
    let mut parts = vec![Vec::from_iter(names)];
    let mut taken = names_width;
    for (index, column) in rest.iter().enumerate() {
        if index > 0 && taken + GAP + column.least > width {
            parts.push(Vec::from_iter(names));
            taken = names_width;
        }
        taken += GAP + column.least;
        parts.last_mut().into_iter().for_each(|part| part.push(column));
    }
    joined(parts.iter().map(|columns| part(columns, Some(width))), "\n\n")
}

fn part(columns: &[&Filled], width: Option<usize>) -> String {
    let narrow = |width: usize| u16::try_from(width).unwrap_or(u16::MAX);
    let mut table = Table::new();
    table.load_style(RULES);
    if columns.iter().any(|each| !each.column.name.is_empty()) {
        table.set_header(columns.iter().map(|each| &each.column.name));
    }
    for row in 0..columns.first().map_or(0, |each| each.cells.len()) {
        table.add_row(columns.iter().map(|each| &each.cells[row]));
    }
    if let Some(width) =
        width.filter(|&width| span(columns.iter().map(|each| each.natural)) > width)
    {
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(narrow(width));
    }
    for (index, (laid, each)) in table.column_iter_mut().zip(columns).enumerate() {
        let gap = if index == 0 { 0 } else { GAP };
        let least = Width::Fixed(narrow(each.least + gap));
        laid.set_padding((narrow(gap), 0));
        if each.column.numeric {
            laid.set_cell_alignment(CellAlignment::Right);
        }
        if width.is_some() {
            laid.set_constraint(ColumnConstraint::LowerBoundary(least));
        }
    }
    table.trim_fmt()
}
