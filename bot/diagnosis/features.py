"""What the decision to speak needs to know of a post and its findings. Only what can change it is looked for."""

from collections.abc import Mapping, Sequence

from bot.diagnosis.candidates import Candidate
from bot.diagnosis.case import Case
from bot.diagnosis.counsel import Counsel
from bot.diagnosis.decision import Cue, Evidence, FindingFeatures, PostFeatures, weight_of
from bot.reading.lines import Strength
from bot.rules.signals import Needed

_SHORT_REPORT_BYTES = 1500
_FEW_WORDS_BYTES = 1000
_NEAR = 200


def post_features(case: Case, candidates: Sequence[Candidate], findings: Sequence[FindingFeatures]) -> PostFeatures:
    shows, weights = case.shows, case.vocabulary.weights
    weak = any(each.strength < Strength.LOG or _is_notice(each) for each in candidates)
    against_guesses = {} if all(each.proven for each in findings) else weights.against_guesses
    least = min(weight_of(evidence, weights) for each in findings for evidence in each.evidence)
    counted = _may_outweigh(case, least, weights.against, against_guesses)
    return PostFeatures(
        cues=_cues(case, weights.against | weights.in_favour) if counted else (),
        against_guesses=_cues(case, against_guesses) if counted else (),
        solved=case.report.progress.solved,
        other_vendor=shows(Needed.OTHER_VENDOR) and not shows(Needed.NVIDIA_NAMED),
        names_gpu=weak and shows(Needed.GPU_NAMED),
        gpu_unused=(weak or any(each.evidence[0].in_passing for each in findings)) and shows(Needed.GPU_UNUSED),
        carries_on=weak and shows(Needed.CARRIES_ON),
        unrelated_error=weak and _unrelated_error(case, candidates),
        needs_log=case.config.ignore.without_log,
    )


def finding_features(counsel: Counsel) -> FindingFeatures:
    candidate, traceback = counsel.candidate, bool(counsel.facts.stack)
    survived = not traceback and _survived(candidate)
    outlived = _outlived(candidate)
    evidence = (
        Evidence(
            each.strength,
            warning=_is_notice(each),
            traceback=traceback,
            survived=survived,
            outlived=outlived,
            in_passing=_in_passing(each) and not any(one.in_title for one in candidate.group),
            own_rule=not each.entry.origin.is_bundled,
            in_title=each.in_title,
            only_in_title=each.hits[0].start < each.case.text.title_end,
            complained_of=each.strength is Strength.HINT and _complained_of(each),
        )
        for each in candidate.group
    )
    return FindingFeatures(tuple(evidence), counsel.advises, counsel.causes.proven or candidate.rule.inferred)


def _may_outweigh(case: Case, evidence: int, *against: Mapping[str, int]) -> bool:
    """The heaviest cues are looked for first. Mostly they are absent, and the rest together are then too light."""
    possible = sorted((min(each[name], 0), name) for each in against for name in case.possible_cues & each.keys())
    balance = evidence + sum(weight for weight, _ in possible)
    for weight, name in possible:
        if balance <= 0 and not case.shows(name):
            balance -= weight
    return balance <= 0


def _cues(case: Case, weights: Mapping[str, int]) -> tuple[Cue, ...]:
    shown = filter(case.shows, filter(case.possible_cues.__contains__, weights))
    return tuple(Cue(case.vocabulary.facts[name].about, weights[name]) for name in shown)


def _is_notice(candidate: Candidate) -> bool:
    """A warning's marker is lost where it runs over several rows, but its rule knows what it is."""
    return candidate.hits[0].warning or (candidate.rule.warnings and not candidate.fatal)


def _in_passing(candidate: Candidate) -> bool:
    """It stands only where the form asks for the environment. People paste their crash there too."""
    case = candidate.case
    if not (_is_notice(candidate) or (case.error and case.error.is_unrelated and not candidate.fatal)):
        return False
    labels = {case.report.passage_at(hit.start).label.encode() for hit in candidate.hits}
    return all(map(case.vocabulary.lines.dump.heading.search, labels))


def _survived(candidate: Candidate) -> bool:
    case, last = candidate.case, max(hit.end for hit in candidate.hits)
    if case.error or candidate.strength not in (Strength.LOG, Strength.WARNING) or case.shows(Needed.GPU_UNUSED):
        return False
    return case.vocabulary.lines.finished.search(case.text.data, last, case.report.passage_at(last).end) is not None


def _outlived(candidate: Candidate) -> bool:
    case, error = candidate.case, candidate.case.error
    if not error or not error.is_unrelated or any(each.in_title for each in candidate.group):
        return False
    if candidate.superseded or candidate.fatal:
        return candidate.superseded
    last = max(hit.end for each in candidate.group for hit in each.hits)
    if last > error.first or case.words.between(last, error.first).strip():
        return False
    lines, first = case.vocabulary.lines, case.text.row_span(last)[1]
    return any(cue.search(case.text.data, first, error.first) for cue in (lines.at_work, lines.finished))


def _complained_of(candidate: Candidate) -> bool:
    """A long report says many things in passing, so there the complaint must stand beside a loose wording."""
    case = candidate.case
    if told := {hit.sentence for hit in candidate.hits} - {None}:
        # Such a sentence is a complaint by itself. Among many others, it must be said twice.
        if len(told) > 1 or len(case.words.data) < _FEW_WORDS_BYTES:
            return True
        if all(hit.sentence is not None for hit in candidate.hits):
            return candidate.in_title
    if candidate.in_title or (len(case.text.data) < _SHORT_REPORT_BYTES and case.shows(Needed.COMPLAINT)):
        return True
    return any(case.shows_near(Needed.COMPLAINT, hit.start - _NEAR, hit.end + _NEAR) for hit in candidate.hits)


def _unrelated_error(case: Case, candidates: Sequence[Candidate]) -> bool:
    starts = [hit.start for candidate in candidates for hit in candidate.hits]
    unknown = (error for error in case.errors if not any(error.first <= start <= error.end for start in starts))
    return any(error.is_unrelated for error in unknown)
