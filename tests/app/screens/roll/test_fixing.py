"""To fix a roll is to take it back and roll again, with the same dice."""

import pytest

from ...simulated.page import Page


def damage(app):
    return [result.outcome["damage"] for result in app.results()]


def owners(app):
    return [entry.who for entry in app.entries()]


def dice_of(app):
    return {entry.who: it.rolls for entry, it in zip(app.entries(), app.results(), strict=True)}


@pytest.fixture
def group():
    """Ann has taken 10 and Bo 20, from 40 ft. Cy did not fall."""
    app = Page("5e-fall").fill(height=40)
    for name in ("Ann", "Bo", "Cy"):
        app.save_character(name, max_hp=50)
    return app.tap("Group").pick("Cy").roll("1 2 3 4", "5 5 5 5")


def test_a_fix_names_the_change_and_keeps_the_dice_and_the_time(fallen):
    before, time = fallen.result, fallen.entries()[0].time
    fallen.wait(600).fix(height=53)
    assert (fallen.result.rolls, damage(fallen)) == (before.rolls, [55])
    assert fallen.text("toast").startswith("Height: 35 ft to 53 ft. Before: 40 damage")
    assert (fallen.stage, fallen.entries()[0].time) == ("answer", time)


def test_fixing_shows_the_form_as_it_was_rolled_and_says_whose_roll_it_is(fallen):
    fallen.fill(height=8).pick("Ann").tap("#open-last-roll").tap("Fix this roll")
    assert (fallen.value("height"), fallen.picked()) == ("35", ["Bors"])
    assert "Bors" in fallen.text("fixing")


def test_nothing_is_stored_until_save(fallen):
    before = fallen.campaign_rows()
    fallen.tap("Fix this roll").fill(height=80, hitting=99).pick("Ann").wait(600).reload()
    assert (fallen.campaign_rows(), fallen.stage) == (before, "fixing")
    fallen.tap("Save")
    assert (fallen.inputs("height"), owners(fallen)) == (["80 ft"], ["Ann"])


def test_a_mistake_stops_a_fix(fallen):
    before = fallen.campaign_rows()
    assert fallen.fix(height="lots").control("height").get("aria-invalid") == "true"
    assert (fallen.stage, fallen.campaign_rows()) == ("fixing", before)


def test_the_form_keeps_the_fixed_scene_for_the_next_roll(fallen):
    fallen.fix(height=53).roll().ask().press_enter("height")
    assert fallen.inputs("height") == ["53 ft"] * 3


def test_cancel_asks_only_after_a_change_and_nothing_of_that_comes_back(fallen):
    before = fallen.campaign_rows()
    assert fallen.tap("Fix this roll").tap("Cancel").stage == "answer"
    fallen.tap("Fix this roll").fill(height=53).tap("Cancel").tap("Keep editing")
    assert fallen.value("height") == "53"
    fallen.tap("Cancel").tap("Discard").reload().tap("Fix this roll")
    assert (fallen.value("height"), fallen.campaign_rows()) == ("35", before)


@pytest.mark.parametrize(
    "leave",
    [
        lambda app: app.back(),
        lambda app: app.tap("Throw"),
        lambda app: app.go("dam-charge"),
        lambda app: app.go("dam-fall?height=3"),
    ],
)
def test_leaving_a_changed_fix_asks_first(fallen, leave):
    assert "Discard this fix?" in leave(fallen.tap("Fix this roll").fill(height=53)).text()
    assert (fallen.tap("Discard").stage != "fixing", fallen.inputs("height")) == (True, ["35 ft"])


def test_a_change_that_has_been_taken_back_by_hand_is_nothing_to_discard(fallen):
    fallen.tap("Fix this roll").key_in("height", "35").pick("Ann").pick("Bors")
    assert fallen.tap("Cancel").stage == "answer"
    assert not fallen.in_dialog


