"""From attempts to entries. A roll, a correction and a link all take this one path."""

import zlib
from collections.abc import Sequence
from random import Random

from pyrules.campaign.characters import Texts, make_character
from pyrules.campaign.drafts import NOBODY, Attempt, Card, Logged, Pending, Unlogged
from pyrules.campaign.entries import MOST_ENTRIES, Entry, Working
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.items import Change
from pyrules.engine import HP, TEMP_HP, InputError, Setup
from pyrules.engine.dice.rolls import TYPED
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import Replay, replay
from pyrules.engine.play.result import Result
from pyrules.games import catalogue

from ...session.changes import act, change, gone, with_draft
from ...session.commands import Announce, Focus, Reveal
from ...session.drafts import adopted, without_borrowed, without_typed_health
from ...session.session import Revision, Session
from ...widgets.memo import remembered
from ...widgets.message import World
from .model import LINKED, DiceDialog


def _play(attempt: Attempt, dice: Random | None) -> Replay:
    house = attempt.house
    setup = Setup(catalogue.find_rule(attempt.rule), attempt.inputs, house.rulings, house.tables)
    return replay(setup, attempt.rolls, dice)


@remembered
def played(attempt: Attempt) -> Replay:
    """As far as its own dice go."""
    return _play(attempt, None)


def unfinished(pending: Pending) -> tuple[int, Replay] | None:
    """The place of the first attempt that needs something, and how far it has come."""
    replays = enumerate(map(played, pending.attempts))
    return next(((place, each) for place, each in replays if not each.finished), None)


def has_typed_dice(pending: Pending | None) -> bool:
    if pending is None:
        return False
    rolls = [roll for attempt in pending.attempts for roll in attempt.rolls]
    return bool(pending.typed) or any(roll.mark == TYPED for roll in rolls)


def dice_for(session: Session, world: World) -> Random | None:
    """With their own dice, a player is asked for whatever is needed."""
    return None if session.settings.own_dice else world.dice


def stored(session: Session, key: str) -> tuple[Entry, Working]:
    entry, working = session.campaign.get(keys.ENTRY(key)), session.campaign.get(keys.WORKING(key))
    if not (entry and working):
        raise gone("entry")
    return entry, working


def _checksum(entry: Entry, working: Working) -> int:
    basis = entry.character, working.result.inputs, working.house, working.rolls
    return zlib.crc32(encode(basis).encode())


def as_it_stands(session: Session, key: str) -> Attempt:
    """A correction starts from the entry as it is stored now."""
    card = session.draft.card
    if key == LINKED and isinstance(card, Unlogged):
        return card.attempt
    entry, working = stored(session, key)
    return Attempt(
        entry=key,
        rule=working.result.rule,
        inputs=working.result.inputs,
        house=working.house,
        rolls=working.rolls,
        character=entry.character,
        who=entry.who,
        revises=_checksum(entry, working),
        unneeded=working.unneeded,
    )


def result_of(session: Session, key: str) -> Result:
    return (
        played(as_it_stands(session, key)).result
        if key == LINKED
        else stored(session, key)[1].result
    )


def _with_added_rows(session: Session, attempt: Attempt, stopped: Replay) -> Attempt:
    """A row that was missing may be in the house's table by now."""
    if not stopped.missing:
        return attempt
    name, game = stopped.missing.table.name, catalogue.find_rule(attempt.rule).game.id
    rows = session.campaign.house(game).tables.get(name, {})
    if not rows.items() > attempt.house.tables.get(name, {}).items():
        return attempt
    return replace(
        attempt, house=replace(attempt.house, tables={**attempt.house.tables, name: rows})
    )


def can_go_on(session: Session, pending: Pending) -> bool:
    """Whether the row that it stopped for has been added since."""
    if not (stop := unfinished(pending)):
        return False
    attempt = pending.attempts[stop[0]]
    return _with_added_rows(session, attempt, stop[1]) is not attempt


