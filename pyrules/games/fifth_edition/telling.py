"""A fall in words."""

from ...engine import (
    FAIL,
    PASS,
    Dead,
    Down,
    HitPoints,
    Outcome,
    Setup,
    Telling,
    hit_points,
    is_awake,
    proviso,
    sentences,
    tell_loss,
    what_is_left,
)
from ..d20 import FEET_FLOATED, FEET_OFF, CreatureStruck, Prone
from .fall import CREATURE_SAVE, DAMAGE_ROLL, ENTRY, floats_down
from .game import Concentration, FailedDeathSave
from .inputs import DEFENCE, FEATHER_FALL, HEIGHT, LANDING, concentrates, slows_fall

_LANDINGS = {"ground": "", "liquid": " into liquid", "creature": " onto a creature"}
_ENTRIES = {PASS: ", entering cleanly", FAIL: ", hitting it flat"}


def tell(setup: Setup, outcome: Outcome) -> Telling:
    scene, health = f"{setup[HEIGHT]:,} ft{_LANDINGS[setup[LANDING]]}", hit_points(setup)
    sentence = sentences(
        f"{_opening(setup, outcome, scene)}: {_harm(setup, outcome)}",
        _afterwards(outcome, health),
        _what_would_kill(outcome, health),
        _the_spell(setup, outcome),
        _the_one_below(outcome),
    )
    return tell_loss(sentence, scene, outcome, health)


def _opening(setup: Setup, outcome: Outcome, scene: str) -> str:
    if floats_down(setup):
        return f"floats down {scene} under Feather Fall"
    if outcome.came_up(CREATURE_SAVE) == PASS:
        scene = f"{setup[HEIGHT]:,} ft as the creature below gets clear"
    opening = f"{'drops' if setup[HEIGHT] < 10 else 'falls'} {scene}"
    if setup[FEATHER_FALL]:
        opening += f", the first {FEET_FLOATED} ft under Feather Fall"
    if outcome.was_rolled(DAMAGE_ROLL) and slows_fall(setup):
        opening += ", using Slow Fall"
    return opening + _ENTRIES.get(outcome.came_up(ENTRY), "")


def _harm(setup: Setup, outcome: Outcome) -> str:
    if outcome.loss:
        return f"{outcome.loss} bludgeoning damage"
    if not outcome.was_rolled(DAMAGE_ROLL):
        helped = setup[FEATHER_FALL] or setup[FEET_OFF]
        return "no damage" if helped else "too short a fall to hurt"
    if setup[DEFENCE] == "immune":
        return "immune, so no damage"
    return "no damage, and stays upright" if is_awake(setup) else "no damage"


def _afterwards(outcome: Outcome, health: HitPoints | None) -> str:
    if not outcome.find(Prone):
        return ""
    if health is None:
        return "lands prone"
    if outcome.find(Dead):
        return f"{'dies' if health.dies_at_0 else 'is killed outright'}{proviso(outcome, health)}"
    if outcome.find(FailedDeathSave):
        return "stays at 0 hit points, and fails a death save"
    if outcome.find(Down):
        return f"drops to 0 hit points{proviso(outcome, health)}, unconscious and prone"
    return f"lands prone, with {what_is_left(outcome, health)}"


def _what_would_kill(outcome: Outcome, health: HitPoints | None) -> str:
    if health is None or health.maximum or health.dies_at_0:
        return ""
    # A maximum is never below the present hit points, so less than that left over cannot kill.
    left_over = outcome.loss - health.temporary - health.now
    if left_over < max(health.now, 1):
        return ""
    return f"dies outright if the hit point maximum is {left_over} or less"


def _the_spell(setup: Setup, outcome: Outcome) -> str:
    if save := outcome.find(Concentration):
        return f"must make a DC {save.dc} concentration save"
    dropped = outcome.find(Down) or outcome.find(Dead)
    return "the spell ends" if dropped and concentrates(setup) else ""


def _the_one_below(outcome: Outcome) -> str:
    struck = outcome.find(CreatureStruck)
    if struck is None:
        return ""
    return f"the creature is hit, {f'for {struck.amount}' if struck.amount else 'for no damage'}"
