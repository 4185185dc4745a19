"""A working as it is stored: compressed against a *wording*, which is stored once.

A wording is a sample working of the same rule, so nearly all the prose is found in it. It is named
by its checksum and never changes, so an entry keeps its words whatever later versions say.
"""

import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping
from functools import cache
from random import Random

from ...engine import InputError, Setup, Wound
from ...engine.frozen import Frozen
from ...engine.play.replay import replay
from ...games import catalogue
from ..entries import Working
from .codec import decode, encode
from .json_text import parsed

LARGEST_WORKING = 1_000_000  # bytes, unpacked
_SAMPLES = 3
Wordings = Mapping[str, bytes]


class Packed(Frozen):
    wording: str
    data: str


def _deflated(data: bytes, wording: bytes = b"") -> str:
    packer = zlib.compressobj(9, zdict=wording)
    return b2a_base64(packer.compress(data) + packer.flush(), newline=False).decode()


def inflated(data: str, wording: bytes = b"") -> bytes:
    unpacker = zlib.decompressobj(zdict=wording)
    try:
        found = unpacker.decompress(a2b_base64(data), LARGEST_WORKING)
    except (ValueError, zlib.error):
        found = b""
    if not unpacker.eof:
        raise InputError("working", "Its packed text has been changed or cut.")
    return found


class Wording:
    def __init__(self, sample: str) -> None:
        self.sample = sample.encode()[-32_000:]  # as far back as deflate looks
        self.name = f"{zlib.crc32(self.sample):08x}"
        self.text = encode(_deflated(self.sample))

    def pack(self, working: Working) -> str:
        return encode(Packed(self.name, _deflated(encode(working).encode(), self.sample)))


@cache
def wording_for(rule_id: str) -> Wording:
    """From the rule's own example."""
    rule, dice = catalogue.find_rule(rule_id), Random(0)
    setup = Setup(rule, {field.name: field.example for field in rule.fields})
    return Wording(encode([Working(replay(setup, (), dice).result) for _ in range(_SAMPLES)]))


def unpacked_text(packed: Packed, wordings: Wordings) -> bytes:
    if packed.wording not in wordings:
        raise InputError("working", "The wording that it was packed with is missing.")
    return inflated(packed.data, wordings[packed.wording])


def unpack(stored: object, wordings: Wordings) -> Working:
    text = unpacked_text(decode(Packed, stored), wordings).decode(errors="replace")
    return checked_working(decode(Working, parsed("working", text)))


def checked_working(working: Working) -> Working:
    result = working.result
    wounds = decode(tuple[Wound, ...], result.outcome.get("wounds"))
    if not all(
        isinstance(each, dict) for each in decode(tuple[object, ...], result.outcome["wounds"])
    ):
        raise InputError("working", "Its wounds should be sets of names.")
    if any(not 0 <= step.wound <= len(wounds) for step in result.steps):
        raise InputError("working", "A step deals a wound that is not there.")
    if any(len(effect.spot) not in (0, 2) for effect in result.aftermath):
        raise InputError("working", "A spot should be two numbers.")
    return working
