"""The tags that start Python, and what the page says when it cannot."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

FAILURES = {
    "tooOld": "This browser is too old to run the rules. Update it, or try another.",
    "noWasm": "The rules need WebAssembly, and this browser has none. Update it, or turn off "
    "Lockdown Mode for this site.",
    "noDownload": "The rules could not be downloaded. Check your connection, then reload the page.",
    "noMemory": "There is not enough memory for the rules. Close other tabs and apps, then reload "
    "the page.",
    "noStart": "The rules could not start. Reload the page; if that fails, update your browser.",
    "stalledDownload": "The download of the rules has stalled. Check your connection, then reload "
    "the page.",
    "stalledStart": "The rules are here, but have stalled while starting. Close this site's other "
    "tabs, then reload the page.",
}
_UNUSED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "py-editor",
    "py-game",
    "py-terminal",
    "error",
)
_PROGRAM = """
from pyscript import window
try:
    from web.app.browser.main import main
    await main()
except Exception as error:
    window.hardLanding.crashed(repr(error))
    raise
"""


@dataclass(frozen=True)
class StartUp:
    settings: Mapping[str, object]
    inline: Mapping[str, str]  # the text of each script that is part of the page, by file name
    wasm: str
    boot: str
    interpreter: str
    modules: Sequence[str]  # those that boot.js goes on to import

    def downloads(self) -> h.Node:
        """For the head, so that they all begin at once."""
        return [
            h.script(data_wasm=self.wasm)[Markup(self.inline["first.js"])],
            [h.link(rel="modulepreload", href=module) for module in (self.boot, *self.modules)],
        ]

    def scripts(self, page_settings: Mapping[str, object]) -> h.Node:
        """For the end of the body. `page_settings` joins ours in `shell.settings`."""
        settings = {
            **self.settings,
            "interpreter": self.interpreter,
            "failures": FAILURES,
            **page_settings,
        }
        plugins = {"plugins": [f"!{name}" for name in _UNUSED_PLUGINS]}
        config = {"interpreter": self.interpreter, **plugins}
        return [
            h.script(id="settings", type="application/json")[Markup(json.dumps(settings))],
            h.script[Markup(self.inline["shell.js"])],
            h.script[Markup(self.inline["watch.js"])],
            # PyScript loads its plug-ins for MicroPython too, unless that has settings of its own.
            h.mpy_config(hidden=True)[json.dumps(plugins)],
            h.script(type="py", config=json.dumps(config))[Markup(_PROGRAM)],
            h.script(type="module", src=self.boot, onerror="hardLanding.watch.downloadFailed()"),
        ]
