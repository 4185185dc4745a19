"""What a device keeps so that a reload loses nothing. None of it is in a backup."""

from collections.abc import Mapping

from ..engine.dice.rolls import Roll
from ..engine.frozen import Frozen, replace
from .characters import NOBODY
from .house import House
from .texts import Texts


class Form(Frozen):
    """A form is the question that a game's next roll will answer."""

    rule: str = ""
    scene: Texts = {}
    unit: str = ""  # of all its lengths, unless that is the game's own
    picked: tuple[str, ...] = ()
    grouped: bool = False
    own: Mapping[str, Texts] = {}  # typed for each person, nobody included
    borrowed: House | None = None  # from a link

    def with_own(self, person: str, texts: Texts) -> "Form":
        own = {**self.own, person: texts}
        return replace(self, own={key: each for key, each in own.items() if each})


class Attempt(Frozen):
    """An attempt is one person's question, with the dice so far."""

    rule: str
    inputs: Texts = {}
    house: House = House()
    rolls: tuple[Roll, ...] = ()
    character: str = NOBODY
    who: str = ""


class Pending(Frozen):
    """These attempts are one roll. Nothing is stored until all of them are whole."""

    attempts: tuple[Attempt, ...] = ()
    change: str = ""  # in words, if this is a fix that was made in one step
    adopts: Texts = {}  # rulings that then become the house's


class Fix(Frozen):
    """A fix is a roll's form, changed and not yet saved."""

    form: Form
    roll: str = ""  # the last roll's id; empty for a link's result


class Draft(Frozen):
    """A draft is the state of one game's Roll screen."""

    form: Form = Form()
    answering: bool = False
    member: int | None = None  # of a group's answer, the one that is open
    linked: Attempt | None = None  # a link's result, which shows in place of the last roll's
    fix: Fix | None = None


class OpenDialog(Frozen):
    """This is a dialog that has been typed in: its class's name, and itself as JSON."""

    kind: str = ""
    dialog: str = ""


class Settings(Frozen):
    own_dice: bool = False
    awake: bool = False
    install_seen: bool = False
