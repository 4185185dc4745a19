"""Seeded random scenes and campaigns, for tests and benchmarks that should not be tuned to."""

import pyrules
from pyrules.campaign.characters import make_character
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import Entry, Working
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.backup import Writer
from pyrules.campaign.storage.indexes import list_writes
from pyrules.campaign.storage.items import Change, Item
from pyrules.games import catalogue
from pyrules.games.body import PARTS
from pyrules.games.dam.materials import PRINTED_NAMES


def random_scene(rule, rng):
    """Inputs and rulings such as a table might really use."""
    armour = rng.choice([0, rng.randint(1, 8), {part: rng.randint(0, 12) for part in PARTS}])
    usual = {
        "height": rng.randint(0, 30 if rule.game.id == "darkterra" else 90),
        "weight": rng.randint(20, 400),
        "thrower_str": rng.randint(40, 200),
        "material": rng.choice([1, rng.choice(PRINTED_NAMES)]),
        "surface": rng.choice([0, rng.randint(-10, 10)]),
        "armour": armour,
        "impact_armour": rng.choice([False, rng.sample(PARTS, 3)]),
        "safe_fall": rng.choice([0, rng.randint(1, 100)]),
        "size_dmr": rng.choice([0, -20, 15]),
        "weapon_damage": f"{rng.randint(1, 4)}d{rng.choice([4, 6, 10])}{rng.randint(-3, 5):+}",
        "strapped": rng.random() < 0.3,
        "injury": rng.choice(["sprain", "damaged_joint"]),
        **{name: rng.randint(5, 95) for name in ("hitting", "sta", "dexterity", "pain")},
        "armour_turns": rng.choice([0, rng.randint(5, 60)]),
        "max_hp": rng.randint(6, 120),
        "bonus": rng.randint(-1, 12),
        "monk_level": rng.choice([0, 0, rng.randint(1, 20)]),
    }
    inputs = {field.name: usual[field.name] for field in rule.fields if field.name in usual}
    for field in rule.fields:
        if field.name in ("ground", "landing", "reaction", "defence", "cat_fall"):
            inputs[field.name] = rng.choice([field.default, rng.choice(list(field.choices))])
    return inputs, {each.name: rng.choice(each.readings).value for each in rule.rulings}


def random_campaign(rng, characters, entries):
    """Return the writes for a D.A.M. party with a long log."""
    party = {
        f"c{number}": make_character(
            f"Hero {number:02}", "dam", {"weight": str(rng.randint(90, 300)), "armour": "2"}
        )
        for number in range(characters)
    }
    values = {keys.CHARACTER(key): character for key, character in party.items()}
    now = Moment(1, 1)
    for number in range(entries):
        key, rule = rng.choice(list(party)), rng.choice(catalogue.rules_of("dam"))
        result = pyrules.resolve(rule.id, random_scene(rule, rng)[0], rng=rng)
        time = 1_700_000_000_000 + number * 60_000
        told = (result.title, result.sentence, result.brief, rule.id)
        values[keys.ENTRY(f"r{number}")] = Entry(time, "dam", now, *told, key, party[key].name)
        values[keys.WORKING(f"r{number}")] = Working(result)
        now = Moment(1, now.round + 1)
    return writes_of({**values, keys.CLOCK("dam"): now})


def writes_of(values):
    """What stores these values, by key, on an empty device. Each wording comes once."""
    changes = (Change(key, None, Item(value)) for key, value in values.items())
    return list({write.key: write for change in changes for write in list_writes(change)}.values())


def backup_of(writes, scope="everything"):
    writer = Writer()
    items = writer.batch((write.key, write.text) for write in writes)
    return (writer.header(scope) + items + writer.END).encode()
