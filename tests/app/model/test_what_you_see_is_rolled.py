"""A player who changes every input that they can reach, and leaves dialogs half done."""

from urllib.parse import urlencode

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from pyrules.engine import Choice, Flag, Length, Multiplier, PartSet, Weight, Whole
from pyrules.games import catalogue

from .closed_form import HEALTH, NOBODY, disagreements, in_words
from .player import GAMES, PLACES, Player, in_game_with_hit_points, one_of, play

ABANDONED = "713"  # it is typed nowhere else
THEN = st.sampled_from(["roll", "fix", "nothing"])


def label_of(element):
    return element.get("name") or element.get("aria-label") or element.text


def choose(data, elements):
    """By its label, so that a failure prints what was touched."""
    labelled = [(label_of(each), place) for place, each in enumerate(elements)]
    return elements[data.draw(st.sampled_from(labelled))[1]]


def texts_to_try(field):
    if isinstance(field, Choice):
        return list(field.choices)
    if isinstance(field, Flag | PartSet):
        return ["yes", "no"]
    if isinstance(field, Length):
        return ["10", "20", "40", "65", ""]
    if isinstance(field, Weight):
        return ["80", "120", "300", ""]
    if isinstance(field, Whole):
        numbers = [each for each in (5, 2, 9, 20, 70, 0, -2) if each >= field.limits[0]]
        return [*(str(each) for each in numbers if each <= field.limits[1]), ""]
    return ["2D6", "1D4", ""] if field.name == "weapon_damage" else ["3", "10", ""]


