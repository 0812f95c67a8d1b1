"""A rule's causes and asks, ordered and cut down by what the report shows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.diagnosis import wording
from bot.diagnosis.facts import Facts
from bot.diagnosis.model import Ask, Cause, Command
from bot.reading.report import Report
from bot.rules import schema
from bot.rules.layers import Entry
from bot.rules.spelt_out import A, SpeltOut
from bot.rules.steps import either, lead_up

MAX_ASKS = 3
_Words = tuple[str, str, Command | None]


@dataclass(frozen=True)
class Causes:
    listed: tuple[Cause, ...]
    proven: bool = False
    withheld: bool = False
    """A step would be more exact if a screenshot's digits could be trusted."""


def causes_of(entry: Entry, facts: Facts, seen_at: int) -> Causes:
    """`seen_at` is where the report first shows the error."""
    worded = [(cause, words) for cause in _applicable(entry.causes, facts) if (words := _worded(cause, facts))]
    as_read = list(worded)
    if facts.sure is not facts:
        worded = list(_from_sure_digits(worded, list(_applicable(entry.causes, facts.sure)), facts.sure))
    withheld = worded != as_read
    failed = _steps_in_vain(facts.case.report, seen_at)
    if not failed and any(not (cause.last_resort or cause.always) for cause, _ in worded):
        worded = [pair for pair in worded if not pair[0].last_resort or facts.satisfy(pair[0].likely)]
    proven = [pair for pair in worded if _is_proven(pair[0], facts.sure)][:1]
    worded.sort(key=lambda pair: (pair not in proven, not pair[0].always and not facts.satisfy(pair[0].likely)))
    causes = [Cause(*words, cause.id or "") for cause, words in worded]
    if failed:
        return Causes((*causes[failed:], *causes[:failed]), withheld=withheld)
    return Causes(tuple(causes[:1] if proven else causes), bool(proven), withheld)


def _is_proven(cause: schema.Cause, sure: Facts) -> bool:
    return sure.allow(cause) if cause.proven is True else sure.satisfy(cause.proven)


def _from_sure_digits(
    worded: Iterable[tuple[schema.Cause, _Words]], allowed: list[schema.Cause], sure: Facts
) -> Iterator[tuple[schema.Cause, _Words]]:
    """What to install is chosen again, as if a screenshot's digits were unknown."""
    for cause, words in worded:
        _, fix, command = words
        if not command and "install" not in fix.lower():
            yield cause, words
        elif (again := _worded(cause, sure)) and (cause in allowed or not again[2]):
            yield cause, again


def _steps_in_vain(report: Report, seen_at: int) -> int:
    """A reply that names no setting is about the step that led at the time. One that names it has dropped it."""
    return sum(
        start > seen_at and not report.attempts.named_between(start, end) for start, end in report.progress.in_vain
    )


def asks_of(wanted: Iterable[tuple[Iterable[SpeltOut[schema.Ask]], Facts]]) -> tuple[Ask, ...]:
    """From each finding its rule's asks and its facts. Earlier findings ask first."""
    asks: dict[str, Ask] = {}
    for position, (own, facts) in enumerate(wanted):
        for ask in _applicable((each for each in own if not (position and each.advice.always)), facts):
            name = ask.id or ""
            if name not in asks and len(asks) < MAX_ASKS and (worded := _worded(ask, facts)):
                text, fix, command = worded
                is_fallback = bool(asks) and ask.fallback_for == list(asks)[-1]
                asks[name] = Ask(name, f"{text} {fix}".strip(), command, is_fallback)
    return tuple(asks.values())


def _applicable(items: Iterable[SpeltOut[A]], facts: Facts) -> Iterator[A]:
    return (each.advice for each in items if facts.allow(each.advice) and (not each.shared or facts.allow(each.shared)))


def _worded(advice: schema.Advice, facts: Facts) -> _Words | None:
    """The first variant that applies and has all its facts, else the advice itself. None if its step was tried."""
    for variant in (*advice.variants, advice):
        if variant is not advice and not facts.allow(variant):
            continue
        text = wording.fill(variant.text or advice.text or "", facts)
        step = variant if variant.has_step else advice
        fix = wording.fill(step.fix or "", facts)
        # A variant with its own step does not inherit a command that belongs to another.
        source = variant.command or step.command
        language = (variant if variant.command else advice).language or "shell"
        command = wording.command(source, language, facts) if source else None
        changes = variant.changes or (() if variant.command else step.changes)
        options = [(each, words) for each in step.options if (words := wording.fill(each.fix, facts))]
        if text and fix is not None and (command or not source) and (options or not step.options):
            report = facts.case.report
            left = [words for each, words in options if facts.allow(each) and not _is_spent(each.changes, report)]
            if _is_spent(changes, report) or (options and not left):
                return None
            return text, lead_up(either(left), fix) if left else fix, command
    return None


def _is_spent(changes: Sequence[str], report: Report) -> bool:
    """The step that solved it stays, for the next reader."""
    if not changes or not all(report.attempts.spent(each) or report.attempts.ruled_out(each) for each in changes):
        return False
    return not (report.progress.solved and any(map(report.attempts.helped, changes)))
