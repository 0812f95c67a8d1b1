"""What the reporter names only as the case that works. `asides` in environment/vocabulary.yml has the cues."""

import re
from collections.abc import Iterator

from bot.documents import Model
from bot.patterns import AnyPattern, WordsPattern
from bot.reading.layout import Words

_CLAUSE_BYTES = 140
_MAX_TURNS = 40
_MAX_CLAUSES = 12
_MAX_SETTINGS = 4
_REST_OF_CLAUSE = re.compile(rb"(?: \w+){1,5}")

Span = tuple[int, int]


class Asides(Model):
    lead: AnyPattern
    works: WordsPattern
    fails: AnyPattern
    turn: AnyPattern
    setting: AnyPattern


def working_clause(data: bytes, start: int, end: int, cues: Asides) -> Span | None:
    """The clause around a stretch, if it says that something works."""
    left = max(0, start - _CLAUSE_BYTES)
    left = data.rfind(b"\n", left, start) + 1 or left
    right = end + len(data[end : end + _CLAUSE_BYTES].partition(b"\n")[0])
    if not cues.works.search(data, left, right):
        return None
    for turn in cues.turn.find(data, left, right, limit=_MAX_TURNS):
        if turn.start() >= end - 1:
            right = turn.start()
            break
        if turn.start() <= start:
            left = turn.start()
    return (left, right) if cues.works.search(data, left, right) and not cues.fails.search(data, left, right) else None


def said_to_work(words: Words, cues: Asides, end: int) -> bool:
    """Of what ends at this offset of the report, as in "3.0 worked, 3.2 fails"."""
    if (index := words.index_of(end - 1)) is None:
        return False
    rest = _REST_OF_CLAUSE.match(words.data, index + 1)
    return bool(rest and cues.works.search(rest[0]) and not cues.fails.search(rest[0]))


def working_settings(words: Words, cues: Asides) -> Iterator[Span]:
    """The "on Colab" of "it works on Colab", by its offsets in the report.

    What works may still be what fails, as in "ComfyUI works until I add this node", so the subject is left alone.
    """
    said = cues.works.all_in(words.sieve, limit=_MAX_CLAUSES)
    for clause in dict.fromkeys(working_clause(words.data, each.start(), each.end(), cues) for each in said):
        for found in cues.setting.find(words.data, *clause, limit=_MAX_SETTINGS) if clause else ():
            start = words.offset_of(found.start())
            yield start, start + found.end() - found.start()
