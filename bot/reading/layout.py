"""The parts of a report: where each came from, when, and which rows a person wrote."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import compress, count, pairwise
from operator import ne
from typing import NamedTuple

from bot.patterns import Pattern
from bot.reading.lines import DumpCues
from bot.reading.text import Text, starts_of
from bot.sieve import Sieve

_MAX_HEADINGS = 200
_MAX_DUMPS = 12
_MAX_WORD_ROWS = 400
_MAX_ROW = 4000
_MAX_QUOTED_LINES = 2000
_MAX_QUESTIONS = 20
_FLATTENED = 120
# A bold line is one too, unless it is a note that was added later.
_HEADING = re.compile(rb" {0,3}(?:#{1,4} +(?=\S)|\*{2,3}(?!(?i:edit|update): \w)(?=[^*]{1,100}+\*{2,3}:? *$))")
_OWN_STATEMENT = re.compile(rb"[ #(]*+(?:Note: )?(?:I|We)[ '](?:[a-z]++ ){2}")
_PRINTED = re.compile(
    rb"""\ {4}|\ *+(?:
        [-*]\ \[[\ xX]\]                                    # a form's checklist
      | [\[|+/~^=$!%{}]|-{2}|\.{1,2}[/\\]|[A-Z]:\\         # a tag, a table, a path or a prompt
      | File\ |Traceback|frame\ \#|\#\d|\d++[%:/-]         # a frame, a progress bar or a time
      | :?\ ?[IWEF](?:\d{4}|\ [\w./]++:\d)|(?:INFO|DEBUG|WARN|ERROR)   # a logger
      | [\w.]++(?:(?<=Error)|(?<=Exception)|(?<=Warning))[:(]
      | [A-Za-z0-9]++[_./\\][\w./\\-]++\ ?[:=(]              # a name in code, with its value
      | (?:python[\d.]*|pip3?|export|docker|torchrun)\ (?:-|install|run|\S*[.=])
    )""",
    re.VERBOSE,
)
_CODE_THEN_WORDS = re.compile(
    rb"""(?: `[^`]{1,200}+` | --\w\S{1,80}+(?:\ \d\S{0,20}+)? ),?   # code, or a flag with its value
         (?: (?:\ [a-z']++){2} | \ ?(?:[\xe4-\xe9]..){4} )          # two words, or four Chinese characters
    """,
    re.VERBOSE,
)
_FIRST_PERSON = re.compile(rb"I(?<!\wI)(?: [a-z]++ |'[a-z])")
_STOP = re.compile(r"(?P<question>\?|？)|[.!](?!\S)|[\n;]|。|！".encode())
_INVERTED = re.compile(rb"(?i)\b(?:can|could|should|do|does|did|would|will|how) $")
# Where a person goes on, in a log that was pasted as one line.
_SENTENCE = re.compile(rb" (?=I[ '][a-z]|(?:My|We|Any|How|What|Why|Is|Has|Can|Could|Does|Thanks|It|This|The) [a-z]+ )")


class Source(Enum):
    TITLE = "title"
    BODY = "body"
    DUMP = "environment dump"
    COMMENT = "later comment"
    ATTACHMENT = "attachment"


@dataclass(frozen=True)
class Attachment:
    """A file's text. It belongs to the post before it."""

    name: str
    text: str
    screenshot: bool = False
    """The text was read from a picture, so any character of it may be wrong."""


class Passage(NamedTuple):
    source: Source
    label: str
    """The heading that it stands under, or the file's name."""
    turn: int
    """Its order in time: 0 for the opening post, then one more for each comment."""
    start: int
    end: int


@dataclass(frozen=True)
class Words:
    """The rows that a person wrote, laid end to end: the title first, and no heading, log or code."""

    data: bytes
    starts: tuple[int, ...]
    """Where each row starts in `data`."""
    offsets: tuple[int, ...]
    """And where in the report."""
    sieve: Sieve = field(repr=False, compare=False)

    def offset_of(self, index: int) -> int:
        row = bisect_right(self.starts, index) - 1
        return self.offsets[row] + index - self.starts[row]

    def index_of(self, offset: int) -> int | None:
        """None if that is no part of the words."""
        row = bisect_right(self.offsets, offset) - 1
        index = self.starts[row] + offset - self.offsets[row] if row >= 0 else -1
        return index if 0 <= index < self._start_of(row + 1) - 1 else None

    def between(self, start: int, end: int) -> bytes:
        """The rows that start in this stretch of the report."""
        return self.data[self.index_from(start) : self.index_from(end)]

    def index_from(self, offset: int) -> int:
        """Of the first row that starts at this place in the report, or after it."""
        return self._start_of(bisect_left(self.offsets, offset))

    def state(self, patterns: Iterable[Pattern], since: int = 0, but_not: Pattern | None = None) -> bool:
        """Whether one of them matches from an offset on, in a sentence that is no question and lacks `but_not`."""
        for pattern in filter(self.sieve.passes, patterns):
            for found in pattern.find(self.data, self.index_from(since), limit=_MAX_QUESTIONS):
                stop = _STOP.search(self.data, found.end() - 1)
                asks = (stop and stop["question"]) or _INVERTED.search(
                    self.data, max(0, found.start() - 10), found.start()
                )
                if not asks and not (but_not and but_not.search(self.data, found.start(), stop and stop.end())):
                    return True
        return False

    def _start_of(self, row: int) -> int:
        return self.starts[row] if row < len(self.starts) else len(self.data) + 1


def read_layout(text: Text, texts: Sequence[str | Attachment], cues: DumpCues) -> tuple[tuple[Passage, ...], Words]:
    rows, shown, offsets = text.rows, text.shown_rows, text.row_starts
    passages = [Passage(Source.TITLE, "", 0, 0, offsets[1])]
    written = [(0, rows[0])]
    turn = -1
    for given, (first, last) in zip(texts, pairwise([*text.part_rows, len(rows)]), strict=True):
        if isinstance(given, Attachment):
            passages.append(Passage(Source.ATTACHMENT, given.name, max(turn, 0), offsets[first], offsets[last]))
            continue
        turn += 1
        headings, own = _sort_rows(offsets[first:last], rows[first:last], shown[first:last])
        if turn and ">" in given:
            own = _unquoted(own, given, text, offsets[first])
        written += own if len(own) <= _MAX_WORD_ROWS else [*own[: _MAX_WORD_ROWS // 2], *own[-_MAX_WORD_ROWS // 2 :]]
        sections = {offsets[first]: "", **headings}
        for start, end in pairwise([*sections, offsets[last]]):
            passages.append(Passage(Source.COMMENT if turn else Source.BODY, sections[start], turn, start, end))
    dumps = list(_dumps(text.data, passages, cues)) if text.sieve.passes(cues.start) else []
    for start, end in dumps:
        written = [(offset, row) for offset, row in written if not start <= offset < end]
    places, said = zip(*written, strict=True)
    data = b"\n".join(said)
    words = Words(data, tuple(starts_of(said)[:-1]), places, Sieve(data))
    return tuple((part for passage in passages for part in _split(passage, dumps)) if dumps else passages), words


def _sort_rows(
    offsets: Sequence[int], rows: Sequence[bytes], shown: Sequence[bytes]
) -> tuple[dict[int, str], list[tuple[int, bytes]]]:
    """One post's headings and its author's rows, each by its offset. Many logs have no fence, and some prose has."""
    headings: dict[int, str] = {}
    written: list[tuple[int, bytes]] = []
    fences = [index for index in compress(count(), map(ne, rows, shown)) if shown[index].count(b"```") % 2]
    for number, (before, after) in enumerate(pairwise([-1, *fences, len(rows)])):
        block = slice(before + 1, after)
        if number % 2:
            if _FIRST_PERSON.search(b"\n".join(rows[block])):
                fenced = zip(offsets[block], rows[block], strict=True)
                written += ((offset, row[:_MAX_ROW]) for offset, row in fenced if _is_first_person(row))
            continue
        for offset, row, marked in compress(zip(offsets[block], rows[block], shown[block], strict=True), rows[block]):
            if marked[0] in b" #*" and _HEADING.match(marked) and len(headings) < _MAX_HEADINGS:
                headings[offset] = row[:_FLATTENED].lstrip(b"# ").decode(errors="ignore")
                if len(row) > _FLATTENED or _OWN_STATEMENT.match(row):
                    written.append((offset, row[:_MAX_ROW]))
            elif not _PRINTED.match(row) or (marked[0] in b"`-" and _CODE_THEN_WORDS.match(marked)):
                written.append((offset, row[:_MAX_ROW]))
            elif len(row) > _FLATTENED and (sentence := _SENTENCE.search(row)):
                written.append((offset + sentence.end(), row[sentence.end() :][:_MAX_ROW]))
    return headings, written


def _unquoted(rows: list[tuple[int, bytes]], comment: str, text: Text, start: int) -> list[tuple[int, bytes]]:
    """What a comment quotes, someone else said, or its author said earlier."""
    lines = enumerate(comment.split("\n", _MAX_QUOTED_LINES), text.line_at(start))
    quoted = {number for number, line in lines if line.lstrip(" ").startswith(">")}
    return [(offset, row) for offset, row in rows if text.line_at(offset) not in quoted] if quoted else rows


def _is_first_person(row: bytes) -> bool:
    return bool(_FIRST_PERSON.search(row)) and not _PRINTED.match(row)


def _dumps(data: bytes, passages: Sequence[Passage], cues: DumpCues) -> Iterator[tuple[int, int]]:
    position = passages[0].end
    for _ in range(_MAX_DUMPS):
        if position >= len(data) or not (found := cues.start.search(data, position)):
            return
        limit = next(passage.end for passage in passages if found.start() < passage.end)
        end = cues.end.search(data, found.end(), limit) if found.end() < limit else None
        position = max(found.end(), data.rfind(b"\n", found.end(), end.start()) + 1 or end.start()) if end else limit
        yield found.start(), min(position, limit)


def _split(passage: Passage, dumps: Sequence[tuple[int, int]]) -> Iterator[Passage]:
    position = passage.start
    for start, end in (dump for dump in dumps if passage.start <= dump[0] < passage.end):
        if position < start:
            yield Passage(passage.source, passage.label, passage.turn, position, start)
        yield Passage(Source.DUMP, passage.label, passage.turn, start, end)
        position = end
    if position < passage.end:
        yield (
            passage
            if position == passage.start
            else Passage(passage.source, passage.label, passage.turn, position, passage.end)
        )
