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
_AT_ONCE = 100_000
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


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


def parsed(name: str, text: str) -> object:
    if text.count("[") + text.count("{") > DEEPEST:
        drained(check_nesting(name, text))
    try:
        return json.loads(text)
    except ValueError:
        raise InputError(name, "It is not readable JSON.") from None
