"""The shape of the code: which way imports go, who may know about games, and what types catch."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name

import pytest
from mypy import api

from pyrules.games import catalogue
from web.app.root.reopening import MODULES
from web.app.widgets.actions import ACTIONS
from web.tooling.paths import ROOT, STATIC

# Each layer may import the standard library, itself, the layers above it, and what it lists.
LAYERS = {
    "pyrules.engine": (),
    "pyrules.games": (),
    "pyrules.campaign": (),
    "web.app": ("htpy", "markupsafe", "pyscript", "pyodide"),
}
FLOORS = ("browser", "root", "screens", "components", "session", "widgets")  # from the top
FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for folder in ("pyrules", "web/app")
    for file in (ROOT / folder).rglob("*.py")
}


def modules_of(layer):
    return [module for module in FILES if module.startswith(layer)]


def imported_by(module):
    """Those inside a function, or only for type checking, included."""
    package = ".".join(FILES[module].parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(FILES[module].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield inner if (inner := f"{source}.{alias.name}") in FILES else source


IMPORTS = {module: set(imported_by(module)) for module in FILES}


def importers_of(*packages):
    return {
        module
        for module, names in IMPORTS.items()
        if any(name.startswith(packages) for name in names)
    }


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_go_one_way(layer):
    allowed = (*list(LAYERS)[: list(LAYERS).index(layer) + 1], *LAYERS[layer])
    modules = {name for module in modules_of(layer) for name in IMPORTS[module]}
    outside = {name for name in modules if name.partition(".")[0] not in sys.stdlib_module_names}
    assert outside
    assert [name for name in outside if not name.startswith(allowed)] == []


def test_there_is_no_circle_of_imports():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) > len(FILES)


def folder_of(module):
    return ".".join(FILES[module].parent.relative_to(ROOT).parts)


def imports_between(part_of):
    """From each part to the others that it imports."""
    uses = {}
    for module in FILES:
        imported = {part_of(name) for name in IMPORTS[module] if name in FILES}
        uses.setdefault(part_of(module), set()).update(imported - {part_of(module)})
    return uses


def test_each_floor_of_the_page_uses_only_those_under_it():
    uses = imports_between(lambda module: ".".join(module.split(".")[:3]))
    floors = [f"web.app.{floor}" for floor in FLOORS]
    assert {part for part in uses if part.startswith("web.app.")} == set(floors)
    for place, floor in enumerate(floors):
        assert uses[floor] & set(floors[:place]) == set(), floor


def test_no_screen_imports_another():
    screens = {
        folder: uses
        for folder, uses in imports_between(folder_of).items()
        if folder.startswith("web.app.screens.")
    }
    assert len(screens) == 4
    assert {folder: uses & screens.keys() for folder, uses in screens.items()} == {
        folder: set() for folder in screens
    }


def test_there_is_no_circle_among_the_pages_folders():
    uses = {
        folder: {other for other in others if other.startswith("web.")}
        for folder, others in imports_between(folder_of).items()
    }
    assert len(list(TopologicalSorter(uses).static_order())) == len(uses)


def test_only_the_entry_point_imports_the_browser():
    assert importers_of("pyscript", "pyodide") == {"web.app.browser.main"}
    assert importers_of("web.app.browser") <= set(modules_of("web.app.browser"))


@pytest.mark.parametrize("layer", ["pyrules.engine", "pyrules.campaign", "web.app"])
def test_no_game_or_rule_is_named(layer):
    names = [name for id in catalogue.GAME_IDS for name in (id, catalogue.game(id).title)]
    named = re.compile(rf"\b({'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)
    assert named.search("dam-fall")
    # What the older formats stored about each game is fixed.
    modules = [module for module in modules_of(layer) if ".formats." not in module]
    assert [module for module in modules if named.search(FILES[module].read_text("utf-8"))] == []


def read_page_source():
    return "".join(FILES[module].read_text("utf-8") for module in modules_of("web.app"))


def test_each_action_has_its_own_name_and_the_scripts_call_no_other():
    for module in set(modules_of("web.app")) - importers_of("pyscript"):
        import_module(module)
    marked = re.findall(r"^@(?:quiet_)?action\ndef (\w+)", read_page_source(), re.MULTILINE)
    assert sorted(marked) == sorted(ACTIONS)
    scripts = "".join(file.read_text("utf-8") for file in STATIC.rglob("*.js"))
    called = set(re.findall(r'(?:send\w*\(|name === |call = \[)"([a-z_]+)"', scripts))
    assert {"go_to", "roll_early", "report_change"} <= called <= ACTIONS.keys()


def test_every_dialog_that_can_be_stored_is_where_a_launch_looks_for_it():
    found = [getattr(import_module(f"web.app.{home}"), name) for name, home in MODULES.items()]
    assert [each.__name__ for each in found] == list(MODULES)


def test_screens_and_components_build_no_stored_key():
    builders = importers_of("pyrules.campaign.storage.keys", "pyrules.campaign.storage.codec")
    assert "web.app.session.app" in builders
    assert [it for it in builders if it.startswith(("web.app.screens", "web.app.components"))] == []


SLIPS = """
from web.app.screens.log.pages import filter_log, turn_page
from web.app.session.app import App
from web.app.widgets.actions import call, typing
from web.app.widgets.elements import button, paragraphs
from web.app.widgets.regions import leaf

