"""Which rules have evidence in a report."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile

from bot.diagnosis.candidates import Candidate, Hit
from bot.diagnosis.case import Case
from bot.diagnosis.facts import Facts
from bot.diagnosis.model import Verdict
from bot.diagnosis.searching import Searcher
from bot.diagnosis.second_reading import SecondReading
from bot.diagnosis.sentences import Told
from bot.patterns import Match, Pattern
from bot.reading.layout import Source
from bot.reading.lines import Strength, strength_of
from bot.rules.knowledge import Knowledge
from bot.rules.layers import Entry, Layer
from bot.rules.schema import Rule
from bot.rules.signals import Needed
from bot.sieve import Sieve

_MAX_MATCHES = 24
_ENOUGH_HITS = 3
_MAX_SPAN = 600


def find_candidates(case: Case, verdicts: list[Verdict]) -> list[Candidate]:
    found = _hits(case, _matches(case, hints=False), {})
    if _is_unexplained(case, found):
        for entry, hits in _hits(case, _second_matches(case), {}).items():
            if all(hit.strength < Strength.LOG for hit in found.setdefault(entry, [])):
                found[entry] += hits
    judged = {entry: _judged(case, entry, hits) for entry, hits in found.items()}
    # Loose wordings count only if nothing else fits.
    if not any(isinstance(each, Candidate) and _is_firm(each) for each in judged.values()):
        before = {entry: len(hits) for entry, hits in found.items()}
        _hits(case, _matches(case, hints=True), found)
        for entry, hit in _told(case):
            found.setdefault(entry, []).append(hit)
        judged |= {entry: _judged(case, entry, hits) for entry, hits in found.items() if len(hits) != before.get(entry)}

    verdicts += (each for each in judged.values() if isinstance(each, Verdict))
    candidates = [each for each in judged.values() if isinstance(each, Candidate)]
    candidates = _without_disabled(candidates, case.knowledge, verdicts)
    return [*candidates, *_inferred(candidates, case.knowledge)]


def _judged(case: Case, entry: Entry, hits: list[Hit]) -> Candidate | Verdict:
    def worth(hit: Hit) -> tuple[int, bool, bool, bool, int, bool, int]:
        # A line as the tool printed it is better to quote than a sentence that repeats it, and so is a later run's.
        in_title, turn = hit.start < case.text.title_end, case.report.passage_at(hit.start).turn
        return (
            -hit.strength,
            hit.warning,
            in_title,
            _is_retold(case, hit),
            -turn,
            _is_relayed(case, hit, hits),
            hit.start,
        )

    if not (hits := [hit for hit in hits if hit.strength]):
        reason = "its pattern matches only source code, template text or a line that the rule ignores"
        return Verdict(entry.rule.id, "lost", reason)
    if entry.origin.is_bundled and not (hits := _present(case, hits)):
        return Verdict(entry.rule.id, "lost", "the post tells of its error as over, or as somebody else's")
    candidate = Candidate(entry, sorted(hits, key=worth) if len(hits) > 1 else hits, case)
    if (entry.rule.when or entry.rule.unless) and not candidate.facts().allow(entry.rule):
        return Verdict(entry.rule.id, "lost", "its pattern matches, but its condition does not hold")
    return candidate


def _present(case: Case, hits: list[Hit]) -> list[Hit]:
    """What the title names is the subject, whatever became of it."""
    bygones = case.report.bygones
    if not bygones.possible or any(hit.start < case.text.title_end for hit in hits):
        return hits
    return [hit for hit in hits if not bygones.is_over(hit.start, hit.end)]


def _is_firm(candidate: Candidate) -> bool:
    return candidate.strength is Strength.LOG and not candidate.hits[0].warning and not candidate.rule.fallback


def _is_relayed(case: Case, hit: Hit, hits: list[Hit]) -> bool:
    """As in "Caught OutOfMemoryError in replica 0", above the error itself."""
    last = case.error
    if not last or last.kind != "exception" or last.passes_on:
        return False
    passes_on = any(each.start <= hit.start < each.end and each.passes_on for each in case.errors)
    return passes_on and any(last.start <= each.start < last.end for each in hits)


def _is_retold(case: Case, hit: Hit) -> bool:
    return case.words.index_of(hit.start) is not None


def _without_disabled(candidates: list[Candidate], knowledge: Knowledge, verdicts: list[Verdict]) -> list[Candidate]:
    """Whoever disables a rule wants silence on its error, not a vaguer rule in its place."""
    disabled = [candidate for candidate in candidates if candidate.entry in knowledge.disabled]
    kept = []
    for candidate in candidates:
        if off := next((off for off in disabled if off is candidate or _stands_in(candidate, off)), None):
            verdicts.append(Verdict(candidate.rule.id, "lost", f"this repository disables {off.rule.id}"))
        else:
            kept.append(candidate)
    return kept


def _stands_in(candidate: Candidate, off: Candidate) -> bool:
    if candidate.entry.origin > off.entry.origin or candidate.rule.precedence > off.rule.precedence:
        return False
    rows = {off.case.text.row_span(hit.end) for hit in off.hits}
    return candidate.strength is Strength.HINT or off.case.text.row_span(candidate.hits[0].end) in rows


def _is_unexplained(case: Case, found: dict[Entry, list[Hit]]) -> bool:
    """No specific rule knows any logged error, or there is one that only a fallback knows."""
    known: list[int] = []
    vague: list[int] = []
    for entry, hits in found.items():
        (vague if entry.rule.fallback else known).extend([hit.end for hit in hits if hit.strength is Strength.LOG])
    row = case.text.row_span
    return not known or (bool(vague) and not set(map(row, known)).issuperset(map(row, vague)))


_Matches = Iterable[tuple[Entry, Pattern, bool, Iterable[tuple[int, int, Match]]]]


def _live(knowledge: Knowledge, sieve_for: Callable[[Layer], Sieve], *, hints: bool) -> list[tuple[Entry, Pattern]]:
    return [
        (entry, pattern)
        for layer in knowledge.layers
        if layer.entries
        for entry, pattern in (layer.hints if hints else layer.messages).possible(sieve_for(layer))
        if entry in knowledge.matched
    ]


def _matches(case: Case, *, hints: bool) -> _Matches:
    searcher, latest = case.searcher, _latest_log(case)
    for entry, pattern in _live(
        case.knowledge, lambda layer: searcher.sieve(trusted=layer.patterns.trusted), hints=hints
    ):
        spans = _spans(searcher, pattern, case.since)
        if latest > case.since:
            # A few hits are enough, and those of the opening post must not hide the latest run's.
            yield entry, pattern, hints, takewhile(lambda span: span[0] < latest, spans)
            spans = _spans(searcher, pattern, latest)
        yield entry, pattern, hints, spans


def _latest_log(case: Case) -> int:
    """Where the last reply that shows an error starts, or 0."""
    turn = case.report.passage_at(case.error.start).turn if case.error else 0
    return next(each.start for each in case.report.passages if each.turn == turn) if turn else 0


def _spans(searcher: Searcher, pattern: Pattern, since: int) -> Iterator[tuple[int, int, Match]]:
    """In a flattened log a wildcard reaches across many messages, so a long match counts only by one of its ends."""
    for found in searcher.find(pattern, _MAX_MATCHES, since):
        start, end = found.start(), found.end()
        if end - start <= _MAX_SPAN:
            yield start, end, found
        elif part := pattern.search(searcher.data, start, start + _MAX_SPAN) or pattern.search(
            searcher.data, end - _MAX_SPAN, end
        ):
            yield part.start(), part.end(), part


def _second_matches(case: Case) -> _Matches:
    second = SecondReading(case.text, case.vocabulary.errors)
    sieve = Sieve(second.data)
    for entry, pattern in _live(case.knowledge, lambda _: sieve, hints=False) if second.data else ():
        yield entry, pattern, False, second.find(pattern)


def _hits(case: Case, matches: _Matches, found: dict[Entry, list[Hit]]) -> dict[Entry, list[Hit]]:
    for entry, pattern, is_hint, spans in matches:
        firm, ignored = 0, False
        for wide_start, wide_end, match in spans:
            # A pattern's spaces match line breaks too, and the evidence is not on the line that those end.
            matched = case.text.data[wide_start:wide_end]
            start, end = wide_end - len(matched.lstrip()), wide_start + len(matched.rstrip())
            if end > start and case.is_current(start):
                ignore = _is_ignored(case, entry.rule, start, end)
                printed = Strength.NONE if ignore else strength_of(case.text, start, end, case.vocabulary.lines)
                strength = _strength(case, entry, printed, start, is_hint)
                found.setdefault(entry, []).append(
                    Hit(start, end, strength, printed is Strength.WARNING, pattern, match)
                )
                firm += strength is (Strength.HINT if is_hint else Strength.LOG)
                ignored |= ignore
            if firm == _ENOUGH_HITS:
                break
        if ignored and all(hit.start < case.text.title_end for hit in found[entry] if hit.strength):
            found[entry] = []  # The title only repeats a line that the rule ignores.
    return found


def _told(case: Case) -> Iterator[tuple[Entry, Hit]]:
    if case.error or not case.shows(Needed.GPU_NAMED):
        return
    for name, entries in case.knowledge.told.items():
        for entry in entries if case.shows(name) else ():
            for each in islice((each for each in case.told(name) if _counts(case, entry.rule, each)), _ENOUGH_HITS):
                yield entry, Hit(each.start, each.end, Strength.HINT, False, each.pattern, each.match, each.sentence)


def _counts(case: Case, rule: Rule, told: Told) -> bool:
    # A log that was pasted as one line can pass for the reporter's words.
    printed = strength_of(case.text, told.start, told.end, case.vocabulary.lines)
    return told.start >= case.since and printed >= Strength.PROSE and not _is_ignored(case, rule, told.start, told.end)


def _is_ignored(case: Case, rule: Rule, start: int, end: int) -> bool:
    possible = [exemption.pattern for exemption in rule.ignore if case.searcher.may_hold(exemption.pattern)]
    if not possible:
        return False
    text = case.text
    around = text.data[max(text.row_span(start)[0], start - 300) : min(text.row_span(end)[1], end + 300)]
    return any(pattern.search(around) for pattern in possible)


def _strength(case: Case, entry: Entry, printed: Strength, start: int, is_hint: bool) -> Strength:
    rule = entry.rule
    if is_hint:
        told = printed >= Strength.PROSE or (printed is Strength.WARNING and rule.warnings)
        return Strength.HINT if told else Strength.NONE
    if printed is not Strength.WARNING:
        return printed
    if not entry.origin.is_bundled:
        return Strength.LOG  # A maintainer who writes a rule for a warning means it.
    if case.report.passage_at(start).source is Source.DUMP and case.error:
        return Strength.HINT  # The environment tool warned of it, not the program that failed.
    return Strength.LOG if rule.warnings else Strength.WARNING


def _inferred(candidates: list[Candidate], knowledge: Knowledge) -> Iterator[Candidate]:
    clearest: dict[int, tuple[Candidate, Facts]] = {}
    for symptom in sorted(candidates, key=_clarity, reverse=True):
        if places := knowledge.refiners_of(symptom.rule):
            clearest = dict.fromkeys(places, (symptom, symptom.facts())) | clearest
    for place, (symptom, facts) in sorted(clearest.items()):
        if facts.allow((entry := knowledge.inferred[place]).rule):
            yield Candidate(entry, symptom.hits, symptom.case)


def _clarity(symptom: Candidate) -> tuple[Strength, tuple[bool, int]]:
    return symptom.strength, symptom.rule.precedence
