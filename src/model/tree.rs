//! The node kinds that both languages are lowered to, and their flat storage.

use super::Word;
use super::lookup::Lookup;
use crate::workspace::Span;

/// What a node is. Each variant lists its name and the roles of its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Annotation, Member.
    File,
    /// Named unless anonymous: Annotation, Supertype, Member. An anonymous class is an expression
    /// and also has Argument. A Kotlin primary constructor is its first Member.
    Class,
    /// Named unless a constructor, initializer or accessor: Annotation, Receiver (a Type),
    /// Parameter, Type, Throws, Body (a Block or an expression).
    Function,
    /// Named: Annotation, Receiver (a Type), Type, Value or Delegate, Member (accessors).
    Field,
    /// Named: Annotation, Type, Value. With `PROPERTY` it is also a field of its class.
    Parameter,
    /// Named: Annotation, Type, Value or Delegate.
    Local,
    /// Named by its last segment: Receiver (the qualifier), Type (type arguments).
    Type,
    /// Named by its last segment: Argument. On a statement or expression it is the sibling before
    /// that node, and its span covers both.
    Annotation,
    /// A block that is parsed when it is first asked for. `Node` never hands one out.
    Deferred,

    /// Statement.
    Block,
    /// Condition, Then, Else. Also the conditional operator.
    If,
    /// Value, Statement (Case).
    Switch,
    /// Condition (none for the default), Body.
    Case,
    /// Statement (set-up), Parameter and Value (for-each), Condition, Update, Body.
    Loop,
    /// Resource, Body, Statement (Catch), Finally.
    Try,
    /// Parameter, Body.
    Catch,
    /// Named by its label: Value.
    Return,
    /// Value.
    Throw,
    /// Named by its label.
    Break,
    /// Named by its label.
    Continue,
    /// Named: Body.
    Labeled,

    /// Named.
    Name,
    /// Named by its qualifier or label.
    This,
    Super,
    Null,
    Boolean,
    Number,
    /// A string or character literal: Operand (interpolated values).
    Text,
    /// Named: Receiver.
    Select,
    /// Named, unless it invokes its Receiver: Receiver, Type (type arguments), Argument. With
    /// `NEW`, Receiver is the Type's qualifier. `this` and `super` name constructor calls.
    Call,
    /// Named: the name of the Argument that follows it.
    Label,
    /// Type, Argument (sizes), Operand (elements).
    NewArray,
    /// Receiver, Argument.
    Index,
    /// Parameter, Body.
    Lambda,
    /// Named: Receiver.
    MethodReference,
    /// Receiver.
    ClassLiteral,
    /// Named by its operator: Target, Value.
    Assign,
    /// Named by its operator: Operand, twice.
    Binary,
    /// Named by its operator: Operand.
    Unary,
    /// Value, Type.
    Cast,
    /// Value, Type, and Parameter for a Java pattern variable.
    TypeTest,
    /// Anything else, with whatever could be lowered inside it as Operand.
    Other,
}

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Annotation,
    Supertype,
    Member,
    Parameter,
    Type,
    Throws,
    Body,
    Value,
    Delegate,
    Statement,
    Condition,
    Then,
    Else,
    Update,
    Resource,
    Finally,
    Receiver,
    Argument,
    Label,
    Target,
    Operand,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u32 {
        /// Declared `static`, or implicitly so in Java.
        const STATIC = 1;
        /// `final`, `val` or `const`.
        const FINAL = 1 << 1;
        const PRIVATE = 1 << 2;
        /// Visible outside its module.
        const PUBLIC = 1 << 3;
        const ABSTRACT = 1 << 4;
        const OVERRIDE = 1 << 5;
        /// A member class that holds its outer instance.
        const INNER = 1 << 6;
        const INTERFACE = 1 << 7;
        const ENUM = 1 << 8;
        /// A Kotlin `object`, companion or not.
        const OBJECT = 1 << 9;
        const COMPANION = 1 << 10;
        const ANONYMOUS = 1 << 11;
        /// A type alias or type parameter, lowered to a class whose supertype is what it stands for.
        const ALIAS = 1 << 12;
        const CONSTRUCTOR = 1 << 13;
        const INITIALIZER = 1 << 14;
        const GETTER = 1 << 15;
        const SETTER = 1 << 16;
        /// A constructor parameter that is also a field.
        const PROPERTY = 1 << 17;
        const LATEINIT = 1 << 18;
        const INLINE = 1 << 19;
        const SUSPEND = 1 << 20;
        const VARARG = 1 << 21;
        /// A call written with `new`.
        const NEW = 1 << 22;
        /// A member reached with `?.`, or a nullable type.
        const NULLABLE = 1 << 23;
        /// A Java array type.
        const ARRAY = 1 << 24;
        /// A Kotlin function type, or an anonymous function.
        const FUNCTION = 1 << 25;
        /// A loop that tests after its body.
        const DO_WHILE = 1 << 26;
        /// A case that runs on into the next.
        const FALLS_THROUGH = 1 << 27;
        /// Written inside parentheses or followed by `!!`, which its span leaves out.
        const WRAPPED = 1 << 28;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct NodeData {
    pub kind: Kind,
    pub role: Role,
    pub flags: Flags,
    pub span: Span,
    pub name: Span,
    /// The name as a word, with import aliases undone. For `Deferred`, the block's index.
    pub word: Word,
    pub parent: u32,
    /// One past its last descendant: nodes are stored in pre-order.
    pub end: u32,
}

/// The nodes of a file's outline, or of one deferred block.
#[derive(Debug, Default)]
pub struct Tree {
    pub nodes: Vec<NodeData>,
    /// For a deferred block, the outline's node that stands for it.
    pub host: Option<u32>,
    /// Where the parser gave up.
    pub errors: Vec<Span>,
    /// Whether it was left empty because it nests deeper than `MAX_NESTING`.
    pub too_deep: bool,
    pub declarations: Lookup,
    pub words: Lookup,
}

/// The deepest syntax tree that is analysed. A chain of `+` or of `else if` counts as nesting.
pub const MAX_NESTING: usize = 20_000;
