"""The card under the form: the last result of this game, always as it is stored."""

import htpy as h

from pyrules.campaign.drafts import Logged, Pending, Unlogged
from pyrules.campaign.storage import keys
from pyrules.engine import InputError
from pyrules.engine.play.result import Result

from ...components.dice.attempts import can_go_on, played
from ...components.dice.model import LINKED, CarryOn, DiscardDice
from ...components.result.model import Explained, ShareResult
from ...components.result.view import Shown, details, headline, outcome, shown_entry
from ...session.session import Session
from ...widgets.elements import button, row, tag
from ...widgets.regions import Branch, Region, leaf
from .fixing import fix_on_offer
from .model import FixRoll, OpenMember

MEMBERS_AT_ONCE = 3


def _on_the_card(session: Session) -> list[Shown]:
    match session.draft.card:
        case Logged(entries):
            return [shown for key in entries if (shown := shown_entry(session, key))]
        case Unlogged(attempt):
            try:
                return [Shown(LINKED, played(attempt).result, attempt.who)]
            except InputError:
                return []
    return []


def card(session: Session, explained: Explained) -> Region:
    results, pending = _on_the_card(session), session.draft.pending
    regions: list[Region | None] = [
        leaf("pending", _pending, pending, can_go_on(session, pending)).styled("offer")
        if pending
        else None,
        leaf("fix", _fix, session).styled("offer").later(bool(results[1:])) if results else None,
    ]
    if results[1:]:
        regions += _group(session, results, explained)
    elif results:
        regions += _one(session, results[0], explained)
    attributes = {"aria-label": "Result", "class": "" if results or pending else "empty"}
    return Branch("result", *regions, tag="section", attributes=attributes)


def _pending(pending: Pending, row_added: bool) -> h.Node:
    what = "A correction" if pending.purpose == "revise" else "A roll"
    news = (
        "The missing row is in the table now."
        if row_added
        else f"{what} is waiting to be finished."
    )
    return [
        h.span[news],
        row(button("Discard", DiscardDice()), button("Carry on", CarryOn(), id="carry-on")),
    ]


def _fix(session: Session) -> h.Node:
    changes = fix_on_offer(session)
    return changes and [
        h.span(id="fix-changes")[changes],
        button("Fix this roll", FixRoll(), id="fix-roll", aria_describedby="fix-changes"),
    ]


def _one(session: Session, shown: Shown, explained: Explained) -> list[Region | None]:
    status = leaf("status", _status, shown.result, _kept(session, [shown])).later()
    return [outcome(session, "card", shown), *details(session, "card", shown, status, explained)]


def _kept(session: Session, results: list[Shown]) -> str:
    if isinstance(card := session.draft.card, Unlogged):
        return (
            "From a link, and not in your log."
            if card.reason == "link"
            else "Not saved: the log is full."
        )
    if not any(
        key in session.storage.unsaved for each in results for key in keys.entry_keys(each.key)
    ):
        return "Saved in the log."
    return "Not saved." if session.storage.trouble else "Saving…"


def _status(result: Result, kept: str) -> h.Node:
    marks = [*result.marks, *(["house tables"] if result.tables else [])]
    return h.p(class_="status")[kept, [[" ", tag(mark)] for mark in marks]]


def _group(session: Session, results: list[Shown], explained: Explained) -> list[Region | None]:
    card = session.draft.card
    opened = next(
        (each for each in results if isinstance(card, Logged) and each.key == card.opened), None
    )
    if opened:
        return [leaf("back-to-group", _back, opened.key), *_one(session, opened, explained)]
    lines = [
        leaf(f"one-of-group-{place}", _member, shown)
        .styled(f"one-of-group {shown.result.severity}")
        .later(place >= MEMBERS_AT_ONCE)
        for place, shown in enumerate(results)
    ]
    group = Branch("outcome", *lines, attributes={"class": "card"})
    return [group, leaf("group-end", _group_end, _kept(session, results)).later()]


def _back(opened: str) -> h.Node:
    return button("Back to the group", OpenMember(opened), "quiet", id="whole-group")


def _member(shown: Shown) -> h.Node:
    name = h.b(class_="who")[h.bdi[shown.who or "Nobody"]]
    told = h.span(class_="told")[shown.result.sentence]
    label: h.Node = [name, " ", headline(shown.result), " ", told]
    return button(label, OpenMember(shown.key), "line", id=f"open-{shown.key}")


def _group_end(kept: str) -> h.Node:
    return [h.p(class_="status")[kept], button("Copy text", ShareResult(LINKED, "group"), "quiet")]
