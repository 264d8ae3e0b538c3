use serde_json::{Value, json};

use crate::app::{App, RECEIVER, SINGLETON, collector, screen};
use crate::editor::{Editor, uri};

const NONE: [&str; 0] = [];

fn codes(diagnostics: Vec<Value>) -> Vec<String> {
    diagnostics.iter().map(|diagnostic| diagnostic["code"].as_str().unwrap().into()).collect()
}

fn whole(text: &str) -> Value {
    json!([{ "text": text }])
}

fn actions(editor: &mut Editor, uri: &str, diagnostic: &Value) -> Vec<Value> {
    let params =
        json!({ "textDocument": { "uri": uri }, "range": diagnostic["range"], "context": { "diagnostics": [] } });
    editor.request("textDocument/codeAction", params)["result"].as_array().unwrap().clone()
}

fn apply(editor: &mut Editor, uri: &str, action: &Value) -> Vec<Value> {
    let edits = action["edit"]["changes"][uri].as_array().unwrap().iter().rev();
    editor.edit(uri, edits.map(|edit| json!({ "range": edit["range"], "text": edit["newText"] })).collect())
}

#[test]
fn typing_brings_a_diagnostic_and_suppressing_takes_it_away() {
    let (app, mut editor) = (App::new(), Editor::start());
    let file = uri(&app.root.join("my 应用/A.java"));
    assert_eq!(codes(editor.open(&file, "class A { void f() {\r\n  /*内存😀*/ \r\n} }")), NONE);

    let place = json!({ "line": 1, "character": 11 });
    let found = editor.edit(&file, json!([{ "range": { "start": place, "end": place }, "text": "System.gc();" }]));
    assert_eq!(codes(found.clone()), ["explicit-gc"]);
    let name = json!({ "line": 1, "character": 18 });
    assert_eq!(found[0]["range"], json!({ "start": name, "end": { "line": 1, "character": 20 } }));

    let hover = editor.request("textDocument/hover", json!({ "textDocument": { "uri": file }, "position": name }));
    assert!(hover["result"]["contents"]["value"].as_str().unwrap().starts_with("# explicit-gc"));

    let offered = actions(&mut editor, &file, &found[0]);
    let suppress = offered.iter().find(|action| action["title"] == "Suppress explicit-gc here").unwrap();
    assert_eq!(suppress["edit"]["changes"][&file][0]["newText"], "  // leaklint: ignore[explicit-gc]\r\n");
    assert_eq!(codes(apply(&mut editor, &file, suppress)), NONE);
}

#[test]
fn fixes_are_offered_one_by_one_and_together() {
    let (app, mut editor) = (App::new(), Editor::start());
    let file = uri(&app.root.join("Radio.java"));
    let pooled = "    Object a() { /*内存😀*/ return new android.os.Message(); }\n    Object b() { return new android.os.Message(); }\n}\n";
    let text = RECEIVER.replace("unregisterReceiver(receiver);", "").strip_suffix("}\n").unwrap().to_owned() + pooled;
    let found = editor.open(&file, &text);
    assert_eq!(codes(found.clone()), ["missing-unregister", "unpooled-object", "unpooled-object"]);

    let offered = actions(&mut editor, &file, &found[0]);
    let all = offered.iter().find(|action| action["kind"] == "source.fixAll.leaklint").unwrap();
    let unresolved = json!({ "title": all["title"], "kind": all["kind"], "data": all["data"] });
    assert_eq!(&editor.request("codeAction/resolve", unresolved)["result"], all);
    let left = apply(&mut editor, &file, all);
    assert_eq!(codes(left.clone()), ["missing-unregister"]);

    let offered = actions(&mut editor, &file, &left[0]);
    assert!(offered[0]["title"].as_str().unwrap().ends_with("(unsafe)") && offered.len() == 2, "{offered:?}");
    assert_eq!(codes(apply(&mut editor, &file, &offered[0])), NONE);
}

