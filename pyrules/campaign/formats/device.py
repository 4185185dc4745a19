"""From the drafts and editors of formats 2 and 3, to today's."""

from collections.abc import Mapping
from contextlib import suppress

from ...engine import InputError
from ...engine.frozen import replace
from ...games import catalogue
from ..drafts import Attempt, Draft, OpenDialog, Pending
from ..status import UNHURT, Status
from ..storage import keys
from ..storage.codec import encode
from ..storage.items import Item
from ..storage.loaded import Campaign
from ..texts import Texts
from .corrections import finish_link, link_to, start_fixing
from .device_records import OldDraft, OldPending, OldSettings
from .dialogs import CORRECTION, DICE, OldDialog, convert_dialog, find_game, read_editor
from .dice import list_still_here, restart_attempt, strip_attempt, take_typed_figures
from .forms import convert_form
from .party import OldCampaign
from .records import OldEntry, read_old


class OldDevice:
    """These are the drafts and editors that an older release would have launched with."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.drafts: dict[str, OldDraft] = {}  # by game
        self.editors: dict[str, OldDialog] = {}  # by the name in their keys
        self.units: Texts = {}
        self.damaged: list[str] = []
        for key, text in texts.items():
            try:
                if keys.DRAFT.has(key):
                    self.drafts[keys.name_of(key)] = read_old(OldDraft, text)
                elif keys.EDITOR.has(key):
                    self.editors[keys.name_of(key)] = read_editor(keys.name_of(key), text)
                elif key == keys.THE_SETTINGS:
                    self.units = read_old(OldSettings, text).units
            except InputError:
                self.damaged.append(key)

    def list_needed_entries(self) -> list[str]:
        """Return the ids of the entries that were being corrected."""
        pendings = [it.pending for it in self.drafts.values() if it.pending]
        return [
            *(each.subject for each in self.editors.values() if each.kind == CORRECTION),
            *(attempt.entry for each in pendings for attempt in each.attempts),
        ]


class DeviceConverter:
    """It adds to `statuses` the figures that were typed for half-entered dice, if it `may_give`."""

    def __init__(
        self, old: OldDevice, campaign: OldCampaign, statuses: dict[str, Status], may_give: bool
    ) -> None:
        self.old, self.campaign, self.statuses, self.may_give = old, campaign, statuses, may_give
        characters = [
            (keys.CHARACTER(key), Item(it.character)) for key, it in campaign.pasts.items()
        ]
        self.characters = Campaign().with_items(characters)
        self.entries: dict[str, OldEntry] = {}
        for entry_id in old.list_needed_entries():
            with suppress(InputError, KeyError):
                self.entries[entry_id] = read_old(OldEntry, campaign.texts[keys.ENTRY(entry_id)])

    def convert(self) -> dict[str, str]:
        texts: dict[str, str] = {}
        for game, editors in self._sort_editors().items():
            draft, dialogs = self._convert_game(game, editors)
            if draft != Draft() or game in self.old.drafts:
                texts[keys.DRAFT(game)] = encode(draft)
            # The page opens each numbered one in turn, once its game shows with no other dialog.
            for place, dialog in enumerate(dialogs):
                texts[keys.EDITOR(game, f"{place:03}")] = encode(dialog)
        return texts

    def _sort_editors(self) -> dict[str, list[OldDialog]]:
        """Return each game's editors, the open one first."""
        games = {key: past.character.game for key, past in self.campaign.pasts.items()}
        games |= {entry_id: entry.game for entry_id, entry in self.entries.items()}
        usual = sorted(catalogue.GAME_IDS, key=lambda game: game not in self.old.drafts)
        by_game: dict[str, list[OldDialog]] = {game: [] for game in usual}
        for name, editor in sorted(self.old.editors.items(), key=lambda it: not it[1].is_open):
            by_game.get(find_game(name, editor, games, usual), []).append(editor)
        return by_game

    def _convert_game(self, game: str, editors: list[OldDialog]) -> tuple[Draft, list[OpenDialog]]:
        """Return the draft, and the dialogs in the order that they are to reopen."""
        draft, keypads = self._convert_draft(game, editors)
        party = self.characters.party(game)
        others = [each for each in editors if each.kind not in (CORRECTION, DICE)]
        opened = [convert_dialog(each, game, party) for each in others if each.is_open]
        closed = [convert_dialog(each, game, party) for each in others if not each.is_open]
        for each in editors:
            if each.kind == CORRECTION and each.is_open and not keypads:
                with suppress(InputError):
                    draft = start_fixing(draft, self._link_to(each.subject, each.texts), each.texts)
        return draft, [*opened, *keypads, *closed]

    def _convert_draft(self, game: str, editors: list[OldDialog]) -> tuple[Draft, list[OpenDialog]]:
        """Return the draft, and the keypad if dice were half entered."""
        old, draft = self.old.drafts.get(game, OldDraft()), Draft()
        if game in self.old.drafts or self.old.units:
            draft = Draft(convert_form(old, game, self.characters.party(game), self.old.units))
        if old.card and old.card.attempt:
            with suppress(InputError):
                draft = Draft(draft.form, answering=True, linked=finish_link(old.card.attempt))
        if old.pending and old.pending.attempts:
            with suppress(InputError):  # it no longer plays, and so could not have been finished
                draft, attempts = self._carry_on(game, draft, old.pending)
                row = next((each.texts for each in editors if each.kind == DICE), {})
                keypad = {"texts": {"die": old.pending.typed, **row}, "pending": Pending(attempts)}
                return draft, [OpenDialog(DICE, encode(keypad))]
        return draft, []

    def _link_to(self, entry_id: str, texts: Texts) -> Attempt:
        if not (entry_id in self.entries and (working := self.campaign.find_working(entry_id))):
            raise InputError("entry", "It is no longer here.")
        return link_to(working, self.entries[entry_id].who, texts)

    def _carry_on(
        self, game: str, draft: Draft, pending: OldPending
    ) -> tuple[Draft, tuple[Attempt, ...]]:
        if pending.purpose != "log":
            first = pending.attempts[0]
            logged = first.entry in self.entries
            linked = self._link_to(first.entry, {}) if logged else finish_link(first)
            return start_fixing(draft, linked, first.inputs), (strip_attempt(first),)
        party, attempts = self.characters.party(game), []
        for each in list_still_here(pending, party):
            key = each.character
            if key in party and self.may_give:
                self.statuses[key] = take_typed_figures(each, self.statuses[key], self.campaign)
            attempts.append(restart_attempt(each, party.get(key), self.statuses.get(key, UNHURT)))
        form = convert_form(self.old.drafts[game], game, party, self.old.units, attempts)
        return replace(draft, form=form, answering=False), tuple(attempts)
