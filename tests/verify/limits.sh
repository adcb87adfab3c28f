#!/usr/bin/env bash
# Input past each limit is refused by name, within a second of processor time and a gigabyte of memory.
# Needs: python3 zstd sndfile-programs
set -euo pipefail
source tests/verify/common.bash

python3 -B tests/verify/limits.py "$cli" "$work" "$@"
