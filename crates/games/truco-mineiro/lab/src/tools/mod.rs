//! The commands under `manilha truco-mineiro`.

mod coach;
mod exploitability;
mod hiding;
mod solve;
mod values;

use manilha_lab::Tool;

pub(crate) fn all() -> Vec<Tool> {
    vec![
        Tool::of::<solve::Solve>(),
        Tool::of::<values::Values>(),
        Tool::of::<exploitability::Exploitability>(),
        Tool::of::<coach::Coach>(),
        Tool::of::<hiding::Hiding>(),
    ]
}
