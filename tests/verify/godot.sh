#!/usr/bin/env bash
# The Godot script reads the same from the exports as jq does.
# Needs: godot3-server
set -euo pipefail
source tests/verify/common.bash

cp resources/integrations/godot/playbench_export.gd tests/integrations/export_test.gd "$work"
cd "$work"
touch project.godot
for example in track/event-horizon splat/over-the-edge cqb/shooter-inside; do
    "$cli" export "example:$example" -o "${example%/*}.json"
done
HOME=$work timeout 60 godot3-server -s export_test.gd | grep '^{' >found.json

jq --exit-status --slurp '
    . as [$found, $track, $splat, $cqb]
    | ($track.hits | map(select(.time <= 20)) | length) as $next
    | ($cqb.ticks[] | select(.time == 2) | .units[1]) as $unit
    | [$next, $track.hits[$next].beat, -$track.stars[$track.hits[$next].star].y,
       3, $splat.bombs[2].stamps[0].position[0], $splat.metrics.teamPercent[1] / 100,
       $unit.x, $unit.y, $unit.facing]
    | [., $found.track + $found.splat + $found.cqb] | transpose
    | $found.refused and all(.[0] - .[1] | fabs < 0.001)' found.json track.json splat.json cqb.json >/dev/null
