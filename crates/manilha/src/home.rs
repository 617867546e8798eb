//! The user's data folder.

use std::path::PathBuf;
use std::time::SystemTime;

use manilha_core::Context;

pub fn context() -> Context {
    let chosen =
        std::env::var_os("MANILHA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("manilha"));
    Context::new(chosen.or_else(usual).unwrap_or_else(|| ".manilha".into()))
}

/// A file for a new run. The time sorts runs, and the process keeps those that start together apart.
pub fn new_run(context: &Context, game: &str) -> PathBuf {
    let now =
        humantime::format_rfc3339_seconds(SystemTime::now()).to_string().replace([':', 'Z'], "");
    context.runs().join(format!("{game}-{now}-{}.sqlite", std::process::id()))
}
