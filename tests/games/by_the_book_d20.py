"""The games with hit points, played longhand, with none of the package's code."""


def hp_before(inputs):
    return None if inputs["already_dead"] else inputs.get("hp", inputs.get("max_hp"))


def is_out(inputs):
    return inputs["already_dead"] or hp_before(inputs) == 0


def d20(hand, name, advantage, disadvantage):
    first, second = hand.roll(name, 1, 20), hand.roll(name, 1, 20)
    faces = {0: first, 1: max(first, second), -1: min(first, second)}
    hand.rolls[name] = faces[advantage - disadvantage]
    return hand.rolls[name]


def spikes(hand, inputs, spell):
    floats = inputs[spell] and inputs["height"] <= 600
    if "spikes" not in inputs or inputs["landing"] != "ground" or not inputs["height"] or floats:
        return 0
    count, sides, bonus = map(int, inputs["spikes"].replace("d", " ").split())
    return max(hand.roll("spikes", count, sides) + bonus, 0)


def with_carried(outcome, inputs, afterwards):
    """A body carries nothing, and has no effect of its own."""
    if inputs["already_dead"]:
        effects = [each for each in outcome["effects"] if each["kind"] == "creature_struck"]
        return outcome | {"effects": effects, "carried": {}}
    if "hp_left" in outcome:
        afterwards["hp"] = outcome["hp_left"]
        afterwards["temp_hp"] = max(inputs["temp_hp"] - outcome["damage"], 0)
        afterwards["already_dead"] = {"kind": "dead"} in outcome["effects"]
    before = inputs | {"hp": hp_before(inputs)}
    changed = {name: value for name, value in afterwards.items() if value != before.get(name)}
    return outcome | {"carried": changed}


def resisted(damage, defence, raging):
    damage //= 2 if raging or defence in ("resistant", "both") else 1
    return damage * {"vulnerable": 2, "both": 2, "immune": 0}.get(defence, 1)


