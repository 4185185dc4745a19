"""What happens to characters between rolls."""

from ...engine import InputError, counted
from ...engine.rules.effects import Aftermath
from ...games import catalogue
from .. import status
from ..characters import Character, fold_name
from ..clock import LAST_ROUND, Moment
from ..entries import Entry
from ..status import UNHURT, Status
from ..storage import keys
from ..storage.items import MOST_CONDITIONS, Change
from ..storage.loaded import Campaign


def find_character(campaign: Campaign, key: str) -> Character:
    """A tap can land just after another tab has deleted someone."""
    if not (character := campaign.character(key)):
        raise InputError("character", "That character is no longer here.")
    return character


def set_status(campaign: Campaign, key: str, after: Status) -> Change:
    return campaign.change(keys.STATUS(key), None if after == UNHURT else after)


def save_character(campaign: Campaign, key: str, character: Character) -> list[Change]:
    for other, each in campaign.party(character.game).items():
        if other != key and fold_name(each.name) == fold_name(character.name):
            raise InputError("name", f"{each.name} is taken. Choose another name.")
    fitted = status.fit_to(campaign.status(key), character)
    return [campaign.change(keys.CHARACTER(key), character), set_status(campaign, key, fitted)]


def delete_character(campaign: Campaign, key: str) -> list[Change]:
    return [campaign.change(keys.CHARACTER(key), None), set_status(campaign, key, UNHURT)]


def add_by_hand(
    campaign: Campaign, key: str, effect: Aftermath, time: int, entry_id: str
) -> list[Change]:
    """Give someone a condition, and log it unless `entry_id` is empty."""
    character, before = find_character(campaign, key), campaign.status(key)
    if len(before.conditions) >= MOST_CONDITIONS:
        raise InputError("label", f"Nobody can have over {MOST_CONDITIONS} conditions.")
    game = catalogue.game(character.game)
    duration = f" for {counted(effect.lasts, game.clock)}" if effect.lasts else ""
    entry = Entry(
        time=time,
        game=game.id,
        at=campaign.clock(game.id),
        title="Added by hand",
        sentence=f"{effect.name}{duration}.",
        character=key,
        who=character.name,
    )
    logged = [campaign.change(keys.ENTRY(entry_id), entry)] if entry_id else []
    return [set_status(campaign, key, status.add_condition(before, character, effect)), *logged]


def move_clock(campaign: Campaign, game: str, rounds: int) -> list[Change]:
    now = campaign.clock(game)
    later = Moment(now.fight, min(now.round + rounds, LAST_ROUND))
    return [
        campaign.change(keys.CLOCK(game), later),
        *(
            set_status(campaign, key, status.count_down(campaign.status(key), rounds))
            for key in campaign.party(game)
        ),
    ]


def start_fight(campaign: Campaign, game: str, healing: bool) -> list[Change]:
    changes = [campaign.change(keys.CLOCK(game), Moment(campaign.clock(game).fight + 1, 1))]
    for key, character in campaign.party(game).items():
        rested = status.end_fight(campaign.status(key))
        if character.extra:
            changes += delete_character(campaign, key)
        else:
            changes.append(set_status(campaign, key, status.heal(rested) if healing else rested))
    return changes
