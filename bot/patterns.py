"""Patterns as knowledge files write them, compiled with RE2 so that none can backtrack.

They ignore case, `^` and `$` mean a line's ends, a space stands for any white space (so wrapped and padded text
matches), and backticks and `**` are dropped, as they are from reports.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, Protocol

import re2
from pydantic import PlainValidator, WithJsonSchema

MAX_PATTERN_LENGTH = 2000
# One Filter runs out of memory near 1,500 long literals.
_SHARD_CHARACTERS = 40_000

_OPTIONS = re2.Options()
_OPTIONS.case_sensitive = False
_OPTIONS.log_errors = False

_PIECES = re.compile(r"\\\*\\\*|\\?`[?*+]?|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*+\]| +(?![*+?{])| ", re.DOTALL)


class PatternError(ValueError):
    pass


class Match(Protocol):
    def start(self, group: int = 0) -> int: ...
    def end(self, group: int = 0) -> int: ...
    def group(self, group: int = 0) -> bytes | None: ...


def _loosen(piece: re.Match[str]) -> str:
    text = piece[0]
    if text.lstrip("\\").startswith("`") or text == r"\*\*":
        return ""
    if text[0] == " ":
        return r"\s" if piece.string[piece.end() : piece.end() + 1] in ("*", "+", "?", "{") else r"\s+"
    return text


def _translated(source: str) -> bytes:
    if len(source) > MAX_PATTERN_LENGTH:
        raise PatternError(f"the pattern is over the limit of {MAX_PATTERN_LENGTH} characters")
    return ("(?m)" + _PIECES.sub(_loosen, source)).encode(errors="replace")


def _compile(source: str) -> Any:
    try:
        return re2.compile(_translated(source), _OPTIONS)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace").replace("(?m)", "").replace(r"\s+", " ")
        if "perl operator" in reason or re.search(r"\(\?<?[=!]|\\[1-9]", source):
            reason += " (RE2 has no look-around or back-references; use `unless`)"
        raise PatternError(f"bad pattern: {reason}") from None


class Pattern:
    def __init__(self, source: str, compiled: Any = None) -> None:
        self.source = source
        self._compiled = _compile(source) if compiled is None else compiled

    def __repr__(self) -> str:
        return f"Pattern({self.source!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pattern) and other.source == self.source

    def __hash__(self) -> int:
        return hash(self.source)

    @property
    def cost(self) -> int:
        """The size of the compiled program. A search's worst case is this times the length of the text."""
        return int(self._compiled.programsize)

    @property
    def groups(self) -> dict[str, int]:
        return {name.decode(): index for name, index in self._compiled.groupindex.items()}

    def search(self, data: bytes, start: int = 0, end: int | None = None) -> Match | None:
        found: Match | None = self._compiled.search(data, start, end)
        return found

    def find(self, data: bytes, start: int = 0, end: int | None = None, *, limit: int) -> Iterator[Match]:
        return islice(self._compiled.finditer(data, start, end), limit)

    def captures(self, match: Match) -> dict[str, str]:
        found = ((name, match.group(index)) for name, index in self.groups.items())
        return {name: value.decode(errors="replace") for name, value in found if value}


def _pattern_field(value: Any) -> Pattern:
    choices = [value] if isinstance(value, str) else value
    if not isinstance(choices, list) or not choices or not all(isinstance(c, str) and c for c in choices):
        raise PatternError("expected a pattern in single quotes, or a list of them")
    return Pattern(choices[0]) if len(choices) == 1 else _any_of(choices)


def _any_of(choices: list[str]) -> Pattern:
    joined = b"|".join(b"(?:%s)" % _translated(choice) for choice in choices)
    try:
        return Pattern("|".join(choices), re2.compile(joined, _OPTIONS))
    except re2.error:
        for choice in choices:
            _compile(choice)
        raise PatternError("these patterns are too large together") from None


AnyPattern = Annotated[
    Pattern,
    PlainValidator(_pattern_field),
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}),
]
"""A model field: one pattern, or a list of which any may match."""


class PatternSet:
    """Many patterns, of which one pass over a text picks the few whose words all occur in it."""

    def __init__(self) -> None:
        self.patterns: list[Pattern] = []
        self._shards: list[tuple[int, Any]] = []
        self._room = 0

    def add(self, source: str) -> Pattern:
        translated = _translated(source)
        if self._room < len(source):
            self._shards.append((len(self.patterns), re2.Filter()))
            self._room = _SHARD_CHARACTERS
        shard = self._shards[-1][1]
        try:
            pattern = Pattern(source, shard.re(shard.Add(translated, _OPTIONS)))
        except re2.error:
            _compile(source)  # Raises with the reason, which the filter does not give.
            raise
        self._room -= len(source)
        self.patterns.append(pattern)
        return pattern

    def seal(self) -> None:
        """Call once, after the last `add`."""
        try:
            for _, shard in self._shards:
                shard.Compile()
        except re2.error:
            raise PatternError("the patterns are too large together") from None

    def candidates(self, data: bytes) -> list[int]:
        """Indices into `patterns`, in order. Those left out cannot match."""
        return [first + index for first, shard in self._shards for index in sorted(shard.Match(data, True) or ())]
