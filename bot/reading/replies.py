"""What one reply of the reporter's says of the problem. knowledge/replies.yml holds the wordings."""

from bot.documents import Model
from bot.patterns import AnyPattern, WordsPattern
from bot.reading.outcomes import Outcome, OutcomeCues, outcomes_in
from bot.reading.solved import SolvedCues, is_solved, on_the_matter

_OPENING = 300


class Change(Model):
    says: AnyPattern
    facts: tuple[str, ...]


class ReplyCues(Model):
    moved_on: WordsPattern
    next_error: AnyPattern
    retry: AnyPattern
    mending: AnyPattern
    besides: AnyPattern
    step_taken: WordsPattern
    experiment: AnyPattern
    not_past: AnyPattern
    is_back: AnyPattern
    got_past: WordsPattern
    gave_way: WordsPattern
    trial: AnyPattern
    changed: dict[str, Change]
    afterthought: WordsPattern
    closer_look: AnyPattern
    part_works: AnyPattern
    nudge: AnyPattern
    attempt: AnyPattern
    no_change: AnyPattern
    solved: AnyPattern
    not_solved: AnyPattern
    own_gpu: AnyPattern
    works_there: AnyPattern
    fails_there: AnyPattern


def outcome_of(said: bytes, solved: SolvedCues, outcomes: OutcomeCues) -> Outcome | None:
    """Of the problem as a whole."""
    said = on_the_matter(said, solved, outcomes)
    stated = outcomes_in(said, outcomes)
    if is_solved(said, stated, solved, outcomes):
        return Outcome.GOOD
    told = [x for x in stated if x.outcome is Outcome.IN_VAIN or (x.outcome is Outcome.GOOD and not x.elsewhere)]
    # Far down in a long reply, it is seldom about the step.
    return Outcome.IN_VAIN if told and told[-1].outcome is Outcome.IN_VAIN and told[-1].start < _OPENING else None


def counts_against_a_step(said: bytes, cues: ReplyCues, *, relapse: bool, log: bool) -> bool:
    """Not if the step got them part of the way. Nor does a relapse or a call for attention say that one was tried."""
    if log and cues.part_works.search(said):
        return False
    return cues.attempt.search(said) is not None or not (relapse or cues.nudge.search(said))


def goes_on(said: bytes, cues: ReplyCues, outcomes: OutcomeCues) -> bool:
    told = {each.outcome for each in outcomes_in(said, outcomes) if not each.elsewhere}
    if cues.besides.search(said) or Outcome.IN_VAIN in told:
        return False
    return Outcome.GOOD in told or bool(cues.next_error.search(said) or cues.retry.search(said))


def took_a_step(said: bytes, cues: ReplyCues, outcomes: OutcomeCues) -> bool:
    """To mend it, and not for a trial."""
    if not cues.mending.search(said) or cues.besides.search(said) or cues.experiment.search(said):
        return False
    return all(each.outcome is not Outcome.IN_VAIN for each in outcomes_in(said, outcomes))


def only_retried(said: bytes, cues: ReplyCues, outcomes: OutcomeCues) -> bool:
    """Another run may fail before it gets as far as the first error."""
    return not cues.next_error.search(said) and all(x.outcome is not Outcome.GOOD for x in outcomes_in(said, outcomes))
