"""GitHub never repeats a failed delivery by itself, so we look for them and ask."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from bot.github.app import App, Delivery
from bot.github.errors import GitHubError, GoneError, ThrottledError
from bot.github.retries import back_off
from bot.server.metrics import Metrics

INTERVAL = timedelta(minutes=5)
ATTEMPTS = 11
_FIRST_WAIT = timedelta(seconds=20)
# A delivery can appear in the list well after the time that it is listed under.
_LAG = timedelta(minutes=30)
# We read these and turned them down, and would again. A 401 is not among them: the secret may have been mended.
_FINAL = (400, 413)

log = logging.getLogger(__name__)


class Recovery:
    def __init__(self, app: App, metrics: Metrics, *, writes_per_minute: int) -> None:
        self._app = app
        self._metrics = metrics
        self._pause = 60 / writes_per_minute if writes_per_minute else 0
        self._settled_before: datetime | None = None

    async def run(self) -> None:
        failures = 0
        while True:
            wait = INTERVAL.total_seconds()
            try:
                if await self.sweep(datetime.now(UTC)):
                    # Just after a start, a proxy may not be sending anything our way yet.
                    wait = min(wait, 2 * _FIRST_WAIT.total_seconds())
                failures = 0
            except GitHubError as error:
                failures = min(failures + 1, 10)
                wait = error.retry_after if isinstance(error, ThrottledError) else min(wait, back_off(failures))
                log.warning("recovery failed", extra={"cause": str(error), "seconds": round(wait, 1)})
            await asyncio.sleep(wait)

    async def sweep(self, now: datetime) -> int:
        """Gives the number of redeliveries. Only the first sweep reads back beyond the oldest event still missing."""
        missing, asked = await self._missing(), 0
        for attempts in reversed(missing):
            if self._settled_before is None or _next_attempt(attempts) <= now:
                asked += await self._ask(attempts[0])
                await asyncio.sleep(self._pause)
        self._settled_before = min([now, *(attempts[-1].delivered_at for attempts in missing)]) - _LAG
        return asked

    async def _missing(self) -> list[list[Delivery]]:
        """The attempts at each event that is still worth asking for, newest first."""
        events: defaultdict[str, list[Delivery]] = defaultdict(list)
        async for delivery in self._app.deliveries():
            if self._settled_before and delivery.delivered_at < self._settled_before:
                break
            events[delivery.guid].append(delivery)
        return [attempts for attempts in events.values() if self._is_missing(attempts)]

    def _is_missing(self, attempts: Sequence[Delivery]) -> bool:
        if len(attempts) >= ATTEMPTS or any(one.succeeded or one.status_code in _FINAL for one in attempts):
            return False
        # An event that began before the settled time was given up; only its last attempts are still in view.
        return self._settled_before is None or not all(one.redelivery for one in attempts)

    async def _ask(self, delivery: Delivery) -> bool:
        try:
            await self._app.redeliver(delivery.id)
        except GitHubError as error:
            # One delivery that GitHub will not repeat must not keep the others back.
            if not isinstance(error, GoneError) and error.status not in (400, 422):
                raise
            log.warning("redelivery refused", extra={"delivery": delivery.guid, "cause": str(error)})
            return False
        self._metrics.redeliveries.inc()
        log.info("redelivery requested", extra={"delivery": delivery.guid})
        return True


def _next_attempt(attempts: Sequence[Delivery]) -> datetime:
    """Waits grow, so that a tunnel that is down for a day does not use up the attempts."""
    if len(attempts) == 1:
        return datetime.min.replace(tzinfo=UTC)
    return attempts[0].delivered_at + _FIRST_WAIT * 3.0 ** (len(attempts) - 2)
