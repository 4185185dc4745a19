"""What controls hold, by their names. A field can have several, as `armour` has `armour.head`."""

from collections.abc import Iterable, Mapping

from ..engine import Field

Texts = Mapping[str, str]


def field_name(control: str) -> str:
    return control.partition(".")[0]


def keep_texts(fields: Iterable[Field[object]], texts: Texts) -> dict[str, str]:
    names = {field.name for field in fields}
    return {control: text for control, text in texts.items() if field_name(control) in names}


def drop_texts(fields: Iterable[Field[object]], texts: Texts) -> dict[str, str]:
    names = {field.name for field in fields}
    return {control: text for control, text in texts.items() if field_name(control) not in names}


def overlay_texts(texts: Texts, over: Texts) -> dict[str, str]:
    """A field's controls go together: all of them come from `over`, if any does."""
    taken = set(map(field_name, over))
    return {**{name: text for name, text in texts.items() if field_name(name) not in taken}, **over}
