"""Who would stand differently on Party after an import, found by making it in memory."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from ...engine import InputError, counted, listed
from ...engine.work import Work
from ...games import catalogue
from ..conditions import open_wounds
from ..health import has_hit_points
from . import keys
from .indexes import Write
from .items import Item, read_item
from .loaded import Campaign
from .merging import Merge

Lines = tuple[str, ...]
_KINDS = (keys.CHARACTER, keys.HEALTH, keys.CLOCK, keys.ENTRY)


def sound_items(texts: Mapping[str, str]) -> Work[list[tuple[str, Item]]]:
    """Those that settle how anyone stands. Whatever is damaged is reported elsewhere."""
    items = []
    for key, text in texts.items():
        if keys.is_among(key, _KINDS):
            with suppress(InputError):
                items.append((key, read_item(key, text, {})))
            yield None
    return items


def consequences(merge: Merge, texts: Mapping[str, str]) -> Work[tuple[Lines, Lines]]:
    """If this device's side is kept, and if the file's is taken.

    `texts` has what is stored here, with every entry of the characters that the merge touches.
    """
    if not merge.touched:
        return (), ()
    before = Campaign().holding((yield from sound_items(texts)))
    kept = yield from _after(before, merge.new, merge.touched)
    taken = yield from _after(kept, merge.differing, merge.touched)
    lines: tuple[list[str], list[str]] = [], []
    for game in catalogue.GAME_IDS:
        for key, character in before.party(game):
            if key not in merge.touched:
                continue
            was = _standing(before, key)
            for after, found in zip((kept, taken), lines, strict=True):
                if change := _change(was, _standing(after, key)):
                    found.append(f"{character.name} {change}.")
                yield None
    return tuple(lines[0]), tuple(lines[1])


def _after(campaign: Campaign, writes: Iterable[Write], touched: frozenset[str]) -> Work[Campaign]:
    def matters(write: Write) -> bool:
        if not isinstance(write.fields, dict):
            return True
        return write.fields.get("character") in touched or campaign.item(write.key) is not None

    texts = {write.key: write.text for write in writes if write.text and matters(write)}
    return campaign.holding((yield from sound_items(texts)))


def _change(was: list[str], becomes: list[str]) -> str:
    lost = [fact for fact in was if fact not in becomes]
    gained = [fact for fact in becomes if fact not in was]
    if lost and gained:
        return f"goes from {listed(lost)} to {listed(gained)}"
    return f"gets {listed(gained)}" if gained else f"is rid of {listed(lost)}" if lost else ""


def _standing(campaign: Campaign, key: str) -> list[str]:
    """As Party would put it."""
    character = campaign.character(key)
    if not character or character.game not in catalogue.GAME_IDS:
        return []
    game, facts = catalogue.game(character.game), []
    if not has_hit_points(game):
        now, cleared = campaign.clock(game.id), campaign.health(key).cleared
        if wounds := open_wounds(campaign.entries_of(key), now, cleared):
            damage = sum(each.wound.after for each in wounds)
            facts.append(f"{counted(len(wounds), 'wound')} ({damage:,} damage)")
    elif vitals := campaign.hit_points(key):
        temporary = f" ({vitals.temporary:,} temporary)" if vitals.temporary else ""
        facts.append(counted(vitals.present, "hit point") + temporary)
    for each in campaign.conditions(key):
        timed = each.left and each.effect.span == "timed"
        left = f" for {counted(each.left or 0, game.clock)}" if timed else ""
        facts.append(each.effect.name + left)
    return facts
