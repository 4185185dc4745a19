"""The backup file: a JSON list of a header and then one `[key, value]` pair for each item.

A list can be read a piece at a time, which keeps the page usable during a large import.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from ...engine import InputError
from ...engine.errors import shortened
from ...engine.work import Work
from . import keys
from .codec import encode
from .items import Row
from .json_text import check_nesting, parse_json
from .packing import read_packed

FORMAT = "hard-landing"
LARGEST_BACKUP = 250_000_000  # bytes: over 4 kB for each entry of a full log
LONGEST_KEY = 100
# With everything or the house rules, a ruling or table that is not in the file is at its default.
Scope = Literal["everything", "house", "part"]
_NOT_OURS = "This is not a Hard Landing backup."
_CUT_OFF = "It has been cut off before its end."
_KEY = re.compile(r"[a-z]+(/[\w-]+)+", re.ASCII)
_NOT_SPACE = re.compile(r"\S")


def refusal(problem: str) -> InputError:
    return InputError("backup", problem)


def check_size(size: int) -> None:
    if size > LARGEST_BACKUP:
        most = LARGEST_BACKUP // 10**6
        raise refusal(f"It is {size / 1e6:,.1f} MB, and a backup is {most} MB at most.")


class Writer:
    """A writer gives the file in pieces: `header`, each batch of rows, and then `END`."""

    END = "]\n"

    def __init__(self) -> None:
        self.count = 0
        self.wordings: set[str] = set()  # the keys that the workings so far need
        self.unreadable: list[Row] = []

    def batch(self, rows: Iterable[Row]) -> str:
        lines = []
        for key, text in rows:
            if text is None:
                continue
            try:
                if keys.WORKING.has(key):
                    self.wordings.add(keys.WORDING(read_packed(text).wording))
                else:
                    parse_json(key, text)
            except InputError:
                self.unreadable.append((key, text))
            else:
                lines.append(f",\n[{encode(key)},{text}]")
        self.count += len(lines)
        return "".join(lines)

    def header(self, scope: Scope, incomplete: bool = False) -> str:
        holds = {"holds": "part", "incomplete": True} if incomplete else {"holds": scope}
        about = {"format": FORMAT, "version": keys.FORMAT_VERSION, **holds}
        return "[" + json.dumps({**about, "items": self.count})


def decode_text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise refusal("It is not text in UTF-8 or UTF-16.") from None


def _refuse_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    named = dict(pairs)
    if len(named) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise refusal(f"It gives {shortened(name)} twice in one place.")
    return named


_DECODER = json.JSONDecoder(object_pairs_hook=_refuse_repeats)


def _skip_space(text: str, place: int) -> int:
    found = _NOT_SPACE.search(text, place)
    return found.start() if found else len(text)


def read_value(text: str, place: int) -> tuple[object, int]:
    """Return a JSON value, and where what follows it starts."""
    try:
        value, end = _DECODER.raw_decode(text, _skip_space(text, place))
    except InputError:
        raise
    except json.JSONDecodeError as error:
        if error.msg.startswith("Unterminated") or not re.search("[]}]", text[error.pos :]):
            raise refusal(_CUT_OFF) from None
        raise refusal(f"Its JSON is broken at line {error.lineno}.") from None
    except ValueError:
        raise refusal("It holds a number that is far too long.") from None
    return value, _skip_space(text, end)


def _read_header(text: str) -> tuple[dict[str, object], int]:
    start = _skip_space(text, 0)
    if start == len(text):
        raise refusal("The file is empty.")
    if text[start] != "[":
        raise refusal(_NOT_OURS)
    header, place = read_value(text, start + 1)
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise refusal(_NOT_OURS)
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise refusal("Its version number is missing or damaged.")
    if version > keys.FORMAT_VERSION:
        raise refusal("It comes from a newer version of Hard Landing. Update this one first.")
    return header, place


def _read_pairs(text: str, place: int) -> Work[dict[str, str]]:
    texts: dict[str, str] = {}
    while text[place : place + 1] == ",":
        start = place + 1
        pair, place = read_value(text, start)
        if not (isinstance(pair, list) and len(pair) == 2 and isinstance(key := pair[0], str)):
            raise refusal(f"Item {len(texts) + 1} is not a key and a value.")
        if len(key) > LONGEST_KEY or not _KEY.fullmatch(key):
            raise refusal(f"Item {len(texts) + 1} has an unknown key, {shortened(key)}.")
        if key in texts:
            raise refusal(f"It holds {key} twice.")
        line, opening = text[start:place].strip(), f'["{key}",'
        as_written = line.startswith(opening) and line.isascii() and "\n" not in line
        texts[key] = line[len(opening) : -1].strip() if as_written else encode(pair[1])
        yield place * 100 // len(text)
    if place == len(text):
        raise refusal(_CUT_OFF)
    if text[place] != "]" or _skip_space(text, place + 1) < len(text):
        raise refusal(f"Its JSON is broken after item {len(texts)}.")
    return texts


def read_items(text: str) -> Work[tuple[dict[str, object], dict[str, str]]]:
    """Return a file's header and the texts of its items, in whichever format it has."""
    yield from check_nesting("backup", text)
    header, place = _read_header(text)
    texts = yield from _read_pairs(text, place)
    if header.get("items") != len(texts):
        raise refusal(f"It holds {len(texts)} items, which is not the number in its header.")
    return header, texts
