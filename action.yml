name: leaklint
description: Annotates memory leaks and allocation churn in Android sources, and writes a SARIF file.
branding:
  icon: droplet
  color: blue

inputs:
  paths:
    description: The files or folders to report on, one a line.
    default: .
  changed-since:
    description: Annotate and fail only on the findings that the merge base with this ref does not have.
    default: ""
  fail-on:
    description: The lowest severity that fails the step (error, warning, note or never).
    default: warning
  sarif-file:
    description: Where to write the SARIF, which has every finding whatever changed-since says.
    default: leaklint.sarif

outputs:
  sarif-file:
    description: The path of the SARIF file.
    value: ${{ inputs.sarif-file }}

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        echo "digest=$(find Cargo.toml Cargo.lock src rules -type f | sort | xargs cat | git hash-object --stdin)" >> "$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/leaklint
        key: leaklint-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        rustup toolchain install stable --profile minimal --no-self-update
        cargo +stable install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/leaklint"
    # Inputs reach the script as variables, so that none is ever read as shell code.
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action.sh"
      env:
        LEAKLINT: ${{ runner.temp }}/leaklint/bin/leaklint
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CHANGED_SINCE: ${{ inputs.changed-since }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
