//! What a rule says about one defect, in terms of the model.

use crate::analysis::{Analysis, Clue, Obligation, Retained, Target, Unmet};
use crate::finding::Severity;
use crate::fix::Repair;
use crate::model::{Kind, Node};

pub struct Report<'p> {
    pub at: Node<'p>,
    /// None for the rule's usual one.
    pub severity: Option<Severity>,
    pub message: String,
    pub help: String,
    pub evidence: Vec<Clue<'p>>,
    pub repair: Option<Repair<'p>>,
}

impl<'p> Report<'p> {
    pub fn new(at: Node<'p>, message: impl Into<String>) -> Self {
        Self { at, severity: None, message: message.into(), help: String::new(), evidence: Vec::new(), repair: None }
    }

    /// An error where the retention or loss has no end, else a warning.
    pub fn endless(self, is_endless: bool) -> Self {
        Self { severity: Some(if is_endless { Severity::Error } else { Severity::Warning }), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn clue(self, role: &'static str, at: Node<'p>, text: impl Into<String>) -> Self {
        self.clues([Clue::new(role, at, text)])
    }

    pub fn clues(mut self, clues: impl IntoIterator<Item = Clue<'p>>) -> Self {
        self.evidence.extend(clues);
        self
    }

    pub fn holding(self, retained: &Retained<'p>) -> Self {
        self.clues(retained.chain.iter().cloned())
    }

    pub fn repair(self, repair: impl Into<Option<Repair<'p>>>) -> Self {
        Self { repair: repair.into(), ..self }
    }

    /// Adds the evidence, advice and repair that every unmet obligation has.
    pub fn unmet(self, cx: &Analysis<'p>, obligation: &Obligation<'p>, unmet: &Unmet<'p>) -> Self {
        let handle = unmet.handle.map(|field| Clue::new("kept", field, format!("kept in `{}`", field.name())));
        let misplaced = unmet.misplaced.map(|release| Clue::new("missed", release, "teardown never reaches this"));
        self.clues(handle)
            .clues(misplaced)
            .help(advice(cx, obligation, unmet))
            .repair(Repair::Release(obligation.clone()))
    }

    /// The closures, or else the other values, that hold UI and are given to a library's static field.
    pub fn globals(cx: &Analysis<'p>, closures: bool) -> impl Iterator<Item = Self> {
        let is_wanted = move |(call, _): &(Node<'p>, _)| cx.stored_closure(&cx.arguments(*call)).is_some() == closures;
        cx.leaking_globals().into_iter().filter(is_wanted).map(|(call, retained)| {
            let (setter, victim) = (call.name(), &retained.victim.name);
            Self::new(call, format!("what is given to `{setter}` keeps {victim} alive for the life of the process"))
                .clue("root", call, format!("`{setter}` keeps its argument in a static field"))
                .holding(&retained)
                .help(format!("call `{setter}` once, from the Application, with an object that holds no UI"))
        })
    }
}

fn advice<'p>(cx: &Analysis<'p>, obligation: &Obligation<'p>, unmet: &Unmet<'p>) -> String {
    let place = match obligation.owner {
        Some(owner) if owner.is_composable() => "in the `onDispose` of a `DisposableEffect`".to_owned(),
        Some(owner) => match cx.mirror(obligation.site, owner).and_then(|stage| stage.teardown.first()) {
            Some(teardown) => format!("in `{teardown}`"),
            None => format!("from the teardown of whatever owns `{}`", owner.name()),
        },
        None => "when its caller is torn down".to_owned(),
    };
    let release = obligation.release.first().or(obligation.release_all.first()).copied().unwrap_or("close");
    let named_key = obligation
        .key
        .filter(|&key| cx.origins(key).iter().any(|&origin| cx.field_read(origin).is_some()) || key.text() == "this");
    // A local or a new object cannot be named in teardown.
    let lasts = |holder: &Node<'p>| {
        cx.constructed(*holder).is_none() && !matches!(cx.target(*holder), Target::Variable(_) | Target::It(_))
    };
    let holder = obligation
        .site
        .receiver()
        .filter(lasts)
        .and_then(Node::short_text)
        .map(|holder| format!("{holder}."))
        .unwrap_or_default();
    match (unmet.handle, named_key.and_then(Node::short_text)) {
        (Some(all), _) if cx.is(all, crate::platform::Trait::Composite) => {
            format!("call `{}.clear()` {place}", all.name())
        }
        (Some(field), _) if obligation.released_on_key => format!("call `{}.{release}()` {place}", field.name()),
        (_, Some(key)) if !obligation.released_on_key => format!("call `{holder}{release}({key})` {place}"),
        _ if obligation.released_on_key && obligation.site.is(Kind::Select) => {
            format!("call `{release}()` on it {place}")
        }
        _ if obligation.released_on_key => format!("keep it in a field and call `{release}()` on it {place}"),
        _ => format!("keep it in a field and pass it to `{holder}{release}` {place}"),
    }
}
