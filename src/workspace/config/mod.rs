//! `leaklint.toml` and the flags, resolved once into settings.

mod file;
mod selector;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use globset::{GlobSet, GlobSetBuilder};

pub use file::Config;
pub use selector::{Selector, every_rule, find_rule};

use self::file::Pattern;
use super::{CONFIG_FILE, Error, Root, read_file};
use crate::finding::Severity;
use crate::platform::{Platform, TableError, Tables};
use crate::rules::Rule;

/// The flags that take precedence over the file.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub config: Option<PathBuf>,
    pub select: Option<Vec<Selector>>,
    pub extend_select: Vec<Selector>,
    pub ignore: Vec<Selector>,
}

impl Flags {
    pub fn config_path(&self, root: &Root) -> PathBuf {
        self.config.clone().unwrap_or_else(|| root.folder.join(CONFIG_FILE))
    }
}

#[derive(Debug)]
pub struct Settings {
    pub min_sdk: Option<u32>,
    pub check_tests: bool,
    pub check_generated: bool,
    root: PathBuf,
    path: PathBuf,
    text: String,
    tables: Tables,
    include: GlobSet,
    exclude: GlobSet,
    /// In rising precedence.
    layers: Vec<Layer>,
}

/// What the file, one of its overrides or the flags say about rules.
#[derive(Debug, Default)]
struct Layer {
    paths: Option<GlobSet>,
    select: Option<Vec<Selector>>,
    extend_select: Vec<Selector>,
    ignore: Vec<Selector>,
    severity: BTreeMap<Selector, Severity>,
}

impl Layer {
    /// Whether the rule is on, if this layer says. The narrowest selector wins, and `ignore` wins a tie.
    fn enables(&self, rule: &Rule) -> Option<bool> {
        let selected = self.select.iter().flatten().chain(&self.extend_select).filter(|it| it.selects(rule)).max();
        let ignored = self.ignore.iter().filter(|it| it.covers(rule)).max();
        (selected.is_some() || ignored.is_some() || self.select.is_some()).then_some(selected > ignored)
    }
}

impl Settings {
    pub fn load(root: &Root, flags: &Flags) -> Result<Self, Error> {
        let path = flags.config_path(root);
        let text = match read_file(&path) {
            Err(cause) if cause.kind() == std::io::ErrorKind::NotFound && flags.config.is_none() => String::new(),
            read => read.map_err(|cause| Error::io("read", &path, cause))?,
        };
        let config = Config::parse(&path, &text)?;
        let Config { select, extend_select, ignore, severity, types, duties, lifecycles, conventions, .. } = config;

        let mut layers = vec![Layer { paths: None, select, extend_select, ignore, severity }];
        // Flags choose the rules of a run, and the overrides still shape them by path.
        let Flags { select, extend_select, ignore, .. } = flags.clone();
        let from_flags = Layer { select, extend_select, ignore, ..Layer::default() };
        for file::Override { paths, mut extend_select, ignore, severity } in config.overrides {
            extend_select = (extend_select.iter().flat_map(|selector| selector.rules()))
                .filter(|rule| from_flags.enables(rule) != Some(false))
                .map(|rule| Selector::Rule(rule.id))
                .collect();
            layers.push(Layer { paths: Some(glob_set(&paths)?), select: None, extend_select, ignore, severity });
        }
        layers.insert(1, from_flags);

        Ok(Self {
            min_sdk: config.min_sdk,
            check_tests: config.check_tests,
            check_generated: config.check_generated,
            root: root.folder.clone(),
            tables: Tables { types, duties, lifecycles, conventions },
            include: glob_set(&config.include)?,
            exclude: glob_set(&config.exclude)?,
            layers,
            path,
            text,
        })
    }

    /// The built-in tables with the team's own.
    pub fn platform(&self) -> Result<Platform, Error> {
        Platform::new(&self.tables).map_err(|cause| {
            let (TableError::Unknown(name) | TableError::Ambiguous { name, .. }) = &cause;
            let start = ['"', '\''].iter().find_map(|quote| self.text.find(&format!("{quote}{name}{quote}")));
            let span = start.map_or(0..0, |start| start..start + name.len() + 2);
            Error::new(cause.to_string()).at(&self.path, &self.text, span)
        })
    }

    pub fn excludes(&self, path: &Path) -> bool {
        self.matches(&self.exclude, path)
    }

    pub fn includes(&self, path: &Path) -> bool {
        self.include.is_empty() || self.matches(&self.include, path)
    }

    /// The rules that are on for some path.
    pub fn rules(&self) -> Vec<&'static Rule> {
        let is_on = |rule: &&Rule| {
            let everywhere = self.layers.iter().filter(|layer| layer.paths.is_none());
            everywhere.rev().find_map(|layer| layer.enables(rule)).unwrap_or(rule.on_by_default)
                || self.layers.iter().any(|layer| layer.paths.is_some() && layer.enables(rule) == Some(true))
        };
        every_rule().filter(is_on).collect()
    }

    pub fn enables(&self, rule: &Rule, path: &Path) -> bool {
        self.includes(path) && self.layers_for(path).find_map(|layer| layer.enables(rule)).unwrap_or(rule.on_by_default)
    }

    /// The severity that the team has set, if any.
    pub fn severity(&self, rule: &Rule, path: &Path) -> Option<Severity> {
        self.layers_for(path).find_map(|layer| Some(*layer.severity.iter().rfind(|(it, _)| it.covers(rule))?.1))
    }

    /// In falling precedence.
    fn layers_for(&self, path: &Path) -> impl Iterator<Item = &Layer> {
        self.layers.iter().rev().filter(move |layer| layer.paths.as_ref().is_none_or(|paths| self.matches(paths, path)))
    }

    fn matches(&self, globs: &GlobSet, path: &Path) -> bool {
        !globs.is_empty() && globs.is_match(path.strip_prefix(&self.root).unwrap_or(path))
    }
}

fn glob_set(patterns: &[Pattern]) -> Result<GlobSet, Error> {
    let mut builder = GlobSetBuilder::new();
    for glob in patterns.iter().flat_map(|pattern| &pattern.0) {
        builder.add(glob.clone());
    }
    builder.build().map_err(|cause| Error::new(format!("cannot use the path patterns: {cause}")))
}
