"""A rule's inputs as one line of chat, such as `60ft hp=30/44 raging water`."""

import re
from contextlib import suppress

from ..errors import InputError, quoted
from ..inputs.field import Field, Tables
from ..inputs.fields import Choice, Flag, Measured, Weight
from ..inputs.parsing import find_name
from ..inputs.part_fields import PartSet
from ..inputs.reading import gather_inputs
from ..rules.multipliers import Multiplier, looks_like_factor
from ..rules.rule import Rule
from ..words import listed

MOST_WORDS = 12  # in one input, such as armour for several parts
Meaning = dict[str, object]  # the inputs that a phrase sets
# Each of these is two inputs, though the readers would take "60 100" as thousands, the 250 of
# "35 ft 250" as inches, and "20 m 60 ft" as a sum.
_TWO_INPUTS = r"\d \d|[^+-] [\d.,]+$|\d ?(?:m|met[a-z]+|kg) \d"


def read_line(rule: Rule, text: str, tables: Tables) -> dict[str, object]:
    """Return the inputs that some words give. The text must already be `cleaned`.

    Phrases are taken from the right, longest first, so "35 stone floor" is a height and a surface.
    """
    words, inputs, phrases = _split_words(text), dict[str, object](), dict[str, str]()
    while words:
        phrase, meaning = _take_last_phrase(rule, words, tables)
        if twice := inputs.keys() & meaning.keys():
            both = f"{quoted(phrase)} and {quoted(phrases[min(twice)])}"
            raise InputError(min(twice), f"It is given twice, as {both}.")
        inputs, phrases = meaning | inputs, phrases | dict.fromkeys(meaning, phrase)
    return inputs


def _split_words(text: str) -> list[str]:
    text = re.sub(r"""(?<![\w'"])(["'])([^"']+)\1""", r"\2", text)  # quotes around a name
    text = re.sub(r" ?([=/]) ?", r"\1", text)
    return re.sub(r" ?(?:;|(?<!\d),|,(?!\d))", ", ", text).lstrip(", ").split()


def _take_last_phrase(rule: Rule, words: list[str], tables: Tables) -> tuple[str, Meaning]:
    """Remove the last phrase from the words, and return it with its one meaning."""
    for start in range(max(len(words) - MOST_WORDS, 0), len(words)):
        phrase = " ".join(words[start:]).rstrip(", ")
        if meanings := _find_meanings(rule, phrase, tables):
            if meanings[1:]:
                ways = listed([f"{name}={phrase}" for each in meanings for name in each])
                raise InputError("line", f"{quoted(phrase)} is ambiguous. Choose between {ways}.")
            del words[start:]
            return phrase, meanings[0]
    if _find_field(rule, phrase):
        raise InputError("line", f"{quoted(phrase)} needs a value, as in {phrase}=…")
    raise InputError("line", f"{quoted(phrase)} means nothing in {rule.id}.")


def _find_field(rule: Rule, name: str) -> Field[object] | None:
    found = find_name("line", name, [field.name for field in rule.fields], "a name")
    return rule.field(found) if found else None


def _find_meanings(rule: Rule, phrase: str, tables: Tables) -> list[Meaning]:
    if re.search(_TWO_INPUTS, phrase):
        return []
    if "=" in phrase:
        return _read_pair(rule, phrase, tables)
    named = _find_field(rule, phrase)
    meanings: list[Meaning] = [{named.name: True}] if isinstance(named, Flag | PartSet) else []
    return meanings + [
        {field.name: phrase} for field in rule.fields if _stands_alone(rule, field, phrase, tables)
    ]


def _read_pair(rule: Rule, phrase: str, tables: Tables) -> list[Meaning]:
    key, _, value = phrase.partition("=")
    name, dot, part = key.partition(".")
    if not (field := _find_field(rule, name)):
        return []
    meaning: Meaning = {field.name + dot + part: value}
    if field.at_most and "/" in value:
        meaning[field.name], _, meaning[field.at_most.name] = value.partition("/")
    try:
        if "" in meaning.values():
            raise InputError(field.name, "A value is missing.")
        for name, given in gather_inputs(rule.fields, meaning).items():
            rule.field(name).read(given, tables)
    except InputError as error:
        if " " in value:
            return []  # its later words may be inputs of their own
        raise InputError(error.name, f"In {quoted(phrase)}: {error.problem}") from None
    return [meaning]


def _stands_alone(rule: Rule, field: Field[object], phrase: str, tables: Tables) -> bool:
    is_the_length = rule.curve is not None and field is rule.curve.field
    is_a_weight = isinstance(field, Weight) and not looks_like_factor(phrase)  # it needs a unit
    with suppress(InputError):
        if isinstance(field, Measured) and (is_the_length or is_a_weight):
            field.exact(phrase)
            return True
        if isinstance(field, Choice | Multiplier) and not looks_like_factor(phrase):
            field.read(phrase, tables)
            return True
    return False
