"""Brings the .ts files up to date with the sources, and fails if a translation is missing or does not fit."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from core_text import core_texts

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent


def update(lupdate: str, catalogue: Path, sources: list[Path]) -> None:
    options = ["-silent", "-no-obsolete", "-locations", "none", "-I", str(ROOT)]
    run = subprocess.run([lupdate, *options, *sources, "-ts", catalogue], capture_output=True, text=True, check=False)
    # After a warning it files a text under a context in which the program will never look.
    if run.returncode != 0 or run.stderr:
        sys.exit(run.stderr)


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(\d+|n)", text)) | set(re.findall(r"\[\*\]|\*\.\w+|;;", text))


def faults(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            translation = next(message.iter("translation"))
            text = "".join(translation.itertext()).strip()
            place = f"{catalogue.name}: {context.findtext('name')}: {source!r}"
            if translation.get("type") == "unfinished" or not text:
                yield f"{place} is not translated"
            elif placeholders(text) != placeholders(source):
                yield f"{place} has other placeholders than its translation"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="work on copies, and change nothing")
    parser.add_argument("--lupdate", default="/usr/lib/qt6/bin/lupdate", help="the path of Qt's lupdate")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folder = shutil.copytree(FOLDER, scratch / "copies") if arguments.check else FOLDER
        core = scratch / "core.cpp"
        lines = (f'QT_TRANSLATE_NOOP("Core", {json.dumps(text, ensure_ascii=False)});\n' for text in core_texts(ROOT))
        core.write_text("".join(lines), encoding="utf-8")
        update(arguments.lupdate, folder / "core_ko.ts", [core])
        update(arguments.lupdate, folder / "window_ko.ts", [ROOT / "views", ROOT / "app/gui"])
        found = [fault for catalogue in sorted(folder.glob("*.ts")) for fault in faults(catalogue)]
    if found:
        sys.exit("\n".join([*found, "Run ./dev translations, then finish resources/translations/*.ts in Qt Linguist."]))


if __name__ == "__main__":
    main()
