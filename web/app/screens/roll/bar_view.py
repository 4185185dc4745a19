"""The rule's tabs over the form, and the bar under it. Nothing in either changes place."""

import htpy as h

from pyrules.campaign.conditions import counts_down
from pyrules.engine import Rule
from pyrules.games import catalogue

from ...components.clock.model import NextRound
from ...components.dice.model import SetOwnDice
from ...session.session import Session
from ...widgets.elements import button, sends, undo_buttons
from ...widgets.regions import Branch, Region, leaf


def tabs(rule: Rule) -> h.Node:
    siblings = catalogue.rules_of(rule.game.id)
    links = [
        h.a(href=f"#{each.id}", aria_current=each is rule and "page")[each.title]
        for each in siblings
    ]
    return [
        h.h1(class_="unseen")[rule.full_title],
        links[1:] and h.nav(aria_label="Rule")[links],
    ]


def bar(session: Session) -> Region:
    game = session.game
    return Branch(
        "bar",
        # There is no room for Redo, which the toast offers.
        leaf("bar-undo", undo_buttons, "roll", session.history.labels[0], ""),
        leaf("bar-dice", _own_dice, session.settings.own_dice),
        leaf("bar-clock", _clock, game.clock, session.now.round) if counts_down(game) else None,
        leaf("bar-roll", _roll),
    )


def _own_dice(on: bool) -> h.Node:
    box = h.input(id="own-dice", type="checkbox", name="own_dice", checked=on)
    return h.label(sends(SetOwnDice), class_="switch tool")[box, "Own dice"]


def _clock(unit: str, now: int) -> h.Node:
    return button([h.b[f"{now:,} ›"], " ", f"Next {unit}"], NextRound(), "tool", id="next")


def _roll() -> h.Node:
    return h.button(id="roll", class_="primary")["Roll"]
