"""The question that the form asks for each person. The controls, the odds and Roll all use it."""

from collections.abc import Mapping

from pyrules.campaign.characters import NOBODY, Character
from pyrules.campaign.conditions import Condition
from pyrules.campaign.house import House
from pyrules.campaign.last_roll import LastRoll
from pyrules.campaign.status import UNHURT, Status, list_figure_fields, write_inputs
from pyrules.campaign.storage.loaded import Party
from pyrules.campaign.texts import Texts, drop_texts, keep_texts, overlay_texts
from pyrules.engine import ALREADY_DEAD, MAX_HP, MONSTER, Field, InputError, Inputs, NextRoll, Rule
from pyrules.engine.frozen import Frozen, replace
from pyrules.games import catalogue

from ...session.app import App
from ...widgets.lengths import choose_unit, shares_unit
from ...widgets.memo import remember_for_each
from ...widgets.texts import Fields, ParsedForm, list_examples, read_rule, unit_control, write_texts
from .figures import apply_typed

# A status rests on these, so a character's are changed only in their editor or on Party.
NOT_ON_THE_FORM: Fields = (MAX_HP, MONSTER, ALREADY_DEAD)


class Question(Frozen):
    key: str  # a character's id, or NOBODY
    name: str
    status: Status  # what the roll would start from
    usual: Texts  # what their controls hold while nothing is typed for them
    texts: Texts
    parsed: ParsedForm
    injuries: tuple[tuple[Condition, NextRoll], ...] = ()  # those that this rule can test

    @property
    def mistake(self) -> InputError | None:
        return next(iter(self.parsed.mistakes.values()), None)

    @property
    def injury(self) -> Condition | None:
        """This is the injury that the inputs put to the test."""
        inputs = self.parsed.inputs.items()
        return next((it for it, test in self.injuries if test.inputs.items() <= inputs), None)

    def value(self, field: Field[object]) -> object:
        return self.parsed.values.get(field.name, field.default)

    def shares(self, field: Field[object]) -> bool:
        """Return whether the input is the scene's, as things stand for this person."""
        return field.owner(Inputs(self.parsed.values)) == "scene"


def is_group(app: App) -> bool:
    return app.form.grouped and len(app.party) > 1


def list_picked(app: App) -> Party:
    """Return them in the party's order, and without anyone who has been deleted."""
    chosen = app.form.picked
    picked = [each for each in app.party.items() if each[0] in chosen] if chosen else []
    return dict(picked if is_group(app) else picked[:1])


def find_fixed_roll(app: App) -> LastRoll | None:
    fix, roll = app.draft.fix, app.last_roll
    return roll if fix and roll and fix.roll == roll.id else None


def find_status(app: App, key: str) -> Status:
    """In a fix, the roll's own people stand as they did before it."""
    rolled = (roll := find_fixed_roll(app)) and roll.find(key)
    return rolled.before if rolled else app.campaign.status(key)


def find_house(app: App) -> House:
    draft = app.draft
    if draft.fix and draft.linked:
        return draft.linked.house
    own, borrowed = app.campaign.house(app.game_id), app.form.borrowed
    return (own.overlay(borrowed) if borrowed else own).narrow_to(app.rule)


def list_injuries(status: Status, game_id: str) -> list[tuple[Condition, NextRoll]]:
    """Return each condition that leads on to a roll, with that roll."""
    game = catalogue.game(game_id)
    return [
        (each, test)
        for each in status.conditions
        if (kind := game.effect_kind(each.effect.kind))
        and (test := kind.follow_up_for(each.effect))
    ]


def list_questions(app: App) -> list[Question]:
    """With nobody picked there is still one, even in a group, so that the scene can be set."""
    form, rule, house = app.form, app.rule, find_house(app)
    people: Mapping[str, Character | None] = list_picked(app) or {NOBODY: None}
    return [
        _ask(
            key,
            rule,
            house,
            form.scene,
            form.unit,
            character,
            find_status(app, key) if character else UNHURT,
            {**form.own.get(key, {}), **({} if app.draft.fix else app.typed.get(key, {}))},
        )
        for key, character in people.items()
    ]


@remember_for_each
def _ask(
    key: str,
    rule: Rule,
    house: House,
    scene: Texts,
    unit: str,
    character: Character | None,
    status: Status,
    typed: Texts,
) -> Question:
    shared = [field for field in rule.fields if field.belongs == "scene"]
    personal = [field for field in rule.fields if field.belongs != "scene"]
    injuries = tuple(it for it in list_injuries(status, rule.game.id) if it[1].rule == rule.id)
    figures: Texts = {}
    refused: dict[str, InputError] = {}
    usual = list_examples(personal)
    if character:
        figures = keep_texts(list_figure_fields(character.game), typed)
        typed = drop_texts([*list_figure_fields(character.game), *NOT_ON_THE_FORM], typed)
        was_dead, (status, refused) = status.dead, apply_typed(status, character, figures)
        # A monster's 0 may be on its way to 20, so its control must not go with it.
        standing = write_inputs(replace(status, dead=was_dead), character)
        # A character's missing number is a mistake to show, and never an example to roll with.
        usual = {} if injuries else list_examples([it for it in personal if it.belongs == "moment"])
        usual |= write_texts(personal, {**character.values, **standing})
        if len(injuries) == 1 and typed.keys().isdisjoint(injuries[0][1].inputs):
            usual |= injuries[0][1].inputs
    units = {unit_control(it): choose_unit(it, unit) for it in rule.fields if shares_unit(it)}
    texts = overlay_texts(list_examples(shared), keep_texts(shared, scene))
    texts |= overlay_texts(usual, keep_texts(personal, typed)) | units
    parsed = read_rule(rule, texts, house)
    if theirs := [it for it in rule.fields if it.owner(Inputs(parsed.values)) != it.belongs]:
        texts = drop_texts(theirs, texts) | keep_texts(theirs, typed) | units
        parsed = read_rule(rule, texts, house)
    mistakes = {it.name: refused[it.name] for it in parsed.fields if it.name in refused}
    parsed = replace(parsed, mistakes={**parsed.mistakes, **mistakes})
    name = character.name if character else ""
    return Question(key, name, status, usual, {**texts, **figures}, parsed, injuries)
