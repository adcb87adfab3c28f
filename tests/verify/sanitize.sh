#!/usr/bin/env bash
# The core's tests under ASan and UBSan, in the build that the fuzzer uses too.
# Needs: clang-22 libclang-rt-22-dev llvm-22
set -euo pipefail

suites=(tests/core/*)
suites=("${suites[@]##*/}")
cmake --preset sanitize --log-level=WARNING >/dev/null
cmake --build build/sanitize --parallel "$PLAYBENCH_JOBS" --target "${suites[@]/#/test_}"
UBSAN_OPTIONS=print_stacktrace=1 ctest --test-dir build/sanitize --output-on-failure --no-tests=error \
    --parallel "$PLAYBENCH_JOBS" --tests-regex "^($(IFS='|' && echo "${suites[*]}"))/"
