#!/usr/bin/env bash
# run.sh NAME SECONDS fuzzes one parser for that much processor time, from the repository's root.
# What it learns stays in build/fuzz/NAME for the next run, and an input that fails goes to build/fuzz/found.
set -euo pipefail
name=$1 seconds=$2
learned=build/fuzz/$name
seeds=("tests/fuzz/corpus/$name")
[[ -d ${seeds[0]} ]] || { echo "No parser is called $name; see the folders of tests/fuzz/corpus." >&2 && exit 2; }
mkdir -p "$learned" build/fuzz/found
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [[ -f tests/fuzz/words/$name.txt ]]; then
    cat "tests/fuzz/words/$name.txt"
else
    jq '.. | objects | (.properties // {} | keys[]), (.enum // [] | .[] | strings) | "\"\(.)\""' build/schemas/{track,splat,cqb}.schema.json
    printf '"%s"\n' null true false '[]' '{}' '\\u0000' '\\ud800'
fi | sort -u >"$scratch/words"
[[ $name != document ]] || seeds+=(tests/fixtures resources/examples resources/doctrine/tests)

# libFuzzer's own limit counts the clock, which says little on a busy machine. It ends in good order on SIGINT.
PLAYBENCH_PARSER=$name PLAYBENCH_SCRATCH=$scratch build/sanitize/tests/bin/playbench-fuzz \
    -dict="$scratch/words" -max_len=8192 -len_control=0 -timeout=30 -rss_limit_mb=1536 -malloc_limit_mb=512 \
    -artifact_prefix="build/fuzz/found/$name-" -print_final_stats=1 \
    "$learned" "${seeds[@]}" 2>"$learned.log" &
fuzzer=$!
trap 'kill $fuzzer 2>/dev/null || true; rm -rf "$scratch"' EXIT
while used=$(ps -o cputimes= -p $fuzzer) && ((used < seconds)); do
    sleep 1
done
kill -INT $fuzzer 2>/dev/null || true
wait $fuzzer || true
if ! grep -q 'libFuzzer: run interrupted' "$learned.log" || grep -q 'Test unit written' <(grep -v slow-unit "$learned.log"); then
    tail -n 60 "$learned.log" >&2
    exit 1
fi
echo "$name: no finding in $(sed -n 's/^stat::number_of_executed_units: //p' "$learned.log") runs and ${used// /} s of processor time"
