#!/usr/bin/env bash
# Longer runs of the monkey and of the kill test. PLAYBENCH_MONKEY_ACTIONS and PLAYBENCH_KILLS make them longer still.
# Needs:
set -euo pipefail

export PLAYBENCH_MONKEY_ACTIONS=${PLAYBENCH_MONKEY_ACTIONS:-4000} PLAYBENCH_KILLS=${PLAYBENCH_KILLS:-21}
export QT_QPA_PLATFORM=xcb QTEST_FUNCTION_TIMEOUT=7200000
endure() {
    xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' build/tests/bin/test_endurance "$@"
}

endure monkey_test
report=$(endure kill_test) || {
    echo "$report"
    exit 1
}
grep kills <<<"$report"
(($(sed -n 's/.*oldest lost edit was \([0-9]*\) ms.*/\1/p' <<<"$report") < 3000))
