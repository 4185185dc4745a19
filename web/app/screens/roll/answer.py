"""The answer: one result from its top, or a group's lines, each of which opens to its own."""

import htpy as h

from pyrules.campaign.characters import NOBODY
from pyrules.campaign.drafts import Draft
from pyrules.campaign.entries import name_scene
from pyrules.engine.frozen import Frozen
from pyrules.engine.inputs.reading import written
from pyrules.engine.play.result import Result
from pyrules.games import catalogue

from ...components.dice.attempts import play_so_far
from ...components.form.editing import set_picked
from ...components.form.filling import fill_in
from ...components.form.stages import explain_no_fix, open_member
from ...components.result.view import badges, draw_outcome, hit_points, key_dice
from ...components.result.working import draw_working, ruling_switch
from ...session.app import App
from ...widgets.actions import action, call
from ...widgets.elements import button
from ...widgets.regions import Branch, Region, leaf

LINES_AT_ONCE = 3  # a screenful


class Answered(Frozen):
    key: str
    who: str
    result: Result

    def list_ended(self) -> list[str]:
        """Name the chips that the roll has taken off a character. Nobody's stay as they are."""
        fields = catalogue.find_rule(self.result.rule).fields
        ended = [it for it in fields if it.belongs == "moment" and it.name in self.result.carried]
        return [each.label for each in ended] if self.key else []


def _list_answered(app: App) -> list[Answered]:
    if linked := app.draft.linked:
        return [Answered(NOBODY, linked.who, play_so_far(linked).result)]
    people = app.last_roll.people if app.last_roll else ()
    return [
        Answered(it.entry.character, app.name_owner(it.entry), it.working.result) for it in people
    ]


def _find_open(app: App, everyone: list[Answered]) -> int | None:
    member = app.draft.member
    return 0 if len(everyone) == 1 else member if member is not None and everyone[member:] else None


def draw_answer(app: App) -> Region:
    everyone = _list_answered(app)
    place = _find_open(app, everyone)
    regions = _draw_group(app, everyone) if place is None else _draw_one(app, everyone, place)
    return Branch("result", *regions, tag="section", attributes={"aria-label": "Result"})


def _draw_one(app: App, everyone: list[Answered], place: int) -> list[Region | None]:
    shown = everyone[place]
    result, rule = shown.result, catalogue.find_rule(shown.result.rule)
    verdict, pictures = draw_outcome("card", shown.who, result, shown.list_ended())
    switches = [
        leaf(
            f"card-switch-{it.name}",
            ruling_switch,
            f"card-switch-{it.name}",
            it,
            result.rulings[it.name],
        ).later()
        for it in rule.rulings
        if it.name in result.switches
    ]
    can_adopt = not (shown.key or app.draft.linked or explain_no_fix(app))
    return [
        leaf("back-to-group", _back) if everyone[1:] else None,
        verdict,
        _draw_sequel(everyone),
        pictures,
        *switches,
        leaf("card-deeds", _deeds, "Share", can_adopt, _tell_keeping(app, place)),
        draw_working(app, "card", f"{result.sentence} {place}", result, place),
    ]


def _draw_group(app: App, everyone: list[Answered]) -> list[Region | None]:
    lines = [
        leaf(f"one-of-group-{place}", _member, place, each)
        .styled(f"one-of-group {each.result.severity}")
        .later(place >= LINES_AT_ONCE)
        for place, each in enumerate(everyone)
    ]
    scenes = {name_scene(each.result) for each in everyone}
    scene = scenes.pop() if len(scenes) == 1 else everyone[0].result.title
    return [
        leaf("group-top", str, f"A group of {len(everyone)} · {scene}").styled("heading", "h2"),
        _draw_sequel(everyone),
        Branch("group-lines", *lines, attributes={"class": "card"}),
        leaf("card-deeds", _deeds, "Copy text", False, _tell_keeping(app, len(everyone) - 1)),
    ]


def _back() -> h.Node:
    return button("Back to the group", call(open_member, None), "quiet", id="whole-group")


def _member(place: int, shown: Answered) -> h.Node:
    result = shown.result
    label: h.Node = [
        h.b(class_="who")[h.bdi[shown.who]],
        " ",
        h.b(class_="figure")[result.figure],
        " ",
        hit_points(result) or h.small(class_="caption")[result.caption],
        " ",
        key_dice(result),
        badges(result, shown.list_ended()),
    ]
    return button(label, call(open_member, place), "line", id=f"open-{place}")


def _tell_keeping(app: App, place: int) -> str:
    """It is saved only once storage has said so."""
    if app.draft.linked or not app.last_roll:
        return "From a link, and not in your log."
    if app.storage.holds_roll(app.game_id):
        return "Not saved." if app.storage.trouble else "Saving…"
    return "Saved in the log." if app.last_roll.people[place].entry_id else "Not in the log."


def _deeds(sharing: str, can_adopt: bool, keeping: str) -> h.Node:
    return [
        button(sharing, call(share_answer), "quiet"),
        can_adopt and button("Save as a character", call(adopt_roll), "quiet"),
        h.p(class_="status")[keeping],
    ]


@action
def share_answer(app: App) -> App:
    from ...components.sharing import copy_group, offer_sharing  # not needed to launch

    if not (everyone := _list_answered(app)):
        return app
    if (place := _find_open(app, everyone)) is None:
        return copy_group(app, [(each.who, each.result) for each in everyone])
    return offer_sharing(app, everyone[place].result, everyone[place].who)


@action
def adopt_roll(app: App) -> App:
    from ...components.character_editor import offer_roll  # not needed to launch

    return offer_roll(app) if app.stage == "answer" and not app.draft.linked else app


def _draw_sequel(everyone: list[Answered]) -> Region | None:
    sequels = [each.result.sequel for each in everyone if each.result.sequel]
    return leaf("card-sequel", _sequel, sequels[0].button).styled("offer") if sequels else None


def _sequel(words: str) -> h.Node:
    return [h.span["What follows is a roll of its own."], button(words, call(set_up_sequel))]


@action
def set_up_sequel(app: App) -> App:
    """Fill the form for all whom the roll leads on. Nobody has no status, so theirs is typed in."""
    going_on = [(it, it.result.sequel) for it in _list_answered(app) if it.result.sequel]
    if app.stage != "answer" or not going_on:
        return app
    keys = [each.key for each, _ in going_on if each.key]
    if gone := [each.who for each, _ in going_on if each.key and each.key not in app.party]:
        return app.say(f"{gone[0]} is no longer here.")
    form = set_picked(app.form, app.game_id, keys, len(keys) > 1)
    for each, sequel in going_on:
        rule, carried = catalogue.find_rule(sequel.rule), {} if each.key else each.result.carried
        inputs = written(rule.fields, carried) | dict(sequel.inputs)
        form = fill_in(form, rule, inputs, [each.key])
    return app.with_draft(Draft(form))
