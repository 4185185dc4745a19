"""The Party screen's dialogs."""

from typing import assert_never

import htpy as h

from pyrules.campaign.conditions import Condition, counts_down
from pyrules.campaign.health import has_hit_points
from pyrules.engine import HP, Game, InputError, listed

from ...session.session import Session
from ...widgets.dialog_view import dialog, words
from ...widgets.elements import (
    button,
    dialog_field,
    dialog_form,
    dialog_select,
    help_line,
    mistake_line,
    row,
    submit,
)
from ...widgets.regions import Branch, leaf
from . import model
from .conditions import OTHER, chosen_kind, kinds_by_hand


def view(session: Session, shown: model.PartyDialog) -> Branch:
    game, mistake = session.game, session.mistake
    match shown:
        case model.NewFightDialog():
            extras = [each.name for _, each in session.party if each.extra]
            return dialog(
                "new-fight",
                "New fight",
                leaf("starting-anew", _new_fight, game, extras).styled("stack"),
            )
        case model.AddEffectDialog():
            return dialog(
                "add-effect",
                "Add a condition",
                leaf("adding-effect", _add_effect, game, shown, mistake),
            )
        case model.ConditionDialog(key, name):
            holding = session.campaign.conditions(key)
            if not (found := next((each for each in holding if each.effect.name == name), None)):
                return dialog("condition", name, leaf("condition-none", words, "It is over."))
            return dialog(
                "condition",
                name,
                leaf(
                    "changing-condition", _condition, key, found, game.clock, shown.lasts, mistake
                ),
            )
        case model.ReviveDialog(key):
            character = session.character(key)
            title = f"Revive {character.name}" if character else "Revive"
            return dialog("revive", title, leaf("reviving", _revive, shown.hp, mistake))
        case _:
            assert_never(shown)


def _new_fight(game: Game, extras: list[str]) -> h.Node:
    if has_hit_points(game):
        ending, keep, heal = (
            "Passing conditions end. The dead stay dead.",
            "Keep hit points",
            "Back to full",
        )
    else:
        ending, keep, heal = (
            "Passing conditions end. Lasting ones stay.",
            "Keep wounds",
            "Clear wounds",
        )
    return [
        h.p[counts_down(game) and f"Back to {game.clock} 1. ", ending],
        extras and help_line(f"This dismisses {listed(extras)}."),
        row(
            button(keep, model.NewFight(healing=False)),
            button(heal, model.NewFight(healing=True), "primary"),
        ),
    ]


def _add_effect(game: Game, shown: model.AddEffectDialog, mistake: InputError | None) -> h.Node:
    kind = chosen_kind(game, shown)
    kinds = {name: each.label for name, each in kinds_by_hand(game).items()} | {
        OTHER: "Something else"
    }
    questions = [
        dialog_select("answer", question, {answer: answer for answer in answers}, shown.answer)
        for question, answers in (kind.details if kind else {}).items()
    ]
    lasts = f"{game.clock.capitalize()}s" + ("" if kind else " (empty: until cleared)")
    return dialog_form(
        model.AddEffect(),
        len(kinds) > 1 and dialog_select("kind", "Condition", kinds, shown.kind),
        questions
        if kind
        else dialog_field("label", "What is it?", shown.label, mistake, autocapitalize="sentences"),
        (kind.span == "timed" if kind else counts_down(game))
        and dialog_field("lasts", lasts, shown.lasts, mistake, "numeric"),
        mistake_line(mistake if mistake and mistake.name not in ("label", "lasts") else None),
        row(submit("Add")),
    )


def _condition(
    character: str, condition: Condition, unit: str, lasts: str, mistake: InputError | None
) -> h.Node:
    effect = condition.effect
    timed, label = effect.span == "timed", f"{unit.capitalize()}s left"
    ending = model.SetRoundsLeft(character, effect.name, 0)
    return dialog_form(
        model.ChangeCondition(),
        timed
        and dialog_field("lasts", label, lasts, mistake, "numeric", placeholder=condition.left),
        row(
            button(effect.ending or "End it now", ending, "" if timed else "primary", id="end"),
            timed and submit("Change"),
        ),
    )


def _revive(points: str, mistake: InputError | None) -> h.Node:
    return dialog_form(
        model.Revive(),
        dialog_field(HP.name, "Hit points now", points, mistake, "numeric"),
        row(submit("Revive")),
    )
