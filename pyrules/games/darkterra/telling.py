"""A fall in words."""

from ...engine import DAMAGE, FAIL, PASS, Outcome, Setup, Telling, listed, sentences, severity_of
from .fall import CRIT, METRES_SAVED, SKILL, ULTRA, metres_off
from .inputs import HEIGHT, SAFE_FALL, usable_skill

_LANDINGS = {
    ULTRA: "makes an ultra critical landing",
    CRIT: "makes a critical landing",
    PASS: "lands well",
    FAIL: "lands badly",
}


def tell(setup: Setup, outcome: Outcome) -> Telling:
    height = setup[HEIGHT]
    brief, grade = setup.tell_length(HEIGHT), outcome.came_up(SKILL) or FAIL
    if not height:
        return Telling(f"Drops {brief}: too short a fall to hurt.", "0", "damage", "none", brief)
    saved = metres_off(usable_skill(setup)) + METRES_SAVED.get(grade, 0)
    if height <= saved:
        how = "lands safely, by skill alone" if grade == FAIL else _LANDINGS[grade]
        return Telling(f"Falls {brief} and {how}: no damage.", "0", "damage", "none", brief)
    fall = f"falls {brief}"
    if setup[SAFE_FALL] and not usable_skill(setup):
        fall += " out of control"
    landing = f"{fall} and {_LANDINGS[grade]}"
    if any(wound.part == "arms" for wound in outcome.wounds):
        landing += ", tucking and rolling"
    by_skill = f"Safe Fall took off {saved} m" if saved else ""
    sentence = sentences(f"{landing}: {_harm(outcome)}", _after_armour(outcome), by_skill)
    severity = severity_of(outcome.damage_taken, heavy=15, grave=60)
    return Telling(sentence, *_figure(outcome), severity, brief)


def _harm(outcome: Outcome) -> str:
    wounds = outcome.wounds
    if not wounds:
        return "no damage"
    if wounds[0].before != outcome[DAMAGE]:
        shares = ", ".join(f"{wound.part} {wound.before:,}" for wound in wounds)
        return f"WR {outcome[DAMAGE]:,}, blunt, shared as {shares}"
    parts = listed([wound.part for wound in wounds])
    return f"WR {wounds[0].before:,}, blunt, to {'each of ' if wounds[1:] else ''}the {parts}"


def _after_armour(outcome: Outcome) -> str:
    if all(wound.after == wound.before for wound in outcome.wounds):
        return ""
    sizes = [f"{wound.after:,}" for wound in outcome.wounds]
    if not outcome.damage_taken:
        return "armour stops it all"
    if len(set(sizes)) == 1:
        return f"armour cuts {'each' if sizes[1:] else 'it'} to {sizes[0]}"
    return f"after armour, that is {listed(sizes)}"


def _figure(outcome: Outcome) -> tuple[str, str]:
    sizes = [wound.after for wound in outcome.wounds]
    if not any(sizes):
        return "0", "damage"
    if not sizes[1:]:
        return f"{sizes[0]:,}", f"WR to the {outcome.wounds[0].part}"
    if outcome.wounds[0].before != outcome[DAMAGE]:
        return f"{sum(sizes):,}", f"WR, shared over {len(sizes)} places"
    if len(set(sizes)) == 1:
        return f"{sizes[0]:,} × {len(sizes)}", "WR to each part"
    return f"{outcome[DAMAGE]:,} × {len(sizes)}", "WR to each part, before armour"
