"""Reading JSON that may be damaged.

In a browser, deep nesting overflows the decoder's stack and takes Python down with no exception
to catch, so it is refused first.
"""

import json
import re
from itertools import accumulate

from ...engine import InputError
from ...engine.work import Work, drained

DEEPEST = 200
MOST_DIGITS = 15  # JavaScript counts exactly up to here
_AT_ONCE = 100_000
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_SURROGATE = re.compile("[\ud800-\udfff]")


def check_nesting(name: str, text: str) -> Work[None]:
    depth = in_string = start = 0
    while start < len(text):
        stretch = text[start : start + _AT_ONCE]
        if (len(stretch) - len(stretch.rstrip("\\"))) % 2:  # never part an escape
            stretch = text[start : start + _AT_ONCE + 1]
        start += len(stretch)
        pieces = stretch.replace("\\\\", "").replace('\\"', "").split('"')
        brackets = re.sub(r"[^][{}]+", "", "".join(pieces[in_string::2]))
        depths = list(accumulate(map(_STEPS.__getitem__, brackets), initial=depth))
        if max(depths) > DEEPEST:
            raise InputError(name, "It is nested too deeply.")
        depth, in_string = depths[-1], (in_string + len(pieces) - 1) % 2
        yield None


def _whole_number(digits: str) -> int:
    if len(digits.lstrip("-")) > MOST_DIGITS:
        raise OverflowError
    return int(digits)


def parse_json(name: str, text: str) -> object:
    """Half of a surrogate pair, which no link or file could carry, becomes U+FFFD."""
    if len(text) > DEEPEST and text.count("[") + text.count("{") > DEEPEST:
        drained(check_nesting(name, text))
    # The hook is slow, and so is a regular expression.
    zeros = text.encode(errors="replace").translate(_DIGITS_AS_ZEROS)
    long_numbers = b"0" * (MOST_DIGITS + 1) in zeros
    try:
        value = json.loads(text, parse_int=_whole_number) if long_numbers else json.loads(text)
    except OverflowError:
        raise InputError(name, "It holds a number that is far too long.") from None
    except ValueError:
        raise InputError(name, "It is not readable JSON.") from None
    if "\\ud" in text or "\\uD" in text or (not text.isascii() and _SURROGATE.search(text)):
        return json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
    return value
