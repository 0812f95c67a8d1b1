"""Whether a post tells of an error as over, or as somebody else's. knowledge/bygones.yml holds the signs."""

from collections.abc import Iterator, Sequence

from bot.documents import Model
from bot.lazy import lazy
from bot.patterns import AnyPattern, SiftedPattern, WordsPattern
from bot.reading.blocks import Block, failing_blocks
from bot.reading.errors import Error
from bot.reading.layout import Words
from bot.reading.outcomes import OutcomeCues, is_affirmed
from bot.reading.text import Text

_LEAD = 160
_TAIL = 200
_OPENING = 40
_MAX_INLINE = 12
_MAX_CURES = 4
_WISH = 20


class Sign(Model):
    weight: int
    says: WordsPattern


class BygoneCues(Model):
    enough: int
    clause_start: AnyPattern
    cured: Sign
    points_down: AnyPattern
    points_up: AnyPattern
    wished: AnyPattern
    signs: dict[str, Sign]
    at_first: AnyPattern
    not_past: AnyPattern
    went_well: Sign
    present: Sign
    remains: AnyPattern
    trial: AnyPattern
    same_subject: AnyPattern
    failure: AnyPattern
    reinstalled: SiftedPattern
    no_cure: AnyPattern


class Bygones:
    def __init__(self, text: Text, words: Words, errors: Sequence[Error], cues: BygoneCues, outcomes: OutcomeCues):
        self._text, self._words, self._errors, self._cues, self._outcomes = text, words, errors, cues, outcomes

    @lazy
    def possible(self) -> bool:
        """Many posts have none of the signs."""
        cues, passes = self._cues, self._words.sieve.passes
        if self._text.sieve.passes(cues.reinstalled) or b"~~" in self._text.data:
            return True
        if passes(cues.went_well.says) and passes(cues.present.says):
            return True
        return any(passes(sign.says) for sign in (cues.cured, *cues.signs.values()))

    def is_over(self, start: int, end: int) -> bool:
        """Of a message, in a log or in a sentence."""
        if not self.possible or start < self._text.title_end:
            return False
        if self._is_struck(start, end) or self._is_reinstalled(end):
            return True
        index, others = self._words.index_of(start), [*self._others(start, end)]
        if index is None and not others:
            return False  # Whether a post with one log wants an answer is for its cues to say.
        cues, words, retold = self._cues, self._words, index is not None
        first = words.index_from(start) if index is None else index
        last = first + (end - start) * retold
        if retold and (run_on := cues.at_first.search(words.data, first, last)):
            last = run_on.start()  # A loose pattern can take in the reporter's words.
        lead, tail = self._lead(first), self._tail(last, end, retold=retold)
        if not (self._gave_way(lead, tail, end, others, retold=retold) if others else self._is_an_aside(lead, tail)):
            return False
        return not cues.remains.search(words.data, last) and not cues.trial.search(lead + b" " + tail)

    def _gave_way(self, lead: bytes, tail: bytes, end: int, others: Sequence[Block], *, retold: bool) -> bool:
        cues = self._cues
        weight = cues.cured.weight * self._is_cured(lead, tail)
        weight += self._weight(lead, self._first_clause(tail[:_OPENING]) if retold else b"")
        went_well = cues.went_well.weight if cues.went_well.says.search(tail) else 0
        sums = (weight + went_well * (other.start >= end) + self._presence(other) for other in others)
        return weight + went_well > 0 and any(each >= cues.enough for each in sums)

    def _is_an_aside(self, lead: bytes, tail: bytes) -> bool:
        """With no other error in the post, it takes its own clause to say so."""
        cues = self._cues
        if cues.same_subject.search(self._text.rows[0]):
            return self._is_cured(lead, b"")
        own = self._first_clause(tail)
        came_first = cues.at_first.search(lead + b" " + own) and self._weight(lead, own[:_OPENING]) >= cues.enough
        return bool(came_first) or self._is_cured(lead, own)

    @lazy
    def present_from(self) -> int:
        """Where the last failure starts if they bring it in with a word such as "now", or else 0."""
        if not self._words.sieve.passes(self._cues.present.says) or not self._blocks:
            return 0
        last = self._blocks[-1]
        return last.start if self._presence(last) > 0 else 0

    def _is_struck(self, start: int, end: int) -> bool:
        data, (first, last) = self._text.data, self._text.row_span(start)
        return data.count(b"~~", first, start) == 1 and data.find(b"~~", end, last) >= 0

    def _is_reinstalled(self, end: int) -> bool:
        found = self._cues.reinstalled.sought_in(self._text.sieve, end)
        later = next((error for error in self._errors if found and error.start > found.end()), None)
        return later is not None and not self._words.between(end, later.first).strip()

    def _lead(self, index: int) -> bytes:
        """The clause that leads up to a place in the words."""
        body = self._words.index_from(self._text.title_end)
        lead = self._words.data[max(body, index - _LEAD) : index].rstrip()
        starts = self._cues.clause_start.find(lead.rstrip(b".!"), limit=_LEAD)
        return lead[max((found.end() for found in starts), default=0) :]

    def _first_clause(self, said: bytes) -> bytes:
        stop = self._cues.clause_start.search(said)
        return said[: stop.start()] if stop else said

    def _tail(self, index: int, end: int, *, retold: bool) -> bytes:
        """The words behind an error in its post, up to those that tell of another."""
        words, post_end = self._words, self._post(end)[1]
        following = next((block for block in self._blocks if end <= block.start < post_end), None)
        said = words.data[index : words.index_from(post_end)][: _TAIL + _LEAD]
        if following and following.index_in_words <= index + _TAIL + _LEAD:
            said = words.data[index : following.index_in_words].rstrip()
            said = said if said.endswith(b".") else said.removesuffix(self._lead(following.index_in_words))
        another = None if retold else self._cues.at_first.search(said)
        return said[: another.start() if another else _TAIL][:_TAIL]

    def _post(self, offset: int) -> tuple[int, int]:
        """Across a thread, progress.py tells which error is the present one."""
        text, part = self._text, self._text.part_at(offset)
        rows = [0, *text.part_rows, len(text.rows)]
        return text.row_starts[rows[part]], text.row_starts[rows[part + 1]]

    def _is_cured(self, lead: bytes, tail: bytes) -> bool:
        cues = self._cues
        ahead = (end for end in self._cures(lead) if cues.points_down.search(lead[end:]))
        behind = (end for end in self._cures(tail) if cues.points_up.search(tail[end:]))
        return any(ahead) or any(behind)

    def _cures(self, said: bytes) -> Iterator[int]:
        """Where each ends."""
        found = self._cues.cured.says.find(said, limit=_MAX_CURES)
        affirmed = (each for each in found if is_affirmed(said, each.start(), each.end(), self._outcomes))
        return (x.end() for x in affirmed if not self._cues.wished.search(said, x.start() - _WISH, x.start()))

    def _weight(self, lead: bytes, rest: bytes) -> int:
        cues = self._cues
        weight = sum(sign.weight for sign in cues.signs.values() if sign.says.search(lead + b" " + rest))
        return 0 if weight and cues.not_past.search(lead) else weight

    def _presence(self, block: Block) -> int:
        """Below 0 if there is a sign that it is no more present than the first."""
        cues, lead = self._cues, self._lead(block.index_in_words)
        if cues.trial.search(lead) or self._weight(lead, b"") or self._is_cured(lead, b""):
            return -_LEAD
        before = self._words.data[max(0, block.index_in_words - len(lead) - _OPENING) : block.index_in_words]
        return cues.present.weight * bool(cues.present.says.search(before))

    def _others(self, start: int, end: int) -> Iterator[Block]:
        data = self._text.data
        own = data[start:end][:_OPENING]
        first, last = self._post(start)
        beside = (x for x in self._blocks if first < x.end and x.start < last and not x.start <= start < x.end)
        return (x for x in beside if data.find(own, x.start, x.end) < 0 and not self._only_passes_on(x))

    def _only_passes_on(self, block: Block) -> bool:
        within = [error for error in self._errors if block.start <= error.start < block.end]
        return bool(within) and all(error.passes_on for error in within)

    @lazy
    def _blocks(self) -> list[Block]:
        words = self._words
        failing = failing_blocks(self._text.data, words, self._cues.failure)
        inline = ((error, words.index_of(error.start)) for error in self._errors[-_MAX_INLINE:])
        return sorted([*failing, *(Block(error.start, error.end, index) for error, index in inline if index)])
