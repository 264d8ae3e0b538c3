//! A Binder that strongly holds its Service past `onDestroy`.

use crate::analysis::{Analysis, Clue, Cue, Type};
use crate::fix::Repair;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let subclasses = cx
        .cued(&[Cue::Type(Trait::Binder)])
        .into_iter()
        .filter(|named| named.role() == Role::Supertype)
        .filter_map(Node::parent);
    subclasses.filter(|&class| cx.is(class, Trait::Binder)).filter_map(|binder| holds_service(cx, binder)).collect()
}

fn holds_service<'p>(cx: &Analysis<'p>, binder: Node<'p>) -> Option<Report<'p>> {
    let name = binder.display_name();
    let is_never_cleared =
        |field: Node<'p>| !cx.writes(field).iter().any(|&(write, value)| write != field && value.is(Kind::Null));
    let (service, link, repair) = match cx.outer_instance(binder).filter(|&outer| cx.is(outer, Trait::Service)) {
        Some(outer) => (
            outer.name(),
            Clue::new("leaked", outer, format!("`{name}` is an inner class of `{}`", outer.name())),
            Some(Repair::Nest(binder)),
        ),
        None => {
            let field = binder
                .fields()
                .find(|&field| field.is_stored_field() && cx.is(field, Trait::Service) && is_never_cleared(field))?;
            (
                Some(cx.type_of(field))
                    .filter(|of| !of.class().is_some_and(|class| class.has(Flags::ALIAS)))
                    .map_or("Service", Type::name),
                Clue::new("leaked", field, format!("`{}` is never cleared", field.name())),
                None,
            )
        }
    };
    let report = Report::new(binder, format!("`{name}` keeps `{service}` alive after `onDestroy`"));
    let help =
        format!("make `{name}` a nested class that holds the Service weakly, or clear its reference in `onDestroy`");
    Some(
        report
            .clue("root", binder, "native code holds a Binder until every client process has collected it")
            .clues([link])
            .help(help)
            .repair(repair),
    )
}
