"""The text of a report, cleaned for matching, that still knows which line each part came from."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import re2

from bot.patterns import Pattern
from bot.reading.cleaning import clean
from bot.reading.excerpts import WHOLE_BYTES, excerpt

MAX_TITLE = 1000
MAX_QUOTE = 240
_REPORT_BYTES = 2 * WHOLE_BYTES
_MIN_PART_BYTES = 16 * 1024
_MAX_BREAKS = 5000

# Where a line starts in a log that was pasted as one line, or printed behind a progress bar.
_GLUED = re2.compile(
    rb"""(?:[^\s:(\[`*'"#=,-] +|/s\]|/it\])"""
    rb"""(Traceback \(most|File "|(?:[a-z_][\w.]*\.)?[A-Z]\w*(?:Error|Exception): |terminate called|what\(\):"""
    rb"""|frame #\d|#{2,4} [A-Z]|- \[[ xX]\]|20\d\d-\d\d-\d\d \d\d:\d\d:\d\d\.\d+: )"""
)


@dataclass(frozen=True)
class Quote:
    line: int
    """Counted from 1 through the body and then each further text; 0 is the title."""
    text: str


@dataclass(frozen=True)
class Text:
    shown: bytes
    """The title on the first row, then every text: cleaned, with glued lines broken into rows."""
    data: bytes
    """What patterns see: the same rows without backticks and bold marks."""
    anchors: tuple[tuple[int, int], ...]
    """(row, source line) wherever the two stop running in step."""
    part_rows: tuple[int, ...]

    @cached_property
    def title_end(self) -> int:
        return self.row_span(0)[1]

    @cached_property
    def _rows(self) -> list[bytes]:
        return self.shown.split(b"\n")

    def row_span(self, offset: int) -> tuple[int, int]:
        end = self.data.find(b"\n", offset)
        return self.data.rfind(b"\n", 0, offset) + 1, len(self.data) if end < 0 else end

    def line_at(self, offset: int) -> int:
        row = self._row_at(offset)
        anchor_row, line = self.anchors[bisect_right(self.anchors, row, key=lambda anchor: anchor[0]) - 1]
        return line + row - anchor_row

    def part_at(self, offset: int) -> int:
        """0 for the title, 1 for the first text, and so on."""
        return bisect_right(self.part_rows, self._row_at(offset))

    def quote(self, start: int, end: int) -> Quote:
        """The rows that hold a span, or for long ones the words around it."""
        row = self._row_at(start)
        whole = b" ".join(b" ".join(self._rows[row : row + 1 + self.data.count(b"\n", start, end - 1)]).split())
        if len(whole) > MAX_QUOTE:
            first, last = self.row_span(start)[0], self.row_span(max(start, end - 1))[1]
            left = max(first, min(start - 60, last - MAX_QUOTE))
            right = min(last, left + MAX_QUOTE)
            # Only whole words: half of a token or a home folder would no longer be recognised and masked.
            words = self.data[left:right].split()[left > first : -1 if right < last else None]
            whole = b" ".join([b"..."] * (left > first) + words + [b"..."] * (right < last))
        words_only = whole.decode(errors="ignore").replace("```", "").replace("**", "").strip()
        return Quote(self.line_at(start), words_only.strip("` ") if words_only.startswith("`") else words_only)

    def _row_at(self, offset: int) -> int:
        return self.data.count(b"\n", 0, offset)


def read_text(title: str, texts: Sequence[str], notable: Pattern) -> Text:
    """`notable` picks the lines to keep from the middle of a huge log."""
    pieces = [clean(" ".join(title[:MAX_TITLE].split()).encode(errors="replace"))]
    anchors, part_rows, row, line = [(0, 0)], [], 1, 1
    for text, budget in zip(texts, _budgets(texts), strict=True):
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
    return Text(shown, shown.replace(b"`", b"").replace(b"**", b""), tuple(anchors), tuple(part_rows))


def _budgets(texts: Sequence[str]) -> list[int]:
    """Short texts are read whole, and the long ones share what is left."""
    left, share = _REPORT_BYTES, WHOLE_BYTES
    for done, size in enumerate(sorted(map(len, texts))):
        if size * (len(texts) - done) > left:
            share = max(_MIN_PART_BYTES, left // (len(texts) - done))
            break
        left -= size
    return [min(share, WHOLE_BYTES)] * len(texts)


def _unglued(data: bytes) -> list[bytes]:
    pieces: list[bytes] = []
    position = 0
    while len(pieces) < _MAX_BREAKS and (found := _GLUED.search(data, position)):
        pieces.append(data[position : found.start(1)])
        position = found.start(1)
    return [*pieces, data[position:]]
