"""Choosing what to redraw. web/static/page/drawing.js puts it in the DOM."""

import time
from collections.abc import Iterable

from ..widgets.regions import Branch, Hidden, Leaf, Region

SLICE_SECONDS = 0.012
Outline = list[tuple[str, str, object]]  # each child's id, tag and attributes
Patch = list[tuple[str, str | Outline]]


class _Drawn:
    """This is what an element holds now."""

    __slots__ = ("children", "html", "outline", "source")

    def __init__(self) -> None:
        self.source: object = None
        self.html: str | None = None
        self.outline: Outline | None = None
        self.children: dict[str, _Drawn] = {}


class Painter:
    """A screen that is not showing keeps its elements, and so is quick to come back."""

    def __init__(self) -> None:
        self.roots: dict[str, _Drawn] = {}
        self.waiting: list[tuple[Leaf, _Drawn]] = []

    def draw_urgent(self, regions: Iterable[Region]) -> Patch:
        """Draw all but the leaves that can wait for `draw_more`."""
        patch: Patch = []
        self.waiting = []
        for region in regions:
            self._visit(region, self.roots.setdefault(region.id, _Drawn()), patch)
        return patch

    def draw_more(self) -> Patch:
        patch: Patch = []
        deadline = time.perf_counter() + SLICE_SECONDS
        while self.waiting and not (patch and time.perf_counter() > deadline):
            _draw(*self.waiting.pop(0), patch)
        return patch

    def _visit(self, region: Region, drawn: _Drawn, patch: Patch) -> None:
        if isinstance(region, Hidden):
            return
        if isinstance(region, Branch):
            outline: Outline = [(each.id, each.tag, each.attributes) for each in region.children]
            if outline != drawn.outline:
                patch.append((region.id, outline))
                earlier = drawn.children
                drawn.outline, drawn.source, drawn.html = outline, None, None
                drawn.children = {id: earlier.get(id) or _Drawn() for id, _, _ in outline}
            for child in region.children:
                self._visit(child, drawn.children[child.id], patch)
        elif drawn.source != (region.view, region.arguments):
            if region.waits:
                self.waiting.append((region, drawn))
            else:
                _draw(region, drawn, patch)


def _draw(region: Leaf, drawn: _Drawn, patch: Patch) -> None:
    html = region.contents()
    if html != drawn.html:
        patch.append((region.id, html))
    drawn.source, drawn.html, drawn.outline, drawn.children = (
        (region.view, region.arguments),
        html,
        None,
        {},
    )
