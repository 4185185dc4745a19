"""Moving between games and rules."""

from pyrules.engine import Rule
from pyrules.engine.frozen import replace

from ..session.changes import with_draft
from ..session.session import Revision, Session
from ..session.storage import with_sound_house
from ..widgets.message import World
from .restoring import with_sound_draft


def in_game(session: Session, game: str, world: World) -> Session:
    if game == session.game_id:
        return session
    session = replace(session, game_id=game, revision=Revision())
    return with_sound_draft(with_sound_house(session, world))


def on_form(session: Session, rule: Rule, world: World) -> Session:
    session = in_game(session, rule.game.id, world)
    return (
        session
        if session.rule is rule
        else with_draft(session, replace(session.draft, rule=rule.id))
    )
