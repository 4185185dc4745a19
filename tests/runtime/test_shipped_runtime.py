from pathlib import Path

from tests.test_design import IMPORTS
from web.tooling.archives import run_in_pyodide
from web.tooling.paths import DIST, ROOT


def test_nothing_that_the_app_needs_was_trimmed_from_the_runtime():
    layers = ("pyrules.engine", "pyrules.games", "pyrules.campaign", "web.app")
    modules = {name for module in IMPORTS if module.startswith(layers) for name in IMPORTS[module]}
    printed = run_in_pyodide(
        Path(__file__).with_name("tour.py"),
        mounts={"/checks/tests": str(ROOT / "tests")},
        archives={f"/{file.stem}.zip": str(file) for file in DIST.rglob("*.bin")},
        arguments=sorted(modules - {"pyscript"}),
    )
    assert printed.strip() == "The tour is complete."
