"""What format 1 kept for the device alone: a draft for each rule, settings and an open editor."""

from collections.abc import Mapping
from contextlib import suppress

from ...engine import InputError, Rule, Setup
from ...engine.dice.rolls import Roll
from ...engine.frozen import Frozen, replace
from ...engine.play.replay import replay
from ...games import catalogue
from ..characters import Texts, texts_of
from ..drafts import Attempt, Draft, Logged, Pending, Settings, Unlogged, Unsaved
from ..house import House
from . import keys
from .format_1 import Converted, new_table_key, read_old
from .items import Item

DEVICE_PREFIXES = ("draft/", "setting/", "damaged/")


class _Throw(Frozen):
    id: str
    character: str
    who: str
    logged: bool
    cause: str
    inputs: Texts
    house: House
    kept: tuple[Roll, ...]


class _Draft(Frozen):
    texts: Texts
    who: tuple[str, ...]
    grouped: bool
    throws: tuple[_Throw, ...]
    entry: str
    shared: bool
    touched: int
    borrowed: House | None = None


class _Sheet(Frozen):
    kind: str
    key: str
    texts: Texts
    data: Texts | None = None


class _View(Frozen):
    rule: str = ""
    sheet: _Sheet | None = None


def converted_device(texts: Mapping[str, str]) -> Converted:
    """What cannot be read is set aside, as it would have been then."""
    readable = dict[str, object]()
    for key, text in texts.items():
        word, _, name = key.partition("/")
        try:
            if word == "damaged":
                yield keys.DAMAGED(name), Item(None, text)
            elif word == "draft":
                readable[catalogue.find_rule(name).id] = read_old(_Draft, text)
            else:
                readable[name] = read_old(_View if name == "view" else object, text)
        except InputError:
            yield keys.DAMAGED("0", key), Item(text)
    view = readable.get("view")
    yield keys.THE_SETTINGS, Item(_settings(readable))
    yield from _drafts(readable, view.rule if isinstance(view, _View) else "")
    if isinstance(view, _View) and view.sheet:
        yield from _editor(view.sheet)


def _settings(old: Mapping[str, object]) -> Settings:
    own_dice, awake, seen = (
        old.get(name) is True for name in ("own_dice", "awake", "install_seen")
    )
    return Settings(own_dice, awake, seen)


def _drafts(old: Mapping[str, object], last_rule: str) -> Converted:
    """A game now has one form. Where its rules' drafts differ, the latest wins."""
    found = [(rule, each) for rule, each in old.items() if isinstance(each, _Draft)]
    found.sort(key=lambda each: (each[0] == last_rule, each[1].touched))
    drafts: dict[str, Draft] = {}
    for rule_id, each in found:
        rule = catalogue.find_rule(rule_id)
        drafts[rule.game.id] = _with_rule(drafts.get(rule.game.id, Draft()), rule, each)
    for game, draft in drafts.items():
        yield keys.DRAFT(game), Item(draft)


def _with_rule(draft: Draft, rule: Rule, old: _Draft) -> Draft:
    theirs = [field for field in rule.fields if field.belongs == "scene" or not old.who]
    draft = replace(
        draft,
        rule=rule.id,
        texts={**draft.texts, **texts_of(theirs, old.texts)},
        picked=old.who,
        grouped=old.grouped,
        borrowed=None if old.shared else old.borrowed,
    )
    attempts = tuple(
        Attempt(
            each.id,
            rule.id,
            each.inputs,
            each.house,
            each.kept,
            each.character,
            each.who,
            each.cause,
        )
        for each in old.throws
    )
    if not attempts:
        return draft
    if old.shared:
        return replace(draft, card=Unlogged(attempts[0]))
    unlogged = [new for new, each in zip(attempts, old.throws, strict=True) if not each.logged]
    if logged := tuple(each.id for each in old.throws if each.logged):
        draft = replace(draft, card=Logged(logged))
    with suppress(InputError):
        for each in unlogged:
            replay(Setup(rule, each.inputs, each.house.rulings, each.house.tables), each.rolls)
        if unlogged:
            return replace(draft, pending=Pending(tuple(unlogged), typed=old.entry))
    return draft


def _editor(sheet: _Sheet) -> Converted:
    if sheet.kind == "table":
        yield keys.EDITOR(new_table_key(sheet.key)), Item(Unsaved(sheet.texts, {}, True))
    elif sheet.kind == "character":
        edited = keys.CHARACTER(sheet.key or "new")
        yield keys.EDITOR(edited), Item(Unsaved(sheet.texts, sheet.data or {}, True))
