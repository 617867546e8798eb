//! `manilha truco-mineiro hiding`.

use manilha_core::figure::Figure;
use manilha_core::stats::Sample;
use manilha_core::{Error, Result, Text, t};
use manilha_lab::{Lab, RuleFlags, ToolArguments};
use manilha_truco_mineiro::solver::hiding::{self, Counts};
use manilha_truco_mineiro::solver::{Book, Source, Variant};
use serde_json::json;

/// Far finer than a solve's, since the values that are compared differ by little.
const TOLERANCE: f64 = 1e-5;

/// Report how often best play hides a card, and what that is worth
///
/// It needs rules with cards face down, such as `--rule preset=paulista`, and takes a few minutes.
#[derive(clap::Parser)]
#[command(name = "hiding")]
pub struct Hiding {
    /// The matches of `nash` against itself in which to count
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(10..=1_000_000))]
    matches: u64,
    /// The seed of those matches
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    rules: RuleFlags,
}

impl ToolArguments for Hiding {
    fn run(self, lab: &Lab) -> Result<()> {
        let game = self.rules.game()?;
        let variant = Variant::of(&game)?;
        if !game.face_down {
            return Err(Error::input(t!("no-card-is-hidden")));
        }
        let book = Book::open(variant, Source::Auto, lab.context)?;
        let bar = lab.progress(t!("counting-hidden-cards"), self.matches);
        let counts = hiding::in_self_play(&book, self.matches, self.seed, &|| bar.advance(1))?;
        drop(bar);
        let share = |of: fn(&Counts) -> u32| {
            let mut sample = Sample::default();
            counts.iter().for_each(|counts| sample.add(counts.hidden.into(), of(counts).into()));
            sample.share()
        };
        let (of_hands, of_leads) = (share(|counts| counts.hands), share(|counts| counts.chances));
        lab.note(t!("solving-without-hiding"));
        let [leader, follower] = hiding::worth(&book, [0, 0], TOLERANCE);
        let summary = json!({
            "strategy": book.name(),
            "of_hands": {"value": of_hands.value, "ci95": of_hands.ci95},
            "of_leads": {"value": of_leads.value, "ci95": of_leads.ci95},
            "worth": {"leader": leader, "follower": follower},
        });
        let span = |ends: [f64; 2], decimals| {
            let [low, high] = ends.map(|end| Text::percent(end, decimals));
            t!("low-to-high", low, high)
        };
        let often =
            t!("hides-a-card-in", hands = span(of_hands.ci95, 1), leads = span(of_leads.ci95, 1));
        let worth = t!("hiding-is-worth", leader = span(leader, 3), follower = span(follower, 3));
        lab.show(&summary, || vec![Figure::text(often), Figure::text(worth)])
    }
}
