"""The conversion of a database, with what this tab held, worked out in memory.

Whoever runs it adds to `stored` the rows that each step asks for.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from ...engine import InputError
from ...engine.work import Work
from ..entries import Entry
from ..status import UNHURT, Status
from ..storage import keys
from ..storage.codec import encode
from ..storage.indexes import Write, index_entry
from ..storage.items import Row
from .device import DeviceConverter, OldDevice
from .format_1 import Converter
from .party import OldCampaign
from .records import FROM_FORMAT_2, RETIRED_PREFIXES, read_old
from .tab import OldTab, find_clashes

TAB_PREFIXES = tuple(kind.prefix for kind in keys.TAB_KINDS)


def _write_over(texts: dict[str, str], key: str, text: str | None) -> None:
    if text is None:
        texts.pop(key, None)
    else:
        texts[key] = text


class Conversion:
    """This converts a database that is still in an older format."""

    gives_figures = True

    def __init__(self, stored: Mapping[str, str], formats: Sequence[int], tab: OldTab) -> None:
        self.stored, self.formats, self.tab = dict(stored), formats, tab
        self.texts = dict(stored)  # as they are to be
        self.journal = list(tab.journal.unwritten)
        self.set_aside = dict(tab.damaged)
        self.own = dict(tab.own)

    @property
    def needs_log(self) -> bool:
        return True

    def add_stored(self, rows: Sequence[Row]) -> None:
        """Take rows from storage, under whatever has been changed already."""
        for key, text in rows:
            if text is not None and key not in self.stored:
                self.stored[key] = self.texts[key] = text

    def add_format_1(self, converter: Converter, is_whole: bool) -> None:
        """Take format 1's items: a whole database's, or only this tab's unwritten ones."""
        self.set_aside |= converter.damaged
        for key, text in converter.texts.items():
            if key.startswith(TAB_PREFIXES) and self.tab.format_1:
                self.own.setdefault(key, text)
            elif is_whole or key == keys.THE_SETTINGS:
                self.texts.setdefault(key, text)
            else:
                self.journal.append(Write(key, text, guarded=not keys.WORDING.has(key)))

    def read(self) -> Work[list[str]]:
        """Read the campaign, and return the keys of the log's rows that are needed too."""
        self._replay_journal()
        self.device = OldDevice(self._pick_device_texts())
        self.campaign = self._open_campaign(self.texts)
        yield from self.campaign.read()
        needed = [*self.campaign.list_needed_entries(), *self.device.list_needed_entries()]
        return [key for entry in needed for key in keys.entry_keys(entry) if key not in self.texts]

    def _open_campaign(self, texts: Mapping[str, str]) -> OldCampaign:
        return OldCampaign(2 if 2 in self.formats and FROM_FORMAT_2 not in texts else 3, texts)

    def _replay_journal(self) -> None:
        self.clashes = find_clashes(self.journal, self.tab.journal.under_way, self.texts)
        for write in self.journal:
            if write.key.startswith(TAB_PREFIXES):
                _write_over(self.own, write.key, write.text)
            if write.key not in self.clashes:
                _write_over(self.texts, write.key, write.text)
            elif write.text and not keys.WORKING.has(write.key):
                self.set_aside[write.key] = write.text

    def _pick_device_texts(self) -> dict[str, str]:
        self.texts |= self.own
        return {key: it for key, it in self.texts.items() if keys.is_among(key, keys.DEVICE_KINDS)}

    def finish(self) -> Work[list[Write]]:
        """Return the writes, which are to be one transaction."""
        statuses = yield from self._work_out_statuses()
        converter = DeviceConverter(self.device, self.campaign, statuses, self.gives_figures)
        self._replace_device(converter.convert())
        for key, status in statuses.items():
            _write_over(self.texts, keys.STATUS(key), None if status == UNHURT else encode(status))
        self.texts |= {keys.DAMAGED("0", key): encode(it) for key, it in self.set_aside.items()}
        # These are kept for any old tab that is still open, whose changes rest on them.
        retired = [key for key in self.texts if key.startswith(RETIRED_PREFIXES)]
        self.texts[keys.UP_TO_DATE] = encode({key: self.texts.pop(key) for key in sorted(retired)})
        writes = []
        for key in self._list_changed():
            writes.append(self._make_write(key))
            yield None
        return writes

    def _work_out_statuses(self) -> Work[dict[str, Status]]:
        return self.campaign.work_out_statuses()

    def _replace_device(self, device: Mapping[str, str]) -> None:
        for key in (*self.device.damaged, *self.campaign.damaged):
            self.set_aside[key] = self.texts.pop(key)
        for key in [key for key in self.texts if key.startswith(TAB_PREFIXES)]:
            del self.texts[key]
        self.texts |= device

    def _list_changed(self) -> Iterator[str]:
        # Format 2 left an entry that was added by hand out of its game's part of the index.
        is_indexed = 2 not in self.formats or any(map(keys.CONVERTED.has, self.stored))
        unindexed = set(() if is_indexed else self.campaign.added_by_hand)
        for key in {**self.stored, **self.texts}:
            if self.stored.get(key) != self.texts.get(key) or key in unindexed:
                yield key

    def _make_write(self, key: str) -> Write:
        text, fields = self.texts.get(key), None
        if text and keys.ENTRY.has(key):
            with suppress(InputError):  # the launch finds it unindexed, and sets it aside
                fields = index_entry(key, read_old(Entry, text))
        guarded = key == keys.UP_TO_DATE or keys.is_among(key, keys.GUARDED_KINDS)
        per_tab = bool(self.own) and key.startswith(TAB_PREFIXES)
        return Write(key, text, self.stored.get(key) if guarded else None, guarded, per_tab, fields)

    def list_launch_rows(self) -> list[Row]:
        return [row for row in self.texts.items() if not keys.is_among(row[0], keys.LOG_KINDS)]
