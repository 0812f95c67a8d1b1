"""What a line is: printed by a tool, retold, a warning, or no evidence at all. knowledge/lines.yml holds the cues."""

from enum import IntEnum

from bot.documents import Model
from bot.patterns import AnyPattern, Pattern, SiftedPattern
from bot.reading.text import Text

_BEFORE = 400
_LONGEST_LINE = 700
_NEAR = 100


class Around(Model):
    before: AnyPattern
    after: AnyPattern


class ErrorCues(Model):
    exception: SiftedPattern
    compiler: SiftedPattern
    abort: SiftedPattern
    passes_on: AnyPattern
    about_gpu: AnyPattern
    about_peers: AnyPattern


class DumpCues(Model):
    start: SiftedPattern
    end: AnyPattern
    heading: AnyPattern


class LineCues(Model):
    notable: tuple[AnyPattern, ...]
    source_code: Around
    boilerplate: SiftedPattern
    form_text: SiftedPattern
    error: AnyPattern
    warning: AnyPattern
    prose: Around
    hypothetical: AnyPattern
    narration: AnyPattern
    finished: SiftedPattern
    at_work: AnyPattern
    next_run: SiftedPattern
    errors: ErrorCues
    dump: DumpCues
    library: AnyPattern


class Strength(IntEnum):
    """Of a line as evidence."""

    NONE = 0
    """Source code or template text."""
    HINT = 1
    WARNING = 2
    PROSE = 3
    LOG = 4


def strength_of(text: Text, start: int, end: int, cues: LineCues) -> Strength:
    data = text.data
    first, last = text.row_span(start)[0], text.row_span(end)[1]
    in_title = start < text.title_end
    if first > text.title_end + 1 and data[max(0, first - 12) : first].rstrip().endswith(b"Warning:"):
        first = text.row_span(first - 1)[0]  # Python prints a warning's text below its heading if it starts a line.
    # A row longer than any real line is a flattened log, where a marker far back belongs to another message.
    lead = data[max(first, start - (_BEFORE if last - first < _LONGEST_LINE else 2 * _NEAR)) : end]
    before, after = data[max(first, start - _NEAR) : start], data[end : min(last, end + _NEAR)]

    if not in_title:
        if (before and cues.source_code.before.search(before)) or (after and cues.source_code.after.search(after)):
            return Strength.NONE
        if text.sieve.passes(cues.boilerplate) and cues.boilerplate.search(lead + after):
            return Strength.NONE
    if before and cues.hypothetical.search(before):
        return Strength.HINT
    warning = _last(cues.warning, lead)
    if warning and warning > _last(cues.error, lead):
        return Strength.PROSE if in_title else Strength.WARNING
    if warning or cues.error.search(lead):
        return Strength.LOG
    retold = in_title or (before and cues.prose.before.search(before)) or (after and cues.prose.after.search(after))
    return Strength.PROSE if retold else Strength.LOG


def _last(marker: Pattern, data: bytes) -> tuple[int, ...]:
    """Sorts by where the last match ends, then by its length; empty if there is none."""
    matches = list(marker.find(data, limit=8))
    return (matches[-1].end(), -matches[-1].start()) if matches else ()
