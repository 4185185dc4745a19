"""The site's two HTML files. The forms in index.html come from the page's own views."""

import json
from random import Random

import htpy as h
from markupsafe import Markup

from pyrules.engine import Game, Rule, listed
from pyrules.games import catalogue

from ..app.components.form.stages import open_rule
from ..app.root.addresses import OTHER_SCREENS, switch_game
from ..app.root.page import draw_screen
from ..app.screens.rules.reference import whole_reference
from ..app.session.app import App
from ..app.session.dialogs import close_dialog
from ..app.widgets.actions import call, typing
from ..app.widgets.elements import options
from ..app.widgets.icons import icon
from ..app.widgets.regions import write_html
from .head import head
from .paths import STATIC
from .start_up import StartUp


def _early_form(rule: Rule) -> h.Element:
    regions = filter(None, draw_screen(open_rule(App(rule.game.id, Random()), rule.id)))
    return h.template(id=f"early-{rule.id}")[[Markup(write_html(region)) for region in regions]]


def _colours(games: list[Game]) -> str:
    return "".join(
        f'[data-game="{game.id}"]{{--game-light:{game.colour.light};--game-dark:{game.colour.dark};'
        f"--game-title:{json.dumps(game.title)}}}"
        for game in games
    )


def _header(games: list[Game]) -> h.Element:
    titles = options({game.id: game.title for game in games}, "")
    return h.header(id="top")[
        h.p(id="brand")["Hard Landing"],
        h.span(id="games")[
            h.select(data_input=typing(switch_game), id="game", name="game", aria_label="Game")[
                titles
            ]
        ],
    ]


def _welcome(games: list[Game]) -> h.Element:
    def choice(game: Game) -> h.Element:
        rules = catalogue.rules_of(game.id)
        covers = listed([f"{rule.title.lower()}s" for rule in rules]).capitalize()
        words = h.span[h.b[game.title], " ", h.small[covers]]
        return h.a(href=f"#{rules[0].id}", class_="leads", data_game=game.id)[words]

    return h.section(id="welcome")[
        h.h1["Someone falls. Know what happens in ten seconds, with the working and the odds."],
        h.p["Which game are you playing?"],
        h.div(class_="card")[[choice(game) for game in games]],
    ]


def _tabs() -> h.Element:
    return h.nav(id="tabs", aria_label="Screens")[
        h.a(id="tab-roll", href="#", aria_current="page")[icon("die"), "Roll"],
        h.a(id="tab-party", href="#party")[icon("party"), "Party"],
        h.a(id="tab-log", href="#log")[icon("log"), "Log"],
        h.a(id="tab-rules", href="#rules")[icon("rules"), "Rules"],
    ]


def index_page(start_up: StartUp, style: str) -> str:
    games = [catalogue.game(each) for each in catalogue.GAME_IDS]
    to_reference = h.a(href="reference.html")["Read the rule reference"]
    body = h.body[
        Markup((STATIC / "page/sprite.svg").read_text("utf-8")),
        _header(games),
        h.aside(aria_label="Notices")[
            h.div(id="starting", role="status")[
                h.span(id="starting-text")["Starting the rules. You can type already."],
                h.progress(id="starting-bar", aria_label="Starting"),
                to_reference,
            ],
            h.div(id="notices"),
        ],
        h.main(id="main", tabindex=-1)[
            h.noscript[
                h.h1["Hard Landing"],
                h.p["Rolling needs JavaScript. Switch it on, and reload. ", to_reference],
            ],
            _welcome(games),
            h.div(id="roll-screen", class_="screen"),
            [h.div(id=f"{name}-screen", class_="screen away") for name in OTHER_SCREENS],
            h.div(id="toast", class_="over-roll"),
            h.div(id="announcer", class_="unseen", aria_live="polite"),
        ],
        _tabs(),
        h.div(id="backdrop", hidden=True, data_tap=call(close_dialog)),
        h.dialog(id="dialog", tabindex=-1, aria_modal="true", aria_labelledby="dialog-title"),
        [_early_form(rule) for rule in catalogue.rules().values()],
        start_up.scripts(
            {"firstRules": {game.id: catalogue.rules_of(game.id)[0].id for game in games}}
        ),
    ]
    without_scripts = h.noscript[h.style["#starting, #tabs, #game { display: none }"]]
    top = head("Hard Landing", style + _colours(games), start_up.downloads(), without_scripts)
    return str(h.html(lang="en")[top, body])


def reference_page(style: str) -> str:
    return str(
        h.html(lang="en")[
            head("Rule reference · Hard Landing", style),
            h.body[
                h.main(class_="document")[
                    h.h1["Rule reference"],
                    h.p[h.a(href="./")["Back to Hard Landing"]],
                    whole_reference(),
                ]
            ],
        ]
    )
