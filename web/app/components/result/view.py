"""One result: the big figure and conditions, the sentence, the body, and then the working.

The Roll screen's card and a log entry both show it.
"""

from collections import Counter
from collections.abc import Sequence

import htpy as h

from pyrules.campaign.entries import Entry
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.loaded import WoundsNews
from pyrules.engine import Body, capitalised, listed
from pyrules.engine.frozen import Frozen
from pyrules.engine.play.result import Result
from pyrules.games import catalogue

from ...session.session import Session
from ...widgets.elements import badge, button, tag
from ...widgets.pictures import body, by_part, scatter
from ...widgets.regions import Branch, Region, leaf
from ..dice.model import RollSequel
from .model import Explained, OpenGive, OpenShare, Rework, Track
from .update import extras_name, rework_on_offer
from .working_view import switch_of, working

_WOUNDS_NEWS: dict[WoundsNews, str] = {
    "": "",
    "stay cleared": "Its wounds stay cleared.",
    "open again": "All its wounds are open again.",
}


class Shown(Frozen):
    key: str
    result: Result
    who: str = ""
    entry: Entry | None = None  # none for a result that is not in the log

    @property
    def game(self) -> str:
        return self.result.rule.rpartition("-")[0]

    @property
    def is_known(self) -> bool:
        """A backup can hold a game that this version lacks."""
        return self.game in catalogue.GAME_IDS

    @property
    def character(self) -> str:
        return self.entry.character if self.entry else ""


def headline(result: Result) -> h.Node:
    badges = [[" ", badge(each, each.lasts)] for each in result.aftermath]
    said = any(result.caption in each.name for each in result.aftermath)
    return h.span(class_="headline" if result.figure[:1].isdigit() else "headline word")[
        result.figure and h.b(class_="figure")[result.figure],
        " ",
        not said and result.caption and h.small[result.caption],
        badges and h.span(class_="badges")[badges],
    ]


def outcome(session: Session, place: str, shown: Shown) -> Region:
    """What Roll scrolls to: the figure and conditions, the sentence, and the body or the grid."""
    result, revision = shown.result, session.revision
    was, wounds = revision.was.get(shown.key), revision.wounds.get(shown.key, "")
    outline = catalogue.game(shown.game).body if shown.is_known else None
    drawn = bool(result.wounds) or any(each.part or each.spot for each in result.aftermath)
    return Branch(
        "outcome" if place == "card" else f"{place}-outcome",
        leaf(
            "verdict" if place == "card" else f"{place}-told", _verdict, shown, was, wounds
        ).styled(f"verdict {result.severity}"),
        leaf(f"{place}-pictures", _pictures, result, outline).styled("pictures").later()
        if drawn
        else None,
        attributes={"class": "stack"},
    )


def _verdict(shown: Shown, was: Result | None, wounds: WoundsNews) -> h.Node:
    result = shown.result
    about = what_it_was(result.title, result.brief)
    whose = h.bdi[shown.who] if shown.who else result.title
    return [
        h.h2(class_="heading")[h.b[whose], (shown.who or about != result.title) and f" · {about}"],
        headline(result),
        h.p(class_="sentence")[result.sentence],
        _news(shown, was, wounds) if was or wounds else None,
    ]


def what_it_was(title: str, brief: str) -> str:
    """An entry from format 1 can have an input, such as "Weight: 250 lb", in place of a brief."""
    return brief if brief and ": " not in brief else title


def _news(shown: Shown, was: Result | None, wounds: WoundsNews) -> h.Node:
    from ..dice.comparing import what_changed

    by_hand = [each.name for each in shown.entry.changed_by_hand] if shown.entry else []
    lines = [
        what_changed(was, shown.result) if was else "",
        f"Left as changed by hand: {listed(by_hand)}." if by_hand else "",
        _WOUNDS_NEWS[wounds],
    ]
    return h.p(class_="was")[tag("changed"), " ", " ".join(filter(None, lines))]


def details(
    session: Session, place: str, shown: Shown, status: Region | None, explained: Explained
) -> list[Region | None]:
    """All that follows the outcome."""
    result, key, rework = shown.result, shown.key, rework_on_offer(session, shown.key)
    rule = next((each for each in catalogue.rules_of(shown.game) if each.id == result.rule), None)
    rulings = (
        [each for each in rule.rulings if each.manyfold and each.name in result.switches]
        if rule
        else []
    )
    others = any(other != shown.character for other, _ in session.campaign.party(shown.game))
    extra = extras_name(session, shown.game) if rule and not shown.character else ""
    return [
        leaf(f"{place}-rework", _rework, key, shown.who, rework).styled("offer")
        if rework
        else None,
        leaf(f"{place}-sequel", _sequel, key, result.sequel.button).styled("offer")
        if result.sequel and shown.game == session.game_id
        else None,
        *[
            leaf(f"{place}-switch-{each.name}", switch_of, place, key, result, each).later()
            for each in rulings
        ],
        leaf(
            f"{place}-deeds", _deeds, key, bool(rule) and (others or bool(shown.character)), extra
        ).later(),
        status,
        working(place, key, result, session.revision.was.get(key), rule, explained.of(key)),
    ]


def _deeds(key: str, can_give: bool, extra: str) -> h.Node:
    return h.div(class_="quiet-row")[
        can_give and button("Give to…", OpenGive(key), "quiet"),
        extra and button(f"Track as {extra}", Track(key), "quiet"),
        button("Share", OpenShare(key), "quiet"),
    ]


def _rework(key: str, who: str, changes: str) -> h.Node:
    return [h.span[changes], button(["Rework for ", h.bdi[who]], Rework(key))]


def _sequel(key: str, words: str) -> h.Node:
    return [h.span["What follows is a roll of its own."], button(words, RollSequel(key))]


def _pictures(result: Result, outline: Body | None) -> h.Node:
    amounts, marked = by_part(result.wounds), [each for each in result.aftermath if each.part]
    lines = [
        h.li[
            h.span[capitalised(part)],
            " ",
            dealt[1:] and h.small[_added_up(dealt)],
            " ",
            h.b[f"{sum(dealt):,}"],
        ]
        for part, dealt in amounts.items()
        if any(dealt)
    ]
    stopped = [part for part, dealt in amounts.items() if not any(dealt)]
    lines += [h.li[h.small[f"Stopped by armour: {listed(stopped)}"]]] if stopped else []
    lines += [
        h.li[h.span[each.name], each.part not in each.name and [" ", h.small[each.part]]]
        for each in marked
    ]
    return [
        lines
        and h.div(class_="harm")[body(outline, amounts, marked) if outline else None, h.ul[lines]],
        [scatter(*each.spot) for each in result.aftermath if each.spot],
    ]


def shown_entry(session: Session, key: str) -> Shown | None:
    entry, working = session.campaign.get(keys.ENTRY(key)), session.campaign.get(keys.WORKING(key))
    return Shown(key, working.result, session.name_in(entry), entry) if entry and working else None


def _added_up(dealt: Sequence[int]) -> str:
    """Such as "6 × 3", for six wounds of 3."""
    runs = Counter(dealt).items()
    return " + ".join(
        f"{count} × {amount:,}" if count > 1 else f"{amount:,}" for amount, count in runs
    )
