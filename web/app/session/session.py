"""What every screen shares: the campaign in memory, Undo, and what is said to the player."""

from collections.abc import Mapping
from typing import Literal, TypeVar, cast

from pyrules.campaign.characters import Character
from pyrules.campaign.clock import Moment
from pyrules.campaign.drafts import Card, Draft, Settings
from pyrules.campaign.entries import Entry
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import Query
from pyrules.campaign.storage.items import Change
from pyrules.campaign.storage.loaded import Campaign, Party, WoundsNews
from pyrules.engine import Game, InputError, Rule
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.play.result import Result
from pyrules.games import catalogue

from ..widgets.dialog import Dialog
from ..widgets.regions import Region
from .commands import Announce, Command, Focus, SendLater
from .messages import Fact, Found, ToastExpired, Topic, Trouble

Slot = TypeVar("Slot")
TOAST_SECONDS = 5
_NEW_DRAFT, _NEW_SETTINGS = Draft(), Settings()


class DrawnDialog(Dialog):
    """A dialog that draws itself."""

    def view(self, app: "Session") -> Region:
        raise NotImplementedError


class Toast(Frozen):
    text: str
    offers: Literal["undo", "redo", ""] = ""


class Action(Frozen):
    """One step of Undo: what it stored, and the result and form on each side of it."""

    label: str
    changes: tuple[Change, ...]
    cards: tuple[Card, Card] | None = None
    forms: tuple[Draft, Draft] | None = None

    def reversed(self) -> "Action":
        cards = self.cards and (self.cards[1], self.cards[0])
        forms = self.forms and (self.forms[1], self.forms[0])
        return Action(self.label, tuple(each.reversed() for each in self.changes), cards, forms)


class History(Frozen):
    done: tuple[Action, ...] = ()
    undone: tuple[Action, ...] = ()

    @property
    def labels(self) -> tuple[str, str]:
        """Of what Undo and Redo would do."""
        undoes, redoes = (each[-1].label if each else "" for each in (self.done, self.undone))
        return undoes, redoes


class Revision(Frozen):
    """What the last correction did, to be said beside its result."""

    was: Mapping[str, Result] = {}  # by entry
    wounds: Mapping[str, WoundsNews] = {}
    given: str = ""  # an entry that has just changed hands


class Storage(Frozen):
    """How memory stands against the database."""

    unsaved: Mapping[str, Change] = {}
    trouble: Trouble = ""
    asked: Mapping[Topic, tuple[Query, ...]] = {}
    found: Mapping[Topic, Found] = {}
    finding: int = 0  # messages that wait for entries to be loaded
    entries: int = 0
    damaged: int = 0  # items set aside since the player last said OK
    persisting: bool = False


class Session(Frozen):
    game_id: str
    home: str = ""  # the site's address
    campaign: Campaign = Campaign()
    storage: Storage = Storage()
    histories: Mapping[str, History] = {}  # by game
    device: frozenset[Fact] = frozenset()
    dialog: Dialog | None = None
    behind: Dialog | None = None  # the one that it was opened from, if that waits
    mistake: InputError | None = None  # in the dialog
    toast: Toast | None = None
    toasts: int = 0  # so far, so that an earlier one's timer leaves the next alone
    revision: Revision = Revision()
    outbox: tuple[Command, ...] = ()
    slots: Mapping[type, object] = {}  # each feature's own state, under its class

    def slot(self, kind: type[Slot]) -> Slot:
        return cast(Slot, self.slots.get(kind) or kind())

    def with_slot(self, state: object) -> "Session":
        return replace(self, slots={**self.slots, type(state): state})

    @property
    def game(self) -> Game:
        return catalogue.game(self.game_id)

    @property
    def draft(self) -> Draft:
        return self.campaign.get(keys.DRAFT(self.game_id)) or _NEW_DRAFT

    @property
    def rule(self) -> Rule:
        rules, chosen = catalogue.rules_of(self.game_id), self.draft.rule
        return next((rule for rule in rules if rule.id == chosen), rules[0])

    @property
    def settings(self) -> Settings:
        return self.campaign.get(keys.THE_SETTINGS) or _NEW_SETTINGS

    @property
    def party(self) -> Party:
        return self.campaign.party(self.game_id)

    @property
    def now(self) -> Moment:
        return self.campaign.clock(self.game_id)

    @property
    def history(self) -> History:
        return self.histories.get(self.game_id) or History()

    @property
    def has_typing_to_lose(self) -> bool:
        return bool(self.dialog and self.dialog.is_edited)

    def character(self, key: str) -> Character | None:
        return self.campaign.get(keys.CHARACTER(key))

    def name_in(self, entry: Entry) -> str:
        """Whose it is, by the name that they have now."""
        character = self.character(entry.character)
        return character.name if character else entry.who

    def then(self, *commands: Command) -> "Session":
        return replace(self, outbox=(*self.outbox, *commands))

    def showing(self, dialog: Dialog) -> "Session":
        waiting = self.dialog if self.dialog and self.dialog.waits_behind else self.behind
        behind = None if dialog.waits_behind else waiting
        return replace(self, dialog=dialog, behind=behind, mistake=None)

    def closed(self) -> "Session":
        return replace(self, dialog=self.behind, behind=None, mistake=None)

    def without_dialogs(self) -> "Session":
        return replace(self, behind=None).closed()

    def refusing(self, mistake: InputError) -> "Session":
        if not self.dialog:
            return self.saying(mistake.problem)
        shown = replace(self, mistake=mistake.with_traceback(None))
        return shown.then(Focus(f"dialog-{mistake.name}"), Announce(mistake.problem))

    def saying(self, text: str, *, undoable: bool = False) -> "Session":
        """It stays until the player moves on."""
        return self.toasting(Toast(text, "undo" if undoable else ""))

    def toasting(self, toast: Toast) -> "Session":
        return replace(self, toast=toast, toasts=self.toasts + 1).then(Announce(toast.text))

    def saying_briefly(self, text: str) -> "Session":
        said = self.saying(text)
        return said.then(SendLater(TOAST_SECONDS, ToastExpired(said.toasts)))
