"""A character: a name, and the inputs that the rules of one game call theirs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from unicodedata import normalize

from ..engine import MAX_HP, MONSTER, InputError
from ..engine.frozen import Frozen
from ..engine.inputs.reading import read_inputs, written
from ..games import catalogue
from .texts import Texts, keep_texts

LONGEST_NAME = 60
NOBODY = ""  # in place of a character's id


class Character(Frozen):
    name: str
    game: str
    values: Texts = {}  # checked when a form reads them, where a mistake can be put right
    extra: bool = False  # a foe, kept for one fight

    @property
    def maximum(self) -> int | None:
        return _read_maximum(self.values.get(MAX_HP.name, ""))

    @property
    def is_monster(self) -> bool:
        return self.values.get(MONSTER.name) == "yes"


@lru_cache(256)
def _read_maximum(text: str) -> int | None:
    maximum = read_inputs([MAX_HP], {MAX_HP.name: text}, {})[0].get(MAX_HP.name)
    return maximum if isinstance(maximum, int) else None


def read_label(name: str, given: str) -> str:
    """Check a name that a player chose. Only its spacing is changed."""
    label = " ".join(given.split())
    if not label:
        raise InputError(name, "Give it a name.")
    if len(label) > LONGEST_NAME:
        raise InputError(name, f"A name is {LONGEST_NAME} characters at most.")
    return label


def fold_name(name: str) -> str:
    """Return the same text for names that a player could not tell apart."""
    return normalize("NFC", " ".join(name.split())).casefold()


def make_character(name: str, game: str, inputs: Texts, extra: bool = False) -> Character:
    """Inputs that are not a character's own are left out."""
    label, fields = read_label("name", name), catalogue.personal_fields(game)
    values, mistakes = read_inputs(fields, keep_texts(fields, inputs), {})
    if mistakes:
        raise mistakes[0]
    return Character(label, game, written(fields, values), extra)


def number_name(name: str, taken: Iterable[str], first: int = 2) -> str:
    names = set(map(fold_name, taken))
    return next(each for each in count_names(name, first) if fold_name(each) not in names)


def count_names(name: str, first: int = 2) -> Iterator[str]:
    """After Orc 1 comes Orc 2, and not Orc 1 2."""
    stem, _, last = name.rpartition(" ")
    name = stem if stem and last.isdecimal() else name
    return (f"{name[: LONGEST_NAME - 8].rstrip()} {number}" for number in count(first))
