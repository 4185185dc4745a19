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
    proviso,
    sentences,
    tell_loss,
    what_is_left,
)
from .fall import CREATURE_SAVE, ENTRY
from .game import Concentration, CreatureStruck
from .inputs import DEFENCE, HEIGHT, LANDING, slows_fall

_LANDINGS = {"ground": "", "liquid": " into liquid", "creature": " onto a creature"}
_ENTRIES = {PASS: ", entering cleanly", FAIL: ", hitting it flat"}


def tell(setup: Setup, outcome: Outcome) -> Telling:
    scene, health = f"{setup[HEIGHT]:,} ft{_LANDINGS[setup[LANDING]]}", hit_points(setup)
    if setup[HEIGHT] < 10:
        return tell_loss(f"Drops {scene}: too short a fall to hurt.", scene, outcome, health)
    opening = f"falls {scene}{_ENTRIES.get(outcome.came_up(ENTRY), '')}"
    if outcome.came_up(CREATURE_SAVE) == PASS:
        opening = f"falls {setup[HEIGHT]:,} ft as the creature below gets clear"
    if slows_fall(setup):
        opening += ", using Slow Fall"
    save = outcome.find(Concentration)
    sentence = sentences(
        f"{opening}: {_harm(setup, outcome, health)}",
        _what_would_kill(outcome, health),
        f"must make a DC {save.dc} concentration save" if save else "",
        _the_one_below(outcome),
    )
    return tell_loss(sentence, scene, outcome, health)


def _harm(setup: Setup, outcome: Outcome, health: HitPoints | None) -> str:
    if not outcome.loss:
        return (
            "immune, and unhurt" if setup[DEFENCE] == "immune" else "no damage, and stays upright"
        )
    damage = f"{outcome.loss} bludgeoning damage"
    even_unhurt = proviso(outcome, health)
    if outcome.find(Dead):
        return f"{damage}, which kills outright{even_unhurt}"
    if outcome.find(Down):
        return f"{damage}. Drops to 0 hit points{even_unhurt}, unconscious and prone"
    return f"{damage}. Lands prone{f', with {what_is_left(outcome, health)}' if health else ''}"


def _what_would_kill(outcome: Outcome, health: HitPoints | None) -> str:
    # A maximum is never below the present hit points, so less than that left over cannot kill.
    if health is None or health.maximum or outcome.loss - health.buffer < health.now:
        return ""
    return f"dies outright if the hit point maximum is {outcome.loss - health.buffer} or less"


def _the_one_below(outcome: Outcome) -> str:
    struck = outcome.find(CreatureStruck)
    if struck is None:
        return ""
    prone = "is knocked prone unless two or more sizes larger"
    return f"the creature takes {struck.amount}, and {prone}; neither may be Tiny"
