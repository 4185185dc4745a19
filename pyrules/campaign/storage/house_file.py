"""The file that the command line's `--tables` names."""

from collections.abc import Mapping

from ...engine import InputError
from ...engine.frozen import Frozen
from ...engine.work import drained
from . import keys
from .backup import decoded_text, read_backup, refusal, value_at
from .items import read_item
from .json_text import check_nesting
from .loaded import Campaign


class HouseFile(Frozen):
    """Not yet checked: a rule does that as it reads them."""

    rulings: Mapping[str, str]
    tables: Mapping[str, object]


def read_house_file(data: bytes, game_id: str) -> HouseFile:
    """From the app's export, or from a JSON object of tables by name."""
    text = decoded_text(data)
    if not text.strip() or text.lstrip().startswith("["):
        return _from_backup(text, game_id)
    drained(check_nesting("backup", text))
    tables, end = value_at(text, 0) if text.lstrip().startswith("{") else (None, 0)
    if not isinstance(tables, dict):
        raise refusal("It should be a JSON object of tables, or a backup.")
    if end < len(text):
        raise refusal("There is more after the end of its JSON.")
    return HouseFile({}, tables)


def _from_backup(text: str, game_id: str) -> HouseFile:
    items = []
    for key, stored in drained(read_backup(text)).texts.items():
        try:
            if keys.is_among(key, keys.HOUSE_KINDS):
                items.append((key, read_item(key, stored, {})))
        except InputError as error:
            raise refusal(f"{key} is damaged. {error.problem}") from None
    house = Campaign().holding(items).house(game_id)
    return HouseFile(house.rulings, house.tables)
