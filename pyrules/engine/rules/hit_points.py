"""Harm as hit points: the inputs, the loss, and what it leads to."""

from collections.abc import Mapping

from ..frozen import Frozen
from ..inputs.field import Inputs
from ..inputs.fields import Flag, Whole
from ..words import counted
from .amounts import Amount
from .effects import Effect, EffectKind
from .measures import Peril
from .outcome import DAMAGE, Fact, Outcome, Severity, Telling
from .referee import Referee

MOST_POINTS = 9999


def _are_known(inputs: Inputs) -> bool:
    given = inputs.given
    return (HP.name in given or MAX_HP.name in given) and not given.get(ALREADY_DEAD.name)


MAX_HP = Whole(
    "max_hp",
    "Maximum hit points",
    "Needed to tell whether a blow kills outright.",
    (1, MOST_POINTS),
    "hp",
    unset="unknown",
    short="Maximum",
    worded="{} hp".format,
    belongs="character",
)
HP = Whole(
    "hp",
    "Hit points",
    "What they have now; 0 if they are already down.",
    (0, MOST_POINTS),
    "hp",
    unset="the maximum",
    main=True,
    belongs="moment",
    at_most=MAX_HP,
    keywords="hp health",
)
TEMP_HP = Whole(
    "temp_hp",
    "Temporary hit points",
    "These are lost first.",
    (0, MOST_POINTS),
    "hp",
    default=0,
    belongs="moment",
    short="Temporary",
    worded="{} temporary".format,
    when=_are_known,
)
MONSTER = Flag(
    "monster",
    "Monster",
    "It dies at 0 hit points, as most creatures but player characters do.",
    default=False,
    belongs="character",
    keywords="npc foe enemy",
    when=_are_known,
)
ALREADY_DEAD = Flag(
    "already_dead",
    "Already dead",
    "A body falls: only its damage is given.",
    default=False,
    belongs="moment",
)
HP_LEFT = Fact[int]("hp_left")
IF_UNHURT = "if unhurt"


class Down(Effect):
    kind = EffectKind("down", "Unconscious", "fight", "asleep", ending="Is healed")


class Dead(Effect):
    kind = EffectKind("dead", "Dead", "lasting", "skull", ending="Is revived")


_DOWN, _DEAD = Down(), Dead()


class HitPoints(Frozen):
    now: int
    temporary: int
    maximum: int | None
    assumed: bool  # `now` was not given, and is taken to be the maximum
    dies_at_0: bool

    @property
    def buffer(self) -> int:
        """The damage that leaves them at 0."""
        return self.now and self.now + self.temporary


def hit_points(inputs: Inputs) -> HitPoints | None:
    """None when they are not known."""
    if not _are_known(inputs):
        return None
    now, maximum = inputs.optional(HP), inputs.optional(MAX_HP)
    present = inputs[MAX_HP] if now is None else now
    return HitPoints(present, inputs[TEMP_HP], maximum, now is None, inputs[MONSTER])


def is_awake(inputs: Inputs) -> bool:
    """Before the blow."""
    return inputs.given.get(HP.name) != 0 and not inputs.given.get(ALREADY_DEAD.name)


class _State(Peril):
    def applies(self, inputs: Inputs) -> bool:
        return _are_known(inputs)

    def words_for(self, inputs: Inputs) -> Mapping[str, str]:
        if inputs[MONSTER]:
            return {Dead.kind.name: "die"}
        at_risk = {Down.kind.name: is_awake(inputs), Dead.kind.name: MAX_HP.name in inputs.given}
        return {kind: words for kind, words in self.words.items() if at_risk[kind]}

    def proviso(self, inputs: Inputs) -> str:
        return "" if HP.name in inputs.given else IF_UNHURT


STATE = _State(
    "state",
    "Afterwards",
    {"up": "still up", Down.kind.name: "down at 0", Dead.kind.name: "dead"},
    {Down.kind.name: "drop to 0", Dead.kind.name: "die outright"},
)


def take_damage(
    referee: Referee,
    damage: Amount,
    health: HitPoints | None,
    *,
    deadly: int | None = None,
    down: Down = _DOWN,
) -> None:
    """`deadly` is the least damage that kills outright. A game may have its own kind of Down."""
    referee.report(DAMAGE, damage)
    if health is None:
        referee.lose(damage)
        return
    referee.aside(_count_what_is_left, damage, health, deadly)
    at_0 = (health.buffer, _DEAD if health.dies_at_0 else down)
    referee.lose(damage, *([] if deadly is None else [(deadly, _DEAD)]), at_0)


def _count_what_is_left(
    referee: Referee, damage: Amount, health: HitPoints, deadly: int | None
) -> None:
    killed = deadly is not None and damage.reaches(deadly)
    if damage.value:
        damage = damage.minus(min(health.temporary, damage.value), TEMP_HP.label)
    why = IF_UNHURT if health.assumed else ""
    left = referee.total(health.now).minus(damage.value, HP.label, why=why)
    referee.report(HP_LEFT, 0 if killed else left.at_least(0, HP.label).value)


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
    if not outcome.loss:
        return "none"
    if outcome.find(Down) or outcome.find(Dead):
        return "grave"
    heavy_from = (health.buffer + 1) // 2 if health else 20
    return "heavy" if outcome.loss >= heavy_from else "light"


def tell_loss(sentence: str, brief: str, outcome: Outcome, health: HitPoints | None) -> Telling:
    """With the damage as the figure, and what is left beside it."""
    caption = f"damage, {what_is_left(outcome, health)}" if health else "damage"
    return Telling(sentence, f"{outcome.loss:,}", caption, _severity(outcome, health), brief)
