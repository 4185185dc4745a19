"""The page's entry point, and the only code that imports the browser."""

import asyncio
import gc
import json
from importlib import import_module

from pyodide.ffi import create_proxy
from pyscript import window

from pyrules.campaign.storage.packing import rehearse
from pyrules.games import catalogue

from ..session.app import Job
from ..session.shell import Shell
from .dice import PooledRandom
from .opening import open_storage
from .starting import take_over

# Imported one at a time once the page answers, so that no first tap has to wait for them.
WARM_UP = (
    *("components.dice.keypad", "screens.roll.more", "screens.roll.surfaces"),
    *("components.character_editor", "components.backup.menu", "screens.party.screen"),
    *("components.links", "screens.log.screen", "screens.rules.screen", "screens.roll.places"),
    *("components.dice.die", "components.dice.comparing", "components.odds.charts"),
)
_tasks: set[asyncio.Task[None]] = set()


def _start(job: Job) -> None:
    """The event loop holds tasks weakly, so they are kept here until they end."""
    task = asyncio.ensure_future(job)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


async def main() -> None:
    page = window.hardLanding
    shell: Shell = page.host
    opened = await open_storage(shell, json.loads(page.oldTab()))
    # Nothing awaits from here to `connect`, so no early tap can slip between the two.
    runner = take_over(shell, _start, PooledRandom(), opened, page.soFar())
    page.connect(
        create_proxy(runner.receive), create_proxy(runner.syncing.write_journal), opened.trouble
    )
    # What exists now lasts as long as the page, so the collector need never walk it again.
    gc.freeze()
    for module in WARM_UP:
        await asyncio.sleep(0.05)
        import_module(f"web.app.{module}")
    await asyncio.sleep(0.05)
    rehearse(runner.app.rule.id)
    for game in catalogue.GAME_IDS:
        await asyncio.sleep(0.05)
        catalogue.rules_of(game)
    gc.freeze()
