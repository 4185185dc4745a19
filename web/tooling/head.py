"""What the site says about itself: each page's head, and the manifest for installing."""

import json

import htpy as h
from markupsafe import Markup

DESCRIPTION = (
    "Falls, throws, charges and fumbles for tabletop games, with the working and exact odds."
)
PAGE_COLOURS = {"light": "#f4eee2", "dark": "#16141a"}
# Nothing may be fetched from another origin. Pyodide needs eval; the early script is inline.
_POLICY = (
    "default-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
    "script-src 'self' 'unsafe-inline' 'unsafe-eval'"
)


def head(title: str, style: str, *more: h.Node) -> h.Element:
    viewport = "width=device-width, initial-scale=1, viewport-fit=cover"
    return h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content=viewport),
        h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
        h.title[title],
        h.meta(name="description", content=DESCRIPTION),
        [
            h.meta(name="theme-color", content=colour, media=f"(prefers-color-scheme: {scheme})")
            for scheme, colour in PAGE_COLOURS.items()
        ],
        h.link(rel="icon", href="icon.svg"),
        h.link(rel="apple-touch-icon", href="icon-180.png"),
        h.link(rel="manifest", href="manifest.webmanifest"),
        more,
        h.style[Markup(style)],
    ]


def manifest() -> str:
    icons = [
        {
            "src": f"icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return json.dumps(
        {
            "name": "Hard Landing",
            "short_name": "Hard Landing",
            "description": DESCRIPTION,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "icons": icons,
            "background_color": PAGE_COLOURS["dark"],
            "theme_color": PAGE_COLOURS["dark"],
        }
    )
