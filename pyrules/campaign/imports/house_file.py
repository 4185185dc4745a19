"""The file that the command line's `--tables` names."""

from collections.abc import Mapping

from ...engine import InputError
from ...engine.frozen import Frozen
from ...engine.work import drained
from ..storage import keys
from ..storage.backup import decode_text, read_value, refusal
from ..storage.items import read_item
from ..storage.json_text import check_nesting
from ..storage.loaded import Campaign
from .reading import read_backup


class HouseFile(Frozen):
    """These are not yet checked: a rule does that as it reads them."""

    rulings: Mapping[str, str]
    tables: Mapping[str, object]


def read_house_file(data: bytes, game_id: str) -> HouseFile:
    """Read the app's export, or a JSON object of tables by name."""
    text = decode_text(data)
    if not text.strip() or text.lstrip().startswith("["):
        return _read_from_backup(text, game_id)
    drained(check_nesting("backup", text))
    tables, end = read_value(text, 0) if text.lstrip().startswith("{") else (None, 0)
    if not isinstance(tables, dict):
        raise refusal("It should be a JSON object of tables, or a backup.")
    if end < len(text):
        raise refusal("There is more after the end of its JSON.")
    return HouseFile({}, tables)


def _read_from_backup(text: str, game_id: str) -> HouseFile:
    items = []
    for key, stored in drained(read_backup(text)).texts.items():
        try:
            if keys.is_among(key, keys.HOUSE_KINDS):
                items.append((key, read_item(key, stored, {})))
        except InputError as error:
            raise refusal(f"{key} is damaged. {error.problem}") from None
    house = Campaign().with_items(items).house(game_id)
    return HouseFile(house.rulings, house.tables)
