"""Harm as hit points: the inputs, the loss, and what it leads to."""

from collections.abc import Callable, Mapping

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


def has_hit_points(inputs: Inputs) -> bool:
    """Return whether the hit points are known, and are those of someone alive."""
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
    belongs="status",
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
    belongs="status",
    short="Temporary",
    worded="{} temporary".format,
    when=has_hit_points,
)
MONSTER = Flag(
    "monster",
    "Monster",
    "It dies at 0 hit points, as most creatures but player characters do.",
    belongs="character",
    keywords="npc foe enemy",
    when=has_hit_points,
)
ALREADY_DEAD = Flag(
    "already_dead", "Already dead", "A body falls: only its damage is given.", belongs="status"
)
HP_LEFT = Fact[int]("hp_left")
IF_UNHURT = "if unhurt"


class Down(Effect):
    """This effect is being at 0 hit points and alive."""

    kind = EffectKind("down", "Unconscious", "fight", "asleep", ending="Is healed")


class Dead(Effect):
    """This effect is death."""

    kind = EffectKind("dead", "Dead", "lasting", "skull", ending="Is revived")


_DOWN, _DEAD = Down(), Dead()


class HitPoints(Frozen):
    """These are someone's hit points before a blow."""

    now: int
    temporary: int
    maximum: int | None
    assumed: bool  # `now` was not given, and is taken to be the maximum
    dies_at_0: bool

    @property
    def buffer(self) -> int:
        """Return the damage that leaves them at 0."""
        return self.now and self.now + self.temporary


def hit_points(inputs: Inputs) -> HitPoints | None:
    """Return the hit points before the blow, or None when they are not known."""
    if not has_hit_points(inputs):
        return None
    now, maximum = inputs.optional(HP), inputs.optional(MAX_HP)
    present = inputs[MAX_HP] if now is None else now
    return HitPoints(present, inputs[TEMP_HP], maximum, now is None, inputs[MONSTER])


def is_awake(inputs: Inputs) -> bool:
    """Return whether the faller is conscious before the blow."""
    return inputs.given.get(HP.name) != 0 and not inputs.given.get(ALREADY_DEAD.name)


class State(Peril):
    """This measure tells whether they end up, down or dead.

    `is_doomed` says when the game's own rules make any blow that leaves them at 0 fatal.
    """

    def __init__(self, is_doomed: Callable[[Inputs], bool] | None = None) -> None:
        down, dead = Down.kind.name, Dead.kind.name
        labels = {"up": "still up", down: "down at 0", dead: "dead"}
        super().__init__("state", "Afterwards", labels, {down: "drop to 0", dead: "die outright"})
        self.is_doomed = is_doomed

    def applies(self, inputs: Inputs) -> bool:
        return has_hit_points(inputs)

    def words_for(self, inputs: Inputs) -> Mapping[str, str]:
        if inputs[MONSTER] or (self.is_doomed and self.is_doomed(inputs)):
            return {Dead.kind.name: "die"}
        at_risk = {Down.kind.name: is_awake(inputs), Dead.kind.name: MAX_HP.name in inputs.given}
        return {kind: words for kind, words in self.words.items() if at_risk[kind]}

    def proviso(self, inputs: Inputs) -> str:
        return "" if HP.name in inputs.given else IF_UNHURT


STATE = State()


class Blow(Frozen):
    """A blow is damage that has been taken. Ask about it in an aside, or the odds will branch."""

    damage: Amount
    health: HitPoints | None
    deadly: int | None

    @property
    def kills_outright(self) -> bool:
        return self.deadly is not None and self.damage.reaches(self.deadly)

    @property
    def leaves_at_0(self) -> bool:
        if self.health is None:
            return False
        return self.kills_outright or self.damage.reaches(self.health.buffer)


def take_damage(
    referee: Referee,
    damage: Amount,
    health: HitPoints | None,
    *,
    deadly: int | None = None,
    down: Down | Dead = _DOWN,
) -> Blow:
    """Take a blow, and carry the hit points that it leaves.

    `deadly` is the least damage that kills outright, and `down` is the effect of ending at 0.
    """
    blow = Blow(damage, health, deadly)
    referee.report(DAMAGE, damage)
    if health is None:
        referee.lose(damage)
        return blow
    at_0 = _DEAD if health.dies_at_0 else down
    referee.aside(_count_what_is_left, blow, health, at_0)
    referee.lose(damage, *([] if deadly is None else [(deadly, _DEAD)]), (health.buffer, at_0))
    return blow


def _count_what_is_left(referee: Referee, blow: Blow, health: HitPoints, at_0: Effect) -> None:
    absorbed = min(health.temporary, blow.damage.value)
    lost, why = (
        blow.damage.minus(absorbed, TEMP_HP.label).value,
        IF_UNHURT if health.assumed else "",
    )
    points = referee.total(health.now).minus(lost, HP.label, why=why).at_least(0, HP.label)
    left = 0 if blow.kills_outright else points.value
    referee.report(HP_LEFT, left)
    if left != health.now:
        referee.carry(HP, left)
    referee.carry(TEMP_HP, health.temporary - absorbed)
    referee.carry(ALREADY_DEAD, blow.kills_outright or (not left and isinstance(at_0, Dead)))


def what_is_left(outcome: Outcome, health: HitPoints | None) -> str:
    """Return words such as "12 hit points left if unhurt"; empty when they are not known."""
    if health is None:
        return ""
    return f"{counted(outcome[HP_LEFT], 'hit point')} left{proviso(outcome, health)}"


def proviso(outcome: Outcome, health: HitPoints | None) -> str:
    """Return the end of any words about hit points that were taken to be at their maximum."""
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
    """Return a telling whose figure is the damage."""
    return Telling(sentence, f"{outcome.loss:,}", "damage", _severity(outcome, health), brief)
