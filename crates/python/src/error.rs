//! From errors and panics to ordinary Python exceptions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use manilha_core::{Error, Result};
use pyo3::exceptions::{PyKeyboardInterrupt, PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> PyResult<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result.map_err(exception),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause given");
            Err(PyRuntimeError::new_err(format!("a bug in Manilha: {cause}")))
        }
    }
}

/// As [`guarded`], while other Python threads run.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    py.detach(|| guarded(work))
}

fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Input(_) => PyValueError::new_err(message),
        // Python picks the subclass, such as `PermissionError`, by the number.
        Error::Io { source, .. } => match source.raw_os_error() {
            Some(number) => PyOSError::new_err((number, message)),
            None => PyOSError::new_err(message),
        },
        Error::Interrupted => PyKeyboardInterrupt::new_err(()),
        _ => PyRuntimeError::new_err(message),
    }
}

/// Plain data as JSON, which is how it crosses to Python.
pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("views, events and summaries are plain data")
}
