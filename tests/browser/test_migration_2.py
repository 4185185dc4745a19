"""Opening the database that version 2 wrote."""

import re

from playwright.sync_api import expect

from .mishaps import set_quota
from .version_2 import as_version_2

STANDING = {
    "Old Tom": "10 of 10$",
    "Napper": "20 of 20$",
    "Kyra": "14 of 40.*Prone",
    "Ezren": "0 of 12.*Dead",
    "Valeros": "0 of 30.*Unconscious",
    "Merisiel": "26 of 36.*Soaked",
}


def assert_converted(phone):
    phone.open("pf2e-fall").go("Party")
    for name, standing in STANDING.items():
        expect(phone.member(name)).to_contain_text(re.compile(standing))


def test_it_opens_whole_while_an_old_tab_is_open_which_can_write_no_more(phone, new_phone):
    old = as_version_2(phone).page
    new = new_phone(old.context)
    assert_converted(new)
    assert (len(new.settled().stored("health")), new.stored("damaged")) == (6, [])
    reopening = """(name) => new Promise((done) => {
        indexedDB.open(name, 2).onerror = ({ target }) => done(target.error.name);
    })"""
    assert old.evaluate(reopening, phone.database) == "VersionError"


def test_on_a_disk_with_no_room_it_still_opens_and_can_be_exported(start_browser):
    as_version_2(start_browser())
    phone = start_browser()
    set_quota(phone, 1)
    assert_converted(phone)
    expect(phone.page.get_by_role("alert")).to_contain_text("Storage is full")
    assert phone.export("Export all").count(b'["health/') == len(STANDING)
    set_quota(phone, 10**9)
    assert len(phone.reload().settled().stored("health")) == len(STANDING)
