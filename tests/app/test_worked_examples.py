"""Examples from the rules, played through the page from the form to the answer."""

import pytest

from .simulated.page import Page
from .simulated.tab import Device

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


def read_class(app, name):
    return [each.text for each in app.elements("result") if each.get("class") == name]


def read_dice(app):
    dice = [each for each in app.elements("result") if each.get("id", "").startswith("card-die-")]
    return {die.get("id"): [it.text for it in die.walk() if it.tag == "i"] for die in dice}


@pytest.mark.parametrize("rule", WORKED)
def test_each_form_gives_the_answer_of_the_rules_and_a_link_carries_it(rule):
    texts, dice, answer = WORKED[rule]
    app = Page(rule).fill(**texts).save_character("Zoë & Al").roll(*dice)
    assert read_class(app, "figure") == [answer]
    link = app.share("Copy link").partition("#")[2]
    assert "who=Zo%C3%AB+%26+Al" in link
    other = Page(link, Device(seed=1))
    assert other.text("card-verdict") == app.text("card-verdict")
    assert (read_dice(other), other.campaign_rows()) == (read_dice(app), {})


def test_a_knights_armour_is_taken_off_part_by_part(app):
    app.fill(height=15, weight=300).tap("#more").fill(hitting=45, armour=2).tap("Armour by part")
    assert app.type("armour.left arm", 6).tap("Copy left to right").value("armour.right arm") == "6"
    app.tap("Done").roll("90 0", 3, 1, 3, 50, 11, 1)
    assert "Right arm 4 Chest 8 Head 8" in app.text("card-pictures")


def test_a_lost_weapon_is_drawn_on_a_grid():
    app = Page("utaemia-fumble?roll.chart=61&roll.dexterity=99&roll.direction=40")
    assert "behind and to the right" in app.text("card-verdict")
    assert any("1 behind and 1 right" in it.get("aria-label", "") for it in app.elements("result"))


def test_a_typo_changes_nothing_until_it_is_fixed_with_the_same_dice(app):
    dice = read_dice(app.roll(6, "pass", 10))
    app.tap("Fix this roll").fill(weight=350).reload()
    assert app.inputs("weight") == ["250 lb"]
    assert (read_class(app.tap("Save"), "figure"), read_dice(app)) == (["50"], dice)
    assert app.inputs("weight") == ["350 lb"]


def test_a_die_can_be_set_rerolled_or_ruled_on_and_each_undone(app):
    first = read_dice(app.roll(6, "pass", 10, "chest"))
    assert "Five Wound Levels of 8" in app.set_die("hits", "2 3").text("result")
    assert read_dice(app)["card-die-part_5"] == first["card-die-part_5"]
    assert "Left foot" in app.set_die("part_2", "left foot").text("card-pictures")
    last = read_dice(app.open_die("stun").tap("Reroll"))
    for button, dice in (("Undo", first), ("Redo", last)):
        assert read_dice(app.tap(button).tap(button).tap(button)) == dice


def test_darkterras_ruling_sits_on_the_answer_and_a_missing_row_is_added_on_the_spot():
    app = Page("darkterra-fall").roll(9, 2).tap("Shared out")
    assert [wound.after for wound in app.result.wounds] == [12, 11]
    app.fill(height=45, safe_fall=60).type("own_dice", "yes").tap("Roll").enter(50)
    assert "The table stops at 30 m" in app.text()
    app.fill(row="32-35", value="2d10x4").tap("Add this row")
    assert "Gap: nothing covers 31" in app.text()
    app.tap("Continue the pattern").enter(9)
    assert [wound.after for wound in app.result.wounds] == [16, 16]  # 9 × 3 + 5
