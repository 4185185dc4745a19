"""What build.py runs, once everything is installed."""

import argparse
import sys
from contextlib import suppress

from .paths import DIST
from .site import build_site


def _serve(arguments: list[str]) -> int:
    from .development import DevelopmentServer

    parser = argparse.ArgumentParser(prog="build.py serve")
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any that is free")
    options = parser.parse_args(arguments)
    try:
        server = DevelopmentServer(DIST, options.host, options.port)
    except OSError as error:
        sys.exit(f"Cannot serve on port {options.port}: {error.strerror}. Try --port 0.")
    print(f"Hard Landing is at {server.url} (Ctrl+C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def main(name: str, arguments: list[str]) -> int:
    build_site(DIST)
    print(f"Built {DIST}", flush=True)
    if name == "build":
        return 0
    if name == "serve":
        return _serve(arguments)

    # These need the packages of the "checks" group, which a plain build does not install.
    from .browsers import ensure_browsers
    from .checks import run_all, run_checks

    if name == "test":
        return run_checks(arguments)
    ensure_browsers()
    if name == "bench":
        return run_all(["tests.benchmarks", *arguments])
    return run_all(["tests.browser.screenshots"])


sys.exit(main(sys.argv[1], sys.argv[2:]))
