"""What an older release left in one tab: its own drafts, and the changes it had not written."""

from collections.abc import Mapping, Sequence

from ...engine import InputError
from ...engine.frozen import Frozen
from ..storage import keys
from ..storage.indexes import Write
from .records import read_old


class _Row(Frozen):
    text: str = ""


class _Format1Change(Frozen):
    key: str = ""
    row: _Row | None = None


class _Journal(Frozen):
    trouble: str
    unwritten: tuple[Write, ...]
    under_way: tuple[Write, ...]  # these may have been written as the page went away


class OldTab:
    def __init__(self, left: Mapping[str, str]) -> None:
        """`left` has the tab's sessionStorage, by name after the site's path."""
        self.own = {keys.name_of(name): it for name, it in left.items() if name.startswith("own/")}
        self.journal = _Journal("", (), ())
        self.format_1: dict[str, str | None] = {}
        self.damaged: dict[str, str] = {}
        for name, text in left.items():
            try:
                if name == "journal" and text:
                    self.journal = read_old(_Journal, text)
                elif name == "unwritten" and text:
                    changes = read_old(tuple[_Format1Change, ...], text)
                    self.format_1 |= {it.key: it.row.text if it.row else None for it in changes}
                elif name.startswith("tab/") and not self.own:  # later releases left these behind
                    self.format_1.setdefault(keys.name_of(name), text)
            except InputError:
                self.damaged[f"tab/{name}"] = text


def find_clashes(
    writes: Sequence[Write], under_way: Sequence[Write], stored: Mapping[str, str]
) -> set[str]:
    """Return the keys that another tab changed first. A working goes with its entry."""
    maybe_written = {each.key: each.text for each in under_way}
    clashes: set[str] = set()
    for write in writes:
        key, known = write.key, (write.expected, write.text)
        if write.guarded and stored.get(key) not in (*known, maybe_written.get(key, write.text)):
            clashes.update(keys.entry_keys(keys.name_of(key)) if keys.ENTRY.has(key) else [key])
    return clashes
