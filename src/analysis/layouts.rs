//! The views that generated code takes from layout files.

use super::types::Head;
use super::{Analysis, Type};
use crate::model::{File, Kind, Node, Word};
use crate::platform::last_segment;

const SYNTHETIC_VIEWS: &str = "kotlinx.android.synthetic.";

impl<'p> Analysis<'p> {
    /// The view that a field of a generated binding holds.
    pub(super) fn bound_view(&self, field: Node<'p>, binding: Type<'p>) -> Type<'p> {
        self.layout_view(field, &layout_of(binding.name())).or_else(|| self.named_type("android.view.View"))
    }

    /// Whether a file imports the binding of a layout that has a view of one of the classes.
    pub(super) fn binds_view(&self, file: &File, classes: &[Word]) -> bool {
        let bindings = file
            .skim
            .imports
            .iter()
            .map(|import| last_segment(file.text(import.path)))
            .filter(|name| name.ends_with("Binding"));
        let mut views =
            bindings.flat_map(|binding| self.program.modules.layout_views(&file.source, &layout_of(binding)));
        views.any(|view| classes.contains(&Word::of(last_segment(&view.class))))
    }

    /// A view reached through Kotlin's synthetic layout properties.
    pub(super) fn synthetic_view(&self, node: Node<'p>) -> Type<'p> {
        let paths = node
            .file
            .skim
            .imports
            .iter()
            .filter_map(|import| node.file.text(import.path).strip_prefix(SYNTHETIC_VIEWS));
        let layouts = paths.filter(|_| !node.is(Kind::Call)).filter_map(|path| path.split('.').nth(1));
        layouts.map(|layout| self.layout_view(node, layout)).find(|found| !found.is_unknown()).unwrap_or_default()
    }

    fn layout_view(&self, name: Node<'p>, layout: &str) -> Type<'p> {
        let letters =
            |id: &str| id.chars().filter(|&letter| letter != '_').flat_map(char::to_lowercase).collect::<String>();
        let views = self.program.modules.layout_views(&name.file.source, layout);
        let Some(view) = views.iter().find(|view| letters(&view.id) == letters(name.name())) else {
            return Type::default();
        };
        let by_suffix = || {
            self.platform
                .with_simple_name(last_segment(&view.class))
                .next()
                .or_else(|| self.platform.by_convention(&view.class))
        };
        let known = self.known_type(name.file, &view.class).or_else(|| by_suffix().map(Head::Platform));
        known.map_or_else(|| self.named_type("android.view.View"), Type::from)
    }
}

/// `activity_main` for `ActivityMainBinding`.
fn layout_of(binding: &str) -> String {
    let mut layout = String::new();
    for letter in binding.trim_end_matches("Binding").chars() {
        if letter.is_uppercase() && !layout.is_empty() {
            layout.push('_');
        }
        layout.extend(letter.to_lowercase());
    }
    layout
}
