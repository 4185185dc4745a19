"""The control that sets the height shows the risk at every height."""

import json
import re

import pytest

from pyrules.campaign.storage import keys
from tests.scenes import writes_of
from web.app.components.odds.histogram import group_bars

from ...simulated.page import Page
from ...stocked import device_with


def bars(app):
    """Each one's height and colour, or else its class."""
    return [
        each.get("class") or tuple(map(float, re.findall(r":([\d.]+)", each.get("style"))))
        for each in app.element("ruler-bars").children
    ]


def slide(app, text):
    kind, name, _, end = json.loads(app.element("ruler").get("data-slide"))
    return app.send(kind, name, str(text), end)


def rows(app):
    return [each.text for each in app.elements("pit-table") if each.tag == "tr"]


@pytest.fixture
def party():
    app = Page("5e-fall").save_character("Brakka", max_hp=75).save_character("Elowen", max_hp=37)
    return app.save_character("Pip", max_hp=45).fill(height=60).roll(27).ask().tap("Group")


def test_the_bars_are_average_harm_and_take_colour_once_a_drop_is_possible():
    found = bars(Page("5e-fall").fill(hp=18).odds())
    assert [harm for harm, _ in found] == [dice / 20 for dice in range(1, 21)]
    colours = [colour for _, colour in found]
    assert colours[:2] == [0, 0]  # 2D6 cannot make 18
    assert (colours[2] > 0, colours == sorted(colours), colours[-1]) == (True, True, 100)


def test_a_refused_height_has_no_bar():
    assert bars(Page("darkterra-fall").odds())[15:] == ["refused"] * 5  # above 30 m
    grabbing = Page("pf2e-fall").fill(height=90).tap("Grab an Edge").fill(edge=25)
    assert [each == "refused" for each in bars(grabbing.odds())[:3]] == [True, True, False]


def test_the_bars_are_never_an_earlier_questions_but_outlast_any_change_of_height():
    app = Page("5e-fall").odds()
    before = bars(app)
    for height in range(10, 200, 10):
        assert bars(slide(app, height)) == before
        app.odds()
    assert bars(app.fill(height="")) == before
    assert set(bars(app.type("raging", "yes"))) == {"waiting"}


def test_the_scale_grows_for_a_typed_height_and_holds_still_under_a_drag():
    app = Page("5e-fall").fill(height=300)
    assert slide(app, 50).element("ruler").get("aria-valuemax") == "400"
    assert app.fill(height=60).element("ruler").get("aria-valuemax") == "200"
    assert (
        slide(app.fill(height=300), 50).go("pf2e-fall").element("ruler").get("aria-valuenow")
        == "30"
    )


def test_the_ruler_agrees_with_the_typed_height_in_any_unit():
    app = Page("5e-fall").fill(height="9 m")
    assert app.element("ruler").get("aria-valuetext") == "30 ft"
    app.type("height.unit", "m")
    assert (app.element("ruler").get("aria-valuetext"), app.text("ruler-marks")) == (
        "9 m",
        "20 40 60",
    )
    assert slide(app, 18).roll().inputs("height") == ["60 ft"]


def test_a_throws_ruler_starts_at_its_reach():
    app = Page("dam-throw").fill(thrower_str=90, weight=150)
    assert app.element("ruler").get("aria-valuetext") == "40 ft"
    assert slide(app, 15).roll().inputs("distance") == ["15 ft"]


def test_a_groups_odds_open_to_how_deep_the_pit_can_be(party):
    assert party.odds().text("odds").startswith("Pip: 79% to drop to 0")
    assert party.text("odds").endswith("Nobody else is at risk.")
    assert (
        party.tap("#fold-odds").odds().text("pit-verdict")
        == "Nobody can drop to 0 from 20 ft or less."
    )
    assert rows(party) == [
        "Safe to Even odds At 60 ft",
        "Brakka 120 ft none 0%",
        "Elowen 60 ft 110 ft 0%",
        "Pip 20 ft 50 ft 79%",
        "Anyone to drop to 0 79%",
        "Anyone to die outright 0%",
    ]


