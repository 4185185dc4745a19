"""Which way imports go inside the engine, and what a first roll has to load."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = ["inputs", "dice", "rules", "play", "odds", "render"]


def module_at(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


FILES = {
    module_at(file): file
    for name in ("engine", "games")
    for file in (ROOT / "pyrules" / name).rglob("*.py")
}


def imported_by(module):
    """The package's own modules, those imported only for type checking included."""
    package = ".".join(FILES[module].parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(FILES[module].read_bytes())):
        if isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                if source.startswith("pyrules"):
                    yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in FILES else source


def test_there_is_no_circle_of_imports():
    TopologicalSorter({module: set(imported_by(module)) for module in FILES}).prepare()


def test_each_folder_of_the_engine_imports_only_those_before_it():
    def rank(module):
        folder = module.split(".")[2]
        return FOLDERS.index(folder) if folder in FOLDERS else -1

    inner = [module for module in FILES if module.startswith("pyrules.engine.")]
    pairs = [(module, other) for module in inner for other in imported_by(module)]
    assert len(pairs) > 100
    assert [pair for pair in pairs if rank(pair[0]) < rank(pair[1])] == []


def test_a_game_imports_only_the_engines_front_door_and_no_other_game():
    def game_of(module):
        name = module.split(".")[2]
        return name if (ROOT / "pyrules" / "games" / name).is_dir() else None

    for module in [name for name in FILES if name.startswith("pyrules.games.")]:
        for other in set(imported_by(module)) - {"pyrules.engine"}:
            assert other.startswith("pyrules.games."), module
            assert game_of(other) in (None, game_of(module)), module


@pytest.mark.parametrize("unwanted", ["engine.odds", "engine.render", "games.dam", "games.body"])
def test_a_roll_loads_only_what_it_needs(unwanted):
    script = "import sys, pyrules; pyrules.resolve('5e-fall', {'height': 30}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "pyrules.games.fifth_edition" in loaded
    assert f"pyrules.{unwanted}" not in loaded
