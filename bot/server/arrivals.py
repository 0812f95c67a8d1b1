"""How the webhook tells the worker about new jobs."""

import asyncio
import time
from collections import deque

_RUSH_EVENTS = 75
_RUSH_SECONDS = 0.3


class Arrivals(asyncio.Event):
    """Set when the queue is worth a look."""

    def __init__(self) -> None:
        super().__init__()
        self._latest: deque[float] = deque(maxlen=_RUSH_EVENTS)

    def note(self) -> None:
        self._latest.append(time.monotonic())
        self.set()

    async def give_way(self) -> None:
        """Pauses briefly during a rush of events: GitHub gives up on a late answer, while a job can wait."""
        if len(self._latest) == _RUSH_EVENTS and time.monotonic() - self._latest[0] < _RUSH_SECONDS:
            await asyncio.sleep(_RUSH_SECONDS)
