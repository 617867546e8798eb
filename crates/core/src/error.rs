use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// Why a command could not do its work.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Bad usage or input; the message names the cause and the place.
    #[error("{0}")]
    Input(String),
    /// The system refused a file operation.
    #[error("cannot {action} {}: {source}", path.display())]
    Io { action: &'static str, path: PathBuf, source: io::Error },
    /// Sound input, but the work failed.
    #[error("{0}")]
    Failed(String),
    /// The user asked to stop.
    #[error("interrupted")]
    Interrupted,
    /// Whoever read the output has gone.
    #[error("the output was closed")]
    OutputClosed,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn input(message: impl Into<String>) -> Self {
        Self::Input(message.into())
    }

    pub fn failed(message: impl Into<String>) -> Self {
        Self::Failed(message.into())
    }

    /// "unknown agent 'x'; choose from: a, b".
    pub fn unknown(
        what: &str,
        given: &str,
        choices: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        let choices: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
        if choices.is_empty() {
            return Self::Input(format!("unknown {what} '{given}'; there are none"));
        }
        Self::Input(format!("unknown {what} '{given}'; choose from: {}", choices.join(", ")))
    }

    /// For `map_err`: `fs::write(path, bytes).map_err(Error::io("write", path))`.
    #[doc(hidden)]
    pub fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action, path: path.to_owned(), source }
    }

    /// For `map_err` on a file that the user named, where failing to read it is bad input.
    #[doc(hidden)]
    pub fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Input(format!("cannot read {}: {source}", path.display()))
    }

    /// Puts the place in front of the message.
    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Input(message) => Self::Input(format!("{place}: {message}")),
            Self::Failed(message) => Self::Failed(format!("{place}: {message}")),
            other => other,
        }
    }
}
