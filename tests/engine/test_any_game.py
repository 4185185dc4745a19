"""The engine assumes nothing of a game's dice, units, rounding or kind of health."""

from fractions import Fraction
from random import Random

import pytest

from pyrules import resolve
from pyrules.engine import (
    DAMAGE_TAKEN,
    ROUND_DOWN,
    AtMost,
    Chart,
    Curve,
    Dice,
    Duration,
    EffectKind,
    InputError,
    Length,
    Rounding,
    Setup,
    TimedEffect,
    check_roll,
    replace,
)
from pyrules.engine.odds.counting import count_ways
from pyrules.engine.odds.curve import plot
from pyrules.engine.play.replay import replay
from pyrules.engine.play.result import Calculation
from pyrules.engine.render.chances import write_headline
from pyrules.engine.render.links import read_link, write_link
from pyrules.engine.work import drained
from pyrules.games import catalogue
from tests.made_up import install

from .toy import DIE, GAME, OTHER, odds_of, rule_of

YARDS = Length("drop", "Drop", "How far.", "yd", default=2)
SAVE = check_roll("save", "Save", passed="Dodges", failed="Is hit")


class Dizzy(TimedEffect):
    kind = EffectKind("dizzy", "Dizzy", "timed")


def a_die_a_yard(referee, setup):
    referee.lose(referee.rolled(DIE, Dice(setup[YARDS], 6)))


DROP = rule_of(a_die_a_yard, fields=(YARDS,), curve=Curve(YARDS, lambda setup: (1, 2, 3), span=20))


def test_damage_needs_no_body():
    setup = Setup(DROP)
    result = replay(setup, given={"die": 9}).result
    assert (result.loss, result.wounds) == (9, ())
    assert write_headline(setup, drained(count_ways(setup))) == "Usually 4 to 10 damage."
    assert [point.mean for point in drained(plot(setup, 3)).points] == [0, 3.5, 7, 10.5]


def test_yards_stay_yards():
    result = replay(Setup(DROP, {"drop": "9 ft"}), (), Random(1)).result
    assert (result.inputs, result.scene) == ({"drop": "3 yd"}, ("Drop: 3 yd",))
    assert YARDS.in_unit(3, "ft") == 9


def test_a_pool_of_240_dice_is_carried_as_its_total():
    setup = Setup(DROP, {"drop": 240})
    result = replay(setup, (), Random(1)).result
    link = read_link(write_link(DROP, result))
    assert link.rolls == {"die": str(result.loss)}
    assert replay(setup, given=link.rolls, marks=link.marks).result == result


def save_on_3d6(referee, setup):
    if not referee.check(SAVE, AtMost(5, Dice(3, 6))):
        referee.lose(referee.total(1))


@pytest.mark.parametrize(("given", "loss"), [("pass", 0), ("fail", 1), ("1 2 2", 0), (6, 1)])
def test_a_check_on_3d6_takes_its_dice_or_the_gms_word(given, loss):
    result = replay(Setup(rule_of(save_on_3d6)), given={"save": given}).result
    assert result.loss == loss
    assert result.steps[0].notes == ()


def test_a_check_on_3d6_has_the_odds_of_3d6():
    assert odds_of(Setup(rule_of(save_on_3d6)))["damage_taken"][0] == Fraction(10, 216)


def test_a_game_with_a_d20_says_nothing_of_a_d100():
    for game in map(catalogue.game, ("5e", "pf2e")):
        assert [note.title for note in game.notes if "d100" in note.reason] == []
        assert [note.title for note in game.notes if "d20" in note.reason] != []


def test_a_chart_has_its_own_dice():
    chart = Chart.up_to({"low": 3, "high": 12}, dice=Dice(2, 6))

    def play(referee, setup):
        referee.lose(referee.total(referee.chart(DIE, chart) == "low"))

    setup, rng = Setup(rule_of(play)), Random(1)
    assert odds_of(setup)["damage_taken"][1] == Fraction(3, 36)
    assert 50 < sum(replay(setup, (), rng).result.loss for _ in range(1200)) < 150
    with pytest.raises(InputError, match="2D6 shows 2 to 12"):
        replay(setup, given={"die": 13})


@pytest.mark.parametrize(
    ("rounding", "half", "text"),
    [(ROUND_DOWN, 3, "7 ÷ 2 = 3, rounded down"), (Rounding(nearest=True), 4, "7 ÷ 2 = 4, rounded")],
)
def test_a_game_rounds_its_own_way_and_the_arithmetic_records_itself(rounding, half, text):
    def play(referee, setup):
        referee.lose(referee.total(7).divided_by(2, "Half").plus(0, "None").at_least(0, "Floor"))

    setup = Setup(rule_of(play, game=replace(GAME, rounding=rounding)))
    [step] = replay(setup).result.steps
    assert (step.label, step.text) == ("Half", text)
    assert step.arithmetic == (Calculation("7", "divided by", "2", half, rounded=True),)
    assert odds_of(setup) == {"damage_taken": {half: 1}}


def test_what_two_stages_both_do_adds_up():
    def knock(referee, roll):
        rounds = referee.roll(roll, Dice(1, 2))
        referee.effect(Dizzy(lasts=rounds))
        referee.wound("front", rounds)

    def play(referee, setup):
        referee.stage(knock, DIE)
        referee.stage(knock, OTHER)

    two_coins = {2: Fraction(1, 4), 3: Fraction(1, 2), 4: Fraction(1, 4)}
    rule = rule_of(play, measures=(DAMAGE_TAKEN, Duration(Dizzy, "Ticks", "dizzy")))
    assert odds_of(Setup(rule)) == {"damage_taken": two_coins, "dizzy": two_coins}


def test_an_aside_cannot_hide_harm_from_the_odds():
    rule = rule_of(lambda referee, _: referee.aside(lambda it: it.wound("front", 1)))
    with pytest.raises(RuntimeError, match="aside"):
        replay(Setup(rule))


def test_a_new_game_may_have_a_table_named_like_another_games(monkeypatch):
    materials = catalogue.tables_of("dam")["materials"]
    crits = type(materials)(
        "crits", "Crits", "Ours.", columns=("", ""), hint="", tidy_row=lambda *row: row, build=dict
    )
    install(monkeypatch, replace(DROP, tables=(crits,)))
    assert resolve("toy-test", tables={"crits": {"a": "b"}}).tables == {"crits": {"a": "b"}}
    assert resolve("darkterra-fall", {"height": 1}, tables={"crits": {"ultra": 2}}).tables
