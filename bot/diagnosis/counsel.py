"""What there is to say to the reporter about each ranked candidate, and what to ask for all of them together."""

from collections.abc import Sequence

from bot.diagnosis.advice import asks_of, causes_of
from bot.diagnosis.candidates import Candidate
from bot.diagnosis.case import Case
from bot.diagnosis.facts import Facts
from bot.diagnosis.model import Ask
from bot.lazy import lazy
from bot.rules import schema
from bot.rules.spelt_out import SpeltOut, asks_in


class Counsel:
    def __init__(self, candidate: Candidate) -> None:
        self.candidate = candidate
        self.facts = candidate.facts()
        self.causes = causes_of(candidate.entry, self.facts, min(hit.start for hit in candidate.hits))

    @lazy
    def advises(self) -> bool:
        case, rule = self.candidate.case, self.candidate.rule
        if self.causes.listed or self.candidate.notes:
            return True
        asked = {ask.id for ask in asks_for(case, [self])}
        if rule.fallback and (rule.causes or rule.only_symptom):
            # Such a rule is about a symptom, and a screenshot beside that need not hold an error.
            asked -= {name for name, ask in case.vocabulary.diagnostics.asks.items() if ask.always}
        return bool(asked)


def asks_for(case: Case, findings: Sequence[Counsel]) -> tuple[Ask, ...]:
    if findings:
        first, wanted = findings[0], [(each.candidate.entry.asks, each.facts.sure) for each in findings]
        if first.causes.withheld:
            return asks_of([(_basic_asks(case), first.facts.sure), *wanted])
        return () if first.causes.proven else asks_of(wanted)
    if case.error and not case.error.about_gpu:
        return ()
    return asks_of([(_basic_asks(case), Facts(case, {"log_shown": lambda: str(case.error is not None).lower()}))])


def _basic_asks(case: Case) -> tuple[SpeltOut[schema.Ask], ...]:
    named = (schema.Ask(use=name) for name in case.vocabulary.diagnostics.when_unrecognised)
    return asks_in("", named, case.vocabulary)
