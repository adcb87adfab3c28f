#!/usr/bin/env bash
# The npm package as a user gets it: packed, installed, typed, and run in Node and in Chromium.
# Needs: chromium
set -euo pipefail
source tests/verify/common.bash

./dev wasm
./dev web
site=$PWD/build/web-page
rm -r "$site/web/node_modules"
npm pack --silent --pack-destination "$work" ./build/wasm/package
npm install --silent --prefix "$site/web" --no-package-lock --no-save "$work"/playbench-*.tgz

sed -n '/^import/,/^console.log/p' core/capi/js/README.md | tee "$site/web/readme.ts" >"$site/web/readme.mjs"
tsc --ignoreConfig --noEmit --module nodenext "$site/web/readme.ts"
node "$site/web/readme.mjs" | grep -E '^0\.0[0-9]+ [0-9a-f]{16}$'

PLAYBENCH_SITE=$site node --test tests/integrations/web_page.test.mjs
