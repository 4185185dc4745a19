"""The page is a tree of regions. A view runs again only when its arguments change."""

from collections.abc import Callable, Mapping
from typing import ParamSpec

import htpy as h
from markupsafe import Markup

Arguments = ParamSpec("Arguments")
Attributes = Mapping[str, str]


class Leaf:
    """A leaf is an element whose contents are `view(*arguments)`."""

    __slots__ = ("arguments", "attributes", "id", "tag", "view", "waits")

    def __init__(self, id: str, view: Callable[..., h.Node], arguments: tuple[object, ...]) -> None:
        self.id, self.view, self.arguments = id, view, arguments
        self.tag, self.waits = "div", False
        self.attributes: Attributes = {}

    def later(self, waits: bool = True) -> "Leaf":
        """It is drawn after the answer to a tap has been painted."""
        self.waits = waits
        return self

    def styled(self, look: str, tag: str = "div") -> "Leaf":
        self.attributes, self.tag = {"class": look}, tag
        return self

    def contents(self) -> str:
        return str(h.fragment[self.view(*self.arguments)])


class Branch:
    """A branch is an element that holds other regions, and nothing else."""

    __slots__ = ("attributes", "children", "id", "tag")

    def __init__(
        self,
        id: str,
        *children: "Leaf | Branch | None",
        tag: str = "div",
        attributes: Attributes | None = None,
    ) -> None:
        self.id, self.tag, self.attributes = id, tag, attributes or {}
        self.children = [child for child in children if child]

    def contents(self) -> str:
        return "".join([write_html(child) for child in self.children])


class Hidden(Branch):
    """A hidden branch keeps what it last showed, and so is quick to come back."""

    __slots__ = ()

    def __init__(self, id: str) -> None:
        super().__init__(id, attributes={"class": "hidden"})


Region = Leaf | Branch


def leaf(
    id: str, view: Callable[Arguments, h.Node], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Leaf:
    """The type checker holds the arguments to the view's own. They must be positional."""
    assert not kwargs
    return Leaf(id, view, args)


def write_html(region: Region) -> str:
    """Write a region out, for the page that shows before Python starts."""
    element = h.Element(region.tag)(region.attributes, id=region.id)
    return str(element[Markup(region.contents())])
