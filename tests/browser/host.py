"""The site served as GitHub Pages would, by a server that a test can watch and upset."""

import threading
from contextlib import contextmanager

from web.tooling.paths import DIST
from web.tooling.server import SiteServer
from web.tooling.site import write_site
from web.tooling.worker import service_worker

PREFIX = "/table/hard-landing/"


class WatchedServer(SiteServer):
    def __init__(self, site):
        super().__init__(site, prefix=PREFIX)
        self.sent = []
        self.cut_off = None  # the end of a path whose file breaks off half way
        self.held, self.released = (), threading.Event()

    def sending(self, path, body):
        if path.endswith(self.held):
            self.released.wait()
        if self.cut_off and path.endswith(self.cut_off):
            body = body[: len(body) // 2]
        self.sent.append((path, len(body)))
        return body

    @contextmanager
    def holding(self, path_end):
        self.held = path_end
        try:
            yield
        finally:
            self.released.set()

    def publish(self, site):
        self.sites[PREFIX], self.sent = site, []

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def serving(site):
    server = WatchedServer(site)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield server
    finally:
        server.stop()


def files_of(site):
    files = (file for file in site.rglob("*") if file.is_file())
    return {file.relative_to(site).as_posix(): file.read_bytes() for file in files}


def next_build(site, name="next"):
    """Write what a change to the app would make of dist/, without the wait for a build.

    The app's archive has a new address, and the page has `data-` and the name on its root.
    """
    files = files_of(DIST)
    script = files.pop("sw.js").partition(b"\n")[2]
    [archive] = [each for each in files if each.endswith("app.bin")]
    files[f"app/{name}/app.bin"] = files.pop(archive)
    page = files["index.html"].replace(archive.encode(), f"app/{name}/app.bin".encode())
    files["index.html"] = page.replace(b"<html", f"<html data-{name}".encode(), 1)
    write_site(files | {"sw.js": service_worker(files, script)}, site)
    return site
