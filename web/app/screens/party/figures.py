"""A character's hit points and other figures, on their open line."""

import htpy as h

from pyrules.campaign import status as statuses
from pyrules.campaign.characters import Character
from pyrules.campaign.events.party import find_character, set_status
from pyrules.campaign.status import Status, list_figure_fields, read_figures
from pyrules.campaign.texts import Texts
from pyrules.engine import HP, MONSTER, TEMP_HP, Inputs, Whole
from pyrules.engine.rules.hit_points import MOST_POINTS

from ...components.form.figures import apply_typed, record_figures, store_figures, type_figure
from ...session.app import App
from ...widgets.actions import action, call, typing
from ...widgets.elements import button, help_line, text_input
from ...widgets.icons import PageIcon, icon


@action
def step_hit_points(app: App, key: str, step: int) -> App:
    character, status = find_character(app.campaign, key), app.campaign.status(key)
    present = read_figures(status, character).get(HP.name)
    if (
        status.dead
        or present is None
        or not 0 <= present + step <= (character.maximum or MOST_POINTS)
    ):
        return app
    stepped = statuses.set_figure(status, character, HP, present + step)
    app = record_figures(app, f"the change to {character.name}'s hit points", {key: stepped})
    return app.announce(f"{character.name}: {present + step}.")


@action
def heal(app: App, key: str) -> App:
    name = find_character(app.campaign, key).name
    change = set_status(app.campaign, key, statuses.heal(app.campaign.status(key)))
    return app.record(f"healing {name}", [change]).announce(f"{name} is healed.")


def figure_controls(key: str, character: Character, status: Status, typed: Texts) -> h.Node:
    if status.dead:
        return None
    figures, mistakes = read_figures(status, character), apply_typed(status, character, typed)[1]
    present, inputs = figures.get(HP.name), Inputs({**figures, MONSTER.name: character.is_monster})

    def box(field: Whole) -> h.Node:
        """It is set by Enter or by leaving it, since an iPhone's number pad has no Enter."""
        id, stored = f"{field.name}-{key}", figures.get(field.name, field.default)
        wrong = {"aria_invalid": "true", "aria_describedby": f"mistake-{key}"}
        entry = text_input(
            id,
            field.name,
            typed.get(field.name, "" if stored is None else str(stored)),
            "numeric",
            data_input=typing(type_figure, key),
            data_leave=call(store_figures),
            placeholder="?" if stored is None else None,
            **(wrong if field.name in mistakes else {}),
        )
        label = h.label(for_=id, class_="unseen" if field is HP else None)[field.label]
        return h.div(class_="points-hp" if field is HP else "points-other")[label, entry]

    others = [
        field
        for field in list_figure_fields(character.game)
        if field is not HP and (field.name in figures or field.matters(inputs))
        if field.main or field is TEMP_HP or field.name in figures or present == 0
    ]
    is_full = present is None or present == character.maximum
    return [
        h.div(class_="stepping")[
            _stepper(key, -1, "minus", "One hit point less", bool(present)),
            box(HP),
            _stepper(key, 1, "plus", "One hit point more", not is_full),
        ],
        [box(field) for field in others],
        [
            h.p(id=f"mistake-{key}", class_="mistake")[it.problem]
            for it in list(mistakes.values())[:1]
        ],
        present is None and help_line("Type their hit points, or give them a maximum under Edit."),
    ]


def _stepper(key: str, step: int, sign: PageIcon, label: str, possible: bool) -> h.Node:
    return button(
        icon(sign),
        call(step_hit_points, key, step),
        "square",
        id=f"{sign}-{key}",
        aria_label=label,
        data_repeats=True,
        aria_disabled=not possible and "true",
    )
