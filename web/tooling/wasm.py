"""The wasm that ships: Pyodide's own, less the data that the page cannot use."""

import tempfile
from pathlib import Path

from .archives import digest, run_in_pyodide
from .paths import CACHE, PYODIDE, TOOLING, npm_version

WASM = "pyodide.asm.wasm"


def trimmed_wasm() -> bytes:
    script = TOOLING / "blank_tables.py"
    recipe = {"pyodide": npm_version(PYODIDE).encode(), "script": script.read_bytes()}
    cached = CACHE / f"pyodide-{digest(recipe)}.wasm"
    if not cached.exists():
        print("Trimming Pyodide's wasm...", flush=True)
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            mounts = {"/stock": str(PYODIDE), "/scratch": scratch}
            run_in_pyodide(script, mounts=mounts, arguments=[f"/stock/{WASM}", f"/scratch/{WASM}"])
            Path(scratch, WASM).replace(cached)
    return cached.read_bytes()