def advance(session: Session, pending: Pending, world: World, dice: Random | None) -> Session:
    """Take the attempts as far as the dice go. Only when all are whole does the log change."""
    attempts, replays = [], []
    for attempt in pending.attempts:
        so_far = _play(attempt, dice)
        mended = _with_added_rows(session, attempt, so_far)
        if mended is not attempt:
            so_far = _play(replace(mended, rolls=so_far.kept), dice)
        attempts.append(replace(mended, rolls=so_far.kept))
        replays.append(so_far)
    pending = replace(pending, attempts=tuple(attempts), typed="")
    if stop := next((each for each in replays if not each.finished), None):
        session = with_draft(session, replace(session.draft, pending=pending)).showing(DiceDialog())
        need = stop.waiting.prompt if stop.waiting else stop.missing and stop.missing.problem
        return session.then(Focus("dialog-die"), Announce(need or ""))
    return _finish(session, pending, replays, world)


def begin(session: Session, pending: Pending, world: World) -> Session:
    """A correction or a link. It never takes the place of dice that are half entered."""
    waiting = session.draft.pending
    after = advance(session, pending, world, dice_for(session, world))
    if waiting and after.draft.pending is not waiting and has_typed_dice(waiting):
        raise InputError("dice", "First finish or discard the dice that you were entering.")
    return after


def _working(attempt: Attempt, finished: Replay) -> Working:
    used = finished.result.rolls
    spare = tuple(roll for roll in finished.kept if used.get(roll.name) != roll)
    return Working(finished.result, spare, attempt.unneeded)


def points_given(session: Session, attempt: Attempt, time: int) -> list[Change]:
    """The attempt's hit points, as what the table gave for its character at that time."""
    if not (attempt.gives and session.character(attempt.character) and HP.name in attempt.inputs):
        return []
    points, temporary = (int(attempt.inputs.get(each.name, 0)) for each in (HP, TEMP_HP))
    health = session.campaign.giving(attempt.character, time, points, temporary)
    return [change(session, keys.HEALTH(attempt.character), health)]


def _without_typed_hit_points(session: Session, attempts: Sequence[Attempt]) -> Session:
    return without_typed_health(session, [each.character for each in attempts if each.gives])


def _foes_numbers(session: Session, attempt: Attempt) -> list[Change]:
    """One who was tracked from nobody's roll has its numbers, so they follow its fix."""
    if not ((foe := session.character(attempt.character)) and foe.extra):
        return []
    values = make_character(foe.name, foe.game, {**attempt.unneeded, **attempt.inputs}).values
    return [change(session, keys.CHARACTER(attempt.character), replace(foe, values=values))]


def _finish(session: Session, pending: Pending, replays: Sequence[Replay], world: World) -> Session:
    waiting, first = session.draft.pending, pending.attempts[0]
    if waiting and waiting.attempts[0].entry == first.entry:
        session = with_draft(session, replace(session.draft, pending=None))
    if session.dialog and not session.dialog.waits_behind:
        session = session.closed()
    if pending.purpose == "revise":
        if not all(_is_current(session, attempt) for attempt in pending.attempts):
            return session.saying("That entry has changed meanwhile, so it is left as it now is.")
        session = _revised(session, pending, replays, world)
    elif pending.purpose == "show":
        session = _shown(session, first, pending.asked)
    elif session.storage.entries + len(replays) <= MOST_ENTRIES:
        session = _logged(session, pending, replays, world)
    else:
        cards = session.draft.card, Unlogged(first, "full")
        session = act(replace(session, revision=Revision()), "the roll", (), cards)
    results = [each.result for each in replays]
    if pending.die and (was := next(iter(session.revision.was.values()), None)):
        from .comparing import what_changed  # only a correction needs it

        place = "entry" if session.dialog else "card"
        return session.saying(what_changed(was, results[0])).then(
            Reveal(f"{place}-die-{pending.die}")
        )
    return session.then(Reveal("outcome"), Announce(_spoken(pending.attempts, results)))


