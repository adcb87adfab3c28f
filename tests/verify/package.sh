#!/usr/bin/env bash
# The .deb in a bare Debian 12 that has no checkout: its own dependencies must be enough to open all three labs.
# Needs: debootstrap desktop-file-utils shared-mime-info imagemagick xvfb xauth
set -euo pipefail
source tests/verify/common.bash

./dev package
as_root=()
((EUID == 0)) || as_root=(sudo)
bare=$work/bare
trap '"${as_root[@]}" rm -rf --one-file-system "$work"' EXIT
inside() { "${as_root[@]}" chroot "$bare" env DEBIAN_FRONTEND=noninteractive "$@"; }

# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Created-By: Packages' 'Codename: bookworm' | sed -n 1p)
"${as_root[@]}" debootstrap --variant=minbase bookworm "$bare" "$mirror" >/dev/null
"${as_root[@]}" cp -r /etc/apt/apt.conf.d /etc/apt/sources.list* "$bare/etc/apt"
"${as_root[@]}" cp /etc/hosts "$bare/etc"
"${as_root[@]}" cp build/playbench_*.deb "$bare/playbench.deb"
inside apt-get update -qq
inside apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io /playbench.deb xvfb xauth >/dev/null

for example in track/first-orbit splat/over-the-edge cqb/shooter-inside; do
    picture=/tmp/${example%/*}.png
    inside xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' \
        playbench "example:$example" --at 4 --screenshot "$picture"
    xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' \
        build/bin/playbench "example:$example" --at 4 --screenshot "$work/built.png"
    # A blank stage or missing icons would differ by far more than this.
    convert "$bare$picture" "$work/built.png" -compose difference -composite -format '%[fx:mean]' info: |
        jq --exit-status '. < 0.005' >/dev/null
done
inside playbench-cli doctrine --json | cmp - <("$cli" doctrine --json)

desktop-file-validate "$bare/usr/share/applications/playbench.desktop"
test -f "$bare/usr/share/icons/hicolor/scalable/apps/playbench.svg"
"${as_root[@]}" env XDG_DATA_DIRS="$bare/usr/share" update-mime-database "$bare/usr/share/mime"
for kind in track splat cqb; do
    grep -q "application/x-playbench-$kind+json:\*.$kind.json" "$bare/usr/share/mime/globs2"
    "$cli" schema "$kind" | cmp - "$bare/usr/share/playbench/schemas/$kind.schema.json"
done
