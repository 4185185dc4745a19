"""Each form, the player's own dice, and corrections."""

import re

from playwright.sync_api import expect

from pyrules.games import catalogue

WALL = "dam-fall?height=35&weight=250"
# What is typed, the dice that are given, and the big figure that the rules make of them.
WORKED = {
    "dam-fall": ({"height": "10,5 m", "weight": "113 kg"}, [6, 1, 7], "35"),
    "dam-throw": ({"thrower_str": 90, "weight": "300 lb"}, [], "0"),
    "dam-charge": ({"weight": "180 lb"}, [1, 6], "18"),
    "darkterra-fall": ({"height": 22}, [9, 2], "23 × 2"),
    "utaemia-fumble": ({"weapon_damage": "3 + 2D6"}, [85, 71, "3+4"], "30"),
    "utaemia-strain": ({"pain": "45%"}, [50, 46], "Gives way"),
    "utaemia-fall": ({"height": 35}, [99, 20, 10, 2], "30 × 4"),
    "5e-fall": ({"height": "18 m", "hp": 30}, [21], "21"),
    "pf2e-fall": ({"height": 45, "hp": 30}, [], "22"),
}


def figure(phone):
    return phone.result.locator(".figure")


def test_the_first_tap_on_roll_works_in_every_form_and_comes_with_odds(phone):
    for rule in catalogue.rules().values():
        expect(phone.open(rule.id).odds).to_contain_text(re.compile(r"\d"))
        phone.roll()
        expect(phone.result.locator("h2")).to_contain_text(rule.full_title)
        expect(phone.sentence).to_be_in_viewport(ratio=1)
        expect(phone.page.locator("#announcer")).to_contain_text(phone.sentence.inner_text())
        phone.saved()


def test_each_form_gives_the_answer_of_the_rules_and_a_link_carries_it(phone, new_phone):
    other = new_phone()
    for rule, (texts, dice, answer) in WORKED.items():
        name = f"Zoë & {rule}"
        phone.open(rule).fill(**texts)
        phone.save_character(name)
        phone.roll_own(*dice)
        expect(figure(phone)).to_have_text(answer)
        phone.share("Copy link")
        link = phone.clipboard().removeprefix(f"{phone.url}#")
        assert f"who=Zo%C3%AB+%26+{rule}" in link
        expect(other.open(link).result.locator("h2")).to_contain_text(name)
        expect(other.sentence).to_have_text(phone.sentence.inner_text())
        assert other.dice() == phone.dice()
        phone.tap(phone.name(name))
    assert other.stored("entry") == other.stored("character") == []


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
    expect(phone.reload().control("own_dice")).to_be_checked()


def test_a_knight_in_mixed_armour(phone):
    phone.open("dam-fall").fill(height=15, weight=300)
    phone.tap("More…")
    phone.fill(hitting=45, armour=2)
    phone.unfold("Armour by part")
    phone.control("armour.left arm").fill("6")
    phone.tap("Copy left to right")
    expect(phone.control("armour.right arm")).to_have_value("6")
    phone.tap("Done")
    phone.roll_own("90 0", 3, 1, 3, 50, 11, 1)
    harm = phone.result.locator(".harm li")
    expect(harm).to_have_text(["Right arm 4", "Chest 8", "Head 8"])
    expect(phone.result.locator(".working")).to_contain_text("90")


def test_a_lost_weapon_is_drawn_on_a_grid_and_a_stand_in_gives_its_reason(phone):
    phone.open("utaemia-fumble?roll.chart=61&roll.dexterity=99&roll.direction=40")
    expect(phone.sentence).to_contain_text("behind and to the right")
    expect(phone.result.get_by_role("img", name="1 behind and 1 right")).to_be_visible()
    phone.tap(phone.result.get_by_role("button", name=re.compile("Dexterity.*stand-in")))
    expect(phone.result.locator(".reason").first).to_be_visible()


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


def test_signs_units_and_going_back_need_only_a_number_pad(phone):
    phone.open("dam-fall").control("weight.unit").select_option("kg")
    phone.tap(phone.control("material"))
    phone.fill(surface=5)
    phone.tap("Change the sign of Surface DP")
    phone.tap("Use it")
    expect(phone.control("surface")).to_have_value("-5")
    phone.go("Party")
    for rounds, button, now in ((9, "Skip ahead", 10), (4, "Go back", 6)):
        phone.tap(re.compile("^Round"))
        expect(phone.control("rounds")).to_have_attribute("inputmode", "numeric")
        phone.fill(rounds=rounds)
        phone.tap(button)
        expect(phone.page.locator("#skip")).to_have_text(f"Round {now}")
    expect(phone.open("dam-charge").reload().control("weight.unit")).to_have_value("kg")


def test_a_typo_changes_nothing_until_it_is_fixed_with_the_same_dice(phone):
    phone.open(WALL).roll_own(6, "pass", 10)
    dice = phone.dice()
    phone.fill(weight=350)
    expect(phone.button("Fix this roll")).to_have_accessible_description(re.compile("250.*350"))
    expect(figure(phone.reload())).to_have_text("40")
    phone.tap("Fix this roll")
    expect(figure(phone)).to_have_text("50")
    assert phone.dice() == dice
    phone.go("Log")
    expect(phone.page.locator(".log-entry")).to_contain_text(["wounds of 5"])
    phone.page.go_back()
    assert phone.dice() == dice == phone.reload().dice()


def test_a_die_can_be_set_rerolled_or_ruled_on_and_each_undone(phone):
    phone.open(WALL).roll_own(6, "pass", 10, "chest")
    first = phone.dice()
    phone.set_die("hits", "2 3")
    expect(phone.sentence).to_contain_text("Five wounds of 8")
    assert phone.dice()["part_5"] == first["part_5"]
    phone.tap(phone.page.locator("#card-die-part_2"))
    phone.dialog.get_by_label("Pick a row as the GM").select_option("left foot")
    expect(phone.result.locator(".harm")).to_contain_text("Left foot")
    phone.tap(phone.page.locator("#card-die-stun"))
    phone.tap("Reroll")
    expect(phone.result.locator(".status .tag")).to_have_text(["typed", "edited", "rerolled"])
    last = phone.dice()
    for button, dice in (("Undo", first), ("Redo", last)):
        phone.press([button] * 3)
        assert phone.dice() == dice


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


def test_heavy_odds_give_way_to_the_next_question(phone):
    line = phone.open("utaemia-fall?height=1000&ground=snow+9-10+ft").page.locator("#odds-line")
    phone.fill(height=0)
    expect(line).to_contain_text("No damage")
    phone.page.wait_for_timeout(1000)
    expect(line).to_contain_text("No damage")
