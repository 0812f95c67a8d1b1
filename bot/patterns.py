"""Patterns as knowledge files write them, compiled with RE2 so that none can backtrack.

They ignore case, `^` and `$` mean a line's ends, a space stands for any white space (so wrapped and padded text
matches), and backticks and `**` are dropped, as they are from reports.
"""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

import re2
from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from bot.phrases import CLASS
from bot.sieve import Among, Owners, PhraseIndex, Sieve

MAX_PATTERN_LENGTH = 2000
MAX_CHOICES = 100

_PIECES = re.compile(rf"\\\*\\\*|\\?`[?*+]?|\\.|{CLASS}| +(?![*+?{{])| ", re.DOTALL)
# People who retype a message leave out the spaces around these.
_PUNCTUATION = re.compile(r"(?:[A-Za-hj-z]:|&&| <|[<>=]=)$")


class PatternError(ValueError):
    pass


_Spans = list[tuple[int, int]]
_Search = Callable[[object, bytes, int, int], _Spans]
_UNANCHORED = re2._Anchor.UNANCHORED


class Match:
    """A group that took no part starts and ends at -1."""

    __slots__ = ("_data", "spans")

    def __init__(self, data: bytes, spans: _Spans) -> None:
        self._data = data
        self.spans = spans

    def start(self, group: int = 0) -> int:
        return self.spans[group][0]

    def end(self, group: int = 0) -> int:
        return self.spans[group][1]

    def group(self, group: int = 0) -> bytes | None:
        start, end = self.spans[group]
        return self._data[start:end] if start >= 0 else None


@dataclass
class TimeLimit:
    """CPU seconds for the searches of untrusted patterns. Once they are spent, such patterns match nothing."""

    seconds: float
    spent: float = 0.0

    @property
    def exceeded(self) -> bool:
        return self.spent > self.seconds


_TIME_LIMIT: ContextVar[TimeLimit | None] = ContextVar("time limit", default=None)


@contextmanager
def time_limit(seconds: float) -> Iterator[TimeLimit]:
    limit = TimeLimit(seconds)
    token = _TIME_LIMIT.set(limit)
    try:
        yield limit
    finally:
        _TIME_LIMIT.reset(token)


def _within_the_limit(match: _Search, anchor: object, data: bytes, start: int, end: int) -> _Spans:
    limit = _TIME_LIMIT.get()
    if limit and limit.exceeded:
        return [(-1, -1)]
    began = time.thread_time()  # Not the clock on the wall: a busy machine must not change a diagnosis.
    spans = match(anchor, data, start, end)
    if limit:
        limit.spent += time.thread_time() - began
    return spans


def _loosen(piece: re.Match[str]) -> str:
    text = piece[0]
    if text.lstrip("\\").startswith("`") or text == r"\*\*":
        return ""
    if text[0] == " ":
        before, after = piece.string[max(0, piece.start() - 2) : piece.start()], piece.string[piece.end() :][:1]
        if after in ("*", "+", "?", "{"):
            return r"\s"
        return r"\s*" if _PUNCTUATION.search(before) or after in ("<", ">", "&") else r"\s+"
    return text


def _translated(source: str) -> bytes:
    if len(source) > MAX_PATTERN_LENGTH:
        raise PatternError(f"the pattern is over the limit of {MAX_PATTERN_LENGTH} characters")
    return ("(?m)" + _PIECES.sub(_loosen, source)).encode(errors="replace")


