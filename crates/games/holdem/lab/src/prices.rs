//! A decision's price in words, for `review` and for the site.

use manilha_core::{Game, Mistake, Text, View, t};
use manilha_holdem::Holdem;
use manilha_holdem::agents::cfr::Appraiser;
use manilha_holdem::rules::Action;

/// The deals behind an estimate.
pub const SAMPLES: usize = 8000;

/// Actions with how often each is taken.
pub fn mix(advice: impl Iterator<Item = (Text, f64)>) -> Text {
    Text::join(advice.map(|(action, share)| action + " (" + Text::percent(share, 0) + ")"), ", ")
}

/// Remarks on the decisions of a match that clearly cost something.
pub fn remarks() -> impl FnMut(View<'_, Holdem>, Action) -> Option<(Text, Mistake)> {
    let mut appraiser = Appraiser::new(SAMPLES);
    move |view, action| {
        let price = appraiser.price(&view.public.table, *view.private, action)?;
        let advice = mix(price.advice.iter().map(|&(it, share)| (Holdem::label(view, it), share)));
        let (played, cost) = (Holdem::label(view, action), Text::decimal(price.loss.value, 1));
        let margin = Text::decimal(price.loss.ci95[1] - price.loss.value, 1);
        let remark = match price.is_solved {
            true => t!("price-solved", played, cost, advice),
            false => t!("price-estimated", played, cost, margin, advice),
        };
        let better = price.advice.iter().filter(|it| it.0 != action).map(|it| it.0.to_string());
        price
            .is_clear
            .then(|| (remark, Mistake { better: better.collect(), cost: price.loss.value }))
    }
}
