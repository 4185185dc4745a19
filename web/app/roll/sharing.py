"""Results out as text and links, and links in."""

from typing import assert_never

from pyrules.campaign.characters import LONGEST_NAME, Texts, texts_of
from pyrules.campaign.drafts import NOBODY, Attempt, Draft, Logged, Pending
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.engine import (
    InputError,
    Measured,
    Rule,
    Setup,
    is_blank,
    read_inputs,
    read_name,
    read_named,
    read_rulings,
    read_tables,
    written,
)
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import replay
from pyrules.engine.play.result import CHAT_LIMIT
from pyrules.engine.render.links import Link, read_link, write_link
from pyrules.games import catalogue

from ..core.changes import as_one_step, with_draft, with_form
from ..core.commands import Copy, Focus, SetAddress, Share
from ..core.navigation import in_game
from ..core.state import State
from ..widgets.message import World
from ..widgets.texts import read_rule, texts_for
from . import editing, form, model
from .attempts import as_it_stands, begin, result_of


def update(state: State, message: model.SharingMessage, world: World) -> State:
    match message:
        case model.ShareResult():
            return _shared(state, message)
        case model.OpenLinkDialog():
            return state.showing(model.LinkDialog()).then(Focus("dialog-link"))
        case model.PasteLink():
            pasted = state.dialog.link if isinstance(state.dialog, model.LinkDialog) else ""
            if "#" not in pasted and "?" not in pasted:
                raise InputError("link", "Paste the whole link, including the part after #.")
            return open_link(state, pasted, world)
        case _:
            assert_never(message)


def _shared(state: State, message: model.ShareResult) -> State:
    card = state.draft.card
    if message.how == "group" and isinstance(card, Logged):
        entries = filter(None, (state.campaign.get(keys.ENTRY(key)) for key in card.entries))
        text = "\n".join(f"{entry.who}: {entry.sentence}" for entry in entries)
        return state.then(Copy(text if len(text) <= CHAT_LIMIT else text[:CHAT_LIMIT] + "…"))
    attempt = as_it_stands(state, message.entry)
    result = result_of(state, message.entry)
    if message.how == "text":
        return state.then(Copy(result.chat_text(attempt.who)))
    link = f"{state.home}#{write_link(catalogue.find_rule(result.rule), result, attempt.who)}"
    return state.then(Copy(link) if message.how == "link" else Share(result.sentence, link))


def open_link(state: State, address: str, world: World) -> State:
    """One step of Undo brings back the form, who was picked and the result that showed."""
    link = read_link(address)
    rule = catalogue.find_rule(link.rule)
    # With the link out of the address, a reload keeps whatever is changed from here on.
    state = replace(in_game(state.without_dialogs(), rule.game.id, world), screen="roll")
    before = state.history
    state = with_form(state, "the link", _filled(state, rule, link))
    state = state.then(SetAddress(rule.id, replacing=True))
    if not link.is_result:
        return state
    setup = Setup(rule, link.inputs, link.rulings, link.tables)
    so_far = replay(setup, (), world.dice, link.rolls, link.marks)
    house, who = House(setup.rulings, setup.edits), " ".join(link.who.split())[:LONGEST_NAME]
    parsed = read_rule(rule, texts_for(rule.fields, setup.written()), house)
    attempt = Attempt(
        world.new_id(),
        rule.id,
        parsed.inputs,
        house,
        so_far.kept,
        who=who,
        unneeded=parsed.unneeded,
    )
    state = begin(state, Pending((attempt,), "show", form.fingerprint(state)), world)
    state = as_one_step(state, before, "the link")
    if absent := len(so_far.result.rolls.keys() - link.rolls.keys()):
        return state.saying(f"The link lacks {absent} of the rolls, so those were rolled here.")
    return state


def _filled(state: State, rule: Rule, link: Link) -> Draft:
    """A result keeps its house rules to itself. A form without one borrows them."""
    names = (each.name for each in rule.rulings)
    named = read_named("ruling", link.rulings, names, "a ruling here")
    rulings = {name: it for name, it in read_rulings(rule.rulings, named).items() if name in named}
    theirs = House(rulings, read_tables(rule.tables, link.tables)[0])
    borrowed = theirs if theirs != House() and not link.is_result else None
    if not link.inputs:
        return replace(state.draft, rule=rule.id, borrowed=borrowed)
    house = state.campaign.house(rule.game.id).overlaid(theirs).for_rule(rule)
    texts: Texts = texts_for(rule.fields, _checked(rule, link.inputs, house), blanks=False)
    texts = texts if borrowed else editing.in_own_terms(state, rule, texts, house)
    draft = replace(editing.filled(state, rule, texts, NOBODY), borrowed=borrowed)
    mistake = form.questions(with_draft(state, draft))[0].mistake
    if mistake and mistake.name in texts:  # such as an edge below the height that the form has
        raise mistake
    return draft


def _checked(rule: Rule, inputs: Texts, house: House) -> dict[str, str]:
    """Under the names of real controls. One that is required may be left to the form."""
    names, tidy = [field.name for field in rule.fields], dict[str, str]()
    for control, text in inputs.items():
        start, dot, part = control.partition(".")
        name = read_name("input", start, names, "an input of this rule")
        tidy |= {} if is_blank(text) else {name + dot + part: text}
    given = [field for field in rule.fields if texts_of([field], tidy)]
    values, mistakes = read_inputs(given, tidy, read_tables(rule.tables, house.tables)[1])
    if mistakes:
        raise mistakes[0]
    # A length or a weight stays as it was written, in its own unit.
    measured = [field for field in given if isinstance(field, Measured)]
    return written(given, values) | texts_of(measured, tidy)
