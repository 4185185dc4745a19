"""From attempts to entries. A roll, a correction and a link all take this one path."""

import zlib
from collections.abc import Sequence
from random import Random

from pyrules.campaign.characters import Texts, texts_without
from pyrules.campaign.drafts import NOBODY, Attempt, Card, Logged, Pending, Unlogged
from pyrules.campaign.entries import MOST_ENTRIES, Entry, Working
from pyrules.campaign.storage import keys, needs
from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.items import Change
from pyrules.engine import HP, TEMP_HP, TYPED, InputError, Result, Setup
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import Replay, replay
from pyrules.games import catalogue

from ..core.changes import act, change, gone, with_draft
from ..core.commands import Announce, Focus, Reveal
from ..core.loading import after_finding
from ..core.state import State
from ..widgets.memo import remembered
from ..widgets.message import World
from .form import HEALTH
from .model import LINKED, DiceDialog, OfferRework, Revision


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


def dice_for(state: State, world: World) -> Random | None:
    """With their own dice, a player is asked for whatever is needed."""
    return None if state.settings.own_dice else world.dice


def stored(state: State, key: str) -> tuple[Entry, Working]:
    entry, working = state.campaign.get(keys.ENTRY(key)), state.campaign.get(keys.WORKING(key))
    if not (entry and working):
        raise gone("entry")
    return entry, working


def _checksum(entry: Entry, working: Working) -> int:
    basis = entry.character, working.result.inputs, working.house, working.rolls
    return zlib.crc32(encode(basis).encode())


def as_it_stands(state: State, key: str) -> Attempt:
    """A correction starts from the entry as it is stored now."""
    card = state.draft.card
    if key == LINKED and isinstance(card, Unlogged):
        return card.attempt
    entry, working = stored(state, key)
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


def result_of(state: State, key: str) -> Result:
    return (
        played(as_it_stands(state, key)).result if key == LINKED else stored(state, key)[1].result
    )


def _with_added_rows(state: State, attempt: Attempt, stopped: Replay) -> Attempt:
    """A row that was missing may be in the house's table by now."""
    if not stopped.missing:
        return attempt
    name, game = stopped.missing.table.name, catalogue.find_rule(attempt.rule).game.id
    rows = state.campaign.house(game).tables.get(name, {})
    if not rows.items() > attempt.house.tables.get(name, {}).items():
        return attempt
    return replace(
        attempt, house=replace(attempt.house, tables={**attempt.house.tables, name: rows})
    )


def can_go_on(state: State, pending: Pending) -> bool:
    """Whether the row that it stopped for has been added since."""
    if not (stop := unfinished(pending)):
        return False
    attempt = pending.attempts[stop[0]]
    return _with_added_rows(state, attempt, stop[1]) is not attempt


def advance(state: State, pending: Pending, world: World, dice: Random | None) -> State:
    """Take the attempts as far as the dice go. Only when all are whole does the log change."""
    attempts, replays = [], []
    for attempt in pending.attempts:
        so_far = _play(attempt, dice)
        mended = _with_added_rows(state, attempt, so_far)
        if mended is not attempt:
            so_far = _play(replace(mended, rolls=so_far.kept), dice)
        attempts.append(replace(mended, rolls=so_far.kept))
        replays.append(so_far)
    pending = replace(pending, attempts=tuple(attempts), typed="")
    if stop := next((each for each in replays if not each.finished), None):
        state = with_draft(state, replace(state.draft, pending=pending)).showing(DiceDialog())
        need = stop.waiting.prompt if stop.waiting else stop.missing and stop.missing.problem
        return state.then(Focus("dialog-die"), Announce(need or ""))
    return _finish(state, pending, replays, world)


def begin(state: State, pending: Pending, world: World) -> State:
    """A correction or a link. It never takes the place of dice that are half entered."""
    waiting = state.draft.pending
    after = advance(state, pending, world, dice_for(state, world))
    if waiting and after.draft.pending is not waiting and has_typed_dice(waiting):
        raise InputError("dice", "First finish or discard the dice that you were entering.")
    return after


def _working(attempt: Attempt, finished: Replay) -> Working:
    used = finished.result.rolls
    spare = tuple(roll for roll in finished.kept if used.get(roll.name) != roll)
    return Working(finished.result, spare, attempt.unneeded)


def figure_given(state: State, attempt: Attempt, time: int) -> list[Change]:
    """The attempt's hit points, as what the table gave for its character at that time."""
    if not (attempt.gives and state.character(attempt.character) and HP.name in attempt.inputs):
        return []
    points, temporary = (int(attempt.inputs.get(each.name, 0)) for each in (HP, TEMP_HP))
    health = state.campaign.giving(attempt.character, time, points, temporary)
    return [change(state, keys.HEALTH(attempt.character), health)]


def _without_typed_hit_points(state: State, attempts: Sequence[Attempt]) -> State:
    """Once stored, they are no longer part of the question."""
    own = dict(state.draft.own)
    for attempt in attempts:
        if attempt.gives and attempt.character in own:
            own[attempt.character] = texts_without(HEALTH, own[attempt.character])
    return with_draft(state, replace(state.draft, own=own))


