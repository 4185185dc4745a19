"""Between records and JSON. A stored type is declared once, and its annotations are its format.

A record is an object without the fields that are at their defaults. One that has no defaults is
a list, which is shorter.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from ...engine import InputError
from ...engine.frozen import Frozen

LARGEST_NUMBER = 10**15
Value = TypeVar("Value")
Decoder = Callable[[Any], Any]  # from JSON, to whatever its annotation says
_NOUNS = {str: "text", bool: "true or false", list: "a list", dict: "a set of names"}


@cache
def _defaults(record: Any) -> dict[str, object]:
    return {name: getattr(record, name) for name in record.__match_args__ if hasattr(record, name)}


def _plain(record: Frozen) -> object:
    if not (defaults := _defaults(cast(Any, type(record)))):
        return list(vars(record).values())
    return {
        name: value
        for name, value in vars(record).items()
        if name not in defaults or value != defaults[name]
    }


# ASCII, so that no editor's or mail program's encoding spoils a name.
encode: Callable[[object], str] = json.JSONEncoder(
    default=_plain, separators=(",", ":"), check_circular=False
).encode


def decode(annotation: type[Value], stored: object) -> Value:
    return cast(Value, _decoder(cast(Any, annotation), "value")(stored))


def _wrong(name: str, wanted: str) -> InputError:
    return InputError(name, f"Its {name.replace('_', ' ')} should be {wanted}.")


def _exactly(wanted: type, name: str) -> Decoder:
    def check(stored: Any) -> Any:
        if type(stored) is not wanted:
            raise _wrong(name, _NOUNS[wanted])
        return stored

    return check


def _whole(name: str) -> Decoder:
    def check(stored: Any) -> int:
        if type(stored) is not int or not -LARGEST_NUMBER < stored < LARGEST_NUMBER:
            raise _wrong(name, "a whole number")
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
    hints, defaults = get_type_hints(record), _defaults(record)
    decoders = {field: _decoder(hints[field], field) for field in record.__match_args__}
    in_order, required = list(decoders.values()), decoders.keys() - defaults.keys()

    def read(stored: Any) -> Any:
        if type(stored) is list and not defaults and len(stored) == len(in_order):
            return record(*[decoder(each) for decoder, each in zip(in_order, stored, strict=True)])
        if type(stored) is not dict:
            raise _wrong(name, _NOUNS[dict] if defaults else f"a list of {len(in_order)}")
        if absent := required - stored.keys():
            raise InputError(name, f"It has no {min(absent)}.")
        return record(**{key: decoders[key](stored[key]) for key in stored if key in decoders})

    return read


@cache
def _decoder(annotation: Any, name: str) -> Decoder:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is object:
        return lambda stored: stored
    if annotation is int:
        return _whole(name)
    if annotation in (str, bool):
        return _exactly(annotation, name)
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
