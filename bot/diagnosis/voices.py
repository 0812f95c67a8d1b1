"""How a matched line is meant: printed by a tool, retold, a warning, or no evidence at all."""

from enum import IntEnum

from bot.patterns import Pattern
from bot.reading.text import Text
from bot.rules.vocabulary import Voices

_BEFORE = 400
_LONGEST_LINE = 700
_NEAR = 100


class Voice(IntEnum):
    """From weakest to strongest."""

    NONE = 0
    """Source code or template text."""
    HINT = 1
    WARNING = 2
    PROSE = 3
    LOG = 4


def voice_of(text: Text, start: int, end: int, voices: Voices) -> Voice:
    data = text.data
    first, last = text.row_span(start)[0], text.row_span(end)[1]
    in_title = start < text.title_end
    if first > text.title_end + 1 and data[max(0, first - 12) : first].rstrip().endswith(b"Warning:"):
        first = text.row_span(first - 1)[0]  # Python prints a warning's text below its heading if it starts a line.
    # A row longer than any real line is a flattened log, where a marker far back belongs to another message.
    lead = data[max(first, start - (_BEFORE if last - first < _LONGEST_LINE else 2 * _NEAR)) : end]
    before, after = data[max(first, start - _NEAR) : start], data[end : min(last, end + _NEAR)]

    if not in_title:
        if voices.source_code.before.search(before) or voices.source_code.after.search(after):
            return Voice.NONE
        if voices.boilerplate.search(lead + after):
            return Voice.NONE
    if before and voices.hypothetical.search(before):
        return Voice.HINT
    error, warning = _last(voices.error, lead), _last(voices.warning, lead)
    if warning > error:
        return Voice.PROSE if in_title else Voice.WARNING
    if not error and (in_title or voices.prose.before.search(before) or voices.prose.after.search(after)):
        return Voice.PROSE
    return Voice.LOG


def _last(marker: Pattern, data: bytes) -> tuple[int, ...]:
    """Sorts by where the last match ends, then by its length; empty if there is none."""
    return max(((found.end(), -found.start()) for found in marker.find(data, limit=8)), default=())
