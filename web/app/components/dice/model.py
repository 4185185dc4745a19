"""The dialogs that ask for dice, and the messages that roll."""

from pyrules.campaign.characters import Texts

from ...widgets.dialog import AboutAnEntry, Dialog
from ...widgets.message import Input, Message

LINKED = ""  # in place of an entry's id: the result on the card that is not in the log


class DiceDialog(Dialog):
    """Asks for whatever the pending attempts need next."""

    interrupted: bool = False  # Roll was tapped over half-entered dice
    row: str = ""  # for a table that stops short
    value: str = ""
    controls = ("row", "value")


class DieDialog(AboutAnEntry):
    roll: str
    typed: str = ""


class InsistDialog(Dialog):
    entry: str
    kind: str


class RollNow(Message):
    discarding: bool = False


class RollEarly(Message):
    """Roll was tapped before Python had started, on a form that held these texts."""

    texts: Texts


class RollSequel(Message):
    entry: str


class FollowUp(Message):
    entry: str
    kind: str
    insisting: bool = False


class SetOwnDice(Input): ...


class TypeDie(Input): ...


class PressKey(Message):
    key: str


class EnterDie(Message):
    word: str = ""


class PickRow(Input): ...


class RollDie(Message):
    """The die that is asked for or open; with `place`, one die of several."""

    place: int = -1


class RollTheRest(Message): ...


class TakeBackDie(Message): ...


class DiscardDice(Message): ...


class CarryOn(Message): ...


class AddRow(Message):
    offered: bool = False


class OpenDie(Message):
    entry: str
    roll: str


DiceDialogs = DiceDialog | DieDialog | InsistDialog
KeypadMessage = (
    TypeDie
    | PressKey
    | EnterDie
    | PickRow
    | RollDie
    | RollTheRest
    | TakeBackDie
    | DiscardDice
    | CarryOn
    | AddRow
    | OpenDie
)
DiceMessage = RollNow | RollEarly | RollSequel | FollowUp | SetOwnDice | KeypadMessage
