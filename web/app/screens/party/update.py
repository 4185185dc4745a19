"""The Party screen's messages."""

from typing import assert_never

from pyrules.engine.frozen import replace

from ...session.session import Session
from ...widgets.message import World
from . import conditions, hit_points, model, new_fight


def update(
    session: Session, roster: model.Roster, message: model.PartyMessage, world: World
) -> tuple[Session, model.Roster]:
    if isinstance(message, model.FightMessage):
        return new_fight.update(session, message, world), roster
    if isinstance(message, model.ConditionMessage):
        return conditions.update(session, message, world), roster
    if isinstance(message, model.HitPointsMessage):
        return hit_points.update(session, message, world), replace(roster, typed=None)
    match message:
        case model.FoldMember(key):
            return session, replace(roster, opened=roster.opened ^ {key})
        case model.TypePoints(name, text):
            which, _, key = name.partition(".")
            typed = model.Typed(key, which, text, session.campaign.hit_points(key))
            return session, replace(roster, typed=typed)
        case model.SetPoints():
            session, refused = hit_points.typed_over(session, roster.typed, world)
            return session, replace(roster, typed=refused)
        case _:
            assert_never(message)
