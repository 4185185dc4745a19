"""Hard Landing's commands. Each one installs what it needs into .venv and node_modules.

python3 build.py                  write the site to dist/
python3 build.py serve            build it and serve it (--host, --port)
python3 build.py test             lint, types and tests (--webkit, --firefox, pytest's own)
python3 build.py bench            measure (--quick; launch, odds, taps, backups, commands)
python3 build.py screenshots      redraw the docs' pictures and the app's icons
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMMANDS = ("build", "serve", "test", "bench", "screenshots")


def run(*command: object) -> None:
    if subprocess.run([str(word) for word in command], cwd=ROOT, check=False).returncode:
        sys.exit(f"Set-up failed at: {' '.join(map(str, command[:4]))}")


def unless_done(stamp: Path, recipe: bytes, message: str, install: Callable[[], None]) -> None:
    digest = hashlib.sha256(recipe).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(message, flush=True)
        install()
        stamp.write_text(digest)


def set_up_node() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        sys.exit("Node 20 or later is needed, with npm: install it, then run this again.")
    version = subprocess.run(
        [node, "--version"], capture_output=True, text=True, check=False
    ).stdout
    if int(version.lstrip("v").partition(".")[0] or 0) < 20:
        sys.exit(f"Node 20 or later is needed, and this is {version.strip()}.")
    unless_done(
        ROOT / "node_modules/.installed",
        (ROOT / "package-lock.json").read_bytes(),
        "Installing Pyodide, PyScript and the site's tools from npm...",
        lambda: run(npm, "ci", "--include=dev", "--no-audit", "--no-fund"),
    )


def set_up_python(group: str) -> None:
    import tomllib  # only after the check of Python's version

    if not (PYTHON.exists() and (VENV / "made").exists()):
        print("Making a virtual environment in .venv...", flush=True)
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        (VENV / "made").touch()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packages = project["dependency-groups"][group]
    unless_done(
        VENV / f"{group}.installed",
        " ".join(packages).encode(),
        f"Installing Python packages ({group})...",
        lambda: run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *packages),
    )


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whichever Python is there
        sys.exit("Python 3.11 or later is needed.")
    name, *rest = sys.argv[1:] or ["build"]
    if name not in COMMANDS:
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    set_up_node()
    for group in ("site",) if name in ("build", "serve") else ("site", "checks"):
        set_up_python(group)
    command = [str(PYTHON), "-m", "web.tooling", name, *rest]
    os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that stopping this process stops the server too
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
