#!/usr/bin/env bash
# osu-parsers reads each example's beatmap with the hits of its JSON export.
set -euo pipefail
source tests/verify/common.bash

examples=$("$cli" examples | grep '^track/')
for example in $examples; do
    for format in json osu; do
        "$cli" export "example:$example" --set offset=0.3217 --set 'tempoChanges.0={"beat": 33.3, "bpm": 171.7}' \
            -o "$work/track.$format"
    done
    node tests/verify/osu.mjs "$work/track.osu" "$work/track.json"
done
