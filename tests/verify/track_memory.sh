#!/usr/bin/env bash
# A million stars, each with two hits, take under 200 MB.
# Needs: time
set -euo pipefail
source tests/verify/common.bash

for layout in clean classic; do
    /usr/bin/time --format %M --output "$work/kilobytes" "$cli" run "$track" --set stars=1000000 --set layout=$layout \
        --set specials.blackHole=1 --set phrases=true | jq --exit-status '.metrics.stars == 1000000' >/dev/null
    megabytes=$(($(<"$work/kilobytes") * 1024 / 1000000))
    echo "A million $layout stars: $megabytes MB at the peak."
    ((megabytes < 200))
done
