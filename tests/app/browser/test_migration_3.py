"""Opening a device that has format 3."""

import json
from random import Random

import pytest

from pyrules.campaign.status import describe
from tests.browser.version_3 import PARTY, ROWS, UNWRITTEN
from tests.campaign.damaging import damage
from web.app.browser.opening import open_storage

from ..simulated.page import Page
from ..simulated.scheduler import Scheduler
from ..simulated.shell import Shell
from ..simulated.store import Store
from ..stocked import format_1_device, old_device

WITH_UNWRITTEN = PARTY | {
    "dam": {"Bors": ["2 wounds", "Stunned 3", "Soaked"], "Zoë 龍": []},
    "5e": {"Ann": ["20 hit points", "Prone"], "Cy": ["30 hit points", "Prone"]},
}
ENTRIES = sum(key.startswith("entry/") for key in ROWS)


def format_3_device(changes=()):
    return old_device(3, ROWS | {key: {"text": json.dumps(each)} for key, each in changes})


def find_key(word, words):
    return next(key for key, row in ROWS.items() if key.startswith(word) and words in row["text"])


def describe_party(app):
    campaign = app.runner.app.campaign
    return {
        game: {
            it.name: describe(campaign.status(key), it) for key, it in campaign.party(game).items()
        }
        for game in PARTY
    }


def test_it_opens_whole_says_that_it_is_at_work_and_rewrites_no_entry():
    app = Page("pf2e-fall", format_3_device())
    assert (describe_party(app), app.text("notices")) == (PARTY, "")
    assert app.shell.progressed
    assert all(app.device.rows.rows[key] == ROWS[key] for key in app.log_rows())
    assert (len(app.entries()), app.device.rows.texts("health/", "fight/")) == (ENTRIES, {})


def test_it_is_converted_once():
    app = Page("5e-fall", format_3_device()).roll(5).reload()
    assert not app.shell.progressed
    assert "24 of 40" in app.standing("Ann")


def test_nothing_that_was_rolled_before_can_be_fixed():
    app = Page("5e-fall", format_3_device())
    assert (app.stage, app.picked(), app.value("height")) == ("asking", ["Ann"], "20")
    assert app.device.stored("roll") == {}


def test_an_open_editor_reopens_and_saves():
    app = Page("dam-fall", format_3_device())
    assert (app.value("name"), app.value("weight")) == ("Bors", "260")
    bors = app.tap("Save").device.stored("character")[app.id_of("Bors")]
    assert (bors.values, describe_party(app)) == ({"weight": "260 lb"}, PARTY)


@pytest.mark.parametrize(
    ("kind", "fields", "control"),
    [
        ("SkipDialog", {"rounds": "7"}, "rounds"),
        ("LinkDialog", {"link": "7"}, "link"),
        ("SurfaceDialog", {"field": "material", "search": "7"}, "search"),
        ("TableDialog", {"table": "materials", "texts": {"row.0": "7"}}, "row.0"),
        ("AddEffectDialog", {"character": find_key("char", "Bors")[10:], "lasts": "7"}, "lasts"),
    ],
)
def test_any_dialog_that_was_typed_in_reopens(kind, fields, control):
    editor = {"kind": kind, "dialog": json.dumps(fields)}
    assert Page("dam-fall", format_3_device([("editor/dam", editor)])).value(control) == "7"


def test_an_open_correction_goes_on_as_the_fix_of_a_link_and_changes_nobody():
    entry = find_key("entry", '"who":"Ann"').partition("/")[2]
    fields = {"entry": entry, "texts": {"height": "25", "max_hp": "40"}}
    editor = {"kind": "CorrectionDialog", "dialog": json.dumps(fields)}
    app = Page("5e-fall", format_3_device([("editor/5e", editor)]))
    assert (app.stage, app.value("height")) == ("fixing", "25")
    assert "Falls 25 ft and lands prone, for 11 damage" in app.tap("#roll").text("result")
    assert describe_party(app) == PARTY


def test_half_entered_dice_carry_on():
    app = Page("darkterra-fall", format_3_device())
    assert app.value(app.die_control()) == "4"
    assert app.tap("Roll the rest").result.rolls["damage"].total == 3
    assert "4 wounds" in app.standing("Pip")


def test_dice_that_waited_while_another_rule_showed_are_finished_under_their_own():
    attempt = {"entry": "a", "rule": "utaemia-fall", "inputs": {"height": "30 ft"}}
    draft = {"rule": "utaemia-strain", "pending": {"attempts": [attempt]}}
    app = Page("utaemia-strain", format_3_device([("draft/utaemia", draft)]))
    assert app.tap("Roll the rest").entries()[-1].rule == "utaemia-fall"


