"""Reading a whole form, link or command at once."""

from collections.abc import Mapping, Sequence

from ..errors import InputError
from .field import Field, Inputs, Tables
from .parsing import is_blank, read_mapping, read_name
from .part_fields import EVERY_PART, ByPart


def written(fields: Sequence[Field[object]], values: Mapping[str, object]) -> dict[str, str]:
    """Return the inputs in standard form, with their units."""
    texts: dict[str, str] = {}
    for field in fields:
        if field.name in values:
            texts |= field.written(values[field.name])
    return texts


def read_inputs(
    fields: Sequence[Field[object]], given: object, tables: Tables
) -> tuple[dict[str, object], list[InputError]]:
    """Return the value of each field that was filled in, and every mistake."""
    gathered = gather_inputs(fields, given)
    values: dict[str, object] = {}
    mistakes = []
    for field in fields:
        if field.name in gathered:
            try:
                values[field.name] = field.read(gathered[field.name], tables)
            except InputError as error:
                mistakes.append(error)
        elif field.required:
            mistakes.append(InputError(field.name, f"This is required, such as {field.example}."))
    return values, mistakes + _excesses(fields, Inputs(values))


def _excesses(fields: Sequence[Field[object]], inputs: Inputs) -> list[InputError]:
    mistakes = []
    for field in fields:
        if limit := field.at_most:
            value, most = inputs.optional(field), inputs.optional(limit)
            if isinstance(value, int) and most is not None and value > most:
                problem = f"It cannot be more than the {limit.label.lower()}, {limit.shown(most)}."
                mistakes += [InputError(field.name, problem)] if field.matters(inputs) else []
    return mistakes


def gather_inputs(declared: Sequence[Field[object]], given: object) -> dict[str, object]:
    """Return each field's raw value, with `armour.head` and the like folded into their field."""
    fields = {field.name: field for field in declared}
    whole: dict[str, object] = {}
    by_part: dict[str, dict[str, object]] = {}
    for key, value in read_mapping("input", given).items():
        start, _, part = key.partition(".") if isinstance(key, str) else (key, "", "")
        name = read_name("input", start, fields, "an input of this rule")
        if part and not isinstance(fields[name], ByPart):
            raise InputError(name, "It is one value, and has no parts.")
        if is_blank(value):
            continue
        if part:
            by_part.setdefault(name, {})[part] = value
        elif name in whole:
            raise InputError(name, "It is given twice.")
        else:
            whole[name] = value
    return whole | {name: {EVERY_PART: whole.get(name), **parts} for name, parts in by_part.items()}
