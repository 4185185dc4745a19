"""The server behind `serve`. It never shows a stale build."""

import subprocess
import sys
import threading
from pathlib import Path

from .paths import ROOT
from .server import SiteServer

# Put ahead of the worker's own listener: while the server is up, the page always comes from it.
_NETWORK_FIRST = b"""self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  event.stopImmediatePropagation();
  const file = new URL(event.request.url).pathname.replace(/\\/$/, "/index.html");
  event.respondWith(fetch(event.request).catch(() => caches.match(file, { ignoreSearch: true })));
});
self.skipWaiting();
"""


class DevelopmentServer(SiteServer):
    cache_control = "no-cache"

    def __init__(self, site: Path, host: str, port: int, source: Path = ROOT) -> None:
        super().__init__(site, host, port)
        self.source = source
        self.built_from = self._last_edits()
        self.building = threading.Lock()

    def _last_edits(self) -> dict[Path, int]:
        files = [
            file for folder in ("pyrules", "web") for file in (self.source / folder).rglob("*.*")
        ]
        return {file: file.stat().st_mtime_ns for file in files if file.suffix != ".pyc"}

    def contents(self, site: Path, name: str) -> bytes | None:
        with self.building:
            if name.endswith(".html") and (edits := self._last_edits()) != self.built_from:
                # In a new process, since this one has the old views imported.
                build = [sys.executable, "-m", "web.tooling", "build"]
                if subprocess.run(build, cwd=self.source, check=False).returncode:
                    return b"The build failed: see the terminal."
                self.built_from = edits
            found = super().contents(site, name)
        return _NETWORK_FIRST + found if found and name == "sw.js" else found
