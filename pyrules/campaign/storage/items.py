"""An item is a value and its stored text. A change swaps one item for another."""

from collections.abc import Iterable

from ...engine import InputError, quoted
from ...engine.frozen import Frozen
from ...games import catalogue
from ..characters import Character, read_label
from ..clock import LAST_ROUND, Moment
from ..entries import Entry, Working
from . import keys
from .codec import decode, encode
from .json_text import parsed
from .packing import Wordings, inflated, unpack, wording_for

LATEST_TIME = 10**14  # milliseconds; past this, dates cannot be shown
Row = tuple[str, str | None]  # a key, and its text if it is there


class Item:
    """The text is made only when it is written, which is after the page has answered."""

    __slots__ = ("_text", "needs", "value")

    def __init__(self, value: object, text: str | None = None) -> None:
        self.value, self._text = value, text
        self.needs: Row | None = None  # the wording that the text was packed with

    @property
    def text(self) -> str:
        if self._text is None and isinstance(self.value, Working):
            wording = wording_for(self.value.result.rule)
            self._text = wording.pack(self.value)
            self.needs = keys.WORDING(wording.name), wording.text
        elif self._text is None:
            self._text = encode(self.value)
        return self._text


class Change(Frozen):
    """None is an item that is not there. Storage refuses a change whose `before` is out of date."""

    key: str
    before: Item | None
    after: Item | None

    def reversed(self) -> "Change":
        return Change(self.key, self.after, self.before)


def same(first: Item | None, second: Item | None) -> bool:
    return first is second or bool(first and second and first.text == second.text)


def wordings_in(rows: Iterable[Row]) -> Wordings:
    """A damaged one is left out, and the workings that need it then say so."""
    found = {}
    for key, text in rows:
        if text and keys.WORDING.has(key):
            try:
                found[keys.name_of(key)] = inflated(decode(str, parsed(key, text)))
            except InputError:
                continue
    return found


def read_item(key: str, text: str, wordings: Wordings) -> Item:
    kind = keys.KINDS.get(keys.word_of(key))
    if kind is None:
        raise InputError(key, "It is of no known kind.")
    stored = parsed(key, text)
    value = unpack(stored, wordings) if kind is keys.WORKING else decode(kind.annotation, stored)
    check(value)
    return Item(value, text)


def check(value: object) -> None:
    """What a type alone does not say."""
    match value:
        case Character():
            read_label("name", value.name)
        case Moment() if not (1 <= value.fight <= LAST_ROUND and 1 <= value.round <= LAST_ROUND):
            raise InputError("clock", "Its round is out of range.")
        case Entry():
            check(value.at)
            if not (0 <= value.time < LATEST_TIME and value.title and value.sentence):
                raise InputError("entry", "Its time, title or sentence is missing or damaged.")


def check_house_rule(key: str, value: object) -> None:
    """This loads the game, so the page does it only for the game in use. An unknown one passes."""
    game, _, name = keys.name_of(key).partition("/")
    for each in catalogue.GAME_IDS:
        if game not in (each, keys.EVERY_GAME):
            continue
        if keys.TABLE.has(key) and (table := catalogue.tables_of(each).get(name)):
            table.read(value)
            return
        ruling = catalogue.rulings_of(each).get(name) if keys.RULING.has(key) else None
        if ruling and value not in [reading.value for reading in ruling.readings]:
            raise InputError("ruling", f"{quoted(value)} is not one of its readings.")
