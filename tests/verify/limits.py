"""limits.py CLI FOLDER [WORD] makes each input whose name has the word, and checks how the command line refuses it."""

import os
import resource
import subprocess
import sys
from pathlib import Path

from oversized import Case, all_cases

MOST_SECONDS = 1.0
MOST_MEMORY = 1_000_000_000


def set_caps() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def arguments_for(name: str) -> list[str]:
    if name.endswith(".report.json"):
        return ["replay", name]
    return ["run", name] if name.endswith(".json") else ["import", name, "-o", "-"]


def is_refused(cli: str, case: Case) -> bool:
    case.make(Path(case.name))
    process = subprocess.Popen(
        [cli, *arguments_for(case.name)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=set_caps
    )
    assert process.stderr is not None
    message = process.stderr.read().decode(errors="replace").strip()
    _, status, usage = os.wait4(process.pid, 0)
    code = os.waitstatus_to_exitcode(status)
    seconds = usage.ru_utime + usage.ru_stime
    is_right = code == 2 and seconds <= MOST_SECONDS and case.name in message and case.limit in message
    print(f"{'ok' if is_right else 'FAILED':7}{case.name:36}{seconds:5.2f} s", flush=True)
    if not is_right:
        print(f"       wanted exit 2 and '{case.limit}'; got exit {code} and '{message[:300]}'")
    for made in Path().iterdir():
        made.unlink()
    return is_right


def main(cli: str, folder: str, word: str = "") -> int:
    os.chdir(folder)
    results = [is_refused(cli, case) for case in all_cases() if word in case.name]
    print(f"{sum(results)} of {len(results)} were refused in time.")
    return 0 if results and all(results) else 1


sys.exit(main(*sys.argv[1:]))
