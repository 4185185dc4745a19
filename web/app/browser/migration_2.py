"""Converting a format 2 database.

Its few changes start the launch as unsaved ones, so with storage full the page still works, and
a backup still has them.
"""

from collections.abc import Mapping, Sequence

from pyrules.campaign.storage import format_2, keys
from pyrules.campaign.storage.indexes import Write, starting_with
from pyrules.campaign.storage.items import Row
from pyrules.engine.work import drained

from .database import Database


def _texts(rows: Sequence[Row]) -> dict[str, str]:
    return {key: text for key, text in rows if text is not None}


class Unconverted:
    """As much of the database as the conversion reads."""

    def __init__(self, texts: Mapping[str, str], by_hand: Sequence[str], now: int) -> None:
        self.texts, self.by_hand, self.now = texts, by_hand, now

    def writes(self, journal: Sequence[Write]) -> list[Write]:
        """To follow whatever this tab had not written, which may be the conversion itself."""
        if any(write.key == keys.FROM_FORMAT_2 for write in journal):
            return []
        texts = _texts([*{**self.texts, **{each.key: each.text for each in journal}}.items()])
        # These keep their text, and are written again only to be indexed under their game.
        changed = {key: texts[key] for key in self.by_hand if key in texts}
        changed |= drained(format_2.converted(texts)) | {keys.FROM_FORMAT_2: "true"}
        # When a fight began was not kept, but it was no later than now.
        for game, clock in drained(format_2.campaign_in(texts)).all_of(keys.CLOCK).items():
            if clock.fight > 1:
                changed[keys.FIGHT(game)] = str(self.now)
        return [Write(key, text, texts.get(key), guarded=True) for key, text in changed.items()]


async def read_unconverted(database: Database, launch_rows: Sequence[Row]) -> Unconverted:
    campaign = drained(format_2.campaign_in(_texts(launch_rows)))
    by_hand = await database.find(starting_with("rule", ""))
    falls = await database.find(*format_2.queries(campaign))
    wanted = [*by_hand, *(key for each in falls for key in keys.entry_keys(keys.name_of(each)))]
    rows = [row async for some in database.rows(wanted) for row in some]
    texts = _texts([*launch_rows, *rows, *await database.wordings()])
    return Unconverted(texts, by_hand, database.shell.now())
