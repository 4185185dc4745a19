"""A rule author's slips that would give wrong answers in silence, and so are refused."""

import subprocess
import sys
from fractions import Fraction
from random import Random

import pytest

from pyrules.engine import (
    AtMost,
    Choice,
    Dice,
    Duration,
    Effect,
    EffectKind,
    InputError,
    Length,
    Setup,
    TimedEffect,
    Whole,
    replace,
)
from pyrules.engine.frozen import BUSY_FROM, Frozen
from pyrules.engine.play.replay import replay
from pyrules.engine.rules.measures import Peril

from .toy import DIE, odds_of, rule_of


class Soaked(Effect):
    kind = EffectKind("soaked", "Soaked", "moment")


def played(play, **given):
    return replay(Setup(rule_of(play)), (), Random(1), given).result


def test_one_name_cannot_be_rolled_twice():
    with pytest.raises(RuntimeError, match=r"die is made twice.*numbered"):
        played(lambda referee, _: [referee.roll(DIE, Dice(1, 6)) for _ in range(2)])


def test_repeats_are_numbered():
    def play(referee, setup):
        for number in (1, 2):
            referee.lose(referee.rolled(DIE.numbered(number), Dice(1, 6)))

    assert played(play, die_1=2, die_2=5).loss == 7
    assert odds_of(Setup(rule_of(play)))["damage_taken"][7] == Fraction(1, 6)


def test_only_a_timed_effect_has_a_duration():
    with pytest.raises(TypeError, match="Soaked is not timed"):
        Duration(Soaked, "Soaked", "to be soaked")


@pytest.mark.parametrize(("base", "span"), [(Effect, "timed"), (TimedEffect, "fight")])
def test_an_effect_and_its_kind_agree_on_whether_it_is_timed(base, span):
    with pytest.raises(TypeError, match="TimedEffect"):
        type("Dizzy", (base,), {"kind": EffectKind("dizzy", "Dizzy", span)})


def test_a_peril_is_of_effects_that_its_game_has():
    peril = Peril("state", "Afterwards", {"up": "up", "stuned": "stunned"}, {"stuned": "reel"})
    with pytest.raises(RuntimeError, match="no effect named stuned"):
        odds_of(Setup(replace(rule_of(lambda *_: None), measures=(peril,))))


@pytest.mark.parametrize("dice", [Dice(2, 0), Dice(-1, 6), Dice(2, 6, times=-1)], ids=repr)
def test_dice_that_cannot_be_thrown_have_no_values(dice):
    with pytest.raises(ValueError, match="cannot be thrown"):
        list(dice.values)


def test_a_default_is_one_of_the_choices():
    with pytest.raises(ValueError, match="not one of its choices"):
        Choice("ground", "Ground", "", {"mud": "Mud"}, default="mudd")


def test_an_effect_must_be_listed_by_its_game():
    with pytest.raises(RuntimeError, match=r"do not list Soaked\.kind"):
        played(lambda referee, _: referee.effect(Soaked()))


@pytest.mark.parametrize("made", [0, BUSY_FROM], ids=["idle", "busy"])
@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda pool: pool(2, 6, bonsu=3), "each of these once: number, sides, bonus|'bonsu'"),
        (lambda pool: pool(2, 6, sides=8), "each of these once|multiple values"),
        (lambda pool: pool(2, 6, 0, 1), "each of these once|positional arguments"),
        (lambda pool: replace(pool(2, 6), bonsu=3), "each of these once"),
        (lambda pool: pool(2), "sides"),
        (lambda pool: pool(2, bonus=6), "sides"),
        (lambda pool: setattr(pool(2, 6), "sides", 8), "cannot be changed"),
    ],
)
def test_a_record_is_made_whole_and_stays_so(slip, cause, made):
    class Pool(Frozen):
        number: int
        sides: int
        bonus: int = 0

    for _ in range(made):
        Pool(1, 4)

    class Named(Pool):
        name: str = ""

    assert vars(Named(2, name="a", sides=6)) == {"number": 2, "sides": 6, "bonus": 0, "name": "a"}
    assert vars(Pool(2, sides=6)) == {"number": 2, "sides": 6, "bonus": 0}
    with pytest.raises((TypeError, AttributeError), match=cause):
        slip(Pool)


def test_those_checks_cost_optimised_code_nothing():
    script = "from pyrules.engine import Dice; dice = Dice(2); dice.sides = 8; print(dice)"
    assert subprocess.check_output([sys.executable, "-O", "-c", script], text=True) == "2D8\n"


def test_a_whole_number_is_not_a_percentage():
    with pytest.raises(InputError, match="not a whole number"):
        Whole("steps", "Steps", "", (0, 9)).read("3%", {})


def test_a_unit_must_be_a_known_one():
    with pytest.raises(ValueError, match="not furlong"):
        Length("drop", "Drop", "", "furlong")


def test_multiplying_by_1_drops_the_unit_as_any_other_factor_does():
    result = played(lambda referee, _: referee.total(6, "yd").times(1, "Damage").plus(2, "Rocks"))
    assert [step.text for step in result.steps] == ["6 + 2 = 8"]


def test_a_roll_that_was_added_to_another_is_not_counted_twice():
    def play(referee, setup):
        first = referee.rolled(DIE.numbered(1), Dice(1, 6))
        referee.lose(first.plus(referee.rolled(DIE.numbered(2), Dice(1, 6)), "Both"))
        first.reaches(4)

    with pytest.raises(RuntimeError, match="cannot also be used by itself"):
        odds_of(Setup(rule_of(play)))


def test_a_threshold_with_grades_of_its_own_is_counted_by_them():
    class Lucky(AtMost):
        def grade(self, total):
            return "lucky" if total == 7 else super().grade(total)

    assert Lucky(10).ways() == {"pass": 9, "lucky": 1, "fail": 90}
