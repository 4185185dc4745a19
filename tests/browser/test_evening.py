"""The party and the log, as a table uses them."""

import json
import re

from playwright.sync_api import expect

ODD_NAME = "<i>Zoë</i> 龍"
PARTY = {"Ann": 100, "Bors": 300, ODD_NAME: 50}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


def test_a_whole_evening_offline(start_browser, server):
    phone = start_browser().open("dam-fall?height=30&material=cobbles").offline_ready()
    server.stop()
    for name, weight in PARTY.items():
        phone.save_character(name, weight=weight)

    # The bridge gives way.
    phone.tap("Group")
    phone.roll()
    expect(phone.result.locator(".who")).to_have_text(sorted(PARTY))
    phone.tap(phone.result.get_by_role("button", name=re.compile("^Bors")))
    expect(phone.sentence).to_be_in_viewport()
    for die, value in (("stun", 2), ("knockout_save", "pass"), ("hits", 4)):
        phone.set_die(die, value)
    expect(phone.sentence).to_contain_text("Four Wound Levels of 20")

    # The phone is restarted, and the GM finds that the height was misread.
    phone.settled()
    phone = start_browser().open()
    expect(phone.sentence).to_contain_text("Four Wound Levels of 20")
    phone.fix(height=40)
    phone.go("Party")
    expect(phone.member("Bors")).to_contain_text(re.compile("4 wounds.*Stunned 2"))
    phone.press(["Next round"] * 2)
    expect(phone.toast).to_contain_text(re.compile("Bors.*initiative"))
    phone.go("Log")
    phone.control("filter").select_option(label="Bors")
    expect(phone.page.locator(".log-entry")).to_contain_text([re.compile("of 25.*edited")])
    phone.go("Party")
    phone.tap(phone.member("Bors"))
    phone.tap(phone.page.locator(".wound").first)
    expect(phone.member("Bors")).to_contain_text("3 wounds")

    # Another game: a head blow is tracked to its end, and a sprain gives way.
    phone.open("utaemia-fumble").save_character("Ula")
    phone.roll_own(88, 1, 99, 6, 50, 54)
    phone.roll_own(92, 99, 60)
    phone.go("Party")
    expect(phone.member("Ula")).to_contain_text("−30 to attack and defence 54")
    phone.tap(re.compile("^Turn"))
    phone.fill(rounds=54)
    phone.tap("Skip ahead")
    expect(phone.member("Ula")).not_to_contain_text("−30")
    phone.go("Roll")
    phone.ask().tap(re.compile("^Ula uses the"))
    phone.press(["Roll", "Gives way"])
    phone.enter(99)
    expect(phone.sentence).to_contain_text("loses this turn")
    phone.roll()
    expect(phone.dialog).to_contain_text("already tested this turn")
    phone.tap("Leave it")

    phone.go("Log")
    phone.control("filter").select_option("all")
    expect(phone.page.locator(".log-entry")).to_have_count(6)
    phone.tap("Copy this page")
    assert ODD_NAME in phone.clipboard()
    phone.tap(phone.page.locator(".log-entry").first)
    phone.tap("Delete")
    expect(phone.page.locator(".log-entry")).to_have_count(5)
    phone.tap(phone.toast.get_by_role("button", name="Undo"))
    phone.reload().control("filter").select_option("all")
    expect(phone.page.locator(".log-entry")).to_have_count(6)
    phone.go("Party")
    keys = [key for key, _ in json.loads(phone.export("Export all"))[1:]]
    assert sum(key.startswith(("character/", "entry/", "working/")) for key in keys) == 4 + 6 + 6


def test_an_iphone_is_led_to_install_and_storage_is_asked_to_persist(new_phone):
    phone = new_phone(user_agent=IPHONE)
    phone.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    expect(phone.open("dam-fall").settled().page.locator("#notices")).to_be_empty()
    assert not phone.page.evaluate("window.asked")
    phone.save_character("Bors")
    assert phone.settled().page.evaluate("window.asked")
    phone.tap("How")
    expect(phone.dialog).to_contain_text("Add to Home Screen")
    phone.tap("Export a backup")
    expect(phone.dialog).to_contain_text("The backup is ready")
