//! The form of `leaklint.toml`. Doc comments here become the JSON schema's descriptions.

use std::collections::BTreeMap;
use std::path::Path;

use globset::{Glob, GlobBuilder};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Selector;
use crate::finding::Severity;
use crate::platform::{Convention, DutyEntry, LifecycleEntry, TypeEntry};
use crate::workspace::{Error, did_you_mean};

/// The settings of leaklint for one project.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "leaklint.toml")]
pub struct Config {
    /// The only rules to run, in place of the default ones.
    pub(super) select: Option<Vec<Selector>>,
    /// Rules to run as well.
    pub(super) extend_select: Vec<Selector>,
    /// Rules not to run.
    pub(super) ignore: Vec<Selector>,
    /// A fixed severity for a rule's findings, in place of the one that their evidence gives.
    pub(super) severity: BTreeMap<Selector, Severity>,
    /// The only paths to report on. Other sources are still read as context.
    pub(super) include: Vec<Pattern>,
    /// Paths that are not read at all.
    pub(super) exclude: Vec<Pattern>,
    /// Whether to check test source sets.
    pub(super) check_tests: bool,
    /// Whether to check generated code outside the build output.
    pub(super) check_generated: bool,
    /// The minSdk of every module, in place of what the build files say.
    pub(super) min_sdk: Option<u32>,
    /// Other rules or severities for some paths. Later entries win.
    pub(super) overrides: Vec<Override>,
    /// The team's own types, and library types that leaklint does not know, by qualified name.
    pub(super) types: BTreeMap<String, TypeEntry>,
    /// Calls that must be undone, and the calls that undo them.
    pub(super) duties: Vec<DutyEntry>,
    /// The callbacks of types whose life a framework runs.
    pub(super) lifecycles: Vec<LifecycleEntry>,
    /// Supertypes of library types that are known only by name.
    pub(super) conventions: Vec<Convention>,
}

/// Settings for the findings in some paths.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Override {
    /// The paths that it applies to.
    pub paths: Vec<Pattern>,
    /// Rules to run there as well.
    #[serde(default)]
    pub extend_select: Vec<Selector>,
    /// Rules not to run there.
    #[serde(default)]
    pub ignore: Vec<Selector>,
    /// A fixed severity for a rule's findings there.
    #[serde(default)]
    pub severity: BTreeMap<Selector, Severity>,
}

/// A glob for files or folders, as in `.gitignore`: relative to the project root, or at any depth
/// if it has no `/` before its end.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub(super) struct Pattern(pub [Glob; 2]);

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        if written.starts_with('!') || written.contains('\\') {
            return Err(format!("`{written}` is not a path pattern: separate folders with `/`, and do not negate"));
        }
        let trimmed = written.trim_end_matches('/');
        let depth = if trimmed.contains('/') { "" } else { "**/" };
        let path = trimmed.trim_start_matches("./").trim_start_matches('/');
        let glob = |inside: &str| {
            let built = GlobBuilder::new(&format!("{depth}{path}{inside}")).literal_separator(true).build();
            built.map_err(|cause| format!("`{written}` is not a path pattern: {}", cause.kind()))
        };
        Ok(Self([glob("")?, glob("/**")?]))
    }
}

impl Config {
    pub(super) fn parse(path: &Path, text: &str) -> Result<Self, Error> {
        toml::from_str(text).map_err(|cause| explain(cause.message()).at(path, text, cause.span().unwrap_or_default()))
    }

    pub fn schema() -> serde_json::Value {
        schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<Self>().into()
    }
}

/// Turns serde's "unknown field `x`, expected one of `a`, `b`" into the nearest right name.
fn explain(message: &str) -> Error {
    let unknown = [("unknown field `", "key"), ("unknown variant `", "value")].into_iter().find_map(|(start, noun)| {
        let (wrong, expected) = message.strip_prefix(start)?.split_once("`, expected ")?;
        let known = expected.split('`').skip(1).step_by(2);
        Some(Error::new(format!("unknown {noun} `{wrong}`")).help(did_you_mean(wrong, known)))
    });
    unknown.unwrap_or_else(|| Error::new(message))
}
