"""Reading and writing rows. web/static/page/store.js runs the transactions."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, Literal

from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.indexes import Query, Write
from pyrules.campaign.storage.items import Row
from pyrules.engine.work import Work

from .shell import Shell, in_slices

ROWS_AT_ONCE = 100
Trouble = Literal["", "full", "refused", "stalled", "newer", "unconverted", "deleted"]


class StorageError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble: Trouble = trouble


async def await_answer(request: Awaitable[str]) -> Any:
    answered = json.loads(await request)
    if "trouble" in answered:
        raise StorageError(answered["trouble"])
    return answered["value"]


def _write_queries(queries: Iterable[Query]) -> str:
    return encode([{"kind": type(query).__name__, **vars(query)} for query in queries])


class Database:
    def __init__(self, shell: Shell) -> None:
        self.shell, self.store = shell, shell.store
        self.handing_over = False

    async def find(self, *queries: Query) -> list[str]:
        return list(await await_answer(self.store.find(_write_queries(queries)))) if queries else []

    async def snapshot(self, *queries: Query) -> tuple[int, Iterator[list[Row]]]:
        """Count the rows found at one instant, each entry with its working, and give them."""
        count = await await_answer(self.store.snapshot(_write_queries(queries)))
        starts = range(0, count, ROWS_AT_ONCE)
        return count, (json.loads(self.store.from_snapshot(ROWS_AT_ONCE)) for _ in starts)

    async def read_launch_rows(self) -> list[Row]:
        """Read everything but the log."""
        return list(await await_answer(self.store.launch()))

    async def read_rows(self, wanted: Sequence[str]) -> AsyncIterator[list[Row]]:
        for start in range(0, len(wanted), ROWS_AT_ONCE):
            yield await await_answer(
                self.store.get(json.dumps(wanted[start : start + ROWS_AT_ONCE]))
            )

    async def read_wordings(self) -> list[Row]:
        return list(await await_answer(self.store.wordings()))

    async def write(
        self,
        writes: Iterable[Write],
        between: Callable[[int | None], None] | None = None,
        gives_up: bool = False,
    ) -> list[str]:
        """Write all or nothing. Return the keys, if any, that another tab changed first.

        A write waits out a stall unless it `gives_up`, and even then it may be made later.
        """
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

        # A roll must not overtake a long import, which would then put the roll before it back.
        while self.handing_over:
            await self.shell.pause(10)
        self.handing_over = True
        try:
            await in_slices(self.shell, hand_over(), between)
        finally:
            self.handing_over = False
        return list(await await_answer(batch.commit(gives_up)))
