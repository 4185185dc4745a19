"""Export and import, through real files."""

import json
import random
import re

from playwright.sync_api import expect

from tests.campaign.sample import VERSION_1
from tests.scenes import random_campaign

from .mishaps import set_quota
from .version_1 import as_version_1, records


def imported(phone, contents):
    phone.choose_backup(contents)
    phone.tap("Import")
    expect(phone.toast).to_contain_text("imported")
    return phone


def kinds_in(backup):
    return [key.partition("/")[0] for key, _ in sorted(json.loads(backup)[1:])]


def test_a_backup_moves_to_a_new_phone_and_overwrites_only_when_told_to(phone, new_phone, tmp_path):
    everything = imported(phone.open("party"), VERSION_1).export("Export all")
    through_windows = tmp_path / "backup.txt"
    through_windows.write_text(everything.decode(), "utf-16", newline="\r\n")
    other = imported(new_phone().open("party"), through_windows)
    expect(other.member("Sir Bors")).to_contain_text("Stunned 5")
    assert other.export("Export all") == everything
    assert kinds_in(phone.export("House rules only")) == ["ruling", "table", "table"]
    his = [kind for kind in kinds_in(phone.export("Sir Bors")) if kind != "wording"]
    assert his == ["character", "entry", "entry", "status", "working"]

    other.tap("Next round")
    for side, stun in (("Keep mine", "Stunned 4"), ("Take the file's", "Stunned 5")):
        other.choose_backup(everything)
        other.tap(other.dialog.get_by_role("group", name="Sir Bors").get_by_text(side))
        other.tap("Import")
        expect(other.dialog).to_be_hidden()
        expect(other.member("Sir Bors")).to_contain_text(stun)


def test_a_bad_backup_gets_its_cause_and_changes_nothing(phone, tmp_path):
    with (huge := tmp_path / "huge.json").open("wb") as file:
        file.truncate(10**9)
    phone.open("party")
    for contents, cause in {
        VERSION_1[:-500]: "cut off",
        b"[" * 500_000: re.compile("nested too deeply|not a Hard Landing backup"),
        b"": "The file is empty",
        b"name,weight": "not a Hard Landing backup",
        huge: "MB at most",
    }.items():
        phone.choose_backup(contents)
        expect(phone.dialog).to_contain_text(cause)
        phone.tap("Close")
    assert phone.stored("character") == []
    expect(phone.page.locator("#notices")).to_be_empty()


def test_an_editors_rows_survive_a_tap_outside_a_reload_and_an_import_that_finishes(phone):
    head = phone.dialog.get_by_label("head")
    phone.open("rules").choose_backup(VERSION_1)
    expect(phone.dialog).to_contain_text("Import this backup?")
    phone.page.evaluate(
        """() => {
            const { store } = hardLanding.host, { batch } = store;
            const finishing = new Promise((resolve) => (window.finish = resolve));
            store.batch = () => {
                const { add, commit } = batch();
                return { add, commit: (...rest) => finishing.then(() => commit(...rest)) };
            };
        }"""
    )
    phone.tap("Import")
    phone.tap("Close")
    phone.unfold("Body chart")
    phone.tap("Edit")
    head.fill("1-2")
    phone.page.evaluate("finish()")
    expect(phone.toast).to_contain_text("imported")
    expect(head).to_have_value("1-2")
    expect(head).to_be_focused()
    phone.calm().page.mouse.click(5, 5)
    phone.tap("Keep editing")
    expect(head).to_have_value("1-2")
    head.fill("1-3")
    phone.reload()
    expect(head).to_have_value("1-3")


def test_with_no_room_to_convert_version_1_its_data_is_exported_whole(start_browser, new_phone):
    as_version_1(start_browser())
    phone = start_browser()
    set_quota(phone, 1)
    phone.open("party").tap("Export")
    other = imported(new_phone().open("party"), phone.save_file())
    assert len(other.stored("character")) == 4
    assert len(other.stored("entry")) == len(records())


def test_an_export_is_of_one_instant_though_another_tab_deletes_meanwhile(phone):
    phone.open("party").stock(random_campaign(random.Random(1), 1, 250))
    phone.reload().tap("Backup")
    phone.page.evaluate(
        """(name) => {
            const { getAll } = IDBObjectStore.prototype;
            IDBObjectStore.prototype.getAll = function (range, ...rest) {
                if (range.lower === "entry/") indexedDB.open(name).onsuccess = ({ target }) =>
                    target.result.transaction("rows", "readwrite").objectStore("rows").clear();
                return getAll.call(this, range, ...rest);
            };
        }""",
        phone.database,
    )
    phone.tap("Export all")
    kinds = kinds_in(phone.save_file())
    assert (kinds.count("entry"), kinds.count("working"), phone.stored("entry")) == (250, 250, [])
