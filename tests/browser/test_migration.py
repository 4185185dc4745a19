"""Opening the database that version 1 wrote."""

import re

from playwright.sync_api import expect

from .mishaps import HANG, RUN_OUT_OF_ROOM, half_written, set_quota
from .version_1 import (
    ROWS,
    as_version_1,
    left_in_version_1,
    records,
    with_a_longer_log,
    with_its_journal,
)

JOURNALLED = "95 damage in 5 wounds."
NOTE_PROGRESS = """window.progress = [];
new MutationObserver(() => {
    const [text, bar] = ["text", "bar"].map((part) => document.getElementById(`starting-${part}`));
    if (text?.textContent.includes("Converting") && bar.checkVisibility()) progress.push(bar.value);
}).observe(document, { subtree: true, attributes: true })"""


def assert_converted(phone, rows=ROWS, more=()):
    sentences = [*(record["sentence"] for record in records(rows)), *more]
    assert sorted(each["sentence"] for each in phone.stored("entry")) == sorted(sentences)
    assert (len(phone.stored("character")), phone.stored("damaged")) == (4, [])
    assert left_in_version_1(phone) == {}
    expect(phone.page.locator("#notices")).to_be_empty()


def test_it_opens_whole_as_version_1_showed_it(phone):
    with_its_journal(as_version_1(phone)).open()
    expect(phone.sentence).to_have_text(JOURNALLED)
    expect(phone.control("height")).to_have_value("14")
    assert_converted(phone.settled(), more=[JOURNALLED])

    phone.open("dam-fall").go("Party")
    expect(phone.page.locator("#skip")).to_have_text("Round 3")
    expect(phone.member("Bors")).to_contain_text(re.compile("3 wounds.*Stunned 5"))
    expect(phone.member("<i>Zoë</i> 龍")).to_contain_text("Unconscious 54")
    expect(phone.member("Ann")).to_contain_text("Soaked")
    phone.go("Rules")
    expect(phone.page.get_by_label("Keep the total")).to_be_checked()
    expect(phone.page.locator("summary", has_text="edited")).to_contain_text(["Body", "materials"])
    phone.control("game").select_option("utaemia")
    phone.go("Party")
    expect(phone.member("Ula")).to_contain_text(re.compile("attack and defence 53"))
    expect(phone.member("Ula")).to_contain_text("Sprained left wrist")

    phone.go("Log")
    phone.control("filter").select_option("all")
    lines = phone.page.locator(".log-entry")
    expect(lines).to_have_count(len(records()) + 1)
    for record in records():
        phone.tap(lines.filter(has_text=record["sentence"]))
        expect(phone.dialog).to_contain_text("Working" if "rule" in record else "Added by hand")
        phone.page.keyboard.press("Escape")

    # The journal is used once: what is deleted stays so.
    phone.tap(lines.filter(has_text=JOURNALLED))
    phone.tap("Delete")
    assert_converted(phone.settled().reload().settled())


def test_two_new_tabs_at_once_convert_it_once_and_show_progress(phone, new_phone):
    rows = with_a_longer_log(20)
    tabs = [as_version_1(phone, rows), new_phone(phone.page.context)]
    for tab in tabs:
        tab.page.add_init_script(NOTE_PROGRESS)
        tab.page.goto(f"{tab.url}#log", wait_until="commit")
    for tab in tabs:
        assert_converted(tab.ready().settled(), rows)
        tab.control("filter").select_option("all")
        expect(tab.page.locator(".log-entry").first).to_contain_text(records()[0]["sentence"])
    progress = max((tab.page.evaluate("progress") for tab in tabs), key=len)
    assert progress == sorted(progress)
    assert len(set(progress)) > 3


def test_a_kill_half_way_leaves_it_to_be_done_again(start_browser):
    phone = as_version_1(start_browser())
    phone.page.add_init_script(HANG)
    with half_written(phone):
        phone.page.goto(phone.url, wait_until="commit")
    phone.kill_browser()
    phone = start_browser()
    phone.page.goto(f"{phone.url}reference.html")
    assert left_in_version_1(phone) == ROWS
    assert phone.in_storage("(store) => store.count()") == 0
    assert_converted(phone.open().settled())


def test_full_storage_leaves_it_as_it_was_until_there_is_room(phone):
    with_its_journal(as_version_1(phone)).page.add_init_script(RUN_OUT_OF_ROOM)
    expect(phone.open("dam-fall").page.get_by_role("alert")).to_contain_text("Your data is safe")
    phone.roll()
    expect(phone.result).to_contain_text("Not saved.")
    meanwhile = phone.sentence.inner_text()
    assert left_in_version_1(phone) == ROWS
    assert phone.in_storage("(store) => store.count()") == 0
    phone.page.add_init_script("window.mended = true")
    phone.reload().saved()
    assert_converted(phone, more=[JOURNALLED, meanwhile])


def test_a_disk_with_no_room_at_all_does_not_pass_for_an_empty_campaign(start_browser):
    as_version_1(start_browser())
    phone = start_browser()
    set_quota(phone, 1)
    expect(phone.open().page.get_by_role("alert")).to_contain_text("Your data is safe")
    set_quota(phone, 10**9)
    assert_converted(phone.reload().settled())


def test_an_old_tab_gives_way_and_can_write_no_more(phone, new_phone):
    old = as_version_1(phone).page
    assert_converted(new_phone(old.context).open().settled())
    reopening = """(name) => new Promise((done) => {
        indexedDB.open(name, 1).onerror = ({ target }) => done(target.error.name);
    })"""
    assert old.evaluate(reopening, phone.database) == "VersionError"


def test_an_old_tab_that_holds_on_is_named_for_as_long_as_it_does(phone, new_phone):
    old = as_version_1(phone).page
    old.evaluate("connection.onversionchange = null")
    tabs = [new_phone(old.context) for _ in range(2)]
    for tab in tabs:
        tab.page.clock.install()
        tab.page.goto(tab.url)
        tab.page.evaluate("hardLanding.python.then(() => {})")
        tab.page.clock.run_for(60_000)
        expect(tab.page.get_by_text("Close this site's other tabs")).to_be_visible()
    old.close()
    for tab in tabs:
        assert_converted(tab.ready().settled())
