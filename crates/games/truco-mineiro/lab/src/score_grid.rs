use manilha_core::figure::{Grid, Unit};
use manilha_core::t;
use manilha_truco_mineiro::solver::Proved;

/// What each score is worth.
pub(crate) fn score_grid(proved: &Proved) -> Grid {
    let all = proved.variant.points();
    let points: Vec<String> = all.clone().map(|points| points.to_string()).collect();
    let row = |leader| {
        all.clone().map(|follower| Some(proved.values.of([leader, follower], 0))).collect()
    };
    Grid {
        title: t!("matches-won-under-best"),
        unit: Unit::Percent,
        rows: points.iter().map(Into::into).collect(),
        columns: points.iter().map(Into::into).collect(),
        values: all.clone().map(row).collect(),
        labels: Vec::new(),
        centre: Some(0.5),
    }
}
