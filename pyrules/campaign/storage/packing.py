"""A working as it is stored: compressed against a *wording*, which is stored once.

A wording is some sample workings of the same rule, so nearly all the prose is found in it. It is
named by its checksum and never changes, so an entry keeps its words whatever later versions say.
"""

import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from random import Random

from ...engine import Field, InputError, PartNumbers, PartSet, Setup
from ...engine.frozen import Frozen
from ...engine.play.replay import replay
from ...engine.play.result import Result
from ...games import catalogue
from ..entries import Working
from .codec import decode, encode, encode_utf8
from .columns import Columns, from_columns, to_columns
from .json_text import parse_json

LARGEST_WORKING = 200_000  # bytes, unpacked
LARGEST_WORDING = 32_000  # as far back as deflate looks
LONG_TABLES = 400  # bytes; house tables over this go in a wording, and not in every working
_SAMPLES = 5
_KEPT_UNPACKED = 64
Wordings = Mapping[str, str]  # their stored texts, by name


class Packed(Frozen):
    wording: str
    data: str


def _deflate(data: bytes, sample: bytes = b"") -> str:
    packer = zlib.compressobj(9, zdict=sample)
    return b2a_base64(packer.compress(data) + packer.flush(), newline=False).decode()


def _inflate(data: str, largest: int, sample: bytes = b"") -> bytes:
    unpacker = zlib.decompressobj(zdict=sample)
    try:
        found = unpacker.decompress(a2b_base64(data), largest + 1)
    except (ValueError, zlib.error):
        found = b""
    if len(found) > largest:
        raise InputError("working", "It unpacks to far too much.")
    if not unpacker.eof:
        raise InputError("working", "Its packed text has been changed or cut.")
    return found


def _checksum(sample: bytes) -> str:
    return f"{zlib.crc32(sample):08x}"


def lay_out(working: Working) -> bytes:
    return encode_utf8(to_columns(working))


class Wording:
    def __init__(self, sample: bytes) -> None:
        self.sample = sample[-LARGEST_WORDING:]
        self.name = _checksum(self.sample)
        self.text = encode(_deflate(self.sample))

    def pack(self, unpacked: bytes) -> str:
        return encode(Packed(self.name, _deflate(unpacked, self.sample)))


def _invent_input(field: Field[object], dice: Random) -> object:
    """Armour changes the words of every wound, and a score that is given loses its note."""
    if isinstance(field, PartNumbers):
        return {part: dice.randint(0, 8) for part in field.parts}
    if isinstance(field, PartSet):
        return dice.sample(field.parts, min(2, len(field.parts)))
    return field.example or (field.default_text if field.stand_in else "")


def _roll_examples(rule_id: str) -> Iterator[Result]:
    rule, dice = catalogue.find_rule(rule_id), Random(0)
    for number in range(_SAMPLES):
        inputs = {
            field.name: _invent_input(field, dice) if number > 1 else field.example
            for field in rule.fields
        }
        with suppress(InputError):  # a poorer sample only packs less tightly
            yield replay(Setup(rule, inputs), (), dice).result


@cache
def _make_sample(rule_id: str) -> bytes:
    return b"".join(lay_out(Working(result)) for result in _roll_examples(rule_id))


@lru_cache(_KEPT_UNPACKED)
def _make_wording(rule_id: str, tables: bytes) -> Wording:
    return Wording(_make_sample(rule_id) + tables)


def choose_wording(result: Result) -> Wording:
    tables = encode_utf8(result.tables)
    return _make_wording(result.rule, tables if len(tables) > LONG_TABLES else b"")


@lru_cache(_KEPT_UNPACKED)
def read_sample(name: str, text: str | None) -> bytes:
    """Unpack a wording's stored text. Only a few are kept, as a file can hold any number."""
    if text and len(text) < 2 * LARGEST_WORDING:
        with suppress(InputError):
            sample = _inflate(decode(str, parse_json(name, text)), LARGEST_WORDING)
            if _checksum(sample) == name:
                return sample
    raise InputError("working", "The wording that it was packed with is missing or damaged.")


def read_packed(text: str) -> Packed:
    return decode(Packed, parse_json("working", text), "working")


def unpack_text(packed: Packed, wordings: Wordings) -> bytes:
    sample = read_sample(packed.wording, wordings.get(packed.wording))
    return _inflate(packed.data, LARGEST_WORKING, sample)


def unpack(text: str, wordings: Wordings) -> Working:
    unpacked = unpack_text(read_packed(text), wordings).decode(errors="replace")
    return from_columns(decode(Columns, parse_json("working", unpacked), "working"))


def rehearse(rule_id: str) -> None:
    """Pack and unpack an example, so that the first real entry finds the sample and codec ready."""
    for result in _roll_examples(rule_id):
        wording = choose_wording(result)
        unpack(wording.pack(lay_out(Working(result))), {wording.name: wording.text})
        return
