"""What only a browser can tell of the form, the keypad and the odds."""

import re

from playwright.sync_api import expect

WALL = "dam-fall?height=35&weight=250"


def test_own_dice_need_only_the_pages_keypad(phone):
    entry, rows = phone.page.locator("#dialog-die"), phone.page.get_by_label("Pick a row as the GM")
    phone.open(WALL).own_dice()
    phone.roll()
    expect(entry).to_have_attribute("inputmode", "none")
    phone.press(["1", "1", "Next"])
    expect(entry).to_have_accessible_description(re.compile("1 to 10"))
    phone.press(["6", "Next"])
    phone.enter("90 0")
    expect(phone.dialog).to_contain_text("10D10")
    phone.press(["Back", "1", "Next", "1", "+", "1"])
    expect(entry).to_have_value("1 + 1")
    expect(phone.dialog.locator("output")).to_have_text("= 2")
    phone.press(["+", "Erase", "Erase", "2", "Next"])
    phone.tap(phone.dialog.locator("path", has_text="back"))
    expect(phone.dialog).to_contain_text("Wound 2")
    phone.enter(99)  # a foot does not follow the back
    expect(phone.dialog).to_contain_text("roll again")
    rows.select_option("head")
    expect(phone.dialog).to_contain_text("Wound 3")
    expect(rows).to_have_value("")
    rows.select_option("head")
    expect(phone.result.locator(".harm li")).to_contain_text(["Back 13", "Head 2 × 13 26"])
    assert phone.dice()["hits"] == "1,2"
    expect(phone.ask().control("own_dice")).to_be_checked()


def test_the_form_echoes_what_it_read_and_a_mistake_clears_nothing(phone):
    weight = phone.open("dam-fall").control("weight")
    phone.fill(height="10.5 m", weight="6 ft")
    expect(phone.page.get_by_text("10.5 m = 34 ft")).to_be_visible()
    phone.roll()
    expect(weight).to_be_focused()
    expect(weight).to_have_attribute("aria-invalid", "true")
    expect(weight).to_have_accessible_description(re.compile("not a weight"))
    expect(weight).to_have_value("6 ft")
    phone.fill(weight="9" * 1_000_000)
    expect(weight).to_have_accessible_description(re.compile("too long"))


def test_signs_units_and_skipping_ahead_need_only_a_number_pad(phone):
    phone.open("dam-fall").control("weight.unit").select_option("kg")
    phone.tap(phone.control("material"))
    phone.fill(surface=5)
    phone.tap("Change the sign of Surface DP")
    phone.tap("Use it")
    expect(phone.control("surface")).to_have_value("-5")
    phone.go("Party")
    phone.tap(re.compile("^Round"))
    expect(phone.control("rounds")).to_have_attribute("inputmode", "numeric")
    phone.fill(rounds=9)
    phone.tap("Skip ahead")
    expect(phone.page.locator("#skip")).to_have_text("Round 10")
    expect(phone.open("dam-charge").control("weight.unit")).to_have_value("kg")


def test_the_odds_follow_the_form_and_can_be_read_off(phone):
    phone.open("dam-fall").fill(height=8, weight=180)
    expect(phone.odds).to_contain_text(re.compile("70%.*Usually 18 to 21"))
    phone.tap(phone.page.locator("#fold-odds"))
    phone.control("histogram").fill("4")
    expect(phone.odds).to_contain_text("20 or more: 56%")
    phone.control("histogram").press("ArrowRight")
    expect(phone.odds).to_contain_text(re.compile("21 or more: 1(3|2.5)%"))
    # One d6 drops someone with 4 hit points on a 4, 5 or 6.
    expect(phone.open("5e-fall?height=10&hp=4").odds).to_contain_text("50% to drop to 0")
    phone.open("pf2e-fall").fill(height=44)
    expect(phone.page.locator("#odds-line")).to_contain_text("22")
    expect(phone.page.locator("#odds-line")).not_to_contain_text("%")
