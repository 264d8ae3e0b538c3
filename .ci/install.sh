#!/usr/bin/env bash
# Installs from a wheel and from git, outside the checkout, and uses each as a new user would.
source .ci/common.sh
need_python_tools
share_release_builds

maturin build --release --quiet --out "$scratch/wheels"
python3 -m venv "$scratch/wheel"
"$scratch/wheel/bin/pip" install --quiet --disable-pip-version-check --no-index "$scratch"/wheels/*.whl
cargo install --quiet --locked --git "file://$repository" --rev "$(git rev-parse HEAD)" --root "$scratch/cargo" leaklint

enter_demo
for leaklint in "$scratch/wheel/bin/leaklint" "$scratch/cargo/bin/leaklint"; do
  expect 1 "error[singleton-context]" "$leaklint" check
  expect 0 "application context" "$leaklint" explain singleton-context
done
