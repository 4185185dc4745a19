"""Assembling the site. What can change lives under a hash, so old and new files never mix."""

import base64
import json
import shutil
import subprocess
from pathlib import Path

from pyrules.campaign.storage.keys import FORMAT_VERSION

from . import documents
from .archives import Files, app_archive, digest, library_archive
from .head import manifest
from .licences import licences
from .paths import PYODIDE, PYSCRIPT, STATIC, TOOLING, npm_version
from .start_up import StartUp
from .wasm import WASM, trimmed_wasm
from .worker import service_worker

_PYODIDE_MODULES = ("pyodide.mjs", "pyodide.asm.mjs")
# PyScript loads its error plug-in even to switch it off.
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")


def _bundled() -> dict[str, bytes]:
    command = ["node", str(TOOLING / "bundle.mjs")]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return {name: base64.b64decode(text) for name, text in json.loads(printed).items()}


def _read(folder: Path, *patterns: str) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for each in patterns for file in sorted(folder.glob(each))}


def _start_up(bundled: Files) -> tuple[StartUp, dict[str, bytes]]:
    """The tags that start Python, and the files that they load."""
    files: dict[str, bytes] = {}

    def hashed(folder: str, group: Files) -> str:
        place = f"{folder}/{digest(group)}/"
        files.update({place + name: contents for name, contents in group.items()})
        return f"./{place}"

    wasm, library, app = trimmed_wasm(), library_archive(), app_archive()
    core = _read(PYSCRIPT / "dist", *_PYSCRIPT_FILES)
    pyodide = hashed("runtime", _read(PYODIDE, *_PYODIDE_MODULES) | {WASM: wasm})
    pyscript = hashed("runtime", core)
    scripts = hashed("app", {name: bundled[name] for name in ("boot.js", "interpreter.js")})
    lock_file = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    settings = {
        "runtime": pyodide,
        "pyodideVersion": npm_version(PYODIDE),
        "lockFile": {"info": lock_file["info"], "packages": {}},
        "pyscript": f"{pyscript}core.js",
        # Not named .gz, which some servers would mark as an encoding for the browser to undo.
        "library": hashed("runtime", {"library.bin": library}) + "library.bin",
        "app": hashed("app", {"app.bin": app}) + "app.bin",
        "bytes": {"wasm": len(wasm), "library": len(library), "app": len(app)},
        "formatVersion": FORMAT_VERSION,
    }
    start_up = StartUp(
        settings,
        inline={name: bundled[name].decode() for name in ("first.js", "shell.js", "watch.js")},
        wasm=pyodide + WASM,
        boot=f"{scripts}boot.js",
        interpreter=f"{scripts}interpreter.js",
        modules=[pyodide + name for name in _PYODIDE_MODULES] + [pyscript + name for name in core],
    )
    return start_up, files


def site_files() -> dict[str, bytes]:
    bundled = _bundled()
    start_up, files = _start_up(bundled)
    style = bundled["index.css"].decode()
    texts = {
        "index.html": documents.index_page(start_up, style),
        "reference.html": documents.reference_page(style),
        "manifest.webmanifest": manifest(),
        "licences.txt": licences(),
    }
    files |= {name: text.encode() for name, text in texts.items()}
    files |= {name: font for name, font in bundled.items() if name.endswith(".woff2")}
    files |= _read(STATIC / "icons", "*")
    return files | {"sw.js": service_worker(files, bundled["worker.js"])}


def write_site(files: Files, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    for name, contents in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(contents)


def build_site(site: Path) -> None:
    write_site(site_files(), site)
