//! The parsers that `fuzz/` calls.

pub use crate::intake::command::read_manifest;
pub use crate::intake::script::{defines_choose, mentions, speaks_protocol};
pub use crate::intake::sites::student_in;
pub use crate::java::unit::Unit;
pub use crate::protocol::{Said, read_greeting, read_turn};
pub use crate::submission::File;
pub use crate::submission::archive::{Allowance, unpack};
pub use crate::submission::names::without_copy_number;
