#!/usr/bin/env bash
# The body of action.yml. `--flag=value` and `--` keep an input from becoming an option.
set -euo pipefail

paths=()
while IFS= read -r path; do
  if [ -n "$path" ]; then paths+=("$path"); fi
done <<< "${INPUT_PATHS:-.}"

# Code scanning closes the alerts that an upload lacks, so the SARIF is never narrowed to a change.
# Whatever fails here fails again below, after the annotations.
"$LEAKLINT" check --output-format=sarif --output-file="$INPUT_SARIF_FILE" -- "${paths[@]}" > /dev/null 2>&1 || true

"$LEAKLINT" check --output-format=github --fail-on="$INPUT_FAIL_ON" \
  ${INPUT_CHANGED_SINCE:+"--changed-since=$INPUT_CHANGED_SINCE"} -- "${paths[@]}"

if [ ! -f "$INPUT_SARIF_FILE" ]; then
  echo "leaklint could not write the file that sarif-file names" >&2
  exit 2
fi
