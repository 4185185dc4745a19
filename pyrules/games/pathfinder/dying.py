"""Dying and wounded: what a blow at 0 hit points does to them, and what recovering does."""

from ...engine import HP, Badge, Down, Figures, HitPoints, Inputs, Referee, Whole, hit_points
from ..d20 import is_between_life_and_death, is_player_character
from . import rulings

MOST_WOUNDED = 4

DYING = Whole(
    "dying",
    "Dying",
    "The dying value of someone at 0 hit points; 0 if they are stable.",
    (0, 4),
    unset="unknown",
    main=True,
    belongs="status",
    worded=lambda value: f"Dying {value}" if value else "Stable",
    when=is_between_life_and_death,
)
WOUNDED = Whole(
    "wounded",
    "Wounded",
    "It is added to the dying value when they begin to die.",
    (0, MOST_WOUNDED),
    default=0,
    belongs="status",
    when=is_player_character,
)
DIES_AT = Whole(
    "dies_at",
    "Dies at dying",
    "The dying value that kills. Diehard raises it, and doomed lowers it.",
    (1, 5),
    default=4,
    belongs="character",
    keywords="diehard doomed",
    when=is_player_character,
)


class Dying(Down):
    dying: int  # how much this fall raises the value
    value: int | None  # what that makes it, if it is known

    def badge(self) -> Badge:
        if self.value:
            return Badge(f"Dying {self.value}")
        return Badge(f"Dying +{self.dying}" if self.dying else self.kind.label)

    def to_json(self) -> dict[str, object]:
        return {"kind": self.kind.name, "dying": self.dying}

    def kills(self, inputs: Inputs) -> bool:
        return (self.value or self.dying) >= inputs[DIES_AT]


def find_dying(inputs: Inputs, health: HitPoints, grab_blow: int, *, lands_hard: bool) -> Dying:
    """Return what the blows do to the dying value, supposing that they leave the faller at 0."""
    if health.now:
        rise = (2 + lands_hard if grab_blow >= health.buffer else 1) + inputs[WOUNDED]
        return Dying(rise, value=rise)
    before = inputs.optional(DYING)
    rise = 1 + (inputs[WOUNDED] if before == 0 else 0) if lands_hard else 0
    return Dying(rise, value=None if before is None else before + rise)


def is_doomed(inputs: Inputs) -> bool:
    """Return whether any blow that leaves the faller at 0 kills them."""
    health = hit_points(inputs)
    return health is not None and find_dying(inputs, health, 0, lands_hard=True).kills(inputs)


def explain_dying(referee: Referee, inputs: Inputs, dying: Dying, health: HitPoints) -> None:
    text = f"rises by {dying.dying}"
    if dying.value is None:
        text += ", plus their wounded value if they were stable"
    elif inputs[WOUNDED] and dying.value == dying.dying:
        text += f", with wounded {inputs[WOUNDED]}"
    text += f". Dying {inputs[DIES_AT]} is death"
    if health.now:
        referee.say("Dying", f"{text}, and their initiative moves")
    else:
        referee.say("Dying", text, rulings.BLOW_AT_0)


def settle_figures(before: Figures, after: Figures) -> Figures:
    """Keep a dying value only for someone who stays at 0, and wound whoever stops dying."""
    settled, was_down, is_down = dict(after), before.get(HP.name) == 0, after.get(HP.name) == 0
    if was_down and before.get(DYING.name) and (not is_down or after.get(DYING.name) == 0):
        settled[WOUNDED.name] = min(after.get(WOUNDED.name, 0) + 1, MOST_WOUNDED)
    if not (was_down and is_down):
        settled.pop(DYING.name, None)
    return settled
