"""The licence notices of everything that the site bundles."""

import json
from importlib.metadata import distribution

from .archives import BUNDLED_PACKAGES
from .paths import NODE_MODULES, PYODIDE, npm_version

# PyScript's bundle holds polyscript and its helpers; the service worker holds Workbox.
_FROM_NPM = (
    *("@pyscript/core", "polyscript", "coincident", "reflected-ffi", "@webreflection/*"),
    *("@ungap/*", "basic-devtools", "codedent", "html-escaper", "plain-tag", "sticky-module"),
    *("to-json-callback", "type-checked-collections", "idb", "idiomorph", "workbox-core"),
    *("workbox-precaching", "workbox-strategies", "add-promise-listener", "@fontsource/eczar"),
)
_RUNTIME = """Pyodide {version} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, and the notices of what it is built from (Emscripten, libffi, zlib and others),
are at https://github.com/pyodide/pyodide/tree/{version}

It holds Python, copyright (c) 2001 Python Software Foundation, all rights reserved, under the
PSF License Agreement: https://docs.python.org/3/license.html
Two things are changed here: the standard library is cut down and byte-compiled, and the tables
of the East Asian codecs are blanked."""


def licences() -> str:
    notices = {"Pyodide and Python": _RUNTIME.format(version=npm_version(PYODIDE))}
    for pattern in _FROM_NPM:
        for folder in sorted(NODE_MODULES.glob(pattern)):
            about = json.loads((folder / "package.json").read_bytes())
            texts = [file.read_text("utf-8") for file in sorted(folder.glob("LICENSE*"))]
            named = f"Under the {about.get('license')} licence. Its package has no fuller notice."
            notices[about["name"]] = "\n".join(texts) or named
    for package in BUNDLED_PACKAGES:
        [licence] = [file for file in distribution(package).files or () if "LICENSE" in file.name]
        notices[package] = licence.read_text("utf-8")
    return "\n\n".join(f"==== {name} ====\n\n{text.strip()}" for name, text in notices.items())
