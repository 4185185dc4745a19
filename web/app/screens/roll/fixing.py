"""Fix this roll: the card's results, worked through again with what the form shows."""

from pyrules.campaign.characters import texts_of, texts_without
from pyrules.campaign.drafts import NOBODY, Attempt, Logged, Pending, Purpose, Unlogged
from pyrules.campaign.storage import keys
from pyrules.engine import HP, InputError, listed
from pyrules.engine.frozen import replace

from ...components.dice.attempts import as_it_stands, begin, stored
from ...components.dice.model import LINKED
from ...components.form.questions import (
    Question,
    fingerprint,
    questions_on_form,
    read_within_maximum,
)
from ...components.result.inputs import differences, knowing_surfaces, with_inputs, with_parsed
from ...session.drafts import HEALTH, health_inputs, who_is_picked
from ...session.loading import knows_earlier_hit_points, with_doubtful_hit_points
from ...session.session import Session
from ...widgets.message import World


def fix(session: Session, world: World) -> Session:
    fixed = tuple(after for _, after in _fixes(session))
    purpose: Purpose = "show" if isinstance(session.draft.card, Unlogged) else "revise"
    return (
        begin(session, Pending(fixed, purpose, fingerprint(session)), world) if fixed else session
    )


def _on_the_card(session: Session) -> dict[str, str]:
    """Who each result is about on the form, if the form has changed since."""
    card = session.draft.card
    if card is None or card.asked is None or not knows_earlier_hit_points(session):
        return {}
    has_typed_points = any(each.gives_hit_points for each in questions_on_form(session))
    if card.asked == fingerprint(session) and not has_typed_points:
        return {}
    if isinstance(card, Unlogged):
        return {LINKED: NOBODY}
    people = {}
    for key, rolled_for in zip(card.entries, card.people, strict=False):
        if not (entry := session.campaign.get(keys.ENTRY(key))):  # one of a group was deleted
            continue
        owner = entry.character
        # A foe who was tracked from nobody's roll still has nobody's numbers.
        tracked = rolled_for == NOBODY and (it := session.character(owner)) and it.extra
        people[key] = NOBODY if tracked and not who_is_picked(session) else owner
    return people


def _fixes(session: Session) -> list[tuple[Attempt, Attempt]]:
    """Each result on the card as it is and as the form would have it, for the same people only."""
    people = _on_the_card(session)
    questions = {each.person.key: each for each in questions_on_form(session)}
    card = session.draft.card
    rolled_for = set(card.people) if isinstance(card, Logged) else set()
    owners = set(people.values())
    if not (owners == questions.keys() or owners < rolled_for == questions.keys()):
        return []
    attempts = [(as_it_stands(session, key), questions[person]) for key, person in people.items()]
    if any(attempt.rule != session.rule.id for attempt, _ in attempts):
        return []
    doubtful = with_doubtful_hit_points(session)
    return [
        (attempt, _fixed(session, attempt, question, attempt.entry in doubtful))
        for attempt, question in attempts
    ]


def _health_before(session: Session, attempt: Attempt, is_doubtful: bool) -> dict[str, str]:
    """The entry's own, unless they were another's or came from a maximum that has been edited."""
    if is_doubtful:
        time = stored(session, attempt.entry)[0].time
        if vitals := session.campaign.hit_points(attempt.character, before=time):
            return health_inputs(vitals)
    return texts_of(HEALTH, attempt.inputs)


def _fixed(session: Session, attempt: Attempt, question: Question, is_doubtful: bool) -> Attempt:
    if question.person.key == NOBODY:
        texts = {**question.texts, **texts_of(HEALTH, question.parsed.inputs)}
        return with_inputs(session, attempt, texts)
    # The form's other hit points are those that this very fall has left.
    typed = {name: it for name, it in texts_of(HEALTH, question.person.typed).items() if it.strip()}
    texts = (
        texts_without(HEALTH, question.texts)
        | _health_before(session, attempt, is_doubtful)
        | typed
    )
    if HP.name in typed:
        return with_inputs(session, attempt, texts)
    house = knowing_surfaces(session, session.rule, attempt.house, texts)
    parsed = read_within_maximum(session.rule, texts, house)
    return replace(with_parsed(replace(attempt, house=house), parsed), gives=bool(typed))


def fix_on_offer(session: Session) -> str:
    """What "Fix this roll" would change, such as "Height: 35 ft to 53 ft". Empty if nothing."""
    try:
        fixes = _fixes(session)
    except InputError:
        return ""
    whose: dict[str, list[str]] = {}
    for before, after in fixes:
        for line in differences(before, after):
            whose.setdefault(line, []).append(before.who)
    return "; ".join(
        line if len(names) == len(fixes) else f"{line} for {listed(names)}"
        for line, names in whose.items()
    )
