"""All that the page knows, and the frame's own dialogs and messages."""

from typing import Literal, Self, TypeGuard

from pyrules.engine.frozen import Frozen, replace

from ..components.character.model import CharacterDialog, CharacterMessage
from ..components.clock.model import ClockMessage, SkipDialog
from ..components.dice.model import DiceDialogs, DiceMessage
from ..components.form.model import FormDialog, FormMessage
from ..components.odds.model import Odds, OddsMessage
from ..components.result.model import Explain, Explained, ResultDialog, ResultMessage
from ..screens.backup.model import BackupDialogs, BackupMessage, Transfer
from ..screens.log.model import LogDialog, LogMessage, LogPage
from ..screens.party.model import PartyDialog, PartyMessage, Roster
from ..screens.roll.model import NamesDialog, RollMessage
from ..session.messages import (
    CopyRefused,
    DeviceFact,
    OpenLinkDialog,
    ReloadPage,
    Say,
    StorageMessage,
    ToastExpired,
)
from ..session.session import DrawnDialog, Session
from ..widgets.dialog import Dialog
from ..widgets.message import Input, Message, Perform, Report
from ..widgets.messages import CloseDialog, DiscardEdits, FoldParts, Redo, TypeInDialog, Undo

Screen = Literal["roll", "party", "log", "rules"]


OTHER_SCREENS: tuple[Screen, ...] = ("party", "log", "rules")


class CopyDialog(Dialog):
    text: str


class LinkDialog(Dialog):
    """For pasting a link, and for saying why one does not open."""

    link: str = ""
    controls = ("link",)

    def typing(self, control: str, text: str) -> Self:
        return replace(self, link=text)  # a link has a longer limit of its own


class PasteLink(Message): ...


Notice = Literal["toast", "update", "damaged", "long log"]


class State(Frozen):
    """The session, and each part's own model. Only the root sees it whole."""

    session: Session
    screen: Screen = "roll"
    odds: Odds = Odds()
    explained: Explained = Explained()
    party: Roster = Roster()
    log: LogPage = LogPage()
    transfer: Transfer = None
    dismissed: frozenset[Notice] = frozenset()
    discarding: bool = False  # the dialog asks whether to give up what was typed

    def having(self, session: Session) -> "State":
        return self if session is self.session else replace(self, session=session)


class GoTo(Message):
    address: str  # what follows the `#`


class SwitchGame(Input): ...


class KeepEditing(Message): ...


class Dismiss(Message):
    notice: Notice


class Painted(Report):
    """The page has answered, so there is time for what can wait."""


DialogMessage = TypeInDialog | FoldParts | CloseDialog | DiscardEdits | KeepEditing
AddressMessage = GoTo | SwitchGame | OpenLinkDialog | PasteLink
FrameMessage = (
    DialogMessage
    | AddressMessage
    | Undo
    | Redo
    | ReloadPage
    | Dismiss
    | DeviceFact
    | Say
    | CopyRefused
    | ToastExpired
)


AnyDialog = (
    FormDialog
    | DiceDialogs
    | ResultDialog
    | CharacterDialog
    | SkipDialog
    | NamesDialog
    | PartyDialog
    | LogDialog
    | DrawnDialog
    | BackupDialogs
    | CopyDialog
    | LinkDialog
)
ComponentMessage = (
    FormMessage
    | DiceMessage
    | OddsMessage
    | Explain
    | ResultMessage
    | CharacterMessage
    | ClockMessage
)
ScreenMessage = RollMessage | PartyMessage | LogMessage | BackupMessage
AnyMessage = Perform | Painted | FrameMessage | StorageMessage | ComponentMessage | ScreenMessage


def is_message(message: object) -> TypeGuard[AnyMessage]:
    return isinstance(message, AnyMessage)


def is_dialog(dialog: object) -> TypeGuard[AnyDialog]:
    return isinstance(dialog, AnyDialog)
