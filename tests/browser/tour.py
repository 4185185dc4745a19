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
        phone.tap("Close")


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
    phone.tap(re.compile("^Import"))
    expect(phone.toast).to_contain_text("imported")
    yield "toast"
    phone.tap(phone.member("Sir Bors"))
    phone.tap("Edit Sir Bors")
    phone.fill(name=LONG_NAME)
    phone.tap("Save")
    phone.choose_backup(VERSION_1)
    expect(phone.button("Import, keep mine")).to_be_visible()
    yield "import, with a conflict"
    phone.tap("Cancel")
    phone.tap("Backup")
    yield "backup"
    phone.fill(before="2100-01-01")
    phone.tap("Find")
    expect(phone.dialog).to_contain_text("older than that")
    yield "old entries"
    phone.tap("Export them")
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
    phone.tap("Close")
    yield "a roll is waiting"
    phone.tap("Carry on")
    phone.tap("Roll the rest")
    phone.own_dice(on=False)
    phone.fill(height=53)
    phone.tap(page.locator("#card-working [aria-expanded]").first)
    yield "twenty wounds"
    phone.tap(page.locator("#card-die-hits"))
    yield "die"
    phone.enter(3)
    yield "revised"
    phone.seat("dam", [f"Hero {number}" for number in range(9)])
    yield from dialogs(phone, re.compile(r"^\d more$"))
    phone.tap("Group")
    phone.roll()
    yield "group"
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
    phone.tap("Correct")
    yield "correction"


def other_games(phone):
    page = phone.open("darkterra-fall").page
    phone.roll()
    yield "a ruling on the result"
    phone.fill(height=99)
    phone.roll()
    yield "a missing row"
    phone.open("utaemia-fumble?roll.chart=76&roll.direction=40&roll.distance=3")
    yield "scatter"
    phone.save_character("Ula")
    phone.roll_own(92, 99, 60)
    yield "a sprain to follow up"
    phone.tap(page.locator(".follow-up"))
    phone.enter(99)
    phone.tap(page.locator(".follow-up"))
    yield "insisting"
    phone.open("5e-fall?height=60&hp=20&max_hp=30").tap(page.locator("#fold-odds"))
    expect(phone.odds.get_by_role("img")).to_have_count(2)
    yield "risk curve"
    phone.save_character("Vex")
    phone.roll_own(25)
    yield "hit points"
    phone.go("Party")
    phone.tap(phone.member("Vex"))
    yield "party with hit points"
    phone.open("pf2e-fall").seat("pf2e", ["Kyra", LONG_NAME], max_hp="44")
    phone.tap(phone.name("Kyra"))
    phone.tap("Grab an Edge")
    yield "inputs that a chip brings"
    phone.tap("Group")
    yield "a group's chips"
    expect(phone.odds.get_by_role("table")).to_be_visible()
    yield "how deep the pit can be"
    yield from dialogs(phone, "Grab an Edge: Kyra", re.compile("^Hit points"), "More…")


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
