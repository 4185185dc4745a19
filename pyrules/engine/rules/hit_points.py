"""Harm as hit points: the inputs, the loss, and what it leads to."""

from ..frozen import Frozen
from ..inputs.field import Inputs
from ..inputs.fields import Whole
from ..words import counted
from .amounts import Amount
from .effects import Effect, EffectKind
from .measures import Peril
from .outcome import DAMAGE, Fact, Outcome, Severity, Telling
from .referee import Referee

MOST = 9999
MAX_HP = Whole(
    "max_hp",
    "Maximum hit points",
    "Needed to tell whether a blow kills outright.",
    (1, MOST),
    "hp",
    unset="unknown",
    belongs="character",
)
HP = Whole(
    "hp",
    "Hit points",
    "What they have now. Leave it empty for the maximum.",
    (1, MOST),
    "hp",
    unset="the maximum",
    main=True,
    belongs="moment",
    at_most=MAX_HP,
)
TEMP_HP = Whole(
    "temp_hp",
    "Temporary hit points",
    "These are lost first.",
    (0, MOST),
    "hp",
    default=0,
    belongs="moment",
    when=lambda inputs: HP.name in inputs.given or MAX_HP.name in inputs.given,
)
HP_LEFT = Fact[int]("hp_left")
IF_UNHURT = "if unhurt"


class Down(Effect):
    kind = EffectKind("down", "Down", "fight", "asleep", ending="Is healed")


class Dead(Effect):
    kind = EffectKind("dead", "Dead", "fight", "skull", ending="Is revived")


class HitPoints(Frozen):
    now: int
    temporary: int
    maximum: int | None
    assumed: bool  # `now` was not given, and is taken to be the maximum

    @property
    def buffer(self) -> int:
        """The damage that brings them to 0."""
        return self.now + self.temporary


def hit_points(inputs: Inputs) -> HitPoints | None:
    """None when they are not known."""
    if HP.name not in inputs.given and MAX_HP.name not in inputs.given:
        return None
    now, maximum = inputs.optional(HP), inputs.optional(MAX_HP)
    return HitPoints(now or inputs[MAX_HP], inputs[TEMP_HP], maximum, assumed=now is None)


class _State(Peril):
    def applies(self, inputs: Inputs) -> bool:
        return hit_points(inputs) is not None

    def can_tell(self, kind: str, inputs: Inputs) -> bool:
        return kind != Dead.kind.kind or MAX_HP.name in inputs.given

    def proviso(self, inputs: Inputs) -> str:
        return "" if HP.name in inputs.given else IF_UNHURT


STATE = _State(
    "state",
    "Afterwards",
    {"up": "still up", Down.kind.kind: "down at 0", Dead.kind.kind: "dead"},
    {Down.kind.kind: "drop to 0", Dead.kind.kind: "die outright"},
)


def take_damage(
    referee: Referee,
    damage: Amount,
    health: HitPoints | None,
    *,
    killed: bool = False,
    down: Down | None = None,
) -> bool:
    """Whether they are still up afterwards. The game says what kills, and may have its own Down."""
    referee.lose(damage)
    referee.report(DAMAGE, damage)
    if health is None:
        return True
    referee.aside(_count_what_is_left, (damage, health, killed))
    if killed or damage.reaches(health.buffer):
        referee.effect(Dead() if killed else down or Down())
        return False
    return True


def _count_what_is_left(referee: Referee, blow: tuple[Amount, HitPoints, bool]) -> None:
    damage, health, killed = blow
    if damage.value:
        damage = damage.minus(min(health.temporary, damage.value), TEMP_HP.label)
    why = IF_UNHURT if health.assumed else ""
    left = referee.total(health.now).minus(damage.value, HP.label, why=why)
    referee.fact(HP_LEFT, 0 if killed else left.at_least(0, HP.label).value)


def what_is_left(outcome: Outcome, health: HitPoints | None) -> str:
    """Such as "12 hit points left if unhurt"; empty when they are not known."""
    if health is None:
        return ""
    return f"{counted(outcome[HP_LEFT], 'hit point')} left{proviso(outcome, health)}"


def proviso(outcome: Outcome, health: HitPoints | None) -> str:
    """The end of any words about hit points that were taken to be at their maximum."""
    if health is None or not health.assumed:
        return ""
    return f" {IF_UNHURT}" if outcome[HP_LEFT] else f" even {IF_UNHURT}"


def _severity(outcome: Outcome, health: HitPoints | None) -> Severity:
    if outcome.find(Down) or outcome.find(Dead):
        return "grave"
    if not outcome.loss:
        return "none"
    heavy_from = (health.buffer + 1) // 2 if health else 20
    return "heavy" if outcome.loss >= heavy_from else "light"


def tell_loss(sentence: str, brief: str, outcome: Outcome, health: HitPoints | None) -> Telling:
    """With the damage as the figure, and what is left beside it."""
    caption = f"damage, {what_is_left(outcome, health)}" if health else "damage"
    return Telling(sentence, f"{outcome.loss:,}", caption, _severity(outcome, health), brief)
