import asyncio
from datetime import timedelta

import pytest

from bot.server import recovery as module
from bot.server.metrics import Metrics
from bot.server.recovery import ATTEMPTS, Recovery
from tests.fake_github import faults
from tests.fake_github.fixtures import app_for
from tests.fake_github.state import now
from tests.fake_github.webhooks import Delivery, Event
from tests.server.waiting import until


@pytest.fixture
def recovery(github, session):
    return Recovery(app_for(github, session), Metrics(), writes_per_minute=0)


@pytest.fixture
def asked(github):
    """The events that GitHub is asked to send again. It sends none, so each test writes the history itself."""
    events = []
    github.webhooks.send_soon = events.append
    return events


def attempted(github, *statuses, ago=timedelta(), event=None):
    event = event or Event("issues", {"action": "opened"})
    for status in statuses:
        github.webhooks.deliveries.append(Delivery(github.next_id(), event, status, event.attempts > 0, now(ago)))
        event.attempts += 1
    return event


async def test_only_events_that_never_arrived_are_asked_for_oldest_first(github, recovery, asked):
    missed = [attempted(github, *statuses, ago=timedelta(days=2)) for statuses in ([0], [503, 502], [401])]
    for statuses in ([200], [0, 202], [202, 0], [400], [413], [0] * ATTEMPTS, *[[202]] * 120):
        attempted(github, *statuses)
    await recovery.sweep(now())
    assert asked == missed


async def test_an_event_that_keeps_failing_is_asked_for_ever_more_rarely_and_then_never(github, recovery, asked):
    start, times = timedelta(days=3), []
    event = attempted(github, 0, ago=start)
    for hour in (0, 0.002, 0.01, 0.02, 0.05, 0.2, 0.3, 0.5, 1, 2, 4, 10, 25, 30, 70, 200):
        ago = start - timedelta(hours=hour)
        await recovery.sweep(now(ago))
        if asked:
            times.append(hour)
            attempted(github, 0, ago=ago, event=asked.pop())
    assert times == [0, 0.01, 0.05, 0.2, 0.5, 1, 4, 10, 25, 70]
    assert event.attempts == ATTEMPTS


async def test_later_sweeps_do_not_read_the_settled_past_again(github, recovery, asked):
    for _ in range(250):
        attempted(github, 202, ago=timedelta(days=1))
    await recovery.sweep(now())
    missed = attempted(github, 0, ago=timedelta(minutes=10))
    github.requests.clear()
    await recovery.sweep(now())
    assert asked == [missed]
    assert [call.method for call in github.requests] == ["GET", "POST"]


async def test_a_refused_redelivery_does_not_keep_the_others_back(github, recovery, asked):
    _, second = attempted(github, 0), attempted(github, 0)
    github.fail(faults.status(422), "POST")
    assert await recovery.sweep(now()) == 1
    assert asked == [second]


async def test_it_sweeps_again_and_again_whatever_github_answers(github, recovery, asked, monkeypatch):
    monkeypatch.setattr(module, "INTERVAL", timedelta(milliseconds=10))
    github.fail(faults.status(500), times=2)
    task = asyncio.create_task(recovery.run())
    await until(lambda: len(github.requests) > 3)
    missed = attempted(github, 0)
    await until(lambda: missed in asked)
    assert task.cancel()


async def test_a_redelivery_that_fails_is_followed_up_before_the_next_regular_sweep(github, recovery, monkeypatch):
    monkeypatch.setattr(module, "_FIRST_WAIT", timedelta(milliseconds=5))
    github.webhooks.send_soon = lambda event: attempted(github, 502, ago=timedelta(seconds=1), event=event)
    missed = attempted(github, 0)
    task = asyncio.create_task(recovery.run())
    await until(lambda: missed.attempts > 2)
    assert task.cancel()
