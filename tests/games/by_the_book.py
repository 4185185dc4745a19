"""A second route to each outcome: the rules played longhand, with none of the package's code."""

from fractions import Fraction
from math import floor

from tests.icepool_peer import BODY, logical_after, nearest

from .by_the_book_d20 import fifth_edition_fall, pathfinder_fall

D100_PARTS = [part for part, weight in BODY.items() for _ in range(weight)]
JOINTS = dict(head="neck", neck="neck", chest="shoulder", back="spine", abdomen="hip")  # noqa: C408
LIMB_JOINTS = {"arm": "elbow", "hand": "wrist", "leg": "knee", "foot": "ankle"}
COMPASS = [
    *("north", "north-east", "east", "south-east"),
    *("south", "south-west", "west", "north-west", "up"),
]


class Hand:
    """Throws the dice, and writes each one down under its name."""

    def __init__(self, rng):
        self.rng, self.rolls = rng, {}

    def roll(self, name, count, sides):
        self.rolls[name] = sum(self.rng.randint(1, sides) for _ in range(count))
        return self.rolls[name]

    def passes(self, name, score):
        return self.roll(name, 1, 100) <= score

    def band(self, name, *tops):
        number = self.roll(name, 1, 100)
        return sum(number > top for top in tops)

    def part(self, name, allowed=BODY):
        while (part := D100_PARTS[self.roll(name, 1, 100) - 1]) not in allowed:
            pass
        return part


def shares(amount, places):
    dealt = [len(range(place, amount, places)) for place in range(places)]
    return [each for each in dealt if each]


def worn(inputs, part):
    armour = inputs.get("armour", 0)
    return armour if isinstance(armour, int) else armour.get(part, 0)


