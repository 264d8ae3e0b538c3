#!/usr/bin/env bash
# Opens the HTML report in Chromium. CHROMIUM names the browser if it is not on PATH.
source .ci/common.sh
need_leaklint

CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v google-chrome || true)}
if [ -z "$CHROMIUM" ]; then
  as_root=()
  if [ "$(id -u)" -ne 0 ]; then as_root=(sudo); fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends chromium fonts-dejavu-core > /dev/null
  CHROMIUM=$(command -v chromium)
fi
npm install --silent --no-audit --no-fund --prefix "$tools/node" playwright-core@1.64.1
CHROMIUM=$CHROMIUM NODE_PATH=$tools/node/node_modules node --test tests/browser/report.test.js
