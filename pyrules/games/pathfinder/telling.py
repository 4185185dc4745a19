"""A fall in words."""

from ...engine import (
    Dead,
    HitPoints,
    Outcome,
    Setup,
    Telling,
    hit_points,
    proviso,
    sentences,
    tell_loss,
    what_is_left,
)
from .degrees import CRITICAL_FAILURE, SUCCESS
from .fall import BLOWS, CREATURE_SAVE, FEET_COUNTED, GRAB_ROLL, HARMLESS_FEET
from .game import CreatureStruck, Dying, Hanging, Prone
from .inputs import ARREST, CAT_FALL, EDGE, HEIGHT, LANDING, REACTION, grabs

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
    sentence = sentences(
        f"{_opening(setup, outcome, scene)}: {_harm(outcome)}",
        _afterwards(outcome, health),
        _what_would_kill(outcome, health),
        _the_one_below(outcome),
    )
    return tell_loss(sentence, scene, outcome, health)


def _opening(setup: Setup, outcome: Outcome, scene: str) -> str:
    if outcome.find(Hanging):
        edge = setup[EDGE]
        return f"falls {edge:,} ft and catches an edge" if edge else "catches the edge at once"
    opening = f"{'dives' if setup[LANDING] == 'dive' else 'falls'} {scene}"
    if setup[REACTION] == ARREST:
        opening = f"fails to take wing, and {opening}"
    elif grabs(setup):
        tries = {CRITICAL_FAILURE: "botches a grab at", SUCCESS: "has no hand free to hold"}
        opening = f"{tries.get(outcome.came_up(GRAB_ROLL), 'misses')} the edge, and {opening}"
    counted = outcome[FEET_COUNTED]
    if setup[CAT_FALL] == "legendary":
        return f"{opening}, landing like a cat"
    return f"{opening}, counted as {counted:,} ft" if counted != setup[HEIGHT] else opening


def _harm(outcome: Outcome) -> str:
    grab_blow, fall_blow = outcome[BLOWS]
    if not outcome.loss:
        resisted = outcome[FEET_COUNTED] > HARMLESS_FEET
        return "resistance stops all the damage" if resisted else "no damage"
    damage = f"{outcome.loss:,} bludgeoning damage"
    if grab_blow:
        return f"{damage}, {f'{grab_blow:,} of it' if fall_blow else 'all'} from the edge"
    return damage


def _afterwards(outcome: Outcome, health: HitPoints | None) -> str:
    even_unhurt = proviso(outcome, health)
    if outcome.find(Dead):
        return f"it kills outright{even_unhurt}"
    if dying := outcome.find(Dying):
        state = f"dying {dying.value}, plus any wounded value"
        return f"drops to 0 hit points{even_unhurt}, and is {state}"
    left = f", with {what_is_left(outcome, health)}" if health and outcome.loss else ""
    if outcome.find(Hanging):
        return f"hangs there{left}"
    if outcome.find(Prone):
        return f"lands prone{left}"
    return f"stays upright{left}" if outcome.loss else ""


def _what_would_kill(outcome: Outcome, health: HitPoints | None) -> str:
    # A maximum is never below the present hit points.
    deadly_to = max(outcome[BLOWS]) // 2
    if health is None or health.maximum or deadly_to < health.now:
        return ""
    return f"dies outright if the hit point maximum is {deadly_to:,} or less"


def _the_one_below(outcome: Outcome) -> str:
    if struck := outcome.find(CreatureStruck):
        return f"the creature below takes {struck.amount:,}"
    return "the creature below is unhurt" if outcome.came_up(CREATURE_SAVE) else ""
