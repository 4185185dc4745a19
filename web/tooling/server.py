"""A local server like GitHub Pages: gzip, ETags, a sub-path, ten minutes' caching."""

import gzip
import hashlib
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

# Named here because Windows takes them from its registry, which can have JavaScript as plain text.
_COMPRESSED_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_TYPES = {**_COMPRESSED_TYPES, ".png": "image/png", ".woff2": "font/woff2"}


@lru_cache(maxsize=64)
def _packed(contents: bytes) -> bytes:
    return gzip.compress(contents, compresslevel=6)


class SiteServer(ThreadingHTTPServer):
    cache_control = "max-age=600"
    request_queue_size = 64

    def __init__(
        self, site: Path, host: str = "127.0.0.1", port: int = 0, prefix: str = "/"
    ) -> None:
        super().__init__((host, port), _Handler)
        self.sites = {prefix: site}
        self.url = f"http://{host}:{self.server_port}{prefix}"

    def contents(self, site: Path, name: str) -> bytes | None:
        file = (site / name).resolve()
        return file.read_bytes() if file.is_relative_to(site.resolve()) and file.is_file() else None

    def sending(self, path: str, body: bytes) -> bytes:
        """A last look at each response: the tests count them here, or cut them off."""
        return body

    def handle_error(self, request: object, client_address: object) -> None:
        """Browsers drop connections all the time."""


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        if f"{path}/" in self.server.sites:
            self._redirect(f"{path}/")
            return
        prefix = max(filter(path.startswith, self.server.sites), key=len, default=None)
        name = path.removeprefix(prefix or "") or "index.html"
        body = self.server.contents(self.server.sites[prefix], name) if prefix else None
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        suffix, tag = Path(name).suffix, f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        headers = {"Cache-Control": self.server.cache_control, "ETag": tag}
        unchanged = self.headers["If-None-Match"] == tag
        if not unchanged:
            if suffix in _COMPRESSED_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
                body, headers["Content-Encoding"] = _packed(body), "gzip"
            headers["Content-Type"] = _TYPES.get(suffix, "application/octet-stream")
            headers["Content-Length"] = str(len(body))
        body = self.server.sending(path, b"" if unchanged else body)
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        for header, value in headers.items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(body)

    def _redirect(self, folder: str) -> None:
        self.send_response(HTTPStatus.MOVED_PERMANENTLY)
        self.send_header("Location", urlsplit(self.path)._replace(path=quote(folder)).geturl())
        self.send_header("Cache-Control", self.server.cache_control)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass
