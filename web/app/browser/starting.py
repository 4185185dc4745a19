"""From what the page has gathered before Python, to a running loop."""

import json
from collections.abc import Callable
from random import Random

from pyrules.campaign.storage.codec import decode
from pyrules.campaign.storage.indexes import Write
from pyrules.games import catalogue

from ..root.launch import launch
from ..session.app import App, Job
from ..session.shell import Shell
from ..session.steps import Storage
from ..session.storage import absorb, restore_step
from .opening import Opened
from .runner import Runner


def take_over(
    shell: Shell, start: Callable[[Job], None], dice: Random, opened: Opened, so_far: str
) -> Runner:
    page = json.loads(so_far)
    storage = Storage(trouble=opened.trouble, unread=bool(opened.trouble), damaged=opened.damaged)
    game = catalogue.find_rule(page["rule"]).game.id
    app = App(game, dice, shell.now(), page["home"], storage=storage)
    app = absorb(app, list({**dict(opened.rows), **page["tab"]}.items()))
    for writes in decode(tuple[tuple[Write, ...], ...], json.loads(page["journal"] or "[]")):
        app = restore_step(app, writes)
    app = launch(app, page["rule"], page["address"], page["chosen"], page["early"])
    runner = Runner(shell, start, app, opened)
    runner.show()
    start(runner.syncing.count_after_launch())
    return runner
