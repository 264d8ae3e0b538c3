#!/usr/bin/env bash
# Times each way to run leaklint on a source folder, beside ripgrep reading it once and, given its config, ast-grep.
#
#     cargo build --release && benches/compare.sh FOLDER [SGCONFIG]
#
# Needs hyperfine, git and rg. Works on a copy, so FOLDER is not changed.
set -euo pipefail

folder=${1:?name a folder of Java or Kotlin sources}
ast_grep_config=${2:+$(realpath "$2")}
PATH=$(cd "$(dirname "$0")/.." && pwd)/target/release:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cp -r "$folder" "$scratch/app"
cd "$scratch/app"
rm -rf .git
git init --quiet
git add .
git -c user.name=bench -c user.email=bench@example.invalid -c gc.auto=0 commit --quiet --message Start
mapfile -t screens < <(git ls-files '*Activity.java' '*Activity.kt' '*Fragment.java' '*Fragment.kt' '*View.java' '*View.kt')
[ ${#screens[@]} -gt 0 ] || mapfile -t screens < <(git ls-files '*.java' '*.kt')
one=${screens[${#screens[@]} / 2]}
leaklint baseline create --baseline "$scratch/baseline.json" 2> /dev/null

# measure NAME COMMAND [HYPERFINE OPTION...]
measure() {
  hyperfine --shell none --ignore-failure --warmup 1 --runs 9 --style none --export-csv "$scratch/times.csv" \
    --command-name run "${@:3}" "$2" 2> /dev/null
  awk -F, -v name="$1" 'NR == 2 { printf "%-20s %6.0f ms\n", name, $4 * 1000 }' "$scratch/times.csv"
}

measure ripgrep "rg --count --type java --type kotlin registerReceiver ."
[ -z "$ast_grep_config" ] || measure ast-grep "ast-grep scan -c '$ast_grep_config' --report-style short ."
for format in concise text json sarif github gitlab checkstyle html; do
  measure "$format" "leaklint check --output-format $format"
done
measure "one file" "leaklint check '$one'"
measure "up to 50 files" "leaklint check $(printf "'%s' " "${screens[@]:0:50}")"
measure baseline "leaklint check --baseline '$scratch/baseline.json'"
measure --fix "leaklint check --fix --unsafe-fixes" --prepare "git checkout --quiet ."
git checkout --quiet .
echo >> "$one"
measure --changed-since "leaklint check --changed-since HEAD"
