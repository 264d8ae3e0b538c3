//! One small tree for both languages.

mod declarations;
mod file;
mod lookup;
mod node;
mod skim;
mod tree;
mod word;

pub use file::{File, Parsing};
pub use node::Node;
pub use skim::{Block, Declaration, Declared, Import, Skim};
pub use tree::{Flags, Kind, MAX_NESTING, NodeData, Role, Tree};
pub use word::{Word, WordFilter};
