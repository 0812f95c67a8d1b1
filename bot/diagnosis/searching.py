"""Runs patterns over one report. A running search cannot be cancelled, so a repository's own get less text and time."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.lazy import lazy
from bot.patterns import Match, Pattern
from bot.reading.excerpts import spans
from bot.reading.text import Text
from bot.sieve import Sieve

REPOSITORY_BYTES = 64 * 1024
REPOSITORY_SECONDS = 0.5


class Searcher:
    def __init__(self, text: Text, notable: Sequence[Pattern]) -> None:
        self.data = text.data
        self._text = text
        self._notable = notable

    def sieve(self, *, trusted: bool) -> Sieve:
        return self._text.sieve if trusted or len(self.data) <= REPOSITORY_BYTES else self._excerpt_sieve

    def find(self, pattern: Pattern, limit: int, start: int = 0) -> Iterator[Match]:
        if pattern.trusted:
            return pattern.find(self.data, start, limit=limit)
        stretches = ((max(first, start), last) for first, last in self._excerpt if last > start)
        return islice((found for span in stretches for found in pattern.find(self.data, *span, limit=limit)), limit)

    def may_hold(self, pattern: Pattern) -> bool:
        return (self._text.sieve if pattern.trusted else self.sieve(trusted=False)).passes(pattern)

    def occurs(self, pattern: Pattern) -> bool:
        if pattern.trusted:
            return pattern.sought_in(self._text.sieve) is not None
        return self.may_hold(pattern) and next(self.find(pattern, 1), None) is not None

    @lazy
    def _excerpt(self) -> list[tuple[int, int]]:
        return spans(self.data, self._notable, REPOSITORY_BYTES)

    @lazy
    def _excerpt_sieve(self) -> Sieve:
        return Sieve(b"\n".join(self.data[start:end] for start, end in self._excerpt))
