"""SQLite from asyncio. Statements that arrive while the disk is busy share the next transaction, and so its sync."""

import asyncio
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bot.server.queue.contract import QueueError

Statement = tuple[str, Sequence[object]]
Rows = list[Any]


class GroupCommit:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[Rows]]] = []
        self._writer: asyncio.Task[None] | None = None

    def write(self, *statements: Statement) -> asyncio.Future[Rows]:
        """Runs the statements together and gives the last one's rows once they are on disk."""
        future: asyncio.Future[Rows] = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, future))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return future

    async def read(self, sql: str, *values: object) -> Rows:
        try:
            return await asyncio.wrap_future(self._thread.submit(self._fetch, sql, values))
        except sqlite3.Error as error:
            raise QueueError(str(error)) from error

    async def aclose(self) -> None:
        if self._writer:
            await self._writer
        await asyncio.wrap_future(self._thread.submit(self._connection.close))
        self._thread.shutdown()

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                results = await asyncio.wrap_future(self._thread.submit(self._commit, [work for work, _ in batch]))
            except Exception as error:  # Whatever went wrong, nobody may be left waiting.
                for _, future in batch:
                    if not future.done():
                        future.set_exception(QueueError(str(error)))
            else:
                for (_, future), rows in zip(batch, results, strict=True):
                    if not future.done():
                        future.set_result(rows)

    def _commit(self, batch: list[Sequence[Statement]]) -> list[Rows]:
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            return [[self._fetch(*statement) for statement in statements][-1] for statements in batch]

    def _fetch(self, sql: str, values: Sequence[object]) -> Rows:
        return self._connection.execute(sql, values).fetchall()