def _shown(session: Session, attempt: Attempt, asked: Texts | None) -> Session:
    card = session.draft.card
    if isinstance(card, Unlogged) and card.attempt.entry == attempt.entry:
        session = replace(session, revision=Revision({LINKED: played(card.attempt).result}))
        changed = replace(card, attempt=attempt, asked=asked or card.asked)
        return act(session, "the change", (), (card, changed))
    linked = Unlogged(attempt, asked=asked)
    return act(replace(session, revision=Revision()), "the link", (), (card, linked))


def _spoken(attempts: Sequence[Attempt], results: Sequence[Result]) -> str:
    return " ".join(
        f"{attempt.who}: {result.sentence}" if attempt.who else result.sentence
        for attempt, result in zip(attempts, results, strict=True)
    )


def _logged(session: Session, pending: Pending, replays: Sequence[Replay], world: World) -> Session:
    time = session.campaign.next_time(session.game_id, world.now)
    # A step of its own: undoing the fall leaves the figure that it started from.
    given = [it for each in pending.attempts for it in points_given(session, each, time)]
    session = act(_without_typed_hit_points(session, pending.attempts), "the hit points", given)
    changes: list[Change] = []
    # Not the attempts' own ids: a new tab starts with a copy of the dice that wait in another.
    ids = tuple(world.new_id() for _ in replays)
    for place, (attempt, finished) in enumerate(zip(pending.attempts, replays, strict=True)):
        entry = Entry(
            time=time + 1 + place,
            game=session.game_id,
            at=session.now,
            character=attempt.character,
            who=attempt.who,
            cause=attempt.cause,
            brief=_tested(session, attempt.cause),
        )
        changes += [
            change(session, keys.ENTRY(ids[place]), entry.showing(finished.result)),
            change(session, keys.WORKING(ids[place]), _working(attempt, finished)),
        ]
    card = Logged(ids, pending.asked, people=tuple(each.character for each in pending.attempts))
    session = replace(session, revision=Revision())
    return act(session, "the roll", changes, (session.draft.card, card))


def _tested(session: Session, cause: str) -> str:
    """The injury that set a roll off. The rule itself knows only its kind."""
    entry = session.campaign.get(keys.ENTRY(cause))
    kinds = {kind.name for kind in session.game.effects if kind.follow_up}
    return next((each.name for each in entry.effects if each.kind in kinds), "") if entry else ""


def _is_current(session: Session, attempt: Attempt) -> bool:
    try:
        return _checksum(*stored(session, attempt.entry)) == attempt.revises
    except InputError:
        return False


def _revised(
    session: Session, pending: Pending, replays: Sequence[Replay], world: World
) -> Session:
    changes: list[Change] = []
    was, wounds = {}, {}
    for attempt, finished in zip(pending.attempts, replays, strict=True):
        entry, working = stored(session, attempt.entry)
        revised, wounds[attempt.entry] = session.campaign.revised(
            entry, finished.result, attempt.character, attempt.who, world.now
        )
        changes += [
            change(session, keys.ENTRY(attempt.entry), revised),
            change(session, keys.WORKING(attempt.entry), _working(attempt, finished)),
            *points_given(session, attempt, entry.time - 1),
        ]
        changes += _foes_numbers(session, attempt) if NOBODY in (pending.asked or ()) else []
        was[attempt.entry] = working.result
    if pending.asked is not None:
        session = _without_typed_hit_points(session, pending.attempts)
    game = catalogue.find_rule(pending.attempts[0].rule).game.id
    changes += [adopted(session, game, name, reading) for name, reading in pending.adopts.items()]
    for name in pending.adopts:
        session = without_borrowed(session, name)
    card = session.draft.card
    cards: tuple[Card, Card] | None = None
    if pending.asked is not None and isinstance(card, Logged) and card.entries == tuple(was):
        people = card.people if card.people[1:] else tuple(pending.asked)
        cards = card, replace(card, asked=pending.asked, people=people)
    given = session.revision.given if pending.die or pending.adopts else ""
    session = replace(session, revision=Revision(was, wounds, given))
    return act(session, "the correction", changes, cards)
