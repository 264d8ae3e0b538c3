//! Answers from Gradle files without running them: it follows names to the numbers that they are given.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Modules;
use super::script::{Operand, Script};

const MIN_SDK: [&str; 2] = ["minSdk", "minSdkVersion"];
const PLUGIN_BUILDS: [&str; 3] = ["kotlin-dsl", "java-gradle-plugin", "groovy-gradle-plugin"];
const PUBLISHING: [&str; 7] =
    [".publish", "-publish", "mavenpublish", "publishing", "bintray", "uploadarchives", "android-maven"];

impl Modules {
    /// The lowest of its flavours, from the first place that sets one.
    pub(super) fn min_sdk_of_module(&self, module: &Path) -> Option<u32> {
        let index = self.index();
        let lowest = |paths: &[PathBuf]| {
            let scripts: Vec<_> = paths.iter().map(|path| self.script(path)).collect();
            let settings = scripts.iter().flat_map(|script| MIN_SDK.iter().flat_map(|name| script.settings(name)));
            settings.filter_map(|operands| self.evaluate(module, operands, &mut Vec::new())).min()
        };
        let own = self.own_scripts(module);
        let above = || module.ancestors().skip(1).filter_map(|above| index.modules.get(above).cloned());
        lowest(&own[..1])
            .or_else(|| lowest(&own[1..]))
            .or_else(|| self.min_sdk_in(index.manifests.iter().filter(|path| self.module_of(path) == Some(module))))
            .or_else(|| above().find_map(|script| lowest(&[script])))
            .or_else(|| lowest(self.shared_scripts()))
    }

    pub(super) fn publishes_library(&self, module: &Path) -> bool {
        let scripts: Vec<_> = self.own_scripts(module).iter().map(|path| self.script(path)).collect();
        let publishes =
            |script: &Arc<Script>| script.mentions(&PUBLISHING) || script.texts().any(|plugin| plugin == "maven");
        scripts.iter().any(publishes)
            && !scripts[0].mentions(&["android.application", "androidapplication", "applicationid"])
    }

    /// The module's build script, then the scripts that it applies by file name or plugin id.
    fn own_scripts(&self, module: &Path) -> Vec<PathBuf> {
        let build = &self.index().modules[module];
        let script = self.script(build);
        let is_applied = |path: &&PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let id = name.trim_end_matches(".kts").trim_end_matches(".gradle");
            script.texts().any(|text| match text.rsplit('/').next() == Some(&name) {
                // Modules often each have a copy of a script under the same name.
                true => text.contains('/') || path.parent() == Some(module),
                false => text == id && path.iter().any(|folder| folder == "src"),
            })
        };
        std::iter::once(build).chain(self.index().scripts.iter().filter(is_applied)).cloned().collect()
    }

    /// What any module may draw on: scripts, catalogs, and the sources of convention plugins.
    fn shared_scripts(&self) -> &[PathBuf] {
        self.shared_scripts.get_or_init(|| {
            let builds_plugins = |(folder, script): &(&PathBuf, &PathBuf)| {
                folder.ends_with("buildSrc") || {
                    let text = self.files.read(script);
                    PLUGIN_BUILDS.iter().any(|plugin| text.contains(plugin))
                }
            };
            let mut folders: Vec<_> =
                self.index().modules.iter().filter(builds_plugins).map(|(folder, _)| folder.join("src/main")).collect();
            folders.sort();
            let walk =
                ignore::WalkBuilder::from_iter(folders).standard_filters(false).sort_by_file_name(Ord::cmp).build();
            let is_code =
                |path: &PathBuf| path.extension().is_some_and(|it| it == "kt" || it == "java" || it == "groovy");
            let plugins = walk.flatten().map(ignore::DirEntry::into_path).filter(is_code);
            self.index().scripts.iter().cloned().chain(plugins).collect()
        })
    }

    /// The first operand with a known value, as in `findProperty("sdk") ?: 21`.
    fn evaluate(&self, module: &Path, operands: &[Operand], asked: &mut Vec<String>) -> Option<u32> {
        operands.iter().find_map(|operand| match operand {
            Operand::Number(level) => Some(*level),
            Operand::Name(name) if asked.contains(name) || asked.len() > 64 => None,
            Operand::Name(name) => {
                asked.push(name.clone());
                let index = self.index();
                let near = module.ancestors().filter_map(|above| index.modules.get(above));
                let shared = std::iter::once_with(|| self.shared_scripts()).flatten();
                near.chain(&index.scripts).chain(shared).find_map(|path| {
                    self.script(path).definitions(name).find_map(|value| self.evaluate(module, value, asked))
                })
            }
        })
    }

    fn script(&self, path: &Path) -> Arc<Script> {
        self.scripts.get(path, || {
            let text = self.files.read(path);
            Arc::new(match path.extension().and_then(|extension| extension.to_str()) {
                Some("toml") => Script::from_catalog(&text),
                Some("properties") => Script::from_properties(&text),
                _ => Script::from_code(&text),
            })
        })
    }
}
