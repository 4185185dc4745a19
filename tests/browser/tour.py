"""Every screen and dialog in turn, for the checks that must hold on all of them."""

import re

from playwright.sync_api import expect

from pyrules.engine.render.links import write_link
from pyrules.games import catalogue
from tests.campaign.sample import VERSION_1

from .mishaps import STOP_ANSWERING
from .results import telling_results

LONG_NAME = "Sir Borsetshire-Cholmondeley the Unreasonably Well Armoured"


def dialogs(phone, *buttons):
    for button in buttons:
        phone.tap(button)
        expect(phone.dialog).to_be_visible()
        yield f"dialog: {button}"
        phone.tap(re.compile("^(Close|Done)$"))


def first_visit(phone):
    page = phone.open().page
    yield "welcome"
    for rule in catalogue.rules():
        phone.open(rule)
        yield f"form: {rule}"
        if rule in ("dam-fall", "utaemia-fumble", "5e-fall", "pf2e-fall"):
            phone.tap("More…")
            yield f"more: {rule}"
            phone.tap("Done")
    phone.open("dam-fall")
    for screen in ("Party", "Log", "Rules"):
        phone.go(screen)
        yield f"empty {screen}"
    for fold in ("^Fall", "Body chart", "Logical parts", "Help", "Credits"):
        phone.unfold(fold)
    yield "rules, unfolded"
    phone.tap(page.locator("#table-body button", has_text="Edit"))
    phone.dialog.get_by_label("head").fill("1-2")
    phone.tap("Save")
    yield "table editor"
    phone.tap("Close")
    yield "discarding"
    phone.tap("Discard")
    phone.tap(page.get_by_role("button", name="Edit", exact=True).last)
    yield "table editor with long rows"
    phone.tap("Close")
    yield from dialogs(phone, "Open a link", "Install")
    phone.fill(search="armour")
    yield "rules, searched"
    phone.go("Party")
    phone.choose_backup(VERSION_1)
    expect(phone.dialog).to_contain_text("Import this backup?")
    yield "import"
    phone.tap("Import")
    expect(phone.toast).to_contain_text("imported")
    yield "toast"
    phone.tap(phone.member("Sir Bors"))
    phone.tap("Edit Sir Bors")
    phone.fill(name=LONG_NAME)
    phone.tap("Save")
    phone.choose_backup(VERSION_1)
    expect(phone.dialog).to_contain_text("Choose a side")
    yield "import, with a conflict"
    phone.tap("Cancel")
    yield from dialogs(phone, "Backup")
    phone.go("Log")
    phone.tap("Clear the log")
    yield "clearing the log"
    phone.tap("Back up first")
    expect(phone.dialog).to_contain_text("The backup is ready")
    yield "exported"
    phone.tap("Close")
    yield "notice"
    phone.open("dam-fall?height=3&roll.hits=99")
    yield "bad link"
    phone.tap("Close")
    page.evaluate(STOP_ANSWERING)
    phone.roll()
    phone.tap("Export")
    expect(phone.dialog).to_contain_text("This backup is incomplete")
    yield "incomplete backup"
    phone.tap("Close")
    yield "urgent notice"
    page.goto(f"{phone.url}reference.html")
    yield "reference"


