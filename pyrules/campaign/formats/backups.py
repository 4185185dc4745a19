"""From a backup in format 1, 2 or 3 to the texts of its items in today's."""

from collections.abc import Mapping

from ...engine.work import Work
from ..status import UNHURT
from ..storage import keys
from ..storage.codec import encode
from .format_1 import Converter, list_leading, rename_key
from .party import OldCampaign
from .records import HEALTH, RETIRED_PREFIXES

# No kind of item can be this, so the import's plan names it and leaves it out.
_DAMAGED = "null"


def convert_backup(
    version: int, holds: object, texts: Mapping[str, str]
) -> Work[tuple[object, dict[str, str]]]:
    """Return what the file holds, and its items."""
    if version == 1:
        holds = _guess_scope(texts)
        texts = yield from _convert_format_1(texts)
    campaign = OldCampaign(version, texts)
    yield from campaign.read()
    statuses = yield from campaign.work_out_statuses()
    converted = {key: text for key, text in texts.items() if not key.startswith(RETIRED_PREFIXES)}
    converted |= {keys.STATUS(key): encode(it) for key, it in statuses.items() if it != UNHURT}
    for key in campaign.damaged:
        converted[keys.STATUS(keys.name_of(key)) if HEALTH.has(key) else key] = _DAMAGED
    return holds, converted


def _guess_scope(texts: Mapping[str, str]) -> str:
    """Format 1's header did not say. One character's export had no house rules."""
    words = {keys.word_of(key) for key in texts}
    if words <= {"ruling", "table"}:
        return "house"
    return "everything" if words & {"ruling", "table"} else "part"


def _convert_format_1(texts: Mapping[str, str]) -> Work[dict[str, str]]:
    converter, leading = Converter(), list_leading(texts)
    for number, key in enumerate(leading):
        converter.convert(key, texts)
        yield number * 100 // len(leading)
    return converter.texts | {rename_key(key): _DAMAGED for key in converter.damaged}
