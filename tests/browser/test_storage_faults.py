"""Other tabs, reloads, kills, and storage that is full, refused, silent, newer or damaged."""

import json

import pytest
from playwright.sync_api import expect

from pyrules.campaign.storage.keys import FORMAT_VERSION
from tests.campaign.sample import VERSION_1

from .mishaps import (
    HANG,
    RUN_OUT_OF_ROOM,
    SILENT_OPEN,
    STOP_ANSWERING,
    half_written,
    hold_a_write_open,
    set_quota,
)

REFUSALS = {
    "open throws": "IDBFactory.prototype.open = () => { throw new DOMException() }",
    "all storage throws": """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
            configurable: true, get() { throw new DOMException("", "SecurityError") } })""",
}
NO_NEWS = "void (BroadcastChannel.prototype.postMessage = () => {})"


def sentences(phone):
    return [each["sentence"] for each in phone.settled().stored("entry")]


def incomplete_file(phone):
    expect(phone.dialog).to_contain_text("This backup is incomplete")
    with phone.page.expect_download() as download:
        phone.tap("Save the file")
    return download.value.path().read_bytes()


def test_two_tabs_share_their_work_keep_their_forms_and_cannot_overwrite_each_other(
    phone, new_phone
):
    other = new_phone(phone.open("dam-fall").page.context).open()
    for tab, name, height in ((phone, "Ann", 11), (other, "Bors", 22)):
        tab.save_character(name)
        tab.fill(height=height)
        tab.roll()
        tab.saved()
    phone.go("Log")
    other.set_die("hits", 2)
    expect(phone.page.locator(".log-entry")).to_contain_text(["Two Wound Levels", "Ann"])
    phone.reload().go("Roll")
    expect(phone.ask().control("height")).to_have_value("11")

    phone.page.evaluate(NO_NEWS)
    for tab, weight in ((phone, 111), (other, 222)):
        tab.go("Party")
        tab.tap(tab.member("Bors"))
        tab.tap("Edit Bors")
        tab.fill(weight=weight)
        tab.tap("Save")
        tab.settled()
    expect(other.toast).to_contain_text("Another tab changed that first")
    assert {each["values"]["weight"] for each in other.stored("character")} == {"111 lb", "250 lb"}


def test_while_another_tab_holds_a_write_open_the_page_says_so_and_loses_nothing(phone, new_phone):
    phone.open("dam-fall").save_character("Bors")
    suspended = new_phone(phone.settled().page.context)
    suspended.page.goto(f"{phone.url}reference.html")
    hold_a_write_open(suspended)
    for _ in range(3):
        phone.roll()
    expect(phone.page.get_by_role("alert")).to_contain_text("Storage is not answering")
    expect(phone.result).to_contain_text("Not saved.")
    phone.tap("Export")
    assert incomplete_file(phone).count(b'"entry/') == 3
    phone.tap("Close")
    suspended.page.evaluate("window.resumed = true")
    phone.saved()
    expect(phone.page.locator("#notices")).to_be_empty()
    assert len(sentences(phone)) == 3


def test_if_the_database_never_opens_rolling_works_and_overwrites_nothing_later(phone):
    phone.open("dam-fall").save_character("Bors")
    phone.roll()
    before = [phone.settled().stored(kind) for kind in ("character", "status", "draft")]
    phone.page.add_init_script(SILENT_OPEN)
    expect(phone.reload().page.get_by_role("alert")).to_contain_text("nothing is being saved")
    phone.roll()
    expect(phone.result).to_contain_text("Not saved.")
    phone.page.evaluate("answerOpens()")
    phone.saved()
    expect(phone.page.locator("#notices")).to_be_empty()
    assert [phone.stored(kind) for kind in ("character", "status", "draft")] == before
    assert len(sentences(phone)) == 2
    phone.go("Party")
    expect(phone.member("Bors")).to_contain_text("wound")


