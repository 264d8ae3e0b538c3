use crate::app::{App, SINGLETON, screen};

/// Each source marks the lines that must be reported with `/*!*/`.
#[track_caller]
fn assert_reports(name: &str, rule: &str, sources: &[&str]) {
    for source in sources {
        let marked = source.lines().zip(1..).filter(|(line, _)| line.contains("/*!*/"));
        let expected: Vec<_> = marked.map(|(_, number)| format!("{name}:{number} {rule}")).collect();
        for line_end in ["\n", "\r\n"] {
            let text = source.replace("/*!*/", "").replace('\n', line_end);
            assert_eq!(App::new().write(name, text).findings(&[]), expected, "{source}");
        }
    }
}

#[test]
fn comments_cover_their_line_or_the_next() {
    let sources = [
        "class A { void f() {\n System.gc(); // leaklint: ignore[explicit-gc] before a heap dump\n System.gc(); /*!*/\n} }",
        "class A { void f() {\n // leaklint: ignore[ExplicitGc]\n // More on why.\n System.gc();\n System.gc(); /*!*/\n} }",
        "class A {\n //leaklint:ignore[all]\n @Deprecated\n void f() { System.gc(); }\n}",
        "class A { void f() {\n //noinspection unchecked, CallToSystemGC\n if (true) {\n System.gc();\n }\n System.gc(); /*!*/\n} }",
        "class A { void f() {\n //noinspection unchecked\n System.gc(); /*!*/\n} }",
        "class A { void f() {\n System.gc(); /*!*/ String s = \"// leaklint: ignore[explicit-gc]\";\n} }",
    ];
    assert_reports("A.java", "explicit-gc", &sources);
}

#[test]
fn annotations_cover_what_they_annotate() {
    let java = [
        "class A {\n @SuppressWarnings({\"unused\", \"PMD.DoNotCallGarbageCollectionExplicitly\"})\n void f() { System.gc(); }\n void g() { System.gc(); } /*!*/\n}",
        "@android.annotation.SuppressLint(value = \"all\")\nclass A { void f() { System.gc(); } }",
        "@SuppressWarnings(\"StaticFieldLeak\")\nclass A { void f() { System.gc(); } } /*!*/",
    ];
    assert_reports("A.java", "explicit-gc", &java);
    let kotlin = [
        "@file:Suppress(\"detekt:ExplicitGarbageCollectionCall\")\npackage a\nfun f() { System.gc() }\n",
        "fun f() {\n @Suppress(\"explicit-gc\")\n System.gc()\n System.gc() /*!*/\n}\n",
        "@Suppress(\"ExplicitGc\")\nfun f() = System.gc()\nfun g() = System.gc() /*!*/\n",
        "@Suppress(\"detekt:all\")\nfun f() = System.gc() /*!*/\n",
    ];
    assert_reports("A.kt", "explicit-gc", &kotlin);
}

#[test]
fn a_suppression_on_any_step_counts_and_is_used() {
    let app = App::new();
    let at_root =
        SINGLETON.replace("private static", "@android.annotation.SuppressLint(\"StaticFieldLeak\") private static");
    app.write("Units.java", at_root).write("Screen.kt", screen("this"));
    app.assert_clean(&["Screen.kt"]).assert_says(0, &["1 suppressed"]);

    app.write("Units.java", SINGLETON).replace("Screen.kt", "(this)", "(this) // leaklint: ignore[singleton-context]");
    for path in [".", "Screen.kt", "Units.java"] {
        app.assert_clean(&[path]);
    }
}

#[test]
fn ours_are_reported_when_they_suppress_nothing() {
    let sources = [
        "class A {\n // leaklint: ignore[explicit-gc] /*!*/\n void f() {}\n}",
        "class A { void f() {\n System.gc(); // leaklint: ignore[explicit-gc, handler-leak] /*!*/\n} }",
        "class A {\n // leaklint: ignore[explicit-cg] /*!*/\n // leaklint: ignore /*!*/\n}",
        "class A {\n @SuppressWarnings(\"explicit-gc\") /*!*/\n void f() {}\n}",
        "class A {\n @SuppressWarnings({\"HandlerLeak\", \"all\"})\n //noinspection CallToSystemGC\n void f() {}\n}",
        "class A {\n // leaklint: ignore[unrecycled-bitmap] a rule that is off\n void f() {}\n}",
        "class A {\n // leaklint: ignore[explicit-gc] in a file that does not parse\n void f() { int = ; }\n}",
        "/**\n * // leaklint: ignore[explicit-gc]\n */\nclass A {}",
    ];
    assert_reports("A.java", "unused-suppression", &sources);
    App::new().write("A.java", sources[0]).assert_clean(&["--ignore=unused-suppression"]);
    App::new().write("A.java", sources[0]).assert_clean(&["--select=leak"]);
}
