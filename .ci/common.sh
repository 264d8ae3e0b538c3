# shellcheck shell=bash
# Sourced by each step, from the top of the repository.
set -euo pipefail

repository=$PWD
tools=$repository/target/ci
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH="$tools/python/bin:$tools/conda/bin:$PATH"
export GIT_AUTHOR_NAME=ci GIT_AUTHOR_EMAIL=ci@example.invalid GIT_COMMITTER_NAME=ci GIT_COMMITTER_EMAIL=ci@example.invalid

need_python_tools() {
  [ -d "$tools/python" ] || python3 -m venv "$tools/python"
  pip install --quiet --disable-pip-version-check --requirement "$repository/.ci/requirements.txt"
}

# Puts the debug build on PATH.
need_leaklint() {
  cargo build --locked --quiet
  export PATH="${CARGO_TARGET_DIR:-$repository/target}/debug:$PATH"
}

# The ways to install each make a release build: this lets them share the dependencies.
share_release_builds() {
  export CARGO_TARGET_DIR=$tools/build
}

# Makes a git repository of the demo app, and enters it.
enter_demo() {
  cp -r "$repository/testdata/demo" "$scratch/app"
  cd "$scratch/app"
  git init --quiet --initial-branch main
  git add .
  git commit --quiet --message "Start"
}

# expect STATUS TEXT COMMAND...: the command ends with that status and prints that text.
expect() {
  local status=0 output
  output=$("${@:3}" 2>&1) || status=$?
  if [ "$status" -ne "$1" ] || [[ $output != *"$2"* ]]; then
    printf '%s\nexpected status %s and "%s" from: %s (status %s)\n' "$output" "$1" "$2" "${*:3}" "$status" >&2
    exit 1
  fi
}
