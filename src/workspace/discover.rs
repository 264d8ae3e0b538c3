//! Lists a project's sources and build files in one parallel walk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use ignore::{DirEntry, WalkBuilder, WalkState};

use super::config::Settings;
use super::{BuildFiles, Root, Skip};

/// The files and folders whose findings are wanted, as absolute paths.
#[derive(Clone, Debug, Default)]
pub struct Targets(pub BTreeSet<PathBuf>);

impl Targets {
    pub fn one(path: &Path) -> Self {
        Self([path.into()].into())
    }

    pub fn contains(&self, path: &Path) -> bool {
        // Comparing bytes is several times as fast as comparing components, and this runs for each file.
        let bytes = path.as_os_str().as_encoded_bytes();
        match self.0.len() {
            0..32 => self
                .0
                .iter()
                .any(|target| bytes.starts_with(target.as_os_str().as_encoded_bytes()) && path.starts_with(target)),
            _ => path.ancestors().any(|above| self.0.contains(above)),
        }
    }
}

#[derive(Debug, Default)]
pub struct Listing {
    pub sources: Vec<PathBuf>,
    pub build_files: BuildFiles,
    /// Sources among the targets that are not to be read.
    pub skipped: BTreeMap<Skip, usize>,
    /// Folders and links that could not be read, with the reason.
    pub unreadable: Vec<(PathBuf, String)>,
    /// Projects of their own, under a root that is not one.
    pub projects: Vec<PathBuf>,
    links: Vec<PathBuf>,
    /// Where the root and each followed link really are, with the path that they were walked under.
    walked: Vec<(PathBuf, PathBuf)>,
}

impl Listing {
    /// The walk's name for a path that leads through a link that it did not follow.
    pub fn walked_as(&self, path: &Path) -> Option<PathBuf> {
        let real = self.walked.first().and_then(|_| path.canonicalize().ok())?;
        let other = self.walked.iter().find_map(|(seen, name)| Some(name.join(real.strip_prefix(seen).ok()?)));
        other.filter(|other| other != path).map(|other| other.components().collect())
    }
}

pub struct Walker<'a> {
    pub root: &'a Root,
    pub settings: &'a Settings,
}

