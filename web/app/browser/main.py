"""The page's entry point, and the only code that imports the browser."""

import asyncio
import gc
from importlib import import_module

from pyodide.ffi import create_proxy
from pyscript import window

from pyrules.campaign.storage.packing import rehearse
from pyrules.games import catalogue

from .dice import PooledRandom
from .shell import Job, Shell
from .starting import read_storage, take_over

# Imported one at a time once the page answers, so that no first tap has to wait for them.
WARM_UP = (
    *("components.form.dialogs", "components.dice.dialogs", "components.character.update"),
    *(
        "components.clock.update",
        "screens.party.view",
        "screens.party.update",
        "screens.log.view",
        "screens.log.dialogs",
    ),
    *(
        "screens.rules.screen",
        "screens.backup.dialogs",
        "root.dialogs",
        "root.links",
    ),
    *("components.result.sharing", "components.odds.pit_view", "screens.backup.update"),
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
    stored = await read_storage(shell, page.oldJournal())
    # Nothing awaits from here to `connect`, so no early tap can slip between the two.
    runner = take_over(shell, _start, PooledRandom(), stored, page.soFar())
    page.connect(create_proxy(runner.receive), create_proxy(runner.syncing.journal), stored.trouble)
    # What exists now lasts as long as the page, so the collector need never walk it again.
    gc.freeze()
    for module in WARM_UP:
        await asyncio.sleep(0.05)
        import_module(f"web.app.{module}")
    await asyncio.sleep(0.05)
    rehearse(runner.state.session.rule.id)
    for game in catalogue.GAME_IDS:
        await asyncio.sleep(0.05)
        catalogue.rules_of(game)
    gc.freeze()
