"""The text of a report, cleaned for matching, that still knows which line each part came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, count
from operator import add

from bot.lazy import lazy
from bot.patterns import Pattern
from bot.reading.accounts import accounts_in
from bot.reading.cleaning import clean
from bot.reading.excerpts import WHOLE_BYTES, excerpt
from bot.reading.masking import masked
from bot.reading.messages import message_only
from bot.sieve import Sieve

_MAX_TITLE = 1000
_MAX_QUOTE = 240
_QUOTE_LEAD = 60
_CONTEXT_BYTES = 1500
_MAX_WORD = 30
_REPORT_BYTES = 2 * WHOLE_BYTES
_MIN_PART_BYTES = 2 * 1024
_MAX_BREAKS = 5000

# Where a line starts in a log that was pasted as one line, or printed behind a progress bar.
_GLUED = Pattern(
    r"""(?-i)(?:[^\s:(\[`*'"#=,-][ ]+|/s\]|/it\])"""
    r"""(Traceback[ ]\(most|File[ ]"|(?:[a-z_][\w.]*\.)?[A-Z]\w*(?:Error|Exception):[ ]|terminate[ ]called|what\(\):"""
    r"""|frame[ ]#\d|#{2,4}[ ][A-Z]|-[ ]\[[ xX]\]|20\d\d-\d\d-\d\d[ ]\d\d:\d\d:\d\d\.\d+:[ ])"""
)
_CUT_WORDS = re.compile(rb"^[!-~]*"), re.compile(rb"(?<![!-~])[!-~]*$")


@dataclass(frozen=True)
class Quote:
    line: int
    """Counted from 1 through the body and then each further text; 0 is the title."""
    text: str
    """Masked."""


@dataclass(frozen=True)
class Text:
    shown: bytes
    """The title on the first row, then every text: cleaned, with glued lines broken into rows."""
    data: bytes
    """What patterns see: the same rows without backticks and bold marks."""
    anchors: tuple[tuple[int, int], ...]
    """(row, source line) wherever the two stop running in step."""
    part_rows: tuple[int, ...]
    title_end: int
    shown_rows: Sequence[bytes] = field(repr=False)
    rows: Sequence[bytes] = field(repr=False)
    row_starts: Sequence[int] = field(repr=False)
    sieve: Sieve = field(repr=False, compare=False)

    def row_span(self, offset: int) -> tuple[int, int]:
        end = self.data.find(b"\n", offset)
        return self.data.rfind(b"\n", 0, offset) + 1, len(self.data) if end < 0 else end

    def line_at(self, offset: int) -> int:
        row = self._row_at(offset)
        anchor_row, line = self.anchors[bisect_left(self.anchors, (row + 1,)) - 1]
        return line + row - anchor_row

    def part_at(self, offset: int) -> int:
        """0 for the title, 1 for the first text, and so on."""
        return bisect_right(self.part_rows, self._row_at(offset))

    def quote(self, start: int, end: int) -> Quote:
        """The rows that hold a span, without any command line on them. Of long ones, the words around the span."""
        row = self._row_at(start)
        rows = b" ".join(self.shown_rows[row : row + 1 + self.data.count(b"\n", start, end - 1)])
        around, match = self._around(start, end), self.data[start:end]
        before, after = message_only(around[0], match, around[1])
        if (before, after) != around or len(rows) > _CONTEXT_BYTES or len(words := _words(rows)) > _MAX_QUOTE:
            # Masked before it is cut: half a token, or a password without its label, would no longer be recognised.
            plain = _words(around[0] + match + around[1])
            words, lead, whole = _words(before + match + after), _words(before), self._masked(plain)
            if whole != plain or (before, after) != around:
                kept = whole if words == plain else self._masked(words)
                # A cut can part a secret from its name.
                words = " ".join(word if word.strip(".") in whole else "[masked]" for word in kept.split(" "))
                lead = self._masked(lead) if len(words) > _MAX_QUOTE else ""
            words = _shortened(words, len(lead))
        else:
            words = self._masked(words.replace("```", "").replace("**", "").strip())
        return Quote(self.line_at(start), words.strip("` ") if words.startswith("`") else words)

    def public(self, words: Iterable[str], start: int, end: int) -> list[str]:
        """Of words taken from a span, those that are no part of anything masked there."""
        plain = _words(self.data[start:end].join(self._around(start, end)))
        safe = self._masked(plain)
        return [word for word in words if word in safe or word not in plain]

    @lazy
    def accounts(self) -> frozenset[str]:
        return accounts_in(self.data)

    def _masked(self, words: str) -> str:
        # Only a path can hold one of the names, and finding them is a pass over the whole text.
        return masked(words, self.accounts if "/" in words or "\\" in words else ())

    def _around(self, start: int, end: int) -> tuple[bytes, bytes]:
        """A span's rows up to its start, and from its end on."""
        first, last = self.row_span(start)[0], self.row_span(max(start, end - 1))[1]
        left, right = max(first, start - _CONTEXT_BYTES), min(last, end + _CONTEXT_BYTES)
        before, after = self.data[left:start], self.data[end:right]
        if left > first:
            before = b"... " + _CUT_WORDS[0].sub(b"", before)
        if right < last:
            after = _CUT_WORDS[1].sub(b"", after) + b" ..."
        return before, after

    def _row_at(self, offset: int) -> int:
        return bisect_right(self.row_starts, min(offset, len(self.data))) - 1


def read_text(title: str, texts: Sequence[str], notable: Sequence[Pattern]) -> Text:
    """`notable` picks the lines to keep from the middle of a huge log."""
    pieces = [clean(" ".join(title[:_MAX_TITLE].split()).encode(errors="replace"))]
    anchors, part_rows, row, line = [(0, 0)], [], 1, 1
    budget = _budget(texts)
    for text in texts:
        data = text.encode(errors="replace")
        if b"\n" not in data:
            data = data.replace(b"\r", b"\n")
        part_rows.append(row)
        for skipped, stretch in excerpt(data, notable, budget):
            source = line + skipped
            for piece in _unglued(clean(stretch)):
                anchors.append((row, source))
                pieces.append(piece)
                breaks = piece.count(b"\n")
                row, source = row + breaks + 1, source + breaks
        line += data.count(b"\n") + 1
    shown = b"\n".join(pieces)
    data = shown.replace(b"`", b"")
    data = data.replace(b"**", b"") if b"*" in data else data
    rows = data.split(b"\n")
    shown_rows = rows if data == shown else shown.split(b"\n")
    return Text(
        shown, data, tuple(anchors), tuple(part_rows), len(rows[0]), shown_rows, rows, starts_of(rows), Sieve(data)
    )


def starts_of(rows: Iterable[bytes]) -> list[int]:
    """Where each row starts once they are joined, and where one more would."""
    return list(map(add, accumulate(map(len, rows), initial=0), count()))  # One line break for each row before.


def _words(data: bytes) -> str:
    return " ".join(data.decode(errors="ignore").split())


def _shortened(text: str, keep: int) -> str:
    """The stretch around an index, cut between words where the language has any."""
    left = max(0, min(keep - _QUOTE_LEAD, len(text) - _MAX_QUOTE))
    right = left + _MAX_QUOTE
    if left:
        left = text.find(" ", left - 1, left + _MAX_WORD) + 1 or left
    if right < len(text) and (space := text.rfind(" ", right - _MAX_WORD, right + 1)) >= 0:
        right = space
    return "... " * (left > 0) + text[left:right] + " ..." * (right < len(text))


def _budget(texts: Sequence[str]) -> int:
    """Short texts are read whole, and the long ones share what is left."""
    left, share = _REPORT_BYTES, WHOLE_BYTES
    for done, size in enumerate(sorted(map(len, texts))):
        if size * (len(texts) - done) > left:
            share = max(_MIN_PART_BYTES, left // (len(texts) - done))
            break
        left -= size
    return min(share, WHOLE_BYTES)


def _unglued(data: bytes) -> list[bytes]:
    pieces: list[bytes] = []
    position = 0
    while len(pieces) < _MAX_BREAKS and (found := _GLUED.search(data, position)):
        pieces.append(data[position : found.start(1)])
        position = found.start(1)
    return [*pieces, data[position:]]
