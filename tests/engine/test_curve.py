from fractions import Fraction

import pytest

from pyrules import InputError, odds
from pyrules.api import set_up
from pyrules.engine.odds.branches import BranchReferee
from pyrules.engine.odds.counting import count_ways
from pyrules.engine.odds.curve import bars, plot
from pyrules.engine.work import drained
from pyrules.games import catalogue
from pyrules.games.darkterra.tables import HIGH_FALLS, continued
from tests.icepool_peer import curve_row


def any_length(rule, inputs, rulings=None):
    return set_up(rule, catalogue.find_rule(rule).curve.at_any_length(inputs), rulings)


def point_at(found, length):
    return [point for point in found.points if point.length <= length][-1]


def test_the_curve_shows_the_cliffs_and_says_why_it_ends_with_the_table():
    found = drained(plot(any_length("darkterra-fall", {}), 40))
    means = [point_at(found, metres).mean for metres in (0, 6, 7, 30)]
    assert means == [0, 4 * 3, Fraction(19, 2) * 3, 33 * 3]
    assert found.end == 30
    assert "stops at 30 m" in found.stopped


GRAB = {"reaction": "grab an edge", "edge": 41, "max_hp": 30}


@pytest.mark.parametrize(
    ("rule", "inputs", "rulings", "end"),
    [
        ("dam-fall", {"weight": 95, "armour": {"head": 9}}, {"bonus_from": "21"}, 80),
        ("dam-throw", {"thrower_str": 60, "weight": 95, "material": 3}, {}, 40),
        ("darkterra-fall", {"safe_fall": 45}, {}, 38),
        ("utaemia-fall", {"armour_turns": 30, "ground": "deep water"}, {}, 80),
        ("5e-fall", {"feet_off": 7, "landing": "creature", "max_hp": 20}, {}, 230),
        ("5e-fall", {"feather_fall": True}, {}, 650),
        ("5e-fall", {"spikes": "2d4", "save_dc": 9, "raging": True, "max_hp": 6}, {}, 40),
        ("5e-fall", {"spikes": "2d4", "feather_fall": True, "feet_off": 15}, {}, 640),
        ("pf2e-fall", {"spikes": "1d4-1", "cat_fall": "expert", "max_hp": 3}, {}, 40),
        ("pf2e-fall", {"spikes": "1d4", "gentle_landing": True}, {}, 620),
        ("pf2e-fall", GRAB | {"cat_fall": "expert"}, {}, 200),
        ("pf2e-fall", {"ancestry": "unbreakable goblin", "landing": "soft", "depth": 7}, {}, 99),
        ("pf2e-fall", {"gentle_landing": True, "feet_off": 3}, {}, 2200),
    ],
)
def test_a_plot_and_the_bars_agree_with_the_odds_at_every_length(rule, inputs, rulings, end):
    setup = any_length(rule, inputs, rulings)
    curve, found = setup.rule.curve, drained(plot(setup, end))
    by_bar = dict(zip(curve.bar_lengths(end), drained(bars(setup, end)), strict=True))
    for length in range(found.points[0].length, end + 1):
        exact = odds(rule, inputs | {curve.field.name: length}, rulings)
        for point in filter(None, (point_at(found, length), by_bar.get(length))):
            assert (point.least, point.mean, point.most) == curve_row(exact), length
            unharmed = exact.get("state", exact.get("unconscious", {0: 1}))
            assert point.risk == 1 - unharmed.get("up", unharmed.get(0, 0)), length
    again = any_length(rule, inputs, rulings)
    assert drained(plot(again, end, drained(bars(again, end)))) == drained(plot(again, end))


@pytest.mark.parametrize(
    ("rule", "inputs", "with_a_bar"),
    [("darkterra-fall", {}, range(2, 31, 2)), ("pf2e-fall", GRAB, range(50, 201, 10))],
)
def test_a_length_that_is_refused_has_no_bar(rule, inputs, with_a_bar):
    setup = any_length(rule, inputs)
    found = drained(bars(setup, setup.rule.curve.span))
    assert len(found) == 20
    assert [point.length for point in found if point] == list(with_a_bar)


