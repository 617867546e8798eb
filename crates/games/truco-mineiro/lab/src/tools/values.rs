//! `manilha truco-mineiro values`.

use std::path::PathBuf;

use manilha_core::figure::{Cell, Figure, Page, Table, Unit};
use manilha_core::{Result, t};
use manilha_lab::{Lab, RuleFlags, ToolArguments};
use manilha_report::Format;
use manilha_store::files;
use manilha_truco_mineiro::solver::{self, Book, Proved, Score, Variant};
use serde::Serialize;

use crate::score_grid::score_grid;

/// Print the chance of winning the match from each score, with its proved bounds
///
/// They are those of the solve in the data folder if there is one, and otherwise the embedded ones.
#[derive(clap::Parser)]
#[command(name = "values")]
pub struct Values {
    /// Also write them as a web page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Value {
    leader: u8,
    follower: u8,
    value: f64,
    low: f64,
    high: f64,
}

impl ToolArguments for Values {
    fn run(self, lab: &Lab) -> Result<()> {
        let variant = Variant::of(&self.rules.game()?)?;
        let proved = match Proved::complete(variant, &solver::folder(variant, lab.context))? {
            Some(proved) => proved,
            None => Book::embedded(variant)?.proved.clone(),
        };
        let value = |score: Score| {
            let [low, high] = proved.bounds(score);
            Value {
                leader: score[0],
                follower: score[1],
                value: proved.values.of(score, 0),
                low,
                high,
            }
        };
        let values: Vec<Value> = variant.scores().map(value).collect();
        let mut table = Table::new(
            t!("bounds-proved-best-responses"),
            [t!("leader"), t!("follower"), t!("value"), t!("low"), t!("high")],
        );
        for &Value { leader, follower, value, low, high } in &values {
            let chances = [value, low, high].map(|chance| Cell::number(chance, Unit::Decimals(6)));
            table.row(
                [leader, follower]
                    .map(|points| u64::from(points).into())
                    .into_iter()
                    .chain(chances),
            );
        }
        let figures: Vec<Figure> = vec![score_grid(&proved).into(), table.into()];
        if let Some(html) = &self.html {
            let subtitle = match variant.changes().join(", ") {
                rules if rules.is_empty() => t!("value-every-score-under"),
                rules => t!("value-every-score-rules", rules),
            };
            let mut page = Page::new(t!("truco-mineiro-solved"), subtitle);
            page.add("", figures.clone());
            files::write_atomically(html, lab.render(&page, Format::Html)?.as_bytes())?;
        }
        lab.show(&values, || figures)
    }
}
