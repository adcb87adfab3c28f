#!/usr/bin/env bash
# Clears 10,000 generated buildings without shooters, and 10,000 with them. `stress` exits with 1 on any failure.
# Needs:
set -euo pipefail

build/bin/playbench-cli stress --seeds 1..10000 --no-shooters
build/bin/playbench-cli stress --seeds 1..10000