def test_hit_points_that_were_typed_for_half_entered_dice_are_what_they_fall_from():
    cy = find_key("character", "Cy").partition("/")[2]
    inputs = {"height": "20 ft", "hp": "12", "max_hp": "30"}
    attempt = {"entry": "a", "rule": "5e-fall", "inputs": inputs, "character": cy, "gives": True}
    app = Page("5e-fall", format_3_device([("draft/5e", {"pending": {"attempts": [attempt]}})]))
    assert "5 of 30" in app.enter(7).standing("Cy")


def test_what_the_tab_had_not_written_is_converted_too_and_only_once():
    app = Page("5e-fall", format_3_device(), old_tab=UNWRITTEN)
    assert describe_party(app) == describe_party(app.reload()) == WITH_UNWRITTEN
    assert (len(app.entries()), app.device.stored("damaged")) == (ENTRIES + 2, {})


def test_it_still_arrives_if_another_tab_has_converted_the_database():
    first = Page("5e-fall", format_3_device())
    late = Page("5e-fall", first.device, old_tab=UNWRITTEN)
    assert describe_party(late) == describe_party(first) == WITH_UNWRITTEN
    assert (len(late.entries()), late.device.stored("damaged")) == (ENTRIES + 2, {})


def test_what_both_tabs_did_to_one_character_adds_up():
    first = Page("5e-fall", format_3_device()).roll(5).go("dam-fall")
    if first.in_dialog:
        first.tap("Discard changes")
    first.roll(2, "pass", 2)
    party = describe_party(Page("5e-fall", first.device, old_tab=UNWRITTEN))
    assert party["5e"]["Ann"] == [f"{40 - 11 - 5 - 9} hit points", "Prone"]
    assert party["dam"]["Bors"] == [f"{3 + 2 - 1} wounds", "Stunned 3", "Soaked"]


def test_an_old_tabs_change_to_what_another_has_changed_is_set_aside():
    first = Page("dam-fall", format_3_device()).tap("Discard changes").skip(2)
    late = Page("5e-fall", first.device, old_tab=UNWRITTEN)
    assert late.device.stored("damaged") == {"0/clock/dam": "[2,4]"}
    assert late.device.stored("clock")["dam"].round == 5


def test_a_late_tabs_fall_from_before_a_typed_figure_takes_nothing_off_it():
    """The tab gave Ann's logged fall to Kyra, whose hit points were typed after it."""
    key, kyra = find_key("entry", '"who":"Ann"'), find_key("character", "Kyra").partition("/")[2]
    given = json.loads(ROWS[key]["text"]) | {"character": kyra, "time": 1}
    write = {"key": key, "text": json.dumps(given), "expected": ROWS[key]["text"], "guarded": True}
    device = Page("5e-fall", format_3_device()).device
    party = describe_party(Page("log", device, old_tab={"journal": json.dumps(["", [write], []])}))
    assert (party["5e"]["Ann"], party["pf2e"]) == (["40 hit points"], PARTY["pf2e"])


def test_with_storage_full_it_works_and_is_stored_once_there_is_room():
    device = format_3_device()
    device.fill_storage()
    app = Page("5e-fall", device, old_tab=UNWRITTEN)
    assert describe_party(app) == WITH_UNWRITTEN
    assert b'"figures":{"hp":15}' in app.roll(5).export()
    assert device.rows.rows == ROWS
    device.free_storage()
    assert "15 of 40" in app.reload().standing("Ann")
    assert (len(app.entries()), app.text("notices")) == (ENTRIES + 3, "")


@pytest.mark.parametrize("make_device", [format_1_device, format_3_device])
def test_a_launch_that_is_killed_at_any_step_converts_all_or_nothing(make_device):
    whole, untouched = Page("log", make_device()).campaign_rows(), make_device().rows
    for steps in range(100):
        device, scheduler = make_device(), Scheduler(lambda: 0)
        scheduler.start(open_storage(Shell(device, None, Store(device, {}, list)), {}))
        is_finished = not all(scheduler.step() for _ in range(steps))
        scheduler.kill()
        is_untouched = (device.rows.old, device.rows.rows) == (untouched.old, untouched.rows)
        assert is_untouched != ("converted/3" in device.rows.rows)
        assert Page("log", device).campaign_rows() == whole
        if is_finished:
            break
    assert not is_untouched


def launch_damaged(rng, version=3, rows=ROWS):
    key = rng.choice([key for key in rows if not key.startswith(("working/", "wording/"))])
    pair = [json.loads(rows[key]["text"])]
    damage(pair, rng)
    device = old_device(version, rows | {key: rows[key] | {"text": json.dumps(pair)[1:-1]}})
    game = key.partition("/")[2]
    return Page(f"{game}-fall" if game in (*PARTY, "darkterra") else "party", device)


def test_no_damaged_item_keeps_the_rest_from_opening():
    for seed in range(40):
        device = launch_damaged(Random(seed)).device
        assert "converted/3" in device.rows.rows
        assert len(device.stored("character")) >= sum(map(len, PARTY.values())), seed
