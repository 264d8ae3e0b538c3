//! Code that is long, deep, circular or new.

use crate::app::{App, collector};

/// Each language's version of a function that leaves a stream open around these statements.
fn around(statements: &str) -> App {
    let app = App::new();
    let java =
        "import java.io.*;\nclass A { void f(int x, String t) throws IOException {\nnew FileInputStream(t).read();";
    let kotlin = "import java.io.*\nclass B { fun f(x: Int, t: String) {\nFileInputStream(t).read();";
    app.write("A.java", format!("{java}\n{statements}\n}} }}")).write("B.kt", format!("{kotlin}\n{statements}\n}} }}"));
    app
}

#[track_caller]
fn assert_analysed(app: &App) {
    let run = app.check(&[]);
    assert_eq!(run.findings(), ["A.java:3 unclosed-resource", "B.kt:3 unclosed-resource"]);
    assert!(!run.stderr.contains("notice"), "{}", run.stderr);
}

#[test]
fn long_chains_are_analysed() {
    assert_analysed(&around(&format!("log({});", vec!["t"; 5000].join(" + "))));
    assert_analysed(&around(&vec!["if (x == 1) { log(t); }"; 2000].join(" else ")));
}

#[test]
fn a_file_that_nests_too_deeply_is_named_and_the_others_are_checked() {
    let app = around(&format!("{}{}", "if (x > 0) {".repeat(15_000), "}".repeat(15_000)));
    let run = app.write("C.java", collector("C")).check(&[]);
    run.assert_says(2, &["A.java: could not be analysed: it nests more than", "B.kt: could not be analysed"]);
    assert_eq!(run.findings(), ["C.java:3 explicit-gc"]);
}

#[test]
fn cycles_end() {
    let app = around("g(x);");
    app.write("C.java", "class C extends D { static Object o = p; static Object p = o; } class D extends C {}");
    app.write("E.kt", "typealias X = Y\ntypealias Y = X\nvar x: X? = null\nfun g(n: Int) = h(n)\nfun h(n: Int) = g(n)");
    assert_analysed(&app);
}

#[test]
fn java_21_and_kotlin_2_2_are_read() {
    let app = around("");
    let java = "sealed interface S permits P {} record P(int x) implements S {}
        class C { int f(S s) { return switch (s) { case P(int x) when x > 0 -> 1; case null, default -> 0; }; } }";
    let kotlin = "data object D
        context(log: String) fun g(x: Any) = when (x) { is Int if x > 0 -> $$\"a$b$$log\"; else -> 0..<3 }";
    assert_analysed(app.write("C.java", java).write("D.kt", kotlin));
}