def _finish(state: State, pending: Pending, replays: Sequence[Replay], world: World) -> State:
    waiting, first = state.draft.pending, pending.attempts[0]
    if waiting and waiting.attempts[0].entry == first.entry:
        state = with_draft(state, replace(state.draft, pending=None))
    if state.dialog and not state.dialog.waits_behind:
        state = state.closed()
    if pending.purpose == "revise":
        if not all(_is_current(state, attempt) for attempt in pending.attempts):
            return state.saying("That entry has changed meanwhile, so it is left as it now is.")
        state = _revised(state, pending, replays, world)
    elif pending.purpose == "show":
        state = _shown(state, first, pending.asked)
    elif state.storage.entries + len(replays) <= MOST_ENTRIES:
        state = _logged(state, pending, replays, world)
    else:
        cards = state.draft.card, Unlogged(first, "full")
        state = act(replace(state, revision=Revision()), "the roll", (), cards)
    results = [each.result for each in replays]
    if pending.die and (was := next(iter(state.revision.was.values()), None)):
        from .comparing import what_changed  # only a correction needs it

        place = "entry" if state.dialog else "card"
        return state.saying(what_changed(was, results[0])).then(
            Reveal(f"{place}-die-{pending.die}")
        )
    return state.then(Reveal("verdict"), Announce(_spoken(pending.attempts, results)))


def _shown(state: State, attempt: Attempt, asked: Texts | None) -> State:
    card = state.draft.card
    if isinstance(card, Unlogged) and card.attempt.entry == attempt.entry:
        state = replace(state, revision=Revision({LINKED: played(card.attempt).result}))
        changed = replace(card, attempt=attempt, asked=asked or card.asked)
        return act(state, "the change", (), (card, changed))
    linked = Unlogged(attempt, asked=asked)
    return act(replace(state, revision=Revision()), "the link", (), (card, linked))


def _spoken(attempts: Sequence[Attempt], results: Sequence[Result]) -> str:
    return " ".join(
        f"{attempt.who}: {result.sentence}" if attempt.who else result.sentence
        for attempt, result in zip(attempts, results, strict=True)
    )


def _logged(state: State, pending: Pending, replays: Sequence[Replay], world: World) -> State:
    time = state.campaign.next_time(state.game_id, world.now)
    # A step of its own: undoing the fall leaves the figure that it started from.
    figures = [it for each in pending.attempts for it in figure_given(state, each, time)]
    state = act(_without_typed_hit_points(state, pending.attempts), "the hit points", figures)
    changes: list[Change] = []
    # Not the attempts' own ids: a new tab starts with a copy of the dice that wait in another.
    ids = tuple(world.new_id() for _ in replays)
    for place, (attempt, finished) in enumerate(zip(pending.attempts, replays, strict=True)):
        entry = Entry(
            time=time + 1 + place,
            game=state.game_id,
            at=state.now,
            character=attempt.character,
            who=attempt.who,
            cause=attempt.cause,
            brief=_tested(state, attempt.cause),
        )
        changes += [
            change(state, keys.ENTRY(ids[place]), entry.showing(finished.result)),
            change(state, keys.WORKING(ids[place]), _working(attempt, finished)),
        ]
    card = Logged(ids, pending.asked, people=tuple(each.character for each in pending.attempts))
    folds = frozenset(fold for fold in state.folds if not fold.startswith("why-"))
    state = replace(state, revision=Revision(), folds=folds)
    return act(state, "the roll", changes, (state.draft.card, card))


def _tested(state: State, cause: str) -> str:
    """The injury that set a roll off. The rule itself knows only its kind."""
    entry = state.campaign.get(keys.ENTRY(cause))
    kinds = {kind.name for kind in state.game.effects if kind.follow_up}
    return next((each.name for each in entry.effects if each.kind in kinds), "") if entry else ""


def _is_current(state: State, attempt: Attempt) -> bool:
    try:
        return _checksum(*stored(state, attempt.entry)) == attempt.revises
    except InputError:
        return False


def _revised(state: State, pending: Pending, replays: Sequence[Replay], world: World) -> State:
    changes: list[Change] = []
    was, wounds = {}, {}
    for attempt, finished in zip(pending.attempts, replays, strict=True):
        entry, working = stored(state, attempt.entry)
        revised, wounds[attempt.entry] = state.campaign.revised(
            entry, finished.result, attempt.character, attempt.who, world.now
        )
        changes += [
            change(state, keys.ENTRY(attempt.entry), revised),
            change(state, keys.WORKING(attempt.entry), _working(attempt, finished)),
            *figure_given(state, attempt, entry.time - 1),
        ]
        was[attempt.entry] = working.result
        if attempt.character not in (entry.character, NOBODY):
            state = offering_rework(state, attempt.entry, attempt.character, entry.time)
    if pending.asked is not None:
        state = _without_typed_hit_points(state, pending.attempts)
    game = catalogue.find_rule(pending.attempts[0].rule).game.id
    changes += [adopted(state, game, name, reading) for name, reading in pending.adopts.items()]
    for name in pending.adopts:
        state = without_borrowed(state, name)
    card = state.draft.card
    cards: tuple[Card, Card] | None = None
    if pending.asked is not None and isinstance(card, Logged) and card.entries == tuple(was):
        cards = card, replace(card, asked=pending.asked)
    return act(replace(state, revision=Revision(was, wounds)), "the correction", changes, cards)


def offering_rework(state: State, entry: str, character: str, time: int) -> State:
    queries = needs.for_hit_points_before(state.campaign, character, time)
    return after_finding(state, queries, OfferRework(entry))


def without_borrowed(state: State, ruling: str) -> State:
    """A ruling that the player has chosen takes the place of a link's."""
    if not (borrowed := state.draft.borrowed):
        return state
    rulings = {name: reading for name, reading in borrowed.rulings.items() if name != ruling}
    rest = replace(borrowed, rulings=rulings) if rulings or borrowed.tables else None
    return with_draft(state, replace(state.draft, borrowed=rest))


def adopted(state: State, game: str, ruling: str, reading: str) -> Change:
    """A default is not stored, so that two tables which agree store the same."""
    is_default = reading == catalogue.rulings_of(game)[ruling].default
    return change(state, keys.RULING(game, ruling), None if is_default else reading)
