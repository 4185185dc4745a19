"""Every name, for a party that is too large to show."""

from ...session.drafts import who_is_picked
from ...session.session import Session
from ...widgets.dialog_view import dialog
from ...widgets.regions import Branch
from .names_view import name_button


def view(session: Session) -> Branch:
    picked = dict(who_is_picked(session))
    names = [name_button(session, key, each, key in picked, "any-") for key, each in session.party]
    return dialog("names", "Who is it for?", Branch("every-name", *names))
