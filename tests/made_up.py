"""Putting a game that is not shipped into the catalogue, for the length of one test."""

import re
from pathlib import Path

from pyrules.games import catalogue

GUIDE = Path(__file__).parents[1] / "docs" / "adding-a-rule.md"


def guide_rules():
    [source] = re.findall("```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    module = {}
    exec(source, module)
    return module["RULES"]


def install(monkeypatch, *rules):
    game_id = rules[0].game.id
    monkeypatch.setitem(catalogue.PACKAGES, game_id, "")
    monkeypatch.setitem(catalogue._loaded, game_id, rules)
    monkeypatch.setattr(catalogue, "GAME_IDS", tuple(catalogue.PACKAGES))
