#!/usr/bin/env bash
# Lints the workflows, the action, the hook manifest and the shell scripts, and runs the action's script.
source .ci/common.sh
need_python_tools
[ -x "$tools/conda/bin/actionlint" ] ||
  "${MAMBA_EXE:-micromamba}" create --quiet --yes --prefix "$tools/conda" --channel conda-forge actionlint shellcheck

actionlint .github/workflows/*.yml
check-jsonschema --builtin-schema vendor.github-actions action.yml
pre-commit validate-manifest .pre-commit-hooks.yaml
shellcheck --external-sources .ci/run .ci/*.sh .github/*.sh benches/*.sh

need_leaklint
enter_demo
action=(env LEAKLINT=leaklint INPUT_FAIL_ON=warning INPUT_SARIF_FILE=out/leaklint.sarif)
script=(bash "$repository/.github/action.sh")
expect 1 "::error file=app/src/main/java/com/example/trails/data/Units.java" "${action[@]}" "${script[@]}"
rm -r out
expect 0 "already in the merge base" "${action[@]}" INPUT_CHANGED_SINCE=main "${script[@]}"
grep --quiet '"ruleId": "singleton-context"' out/leaklint.sarif
expect 2 "git does not know" "${action[@]}" INPUT_CHANGED_SINCE="--output=made \$(touch made)" "${script[@]}"
expect 2 "cannot check" "${action[@]}" INPUT_PATHS="--output-file=made" "${script[@]}"
test ! -e made
