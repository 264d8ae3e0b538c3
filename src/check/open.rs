//! Finds the projects that paths belong to, and reads them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::Checker;
use crate::engine::Project;
use crate::finding::baseline::{BASELINE_FILE, Baseline};
use crate::model::{File, Parsing};
use crate::workspace::config::{Flags, Settings};
use crate::workspace::{Error, Listing, Modules, Root, Skip, Targets, Walker, absolute, read_text};

#[derive(Clone, Debug)]
pub struct Options {
    pub flags: Flags,
    pub parsing: Parsing,
    /// A file to use in place of the project's own.
    pub baseline: Option<PathBuf>,
    pub use_baseline: bool,
}

impl Options {
    pub fn baseline_path(&self, root: &Root) -> PathBuf {
        self.baseline.clone().unwrap_or_else(|| root.folder.join(BASELINE_FILE))
    }

    fn read_baseline(&self, path: &Path) -> Result<Option<Arc<Baseline>>, Error> {
        if !self.use_baseline {
            return Ok(None);
        }
        match Baseline::read(path)? {
            None if self.baseline.is_some() => Err(Error::new(format!("there is no baseline `{}`", path.display()))),
            baseline => Ok(baseline.map(Arc::new)),
        }
    }
}

/// One checker for each project that the paths lie in or hold, so that a file has the same
/// context and settings however it is named.
pub fn open_projects(paths: &[PathBuf], options: &Options) -> Result<Vec<Checker>, Error> {
    let mut roots: BTreeMap<PathBuf, Root> = BTreeMap::new();
    let mut pending: BTreeMap<Root, Targets> = BTreeMap::new();
    for written in paths {
        let path = absolute(written)?;
        let is_folder = path.metadata().map_err(|cause| Error::io("check", written, cause))?.is_dir();
        let folder = if is_folder { &path } else { path.parent().unwrap_or(&path) };
        let root = roots.entry(folder.into()).or_insert_with(|| Root::find(folder));
        pending.entry(root.clone()).or_default().0.insert(path);
    }

    let mut checkers = Vec::new();
    // Outer folders sort first, so a project that one of them holds is still pending.
    while let Some((root, targets)) = pending.pop_first() {
        let (checker, held) = Checker::open_with_projects(root, targets, options)?;
        for folder in held.into_iter().filter(|folder| checker.targets.contains(folder)) {
            pending.entry(Root::find(&folder)).or_default().0.insert(folder);
        }
        checkers.push(checker);
    }
    Ok(checkers)
}

enum Loaded {
    File(Arc<File>),
    Skipped(PathBuf, Skip),
    Unreadable(PathBuf, String),
}

impl Checker {
    /// The project, with no targets yet.
    pub fn open(root: Root, options: &Options) -> Result<Self, Error> {
        Ok(Self::open_with_projects(root, Targets::default(), options)?.0)
    }

    /// Makes this text, under this name, the only target.
    pub fn target_text(&mut self, path: &Path, text: String) {
        self.targets = Targets::one(path);
        self.skipped = self.set_text(path, text).err().map(|skip| (skip, 1)).into_iter().collect();
    }

    fn open_with_projects(root: Root, targets: Targets, options: &Options) -> Result<(Self, Vec<PathBuf>), Error> {
        let settings = Arc::new(Settings::load(&root, &options.flags)?);
        let read = || {
            let mut listing = Walker { root: &root, settings: &settings }.list(&targets);
            let sources = std::mem::take(&mut listing.sources).into_par_iter();
            let load = |buffer: &mut Vec<u8>, path| load(&root, &settings, options.parsing, path, buffer);
            let loaded: Vec<Loaded> = sources.map_init(|| Vec::with_capacity(1 << 16), load).collect();
            (listing, loaded)
        };
        let baseline_path = options.baseline_path(&root);
        let prepare = || (settings.platform(), options.read_baseline(&baseline_path));
        let ((listing, loaded), (platform, baseline)) = rayon::join(read, prepare);
        let targets = Targets(targets.0.into_iter().map(|path| listing.walked_as(&path).unwrap_or(path)).collect());
        let Listing { build_files, mut skipped, mut unreadable, projects, .. } = listing;

        let mut files = Vec::with_capacity(loaded.len());
        for item in loaded {
            match item {
                Loaded::File(file) => files.push(file),
                Loaded::Skipped(path, skip) if targets.contains(&path) => *skipped.entry(skip).or_default() += 1,
                Loaded::Skipped(..) => {}
                Loaded::Unreadable(path, reason) => unreadable.push((path, reason)),
            }
        }
        files.sort_unstable_by(|a, b| a.source.name.cmp(&b.source.name));
        unreadable.sort();

        let modules = Arc::new(Modules::new(build_files, settings.min_sdk));
        let project = Project { files, modules, platform: Arc::new(platform?) };
        let (baseline, parsing) = (baseline?, options.parsing);
        let mut checker =
            Self { root, settings, project, targets, baseline_path, baseline, parsing, skipped, unreadable };
        checker.count_missed_targets();
        Ok((checker, projects))
    }

    /// Counts the targets that the walk did not come to.
    fn count_missed_targets(&mut self) {
        let missed = self.targets.0.iter().filter(|&target| *target != self.root.folder && self.file(target).is_none());
        for skip in missed.filter_map(|target| self.uncounted_skip(target)).collect::<Vec<_>>() {
            *self.skipped.entry(skip).or_default() += 1;
        }
    }

    /// The walk counts only the sources that it comes to.
    fn uncounted_skip(&self, target: &Path) -> Option<Skip> {
        let walker = self.walker();
        let is_folder = target.is_dir();
        let by_folder = || walker.skips_folder(target.parent().filter(|above| !self.targets.contains(above))?);
        if !is_folder && walker.skips_by_name(target) == Some(Skip::OtherLanguage) {
            return Some(Skip::OtherLanguage);
        }
        by_folder().or_else(|| walker.ignores(target, is_folder).then_some(Skip::Ignored))
    }
}

fn load(root: &Root, settings: &Settings, parsing: Parsing, path: PathBuf, buffer: &mut Vec<u8>) -> Loaded {
    let text = match std::fs::File::open(&path).and_then(|file| read_text(file, buffer)) {
        Ok(text) => text,
        Err(cause) => return Loaded::Unreadable(path, cause.to_string()),
    };
    if let Some(skip) = Skip::of_text(settings, &text) {
        return Loaded::Skipped(path, skip);
    }
    match root.source(&path, text) {
        Some(source) => Loaded::File(Arc::new(File::new(source, parsing))),
        None => Loaded::Skipped(path, Skip::OtherLanguage),
    }
}
