"""A real correction stands, and starts from the entry as it is stored."""

import pytest

import pyrules
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import Entry, Working
from pyrules.campaign.storage import keys
from pyrules.engine.frozen import replace
from tests.scenes import writes_of

from ...simulated.page import Page
from ...stocked import device_with


def damage(app):
    return [result.outcome["damage"] for result in app.results()]


def correct(app, **texts):
    return app.open_entry().tap("Correct").fill(**texts).tap("Save").tap("Close")


def test_fix_this_roll_names_the_change_and_keeps_the_dice(fallen):
    before = fallen.result
    assert not fallen.buttons("Fix this roll")
    assert "35 ft to 53 ft" in fallen.fill(height=53).text("fix")
    fallen.tap("Fix this roll")
    assert (fallen.result.rolls, damage(fallen)) == (before.rolls, [55])
    assert "Was 40 damage" in fallen.text("verdict")
    assert not fallen.buttons("Fix this roll")


@pytest.mark.parametrize("change", ["Ann", "Bors", "Group"])
def test_no_fix_is_offered_once_other_people_are_picked(fallen, change):
    assert not fallen.fill(height=53).tap(change).buttons("Fix this roll")


def test_no_fix_is_offered_for_a_mistake_or_for_the_same_value(fallen):
    assert not fallen.fill(height="lots").buttons("Fix this roll")
    assert not fallen.fill(height="35 feet").buttons("Fix this roll")


def test_the_next_roll_or_enter_does_not_revert_a_correction(fallen):
    fallen.fill(height=53).tap("Fix this roll").roll().press_enter("height")
    assert fallen.inputs("height") == ["53 ft"] * 3


def test_a_correction_can_be_undone_and_redone(fallen):
    before = fallen.log_rows()
    after = fallen.fill(height=53).tap("Fix this roll").log_rows()
    assert fallen.tap("Undo").log_rows() == before
    assert fallen.buttons("Fix this roll")
    assert fallen.tap("Redo").log_rows() == after


def test_correct_in_the_log_leaves_the_form_alone_and_can_be_undone(fallen):
    before = fallen.fill(height=8).log_rows()
    assert correct(fallen, height=53).inputs("height") == ["53 ft"]
    assert fallen.go("dam-fall").value("height") == "8"
    assert fallen.tap("Undo").log_rows() == before


def test_cancel_changes_nothing_and_forgets_what_was_typed(fallen):
    before = fallen.log_rows()
    fallen.open_entry().tap("Correct").fill(height=53).tap("Cancel").tap("Correct")
    assert (fallen.value("height"), fallen.log_rows()) == ("35", before)


def test_nothing_of_a_closed_correction_comes_back(fallen):
    fallen.open_entry().tap("Correct").fill(height=80).tap("Close").tap("Discard").reload()
    assert correct(fallen, **{"for": fallen.id_of("Ann")}).inputs("height") == ["35 ft"]


def test_an_open_correction_reopens_after_a_reload(fallen):
    fallen.open_entry().tap("Correct").fill(height=80).reload().tap("Save")
    assert fallen.inputs("height") == ["80 ft"]


def test_after_a_correction_in_the_log_a_fix_names_all_that_the_form_would_change(fallen):
    assert not correct(fallen, height=53).go("dam-fall").buttons("Fix this roll")
    offer = fallen.fill(weight=350).text("fix-changes")
    assert offer == "Height: 53 ft to 35 ft; Weight: 250 lb to 350 lb"
    fallen.tap("Fix this roll")
    assert (fallen.inputs("height"), fallen.inputs("weight")) == (["35 ft"], ["350 lb"])


def test_a_second_tab_builds_on_a_correction(fallen):
    second = fallen.another_tab()
    fallen.fill(height=53).tap("Fix this roll")
    assert "53 ft" in second.text("verdict")
    assert second.fill(height=53, weight=350).text("fix-changes") == "Weight: 250 lb to 350 lb"
    second.tap("Fix this roll")
    assert (fallen.inputs("height"), fallen.inputs("weight")) == (["53 ft"], ["350 lb"])


def test_a_tab_that_has_not_heard_of_a_correction_is_refused_and_told(fallen):
    second = fallen.another_tab().hold("broadcast")
    corrected = fallen.fill(height=53).tap("Fix this roll").log_rows()
    second.fill(weight=350).tap("Fix this roll")
    assert fallen.log_rows() == corrected
    assert "Another tab" in second.text("toast")
    assert "53 ft" in second.text("verdict")


