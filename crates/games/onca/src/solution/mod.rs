//! The exact solution: the solver and its tables, the proof that the dogs win, and what is built on them.

mod error;
pub mod findings;
mod layout;
mod oracle;
pub mod perfect;
mod proof;
pub mod review;
mod shape;
mod solver;
mod tables;
pub mod tools;
mod value;

pub use findings::logs::read_games;
pub use proof::check::check as check_proof;
pub use tables::exact_values;
pub use value::Value;