def group_of(game, height, **maximums):
    app = Page(f"{game}-fall").fill(height=height)
    for name, maximum in maximums.items():
        app.save_character(name, max_hp=maximum)
    return app.tap("Group")


@pytest.mark.parametrize(
    ("game", "height", "bob", "line"),
    [
        ("pf2e", 20, 30, "Nobody can drop to 0. 10 damage at most."),
        ("5e", 5, 30, "Nobody can drop to 0. None would take damage."),
        ("5e", 20, "", "No hit points to go by for Bob. Nobody else can drop to 0. 12 damage at"),
        ("pf2e", 100, 12, "Bob: Would die outright. Would take 50 damage."),
    ],
)
def test_a_groups_line_gives_the_worst_and_claims_no_more_than_is_known(game, height, bob, line):
    assert group_of(game, height, Ann=30, Bob=bob).odds().text("odds").startswith(line)


def test_the_dead_have_no_part_in_a_groups_odds():
    app = group_of("pf2e", 100, Ann=10, Bob=80).roll().fill(height=20).tap("#fold-odds").odds()
    assert app.text("odds-line") == "Nobody can drop to 0. 10 damage at most."
    assert rows(app)[1:] == ["Bob 55 ft 60 ft 0%"]


def test_a_length_reads_as_it_was_typed_and_is_safe_to_less_than_a_step():
    app = Page("dam-fall").tap("#fold-odds").odds()
    assert rows(app)[-1].startswith("Faller 2 ft ")
    app.type("height.unit", "m").fill(height=3).odds()
    assert (app.element("ruler").get("aria-valuetext"), rows(app)[0][-6:]) == ("3 m", "At 3 m")


def test_the_pit_is_given_in_the_unit_that_the_form_shows(party):
    party.type("height.unit", "m").fill(height=18).tap("#fold-odds").odds()
    assert rows(party)[3] == "Pip 6 m 15 m 79%"


def test_a_game_with_no_such_risk_shows_damage():
    app = Page("dam-fall").tap("#fold-odds").odds()
    assert "Chance to be knocked out" in app.text("pit")
    app.go("darkterra-fall").fill(safe_fall=20, height=4).odds()
    assert ("Average damage" in app.text("pit"), rows(app)[-1]) == (True, "Faller 4 m 0")


def test_on_a_wide_screen_the_charts_fill_the_results_place_until_there_is_one():
    app = Page("5e-fall").send("report_device", "wide", True).odds()
    assert "Average damage, by height" in app.text("charts")
    assert "by height" not in app.roll().odds().text()


def test_a_histograms_bar_is_labelled_with_a_value_that_can_happen():
    assert [bar.low for bar in group_bars({0: 1, 10: 1, 53: 1}) if bar.ways] == [0, 10, 53]
    assert [bar.low for bar in group_bars(dict.fromkeys(range(5, 100, 5), 1))] == [
        *range(5, 100, 5)
    ]


def test_where_a_histogram_is_read_does_not_stick_to_the_next_question():
    app = Page("5e-fall").tap("#fold-odds").odds()
    middle = app.value("histogram")
    assert app.type("histogram", 0).fill(hp=99).odds().value("histogram") == middle != "0"


def test_a_chart_that_would_take_too_long_is_refused_and_the_fall_can_be_rolled():
    rows = {str(31 + row): "20d100" for row in range(100)}
    device = device_with(writes_of({keys.TABLE("darkterra", "high_falls"): rows}))
    app = Page("darkterra-fall", device).fill(height=120, safe_fall=9).tap("#more")
    app.tap("Armour by part").type("armour.head", 9).tap("Done").tap("#fold-odds").odds()
    assert "limit is" in app.text("charts")
    assert app.roll().inputs("height") == ["120 m"]
