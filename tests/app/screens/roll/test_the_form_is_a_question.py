"""Bors has just fallen 35 ft. Whatever is then done to the form, his entry stands."""

import pytest

from ...simulated.page import Page

WEEK = 7 * 24 * 3600


def update(app):
    app.send("report_device", "update", True).tap("Update")
    assert "update" in app.shell.asked
    return app.reload()


DETOURS = {
    "another name": lambda app: app.pick("Ann"),
    "Group": lambda app: app.tap("Group").pick("Bors"),
    "Party": lambda app: app.go("party").go("dam-fall"),
    "Rules": lambda app: app.go("rules").go("dam-fall"),
    "Update": update,
    "a reload": lambda app: app.reload(),
    "91 seconds": lambda app: app.wait(91),
}
QUESTIONS = {
    "80 for the odds": lambda app: app.fill(height=80).odds(),
    "metres": lambda app: app.type("height.unit", "m"),
    "a ruling a week later": lambda app: (
        app.wait(WEEK).go("rules").type("rules.ruling.bonus_from", "21")
    ),
    "key by key": lambda app: app.key_in("height", "35"),
    "a surface": lambda app: app.surface("cobbles"),
    "a stepper": lambda app: app.tap("More height"),
    "his weight edited": lambda app: app.edit_character("Bors", weight=400),
}


@pytest.mark.parametrize("detour", DETOURS)
def test_the_next_fall_is_a_second_entry(fallen, detour):
    before = fallen.log_rows()
    DETOURS[detour](fallen.fill(height=8)).roll()
    assert fallen.inputs("height") == ["35 ft", "8 ft"]
    assert before.items() < fallen.log_rows().items()


@pytest.mark.parametrize("question", QUESTIONS)
def test_changing_the_form_changes_no_entry_and_no_answer(fallen, question):
    before, verdict = fallen.log_rows(), fallen.verdict
    QUESTIONS[question](fallen.ask()).wait(600).ask().tap("#open-last-roll")
    assert fallen.verdict == verdict
    assert fallen.reload().log_rows() == before


def test_a_new_darkterra_row_leaves_the_last_fall_alone():
    app = Page("darkterra-fall").save_character("Bors").fill(height=22).roll()
    before = app.log_rows()
    app.edit_table("high_falls").fill(**{"row.0": "31-40", "value.0": "2d10x4"}).tap("Save")
    assert app.device.stored("table")
    assert app.go("darkterra-fall").wait(600).log_rows() == before


def test_retyping_the_height_neither_revives_nor_clears_a_wound(fallen):
    fallen.open_member("Bors").clear_wound()
    before = fallen.standing("Bors")
    assert "9 wounds" in before
    assert fallen.ask().key_in("height", "35").wait(600).standing("Bors") == before


def test_with_own_dice_the_next_height_asks_for_no_die(fallen):
    fallen.ask().type("own_dice", "yes").key_in("height", "15").wait(600)
    assert not fallen.in_dialog
    fallen.tap("Roll").enter("pass", "pass", 2, "head", "head")
    assert fallen.inputs("height") == ["35 ft", "15 ft"]


def test_undoing_the_next_roll_leaves_the_first_as_it_was(fallen):
    before, verdict = fallen.log_rows(), fallen.verdict
    fallen.fill(height=60).roll().tap("Undo").tap("#open-last-roll")
    assert (fallen.log_rows(), fallen.verdict) == (before, verdict)


def test_saving_a_new_weight_as_pip_does_not_reweigh_the_fall(fallen):
    before = fallen.log_rows()
    fallen.pick("Bors").fill(weight=60).save_character("Pip")
    weights = {
        each.name: each.values["weight"] for each in fallen.device.stored("character").values()
    }
    assert weights == {"Ann": "100 lb", "Bors": "250 lb", "Pip": "60 lb"}
    assert fallen.log_rows() == before


def test_deleting_bors_and_saving_pip_does_not_give_pip_the_fall(fallen):
    before = fallen.log_rows()
    fallen.open_member("Bors").tap("Edit Bors").tap("Delete").go("dam-fall").save_character("Pip")
    assert fallen.log_rows() == before
    assert fallen.status("Pip").wound_count == 0


def test_enter_in_the_form_logs_a_new_result(fallen):
    assert fallen.fill(height=53).press_enter("height").inputs("height") == ["35 ft", "53 ft"]
