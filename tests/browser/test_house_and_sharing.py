"""Rulings, house tables, and results passed to another phone."""

import re

from playwright.sync_api import expect

MARKUP = "<img src=x>"


def test_darkterras_ruling_sits_on_the_result_and_a_missing_row_is_added_on_the_spot(phone):
    phone.open("darkterra-fall").roll_own(9, 2)
    phone.tap("Shared out")
    expect(phone.result.locator(".harm b")).to_have_text(["12", "11"])

    phone.fill(height=45, safe_fall=60)
    phone.roll()
    phone.enter(50)
    expect(phone.dialog).to_contain_text("The table stops at 30 m")
    phone.fill(row="32-35", value="2d10x4")
    phone.tap("Add this row")
    expect(phone.dialog).to_contain_text("Gap: nothing covers 31")
    phone.tap("Continue the pattern")
    phone.enter(9)
    expect(phone.result.locator(".harm b")).to_have_text(["16", "16"])  # 9 x 3 + 5
    assert phone.dice() == {"skill": "50", "damage": "9"}
    phone.reload().go("Rules")
    expect(phone.page.get_by_label("Shared out")).to_be_checked()


def test_a_table_is_edited_refused_with_its_numbers_and_reset(phone):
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
    phone.go("Rules")
    phone.tap("Reset")
    phone.go("Roll")
    expect(first_wound).to_contain_text("Neck")
    phone.roll_own(6, "pass", 2, 5)
    expect(first_wound).to_contain_text("Head")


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
    expect(other.result.locator(".status .tag")).to_have_text(["typed", "house tables"])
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
    expect(page.locator("#odds")).to_contain_text("Usually")
    for name, text in (("height", "35"), ("weight", "250")):
        expect(page.locator(f"input[name={name}]")).to_have_value(text)
    phone.open("darkterra-fall?height=22&safe_fall=50&table.crits=ultra:5&roll.skill=5&who=Pip")
    expect(phone.result).to_contain_text(re.compile("Pip.*ultra", re.IGNORECASE))
    for screen in ("Party", "Log", "Rules"):
        expect(phone.open(screen.lower()).page).to_have_title(f"{screen} · Hard Landing")
