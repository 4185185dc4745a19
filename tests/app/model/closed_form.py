"""What a player can read off Roll with nothing unfolded.

It knows the page's words and controls, the saved characters and each rule's own fields. It knows
nothing of how the app comes by its inputs.
"""

import re

from pyrules.engine import Choice, Flag, InputError, Multiplier, PartSet
from pyrules.engine.inputs.reading import read_inputs
from pyrules.engine.rules.tables import read_tables
from pyrules.games import catalogue

NOBODY = ""
HEALTH = ("hp", "temp_hp", "already_dead")


def in_words(rule, texts):
    """Each input that can matter, as the rule writes it. None if the rule refuses them."""
    values, mistakes = read_inputs(rule.fields, texts, read_tables(rule.tables, None)[1])
    if "max_hp" in values:
        values.setdefault("hp", values["max_hp"])
    fields = {field.name: field for field in rule.relevant(values)}
    if any(mistake.name.partition(".")[0] in fields for mistake in mistakes):
        return None
    held = {name: values.get(name, field.default) for name, field in fields.items()}
    return {name: fields[name].shown(value) for name, value in held.items() if value is not None}


def logged_inputs(result):
    return in_words(catalogue.find_rule(result.rule), result.inputs)


def disagreements(these, those):
    """Hit points apart, and so too an input that matters to only one of them."""
    both = these.keys() & those.keys() - set(HEALTH) if these and those else ()
    return {name: (these[name], those[name]) for name in both if these[name] != those[name]}


def saved_by(rule, character):
    """Those of a stored character's numbers that the rule has."""
    names, values = [field.name for field in rule.fields], character.get("values", {})
    return {name: text for name, text in values.items() if name.partition(".")[0] in names}


def read_form(seat, rule):
    """By the name of each person that it is about. None for one whose inputs are refused."""
    if seat.is_group() and not seat.picked():
        return {NOBODY: None}
    characters = {each["name"]: each for each in seat.characters().values()}
    people = seat.picked() or [NOBODY]
    chips = [_with_whose(chip, people) for chip in seat.chips()]
    found = {}
    for name in people:
        texts = saved_by(rule, characters.get(name, {})) | _in_controls(seat, rule)
        theirs = [words for words, whose in chips if name in whose]
        if any(words.startswith("Check ") for words in theirs):
            found[name] = None
            continue
        said = dict(_meaning(rule, words) for words in theirs)
        found[name] = in_words(rule, texts | _hit_points(seat, rule, name, texts | said) | said)
    return found


def _in_controls(seat, rule):
    chips = seat.elements("chips")  # those are read by their words
    names = {each.get("name") for each in seat.controls() if each not in chips}
    texts = {}
    for field in rule.fields:
        if field.name in names:
            faint = seat.control(field.name).get("placeholder", "")
            texts[field.name] = seat.value(field.name) or (faint if faint.isdigit() else "")
            if texts[field.name] and f"{field.name}.unit" in names:
                texts[field.name] += " " + seat.value(f"{field.name}.unit")
        elif isinstance(field, Multiplier):
            surface = seat.text(f"form-{field.name}").removeprefix(field.short).split("×")[0]
            texts[field.name] = surface.strip().removeprefix("none")
    return texts


def _with_whose(chip, people):
    """Such as "Raging: Ann and Bors". One that names nobody is about everybody."""
    words, _, whose = chip.rpartition(": ")
    names = people if whose == "all" else re.split(", | and ", whose)
    return (words, names) if set(names) <= set(people) else (chip, people)


def _meaning(rule, words):
    """The one input and value that a rule would put in those words."""
    said, changed, _ = words.lower().partition(" (saved: ")
    found = {
        (field.name, text)
        for field in rule.fields
        for text, phrase in _phrases(field, said, changed)
        if phrase.lower() == said
    }
    assert len(found) == 1, f"The chip {words!r} could mean {found or 'nothing'}."
    return found.pop()


def _phrases(field, said, with_label):
    if isinstance(field, Choice):
        texts = field.choices
    elif isinstance(field, Flag | PartSet):
        texts = ["yes", "no"]
    else:
        texts = re.findall(r"-?\d[\d.d]*", said.replace("−", "-"))
    for text in texts:
        try:
            value = field.read(text, {})
        except InputError:
            continue
        yield text, f"{field.label} {field.shown(value)}" if with_label else field.phrase(value)
    if with_label and field.default is None:
        yield "", f"{field.label} {field.default_text}"


def _under_the_name(seat, name):
    pieces = [[each.text for each in chip.children] for chip in seat.buttons(within="names")]
    return next(" ".join(rest) for first, *rest in pieces if first == name)


def _hit_points(seat, rule, name, texts):
    if not any(field.name == "hp" for field in rule.fields):
        return {}
    row = seat.text("health")
    about = _under_the_name(seat, name) if seat.is_group() else row
    found = {"already_dead": "yes"} if "Dead" in about else {}
    if temporary := re.search(r"(\d+) temp", about):
        found["temp_hp"] = temporary[1]
    if not seat.is_group():
        return found
    if typed := re.search(rf"[:,] {name} (\d+|to check)(,|$)", row):
        return found | {"hp": typed[1]}
    if figure := re.match(r"\d+|Out", about):
        points = 0 if figure[0] == "Out" else int(figure[0])
        found["hp"] = str(min(points, int(texts.get("max_hp") or points)))
    return found