def test_a_fix_waits_while_another_screen_or_game_is_looked_at(fallen):
    fallen.tap("Fix this roll").fill(height=53).go("party").switch_game("5e").roll()
    assert fallen.switch_game("dam").tap("Save").inputs("height") == ["53 ft", "30 ft"]


def test_an_abandoned_fix_does_not_outlive_its_roll(fallen):
    fallen.tap("Fix this roll").fill(height=80)
    fallen.another_tab().tap("Cancel").tap("Discard").fill(height=8).roll()
    assert "no longer the last roll" in fallen.text("fixing")
    assert fallen.tap("Save").inputs("height") == ["35 ft", "8 ft"]


def test_a_fix_whose_roll_has_gone_is_cancelled_without_a_question(fallen):
    fallen.tap("Fix this roll").go("party").tap("Undo").go("dam-fall")
    assert (fallen.tap("Save").entries(), fallen.tap("Cancel").stage) == ([], "asking")


ENDINGS = {
    "The clock has moved": lambda app: app.skip(1),
    "A new fight": lambda app: app.go("party").tap("New fight").tap("Keep wounds"),
    "Bors has been deleted": lambda app: app.open_member("Bors").tap("Edit Bors").tap("Delete"),
    "Bors's numbers": lambda app: app.edit_character("Bors", weight=400),
    "Bors's status": lambda app: app.open_member("Bors").clear_wound(),
}


@pytest.mark.parametrize("reason", ENDINGS)
def test_the_button_says_what_ended_fixing_and_undo_is_a_way_back(fallen, reason):
    ENDINGS[reason](fallen).ask().tap("#open-last-roll").tap("Fix this roll")
    assert fallen.text("toast").startswith(reason)
    assert "Use Undo, or put it right on Party" in fallen.text("toast")
    assert not fallen.open_die("stun").in_dialog
    assert damage(fallen.tap("Undo").fix(height=53)) == [55]


@pytest.mark.parametrize("reason", ENDINGS)
def test_save_checks_again(fallen, reason):
    ENDINGS[reason](fallen.tap("Fix this roll").fill(height=53)).go("dam-fall").tap("Save")
    assert (fallen.text("toast").startswith(reason), damage(fallen)) == (True, [40])


def test_an_import_ends_fixing(fallen):
    backup = Page("dam-fall", type(fallen.device)(seed=1)).save_character("Cy").export()
    fallen.offer_file(backup).tap("Import").go("dam-fall").tap("Fix this roll")
    assert "imported" in fallen.text("toast")


def test_a_new_name_or_a_change_to_someone_else_does_not_end_fixing(fallen):
    fallen.edit_character("Bors", name="Boris").edit_character("Ann", weight=90).go("dam-fall")
    assert (damage(fallen.fix(height=53)), owners(fallen)) == ([55], ["Boris"])
    assert fallen.text("toast").startswith("Height: 35 ft to 53 ft")


def test_a_second_tab_builds_on_a_fix(fallen):
    second = fallen.another_tab()
    fallen.fix(height=53)
    assert "53 ft" in second.verdict
    second.fix(weight=350)
    assert (fallen.inputs("height"), fallen.inputs("weight")) == (["53 ft"], ["350 lb"])


def test_a_tab_that_has_not_heard_of_a_fix_is_refused_and_told(fallen):
    second = fallen.another_tab().hold("broadcast")
    fixed = fallen.fix(height=53).campaign_rows()
    second.fix(weight=350)
    assert fallen.campaign_rows() == fixed
    assert "Another tab" in second.text("toast")
    assert "53 ft" in second.verdict


def test_undo_says_so_when_it_cannot_take_a_fix_back(fallen):
    latest = fallen.fix(height=53).another_tab().fix(height=60).campaign_rows()
    assert "cannot be undone" in fallen.tap("Undo").text("toast")
    assert fallen.campaign_rows() == latest


def test_the_present_house_rules_apply(fallen):
    fallen.go("rules").type("rules.ruling.lots", "keep_total").go("dam-fall").fix(height=53)
    assert sum(wound.after for wound in fallen.result.wounds) == 55


