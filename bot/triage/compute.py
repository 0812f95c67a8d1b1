"""How the caller of a job lends it a place for CPU work."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Compute(Protocol):
    async def __call__(self, work: Callable[[], T], /) -> T:
        """Runs the work off the event loop. `asyncio.to_thread` is one."""
