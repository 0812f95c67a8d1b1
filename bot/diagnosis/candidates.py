"""A rule that has evidence in a report."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from bot.diagnosis.case import Case
from bot.diagnosis.facts import Facts
from bot.lazy import lazy
from bot.patterns import Match, Pattern
from bot.reading.lines import Strength
from bot.reading.tracebacks import Stack, next_frame, stack_before
from bot.rules.layers import Entry
from bot.rules.placeholders import CAPTURE
from bot.rules.references import covers
from bot.rules.schema import Rule

_STACK_BYTES = 32 * 1024


class Hit(NamedTuple):
    start: int
    end: int
    strength: Strength
    warning: bool
    """It is printed as a warning, whatever its rule makes of that."""
    pattern: Pattern
    match: Match
    sentence: int | None = None
    """Which of the reporter's sentences it is, if that tells of a symptom and so is a complaint by itself."""


@dataclass(eq=False)
class Candidate:
    entry: Entry
    hits: list[Hit]
    """The best first."""
    case: Case
    folded: list["Candidate"] = field(default_factory=list)
    rule: Rule = field(init=False)

    def __post_init__(self) -> None:
        self.rule = self.entry.rule

    @property
    def strength(self) -> Strength:
        return self.hits[0].strength

    @property
    def in_title(self) -> bool:
        return any(hit.start < self.case.text.title_end for hit in self.hits)

    def facts(self) -> Facts:
        own = {name: partial(self._captured, name) for hit in self.hits for name in hit.pattern.groups}
        return Facts(self.case, {**own, "log_shown": self._log_shown, "error_above": self._error_above}, self._stack)

    @property
    def group(self) -> tuple["Candidate", ...]:
        return self, *self.folded

    @property
    def notes(self) -> list[str]:
        """A repository's notes on this rule, and on those whose error it has taken over."""
        rules = [self.rule, *(one.rule for one in self.folded if covers(self.rule.refines, one.rule))]
        return [*dict.fromkeys(note for rule in rules for note in self.case.knowledge.notes.get(rule.id, ()))]

    @property
    def fatal(self) -> bool:
        """It or an echo is on a line that ends a run."""
        hits = [hit for one in self.group for hit in one.hits if not hit.warning]
        return any(error.first < hit.end and hit.start <= error.end for error in self.case.errors for hit in hits)

    @property
    def superseded(self) -> bool:
        """The log goes on to another run, which ends in another error."""
        case, last = self.case, max(hit.end for one in self.group for hit in one.hits)
        if not case.error or last > case.error.first or case.words.between(last, case.error.first).strip():
            return False
        lines, between = case.vocabulary.lines, (case.text.row_span(last)[1], case.error.first)
        # Work that goes on after a fatal error is another run's, unless it is another rank's.
        is_apart = self.fatal and case.error.plain_name and not lines.errors.about_gpu.search(case.text.rows[0])
        works_again = is_apart and lines.at_work.search(case.text.data, *between)
        return bool(works_again or lines.next_run.sought_in(case.text.sieve, *between))

    def _captured(self, name: str) -> str | None:
        return self._captures.get(name)

    @lazy
    def _captures(self) -> dict[str, str]:
        own: dict[str, str] = {}
        for hit in reversed(self.hits):
            if captured := hit.pattern.captures(hit.match):
                public = self.case.text.public(filter(CAPTURE.fullmatch, captured.values()), hit.start, hit.end)
                own |= {name: value for name, value in captured.items() if value in public}
        return own

    def _log_shown(self) -> str:
        in_log = self.strength in (Strength.LOG, Strength.WARNING) and self.hits[0].start > self.case.text.title_end
        return str(in_log or self.case.error is not None).lower()

    def _error_above(self) -> str | None:
        start = self.hits[0].start
        above = [each for each in self.case.errors if each.end < start and each.plain_name]
        return above[-1].plain_name if above and not self.case.words.between(above[-1].end, start).strip() else None

    def _stack(self) -> Stack | None:
        return next(filter(None, map(self._stack_at, self._places())), None)

    def _stack_at(self, offset: int) -> Stack | None:
        for error in (error for error in self.case.errors if error.start <= offset < error.end):
            return error.stack
        return stack_before(self.case.text.data, offset, self.case.vocabulary.lines.library)

    def _places(self) -> Iterator[int]:
        """Where the error or an echo is printed. Ranks may repeat it often before the first traceback."""
        hits = [hit for candidate in (self, *self.folded) for hit in candidate.hits if hit.strength is Strength.LOG]
        yield from (hit.start for hit in hits)
        data = self.case.text.data
        if hits and (frame := next_frame(data, min(hit.end for hit in hits))) is not None:
            patterns = dict.fromkeys(hit.pattern for hit in hits)
            later = (pattern.search(data, frame, frame + _STACK_BYTES) for pattern in patterns)
            yield from sorted(found.start() for found in later if found)
