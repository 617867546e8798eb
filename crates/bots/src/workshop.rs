//! What the outside bots of one run share.

use std::path::Path;
use std::sync::Arc;

use manilha_core::{Info, Options, Result};
use serde_json::{Map, Value};

use crate::{Intake, Limits};

/// Takes in the outside bots of one run.
#[derive(Clone)]
pub struct Workshop(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub game: &'static str,
    pub rules: Map<String, Value>,
    pub limits: Limits,
}

impl Workshop {
    pub fn new(info: &Info, rules: &Options, limits: &Limits) -> Result<Self> {
        let (rules, limits) = (rules.json().clone(), limits.clone());
        Ok(Self(Arc::new(Shared { game: info.name, rules, limits })))
    }

    pub fn warnings(&self) -> Vec<String> {
        vec!["bots run unconfined".to_owned()]
    }

    pub fn admit(&self, spec: &str, base: &Path) -> Result<Intake> {
        crate::intake::admit(self, spec, base)
    }
}
