"""The card under the form: the last result of this game, always as it is stored."""

from collections.abc import Mapping

import htpy as h

from pyrules.campaign.drafts import Logged, Pending, Unlogged
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.engine import InputError, Result

from ..core.state import State
from ..widgets.elements import button, row, tag
from ..widgets.regions import Branch, Region, leaf
from .attempts import can_go_on, played
from .corrections import fix_on_offer
from .model import LINKED, CarryOn, DiscardDice, FixRoll, OddsRequest, OpenMember, ShareResult
from .odds import setup_of
from .result_view import Shown, details, headline, verdict

MEMBERS_AT_ONCE = 3


def shown_entry(state: State, key: str) -> Shown | None:
    entry, working = state.campaign.get(keys.ENTRY(key)), state.campaign.get(keys.WORKING(key))
    return Shown(key, working.result, state.name_in(entry), entry) if entry and working else None


def _on_the_card(state: State) -> list[Shown]:
    match state.draft.card:
        case Logged(entries):
            return [shown for key in entries if (shown := shown_entry(state, key))]
        case Unlogged(attempt):
            try:
                return [Shown(LINKED, played(attempt).result, attempt.who)]
            except InputError:
                return []
    return []


def card(state: State) -> Region:
    results, pending = _on_the_card(state), state.draft.pending
    offer = fix_on_offer(state) if results else ""
    regions: list[Region | None] = [
        leaf("pending", _pending, pending, can_go_on(state, pending)).styled("offer")
        if pending
        else None,
        leaf("fix", _fix, offer).styled("offer") if offer else None,
    ]
    if results[1:]:
        regions += _group(state, results)
    elif results:
        regions += _one(state, results[0])
    elif not pending:
        regions.append(leaf("no-result", _nothing_yet))
    attributes = {"aria-label": "Result", "class": "" if results or pending else "empty"}
    return Branch("result", *regions, tag="section", attributes=attributes)


def _nothing_yet() -> h.Node:
    return "Tap Roll. The answer and its working appear here."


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


def _fix(changes: str) -> h.Node:
    return [
        h.span(id="fix-changes")[changes],
        button("Fix this roll", FixRoll(), id="fix-roll", aria_describedby="fix-changes"),
    ]


def _one(state: State, shown: Shown) -> list[Region | None]:
    result = shown.result
    request = OddsRequest(result.rule, result.inputs, House(result.rulings, result.tables))
    status = leaf(
        "status", _status, result, request, state.odds.answer(request), _kept(state, [shown])
    )
    return [verdict(state, "verdict", shown), *details(state, "card", shown, status.later())]


def _kept(state: State, results: list[Shown]) -> str:
    if isinstance(card := state.draft.card, Unlogged):
        return (
            "From a link, and not in your log."
            if card.reason == "link"
            else "Not saved: the log is full."
        )
    if not any(
        key in state.storage.unsaved for each in results for key in keys.entry_keys(each.key)
    ):
        return "Saved in the log."
    return "Not saved." if state.storage.trouble else "Saving…"


def _status(result: Result, request: OddsRequest, odds: object, kept: str) -> h.Node:
    among = ""
    if isinstance(odds, Mapping):
        from pyrules.engine.render.chances import standing  # loaded with the odds

        among = standing(setup_of(request), odds, result)
    marks = [*result.marks, *(["house tables"] if result.tables else [])]
    return h.p(class_="status")[among, " ", kept, [[" ", tag(mark)] for mark in marks]]


def _group(state: State, results: list[Shown]) -> list[Region | None]:
    card = state.draft.card
    opened = next(
        (each for each in results if isinstance(card, Logged) and each.key == card.opened), None
    )
    if opened:
        return [leaf("back-to-group", _back, opened.key), *_one(state, opened)]
    lines = [
        leaf(f"one-of-group-{place}", _member, shown)
        .styled(f"one-of-group {shown.result.severity}")
        .later(place >= MEMBERS_AT_ONCE)
        for place, shown in enumerate(results)
    ]
    group = Branch("verdict", *lines, attributes={"class": "group"})
    return [group, leaf("group-end", _group_end, _kept(state, results)).later()]


def _back(opened: str) -> h.Node:
    return button("Back to the group", OpenMember(opened), "chip", id="whole-group")


def _member(shown: Shown) -> h.Node:
    name = h.b(class_="who")[h.bdi[shown.who or "Nobody"]]
    told = h.span(class_="told")[shown.result.sentence]
    label: h.Node = [name, " ", headline(shown.result), " ", told]
    return button(label, OpenMember(shown.key), "line", id=f"open-{shown.key}")


def _group_end(kept: str) -> h.Node:
    return [h.p(class_="status")[kept], button("Copy text", ShareResult(LINKED, "group"))]
