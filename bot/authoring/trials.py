"""One rule tried out: on its own examples, and on logs in which nothing of the kind is wrong."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.authoring.loading import Subject
from bot.diagnosis import Diagnosis, diagnose
from bot.diagnosis.searching import REPOSITORY_SECONDS
from bot.documents import Place, SourceFile
from bot.problems import Problem
from bot.project import Project
from bot.reading.text import read_text

Trial = Callable[[], Problem | None]
"""CPU work of about one diagnosis."""


def trials(subject: Subject, ordinary: Sequence[SourceFile]) -> Iterator[Trial]:
    examples = subject.entry.rule.examples
    yield partial(_too_broad, subject, ordinary)
    for index, example in enumerate(examples.match):
        yield partial(_must_match, subject, index, example)
    for index, example in enumerate(examples.ignore):
        yield partial(_must_not_match, subject, index, example)


def _problem(subject: Subject, place: Place, message: str) -> Problem:
    return subject.entry.document.problem((*subject.entry.place, *place), message)


def _must_match(subject: Subject, index: int, example: str) -> Problem | None:
    name, diagnosis = subject.entry.rule.id, diagnose("", [example], subject.project)
    if diagnosis.speak and diagnosis.findings[0].rule == name:
        return None
    reason = _too_slow(diagnosis, subject.project) or _why_not(name, diagnosis)
    return _problem(subject, ("examples", "match", index), f"this example does not give '{name}': {reason}")


def _why_not(name: str, diagnosis: Diagnosis) -> str:
    verdict = next((verdict for verdict in diagnosis.verdicts if verdict.rule == name), None)
    if verdict is None:
        return "none of its patterns matches (a literal ( ) [ ] . + * ? | needs a backslash)"
    return f"{diagnosis.findings[0].rule} comes first" if verdict.outcome == "won" else verdict.reason


def _must_not_match(subject: Subject, index: int, example: str) -> Problem | None:
    name, diagnosis = subject.entry.rule.id, diagnose("", [example], subject.project)
    if not diagnosis.speak or all(finding.rule != name for finding in diagnosis.findings):
        return None
    message = f"this example should be ignored, but '{name}' matches it; narrow the pattern, or add `ignore`"
    return _problem(subject, ("examples", "ignore", index), message)


def _too_broad(subject: Subject, ordinary: Sequence[SourceFile]) -> Problem | None:
    rule, knowledge = subject.entry.rule, subject.project.knowledge
    patterns = [((key, n), pattern) for key in ("match", "hints") for n, pattern in enumerate(getattr(rule, key))]
    # Alone, so that one broad rule cannot hide behind another.
    alone = replace(subject.project, knowledge=replace(knowledge, rules={rule.id: subject.entry}, inferred=()))
    for file in ordinary:
        log = file.content.decode(errors="replace")
        data = read_text("", [log], knowledge.vocabulary.voices.notable).data
        matching = [(place, pattern) for place, pattern in patterns if pattern.search(data)]
        if not matching:
            continue
        diagnosis = diagnose("", [log], alone)
        if slow := _too_slow(diagnosis, alone):
            return _problem(subject, matching[0][0], f"the pattern is too costly: {slow}")
        if diagnosis.speak:
            line = diagnosis.findings[0].evidence[0].text
            place = next((place for place, pattern in matching if pattern.search(line.encode())), matching[0][0])
            return _problem(subject, place, f"the pattern is too broad: it matches an ordinary log, at: {line[:160]}")
    return None


def _too_slow(diagnosis: Diagnosis, project: Project) -> str | None:
    in_time = len(diagnosis.problems) == len(project.config_problems) + len(project.rule_problems)
    return None if in_time else f"matching takes longer than the limit of {REPOSITORY_SECONDS} s"
