"""A character: a name, and the inputs that the rules of one game call theirs."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from unicodedata import normalize

from ..engine import Field, InputError
from ..engine.frozen import Frozen
from ..engine.inputs.reading import read_inputs, written
from ..games import catalogue

LONGEST_NAME = 60
Texts = Mapping[str, str]


class Character(Frozen):
    name: str
    game: str
    values: Texts = {}  # checked when a form reads them, where a mistake can be put right
    extra: bool = False  # tracked for one fight only


def read_label(name: str, given: str) -> str:
    """A name that a player chose. Only its spacing is changed."""
    label = " ".join(given.split())
    if not label:
        raise InputError(name, "Give it a name.")
    if len(label) > LONGEST_NAME:
        raise InputError(name, f"A name is {LONGEST_NAME} characters at most.")
    return label


def name_key(name: str) -> str:
    """Equal for names that a player could not tell apart."""
    return normalize("NFC", " ".join(name.split())).casefold()


def field_name(control: str) -> str:
    """`armour.head` and `weight.unit` are controls of `armour` and `weight`."""
    return control.partition(".")[0]


def texts_of(fields: Iterable[Field[object]], texts: Texts) -> dict[str, str]:
    names = {field.name for field in fields}
    return {control: text for control, text in texts.items() if field_name(control) in names}


def texts_without(fields: Iterable[Field[object]], texts: Texts) -> dict[str, str]:
    names = {field.name for field in fields}
    return {control: text for control, text in texts.items() if field_name(control) not in names}


def make_character(name: str, game: str, inputs: Texts) -> Character:
    """From any inputs: those that are not a character's own are left out."""
    label, fields = read_label("name", name), catalogue.personal_fields(game)
    values, mistakes = read_inputs(fields, texts_of(fields, inputs), {})
    if mistakes:
        raise mistakes[0]
    return Character(label, game, written(fields, values))


def numbered_name(name: str, taken: Iterable[str], first: int = 2) -> str:
    names = set(map(name_key, taken))
    return next(each for each in numberings(name, first) if name_key(each) not in names)


def numberings(name: str, first: int = 2) -> Iterator[str]:
    """After Orc 1 comes Orc 2, and not Orc 1 2."""
    stem, _, last = name.rpartition(" ")
    name = stem if stem and last.isdecimal() else name
    return (f"{name[: LONGEST_NAME - 8].rstrip()} {number}" for number in count(first))
