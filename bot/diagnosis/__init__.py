"""From a report to a Diagnosis: match, rank, decide whether to speak, and advise."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.config import RULES_FOLDER
from bot.diagnosis.candidates import Candidate
from bot.diagnosis.case import Case
from bot.diagnosis.counsel import Counsel, asks_for
from bot.diagnosis.decision import PostFeatures, decide
from bot.diagnosis.features import finding_features, post_features
from bot.diagnosis.findings import finding_of, quoted
from bot.diagnosis.matching import find_candidates
from bot.diagnosis.misreadings import without_misreadings
from bot.diagnosis.model import Diagnosis, Verdict
from bot.diagnosis.ranking import rank, shown
from bot.diagnosis.searching import REPOSITORY_SECONDS
from bot.patterns import time_limit
from bot.problems import Problem
from bot.project import Project
from bot.reading.report import Attachment, Given, Report, read_report
from bot.rules.library import bundled_library

__all__ = ["Diagnosis", "diagnose", "preload"]


def preload() -> None:
    """Load all that a diagnosis would load on first use, so that a bad bundled file stops a server's start-up."""
    bundled_library()


def diagnose(
    title: str,
    texts: Sequence[str | Attachment],
    project: Project,
    *,
    unread_attachments: int = 0,
    facts: Mapping[str, str] | None = None,
    packages: Mapping[str, str] | None = None,
    labels: Sequence[str] = (),
    by_maintainer: bool = False,
) -> Diagnosis:
    """`texts` are the body, then the reporter's comments, each followed by its attachments.

    `facts` and `packages` outrank what the texts say. The issue's type goes among its `labels`.
    """
    given = Given(facts or {}, packages or {}, unread_attachments, labels, by_maintainer)
    with time_limit(REPOSITORY_SECONDS) as limit:
        texts = without_misreadings(texts, project.knowledge)
        diagnosis = _diagnose(read_report(title, texts, project.knowledge.library.lexicon, given), project)
    if not limit.exceeded:
        return diagnosis
    message = f"the patterns took longer than the limit of {REPOSITORY_SECONDS} s on this report; some were skipped"
    return replace(diagnosis, problems=(*diagnosis.problems, Problem(RULES_FOLDER, 1, message)))


def _diagnose(report: Report, project: Project) -> Diagnosis:
    case, candidates, verdicts = _current(report, project)
    ranked = {candidate: Counsel(candidate) for candidate in rank(candidates, verdicts)}
    features = [finding_features(counsel) for counsel in ranked.values()]
    post = post_features(case, candidates, features) if ranked else PostFeatures()
    decision = decide(post, features, case.vocabulary.weights)
    chosen = [ranked[candidate] for candidate in shown(list(ranked), decision, verdicts)]

    stated = report.environment
    return Diagnosis(
        speak=decision.speak,
        findings=tuple(finding_of(each.candidate, each.facts, each.causes.listed) for each in chosen),
        asks=() if report.progress.solved else asks_for(case, chosen),
        environment=stated,
        labels={name: label for name, label in case.vocabulary.labels.items() if name in stated},
        verdicts=tuple(verdicts),
        footer=project.config.footer,
        problems=project.problems,
        reason=decision.reason,
        unknown_error=quoted(case, case.error) if not chosen and case.error else None,
        solved=report.progress.solved,
        report=report,
        files=report.files,
    )


def _current(report: Report, project: Project) -> tuple[Case, list[Candidate], list[Verdict]]:
    """After "that fixed it, now I get this", only what follows counts, provided that something does."""
    for since in dict.fromkeys((report.progress.moved_on_at, 0)):
        case, verdicts = Case(report, project, since), list[Verdict]()
        candidates = find_candidates(case, verdicts)
        if candidates or (case.error and not report.progress.presumed):
            break
    return case, candidates, verdicts