def test_an_older_version_that_will_not_let_go_only_puts_off_the_saving(phone, new_phone):
    older = new_phone(phone.page.context)
    older.page.goto(f"{phone.url}reference.html")
    older.page.evaluate(
        """(name) => new Promise((done) => {
            const request = indexedDB.open(name, 1);
            request.onupgradeneeded = () => request.result.createObjectStore("items");
            request.onsuccess = () => done(void (window.held = request.result));
        })""",
        phone.database,
    )
    phone.open("dam-fall").roll()
    expect(phone.page.get_by_role("alert")).to_contain_text("other tabs")
    older.page.close()
    phone.saved()


def test_a_reload_in_the_instant_after_a_roll_or_its_undoing_loses_neither(phone):
    def reload_after(script):
        with phone.calm().page.expect_navigation():
            phone.page.evaluate(f"{script}; location.reload()")
        phone.ready()

    phone.open("dam-fall")
    reload_after("tapNow(roll)")
    phone.saved()
    first = phone.sentence.inner_text()
    assert sentences(phone) == [first]
    phone.roll()
    assert len(sentences(phone)) == 2
    reload_after("tapNow(document.getElementById('roll-undo'))")
    assert (sentences(phone), len(phone.stored("working"))) == ([first], 1)
    expect(phone.page.locator("#notices")).to_be_empty()


def test_a_kill_in_mid_write_loses_only_that_write(start_browser):
    phone = start_browser().open("darkterra-fall")
    phone.roll()
    result = phone.dice()
    phone.open("utaemia-fall").fill(height="12 f")
    phone.open("dam-fall").save_character("Bors")
    phone.own_dice()
    phone.roll()
    phone.enter(6)
    phone.press("4")
    phone.settled().page.evaluate(HANG)
    with half_written(phone):
        phone.page.evaluate("setTimeout(() => tapNow(document.getElementById('roll-rest')))")
    phone.kill_browser()

    phone = start_browser().open("dam-fall")
    assert [len(phone.stored(kind)) for kind in ("character", "entry", "working")] == [1, 1, 1]
    expect(phone.page.locator("#dialog-die")).to_have_value("4")
    phone.tap("Roll the rest")
    assert phone.dice()["stun"] == "6"
    expect(phone.open("utaemia-fall").control("height")).to_have_value("12 f")
    assert phone.open("darkterra-fall").dice() == result


def test_with_storage_full_a_reload_keeps_the_rolls_and_the_warning(new_phone):
    phone = new_phone(service_workers="block")
    set_quota(phone, 1)
    phone.open("dam-fall").roll()
    expect(phone.result).to_contain_text("Not saved.")
    dice = phone.dice()
    expect(phone.reload().page.get_by_role("alert")).to_contain_text("Storage is full")
    expect(phone.result).to_contain_text("Not saved.")
    assert phone.dice() == dice
    phone.tap("Export")
    kinds = {key.partition("/")[0] for key, _ in json.loads(phone.save_file())[1:]}
    assert kinds == {"entry", "working", "wording"}
    phone.tap("Close")
    set_quota(phone, 10**9)
    phone.roll()
    phone.saved()
    assert len(sentences(phone)) == 2
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_database_that_had_no_room_to_open_or_was_closed_in_the_background_is_opened(phone):
    phone.page.add_init_script(
        """const { open } = IDBFactory.prototype, { transaction } = IDBDatabase.prototype;
        IDBFactory.prototype.open = function (...terms) {
            if (window.mended) return open.apply(this, terms);
            throw new DOMException("", "QuotaExceededError");
        };
        IDBDatabase.prototype.transaction = function (...rest) {
            return transaction.apply((window.connection = this), rest);
        };"""
    )
    expect(phone.open("dam-fall").page.get_by_role("alert")).to_be_visible()
    for mishap in ("window.mended = true", "connection.close()"):
        phone.settled().page.evaluate(mishap)
        phone.roll()
        phone.saved()
    assert len(sentences(phone)) == 2


def test_an_import_that_fails_part_of_the_way_writes_nothing(phone):
    phone.open("party").choose_backup(VERSION_1)
    expect(phone.dialog).to_contain_text("Sir Bors")
    phone.page.evaluate(RUN_OUT_OF_ROOM)
    phone.tap("Import")
    expect(phone.dialog).to_contain_text("Storage is full")
    assert phone.stored("character") == phone.stored("entry") == []


