#!/usr/bin/env bash
# The pinned hashes in the builds that ./dev test and ./dev wasm do not cover.
# Needs: clang-22 g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64-posix wine wine64
set -euo pipefail

for preset in scalar clang-native arm64 windows; do
    echo "$preset"
    cmake --preset "$preset" --log-level=WARNING >/dev/null
    cmake --build "build/$preset" --parallel "$PLAYBENCH_JOBS"
    ctest --test-dir "build/$preset" --output-on-failure --no-tests=error
done
