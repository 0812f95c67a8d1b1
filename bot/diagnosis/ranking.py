"""One crash is one finding: echoes are folded into their cause, and rivals into the best rule for the error."""

from collections.abc import Sequence

from bot.diagnosis.candidates import Candidate, Hit
from bot.diagnosis.decision import Decision
from bot.diagnosis.model import Verdict
from bot.reading.lines import Strength
from bot.rules.references import covers

MAX_FINDINGS = 3
_MAX_CANDIDATES = 40
_SAME_MESSAGE_BYTES = 200


def rank(candidates: Sequence[Candidate], verdicts: list[Verdict]) -> list[Candidate]:
    """Those that stand after folding, the firmest first."""
    standing = list(candidates)
    if len(standing) > 1:
        standing = _fold(sorted(standing, key=_merit, reverse=True)[:_MAX_CANDIDATES], verdicts)
    return sorted(sorted(standing, key=_order), key=_firmness, reverse=True) if len(standing) > 1 else standing


def shown(ranked: Sequence[Candidate], decision: Decision, verdicts: list[Verdict]) -> list[Candidate]:
    """The findings of a comment: the firmest of those that it may speak of, or else of all."""
    doubts = dict(zip(ranked, decision.doubts, strict=True))
    allowed = [one for one, doubt in doubts.items() if not doubt or not (decision.speak or doubt.disproves)]
    findings = [*allowed[:1], *(one for one in allowed[1:] if _firmness(one) == _firmness(allowed[0]))][:MAX_FINDINGS]
    for candidate, doubt in doubts.items():
        if candidate not in findings:
            reason = (
                doubt.reason if doubt and candidate not in allowed else f"{findings[0].rule.id} has firmer evidence"
            )
            verdicts.append(Verdict(candidate.rule.id, "lost", reason))
        elif doubt:
            verdicts.append(Verdict(candidate.rule.id, "unsure", doubt.reason))
        else:
            line = candidate.case.text.line_at(candidate.hits[0].start)
            place = f"line {line}" if line else "the title"
            verdicts.append(Verdict(candidate.rule.id, "won", f"{place} matches '{candidate.hits[0].pattern.source}'"))
    return findings


def _merit(candidate: Candidate) -> tuple[object, ...]:
    """Which of two rules for the same error to prefer."""
    hit, rule = candidate.hits[0], candidate.rule
    return (
        hit.strength > Strength.HINT,
        candidate.entry.origin,
        rule.precedence,
        hit.strength,
        bool(rule.when),
        hit.end - hit.start,
    )


def _firmness(candidate: Candidate) -> tuple[int, int]:
    strength = max(one.strength for one in (candidate, *candidate.folded))
    specific = not candidate.rule.fallback
    # The reporter's own words for a known error say more than a log line that no rule knows.
    return (Strength.LOG if specific and strength is Strength.PROSE and candidate.in_title else strength), specific


def _order(candidate: Candidate) -> tuple[bool, int, bool, bool, bool, bool, int]:
    """The latest post's error leads. Within a post: an error before a warning, what the title names, the last
    run's, the first."""
    group, case = candidate.group, candidate.case
    logged = [
        hit for one in group for hit in one.hits if hit.strength is Strength.LOG and hit.start > case.text.title_end
    ]
    return (
        not logged,
        -max((case.report.passage_at(hit.start).turn for hit in logged), default=0),
        all(hit.warning for hit in logged),
        not any(one.in_title for one in group),
        candidate.superseded,
        not candidate.fatal,
        min((hit.start for hit in logged), default=candidate.hits[0].start),
    )


def _fold(ordered: Sequence[Candidate], verdicts: list[Verdict]) -> list[Candidate]:
    parents: dict[Candidate, Candidate] = {}

    def root(candidate: Candidate) -> Candidate:
        while candidate in parents:
            candidate = parents[candidate]
        return candidate

    # Weakest first, so that of two that explain each other the stronger stands.
    for relation, reason in (
        (_explains, "its error follows from {}"),
        (_outdoes, "{} is the better rule for this error"),
    ):
        for candidate in reversed(ordered):
            rivals = ordered if relation is _explains else ordered[: ordered.index(candidate)]
            winner = next((one for one in rivals if root(one) is not candidate and relation(one, candidate)), None)
            if winner and candidate not in parents:
                parents[candidate] = winner
                verdicts.append(Verdict(candidate.rule.id, "folded", reason.format(winner.rule.id)))
    for candidate in ordered:
        if candidate in parents:
            root(candidate).folded.append(candidate)
    return [candidate for candidate in ordered if candidate not in parents]


def _explains(cause: Candidate, echo: Candidate) -> bool:
    if cause.strength < echo.strength and not cause.rule.inferred:
        same_family = cause.rule.category.partition(".")[0] == echo.rule.category.partition(".")[0]
        if cause.strength is Strength.HINT or (
            cause.strength is Strength.PROSE and not same_family and not cause.in_title
        ):
            return False
    category = echo.case.vocabulary.categories.categories[echo.rule.category]
    if covers(cause.rule.explains, echo.rule) or covers(cause.rule.refines, echo.rule):
        return True
    # A fallback knows too little about its error to claim another kind.
    inherited = category.echo_of if not cause.rule.fallback or echo.rule.fallback else ()
    return covers(echo.rule.echo_of, cause.rule) or covers(inherited, cause.rule)


def _outdoes(better: Candidate, rival: Candidate) -> bool:
    if better.strength is Strength.WARNING and rival.strength > Strength.WARNING:
        return False
    if better.rule.category == rival.rule.category != "other":
        return True
    hits = [hit for hit in rival.hits if hit.strength == rival.strength]
    return any(same_message(rival, hit, other) for hit in hits[:1] for other in better.hits)


def same_message(candidate: Candidate, one: Hit, other: Hit) -> bool:
    first, second = sorted((one, other), key=lambda hit: hit.start)
    between = second.start - first.end
    return between < _SAME_MESSAGE_BYTES and candidate.case.text.data.find(b"\n", first.end, second.start) < 0
