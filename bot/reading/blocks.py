"""Output that shows some failure, between rows that a person wrote. It need hold no error of a known form."""

from itertools import islice, pairwise
from typing import NamedTuple

from bot.patterns import Pattern
from bot.reading.layout import Words

_SHORTEST = 20
_MOST = 24


class Block(NamedTuple):
    start: int
    end: int
    index_in_words: int


def failing_blocks(data: bytes, words: Words, failure: Pattern) -> list[Block]:
    rows = zip(pairwise([*words.offsets, len(data)]), pairwise([*words.starts, len(words.data) + 1]), strict=True)
    gaps = (Block(offset + after - index, end, after) for (offset, end), (index, after) in rows)
    blocks = (gap for gap in gaps if gap.end - gap.start > _SHORTEST)
    return [*islice((block for block in blocks if failure.search(data, block.start, block.end)), _MOST)]
