from random import Random

import pytest

from pyrules.campaign.clock import Moment
from tests.scenes import random_campaign

from ...simulated.page import Page
from ...stocked import device_with


def test_a_new_fight_ends_timed_effects_and_keeps_wounds(fallen):
    fallen.skip(2).tap("New fight").tap("Keep wounds")
    assert "Round 1 " in fallen.text("clock")
    assert "10 wounds" in fallen.standing("Bors")
    assert "Stunned" not in fallen.standing("Bors")
    assert "initiative" not in fallen.skip(6).standing("Bors")


def test_a_new_fight_keeps_lasting_injuries():
    app = Page("utaemia-fumble").save_character("Ann").roll("sprain", "fail", "left hand")
    app.go("party").tap("New fight").tap("Clear wounds")
    assert "Sprained left wrist" in app.reload().standing("Ann")


def test_a_new_fight_is_one_step_of_undo(fallen):
    before = fallen.pick("Bors").roll().tap("Track as Orc 1").skip(2).campaign_rows()
    fallen.tap("New fight").tap("Clear wounds")
    assert "Orc" not in fallen.text("members")
    assert fallen.text("members").count("unhurt") == 2
    assert fallen.tap("Undo").campaign_rows() == before


def test_no_effect_or_wound_shows_before_it_happened(app):
    app.save_character("Bors").skip(19).go("dam-fall").roll(6, "pass").skip(-19)
    assert "unhurt" in app.text("members")
    assert "Stunned 6" in app.skip(19).text("members")


def test_later_falls_do_not_hide_an_earlier_one_when_the_clock_goes_back(fallen):
    fallen.skip(19).go("dam-fall")
    for _ in range(6):
        fallen.roll()
    assert "10 wounds Stunned 6" in fallen.skip(-19).reload().text("members")


def test_the_round_is_on_roll_only_in_a_game_where_something_counts_down(app):
    assert "Stunned 5" in app.save_character("Bors").roll(6, "pass").tap("#next").text("names")
    assert not app.switch_game("5e").save_character("Pip").roll().buttons("#next")


def test_each_game_has_its_own_clock(fallen):
    assert "Turn 1 " in fallen.skip(4).switch_game("utaemia").text("clock")
    assert fallen.device.stored("clock") == {"dam": Moment(1, 5)}


@pytest.fixture(scope="module")
def long_log():
    return random_campaign(Random(1), 2, 600, moving_clock=False)


def test_partys_cost_does_not_grow_with_a_log_whose_clock_never_moved(long_log):
    def rows_read(writes):
        app = Page("party", device_with(writes)).tap("Next round").open_member("Hero 00")
        return app.device.rows.reads

    short_log = random_campaign(Random(1), 2, 60, moving_clock=False)
    assert rows_read(long_log) < min(rows_read(short_log) * 1.25, 200)


def test_a_new_fight_reads_and_writes_no_more_for_a_long_log(long_log):
    app = Page("party", device_with(long_log))
    log, reads = app.log_rows(), app.device.rows.reads
    app.tap("New fight").tap("Clear wounds")
    assert (app.log_rows(), app.text("members").count("unhurt")) == (log, 2)
    assert app.device.rows.reads - reads < 50


def test_a_fall_still_hurts_after_a_clearing_though_the_phones_clock_was_set_back(fallen):
    fallen.go("party").tap("New fight").tap("Clear wounds").wait(-3600)
    assert "10 wounds" in fallen.go("dam-fall").roll(6, "pass", 10).standing("Bors")


def test_clear_all_leaves_the_wounds_that_party_is_not_showing(fallen):
    fallen.skip(19).go("dam-fall").roll(6, "pass", 4).skip(-19)
    assert "wound" not in fallen.open_member("Bors").tap("Clear all").standing("Bors")
    assert "4 wounds" in fallen.reload().skip(19).standing("Bors")
    assert "wound" not in fallen.tap("Clear all").reload().standing("Bors")


@pytest.mark.parametrize("rule", ["darkterra-fall", "5e-fall", "pf2e-fall"])
def test_there_is_no_clock_where_nothing_counts_down(rule):
    app = Page(rule).save_character("Ann").go("party")
    assert (app.buttons("#next-round"), app.buttons("#skip")) == ([], [])
    if app.open_member("Ann").tap("Add a condition to Ann").controls("kind"):
        app.fill(kind="other")
    assert (len(app.controls("label")), app.controls("lasts")) == (1, [])


def test_a_strike_shows_by_name_until_the_gm_ends_it():
    app = Page("utaemia-fumble").save_character("Ann").roll("sudden_death", 3)
    app.go("party").tap("New fight").tap("Clear wounds")
    assert "Sudden Death strike" in app.reload().text("members")
    assert "unhurt" in app.open_member("Ann").tap("Sudden Death strike").tap("#end").text("members")


def test_clearing_reaches_every_wound_in_a_long_log_while_the_player_taps_on(long_log):
    app = Page("party", device_with(long_log)).tap("New fight")
    app.settles = False
    app.tap("Clear wounds")
    for _ in range(30):
        app.send("FoldOdds")
        for _ in range(6):
            app.scheduler.step()
    assert app.settle().text("members").count("unhurt") == 2
