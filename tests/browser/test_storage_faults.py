"""Other tabs, reloads, kills, and storage that is full, refused, newer or damaged."""

import json

import pytest
from playwright.sync_api import expect

from pyrules.campaign.storage.keys import FORMAT_VERSION
from tests.campaign.sample import VERSION_1

from .mishaps import HANG, RUN_OUT_OF_ROOM, STOP_ANSWERING, half_written, set_quota

REFUSALS = {
    "open throws": "IDBFactory.prototype.open = () => { throw new DOMException() }",
    "all storage throws": """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
            configurable: true, get() { throw new DOMException("", "SecurityError") } })""",
}
NO_NEWS = "BroadcastChannel.prototype.postMessage = () => {}"


def sentences(phone):
    return [each["sentence"] for each in phone.settled().stored("entry")]


def incomplete_file(phone):
    expect(phone.dialog).to_contain_text("This backup is incomplete")
    with phone.page.expect_download() as download:
        phone.tap("Save the file")
    return download.value.path().read_bytes()


def test_two_tabs_see_each_others_work_and_keep_their_own_forms(phone, new_phone):
    other = new_phone(phone.open("dam-fall").page.context).open()
    for tab, name, height in ((phone, "Ann", 11), (other, "Bors", 22)):
        tab.save_character(name)
        tab.fill(height=height)
        tab.roll()
        tab.saved()
    other.go("Log")
    phone.set_die("hits", 2)
    expect(other.page.locator(".log-entry")).to_contain_text(["Bors", "Two wounds"])
    other.tap(other.page.locator(".log-entry", has_text="Ann"))
    other.tap(other.page.locator("#entry-die-hits"))
    other.enter(3)
    expect(phone.sentence).to_contain_text("Three wounds")
    for tab, height in ((phone, "11"), (other, "22")):
        tab.settled().open("dam-fall").reload()
        expect(tab.page.locator("#names bdi")).to_have_text(["Ann", "Bors"])
        expect(tab.control("height")).to_have_value(height)


def test_a_tab_that_is_out_of_date_cannot_overwrite_another(phone, new_phone):
    phone.page.context.add_init_script(NO_NEWS)
    phone.open("dam-fall").save_character("Bors")
    phone.go("Party")
    stale = new_phone(phone.settled().page.context).open("party")
    for tab, weight in ((phone, 111), (stale, 222)):
        tab.tap(tab.member("Bors"))
        tab.tap("Edit Bors")
        tab.fill(weight=weight)
        tab.tap("Save")
        tab.settled()
    expect(stale.toast).to_contain_text("Another tab changed that first")
    assert [each["values"]["weight"] for each in stale.stored("character")] == ["111 lb"]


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
    phone.tap("Carry on")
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
    for _ in range(2):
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
    expect(phone.reload().page.get_by_role("alert")).to_have_count(0)


def test_a_database_that_had_no_room_to_open_is_tried_again(phone):
    phone.page.add_init_script(
        """const { open } = IDBFactory.prototype;
        IDBFactory.prototype.open = function (...terms) {
            if (window.mended) return open.apply(this, terms);
            throw new DOMException("", "QuotaExceededError");
        };"""
    )
    expect(phone.open("dam-fall").page.get_by_role("alert")).to_be_visible()
    phone.page.evaluate("window.mended = true")
    phone.roll()
    phone.saved()


def test_an_import_that_fails_part_of_the_way_writes_nothing(phone):
    phone.open("party").choose_backup(VERSION_1)
    expect(phone.dialog).to_contain_text("3 characters")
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


def test_a_connection_closed_in_the_background_is_opened_again(phone):
    phone.page.add_init_script(
        """const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...rest) {
            return transaction.apply((window.connection = this), rest);
        };"""
    )
    phone.open("dam-fall").settled().page.evaluate("connection.close()")
    phone.roll()
    phone.saved()
    assert len(sentences(phone)) == 1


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
    backup = incomplete_file(phone)
    with phone.page.expect_navigation():
        phone.tap("Reload")
    phone.ready().go("Party")
    phone.choose_backup(backup)
    expect(phone.dialog).to_contain_text("marked incomplete")
    phone.tap("Import")
    expect(phone.member("Bors")).to_contain_text("wound")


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
    expect(phone.settled().reload().settled().page.locator("#notices")).to_be_empty()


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
    for _ in range(2):
        phone.roll()
        expect(phone.page.get_by_role("alert")).to_contain_text("from a newer version")
        expect(phone.result).to_contain_text("Not saved.")
        phone.reload()
    assert newer.in_storage("(store) => store.getAll()") == before


def test_launch_reads_none_of_the_log_but_the_last_result(phone):
    phone.open("dam-fall").press(["Roll"] * 3)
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
    assert phone.page.evaluate("read.flat().filter((row) => row?.time).length") == 1
