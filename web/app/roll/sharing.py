"""Results out as text and links, and links in."""

from typing import assert_never

from pyrules.campaign.characters import LONGEST_NAME, Texts, texts_without
from pyrules.campaign.drafts import Attempt, Logged, Pending
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.engine import (
    InputError,
    Rule,
    Setup,
    read_inputs,
    read_name,
    read_named,
    read_rulings,
    read_tables,
)
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import replay
from pyrules.engine.render.links import Link, read_link, write_link
from pyrules.engine.render.text import CHAT_LIMIT, chat_text
from pyrules.games import catalogue

from ..core.changes import with_draft
from ..core.commands import Copy, Focus, SetAddress, Share
from ..core.navigation import on_form
from ..core.state import State
from ..message import World
from ..widgets.texts import texts_for
from . import model
from .attempts import as_it_stands, begin, played, stored
from .model import LINKED


def update(state: State, message: model.SharingMessage, world: World) -> State:
    match message:
        case model.ShareResult():
            return _shared(state, message)
        case model.OpenLinkDialog():
            return state.showing(model.LinkDialog()).then(Focus("dialog-link"))
        case model.PasteLink():
            pasted = state.texts.get("link", "")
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
    result = (
        played(attempt).result
        if message.entry == LINKED
        else stored(state, message.entry)[1].result
    )
    if message.how == "text":
        return state.then(Copy(chat_text(result, attempt.who)))
    link = f"{state.home}#{write_link(catalogue.find_rule(result.rule), result, attempt.who)}"
    return state.then(Copy(link) if message.how == "link" else Share(result.sentence, link))


def open_link(state: State, address: str, world: World) -> State:
    link = read_link(address)
    rule = catalogue.find_rule(link.rule)
    # With the link out of the address, a reload keeps whatever is changed from here on.
    state = on_form(state.showing(None), rule, world).then(SetAddress(rule.id, replacing=True))
    state = _filled(state, rule, link)
    if not link.is_result:
        return state
    setup = Setup(rule, link.inputs, link.rulings, link.tables)
    so_far = replay(setup, (), world.dice, link.rolls, link.marks)
    house, who = House(setup.rulings, setup.edits), " ".join(link.who.split())[:LONGEST_NAME]
    attempt = Attempt(world.new_id(), rule.id, setup.written(), house, so_far.kept, who=who)
    state = begin(state, Pending((attempt,), "show"), world)
    if absent := len(so_far.result.rolls.keys() - link.rolls.keys()):
        return state.saying(f"The link lacks {absent} of the rolls, so those were rolled here.")
    return state


def _filled(state: State, rule: Rule, link: Link) -> State:
    named = read_named(
        "ruling", link.rulings, (each.name for each in rule.rulings), "a ruling here"
    )
    rulings = {
        name: value for name, value in read_rulings(rule.rulings, named).items() if name in named
    }
    house = House(rulings, read_tables(rule.tables, link.tables)[0])
    draft = replace(
        state.draft, borrowed=house if house != House() and not link.is_result else None
    )
    if link.inputs:
        texts = texts_for(rule.fields, _tidy_names(rule, link.inputs))
        texts = {**texts_without(rule.fields, draft.texts), **texts}
        draft = replace(draft, texts=texts, picked=(), grouped=False, overrides={})
    return with_draft(state, draft)


def _tidy_names(rule: Rule, inputs: Texts) -> dict[str, str]:
    """A link that fills a form may hold mistakes to show there, but only in real controls."""
    names, tidy = [field.name for field in rule.fields], {}
    _, mistakes = read_inputs(rule.fields, inputs, read_tables(rule.tables, None)[1])
    for control, text in inputs.items():
        start, dot, part = control.partition(".")
        name = read_name("input", start, names, "an input of this rule")
        if dot and (mistake := next((each for each in mistakes if each.name == name), None)):
            raise mistake
        tidy[name + dot + part] = text
    return tidy