class Asking(Player):
    def inputs_in_sight(self):
        names = [field.name for field in self.asking.fields]
        every = self.seat.controls()
        return [each for each in every if each.get("name").removesuffix(".unit") in names]

    def type_in(self, data, control):
        name = control.get("name")
        if control.tag == "select":
            texts = [each.get("value", "") for each in control.walk() if each.tag == "option"]
        elif control.get("type") == "checkbox":
            texts = ["no" if control.value == "yes" else "yes"]
        elif control.get("type") == "radio":
            texts = [control.value]
        else:
            texts = texts_to_try(self.asking.field(name))
        text = data.draw(st.sampled_from(texts))
        self.has_typed_a_figure |= name in HEALTH
        assert not self.step(lambda: self.seat.type_in(control, text))

    def use(self, data, elements):
        """A tap may open a list of a group's members, and then one of those is set."""
        if not elements:
            return
        if (element := choose(data, elements)).tag != "button":
            self.type_in(data, element)
            return
        assert not self.step(lambda: self.seat.press(element))
        if self.seat.in_dialog:
            self.use(data, self.inputs_in_sight())

    def change_on_the_form(self, data):
        self.on_form()
        self.use(data, self.inputs_in_sight())

    def change_a_chip(self, data):
        chips = self.on_form().elements("chips")
        pills = [each for each in chips if each.tag in ("input", "button")]
        self.use(data, [each for each in pills if each.get("id") != "more"])

    def change_under_more(self, data):
        seat = self.on_form().tap("#more")
        lists = [each for field in self.asking.fields for each in seat.buttons(field.label)]
        self.use(data, self.inputs_in_sight() + [each for each in lists if each.tag == "button"])

    def change_something(self, data):
        changes = [self.change_on_the_form, self.change_a_chip, self.change_under_more]
        data.draw(st.sampled_from(changes))(data)

    def go_on_to(self, then):
        if then == "roll":
            self.roll()
        elif then == "fix":
            self.fix()

    def pick_only(self, name):
        seat = self.on_form()
        if seat.is_group():
            self.tap_if_there("#group")
        if seat.picked() != [name]:
            assert not self.step(lambda: seat.pick(name))

    @rule(data=st.data(), times=st.integers(1, 4), then=THEN)
    def change_inputs(self, data, times, then):
        for _ in range(times):
            self.change_something(data)
        self.go_on_to(then)

    @rule(data=st.data(), then=THEN)
    def pick(self, data, then):
        seat = self.on_form()
        if names := [each for each in seat.buttons(within="who") if each.get("aria-pressed")]:
            self.step(lambda: seat.press(choose(data, names)))
        self.go_on_to(then)

    @rule(data=st.data(), times=st.integers(0, 4))
    def roll_for_a_group(self, data, times):
        if not self.on_form().is_group():
            self.tap_if_there("#group")
        for _ in range(times):
            self.change_something(data)
        self.roll()

    @precondition(lambda self: self.game.rules[1:])
    @rule(place=PLACES, then=THEN)
    def go_to_another_rule(self, place, then):
        self.asking = catalogue.find_rule(one_of(self.game.rules, place))
        self.go_on_to(then)

    @precondition(lambda self: self.game.id == "dam")
    @rule(name=st.sampled_from(["cobbles", "None"]), then=THEN)
    def choose_a_surface(self, name, then):
        seat = self.on_form()
        assert not self.step(lambda: seat.surface(name))
        self.go_on_to(then)

    @in_game_with_hit_points
    @rule(data=st.data(), then=THEN)
    def type_hit_points(self, data, then):
        seat = self.on_form()
        self.use(data, seat.controls("hp") or seat.buttons(within="health"))
        self.go_on_to(then)

    @rule(data=st.data())
    def roll_and_then_fix(self, data):
        if not (entries := self.roll()):
            return
        self.change_something(data)
        if None in (after := self.form()).values():
            return
        self.fix()
        for key in entries:
            who = self.seat.logged()[key].get("who", NOBODY)
            if not self.seat.is_asked_for_dice():
                assert not disagreements(self.inputs_of(key), after[who])

    @rule(data=st.data())
    def set_something_for_another(self, data):
        """It is theirs, or else the scene's. Their changed numbers go when they are unpicked."""
        if not {"Ann", "Bors"} <= {each["name"] for each in self.seat.characters().values()}:
            return
        self.pick_only("Ann")
        self.pick_only("Bors")
        his = self.form()["Bors"]
        self.pick_only("Ann")
        saved = self.form()["Ann"]
        self.change_something(data)
        changed = self.form()["Ann"]
        self.pick_only("Bors")
        self.check_same(his, self.form()["Bors"], "character", "moment", "health")
        self.pick_only("Ann")
        self.check_same(saved, self.form()["Ann"], "character", "health")
        self.check_same(changed, self.form()["Ann"], "scene", "moment")

    def check_same(self, before, after, *owners):
        for name in before.keys() & after.keys() if before and after else ():
            if ("health" if name in HEALTH else self.asking.field(name).belongs) in owners:
                assert after[name] == before[name], name

    @rule(healing=st.booleans())
    def begin_a_new_fight(self, healing):
        before = self.form()
        self.tap_new_fight(healing)
        for who, inputs in self.form().items():
            self.check_same(before.get(who), inputs, "character")
            for field in self.asking.fields:
                if inputs and field.belongs == "moment" and field.default is not None:
                    usual = field.shown(field.default)
                    assert field.name in HEALTH or inputs.get(field.name, usual) == usual

    @rule(data=st.data(), place=PLACES, what=st.sampled_from(["undo", "roll", "fix"]))
    def open_a_link(self, data, place, what):
        """To an entry in the log, or to its form alone."""
        if not (key := self.open_entry(place)):
            return
        seat, inputs = self.seat.tap("Share").tap("Copy link"), self.inputs_of(key)
        link, before, earlier_rule = seat.shell.copied, self.form(), self.asking
        self.asking = catalogue.find_rule(seat.result_of(key).rule)
        link = link.partition("&roll.")[0] if what == "roll" else link
        assert not self.step(lambda: seat.go(link))
        assert self.form() == {NOBODY: inputs}
        if what == "undo":
            self.table.undo()
            self.asking = earlier_rule
            assert seat.session.address == earlier_rule.id
            assert self.form() == before
        elif what == "roll":
            self.roll()
        else:
            self.change_something(data)
            self.fix_a_link()

    @rule(data=st.data())
    def open_a_crowded_form(self, data):
        """A link sets at once what would take many taps. Then it is the others' turn."""
        texts = {
            field.name: data.draw(st.sampled_from(texts_to_try(field)), label=field.name)
            for field in self.asking.fields
            # Not yet: the form keeps `already_dead`, out of sight.
            if not isinstance(field, Multiplier) and field.name != "already_dead"
        }
        if not (inputs := in_words(self.asking, texts)):
            return
        seat = self.on_form()
        assert not self.step(lambda: seat.go(f"{self.asking.id}?{urlencode(texts)}"))
        assert self.form() == {NOBODY: inputs}
        self.roll()
        for label in ("Bors", "Group"):
            self.tap_if_there(label)
            self.roll()

    def fix_a_link(self):
        shown, seat = self.form()[NOBODY], self.seat
        self.fix()
        if shown and seat.can_give_to("Ann") and not seat.is_asked_for_dice():
            earlier = seat.logged().keys()
            self.step(lambda: seat.give_to("Ann"), may_add=1)
            assert [self.inputs_of(key) for key in seat.logged().keys() - earlier] == [shown]

    def open_dialog(self, which, place):
        """Whether there was one to open."""
        seat = self.seat
        if which == "new character":
            self.on_form().new_character()
        elif which == "correction" and self.open_entry(place):
            seat.tap("Correct")
        elif which == "skip" and self.game.has_clock:
            self.on("party").tap("#skip")
        elif which == "character" and (characters := sorted(seat.characters())):
            key = one_of(characters, place)
            seat.open_member(seat.name_of(key)).tap(f"#edit-{key}")
        else:
            return False
        return True

    def held(self):
        return [(each.get("name"), each.value) for each in self.seat.controls()]

    @rule(
        data=st.data(),
        which=st.sampled_from(["new character", "character", "correction", "skip"]),
        place=PLACES,
        meanwhile=st.lists(st.sampled_from(["keep editing", "reload"]), max_size=2),
    )
    def abandon_a_dialog(self, data, which, place, meanwhile):
        form, rows, seat = self.form(), self.seat.view(), self.seat
        if not self.open_dialog(which, place):
            return
        fresh = self.held()
        box = choose(data, [each for each in seat.controls() if each.get("inputmode")])
        assert not self.step(lambda: seat.type_in(box, ABANDONED))
        typed = self.held()
        for interruption in meanwhile:
            if interruption == "keep editing":
                seat.tap("#close").tap("Keep editing")
            else:
                self.table.reload()
            assert self.held() == typed
        seat.tap("#close").tap("Discard")
        if which == "correction" and seat.buttons("Correct"):  # its entry was waiting behind it
            seat.tap("#close")
        assert not seat.in_dialog
        stored = [*self.device.rows.texts().values(), *seat.session.own.values()]
        assert not [text for text in stored if f'"{ABANDONED}"' in text]
        if data.draw(st.booleans(), label="reloading"):
            self.table.reload()
            assert not seat.in_dialog
        assert (self.form(), seat.view()) == (form, rows)
        self.open_dialog(which, place)
        assert self.held() == fresh
        assert not seat.tap("#close").buttons("Keep editing")
        seat.close_members()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_what_you_see_is_rolled(game):
    play(Asking, game)
