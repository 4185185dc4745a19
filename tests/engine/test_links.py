import pytest

from pyrules import resolve
from pyrules.engine.render.links import read_link, write_link
from pyrules.games import catalogue

FRAGMENT = "dam-fall?height=35+ft&weight=250&roll.hits=5,6"
ADDRESS = f"https://a.test/b/#{FRAGMENT}"


@pytest.mark.parametrize(
    "pasted",
    [
        *(
            FRAGMENT,
            f"#{FRAGMENT}",
            f" <{ADDRESS}> ",
            f"<{FRAGMENT}>",
            f"{ADDRESS}.",
            f"{ADDRESS}!?",
        ),
        *(f"Fall #2, see: {ADDRESS} ouch", f"Look ({ADDRESS}).", f"{ADDRESS}, 12 in all"),
        *(f"[{ADDRESS}]({ADDRESS})", f'She sent "{ADDRESS}".', f"“{ADDRESS}”", f"**{ADDRESS}**"),
        *(f"<{ADDRESS}|the fall>", f"<{ADDRESS}|{ADDRESS}>", f"||{ADDRESS}||", f"||{FRAGMENT}||"),
        *(f"[url]{ADDRESS}[/url]", f"[url={ADDRESS}]Ouch[/url]", f"{ADDRESS}<br>x=1"),
        *(f"{ADDRESS}😱", f"{ADDRESS}!\u2620\ufe0f ouch", f"🎲{ADDRESS} ⭐", f"{FRAGMENT}💀"),
        *(f"{ADDRESS}\nSent from my phone", ADDRESS.replace("&", "&amp;")),
        *(f"{ADDRESS[:cut]}\r\n{ADDRESS[cut:]}" for cut in range(10, len(ADDRESS))),
    ],
)
def test_a_link_is_found_among_words_brackets_and_line_breaks(pasted):
    link = read_link(pasted)
    assert (link.rule, link.rolls) == ("dam-fall", {"hits": "5,6"})
    assert link.inputs == {"height": "35 ft", "weight": "250"}


@pytest.mark.parametrize(
    ("query", "inputs"),
    [
        ("height=10 m&weight=9", {"height": "10 m", "weight": "9"}),
        ("height=10 m", {"height": "10 m"}),
        ("height=35'", {"height": "35'"}),
        ("material=iron door", {"material": "iron door"}),
    ],
)
def test_a_link_that_was_typed_by_hand_keeps_its_spaces_and_feet(query, inputs):
    assert read_link(f"dam-fall?{query}").inputs == inputs


@pytest.mark.parametrize("who", ["🐉", "Orc[2]", "A|B"])
def test_an_address_bar_may_show_a_name_unescaped(who):
    link = read_link(ADDRESS.replace("&roll", f"&who={who}&roll"))
    assert (link.who, link.rolls) == (who, {"hits": "5,6"})


def test_a_unit_after_an_address_is_not_taken_for_a_word():
    assert read_link("Try https://a.test/#dam-fall?height=10 m.").inputs == {"height": "10 m"}


@pytest.mark.parametrize("who", ["", "Sir Bors (the elder).", "Zoë & co #1"])
@pytest.mark.parametrize("rule", ["5e-fall", "pf2e-fall"])
def test_a_link_carries_the_name(rule, who):
    written = write_link(catalogue.find_rule(rule), resolve(rule, {"height": 30}), who)
    link = read_link(f"(See https://a.test/#{written}.)")
    assert (link.who, link.inputs, link.is_result) == (who, {"height": "30 ft"}, True)
