"""A fall in words."""

from ...engine import (
    Dead,
    NextRoll,
    Outcome,
    Setup,
    Telling,
    hit_points,
    is_awake,
    listed,
    replace,
    tell_loss,
)
from ..d20 import CreatureStruck, Prone, floats_down
from ..d20_telling import join_sentences, tell_damage, tell_deadly_maximum, tell_health, tell_help
from ..spikes import has_spikes
from . import inputs
from .degrees import CRITICAL_FAILURE, SUCCESS
from .dying import DIES_AT, Dying
from .fall import CREATURE_SAVE, GRAB_BLOW, GRAB_ROLL, KILLED_OUTRIGHT
from .game import Hanging, LetsGo
from .inputs import EDGE, GENTLE_LANDING, HEIGHT, LANDING, REACTION

_LANDINGS = {
    "ground": "",
    "soft": " into something soft",
    "dive": " into water or snow",
    "creature": " onto a creature",
}
_SHORTENERS = {
    "The grab": "the grab",
    "The dive": "the dive",
    "Soft landing": "the soft landing",
    "Cat Fall": "Cat Fall",
    "Unbreakable goblin": "being an unbreakable goblin",
}
_HELPERS = {"Catfolk": "being a catfolk took half", "Resistance": "resistance took off {:,}"}
_MISSES = {CRITICAL_FAILURE: "botches a grab at", SUCCESS: "has no hand free for"}


def tell(setup: Setup, outcome: Outcome) -> Telling:
    landing = " onto spikes" if has_spikes(setup) else _LANDINGS[setup[LANDING]]
    scene, health = setup.tell_length(HEIGHT) + landing, hit_points(setup)
    grab_blow = outcome.optional(GRAB_BLOW)
    if grab_blow is None:
        sentence = f"Arrests a fall of {setup.tell_length(HEIGHT)}, and comes down unhurt."
        return tell_loss(sentence, scene, outcome, health)
    outright = outcome.optional(KILLED_OUTRIGHT)
    death = "is killed outright" if outright else f"reaches dying {setup[DIES_AT]}, and dies"
    heaviest = 0 if outcome.find(Dead) else max(grab_blow, outcome.loss - grab_blow)
    feet_left = lets_go.feet if (lets_go := outcome.find(LetsGo)) else 0
    still_to_fall = setup.tell_length(HEIGHT, feet_left)
    shorteners = [words for label, words in _SHORTENERS.items() if outcome.taken_off.get(label)]
    sentence = join_sentences(
        tell_damage(outcome, _deeds(setup, outcome, scene), grab_blow),
        [f"{listed(shorteners)} shortened it" if shorteners else "", tell_help(outcome, _HELPERS)],
        tell_health(outcome, health, death=death, at_0=_dying(outcome)),
        tell_deadly_maximum(health, heaviest // 2),
        f"lets go, with {still_to_fall} still to fall" if feet_left else "",
        "Gentle Landing ends" if GENTLE_LANDING.name in outcome.carried else "",
        _the_one_below(outcome),
    )
    telling = tell_loss(sentence, scene, outcome, health)
    if not feet_left:
        return telling
    rest = HEIGHT.written(feet_left) | EDGE.written(0) | REACTION.written("none")
    return replace(telling, sequel=NextRoll(f"Fall the last {still_to_fall}", setup.rule.id, rest))


def _deeds(setup: Setup, outcome: Outcome, scene: str) -> list[str]:
    if outcome.find(Hanging) or outcome.find(LetsGo):
        if not setup[EDGE]:
            return ["catches the edge at once"]
        return [f"falls {setup.tell_length(EDGE)}", "catches an edge"]
    if floats_down(setup, HEIGHT, GENTLE_LANDING):
        return [f"floats down {scene} under Gentle Landing"]
    verb = "dives" if inputs.landing(setup) == "dive" else "falls"
    if setup[inputs.ANCESTRY] == inputs.LESHY:
        verb, scene = "drifts down", f"{scene} like a leaf"
    deeds = [f"{verb} {scene}"]
    if setup[GENTLE_LANDING]:
        deeds[0] += " with Gentle Landing for part of the way"
    elif inputs.grabs(setup):
        deeds.insert(0, f"{_MISSES.get(outcome.came_up(GRAB_ROLL), 'misses')} the edge")
    elif inputs.reacts(setup):
        deeds.insert(0, "fails to take wing")
    if setup[inputs.CAT_FALL] == "legendary" and is_awake(setup) and not outcome.find(Prone):
        deeds.append("lands with legendary Cat Fall")
    return deeds


def _dying(outcome: Outcome) -> str:
    dying = outcome.find(Dying)
    if dying and dying.value is None:
        return f"and the dying value rises by {dying.dying}"
    return f"and is dying {dying.value}" if dying else ""


def _the_one_below(outcome: Outcome) -> str:
    if struck := outcome.find(CreatureStruck):
        return f"the creature takes {struck.amount:,}"
    return "the creature is unhurt" if outcome.came_up(CREATURE_SAVE) else ""
