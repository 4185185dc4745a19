"""Between records and JSON. A stored type is declared once, and its annotations are its format.

A record is an object without the fields that are at their defaults. One that has no defaults is
a list, which is shorter. So is an effect.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from ...engine import InputError
from ...engine.frozen import Frozen
from ...engine.rules.effects import Aftermath

Value = TypeVar("Value")
Decoder = Callable[[Any], Any]  # from JSON, to whatever its annotation says
# For a record that is stored as another: that one's type, and the ways there and back.
STORED_AS: dict[type, tuple[type, Decoder, Decoder]] = {}
_NOUNS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a set of names",
}


class Listed(Frozen):
    """A record that is stored as a list even though its last fields have defaults."""


@cache
def _defaults(record: Any) -> dict[str, object]:
    return {name: getattr(record, name) for name in record.__match_args__ if hasattr(record, name)}


@cache
def _is_listed(record: Any) -> bool:
    return record is Aftermath or issubclass(record, Listed) or not _defaults(record)


def _plain(record: Frozen) -> object:
    kind, fields = cast(Any, type(record)), vars(record)
    if kind in STORED_AS:
        return STORED_AS[kind][1](record)
    defaults = _defaults(kind)
    if not defaults:
        return list(fields.values())
    filled = {
        name: value
        for name, value in fields.items()
        if name not in defaults or value != defaults[name]
    }
    if _is_listed(kind):
        return list(fields.values())[: list(fields).index(next(reversed(filled))) + 1]
    return filled


# ASCII, so that no editor's or mail program's encoding spoils a name.
encode: Callable[[object], str] = json.JSONEncoder(
    default=_plain, separators=(",", ":"), check_circular=False
).encode
_in_unicode = json.JSONEncoder(
    default=_plain, separators=(",", ":"), check_circular=False, ensure_ascii=False
).encode


def encode_utf8(value: object) -> bytes:
    return _in_unicode(value).encode(errors="replace")


def decode(annotation: type[Value], stored: object, name: str = "value") -> Value:
    return cast(Value, _decoder(cast(Any, annotation), name)(stored))


def _wrong(name: str, wanted: str) -> InputError:
    return InputError(name, f"Its {name.replace('_', ' ')} should be {wanted}.")


def _exactly(wanted: type, name: str) -> Decoder:
    def check(stored: Any) -> Any:
        if type(stored) is not wanted:
            raise _wrong(name, _NOUNS[wanted])
        return stored

    return check


def _one_of(choices: tuple[str, ...], name: str) -> Decoder:
    def check(stored: Any) -> Any:
        if stored not in choices:
            raise _wrong(name, f"one of {', '.join(choices)}")
        return stored

    return check


def _either(members: tuple[object, ...], name: str) -> Decoder:
    *others, last = [_decoder(member, name) for member in members if member is not NoneType]

    def read(stored: Any) -> Any:
        if stored is None and NoneType in members:
            return None
        for decoder in others:
            with suppress(InputError):
                return decoder(stored)
        return last(stored)

    return read


def _record(record: Any, name: str) -> Decoder:
    """An import runs this for every entry, so a value of a plain type is passed without a call."""
    hints, defaults, listed = get_type_hints(record), _defaults(record), _is_listed(record)
    names = record.__match_args__
    decoders = {field: _decoder(hints[field], field) for field in names}
    types, required = [hints[field] for field in names], decoders.keys() - defaults.keys()
    blank = {field: defaults.get(field) for field in names}
    wanted = f"a list of {', '.join(names)}" if listed else _NOUNS[dict]

    def read(stored: Any) -> Any:
        fields = blank.copy()
        if listed and type(stored) is list and len(required) <= len(stored) <= len(names):
            for field, plain, each in zip(names, types, stored):  # noqa: B905  (a keyword slows it)
                fields[field] = each if type(each) is plain else decoders[field](each)
        elif type(stored) is not dict:
            raise _wrong(name, wanted)
        elif not required <= stored.keys():
            raise InputError(name, f"It has no {min(required - stored.keys())}.")
        else:
            for field, each in stored.items():
                if field in decoders:
                    fields[field] = each if type(each) is hints[field] else decoders[field](each)
        made = object.__new__(record)
        made.__dict__ = fields
        return made

    return read


@cache
def _decoder(annotation: Any, name: str) -> Decoder:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is object:
        return lambda stored: stored
    if annotation in (str, int, bool):
        return _exactly(annotation, name)
    if annotation in STORED_AS:
        stand_in, _, restore = STORED_AS[annotation]
        return lambda stored: restore(_decoder(stand_in, name)(stored))
    if origin is Literal:
        return _one_of(arguments, name)
    if origin in (Union, UnionType):
        return _either(arguments, name)
    if origin is tuple:
        as_list, element = _exactly(list, name), _decoder(arguments[0], name)
        return lambda stored: tuple(map(element, as_list(stored)))
    if origin is Mapping:
        as_dict, value = _exactly(dict, name), _decoder(arguments[1], name)
        return lambda stored: {key: value(each) for key, each in as_dict(stored).items()}
    return _record(annotation, name)
