"""Which way imports go inside the engine, and what a first roll has to load."""

import subprocess
import sys

import pytest

from tests.test_design import IMPORTS
from web.tooling.paths import ROOT

FOLDERS = ["inputs", "dice", "rules", "play", "odds", "render"]


def imports_within(package):
    """Pairs of a module of the package, and one of ours that it imports."""
    inner = [module for module in IMPORTS if module.startswith(f"{package}.")]
    return [(each, other) for each in inner for other in IMPORTS[each] if other in IMPORTS]


def test_each_folder_of_the_engine_imports_only_those_before_it():
    def rank(module):
        folder = module.split(".")[2]
        return FOLDERS.index(folder) if folder in FOLDERS else -1

    pairs = imports_within("pyrules.engine")
    assert len(pairs) > 100
    assert [pair for pair in pairs if rank(pair[0]) < rank(pair[1])] == []


def test_a_game_imports_only_the_engines_front_door_and_no_other_game():
    def game_of(module):
        name = module.split(".")[2]
        return name if (ROOT / "pyrules" / "games" / name).is_dir() else None

    for module, other in imports_within("pyrules.games"):
        if other != "pyrules.engine":
            assert other.startswith("pyrules.games."), module
            assert game_of(other) in (None, game_of(module)), module


@pytest.mark.parametrize("unwanted", ["engine.odds", "engine.render", "games.dam", "games.body"])
def test_a_roll_loads_only_what_it_needs(unwanted):
    script = "import sys, pyrules; pyrules.resolve('5e-fall', {'height': 30}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "pyrules.games.fifth_edition" in loaded
    assert f"pyrules.{unwanted}" not in loaded
