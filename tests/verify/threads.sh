#!/usr/bin/env bash
# The threaded code under TSan.
# Needs: clang-19 libclang-rt-19-dev llvm-19
set -euo pipefail

cmake --preset sanitize-threads --log-level=WARNING >/dev/null
cmake --build build/sanitize-threads --parallel "$PLAYBENCH_JOBS" --target test_threads
TSAN_OPTIONS=halt_on_error=1 build/sanitize-threads/tests/bin/test_threads
