"""The service worker: its script, under the list of the files that it must store."""

import base64
import hashlib
import json

from .archives import Files

# These paths hold a hash of their contents, so the browser's cached copy will do.
_HASHED_FOLDERS = ("runtime/", "app/")


def _entry(name: str, contents: bytes) -> dict[str, str | None]:
    sha256 = hashlib.sha256(contents).digest()
    return {
        "url": name,
        "revision": None if name.startswith(_HASHED_FOLDERS) else sha256.hex()[:12],
        # If the host still serves any file of the last build, the install fails and is tried later.
        "integrity": f"sha256-{base64.b64encode(sha256).decode()}",
    }


def service_worker(files: Files, script: bytes) -> bytes:
    entries = [_entry(name, files[name]) for name in sorted(files)]
    return f"self.siteFiles={json.dumps(entries)};\n".encode() + script
