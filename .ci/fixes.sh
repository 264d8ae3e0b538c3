#!/usr/bin/env bash
# Compiles the fix fixtures before and after `--fix`, and compares what their programs print.
source .ci/common.sh
need_leaklint
kotlin=${KOTLIN_PREFIX:-$tools/kotlin}
[ -x "$kotlin/bin/javac" ] ||
  "${MAMBA_EXE:-micromamba}" create --quiet --yes --prefix "$kotlin" --channel conda-forge kotlin openjdk
export PATH="$kotlin/libexec/kotlin/bin:$kotlin/bin:$PATH"
libraries=$kotlin/libexec/kotlin/lib
classpath=$scratch/stubs:$libraries/kotlin-stdlib.jar:$libraries/kotlinx-coroutines-core-jvm.jar

# compile FOLDER OUTPUT
compile() {
  find "$1" -name '*.java' -exec javac -d "$2" -classpath "$classpath" {} +
  find "$1" -name '*.kt' -exec kotlinc -nowarn -d "$2" -classpath "$classpath" {} +
}
compile testdata/stubs "$scratch/stubs"

cp -r testdata/fix "$scratch/before"
cp -r testdata/fix "$scratch/after"
expect 0 "No findings" leaklint check --fix --unsafe-fixes "$scratch/after/safe" "$scratch/after/unsafe"

mapfile -t programs < <(grep --recursive --files-with-matches --include '*.java' --include '*.kt' ' main(' testdata/fix)
for side in before after; do
  compile "$scratch/$side" "$scratch/$side-classes"
  for program in "${programs[@]}"; do
    java -classpath "$scratch/$side-classes:$classpath" "$(basename "${program%.*}")"
  done > "$scratch/$side.txt"
done
test -s "$scratch/before.txt"
diff "$scratch/before.txt" "$scratch/after.txt"
echo "${#programs[@]} programs print the same before and after"
