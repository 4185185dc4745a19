"""An item is a value and its stored text. A change swaps one item for another."""

from collections.abc import Iterable

from ...engine import InputError, Ruling, Table
from ...engine.errors import quoted
from ...engine.frozen import Frozen
from ...games import catalogue
from ..characters import Character, read_label
from ..clock import LAST_ROUND, Moment
from ..entries import Entry, Working
from ..health import Health
from . import keys
from .codec import decode, encode
from .columns import check_wounds
from .json_text import parsed
from .packing import Wordings, laid_out, unpack, wording_for

LATEST_TIME = 10**14  # milliseconds; past this, dates cannot be shown
LONGEST_ENTRY = 20_000  # characters; Party compares each of its effects with the others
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
            wording = wording_for(self.value.result)
            self._text = wording.pack(laid_out(self.value))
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
    return {keys.name_of(key): text for key, text in rows if text and keys.WORDING.has(key)}


def read_item(key: str, text: str, wordings: Wordings) -> Item:
    kind = keys.KINDS.get(keys.word_of(key))
    if kind is None:
        raise InputError(key, "It is of no known kind.")
    if kind is keys.WORKING:
        return Item(unpack(text, wordings), text)
    if kind is keys.ENTRY and len(text) > LONGEST_ENTRY:
        raise InputError(key, "It is far too long.")
    value = decode(kind.annotation, parsed(key, text))
    check(value)
    return Item(value, text)


def check(value: object) -> None:
    """What a type alone does not say."""
    match value:
        case Character():
            read_label("name", value.name)
        case Moment() if not (1 <= value.fight <= LAST_ROUND and 1 <= value.round <= LAST_ROUND):
            raise InputError("clock", "Its round is out of range.")
        case Health():
            times = [each.time for each in value.given]
            if times != sorted(times) or not all(-1 <= each < LATEST_TIME for each in times):
                raise InputError("health", "The times of its figures are damaged.")
            if any(min(each.points or 0, each.temporary) < 0 for each in value.given):
                raise InputError("health", "Hit points should not be below 0.")
            if value.cleared >= LATEST_TIME:
                raise InputError("health", "The time of its clearing is damaged.")
        case int() if not 0 <= value < LATEST_TIME:
            raise InputError("fight", "Its time is damaged.")
        case Entry():
            check(value.at)
            check_wounds(value.wounds)
            if not (0 <= value.time < LATEST_TIME and value.title and value.sentence):
                raise InputError("entry", "Its time, title or sentence is missing or damaged.")


def check_house_rule(key: str, value: object) -> object:
    """None if it is at its default. An unknown one passes.

    This loads the game, so the page does it only for the game in use.
    """
    match declared_as(key):
        case _, Table() as table:
            table.read(value)
        case _, Ruling() as ruling:
            if value not in [reading.value for reading in ruling.readings]:
                raise InputError("ruling", f"{quoted(value)} is not one of its readings.")
            if value == ruling.default:
                return None
    return value or None


def declared_as(key: str) -> tuple[str, Ruling | Table[object] | None]:
    """A house rule's game, which is empty for a shared table, and its declaration."""
    game, _, name = keys.name_of(key).partition("/")
    if keys.RULING.has(key):
        return game, catalogue.rulings_of(game).get(name)
    for each in catalogue.GAME_IDS if game == keys.EVERY_GAME else (game,):
        table = catalogue.tables_of(each).get(name)
        if table and keys.table_key(each, table) == key:
            return "" if table.shared else game, table
    return game, None
