"""Runs inside Pyodide, since byte code must come from the Python that will load it."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# Unchecked, hash-based byte code: it holds no timestamp, so builds match byte for byte.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Pyodide's C code reads the docstrings of this package as it boots.
KEEPS_DOCSTRINGS = "_pyodide/"
# Python imports these before importer.py is in place, so they are ordinary files in the zip.
BEFORE_THE_IMPORTER = ("encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize")


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compile_archive(sources: str, compiled: str, *deferred: str) -> None:
    modules = {}
    with zipfile.ZipFile(sources) as source, zipfile.ZipFile(compiled, "w") as target:
        for file in source.namelist():
            name = module_name(file)
            level = 0 if file.startswith(KEEPS_DOCSTRINGS) else 2
            code = compile(source.read(file), file, "exec", dont_inherit=True, optimize=level)
            if name in BEFORE_THE_IMPORTER:
                target.writestr(zipfile.ZipInfo(file + "c"), HEADER + marshal.dumps(code))
            else:
                is_package = file.endswith("/__init__.py")
                modules[name] = is_package, name in deferred, code
        target.writestr(zipfile.ZipInfo("modules"), marshal.dumps(modules))


if __name__ == "__main__":
    compile_archive(*globals()["ARGUMENTS"])
