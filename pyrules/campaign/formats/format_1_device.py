"""What format 1 kept for the device alone: a draft for each rule, settings and an open editor."""

from collections.abc import Mapping

from ...engine import InputError, Rule
from ...engine.dice.rolls import Roll
from ...engine.frozen import Frozen, replace
from ...games import catalogue
from ..house import House
from ..storage import keys
from ..storage.codec import encode
from ..texts import Texts, drop_texts, keep_texts, overlay_texts
from .device_records import Card, OldAttempt, OldDraft, OldPending, OldSettings, Unsaved
from .format_1 import Converter
from .forms import ONCE_THE_SCENES
from .records import read_old

DEVICE_PREFIXES = ("draft/", "setting/", "damaged/")


class _Throw(Frozen):
    character: str
    who: str
    logged: bool
    inputs: Texts
    house: House
    kept: tuple[Roll, ...]


class _Draft(Frozen):
    texts: Texts
    who: tuple[str, ...]
    grouped: bool
    throws: tuple[_Throw, ...]
    entry: str  # the die that was being typed
    shared: bool  # it came from a link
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


def convert_device(old: Mapping[str, str], converter: Converter) -> None:
    """Add these items to the converter's, as format 2 or 3 would have stored them."""
    drafts, settings, view = dict[Rule, _Draft](), dict[str, object](), _View()
    for key, text in old.items():
        word, _, name = key.partition("/")
        try:
            if word == keys.DAMAGED.word:
                converter.texts[key] = text
            elif word == keys.DRAFT.word:
                drafts[catalogue.find_rule(name)] = read_old(_Draft, text)
            elif name == "view":
                view = read_old(_View, text)
            else:
                settings[name] = read_old(object, text)
        except InputError:
            converter.damaged[key] = text
    if settings:
        converter.texts[keys.THE_SETTINGS] = encode(_convert_settings(settings))
    # A game now has one form. Where its rules' drafts differ, the latest wins.
    merged: dict[str, OldDraft] = {}
    for rule in sorted(drafts, key=lambda it: (it.id == view.rule, drafts[it].touched)):
        merged[rule.game.id] = _add_rule(merged.get(rule.game.id, OldDraft()), rule, drafts[rule])
    converter.texts |= {keys.DRAFT(game): encode(draft) for game, draft in merged.items()}
    if view.sheet:
        game = view.rule.rpartition("-")[0]
        editor = _convert_sheet(view.sheet, game, merged.get(game, OldDraft()))
        converter.texts[keys.EDITOR(game)] = encode(editor)


def _convert_settings(old: Mapping[str, object]) -> OldSettings:
    own_dice, awake, seen = (old.get(it) is True for it in ("own_dice", "awake", "install_seen"))
    units = {keys.name_of(name): str(it) for name, it in old.items() if name.startswith("unit/")}
    return OldSettings(own_dice, awake, seen, units)


def _add_rule(draft: OldDraft, rule: Rule, old: _Draft) -> OldDraft:
    """Picking someone wrote their numbers into the form, where they could then be changed."""
    personal = [
        it for it in rule.fields if it.belongs != "scene" and it.name not in ONCE_THE_SCENES
    ]
    texts = drop_texts(personal, old.texts) if old.who else old.texts
    draft = replace(
        draft,
        rule=rule.id,
        texts=overlay_texts(draft.texts, texts),
        picked=old.who,
        grouped=old.grouped,
        overrides=keep_texts(personal, old.texts) if old.who else {},
        borrowed=None if old.shared else old.borrowed,
    )
    unlogged = tuple(
        OldAttempt(rule.id, each.inputs, each.house, each.kept, each.character, each.who)
        for each in old.throws
        if not each.logged
    )
    if unlogged and old.shared:
        return replace(draft, card=Card(unlogged[0]))
    return replace(draft, pending=OldPending(unlogged, typed=old.entry)) if unlogged else draft


def _convert_sheet(sheet: _Sheet, game: str, draft: OldDraft) -> Unsaved:
    texts, original = sheet.texts, sheet.data or {}
    if sheet.kind == "table":
        # It kept the rows that it opened on, where today's keeps their controls.
        table = catalogue.tables_of(game).get(sheet.key)
        fixed = table.defaults if table else {}
        rows = list(enumerate({**fixed, **original}.items()))
        original = {f"value.{place}": value for place, (_, value) in rows}
        original |= {f"row.{place}": row for place, (row, _) in rows if not fixed}
        kind, fields = "TableDialog", dict[str, object](table=sheet.key)
    elif sheet.kind == "name":  # it saved the form's numbers under a name
        numbers = overlay_texts(draft.texts, draft.overrides)
        original = keep_texts(catalogue.personal_fields(game), numbers)
        kind, fields, texts = "CharacterDialog", {"from_form": True}, {**original, **texts}
    else:
        kind, fields = "CharacterDialog", {"character": sheet.key or "new"}
    return Unsaved(kind=kind, dialog=encode({**fields, "texts": texts, "original": original}))
