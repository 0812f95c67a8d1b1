"""Whether a post tells of an error as over, or as somebody else's. knowledge/bygones.yml holds the wordings."""

from collections.abc import Sequence

from bot.documents import Model
from bot.lazy import lazy
from bot.patterns import AnyPattern, WordsPattern
from bot.reading.errors import Error
from bot.reading.layout import Words
from bot.reading.outcomes import OutcomeCues, is_affirmed
from bot.reading.text import Text

_LEAD = 160
_ASIDE = 48
"""How far a clause goes on behind the message, as in "I had X at first"."""
_TAIL = 240
_OPENING = 48


class BygoneCues(Model):
    got_past: WordsPattern
    at_first: WordsPattern
    same_subject: AnyPattern
    then_or_theirs: WordsPattern
    had: AnyPattern
    not_a_time: AnyPattern
    clause_start: AnyPattern
    mended: WordsPattern
    remains: AnyPattern
    trial: AnyPattern
    no_cure: AnyPattern


class Bygones:
    def __init__(self, text: Text, words: Words, errors: Sequence[Error], cues: BygoneCues, outcomes: OutcomeCues):
        self._text, self._words, self._errors, self._cues, self._outcomes = text, words, errors, cues, outcomes

    @lazy
    def possible(self) -> bool:
        """Most posts have none of the words."""
        cues, passes = self._cues, self._words.sieve.passes
        beside_another = bool(self._errors) and (passes(cues.then_or_theirs) or passes(cues.mended))
        return beside_another or passes(cues.got_past) or passes(cues.at_first)

    def is_over(self, start: int, end: int) -> bool:
        """Of a message, in a log or in a sentence."""
        if not self.possible or start < self._text.title_end:
            return False
        cues, (lead, below, retold) = self._cues, self._around(start, end)
        if (found := cues.got_past.search(lead)) and is_affirmed(lead, found.start(), found.end(), self._outcomes):
            return not cues.remains.search(below)
        clause = self._clause(lead, self._text.data[start:end], below if retold else b"")
        if retold and cues.at_first.search(clause) and not cues.same_subject.search(self._text.rows[0]):
            return not cues.remains.search(below)
        others = self._others(start, end)
        if cues.at_first.search(clause) or cues.then_or_theirs.search(clause):
            return bool(others) and not cues.remains.search(below)
        later = next((error for error in others if error.first > end), None)
        return later is not None and self._is_mended(below, later)

    def _around(self, start: int, end: int) -> tuple[bytes, bytes, bool]:
        """The words that lead up to it, all those below it, and whether it stands in a sentence."""
        words, body = self._words, self._words.index_from(self._text.title_end)
        index = words.index_of(start)
        first = words.index_from(start) if index is None else index
        last = first if index is None else index + end - start
        return words.data[max(body, first - _LEAD) : first].rstrip(), words.data[last:], index is not None

    def _clause(self, lead: bytes, message: bytes, below: bytes) -> bytes:
        """Empty unless it tells of having had the error."""
        cues, lead = self._cues, lead.rstrip(b" .\n")
        begins = max((found.end() for found in cues.clause_start.find(lead, limit=_LEAD)), default=0)
        stop = cues.clause_start.search(below, 0, _ASIDE)
        parts = lead[begins:], below[: stop.start() if stop else _ASIDE]
        own = b" ".join(parts)
        # A loose pattern may run on into the reporter's words.
        return (b" %s " % message).join(parts) if cues.had.search(own) and not cues.not_a_time.search(own) else b""

    def _others(self, start: int, end: int) -> list[Error]:
        """Those with another message, from which the reporter's words part it."""
        own, between = self._text.data[start:end][:_OPENING], self._words.between
        rows = self._text.row_span(start)[0], end
        return [
            error
            for error in self._errors
            if own not in error.message
            and between(*((rows[0], error.first) if error.first > end else (error.end, rows[1]))).strip()
        ]

    def _is_mended(self, below: bytes, later: Error) -> bool:
        cues, words = self._cues, self._words
        said = below[: max(0, words.index_from(later.first) - len(words.data) + len(below))]
        found = cues.mended.search(said, 0, _TAIL)
        if not found or not is_affirmed(said, found.start(), found.start() + 1, self._outcomes):
            return False
        return not cues.trial.search(said) and not cues.remains.search(below)
