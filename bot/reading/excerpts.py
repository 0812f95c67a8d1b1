"""Cut a huge log down to the lines that can matter, so that every later step has bounded work."""

from collections.abc import Iterator

from bot.patterns import Pattern

WHOLE_BYTES = 1024 * 1024
"""Up to this size a text is read whole."""
_MAX_LINE = 8 * 1024
_WINDOW = 2 * 1024
_DIGITS = b"0123456789"


def excerpt(data: bytes, notable: Pattern, budget: int = WHOLE_BYTES) -> Iterator[tuple[int, bytes]]:
    """The stretches that `spans` picks, each with the number of lines before it."""
    lines = position = 0
    for start, end in spans(data, notable, budget):
        lines += data.count(b"\n", position, start)
        position = start
        yield lines, data[start:end]


def spans(data: bytes, notable: Pattern, budget: int) -> list[tuple[int, int]]:
    """All of a text within the budget. Of a longer one the start, the end, and from the middle each notable line with
    what leads up to it, unless it only repeats an earlier one with other numbers.
    """
    return [(0, len(data))] if len(data) <= budget else list(_merged(_picked(data, notable, budget)))


def _picked(data: bytes, notable: Pattern, budget: int) -> Iterator[tuple[int, int]]:
    position, tail = _line_end(data, budget // 8), _line_start(data, len(data) - budget // 4)
    yield 0, position
    room, seen = budget // 2, set()
    while room > 0 and (found := notable.search(data, position, tail)):
        start, end = _line_start(data, found.start()), _line_end(data, found.end())
        shape = hash(data[start:end].translate(None, _DIGITS))
        if shape not in seen:
            seen.add(shape)
            lead = _line_start(data, start - _WINDOW) if room > budget // 4 else start
            room -= end - max(lead, position)
            yield lead, end
        position = end
    yield tail, len(data)


def _merged(picked: Iterator[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    start, end = next(picked)
    for next_start, next_end in picked:
        if next_start > end + 1:
            yield start, end
            start = next_start
        end = max(end, next_end)
    yield start, end


def _line_start(data: bytes, offset: int) -> int:
    floor = max(0, offset - _MAX_LINE)
    return data.rfind(b"\n", floor, max(0, offset)) + 1 or floor


def _line_end(data: bytes, offset: int) -> int:
    end = data.find(b"\n", offset, offset + _MAX_LINE)
    return end if end >= 0 else min(len(data), offset + _MAX_LINE)
