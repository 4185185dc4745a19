"""How the page has to agree with a sheet."""

from collections import Counter

from .screen import find_all

MOST_WOUNDS_LISTED = 40


def _write_badges(conditions):
    return {f"{name} {left:,}" if left else name for name, left in conditions.items()}


def _list_figures(sheet):
    """Return those that are worth a box, and those that may have one at these values."""
    figures = {"hp": sheet.hp, "temp_hp": sheet.temp_hp, "wounded": sheet.wounded}
    figures |= {"failed_saves": sheet.failed_saves, "dying": sheet.dying}
    needed = {name for name, number in figures.items() if number} | {"hp"}
    return (needed if sheet.maximum and not sheet.dead else set()), figures


def check_boxes(boxes, sheet):
    needed, figures = _list_figures(sheet)
    assert needed <= boxes.keys(), (boxes, sheet)
    for name, number in boxes.items():
        assert number == figures[name] or (number is None and figures[name] == 0), (name, sheet)


def check_shut_line(line, sheet):
    conditions, hurt = sheet.list_conditions(), find_all(line, "hurt")[0].text
    badges = {each.text for each in find_all(line, "badge")}
    expected = _write_badges(conditions)
    assert expected <= badges, (badges, sheet)
    # What is left over gives the other figures, each in the game's own words.
    said = sorted(int(digit) for each in badges - expected for digit in each if digit.isdigit())
    assert said == sorted(filter(None, (sheet.failed_saves, sheet.dying, sheet.wounded))), badges
    if sheet.maximum:
        temporary = f", and {sheet.temp_hp} temporary" if sheet.temp_hp else ""
        assert hurt == f"{sheet.hp} of {sheet.maximum}{temporary}", sheet
    elif sheet.wounds:
        assert hurt.split()[0] == str(len(sheet.wounds)), sheet
    else:
        assert hurt == ("" if conditions else "unhurt"), sheet


def check_open_line(screen, within, sheet):
    conditions = {name: left for name, (left, _) in screen.read_conditions(within).items()}
    assert conditions == sheet.list_conditions(), (conditions, sheet)
    assert screen.read_wounds(within) == sheet.wounds[-MOST_WOUNDS_LISTED:]
    check_boxes(screen.read_figures(within), sheet)


def check_name(marks, sheet):
    """A name gives the hit points of someone who is up, and otherwise one condition."""
    first, *rest = marks.split(", ")
    assert (f"{sheet.temp_hp} temp" in rest) == bool(sheet.temp_hp), (marks, sheet)
    if sheet.hp:
        assert first == str(sheet.hp) + (f" of {sheet.maximum}" * (sheet.hp < sheet.maximum))
    elif sheet.maximum:
        assert first == ("Dead" if sheet.dead else "Out"), (marks, sheet)
        assert not sheet.dying or f"Dying {sheet.dying}" in rest, (marks, sheet)
    else:
        badges = {it.replace("Unconscious", "Out") for it in _write_badges(sheet.list_conditions())}
        assert first in (badges or {""}), (marks, sheet)


def check_answer(screen, before, after, damage, ended):
    """The open answer tells exactly what the roll did to the sheet."""
    verdict = screen.element("card-verdict")
    if damage is not None:
        assert find_all(verdict, "figure")[0].text == str(damage), verdict.text
    if before.maximum and not before.dead:
        change = f"{before.hp} → " * (before.hp != after.hp)
        assert find_all(verdict, "points")[0].text.startswith(
            f"{change}{after.hp} of {after.maximum}"
        )
        assert ("Dead" in [each.text for each in find_all(verdict, "badge")]) == after.dead
    badges = " · ".join(each.text for each in find_all(verdict, "badge"))
    assert all(name in badges for name in after.conditions.keys() - before.conditions.keys())
    assert {each.text for each in find_all(verdict, "ended")} == {f"{it}: over" for it in ended}
    dealt = Counter()
    for part, size in after.wounds[len(before.wounds) :]:
        dealt[part.capitalize()] += size
    told = {
        line.children[0].text: int(line.children[-1].text.replace(",", ""))
        for harm in find_all(screen.element("result"), "harm")
        for line in harm.walk()
        if line.tag == "li" and line.children[-1].tag == "b"
    }
    assert told == dealt, (told, after)
