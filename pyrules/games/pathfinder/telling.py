"""A fall in words."""

from ...engine import (
    ALREADY_DEAD,
    Dead,
    HitPoints,
    NextRoll,
    Outcome,
    Setup,
    Telling,
    hit_points,
    is_awake,
    proviso,
    replace,
    sentences,
    tell_loss,
    what_is_left,
)
from ..d20 import FEET_FLOATED, CreatureStruck, Prone
from .degrees import CRITICAL_FAILURE, SUCCESS
from .fall import BLOWS, CREATURE_SAVE, GRAB_ROLL
from .game import Dying, DyingFurther, Hanging, LetsGo
from .inputs import (
    ANCESTRY,
    CAT_FALL,
    EDGE,
    GENTLE_LANDING,
    HEIGHT,
    LANDING,
    LESHY,
    REACTION,
    grabs,
    landing,
    reacts,
)

_LANDINGS = {
    "ground": "",
    "soft": " into something soft",
    "dive": " into water or snow",
    "creature": " onto a creature",
}


def tell(setup: Setup, outcome: Outcome) -> Telling:
    scene, health = f"{setup[HEIGHT]:,} ft{_LANDINGS[setup[LANDING]]}", hit_points(setup)
    if outcome.optional(BLOWS) is None:
        sentence = f"Arrests a fall of {setup[HEIGHT]:,} ft, and comes down unhurt."
        return tell_loss(sentence, scene, outcome, health)
    lets_go = outcome.find(LetsGo)
    sentence = sentences(
        f"{_opening(setup, outcome, scene)}: {_harm(outcome)}",
        "" if setup[ALREADY_DEAD] else _afterwards(outcome, health),
        _what_would_kill(outcome, health),
        f"lets go, with {lets_go.feet:,} ft still to fall" if lets_go and lets_go.feet else "",
        _the_one_below(outcome),
    )
    telling = tell_loss(sentence, scene, outcome, health)
    if lets_go and lets_go.feet:
        rest = {HEIGHT.name: HEIGHT.shown(lets_go.feet), REACTION.name: "none"}
        sequel = NextRoll(f"Fall the last {lets_go.feet:,} ft", setup.rule.id, rest)
        return replace(telling, sequel=sequel)
    return telling


def _opening(setup: Setup, outcome: Outcome, scene: str) -> str:
    if outcome.find(Hanging) or outcome.find(LetsGo):
        edge = setup[EDGE]
        return f"falls {edge:,} ft and catches an edge" if edge else "catches the edge at once"
    if setup[GENTLE_LANDING] and setup[HEIGHT] <= FEET_FLOATED:
        return f"floats down {scene} under Gentle Landing"
    verb = "dives" if landing(setup) == "dive" else "falls"
    opening = f"{'drifts down' if setup[ANCESTRY] == LESHY else verb} {scene}"
    if setup[GENTLE_LANDING]:
        opening += f", the first {FEET_FLOATED} ft under Gentle Landing"
    elif grabs(setup):
        tries = {CRITICAL_FAILURE: "botches a grab at", SUCCESS: "has no hand free to hold"}
        opening = f"{tries.get(outcome.came_up(GRAB_ROLL), 'misses')} the edge, and {opening}"
    elif reacts(setup):
        opening = f"fails to take wing, and {opening}"
    like_a_cat = setup[CAT_FALL] == "legendary" and is_awake(setup) and not outcome.find(Prone)
    return f"{opening}, landing like a cat" if like_a_cat else opening


def _harm(outcome: Outcome) -> str:
    grab_blow, fall_blow = outcome[BLOWS]
    if not outcome.loss:
        return "no damage"
    damage = f"{outcome.loss:,} bludgeoning damage"
    if grab_blow:
        return f"{damage}, {f'{grab_blow:,} of it' if fall_blow else 'all'} from the edge"
    return damage


def _afterwards(outcome: Outcome, health: HitPoints | None) -> str:
    left = f", with {what_is_left(outcome, health)}" if health and outcome.loss else ""
    if outcome.find(Hanging):
        return f"hangs there{left}"
    if not outcome.loss:
        return ""
    if health and outcome.find(Dead):
        return f"{'dies' if health.dies_at_0 else 'is killed outright'}{proviso(outcome, health)}"
    if further := outcome.find(DyingFurther):
        return f"stays at 0 hit points, and the dying value rises by {further.dying}"
    if dying := outcome.find(Dying):
        return f"drops to 0 hit points{proviso(outcome, health)}, and is dying {dying.dying}"
    return f"lands prone{left}" if outcome.find(Prone) else f"stays upright{left}"


def _what_would_kill(outcome: Outcome, health: HitPoints | None) -> str:
    # A maximum is never below the present hit points.
    deadly_to = max(outcome[BLOWS]) // 2
    if health is None or health.maximum or health.dies_at_0 or deadly_to < max(health.now, 1):
        return ""
    return f"dies outright if the hit point maximum is {deadly_to:,} or less"


def _the_one_below(outcome: Outcome) -> str:
    if struck := outcome.find(CreatureStruck):
        return f"the creature below takes {struck.amount:,}"
    return "the creature below is unhurt" if outcome.came_up(CREATURE_SAVE) else ""
