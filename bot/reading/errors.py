"""The errors that a report shows, whether or not a rule knows them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.lazy import lazy
from bot.patterns import Pattern
from bot.reading.lines import LineCues, Strength, strength_of
from bot.reading.text import Text
from bot.reading.tracebacks import Stack, stack_before

_MOST = 30
"""Of each kind: this many from the start of a report, and as many from its end."""
_TAIL_BYTES = 16 * 1024
_MESSAGE_BYTES = 300
_CLASS = re.compile(rb"(?:\w++\.)*+([A-Za-z]{1,40}):")
# A message that starts with a line break. A bare "Error:" is the reporter's own heading.
_MESSAGE_BELOW = re.compile(rb"[\w.]{7,200}+: *+\n {0,40}+(?!#|Traceback|File |[\w.]*(?:Error|Exception):)[^\n]++")

Kind = Literal["compiler", "exception", "abort"]


@dataclass(frozen=True)
class Error:
    kind: Kind
    first: int
    """Where its row starts."""
    start: int
    """Where its message starts."""
    end: int
    _text: Text = field(repr=False)
    _cues: LineCues = field(repr=False)

    @property
    def message(self) -> bytes:
        return self._text.data[self.start : min(self.end, self.start + _MESSAGE_BYTES)]

    @lazy
    def stack(self) -> Stack | None:
        return stack_before(self._text.data, self.start, self._cues.library)

    @lazy
    def passes_on(self) -> bool:
        """It only says that something else failed."""
        return self.kind == "exception" and self._cues.errors.passes_on.search(self.message) is not None

    @lazy
    def about_gpu(self) -> bool:
        return self._cues.errors.about_gpu.search(self.message) is not None

    @property
    def is_unrelated(self) -> bool:
        """An exception of its own, which has nothing to do with a GPU."""
        return self.kind == "exception" and not self.passes_on and not self.about_gpu

    @lazy
    def plain_name(self) -> str | None:
        """Its class, if it is neither about a GPU nor about another process."""
        found = _CLASS.match(self.message)
        is_plain = self.is_unrelated and not self._cues.errors.about_peers.search(self.message)
        return found[1].decode() if found and is_plain else None

    @lazy
    def printed(self) -> bool:
        """Rather than quoted in source code, or logged as a warning."""
        end = min(self.end, self.start + len(self.message.partition(b":")[0]) + 2)
        return strength_of(self._text, self.start, max(end, self.start + 1), self._cues) >= Strength.PROSE


def read_errors(text: Text, cues: LineCues) -> tuple[Error, ...]:
    """In the order of the text, one a row. The title is no log."""
    kinds: dict[Kind, Pattern] = {
        "abort": cues.errors.abort,
        "exception": cues.errors.exception,
        "compiler": cues.errors.compiler,
    }
    by_row: dict[int, Error] = {}
    for kind, pattern in kinds.items():
        for start in _starts(pattern, text.data, text.title_end + 1) if text.sieve.passes(pattern) else ():
            first, end = text.row_span(start)
            if end not in by_row or by_row[end].kind != kind:
                below = _MESSAGE_BELOW.match(text.data, start) if kind == "exception" else None
                last = below.end() if below and text.part_at(below.end() - 1) == text.part_at(start) else end
                by_row[end] = Error(kind, first, start, last, text, cues)
    return tuple(by_row[end] for end in sorted(by_row))


def decisive(errors: Sequence[Error]) -> Error | None:
    """The one that ended a run. A compiler's first error causes the rest, while Python prints the fatal one last."""
    exceptions = [error for error in reversed(errors) if error.kind == "exception"]
    ranked = (
        (error for error in errors if error.kind == "compiler"),
        (error for error in exceptions if not error.passes_on),
        (error for error in errors if error.kind == "abort"),
        exceptions,
    )
    return next((error for group in ranked for error in group if error.printed), None)


def _starts(pattern: Pattern, data: bytes, position: int) -> Iterator[int]:
    found = list(pattern.find(data, position, limit=_MOST))
    if len(found) == _MOST:
        found += list(pattern.find(data, max(found[-1].end(), len(data) - _TAIL_BYTES), limit=_TAIL_BYTES))[-_MOST:]
    group = pattern.groups.get("message", 0)
    return (each.start(group) if each.start(group) >= 0 else each.start() for each in found)
