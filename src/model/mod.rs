//! One small tree for both languages.

mod tree;

use std::sync::Arc;

pub use tree::{Flags, Kind, NodeData, Role, Tree};

use crate::workspace::Source;

/// How much of a file is parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parsing {
    OnDemand,
    /// Everything, with no shortcuts: the reference that `OnDemand` must agree with.
    Everything,
}

pub struct File {
    pub source: Arc<Source>,
}

impl File {
    /// Skims the source, at memory speed. Call it on the thread that read the file.
    pub fn new(source: Source, _parsing: Parsing) -> Self {
        Self { source: Arc::new(source) }
    }
}
