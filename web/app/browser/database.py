"""Reading and writing rows. web/static/page/store.js runs the transactions."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any

from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.indexes import Query, Write
from pyrules.campaign.storage.items import Row
from pyrules.engine.work import Work

from ..session.messages import Trouble
from .shell import Shell, in_slices

ROWS_AT_ONCE = 25
ROWS_A_PAGE = 100
NOT_CONVERTING = -1


class StorageError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble: Trouble = trouble


async def answer(request: Awaitable[str]) -> Any:
    answered = json.loads(await request)
    if "trouble" in answered:
        raise StorageError(answered["trouble"])
    return answered["value"]


def _written(queries: Iterable[Query]) -> str:
    return encode([{"kind": type(query).__name__, **vars(query)} for query in queries])


class Database:
    def __init__(self, shell: Shell) -> None:
        self.shell, self.store = shell, shell.store

    async def find(self, *queries: Query) -> list[str]:
        return list(await answer(self.store.find(_written(queries)))) if queries else []

    async def snapshot(self, *queries: Query) -> tuple[int, Iterator[list[Row]]]:
        """The rows found at one instant, each entry with its working: how many, and in batches."""
        count = await answer(self.store.snapshot(_written(queries)))
        starts = range(0, count, ROWS_A_PAGE)
        return count, (json.loads(self.store.from_snapshot(ROWS_A_PAGE)) for _ in starts)

    async def launch_rows(self) -> list[Row]:
        """Everything but the log, however long that is."""
        return list(await answer(self.store.launch()))

    async def rows(self, wanted: Sequence[str]) -> AsyncIterator[list[Row]]:
        for start in range(0, len(wanted), ROWS_AT_ONCE):
            yield await answer(self.store.get(json.dumps(wanted[start : start + ROWS_AT_ONCE])))

    async def wordings(self) -> list[Row]:
        return list(await answer(self.store.wordings()))

    async def write(
        self,
        writes: Iterable[Write],
        between: Callable[[int | None], None] | None = None,
        converted: int = NOT_CONVERTING,
    ) -> list[str]:
        """All or nothing. Gives the keys that another tab changed first, in which case nothing."""
        batch = self.store.batch()

        def hand_over() -> Work[None]:
            waiting = []
            for number, write in enumerate(writes):
                waiting.append(write)
                if len(waiting) == ROWS_AT_ONCE:
                    batch.add(encode(waiting))
                    waiting.clear()
                yield number
            batch.add(encode(waiting))

        await in_slices(self.shell, hand_over(), between)
        return list(await answer(batch.commit(converted)))
