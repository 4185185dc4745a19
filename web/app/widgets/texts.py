"""Between the text that controls hold and a rule's inputs."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache

from pyrules.campaign.characters import Texts, field_name, texts_of, texts_without
from pyrules.campaign.house import House
from pyrules.engine import HP, MAX_HP, Choice, Field, Flag, InputError, Length, Rule, rounded
from pyrules.engine.frozen import Frozen
from pyrules.engine.inputs.field import Tables
from pyrules.engine.inputs.fields import Measured
from pyrules.engine.inputs.parsing import LONGEST_TEXT, is_blank
from pyrules.engine.inputs.part_fields import ByPart
from pyrules.engine.inputs.reading import read_inputs, written
from pyrules.engine.rules.tables import read_tables

Fields = Sequence[Field[object]]
COPY_LEFT = "copy left"  # in place of a part: the right side becomes as the left is


class ParsedForm(Frozen):
    """What some controls were found to hold."""

    fields: Fields  # those that can matter
    values: Mapping[str, object]
    mistakes: Mapping[str, InputError]  # by field
    tables: Tables
    unneeded: Texts = {}  # a character's numbers that cannot matter as things stand

    @property
    def inputs(self) -> dict[str, str]:
        return written(self.fields, self.values)


def unit_control(field: Field[object]) -> str:
    return f"{field.name}.unit"


def is_bare(text: str) -> bool:
    return all(char.isdigit() or char in ".,+-−" or char.isspace() for char in text)


def inputs_in(fields: Fields, texts: Texts) -> dict[str, str]:
    """A bare number takes the unit that its switch shows."""
    inputs = texts_of(fields, texts)
    for field in fields:
        if isinstance(field, Measured):
            unit, text = inputs.pop(unit_control(field), field.unit), inputs.get(field.name, "")
            if unit != field.unit and not is_blank(text) and is_bare(text):
                inputs[field.name] = f"{text} {unit}"
    return inputs


def texts_for(
    fields: Iterable[Field[object]], inputs: Texts, *, blanks: bool = True
) -> dict[str, str]:
    """The other way: inputs from a link, an entry or a character, as the controls hold them."""
    texts: dict[str, str] = {}
    for field in fields:
        given = texts_of([field], inputs)
        if isinstance(field, Measured) and (given or blanks):
            number, _, unit = given.get(field.name, "").rpartition(" ")
            split = unit in field.dimension.usual and is_bare(number)
            given[unit_control(field)] = unit if split else field.unit
            given[field.name] = number if split else given.get(field.name, "")
        elif given and isinstance(field, Flag | Choice | ByPart):
            given = _in_standard_form(field, given)
        texts |= given
    return texts


def _in_standard_form(field: Field[object], given: dict[str, str]) -> dict[str, str]:
    try:
        values, mistakes = read_inputs((field,), given, {})
    except InputError:
        return given
    return written((field,), values) if values and not mistakes else given


def example_texts(fields: Fields) -> dict[str, str]:
    return {field.name: field.example for field in fields if field.example}


def overlaid(texts: Texts, over: Texts) -> dict[str, str]:
    """A field's controls go together: all of them come from `over`, if any does."""
    taken = set(map(field_name, over))
    return {**{name: text for name, text in texts.items() if field_name(name) not in taken}, **over}


def with_typed(texts: Texts, control: str, text: str) -> dict[str, str]:
    name, _, part = control.partition(".")
    if part != COPY_LEFT:
        return {**texts, control: text[: LONGEST_TEXT + 1]}  # one over, so that it is refused
    left, right = f"{name}.left ", f"{name}.right "
    others = {each: held for each, held in texts.items() if not each.startswith(right)}
    return others | {each.replace(left, right): texts[each] for each in texts if left in each}


def typed_over(fields: Fields, shown: Texts, control: str, text: str) -> dict[str, str]:
    """All the controls of the field that was typed in, and of any that it stands in for."""
    typed = [field for field in fields if field.name == field_name(control)]
    texts = with_typed(texts_of(typed, shown), control, text)
    for field in fields:
        if field.instead_of and text.strip("-− ") and control in (field.name, field.instead_of):
            texts[field.instead_of if control == field.name else field.name] = ""
    return texts


def read_fields(fields: Fields, texts: Texts, tables: Tables) -> ParsedForm:
    try:
        values, mistakes = read_inputs(fields, inputs_in(fields, texts), tables)
    except InputError as error:  # a stored value with parts that its field does not have
        values, mistakes = {}, [error]
    return ParsedForm(fields, values, {field_name(each.name): each for each in mistakes}, tables)


def read_rule(rule: Rule, texts: Texts, house: House) -> ParsedForm:
    """An input that cannot matter is left out, and so is any mistake in it."""
    whole = read_fields(rule.fields, texts, read_tables(rule.tables, house.tables)[1])
    values = dict(whole.values)
    if MAX_HP.name in values and HP.name not in whole.mistakes:
        values.setdefault(HP.name, values[MAX_HP.name])  # which the empty control then shows
    fields = rule.relevant(values)
    names = {field.name for field in fields}
    spare = [each for each in rule.fields if each.belongs == "character" and each not in fields]
    return ParsedForm(
        fields,
        {name: value for name, value in values.items() if name in names},
        {name: mistake for name, mistake in whole.mistakes.items() if name in names},
        whole.tables,
        written(spare, values),
    )


def edited(fields: Fields, texts: Texts, original: Texts) -> list[Field[object]]:
    def filled(field: Field[object], of: Texts) -> Texts:
        return {name: text for name, text in texts_of([field], of).items() if text}

    return [field for field in fields if filled(field, texts) != filled(field, original)]


def with_edits(fields: Fields, stored: Texts, texts: Texts, original: Texts) -> dict[str, str]:
    """Only what an editor changed is replaced, in case another tab has changed the rest."""
    changed = edited(fields, texts, original)
    return texts_without(changed, texts_for(fields, stored)) | texts_of(changed, texts)


def with_other_sign(text: str) -> str:
    text = text.strip()
    return text[1:] if text[:1] in ("-", "−") else f"-{text.removeprefix('+')}"


@cache
def steps_of(field: Length) -> dict[str, int]:
    return {
        unit: max(rounded(field.in_unit(field.step, unit)), 1)
        for unit in (*field.dimension.usual, field.unit)
    }


def shown_unit(field: Length, texts: Texts) -> str:
    unit = texts.get(unit_control(field), field.unit)
    return unit if unit in steps_of(field) else field.unit


def stepped(field: Length, texts: Texts, direction: int) -> str:
    """The next round number up or down, in the unit that the switch shows."""
    unit = shown_unit(field, texts)
    step = steps_of(field)[unit]
    try:
        amount = field.in_unit(field.exact(inputs_in([field], texts).get(field.name, "")), unit)
    except InputError:
        amount = Fraction(0)
    steps = amount // step + 1 if direction > 0 else -(-amount // step) - 1
    return str(max(steps, 0) * step)