def a_fall(phone):
    page = phone.open("dam-fall").page
    phone.fill(height="10.5 m", weight="heavy")
    yield "mistake"
    phone.fill(weight=250)
    phone.new_character()
    yield "new character"
    phone.fill(name=LONG_NAME)
    phone.tap("Save")
    phone.tap(phone.control("material"))
    yield "surfaces"
    phone.tap("Close")
    phone.tap("More…")
    for fold in ("Armour by part", "Impact armour by part"):
        phone.unfold(fold)
    phone.control("armour.chest").fill("x")
    yield "form, unfolded"
    phone.tap("Done")
    yield "a mistake under More"
    phone.more(**{"armour.chest": 3})
    phone.tap(page.locator("#fold-odds"))
    expect(phone.odds.get_by_role("img")).to_have_count(2)
    yield "odds"
    phone.tap(page.locator("#fold-odds"))
    phone.own_dice()
    phone.roll()
    phone.enter(6, 101)
    yield "keypad: a check"
    phone.enter(99, 50, "10 10")
    yield "keypad: a part"
    phone.tap("Roll the rest")
    phone.saved()
    yield "answer"
    phone.tap("Fix this roll")
    phone.fill(height=53)
    yield "fixing"
    phone.tap("Cancel")
    yield "leaving a fix"
    phone.tap("Keep editing")
    phone.tap("Save")
    phone.tap(page.locator("#card-working [aria-expanded]").first)
    yield "twenty wounds"
    phone.tap(page.locator("#card-die-hits"))
    yield "die"
    phone.enter(3)
    yield "a changed die"
    yield from dialogs(phone, "Share")
    phone.own_dice(on=False)
    phone.seat("dam", [f"Hero {number}" for number in range(9)])
    yield from dialogs(phone, re.compile(r"^\d more$"))
    phone.tap("Group")
    yield "a group's form"
    phone.roll()
    yield "group"
    phone.tap(page.locator("#open-1"))
    yield "one of a group"
    phone.go("Party")
    phone.tap(phone.member(LONG_NAME))
    yield "party"
    yield from dialogs(phone, re.compile("^Round"), "New fight", f"Edit {LONG_NAME}")
    yield from dialogs(phone, f"Add a condition to {LONG_NAME}", re.compile("^Stunned"))
    phone.go("Log")
    yield "log"
    phone.tap(page.locator(".log-entry").first)
    expect(phone.dialog).to_contain_text("Working")
    yield "log entry"
    phone.tap("Try other inputs")
    yield "an entry as a link"


def other_games(phone):
    page = phone.open("darkterra-fall").page
    phone.roll()
    yield "a ruling on the answer"
    yield from dialogs(phone, "Save as a character")
    phone.ask().fill(height=99)
    phone.roll()
    yield "a missing row"
    phone.tap("Discard the roll")
    phone.open("utaemia-fumble?roll.chart=76&roll.direction=40&roll.distance=3")
    yield "scatter"
    phone.save_character("Ula")
    phone.roll_own(92, 99, 60)
    phone.ask()
    yield "a sprain to follow up"
    phone.tap(page.locator(".follow-up"))
    yield "testing a joint"
    phone.roll_own(1)
    phone.roll()
    yield "insisting"
    phone.tap("Leave it")
    phone.open("5e-fall?height=60&hp=20&max_hp=30").tap(page.locator("#fold-odds"))
    expect(phone.odds.get_by_role("img")).to_have_count(2)
    yield "risk curve"
    phone.tap(page.locator("#fold-odds"))
    phone.save_character("Vex")
    phone.tap("Places")
    phone.fill(name=LONG_NAME)
    phone.tap("Save")
    phone.tap("Places")
    yield "places"
    phone.tap(page.locator("#printed-1 .choice"))
    phone.more(save_dc=14)
    phone.fill(save_bonus=3)
    yield "a spiked pit"
    phone.roll()
    phone.press("4")
    yield "keypad: a bonus"
    phone.tap("Next")
    phone.enter(13)
    phone.enter(12)
    yield "hit points"
    phone.own_dice(on=False)
    yield "a form for someone who is down"
    phone.go("Party")
    phone.tap(phone.member("Vex"))
    yield "party with hit points"
    phone.open("pf2e-fall?height=80").seat("pf2e", ["Kyra", LONG_NAME], max_hp="44")
    phone.tap(phone.name("Kyra"))
    phone.tap("Grab an Edge")
    yield "inputs that a chip brings"
    phone.tap("Group")
    yield "a group's chips"
    phone.tap(page.locator("#fold-odds"))
    expect(phone.odds.get_by_role("table")).to_be_visible()
    yield "how deep the pit can be"
    yield from dialogs(phone, "Grab an Edge: Kyra", re.compile("^Hit points"), "More…")
    phone.roll()
    yield "a group with hit points"


def random_results_of_every_rule(phone):
    for rule in catalogue.rules().values():
        for result in telling_results(rule):
            link = write_link(rule, result)
            expect(phone.open(link).sentence).to_have_text(result.sentence)
            yield link


TOURS = (first_visit, a_fall, other_games)


def assert_no_faults(tour, phone, faults_in):
    found = {name: faults_in(phone.settled()) for name in tour(phone.with_fixed_dice())}
    assert len(found) > 5
    lines = [f"{name}: {fault}" for name, faults in found.items() for fault in faults]
    assert not lines, "\n".join(lines)
