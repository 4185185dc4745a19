"""What a rule can leave behind, besides harm."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Literal

from ..errors import InputError
from ..frozen import Frozen, replace

# Only said in the result; counted down by the clock; until a tap or the next fight; until it is
# cleared; or a reminder for the moment when some other effects are over.
Span = Literal["moment", "timed", "fight", "lasting", "after"]
Icon = Literal[
    "dazed", "asleep", "slow", "fallen", "weapon", "injury",
    "penalty", "hanging", "skull", "focus", "hit", "other",
]  # fmt: skip


class Aftermath(Frozen):
    """This is an effect as it was worded and drawn when it happened, so a log needs no game."""

    kind: str
    name: str
    span: Span
    lasts: int = 0
    waits_for: tuple[str, ...] = ()
    icon: Icon = "other"
    part: str = ""
    spot: tuple[int, ...] = ()
    ending: str = ""


class Badge(Frozen):
    """A badge is an effect's short name, and its place: a part, or spaces right and ahead."""

    name: str
    part: str = ""
    spot: tuple[int, ...] = ()


class NextRoll(Frozen):
    """This declares a button that leads on to another roll, with these inputs."""

    button: str
    rule: str
    inputs: Mapping[str, str]


class EffectKind(Frozen):
    """A kind of effect says how long it lasts, how it is drawn and how it is ended."""

    name: str
    label: str
    span: Span
    icon: Icon = "other"
    ending: str = ""  # the button that clears it
    waits_for: tuple[str, ...] = ()
    follow_up: NextRoll | None = None  # offered while it lasts, once for each tick of the clock
    question: str = ""  # asked of someone who adds it by hand
    answers: Mapping[str, Badge] = {}
    ended_by_fall: bool = False

    @property
    def details(self) -> dict[str, tuple[str, ...]]:
        return {self.question: tuple(self.answers)} if self.question else {}

    def follow_up_for(self, effect: Aftermath) -> NextRoll | None:
        """Return the follow-up for one condition of this kind.

        The condition's answer to the `question` is passed as the input of the same name.
        """
        for answer, badge in self.answers.items():
            if self.follow_up and badge.name == effect.name:
                inputs = {**self.follow_up.inputs, self.question.lower(): answer}
                return replace(self.follow_up, inputs=inputs)
        return self.follow_up

    def by_hand(self, answers: Mapping[str, str], lasts: int) -> Aftermath:
        if not self.question:
            return self.aftermath(Badge(self.label), lasts)
        if answers.get(self.question) not in self.answers:
            raise InputError(self.question, f"Choose from: {', '.join(self.answers)}.")
        return self.aftermath(self.answers[answers[self.question]], lasts)

    def aftermath(self, badge: Badge, lasts: int) -> Aftermath:
        return Aftermath(
            kind=self.name,
            name=badge.name,
            span=self.span,
            lasts=lasts if self.span == "timed" else 0,
            waits_for=self.waits_for,
            icon=self.icon,
            part=badge.part,
            spot=badge.spot,
            ending=self.ending,
        )


class Effect(Frozen):
    """A subclass sets `kind`, and declares the details that the outcome carries as its fields."""

    if TYPE_CHECKING:  # so that it is not taken for a field
        kind: ClassVar[EffectKind]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if hasattr(cls, "kind") and (cls.kind.span == "timed") != issubclass(cls, TimedEffect):
            raise TypeError(f'{cls.__name__}: a TimedEffect, and no other, has the span "timed".')

    def badge(self) -> Badge:
        return Badge(self.kind.label)

    def duration(self) -> int:
        return 0

    def add_to(self, durations: dict[str, int]) -> None:
        """Keep count of each kind that has happened, and for how long in all."""
        durations[self.kind.name] = durations.get(self.kind.name, 0) + self.duration()

    def to_json(self) -> dict[str, object]:
        details = {name: value for name, value in vars(self).items() if value is not None}
        return {"kind": self.kind.name, **details}


class TimedEffect(Effect):
    """A timed effect lasts for some rounds or turns of its game's clock."""

    lasts: int

    def duration(self) -> int:
        return self.lasts
