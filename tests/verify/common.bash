# Shared by the scripts here, which run from the repository's root.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cli=$PWD/build/bin/playbench-cli
track=$PWD/resources/examples/track/1-first-orbit.track.json

hash_of() {
    "$cli" run "$1" | jq --raw-output .hash
}

# Checks that a build of the C program plays `track` to the command line's hash.
expect_play() {
    "$@" "$track" | tr -d '\r' |
        diff - <("$cli" export "$track" -o - | jq --raw-output '"hash \(.hash)", "combo \(.hits[:100] | length)"')
}
