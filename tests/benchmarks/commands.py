"""The command line and the API."""

import random
import subprocess
import sys
import tracemalloc
from functools import partial
from statistics import median

import pyrules
from pyrules.campaign.imports.plan import Here, plan_import
from pyrules.campaign.imports.reading import read_backup
from pyrules.campaign.storage.backup import decode_text
from pyrules.campaign.storage.loaded import Campaign
from pyrules.engine.work import drained
from pyrules.games import catalogue
from tests.scenes import backup_of, random_campaign, random_scene

from .report import heading, line, median_time, milliseconds, percentile_95

SITE = "https://example.org/"
LINES = (
    "5e 60ft hp=30/44 raging water",
    "dam throw 180 lb thrower_str=90 cobbles",
    "pf2e 90 ft grab an edge edge=20 ft unbreakable goblin",
)
FALL = ["-m", "pyrules", "dam-fall", "--height", "70 ft", "--weight", "250"]


def read_and_plan(data):
    backup = drained(read_backup(decode_text(data)))
    return drained(plan_import(backup, Here(Campaign())))


def line_for(rule, inputs):
    plain = {name: value for name, value in inputs.items() if isinstance(value, int | str)}
    return " ".join([rule, *(f"{name}={value}" for name, value in plain.items())])


def measure_other_calls(rng):
    heading("Other calls, 10 random scenes of each rule, ms", "median", "slowest")
    rules = list(catalogue.rules().values()) * 10
    questions = [(rule.id, *random_scene(rule, rng)) for rule in rules]
    results = [pyrules.resolve(rule, inputs, None, rulings) for rule, inputs, rulings in questions]
    calls = {
        "str(result)": [partial(str, result) for result in results],
        "chat()": [partial(pyrules.chat, result, "_Shade_") for result in results],
        "parse(), NAME=VALUE": [partial(pyrules.parse, line_for(*each[:2])) for each in questions],
        "parse(), bare words": [partial(pyrules.parse, text) for text in LINES * 10],
        "link()": [partial(pyrules.link, result, SITE) for result in results],
        "rules()": [pyrules.rules] * 10,
        "odds_text()": [partial(pyrules.odds_text, *question) for question in questions],
    }
    for rule, question in zip(rules, questions, strict=True):
        if rule.curve:
            calls.setdefault(f"curve(), {rule.id}", []).append(partial(pyrules.curve, *question))
    for name, jobs in calls.items():
        times = list(map(milliseconds, jobs))
        line(name, median(times), max(times))


def main(quick=False):
    heading("Command line, median of 9", "ms")
    for name, arguments in {
        "Python alone": ["-c", "pass"],
        "--help": ["-m", "pyrules", "--help"],
        "a fall": FALL,
        "a line of chat": ["-m", "pyrules", *LINES[0].split()],
        "a fall, --json": [*FALL, "--json"],
        "a fall, --odds": [*FALL, "--odds"],
        "a fall, --curve": [*FALL, "--curve"],
        "a fall, --link": [*FALL, "--link", SITE],
    }.items():
        run = partial(subprocess.run, [sys.executable, *arguments], capture_output=True, check=True)
        line(name, median_time(run, 9))

    rng = random.Random()
    heading("resolve(), 500 random scenes of each, ms", "95th", "slowest")
    for rule in catalogue.rules().values():
        scenes = [random_scene(rule, rng) for _ in range(500)]
        times = [
            milliseconds(partial(pyrules.resolve, rule.id, inputs, rulings=rulings))
            for inputs, rulings in scenes
        ]
        line(rule.id, percentile_95(times), max(times))

    measure_other_calls(rng)

    heading("Reading a backup and checking every item", "file MB", "ms", "peak MB")
    for entries in (500,) if quick else (500, 5000):
        data = backup_of(random_campaign(rng, 50, entries))
        time = milliseconds(partial(read_and_plan, data))
        tracemalloc.start()
        read_and_plan(data)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        line(f"{entries:,} entries", len(data) / 1e6, time, peak / 1e6)
