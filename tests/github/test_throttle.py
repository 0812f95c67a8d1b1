import pytest

from bot.github.errors import GitHubError, ThrottledError
from bot.github.throttle import Throttle
from tests.fake_github.faults import SECONDARY_LIMIT


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def wait_to_write(throttle):
    try:
        throttle.admit(write=True)
    except ThrottledError as error:
        return error.retry_after
    return 0


def test_writes_stay_inside_both_windows_and_use_them():
    clock, written = Clock(), []
    throttle = Throttle(5, 12, clock=clock)
    while clock.now < 7200:
        if wait := wait_to_write(throttle):
            clock.now += wait
        else:
            written.append(clock.now)
    for limit, window in ((5, 60), (12, 3600)):
        assert max(sum(start <= each < start + window for each in written) for start in written) == limit


def test_reads_are_not_paced_and_zero_switches_pacing_off():
    paced = Throttle(1, 1)
    paced.admit(write=True)
    paced.admit(write=False)
    unpaced = Throttle(0, 0)
    assert wait_to_write(paced) and not any(wait_to_write(unpaced) for _ in range(1000))


def test_waiting_jobs_get_turns_of_their_own():
    throttle = Throttle(30, 0, clock=Clock())
    assert [wait_to_write(throttle) for _ in range(33)][29:] == [0, 60, 64, 68]


def test_a_secondary_limit_without_a_time_is_waited_out_ever_longer_but_not_for_ever():
    clock, waits = Clock(), []
    throttle = Throttle(clock=clock)
    for _ in range(6):
        for _ in range(2):  # The second is a call that was already under way.
            with pytest.raises(ThrottledError) as raised:
                throttle.note(403, {}, SECONDARY_LIMIT)
        waits.append(raised.value.retry_after)
        clock.now += waits[-1]
    assert waits == [60, 120, 240, 480, 960, 1920]
    with pytest.raises(GitHubError, match="does not lift"):
        throttle.note(403, {}, SECONDARY_LIMIT)


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "soon"}, 60),
        ({"retry-after": "0"}, 1),
        ({"retry-after": "999999"}, 3600),
        ({"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1"}, 1),
        ({"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1", "date": "today"}, 1),
        ({"x-ratelimit-remaining": "7", "x-ratelimit-reset": "99999999999"}, 60),
    ],
)
def test_odd_headers_give_a_sane_wait(headers, seconds):
    with pytest.raises(ThrottledError) as raised:
        Throttle(clock=Clock()).note(429, headers, "")
    assert raised.value.retry_after == seconds


def test_a_reset_time_is_read_against_githubs_clock():
    headers = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1000000300", "date": "Sun, 09 Sep 2001 01:46:40 GMT"}
    with pytest.raises(ThrottledError) as raised:
        Throttle(clock=Clock()).note(403, headers, "")
    assert raised.value.retry_after == 300
