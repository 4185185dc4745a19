"""The answer leads with what the table wants to hear."""

import pytest

from ...simulated.page import Page


@pytest.fixture
def fifth():
    return Page("5e-fall").fill(height=30)


def test_it_gives_who_the_figure_the_hit_points_the_dice_and_what_saved_them_in_order(fifth):
    fifth.save_character("Brakka", max_hp=75).fill(raging="yes").roll("6 5 3")
    parts = ("Brakka", "30 ft", "7 damage", "75 → 68", "Prone", "6 5 3", "Rage took half")
    places = [fifth.verdict.index(each) for each in parts]
    assert places == sorted(places)


def test_a_groups_lines_have_their_dice_and_hit_points(fifth):
    fifth.save_character("Ann", max_hp=30).save_character("Bo", max_hp=20).tap("Group")
    ann, bo = (fifth.roll("1 2 3", "4 5 6").text("open-0"), fifth.text("open-1"))
    assert ("30 → 24" in ann, "1 2 3" in ann, "20 → 5" in bo, "4 5 6" in bo) == (True,) * 4


def test_a_fall_in_metres_is_told_in_metres(fifth):
    assert "Falls 18 m" in fifth.type("height.unit", "m").fill(height=18).roll().verdict
    assert "Falls 18 m" in fifth.set_die("damage", 9).verdict


def test_wounds_on_one_part_are_flagged_counted_and_added_up(app):
    app.fill(weight=30).roll(6, 6, *["chest"] * 6)  # 3 + 15 for the height, in six lots
    assert "Six Wound Levels of 3" in app.verdict
    assert "chest is hit more than once" in app.verdict
    assert app.text("card-pictures").endswith("Chest 6 × 3 18")


def test_a_wound_to_both_legs_is_written_on_the_body_once():
    app = Page("darkterra-fall").fill(height=22, safe_fall=30).roll("pass", 9)
    numbers = [each.text for each in app.elements("card-pictures") if each.tag == "text"]
    assert [each for each in numbers if each.isdecimal()] == ["18"]  # 16 m is 2D10 x 2


def test_the_worst_condition_comes_first(fifth):
    verdict = fifth.save_character("Bors", max_hp=10).fill(height=100).roll(50).verdict
    assert verdict.index("Dead") < verdict.index("Prone")


def test_no_switch_is_offered_where_armour_turns_the_whole_fall():
    app = Page("utaemia-fall").fill(height=30, armour_turns=100)
    assert app.roll("fail").result.switches == ()
    assert app.fill(armour_turns=0).roll("fail").result.switches == ("areas",)


def test_a_new_name_shows_on_the_answer(fallen):
    assert fallen.edit_character("Bors", name="Troll").go("dam-fall").verdict.startswith("Troll")


def test_an_earlier_toasts_timer_leaves_the_next_one_alone(app):
    app.roll().tap("Share").tap("Copy text").wait(4).tap("Share").tap("Copy link").wait(2)
    assert "Copied." in app.text("toast")
    assert app.wait(4).text("toast") == ""


class TestSavingAsACharacter:
    @pytest.fixture
    def editor(self, fifth):
        return fifth.fill(hp=12, max_hp=30, monk_level=2).roll(15).tap("Save as a character")

    def test_the_editor_has_the_rolls_numbers_and_a_name(self, editor):
        assert (editor.value("max_hp"), editor.value("monk_level")) == ("30", "2")
        assert editor.value("name")

    def test_the_roll_becomes_theirs_with_the_hit_points_from_after_it(self, fifth):
        fifth.fill(hp=20, max_hp=30).roll(10).tap("Save as a character").fill(name="Ann")
        assert [entry.who for entry in fifth.tap("Save").entries()] == ["Ann"]
        assert not fifth.buttons("Save as a character")
        assert (fifth.name_tag("Ann"), fifth.picked()) == ("Ann 10 of 30", ["Ann"])

    @pytest.mark.parametrize(("foe", "state"), [("yes", "Dead"), ("no", "Unconscious")])
    def test_a_foe_is_a_monster_and_dies_at_0(self, editor, foe, state):
        assert state in editor.fill(name="Ogre", foe=foe).tap("Save").verdict
        assert editor.status("Ogre").dead == (foe == "yes")

    def test_it_is_one_step_of_undo(self, editor):
        before = editor.campaign_rows()
        assert editor.tap("Save").tap("Undo").campaign_rows() == before
        assert (editor.stage, editor.ask().value("hp")) == ("answer", "12")

    def test_the_roll_can_still_be_fixed(self, editor):
        editor.fill(name="Ann").tap("Save").fix(hp=20)
        assert editor.name_tag("Ann") == "Ann 5 of 30"

    def test_closing_the_editor_leaves_the_answer(self, editor):
        assert (editor.tap("Close").stage, editor.device.stored("character")) == ("answer", {})

    def test_group_leaves_out_foes(self, editor):
        editor.fill(foe="yes").tap("Save").save_character("Ann").save_character("Bo")
        assert editor.tap("Group").picked() == ["Ann", "Bo"]
