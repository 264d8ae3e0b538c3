//! A handle on one node, and the ways to move from it.

use std::cmp::{Ordering, Reverse};
use std::fmt;
use std::hash::{Hash, Hasher};

use super::{File, Flags, Kind, NodeData, Role, Tree, Word};
use crate::workspace::{Language, Span};

#[derive(Clone, Copy)]
pub struct Node<'p> {
    pub file: &'p File,
    pub(super) tree: &'p Tree,
    pub(super) id: u32,
}

impl<'p> Node<'p> {
    pub(super) fn new(file: &'p File, tree: &'p Tree, id: u32) -> Self {
        Self { file, tree, id }
    }

    pub(super) fn data(self) -> &'p NodeData {
        &self.tree.nodes[self.id as usize]
    }

    /// The node at `id` in the same tree, parsed first if it is deferred.
    fn at(self, id: u32) -> Self {
        let node = Self { id, ..self };
        match node.kind() {
            Kind::Deferred => Self::new(self.file, self.file.block(node.word().0 as usize), 0),
            _ => node,
        }
    }

    pub fn kind(self) -> Kind {
        self.data().kind
    }

    pub fn role(self) -> Role {
        self.data().role
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// Whether it has any of the flags.
    pub fn has(self, flags: Flags) -> bool {
        self.data().flags.intersects(flags)
    }

    pub fn span(self) -> Span {
        self.data().span
    }

    pub fn name_span(self) -> Span {
        self.data().name
    }

    pub fn name(self) -> &'p str {
        self.file.text(self.data().name)
    }

    /// Its name, or the one that an import alias of that name stands for.
    pub fn unaliased_name(self) -> &'p str {
        let file = self.file;
        let alias = file
            .skim
            .has_aliases
            .then(|| file.skim.imports.iter().find(|import| import.aliased && import.word == self.word()))
            .flatten();
        alias.and_then(|import| file.text(import.path).rsplit('.').next()).unwrap_or(self.name())
    }

    pub fn word(self) -> Word {
        self.data().word
    }

    pub fn text(self) -> &'p str {
        self.file.text(self.span())
    }

    /// Its text, if that is brief enough to quote in a message.
    pub fn short_text(self) -> Option<&'p str> {
        Some(self.text()).filter(|text| text.len() <= 48 && !text.contains(['\n', '{', '`', '/']))
    }

    pub fn language(self) -> Language {
        self.file.source.language
    }

    pub fn parent(self) -> Option<Self> {
        match (self.id, self.tree.host) {
            (0, None) => None,
            (0, Some(host)) => Self { id: host, ..self.file.root() }.parent(),
            _ => Some(Self { id: self.data().parent, ..self }),
        }
    }

    /// From its parent up to the file.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + 'p {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Itself and each ancestor, paired with its parent.
    pub fn path_up(self) -> impl Iterator<Item = (Self, Self)> + 'p {
        std::iter::once(self).chain(self.ancestors()).zip(self.ancestors())
    }

    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    pub(super) fn child_ids(self) -> impl Iterator<Item = u32> + Clone + 'p {
        let (nodes, end) = (&self.tree.nodes, self.data().end);
        let within = move |id: u32| (id < end).then_some(id);
        std::iter::successors(within(self.id + 1), move |&id| within(nodes[id as usize].end))
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone + 'p {
        self.child_ids().map(move |id| self.at(id))
    }

    fn ids_with(self, role: Role) -> impl Iterator<Item = u32> + 'p {
        let role_of = move |id: u32| self.tree.nodes[id as usize].role;
        // All else that a class has comes before its members, which can be many.
        let stops_at_members = self.is(Kind::Class) && role != Role::Member;
        self.child_ids()
            .take_while(move |&id| !stops_at_members || role_of(id) != Role::Member)
            .filter(move |&id| role_of(id) == role)
    }

    pub fn all(self, role: Role) -> impl Iterator<Item = Self> + 'p {
        self.ids_with(role).map(move |id| self.at(id))
    }

    pub fn child(self, role: Role) -> Option<Self> {
        self.all(role).next()
    }

    /// Whether it has such a child. Parses nothing.
    pub fn has_child(self, role: Role) -> bool {
        self.ids_with(role).next().is_some()
    }

    /// Itself and all below it, in source order, parsing what is deferred.
    pub fn descendants(self) -> impl Iterator<Item = Self> + 'p {
        (self.id..self.data().end).flat_map(move |id| {
            let node = self.at(id);
            let end = if std::ptr::eq(node.tree, self.tree) { id + 1 } else { node.data().end };
            (node.id..end).map(move |id| Self { id, ..node })
        })
    }

    /// Whether `other` is this node or lies below it.
    pub fn contains(self, other: Self) -> bool {
        if std::ptr::eq(self.tree, other.tree) {
            return (self.id..self.data().end).contains(&other.id);
        }
        std::ptr::eq(self.file, other.file)
            && self.tree.host.is_none()
            && other.tree.host.is_some_and(|host| (self.id..self.data().end).contains(&host))
    }

    /// Whether it ends before `other` starts, in the same file.
    pub fn precedes(self, other: Self) -> bool {
        std::ptr::eq(self.file, other.file) && self.span().end <= other.span().start
    }

    /// Whether part of it failed to parse.
    pub fn has_syntax_error(self) -> bool {
        let span = self.span();
        let trees = std::iter::once(self).chain(self.body()).map(|node| node.tree);
        trees.flat_map(|tree| &tree.errors).any(|error| error.start <= span.end && span.start <= error.end)
    }

    pub fn receiver(self) -> Option<Self> {
        self.child(Role::Receiver)
    }

    pub fn value(self) -> Option<Self> {
        self.child(Role::Value)
    }

    pub fn body(self) -> Option<Self> {
        self.child(Role::Body)
    }

    pub fn arguments(self) -> impl Iterator<Item = Self> + 'p {
        self.all(Role::Argument)
    }

    pub fn argument(self, index: usize) -> Option<Self> {
        self.arguments().nth(index)
    }

    /// The name that an argument is passed under.
    pub fn label(self) -> Option<&'p str> {
        let before = self.parent()?.children().take_while(|&sibling| sibling != self).last()?;
        before.is(Kind::Label).then(|| before.name())
    }

    pub fn operands(self) -> Option<(Self, Self)> {
        let mut operands = self.all(Role::Operand);
        operands.next().zip(operands.next())
    }

    /// The segments of a plain dotted name.
    pub fn dotted_path(self) -> Option<Vec<&'p str>> {
        let mut path = vec![self.name()];
        for qualifier in std::iter::successors(self.receiver(), |node| node.receiver()) {
            if !matches!(qualifier.kind(), Kind::Name | Kind::Select | Kind::Type) {
                return None;
            }
            path.push(qualifier.name());
        }
        path.reverse();
        Some(path)
    }

    /// The call, class header or Kotlin setter that takes this node as an argument.
    pub fn taken_by(self) -> Option<Self> {
        let parent = self.parent()?;
        match self.role() {
            Role::Argument => Some(parent),
            Role::Value if parent.is(Kind::Assign) => parent.child(Role::Target),
            _ => None,
        }
    }

    /// A call's last lambda.
    pub fn lambda(self) -> Option<Self> {
        self.arguments().filter(|argument| argument.is(Kind::Lambda)).last()
    }

    /// The lambda passed under this name, or else the first one with no name.
    pub fn lambda_named(self, label: &str) -> Option<Self> {
        let with_label =
            |label| self.arguments().find(|argument| argument.is(Kind::Lambda) && argument.label() == label);
        with_label(Some(label)).or_else(|| with_label(None))
    }

    /// The parts of a conditional or block that can give it its value.
    pub fn branches(self) -> Vec<Self> {
        match self.kind() {
            Kind::If => self.all(Role::Then).chain(self.all(Role::Else)).collect(),
            Kind::Switch | Kind::Try => {
                self.body().into_iter().chain(self.all(Role::Statement).filter_map(Self::body)).collect()
            }
            Kind::Block if self.language() == Language::Kotlin => {
                self.all(Role::Statement).last().into_iter().collect()
            }
            Kind::Binary if self.name() == "?:" => self.all(Role::Operand).collect(),
            _ => Vec::new(),
        }
    }

    /// The plain assignment that this node is the target of.
    pub fn assigned_by(self) -> Option<Self> {
        self.parent().filter(|parent| self.role() == Role::Target && parent.name() == "=")
    }

    /// Whether two expressions are written alike, layout aside.
    pub fn reads_like(self, other: Self) -> bool {
        let shape = |node: Self| {
            (
                node.kind(),
                if node.has_child(Role::Operand) || !node.name().is_empty() { node.name() } else { node.text() },
            )
        };
        self.descendants().map(shape).eq(other.descendants().map(shape))
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.tree, other.tree)
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.data(), state);
    }
}

/// By file name, then in source order, outer nodes first.
impl Ord for Node<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |node: &Self| (node.span().start, Reverse(node.span().end), node.id);
        if std::ptr::eq(self.file, other.file) {
            return place(self).cmp(&place(other));
        }
        self.file.source.name.cmp(&other.file.source.name)
    }
}

impl PartialOrd for Node<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?} {:?} at {}:{}", self.kind(), self.name(), self.file.source.name, self.span().start)
    }
}
