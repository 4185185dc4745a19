"""The messages that roll. The keypad is imported when it is first used."""

from pyrules.engine.frozen import replace

from ...session.changes import with_settings
from ...session.session import Session
from ...widgets.message import World
from . import model, rolling


def update(session: Session, message: model.DiceMessage, world: World) -> Session:
    match message:
        case model.RollNow(discarding):
            return rolling.roll(session, world, discarding=discarding)
        case model.RollEarly(texts):
            return rolling.roll_if_all_showed(session, texts, world)
        case model.RollSequel(entry):
            return rolling.sequel(session, entry, world)
        case model.FollowUp():
            return rolling.follow_up(session, message, world)
        case model.SetOwnDice(text=answer):
            return with_settings(session, replace(session.settings, own_dice=answer == "yes"))
        case _:
            from . import keypad

            return keypad.update(session, message, world)
