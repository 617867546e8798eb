//! The options of `essential`: each of its parts can be switched off.

use manilha_core::{Kind, Options, Setting};

const fn part(name: &'static str, help: &'static str) -> Setting {
    Setting::new(name, Kind::Flag, "true", help)
}

pub(in crate::agents) const OPTIONS: &[Setting] = &[
    Setting::optional("history", Kind::File, "Past hands, whose players' models strangers borrow"),
    part("ranking", "Order starting hands by roll-out; otherwise by their high cards"),
    part("statistics", "Take ranges before the flop from each opponent's statistics"),
    part("categories", "Learn at showdowns which kinds of hand an opponent calls with"),
    part("tree", "Search the context tree after the flop; otherwise play by equity and pot odds"),
    part("histograms", "Learn each opponent's strength at showdowns"),
    part("points", "Keep a histogram for each count of action points"),
    part("texture", "Keep a histogram for each of five board textures"),
    part("sizing", "Size bets by how often each size is called; otherwise bet the pot"),
    part("borrow", "Give a stranger the model of the most similar known player"),
];

#[derive(Clone, Copy)]
pub(super) struct Parts {
    pub ranking: bool,
    pub statistics: bool,
    pub categories: bool,
    pub tree: bool,
    pub histograms: bool,
    pub points: bool,
    pub texture: bool,
    pub sizing: bool,
    pub borrow: bool,
}

impl Parts {
    pub fn new(options: &Options) -> Parts {
        Parts {
            ranking: options.flag("ranking"),
            statistics: options.flag("statistics"),
            categories: options.flag("categories"),
            tree: options.flag("tree"),
            histograms: options.flag("histograms"),
            points: options.flag("points"),
            texture: options.flag("texture"),
            sizing: options.flag("sizing"),
            borrow: options.flag("borrow"),
        }
    }
}
