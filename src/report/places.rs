//! Lines and columns of spans, with each file's lines found once.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::finding::Location;
use crate::workspace::{Lines, Position, Source, Span};

#[derive(Default)]
pub struct Places {
    /// Holds each source, so that its address stays its own.
    lines: FxHashMap<*const Source, (Arc<Source>, Rc<Lines>)>,
}

/// The end is exclusive.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub start: Position,
    pub end: Position,
}

impl Places {
    pub fn lines(&mut self, source: &Arc<Source>) -> Rc<Lines> {
        let entry = self.lines.entry(Arc::as_ptr(source));
        entry.or_insert_with(|| (source.clone(), Rc::new(Lines::new(&source.text)))).1.clone()
    }

    pub fn region(&mut self, source: &Arc<Source>, span: Span) -> Region {
        let lines = self.lines(source);
        let position = |offset: u32| lines.position(&source.text, offset as usize);
        Region { start: position(span.start), end: position(span.end) }
    }

    pub fn of(&mut self, location: &Location) -> Region {
        self.region(&location.source, location.span)
    }
}
