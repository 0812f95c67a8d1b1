"""Runs patterns over one report. A running search cannot be cancelled, so a repository's own get less text and time."""

import time
from collections.abc import Iterator, Sequence
from functools import cached_property

from bot.patterns import Match, Pattern
from bot.reading.excerpts import spans

REPOSITORY_BYTES = 64 * 1024
REPOSITORY_SECONDS = 0.5


class Searcher:
    def __init__(self, data: bytes, notable: Sequence[Pattern]) -> None:
        self.data = data
        self._notable = notable
        self._spent = 0.0

    @property
    def out_of_time(self) -> bool:
        return self._spent > REPOSITORY_SECONDS

    @cached_property
    def _excerpt(self) -> list[tuple[int, int]]:
        return spans(self.data, self._notable, REPOSITORY_BYTES)

    def find(self, pattern: Pattern, limit: int) -> Iterator[Match]:
        return pattern.find(self.data, limit=limit) if pattern.trusted else self._find_bounded(pattern, limit)

    def occurs(self, pattern: Pattern) -> bool:
        return next(self.find(pattern, 1), None) is not None

    def within(self, pattern: Pattern, data: bytes, start: int = 0, end: int | None = None) -> Match | None:
        """One search of a short stretch."""
        if pattern.trusted:
            return pattern.search(data, start, end)
        if self.out_of_time:
            return None
        began = time.thread_time()  # Not the clock on the wall: a busy machine must not change a diagnosis.
        found = pattern.search(data, start, end)
        self._spent += time.thread_time() - began
        return found

    def _find_bounded(self, pattern: Pattern, limit: int) -> Iterator[Match]:
        for start, end in self._excerpt:
            while limit and start < end and (found := self.within(pattern, self.data, start, end)):
                yield found
                limit, start = limit - 1, max(found.end(), start + 1)
