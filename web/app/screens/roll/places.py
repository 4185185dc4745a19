"""Places: scenes that are kept under a name, and those that the game prints."""

from urllib.parse import urlencode

import htpy as h

from pyrules.campaign.characters import LONGEST_NAME, fold_name, read_label
from pyrules.campaign.drafts import Draft
from pyrules.campaign.events.house import list_places, set_place
from pyrules.campaign.house import House, SavedPlace
from pyrules.campaign.texts import Texts, keep_texts
from pyrules.engine import InputError, Rule
from pyrules.engine.inputs.reading import written
from pyrules.engine.rules.tables import read_tables
from pyrules.games import catalogue

from ...components.clipboard import copy_text, send_link
from ...components.form.editing import with_form
from ...components.form.filling import fill_in, translate_surfaces
from ...components.form.questions import find_house, list_questions
from ...session.app import App, Dialog
from ...session.dialogs import dialog_form, dialog_frame
from ...widgets.actions import action, call
from ...widgets.elements import button, dialog_field, submit
from ...widgets.lengths import choose_unit, shares_unit
from ...widgets.regions import Branch, Region, leaf
from ...widgets.texts import Fields, gather_inputs, list_examples, read_fields, unit_control

PLACES_AT_ONCE = 6


class PlacesDialog(Dialog):
    def view(self, app: App) -> Region:
        # A fix stays with its own rule.
        rules = [app.rule] if app.draft.fix else catalogue.rules_of(app.game_id)
        saved = [
            it
            for it in list_places(app.campaign, app.game_id).items()
            if it[1].rule in [rule.id for rule in rules]
        ]
        printed = [SavedPlace(it.name, rule.id, it.inputs) for rule in rules for it in rule.places]
        house, home = app.campaign.house(app.game_id), app.home
        sharing = "can_share" in app.device
        lines = [
            leaf(f"place-{key}", _line, place, key, house, home, sharing)
            .styled("place")
            .later(number >= PLACES_AT_ONCE)
            for number, (key, place) in enumerate(saved)
        ]
        lines += [leaf("places-printed", _heading, app.game.title)] if printed else []
        lines += [
            leaf(f"printed-{number}", _line, place, "", house, home, sharing).styled("place")
            for number, place in enumerate(printed)
        ]
        return dialog_frame(
            "places",
            "Places",
            leaf("place-saving", _saving, self.text("name"), app.mistake),
            Branch("place-list", *lines, attributes={"class": "lines"}),
        )


def _list_scene(rule: Rule) -> Fields:
    return [field for field in rule.fields if field.belongs == "scene"]


def _saving(name: str, mistake: InputError | None) -> h.Node:
    typed = {"autocapitalize": "sentences", "maxlength": str(LONGEST_NAME), "dir": "auto"}
    field = dialog_field(
        "name", "Keep this scene as", name, mistake, "text", submit("Save"), **typed
    )
    return dialog_form(call(save_place), field)


def _heading(game: str) -> h.Node:
    return h.h3[f"From the rules of {game}"]


def _describe(place: SavedPlace, rule: Rule, house: House) -> str:
    tables = read_tables(rule.tables, house.narrow_to(rule).tables)[1]
    values = read_fields(_list_scene(rule), place.inputs, tables).values
    phrases = [
        place.inputs[field.name]
        if rule.curve and field is rule.curve.field
        else field.phrase(values[field.name])
        for field in _list_scene(rule)
        if values.get(field.name, field.default) != field.default
    ]
    return " · ".join([rule.title, *phrases] if catalogue.rules_of(rule.game.id)[1:] else phrases)


def _line(place: SavedPlace, key: str, house: House, home: str, can_share: bool) -> h.Node:
    rule = catalogue.find_rule(place.rule)
    # Whoever opens the link may lack this house's own surfaces.
    inputs = translate_surfaces(rule, place.inputs, house, House())
    link = f"{home}#{rule.id}?{urlencode(inputs)}"
    sending = call(send_link, place.name, link) if can_share else call(copy_text, link)
    label: h.Node = [h.b[h.bdi[place.name]], " ", h.small[_describe(place, rule, house)]]
    return [
        button(label, call(pick_place, place.name, place.rule, place.inputs), "line choice"),
        button("Link", sending, "quiet", aria_label=f"Link to {place.name}"),
        key
        and button(
            "Delete", call(delete_place, key), "quiet danger", aria_label=f"Delete {place.name}"
        ),
    ]


def _read_scene(app: App) -> Texts:
    """Return all of the scene, such as an edge that nobody is grabbing just now."""
    fields, first = _list_scene(app.rule), list_questions(app)[0]
    units = {unit_control(it): choose_unit(it, app.form.unit) for it in fields if shares_unit(it)}
    texts = list_examples(fields) | keep_texts(fields, app.form.scene) | units
    parsed = read_fields(fields, texts, first.parsed.tables)
    for field in first.parsed.fields:
        if mistake := parsed.mistakes.get(field.name):
            raise InputError("name", f"First mend the form. {field.label}: {mistake.problem}")
    lengths = [
        it
        for it in fields
        if shares_unit(it) and units[unit_control(it)] != it.unit and it.name in parsed.values
    ]
    inputs = written(fields, parsed.values) | gather_inputs(lengths, texts)
    return translate_surfaces(app.rule, inputs, find_house(app), app.campaign.house(app.game_id))


@action
def save_place(app: App) -> App:
    """It takes the place of any with the same name."""
    if not isinstance(app.dialog, PlacesDialog):
        return app
    place = SavedPlace(read_label("name", app.dialog.text("name")), app.rule.id, _read_scene(app))
    places = list_places(app.campaign, app.game_id)
    same = [key for key, each in places.items() if fold_name(each.name) == fold_name(place.name)]
    change = set_place(app.campaign, same[0] if same else app.make_id(), place)
    news = f"{place.name} {'replaced' if same else 'saved'}."
    return app.close().record(f"saving {place.name}", [change]).say(news, "undo")


@action
def delete_place(app: App, key: str) -> App:
    if not (place := list_places(app.campaign, app.game_id).get(key)):
        return app
    app = app.record(f"deleting {place.name}", [set_place(app.campaign, key, None)])
    return app.say(f"{place.name} deleted.", "undo")


@action
def pick_place(app: App, name: str, rule_id: str, inputs: Texts) -> App:
    """It sets the whole scene, and nothing about the people."""
    rule = catalogue.find_rule(rule_id)
    if (app.draft.fix and rule is not app.rule) or rule.game.id != app.game_id:
        return app
    form = fill_in(app.form, rule, keep_texts(_list_scene(rule), inputs), (), _list_scene(rule))
    app = app.close_all()
    return (
        with_form(app, form)
        if app.draft.fix
        else app.record(f"the move to {name}", (), Draft(form))
    )
