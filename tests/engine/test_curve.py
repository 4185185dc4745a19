from fractions import Fraction

import pytest

from pyrules import odds
from pyrules.api import set_up
from pyrules.engine import drained
from pyrules.engine.odds import sums
from pyrules.engine.odds.counting import count_ways
from pyrules.engine.odds.curve import plot


def plotted(*question):
    return drained(plot(set_up(*question)))


def point_at(found, length):
    return [point for point in found.points if point.length <= length][-1]


def test_the_curve_shows_the_cliffs_and_ends_quietly_with_the_table():
    found = plotted("darkterra-fall", {"height": 22})
    means = [point_at(found, metres).mean for metres in (0, 6, 7, 30)]
    assert means == [0, 4 * 3, Fraction(19, 2) * 3, 33 * 3]
    assert (found.points[-1].length, found.stopped) == (30, "")


def test_it_says_why_it_stops_short_of_the_present_height():
    found = plotted("darkterra-fall", {"height": 31})
    assert found.points[-1].length == 30
    assert "stops at 30 m" in found.stopped


@pytest.mark.parametrize(
    ("rule", "inputs", "rulings"),
    [
        ("dam-fall", {"height": 85, "weight": 95}, {"bonus_from": "21"}),
        ("dam-throw", {"thrower_str": 60, "weight": 95, "distance": 12}, {}),
        ("darkterra-fall", {"height": 9, "safe_fall": 45}, {}),
        ("utaemia-fall", {"height": 95, "armour_turns": 30}, {}),
        ("5e-fall", {"height": 230}, {}),
        ("pf2e-fall", {"height": 90, "reaction": "grab an edge", "edge": 40}, {}),
    ],
)
def test_it_can_be_read_off_at_any_length_up_to_the_present_one(rule, inputs, rulings):
    found, field = plotted(rule, inputs, rulings), set_up(rule, inputs).rule.curve.field.name
    assert found.points[0].length <= inputs[field] <= found.points[-1].length
    for length in range(found.points[0].length, found.points[-1].length + 1):
        taken, point = (
            odds(rule, inputs | {field: length}, rulings)["damage_taken"],
            point_at(found, length),
        )
        mean = sum(value * chance for value, chance in taken.items())
        assert (point.least, point.mean, point.most) == (min(taken), mean, max(taken)), length


def test_with_hit_points_it_shows_how_far_is_safe():
    found = plotted("5e-fall", {"height": 10, "hp": 7, "max_hp": 7})
    assert point_at(found, 19).risks == (("drop to 0", 0), ("die outright", 0))
    # 3D6 is 7 or more in 196 rolls of 216, and 14 or more in 35.
    assert [chance * 216 for _, chance in point_at(found, 30).risks] == [196, 35]
    assert "if unhurt" in plotted("5e-fall", {"height": 10, "max_hp": 7}).title


def test_600_dice_are_never_counted_without_a_pause(monkeypatch):
    def drained_at_once(work):
        assert list(work) == []

    monkeypatch.setattr(sums, "drained", drained_at_once)
    setup = set_up("utaemia-fall", {"height": 1000, "ground": "snow 9-10 ft"})
    # At most, every d12 shows 12, every d6 shows 1, and 14 areas are hit.
    assert max(drained(count_ways(setup))["damage_taken"]) == (1200 - 500) * 14


def test_with_no_maximum_given_the_curve_says_nothing_of_dying():
    found = drained(plot(set_up("5e-fall", {"height": 30, "hp": 6})))
    assert {words for point in found.points for words, _ in point.risks} == {"drop to 0"}
