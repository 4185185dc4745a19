"""Opening a link: its inputs go on the form, and its result on the card."""

from pyrules.campaign.characters import LONGEST_NAME, Texts, texts_of
from pyrules.campaign.drafts import NOBODY, Attempt, Draft, Pending
from pyrules.campaign.house import House
from pyrules.engine import Rule, Setup, read_name
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.fields import Measured
from pyrules.engine.inputs.parsing import is_blank, read_named
from pyrules.engine.inputs.reading import read_inputs, written
from pyrules.engine.play.replay import replay
from pyrules.engine.render.links import Link, read_link
from pyrules.engine.rules.notes import read_rulings
from pyrules.engine.rules.tables import read_tables
from pyrules.games import catalogue

from ..components.dice.attempts import begin
from ..components.form.questions import fingerprint, questions_on_form
from ..components.form.update import filled, in_own_terms
from ..session.changes import as_one_step, with_draft, with_form
from ..session.commands import SetAddress
from ..session.session import Session
from ..widgets.message import World
from ..widgets.texts import read_rule, texts_for
from .navigation import in_game


def open_link(session: Session, address: str, world: World) -> Session:
    """One step of Undo brings back the form, who was picked and the result that showed."""
    link = read_link(address)
    rule = catalogue.find_rule(link.rule)
    # With the link out of the address, a reload keeps whatever is changed from here on.
    session = in_game(session.without_dialogs(), rule.game.id, world)
    before = session.history
    session = with_form(session, "the link", _filled(session, rule, link))
    session = session.then(SetAddress(rule.id, replacing=True))
    if not link.is_result:
        return session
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
    session = begin(session, Pending((attempt,), "show", fingerprint(session)), world)
    session = as_one_step(session, before, "the link")
    if absent := len(so_far.result.rolls.keys() - link.rolls.keys()):
        they = "they were" if absent > 1 else "it was"
        return session.saying(f"The link lacks {absent} of the rolls, so {they} rolled here.")
    return session


def _filled(session: Session, rule: Rule, link: Link) -> Draft:
    """A result keeps its house rules to itself. A form without one borrows them."""
    names = (each.name for each in rule.rulings)
    named = read_named("ruling", link.rulings, names, "a ruling here")
    rulings = {name: it for name, it in read_rulings(rule.rulings, named).items() if name in named}
    theirs = House(rulings, read_tables(rule.tables, link.tables)[0])
    borrowed = theirs if theirs != House() and not link.is_result else None
    if not link.inputs:
        return replace(session.draft, rule=rule.id, borrowed=borrowed)
    house = session.campaign.house(rule.game.id).overlaid(theirs).for_rule(rule)
    texts: Texts = texts_for(rule.fields, _checked(rule, link.inputs, house), blanks=False)
    texts = texts if borrowed else in_own_terms(session, rule, texts, house)
    draft = replace(filled(session, rule, texts, NOBODY), borrowed=borrowed)
    mistake = questions_on_form(with_draft(session, draft))[0].mistake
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
