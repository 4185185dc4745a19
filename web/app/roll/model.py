"""What the Roll screen holds, and the messages that it sends."""

from collections.abc import Mapping
from typing import Literal, Self

from pyrules.campaign.characters import Texts
from pyrules.campaign.drafts import Attempt
from pyrules.campaign.house import House
from pyrules.campaign.storage.loaded import WoundsNews
from pyrules.engine import Result
from pyrules.engine.frozen import Frozen, replace

from ..widgets.dialog import Dialog, FieldsDialog
from ..widgets.message import Input, Message, Report

LINKED = ""  # in place of an entry's id: the result on the card that is not in the log


class OddsRequest(Frozen):
    """Odds, or a curve of them, to work out in the background."""

    rule: str
    inputs: Texts
    house: House
    curve: bool = False


class Answer(Frozen):
    request: OddsRequest
    found: object  # ways by measure, a plot, or an `InputError`


class Odds(Frozen):
    answers: tuple[Answer, ...] = ()
    asking: OddsRequest | None = None
    members: tuple[tuple[str, OddsRequest | None], ...] = ()  # a group's names and requests
    probes: Mapping[str, int] = {}  # where each chart is being read

    def answer(self, request: OddsRequest) -> object:
        return next((each.found for each in self.answers if each.request == request), None)


class Revision(Frozen):
    """What the last correction did, to be said beside its result."""

    was: Mapping[str, Result] = {}  # by entry
    wounds: Mapping[str, WoundsNews] = {}
    rework: Attempt | None = None  # on offer for an entry that has just changed hands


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


class LinkDialog(Dialog):
    """For pasting a link, and for saying why one does not open."""

    link: str = ""
    controls = ("link",)

    def typing(self, control: str, text: str) -> Self:
        return replace(self, link=text)  # a link has a longer limit of its own


class MoreDialog(FieldsDialog):
    """The inputs that have no control on the form."""


class MembersDialog(Dialog):
    """One input, for each of a group. With a text, it is a switch for that value."""

    field: str
    text: str = ""


RollDialog = (
    MoreDialog | MembersDialog | DiceDialog | DieDialog | SurfaceDialog | NamesDialog | LinkDialog
)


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


class OpenLinkDialog(Message): ...


class PasteLink(Message): ...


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
SharingMessage = ShareResult | OpenLinkDialog | PasteLink
RollMessage = (
    FormMessage
    | DiceMessage
    | CorrectionMessage
    | SharingMessage
    | RollNow
    | RollEarly
    | RollSequel
    | FollowUp
    | OpenMember
    | Probe
    | Answered
)
