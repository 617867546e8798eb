//! Case-based reasoning: retrieve the remembered cases most like a query, and reuse what they did.

mod index;
mod metric;
mod reuse;

pub use index::{Found, Index, MAX_ATTRIBUTES, Retrieval};
pub use metric::{Attribute, Metric, Threshold};
pub use reuse::{Criterion, MAX_CLUSTERS, Policy, Tally, Verdict, Votes};
