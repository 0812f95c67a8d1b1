"""How the reporter says that something turned out, clause by clause. knowledge/outcomes.yml holds the words."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bot.documents import Model
from bot.patterns import AnyPattern, Pattern

_MAX_CLAUSES = 40
_MAX_WORDS = 12
_CLAUSE_BYTES = 200
_NEGATION_BYTES = 24
"""How far a negation reaches."""


class OutcomeCues(Model):
    good: AnyPattern
    mends: AnyPattern
    effect: AnyPattern
    trouble: AnyPattern
    stays: AnyPattern
    again: AnyPattern
    negation: AnyPattern
    unreal: AnyPattern
    elsewhere: AnyPattern
    clause_end: AnyPattern
    question: AnyPattern


class Outcome(Enum):
    GOOD = auto()
    TROUBLE = auto()
    """Something fails, and nothing says that this is so in spite of a change."""
    IN_VAIN = auto()


class Clause(NamedTuple):
    start: int
    end: int
    outcome: Outcome
    elsewhere: bool


def outcomes_in(said: bytes, cues: OutcomeCues) -> list[Clause]:
    """The clauses that state one, among the first few."""
    ends = [*(found.end() for found in cues.clause_end.find(said, limit=_MAX_CLAUSES)), len(said)][:_MAX_CLAUSES]
    clauses = []
    for start, end in zip([0, *ends], ends, strict=False):
        clause = said[start:end]
        if clause.strip() and (outcome := _outcome(clause, cues)) and not cues.question.search(clause):
            clauses.append(Clause(start, end, outcome, cues.elsewhere.search(clause) is not None))
    return clauses


def is_affirmed(said: bytes, start: int, end: int, cues: OutcomeCues) -> bool:
    """These words are not denied, hoped for or asked about in their clause."""
    reach = max(0, start - _CLAUSE_BYTES)
    first = max((x.end() for x in cues.clause_end.find(said, reach, start + 2, limit=_MAX_CLAUSES)), default=reach)
    last = cues.clause_end.search(said, end - 1)
    return not (
        cues.negation.search(said, min(start, max(first, start - _NEGATION_BYTES)), start)
        or cues.unreal.search(said, min(first, start), start)
        or cues.question.search(said[first : last.end() if last else len(said)])
    )


def _outcome(clause: bytes, cues: OutcomeCues) -> Outcome | None:
    outcome, negated_to, mended = None, -1, False
    for start, end, kind in _words(clause, cues):
        negated = start <= negated_to
        if kind is cues.unreal:
            break
        if kind is cues.negation:
            negated_to = end + _NEGATION_BYTES
            continue
        if kind is cues.good or kind is cues.mends or (kind is cues.effect and negated):
            outcome, mended = Outcome.IN_VAIN if negated else Outcome.GOOD, kind is not cues.good
        elif kind is cues.effect or (mended and not (kind is cues.stays and cues.again.search(clause, start, end))):
            continue
        elif negated:
            outcome, mended = Outcome.GOOD, True
        elif kind is cues.stays or cues.again.search(clause):
            outcome = Outcome.IN_VAIN
        elif outcome is not Outcome.IN_VAIN:
            outcome = Outcome.TROUBLE
        negated_to = -1
    # "Inference works, training not."
    return Outcome.TROUBLE if not outcome and negated_to - _NEGATION_BYTES >= len(clause.rstrip(b" .!\n")) else outcome


def _words(clause: bytes, cues: OutcomeCues) -> Iterator[tuple[int, int, Pattern]]:
    kinds = cues.good, cues.mends, cues.effect, cues.trouble, cues.stays, cues.negation, cues.unreal
    found = [(each.start(), each.end(), kind) for kind in kinds for each in kind.find(clause, limit=_MAX_WORDS)]
    position = 0
    for start, end, kind in sorted(found, key=lambda word: (word[0], -word[1])):
        if start >= position:
            position = end
            yield start, end, kind
