"""A rule author's slips that the type checker must catch."""

import re
from pathlib import Path

from mypy import api

ROOT = Path(__file__).parents[2]
RULE = """
from pyrules.engine import Dice, Referee, Setup
from pyrules.games.dam.inputs import HEIGHT, MATERIAL
from pyrules.games.dam.landing import STUN
from pyrules.games.dam.rulings import KEEP_TOTAL, LOTS
from pyrules.games.effects import Stunned

def play(referee: Referee, setup: Setup) -> None:
    feet: int = setup[HEIGHT]
    setup["hieght"]  # wrong
    setup[MATERIAL] + feet  # wrong
    referee.effect(Stunned(lasts=referee.roll(STUN, Dice(1, 4))))
    referee.effect("stuned")  # wrong
    referee.effect(Stunned(last=1))  # wrong
    referee.roll("stun", Dice(1, 4))  # wrong
    setup.reads(LOTS, KEEP_TOTAL)
    setup.reads(LOTS, "keep_totl")  # wrong
    referee.wounds  # wrong
"""


def test_each_slip_is_a_type_error_and_nothing_else_is(tmp_path, monkeypatch):
    (file := tmp_path / "slips.py").write_text(RULE)
    monkeypatch.setenv("MYPYPATH", str(ROOT))
    report = api.run(
        [str(file), "--strict", "--cache-dir", str(tmp_path), "--follow-imports=silent"]
    )[0]
    flagged = set(map(int, re.findall(r"slips\.py:(\d+): error", report)))
    lines = enumerate(RULE.splitlines(), 1)
    assert flagged == {number for number, line in lines if line.endswith("# wrong")}
