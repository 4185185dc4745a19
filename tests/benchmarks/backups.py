"""A long log exported, imported on another phone, and converted from format 1."""

import json
import random
import time
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

import pyrules
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import Entry, Working
from pyrules.campaign.storage import keys
from tests.browser.host import serving
from tests.browser.phone import Phone
from tests.scenes import backup_of, random_campaign, writes_of
from web.tooling.paths import DIST, ROOT

from .report import against, heading, line
from .slowed import FIRST_RULE, STOPWATCH, SlowPhone, stocked_profile, timed_phone
from .steps import Player, Tap, sending

ENTRIES, PLAIN_FALLS = 5000, 1000
MOST_KILOBYTES = 1.5
FORMAT_1_SAMPLE = ROOT / "tests/campaign/backup-version-1.json"
COUNT = "(store) => store.count(IDBKeyRange.bound('entry/', 'entry/~'))"
# Playwright's own waiting searches the page at every frame, which would slow the job.
APPEARS = "(selector) => stopwatch.until(() => document.querySelector(selector), selector)"
SAYS = "(text) => stopwatch.until(() => window.toast.textContent.includes(text), text)"


@contextmanager
def timing(times, name, phone):
    """Notes the seconds, and the longest stall in milliseconds (0 if none reached 50)."""
    phone.page.evaluate("window.stopwatch?.takeLongestTask()")
    start = time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    phone.page.evaluate("stopwatch.quiet()")
    times[name] = seconds, phone.page.evaluate("stopwatch.takeLongestTask()")


def open_backup(phone):
    player = Player(phone)
    player.play(Tap("", "#rules-backup"))
    return player


def export(times, context, url):
    with timed_phone(context, url, "rules") as phone:
        start = open_backup(phone).ready_for(Tap("", f"{sending('export')}.primary"))
        with timing(times, "Export", phone):
            start()
            phone.page.evaluate(APPEARS, sending("hand_over_file"))
        with phone.page.expect_download() as download:
            phone.page.locator(sending("hand_over_file")).first.click()
        return Path(download.value.path())


def restore(times, context, url, file, entries):
    with timed_phone(context, url, "rules") as phone:
        player = open_backup(phone)
        with phone.page.expect_file_chooser() as chooser:
            phone.tap("Import a file")
        with timing(times, "Import: reading", phone):
            chooser.value.set_files(file)
            phone.page.evaluate(APPEARS, sending("import_backup"))
        start = player.ready_for(Tap("", f"{sending('import_backup')}.primary"))
        with timing(times, "Import: writing", phone):
            start()
            phone.page.evaluate(SAYS, "imported")
        assert phone.in_storage(COUNT) == entries


def round_trip(playwright, url, entries):
    """The times, and the file's size."""
    times = {}
    with stocked_profile(playwright, url, random_campaign(random.Random(), 50, entries)) as old:
        file = export(times, old, url)
        with stocked_profile(playwright, url, []) as new:
            restore(times, new, url, file, entries)
        return times, file.stat().st_size


def format_1_rows(entries):
    """The sample's rolled entries over and over, with its characters and house rules."""
    _, *pairs = json.loads(FORMAT_1_SAMPLE.read_text("utf-8"))
    sample = dict(pairs)
    rows = {key: value for key, value in pairs if not key.startswith(("record/", "working/"))}
    rolled = [key.partition("/")[2] for key in sample if key.startswith("working/")]
    for number, name in enumerate(islice(cycle(rolled), entries)):
        record = sample[f"record/{name}"]
        rows[f"record/r{number}"] = {**record, "time": record["time"] + number * 60_000}
        rows[f"working/r{number}"] = sample[f"working/{name}"]
    return {key: json.dumps(value, separators=(",", ":")) for key, value in rows.items()}


def convert(times, playwright, url, entries):
    storing = """([name, rows]) => new Promise((done) => {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
            const store = request.result.createObjectStore("items");
            Object.entries(JSON.parse(rows)).forEach(([key, text]) => store.put({ text }, key));
        };
        request.onsuccess = () => done(request.result.close());
    })"""
    with stocked_profile(playwright, url, []) as context:
        phone = Phone(context.new_page(), url)
        phone.page.goto(f"{url}reference.html")
        phone.page.evaluate("(name) => void indexedDB.deleteDatabase(name)", phone.database)
        phone.page.evaluate(storing, [phone.database, json.dumps(format_1_rows(entries))])
        phone.page.close()
        phone = SlowPhone(context, url)
        phone.page.add_init_script(path=STOPWATCH)
        phone.slow_down()
        with timing(times, "A launch that converts them from format 1", phone):
            phone.page.goto(url)
            phone.page.evaluate(APPEARS, "html[data-ready]")
        assert phone.in_storage(COUNT) == entries
        assert not phone.faults, phone.faults


def plain_falls(entries):
    rng, values = random.Random(), {}
    for number in range(entries):
        result = pyrules.resolve(FIRST_RULE, {"height": "35 ft", "weight": 250}, rng=rng)
        told = (result.title, result.sentence, result.brief, FIRST_RULE)
        entry = Entry(1_700_000_000_000 + number * 60_000, "dam", Moment(1, number + 1), *told)
        name = f"{rng.getrandbits(64):016x}"
        values |= {keys.ENTRY(name): entry, keys.WORKING(name): Working(result)}
    return backup_of(writes_of(values))


def main(quick=False):
    with sync_playwright() as playwright, serving(DIST) as server:
        times, size = round_trip(playwright, server.url, ENTRIES)
        if not quick:
            convert(times, playwright, server.url, ENTRIES)
    heading(f"{ENTRIES:,} entries, CPU slowed 4x", "seconds", "stall")
    for name, (seconds, stall) in times.items():
        line(name, seconds, f"{stall:,.0f} ms" if stall else "< 50 ms")
    heading("A backup's size for each entry", "kB", "target")
    line("Random D.A.M. falls, throws and charges", size / ENTRIES / 1000)
    fall = len(plain_falls(PLAIN_FALLS)) / PLAIN_FALLS / 1000
    line("35 ft falls", fall, against(fall, MOST_KILOBYTES))
