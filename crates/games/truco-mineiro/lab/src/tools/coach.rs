//! `manilha truco-mineiro coach`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use manilha_core::figure::Page;
use manilha_core::{Error, Result, t};
use manilha_lab::{Anonymous, Lab, ToolArguments};
use manilha_report::Format;
use manilha_store::files;
use manilha_truco_mineiro::solver::{Book, Source, Variant};

use crate::coach::{Assessment, pages};

/// Price every decision of a run's players, in chances of winning the match
///
/// A decision is judged from what the player could see, against the cards that `nash` would hold, so bad luck is never
/// called a mistake.
#[derive(clap::Parser)]
#[command(name = "coach")]
pub struct Coach {
    /// The run's results file
    file: PathBuf,
    /// Coach only this player; give it again for another
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// The most matches to price for each player, drawn evenly from the run
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// The strategy to judge by: the full solve in the data folder, or the embedded one; auto takes the full solve if there is one
    #[arg(long, value_parser = strategies(), default_value = "auto")]
    strategy: Source,
    /// Print the players' losses as CSV
    #[arg(long)]
    csv: bool,
    /// Also write the report as a web page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Also write a page for each player into this folder, and the report as its index.html
    #[arg(long, value_name = "DIR")]
    pages: Option<PathBuf>,
    #[command(flatten)]
    anonymous: Anonymous,
}

fn strategies() -> impl TypedValueParser<Value = Source> {
    PossibleValuesParser::new(["auto", "embedded", "full"]).try_map(|name| name.parse())
}

impl ToolArguments for Coach {
    fn run(self, lab: &Lab) -> Result<()> {
        let run = self.anonymous.matches(&self.file, lab)?;
        let game = run.played().and_then(|game| Ok((game, Variant::of(&game)?)));
        let (game, variant) = game.map_err(|error| error.at(self.file.display()))?;
        if let Some(stranger) = self.player.iter().find(|name| !run.players().contains(name)) {
            return Err(Error::unknown("player", stranger, run.players()));
        }
        if let Some(folder) = &self.pages {
            self.anonymous.check_folder(folder)?;
            std::fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
        }
        let is_coached = |name: &String| self.player.is_empty() || self.player.contains(name);
        let coached: Vec<bool> = run.players().iter().map(is_coached).collect();
        let book = Book::open(variant, self.strategy, lab.context)?;
        let assessment = Assessment::of(&game, &run, &coached, self.matches as usize, &book, lab)?;
        let source = run.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let report = |has_pages: bool| match &assessment.players[..] {
            [only] if !has_pages => pages::of_player(only, &source),
            _ => pages::of_class(&assessment, &book, &source, has_pages),
        };
        let write = |path: &Path, page: &Page| {
            files::write_atomically(path, lab.render(page, Format::Html)?.as_bytes())
        };
        if let Some(html) = &self.html {
            write(html, &report(false))?;
        }
        if let Some(folder) = &self.pages {
            for player in &assessment.players {
                write(&folder.join(pages::file_name(player)), &pages::of_player(player, &source))?;
            }
            write(&folder.join("index.html"), &report(true))?;
            lab.note(t!("pages-start-index-html", folder = folder.display()));
        }
        if lab.json {
            return lab.print_json(&assessment);
        }
        let format = if self.csv { Format::Csv } else { Format::Terminal };
        lab.print(lab.render(&pages::summary(&assessment, &source), format)?.trim_end())
    }
}
