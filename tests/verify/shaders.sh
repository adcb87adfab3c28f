#!/usr/bin/env bash
# The ink shader compiles as desktop GLSL and as HLSL. The window and the web page run it.
# Needs: glslang-tools
set -euo pipefail
source tests/verify/common.bash

glslangValidator --quiet -G --auto-map-locations --auto-map-bindings -o "$work/glsl.spv" tests/integrations/ink_test.frag
glslangValidator --quiet -V -D -S frag -e main --auto-map-bindings -o "$work/hlsl.spv" tests/integrations/ink_test.hlsl
