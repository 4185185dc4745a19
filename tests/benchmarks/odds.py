"""Exact odds beside icepool, on CPython and in Pyodide."""

import random
import sys
from fractions import Fraction
from functools import partial
from statistics import median

import pyrules
from pyrules.api import set_up_curve
from pyrules.engine.odds.curve import plot
from pyrules.engine.work import drained
from pyrules.games import catalogue
from tests import icepool_peer as peer
from tests.scenes import random_scene

from .report import heading, line, median_time, milliseconds, percentile_95

MIXED = dict(zip(peer.BODY, (9, 4, 12, 10, 8, 6, 5, 2, 1, 7, 11, 3, 0), strict=True))
WIDE = dict(zip(peer.BODY, (200, 3, 171, 37, 149, 58, 131, 71, 113, 89, 97, 0, 17), strict=True))
DAM = {"height": 70, "weight": 250, "material": "bedrock", "armour": MIXED}
DARKTERRA = {"height": 28, "armour": MIXED}
PIT = {"height": 120, "spikes": "13d8", "save_dc": 15}
HERO = {"save_bonus": 3, "hp": 80, "max_hp": 95}
PARTY = (
    {"max_hp": 75, "raging": True, "save_bonus": 2},
    {"max_hp": 37},
    {"max_hp": 45, "hp": 18, "save_bonus": 4},
    {"max_hp": 52, "monk_level": 7, "save_bonus": 7},
    {"max_hp": 60, "temp_hp": 8},
    {"max_hp": 90, "save_with": "advantage"},
)
RACES = {
    "D.A.M., 70 ft onto bedrock": (
        15,
        ("dam-fall", DAM),
        partial(peer.dam_fall, 70, 250, MIXED, Fraction("4.8")),
    ),
    "DarkTerra, 28 m, each": (
        15,
        ("darkterra-fall", DARKTERRA),
        partial(peer.darkterra_unskilled, 28, MIXED, False),
    ),
    "DarkTerra, 28 m, shared": (
        15,
        ("darkterra-fall", DARKTERRA, {"unskilled": "shared"}),
        partial(peer.darkterra_unskilled, 28, MIXED, True),
    ),
    "5e, 200 ft into liquid, with hit points": (
        5,
        ("5e-fall", {"height": 200, "landing": "liquid", "bonus": 5, "hp": 38, "max_hp": 45}),
        partial(peer.fifth_edition_into_liquid, 200, 5, 38, 45),
    ),
    "5e, 120 ft onto 13D8 spikes, with a save": (
        10,
        ("5e-fall", PIT | HERO),
        partial(peer.fifth_edition_pit, 120, (13, 8, 0), 15, 3, 80, 95),
    ),
    "The same, raging": (
        10,
        ("5e-fall", PIT | HERO | {"raging": True}),
        partial(peer.fifth_edition_pit, 120, (13, 8, 0), 15, 3, 80, 95, raging=True),
    ),
    "Utaemia, 200 ft onto jagged rock": (
        5,
        ("utaemia-fall", {"height": 200, "ground": "jagged rock"}),
        partial(peer.utaemia_fall, 200, 1, 12),
    ),
    "Fumble, 4D10+3": (
        2,
        ("utaemia-fumble", {"weapon_damage": "4d10+3"}),
        partial(peer.fumble, 4, 10, 3),
    ),
}
HEAVIEST = {"height": 30, "armour": WIDE, "size_dmr": -999}
WORST = {
    "D.A.M., armour 0-200, total kept": (
        "dam-fall",
        {**DAM, "weight": 9000, "armour": WIDE},
        {"lots": "keep_total"},
    ),
    "D.A.M., armour 0-200, Wound Levels near it": (
        "dam-fall",
        {**DAM, "weight": 3000, "armour": WIDE},
        {"lots": "keep_total", "parts": "anywhere"},
    ),
    "DarkTerra, armour 0-200, shared": (
        "darkterra-fall",
        {**HEAVIEST, "height": 31, "safe_fall": 19},
        {"unskilled": "shared"},
    ),
    "DarkTerra, house row of 20D100, shared": (
        "darkterra-fall",
        {"height": 40, "armour": WIDE},
        {"unskilled": "shared"},
        {"high_falls": {"31-40": "20d100"}},
    ),
    "Fumble, 20D100+999": ("utaemia-fumble", {"weapon_damage": "20d100+999"}),
    "Utaemia, 1,000 ft into snow 9-10 ft": (
        "utaemia-fall",
        {"height": 1000, "ground": "snow 9-10 ft"},
    ),
    "Utaemia, 1,000 ft onto rock, in armour": (
        "utaemia-fall",
        {"height": 1000, "ground": "jagged rock", "armour_turns": 40},
        {"areas": "shared"},
    ),
}