@pytest.mark.parametrize("refusal", REFUSALS)
def test_rolling_works_when_storage_is_refused_from_before_launch(phone, refusal):
    phone.page.add_init_script(REFUSALS[refusal])
    phone.open().tap(phone.page.locator("#welcome a").first)
    expect(phone.page.get_by_role("alert")).to_contain_text("nothing is being saved")
    phone.roll()
    expect(phone.result).to_contain_text("Not saved.")
    phone.go("Log")
    expect(phone.page.locator(".log-entry")).to_have_count(1)


def delete_the_database(phone):
    phone.page.evaluate("(name) => void indexedDB.deleteDatabase(name)", phone.database)


def clear_site_data(phone):
    site = {"origin": phone.page.evaluate("location.origin"), "storageTypes": "indexeddb"}
    phone.devtools().send("Storage.clearDataForOrigin", site)


@pytest.mark.parametrize("wipe", [delete_the_database, clear_site_data])
def test_a_database_deleted_under_two_open_pages_is_noticed_by_both(phone, new_phone, wipe):
    phone.open("dam-fall").save_character("Bors")
    other = new_phone(phone.settled().page.context).open("dam-fall").settled()
    wipe(phone)
    for tab in (other, phone):
        expect(tab.page.get_by_role("alert")).to_contain_text("has been deleted")
        tab.roll()
        expect(tab.result).to_contain_text("Not saved.")
    phone.tap("Export")
    assert b"Bors" in incomplete_file(phone)


def test_a_database_that_stops_answering_gives_no_backup_that_passes_for_whole(phone):
    phone.open("dam-fall").roll()
    phone.saved()
    phone.page.evaluate(STOP_ANSWERING)
    phone.go("Party")
    phone.tap("Backup")
    phone.tap("Export all")
    assert json.loads(incomplete_file(phone))[0]["incomplete"]
    with phone.page.expect_navigation():
        phone.tap("Reload")
    assert b'"entry/' in phone.ready().export("Export all")


def test_damaged_records_are_set_aside_and_the_rest_opens(phone):
    phone.open("dam-fall").save_character("Bors")
    phone.roll()
    phone.saved()
    phone.in_storage(
        """(store) => {
            store.put({ text: '{"name": 7' }, "character/broken");
            store.put({ text: "[".repeat(200000) }, "draft/utaemia");
            store.put("not even a row", "entry/broken");
        }"""
    )
    phone.reload().go("Log")
    expect(phone.page.locator("#notices")).to_contain_text("3 damaged records set aside")
    expect(phone.page.locator(".log-entry")).to_contain_text(["Bors"])
    phone.go("Party")
    assert b'{"name": 7' in phone.export("Damaged records that were set aside")
    assert (len(phone.stored("damaged")), len(phone.stored("character"))) == (3, 1)


def test_a_newer_version_in_another_tab_is_let_in_and_its_data_left_untouched(phone, new_phone):
    newer = new_phone(phone.open("dam-fall").settled().page.context)
    newer.page.goto(f"{phone.url}reference.html")
    newer.page.evaluate(
        """([name, version]) => new Promise((done) => {
            const request = indexedDB.open(name, version);
            request.onsuccess = () => done(request.result.close());
        })""",
        [phone.database, FORMAT_VERSION + 1],
    )
    before = newer.in_storage("(store) => store.getAll()")
    for launch in (lambda: phone, phone.reload):
        launch().roll()
        expect(phone.page.get_by_role("alert")).to_contain_text("from a newer version")
        expect(phone.result).to_contain_text("Not saved.")
    assert newer.in_storage("(store) => store.getAll()") == before


def test_launch_reads_none_of_the_log(phone):
    phone.open("dam-fall").press(["Roll", "New roll", "Roll"])
    phone.settled().page.add_init_script(
        """window.read = [];
        for (const how of ["get", "getAll"]) {
            const real = IDBObjectStore.prototype[how];
            IDBObjectStore.prototype[how] = function (wanted, ...rest) {
                const request = real.call(this, wanted, ...rest);
                request.addEventListener("success", () => read.push(request.result));
                return request;
            };
        }"""
    )
    phone.reload().saved()
    rows = phone.settled().page.evaluate("read.flat()")
    assert rows
    assert [row for row in rows if row and "time" in row] == []
