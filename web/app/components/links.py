"""Opening a link. Its inputs fill the form, and with dice it is an answer."""

import htpy as h

from pyrules.campaign.characters import LONGEST_NAME
from pyrules.campaign.drafts import Attempt, Draft
from pyrules.campaign.house import House
from pyrules.campaign.texts import Texts, keep_texts
from pyrules.engine import InputError, Rule, Setup, read_name
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.fields import Measured
from pyrules.engine.inputs.parsing import is_blank, read_named
from pyrules.engine.inputs.reading import read_inputs, written
from pyrules.engine.play.replay import replay
from pyrules.engine.render.links import Link, read_link
from pyrules.engine.rules.notes import read_rulings
from pyrules.engine.rules.tables import read_tables
from pyrules.games import catalogue

from ..session.app import App, Dialog
from ..session.dialogs import dialog_frame, with_texts
from ..widgets.actions import action, call, typing
from ..widgets.elements import dialog_field, form_attributes, submit
from ..widgets.regions import Region, leaf
from .form.filling import fill_from_link, translate_surfaces
from .form.questions import list_questions
from .form.stages import enter_game, leave_fix


class LinkDialog(Dialog):
    """It takes a pasted link, and says why one does not open."""

    def view(self, app: App) -> Region:
        title = "That link does not open" if app.mistake else "Open a link"
        return dialog_frame("link", title, leaf("link-form", _form, self.text("link"), app.mistake))


def _form(link: str, mistake: InputError | None) -> h.Node:
    if mistake:
        what = mistake.name.partition(".")[2] or mistake.name
        about = (
            "" if what in ("link", "input", "rule") else f"Its {what.replace('_', ' ')} is wrong. "
        )
        mistake = InputError("link", about + mistake.problem)
    field = dialog_field("link", "Paste a Hard Landing link", link, mistake, "url", submit("Open"))
    return h.form(form_attributes(call(paste_link), typing(type_link)), class_="stack")[field]


@action
def ask_for_link(app: App) -> App:
    return app.open(LinkDialog()).focus("dialog-link")


@action
def type_link(app: App, control: str, text: str) -> App:
    """A link has a longer limit than other text."""
    return with_texts(app, {"link": text}) if isinstance(app.dialog, LinkDialog) else app


@action
def paste_link(app: App) -> App:
    pasted = app.dialog.text("link") if app.dialog else ""
    if "#" not in pasted and "?" not in pasted:
        raise InputError("link", "Paste the whole link, including the part after #.")
    return open_link(app, pasted)


def follow_link(app: App, address: str) -> App:
    try:
        return open_link(app, address)
    except InputError as error:
        return replace(app.open(LinkDialog()), mistake=error)


@action
def open_link(app: App, address: str) -> App:
    """One step of Undo brings back the form, who was picked and the answer that showed."""
    link = read_link(address)
    rule = catalogue.find_rule(link.rule)
    app = enter_game(replace(app.close_all(), screen="roll"), rule.game.id)
    draft, absent = (
        _read_result(app, rule, link) if link.is_result else (_read_form(app, rule, link), 0)
    )
    if app.draft.fix:
        return leave_fix(app, call(open_link, address))
    app = app.record("the link", (), draft)
    they = "they were" if absent > 1 else "it was"
    return (
        app.say(f"The link lacks {absent} of the rolls, so {they} rolled here.") if absent else app
    )


def _read_result(app: App, rule: Rule, link: Link) -> tuple[Draft, int]:
    """Return the answer, which keeps its house rules to itself, and how many rolls it lacked."""
    setup = Setup(rule, link.inputs, link.rulings, link.tables)
    played = replay(setup, (), app.dice, link.rolls, link.marks)
    if played.missing:
        raise played.missing
    house, inputs = House(setup.rulings, setup.edits), {**setup.written(), **setup.as_given}
    who = " ".join(link.who.split())[:LONGEST_NAME]
    ours = translate_surfaces(rule, inputs, house, app.campaign.house(rule.game.id))
    form = replace(fill_from_link(app.draft.form, rule, ours), borrowed=None)
    linked = Attempt(rule.id, inputs, house, played.kept, who=who)
    return Draft(form, True, linked=linked), len(played.result.rolls.keys() - link.rolls.keys())


def _read_form(app: App, rule: Rule, link: Link) -> Draft:
    """A filled form borrows the link's house rules."""
    names = (each.name for each in rule.rulings)
    named = read_named("ruling", link.rulings, names, "a ruling here")
    rulings = {name: it for name, it in read_rulings(rule.rulings, named).items() if name in named}
    theirs = House(rulings, read_tables(rule.tables, link.tables)[0])
    form = replace(app.draft.form, rule=rule.id, borrowed=theirs if theirs != House() else None)
    if not link.inputs:
        return Draft(form)
    house = app.campaign.house(rule.game.id).overlay(theirs).narrow_to(rule)
    inputs = _check_inputs(rule, link.inputs, house)
    draft = Draft(fill_from_link(form, rule, inputs))
    mistake = list_questions(app.with_draft(draft))[0].mistake
    if mistake and mistake.name in inputs:  # such as an edge below the height that the form has
        raise mistake
    return draft


def _check_inputs(rule: Rule, inputs: Texts, house: House) -> Texts:
    """Return them under the names of real controls. A required one may be left to the form."""
    names, tidy = [field.name for field in rule.fields], dict[str, str]()
    for control, text in inputs.items():
        start, dot, part = control.partition(".")
        name = read_name("input", start, names, "an input of this rule")
        tidy |= {} if is_blank(text) else {name + dot + part: text}
    present = [field for field in rule.fields if keep_texts([field], tidy)]
    values, mistakes = read_inputs(present, tidy, read_tables(rule.tables, house.tables)[1])
    if mistakes:
        raise mistakes[0]
    # A length or a weight stays as it was written, in its own unit.
    measured = [field for field in present if isinstance(field, Measured)]
    return written(present, values) | keep_texts(measured, tidy)
