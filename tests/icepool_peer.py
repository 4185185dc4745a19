"""The same odds worked out with icepool, straight from the rules and with none of our code.

It is the oracle for the odds tests, and the peer in the benchmark. Within one question it shares
what it can, as a practised user would. Dice are made afresh, so nothing is cached between runs.
"""

from fractions import Fraction
from functools import cache

import icepool
from icepool import Die

BODY = {
    "head": 8,
    "neck": 2,
    "chest": 12,
    "back": 10,
    "abdomen": 8,
    "left arm": 9,
    "right arm": 9,
    "left hand": 3,
    "right hand": 3,
    "left leg": 14,
    "right leg": 14,
    "left foot": 4,
    "right foot": 4,
}


def logical_after(first):
    def either(*limbs):
        return [f"{side} {limb}" for limb in limbs for side in ("left", "right")]

    if first.endswith(("leg", "foot")):
        return (*either("leg", "foot", "hand"), "abdomen", "back")
    if first in ("head", "neck"):
        return ("head", "neck", "chest", "back", *either("arm"))
    if first in ("chest", "abdomen"):
        return ("head", "chest", "abdomen", *either("arm", "hand", "leg"))
    if first == "back":
        return ("head", "neck", "back", *either("arm", "leg"))
    side = first.split()[0]
    return ("head", "chest", "back", *(f"{side} {limb}" for limb in ("arm", "hand", "leg", "foot")))


def nearest(number):
    return (Fraction(number) + Fraction(1, 2)).__floor__()


def dice(count, sides):
    return count @ Die(range(1, sides + 1))


def unless_passed(score, failed):
    score = min(score, 100)
    return Die([0, failed], times=[score, 100 - score])


def fractions(**measures):
    return {
        name: {value: Fraction(ways, die.denominator()) for value, ways in die.items() if ways}
        for name, die in measures.items()
    }