def test_an_entry_restored_from_a_backup_stands(fallen):
    before, backup = fallen.log_rows(), fallen.export()
    fallen.go("dam-fall").fill(height=53).tap("Fix this roll")
    fallen.offer_file(backup).tap("Import, take the file's").go("dam-fall").roll()
    assert before.items() < fallen.log_rows().items()


def test_undo_says_so_when_it_cannot_take_a_correction_back(fallen):
    fallen.fill(height=53).tap("Fix this roll")
    latest = correct(fallen.another_tab(), height=60).log_rows()
    assert "cannot be undone" in fallen.tap("Undo").text("toast")
    assert fallen.log_rows() == latest


@pytest.mark.parametrize("how", ["log", "die"])
def test_a_correction_uses_the_numbers_and_rulings_that_the_entry_had(fallen, how):
    fallen.open_member("Bors").tap("Edit Bors").fill(weight=400).tap("Save")
    fallen.go("rules").type("rules.ruling.lots", "keep_total").go("dam-fall")
    if how == "log":
        correct(fallen, height=53)
    else:
        fallen.set_die("hits", 4)
    assert (fallen.inputs("weight"), fallen.result.rulings["lots"]) == (["250 lb"], "equal")
    assert damage(fallen) == [40 if how == "die" else 55]


def test_a_fix_takes_the_numbers_that_the_form_shows_and_keeps_the_entrys_rulings(fallen):
    fallen.open_member("Bors").tap("Edit Bors").fill(weight=400).tap("Save")
    fallen.go("rules").type("rules.ruling.lots", "keep_total").go("dam-fall")
    assert fallen.text("fix-changes") == "Weight: 250 lb to 400 lb"
    assert (damage(fallen.tap("Fix this roll")), fallen.result.rulings["lots"]) == ([55], "equal")


def test_a_correction_can_change_who_it_was_for(fallen):
    correct(fallen, **{"for": fallen.id_of("Ann")})
    assert "10 wounds" in fallen.standing("Ann")
    assert "wound" not in fallen.standing("Bors")


def test_giving_an_entry_away_keeps_its_numbers_and_offers_to_rework_it(fallen):
    assert damage(fallen.give_to("Ann")) == [40]
    assert "250 lb to 100 lb" in fallen.text("result")
    assert damage(fallen.tap("Rework for Ann")) == [25]
    assert [entry.who for entry in fallen.entries()] == ["Ann"]


def test_an_effect_changed_by_hand_is_left_alone_and_said_to_be(fallen):
    fallen.open_member("Bors").tap("Stunned").fill(lasts=2).tap("Change")
    fallen.go("dam-fall").set_die("stun", 9)
    assert "Left as changed by hand: Stunned" in fallen.text("verdict")
    assert "Stunned 2 rounds left" in fallen.standing("Bors")


def test_a_correction_rounds_later_counts_from_the_fall(fallen):
    fallen.skip(3).open_entry().set_die("stun", 9).set_die("hits", 4).tap("Close")
    assert "4 wounds Stunned 6 rounds left" in fallen.standing("Bors")


def test_setting_one_die_keeps_the_later_ones(fallen):
    before, after = fallen.result.rolls, fallen.set_die("hits", 4).result.rolls
    assert after.pop("hits").mark == "edited"
    assert after == {name: before[name] for name in after}
    assert len(after) == 6


def test_a_die_that_forces_others_warns_first_and_keeps_those_that_can_stand(app):
    app.roll(6, "pass", 3, 90, 28, 99)  # leg, back, foot
    before = app.result.rolls
    assert "rolled again" not in app.open_die("part_3").text()
    assert "again" in app.tap("Close").open_die("part_1").text("die-now")
    after = app.enter("head").result.rolls
    assert (after["part_2"], after["part_3"] == before["part_3"]) == (before["part_2"], False)
    assert "Rolled again: Wound 3" in app.text("verdict")


def test_one_die_of_several_can_be_rerolled_alone(app):
    app.roll(6, "fail", "1 2 3 4 5 6 7 8 9 10").open_die("knockout").tap("Reroll die 1,")
    roll = app.result.rolls["knockout"]
    assert (roll.faces[1:], roll.mark) == ((2, 3, 4, 5, 6, 7, 8, 9, 10), "rerolled")


