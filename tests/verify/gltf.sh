#!/usr/bin/env bash
# Khronos's validator accepts both GLB exports of every splat example, and of every sample model when they are there.
set -euo pipefail
source tests/verify/common.bash

documents=(resources/examples/splat/*.json)
if [[ -n ${PLAYBENCH_SAMPLES:-} ]]; then
    while read -r model; do
        documents+=("$work/${model##*/}.splat.json")
        "$cli" import "$model" -o "${documents[-1]}" 2>/dev/null
    done < <(find "$PLAYBENCH_SAMPLES/models" -name '*.obj' -o -name '*.glb' -o -name '*.gltf')
fi
for document in "${documents[@]}"; do
    for format in glb level.glb; do
        "$cli" export "$document" --set 'bombs.0={"at": [0, 0, 0]}' -o "$work/${document##*/}.$format"
    done
done
node tests/integrations/validate_gltf.mjs "$work"/*.glb
