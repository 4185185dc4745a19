"""The site's two HTML files. The forms in index.html come from the page's own views."""

import htpy as h
from markupsafe import Markup

from pyrules.games import catalogue

from ..app.state.model import State
from ..app.state.navigation import with_rule
from ..app.views import page, reference, roll_screen
from ..app.views.parts import html
from .head import head
from .start_up import StartUp


def _early_parts(rule_id: str) -> dict[str, h.Node]:
    state = with_rule(State(rule_id), rule_id)
    frame, inner = page.regions(state)
    drawn = {region.id: Markup(region.draw()) for region in (*frame, *inner)}
    main = html(roll_screen.layout(state, drawn.__getitem__))
    return {"top": drawn["top"], "main": main, "tabs": drawn["tabs"]}


def index_page(start_up: StartUp, style: str) -> str:
    first = catalogue.RULES[0].id
    _, inner = page.regions(with_rule(State(first), first))
    settings = {
        "first": first,
        "firstOfGame": {game: catalogue.rules_of(game)[0].id for game in catalogue.games()},
        "regions": [region.id for region in inner],
    }
    to_reference = h.a(href="reference.html")["Read the rule reference"]
    body = h.body(class_="on-roll")[
        h.header(id="top"),
        h.aside(aria_label="Notices")[
            h.div(id="starting", role="status")[
                h.span(id="starting-text")["Starting the rules. You can type already."],
                h.progress(id="starting-bar", aria_label="Starting"),
                to_reference,
            ],
            h.div(id="notices"),
            h.div(id="toast"),
            h.div(id="announcer", class_="unseen", aria_live="polite"),
        ],
        h.main(id="main")[
            h.noscript[
                h.h1["Hard Landing"],
                h.p["Rolling needs JavaScript. Switch it on, and reload. ", to_reference],
            ]
        ],
        h.nav(id="tabs", aria_label="Screens"),
        h.dialog(id="sheet", aria_labelledby="sheet-title")[
            h.div(id="sheet-body"), h.div(id="sheet-detail")
        ],
        [
            h.template(id=f"early-{rule}")[
                [h.div(data_for=name)[part] for name, part in _early_parts(rule).items()]
            ]
            for rule in catalogue.rules()
        ],
        start_up.scripts(settings),
    ]
    without_scripts = h.noscript[h.style["#starting, #tabs { display: none }"]]
    top = head("Hard Landing", style, start_up.downloads(), without_scripts)
    return str(h.html(lang="en")[top, body])


def reference_page(style: str) -> str:
    return str(
        h.html(lang="en")[
            head("Rule reference · Hard Landing", style),
            h.body[
                h.main(class_="document")[
                    h.h1["Rule reference"],
                    h.p[h.a(href="./")["Back to Hard Landing"]],
                    reference.whole_reference(),
                ]
            ],
        ]
    )