def draw(app: App) -> None:
    app.then(lambda loop: loop.shell.focus("height"))
    app.then(lambda loop: loop.shell.focuss("height"))  # wrong
    leaf("news", paragraphs, "Saved.")
    leaf("news", paragraphs, app)  # wrong
    button("Older", call(turn_page, True))
    button("Older", "turn_page")  # wrong
    button("Older", call(turn_page, "older"))  # wrong
    button("Older", call(turn_page))  # wrong
    typing(filter_log)
    typing(turn_page)  # wrong
"""


def test_a_wrong_argument_to_an_action_or_a_view_is_a_type_error(tmp_path, monkeypatch):
    (file := tmp_path / "slips.py").write_text(SLIPS)
    monkeypatch.setenv("MYPYPATH", str(ROOT))
    options = ["--strict", "--cache-dir", str(tmp_path), "--follow-imports=silent"]
    flagged = set(
        map(int, re.findall(r"slips\.py:(\d+): error", api.run([str(file), *options])[0]))
    )
    lines = enumerate(SLIPS.splitlines(), 1)
    assert flagged == {number for number, line in lines if line.endswith("# wrong")}


LAUNCH = """
import sys
from tests.app.simulated.page import Page
from tests.app.simulated.tab import Device
device = Device()
device.rows.commit([{"key": "ruling/dam/lots", "text": '"keep_total"'}])
Page("5e-fall", device).roll().reload()
print(*sys.modules)
"""


def test_a_launch_and_a_roll_load_only_the_game_in_use():
    loaded = subprocess.check_output([sys.executable, "-c", LAUNCH], cwd=ROOT, text=True).split()
    games = [
        id for id, package in catalogue.PACKAGES.items() if f"pyrules.games{package}" in loaded
    ]
    assert games == ["5e"]


# Those of HTML, SVG and PyScript that the page uses. htpy makes an element of any name at all.
ELEMENTS = """a article aside b bdi body button circle details dialog div fieldset figcaption figure
form h1 h2 h3 head header html i input label legend li link main meta nav noscript ol optgroup
option output p path polyline progress script section select small span style summary svg table
tbody tfoot td template text textarea th thead title tr ul caption mpy_config"""


def test_the_page_draws_no_unknown_element():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "web").rglob("*.py"))
    drawn = set(re.findall(r"\bh\.([a-z]\w*)", source)) - {"fragment"}
    assert "figure" in drawn
    assert drawn - set(ELEMENTS.split()) == set()