def dam(hand, feet, inputs, rulings):
    if feet < 3:
        return {"damage": 0, "wounds": [], "effects": []}
    band, effects = (feet > 10) + (feet > 20), []
    if band == 2 or not hand.passes("stun_save", inputs["hitting"]):
        lasts = hand.roll("stun", 1, (0, 4, 10)[band]) if band else 1
        effects += [{"kind": "stunned", "lasts": lasts}, {"kind": "loses_initiative"}]
    surface = inputs["surface"] if band else min(inputs["surface"], 0)
    bonus = min((feet - int(rulings["bonus_from"])) // 5 * 5, 50) if band == 2 else 0
    points = nearest(Fraction(str(inputs["weight"])) / 10) + surface + bonus
    material = Fraction(str(inputs["material"]))
    if not band and rulings["low_material"] == "soft_only":
        material = min(material, 1)
    damage = max(nearest(points * material), 0)
    if damage > 20 and not hand.passes("knockout_save", inputs["hitting" if band == 2 else "sta"]):
        rounds = hand.roll("knockout", 10 if band == 2 else 1, 10)
        if (rounds := rounds - nearest(Fraction(inputs["hitting"], 10))) > 0:
            effects.append({"kind": "unconscious", "lasts": rounds})
    wounds = dam_wounds(hand, band, damage, inputs, rulings) if damage else []
    return {"damage": damage, "wounds": wounds, "effects": effects}


def dam_wounds(hand, band, damage, inputs, rulings):
    hits, least = hand.roll("hits", 2, (4, 6, 10)[band]), (1, 2, 4)[band]
    lot = nearest(Fraction(damage, hits))
    lots = [lot] * hits if lot else [1] * damage
    if rulings["lots"] == "keep_total":
        lots = shares(damage, hits)
    first = inputs.get("first_part") or hand.part("part_1")
    allowed = logical_after(first) if rulings["parts"] == "logical" else BODY
    parts = [first, *(hand.part(f"part_{n}", allowed) for n in range(2, len(lots) + 1))]
    impact = BODY if inputs["impact_armour"] is True else inputs["impact_armour"] or ()
    per_lot, wounds = rulings["minimum"] == "per_lot", []
    for part, lot in zip(parts, lots, strict=True):
        passes = min(lot, least) if per_lot and part not in impact else 0
        wounds.append({"part": part, "before": lot, "after": max(lot - worn(inputs, part), passes)})
    for wound in wounds if not per_lot and first not in impact else ():
        while sum(each["after"] for each in wounds) < least and wound["after"] < wound["before"]:
            wound["after"] += 1
    return wounds


def dam_fall(hand, inputs, rulings):
    return dam(hand, inputs["height"], inputs, rulings)


def dam_throw(hand, inputs, rulings):
    reach = max(floor(inputs["thrower_str"] - Fraction(str(inputs["weight"])) / 3), 0)
    if inputs.get("distance", 0) > reach:
        inputs = inputs | {"material": 1, "surface": 0}
    return dam(hand, min(reach, inputs.get("distance", reach)), inputs, rulings)


def dam_charge(hand, inputs, rulings):
    return dam(hand, 3 if inputs["steps"] >= 3 else 0, inputs, rulings)


def darkterra_fall(hand, inputs, rulings):
    """None when the fall needs a row that the game does not print."""
    skill = inputs["safe_fall"] if inputs["controlled"] else 0
    metres, skilled = inputs["height"] - skill // 10 * 2, False
    if metres > 0 and skill:
        roll = hand.roll("skill", 1, 100)
        if skilled := roll <= skill:
            metres -= 15 if roll == 1 else 5 if roll * 10 <= skill else 0
    if metres > 30:
        return None
    if metres <= 6:
        table = (0, 1, 1, 2, 2, 4, 4)[max(metres, 0)]
    elif metres <= 8:
        table = hand.roll("damage", 1, 10) + 4
    else:
        dice = hand.roll("damage", 2, 10)
        table = (dice, dice + 6, dice * 2, dice * 2 + 5, dice * 3)[(metres - 6) // 5]
    damage = max(
        nearest(Fraction(table * (100 - inputs["size_dmr"] - inputs["level_dmr"]), 100)), 0
    )
    parts, amounts = [], []
    if damage and skilled:
        parts = ["legs", "back", "arms"][: min(1 + (skill > 40) + (skill > 60), inputs["spread"])]
        amounts = shares(damage, len(parts))
    elif damage:
        hits = hand.roll("hits", 1, 5)
        amounts = shares(damage, hits) if rulings["unskilled"] == "shared" else [damage] * hits
        for number in range(1, len(amounts) + 1):
            parts.append(hand.part(f"part_{number}", BODY.keys() - parts))

    def armour(part):
        both = [f"left {part[:-1]}", f"right {part[:-1]}"] if part in ("legs", "arms") else [part]
        return min(worn(inputs, each) for each in both)

    wounds = [
        {"part": part, "before": amount, "after": max(amount - armour(part) // 2, 0)}
        for part, amount in zip(parts, amounts, strict=False)
    ]
    return {"damage": damage, "wounds": wounds, "effects": []}


def utaemia_fumble(hand, inputs, rulings):
    if inputs["four_legged"]:
        return {
            "result": "stays_up",
            "wounds": [],
            "effects": [{"kind": "loses_turns", "lasts": 1}],
        }
    rows = [
        *("fall", "drop_weapon", "throw_weapon", "weapon_at_opponent", "fall_on_weapon"),
        *("sudden_death", "head_blow", "sprain", "damaged_joint", "crippled"),
    ]
    row = rows[hand.band("chart", 60, 75, 78, 84, 86, 87, 91, 96, 99)]
    if inputs["strapped"] and rulings["strap"] == "always" and row in rows[1:4]:
        row = "fall"
    wounds, effects = [], [{"kind": "fallen"}]

    def effect(kind, **details):
        effects.append({"kind": kind, **details})

    def fails(name):
        return not hand.passes(name, inputs[name])

    def weapon():
        count, sides, bonus = map(int, inputs["weapon_damage"].replace("d", " ").split())
        return max(hand.roll("weapon_damage", count, sides) + bonus, 0)

    def wound(times):
        if amount := weapon() * times:
            wounds.append({"part": hand.part("part"), "before": amount, "after": amount})

    if row == "throw_weapon" or (row == "drop_weapon" and fails("dexterity")):
        where = COMPASS[hand.band("direction", *range(11, 89, 11))]
        if where != "up":
            spaces = hand.roll("distance", 1, 8) + 2 if row == "throw_weapon" else 1
            effect("weapon_lost", where=where, spaces=spaces)
        elif inputs["strapped"]:
            row = "fall"
        else:
            effect("weapon_lost", where="own space")
            if hand.passes("comes_down", 10) and not fails("strike_self"):
                wound(1)
    elif row == "weapon_at_opponent":
        effect("weapon_lost", where="opponent")
        limb = ("left foot", "right foot", "left leg", "right leg")[hand.band("limb", 25, 50, 75)]
        if fails("dodge"):
            effect("opponent_struck", part=limb, amount=weapon())
    elif row == "fall_on_weapon":
        wound(1 + hand.band("multiplier", 40, 70, 85, 95))
    elif row == "sudden_death":
        kind = "annihilation_strike" if hand.roll("annihilation", 1, 10) == 10 else "sudden_death"
        effect(kind, part=hand.part("part"))
    elif row == "head_blow":
        if fails("consciousness"):
            effect("unconscious", lasts=hand.roll("unconscious", 1, 100))
        elif not hand.passes("stun_save", inputs["stun"]):
            stun, amount = (
                hand.roll("stun", 1, 20),
                -10 * (1 + hand.band("penalty", 20, 40, 60, 80)),
            )
            effect("stunned", lasts=stun)
            effect("penalty", amount=amount, lasts=max(hand.roll("penalty_turns", 1, 100), stun))
    elif row in ("sprain", "damaged_joint") and fails("strength"):
        side, _, limb = (part := hand.part("part")).partition(" ")
        effect(row, part=part, joint=f"{side} {LIMB_JOINTS[limb]}" if limb else JOINTS[part])
    elif row == "crippled" and fails("paralysis"):
        effect("crippled", part=hand.part("part"))
    return {"result": row, "wounds": wounds, "effects": effects}


def utaemia_strain(hand, inputs, rulings):
    sprain, effects = inputs["injury"] == "sprain", []
    if hand.passes("gives_way", 50 if sprain else 75):
        effects.append({"kind": "strength_failure"})
        if not hand.passes("pain", inputs["pain"] if sprain else inputs["pain"] // 3):
            lasts = 1 if sprain else hand.roll("turns", 1, 4)
            effects.append({"kind": "loses_turns", "lasts": lasts})
    return {"wounds": [], "effects": effects}


def utaemia_fall(hand, inputs, rulings):
    tens, nothing = inputs["height"] // 10, {"damage": 0, "wounds": [], "effects": []}
    if tens and hand.passes("fall", inputs["fall"]):
        tens -= 1
    if not tens:
        return nothing
    damage, ground = hand.roll("damage", tens, 12), inputs["ground"]
    hard = ["soft earth", "hard earth", "flat rock", "uneven rock", "jagged rock"]
    if ground in hard:
        damage += hand.roll("ground", tens, 4 + 2 * hard.index(ground))
    elif ground.endswith("water"):
        damage -= hand.roll("ground", tens, 2 if ground == "shallow water" else 6)
    elif ground != "none":
        damage -= hand.roll("ground", tens * (int(ground[5]) + 1) // 2, 6)
    if damage <= 0:
        return nothing
    turned = inputs["armour_turns"] and hand.passes("armour_turns", inputs["armour_turns"])
    areas = hand.roll("hits", 2, 6) + 2
    amounts = shares(damage, areas) if rulings["areas"] == "shared" else [damage] * areas
    wounds = [
        {
            "part": hand.part(f"part_{number}"),
            "before": amount,
            "after": amount if not turned else amount // 2 if inputs["height"] > 30 else 0,
        }
        for number, amount in enumerate(amounts, 1)
    ]
    return {"damage": damage, "wounds": wounds, "effects": []}


RULES = {
    "dam-fall": dam_fall,
    "dam-throw": dam_throw,
    "dam-charge": dam_charge,
    "darkterra-fall": darkterra_fall,
    "utaemia-fumble": utaemia_fumble,
    "utaemia-strain": utaemia_strain,
    "utaemia-fall": utaemia_fall,
    "5e-fall": fifth_edition_fall,
    "pf2e-fall": pathfinder_fall,
}