def fifth_edition_fall(hand, inputs, rulings):
    hp, effects, afterwards = hp_before(inputs), [], {"feather_fall": False}
    reaction, raging = ("none", False) if is_out(inputs) else (inputs["reaction"], inputs["raging"])
    if "save_dc" in inputs and inputs["height"] and not is_out(inputs):
        luck = inputs["save_with"]
        face = d20(hand, "save", luck == "advantage", luck == "disadvantage")
        if face + inputs["save_bonus"] >= inputs["save_dc"]:
            avoided = {"damage": 0, "wounds": [], "effects": [{"kind": "avoided"}], "carried": {}}
            return avoided | ({} if hp is None else {"hp_left": hp})
    unslowed = inputs["height"] - 600 * inputs["feather_fall"]
    dice = min(max(unslowed - inputs["feet_off"], 0) // 10, int(rulings["most_dice"]))
    damage = hand.roll("damage", dice, 6) if dice else 0
    onto_creature = inputs["landing"] == "creature" and unslowed > 0
    if onto_creature and hand.roll("creature_save", 1, 20) + inputs["creature_bonus"] < 15:
        damage //= 2
        effects.append({"kind": "creature_struck", "amount": damage})
    if reaction == "any" and inputs["monk_level"] >= 4:
        damage = max(damage - 5 * inputs["monk_level"], 0)
    elif reaction != "none" and inputs["landing"] == "liquid" and damage:
        luck = inputs["entry_with"]
        face = d20(hand, "entry", raging or luck == "advantage", luck == "disadvantage")
        damage //= 2 if face + inputs["bonus"] >= 15 else 1
    prone = damage = resisted(damage, inputs["defence"], raging)
    damage += resisted(spikes(hand, inputs, "feather_fall"), inputs["spike_defence"], raging)
    outcome = {"damage": damage, "wounds": [], "effects": effects}
    if hp is not None:
        left = hp - max(damage - inputs["temp_hp"], 0) if hp else -damage
        outcome["hp_left"] = max(left, 0)
        if left <= 0:
            prone, failed = damage, 0 if hp else inputs["failed_saves"]
            dead = inputs["monster"] or -left >= inputs.get("max_hp", 10**9)
            if hp == 0 and damage and not dead:
                effects.append({"kind": "failed_death_save"})
                dead = (failed := failed + 1) == 3
            effects.append({"kind": "dead" if dead else "down"})
            afterwards |= {"raging": False, "concentrating": False}
            afterwards |= {} if dead else {"failed_saves": failed}
    effects += [{"kind": "prone"}] if prone else []
    if inputs["concentrating"] and not raging and damage and outcome.get("hp_left") != 0:
        dc = max(damage // 2, 10)
        dc = dc if rulings["edition"] == "2014" else min(dc, 30)
        effects.append({"kind": "concentration", "dc": dc})
    return with_carried(outcome, inputs, afterwards)


def degree(hand, name, bonus, dc):
    """From 0, a critical failure, to 3."""
    face = hand.roll(name, 1, 20)
    total = face + bonus
    found = 3 if total >= dc + 10 else 2 if total >= dc else 0 if total <= dc - 10 else 1
    return min(found + 1, 3) if face == 20 else max(found - 1, 0) if face == 1 else found


def pathfinder_blows(hand, inputs):
    """A botched grab's and the fall's, with where the faller ends up."""
    feet, landing, botch, out = inputs["height"], inputs["landing"], 0, is_out(inputs)
    if inputs["reaction"] != "none" and not out and not inputs["gentle_landing"]:
        got = degree(hand, "reaction", inputs["bonus"], inputs["dc"])
        if inputs["reaction"] == "arrest a fall":
            feet, landing = (0, "air") if got >= 2 else (feet, landing)
        elif got == 3 or (got == 2 and inputs["hand_free"]):
            feet, landing = inputs["edge"] - 10 * got, "edge"
        elif got == 0:
            botch = inputs["edge"] // 20 * 10
    feet -= 600 * inputs["gentle_landing"] + inputs["feet_off"]
    feet -= {"trained": 10, "expert": 25, "master": 50}.get(inputs["cat_fall"], 0)
    feet -= min({"soft": 20, "dive": 20 if out else 30}.get(landing, 0), inputs.get("depth", 30))
    feet //= 2 if inputs["ancestry"] == "unbreakable goblin" else 1
    spared = inputs["cat_fall"] == "legendary" or inputs["ancestry"] == "leaf leshy"
    blow = min(feet, 1500) // 2 if feet > 5 and not spared else 0
    blow //= 2 if inputs["ancestry"] == "catfolk" else 1
    extra = inputs["weakness"] - inputs["resistance"]
    return [each and max(each + extra, 0) for each in (botch, blow)], landing


def pathfinder_fall(hand, inputs, rulings):
    (blows, landing), effects = pathfinder_blows(hand, inputs), []
    bludgeoning, afterwards = sum(blows), {"gentle_landing": False}
    if landing == "ground":
        blows[1] += max(spikes(hand, inputs, "gentle_landing") - inputs["spike_resistance"], 0)
    outcome = {"damage": sum(blows), "wounds": [], "effects": effects}
    hp, temporary, rise = hp_before(inputs), inputs["temp_hp"], 0
    if hp is not None:
        before = 0 if hp else inputs.get("dying")
        for blow, on_dropping in zip(blows, (2, 1), strict=True):
            absorbed, was = min(blow, temporary), hp
            temporary, hp = temporary - absorbed, max(hp - blow + absorbed, 0)
            if blow and not hp:
                was_stable = before == 0 and not rise
                rise += (on_dropping if was else 1) + inputs["wounded"] * was_stable
        massive = max(blows) >= 2 * inputs.get("max_hp", 10**9)
        outcome["hp_left"] = hp = 0 if massive else hp
        if not hp:
            dead = massive or inputs["monster"] or (before or 0) + rise >= inputs["dies_at"]
            effects.append({"kind": "dead"} if dead else {"kind": "down", "dying": rise})
            afterwards |= {} if dead or before is None else {"dying": before + rise}
    nimble = inputs["cat_fall"] == "legendary" or inputs["ancestry"] == "catfolk"
    if landing == "edge":
        rest = inputs["height"] - inputs["edge"]
        effects.append({"kind": "lets_go", "feet": rest} if hp == 0 else {"kind": "hanging"})
    elif (bludgeoning and not nimble) or (sum(blows) and hp == 0):
        effects.append({"kind": "prone"})
    if landing == "creature" and blows[1]:
        shares = (blows[1], max(blows[1] // 2, 1), blows[1] // 4, 0)
        if amount := shares[degree(hand, "creature_save", inputs["creature_bonus"], 15)]:
            effects.append({"kind": "creature_struck", "amount": amount})
    return with_carried(outcome, inputs, afterwards)
