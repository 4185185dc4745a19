"""An item is a value and its stored text. A change swaps one item for another."""

import re
from collections.abc import Iterable

from ...engine import InputError, Ruling, Table
from ...engine.errors import quoted
from ...engine.frozen import Frozen
from ...engine.rules.hit_points import MOST_POINTS
from ...games import catalogue
from ..characters import Character, read_label
from ..clock import LAST_ROUND, Moment
from ..entries import Entry, Working
from ..house import SavedPlace
from ..last_roll import LastRoll
from ..status import Status
from . import keys
from .codec import decode, encode
from .json_text import parse_json
from .packing import Wordings, choose_wording, lay_out, read_packed, unpack

LATEST_TIME = 10**14  # milliseconds; past this, dates cannot be shown
LONGEST_ENTRY = 20_000  # characters
MOST_CONDITIONS = 500  # Party compares each with the others
_WOUND = r"[1-9]\d{0,14} [^,]+"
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
            wording = choose_wording(self.value.result)
            self._text = wording.pack(lay_out(self.value))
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


def is_same(first: Item | None, second: Item | None) -> bool:
    return first is second or bool(first and second and first.text == second.text)


def pick_wordings(rows: Iterable[Row]) -> Wordings:
    return {keys.name_of(key): text for key, text in rows if text and keys.WORDING.has(key)}


def read_item(key: str, text: str, wordings: Wordings) -> Item:
    kind = keys.KINDS.get(keys.word_of(key))
    if kind is None:
        raise InputError(key, "It is of no known kind.")
    if kind is keys.WORKING:
        # It is written again with its wording, so that a journal can be read by itself.
        item, name = Item(unpack(text, wordings), text), read_packed(text).wording
        item.needs = keys.WORDING(name), wordings[name]
        return item
    if kind is keys.ENTRY and len(text) > LONGEST_ENTRY:
        raise InputError(key, "It is far too long.")
    if (stored := parse_json(key, text)) is None:
        raise InputError(key, "It could not be read.")
    value = decode(kind.annotation, stored)
    check(value)
    return Item(value, text)


def check(value: object) -> None:
    """Refuse a value that has the right type, and still cannot be right."""
    match value:
        case Character() | SavedPlace():
            read_label("name", value.name)
        case Moment() if not (1 <= value.fight <= LAST_ROUND and 1 <= value.round <= LAST_ROUND):
            raise InputError("clock", "Its round is out of range.")
        case Status():
            _check_status(value)
        case LastRoll() if not value.people:
            raise InputError("roll", "It has no result.")
        case Entry():
            check(value.at)
            if not (0 <= value.time < LATEST_TIME and value.title and value.sentence):
                raise InputError("entry", "Its time, title or sentence is missing or damaged.")


def _check_status(status: Status) -> None:
    if not all(0 <= number <= MOST_POINTS for number in status.figures.values()):
        raise InputError("status", "One of its figures is out of range.")
    if status.wounds and not re.fullmatch(f"{_WOUND}(?:,{_WOUND})*+", status.wounds):
        raise InputError("status", "Its wounds are damaged.")
    if len(status.conditions) > MOST_CONDITIONS:
        raise InputError("status", f"It has over {MOST_CONDITIONS} conditions.")
    if any(each.is_timed and each.left < 1 for each in status.conditions):
        raise InputError("status", "A timed condition has no rounds left.")


def check_house_rule(key: str, value: object) -> object:
    """Return the value, or None if it is at its default. An unknown house rule passes.

    This loads the game, so the page does it only for the game in use.
    """
    match find_declared(key):
        case _, Table() as table:
            table.read(value)
        case _, Ruling() as ruling:
            if value not in [reading.value for reading in ruling.readings]:
                raise InputError("ruling", f"{quoted(value)} is not one of its readings.")
            if value == ruling.default:
                return None
    return value or None


def find_declared(key: str) -> tuple[str, Ruling | Table[object] | None]:
    """Return a house rule's game, which is empty for a shared table, and its declaration."""
    game, _, name = keys.name_of(key).partition("/")
    if keys.RULING.has(key):
        return game, catalogue.rulings_of(game).get(name)
    for each in catalogue.GAME_IDS if game == keys.EVERY_GAME else (game,):
        table = catalogue.tables_of(each).get(name)
        if table and keys.table_key(each, table) == key:
            return "" if table.shared else game, table
    return game, None
