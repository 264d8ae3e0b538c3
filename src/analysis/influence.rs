//! Which other files have to be checked to find all that one file has or causes.

use super::{Analysis, Cue, Heat, Target, Use};
use crate::model::{Declared, File, Flags, Kind, Node, Role, Word};
use crate::platform::{Effect, Trait};

impl<'p> Analysis<'p> {
    /// The files whose fields and functions this one gives values to, directly or through others.
    pub fn files_given_values(&self) -> Vec<&'p File> {
        let nodes: Vec<_> = self.file.root().descendants().collect();
        // A helper that this file starts, or an extension that it calls, can leave a duty with it.
        let is_command =
            |node: &&Node<'p>| node.is(Kind::Call) && node.has_child(Role::Receiver) && node.role() == Role::Statement;
        let helpers: Vec<_> = nodes.iter().filter(is_command).filter_map(|&call| self.callee(call)).collect();
        let selves = helpers
            .iter()
            .filter(|helper| helper.file.skim.mentions(Word::of("this")))
            .flat_map(|helper| helper.descendants())
            .filter(|node| node.is(Kind::This));
        let takers = nodes.iter().copied().chain(selves).flat_map(|value| self.takers(value));
        // Subclasses launch in the scope of their base class.
        let is_shared_scope = |field: &&Node<'p>| {
            field.is(Kind::Field) && !field.has(Flags::PRIVATE) && self.is(**field, Trait::CoroutineScope)
        };
        let families = nodes
            .iter()
            .filter(is_shared_scope)
            .filter_map(|scope| scope.class())
            .flat_map(|class| self.family_files(class));
        let classes: Vec<_> =
            self.file.root().members().filter(|member| member.is(Kind::Class)).map(Node::word).collect();
        let keeps_our_class = |file: &&'p File| {
            let statics = file.skim.declared(Declared::Field).filter(|field| field.is_static && field.is_mutable);
            statics.flat_map(|field| file.skim.hints_of(field)).any(|hint| classes.contains(hint))
        };
        let keepers = self.program.files.iter().copied().filter(keeps_our_class);
        helpers
            .iter()
            .copied()
            .chain(takers)
            .map(|declaration| declaration.file)
            .chain(families)
            .chain(keepers)
            .collect()
    }

    /// The functions and fields that a node is given to, if it may hold UI or a Bitmap.
    fn takers(&self, value: Node<'p>) -> Vec<Node<'p>> {
        let is_literal = matches!(value.kind(), Kind::Number | Kind::Text | Kind::Boolean | Kind::Null);
        let Some(taker) = value.taken_by().filter(|_| !is_literal) else { return Vec::new() };
        let runs_here = value.is(Kind::Lambda)
            && self.may_do(taker, &[Effect::Inline, Effect::Iterates])
            && !self.does(taker, Effect::Adds);
        if runs_here || !self.may_hold_ui(self.type_of(value)) && !self.is(value, Trait::Bitmap) {
            return Vec::new();
        }
        let mut takers = match self.target(taker) {
            Target::Function(function) => self.implementations(function),
            Target::Field(member) | Target::New(_, Some(member)) => vec![member],
            _ => taker.receiver().and_then(|collection| self.field_read(collection)).into_iter().collect(),
        };
        if value.is(Kind::This) || self.does(value, Effect::UiContext) {
            takers.extend(self.reach(value).into_iter().filter_map(|reached| match reached.used {
                Use::Inserted { collection, .. } => self.field_read(collection),
                used => used.stored_in(),
            }));
        }
        takers
    }

    /// Whether hot code in another file could lead to something worth reporting in this one.
    pub fn may_be_heated(&self, heat: Heat) -> bool {
        let is_cold = |node: Node<'p>| {
            node.member().is_none_or(|member| {
                !member.is(Kind::Function)
                    || member.has(Flags::CONSTRUCTOR | Flags::INITIALIZER)
                    || self.owner(node).is_some_and(|owner| {
                        owner.stages().iter().any(|stage| stage.setup.iter().any(|setup| setup == member.name()))
                    })
            })
        };
        let mut cues: Vec<_> = heat.costs().iter().map(|&effect| Cue::Effect(effect)).collect();
        cues.extend(heat.costly_types().iter().map(|&with| Cue::Type(with)));
        self.cued(&cues).into_iter().any(|node| !node.is(Kind::Type) && self.is_wasteful(node, heat) && !is_cold(node))
    }

    /// The files that have callbacks of this heat, from their skims alone.
    pub fn files_with_entries(&self, heat: Heat) -> Vec<&'p File> {
        let declares_entry = |file: &&'p File| file.skim.declares_function(|word| self.is_cue(word, &[heat.cue()]));
        self.program.files.iter().copied().filter(declares_entry).collect()
    }
}
