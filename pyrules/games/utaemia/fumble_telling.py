"""A fumble in words."""

from collections.abc import Callable

from ...engine import PASS, Outcome, Setup, Severity, Telling, counted, signed
from ..effects import Stunned, Unconscious
from . import effects
from .fumble import CHART, COMES_DOWN, LIMB, MULTIPLIER, RESULT, STAYS_UP, STRIKE_SELF
from .tables import BEARINGS

_TIMES = {
    "x1": "its usual damage",
    "x2": "double its damage",
    "x3": "three times its damage",
    "x4": "four times its damage",
    "x5": "five times its damage",
}


def tell(setup: Setup, outcome: Outcome) -> Telling:
    return _BY_ROW[outcome[RESULT]](outcome)


def _stays_up(outcome: Outcome) -> Telling:
    sentence = "Stumbles but stays up on four legs, and loses the rest of this turn."
    return Telling(sentence, "Stays up", "but loses the turn")


def _spared(sentence: str, caption: str) -> Telling:
    return Telling(sentence, "Falls", caption, "none")


def _plain_fall(outcome: Outcome) -> Telling:
    if outcome.came_up(CHART) == "fall":
        return _spared("Falls over, with no harm done and no penalty.", "no harm done")
    return _spared("Falls, but the strap holds the weapon. No penalty.", "the strap holds")


def _scattered(outcome: Outcome) -> Telling:
    lost = outcome.find(effects.WeaponLost)
    if lost is None:
        return _spared("Falls, but keeps hold of the weapon. No penalty.", "keeps the weapon")
    if lost.spaces is None:
        return _straight_up(outcome)
    spaces, bearing = counted(lost.spaces, "space"), BEARINGS[lost.where].words
    goes = "flies" if outcome[RESULT] == "throw_weapon" else "drops"
    sentence = f"Falls, and the weapon {goes} {spaces} {lost.where}: {bearing}."
    return Telling(sentence, "Disarmed", f"{spaces}, {bearing}")


def _straight_up(outcome: Outcome) -> Telling:
    start = "Falls, and the weapon flies straight up."
    if outcome.wounds:
        wound = outcome.wounds[0]
        sentence = f"{start} It comes down on the wielder: {wound.after:,} to the {wound.part}."
        return Telling(sentence, f"{wound.after:,}", f"damage to the {wound.part}", "heavy")
    if outcome.came_up(STRIKE_SELF) == PASS:
        end = "It comes down on the wielder, but does no damage."
    elif outcome.came_up(COMES_DOWN) == PASS:
        end = "It comes down at the wielder, misses, and lands in their space."
    else:
        end = "It lands harmlessly in the wielder's own space."
    return Telling(f"{start} {end}", "Disarmed", "in their own space")


def _at_opponent(outcome: Outcome) -> Telling:
    start = f"Falls, and the weapon flies at the opponent's {outcome.came_up(LIMB)}."
    struck = outcome.find(effects.OpponentStruck)
    if struck is None:
        return Telling(f"{start} They dodge.", "Disarmed", "the opponent dodges it")
    damage = f"{struck.amount:,} damage" if struck.amount else "no damage"
    end = f"It hits, for {damage}."
    return Telling(f"{start} {end}", "Disarmed", f"it hits the opponent for {damage}")


def _on_weapon(outcome: Outcome) -> Telling:
    if not outcome.wounds:
        return _spared("Falls on the weapon, but it does no damage.", "on the weapon, unhurt")
    wound, times = outcome.wounds[0], outcome.came_up(MULTIPLIER)
    sentence = f"Falls on the weapon: {_TIMES[times]}, {wound.after:,} to the {wound.part}."
    severity: Severity = "heavy" if times in ("x1", "x2") else "grave"
    return Telling(sentence, f"{wound.after:,}", f"damage to the {wound.part}", severity)


def _named_strike(outcome: Outcome) -> Telling:
    [strike] = [each for each in outcome.effects if isinstance(each, effects.NamedStrike)]
    worst = isinstance(strike, effects.Annihilation)
    name = f"{'an' if worst else 'a'} {strike.kind.label}"
    sentence = f"Falls, and suffers {name} to the {strike.part}."
    figure = "Annihilation" if worst else "Sudden Death"
    return Telling(sentence, figure, f"strike to the {strike.part}", "grave")


def _head_blow(outcome: Outcome) -> Telling:
    start = "Falls, striking head or neck on the most solid thing near,"
    if out := outcome.find(Unconscious):
        turns = counted(out.lasts, "turn")
        return Telling(f"{start} and is out cold for {turns}.", "Out cold", f"for {turns}", "grave")
    stunned, penalty = outcome.find(Stunned), outcome.find(effects.Penalty)
    if not (stunned and penalty):
        return _spared(f"{start} but shakes it off.", "shakes off a blow to the head")
    turns = counted(stunned.lasts, "turn")
    lasting = "as long" if penalty.lasts == stunned.lasts else counted(penalty.lasts, "turn")
    end = f"Attack and defence are at {signed(penalty.amount)} for {lasting}."
    return Telling(f"{start} and is stunned for {turns}. {end}", "Stunned", f"for {turns}", "heavy")


def _sprain(outcome: Outcome) -> Telling:
    sprain = outcome.find(effects.Sprain)
    if sprain is None:
        return _spared("Falls awkwardly, but is strong enough to escape a sprain.", "no sprain")
    return Telling(f"Falls and sprains the {sprain.joint}.", "Sprain", sprain.joint, "heavy")


def _damaged_joint(outcome: Outcome) -> Telling:
    damaged = outcome.find(effects.DamagedJoint)
    if damaged is None:
        return _spared("Falls hard, but is strong enough to save the joint.", "the joint holds")
    sentence = f"Falls hard and badly damages the {damaged.joint}."
    return Telling(sentence, "Damaged joint", damaged.joint, "heavy")


def _crippled(outcome: Outcome) -> Telling:
    crippled = outcome.find(effects.Crippled)
    if crippled is None:
        return _spared("Falls hard, but escapes being crippled.", "no lasting harm")
    sentence = f"Falls hard, and the {crippled.part} is crippled for good."
    return Telling(sentence, "Crippled", f"{crippled.part}, for good", "grave")


_BY_ROW: dict[str, Callable[[Outcome], Telling]] = {
    STAYS_UP: _stays_up,
    "fall": _plain_fall,
    "drop_weapon": _scattered,
    "throw_weapon": _scattered,
    "weapon_at_opponent": _at_opponent,
    "fall_on_weapon": _on_weapon,
    "sudden_death": _named_strike,
    "head_blow": _head_blow,
    "sprain": _sprain,
    "damaged_joint": _damaged_joint,
    "crippled": _crippled,
}
