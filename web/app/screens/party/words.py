"""When and by what someone's hit points last moved."""

import re
import time

from pyrules.campaign.entries import Entry
from pyrules.campaign.health import Given

_DAY_SECONDS = 24 * 3600
_HEIGHT_FIRST = re.compile(r"([\d,.]+ \w+)(.*)")
_SAID_WITH_A_VOWEL = re.compile(r"8|1[18]\b")


def day_of(seconds: float) -> str:
    moment = time.localtime(seconds)
    return f"{moment.tm_mday} {time.strftime('%b %Y', moment)}"


def _when(milliseconds: int, today: str) -> str:
    seconds = milliseconds // 1000
    hour = time.strftime("%H:%M", time.localtime(seconds))
    if day_of(seconds) == today:
        return f"today at {hour}"
    if day_of(seconds + _DAY_SECONDS) == today:
        return f"yesterday at {hour}"
    return f"on {day_of(seconds)}"


def _cause(entry: Entry) -> str:
    """Such as "an 80 ft fall into liquid", from the entry's title and its scene."""
    noun = entry.title.rpartition(" ")[2]
    if not (scene := _HEIGHT_FIRST.fullmatch(entry.brief)):
        return f"a {noun}"
    return f"{'an' if _SAID_WITH_A_VOWEL.match(scene[1]) else 'a'} {scene[1]} {noun}{scene[2]}"


def last_move(moved_by: Entry | Given | None, today: str) -> str:
    """`today` is as `day_of` gives it."""
    if moved_by is None:
        return "No falls yet"
    when = _when(moved_by.time, today)
    if isinstance(moved_by, Entry):
        return f"Took {moved_by.loss:,} from {_cause(moved_by)}, {when}"
    if moved_by.carried:
        return f"Last fell {when}"
    given = "full" if moved_by.points is None else f"{moved_by.points:,}"
    return f"Set to {given} {when}"
