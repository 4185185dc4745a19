"""Between the text that controls hold and a rule's inputs."""

from collections.abc import Iterable, Mapping, Sequence

from pyrules.campaign.house import House
from pyrules.campaign.texts import Texts, field_name, keep_texts
from pyrules.engine import HP, MAX_HP, Choice, Field, Flag, InputError, Length, Rule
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
    """This is what some controls were found to hold."""

    fields: Fields  # those that can matter
    values: Mapping[str, object]
    mistakes: Mapping[str, InputError]  # by field
    tables: Tables
    inputs: Texts = {}  # the values in standard form, with each length in the player's unit


def unit_control(field: Field[object]) -> str:
    return f"{field.name}.unit"


def is_bare(text: str) -> bool:
    return all(char.isdigit() or char in ".,+-−" or char.isspace() for char in text)


def gather_inputs(fields: Fields, texts: Texts) -> dict[str, str]:
    """A bare number takes the unit that is shown beside it."""
    inputs = keep_texts(fields, texts)
    for field in fields:
        if isinstance(field, Measured):
            unit, text = inputs.pop(unit_control(field), field.unit), inputs.get(field.name, "")
            if unit != field.unit and not is_blank(text) and is_bare(text):
                inputs[field.name] = f"{text} {unit}"
    return inputs


def write_texts(fields: Iterable[Field[object]], inputs: Texts) -> dict[str, str]:
    """Return inputs from a link or a character, as their controls would hold them."""
    texts: dict[str, str] = {}
    for field in fields:
        its_own = keep_texts([field], inputs)
        if its_own and isinstance(field, Measured):
            number, _, unit = its_own.get(field.name, "").rpartition(" ")
            if unit in field.dimension.usual and is_bare(number):
                its_own = {field.name: number, unit_control(field): unit}
        elif its_own and isinstance(field, Flag | Choice | ByPart):
            parsed = read_fields([field], its_own, {})
            its_own = written([field], parsed.values) or its_own
        texts |= its_own
    return texts


def list_examples(fields: Fields) -> dict[str, str]:
    return {field.name: field.example for field in fields if field.example}


def type_into(texts: Texts, control: str, text: str) -> dict[str, str]:
    name, _, part = control.partition(".")
    if part != COPY_LEFT:
        return {**texts, control: text[: LONGEST_TEXT + 1]}  # one over, so that it is refused
    left, right = f"{name}.left ", f"{name}.right "
    others = {each: held for each, held in texts.items() if not each.startswith(right)}
    return others | {each.replace(left, right): texts[each] for each in texts if left in each}


def read_fields(fields: Fields, texts: Texts, tables: Tables) -> ParsedForm:
    try:
        values, mistakes = read_inputs(fields, gather_inputs(fields, texts), tables)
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
    lengths = [each for each in fields if isinstance(each, Length) and each.name in values]
    return ParsedForm(
        fields,
        {name: value for name, value in values.items() if name in names},
        {name: mistake for name, mistake in whole.mistakes.items() if name in names},
        whole.tables,
        written(fields, values) | gather_inputs(lengths, texts),
    )


def flip_sign(text: str) -> str:
    text = text.strip()
    return text[1:] if text[:1] in ("-", "−") else f"-{text.removeprefix('+')}"