def test_a_fix_has_the_row_that_the_house_has_added_since():
    app = Page("darkterra-fall").fill(height=22).roll()
    app.edit_table("high_falls").fill(**{"row.0": "31-40", "value.0": "2d10x4"}).tap("Save")
    assert app.go("darkterra-fall").fix(height=33).inputs("height") == ["33 m"]


def test_the_dice_go_with_the_fall_when_a_lone_faller_is_changed(fallen):
    before = fallen.result.rolls
    fallen.tap("Fix this roll").pick("Ann").tap("Save")
    assert (dice_of(fallen), damage(fallen)) == ({"Ann": before}, [25])
    assert (fallen.status("Ann").wound_count, fallen.status("Bors").wound_count) == (10, 0)
    assert fallen.status("Bors").conditions == ()
    assert "For Ann, not Bors" in fallen.text("toast")


def test_one_fix_changes_the_height_for_a_whole_group(group):
    assert damage(group.fix(height=20)) == [1 + 2, 5 + 5]
    assert [group.name_tag(name) for name in ("Ann", "Bo")] == ["Ann 47 of 50", "Bo 40 of 50"]


def test_each_of_a_group_keeps_their_own_dice_as_others_come_and_go(group):
    before = dice_of(group)
    group.tap("Fix this roll").pick("Ann").pick("Cy").tap("Save")
    assert (owners(group), dice_of(group)["Bo"]) == (["Bo", "Cy"], before["Bo"])
    assert group.text("toast").startswith("For Bo and Cy, not Ann and Bo. Cy: ")
    assert group.name_tag("Ann") == "Ann 50"


def test_a_die_changed_in_a_group_is_that_members_alone_and_they_stay_open(group):
    assert damage(group.tap("Bo", "result").set_die("damage", 7)) == [10, 7]
    assert group.verdict.startswith("Bo")


def test_a_die_stays_with_its_person_when_a_new_name_reorders_the_party(group):
    group.edit_character("Ann", name="Zoe").go("5e-fall").tap("Zoe", "result").set_die("damage", 7)
    assert (owners(group), damage(group)) == (["Zoe", "Bo"], [7, 20])
    assert group.verdict.startswith("Zoe")


def test_a_fix_replaces_only_the_entries_that_still_exist(group):
    group.open_entry().tap("Delete").go("5e-fall").fix(height=20)
    assert (owners(group), damage(group)) == (["Ann"], [3])
    assert group.name_tag("Bo") == "Bo 40 of 50"


def test_setting_one_die_keeps_the_later_ones(fallen):
    before, after = fallen.result.rolls, fallen.set_die("hits", 4).result.rolls
    assert after.pop("hits").mark == "edited"
    assert after == {name: before[name] for name in after}
    assert (len(after), fallen.status("Bors").wound_count) == (6, 4)


def test_dice_that_one_fix_set_aside_come_back_for_the_next(fallen):
    before = fallen.result.wounds
    assert fallen.set_die("hits", 4).reload().set_die("hits", 10).result.wounds == before


def test_a_die_that_forces_others_warns_first_and_keeps_those_that_can_stand(app):
    app.roll(6, "pass", 3, 90, 28, 99)  # leg, back, foot
    before = app.result.rolls
    assert "rolled again" not in app.open_die("part_3").text()
    assert "again" in app.tap("Close").open_die("part_1").text("die-now")
    after = app.enter("head").result.rolls
    assert (after["part_2"], after["part_3"] == before["part_3"]) == (before["part_2"], False)
    assert "Rolled again: Wound 3" in app.text("toast")


def test_one_die_of_several_can_be_rerolled_alone(app):
    app.roll(6, "fail", "1 2 3 4 5 6 7 8 9 10").open_die("knockout").tap("Reroll die 1,")
    roll = app.result.rolls["knockout"]
    assert (roll.faces[1:], roll.mark) == ((2, 3, 4, 5, 6, 7, 8, 9, 10), "rerolled")


