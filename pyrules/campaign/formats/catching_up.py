"""Bringing an old tab's drafts and unwritten changes into a database that is already converted."""

from collections import ChainMap
from collections.abc import Mapping
from contextlib import suppress

from ...engine import InputError
from ...engine.frozen import replace
from ...engine.work import Work
from ..drafts import Draft
from ..status import UNHURT, Status
from ..storage import keys
from ..storage.codec import encode
from .database import TAB_PREFIXES, Conversion
from .merging import merge_status
from .records import TEXTS, read_old


class CatchingUp(Conversion):
    """The log still has its old fields, so it shows what the tab's changes did to each status."""

    gives_figures = False  # someone may have changed the status since

    @property
    def needs_log(self) -> bool:
        return not all(keys.is_among(each.key, keys.DEVICE_KINDS) for each in self.journal)

    def read(self) -> Work[list[str]]:
        retired = read_old(TEXTS, self.stored.get(keys.UP_TO_DATE, "{}"))
        self.texts |= retired
        needed = yield from super().read()
        # If both tabs moved a clock, this one's conditions keep the rounds that it showed.
        clocks = {it.key: it.text for it in self.journal if keys.CLOCK.has(it.key) and it.text}
        moved = {key: text for key, text in clocks.items() if key in self.clashes}
        self.before = self._open_campaign(ChainMap(moved, dict(retired), self.stored))
        self.after = self._open_campaign(ChainMap(moved, self.texts))
        yield from self.before.read()
        yield from self.after.read()
        return [*needed, *map(keys.WORKING, self.before.list_needed_entries())]

    def _pick_device_texts(self) -> dict[str, str]:
        return {key: it for key, it in self.texts.items() if keys.SETTINGS.has(key)} | self.own

    def _work_out_statuses(self) -> Work[dict[str, Status]]:
        statuses = {key: self._read_status(key) for key in self.campaign.pasts}
        before = yield from self.before.work_out_statuses()
        after = yield from self.after.work_out_statuses()
        for key, past in self.campaign.pasts.items():
            if (had := before.get(key, UNHURT)) != after[key]:
                statuses[key] = merge_status(statuses[key], had, after[key], past.character)
        return dict.fromkeys(before, UNHURT) | statuses  # the old tab may have deleted someone

    def _read_status(self, character: str) -> Status:
        key = keys.STATUS(character)
        try:
            return read_old(Status, self.stored.get(key, "{}"))
        except InputError:
            self.set_aside[key] = self.stored[key]
            return UNHURT

    def _replace_device(self, device: Mapping[str, str]) -> None:
        """Only what this tab had is replaced."""
        self.set_aside |= {key: self.own[key] for key in self.device.damaged if key in self.own}
        self.texts = {key: it for key, it in self.texts.items() if not key.startswith(TAB_PREFIXES)}
        self.texts |= {key: it for key, it in self.stored.items() if key.startswith(TAB_PREFIXES)}
        for key, text in device.items():
            if not keys.DRAFT.has(key) or key in self.own:
                self.texts[key] = text
            elif (draft := read_old(Draft, text)).fix:
                with suppress(InputError):
                    draft = replace(draft, form=read_old(Draft, self.stored.get(key, "{}")).form)
                self.texts[key] = encode(draft)
