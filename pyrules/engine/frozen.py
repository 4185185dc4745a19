"""Immutable records that cost almost nothing to declare.

A dataclass or a NamedTuple compiles code for each class, and the page declares a few hundred as it
launches. To the type checker these are frozen dataclasses, and it is what keeps them unchanged.
"""

from typing import TYPE_CHECKING, ClassVar, dataclass_transform

__all__ = ["Frozen", "replace"]


@dataclass_transform(frozen_default=True)
class Frozen:
    __match_args__: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[dict[str, object]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        names = (*cls._defaults, *cls.__annotations__)
        cls._defaults = {name: getattr(cls, name, None) for name in names}
        cls.__match_args__ = tuple(cls._defaults)  # type: ignore[misc]

    def __init__(self, *values: object, **named: object) -> None:
        self.__dict__ = fields = self._defaults.copy()
        if values:
            fields.update(zip(self.__match_args__, values))  # noqa: B905  (a keyword slows it)
        if named:
            fields.update(named)

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.__dict__.items())
        return f"{type(self).__name__}({fields})"


if TYPE_CHECKING:
    from dataclasses import replace  # whose arguments mypy checks against the record's fields
else:

    def replace(record, /, **changes):
        changed = object.__new__(type(record))
        changed.__dict__.update(record.__dict__, **changes)
        return changed
