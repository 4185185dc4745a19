"""Links: the part of an address after `#`, such as `rule?height=35+ft&roll.hits=5,6`."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from ..dice.rolls import MARKS, TYPED
from ..errors import InputError, quoted
from ..frozen import Frozen
from ..play.result import Result
from ..rules.rule import Rule
from .pasting import find_fragment

LONGEST_LINK = 60_000
WHO = "who"


class Link(Frozen):
    """A link's parts are still text: `Setup` and `replay` check them as they do any input."""

    rule: str
    inputs: Mapping[str, str]
    rulings: Mapping[str, str]
    tables: Mapping[str, str]
    rolls: Mapping[str, str]
    marks: Mapping[str, str]
    who: str = ""

    @property
    def is_result(self) -> bool:
        return bool(self.rolls or self.marks)


def write_link(rule: Rule, result: Result, who: str = "") -> str:
    defaults = {ruling.name: ruling.default for ruling in rule.rulings}
    pairs = {**result.inputs, **result.as_given}
    for name, value in result.rulings.items():
        if value != defaults.get(name):
            pairs[f"ruling.{name}"] = value
    for name, rows in result.tables.items():
        pairs[f"table.{name}"] = ";".join(f"{row}:{text}" for row, text in rows.items())
    if who:
        pairs[WHO] = who
    for mark in result.marks:
        pairs[mark] = ",".join(name for name, roll in result.rolls.items() if roll.mark == mark)
    # Rolls go last, so that a link which was cut short is seen to lack some.
    pairs |= {f"roll.{name}": roll.written for name, roll in result.rolls.items()}
    if not result.rolls:
        pairs[TYPED] = ""  # tells a result that needed no dice from a form that is only filled in
    return f"{result.rule}?{urlencode(pairs, safe=',:', errors='replace')}"


def read_link(text: str) -> Link:
    """Read a link from the part after `#`, a whole address, or a message that holds one."""
    if len(text) > LONGEST_LINK:
        raise InputError("link", f"It is too long: {LONGEST_LINK:,} characters at most.")
    rule, _, query = find_fragment(text.replace("&amp;", "&")).partition("?")
    try:
        pairs = parse_qsl(query, keep_blank_values=True, errors="strict", max_num_fields=300)
    except ValueError:
        raise InputError("link", "Some of its characters are damaged.") from None
    groups: dict[str, dict[str, str]] = {"": {}, "ruling": {}, "table": {}, "roll": {}}
    marks: dict[str, str] = {}
    for key, value in pairs:
        prefix, _, name = key.partition(".")
        if key in MARKS:
            marks |= dict.fromkeys(value.replace(" ", "").split(","), key)
            continue
        group, name = (groups[prefix], name) if name and prefix in groups else (groups[""], key)
        if group.setdefault(name, value) != value:
            raise InputError("link", f"It gives {quoted(key)} twice.")
    who = groups[""].pop(WHO, "").strip()
    return Link(rule, groups[""], groups["ruling"], groups["table"], groups["roll"], marks, who)
