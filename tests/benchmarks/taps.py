"""Every action on the page, from the tap or key to the paint, beside a plain page."""

import random
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.host import serving
from web.tooling.paths import DIST

from .actions import FIRST_VISITS, TABLES, TYPING, is_named, steps_for
from .plain_page import SWAP, plain_phone
from .report import against, heading, line, percentile_95
from .slowed import fresh_profile, stocked_profile, timed_phone
from .steps import Player

ROUNDS, QUICK_ROUNDS, NARROWED_ROUNDS = 10, 1, 20
TAPS_BETWEEN_PEERS = 10
MOST_MS, MOST_RATIO, AIM_RATIO, ODDS_MS = 100, 3, 1.5, 300


def time_steps(taps, steps, words, ours, plain):
    count = 0
    for step in steps:
        times = ours.play(step)
        if not is_named(step.name, words):
            continue
        taps[step.name].append(times)
        if count % (1 if words else TAPS_BETWEEN_PEERS) == 0:
            ours.phone.slow_down(1)
            plain.phone.slow_down()
            plain.play(SWAP)  # a page that has lain idle is slow to wake, which would flatter ours
            taps[SWAP.name].append(plain.play(SWAP))
            plain.phone.slow_down(1)
            ours.phone.slow_down()
        count += 1


def times_of(taps, moment):
    return [float(tap[moment]) for tap in taps if moment in tap]


def report(table, taps):
    title = f"Taps with {table.characters} characters, {table.entries:,} entries"
    columns = ("taps", "median", "95th", "x plain", "all drawn", "ms", "x plain")
    heading(f"{title} and a group of {table.group}, CPU slowed 4x, ms", *columns)
    plain = times_of(taps.pop(SWAP.name), "answer")
    floor = percentile_95(plain)
    line(SWAP.name, len(plain), median(plain), floor)
    slowest = {}
    for name, each in taps.items():
        answers = times_of(each, "answer")
        slow = slowest[name] = percentile_95(answers)
        figures = (median(answers), slow, slow / floor, median(times_of(each, "drawn")))
        line(name, len(each), *figures, against(slow, MOST_MS), against(slow / floor, MOST_RATIO))
    if odds := times_of(taps.get(TYPING, []), "odds"):
        slow = percentile_95(odds)
        line("Key to the odds' line", len(odds), median(odds), slow, "", "", against(slow, ODDS_MS))
    name, worst = max(slowest.items(), key=lambda each: each[1])
    print(
        f"  Slowest: {name}, {worst:.0f} ms ({against(worst, MOST_MS)}), {worst / floor:.1f}x "
        f"({against(worst / floor, MOST_RATIO)}; the aim, {against(worst / floor, AIM_RATIO)})"
    )


def session(context, url, plain, table, launches, words):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    taps = defaultdict(list)
    for steps in launches:
        with timed_phone(context, url) as phone:
            time_steps(taps, steps, words, Player(phone), Player(plain))
    report(table, taps)
    return times_of(taps.get("Roll for a character", []), "answer")


def main(quick=False, words=()):
    sizes = [size for size in TABLES if size in words] or list(TABLES)
    words = [word for word in words if word not in TABLES]
    rounds = QUICK_ROUNDS if quick else NARROWED_ROUNDS if words else ROUNDS
    rng, rolls = random.Random(), {}
    firsts = [FIRST_VISITS] * rounds * any(is_named(it.name, words) for it in FIRST_VISITS)
    launches = {
        size: list(filter(None, [steps_for(words, rng, rounds, TABLES[size]), *firsts]))
        for size in sizes
    }
    if not any(launches.values()):
        raise SystemExit(f"No action has {' or '.join(words)} in its name.")
    with (
        sync_playwright() as playwright,
        serving(DIST) as server,
        fresh_profile(playwright) as peer,
        plain_phone(peer, server.url) as plain,
    ):
        for size in sizes:
            table = TABLES[size]
            with stocked_profile(playwright, server.url, table.writes(rng)) as context:
                rolls[size] = session(context, server.url, plain, table, launches[size], words)
    if rolls.get("small") and rolls.get("large"):
        small, large = median(rolls["small"]), median(rolls["large"])
        heading("Roll with a long log, median ms", "5,000", "none", "ratio", "target")
        line("Roll", large, small, large / small, against(large / small, 1.2))
