"""What the Roll screen holds, and the messages that it sends."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, Self, Union

from pyrules.campaign.characters import Texts
from pyrules.engine import InputError
from pyrules.engine.frozen import Frozen

from ..session.commands import OddsRequest
from ..widgets.dialog import Dialog, FieldsDialog
from ..widgets.message import Input, Message, Report

if TYPE_CHECKING:  # neither is needed to launch
    from pyrules.engine.odds.counting import Ways
    from pyrules.engine.odds.curve import Plot

LINKED = ""  # in place of an entry's id: the result on the card that is not in the log


Chances = Mapping[str, "Ways"]  # by measure
Solution = Union[Chances, "Plot", InputError]


class Answer(Frozen):
    request: OddsRequest
    found: Solution


class Odds(Frozen):
    answers: tuple[Answer, ...] = ()
    asking: OddsRequest | None = None
    members: tuple[tuple[str, OddsRequest | None], ...] = ()  # a group's names and requests
    is_open: bool = False  # the charts show
    probes: Mapping[str, int] = {}  # where each chart is being read

    def answer(self, request: OddsRequest | None) -> Solution | None:
        return next((each.found for each in self.answers if each.request == request), None)


class DiceDialog(Dialog):
    """Asks for whatever the pending attempts need next."""

    interrupted: bool = False  # Roll was tapped over half-entered dice
    row: str = ""  # for a table that stops short
    value: str = ""
    controls = ("row", "value")


class DieDialog(Dialog):
    entry: str
    roll: str
    typed: str = ""

    @property
    def entries(self) -> tuple[str, ...]:
        return (self.entry,) if self.entry else ()


class SurfaceDialog(Dialog):
    field: str
    search: str = ""
    times: str = ""
    number: str = ""  # of the input that stands in for a multiplier
    controls = ("search", "times", "number")

    def typing(self, control: str, text: str) -> Self:
        return super().typing(control if control in self.controls else "number", text)

    @property
    def is_edited(self) -> bool:
        return bool(self.times or self.number)


class NamesDialog(Dialog):
    """Every name, to pick one; or, with an entry, to give it to one."""

    entry: str | None = None

    @property
    def entries(self) -> tuple[str, ...]:
        return (self.entry,) if self.entry else ()


class MoreDialog(FieldsDialog):
    """The inputs that have no control on the form."""


class MembersDialog(Dialog):
    """One input, for each of a group. With a text, it is a switch for that value."""

    field: str
    text: str = ""


RollDialog = MoreDialog | MembersDialog | DiceDialog | DieDialog | SurfaceDialog | NamesDialog


class TypeInForm(Input): ...


class UseValue(Input):
    """From a list, which then closes."""


class TypeFor(Input):
    """For one of a group, or with no character for all."""

    character: str = ""


class SwitchFor(TypeFor):
    """A switch for the value that the members' dialog is about."""


class ClearInput(Message):
    field: str


class OpenMore(Message): ...


class OpenMembers(Message):
    field: str
    text: str = ""


class Pick(Message):
    character: str


class ToggleGroup(Message): ...


class OpenNames(Message):
    entry: str | None = None


class OpenSurfaces(Message):
    field: str


class AddSurface(Message): ...


class DropBorrowedRules(Message): ...


class SetOwnDice(Input): ...


class FoldOdds(Message): ...


class Explain(Message):
    """Show or hide the reasons behind one line of a result's working."""

    entry: str
    line: int


class Explained(Frozen):
    entry: str = ""
    lines: frozenset[int] = frozenset()

    def of(self, entry: str) -> frozenset[int]:
        return self.lines if entry == self.entry else frozenset()

    def folding(self, tap: Explain) -> "Explained":
        return Explained(tap.entry, self.of(tap.entry) ^ {tap.line})


class Probe(Input): ...


class Answered(Report):
    answer: Answer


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


class FixRoll(Message): ...


class SwitchRuling(Message):
    entry: str
    ruling: str
    reading: str


class Give(Message):
    entry: str
    character: str


class Track(Message):
    entry: str


class Rework(Message):
    entry: str


class OfferRework(Report):
    entry: str


class OpenMember(Message):
    entry: str


class ShareResult(Message):
    entry: str
    how: Literal["text", "link", "share", "group"]


OddsMessage = FoldOdds | Probe | Answered
FormMessage = (
    TypeInForm
    | UseValue
    | TypeFor
    | SwitchFor
    | ClearInput
    | OpenMore
    | OpenMembers
    | Pick
    | ToggleGroup
    | OpenNames
    | OpenSurfaces
    | AddSurface
    | DropBorrowedRules
    | SetOwnDice
)
DiceMessage = (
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
CorrectionMessage = FixRoll | SwitchRuling | Give | Track | OfferRework | Rework
RollMessage = (
    FormMessage
    | DiceMessage
    | CorrectionMessage
    | ShareResult
    | RollNow
    | RollEarly
    | RollSequel
    | FollowUp
    | OpenMember
)
