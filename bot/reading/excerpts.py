"""Cut a huge log down to the lines that can matter, so that every later step has bounded work."""

from collections.abc import Iterator, Sequence

from bot.patterns import Pattern

WHOLE_BYTES = 1024 * 1024
"""Up to this size a text is read whole."""
_MAX_LINE = 8 * 1024
_LEAD = 2 * 1024
_BLOCK = 32 * 1024
_MIN_CHARGE = 64
"""However short a line is, keeping it is work."""
_DIGITS = b"0123456789"

Span = tuple[int, int]


def excerpt(data: bytes, notable: Sequence[Pattern], budget: int) -> Iterator[tuple[int, bytes]]:
    """The stretches that `spans` picks, each with the number of lines before it."""
    lines = position = 0
    for start, end in spans(data, notable, budget):
        lines += data.count(b"\n", position, start)
        position = start
        yield lines, data[start:end]


def spans(data: bytes, notable: Sequence[Pattern], budget: int) -> list[Span]:
    """All of a text within the budget. Of a longer one the start, the end, and from the middle each notable line with
    what leads up to it. Each pattern has room of its own, so that a flood of one kind of line cannot hide another.
    """
    if len(data) <= budget:
        return [(0, len(data))]
    reach = min(_MAX_LINE, budget // 8)
    head, tail = _line_end(data, budget // 8, reach), _line_start(data, len(data) - budget // 4, reach)
    picked = [(0, head), (tail, len(data))]
    share = budget // 2 // max(1, len(notable))
    for pattern in notable:
        room, position = share, head
        for start, end in _distinct_lines(data, head, tail, pattern, reach):
            if room > share // 2:
                start = _line_start(data, start - min(_LEAD, reach), reach)
            picked.append((start, end))
            room -= max(_MIN_CHARGE, end - (max(start, position) if end > position else start))
            position = end
            if room <= 0:
                break
    return list(_merged(sorted(picked)))


def _distinct_lines(data: bytes, start: int, end: int, pattern: Pattern, reach: int) -> Iterator[Span]:
    """The lines that match, but for those that repeat an earlier one with other numbers.

    A log can repeat a line millions of times, so repeats are dropped a block at a time, before any is looked at.
    """
    seen: set[bytes] = set()
    while start < end and (first := pattern.search(data, start, end)):
        start = max(start, _line_start(data, first.start(), reach))
        block = data[start : _line_end(data, start + _BLOCK, reach)]
        shapes = dict(zip(block.translate(None, _DIGITS).split(b"\n"), block.split(b"\n"), strict=True))
        fresh, position = b"\n".join([line for shape, line in shapes.items() if shape not in seen]), 0
        while position < len(fresh) and (found := pattern.search(fresh, position)):
            position = _line_end(fresh, max(found.end(), position + 1), reach)
            line = fresh[_line_start(fresh, found.start(), reach) : position]
            if (shape := line.translate(None, _DIGITS)) not in seen and (offset := block.find(line)) >= 0:
                seen.add(shape)
                yield _line_start(data, start + offset, reach), _line_end(data, start + offset + len(line), reach)
        start += len(block)


def _merged(picked: Sequence[Span]) -> Iterator[Span]:
    start, end = picked[0]
    for next_start, next_end in picked:
        if next_start > end + 1:
            yield start, end
            start = next_start
        end = max(end, next_end)
    yield start, end


def _line_start(data: bytes, offset: int, reach: int) -> int:
    floor = max(0, offset - reach)
    return data.rfind(b"\n", floor, max(0, offset)) + 1 or floor


def _line_end(data: bytes, offset: int, reach: int) -> int:
    end = data.find(b"\n", offset, offset + reach)
    return end if end >= 0 else min(len(data), offset + reach)
