"""The figures that the table gives on Party, and bringing back the dead."""

from typing import assert_never

from pyrules.campaign.clock import FOREVER, Moment
from pyrules.campaign.health import Given, Health, deaths, maximum_of
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import effects_named
from pyrules.campaign.storage.items import Change
from pyrules.engine import HP, TEMP_HP, Dead, InputError, read_whole
from pyrules.engine.frozen import replace
from pyrules.engine.rules.hit_points import MOST_POINTS

from ...session.changes import act, change, existing
from ...session.commands import Announce, Focus
from ...session.drafts import without_typed_health
from ...session.loading import after_finding
from ...session.session import Session
from ...widgets.message import World
from . import model

RUN_MILLISECONDS = 60_000  # figures closer than this, with no entry between, are stored as one


def update(session: Session, message: model.HitPointsMessage, world: World) -> Session:
    match message:
        case model.StepHitPoints(key, step):
            return _stepped(session, key, step, world)
        case model.BackToFull(key):
            changes = back_to_full(
                session, key, session.campaign.next_time(session.game_id, world.now)
            )
            session = without_typed_health(session, [key])
            session = act(session, f"healing {existing(session, key).name}", changes)
            return session.then(Announce("Back to full."))
        case model.OpenRevive(key):
            return session.showing(model.ReviveDialog(key)).then(Focus(f"dialog-{HP.name}"))
        case model.Revive():
            if not isinstance(session.dialog, model.ReviveDialog):
                return session
            key = session.dialog.character
            points = _read_points(session, key, session.dialog.hp)
            every_death = effects_named(key, Dead.kind.label, Moment(FOREVER, 0))
            return after_finding(session.closed(), [every_death], model.Revived(key, points))
        case model.Revived(key, points):
            return _revived(session, key, points, world)
        case _:
            assert_never(message)


def _most(session: Session, key: str) -> int:
    character = session.character(key)
    return (character and maximum_of(character)) or MOST_POINTS


def _read_points(session: Session, key: str, text: str) -> int:
    return read_whole(HP.name, text, 0, _most(session, key))


def typed_for(session: Session, typed: model.Typed | None, key: str) -> model.Typed | None:
    """What was typed over their figure, unless the figure has moved since."""
    is_theirs = typed and typed.character == key
    return typed if typed and is_theirs and typed.over == session.campaign.hit_points(key) else None


def _stepped(session: Session, key: str, step: int, world: World) -> Session:
    vitals = session.campaign.hit_points(key)
    if not vitals or vitals.dead or not 0 <= vitals.present + step <= _most(session, key):
        return session
    return _given(session, key, vitals.present + step, vitals.temporary, world)


def typed_over(
    session: Session, typed: model.Typed | None, world: World
) -> tuple[Session, model.Typed | None]:
    """With what was typed, if it is refused."""
    if not (typed and typed_for(session, typed, typed.character)):
        return session, None
    key, vitals = typed.character, typed.over
    try:
        if typed.name == HP.name:
            points: int | None = _read_points(session, key, typed.text)
            temporary = vitals.temporary if vitals else 0
        else:
            points = vitals.present if vitals and not vitals.is_full else None
            temporary = read_whole(TEMP_HP.name, typed.text.strip() or "0", 0, MOST_POINTS)
    except InputError as error:
        return session.then(Announce(error.problem)), replace(typed, problem=error.problem)
    return _given(session, key, points, temporary, world), None


def _without_points_just_given(session: Session, health: Health, now: int) -> Health:
    last = health.last_given().time
    entries = session.campaign.all_of(keys.ENTRY).values()
    if now - last > RUN_MILLISECONDS or any(entry.time > last for entry in entries):
        return health
    return replace(health, given=health.given[:-1])


def _given(session: Session, key: str, points: int | None, temporary: int, world: World) -> Session:
    name, time = existing(session, key).name, session.campaign.next_time(session.game_id, world.now)
    health = _without_points_just_given(session, session.campaign.health(key), time)
    changes = [change(session, keys.HEALTH(key), health.giving(Given(time, points, temporary)))]
    session = without_typed_health(session, [key])
    session = act(session, f"the change to {name}'s hit points", changes)
    vitals = session.campaign.hit_points(key)
    return session.then(Announce(f"{name}: {vitals.present}.")) if vitals else session


def back_to_full(session: Session, key: str, time: int) -> list[Change]:
    """The dead are skipped. Healing leaves temporary hit points as they are."""
    vitals = session.campaign.hit_points(key)
    if vitals and (vitals.dead or vitals.is_full):
        return []
    health = session.campaign.giving(key, time, None, vitals.temporary if vitals else 0)
    return [change(session, keys.HEALTH(key), health)]


def _revived(session: Session, key: str, points: int, world: World) -> Session:
    name, campaign = existing(session, key).name, session.campaign
    entries = campaign.entries_of(key)
    health = campaign.giving(key, campaign.next_time(session.game_id, world.now), points)
    changes = [change(session, keys.HEALTH(key), replace(health, dead=False))]
    for death in deaths(entries):
        ended = replace(entries[death], by_hand={**entries[death].by_hand, Dead.kind.name: 0})
        changes.append(change(session, keys.ENTRY(death), ended))
    return act(session, f"reviving {name}", changes).saying(f"{name} lives.", undoable=True)
