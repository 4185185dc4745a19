"""The Party screen's dialogs, and the messages that it sends."""

from pyrules.campaign.health import Vitals
from pyrules.engine.frozen import Frozen

from ...widgets.dialog import Dialog
from ...widgets.message import Input, Message


class Typed(Frozen):
    """A figure that is being typed on an open line, and is not yet stored."""

    character: str
    name: str
    text: str
    over: Vitals | None
    problem: str = ""


class Roster(Frozen):
    opened: frozenset[str] = frozenset()  # the characters whose lines are open
    typed: Typed | None = None


class NewFightDialog(Dialog): ...


class AddEffectDialog(Dialog):
    character: str
    kind: str = ""
    answer: str = ""  # to the question that the kind asks
    label: str = ""
    lasts: str = ""
    controls = ("kind", "answer", "label", "lasts")

    @property
    def is_edited(self) -> bool:
        return bool(self.label or self.lasts)


class ConditionDialog(Dialog):
    character: str
    name: str
    lasts: str = ""
    controls = ("lasts",)


class ReviveDialog(Dialog):
    character: str
    hp: str = ""
    controls = ("hp",)


class OpenNewFight(Message): ...


class NewFight(Message):
    healing: bool
    loaded: bool = False


class OpenAddEffect(Message):
    character: str


class AddEffect(Message): ...


class OpenCondition(Message):
    character: str
    name: str


class ChangeCondition(Message): ...


class SetRoundsLeft(Message):
    character: str
    name: str
    left: int
    loaded: bool = False


class ClearWound(Message):
    entry: str
    place: int


class ClearWounds(Message):
    character: str
    loaded: bool = False


class FoldMember(Message):
    character: str


class StepHitPoints(Message):
    character: str
    step: int


class TypePoints(Input): ...


class SetPoints(Message): ...


class BackToFull(Message):
    character: str


class OpenRevive(Message):
    character: str


class Revive(Message): ...


class Revived(Message):
    """Sent once all their deaths are loaded."""

    character: str
    points: int


HitPointsMessage = StepHitPoints | BackToFull | OpenRevive | Revive | Revived
ConditionMessage = (
    OpenAddEffect
    | AddEffect
    | OpenCondition
    | ChangeCondition
    | SetRoundsLeft
    | ClearWound
    | ClearWounds
)
FightMessage = OpenNewFight | NewFight
PartyMessage = (
    FoldMember | TypePoints | SetPoints | FightMessage | ConditionMessage | HitPointsMessage
)
PartyDialog = NewFightDialog | AddEffectDialog | ConditionDialog | ReviveDialog
