"""Where two features meet."""

import pytest

from ...simulated.page import Page


@pytest.fixture
def fifth():
    return Page("5e-fall")


@pytest.mark.parametrize(("height", "dice"), [(50, 5), (80, 8)])
def test_fixing_a_height_keeps_the_faces_of_a_pool_that_changes_size(fifth, height, dice):
    before = fifth.fill(height=60).roll().result.rolls["damage"].faces
    after = fifth.fill(height=height).tap("Fix this roll").result.rolls["damage"].faces
    assert (len(after), after[:6]) == (dice, before[:dice])
    assert "Rolled again" not in fifth.text("verdict")


def test_with_own_dice_a_pool_that_grows_asks_for_the_added_die(fifth):
    fifth.fill(height=30).roll("1 2 3").type("own_dice", "yes")
    fifth.fill(height=40).tap("Fix this roll").enter("5")
    assert fifth.result.outcome["damage"] == 11


def test_a_tracked_foe_keeps_the_hit_points_that_were_typed(fifth):
    fifth.fill(height=30, hp=12).roll(15).tap("Track as Orc 1")
    assert "Rework" not in fifth.text()
    assert "Unconscious" in fifth.standing("Orc 1")


def test_typed_hit_points_go_with_a_character_who_is_saved_from_the_form(fifth):
    assert fifth.fill(hp=12).save_character("Bors", max_hp=30).value("hp") == "12"
    assert fifth.pick("Bors").value("hp") == ""


def test_a_roll_that_was_tracked_can_still_be_fixed(app):
    app.roll().tap("Track as Orc 1").fill(height=53).tap("Fix this roll")
    assert (app.inputs("height"), app.entries()[0].who) == (["53 ft"], "Orc 1")


def test_giving_a_result_away_opens_its_cleared_wounds_and_says_so(fallen):
    fallen.open_member("Bors").tap("Clear all").go("dam-fall").give_to("Ann")
    assert "All its wounds are open again" in fallen.text("verdict")
    assert "10 wounds" in fallen.standing("Ann")


def test_tracking_a_linked_result_is_one_step_of_undo():
    app = Page("dam-fall?height=35&weight=250&roll.stun=6").tap("Track as Orc 1")
    assert len(app.entries()) == 1
    assert app.tap("Undo").campaign_rows() == {}


def test_a_renamed_foe_has_the_new_name_on_the_card_and_in_the_log(app):
    app.roll().tap("Track as Orc 1").open_member("Orc 1").tap("Edit Orc 1").fill(name="Troll")
    assert "Troll" in app.tap("Save").go("log").lines()[0].text
    assert "Troll" in app.go("dam-fall").text("verdict")


def test_a_links_ruling_outlasts_a_new_surface_but_not_the_players_own_choice():
    app = Page("dam-fall?height=5&weight=250&ruling.low_material=any").tap("#form-material")
    app.fill(search="flint", times=3).tap("Add this one").roll()
    assert app.result.rulings["low_material"] == "any"
    assert app.tap("Soft only").roll().result.rulings["low_material"] == "soft_only"


def test_one_tap_continues_the_table_for_a_whole_group():
    app = Page("darkterra-fall").save_character("Ann", safe_fall=30)
    app.save_character("Bors", safe_fall=0).tap("Group").fill(height=70).roll()
    assert len(app.tap("Continue the pattern").entries()) == 2


def test_the_worst_condition_comes_first(fifth):
    fifth.save_character("Bors", max_hp=10).fill(height=100).roll(50)
    standing = fifth.standing("Bors")
    assert standing.index("Dead") < standing.index("Prone")


def test_the_log_names_the_joint_that_was_tested():
    app = Page("utaemia-fumble").save_character("Bors").roll("sprain", "fail", "left leg")
    [button] = app.buttons(within="follow-ups")
    assert "Sprained left knee" in app.press(button).go("log").lines()[0].text


def test_changing_another_games_entry_leaves_the_game_alone_and_is_undone_on_the_spot(app):
    before = app.roll().log_rows()
    app.switch_game("5e").go("log").fill(filter="all").open_entry().tap("Correct").tap("Cancel")
    app.tap("Correct").fill(height=53).tap("Save").tap("Close")
    assert (app.shell.frame["game"], app.inputs("height")) == ("5e", ["53 ft"])
    assert app.tap("Undo").log_rows() == before


def test_enter_takes_the_only_surface_that_matches(app):
    app.tap("#form-material").fill(search="wat").press_enter("search")
    assert app.roll().inputs("material") == ["water"]


def test_no_switch_is_offered_where_armour_turns_the_whole_fall():
    app = Page("utaemia-fall").fill(height=30, armour_turns=100)
    assert app.roll("fail").result.switches == ()
    assert app.fill(armour_turns=0).roll("fail").result.switches == ("areas",)


def test_an_earlier_toasts_timer_leaves_the_next_one_alone(app):
    app.roll().tap("Share").tap("Copy text").wait(4).tap("Share").tap("Copy link").wait(2)
    assert "Copied." in app.text("toast")
    assert app.wait(4).text("toast") == ""


def test_wounds_on_one_part_are_counted_and_added_up(app):
    app.fill(weight=30).roll(6, 6, *["chest"] * 6)  # 3 + 15 for the height, in six lots
    assert app.text("card-pictures").endswith("Chest 6 × 3 18")


def test_a_wound_to_both_legs_is_written_on_the_body_once():
    app = Page("darkterra-fall").fill(height=22, safe_fall=30).roll("pass", 9)
    numbers = [each.text for each in app.elements("card-pictures") if each.tag == "text"]
    assert [each for each in numbers if each.isdecimal()] == ["18"]  # 16 m is 2D10 x 2
