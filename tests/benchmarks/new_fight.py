"""New fight with Clear wounds, on a short log and on a very long one."""

import random
from itertools import cycle
from statistics import median

from playwright.sync_api import sync_playwright

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import read_item
from pyrules.engine.frozen import replace
from tests.browser.host import serving
from tests.browser.phone import Phone
from tests.scenes import random_campaign, writes_of
from web.tooling.paths import DIST

from .report import heading, line
from .slowed import FIRST_RULE, stocked_profile, timed_phone
from .steps import Player, Tap, sending

CHARACTERS, SHORT, LONG, QUICK_LONG = 6, 500, 54_000, 5_000
TRIES, STOCKED_AT_ONCE = 7, 2_000
CLEARING = Tap("Clear wounds", f"#dialog {sending('NewFight')}.primary", within="#members")


def lengthen(context, url, writes, length):
    """With copies of its entries. Their workings are left out, as New fight reads none."""
    entries = [
        read_item(each.key, each.text, {}).value for each in writes if keys.ENTRY.has(each.key)
    ]
    phone, copies = Phone(context.new_page(), url).open(FIRST_RULE), cycle(entries)
    for start in range(len(entries), length, STOCKED_AT_ONCE):
        some = {
            keys.ENTRY(f"copy{number}"): replace(next(copies), time=1_700_000_000_000 - number)
            for number in range(start, min(start + STOCKED_AT_ONCE, length))
        }
        phone.stock(writes_of(some))
    phone.page.close()


def clearing_time(playwright, url, writes, length):
    with stocked_profile(playwright, url, writes) as context:
        lengthen(context, url, writes, length)
        with timed_phone(context, url, "party") as phone:
            player, times = Player(phone), []
            for _ in range(TRIES):
                player.play(Tap("", "#new-fight"))
                times.append(float(player.play(CLEARING)["drawn"]))
                assert "wound" not in phone.settled().page.locator("#members").inner_text()
                player.play(Tap("", "#party-undo"))
    return median(times)


def main(quick=False):
    writes, long = (
        random_campaign(random.Random(), CHARACTERS, SHORT),
        QUICK_LONG if quick else LONG,
    )
    with sync_playwright() as playwright, serving(DIST) as server:
        times = [clearing_time(playwright, server.url, writes, each) for each in (SHORT, long)]
    heading("New fight, all drawn, CPU slowed 4x, median ms", f"{SHORT:,}", f"{long:,}", "ratio")
    line("With Clear wounds, by entries in the log", *times, times[1] / times[0])
