"""The actions that open the form's dialogs, none of which is needed to launch."""

from ...session.app import App
from ...widgets.actions import action


@action
def open_more(app: App) -> App:
    from .more import MoreDialog

    return app.open(MoreDialog())


@action
def open_members(app: App, field: str, offered: str = "") -> App:
    from .members import list_for_members

    return list_for_members(app, field, offered)


@action
def open_surfaces(app: App, field: str) -> App:
    from .surfaces import make_surface_dialog

    return app.open(make_surface_dialog(app, field))


@action
def open_places(app: App) -> App:
    from .places import PlacesDialog

    return app.open(PlacesDialog())


@action
def open_editor(app: App) -> App:
    from ...components.character_editor import add_character

    return add_character(app, from_form=True)
