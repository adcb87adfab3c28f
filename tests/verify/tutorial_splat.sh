#!/usr/bin/env bash
# The splat tutorial's C program builds by its own commands, and prints what the page says.
set -euo pipefail
source tests/verify/common.bash
page=$PWD/docs/tutorial-splat.md
export PLAYBENCH=$PWD PATH=${cli%/*}:$PATH
cd "$work"

code() {
    sed -n "/^.\{3\}$1\$/,/^.\{3\}\$/p" "$page" | grep -vE '^[[:punct:]]{3}(c|sh)?$'
}

code c >game.c
code sh | grep -v '^playbench ' >commands.sh
printed=$(bash -euo pipefail commands.sh | tail -n 1)
[[ $printed == team* ]]
grep --fixed-strings "$printed" "$page"
