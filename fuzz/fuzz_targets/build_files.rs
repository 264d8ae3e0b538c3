//! Reads any text as a Gradle script, a version catalog, a manifest and a layout.

#![no_main]

use std::path::Path;

use leaklint::workspace::{Language, Modules, Source};

const FILES: &[&str] = &[
    "build.gradle",
    "app/build.gradle.kts",
    "gradle.properties",
    "gradle/libs.versions.toml",
    "app/src/main/AndroidManifest.xml",
    "app/src/main/res/layout/main.xml",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (root, name) = (Path::new("/project"), "app/src/main/java/Main.kt");
    let source = Source { path: root.join(name), name: name.into(), language: Language::Kotlin, text: String::new() };
    let modules = Modules::default().with_texts(FILES.iter().map(|file| (root.join(file), Some(text.to_owned()))));
    modules.min_sdk(&source);
    modules.is_published_library(&source);
    modules.layout_views(&source, "main");
    modules.has_own_process(&source, "Main");
});
