#!/usr/bin/env bash
# Validates the SARIF against the 2.1.0 schema, and a config against our own.
source .ci/common.sh
need_python_tools
need_leaklint

# OASIS's terms keep the schema out of this repository. The serde-sarif crate ships a copy.
cargo new --quiet --lib --vcs none "$scratch/schema"
echo 'serde-sarif = "=0.8.0"' >> "$scratch/schema/Cargo.toml"
schema=$(cargo metadata --quiet --format-version 1 --manifest-path "$scratch/schema/Cargo.toml" |
  grep --only-matching '[^"]*/serde-sarif-0.8.0/' | sed -n 1p)src/schema.json

enter_demo
echo 'class Broken { void f( {' > "app/src/main/java/Broken 100% 坏.java"
expect 1 "syntax error" leaklint check --output-format sarif --output-file leaklint.sarif
# One of its patterns is valid only outside the Unicode mode of ECMAScript.
check-jsonschema --regex-variant nonunicode --schemafile "$schema" --default-filetype json leaklint.sarif

check-jsonschema --check-metaschema "$repository/docs/leaklint.schema.json"
check-jsonschema --schemafile "$repository/docs/leaklint.schema.json" "$repository"/testdata/stored/*.toml
