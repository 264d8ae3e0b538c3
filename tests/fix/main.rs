//! Drives `--fix` and `--diff` on copies of the fixtures.
//!
//! In `testdata/fix/`, `--fix` turns each file of `safe/` into its `.fixed` twin, those of `unsafe/` need
//! `--unsafe-fixes` for that, and no finding in `none/` has an edit. Set `LEAKLINT_BLESS` to rewrite the twins.

#[allow(dead_code)]
#[path = "../cli/app.rs"]
mod app;
mod edits;
mod files;
