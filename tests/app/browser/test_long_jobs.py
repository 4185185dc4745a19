"""Work that is done in slices, here as thin as they can be."""

from random import Random

import pytest

from tests.scenes import backup_of, random_campaign
from web.app.browser import painter, shell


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
        each.request.inputs["height"]
        for each in app.runner.state.odds.answers.values()
        if each.request.wanted == "chances"
    ] == ["8 ft"]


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
    assert "Falls 35 ft" in app.roll().text("verdict")
    assert app.text("card-working") == ""
    assert "250 lb ÷ 10 = 25" in app.settle().text("card-working")
