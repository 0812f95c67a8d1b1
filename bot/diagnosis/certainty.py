"""Whether a candidate is sure enough to comment on unprompted."""

from collections.abc import Sequence
from functools import cached_property

from bot.diagnosis.facts import ReportFacts
from bot.diagnosis.matching import Candidate
from bot.diagnosis.voices import Voice
from bot.patterns import Pattern
from bot.rules.layers import Origin

_EXCEPTION = Pattern(r"^\s*(?:[\w.]+\.)?(?-i:[A-Z]\w*(?:Error|Exception)): \S")
_MESSAGE_BYTES = 300
_SHORT_REPORT_BYTES = 1500
_NEAR = 200
_TRACEBACK_BYTES = 12_000


class Certainty:
    def __init__(self, report: ReportFacts, candidates: Sequence[Candidate]) -> None:
        self._report = report
        self._candidates = candidates

    def doubt(self, candidate: Candidate) -> str | None:
        """The reason to stay silent, if there is one."""
        shows, voice = self._report.shows, candidate.voice
        if candidate.entry.origin is Origin.REPOSITORY and voice >= Voice.PROSE:
            return None
        if shows("not_a_report"):
            return "the issue is a guide, a plan or a note, not a report of a failure"
        if shows("other_vendor") and not shows("nvidia_named"):
            return "the GPU is not NVIDIA's"
        if voice is Voice.LOG:
            if shows("proposal") and not self._complaint_beside(candidate, _TRACEBACK_BYTES):
                return "the issue proposes a change and only quotes the error"
            return None
        if shows("proposal"):
            return "the issue proposes a change and shows no log"
        named_in_title = voice is Voice.PROSE and candidate.in_title
        if not named_in_title and self._other_exception:
            return "the report ends in an error that has nothing to do with it"
        if candidate.hits[0].start < self._report.text.title_end and shows("carries_on"):
            return "only the title has it, and the reporter takes it for a warning"
        if voice is Voice.WARNING and (not shows("gpu_unused") or shows("carries_on")):
            return "it is only a warning, and the reporter does not say that the GPU goes unused"
        if voice is Voice.HINT and not (shows("gpu_named") and self._complained_of(candidate)):
            return "only a loose wording matches, and nobody complains of a GPU failure"
        return None

    def _complained_of(self, candidate: Candidate) -> bool:
        """A long report says many things in passing, so there the complaint must stand beside the loose wording."""
        report = self._report
        if candidate.in_title or (len(report.text.data) < _SHORT_REPORT_BYTES and report.shows("complaint")):
            return True
        return self._complaint_beside(candidate, _NEAR)

    def _complaint_beside(self, candidate: Candidate, reach: int) -> bool:
        return any(self._report.shows_near("complaint", hit.start - reach, hit.end + reach) for hit in candidate.hits)

    @cached_property
    def _other_exception(self) -> bool:
        text = self._report.text
        starts = [hit.start for candidate in self._candidates for hit in candidate.hits]
        for found in _EXCEPTION.find(text.data, limit=20):
            first, last = text.row_span(found.end() - 1)
            claimed = any(first <= start <= last for start in starts)
            if not claimed and not self._report.vocabulary.voices.wrapper.search(
                text.data[first:last][:_MESSAGE_BYTES]
            ):
                return True
        return False
