"""What a device keeps so that a reload loses nothing. None of it is a result, or in a backup."""

from collections.abc import Mapping
from typing import Literal

from ..engine.dice.rolls import Roll
from ..engine.frozen import Frozen
from .characters import Texts
from .house import House

# A new entry, a correction of one, or a result that stays out of the log.
Purpose = Literal["log", "revise", "show"]
NOBODY = ""  # in place of a character's id


class Attempt(Frozen):
    """One character's question, and the dice so far."""

    entry: str
    rule: str
    inputs: Texts = {}
    house: House = House()
    rolls: tuple[Roll, ...] = ()
    character: str = ""
    who: str = ""
    cause: str = ""
    revises: int = 0  # a checksum of the dice and inputs that a correction started from
    unneeded: Texts = {}  # the character's numbers that these inputs do without
    gives: bool = False  # its hit points were typed, and become the character's figure


class Pending(Frozen):
    """Attempts that wait for a die or a table's row. Nothing is logged until all are whole."""

    attempts: tuple[Attempt, ...]
    purpose: Purpose = "log"
    asked: Texts | None = None  # the form's fingerprint, if the attempts came from the form
    adopts: Texts = {}  # rulings that become the house's once the correction is whole
    typed: str = ""
    die: str = ""  # the roll that was changed, which stays in sight afterwards


class Logged(Frozen):
    """The card names its entries and keeps no copy, so it always shows what is stored."""

    entries: tuple[str, ...]
    asked: Texts | None = None
    opened: str = ""  # of a group, the one that shows in full
    people: tuple[str, ...] = ()  # who was picked for it, whoever it has been given to since


class Unlogged(Frozen):
    attempt: Attempt
    reason: Literal["link", "full"] = "link"
    asked: Texts | None = None


Card = Logged | Unlogged | None


class Draft(Frozen):
    """One game's form, and the result under it."""

    rule: str = ""
    texts: Texts = {}  # the scene
    picked: tuple[str, ...] = ()
    grouped: bool = False
    own: Mapping[str, Texts] = {}  # typed for each person, nobody included
    overrides: Texts = {}  # only before format 3: typed for whoever was picked
    borrowed: House | None = None  # from a link
    card: Card = None
    pending: Pending | None = None


class Unsaved(Frozen):
    """An open dialog that has been typed in: its kind, and itself as JSON."""

    # Only format 2 has these: an editor's texts, those that it opened with, and if it was open.
    texts: Texts = {}
    original: Texts = {}
    showing: bool = False
    kind: str = ""
    dialog: str = ""


class Settings(Frozen):
    own_dice: bool = False
    awake: bool = False
    install_seen: bool = False
