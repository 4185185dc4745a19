"""Party and the form go by the status alone."""

from random import Random

import pytest

from tests.scenes import random_campaign

from ...simulated.page import Page
from ...simulated.store import LOG_PREFIXES, Rows
from ...stocked import device_with


@pytest.fixture
def log_reads(monkeypatch):
    """This lists the keys of the log that storage has been asked for, or has searched out."""
    reads, get, find = [], Rows.get, Rows.find

    def note(keys):
        reads.extend(key for key in keys if key.startswith(LOG_PREFIXES))
        return keys

    monkeypatch.setattr(Rows, "get", lambda rows, keys: get(rows, note(keys)))
    monkeypatch.setattr(Rows, "find", lambda rows, queries: note(find(rows, queries)))
    return reads


def test_only_the_log_screen_reads_the_log(log_reads):
    app = Page("party", device_with(random_campaign(Random(1), 2, 60)))
    app.pick("Hero 00").roll().fix(height=50).reload().tap("#roll-undo").roll().ask().odds()
    app.open_member("Hero 00").clear_wound().skip(3).edit_character("Hero 00", weight=90)
    app.tap("Add a condition").fill(lasts=2).tap("Add").tap("New fight").tap("Clear wounds")
    app.tap("Edit Hero 00").tap("Delete").tap("Undo").go("rules")
    assert log_reads == []
    assert (len(app.go("log").lines()), bool(log_reads)) == (20, True)


def test_party_and_the_form_are_the_same_with_the_log_gone(fallen):
    def read_screens():
        return fallen.reload().standing("Bors"), fallen.ask().text("asking")

    before = read_screens()
    fallen.device.rows.commit([{"key": key} for key in fallen.log_rows()])
    assert read_screens() == before
