//! What build files, manifests and layouts say about a source file. Each is read when first needed.

mod gradle;
mod resources;
mod script;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use self::resources::Manifest;
use self::script::Script;
use super::{Source, read_file};

const BUILD_SCRIPTS: [&str; 2] = ["build.gradle.kts", "build.gradle"];

/// The paths of a project's build files, manifests and layouts.
#[derive(Clone, Debug, Default)]
pub struct BuildFiles {
    paths: Vec<PathBuf>,
    /// Text to use in place of what is on disk.
    replaced: FxHashMap<PathBuf, String>,
}

#[derive(Debug, Default)]
pub struct Modules {
    files: BuildFiles,
    configured_min_sdk: Option<u32>,
    index: OnceLock<Index>,
    shared_scripts: OnceLock<Vec<PathBuf>>,
    scripts: Cache<Arc<Script>>,
    manifests: Cache<Arc<Manifest>>,
    layouts: Cache<Arc<resources::Layout>>,
    min_sdks: Cache<Option<u32>>,
    published: Cache<bool>,
}

/// A view with an id in a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayoutView {
    /// The id as written, such as `help_page`.
    pub id: String,
    /// The qualified class name, such as `android.webkit.WebView`.
    pub class: String,
}

#[derive(Debug, Default)]
struct Index {
    /// The build script of each module, by its folder.
    modules: FxHashMap<PathBuf, PathBuf>,
    /// Other scripts, properties and version catalogs.
    scripts: Vec<PathBuf>,
    manifests: Vec<PathBuf>,
    layouts: FxHashMap<String, Vec<PathBuf>>,
}

#[derive(Clone, Copy)]
enum FileKind {
    Module,
    Script,
    Manifest,
    Layout,
}

impl FileKind {
    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        if BUILD_SCRIPTS.contains(&name) {
            Some(Self::Module)
        } else if [".gradle", ".gradle.kts", ".versions.toml", "gradle.properties"]
            .iter()
            .any(|end| name.ends_with(end))
        {
            Some(Self::Script)
        } else if name == "AndroidManifest.xml" {
            Some(Self::Manifest)
        } else {
            (name.ends_with(".xml") && path.parent()?.file_name()?.to_str()?.starts_with("layout"))
                .then_some(Self::Layout)
        }
    }
}

impl BuildFiles {
    pub fn wants(path: &Path) -> bool {
        FileKind::of(path).is_some()
    }

    pub fn add(&mut self, path: PathBuf) {
        self.paths.push(path);
    }

    fn read(&self, path: &Path) -> String {
        self.replaced.get(path).cloned().or_else(|| read_file(path).ok()).unwrap_or_default()
    }
}

impl Modules {
    pub fn new(files: BuildFiles, configured_min_sdk: Option<u32>) -> Self {
        Self { files, configured_min_sdk, ..Self::default() }
    }

    /// The same project with other text in some files, or with `None`, without them.
    pub fn with_texts(&self, texts: impl IntoIterator<Item = (PathBuf, Option<String>)>) -> Self {
        let mut files = self.files.clone();
        for (path, text) in texts {
            files.paths.retain(|known| known.as_os_str() != path.as_os_str());
            files.paths.extend(text.is_some().then(|| path.clone()));
            files.replaced.insert(path, text.unwrap_or_default());
        }
        Self::new(files, self.configured_min_sdk)
    }

    /// The minSdk of the module that holds the source, where it can be read.
    pub fn min_sdk(&self, source: &Source) -> Option<u32> {
        self.configured_min_sdk.or_else(|| match self.module_of(&source.path) {
            Some(module) => self.min_sdks.get(module, || self.min_sdk_of_module(module)),
            None => self.min_sdk_in(nearest(&self.index().manifests, &source.path)),
        })
    }

    /// Whether the source is in a library that is published for others to call.
    pub fn is_published_library(&self, source: &Source) -> bool {
        self.module_of(&source.path).is_some_and(|module| self.published.get(module, || self.publishes_library(module)))
    }

    /// The views with an id in the layouts of this name (`activity_help`) nearest to the source.
    pub fn layout_views(&self, source: &Source, layout: &str) -> Vec<LayoutView> {
        let mut views = Vec::new();
        let mut names = vec![layout.to_owned()];
        let mut next = 0;
        while let Some(name) = names.get(next).cloned() {
            next += 1;
            for layout in self.layout_variants(source, &name) {
                let mut found = layout.views.clone();
                for include in &layout.includes {
                    let root = self.layout_variants(source, &include.layout).find_map(|included| included.root.clone());
                    found.extend(include.id.clone().zip(root).map(|(id, class)| LayoutView { id, class }));
                    if !names.contains(&include.layout) {
                        names.push(include.layout.clone());
                    }
                }
                found.retain(|view| !views.contains(view));
                views.append(&mut found);
            }
        }
        views
    }

    /// Whether a manifest gives the Activity with this qualified name a process of its own.
    pub fn has_own_process(&self, _source: &Source, activity: &str) -> bool {
        // An app's manifest may declare a library's Activity, so every manifest counts.
        self.index().manifests.iter().any(|path| self.manifest(path).separates(activity))
    }

    fn layout_variants(&self, source: &Source, name: &str) -> impl Iterator<Item = Arc<resources::Layout>> + use<'_> {
        let all = self.index().layouts.get(name).map_or(&[][..], Vec::as_slice);
        let module = nearest(all, &source.path).next().map(|path| self.module_of(path));
        let variants = all.iter().filter(move |path| Some(self.module_of(path)) == module);
        variants.map(|path| self.layouts.get(path, || Arc::new(resources::Layout::parse(&self.files.read(path)))))
    }

    fn min_sdk_in<'a>(&self, manifests: impl Iterator<Item = &'a PathBuf>) -> Option<u32> {
        manifests.filter_map(|path| self.manifest(path).min_sdk).min()
    }

    fn manifest(&self, path: &Path) -> Arc<Manifest> {
        self.manifests.get(path, || Arc::new(Manifest::parse(&self.files.read(path))))
    }

    fn module_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        path.ancestors().find(|above| self.index().modules.contains_key(*above))
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut paths = self.files.paths.clone();
            paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
            let mut index = Index::default();
            for path in paths {
                match FileKind::of(&path) {
                    Some(FileKind::Module) => _ = index.modules.insert(path.with_file_name(""), path),
                    Some(FileKind::Script) => index.scripts.push(path),
                    Some(FileKind::Manifest) => index.manifests.push(path),
                    Some(FileKind::Layout) => {
                        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                        index.layouts.entry(name).or_default().push(path);
                    }
                    None => {}
                }
            }
            index
        })
    }
}

/// The paths that share the most folders with `to`.
fn nearest<'a>(paths: &'a [PathBuf], to: &Path) -> impl Iterator<Item = &'a PathBuf> + use<'a> {
    let shared = to.ancestors().find(|above| paths.iter().any(|path| path.starts_with(above))).map(Path::to_path_buf);
    paths.iter().filter(move |path| shared.as_ref().is_some_and(|shared| path.starts_with(shared)))
}

#[derive(Debug)]
struct Cache<V>(Mutex<FxHashMap<PathBuf, V>>);

impl<V> Default for Cache<V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<V: Clone> Cache<V> {
    /// Computes outside the lock, so `compute` may use the cache.
    fn get(&self, path: &Path, compute: impl FnOnce() -> V) -> V {
        let entries = || self.0.lock().expect("nothing panics under the lock");
        let known = entries().get(path).cloned();
        known.unwrap_or_else(|| {
            let value = compute();
            entries().insert(path.into(), value.clone());
            value
        })
    }
}
