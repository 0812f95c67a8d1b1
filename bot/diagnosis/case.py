"""A report, seen with one project's knowledge. A fact is worked out only when something asks for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from bot.diagnosis.derived import derive
from bot.diagnosis.derived.budget import budget_facts
from bot.diagnosis.searching import Searcher
from bot.diagnosis.sentences import Told, told_in
from bot.lazy import lazy
from bot.patterns import Pattern
from bot.project import Project
from bot.reading.errors import Error, decisive
from bot.reading.report import Report
from bot.rules.signals import Needed, Signal


class Case:
    def __init__(self, report: Report, project: Project, since: int = 0) -> None:
        """Errors before the offset `since` are over."""
        self.report = report
        self.since = since
        self._project = project
        self.text = report.text
        self.words = report.words
        self.knowledge = project.knowledge
        self.vocabulary = project.knowledge.vocabulary
        self.searcher = Searcher(report.text, self.vocabulary.lines.notable)
        self.config = config = project.config
        self._requires = {str(name): specifier for name, specifier in config.requires.items()}
        self._values: dict[str, str | None] = {
            "env_command": config.env_command or self.vocabulary.diagnostics.env_command,
            "own_env_command": str(config.env_command is not None).lower(),
            "unread_attachments": str(report.given.unread_attachments > 0).lower(),
            "by_maintainer": str(report.given.by_maintainer).lower(),
        }
        self._patterns: dict[str, bool] = {}
        self._title = report.text.rows[0]
        errors = (error for error in report.errors if self.is_current(error.start))
        self.errors = [error for error in errors if not report.bygones.is_over(error.start, error.end)]
        self.error = _last_run_error(report, self.errors)

    def is_current(self, offset: int) -> bool:
        return offset >= self.since and not any(start <= offset < end for start, end in self.report.progress.recalled)

    @property
    def sure(self) -> "Case":
        """Without the digits that may be misread."""
        return self._without_digits if self.report.has_screenshot else self

    @lazy
    def _without_digits(self) -> "Case":
        return Case(self.report.sure, self._project, self.since)

    @lazy
    def possible_cues(self) -> set[str]:
        """The rest of those that speaking.yml weighs do not show."""
        return self.vocabulary.cues.possible(self.text.sieve, self.words.sieve).union(self.report.environment)

    def get(self, name: str) -> str | None:
        if name not in self._values:
            self._values[name] = None  # Ends a circle of signals that follow each other.
            self._values[name] = self._work_out(name)
        return self._values[name]

    def shows(self, signal: str) -> bool:
        return self.get(signal) == "true"

    def shows_near(self, signal: Needed, start: int, end: int) -> bool:
        pattern = self.vocabulary.signals[signal].anywhere
        return bool(pattern and pattern.search(self.text.data, max(0, start), end))

    def told(self, signal: str) -> Iterator[Told]:
        telling = self.vocabulary.tellings.get(signal)
        return told_in(self.words, telling) if telling else iter(())

    def mentions(self, pattern: Pattern) -> bool:
        if pattern.source not in self._patterns:
            self._patterns[pattern.source] = self.searcher.occurs(pattern)
        return self._patterns[pattern.source]

    @lazy
    def _derived(self) -> Mapping[str, str]:
        report = self.report
        return derive(
            report.environment, report.text, report.packages, self._requires, self.knowledge.library.tables, self.since
        )

    @lazy
    def _budget(self) -> Mapping[str, str]:
        table = self.knowledge.library.tables.memory
        return budget_facts(self.text.sieve, table, self._undisputed, self.report.attempts.amounts)

    def _undisputed(self, name: str) -> str | None:
        """Of two GPUs that a report names alike, neither one's memory may be stated."""
        fact = self.report.environment.get(name)
        return None if fact and any(other.rival for other in fact.conflicts) else self.get(name)

    def _work_out(self, name: str) -> str | None:
        if fact := self.report.environment.get(name):
            return fact.value
        if signal := self.vocabulary.signals.get(name):
            return self._read(name, signal)
        if name in self.knowledge.library.lexicon.attempts.settings:
            return self.report.attempts.amount(name)
        if name.startswith("budget_"):
            return self._budget.get(name)
        if name == "got_further":
            return str(self.since > 0 or len(self.errors) < len(self.report.errors)).lower()
        if name == "ended_in":
            return self.error.kind if self.error else None
        if name == "passed_on":
            return str(self.error.passes_on).lower() if self.error else None
        return self._derived.get(name)

    def _read(self, name: str, signal: Signal) -> str | None:
        if groups := signal.follows:
            value = self.get(groups.signal)
            return groups.values.get(value, groups.known) if value else groups.unknown
        if signal.choices:
            shown = self._choose(signal, signal.choices) or self._choose(signal, signal.failing_that)
            return shown or self._assumed(signal)
        occurs = False
        for key, sought in signal.ways:
            test = Case._states_a_cure if signal.of_a_cure and key == "statements" else _OCCURS[key]
            if occurs := bool(test(self, sought)):
                break
        occurs = occurs or (bool(signal.sentences) and any(self.told(name)))
        holds = occurs is not signal.absent and not any(map(self.shows, signal.unless))
        return "true" if holds else "false"

    def _states_a_cure(self, patterns: Sequence[Pattern]) -> bool:
        since = max(self.since + 1 if self.since else 0, self.report.bygones.present_from)
        if self.errors and self.errors[0] is not self.report.errors[0]:
            since = max(since, self.errors[0].first)
        return self.words.state(patterns, since, self.knowledge.library.lexicon.bygones.no_cure)

    def _assumed(self, signal: Signal) -> str | None:
        framework = self.config.framework if signal.else_the_framework else None
        return None if not framework or (framework != "torch" and self.shows(Needed.TORCH_WORDING)) else framework

    def _choose(self, signal: Signal, patterns: Mapping[str, Pattern]) -> str | None:
        choices = [(value, each) for value, each in patterns.items() if self.text.sieve.passes(each)]
        scopes = self._scopes(signal) if choices else ()
        return next((value for data in scopes for value, each in choices if each.search(data)), None)

    def _scopes(self, signal: Signal) -> Iterator[bytes]:
        """What fails is what the traceback shows. A package list says only what is installed."""
        if signal.scope == "words":
            yield self.words.data
        elif signal.scope == "failure":
            if self.error and self.error.stack:
                yield self.error.stack.whole + self.error.message
            yield self.report.about_failure
        else:
            yield self.text.data

    @lazy
    def _labels(self) -> bytes:
        return "\n".join(label[:100] for label in self.report.given.labels[:100]).encode(errors="replace")

    @lazy
    def _headings(self) -> bytes:
        """Of the opening post's sections that someone filled in."""
        passages = self.report.passages
        filled = (
            each for each in passages if each.label and not each.turn and each.end - each.start > len(each.label) + 25
        )
        return "\n".join(dict.fromkeys(each.label for each in filled)).encode(errors="replace")


def _last_run_error(report: Report, errors: Sequence[Error]) -> Error | None:
    """The one that ended the latest run."""
    turn = report.passage_at(errors[-1].start).turn if errors else 0
    return decisive([error for error in errors if not turn or report.passage_at(error.start).turn == turn])


# By the key of a signal.
_OCCURS: dict[str, Callable[[Case, Any], object]] = {
    "title": lambda case, pattern: case.words.sieve.passes(pattern) and pattern.search(case._title),
    "labels": lambda case, pattern: case.report.given.labels and pattern.search(case._labels),
    "headings": lambda case, pattern: case.text.sieve.passes(pattern) and pattern.search(case._headings),
    "words": lambda case, pattern: pattern.sought_in(case.words.sieve),
    "statements": lambda case, patterns: case.words.state(patterns),
    "outside_dumps": lambda case, pattern: (
        case.text.sieve.passes(pattern) and pattern.search(case.report.outside_dumps)
    ),
    "anywhere": lambda case, pattern: case.searcher.occurs(pattern),
    "states": lambda case, fact: fact in case.report.environment,
    "tried": lambda case, setting: case.report.attempts.spent(setting),
}
