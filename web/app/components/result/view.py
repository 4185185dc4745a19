"""One result: the big figure and conditions, the sentence, the body, and then the working.

The Roll screen's card and a log entry both show it.
"""

from collections.abc import Sequence

import htpy as h

from pyrules.campaign.entries import Entry
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.loaded import Party, WoundsNews
from pyrules.engine import Body, capitalised, listed
from pyrules.engine.dice.rolls import Roll
from pyrules.engine.frozen import Frozen
from pyrules.engine.play.result import Result
from pyrules.games import catalogue

from ...session.session import Session
from ...widgets.elements import badge, button, row, tag, truth
from ...widgets.pictures import body, by_part, faces, scatter
from ...widgets.regions import Region, leaf
from ..dice.model import RollSequel
from .model import Explained, Give, OpenGive, Rework, ShareResult, SwitchRuling, Track
from .update import extras_name, rework_on_offer
from .working_view import working

DICE_IN_TRAY = 5
NAMES_TO_GIVE = 4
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
    def character(self) -> str:
        return self.entry.character if self.entry else ""


def headline(result: Result) -> h.Node:
    badges = [[" ", badge(each, each.lasts)] for each in result.aftermath]
    said = any(result.caption in each.name for each in result.aftermath)
    return h.span(class_="headline" if result.figure[:1].isdigit() else "headline word")[
        result.figure and h.b(class_="figure")[result.figure],
        " ",
        h.span(class_="beside")[not said and result.caption and h.small[result.caption], badges],
    ]


def _is_loose(session: Session, shown: Shown) -> bool:
    """Whether it leaves conditions that nobody is tracking."""
    lingers = any(each.span != "moment" for each in shown.result.aftermath)
    return lingers and not shown.who and shown.game == session.game_id


def verdict(session: Session, place: str, shown: Shown) -> Region:
    extra = extras_name(session, shown.game) if _is_loose(session, shown) else ""
    region = leaf(
        place,
        _verdict,
        shown,
        session.revision.was.get(shown.key),
        session.revision.wounds.get(shown.key, ""),
        extra,
    )
    return region.styled(f"verdict {shown.result.severity}")


def _verdict(shown: Shown, was: Result | None, wounds: WoundsNews, extra: str) -> h.Node:
    result = shown.result
    thrown = [
        step.roll for step in result.steps if step.roll and not step.wound and not step.roll.word
    ]
    track = extra and button(h.span[f"Track as {extra}"], Track(shown.key), "track")
    title: h.Node = [shown.who and [h.bdi[shown.who], " · "], result.title]
    return [
        h.div(class_="heading")[h.h2[title], _tray(thrown), track],
        headline(result),
        h.p(class_="sentence")[result.sentence],
        _news(shown, was, wounds) if was or wounds else None,
    ]


def _tray(rolls: Sequence[Roll]) -> h.Node:
    dice: list[h.Element] = []
    for roll in rolls:
        # A roll is never shown in part, since its dice would not add up.
        room = DICE_IN_TRAY - len(dice)
        dice += faces(roll) if len(roll.faces) <= room else [h.i[roll.total]][:room]
    return h.span(class_="dice tray", aria_hidden="true")[dice[:DICE_IN_TRAY]]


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
    """All that follows the sentence."""
    result, key = shown.result, shown.key
    known = shown.game in catalogue.GAME_IDS
    outline = catalogue.game(shown.game).body if known else None
    rework = rework_on_offer(session, key)
    party = session.campaign.party(shown.game)
    extra = "" if _is_loose(session, shown) else extras_name(session, shown.game)
    return [
        leaf(f"{place}-rework", _rework, key, shown.who, rework).styled("offer")
        if rework
        else None,
        leaf(f"{place}-sequel", _sequel, key, result.sequel.button).styled("offer")
        if result.sequel and place == "card"
        else None,
        leaf(f"{place}-pictures", _pictures, result, outline).later(),
        leaf(f"{place}-switches", _switches, place, key, result).later()
        if known and result.switches
        else None,
        status,
        leaf(f"{place}-giving", _giving, key, shown.character, party, extra).later()
        if known
        else None,
        working(place, key, result, session.revision.was.get(key), explained.of(key)),
        leaf(f"{place}-sharing", _sharing, key, "can_share" in session.device).later(),
    ]


def _rework(key: str, who: str, changes: str) -> h.Node:
    return [h.span[changes], button(["Rework for ", h.bdi[who]], Rework(key))]


def _sequel(key: str, words: str) -> h.Node:
    return [h.span["It is not over yet."], button(words, RollSequel(key))]


def _pictures(result: Result, outline: Body | None) -> h.Node:
    amounts, marked = by_part(result.wounds), [each for each in result.aftermath if each.part]
    lines = [
        h.li[
            capitalised(part),
            " ",
            h.b[" + ".join(map(str, dealt))],
            dealt[1:] and h.small[f" · {len(dealt)} hits"],
        ]
        for part, dealt in amounts.items()
        if any(dealt)
    ]
    stopped = [part for part, dealt in amounts.items() if not any(dealt)]
    lines += [h.li[h.small[f"Stopped by armour: {listed(stopped)}"]]] if stopped else []
    lines += [
        h.li[h.b[each.name], each.part not in each.name and h.small[f" · {each.part}"]]
        for each in marked
    ]
    return [
        lines
        and h.div(class_="harm")[body(outline, amounts, marked) if outline else None, h.ul[lines]],
        [scatter(*each.spot) for each in result.aftermath if each.spot],
    ]


def _switches(place: str, key: str, result: Result) -> h.Node:
    rulings = catalogue.rulings_of(result.rule.rpartition("-")[0])
    return [
        h.div(class_="switches", role="group", aria_label=ruling.title)[
            h.small[ruling.title],
            [
                button(
                    each.label,
                    SwitchRuling(key, ruling.name, each.value),
                    id=f"{place}-switch-{ruling.name}-{each.value}",
                    title=each.meaning,
                    aria_pressed=truth(result.rulings.get(ruling.name) == each.value),
                )
                for each in ruling.readings
            ],
        ]
        for ruling in filter(None, map(rulings.get, result.switches))
    ]


def _giving(key: str, owner: str, party: Party, extra: str) -> h.Node:
    others = [(id, each) for id, each in party if id != owner]
    if not (others or extra):
        return None
    return h.div(class_="giving", role="group", aria_label="Give to")[
        h.small["Give to"],
        [
            button(
                h.bdi[each.name],
                Give(key, id),
                "chip",
                aria_label=f"Give to {each.name}",
            )
            for id, each in others[:NAMES_TO_GIVE]
        ],
        len(others) > NAMES_TO_GIVE and button("Someone else", OpenGive(key), "chip"),
        extra and button(f"+ {extra}", Track(key), "chip"),
    ]


def _sharing(key: str, can_share: bool) -> h.Node:
    return row(
        button("Copy text", ShareResult(key, "text")),
        button("Copy link", ShareResult(key, "link")),
        can_share and button("Share", ShareResult(key, "share")),
    )


def shown_entry(session: Session, key: str) -> Shown | None:
    entry, working = session.campaign.get(keys.ENTRY(key)), session.campaign.get(keys.WORKING(key))
    return Shown(key, working.result, session.name_in(entry), entry) if entry and working else None
