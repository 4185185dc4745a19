"""The few entries that settle how a character stands, however long the log is."""

from ...engine import Dead
from ...games import catalogue
from ..clock import FOREVER, Moment
from ..conditions import ended_by_a_fall, unsettled_waits
from ..health import falls_since, has_hit_points, most_to_lose
from .indexes import (
    ABOVE_ALL,
    Between,
    Longest,
    Query,
    effects_named,
    reopened_since,
    starting_with,
)
from .loaded import Campaign, Record


def for_conditions(campaign: Campaign, key: str, now: Moment) -> list[Query]:
    waits = sorted(unsettled_waits(campaign.entries_of(key), now))
    return [
        Longest(key, now),
        *(
            Between("effects", (key, name, now.fight, first), (key, name, now.fight, now.round + 1))
            for name, first in waits
        ),
    ]


def for_last_fall(campaign: Campaign, key: str, game: str) -> list[Query]:
    """Their latest roll, and all that was added by hand since, in a game where a fall ends any."""
    if not ended_by_a_fall(game):
        return []
    entries = campaign.entries_of(key).values()
    last_roll = max([entry.time for entry in entries if entry.rule], default=0)
    by_hand = sum(entry.time > last_roll for entry in entries)
    return [starting_with("character", key, last=by_hand + 2)]


def for_wounds(campaign: Campaign, key: str, now: Moment, count: int) -> list[Query]:
    """The latest `count` entries with open wounds, and one more to tell if there are others."""
    # With the clock turned back, the latest have not happened yet.
    count += 1 + sum(each.start > now.tick for each in campaign.entries_of(key).values())
    reopened = reopened_since(key, campaign.health(key).cleared, last=count)
    return [starting_with("hurt", key, last=count), reopened]


def for_all_wounds(campaign: Campaign, key: str) -> list[Query]:
    cleared = campaign.health(key).cleared
    return [Between("hurt", (key, cleared + 1), (key, ABOVE_ALL)), reopened_since(key, cleared)]


def falls_that_matter(record: Record) -> int:
    """How many of the newest losses settle their hit points, going by those that are loaded."""
    given = record.health.last_given()
    left, falls = most_to_lose(record.character, given), falls_since(given, record.entries)
    for count, fall in enumerate(falls, start=1):
        left -= fall.loss
        if left <= 0:
            return count
    return len(falls) + 1


def for_hit_points(key: str, record: Record) -> Between:
    """It asks ahead of need, so that a new fall seldom leaves anything to wait for."""
    last = 8
    while last < 2 * falls_that_matter(record):
        last *= 2
    return starting_with("hurt", key, last=last)


def for_hit_points_before(campaign: Campaign, key: str, before: int) -> list[Query]:
    """What `Campaign.hit_points(key, before)` reads."""
    character, given = campaign.character(key), campaign.health(key).last_given(before)
    if not character or character.game not in catalogue.GAME_IDS:
        return []
    game = catalogue.game(character.game)
    if not has_hit_points(game):
        return []
    dead = game.effect_kind(Dead.kind.name) or Dead.kind
    most = most_to_lose(character, given) + 1  # each fall costs at least 1
    return [
        Between("hurt", (key, given.time), (key, before), last=most),
        effects_named(key, dead.label, Moment(FOREVER, 0)),
    ]


def for_deleting(campaign: Campaign, before: int) -> list[Query]:
    """What `Campaign.carried_over(before)` reads."""
    everyone = [key for party in campaign.parties.values() for key, _ in party]
    return [query for key in everyone for query in for_hit_points_before(campaign, key, before)]
