//! Which other files have to be checked to find all that one file has or causes.

use super::{Analysis, Cue, Heat, Target, Use};
use crate::model::{Declared, File, Flags, Kind, Node, Role};
use crate::platform::{Effect, Trait};

impl<'p> Analysis<'p> {
    /// The files whose fields and functions this one gives values to, directly or through others.
    pub fn files_given_values(&self) -> Vec<&'p File> {
        let mut declarations = Vec::new();
        for node in self.file.root().descendants() {
            // A helper that this file starts, or an extension that it calls, can leave a duty with it.
            if node.is(Kind::Call) && node.has_child(Role::Receiver) && node.role() == Role::Statement {
                declarations.extend(self.callee(node));
            }
            let is_given = node.taken_by().is_some();
            if !is_given || matches!(node.kind(), Kind::Number | Kind::Text | Kind::Boolean | Kind::Null) {
                continue;
            }
            let Some(taker) = node.taken_by() else { continue };
            if node.is(Kind::Lambda)
                && self.may_do(taker, &[Effect::Inline, Effect::Iterates])
                && !self.does(taker, Effect::Adds)
                || !self.may_hold_ui(self.type_of(node)) && !self.is(node, Trait::Bitmap)
            {
                continue;
            }
            match self.target(taker) {
                Target::Function(function) => declarations.extend(self.implementations(function)),
                Target::Field(member) | Target::New(_, Some(member)) => declarations.push(member),
                _ => declarations.extend(taker.receiver().and_then(|collection| self.field_read(collection))),
            }
            if node.is(Kind::This) || self.does(node, Effect::UiContext) {
                declarations.extend(self.reach(node).into_iter().filter_map(|reached| match reached.used {
                    Use::Inserted { collection, .. } => self.field_read(collection),
                    used => used.stored_in(),
                }));
            }
        }
        let classes: Vec<_> =
            self.file.root().members().filter(|member| member.is(Kind::Class)).map(Node::word).collect();
        let keeps_our_class = |file: &&'p File| {
            let statics = file.skim.declared(Declared::Field).filter(|field| field.is_static && field.is_mutable);
            statics.flat_map(|field| file.skim.hints_of(field)).any(|hint| classes.contains(hint))
        };
        declarations
            .into_iter()
            .map(|declaration| declaration.file)
            .chain(self.program.files.iter().copied().filter(keeps_our_class))
            .collect()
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
