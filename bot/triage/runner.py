"""One job from start to end: read, decide, write."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

import aiohttp

from bot.github.client import Client
from bot.triage.jobs import Job

T = TypeVar("T")


class Compute(Protocol):
    async def __call__(self, work: Callable[[], T], /) -> T:
        """Runs CPU work off the event loop."""


@dataclass(frozen=True)
class Outcome:
    category: str | None = None  # of the top finding, if it was diagnosed
    writes: tuple[str, ...] = ()  # what was written, in words fit for a log


class Runner:
    """Holds the caches that outlive a job. `session` is for attachments, and must carry no credentials."""

    def __init__(self, session: aiohttp.ClientSession, *, knowledge_url: str | None = None) -> None:
        self._session = session
        self._knowledge_url = knowledge_url

    async def run(self, client: Client, job: Job, compute: Compute) -> Outcome:
        """Raises GitHubError, whose class says what to do. Running a job again is always safe."""
        raise NotImplementedError
