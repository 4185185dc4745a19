import pytest

from ...simulated.page import Page

LINK = "dam-fall?height=15&weight=100&roll.stun_save=1&roll.hits=1,1&roll.part_1=1&roll.part_2=11"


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


def test_roll_does_not_silently_drop_half_entered_dice(half_entered):
    assert "half entered" in half_entered.tap_outside().tap("Roll").text()
    assert half_entered.die_control() == "roll.hits"
    assert half_entered.tap("Drop them and roll").die_control() == "roll.stun"


def test_half_entered_dice_survive_a_reload_to_the_digit(half_entered):
    half_entered.tap("1").reload().tap("Carry on").tap("0").tap("Next").tap("Roll the rest")
    rolls = half_entered.result.rolls
    assert (rolls["stun"].total, rolls["hits"].total) == (6, 10)


def test_keeping_a_linked_result_does_not_drop_half_entered_dice(half_entered):
    half_entered.tap_outside().go(LINK).track()
    assert half_entered.inputs("height") == ["15 ft"]
    assert half_entered.tap("Carry on").die_control() == "roll.hits"


def test_two_tabs_that_finish_the_same_dice_never_write_over_each_other(fallen):
    fallen.type("own_dice", "yes").tap("Roll").enter(3, "pass")
    second = fallen.another_tab()
    first = fallen.tap("Roll the rest").log_rows()
    second.tap("Carry on").tap("Roll the rest")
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

    def test_a_row_added_under_rules_is_noticed(self, stopped):
        stopped.edit_table("high_falls").fill(**{"row.0": "31-40", "value.0": "2d10x4"}).tap("Save")
        assert "in the table now" in stopped.go("darkterra-fall").text("result")
        assert stopped.tap("Carry on").inputs("height") == ["33 m"]


def test_a_refused_die_leaves_the_keypad_and_the_ruled_out_parts_show(half_entered):
    half_entered.enter(2, "left leg")
    assert "head 1-8, neck 9-10" in half_entered.text("ruled-out")
    assert "roll again" in half_entered.tap("5").tap("Next").text()
    assert half_entered.tap("9").value("roll.part_2") == "9"
