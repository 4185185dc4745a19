"""A result as text or as a link."""

from pyrules.campaign.drafts import Logged
from pyrules.campaign.storage import keys
from pyrules.engine.play.result import CHAT_LIMIT
from pyrules.engine.render.links import write_link
from pyrules.games import catalogue

from ...session.commands import Copy, Share
from ...session.session import Session
from ..dice.attempts import as_it_stands, result_of
from . import model


def shared(session: Session, message: model.ShareResult) -> Session:
    card = session.draft.card
    if message.how == "group" and isinstance(card, Logged):
        entries = filter(None, (session.campaign.get(keys.ENTRY(key)) for key in card.entries))
        text = "\n".join(f"{entry.who}: {entry.sentence}" for entry in entries)
        return session.then(Copy(text if len(text) <= CHAT_LIMIT else text[:CHAT_LIMIT] + "…"))
    attempt = as_it_stands(session, message.entry)
    result = result_of(session, message.entry)
    if message.how == "text":
        return session.then(Copy(result.chat_text(attempt.who)))
    link = f"{session.home}#{write_link(catalogue.find_rule(result.rule), result, attempt.who)}"
    return session.then(Copy(link) if message.how == "link" else Share(result.sentence, link))
