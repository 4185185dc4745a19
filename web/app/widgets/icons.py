"""Line icons. Their shapes are in web/static/page/sprite.svg, which the page inlines."""

from typing import Literal

from markupsafe import Markup

from pyrules.engine.rules.effects import Icon

PageIcon = Literal[
    "die", "party", "log", "rules", "undo", "redo", "close", "plus", "minus", "erase", "pencil"
]


def icon(name: Icon | PageIcon) -> Markup:
    return Markup(f'<svg class="icon" aria-hidden="true"><use href="#icon-{name}"/></svg>')
