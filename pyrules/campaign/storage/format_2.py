"""From format 2, which kept no hit points and ended a death with its fight.

Its items are all sound in today's format, so only a few are added or changed.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from ...engine import InputError
from ...engine.frozen import replace
from ...engine.work import Work
from ...games import catalogue
from ..characters import Character
from ..clock import Moment
from ..entries import Entries, Entry, Working
from ..health import Given, Health, has_hit_points, vitals
from . import keys
from .codec import encode
from .indexes import Query, effects_named, starting_with
from .items import Item, read_item, wordings_in
from .loaded import Campaign

_NAMING_A_GAME = (keys.CHARACTER, keys.ENTRY)
_FALLS_READ = 20  # of a character's newest; only an import puts another fight's among them


def _games_with_hit_points() -> list[str]:
    return [game for game in catalogue.GAME_IDS if has_hit_points(catalogue.game(game))]


def campaign_in(texts: Mapping[str, str]) -> Work[Campaign]:
    """All that the conversion looks at. Whatever is damaged is reported elsewhere."""
    games = [encode(game) for game in _games_with_hit_points()]
    items: list[tuple[str, Item]] = []
    for key, text in texts.items():
        of_those_games = any(game in text for game in games)
        if keys.CLOCK.has(key) or (keys.is_among(key, _NAMING_A_GAME) and of_those_games):
            with suppress(InputError):
                items.append((key, read_item(key, text, {})))
        yield None
    return Campaign().holding(items)


def _affected(campaign: Campaign) -> Iterator[tuple[str, Character, int]]:
    """Each character with hit points, and their game's present fight."""
    for game in _games_with_hit_points():
        for key, character in campaign.party(game):
            yield key, character, campaign.clock(game).fight


def queries(campaign: Campaign) -> Iterator[Query]:
    """For all the entries that `converted` reads."""
    for key, _, fight in _affected(campaign):
        yield starting_with("hurt", key, last=_FALLS_READ)
        yield effects_named(key, "Dead", Moment(fight, 0))


def converted(texts: Mapping[str, str]) -> Work[dict[str, str]]:
    """The texts of the items that are new or changed."""
    campaign = yield from campaign_in(texts)
    items: dict[str, str] = {}
    for key, character, fight in _affected(campaign):
        entries = campaign.entries_of(key)
        for name, entry in entries.items():
            if entry.start[0] == fight and (lasting := _with_lasting_death(entry)) != entry:
                items[keys.ENTRY(name)] = encode(lasting)
        if given := _points_left(character, entries, fight, texts):
            items[keys.HEALTH(key)] = encode(Health((given,)))
        yield None
    return items


def _with_lasting_death(entry: Entry) -> Entry:
    effects = [
        replace(each, span="lasting") if each.kind == "dead" else each for each in entry.effects
    ]
    return replace(entry, effects=tuple(effects))


def _points_left(
    character: Character, entries: Entries, fight: int, texts: Mapping[str, str]
) -> Given | None:
    """What their last uncleared fall in the present fight left, or else their maximum."""
    falls = sorted((entry.time, name) for name, entry in entries.items() if entry.loss)
    if not falls:
        return None
    newest = falls[-1][0]
    last = next((name for _, name in reversed(falls) if entries[name].start[0] == fight), None)
    if last is None or not (known := _hit_points_around(last, texts)):
        return Given(newest, carried=True)
    had, temporary, left = known
    # Stored before the fall if it can be, so that correcting the fall moves the present figure.
    before = Given(entries[last].time - 1, had, temporary)
    outcome = vitals(character, Health((before,)), entries)
    return before if outcome and outcome.present == left else Given(newest, left, carried=True)


def _hit_points_around(entry: str, texts: Mapping[str, str]) -> tuple[int, int, int] | None:
    """Those before a fall, the temporary ones, and those after it."""
    key = keys.WORKING(entry)
    with suppress(InputError, KeyError, ValueError):  # damaged, or rolled without hit points
        working = read_item(key, texts[key], wordings_in(texts.items())).value
        assert isinstance(working, Working)
        inputs, left = working.result.inputs, working.result.outcome["hp_left"]
        numbers = inputs.get("hp") or inputs["max_hp"], inputs.get("temp_hp", "0"), str(left)
        had, temporary, after = (max(int(each.replace(",", "")), 0) for each in numbers)
        return had, temporary, after
    return None
