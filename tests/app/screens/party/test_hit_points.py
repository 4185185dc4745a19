import time

import pytest

import pyrules
from pyrules.campaign.characters import Character
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import Entry
from pyrules.campaign.health import Given
from pyrules.engine.frozen import replace
from tests.scenes import writes_of
from web.app.screens.party.words import day_of, last_move

from ...simulated.page import Page
from ...stocked import device_with


def fall(height, time=1, maximum=40, rolls=None, **inputs):
    """In Pathfinder the damage is half the height."""
    result = pyrules.resolve("pf2e-fall", {"height": height, "max_hp": maximum, **inputs}, rolls)
    return Entry(time, "pf2e", Moment(1, 1), character="ann", who="Ann").showing(result)


def party_after(*falls, maximum="40"):
    values = {"character/ann": Character("Ann", "pf2e", {"max_hp": maximum} if maximum else {})}
    values |= {f"entry/{each.time}": each for each in falls}
    return Page("pf2e-fall", device_with(writes_of(values))).open_member("Ann")


def set_figure(app, name, text):
    return app.type(f"{name}.ann", text).press_enter(f"{name}.ann")


def test_a_line_gives_what_is_left_of_the_maximum_and_what_took_the_rest():
    standing = party_after(fall(30), fall(44, time=2)).standing("Ann")
    assert "3 of 40" in standing
    assert "Took 22 from a 44 ft fall, on " in standing


def test_a_run_of_steps_is_stored_as_one_figure_and_stops_at_the_maximum():
    app = party_after(fall(6))
    for _ in range(5):
        app.tap("One hit point more")
    assert "39 of 40" in app.tap("One hit point less").reload().standing("Ann")
    assert len(app.device.stored("health")["ann"].given) == 1


def test_a_typed_figure_is_stored_only_once_it_is_whole():
    app = party_after(fall(30)).key_in("hp.ann", "18")
    assert app.device.stored("health") == {}
    assert "18 of 40" in app.press_enter("hp.ann").reload().standing("Ann")
    assert "18 of 40, and 5 temporary" in set_figure(app, "temp_hp", "5").tap("Ann").text()


@pytest.mark.parametrize("text", ["41", "", "lots"])
def test_a_refused_figure_stays_in_its_field_and_changes_nothing(text):
    app = set_figure(party_after(fall(30)), "hp", text)
    assert (app.value("hp.ann"), app.control("hp.ann").get("aria-invalid")) == (text, "true")
    assert "25 of 40" in app.standing("Ann")
    assert app.tap("One hit point more").value("hp.ann") == "26"


def test_without_a_maximum_a_figure_can_still_be_given():
    app = party_after(fall(30), maximum="")
    assert "last took 15" in app.standing("Ann")
    assert "12 left" in set_figure(app, "hp", "12").standing("Ann")


def test_someone_is_down_exactly_while_they_are_at_0():
    app = party_after(fall(90))
    app.tap("New fight").tap("Keep hit points")
    assert "Unconscious" in app.reload().standing("Ann")
    assert "Unconscious" not in app.tap("One hit point more").standing("Ann")
    assert "Unconscious" in set_figure(app, "hp", "0").standing("Ann")
    assert "40 of 40" in app.tap("New fight").tap("Back to full").standing("Ann")


def test_the_dead_stay_dead_until_the_gm_gives_their_hit_points():
    app = party_after(fall(200), fall(200, time=2))
    assert not app.buttons("Back to full")
    app.tap("New fight").tap("Back to full").reload()
    assert ("0 of 40" in app.standing("Ann"), "Dead" in app.standing("Ann")) == (True, True)
    assert app.tap("Is revived").fill(hp=41).tap("Revive").in_dialog
    standing = app.fill(hp=7).tap("Revive").reload().standing("Ann")
    assert ("7 of 40" in standing, "Dead" in standing) == (True, False)


def test_back_to_full_can_be_undone():
    app = party_after(fall(30))
    assert "40 of 40" in app.tap("Back to full").standing("Ann")
    assert "25 of 40" in app.tap("Undo").standing("Ann")


def test_a_later_fall_ends_hanging_even_if_it_is_harmless():
    hanging = fall(30, reaction="grab an edge", rolls={"reaction": 20}, bonus=10)
    assert "Hanging" in party_after(hanging).standing("Ann")
    app = party_after(hanging, fall(5, time=2))
    for label in ("Wet", "Cold", "Lost"):
        app.tap("Add a condition to Ann").fill(kind="other", label=label).tap("Add")
    assert "Hanging" not in app.reload().standing("Ann")


def test_only_the_falls_that_matter_are_read_and_no_figure_shows_before_they_are():
    falls = [fall(6, time=time) for time in range(1, 400)]
    app = party_after(*falls, maximum="100")
    assert "0 of 100" in app.standing("Ann")
    assert len(app.runner.session.campaign.entries_of("ann")) < 150
    app.settles, shown = False, set()
    app.reload()
    while app.scheduler.step():
        shown.add(app.text("members").partition(" of ")[0])
    assert shown - {""} == {"Ann …", "Ann 0"}


@pytest.mark.parametrize(
    ("moved_by", "words"),
    [
        (fall(60), "Took 30 from a 60 ft fall, today at 20:14"),
        (
            fall(80, landing="creature"),
            "Took 40 from an 80 ft fall onto a creature, today at 20:14",
        ),
        (Given(0, 18), "Set to 18 today at 20:14"),
    ],
)
def test_the_last_move_says_what_and_when(moved_by, words):
    evening = time.mktime((2027, 3, 4, 20, 14, 0, 0, 0, -1))
    moved_by = replace(moved_by, time=int(evening) * 1000)
    assert last_move(moved_by, day_of(evening)) == words
    assert last_move(moved_by, day_of(evening + 86_400)) == words.replace("today", "yesterday")
    assert last_move(moved_by, "1 May 2027").endswith("on 4 Mar 2027")
