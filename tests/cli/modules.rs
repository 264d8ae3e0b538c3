//! What is read from Gradle files, manifests and layouts.

use leaklint::workspace::{Modules, Source};

use crate::app::App;

type Files<'a> = &'a [(&'a str, &'a str)];

/// Asks about a source in the module `app`.
fn ask<T>(files: Files, question: impl Fn(&Modules, &Source) -> T) -> T {
    let app = App::new();
    for (path, text) in files {
        app.write(path, text);
    }
    let checker = app.open();
    question(
        &checker.project.modules,
        &checker.root.source(&app.root.join("app/src/main/A.kt"), String::new()).unwrap(),
    )
}

#[test]
fn min_sdk_is_followed_to_its_number() {
    const GROOVY: &str = "app/build.gradle";
    const KOTLIN: &str = "app/build.gradle.kts";
    const CATALOG: (&str, &str) = ("gradle/libs.versions.toml", "[versions]\nsdk-max = '35'\nsdk-min = '21'");
    const MANIFEST: (&str, &str) =
        ("app/src/main/AndroidManifest.xml", r#"<manifest><uses-sdk android:minSdkVersion="21"/></manifest>"#);
    let cases: &[Files] = &[
        &[
            (GROOVY, "// minSdk 9\n/* minSdk 8 */ defaultConfig { minSdkVersion 21 }"),
            ("build.gradle", "subprojects { minSdk 14 }"),
        ],
        &[(GROOVY, "dev { minSdkVersion(26) }\r\nprod { minSdk = 21 }")],
        &[(KOTLIN, "minSdk {\n version = release(21)\n}")],
        &[(GROOVY, "minSdkVersion rootProject.ext.minSdkVersion"), ("build.gradle", "ext {\n minSdkVersion = 21\n}")],
        &[(GROOVY, "minSdk config.sdk"), ("deps.gradle", "ext.config = [target: 35, 'sdk': 21]")],
        &[(GROOVY, "minSdk Integer.parseInt(project.property('sdk.min'))"), ("gradle.properties", "sdk.min = 21")],
        &[(KOTLIN, "minSdk = findProperty(\"unset\") ?: 21")],
        &[(KOTLIN, "minSdk = rootProject.extra[\"low\"] as Int"), ("build.gradle.kts", "val low by extra(21)")],
        &[(KOTLIN, "minSdk =\n libs.versions.sdk.min\n .get()\n .toInt()"), CATALOG],
        &[(KOTLIN, "minSdk = libs.findVersion(\"sdk-min\").get().toString().toInt()"), CATALOG],
        &[
            (KOTLIN, "minSdk = Config.minSdk"),
            ("other/build.gradle.kts", "minSdk = 14"),
            ("buildSrc/build.gradle.kts", ""),
            ("buildSrc/src/main/kotlin/Config.kt", "object Config { const val minSdk: Int = 21 }"),
        ],
        &[(GROOVY, "apply from: '../common.gradle'"), ("common.gradle", "minSdk 21"), ("wear.gradle", "minSdk 14")],
        &[
            (KOTLIN, "plugins { alias(libs.plugins.acme.app) }"),
            ("logic/build.gradle.kts", "plugins { `kotlin-dsl` }"),
            ("logic/src/main/kotlin/App.kt", "fun configure() { defaultConfig.minSdk = 21 }"),
        ],
        &[(GROOVY, ""), ("build.gradle", "subprojects { minSdk 21 }")],
        &[(GROOVY, ""), MANIFEST],
        &[MANIFEST],
        &[(GROOVY, "minSdk 14"), ("leaklint.toml", "min-sdk = 21")],
    ];
    for files in cases {
        assert_eq!(ask(files, Modules::min_sdk), Some(21), "{files:?}");
    }
    for script in ["", "minSdk a\na = b\nb = a", "minSdk \"", "if (minSdk == 21) {}", "/*"] {
        assert_eq!(ask(&[(GROOVY, script), ("other/build.gradle", "minSdk 14")], Modules::min_sdk), None, "{script}");
    }
}

#[test]
fn a_library_is_published_if_its_scripts_say_so() {
    let cases = [
        ("plugins { id 'com.android.library'; id 'maven-publish' }", true),
        ("apply from: \"$rootDir/upload.gradle\"", true),
        ("plugins { alias(libs.plugins.vanniktech.maven.publish) }", true),
        ("dependencies { lintPublish(projects.lint); api 'com.acme:publisher:1' }", false),
        ("plugins { id 'com.android.library' } // maven-publish", false),
        ("plugins { id 'com.android.application'; id 'com.github.triplet.play.publisher' }", false),
    ];
    for (script, expected) in cases {
        let files = [("app/build.gradle", script), ("upload.gradle", "uploadArchives {}")];
        assert_eq!(ask(&files, Modules::is_published_library), expected, "{script}");
    }
}

#[test]
fn layouts_come_from_the_nearest_module_with_variants_and_includes() {
    let files = [
        ("app/build.gradle", ""),
        (
            "app/src/main/res/layout/help.xml",
            r#"<FrameLayout><include android:id="@+id/page" layout="@layout/web"/></FrameLayout>"#,
        ),
        (
            "app/src/wide/res/layout-land/help.xml",
            r#"<merge><a.b.Map android:id="@+id/map"/><TextView android:id="@id/title"/></merge>"#,
        ),
        ("core/build.gradle", ""),
        ("core/src/main/res/layout/help.xml", r#"<Button android:id="@+id/far"/>"#),
        (
            "core/src/main/res/layout/web.xml",
            r#"<layout><data/><WebView android:id="@+id/web"><include layout="@layout/help"/>"#,
        ),
    ];
    let views = ask(&files, |modules, source| modules.layout_views(source, "help"));
    let views: Vec<_> = views.iter().map(|view| format!("{} {}", view.id, view.class)).collect();
    assert_eq!(
        views,
        ["page android.webkit.WebView", "map a.b.Map", "title android.widget.TextView", "web android.webkit.WebView"]
    );
}

#[test]
fn an_activity_may_have_its_own_process() {
    let manifest = r#"<manifest><application>
        <activity android:name=".web.Help" android:process=":web"/> <activity android:name="a.Main"/>
    </application></manifest>"#;
    let answers = ask(&[("app/src/main/AndroidManifest.xml", manifest)], |modules, source| {
        ["a.web.Help", "a.Help", "a.Main"].map(|activity| modules.has_own_process(source, activity))
    });
    assert_eq!(answers, [true, false, false]);
}
