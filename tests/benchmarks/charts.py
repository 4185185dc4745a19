"""The ruler's bars, a drag along it, and the chart of a group's odds."""

import random
from statistics import median

from playwright.sync_api import sync_playwright

from pyrules.games import catalogue
from tests.browser.host import serving
from tests.scenes import writes_of
from web.tooling.paths import DIST

from .actions import adventurers, random_form
from .report import against, heading, line, percentile_95
from .slowed import stocked_profile, timed_phone
from .steps import Choose, Drag, Player, Script, Tap, visit

ROUNDS, QUICK_ROUNDS, GROUP = 20, 3, 6
BARS_MS, DRAG_MS, CHART_MS = 500, 100, 500
TYPE_HIT_POINTS = "([key, text]) => hardLanding.send('type_in_form', 'hp', text, key)"
PITS = {
    "5e": "5e-fall?height=40+ft",
    "5e, 13D8 spikes and a save": "5e-fall?height=120+ft&spikes=13d8&save_dc=15",
    "Pathfinder, 4D10 spikes": "pf2e-fall?height=30+ft&spikes=4d10",
}
ANOTHER_INPUT = {
    "dam": ("weight", 20, 400),
    "darkterra": ("safe_fall", 1, 100),
    "utaemia": ("fall", 1, 100),
    "5e": ("max_hp", 6, 120),
    "pf2e": ("max_hp", 6, 120),
}


def report(name, taps, moment, most):
    """A step may leave that part as it was, and is then over with its first paint."""
    times = [float(tap.get(moment, tap["answer"])) for tap in taps if tap]
    slow = percentile_95(times)
    line(name, len(times), median(times), slow, against(slow, most))


def the_ruler(player, rule, rng, rounds):
    name, least, most = ANOTHER_INPUT[rule.game.id]
    changes, drags = [], []
    for _ in range(rounds):
        player.play(random_form(rule, rng))
        changes.append(player.play(Choose(name, f"#form-{name}", str(rng.randint(least, most)))))
        drags.append(player.play(Drag("drag", "#ruler")))
    report(f"{rule.id}: the bars, after another input", changes, "bars", BARS_MS)
    report(f"{rule.id}: a drag's step, with its odds", drags, "odds", DRAG_MS)


def the_pit(player, rng, rounds, scene, name):
    """Each time with other hit points for everyone, so that nothing is known already."""
    player.play(visit(scene))
    player.play(Tap("", "#group"))
    openings, drags = [], []
    for _ in range(rounds):
        for number in range(GROUP):
            key = f"{scene.partition('-')[0]}{number}"
            player.play(Script(TYPE_HIT_POINTS, [key, str(rng.randint(5, 30))]))
        openings.append(player.play(Tap("open", "#fold-odds")))
        drags.append(player.play(Drag("drag", "#ruler")))
        player.play(Tap("", "#fold-odds"))
    report(f"The pit table for {GROUP}: {name}", openings, "chart", CHART_MS)
    report("A drag's step for them, with its odds", drags, "odds", DRAG_MS)


def main(quick=False):
    rng, rounds = random.Random(), QUICK_ROUNDS if quick else ROUNDS
    rules = [rule for game in catalogue.GAME_IDS for rule in catalogue.rules_of(game) if rule.curve]
    parties = writes_of(adventurers(rng, GROUP) | adventurers(rng, GROUP, "pf2e"))
    heading("The ruler and the pit, CPU slowed 4x, ms", "times", "median", "95th", "target")
    with (
        sync_playwright() as playwright,
        serving(DIST) as server,
        stocked_profile(playwright, server.url, parties) as context,
        timed_phone(context, server.url) as phone,
    ):
        player = Player(phone)
        for rule in rules:
            the_ruler(player, rule, rng, rounds)
        for name, scene in PITS.items():
            the_pit(player, rng, rounds, scene, name)
