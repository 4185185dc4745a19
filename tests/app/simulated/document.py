"""The elements that patches make, as web/static/page/drawing.js makes them."""

import re

from web.app.widgets.regions import Hidden

ROOTS = ("notices", "toast", "dialog")
SCREENS = ("roll", "party", "log", "rules")
# The rest of index.html.
FRAME_IDS = ("top", "game", "main", "welcome", "announcer", "tabs", "backdrop", "settings")
VOID = ("input", "br", "hr")
_TOKEN = re.compile(r"<(/?)(\w+)([^>]*)>|([^<]+)")
_ATTRIBUTE = re.compile(r'([\w:-]+)(?:="([^"]*)")?')
_ESCAPES = (("&lt;", "<"), ("&gt;", ">"), ("&#34;", '"'), ("&#39;", "'"), ("&amp;", "&"))


def unescaped(text):
    for written, meant in _ESCAPES if "&" in text else ():
        text = text.replace(written, meant)
    return text


class Element:
    def __init__(self, tag, attributes, parent=None):
        self.tag, self.attributes, self.parent = tag, attributes, parent
        self.children = []  # elements and texts
        self.html = None  # what it was last filled with

    def get(self, name, default=None):
        return self.attributes.get(name, default)

    def walk(self, *, in_sight=False):
        if in_sight and self.get("class") == "hidden":
            return
        yield self
        shut = in_sight and self.tag == "details" and "open" not in self.attributes
        for child in self.children[:1] if shut else self.children:
            if not isinstance(child, str):
                yield from child.walk(in_sight=in_sight)

    def closest(self, attribute):
        if attribute in self.attributes:
            return self
        return self.parent and self.parent.closest(attribute)

    @property
    def text(self):
        if self.get("class") == "hidden":
            return ""
        pieces = (each if isinstance(each, str) else each.text for each in self.children)
        return " ".join(" ".join(pieces).split())

    @property
    def value(self):
        if self.tag == "select":
            options = [each for each in self.walk() if each.tag == "option"]
            chosen = [each for each in options if "selected" in each.attributes]
            return (chosen or options)[0].get("value", "")
        if self.get("type") == "checkbox":
            return "yes" if "checked" in self.attributes else "no"
        return "".join(self.children) if self.tag == "textarea" else self.get("value", "")

    def fill(self, html):
        self.children, self.html, inside = [], html, self
        for closing, tag, written, text in _TOKEN.findall(html):
            if text:
                inside.children.append(unescaped(text))
            elif closing:
                assert inside.tag == tag
                inside = inside.parent
            else:
                attributes = {name: unescaped(text) for name, text in _ATTRIBUTE.findall(written)}
                inside.children.append(child := Element(tag, attributes, inside))
                inside = inside if tag in VOID or written.endswith("/") else child
        assert inside is self

    def arrange(self, outline):
        """An element that is kept keeps its tag, and any attribute that is not set again."""
        kept = {each.get("id"): each for each in self.children if not isinstance(each, str)}
        self.children, self.html = [], None
        for id, tag, attributes in outline:
            child = kept.get(id) or Element(tag, {"id": id}, self)
            child.attributes.update(attributes)
            self.children.append(child)


class Document:
    def __init__(self):
        ids = (*ROOTS, *(f"{screen}-screen" for screen in SCREENS))
        self.regions = {id: Element("div", {"id": id}) for id in ids}
        self.roots = dict(self.regions)

    def apply(self, patch):
        for id, contents in patch:
            region = self.regions[id]
            if isinstance(contents, str):
                region.fill(contents)
            else:
                region.arrange(contents)
                self.regions |= {child.get("id"): child for child in region.children}

    def check(self, regions):
        """The patches have come to what a fresh drawing would, and no id is used twice."""
        for region in regions:
            _compare(self.roots[region.id], region)
        every = [each.get("id") for root in self.roots.values() for each in root.walk()]
        ids = [*filter(None, every), *FRAME_IDS]
        assert len(ids) == len(set(ids)), {id for id in ids if ids.count(id) > 1}


def _compare(element, region):
    if not hasattr(region, "children"):
        assert element.html == region.contents(), region.id
        return
    if isinstance(region, Hidden):
        return
    drawn = [(each.tag, each.attributes) for each in element.children]
    wanted = [(each.tag, {"id": each.id, **each.attributes}) for each in region.children]
    assert drawn == wanted, (drawn, wanted)
    for child, its_region in zip(element.children, region.children, strict=True):
        _compare(child, its_region)
