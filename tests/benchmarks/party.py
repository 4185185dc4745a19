"""A large Party until it is all drawn, after a log whose clock moved and one whose did not."""

import random
from statistics import median

from .actions import UNPICKED
from .report import against, heading, line
from .slowed import stocked_profile, timed_phone
from .steps import Player, Tap

NAME = "Party, all drawn"
LAUNCHES, QUICK_LAUNCHES, RETURNS = 3, 1, 3
MOST_MS = 400
TO_PARTY = Tap(NAME, "#tab-party", showing="#party-screen:not(.away)")
LINES_DRAWN = """[...document.querySelectorAll("#members .hurt")]
    .filter((harm) => harm.textContent !== "…").length"""


def showings(context, url, characters):
    """The first after a launch, and then those on coming back from a roll."""
    with timed_phone(context, url) as phone:
        player, drawn = Player(phone), []
        for _ in range(1 + RETURNS):
            drawn.append(float(player.play(TO_PARTY)["drawn"]))
            assert phone.page.evaluate(LINES_DRAWN) == characters
            for control in ("#tab-roll", UNPICKED, "#roll"):
                player.play(Tap("", control))
    return drawn[:1], drawn[1:]


def measure(playwright, moved, url, table, quick):
    """`moved` is a profile with the table's campaign, in which each entry has its own round."""
    writes = table.writes(random.Random(), moving_clock=False)
    with stocked_profile(playwright, url, writes) as stood:
        pairs = [
            [showings(context, url, table.characters) for context in (moved, stood)]
            for _ in range(QUICK_LAUNCHES if quick else LAUNCHES)
        ]
    title = f"Party of {table.characters} with {table.entries:,} entries, all drawn, median ms"
    heading(title, "clock moved", "never moved", "ratio", "target")
    for place, name in enumerate(("First showing", "Coming back")):
        moving, still = (
            median(time for pair in pairs for time in pair[side][place]) for side in (0, 1)
        )
        line(name, moving, still, still / moving, against(max(moving, still), MOST_MS))
