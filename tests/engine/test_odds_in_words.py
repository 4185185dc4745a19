from fractions import Fraction

import pytest

from pyrules.api import set_up
from pyrules.engine.odds.counting import count_ways
from pyrules.engine.render.chances import percent, write_headline
from pyrules.engine.render.group import chance_for_anyone
from pyrules.engine.work import drained


@pytest.mark.parametrize(
    ("ways", "words"),
    [
        *[(0, "0%"), (1, "under 0.1%"), (10, "0.1%"), (549, "5.5%"), (5500, "55%")],
        *[(9960, "99.6%"), (9990, "99.9%"), (9999, "over 99.9%"), (10_000, "100%")],
    ],
)
def test_0_and_100_percent_appear_only_when_exact(ways, words):
    assert percent(ways, 10_000) == words


@pytest.mark.parametrize(
    ("rule", "inputs", "words"),
    [
        # 18 damage in 2D4 equal lots deals 16, 18, 20 or 21, in 1, 6, 7 and 2 falls out of 16.
        ("dam-fall", {"height": 8, "weight": 180}, "70% to be stunned. Usually 18 to 21 damage."),
        # 22 damage deals 20, 21, 22 or 24, in 4, 4, 1 and 7 falls out of 16. A save of 30 fails
        # 70% of the time, and 1D10 less 3 is above 0 in 7 rolls of 10.
        ("dam-charge", {"weight": 220}, "49% to be knocked out. Usually 20 to 24 damage."),
        ("5e-fall", {"height": 10, "hp": 4, "monster": True}, "50% to die. Usually 1 to 6 damage."),
        ("5e-fall", {"height": 10, "hp": 0}, "Usually 1 to 6 damage."),
        ("dam-fall", {"height": 2, "weight": 180}, "Would take no damage."),
        # 2D6 is 4 or more in 33 rolls of 36, and 11 or more in 3.
        (
            "5e-fall",
            {"height": 20, "hp": 4, "max_hp": 7},
            "91.7% to drop to 0, 8.3% to die outright. Usually 4 to 10 damage.",
        ),
        (
            "5e-fall",
            {"height": 20, "max_hp": 12},
            "2.8% to drop to 0 if unhurt. Usually 4 to 10 damage.",
        ),
        ("5e-fall", {"height": 20, "hp": 13}, "Cannot drop to 0. Usually 4 to 10 damage."),
        ("5e-fall", {"height": 20, "hp": 13, "monk_level": 4}, "Would take no damage."),
        ("5e-fall", {"height": 30, "hp": 3}, "Would drop to 0. Usually 7 to 14 damage."),
        ("pf2e-fall", {"height": 35}, "Would take 17 damage."),
        (
            "pf2e-fall",
            {"height": 35, "max_hp": 20},
            "Would take 17 damage. Cannot drop to 0 if unhurt.",
        ),
        ("pf2e-fall", {"height": 35, "hp": 17}, "Would drop to 0. Would take 17 damage."),
        ("pf2e-fall", {"height": 35, "hp": 0, "dying": 3}, "Would die. Would take 17 damage."),
        ("utaemia-fumble", {"four_legged": True}, "Would mean staying up. Would take no damage."),
        ("utaemia-strain", {"injury": "sprain", "pain": 100}, "Gives way half the time."),
        (
            "utaemia-strain",
            {"injury": "damaged_joint", "pain": 60},
            "Gives way three times in four. 60% to lose a turn or more.",
        ),
        (
            "utaemia-fumble",
            {"strapped": True},
            "Most likely a plain fall (84%). 2% to take damage, 40 at most.",
        ),
    ],
)
def test_the_first_line(rule, inputs, words):
    setup = set_up(rule, inputs)
    assert write_headline(setup, drained(count_ways(setup))) == words


def test_the_chance_for_anyone_is_what_is_left_when_all_are_spared():
    assert chance_for_anyone([Fraction(1, 2), Fraction(1, 3), Fraction(0)]) == Fraction(2, 3)
    assert chance_for_anyone([]) == 0
