"""A workflow has no queue to come back from, so a failed job is run again on the spot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.github.errors import GitHubError, GoneError, RefusedError, ThrottledError
from bot.github.retries import back_off

ATTEMPTS = 4
# Waiting costs the repository's minutes.
LONGEST_WAIT_SECONDS = 120

T = TypeVar("T")
log = logging.getLogger(__name__)


async def retrying(run: Callable[[], Awaitable[T]]) -> T:
    """Raises the GitHubError that ended it."""
    for failures in range(1, ATTEMPTS):
        try:
            return await run()
        except (GoneError, RefusedError):
            raise
        except GitHubError as error:
            wait = error.retry_after if isinstance(error, ThrottledError) else back_off(failures)
            if wait > LONGEST_WAIT_SECONDS:
                raise
            log.info("%s; trying again in %.0f s", error, wait)
            await asyncio.sleep(wait)
    return await run()
