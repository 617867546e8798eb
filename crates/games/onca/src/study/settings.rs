//! The study's settings, and the players that they describe.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::Side;

pub const RANDOM: &str = "random";

#[derive(Deserialize)]
pub struct Settings {
    pub seed: u64,
    pub games: u64,
    pub sound_games: u64,
    pub follow_up_games: u64,
    pub paper: Paper,
    pub experiments: Vec<Experiment>,
    pub follow_ups: Vec<FollowUp>,
}

#[derive(Deserialize)]
pub struct Paper {
    pub games: u32,
    pub whole_nodes: Vec<(u32, u64)>,
    pub pruned_nodes: Vec<(u32, u64)>,
    pub limits: BTreeMap<String, u64>,
    pub trap_count: u32,
    pub trap_degrees: Vec<(u32, f64)>,
}

#[derive(Deserialize)]
pub struct Experiment {
    pub number: u32,
    pub title: String,
    pub mode: String,
    pub repetition: bool,
    #[serde(default)]
    pub traps: Vec<u32>,
    pub cells: Vec<Pairing>,
}

/// One row of the thesis's tables. Its arrays are by seat.
#[derive(Deserialize)]
pub struct Pairing {
    pub jaguar: String,
    pub dogs: String,
    pub w: Option<f64>,
    pub depths: [u32; 2],
    pub limit: Option<u32>,
    pub wins: [u32; 2],
    pub turns: Option<f64>,
}

#[derive(Deserialize)]
pub struct FollowUp {
    pub title: String,
    pub text: String,
    pub jaguars: Vec<String>,
    pub dogs: Vec<String>,
}

impl Pairing {
    fn function(&self, side: Side) -> &str {
        if side == Side::Jaguar { &self.jaguar } else { &self.dogs }
    }

    /// The function of `side`, with its weight.
    pub fn name(&self, side: Side) -> String {
        match self.w.filter(|_| side == Side::Dogs) {
            Some(weight) => format!("{} w={weight}", self.dogs),
            None => self.function(side).to_owned(),
        }
    }

    pub fn label(&self) -> String {
        let [jaguar, dogs] = Side::BOTH.map(|side| match self.function(side) {
            RANDOM => RANDOM.to_owned(),
            _ => format!("{} d{}", self.name(side), self.depths[side.seat()]),
        });
        format!("{jaguar} × {dogs}")
    }

    /// The player of `side`: the thesis's program in `quirky_mode`, or with none, sound search.
    pub fn spec(&self, side: Side, quirky_mode: Option<&str>) -> String {
        let (own, other) = (self.function(side), self.function(side.other()));
        if own == RANDOM {
            return RANDOM.to_owned();
        }
        let mut spec = format!("minimax:eval={own},depth={}", self.depths[side.seat()]);
        if let Some(weight) = self.w.filter(|_| side == Side::Dogs || quirky_mode.is_some()) {
            spec += &format!(",w={weight}");
        }
        if let Some(mode) = quirky_mode {
            spec += &format!(",mode={mode},quirks=true");
            if other != RANDOM {
                spec += &format!(",other={other}");
            }
        }
        spec
    }
}
