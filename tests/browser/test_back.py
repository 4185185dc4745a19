"""The phone's Back undoes one layer at a time, and skips the entries that buttons have left."""

import re

from playwright.sync_api import expect


def is_on(phone, title):
    expect(phone.page).to_have_title(f"{title} · Hard Landing")
    expect(phone.dialog).to_be_hidden()


def test_it_closes_a_dialog_asks_before_it_discards_and_then_retraces_the_screens(phone):
    phone.open("dam-charge").go("Party")
    phone.tap("Backup")
    is_on(phone.back(), "Party")
    phone.tap("Add a character")
    phone.fill(name="Pip")
    for answer in ("Keep editing", "Discard"):
        phone.back().tap(answer)
    is_on(phone, "Party")
    is_on(phone.back(), "D.A.M. charge")
    phone.page.go_forward()
    is_on(phone, "Party")


def test_it_leaves_a_fix_then_a_member_then_the_answer_and_then_roll(phone):
    phone.open("log").seat("dam", ["Ann", "Bors"]).go("Roll")
    phone.press(["Group", "Roll", re.compile("^Bors"), "Fix this roll"])
    phone.fill(height=8)
    phone.back().tap("Keep editing")
    phone.shows("fixing").settled().reload().shows("fixing")
    phone.back().tap("Discard")
    expect(phone.sentence).to_contain_text("35 ft")
    phone.tap("Fix this roll")
    phone.shows("fixing").back().shows("answer").tap("Share")
    expect(phone.back().dialog).to_be_hidden()
    expect(phone.sentence).to_be_visible()
    expect(phone.back().result.locator(".who")).to_have_text(["Ann", "Bors"])
    phone.back().shows("asking")
    is_on(phone.back(), "Log")


def test_it_takes_one_press_whatever_buttons_and_tabs_were_used_meanwhile(phone):
    phone.open("log").go("Roll")
    phone.press(["Roll", "New roll", "Roll", "Fix this roll", "Save"])
    phone.shows("answer").back().shows("asking")

    phone.roll()
    phone.go("Roll")  # the address that already shows
    phone.shows("answer").back().shows("asking")

    phone.roll()
    phone.go("Party")
    phone.back().shows("answer").tap("New roll")
    is_on(phone.shows("asking").back(), "Log")

    phone.go("Roll")
    phone.roll()
    phone.settled().go("Party")
    phone.go("Roll")
    phone.shows("answer").back().shows("asking")
    is_on(phone.back(), "Party")

    # Chrome ignores changes to its history that come too fast, where Safari throws.
    phone.go("Roll")
    for refusal in ("", "throw new DOMException('', 'SecurityError')"):
        phone.page.evaluate(f"void (history.pushState = () => {{ {refusal} }})")
        phone.roll()
        phone.shows("answer")


def test_a_drawing_in_the_instant_after_a_tap_on_a_tab_does_not_undo_it(phone):
    phone.open("dam-fall").page.evaluate(
        "tapNow(document.getElementById('tab-log')); hardLanding.report('update', true)"
    )
    is_on(phone, "Log")
    is_on(phone.back(), "D.A.M. fall")
