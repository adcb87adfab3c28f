#!/usr/bin/env bash
# Each page's `playbench` and `playbench-cli` commands run, in their order, and each link between the pages leads somewhere.
# Needs: sndfile-programs xvfb xauth
set -euo pipefail
source tests/verify/common.bash
root=$PWD
PATH=${cli%/*}:$PATH

# The files that the pages take to be the reader's own.
mkdir "$work/given"
cd "$work/given"
playbench-cli export example:track/first-orbit -o given.wav
sndfile-convert -vorbis given.wav song.ogg
playbench-cli export example:splat/skate-yard --format level.glb -o yard.glb
playbench-cli export example:cqb/office -o - --format tmx | sed 's/name="Plan"/name="Structure"/' >bank.tmx
playbench-cli new cqb -o mine.cqb.json

playbench() {
    # A window that would wait for its user takes a picture and ends.
    [[ $* == *--screenshot* ]] || set -- "$@" --screenshot window.png
    xvfb-run --auto-servernum "$root/build/bin/playbench" "$@"
}

for page in "$root"/README.md "$root"/docs/*.md; do
    cp -r "$work/given" "$work/${page##*/}"
    cd "$work/${page##*/}"
    while read -r command; do
        echo "${page##*/}: $command"
        status=0
        eval "$command" </dev/null >/dev/null || status=$?
        # A stress test with a rule off is there to find failures.
        [[ $status == 0 || ($status == 1 && $command == *stress*doctrine.off*) ]]
    done < <(sed -n '/^.\{3\}sh$/,/^.\{3\}$/p' "$page" | grep -E '^playbench(-cli)? ' | sed -E 's/1\.\.10000/1..100/' || true)

    while IFS='#' read -r file heading; do
        target=${file:+${page%/*}/$file}
        [[ -e ${target:=$page} ]] || { echo "$page: no file $file" && exit 1; }
        [[ -z $heading ]] || sed -n 's/^#\+ //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-' | grep -x -- "$heading" >/dev/null ||
            { echo "$page: no heading $file#$heading" && exit 1; }
    done < <(grep -oP '\]\(\K(?!https?:)[^)]+' "$page" || true)
done
