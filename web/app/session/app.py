"""All that the page knows. An action takes one App, and returns the next."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from random import Random
from typing import Literal, Protocol, TypeVar, cast

from pyrules.campaign.drafts import Draft, Form, Settings
from pyrules.campaign.entries import MOST_ENTRIES, Entry
from pyrules.campaign.last_roll import LastRoll
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import Write
from pyrules.campaign.storage.items import Change
from pyrules.campaign.storage.loaded import Campaign, Party
from pyrules.campaign.texts import Texts
from pyrules.engine import Game, InputError, Rule
from pyrules.engine.frozen import Frozen, replace
from pyrules.games import catalogue

from ..widgets.regions import Region
from .database import Database
from .shell import Shell
from .steps import History, Step, Storage

TOAST_SECONDS = 5
Slot = TypeVar("Slot")
Job = Coroutine[object, None, None]
# What the browser is to do once the page is drawn. It runs any job that this returns.
Command = Callable[["Loop"], Job | None]
Screen = Literal["roll", "party", "log", "rules"]
Stage = Literal["asking", "answer", "fixing"]
DeviceFact = Literal[
    "offline_ready", "update", "installed", "apple_app", "safari_tab",
    "can_install", "can_share", "can_stay_awake", "awake", "wide",
]  # fmt: skip
_NEW_DRAFT, _NEW_SETTINGS, _NO_HISTORY = Draft(), Settings(), History()


class Loop(Protocol):
    """This is what a command sees of the browser."""

    app: "App"
    shell: Shell
    database: Database

    def update(self, change: "Callable[[App], App]", *, draw: bool = True) -> None: ...
    def list_unwritten(self) -> list[Write]: ...
    async def finish_saving(self) -> None: ...
    async def reread(self) -> None: ...


class Dialog(Frozen):
    """A dialog holds what is typed in it, so none of that outlives it."""

    texts: Texts = {}
    original: Texts = {}  # those that it opened with
    parts_open: tuple[str, ...] = ()  # the inputs that are unfolded part by part

    def view(self, app: "App") -> Region:
        raise NotImplementedError

    def text(self, control: str) -> str:
        return self.texts.get(control, "")

    @property
    def is_edited(self) -> bool:
        """Closing an edited dialog would lose something, so it asks first."""
        return any(text != self.original.get(name, "") for name, text in self.texts.items())

    @property
    def reopens(self) -> bool:
        return self.is_edited

    def abandon(self, app: "App") -> "App":
        """Undo whatever was only for this dialog, which has been closed unfinished."""
        return app


class Toast(Frozen):
    text: str
    offers: Literal["undo", "redo", ""] = ""


class App(Frozen):
    game_id: str
    dice: Random
    now: int = 0  # milliseconds. Time and dice come from outside, which keeps actions pure
    home: str = ""  # the site's address
    screen: Screen = "roll"
    campaign: Campaign = Campaign()
    storage: Storage = Storage()
    histories: Mapping[str, History] = {}  # by game
    device: frozenset[DeviceFact] = frozenset()
    dialogs: tuple[Dialog, ...] = ()  # the last one shows, and the others wait behind it
    mistake: InputError | None = None  # in the dialog
    toast: Toast | None = None
    typed: Mapping[str, Texts] = {}  # by character: figures that are not yet stored
    slots: Mapping[type, object] = {}  # each feature's own state, under its class
    outbox: tuple[Command, ...] = ()

    # What it holds

    @property
    def game(self) -> Game:
        return catalogue.game(self.game_id)

    @property
    def party(self) -> Party:
        return self.campaign.party(self.game_id)

    @property
    def draft(self) -> Draft:
        return self.campaign.get(keys.DRAFT(self.game_id)) or _NEW_DRAFT

    @property
    def form(self) -> Form:
        """An answer shows under its own rule, even if another tab rolled it."""
        draft = self.draft
        if draft.fix:
            return draft.fix.form
        roll = self.last_roll if draft.answering and not draft.linked else None
        rule = (roll or draft).form.rule
        return draft.form if rule == draft.form.rule else replace(draft.form, rule=rule)

    @property
    def rule(self) -> Rule:
        rules, chosen = catalogue.rules_of(self.game_id), self.form.rule
        return next((rule for rule in rules if rule.id == chosen), rules[0])

    @property
    def last_roll(self) -> LastRoll | None:
        return self.campaign.last_roll(self.game_id)

    @property
    def stage(self) -> Stage:
        draft = self.draft
        if draft.fix:
            return "fixing"
        return "answer" if draft.answering and (draft.linked or self.last_roll) else "asking"

    @property
    def settings(self) -> Settings:
        return self.campaign.get(keys.THE_SETTINGS) or _NEW_SETTINGS

    @property
    def history(self) -> History:
        return self.histories.get(self.game_id, _NO_HISTORY)

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def room_in_log(self) -> int:
        return max(MOST_ENTRIES - self.storage.entries, 0)

    def name_owner(self, entry: Entry) -> str:
        """Return whose an entry is, by the name that they have now."""
        character = self.campaign.character(entry.character)
        return character.name if character else entry.who

    def make_id(self) -> str:
        return f"{self.dice.getrandbits(64):016x}"

    def slot(self, kind: type[Slot]) -> Slot:
        return cast(Slot, self.slots.get(kind) or kind())

    def with_slot(self, state: object) -> "App":
        return replace(self, slots={**self.slots, type(state): state})

    # Storing

    def record(self, label: str, changes: Iterable[Change], draft: Draft | None = None) -> "App":
        """Store changes as one step of Undo. `label` completes "Took back ..."."""
        # A status that stays as it is was still read, so storage must find it unchanged.
        latest = {each.key: each for each in changes}.values()
        kept = [it for it in latest if it.before is not it.after or keys.STATUS.has(it.key)]
        drafts = (self.draft, draft) if draft and draft != self.draft else None
        if not drafts and all(each.before is each.after for each in kept):
            return self
        step = Step(tuple(kept), label, self.game_id, drafts)
        app = self.with_history(self.history.add(step)).store(step)
        return app.with_draft(draft) if draft else app

    def store(self, step: Step) -> "App":
        if not step.changes:
            return self
        campaign = self.campaign.apply(step.changes)
        return replace(self, campaign=campaign, storage=self.storage.enqueue(step))

    def keep(self, change: Change) -> "App":
        """Store a change that Undo has no part in."""
        return self if change.before is change.after else self.store(Step((change,)))

    def with_draft(self, draft: Draft) -> "App":
        return self.keep(self.campaign.change(keys.DRAFT(self.game_id), draft))

    def with_settings(self, settings: Settings) -> "App":
        return self.keep(self.campaign.change(keys.THE_SETTINGS, settings))

    def with_history(self, history: History) -> "App":
        return replace(self, histories={**self.histories, self.game_id: history})

    # Showing and saying

    def open(self, dialog: Dialog) -> "App":
        """Show a dialog over any other, which comes back when this one closes."""
        others = [each for each in self.dialogs if type(each) is not type(dialog)]
        return replace(self, dialogs=(*others, dialog), mistake=None)

    def close(self) -> "App":
        return replace(self, dialogs=self.dialogs[:-1], mistake=None)

    def close_all(self) -> "App":
        return replace(self, dialogs=(), mistake=None)

    def then(self, command: Command) -> "App":
        return replace(self, outbox=(*self.outbox, command))

    def focus(self, element: str) -> "App":
        return self.then(lambda loop: loop.shell.focus(element))

    def announce(self, text: str) -> "App":
        """Tell a screen reader."""
        return self.then(lambda loop: loop.shell.announce(text))

    def refuse(self, mistake: InputError) -> "App":
        """Show a mistake where the player is looking."""
        if not self.dialogs:
            return self.say(mistake.problem)
        shown = replace(self, mistake=mistake.with_traceback(None))
        return shown.focus(f"dialog-{mistake.name}").announce(mistake.problem)

    def say(self, text: str, offers: Literal["undo", "redo", ""] = "") -> "App":
        """Show a toast until the player moves on."""
        return replace(self, toast=Toast(text, offers)).announce(text)

    def say_briefly(self, text: str) -> "App":
        said = self.say(text)

        async def expire(loop: Loop) -> None:
            await loop.shell.pause(TOAST_SECONDS * 1000)
            loop.update(lambda app: replace(app, toast=None) if app.toast is said.toast else app)

        return said.then(expire)
