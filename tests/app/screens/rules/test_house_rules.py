import pytest

from ...simulated.page import Page

JELLY = {"row.0": "jelly", "value.0": "0.5"}


@pytest.fixture
def editing(app):
    return app.edit_table("materials").fill(**JELLY)


def test_a_ruling_holds_for_its_game_from_now_on(app):
    app.roll().go("rules").type("rules.ruling.lots", "keep_total").reload().go("dam-charge").roll()
    assert [result.rulings["lots"] for result in app.results()] == ["equal", "keep_total"]


@pytest.mark.parametrize(
    "leave", [Page.tap_outside, lambda app: app.go("party"), lambda app: app.switch_game("5e")]
)
def test_leaving_an_editor_asks_first(editing, leave):
    assert "Discard what you typed?" in leave(editing).text()
    assert (editing.tap("Keep editing").value("row.0"), editing.session.address) == (
        "jelly",
        "rules",
    )
    leave(editing).tap("Discard").reload().switch_game("dam")
    assert editing.edit_table("materials").value("row.0") == ""
    assert editing.device.stored("table") == {}


def test_unsaved_rows_survive_a_reload_before_they_were_written(editing):
    assert editing.hold("paint").type("value.0", "0.7").reload().value("value.0") == "0.7"


def test_unsaved_rows_survive_an_import_that_finishes_meanwhile(fallen):
    app = Page("dam-fall").offer_file(fallen.export()).hold("transaction").tap("Import")
    app.tap("Close").edit_table("materials").fill(**JELLY).release()
    assert (len(app.entries()), app.value("row.0")) == (1, "jelly")


def test_reset_can_be_undone(editing):
    assert editing.tap("Save").edit_table("materials").tap("Reset").device.stored("table") == {}
    assert editing.tap("Undo").device.stored("table") == {"dam/materials": {"jelly": "0.5"}}


def test_a_table_with_a_gap_is_refused_and_stays_open(app):
    assert "Gap" in app.edit_table("body").type("value.0", "1").tap("Save").text()
    assert app.device.stored("table") == {}


def test_a_table_that_another_tab_changed_is_replaced_only_when_asked_twice(editing):
    second = editing.another_tab("rules")
    second.fill(**{"row.0": "tar"}).tap("Save")
    assert "has changed since" in editing.tap("Save").text()
    assert editing.tap("Save").device.stored("table") == {"dam/materials": {"jelly": "0.5"}}


def test_search_finds_a_row_of_a_table_and_leaves_out_the_rest(app):
    text = app.go("rules").fill(search="Bedrock").text()
    assert ("bedrock" in text, "cobbles" in text) == (True, False)


def test_the_screen_is_kept_awake_if_asked(app):
    app.send("report_device", "can_stay_awake", True).go("rules").fill(awake="yes")
    assert app.reload().shell.frame["awake"] is True


def test_safari_is_warned_of_until_the_player_has_seen_it(fallen):
    fallen.send("report_device", "safari_tab", True).send("report_device", "can_install", True)
    assert "install" in fallen.tap("How").tap("Install now").shell.asked
    fallen.tap("Close").tap("Not now").reload(("report_device", "safari_tab", True))
    assert "Safari" not in fallen.text()


def test_a_tables_name_belongs_to_its_game_and_a_damaged_one_is_set_aside_there(app):
    rows = '{"jelly":"0.5"}'
    keys = ("table/dam/crits", "table/darkterra/crits")
    app.device.rows.commit([{"key": key, "text": rows} for key in keys])
    assert app.reload().text("notices") == ""
    assert "1 damaged record" in app.switch_game("darkterra").text("notices")
    assert list(app.device.stored("table")) == ["dam/crits"]


def test_a_row_with_no_name_is_told_so():
    app = Page("dam-fall").go("rules").tap("Further materials").tap("Add rows")
    assert "Row 1 needs its material." in app.fill(**{"value.0": 2}).tap("Save").text()


def test_a_ruling_is_one_step_of_undo_and_leaves_the_last_roll_as_it_was(fallen):
    before = fallen.verdict
    fallen.go("rules").type("rules.ruling.lots", "keep_total")
    assert fallen.go("dam-fall").verdict == before
    assert fallen.go("rules").tap("Undo").value("rules.ruling.lots") == "equal"
    assert fallen.device.stored("ruling") == {}


def test_being_ready_offline_is_said_under_rules_only(app):
    app.send("report_device", "offline_ready", True)
    assert "offline" not in app.roll().text()
    assert "is ready offline" in app.go("rules").text()