#[test]
fn an_edit_refreshes_the_open_files_that_depend_on_it() {
    let (app, mut editor) = (App::new(), Editor::start());
    app.write("Units.java", SINGLETON).write("Screen.kt", screen("applicationContext"));
    let [units, caller] = ["Units.java", "Screen.kt"].map(|name| uri(&app.root.join(name)));
    assert_eq!(codes(editor.open(&units, SINGLETON)), NONE);
    editor.open(&caller, &screen("applicationContext"));

    assert_eq!(editor.edit(&caller, whole(&screen("this")))[0]["range"]["start"]["line"], 2);
    let found = editor.diagnostics(&units);
    assert_eq!(found[0]["relatedInformation"].as_array().unwrap().last().unwrap()["location"]["uri"], caller);

    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": caller } }));
    assert_eq!(codes(editor.diagnostics(&units)), NONE);
    app.write("Screen.kt", screen("this"));
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": caller, "type": 2 }] }));
    assert_eq!(codes(editor.diagnostics(&units)), ["singleton-context"]);
}

#[test]
fn half_typed_code_shows_nothing_new() {
    let (app, mut editor) = (App::new(), Editor::start());
    let file = uri(&app.root.join("Radio.java"));
    let known = RECEIVER.replace("        registerReceiver", "        System.gc();\n        registerReceiver");
    assert_eq!(codes(editor.open(&file, &known)), ["explicit-gc"]);
    let release = "unregisterReceiver(receiver);";
    for typed in 1..release.len() {
        assert_eq!(
            codes(editor.edit(&file, whole(&known.replace(release, &release[..typed])))),
            ["explicit-gc"],
            "{typed}"
        );
    }
    assert_eq!(codes(editor.edit(&file, whole(&known.replace(release, "")))), ["explicit-gc", "missing-unregister"]);
}

#[test]
fn config_and_baseline_changes_are_picked_up_and_a_bad_one_is_survived() {
    let (app, mut editor) = (App::new(), Editor::start());
    let file = uri(&app.write("A.java", collector("A")).root.join("A.java"));
    assert_eq!(editor.open(&file, &collector("A"))[0]["severity"], 2);

    app.write("leaklint.toml", "exlude = []");
    let shown = editor.wait_for(|message| message["method"] == "window/showMessage");
    assert!(shown["params"]["message"].as_str().unwrap().contains("leaklint.toml:1: unknown key `exlude`"));
    assert_eq!(codes(editor.diagnostics(&file)), NONE);

    app.write("next.toml", "severity.explicit-gc = 'error'");
    std::fs::rename(app.root.join("next.toml"), app.root.join("leaklint.toml")).unwrap();
    assert_eq!(editor.diagnostics(&file)[0]["severity"], 1);
    app.run(&["baseline", "create"]);
    assert_eq!(codes(editor.diagnostics(&file)), NONE);
}

#[test]
fn malformed_messages_get_errors_and_the_server_stays_up() {
    let (app, mut editor) = (App::new(), Editor::start());
    editor.send("{ not json");
    assert_eq!(editor.wait_for(|message| message["error"].is_object())["error"]["code"], -32700);
    assert_eq!(editor.request("textDocument/hover", json!({ "textDocument": 7 }))["error"]["code"], -32602);
    assert_eq!(editor.request("no/such", json!({}))["error"]["code"], -32601);
    editor.notify("textDocument/didOpen", json!([]));
    editor.notify("textDocument/didOpen", json!({ "textDocument": { "uri": "untitled:A.java", "text": "" } }));

    let file = uri(&app.root.join("A.java"));
    editor.open(&file, "😀");
    let range = json!({ "start": { "line": u64::MAX, "character": 9 }, "end": { "line": 0, "character": 1 } });
    assert_eq!(codes(editor.edit(&file, json!([{ "range": range, "text": collector("A") }]))), ["explicit-gc"]);

    assert_eq!(editor.request("shutdown", Value::Null)["result"], Value::Null);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));
}
