"""Putting a game that is not shipped into the catalogue, for the length of one test."""

import re
from fractions import Fraction
from pathlib import Path

from pyrules import engine
from pyrules.games import catalogue

GUIDE = Path(__file__).parents[1] / "docs" / "adding-a-rule.md"


def guide_rules():
    [source] = re.findall("```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    module = {}
    exec(source, module)
    return module["RULES"]


def _cliff_rules():
    """Unlike any game that ships: yards, stones, a roll made twice, and harm with no place."""
    drop = engine.Length("drop", "Drop", "How far.", "yd", most=1000, required=True, example="4")
    load = engine.Weight("load", "Load", "Carried.", "st", default=Fraction(1), belongs="character")
    knock = engine.NamedRoll("knock", "Knock")

    def tumble(referee, setup):
        for number in (1, 2):
            dice = engine.Dice(1, 4, bonus=setup[drop] + int(setup[load]))
            referee.lose(referee.rolled(knock.numbered(number), dice))

    def tell(setup, outcome):
        return engine.Telling(f"Tumbles for {outcome.loss}.", str(outcome.loss), "harm")

    game = engine.replace(
        guide_rules()[0].game, id="cliff", title="Cliff", body=None, effects=(), notes=()
    )
    declared = ("Tumble", "Down a slope.", (drop, load), tumble, tell, (engine.DAMAGE_TAKEN,))
    curve = engine.Curve(drop, lambda setup: range(1001), span=20)
    return (engine.Rule("cliff-tumble", game, *declared, ("Two knocks.",), curve=curve),)


MADE_UP = {"ice-slip": guide_rules, "cliff-tumble": _cliff_rules}


def install(monkeypatch, *rules):
    game_id = rules[0].game.id
    monkeypatch.setitem(catalogue.PACKAGES, game_id, "")
    monkeypatch.setitem(catalogue._loaded, game_id, rules)
    monkeypatch.setattr(catalogue, "GAME_IDS", tuple(catalogue.PACKAGES))
