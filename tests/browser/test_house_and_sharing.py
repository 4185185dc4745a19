"""Rulings, house tables, and results passed to another phone."""

import re

from playwright.sync_api import expect

MARKUP = "<img src=x>"


def test_a_tables_mistake_comes_into_sight_and_the_mended_table_is_used(phone):
    first_wound = phone.result.locator(".harm li").first
    phone.open("rules").unfold("Body chart")
    phone.tap("Edit")
    phone.dialog.get_by_label("head").fill("1-2")
    phone.tap("Save")
    expect(phone.dialog.get_by_text("Gap: nothing covers 3-8.")).to_be_in_viewport()
    phone.dialog.get_by_label("neck").fill("3-10")
    phone.tap("Save")
    phone.go("Roll")
    phone.roll_own(6, "pass", 2, 5)
    expect(first_wound).to_contain_text("Neck")


def test_a_link_shows_the_same_result_on_another_phone_and_leaves_it_alone(phone, new_phone):
    surface = MARKUP.replace("=", " ")
    phone.open("rules").page.get_by_label("Keep the total").check()
    phone.go("Roll")
    phone.tap(phone.control("material"))
    phone.fill(search=surface, times="0.5")
    phone.tap("Add this one")
    phone.fill(weight="113 kg")
    phone.roll_own(6, 20)
    phone.share("Copy text")
    assert phone.sentence.inner_text() in phone.clipboard()
    assert len(phone.clipboard()) < 2000
    phone.share("Copy link")
    link = phone.clipboard()
    assert "#dam-fall?height=35+ft&weight=113+kg" in link

    other = new_phone().open("rules")
    other.tap("Open a link")
    other.fill(link=f"Look at this ({link})\n")
    other.tap("Open")
    expect(other.sentence).to_have_text(phone.sentence.inner_text())
    assert other.dice() == phone.dice()
    expect(other.result).to_contain_text(surface)
    expect(other.page.locator("img")).to_have_count(0)
    assert [other.stored(kind) for kind in ("entry", "ruling", "table")] == [[], [], []]


def test_a_bad_link_gets_a_message_and_its_text_stays_text(phone):
    for link, cause in {
        f"dam-fall?height={MARKUP}&weight=9&roll.hits=3": re.compile("height.*<img src=x>"),
        "dam-fall?height=" + "9" * 70_000: "too long",
        "dam-fal": "not a rule",
    }.items():
        expect(phone.open(link).dialog).to_contain_text(cause)
        phone.tap("Close")
    expect(phone.page.locator("img")).to_have_count(0)
    phone.roll()
    expect(phone.sentence).to_be_visible()


def test_the_public_names_hold(phone):
    page = phone.open("dam-fall?height=35+ft&weight=250&roll.hits=11&ruling.lots=keep_total").page
    expect(page.locator("html[data-ready] #result .figure")).to_have_text("40")
    phone.press(["Fix this roll", "Cancel", "New roll"])
    expect(page.locator("#odds")).to_contain_text("Usually")
    for control in (page.locator("#ruler"), phone.button("Places"), phone.button("Roll")):
        expect(control).to_be_visible()
    for name, text in (("height", "35"), ("weight", "250")):
        expect(page.locator(f"input[name={name}]")).to_have_value(text)
    phone.open("darkterra-fall?height=22&safe_fall=50&table.crits=ultra:5&roll.skill=5&who=Pip")
    expect(phone.result).to_contain_text(re.compile("Pip.*ultra", re.IGNORECASE))
    for screen in ("Party", "Log", "Rules"):
        expect(phone.open(screen.lower()).page).to_have_title(f"{screen} · Hard Landing")
