//! Runs rules over a project. Does no I/O but the lazy reads of `Modules`.

use std::sync::Arc;

use crate::finding::{Finding, Location};
use crate::model::File;
use crate::platform::Platform;
use crate::rules::Rule;
use crate::workspace::{Modules, Source};

/// Everything that findings can depend on. Files keep what has been parsed of them, so a caller
/// that checks again after an edit replaces only the edited ones.
#[derive(Clone)]
pub struct Project {
    /// Sorted by name.
    pub files: Vec<Arc<File>>,
    pub modules: Arc<Modules>,
    pub platform: Arc<Platform>,
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// Sorted by file, position and rule.
    pub findings: Vec<Finding>,
    /// The first syntax error of each reported file that parsed only in part.
    pub syntax_errors: Vec<Location>,
    /// Reported files that could not be analysed, with the reason.
    pub failures: Vec<(Arc<Source>, String)>,
}

/// The findings that lie in, or have evidence in, the files at the indices `reported`.
/// Runs on the current rayon pool, whose threads need `STACK_SIZE`.
pub fn check(_project: &Project, _reported: &[usize], _rules: &[&'static Rule]) -> Outcome {
    Outcome::default()
}

/// Enough for the deepest nesting that is analysed.
pub const STACK_SIZE: usize = 256 << 20;