def test_a_ruling_on_the_result_revises_it_and_becomes_the_houses():
    app = Page("darkterra-fall").fill(height=9).roll(9, 3)
    assert sum(wound.after for wound in app.result.wounds) == 27
    [switch] = [each for each in app.buttons() if each.get("id", "").endswith("unskilled-shared")]
    assert sum(wound.after for wound in app.press(switch).result.wounds) == 9
    assert app.device.stored("ruling") == {"darkterra/unskilled": "shared"}
    assert app.tap("Undo").device.stored("ruling") == {}


def test_with_own_dice_a_fix_asks_for_what_is_missing_and_can_be_abandoned(fallen):
    before = fallen.log_rows()
    fallen.type("own_dice", "yes").fill(height=15).tap("Fix this roll")
    assert (fallen.die_control(), fallen.log_rows()) == ("roll.stun_save", before)
    assert fallen.tap("Cancel").log_rows() == before
    fallen.tap("Fix this roll").enter("pass").reload().tap("Carry on").tap("Roll the rest")
    assert fallen.inputs("height") == ["15 ft"]


def test_a_fix_that_waited_for_dice_gives_way_to_a_later_correction(fallen):
    second = fallen.another_tab()
    fallen.type("own_dice", "yes").fill(height=15).tap("Fix this roll")
    latest = correct(second, height=60).log_rows()
    assert fallen.tap("Roll the rest").log_rows() == latest
    assert "changed meanwhile" in fallen.shell.announced[-1]


def test_a_fix_corrects_each_of_a_group(fallen):
    fallen.tap("Group").roll().fill(height=53).tap("Fix this roll")
    assert fallen.inputs("height") == ["35 ft", "53 ft", "53 ft"]
    assert fallen.inputs("weight") == ["250 lb", "100 lb", "250 lb"]


def test_a_dialog_whose_entry_was_deleted_elsewhere_brings_nothing_back(fallen):
    in_log, on_die = fallen.another_tab(), fallen.another_tab().open_die("stun")
    in_log.open_entry().tap("Correct").fill(height=53)
    fallen.open_entry().tap("Delete")
    assert "no longer" in in_log.text()
    assert "no longer" in on_die.text()
    in_log.send("SaveCorrection")
    on_die.send("EnterDie", "3")
    assert fallen.log_rows() == {}


def test_a_wound_that_moves_is_a_change_though_the_sentence_is_the_same(app):
    before = app.roll(6, "pass", 2, "back", "left leg").result.sentence
    assert app.set_die("part_2", "head").result.sentence == before
    assert "Wound 2: left leg to head" in app.text("verdict")
    assert ("left leg to head" in app.text("toast"), app.shell.revealed) == (
        True,
        "card-die-part_2",
    )


def test_correcting_an_entry_from_an_earlier_reading_of_the_rule_says_so():
    inputs = {"weight": 180, "material": "stone wall"}
    result = pyrules.resolve("dam-charge", inputs, {"hits": 2}, {"low_material": "any"})
    rulings = {name: it for name, it in result.rulings.items() if name != "low_material"}
    entry = Entry(1, "dam", Moment(1, 1)).showing(result)
    old = {keys.ENTRY("a"): entry, keys.WORKING("a"): Working(replace(result, rulings=rulings))}
    app = Page("dam-fall", device_with(writes_of(old))).save_character("Ann")
    assert damage(correct(app, **{"for": app.id_of("Ann")})) == [74]
    assert "reading of the rule has changed" in app.open_entry().set_die("hits", 3).text()
    assert damage(app) == [18]


def test_the_rest_of_a_group_can_be_fixed_after_one_entry_is_deleted(fallen):
    fallen.tap("Group").roll().open_entry().tap("Delete").go("dam-fall").fill(height=53)
    assert fallen.tap("Fix this roll").inputs("height") == ["35 ft", "53 ft"]


def test_a_lesser_ruling_is_one_tap_behind_its_badge(app):
    assert not app.roll(6, "pass", 11).buttons("Keep the total")
    [line] = [
        each for each in app.buttons(within="card-working") if each.text.startswith("In all ")
    ]
    assert sum(wound.after for wound in app.press(line).tap("Keep the total").result.wounds) == 40
    assert app.device.stored("ruling") == {"dam/lots": "keep_total"}
    assert app.tap("Undo").device.stored("ruling") == {}
