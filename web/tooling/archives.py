"""The Python that ships: a trimmed standard library and the app, each byte-compiled."""

import gzip
import hashlib
import json
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from .byte_compile import module_name
from .paths import CACHE, PYODIDE, PYSCRIPT, ROOT, TOOLING, npm_version

Files = Mapping[str, bytes]
BUNDLED_PACKAGES = ("htpy", "markupsafe")
_COMMAND_LINE = ("pyrules/cli.py", "pyrules/cli/", "pyrules/__main__.py")
_UNUSED = (
    *("htpy/django.py", "htpy/html2htpy.py", "htpy/starlette.py"),
    *("pyscript/fs.py", "pyscript/media.py", "pyscript/web.py"),
)


def digest(files: Files) -> str:
    hasher = hashlib.sha256()
    for name in sorted(files):
        hasher.update(name.encode() + hashlib.sha256(files[name]).digest())
    return hasher.hexdigest()[:12]


def run_in_pyodide(script: Path, **settings: object) -> str:
    command = [
        "node",
        str(TOOLING / "in_pyodide.mjs"),
        json.dumps({"script": str(script), **settings}),
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise RuntimeError(f"{script.name} failed in Pyodide:\n{done.stderr[-4000:]}")
    return done.stdout


def _sources(root: Path, *patterns: str) -> dict[str, bytes]:
    files = sorted(file for pattern in patterns for file in root.glob(pattern))
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}


def _compiled(kind: str, sources: Files, deferred: Sequence[str] = ()) -> bytes:
    recipe = {
        "deferred": " ".join(deferred).encode(),
        "pyodide": npm_version(PYODIDE).encode(),
        **_sources(TOOLING, "byte_compile.py", "in_pyodide.mjs"),
    }
    cached = CACHE / f"{kind}-{digest({**sources, **recipe})}.zip"
    if not cached.exists():
        print(f"Byte-compiling the {kind} with Pyodide...", flush=True)
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            with zipfile.ZipFile(Path(scratch, "in.zip"), "w") as archive:
                for name in sorted(sources):
                    archive.writestr(name, sources[name])
            arguments = ["/scratch/in.zip", "/scratch/out.zip", *deferred]
            run_in_pyodide(
                TOOLING / "byte_compile.py", mounts={"/scratch": scratch}, arguments=arguments
            )
            Path(scratch, "out.zip").replace(cached)
    return gzip.compress(cached.read_bytes(), mtime=0)


def _standard_library() -> tuple[dict[str, bytes], list[str]]:
    """The sources that stdlib_modules.txt names, and which modules it defers."""
    lines = (TOOLING / "stdlib_modules.txt").read_text("utf-8").splitlines()
    words = [word for line in lines for word in line.partition("#")[0].split()]
    stub = (TOOLING / "stub_module.py").read_bytes()
    sources = {}
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        files = {module_name(file): file for file in stock.namelist()}
        for word in words:
            file = files[word.lstrip("*~")]
            sources[file] = stub if word.startswith("*") else stock.read(file)
    return sources, [word.removeprefix("~") for word in words if word.startswith("~")]


def library_archive() -> bytes:
    sources, deferred = _standard_library()
    sources["sitecustomize.py"] = (TOOLING / "importer.py").read_bytes()
    sources |= _sources(PYSCRIPT / "src/stdlib", "pyscript/*.py")
    for package in BUNDLED_PACKAGES:
        spec = find_spec(package)
        assert spec
        sources |= _sources(Path(str(spec.origin)).parents[1], f"{package}/*.py")
    used = {name: sources[name] for name in sources.keys() - _UNUSED}
    return _compiled("library", used, deferred)


def app_archive() -> bytes:
    sources = _sources(ROOT, "pyrules/**/*.py", "web/__init__.py", "web/app/**/*.py")
    used = {name: text for name, text in sources.items() if not name.startswith(_COMMAND_LINE)}
    return _compiled("app", used)
