"""A fall in words."""

from ...engine import (
    FAIL,
    PASS,
    Choice,
    Dead,
    Outcome,
    Setup,
    Telling,
    hit_points,
    replace,
    tell_loss,
)
from ..d20 import CreatureStruck, floats_down
from ..d20_telling import join_sentences, tell_damage, tell_deadly_maximum, tell_health, tell_help
from ..spikes import SPIKES_ROLL, has_spikes
from . import inputs
from .fall import CREATURE_SAVE, DAMAGE_ROLL, ENTRY
from .game import Avoided, Concentration, FailedDeathSave
from .inputs import FAILED_SAVES, FEATHER_FALL, HEIGHT, LANDING, RAGING

_LANDINGS = {"ground": "", "liquid": " into liquid", "creature": " onto a creature"}
_HELPERS = {
    "Slow Fall": "Slow Fall took off {}",
    "Clean entry": "a clean entry took half",
    "Rage": "rage took half",
    "Resistance": "resistance took off {:,}",
    "Immunity": "immunity stopped {:,}",
}
_DEFENCES = {
    "resistant": "halved by resistance",
    "vulnerable": "doubled",
    "both": "halved, then doubled",
    "immune": "immune",
}


def tell(setup: Setup, outcome: Outcome) -> Telling:
    landing = " onto spikes" if has_spikes(setup) else _LANDINGS[setup[LANDING]]
    scene, health = setup.tell_length(HEIGHT) + landing, hit_points(setup)
    if outcome.find(Avoided):
        return Telling(f"Makes the save, and avoids a fall of {scene}.", "Clear", "", "none", scene)
    death, at_0 = "is killed outright", "unconscious"
    if outcome.find(FailedDeathSave):
        death = "fails a third death save, and dies"
        at_0 = f"and fails a {'second ' if setup[FAILED_SAVES] else ''}death save"
    left_over = outcome.loss - health.buffer if health and not outcome.find(Dead) else 0
    sentence = join_sentences(
        tell_damage(outcome, _deeds(setup, outcome, scene)),
        [tell_help(outcome, _HELPERS)],
        tell_health(outcome, health, death=death, at_0=at_0),
        tell_deadly_maximum(health, left_over),
        *_spells_and_rage(setup, outcome),
        _the_one_below(outcome),
    )
    slowed = ["Slow Fall"] if inputs.slows_fall(setup) else []
    remarks = {
        DAMAGE_ROLL.name: ", ".join(slowed + _remark_on(setup, inputs.DEFENCE)),
        SPIKES_ROLL.name: ", ".join(_remark_on(setup, inputs.SPIKE_DEFENCE)),
    }
    return replace(tell_loss(sentence, scene, outcome, health), remarks=remarks)


def _deeds(setup: Setup, outcome: Outcome, scene: str) -> list[str]:
    if floats_down(setup, HEIGHT, FEATHER_FALL):
        return [f"floats down {scene} under Feather Fall"]
    if outcome.came_up(CREATURE_SAVE) == PASS:
        scene = f"{setup.tell_length(HEIGHT)} past the creature"
    deeds = [f"{'drops' if setup[HEIGHT] < 10 else 'falls'} {scene}"]
    if setup[FEATHER_FALL]:
        deeds[0] += " with Feather Fall for part of the way"
    return [*deeds, "hits it flat"] if outcome.came_up(ENTRY) == FAIL else deeds


def _remark_on(setup: Setup, defence: Choice) -> list[str]:
    by_rage = inputs.rages(setup) and setup[defence] in ("none", "vulnerable")
    remarks = ["halved by rage" if by_rage else "", _DEFENCES.get(setup[defence], "")]
    return list(filter(None, remarks))


def _spells_and_rage(setup: Setup, outcome: Outcome) -> list[str]:
    save, ended = outcome.find(Concentration), outcome.carried
    return [
        f"must make a DC {save.dc} concentration save" if save else "",
        "the rage ends" if RAGING.name in ended else "",
        "the spell ends" if inputs.CONCENTRATING.name in ended and not setup[RAGING] else "",
        "Feather Fall ends" if FEATHER_FALL.name in ended else "",
    ]


def _the_one_below(outcome: Outcome) -> str:
    struck = outcome.find(CreatureStruck)
    if struck is None:
        return ""
    return f"the creature takes half, {struck.amount}" if struck.amount else "the creature is hit"
