"""CPU work, off the event loop and shared fairly."""

import asyncio
import contextvars
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

THREADS = 4


class FairPool:
    """Each owner has at most one piece of work in the pool, so owners take turns and none can fill it."""

    def __init__(self, threads: int = THREADS) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="compute")
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def run(self, owner: Hashable, work: Callable[[], T]) -> T:
        turn = self._turns.setdefault(owner, asyncio.Lock())
        await turn.acquire()
        running = asyncio.get_running_loop().run_in_executor(self._threads, contextvars.copy_context().run, work)
        # A thread cannot be cancelled, so the turn lasts as long as the work even if the caller gives up.
        running.add_done_callback(lambda _: turn.release())
        return await asyncio.shield(running)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
