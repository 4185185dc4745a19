"""The form's hit points are the last figure that the table gave, less the falls since."""

import pytest

from ...simulated.page import Page


def left(app):
    return [result.outcome.get("hp_left") for result in app.results()]


@pytest.fixture
def fifth():
    return Page("5e-fall").fill(height=60)


@pytest.fixture
def pip(fifth):
    """On 18 of 45."""
    return fifth.save_character("Pip", max_hp=45).roll(27)


def test_a_second_fall_starts_from_what_the_first_left(fifth):
    fifth.save_character("Grog", max_hp=60).fill(hp=43, temp_hp=5).roll(35)
    assert (fifth.value("hp"), fifth.chips()) == ("13", [])
    assert "of 60, since the last fall" in fifth.text("health")
    assert left(fifth.reload().roll(20)) == [13, 0]


def test_the_odds_are_for_the_present_figure(pip):
    assert "79% to drop to 0" in pip.odds().text("odds")
    assert "unhurt" not in pip.text()


def test_a_maximum_alone_is_used_as_it_shows(fifth):
    assert fifth.fill(max_hp=30).control("hp").get("placeholder") == "30"
    assert (left(fifth.roll(10)), "unhurt" in fifth.odds().text()) == ([20], False)


def test_an_emptied_figure_is_the_present_one_and_not_the_maximum(pip):
    assert pip.fill(hp="").control("hp").get("placeholder") == "18"
    assert left(pip.roll(10)) == [18, 8]


def test_a_fall_for_the_dead_gives_only_its_damage(fifth):
    fifth.save_character("Elowen", max_hp=10).roll(30)
    assert "Dead" in fifth.text("health")
    assert fifth.roll(6).result.outcome == {"wounds": [], "effects": [], "damage": 6}


def test_anyone_in_a_group_can_be_given_their_figure(pip):
    pip.save_character("Shen", max_hp=52).tap("Group").tap("Hit points")
    pip.type_in(pip.controls("hp")[1], "20").tap("Done")
    assert "Shen 20" in pip.text("health")
    assert left(pip.roll(10, 10)) == [18, 8, 10]


def test_a_typed_figure_that_was_not_rolled_goes_with_the_pick(pip):
    assert pip.fill(hp=40).pick("Pip").pick("Pip").value("hp") == "18"


def test_nobodys_figure_stays_as_typed(fifth):
    assert left(fifth.fill(hp=30).roll(10).roll(10)) == [20, 20]


def test_undoing_a_fall_leaves_the_figure_that_was_typed_for_it(pip):
    assert pip.fill(hp=30).roll(10).tap("Undo").value("hp") == "30"
    assert pip.tap("Undo").value("hp") == "18"


def test_a_moved_figure_is_no_reason_for_a_fix_and_a_fix_keeps_the_entrys_own(pip):
    assert not pip.buttons("Fix this roll")
    assert pip.type("raging", "yes").text("fix-changes") == "Raging: no to yes"
    assert (left(pip.tap("Fix this roll")), pip.value("hp")) == ([32], "32")


def test_a_figure_typed_since_fixes_the_entry_and_what_follows_from_it(pip):
    assert pip.fill(hp=30).text("fix-changes") == "Hit points: 45 to 30"
    assert (left(pip.tap("Fix this roll")), pip.value("hp")) == ([3], "3")
    assert (pip.buttons("Fix this roll"), pip.tap("Undo").value("hp")) == ([], "18")


def test_correcting_an_earlier_fall_moves_the_figure_and_rewrites_no_later_entry(pip):
    pip.roll(8).open_entry(1).tap("Correct").fill(hp=40).tap("Save").tap("Close")
    assert (left(pip), pip.go("5e-fall").value("hp")) == ([13, 10], "5")


def test_a_rework_takes_what_the_new_owner_had_just_before(pip):
    pip.save_character("Grog", max_hp=60).fill(hp=33).roll(10).pick("Pip").roll(10).reload()
    assert "Hit points: 18 to 23" in pip.give_to("Grog").text("result")
    assert left(pip.tap("Rework for Grog"))[-1] == 13
    assert (pip.value("hp"), pip.pick("Grog").value("hp")) == ("18", "13")


def test_hit_points_go_with_a_new_character(fifth):
    fifth.fill(hp=12, temp_hp=3).save_character("Bors", max_hp=30).pick("Bors")
    assert fifth.value("hp") == ""
    assert left(fifth.pick("Bors").roll(10)) == [5]


def test_hit_points_go_with_a_tracked_foe_in_one_step_of_undo(fifth):
    before = fifth.fill(hp=22).roll(10).campaign_rows()
    assert fifth.track().pick("Orc 1").value("hp") == "12"
    assert (fifth.tap("Undo").campaign_rows(), fifth.device.stored("health")) == (before, {})


def test_emptied_temporary_hit_points_are_still_the_present_ones(fifth):
    fifth.fill(max_hp=43, temp_hp=5).save_character("Grog").fill(temp_hp="")
    assert (left(fifth.roll(12)), fifth.value("hp")) == ([36], "36")
