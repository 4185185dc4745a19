"""What `update` can ask the browser to do."""

from typing import Literal

from pyrules.campaign.characters import Texts
from pyrules.campaign.house import House
from pyrules.campaign.storage.indexes import Query, Write
from pyrules.engine.frozen import Frozen

from ..widgets.message import Message
from .messages import Topic

Selection = Literal["everything", "house", "character", "old", "damaged"]


class Announce(Frozen):
    text: str


class Focus(Frozen):
    element: str


class Reveal(Frozen):
    """Scroll no further than it takes to show the element."""

    element: str


class SetAddress(Frozen):
    address: str
    replacing: bool = False


class SendLater(Frozen):
    seconds: int
    message: Message


class SendAfterPaint(Frozen):
    message: Message


class HoldClipboard(Frozen):
    """Safari lends the clipboard only during a tap, so it is claimed before the text is ready."""


class Copy(Frozen):
    text: str


class Share(Frozen):
    text: str
    link: str


class AskToPersist(Frozen): ...


class Install(Frozen): ...


class Reload(Frozen):
    """Into the new version, once everything is saved."""


class OddsRequest(Frozen):
    """To work out in the background: the odds, or else the ruler's bars or a plot up to `end`."""

    rule: str
    inputs: Texts
    house: House
    wanted: Literal["chances", "bars", "plot"] = "chances"
    end: int = 0


class Solve(Frozen):
    requests: tuple[OddsRequest, ...]


class Save(Frozen):
    """Write whatever is unsaved."""


class Find(Frozen):
    """Load what the queries find, and then send `then`."""

    topic: Topic
    queries: tuple[Query, ...]
    then: Message | None = None


class Reread(Frozen):
    """With no keys, all that is held."""

    keys: tuple[str, ...] = ()


class CountLog(Frozen): ...


class MakeBackup(Frozen):
    selection: Selection
    character: str = ""
    before: int = 0


class HandOverFile(Frozen):
    sharing: bool


class ReadFile(Frozen):
    warnings: tuple[str, ...] = ()  # to show above any that the file gives rise to


class WriteImport(Frozen):
    writes: tuple[Write, ...]


class CountOld(Frozen):
    before: int


class EraseOld(Frozen):
    before: int


PageCommand = (
    Announce
    | Focus
    | Reveal
    | SetAddress
    | SendLater
    | SendAfterPaint
    | HoldClipboard
    | Copy
    | Share
    | AskToPersist
    | Install
    | Reload
    | Solve
)
StorageCommand = Save | Find | Reread | CountLog
TransferCommand = MakeBackup | HandOverFile | ReadFile | WriteImport | CountOld | EraseOld
Command = PageCommand | StorageCommand | TransferCommand
