"""Each game's rules, worked by hand for the inputs that the model uses.

A rule takes a sheet, what the form showed and the dice. It writes the harm on the sheet, and
returns the damage if the game counts hit points.
"""

from fractions import Fraction
from math import floor

from .sheet import FIGHT, INITIATIVE, LASTING

BODY = {
    8: ("head", "neck"),
    10: ("neck", "neck"),
    22: ("chest", "shoulder"),
    32: ("back", "spine"),
    40: ("abdomen", "hip"),
    49: ("left arm", "left elbow"),
    58: ("right arm", "right elbow"),
    61: ("left hand", "left wrist"),
    64: ("right hand", "right wrist"),
    78: ("left leg", "left knee"),
    92: ("right leg", "right knee"),
    96: ("left foot", "left ankle"),
    100: ("right foot", "right ankle"),
}


def look_up(chart, number):
    return next(row for highest, row in chart.items() if number <= highest)


def find_part(die):
    return look_up(BODY, die)[0]


def list_parts(dice, count):
    return [find_part(dice(f"part_{number}")) for number in range(1, count + 1)]


def round_half_up(number):
    return floor(number + Fraction(1, 2))


def land_in_dam(sheet, form, dice, feet):
    if feet < 3:
        return
    hitting, band = sheet.numbers.get("hitting", 30), (feet > 10) + (feet > 20)
    if band == 2 or dice("stun_save") > hitting:
        sheet.suffer("Stunned", dice("stun") if band else 1)
        sheet.suffer(INITIATIVE, FIGHT)
    bonus = min(max(feet - 20, 0) // 5 * 5, 50)
    material = form["material"] if band else min(form["material"], 1)
    damage = round_half_up((round_half_up(Fraction(form["weight"], 10)) + bonus) * material)
    save = hitting if band == 2 else sheet.numbers.get("sta", 30)
    if damage > 20 and dice("knockout_save") > save:
        sheet.suffer("Unconscious", max(dice("knockout") - round_half_up(Fraction(hitting, 10)), 0))
    if not damage:
        return
    lot = round_half_up(Fraction(damage, dice("hits")))
    for part in list_parts(dice, dice("hits") if lot else damage):
        size = lot or 1
        sheet.wound(part, max(size - sheet.read_armour(part), min(size, (1, 2, 4)[band])))


def fall_in_dam(sheet, form, dice):
    land_in_dam(sheet, form, dice, form["height"])


def throw_in_dam(sheet, form, dice):
    land_in_dam(sheet, form, dice, floor(form["thrower_str"] - Fraction(form["weight"], 3)))


def charge_in_dam(sheet, form, dice):
    land_in_dam(sheet, form, dice, 3)


def fall_in_darkterra(sheet, form, dice):
    skill = sheet.numbers.get("safe_fall", 0)
    metres = form["height"] - skill // 10 * 2
    is_skilled = metres > 0 and skill > 0 and dice("skill") <= skill
    if is_skilled:
        metres -= 15 if dice("skill") == 1 else 5 if dice("skill") * 10 <= skill else 0
    if metres <= 0:
        return
    if metres <= 6:
        damage = look_up({2: 1, 4: 2, 6: 4}, metres)
    else:
        rows = {8: (1, 4), 10: (1, 0), 15: (1, 6), 20: (2, 0), 25: (2, 5), 30: (3, 0)}
        times, plus = look_up(rows, metres)
        damage = dice("damage") * times + plus
    if not is_skilled:
        for part in list_parts(dice, dice("hits")):
            sheet.wound(part, max(damage - sheet.read_armour(part) // 2, 0))
        return
    places = ["legs", "back", "arms"][: look_up({40: 1, 60: 2, 999: 3}, skill)]
    for order, place in enumerate(places):
        share = damage // len(places) + (order < damage % len(places))
        parts = [place] if place == "back" else [f"left {place[:-1]}", f"right {place[:-1]}"]
        sheet.wound(place, max(share - min(map(sheet.read_armour, parts)) // 2, 0))


def fall_in_utaemia(sheet, form, dice):
    tens = form["height"] // 10
    if tens and tens - (dice("fall") <= 50):
        damage = dice("damage") + dice("ground")
        for part in list_parts(dice, dice("hits") + 2):
            sheet.wound(part, damage)


def _scatter_weapon(sheet, dice, is_thrown):
    sheet.suffer("Weapon lost", FIGHT)
    if dice("direction") <= 88:
        if is_thrown:
            dice("distance")
    elif dice("comes_down") <= 10 and dice("strike_self") <= 50:
        sheet.wound(find_part(dice("part")), dice("weapon_damage"))


def _strike_head(sheet, dice):
    if dice("consciousness") > 50:
        sheet.suffer("Unconscious", dice("unconscious"))
    elif dice("stun_save") > 50:
        sheet.suffer("Stunned", dice("stun"))
        penalty = f"−{(dice('penalty') + 19) // 20 * 10} to attack and defence"
        sheet.suffer(penalty, max(dice("penalty_turns"), dice("stun")))


def fumble_in_utaemia(sheet, form, dice):
    chart = dice("chart")
    if 61 <= chart <= 78:
        if chart > 75 or dice("dexterity") > 50:
            _scatter_weapon(sheet, dice, is_thrown=chart > 75)
    elif 79 <= chart <= 84:
        sheet.suffer("Weapon lost", FIGHT)
        if dice("limb") and dice("dodge") > 50:
            dice("weapon_damage")
    elif 85 <= chart <= 86:
        times = look_up({40: 1, 70: 2, 85: 3, 95: 4, 100: 5}, dice("multiplier"))
        sheet.wound(find_part(dice("part")), dice("weapon_damage") * times)
    elif chart == 87 and dice("part"):
        is_worse = dice("annihilation") == 10
        sheet.suffer("Annihilation Strike" if is_worse else "Sudden Death strike", LASTING)
    elif 88 <= chart <= 91:
        _strike_head(sheet, dice)
    elif 92 <= chart <= 99 and dice("strength") > sheet.numbers.get("strength", 25):
        joint = look_up(BODY, dice("part"))[1]
        sheet.suffer(f"{'Sprained' if chart <= 96 else 'Damaged'} {joint}", LASTING)
    elif chart == 100 and dice("paralysis") > 50:
        sheet.suffer(f"Crippled {find_part(dice('part'))}", LASTING)


def strain_in_utaemia(sheet, form, dice):
    is_sprain, pain = form["injury"].startswith("Sprained"), sheet.numbers.get("pain", 50)
    sheet.tested.add(form["injury"])
    gives_way = dice("gives_way") <= (50 if is_sprain else 75)
    if gives_way and dice("pain") > (pain if is_sprain else pain // 3):
        sheet.suffer("Out of action", 1 if is_sprain else dice("turns"))


def _lose_points(sheet, damage):
    """Return the damage that is left over at 0."""
    absorbed = min(sheet.temp_hp, damage)
    left_over = max(damage - absorbed - sheet.hp, 0)
    sheet.temp_hp, sheet.hp = sheet.temp_hp - absorbed, max(sheet.hp - damage + absorbed, 0)
    return left_over


def fall_in_5e(sheet, form, dice):
    if "Feather Fall" in form["chips"]:  # no height here is over its 600 ft
        return 0
    was_at_0, level = sheet.hp == 0, sheet.numbers.get("monk_level", 0)
    fall = dice("damage") if form["height"] >= 10 else 0
    spikes = dice("spikes") if form["spikes"] else 0
    if level >= 4 and not was_at_0:
        fall = max(fall - 5 * level, 0)
    if "Raging" in form["chips"] and not was_at_0:
        fall, spikes = fall // 2, spikes // 2
    damage = fall + spikes
    if sheet.dead:
        return damage
    if fall:
        sheet.suffer("Prone", FIGHT)
    if sheet.hp is None:
        return damage
    left_over = _lose_points(sheet, damage)
    if damage and sheet.hp == 0:
        sheet.suffer("Prone", FIGHT)
        sheet.failed_saves += was_at_0
        is_massive = (damage if was_at_0 else left_over) >= sheet.maximum
        if is_massive or sheet.is_monster or sheet.failed_saves == 3:
            sheet.die()
    return damage


def _grade_grab(die, bonus):
    """Return the degree, from 0 for a critical failure to 3 for a critical success."""
    degree = sum(die + bonus >= least for least in (6, 15, 25)) + (die == 20) - (die == 1)
    return min(max(degree, 0), 3)


def _take_blow(sheet, blow, is_botch):
    if sheet.dead or not blow:
        return
    was_at_0 = sheet.hp == 0
    _lose_points(sheet, blow)
    if was_at_0 and sheet.dying is not None:
        sheet.dying += 1 + (sheet.wounded if sheet.dying == 0 else 0)
    elif not was_at_0 and sheet.hp == 0:
        sheet.dying = 1 + is_botch + sheet.wounded
    has_died = sheet.is_monster or (sheet.dying or 0) >= sheet.numbers.get("dies_at", 4)
    if blow >= 2 * sheet.maximum or (sheet.hp == 0 and has_died):
        sheet.die()


def fall_in_pathfinder(sheet, form, dice):
    sheet.end("Hanging")
    if "Gentle Landing" in form["chips"]:
        return 0
    feet, botch, is_caught = form["height"], 0, False
    if "Grab an Edge" in form["chips"] and sheet.hp != 0:
        degree = _grade_grab(dice("reaction"), sheet.numbers.get("bonus", 0))
        if is_caught := degree >= 2:
            feet = form["edge"] - (30 if degree == 3 else 20)
        botch = form["edge"] // 20 * 10 if degree == 0 else 0
    fall = feet // 2 if feet > 5 else 0
    spikes = dice("spikes") if form["spikes"] and not is_caught else 0
    if sheet.dead:
        return fall + spikes
    if sheet.hp is not None:
        _take_blow(sheet, botch, is_botch=True)
        _take_blow(sheet, fall + spikes, is_botch=False)
    if is_caught and sheet.hp != 0:
        sheet.suffer("Hanging", FIGHT)
    if not is_caught and (botch or fall or (spikes and sheet.hp == 0)):
        sheet.suffer("Prone", FIGHT)
    return botch + fall + spikes


RULES = {
    "dam-fall": fall_in_dam,
    "dam-throw": throw_in_dam,
    "dam-charge": charge_in_dam,
    "darkterra-fall": fall_in_darkterra,
    "utaemia-fumble": fumble_in_utaemia,
    "utaemia-strain": strain_in_utaemia,
    "utaemia-fall": fall_in_utaemia,
    "5e-fall": fall_in_5e,
    "pf2e-fall": fall_in_pathfinder,
}


def list_ended_chips(sheet):
    """Return the chips that a roll ends for someone whom it has left like this."""
    return {"Feather Fall", "Gentle Landing"} | ({"Raging"} if sheet.hp == 0 else set())
