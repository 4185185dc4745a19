"""Taking in what the database reports."""

from collections.abc import Sequence

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import Write
from pyrules.campaign.storage.items import (
    Change,
    Item,
    Row,
    check_house_rule,
    pick_wordings,
    read_item,
)
from pyrules.campaign.storage.log_pages import list_spare
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from .app import App
from .database import Trouble
from .steps import History, Step
from .undo import apply_to_draft

MOST_HELD = 100  # entries and workings


def absorb(app: App, rows: Sequence[Row]) -> App:
    """Hold these rows. One that cannot be read is moved aside, and reported."""
    wordings, unwritten = pick_wordings(rows), app.storage.list_unwritten()
    items: dict[str, Item | None] = {}
    damaged: dict[str, Item] = {}
    for key, text in rows:
        held = app.campaign.item(key)
        # What is waiting to be written is newer than what was read.
        if key in unwritten or keys.WORDING.has(key) or (held and held.text) == text:
            continue
        try:
            items[key] = None if text is None else read_item(key, text, wordings)
        except InputError:
            if keys.WORKING.has(key):  # its entry stands, and says that it cannot be read
                items[key] = Item(None, text)
            else:
                items[key], damaged[key] = None, Item(None, text)
    if not items:
        return app
    app = _set_aside(replace(app, campaign=app.campaign.with_items(items.items())), damaged)
    return check_house(app) if any(keys.is_among(it, keys.HOUSE_KINDS) for it in items) else app


def check_house(app: App) -> App:
    """Only the present game's house rules are checked, so no other game need be loaded."""
    shared = any(table.shared for table in app.rule.tables)
    games = (app.game_id, keys.EVERY_GAME) if shared else (app.game_id,)
    damaged: dict[str, Item] = {}
    for kind in keys.HOUSE_KINDS:
        for name, item in app.campaign.kinds.get(kind.word, {}).items():
            try:
                if name.partition("/")[0] in games:
                    check_house_rule(kind(name), item.value)
            except InputError:
                damaged[kind(name)] = item
    return _set_aside(app, damaged)


def _set_aside(app: App, items: dict[str, Item]) -> App:
    changes = [Change(key, item, None) for key, item in items.items()]
    changes += [
        Change(keys.DAMAGED(str(app.now), key), None, Item(item.text))
        for key, item in items.items()
    ]
    # A damaged entry may never have been counted.
    entries, app = app.storage.entries, app.store(Step(tuple(changes)))
    damaged = app.storage.damaged + len(items)
    return replace(app, storage=replace(app.storage, damaged=damaged, entries=entries))


def restore_step(app: App, writes: Sequence[Write]) -> App:
    """Queue a step from the journal again. It may have been written as the page went away."""
    wordings, changes = pick_wordings([(each.key, each.text) for each in writes]), []

    def read(key: str, text: str | None) -> Item | None:
        try:
            return None if text is None else read_item(key, text, wordings)
        except InputError:  # this step sets it aside
            return Item(None, text)

    for write in writes:
        held = app.campaign.item(write.key)
        expected = write.text if (held and held.text) == write.text else write.expected
        if not keys.WORDING.has(write.key):
            changes.append(
                Change(write.key, read(write.key, expected), read(write.key, write.text))
            )
    return app.store(Step(tuple(changes)))


def note_written(app: App) -> App:
    step, *waiting = app.storage.queue
    logged = any(keys.ENTRY.has(each.key) for each in step.changes)
    version = app.storage.log_version + logged
    # The Log reads what it shows, so a long evening's entries need not stay in memory.
    if logged and app.screen != "log":
        spare = list_spare(app.campaign, set())
        app = absorb(app, [(key, None) for key in spare]) if spare[MOST_HELD:] else app
    return replace(
        app, storage=replace(app.storage, queue=tuple(waiting), trouble="", log_version=version)
    )


def give_up_step(app: App) -> App:
    """Take back a step that storage refused, and every later one that was built on it."""
    refused: list[Step] = []
    waiting: list[Step] = []
    spoilt: set[str] = set()
    for step in app.storage.queue:
        touched = {each.key for each in step.changes}
        # Each roll replaces the last, which does not make it depend on that one.
        if refused and all(map(keys.LAST_ROLL.has, touched & spoilt)):
            waiting.append(step)
        else:
            refused.append(step)
            spoilt |= touched
    histories = {
        game: History(tuple([it for it in past.done if _is_clear_of(it, spoilt)]))
        for game, past in app.histories.items()
    }
    app = replace(app, storage=replace(app.storage, queue=tuple(waiting)), histories=histories)
    unwritten = app.storage.list_unwritten()
    for step in map(Step.reverse, reversed(refused)):
        readable = [it for it in step.changes if not it.after or it.after.value is not None]
        back = [each for each in readable if each.key not in unwritten]
        app = replace(app, campaign=app.campaign.apply(back))
        # A later roll that stands keeps its answer.
        app = app if app.storage.holds_roll(step.game) else apply_to_draft(app, step)
    what = refused[0].label or "your last change"
    later = ", and what followed from it" if refused[1:] else ""
    return app.say(f"Another tab changed that first. Not saved: {what}{later}.")


def _is_clear_of(step: Step, spoilt: set[str]) -> bool:
    return spoilt.isdisjoint(each.key for each in step.changes)


def note_trouble(app: App, trouble: Trouble) -> App:
    if app.storage.trouble in ("unconverted", "deleted"):  # only a reload ends these
        return app
    return replace(app, storage=replace(app.storage, trouble=trouble))