@pytest.mark.parametrize(
    ("rule", "inputs", "risk", "risky_from", "even_from"),
    [
        # 7D6 can reach 38, and 11D6 averages 38.5.
        ("5e-fall", {"hp": 38}, "drop to 0", 70, 110),
        ("5e-fall", {"hp": 120, "monster": True}, "die", 200, None),
        ("5e-fall", {"hp": 121}, "drop to 0", None, None),
        # A save that fails half the time is even only once the fall is sure to drop them.
        ("5e-fall", {"hp": 12, "save_dc": 11}, "drop to 0", 20, 120),
        ("5e-fall", {"hp": 12, "save_dc": 10}, "drop to 0", 20, None),
        # 2D8 reaches 9 in 36 rolls of 64.
        ("5e-fall", {"hp": 9, "spikes": "2d8", "feather_fall": True}, "drop to 0", 601, 601),
        ("5e-fall", {"hp": 0, "failed_saves": 2}, "die", 10, 10),
        ("pf2e-fall", {"hp": 20, "wounded": 3}, "die", 40, 40),
        ("pf2e-fall", {"hp": 150, "cat_fall": "expert"}, "drop to 0", 325, 325),
        # 18 damage until the bonus comes at 25 ft, where a save of 30 fails 70% of the time.
        ("dam-fall", {"weight": 180}, "be knocked out", 25, 25),
    ],
)
def test_the_pit_has_its_exact_depths_even_past_the_end(rule, inputs, risk, risky_from, even_from):
    found = drained(plot(any_length(rule, inputs), 80))
    assert (found.risks[0], found.risky_from, found.even_from) == (risk, risky_from, even_from)


def test_the_risk_of_dropping_includes_that_of_dying():
    found = drained(plot(any_length("5e-fall", {"hp": 7, "max_hp": 7}), 30))
    assert found.risks == ("drop to 0", "die outright")
    # 3D6 is 7 or more in 196 rolls of 216, and 14 or more in 35.
    assert [chance * 216 for chance in point_at(found, 30).risks] == [196, 35]


def test_with_no_maximum_given_the_curve_says_nothing_of_dying():
    assert drained(plot(any_length("5e-fall", {"hp": 6}), 30)).risks == ("drop to 0",)


def test_the_ruler_doubles_until_it_reaches_the_length_and_stops_at_the_limit():
    curve = catalogue.find_rule("utaemia-fall").curve
    assert [curve.end_for(feet) for feet in (0, 160, 161, 641)] == [160, 160, 320, 1000]


def test_each_bar_is_a_whole_number_of_steps():
    for curve in filter(None, (rule.curve for rule in catalogue.rules().values())):
        assert {length % curve.field.step for length in curve.bar_lengths(curve.span)} == {0}


def test_a_rule_with_no_length_has_no_curve():
    with pytest.raises(InputError, match="no curve"):
        drained(plot(set_up("utaemia-fumble"), 10))


def test_600_dice_are_counted_with_many_pauses():
    work = count_ways(set_up("utaemia-fall", {"height": 1000, "ground": "snow 9-10 ft"}))
    assert len([next(work) for _ in range(50)]) == 50
    # At most, every d12 shows 12, every d6 shows 1, and 14 areas are hit.
    assert max(drained(work)["damage_taken"]) == (1200 - 500) * 14


def darkterra_with(rows):
    inputs = {"height": 31, "safe_fall": 9, "armour": {"head": 9}}
    return set_up("darkterra-fall", inputs, None, {"high_falls": rows})


@pytest.mark.parametrize("work", [plot, bars])
def test_too_much_work_is_refused_before_most_of_it_is_done(work, monkeypatch):
    branches, run = [], BranchReferee.run
    monkeypatch.setattr(BranchReferee, "run", lambda *args: branches.append(run(*args)))
    with pytest.raises(InputError, match="limit is 40,000 branches"):
        drained(work(darkterra_with({str(31 + row): "20d100" for row in range(100)}), 130))
    assert len(branches) < 4000


def test_the_longest_table_that_is_offered_is_within_the_limit():
    assert drained(plot(darkterra_with(continued(HIGH_FALLS.standard, 530)), 530)).end == 530
