#!/usr/bin/env bash
# The manual's GNU parallel line gives the bytes of one sweep, and a sweep's memory does not grow with its length.
# Needs: parallel time
set -euo pipefail
source tests/verify/common.bash

# ":" is GNU parallel's name for this machine.
line=$(grep '^seq .* | parallel ' docs/command-line.md | sed -E 's/--sshlogin [^ ]+/--sshlogin 2\/:/')
cd "$work"
"$cli" new track -o song.track.json
PATH=${cli%/*}:$PATH HOME=$work bash -o pipefail -c "$line"
/usr/bin/time --format=%M --output=long "$cli" sweep song.track.json --seeds 0..399999 | cmp - all.jsonl
/usr/bin/time --format=%M --output=short "$cli" sweep song.track.json --seeds 0..79999 >/dev/null
(($(<long) < 2 * $(<short)))
