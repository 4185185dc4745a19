"""Opening the databases that versions 1, 2 and 3 wrote."""

import re

from playwright.sync_api import expect

from . import version_3
from .mishaps import set_quota
from .version_1 import as_version_1, left_in_version_1, records, with_its_journal
from .version_2 import as_version_2
from .version_3 import as_version_3, with_unwritten_changes

JOURNALLED = "95 damage in 5 wounds."
NOTE_PROGRESS = """new MutationObserver(() => {
    const [text, bar] = ["text", "bar"].map((part) => document.getElementById(`starting-${part}`));
    if (text?.textContent.includes("Converting") && bar.checkVisibility()) window.atWork = true;
}).observe(document, { subtree: true, attributes: true })"""
# Of the conversion's writes, some have been put by the time that its last status is.
HANG_AT_THE_LAST_STATUS = """(() => {
    const put = IDBObjectStore.prototype.put;
    let statuses = 0;
    IDBObjectStore.prototype.put = function (row, key) {
        if (key.startsWith("status/") && ++statuses === 7) {
            console.log(`half written; at work: ${window.atWork}`);
            for (;;);
        }
        return put.call(this, row, key);
    };
})()"""
REOPEN = """([name, version]) => new Promise((done) => {
    indexedDB.open(name, version).onerror = ({ target }) => done(target.error.name);
})"""


def assert_party(phone, game, **standings):
    phone.open(f"{game}-fall").go("Party")
    for name, standing in standings.items():
        expect(phone.member(name)).to_contain_text(re.compile(standing))
    assert phone.settled().stored("damaged") == []


def test_version_1_opens_whole_with_what_its_tab_had_not_written(phone):
    with_its_journal(as_version_1(phone))
    assert_party(phone, "dam", Bors="3 wounds.*Stunned 5", Zoë="Unconscious 54", Ann="Soaked")
    expect(phone.page.locator("#skip")).to_contain_text("3")
    assert left_in_version_1(phone) == {}

    phone.go("Log")
    phone.control("filter").select_option("all")
    lines = phone.page.locator(".log-entry")
    expect(lines).to_have_count(len(records()) + 1)
    phone.tap(lines.filter(has_text=JOURNALLED))
    expect(phone.dialog).to_contain_text("Working")

    # The journal is used once, so what is deleted stays so.
    phone.tap("Delete")
    assert len(phone.settled().reload().stored("entry")) == len(records())


def test_version_2_opens_whole_once_an_old_tab_lets_go_which_can_write_no_more(phone, new_phone):
    old = as_version_2(phone).page
    new = new_phone(old.context)
    assert_party(
        new,
        "pf2e",
        Napper="20 of 20$",
        Kyra="14 of 40.*Prone",
        Ezren="0 of 12.*Dead",
        Valeros="0 of 30.*Dying",
        Merisiel="26 of 36.*Soaked",
    )
    new.go("Log")
    expect(new.page.locator(".log-entry", has_text="Soaked")).to_be_visible()
    assert old.evaluate(REOPEN, [phone.database, 2]) == "VersionError"


def test_version_3_opens_whole_in_two_tabs_at_once_with_what_one_had_not_written(phone, new_phone):
    with_unwritten_changes(as_version_3(phone))
    other = new_phone(phone.page.context)
    other.page.goto(f"{other.url}#dam-fall", wait_until="commit")
    assert_party(phone, "5e", Ann="20 of 40", Cy="30 of 30.*Prone")
    expect(other.ready().control("weight")).to_have_value("260")
    other.tap("Save")
    other.go("Party")
    expect(other.member("Bors")).to_contain_text(re.compile("2 wounds.*Stunned 3.*Soaked"))


def test_a_launch_says_that_it_is_converting_and_a_kill_leaves_it_to_be_done_again(start_browser):
    phone = as_version_3(start_browser())
    phone.page.add_init_script(NOTE_PROGRESS)
    phone.page.add_init_script(HANG_AT_THE_LAST_STATUS)
    with phone.page.expect_console_message(lambda it: it.text == "half written; at work: true"):
        phone.page.goto(f"{phone.url}#party", wait_until="commit")
    phone.kill_browser()
    phone = start_browser()
    phone.page.goto(f"{phone.url}reference.html")
    assert phone.in_storage("(store) => store.getAll()") == list(version_3.ROWS.values())
    assert_party(phone, "pf2e", Kyra="14 of 40", Ezren="Dead", Merisiel="26 of 36.*Hanging")


def test_on_a_disk_with_no_room_it_still_opens_and_can_be_exported(start_browser):
    as_version_3(start_browser())
    phone = start_browser()
    set_quota(phone, 1)
    phone.open("5e-fall").go("Party")
    expect(phone.page.get_by_role("alert")).to_contain_text("Your data is safe")
    expect(phone.member("Ann")).to_contain_text("29 of 40")
    assert b'"figures":{"hp":29}' in phone.export("Export all")
    set_quota(phone, 10**9)
    assert len(phone.reload().settled().stored("status")) == 7
