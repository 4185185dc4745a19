"""Work that is done in slices, here as thin as they can be."""

from random import Random

import pytest

from tests.scenes import backup_of, random_campaign
from web.app.browser import painter
from web.app.components.odds.solving import Odds
from web.app.session import shell


@pytest.fixture(autouse=True)
def _thin_slices(_no_slices, monkeypatch):
    monkeypatch.setattr(shell, "SLICE_SECONDS", -1)
    monkeypatch.setattr(painter, "SLICE_SECONDS", -1)


def test_odds_that_are_no_longer_wanted_are_dropped_part_way(app):
    app.settles = False
    app.scheduler.held.clear()
    for _ in range(3):
        app.scheduler.step()
    app.fill(height=8).settle()
    assert [
        request.inputs["height"]
        for request, _ in app.runner.app.slot(Odds).solved.values()
        if request.wanted == "chances"
    ] == ["8"]


def test_an_import_shows_its_progress(app):
    app.go("party").tap("Backup").settles = False
    app.choose_file(backup_of(random_campaign(Random(1), 2, 30)))
    done = []
    while app.scheduler.step():
        done += [int(each.get("value")) for each in app.elements() if each.tag == "progress"]
    assert done == sorted(done)
    assert len(set(done)) > 5


def test_the_answer_is_drawn_at_once_and_the_working_after_it(app):
    app.settles = False
    assert "Falls 35 ft" in app.roll().text("result")
    assert app.text("card-working") == ""
    assert "250 lb ÷ 10 = 25" in app.settle().text("card-working")


@pytest.mark.parametrize("job", ["Import", "Clear it"])
def test_a_roll_made_during_a_long_write_stays_the_last_roll(app, job):
    backup = backup_of(random_campaign(Random(1), 2, 30))
    app.roll().offer_file(backup)
    if job == "Clear it":
        app.tap("Import").go("log").tap("Clear the log")
    app.settles = False
    app.tap(job)
    while not app.runner.database.handing_over:
        app.scheduler.step()
    app.tap("Close").tap_outside().go("dam-fall").fill(height=8).roll()
    app.settles = True
    assert "Falls 8 ft" in app.settle().reload().text("result")
    assert len(app.entries()) == (32 if job == "Import" else 1)
