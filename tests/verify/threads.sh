#!/usr/bin/env bash
# The threaded code under TSan.
# Needs: clang-22 libclang-rt-22-dev llvm-22
set -euo pipefail
source tests/verify/common.bash

cmake --preset sanitize-threads --log-level=WARNING >/dev/null
cmake --build build/sanitize-threads --parallel "$PLAYBENCH_JOBS" --target test_threads
# Qt is built without TSan, which therefore misses how Qt Test waits for its own watchdog thread.
echo 'race:^QWaitCondition::~QWaitCondition' >"$work/suppressions"
TSAN_OPTIONS="halt_on_error=1 suppressions=$work/suppressions" build/sanitize-threads/tests/bin/test_threads
