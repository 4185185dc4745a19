"""An impact in words."""

from ...engine import (
    DAMAGE,
    Outcome,
    Setup,
    Telling,
    Wound,
    counted,
    listed,
    sentences,
    severity_of,
    spelled,
)
from ..effects import Stunned, Unconscious
from .inputs import MATERIAL, SURFACE

HEAVY, GRAVE = 21, 100  # damage; a knockout is heavy at the least
MOST_PARTS_NAMED = 3
# These are met as one thing, and so take "the". The rest are stuff, like water or cobbles.
_THINGS = ("door", "roof", "chair", "plank", "road", "wall", "floor", "beach", "window")
_MORE_THINGS = ("cushion", "pit", "tip", "mattress", "dishes")


def struck(setup: Setup, preposition: str) -> str:
    """Return words such as " onto cobbles"; empty if nothing was said of the surface."""
    name, surface = setup[MATERIAL].name, setup[SURFACE]
    if not name:
        times = setup[MATERIAL].times
        hard, soft = surface > 0 or times > 1, surface < 0 or times < 1
        return f" {preposition} something {'hard' if hard else 'soft'}" if hard != soft else ""
    article = "the " if name.endswith((*_THINGS, *_MORE_THINGS)) else ""
    sinks = name.endswith(("water", "snow", "mud", "hay", "pit"))
    return f" {'into' if sinks else preposition} {article}{name}"


def unharmed(sentence: str, brief: str) -> Telling:
    return Telling(sentence, "0", "damage", "none", brief)


def tell_impact(outcome: Outcome, motion: str, brief: str) -> Telling:
    """Tell an impact, after a `motion` such as "falls 35 ft onto cobbles"."""
    wounds, damage, taken = outcome.wounds, outcome[DAMAGE], outcome.damage_taken
    out, stunned = outcome.find(Unconscious), outcome.find(Stunned)
    opening = f"{motion}, {wounds[0].part} first" if wounds else motion
    if out:
        opening += f", and is out cold for {counted(out.lasts, 'round')}"
    elif stunned:
        opening += f", and is stunned for {counted(stunned.lasts, 'round')}"
    more = stunned.lasts - out.lasts if out and stunned else 0
    waking = f"wakes stunned for {counted(more, 'round')} more" if more > 0 else ""
    least = HEAVY if out else 1 if stunned else 0
    severity = severity_of(max(taken, least), heavy=HEAVY, grave=GRAVE)
    caption = "damage"
    if taken != damage:
        armoured = any(wound.after < wound.before for wound in wounds)
        caption += (
            f" after armour, from {damage:,}"
            if armoured
            else f", from {damage:,} in equal Wound Levels"
        )
    sentence = sentences(opening, _harm(wounds, taken), _hit_again(wounds), waking)
    return Telling(sentence, f"{taken:,}", caption, severity, brief)


def _harm(wounds: list[Wound], taken: int) -> str:
    if not wounds:
        return "no damage"
    if not taken:
        return "armour stops all the damage"
    sizes = [wound.after for wound in wounds if wound.after]
    harm = f"{spelled(len(sizes), 'Wound Level')} of {_sizes(sizes)}"
    if any(wound.after < wound.before for wound in wounds):
        harm += " after armour"
    return f"{harm}, making {taken:,} in all" if sizes[1:] else harm


def _hit_again(wounds: list[Wound]) -> str:
    parts = [wound.part for wound in wounds if wound.after]
    again = [part for part in dict.fromkeys(parts) if parts.count(part) > 1]
    which = spelled(len(again), "part") if len(again) > MOST_PARTS_NAMED else f"the {listed(again)}"
    return f"{which} {'are' if again[1:] else 'is'} hit more than once" if again else ""


def _sizes(sizes: list[int]) -> str:
    least, most = min(sizes), max(sizes)
    if least == most:
        return f"{most:,}"
    joint = "and" if len(sizes) == 2 else "or" if len(set(sizes)) == 2 else "to"
    return f"{least:,} {joint} {most:,}"
