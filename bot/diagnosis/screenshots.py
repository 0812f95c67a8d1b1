"""What differs for text that was read from a picture: whether to read one, and how little of it to quote."""

import re
from collections.abc import Sequence

from bot.diagnosis.case import Case
from bot.diagnosis.decision import Evidence, FindingFeatures, decide
from bot.diagnosis.features import post_features
from bot.diagnosis.matching import find_candidates
from bot.project import Project
from bot.reading.lines import Strength
from bot.reading.masking import masked
from bot.reading.report import Attachment, read_report
from bot.reading.text import Quote, Text
from bot.rules.signals import Needed

_FEW_WORDS = 30
_MAX_QUOTE = 240
_LEAD_BYTES = 80
_EXCEPTION = re.compile(
    rb"\b(?:[A-Za-z][\w.]*(?:Error|Exception): ?|(?:[A-Z]{2,6} )?error: |Assertion )(?:[A-Za-z]+:? ){0,6}$"
)
_BEYOND_A_GAP = re.compile(rb" {3}[^\n]*")
_REST_OF_THE_SENTENCE = re.compile(rb"\w{0,60}(?::? (?:[a-z]{1,15}|[A-Z_]{3,50})\b(?![=\w/\\@-]|\.\w)){0,12}\.?")


def needs_screenshots(title: str, texts: Sequence[str | Attachment], project: Project) -> bool:
    """The post looks like a report of a failure, and its text shows none."""
    case = Case(read_report(title, texts, project.knowledge.library.lexicon), project)
    if (case.error and not case.error.passes_on) or any(
        each.strength is Strength.LOG and each.hits[0].start > case.text.title_end for each in find_candidates(case, [])
    ):
        return False
    # Under a guide or a plan, not even a traceback in the picture would bring a comment.
    best = FindingFeatures((Evidence(Strength.LOG, traceback=True),), advises=True, proven=True)
    if not decide(post_features(case, [], [best]), [best], case.vocabulary.weights).speak:
        return False
    # Whoever posts little but a picture means the picture to speak.
    says_little = len(case.report.words.data.split()) < _FEW_WORDS
    return says_little or case.shows(Needed.COMPLAINT) or case.shows(Needed.GPU_NAMED)


def error_alone(text: Text, start: int, end: int) -> Quote:
    """The row may run across other windows, and a secret that is misread is no longer recognised as one."""
    lead = _EXCEPTION.search(text.data, max(text.row_span(start)[0], start - _LEAD_BYTES), start)
    rest = _REST_OF_THE_SENTENCE.match(text.data, end)
    start, end = lead.start() if lead else start, rest.end() if rest else end
    words = _BEYOND_A_GAP.sub(b" ...", text.data[start:end]).decode(errors="ignore").split()
    public = set(text.public(words, start, end))
    quoted = masked(" ".join(word if word in public else "[masked]" for word in words))
    is_cut = len(quoted) > _MAX_QUOTE or (end < text.row_span(end)[1] - 1 and not quoted.endswith("."))
    return Quote(text.line_at(start), quoted[:_MAX_QUOTE] + " ..." * is_cut)
