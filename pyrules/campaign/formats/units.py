"""Each length on an old form had a unit of its own. Now all of a game's share one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from math import ceil

from ...engine import Field, InputError, Length, decimal, rounded
from ...engine.inputs.fields import Measured
from ..texts import Texts, drop_texts

Fields = Sequence[Field[object]]


def _name_switch(field: Field[object]) -> str:
    return f"{field.name}.unit"


def split_measure(field: Measured[object], texts: Texts) -> tuple[str, str]:
    """Return a control's text and its unit, which may have been written after the number."""
    text = texts.get(field.name, "")
    number, _, unit = text.rpartition(" ")
    if unit in field.dimension.usual and _is_bare(number):
        return number, unit
    unit = texts.get(_name_switch(field), "")
    return text, unit if unit in field.dimension.usual else field.unit


def _is_bare(text: str) -> bool:
    return bool(text.strip()) and all(char.isdigit() or char in ".,+-− " for char in text)


def read_length(field: Length, texts: Texts) -> int | None:
    number, unit = split_measure(field, texts)
    with suppress(InputError):
        return field.read(f"{number} {unit}" if _is_bare(number) else number, {})
    return None


def write_examples(fields: Iterable[Field[object]], units: Texts) -> dict[str, str]:
    """Return what format 2 showed in the untouched controls whose unit the device had changed."""
    texts = {}
    for field in fields:
        if not isinstance(field, Measured):
            continue
        if (unit := units.get(field.unit)) in field.dimension.usual and unit != field.unit:
            texts[_name_switch(field)] = unit
            if field.example:
                texts[field.name] = str(rounded(field.in_unit(field.exact(field.example), unit)))
    return texts


def choose_unit(fields: Fields, texts: Texts) -> str:
    """Return the unit of the first length that shows a number or a choice, unless it is usual."""
    for field in fields:
        touched = field.name in texts or _name_switch(field) in texts
        if isinstance(field, Length) and (touched or field.example):
            unit = split_measure(field, texts)[1]
            return "" if unit == field.unit else unit
    return ""


def write_in_unit(fields: Fields, texts: Texts, unit: str) -> dict[str, str]:
    """Return the texts with each length as a bare number in `unit`. A weight keeps its switch."""
    measures = [it for it in fields if isinstance(it, Measured) and it.name in texts]
    written = drop_texts([it for it in fields if isinstance(it, Length)], texts)
    for field in measures:
        written[field.name], its_unit = split_measure(field, texts)
        if not isinstance(field, Length):
            written[_name_switch(field)] = its_unit
        elif its_unit != (unit or field.unit) and (length := read_length(field, texts)) is not None:
            # The game rounds down as it reads this back.
            tenths = ceil(field.in_unit(length, unit or field.unit) * 10)
            written[field.name] = decimal(Fraction(tenths, 10))
    return written
