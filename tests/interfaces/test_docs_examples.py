"""The examples in the pages on the API, the rules and adding a rule."""

import doctest
import re
import shlex
from fractions import Fraction
from inspect import ismodule

import pytest

import pyrules
from pyrules import engine
from pyrules.cli import main
from pyrules.games import catalogue
from tests.made_up import GUIDE, guide_rules, install

API, RULES = (GUIDE.with_name(name) for name in ("api.md", "rules.md"))
[CONSOLE] = re.findall("```console\n(.*?)```", API.read_text("utf-8"), re.DOTALL)


def test_the_python_examples():
    failed, tried = doctest.testfile(str(API), False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


@pytest.mark.parametrize("example", CONSOLE.split("$ pyrules ")[1:])
def test_the_command_line_examples(example, capsys):
    line, expected = example.split("\n", 1)
    main(shlex.split(line))
    printed = "".join(capsys.readouterr())
    assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS)


@pytest.mark.parametrize("rule", catalogue.rules().values(), ids=lambda rule: rule.id)
def test_every_public_name_is_documented(rule):
    text = RULES.read_text("utf-8") + API.read_text("utf-8")
    named = (*rule.fields, *rule.rulings, *rule.tables, *rule.measures)
    names = [rule.id, *(each.name for each in named)]
    names += [reading.value for ruling in rule.rulings for reading in ruling.readings]
    assert [name for name in names if f"`{name}`" not in text] == []


def test_the_guide_covers_every_export_and_all_that_a_referee_does():
    exports = [name for name, value in vars(engine).items() if not ismodule(value)]
    names = [name for name in (*exports, *vars(engine.Referee)) if not name.startswith("_")]
    text = GUIDE.read_text("utf-8")
    assert {"Rule", "say"} <= set(names)
    assert [name for name in names if f"`{name}`" not in text] == []


def test_the_guides_game_has_its_command_and_its_odds(monkeypatch, capsys):
    install(monkeypatch, *guide_rules())
    assert main(["ice-slip", "--balance", "70%", "--roll", "balance=70"]) == 0
    assert capsys.readouterr().out.startswith("Thin Ice slip: Stays up.")
    rolls = {"balance": 41, "winded": 3, "bruise": 5}
    sentence = "Slips for 10 damage, and is winded for 3 beats."
    assert pyrules.resolve("ice-slip", {}, rolls).sentence == sentence
    odds = pyrules.odds("ice-slip", {"armour": {"head": 9}})
    assert odds["winded"] == {0: Fraction(2, 5), **dict.fromkeys((1, 2, 3, 4), Fraction(3, 20))}
    assert odds["damage_taken"][12] == Fraction(3, 5) / 6 * Fraction(92, 100) ** 2
