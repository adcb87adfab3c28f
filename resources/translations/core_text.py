"""Finds the English that reaches the window from code and files that have no Qt, and so no tr()."""

import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

# What only games, exports and the command line show.
UNSHOWN_FILES = re.compile(
    r"core/(capi/|base/(hash|json_schema|lab|result)\.|cqb/(hosting/|trace_export)|splat/export|track/track_export"
    r"|formats/(run_summary|sweep|debugger/(cqb_exports|situation)|doctrine/|stress/stress|track/(svg_export|midi\.h)))"
)
# Keywords of file formats, and pieces of what is in ASSEMBLED.
UNSHOWN_TEXT = re.compile(
    r"\\n|^[A-Z][a-z]+[A-Z]\w*$|^(WAVEfmt|osu file format|; last read|Ink page|wall, |door, |corridor, |Creator$"
    r"|Geometry$|Kaydara"
    r"|cannot %1|Merged$|Dropped$|Shortened$|Made a tap of$|into chords|within half a|to end half|with no room for)"
)

# Words and sentences that the core puts together from pieces too small to find.
ASSEMBLED = [
    "%1: %2",
    "%1: %2 and %3.",
    "%1: %2, but it should be %3 to %4.",
    "one of %1",
    "at least %1",
    "at most %1",
    "cannot read: %1",
    "cannot write: %1",
    "No such file or directory",
    "Permission denied",
    "Is a directory",
    "Not a directory",
    "No space left on device",
    "Read-only file system",
    "Merged %1 into chords, as there is one button.",
    "Dropped %1 within half a beat of another.",
    "Shortened %1 to end half a beat before the next note.",
    "Made a tap of %1 with no room for a black hole.",
    "Star %1 clashes with star %2.",
    "Star %1 clashes with star %2 because of a pinned sweep.",
    "Read %1 x %2 tiles from %3.",
    '"%1" (%2), %3',
    '"%1" (%2)',
    *(f"%1 {noun}{ending}" for noun in ("note", "hold", "star", "tile", "object") for ending in ("", "s")),
    *("room", "corridor", "floor", "wall", "none", "width", "height", "tileset", "template"),
    *("anything", "differs"),
]

TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|\#include[^\n]*|static_assert\(.*?\);|R"(?P<mark>\w*)\(.*?\)(?P=mark)\""""
    r"""|(?P<text>(?:"(?:\\.|[^"\\])*"\s*)+)|(?P<code>'(?:\\.|[^'\\])'|[\w']+|::|\+[+=]|\S)""",
    re.DOTALL,
)
FIELD = re.compile(r"\{(\d*)(?::(?:[^{}]|\{\})*)?\}")


def tokens_of(source: str) -> list[str]:
    """Adjacent string literals become one token, which starts with a quote and has none at its end."""
    return [
        '"' + "".join(re.findall(r'"((?:\\.|[^"\\])*)"', match["text"])) if match["text"] else match["code"]
        for match in TOKEN.finditer(source)
        if match["text"] or match["code"]
    ]


def end_of_operand(tokens: list[str], index: int) -> int:
    depth = 0
    while depth > 0 or tokens[index] not in ("+", ",", ";", ":", ")", "}"):
        depth += (tokens[index] in ("(", "{")) - (tokens[index] in (")", "}"))
        index += 1
    return index


def literals_in(source: str) -> Iterator[tuple[str, str]]:
    """Each literal with the name that is called on it. `"a" + b + "c"` comes as `a{}c`."""
    tokens = tokens_of(source)
    summed: set[int] = set()
    for start, token in enumerate(tokens):
        if not token.startswith('"') or start in summed:
            continue
        text = ("{}" if tokens[start - 1] == "+" else "") + token[1:]
        callee = tokens[start - 2] if tokens[start - 1] == "(" else ""
        index = start + (2 if callee == "string" else 1)
        while tokens[index] == "+":
            summed.add(index + 1)
            text += tokens[index + 1][1:] if tokens[index + 1].startswith('"') else "{}"
            index = end_of_operand(tokens, index + 1)
        yield text, callee


def as_pattern(text: str) -> str:
    """Numbers the fields in the order in which they appear."""
    numbers = count(1)
    return FIELD.sub(lambda _: f"%{next(numbers)}", text.replace('\\"', '"'))


def is_prose(text: str) -> bool:
    # Two parts with nothing between them could not be told apart again; those are in ASSEMBLED.
    if UNSHOWN_TEXT.search(text) or re.search(r"%\d%\d", text) or text != text.strip():
        return False
    return bool(re.search(r"[A-Za-z]{2}", text)) and (" " in text or bool(re.match("[A-Z]-?[a-z]", text)))


def source_texts(root: Path) -> Iterator[str]:
    for path in sorted([*root.glob("core/**/*.cpp"), *root.glob("core/**/*.h"), root / "resources/examples.cpp"]):
        if not UNSHOWN_FILES.match(path.relative_to(root).as_posix()):
            for literal, callee in literals_in(path.read_text(encoding="utf-8")):
                text = as_pattern(literal)
                is_word_shown = callee == "unit" or path.name.endswith("_rules.cpp")
                if is_prose(text) or (is_word_shown and re.search("[a-z]{3}", text)):
                    yield text


def doctrine_texts(root: Path) -> Iterator[str]:
    for block in (root / "resources/doctrine/doctrine.md").read_text(encoding="utf-8").split("\n## ")[1:]:
        for paragraph in block.strip().split("\n\n"):
            if paragraph.startswith("- "):
                yield from (line.removeprefix("- ") for line in paragraph.splitlines())
            elif not paragraph.startswith("###"):
                yield paragraph.removeprefix("Off: ").replace("\n", " ")


def document_texts(root: Path) -> Iterator[str]:
    for folder, keys in (("examples", ("title", "notes")), ("doctrine/tests", ("title",))):
        for path in sorted((root / "resources" / folder).glob("*/*.json")):
            document = json.loads(path.read_text(encoding="utf-8"))
            yield from (document[key] for key in keys if document.get(key))


def core_texts(root: Path) -> list[str]:
    return list(dict.fromkeys([*source_texts(root), *ASSEMBLED, *doctrine_texts(root), *document_texts(root)]))