def test_a_wound_that_moves_is_said_to(app):
    app.roll(6, "pass", 2, "back", "left leg").set_die("part_2", "head")
    assert app.text("toast").startswith("Wound 2: left leg to head. The wounds have changed.")


def test_a_fixed_fumble_reads_as_a_sentence():
    app = Page("utaemia-fumble").fill(strapped="yes").roll("drop_weapon")
    news = app.set_die("chart", "fall").text("toast")
    assert news.startswith("Fumble chart: a slipping weapon to a plain fall.")
    assert "Before: Falls, the strap holds" in news


def test_a_die_that_is_being_changed_is_never_set_in_a_later_roll(fallen):
    second = fallen.another_tab().open_die("stun").type("roll.stun", 9)
    latest = fallen.roll(2, "pass", 2).campaign_rows()
    assert "no longer" in second.text()
    assert second.send("enter_die").campaign_rows() == latest


def test_a_ruling_on_the_answer_fixes_it_and_becomes_the_houses_in_one_step():
    app = Page("darkterra-fall").fill(height=9).roll(9, 3)
    assert sum(wound.after for wound in app.result.wounds) == 27
    [switch] = [each for each in app.buttons() if each.get("id", "").endswith("unskilled-shared")]
    assert sum(wound.after for wound in app.press(switch).result.wounds) == 9
    assert app.device.stored("ruling") == {"darkterra/unskilled": "shared"}
    assert app.tap("Undo").device.stored("ruling") == {}
    assert sum(wound.after for wound in app.result.wounds) == 27


def test_a_lesser_ruling_is_one_tap_behind_its_badge(app):
    assert not app.roll(6, "pass", 11).buttons("Keep the total")
    [line] = [
        each for each in app.buttons(within="card-working") if each.text.startswith("In all ")
    ]
    assert sum(wound.after for wound in app.press(line).tap("Keep the total").result.wounds) == 40
    assert app.device.stored("ruling") == {"dam/lots": "keep_total"}


def test_with_own_dice_a_fix_asks_for_what_is_missing_and_can_be_abandoned(fallen):
    before = fallen.log_rows()
    fallen.tap("Fix this roll").type("own_dice", "yes").fill(height=15).tap("Save")
    assert (fallen.die_control(), fallen.log_rows()) == ("roll.stun_save", before)
    assert (fallen.tap("Cancel").log_rows(), fallen.value("height")) == (before, "15")
    fallen.tap("Save").enter("pass").reload().tap("Roll the rest")
    assert fallen.inputs("height") == ["15 ft"]


def test_giving_up_the_dice_that_a_changed_die_needs_goes_back_to_the_answer(fallen):
    before = fallen.campaign_rows()
    fallen.ask().type("own_dice", "yes").tap("#open-last-roll").set_die("knockout_save", "fail")
    assert fallen.die_control() == "roll.knockout"
    assert (fallen.tap("Cancel").stage, fallen.campaign_rows()) == ("answer", before)


def test_a_fix_that_waited_for_dice_gives_way_to_a_later_one(fallen):
    second = fallen.another_tab()
    fallen.tap("Fix this roll").type("own_dice", "yes").fill(height=15).tap("Save")
    latest = second.fix(height=60).campaign_rows()
    assert fallen.tap("Roll the rest").campaign_rows() == latest
    assert "no longer the last roll" in fallen.text()


@pytest.mark.parametrize(("height", "dice"), [(50, 5), (80, 8)])
def test_a_pool_that_changes_size_keeps_its_faces(height, dice):
    app = Page("5e-fall").fill(height=60).roll()
    before = app.result.rolls["damage"].faces
    after = app.fix(height=height).result.rolls["damage"].faces
    assert (len(after), after[:6]) == (dice, before[:dice])
    assert "Rolled again" not in app.text("toast")


def test_with_own_dice_a_pool_that_grows_asks_for_the_added_die():
    app = Page("5e-fall").fill(height=30).roll("1 2 3").fix(height=40, own_dice="yes")
    assert damage(app.enter("5")) == [11]
