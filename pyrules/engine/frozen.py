"""Immutable records that cost almost nothing to declare.

A dataclass or a NamedTuple compiles code for each class, and the page declares a few hundred as it
launches. Here only a class that proves busy gets code of its own. To the type checker these are
frozen dataclasses. They are checked as they run too, except in the page, whose byte code is
optimised and so has nothing under `__debug__`.
"""

from typing import TYPE_CHECKING, ClassVar, dataclass_transform

__all__ = ["Frozen", "replace"]
BUSY_FROM = 60  # records of one class


@dataclass_transform(frozen_default=True)
class Frozen:
    """A subclass is an immutable record of its annotated fields. Change one with `replace`."""

    __match_args__: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[dict[str, object]] = {}
    _required: ClassVar[tuple[str, ...]] = ()
    _made: ClassVar[int] = 0

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        names = (*cls._defaults, *cls.__annotations__)
        cls._defaults = {name: getattr(cls, name, None) for name in names}
        cls.__match_args__ = tuple(cls._defaults)  # type: ignore[misc]
        cls.__init__, cls._made = Frozen.__init__, 0  # type: ignore[method-assign]
        if __debug__:
            cls._required = tuple([name for name in cls._defaults if not hasattr(cls, name)])

    def __init__(self, *values: object, **named: object) -> None:
        if __debug__ and (named or not len(self._required) <= len(values) <= len(self._defaults)):
            _check_arguments(type(self), len(values), named)
        self.__dict__ = fields = self._defaults.copy()
        if values:
            fields.update(zip(self.__match_args__, values))  # noqa: B905  (a keyword slows it)
        if named:
            fields.update(named)
        type(self)._made += 1
        if self._made == BUSY_FROM:
            _compile_init(type(self))

    if __debug__ and not TYPE_CHECKING:  # to mypy, a __setattr__ would allow any name

        def __setattr__(self, name, value):
            if name != "__dict__":
                raise AttributeError(f"A {type(self).__name__} cannot be changed: use replace().")
            object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.__dict__.items())
        return f"{type(self).__name__}({fields})"


def _compile_init(record: type[Frozen]) -> None:
    names, scope = record.__match_args__, dict[str, object](record=record)
    parameters = [f"{name}=record.{name}" if hasattr(record, name) else name for name in names]
    fields = ", ".join([f"{name!r}: {name}" for name in names])
    heading = f"def {record.__name__}(self, /, {', '.join(parameters)}):"
    exec(f"{heading} self.__dict__ = {{{fields}}}\nrecord.__init__ = {record.__name__}", scope)


def _check_arguments(record: type[Frozen], positional: int, named: dict[str, object]) -> None:
    names = record.__match_args__
    still_open = names[positional:]
    if positional > len(names) or not all(map(still_open.__contains__, named)):
        raise TypeError(f"{record.__name__} takes each of these once: {', '.join(names)}.")
    for name in record._required:
        if name in still_open and name not in named:
            raise TypeError(f"{record.__name__} needs its {name}.")


if TYPE_CHECKING:
    from dataclasses import replace  # whose arguments mypy checks against the record's fields
else:

    def replace(record, /, **changes):
        if __debug__ and not changes.keys() <= record.__dict__.keys():
            _check_arguments(type(record), 0, changes)
        changed = object.__new__(type(record))
        changed.__dict__.update(record.__dict__, **changes)
        return changed
