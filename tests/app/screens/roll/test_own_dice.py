import pytest

from ...simulated.page import Page


@pytest.fixture
def half_entered(app):
    return app.type("own_dice", "yes").tap("Roll").enter(6, "pass")


def test_nothing_is_logged_until_the_last_die(half_entered):
    assert half_entered.enter(2, "head").entries() == []
    assert len(half_entered.enter("head").entries()) == 1


def test_the_keypad_adds_up_each_die(half_entered):
    half_entered.tap("1").tap("+").tap("2").tap("Erase").tap("1")
    assert half_entered.value("roll.hits") == "1 + 1"
    assert "= 2" in half_entered.text("die-entry")
    assert half_entered.tap("Next").tap("Roll the rest").result.rolls["hits"].faces == (1, 1)


@pytest.mark.parametrize("wrong", ["", "21", "1", "lots"])
def test_a_die_that_cannot_be_is_refused_and_asked_again(half_entered, wrong):
    half_entered.enter(wrong)
    assert half_entered.control("roll.hits").get("aria-invalid") == "true"


def test_back_asks_for_the_last_die_again(half_entered):
    assert half_entered.tap("Back").die_control() == "roll.knockout_save"


def test_a_part_can_be_tapped_on_the_body_or_picked_from_a_list_that_does_not_stick(half_entered):
    half_entered.enter(2).type("word", "head")
    assert half_entered.value("word") == ""
    wounds = half_entered.tap("neck", "body-keys").result.wounds
    assert [wound.part for wound in wounds] == ["head", "neck"]


def test_percentile_dice_can_be_given_as_a_pair(app):
    assert app.roll(6, "90 0").result.rolls["knockout_save"].total == 90


def test_half_entered_dice_survive_a_reload_to_the_digit(half_entered):
    half_entered.tap("1").reload().tap("0").tap("Next").tap("Roll the rest")
    rolls = half_entered.result.rolls
    assert (rolls["stun"].total, rolls["hits"].total) == (6, 10)


def test_two_tabs_that_finish_the_same_dice_never_write_over_each_other(fallen):
    fallen.ask().type("own_dice", "yes").tap("Roll").enter(3, "pass")
    second = fallen.another_tab()
    first = fallen.tap("Roll the rest").log_rows()
    second.tap("Roll the rest")
    assert first.items() < second.log_rows().items()


class TestAboveDarkTerrasTable:
    @pytest.fixture
    def stopped(self):
        return Page("darkterra-fall").fill(height=33).roll()

    def test_the_pattern_can_be_continued(self, stopped):
        assert "31-35" in stopped.text()
        assert stopped.tap("Continue the pattern").inputs("height") == ["33 m"]
        assert not stopped.roll().in_dialog

    def test_a_row_can_be_given_on_the_spot(self, stopped):
        assert stopped.fill(row="31-40", value="lots").tap("Add this row").entries() == []
        assert stopped.fill(value="2d10x9").tap("Add this row").result.outcome["damage"] % 9 == 0

    def test_one_tap_continues_the_table_for_a_whole_group(self):
        app = Page("darkterra-fall").save_character("Ann", safe_fall=30)
        app.save_character("Bors", safe_fall=0).tap("Group").fill(height=70).roll()
        assert len(app.tap("Continue the pattern").entries()) == 2

    def test_a_discarded_roll_leaves_nothing_waiting(self, stopped):
        assert not stopped.tap("Discard the roll").reload().in_dialog
        assert (stopped.stage, stopped.campaign_rows()) == ("asking", {})


def test_a_refused_die_leaves_the_keypad_and_the_ruled_out_parts_show(half_entered):
    half_entered.enter(2, "left leg")
    assert "head 1-8, neck 9-10" in half_entered.text("ruled-out")
    assert "roll again" in half_entered.tap("5").tap("Next").text()
    assert half_entered.tap("9").value("roll.part_2") == "9"


def test_closing_the_keypad_asks_first_and_leaves_no_roll_waiting(half_entered):
    assert half_entered.tap_outside().tap("Keep editing").die_control() == "roll.hits"
    assert not half_entered.back().tap("Discard").reload().in_dialog
    assert half_entered.tap("Roll").die_control() == "roll.stun"


def test_roll_the_rest_keeps_the_die_that_is_typed(app):
    app.type("own_dice", "yes").tap("Roll").tap("7").tap("Roll the rest")
    assert app.result.rolls["stun"].total == 7


def test_roll_the_rest_stops_at_a_die_that_cannot_be_and_works_at_the_next_tap(half_entered):
    assert half_entered.tap("2").tap("1").tap("Roll the rest").entries() == []
    assert len(half_entered.tap("Roll the rest").entries()) == 1


def test_dice_that_were_entered_for_hit_points_that_have_since_changed_are_not_logged():
    app = Page("5e-fall").save_character("Ann", max_hp=30).type("own_dice", "yes")
    second = app.another_tab()
    app.tap("Roll")
    second.fill(hp=9).press_enter("hp")
    assert "changed meanwhile" in app.enter(10).text()
    assert (app.entries(), app.status("Ann").figures) == ([], {"hp": 9})


class TestCalledTotals:
    @pytest.fixture
    def saving(self):
        """The keypad wants a d20, to which 6 is added, against DC 15."""
        return Page("5e-fall").fill(save_dc=15, save_bonus=6, own_dice="yes").tap("Roll")

    def test_the_sum_shows_as_the_die_is_typed(self, saving):
        assert "14 + 6 = 20" in saving.tap("1").tap("4").text()

    def test_a_called_14_is_an_8_and_fails(self, saving):
        saving.tap("1").tap("4").tap("That is the total").tap("Roll the rest")
        assert saving.result.rolls["save"].total == 8
        assert saving.result.outcome["damage"] > 0

    def test_a_23_stays_on_the_keypad_to_be_called_as_the_total(self, saving):
        assert saving.enter(23).value("roll.save") == "23"
        assert saving.tap("That is the total").result.rolls["save"].total == 17

    @pytest.mark.parametrize("total", [6, 27])
    def test_a_total_that_no_die_makes_is_refused(self, saving, total):
        saving.type("roll.save", total).tap("That is the total")
        assert saving.control("roll.save").get("aria-invalid") == "true"

    def test_a_total_can_be_called_for_a_die_on_the_answer(self, saving):
        saving.enter(1, 9).open_die("save").tap("2").tap("3").tap("That is the total")
        assert (saving.result.rolls["save"].total, saving.result.outcome["damage"]) == (17, 0)