impl Walker<'_> {
    pub fn list(&self, targets: &Targets) -> Listing {
        let listing = Mutex::new(Listing::default());
        let mut starts = vec![self.root.folder.clone()];
        while !starts.is_empty() {
            self.builder(&starts).build_parallel().run(|| Box::new(|entry| self.visit(entry, targets, &listing)));
            starts = self.follow_links(&mut lock(&listing));
        }
        let mut listing = listing.into_inner().expect("no visit panics");
        listing.unreadable.sort();
        listing
    }

    /// Why the walk leaves out a file, which need not exist.
    pub fn skips(&self, file: &Path) -> Option<Skip> {
        self.skips_by_name(file).or_else(|| self.ignores(file, false).then_some(Skip::Ignored))
    }

    pub fn ignores(&self, path: &Path, is_folder: bool) -> bool {
        let mut matchers = self.builder(std::slice::from_ref(&self.root.folder)).build_matchers();
        matchers.iter_mut().any(|matcher| matcher.matched(self.root.relative(path), is_folder).is_ignore())
    }

    pub fn skips_by_name(&self, file: &Path) -> Option<Skip> {
        Skip::of_file(self.settings, file).or_else(|| self.skips_folder(file.parent()?))
    }

    pub fn skips_folder(&self, folder: &Path) -> Option<Skip> {
        let mut inside =
            folder.ancestors().take_while(|above| above.as_os_str().len() > self.root.folder.as_os_str().len());
        inside.find_map(|above| Skip::of_folder(self.root, self.settings, above))
    }

    fn builder(&self, starts: &[PathBuf]) -> WalkBuilder {
        let in_git = self.root.git.is_some();
        let mut builder = WalkBuilder::from_iter(starts);
        builder.ignore(false).require_git(in_git).parents(in_git).git_global(in_git).git_exclude(in_git);
        builder.current_dir(self.root.base()).threads(rayon::current_num_threads());
        builder
    }

    fn visit(&self, entry: Result<DirEntry, ignore::Error>, targets: &Targets, listing: &Mutex<Listing>) -> WalkState {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                lock(listing).unreadable.extend(unreadable(&error));
                return WalkState::Continue;
            }
        };
        let (path, Some(kind)) = (entry.path(), entry.file_type()) else { return WalkState::Continue };
        if kind.is_symlink() && entry.depth() > 0 {
            lock(listing).links.push(entry.into_path());
        } else if path_is_folder(&entry) {
            if !self.root.marked
                && path != self.root.folder
                && Root::is_marked(path)
                && self.skips_folder(path).is_none()
            {
                lock(listing).projects.push(entry.into_path());
                return WalkState::Skip;
            }
            // A skipped folder is entered only to count its files for the summary.
            let skipped = entry.depth() > 0 && Skip::of_folder(self.root, self.settings, path).is_some();
            if skipped && !targets.contains(path) || holds_other_resources(path) {
                return WalkState::Skip;
            }
        } else if kind.is_file() || path.is_file() {
            self.visit_file(entry.into_path(), targets, listing);
        }
        WalkState::Continue
    }

    fn visit_file(&self, path: PathBuf, targets: &Targets, listing: &Mutex<Listing>) {
        let skip = self.skips_by_name(&path);
        if BuildFiles::wants(&path) && path.parent().is_some_and(|folder| self.skips_folder(folder).is_none()) {
            lock(listing).build_files.add(path.clone());
        }
        match skip {
            None => lock(listing).sources.push(path),
            Some(Skip::OtherLanguage) => {}
            Some(skip) if targets.contains(&path) => *lock(listing).skipped.entry(skip).or_default() += 1,
            Some(_) => {}
        }
    }

    /// The links that lead somewhere new. Following them in order, between walks, reads each file
    /// once and always under the same name, and ends every loop.
    fn follow_links(&self, listing: &mut Listing) -> Vec<PathBuf> {
        if listing.walked.is_empty() && !listing.links.is_empty() {
            listing.walked.extend(self.root.folder.canonicalize().map(|real| (real, self.root.folder.clone())));
        }
        let mut resolved = BTreeSet::new();
        for link in std::mem::take(&mut listing.links) {
            let is_source = self.skips_by_name(&link).is_none();
            match link.canonicalize() {
                Ok(real) if is_source || BuildFiles::wants(&link) || real.is_dir() => _ = resolved.insert((real, link)),
                Err(cause) if is_source => listing.unreadable.push((link, cause.to_string())),
                _ => {}
            }
        }
        let mut starts = Vec::new();
        for (real, link) in resolved {
            if !listing.walked.iter().any(|(seen, _)| real.starts_with(seen) || seen.starts_with(&real)) {
                starts.push(link.clone());
                listing.walked.push((real, link));
            }
        }
        starts
    }
}

fn lock(listing: &Mutex<Listing>) -> MutexGuard<'_, Listing> {
    listing.lock().expect("no visit panics")
}

fn path_is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir()) || entry.depth() == 0 && entry.path().is_dir()
}

/// `src/main/res/drawable-hdpi` and its like: most of an app's files, and none that matter.
fn holds_other_resources(folder: &Path) -> bool {
    let mut names = folder.iter().rev();
    names.next().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"layout"))
        && names.next().is_some_and(|name| name == "res")
        && names.next().is_some_and(|name| name == "main")
        && names.next().is_some_and(|name| name == "src")
}

/// Leaves out faults in ignore files, which git passes over too.
fn unreadable(error: &ignore::Error) -> Option<(PathBuf, String)> {
    match error {
        ignore::Error::WithPath { path, err } => Some((path.clone(), err.io_error()?.to_string())),
        ignore::Error::WithDepth { err, .. } => unreadable(err),
        _ => None,
    }
}
