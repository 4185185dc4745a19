"""Launch, beside a stock PyScript page of the same versions that prints one line."""

import json
import random
import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from pyrules.games import catalogue
from tests.browser.host import serving
from tests.browser.phone import Phone
from tests.scenes import random_campaign
from web.tooling.paths import DIST, PYODIDE, PYSCRIPT

from .report import against, heading, line
from .slowed import FIRST_RULE, SlowPhone, fresh_profile, stocked_profile

ROUNDS, QUICK_ROUNDS, LATER_LAUNCHES = 3, 2, 3
STOCK_PAGE = f"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{json.dumps({"interpreter": "./pyodide/pyodide.mjs"})}'>
from pyscript import display, document
display("Hello")
document.documentElement.setAttribute("data-ready", "")
</script>"""
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  if (document.documentElement?.hasAttribute("data-ready")) times.ready ??= performance.now();
  if (document.querySelector("#form input") && !("form" in times)) {
    times.form = null;
    requestAnimationFrame(() => setTimeout(() => { times.form = performance.now(); }));
  }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
# Sent as the button would, since taps this close together would be taken for double taps.
ROLLING = """async (rolls) => {
  for (let roll = 0; roll < rolls; roll++) {
    hardLanding.send("ask_again");
    hardLanding.send("roll");
    do await new Promise(requestAnimationFrame);
    while (!document.getElementById("result").textContent.includes("Saved in the log"));
  }
}"""
PYTHON_HEAP = "hardLanding.python.then((pyodide) => pyodide._module.HEAPU8.length)"


def launch(context, url, *, first=False, ours=True, place=""):
    phone = SlowPhone(context, url)
    phone.slow_down()
    if first:
        phone.use_mobile_network()
    phone.page.add_init_script(STOPWATCH)
    phone.open(place)
    if ours and first:
        phone.offline_ready()
    phone.page.wait_for_timeout(1500)  # lets either page finish writing its caches
    times = phone.page.evaluate("times")
    assert not phone.faults, phone.faults
    phone.page.close()
    return times


def visits(playwright, site, *, ours):
    place = FIRST_RULE if ours else ""  # without one, a first visit asks for the game
    with serving(site) as server, fresh_profile(playwright) as context:
        first = launch(context, server.url, first=True, ours=ours, place=place)
        megabytes = sum(size for _, size in server.sent) / 1e6
        later = [launch(context, server.url, ours=ours) for _ in range(LATER_LAUNCHES)]
    return {"first": [first], "later": later, "megabytes": [{"ready": megabytes}]}


def compare_with_stock(playwright, rounds):
    with tempfile.TemporaryDirectory() as folder:
        stock = Path(folder)
        shutil.copytree(PYODIDE, stock / "pyodide")
        shutil.copytree(PYSCRIPT / "dist", stock / "pyscript")
        (stock / "index.html").write_text(STOCK_PAGE)
        pairs = [
            (visits(playwright, DIST, ours=True), visits(playwright, stock, ours=False))
            for _ in range(rounds)
        ]

    def middle(side, visit, moment="ready"):
        return float(median(each[moment] for pair in pairs for each in pair[side][visit]))

    heading("Launch, CPU slowed 4x, median ms", "ours", "stock", "ratio", "target")
    for name, visit, moment, target in (
        ("Later launch, until Python answers", "later", "ready", 0.3),
        ("First visit, until Python answers", "first", "ready", 0.5),
        ("Later launch, until the form shows", "later", "form", 0.1),
        ("First visit, until the form shows", "first", "form", 0.1),
    ):
        ours, theirs = middle(0, visit, moment), middle(1, visit)
        line(name, ours, theirs, ours / theirs, against(ours / theirs, target))
    size = middle(0, "megabytes")
    line("First visit's download, MB", size, middle(1, "megabytes"), "", against(size, 5.0))


def with_a_long_log(playwright):
    rng = random.Random()
    with (
        serving(DIST) as server,
        stocked_profile(playwright, server.url, random_campaign(rng, 5, 0)) as empty,
        stocked_profile(playwright, server.url, random_campaign(rng, 5, 5000)) as full,
    ):
        pairs = [
            [launch(context, server.url)["ready"] for context in (empty, full)] for _ in range(3)
        ]
    none, many = (float(median(times)) for times in zip(*pairs, strict=True))
    heading("Launch with a long log, median ms", "5,000", "none", "ratio", "target")
    line("Later launch", many, none, many / none, against(many / none, 1.2))


def in_each_game(playwright):
    rules = [catalogue.rules_of(game)[0] for game in catalogue.GAME_IDS]
    with serving(DIST) as server, stocked_profile(playwright, server.url, []) as context:
        rounds = [
            [launch(context, server.url, place=rule.id)["ready"] for rule in rules]
            for _ in range(3)
        ]
    times = [float(median(each)) for each in zip(*rounds, strict=True)]
    heading("Later launch in each game, median", "ms", "x the first")
    for rule, time in zip(rules, times, strict=True):
        line(rule.game.title, time, time / times[0])


def memory(playwright):
    with serving(DIST) as server, fresh_profile(playwright) as context:
        phone = Phone(context.new_page(), server.url)
        devtools = phone.open(FIRST_RULE).devtools()
        heading("Memory", "Python MB", "JS MB", "DOM nodes")
        for done in range(0, 1001, 250):
            phone.page.wait_for_timeout(1500)
            devtools.send("HeapProfiler.collectGarbage")
            python = phone.page.evaluate(PYTHON_HEAP) / 1e6
            script = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            line(
                f"After {done:,} rolls",
                python,
                script,
                devtools.send("Memory.getDOMCounters")["nodes"],
            )
            phone.page.evaluate(ROLLING, 250 if done < 1000 else 0)
        assert len(phone.stored("entry")) == 1000


def main(quick=False):
    with sync_playwright() as playwright:
        compare_with_stock(playwright, QUICK_ROUNDS if quick else ROUNDS)
        if not quick:
            with_a_long_log(playwright)
            in_each_game(playwright)
            memory(playwright)