def _compile(choices: Sequence[str], numbered: bool) -> Any:
    translated = [_translated(choice) for choice in choices]
    options = re2.Options()
    options.case_sensitive, options.log_errors, options.never_capture = False, False, not numbered
    try:
        return re2.compile(b"|".join(b"(?:%s)" % one for one in translated) if choices[1:] else translated[0], options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace").replace("(?m)", "").replace(r"\s+", " ")
        if "perl operator" in reason or re.search(r"\(\?<?[=!]|\\[1-9]", choices[0]):
            reason += " (RE2 has no look-around or back-references; use `ignore`)"
        raise PatternError(f"bad pattern: {reason}") from None


class Pattern:
    """Matches where any of the choices does."""

    __slots__ = ("_choices", "_compiled", "_groups", "_match", "_numbered", "index", "number", "source", "trusted")

    def __init__(self, *choices: str, trusted: bool = True, deferred: bool = False, numbered: bool = True) -> None:
        """A repository's own patterns are not `trusted`, and get less text and a deadline.

        Finding where groups match takes a second, slower pass, so only those with names count unless `numbered`.
        """
        self.source = "|".join(choices)
        self.trusted = trusted
        self.index: PhraseIndex | None = None
        self.number = -1
        self._choices = choices
        self._numbered = numbered
        self._compiled: Any = None if deferred else _compile(choices, numbered)
        self._match: _Search | None = None
        self._groups: dict[str, int] | None = None

    def __repr__(self) -> str:
        return f"Pattern({self.source!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pattern) and (self.source, self.trusted) == (other.source, other.trusted)

    def __hash__(self) -> int:
        return hash(self.source)

    @property
    def compiled(self) -> Any:
        if self._compiled is None:
            self._compiled = _compile(self._choices, self._numbered)
        return self._compiled

    @property
    def cost(self) -> int:
        """The size of the compiled program. A search's worst case is this times the length of the text."""
        return int(self.compiled.programsize)

    @property
    def groups(self) -> dict[str, int]:
        if self._groups is None:
            named = self.compiled.groupindex if "(?P<" in self.source or "(?<" in self.source else {}
            self._groups = {name.decode(): index for name, index in named.items()}
        return self._groups

    def enter(self, index: PhraseIndex) -> None:
        """From now on a Sieve can rule it out."""
        marked = "`" in self.source or r"\*" in self.source
        choices = [_translated(choice).decode() if marked else choice for choice in self._choices]
        self.index, self.number = index, index.add(choices)

    def sought_in(self, sieve: Sieve, start: int = 0, end: int | None = None) -> Match | None:
        return self.search(sieve.data, start, end) if sieve.passes(self) else None

    def all_in(self, sieve: Sieve, *, limit: int) -> list[Match]:
        return list(self.find(sieve.data, limit=limit)) if sieve.passes(self) else []

    def search(self, data: bytes, start: int = 0, end: int | None = None) -> Match | None:
        if end is None or end > len(data):
            end = len(data)
        if self._match is None:
            # RE2's own call. The wrapper around it costs more than most of these searches do.
            match = self.compiled._regexp.Match
            self._match = match if self.trusted else partial(_within_the_limit, match)
        spans = self._match(_UNANCHORED, data, start if start > 0 else 0, end if end > 0 else 0)
        return Match(data, spans) if spans[0][0] >= 0 else None

    def find(self, data: bytes, start: int = 0, end: int | None = None, *, limit: int) -> Iterator[Match]:
        while limit and (found := self.search(data, start, end)):
            yield found
            limit, start = limit - 1, max(found.spans[0][1], start + 1)

    def captures(self, match: Match) -> dict[str, str]:
        found = ((name, match.group(index)) for name, index in self.groups.items())
        return {name: value.decode(errors="replace") for name, value in found if value}


@dataclass(frozen=True)
class Limits:
    pattern_cost: int
    total_cost: int
    compile_seconds: float


class PatternSet:
    """Patterns under one set of limits, of which a Sieve picks the few that may match its text."""

    def __init__(
        self, limits: Limits | None = None, index: PhraseIndex | None = None, *, deferred: bool = False
    ) -> None:
        """Sets that share an `index` share the pass over a text. `deferred` compiles each pattern on first use."""
        self._deferred = deferred
        self.patterns: list[Pattern] = []
        self._index = index or PhraseIndex()
        self._places = Owners[int]()
        self._limits = limits
        self._cost = 0
        self._began = time.thread_time()

    def add(self, source: str, *, numbered: bool = False) -> Pattern:
        pattern = self.single([source], numbered=numbered)
        pattern.enter(self._index)
        self._places.add(pattern, len(self.patterns))
        self.patterns.append(pattern)
        return pattern

    def sifted(self, choices: Sequence[str], *, numbered: bool = False, among: Among = "text") -> Pattern:
        """Like `single`, and a Sieve can rule it out. For just one report, finding its phrases would not pay."""
        pattern = self.single(choices, numbered=numbered)
        if not self._deferred:
            pattern.enter(self._index.among(among))
        return pattern

    def single(self, choices: Sequence[str], *, numbered: bool = False) -> Pattern:
        """A pattern for any of the choices, under this set's limits but not among its candidates."""
        limits = self._limits
        try:
            pattern = self._pattern(*choices, numbered=numbered)
        except PatternError:
            for choice in choices if choices[1:] else ():
                self._pattern(choice)  # So that the message quotes the one at fault.
            raise
        if not limits:
            return pattern
        if pattern.cost > limits.pattern_cost:
            raise PatternError(
                f"the pattern is too costly: size {pattern.cost}, over the limit of {limits.pattern_cost}"
                " (counted repeats such as .{0,200} are the usual reason; .* is cheap)"
            )
        if self._cost + pattern.cost > limits.total_cost:
            raise PatternError(f"the patterns together are over the size limit of {limits.total_cost}")
        self._cost += pattern.cost
        return pattern

    def _pattern(self, *choices: str, numbered: bool = False) -> Pattern:
        if self._limits and self.overdue:
            seconds = self._limits.compile_seconds
            raise PatternError(f"the patterns take longer to compile than the limit of {seconds:g} s")
        return Pattern(*choices, trusted=self.trusted, deferred=self._deferred, numbered=numbered)

    @property
    def trusted(self) -> bool:
        return not self._limits

    @property
    def overdue(self) -> bool:
        return self._limits is not None and time.thread_time() - self._began > self._limits.compile_seconds

    def candidates(self, sieve: Sieve) -> list[int]:
        """Indices into `patterns`, in order. Those left out cannot match."""
        return self._places.possible(sieve)


def _choices(value: Any) -> list[str]:
    choices = value if isinstance(value, list) else [value]
    if not choices or not all(isinstance(choice, str) and choice for choice in choices):
        raise PatternError("expected a pattern in single quotes, or a list of them")
    if len(choices) > MAX_CHOICES:
        raise PatternError(f"the list is over the limit of {MAX_CHOICES} patterns")
    return choices


def _any_field(value: Any, info: ValidationInfo, *, numbered: bool = False) -> Pattern:
    patterns: PatternSet = info.context or PatternSet()
    return patterns.single(_choices(value), numbered=numbered)


def _sifted_field(value: Any, info: ValidationInfo, *, numbered: bool = False, among: Among = "text") -> Pattern:
    patterns: PatternSet = info.context or PatternSet()
    return patterns.sifted(_choices(value), numbered=numbered, among=among)


def _indexed_field(value: Any, info: ValidationInfo) -> Pattern:
    if not isinstance(value, str) or not value:
        raise PatternError("expected a pattern in single quotes")
    patterns: PatternSet = info.context or PatternSet()
    return patterns.add(value)


_ONE_OR_MORE = WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]})

AnyPattern = Annotated[Pattern, PlainValidator(_any_field), _ONE_OR_MORE]
"""A model field: one pattern, or a list of which any may match."""

NumberedPattern = Annotated[Pattern, PlainValidator(partial(_any_field, numbered=True)), _ONE_OR_MORE]
"""The same, for one whose groups are read by their numbers."""

SiftedPattern = Annotated[Pattern, PlainValidator(_sifted_field), _ONE_OR_MORE]
"""The same, for one that is often looked for in vain. The file must be read before any report is."""

SiftedNumberedPattern = Annotated[Pattern, PlainValidator(partial(_sifted_field, numbered=True)), _ONE_OR_MORE]

WordsPattern = Annotated[Pattern, PlainValidator(partial(_sifted_field, among="words")), _ONE_OR_MORE]
"""A sifted one that is looked for in the reporter's own words."""

IndexedPattern = Annotated[Pattern, PlainValidator(_indexed_field), WithJsonSchema({"type": "string"})]
"""A model field: a pattern that joins the PatternSet given as the validation context."""