def random_curves(rng):
    """A question, and how icepool answers it at one height."""
    maximum, bonus = rng.randint(8, 120), rng.randint(-1, 11)
    hp, weight = rng.randint(1, maximum), rng.randint(90, 400)
    armour = {part: rng.randint(0, 12) for part in peer.BODY}
    return {
        "5e into liquid, with hit points": (
            ("5e-fall", {"landing": "liquid", "bonus": bonus, "hp": hp, "max_hp": maximum}),
            lambda height: peer.fifth_edition_into_liquid(height, bonus, hp, maximum),
        ),
        "D.A.M., armour by part": (
            ("dam-fall", {"weight": weight, "armour": armour}),
            lambda height: peer.dam_fall(height, weight, armour),
        ),
    }


def race_a_curve(question, at_height):
    rows = pyrules.curve(*question)[1:]  # from 0 nothing happens, which icepool is not asked

    def theirs():
        return [peer.curve_row(at_height(row["height"])) for row in rows]

    assert [(row["least"], row["mean"], row["most"]) for row in rows] == theirs()
    return median_time(partial(pyrules.curve, *question), 3), milliseconds(theirs)


def measure_curves(where, rng):
    heading(f"A whole curve {where}, 3 random ones, ms", "ours", "icepool", "ratio", "target")
    samples = [random_curves(rng) for _ in range(3)]
    for name in samples[0]:
        pairs = [race_a_curve(*sample[name]) for sample in samples]
        race_line(name, 15, pairs)


def plot_the_pit():
    return [drained(plot(set_up_curve("5e-fall", PIT | each), 200)) for each in PARTY]


def race_line(name, target, pairs):
    our_time, their_time = map(median, zip(*pairs, strict=True))
    ratio = their_time / our_time
    line(name, our_time, their_time, ratio, f"{'met' if ratio >= target else 'MISSED'} {target}")


def measure(where):
    heading(f"Odds {where}, median ms", "ours", "icepool", "ratio", "target")
    for name, (target, question, theirs) in RACES.items():
        ours = partial(pyrules.odds, *question)
        assert ours() == theirs(), name
        runs = 7 if target > 10 else 41
        race_line(name, target, [(milliseconds(ours), milliseconds(theirs)) for _ in range(runs)])
    rng = random.Random()
    measure_curves(where, rng)
    heading(f"That spiked pit {where}, median of 9", "ms")
    line("A plot for each of six characters", median_time(plot_the_pit, 9))
    heading(f"Odds {where}, 60 random scenes of each, ms", "median", "95th", "slowest")
    for rule in catalogue.rules().values():
        times = [
            milliseconds(partial(pyrules.odds, rule.id, *random_scene(rule, rng)))
            for _ in range(60)
        ]
        line(rule.id, median(times), percentile_95(times), max(times))
    heading(f"Odds {where}, at the limits", "ms")
    for name, question in WORST.items():
        line(name, median_time(partial(pyrules.odds, *question), 1))


def main(quick=False):
    from pathlib import Path

    import icepool

    from web.tooling.archives import run_in_pyodide
    from web.tooling.paths import ROOT

    measure(f"on CPython {sys.version.split()[0]}")
    mounts = {"/project": str(ROOT), "/packages": str(Path(icepool.__file__).parents[1])}
    print(run_in_pyodide(Path(__file__).with_name("odds_in_pyodide.py"), mounts=mounts))
