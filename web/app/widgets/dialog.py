"""What every dialog has in common: it holds what is typed in it, so none of that outlives it."""

from typing import Self

from pyrules.campaign.characters import Texts
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.inputs.parsing import LONGEST_TEXT

from .texts import with_typed


class Dialog(Frozen):
    controls = tuple[str, ...]()  # the fields that are typed in, each under its own name
    waits_behind = False  # it comes back when a dialog that was opened from it closes

    def typing(self, control: str, text: str) -> Self:
        if control not in self.controls:  # a key can land just after its dialog has gone
            return self
        return replace(self, **{control: text[: LONGEST_TEXT + 1]})  # one over, so it is refused

    @property
    def is_edited(self) -> bool:
        """Whether closing it would lose something."""
        return any(getattr(self, control) for control in self.controls)

    @property
    def entries(self) -> tuple[str, ...]:
        """Those of the log that it shows."""
        return ()


class AboutAnEntry(Dialog):
    entry: str

    @property
    def entries(self) -> tuple[str, ...]:
        return (self.entry,) if self.entry else ()


class FieldsDialog(Dialog):
    """It has controls for a rule's inputs."""

    parts_open: tuple[str, ...] = ()  # the inputs that are unfolded part by part

    def folding(self, field: str) -> Self:
        return replace(self, parts_open=tuple(sorted({*self.parts_open} ^ {field})))


class Editor(FieldsDialog):
    """Its controls are known only as it opens, so their texts go by name."""

    texts: Texts = {}
    original: Texts = {}

    def typing(self, control: str, text: str) -> Self:
        return replace(self, texts=with_typed(self.texts, control, text))

    @property
    def changed(self) -> dict[str, str]:
        return {name: it for name, it in self.texts.items() if it != self.original.get(name, "")}

    @property
    def is_edited(self) -> bool:
        return bool(self.changed)
