"""The form's dialogs."""

from typing import assert_never

from ...session.session import Session
from ...widgets.regions import Branch
from . import model
from .more_dialog import members, more
from .surface_dialog import surfaces


def view(session: Session, shown: model.FormDialog) -> Branch:
    match shown:
        case model.MoreDialog():
            return more(session, shown)
        case model.MembersDialog():
            return members(session, shown)
        case model.SurfaceDialog():
            return surfaces(session, shown)
        case _:
            assert_never(shown)
