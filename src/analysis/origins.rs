//! Follows a value back, within its function, to where it came from.

use super::{Analysis, Target};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Returns, Trait};

/// How many steps back a value is followed.
const MOST_STEPS: usize = 200;

impl<'p> Analysis<'p> {
    /// The nodes that an expression can get its value from: a parameter, a class for its `this`,
    /// an extension's receiver type, or an expression that is not a mere copy, such as a field read.
    pub fn origins(&self, value: Node<'p>) -> Vec<Node<'p>> {
        let mut seen = vec![value];
        let mut origins = Vec::new();
        let mut next = 0;
        while let Some(&node) = seen.get(next).filter(|_| next < MOST_STEPS) {
            match self.copied_from(node) {
                Some(sources) => sources.into_iter().for_each(|source| {
                    if !seen.contains(&source) {
                        seen.push(source);
                    }
                }),
                None => origins.push(node),
            }
            next += 1;
        }
        origins
    }

    fn copied_from(&self, node: Node<'p>) -> Option<Vec<Node<'p>>> {
        match node.kind() {
            Kind::This | Kind::Super => {
                Some(if node.is(Kind::This) { self.this(node) } else { node.class() }.into_iter().collect())
            }
            Kind::Cast | Kind::Assign => Some(node.value().into_iter().collect()),
            Kind::Return | Kind::Throw | Kind::Break | Kind::Continue => Some(Vec::new()),
            Kind::If | Kind::Switch | Kind::Try | Kind::Block => Some(node.branches()),
            Kind::Binary if node.name() == "?:" => Some(node.branches()),
            Kind::Parameter => self.lambda_argument(node.parent().filter(|owner| owner.is(Kind::Lambda))?),
            Kind::Name | Kind::Select | Kind::Call => match (self.target(node), self.returns(node)) {
                (Target::Variable(variable), _) if !node.is(Kind::Call) => Some(self.reaching_values(variable, node)),
                (Target::It(lambda), _) => self.lambda_argument(lambda),
                (_, Some(Returns::Receiver)) => Some(vec![self.receiver(node)?]),
                (_, Some(Returns::FirstArgument)) => Some(vec![node.argument(0)?]),
                _ if self.does_any(node, &[Effect::LambdaResult, Effect::Memoizes]) => {
                    Some(self.results(node.lambda()?))
                }
                _ if self.does(node, Effect::Fails) => Some(Vec::new()),
                _ => None,
            },
            _ => None,
        }
    }

    fn lambda_argument(&self, lambda: Node<'p>) -> Option<Vec<Node<'p>>> {
        let call = lambda.taken_by().filter(|&call| self.does(call, Effect::LambdaIt))?;
        Some(vec![self.receiver(call)?])
    }

    /// What a variable may hold at `read`: an assignment that always runs first hides earlier ones.
    fn reaching_values(&self, variable: Node<'p>, read: Node<'p>) -> Vec<Node<'p>> {
        let mut values: Vec<_> = std::iter::once(variable).filter(|variable| variable.is(Kind::Parameter)).collect();
        if variable.has(Flags::FINAL) && variable.is(Kind::Parameter) {
            return values;
        }
        for (write, value) in self.writes(variable) {
            let statement = write.assigned_by().filter(|assignment| assignment.role() == Role::Statement);
            if statement.is_some_and(|statement| {
                statement.precedes(read) && statement.parent().is_some_and(|block| block.contains(read))
            }) {
                values.clear();
            }
            let in_same_loop = || {
                write
                    .enclosing(Kind::Loop)
                    .is_some_and(|repeated| repeated.contains(read) && !repeated.contains(variable))
            };
            if value.precedes(read) || in_same_loop() || self.activation(read) != self.activation(write) {
                values.push(value);
            }
        }
        values
    }

    /// Its origins, with each field read replaced by the origins of what is stored in the field.
    pub fn sources(&self, value: Node<'p>) -> Vec<Node<'p>> {
        let stored = |field| self.writes(field).into_iter().flat_map(|(_, written)| self.origins(written)).collect();
        let sources = self.origins(value).into_iter().flat_map(|origin| {
            self.field_read(origin).filter(|field| field.is_stored_field()).map_or_else(|| vec![origin], stored)
        });
        sources.filter(|source| !source.is(Kind::Null)).collect()
    }

    /// The code that a listener or task runs: its lambda, its class or the function that it refers to.
    pub fn definitions(&self, value: Node<'p>) -> Vec<Node<'p>> {
        let definition = |source: Node<'p>| match self.constructed(source).and_then(super::Type::class) {
            Some(class) if !class.has(Flags::INTERFACE) => class,
            _ if source.is(Kind::MethodReference) => self.callee(source).unwrap_or(source),
            _ => source,
        };
        self.sources(value).into_iter().map(definition).collect()
    }

    /// The field that an expression reads, through any getter that only passes one on.
    pub fn field_read(&self, node: Node<'p>) -> Option<Node<'p>> {
        let mut node = node;
        for _ in 0..3 {
            let (field, getter) = match self.target(node) {
                Target::Field(field) if field.is_stored_field() => return Some(field),
                Target::Field(field) => (Some(field), field.getter()),
                Target::Function(function) if function.parameters().next().is_none() => (None, Some(function)),
                _ => return None,
            };
            let results = getter.map(|getter| self.results(getter)).unwrap_or_default();
            match results.iter().flat_map(|&result| self.origins(result)).collect::<Vec<_>>()[..] {
                [only] if only.is(Kind::Name) || only.is(Kind::Select) => node = only,
                _ => return field,
            }
        }
        None
    }

    /// Whether two expressions can be the same object.
    pub fn may_be_same(&self, one: Node<'p>, other: Node<'p>) -> bool {
        let others = self.origins(other);
        self.origins(one).into_iter().any(|one| others.iter().any(|&other| self.is_same_origin(one, other)))
    }

    fn is_same_origin(&self, one: Node<'p>, other: Node<'p>) -> bool {
        // What reads like a getter gives the same object each time; any other expression makes a new one.
        let is_fresh = |node: Node<'p>| match node.kind() {
            Kind::Call => {
                !node.name().starts_with("get")
                    && !node.name().starts_with("require")
                    && !self.is(node, Trait::ProcessWide)
                    && !self.does(node, Effect::FindsView)
            }
            kind => matches!(kind, Kind::Lambda | Kind::MethodReference | Kind::Class),
        };
        let is_stored_in =
            |value: Node<'p>, field: Node<'p>| self.uses(value).iter().any(|used| used.stored_in() == Some(field));
        match (self.field_read(one), self.field_read(other)) {
            _ if one == other => true,
            (Some(one), Some(other)) => one == other || self.overrides(one, other) || self.overrides(other, one),
            (Some(field), None) => is_stored_in(other, field),
            (None, Some(field)) => is_stored_in(one, field),
            _ if one.is(Kind::Class) && other.is(Kind::Class) => self.inherits(one, other) || self.inherits(other, one),
            _ => {
                !is_fresh(one)
                    && !is_fresh(other)
                    && one.name().trim_start_matches("get").eq_ignore_ascii_case(other.name().trim_start_matches("get"))
            }
        }
    }

    /// Whether a delay is written in seconds or a larger unit.
    pub fn is_long_duration(&self, delay: Node<'p>) -> bool {
        let in_large_unit = |part: Node<'p>| {
            ["second", "minute", "hour", "day"]
                .iter()
                .any(|unit| part.name().to_ascii_lowercase().trim_start_matches("_").starts_with(unit))
                || part.is(Kind::Number) && self.constant(part) == Some(1000)
        };
        self.constant(delay).is_none() && self.sources(delay).into_iter().flat_map(Node::descendants).any(in_large_unit)
    }

    /// The whole number that an expression always is.
    pub fn constant(&self, value: Node<'p>) -> Option<i64> {
        self.constant_within(value, 16)
    }

    fn constant_within(&self, value: Node<'p>, depth: u8) -> Option<i64> {
        let of = |node: Node<'p>| self.constant_within(node, depth.checked_sub(1)?);
        let [origin] = self.origins(value)[..] else { return None };
        match (origin.kind(), origin.name()) {
            (Kind::Number, _) => {
                let digits = origin.text().trim_end_matches(['L', 'l']).replace('_', "");
                digits.strip_prefix("0x").map_or_else(|| digits.parse().ok(), |hex| i64::from_str_radix(hex, 16).ok())
            }
            (Kind::Unary, "-") => of(origin.child(Role::Operand)?)?.checked_neg(),
            (Kind::Binary, operator) => {
                let (left, right) = origin.operands().and_then(|(left, right)| of(left).zip(of(right)))?;
                match operator {
                    "*" => left.checked_mul(right),
                    "+" => left.checked_add(right),
                    "-" => left.checked_sub(right),
                    "/" => left.checked_div(right),
                    "<<" => left.checked_shl(right.try_into().ok()?),
                    _ => None,
                }
            }
            (Kind::Call, "toLong" | "toInt") => of(origin.receiver()?),
            (Kind::Call, "shl") => of(origin.receiver()?)?.checked_shl(of(origin.argument(0)?)?.try_into().ok()?),
            _ => match self.writes(self.field_read(origin)?)[..] {
                [(_, only)] => of(only),
                _ => None,
            },
        }
    }
}
