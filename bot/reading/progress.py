"""Which error is the present one, and whether it is over, as the thread goes on."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.reading.errors import Error
from bot.reading.layout import Passage, Source, Words
from bot.reading.outcomes import Outcome, OutcomeCues, is_affirmed
from bot.reading.replies import ReplyCues, counts_against_a_step, goes_on, only_retried, outcome_of, took_a_step
from bot.reading.wordings import Wordings

_MAX_TURNS = 30
_MAX_MOVES = 20
_OPENING_BYTES = 48
_MAX_NOTE = 300


@dataclass(frozen=True)
class Progress:
    moved_on_at: int = 0
    """Where the reporter last said that one error gave way to another."""
    in_vain: tuple[tuple[int, int], ...] = ()
    """The replies since then that say a step made no difference, each as its start and end."""
    solved: bool = False
    presumed: bool = False
    """That the error gave way is only read from a step or a retry between two logs, and nobody says so."""
    recalled: tuple[tuple[int, int], ...] = ()
    """Stretches whose errors are only told of, as how it failed before."""
    replaced: frozenset[str] = frozenset()
    """Facts about parts that they changed in order to get further."""


def read_progress(
    passages: Sequence[Passage],
    words: Words,
    errors: Sequence[Error],
    cues: ReplyCues,
    outcomes: OutcomeCues,
    wordings: Wordings,
) -> Progress:
    found = cues.moved_on.find(words.data, limit=_MAX_MOVES) if words.sieve.passes(cues.moved_on) else ()
    moves = [move for move in found if not _denied(words, move.start(), cues)]
    moved_on_at = words.offset_of(moves[-1].start()) if moves else 0
    step_at, is_told = _last_step_between(errors, words, cues, outcomes)
    presumed_at = step_at if step_at > moved_on_at and not is_told else None
    recalled: list[tuple[int, int]] = []
    if symptom_at := _gave_way(errors, words, cues, outcomes):
        # In a reply the diagnosis stands until there is a better one. A post that begins with it was not about it.
        opening = [each for each in passages if not each.turn]
        recalled += [(opening[0].end, symptom_at)] * (symptom_at < opening[-1].end)
    moved_on_at = max(moved_on_at, step_at, symptom_at)
    in_vain: list[tuple[int, int]] = []
    solved = False
    replies = ((start, end, words.between(start, end)) for start, end in _replies(passages))
    for start, end, said in (*_afterthoughts(passages, words, cues), *replies):
        if end <= moved_on_at:
            continue
        told = outcome_of(said, wordings.solved, outcomes)
        shows_error = any(start <= error.start < end for error in errors)
        if start <= moved_on_at:
            solved = False
        elif shows_error and not solved and cues.closer_look.search(said):
            continue
        elif shows_error and (solved or (_is_new(errors, start, end) and goes_on(said, cues, outcomes))):
            presumed_at = start if not solved and only_retried(said, cues, outcomes) else None
            moved_on_at, in_vain, solved = start, [], False
        elif shows_error and _is_new(errors, start, end) and took_a_step(said, cues, outcomes):
            presumed_at = start
            moved_on_at, in_vain = start, []
        elif told is Outcome.IN_VAIN:
            in_vain += [(start, end)] * counts_against_a_step(said, cues, relapse=solved, log=shows_error)
            solved = False
        elif told is Outcome.GOOD and not shows_error:
            solved = True
    replaced = _replaced(words, moved_on_at, errors, cues) if moved_on_at else frozenset()
    return Progress(moved_on_at, tuple(in_vain), solved, moved_on_at == presumed_at, tuple(recalled), replaced)


def _replaced(words: Words, moved_on_at: int, errors: Sequence[Error], cues: ReplyCues) -> frozenset[str]:
    """From the row that brings the news to the next error."""
    row = max(offset for offset in words.offsets if offset <= moved_on_at)
    is_within = words.index_of(moved_on_at) is not None
    end = next((error.first for error in errors if error.first > moved_on_at), sys.maxsize)
    said = words.between(row if is_within else moved_on_at, end)[:_MAX_NOTE]
    return frozenset(fact for change in cues.changed.values() if change.says.search(said) for fact in change.facts)


def _last_step_between(
    errors: Sequence[Error], words: Words, cues: ReplyCues, outcomes: OutcomeCues
) -> tuple[int, bool]:
    """The end of the last error that they got past, as in "so I lowered it. Then I got", and whether they say so."""
    if len(errors) < 2 or not (words.sieve.passes(cues.step_taken) or words.sieve.passes(cues.got_past)):
        return 0, False
    for before, after in reversed([*pairwise(errors)][-_MAX_MOVES:]):
        said = words.between(before.end, after.first)
        is_over = cues.got_past.search(said) is not None
        if not (is_over or cues.step_taken.search(said)) or cues.experiment.search(said):
            continue
        is_back = cues.not_past.search(said) or cues.is_back.search(words.between(before.end, sys.maxsize))
        if not is_back and _is_new(errors, after.start, errors[-1].end) and (is_over or goes_on(said, cues, outcomes)):
            return before.end, is_over
        break
    return 0, False


def _gave_way(errors: Sequence[Error], words: Words, cues: ReplyCues, outcomes: OutcomeCues) -> int:
    """Where they say, below the last error, something like "I fixed that, but now it hangs". 0 if they do not."""
    if not errors or not words.sieve.passes(cues.gave_way):
        return 0
    said = words.between(errors[-1].end, sys.maxsize)
    found = cues.gave_way.search(said)
    if not found or not is_affirmed(said, found.start(), found.start() + 1, outcomes):
        return 0
    line = said.rfind(b"\n", 0, found.start()) + 1
    if cues.trial.search(said, line, found.end()) or cues.is_back.search(said, found.start()):
        return 0
    return words.offset_of(len(words.data) - len(said) + found.start())


def _afterthoughts(passages: Sequence[Passage], words: Words, cues: ReplyCues) -> Iterator[tuple[int, int, bytes]]:
    """A line such as "EDIT: ..." in the opening post is a reply to it."""
    for found in cues.afterthought.all_in(words.sieve, limit=_MAX_MOVES):
        start, said = words.offset_of(found.end() - 1), (found.group() or b"")[:_MAX_NOTE]
        if not any(each.turn and each.start <= start < each.end for each in passages):
            yield start, start + 1, said


def _is_new(errors: Sequence[Error], start: int, end: int) -> bool:
    """None of the reply's errors stood in the thread before it."""
    before = {error.message[:_OPENING_BYTES] for error in errors if error.start < start}
    return before.isdisjoint(error.message[:_OPENING_BYTES] for error in errors if start <= error.start < end)


def _denied(words: Words, index: int, cues: ReplyCues) -> bool:
    """As in "nothing helped, and now I get"."""
    found = cues.no_change.search(words.data, max(0, index - 30), index + 10)
    return found is not None and found.start() < index < found.end()


def _replies(passages: Sequence[Passage]) -> list[tuple[int, int]]:
    spans: dict[int, tuple[int, int]] = {}
    for passage in passages:
        if passage.turn and passage.source is not Source.TITLE:
            spans[passage.turn] = spans.get(passage.turn, (passage.start, 0))[0], passage.end
    return list(spans.values())[-_MAX_TURNS:]
