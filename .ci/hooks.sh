#!/usr/bin/env bash
# Has pre-commit install the hooks from this repository's HEAD, then commits a leak and its repair.
source .ci/common.sh
need_python_tools
share_release_builds
export PRE_COMMIT_HOME=$scratch/pre-commit
revision=$(git rev-parse HEAD)

use_hook() {
  printf 'repos:\n  - repo: file://%s\n    rev: %s\n    hooks:\n      - id: %s\n' "$repository" "$revision" "$1" > .pre-commit-config.yaml
  git add .pre-commit-config.yaml
}

# The singleton that keeps the argument is in another file, which the commit does not touch.
stage_screen() {
  cat > app/src/main/java/com/example/trails/ui/MapActivity.kt <<KOTLIN
package com.example.trails.ui

import android.app.Activity
import com.example.trails.data.Units

class MapActivity : Activity() {
    fun scale() = Units.getInstance($1).distance(1000)
}
KOTLIN
  git add app
}

enter_demo
git rm --quiet app/src/main/java/com/example/trails/ui/HikeActivity.kt
git commit --quiet --message "Start with no Activity in the singleton"
use_hook leaklint
pre-commit install --install-hooks

stage_screen this
expect 1 "error[singleton-context]" git commit --message "Leak the map"
stage_screen applicationContext
expect 0 "Passed" git commit --message "Add the map"

# The fixing hook stops the commit to show its edit, and passes once that is staged.
use_hook leaklint-fix
echo 'class Ping { Object next() { return new android.os.Message(); } }' > app/src/main/java/Ping.java
git add app
expect 1 "files were modified by this hook" git commit --message "Add the ping"
grep --quiet 'Message.obtain()' app/src/main/java/Ping.java
expect 0 "Passed" git commit --all --message "Add the ping"
