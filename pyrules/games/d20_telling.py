"""The parts of a fall's sentence that 5e and Pathfinder share."""

from collections.abc import Mapping, Sequence

from ..engine import (
    TEMP_HP,
    Dead,
    Down,
    HitPoints,
    Outcome,
    listed,
    proviso,
    sentences,
    what_is_left,
)
from .d20 import FEET_OFF, Prone
from .spikes import PIERCING

LONGEST_SENTENCE = 300


def tell_damage(outcome: Outcome, deeds: Sequence[str], from_edge: int = 0) -> str:
    """Return words such as "falls 30 ft and lands prone, for 11 damage", with each cause apart."""
    opening = listed([*deeds, "lands prone"] if outcome.find(Prone) else deeds)
    if not outcome.loss:
        return f"{opening}, for no damage"
    piercing = outcome.optional(PIERCING) or 0
    causes = {"edge": from_edge, "fall": outcome.loss - from_edge - piercing, "spikes": piercing}
    shares = [f"{points:,} from the {cause}" for cause, points in causes.items() if points]
    damage = f"{opening}, for {outcome.loss:,} damage"
    if shares[1:]:
        return f"{damage}: {listed(shares)}"
    return (
        damage if causes["fall"] else f"{damage}, all from the {'spikes' if piercing else 'edge'}"
    )


def tell_help(outcome: Outcome, helpers: Mapping[str, str]) -> str:
    """Name what lessened the blow. `helpers` has words for the label of each step that can."""
    every = {FEET_OFF.label: "{:,} ft did not count", **helpers}
    every[TEMP_HP.label] = "temporary hit points took {:,}"
    taken_off = {label: outcome.taken_off.get(label, 0) for label in every}
    return listed([every[label].format(taken) for label, taken in taken_off.items() if taken > 0])


def tell_health(outcome: Outcome, health: HitPoints | None, *, death: str, at_0: str) -> str:
    """Say how a blow leaves them. `death` is the game's words for theirs, and `at_0` for down."""
    if health is None or not (outcome.loss or outcome.find(Dead)):
        return ""
    if outcome.find(Dead):
        return f"{'dies' if health.dies_at_0 else death}{proviso(outcome, health)}"
    if outcome.find(Down):
        verb = "drops to" if health.now else "stays at"
        return f"{verb} 0 hit points{proviso(outcome, health)}, {at_0}"
    return f"has {what_is_left(outcome, health)}"


def tell_deadly_maximum(health: HitPoints | None, deadly_to: int) -> str:
    """Say which maximum the blow would kill, if theirs is not known."""
    # A maximum is never below the present hit points.
    if health is None or health.maximum or health.dies_at_0 or deadly_to < max(health.now, 1):
        return ""
    return f"dies outright if the hit point maximum is {deadly_to:,} or less"


def join_sentences(damage: str, helped: Sequence[str], *afterwards: str) -> str:
    """Return the whole sentence. If it would be too long, what helped is left to the working."""
    whole = sentences(damage, *helped, *afterwards)
    return whole if len(whole) <= LONGEST_SENTENCE else sentences(damage, *afterwards)