def dam_fall(height, weight, armour, material=1, hitting=30, sta=30):
    band = (height > 10) + (height > 20)
    bonus = min(max(height - 20, 0) // 5 * 5, 50)
    damage = nearest((nearest(Fraction(weight, 10)) + bonus) * Fraction(material))
    least = (1, 2, 4)[band]

    def after(part, lot):
        return max(lot - armour.get(part, 0), min(lot, least))

    @cache
    def one_lot(parts, lot):
        return Die([after(part, lot) for part in parts], times=[BODY[part] for part in parts])

    groups = {}
    for part in BODY:
        groups.setdefault(logical_after(part), []).append(part)

    def taken(hits):
        lot = nearest(Fraction(damage, hits))
        lot, lots = (lot, hits) if lot else (1, damage)
        totals = [
            one_lot(tuple(firsts), lot) + (lots - 1) @ one_lot(later, lot)
            for later, firsts in groups.items()
        ]
        return Die(totals, times=[sum(map(BODY.get, firsts)) for firsts in groups.values()])

    stun = dice(1, (1, 4, 10)[band])
    rounds = (dice(10 if band == 2 else 1, 10) - nearest(Fraction(hitting, 10))).clip(0, None)
    return fractions(
        damage_taken=dice(2, (4, 6, 10)[band]).map(taken, star=False) if damage else Die([0]),
        stunned=stun if band == 2 else unless_passed(hitting, stun),
        unconscious=unless_passed(hitting if band == 2 else sta, rounds if damage > 20 else 0),
    )


def darkterra_unskilled(height, armour, shared):
    weights, halves = list(BODY.values()), [armour.get(part, 0) // 2 for part in BODY]
    rows = {8: (1, 1, 4), 10: (2, 1, 0), 15: (2, 1, 6), 20: (2, 2, 0), 25: (2, 2, 5), 30: (2, 3, 0)}
    count, times, bonus = next(row for top, row in rows.items() if height <= top)

    @cache
    def next_part(hit):
        left = [part for part in range(len(weights)) if not hit >> part & 1]
        return Die([hit | 1 << part for part in left], times=[weights[part] for part in left])

    @cache
    def drawn(already, more):
        return drawn(already, more - 1).map(next_part, star=False) if more else Die([already])

    @cache
    def armour_of(hit):
        return tuple(sorted(half for part, half in enumerate(halves) if hit >> part & 1))

    @cache
    def armours(larger, smaller):
        """The armour on the parts that take the spare points, and on the rest."""

        def then(first):
            return drawn(first, smaller).map(
                lambda hit: (armour_of(first), armour_of(hit ^ first)), star=False
            )

        return drawn(0, larger).map(then, star=False)

    def taken(damage, hits):
        each, spare = divmod(damage, hits) if shared else (damage, 0)

        def total(first, rest):
            return sum(max(each + 1 - half, 0) for half in first) + sum(
                max(each - half, 0) for half in rest
            )

        return armours(spare, hits - spare if each else 0).map(total, star=True)

    damage = dice(count, 10) * times + bonus
    hits = dice(1, 5)
    return fractions(damage_taken=icepool.map(taken, damage, hits, star=False))


def fumble(count, sides, bonus, dexterity=50, strike_self=50):
    rows = {"fall": 60, "drop_weapon": 15, "throw_weapon": 3, "weapon_at_opponent": 6}
    rows |= {"fall_on_weapon": 2, "sudden_death": 1, "head_blow": 4, "sprain": 5}
    chart = Die(rows | {"damaged_joint": 3, "crippled": 1})
    weapon = (dice(count, sides) + bonus).clip(0, None)
    struck = 12 * 10 * min(strike_self, 100)
    scattered = Die([weapon, 0], times=[struck, 100**3 - struck])
    harm = {
        "drop_weapon": unless_passed(dexterity, scattered),
        "throw_weapon": scattered,
        "fall_on_weapon": weapon * Die({1: 40, 2: 30, 3: 15, 4: 10, 5: 5}),
    }
    return fractions(result=chart, damage_taken=chart.map(lambda row: harm.get(row, 0), star=False))


def fifth_edition_into_liquid(height, bonus, hp, max_hp, keep=None, resistant=False):
    """`keep` is icepool.highest or icepool.lowest, for two d20s."""
    damage, d20 = dice(min(height // 10, 20), 6), dice(1, 20)
    clean_entry = (keep(d20, d20) if keep else d20) + bonus >= 15
    taken = clean_entry.if_else(damage // 2, damage)
    taken = taken // 2 if resistant else taken
    return with_state(taken, hp, deadly=hp + max_hp)


def with_state(taken, hp, deadly):
    state = taken.map(
        lambda lost: "dead" if lost >= deadly else "down" if lost >= hp else "up", star=False
    )
    return fractions(damage_taken=taken, state=state)


def fifth_edition_pit(height, spikes, dc, bonus, hp, max_hp, raging=False, monk_level=0):
    """`spikes` is a number of dice, their sides and a bonus."""
    fall = dice(min(height // 10, 20), 6)
    fall = (fall - 5 * monk_level).clip(0, None) if monk_level else fall
    piercing = dice(*spikes[:2])
    piercing = (piercing + spikes[2]).clip(0, None) if spikes[2] else piercing
    blow = fall // 2 + piercing // 2 if raging else fall + piercing
    return with_state((dice(1, 20) + bonus >= dc).if_else(0, blow), hp, deadly=hp + max_hp)


def pathfinder_pit(height, spikes, resistance, hp, max_hp):
    piercing = (dice(*spikes[:2]) + spikes[2] - resistance).clip(0, None)
    return with_state(piercing + (height // 2 if height > 5 else 0), hp, deadly=2 * max_hp)


def utaemia_fall(height, ground_dice, ground_sides, sign=1, fall=50, armour_turns=0, shared=False):
    hits = dice(2, 6) + 2

    def halved(damage, areas):
        each, spare = divmod(damage, areas)
        return (each + 1) // 2 * spare + each // 2 * (areas - spare)

    def rolled(tens):
        if not tens:
            return Die([0])
        return (dice(tens, 12) + sign * dice(tens * ground_dice, ground_sides)).clip(0, None)

    tens = height // 10
    damage = Die([rolled(max(tens - 1, 0)), rolled(tens)], times=[fall, 100 - fall])
    taken = damage if shared else damage * hits
    if armour_turns:
        turned = icepool.map(halved, damage, hits, star=False) if shared else damage // 2 * hits
        taken = Die([turned if height > 30 else 0, taken], times=[armour_turns, 100 - armour_turns])
    return fractions(damage_taken=taken)


def curve_row(odds):
    """The least, mean and most harm."""
    taken = odds["damage_taken"]
    return min(taken), sum(value * chance for value, chance in taken.items()), max(taken)
