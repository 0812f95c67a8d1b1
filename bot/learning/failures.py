"""The failure that an issue shows, and issues grouped by it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath

from bot.authoring.generalising import words_of
from bot.history.error_lines import ErrorLine, error_lines
from bot.history.signatures import Signature, is_generic, signature_of
from bot.learning.errors import Error
from bot.learning.layout import NothingToLearnError
from bot.learning.lessons import Lesson
from bot.learning.messages import GAP, core_of, is_distinct
from bot.learning.names import defined_names, generated_names, opened
from bot.learning.rewording import replaced, says
from bot.learning.wrappers import before_follow_on, said_in_body
from bot.reading.report import Lexicon, Report, read_report
from bot.reading.tracebacks import frames_of
from bot.reading.wordings import AnswerCues

_MAX_WORDINGS = 20
_MAX_KIN = 200
_MIN_SHARED_WORDS = 5
_MAX_OTHER_NAMES = 2
_MAX_WRAPPER = 160
_MAX_TITLE = 300
_MAX_ERRORS = 6
_NAME = re.compile(r"""\w_\w|[a-z\d][A-Z]|\w\\\.\w|^['"]|[A-Za-z]\d|^[A-Z]+[a-z]|\\d""")
_FRAME = re.compile(r"([\w.-]{1,80}\.py) ([\w<>]{1,80})(?: |$)", re.ASCII)


@dataclass(frozen=True)
class Failure:
    """An issue that shows an error."""

    key: int
    """By which its source finds it again."""
    name: str
    url: str
    signature: Signature
    """With the message as its program printed it."""
    core: ErrorLine
    title: str = ""
    folder: str = ""
    """Of the installed file in which it was raised, if the file's name says little."""
    values: tuple[str, ...] = ()
    """What the reporter's model calls the parts that the message names."""
    is_aside: bool = False
    """The issue is about another of the errors that it shows."""
    defined: frozenset[str] = frozenset()
    """The functions and types that the reporter's own code defines."""

    @property
    def home(self) -> str:
        return _home(self.url)

    @property
    def number(self) -> int:
        """0 if unknown."""
        return int(self.name[1:]) if re.fullmatch(r"#[0-9]{1,12}", self.name) else 0


def failure_in(key: int, name: str, url: str, title: str, texts: Sequence[str], lexicon: Lexicon) -> Failure | None:
    report, cues = read_report(title, texts, lexicon), lexicon.wordings.answers
    signature = signature_of(report, _home(url))
    if signature and (earlier := before_follow_on(signature.line, texts, cues)):
        report = read_report(title, earlier, lexicon)
        signature = signature_of(report, _home(url))
    if not signature or says(cues.bare_code, signature.line.message):
        return None
    message, generic = _as_printed(signature, cues), signature.generic
    if said := said_in_body(signature.line, report, cues):
        core = f"{message.partition(': ')[0]}: {GAP} {said}" if ": " in message else said
        message = f'{message.removesuffix(" ...")} {{"message": "{said}"}}'
        generic = is_generic(ErrorLine(0, core), report.signature_cues)
    else:
        core = core_of(message, cues)
    line, title = replace(signature.line, message=message), title[:_MAX_TITLE]
    is_any_file = says(cues.about_a_file, core) and "<path>" in ErrorLine(0, core).shape
    generic = generic or is_any_file or says(cues.vague, core) or not is_distinct(core)
    signature = replace(signature, line=line, generic=generic)
    values, defined = generated_names(core, cues), defined_names(report, cues)
    folder, is_aside = _folder(signature, report, cues), _is_aside(message, title, report, cues)
    return Failure(key, name, url, signature, ErrorLine(0, core), title, folder, values, is_aside, defined)


def _is_aside(message: str, title: str, report: Report, cues: AnswerCues) -> bool:
    """The title has words of another error, and none of this one."""
    told = _long_words(title)
    if told & _long_words(message) or cues.chained.search(report.text.data):
        return False
    others = (each.message for each in error_lines(report, most=_MAX_ERRORS) if each.start > report.text.title_end)
    shared = (told & _long_words(other) for other in others)
    return any(len(words) > 1 or any(word.endswith("error") for word in words) for words in shared)


def _long_words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]\w{3,}", text.lower())) - {"error", "with", "when", "from", "failed", "cannot"}


def _as_printed(signature: Signature, cues: AnswerCues) -> str:
    """Without a stack above it, a message may stand in a person's sentence."""
    message = replaced(cues.appended, signature.line.message)
    # What goes on with a colon is still the tool's.
    if not signature.raised_in and ": " not in message[len(own := replaced(cues.circumstance, message)) :]:
        message = own
    return message


def _folder(signature: Signature, report: Report, cues: AnswerCues) -> str:
    place = _FRAME.match(signature.place)
    if not (signature.generic and place and says(cues.common_file, place[1])):
        return ""
    stack = error_lines(report, most=1)[0].stack
    paths = [PureWindowsPath(x.path) for x in (frames_of(stack) if stack else ()) if x.function == place[2]]
    # Outside an installed package, a folder may have any name that the reporter gave it.
    folders = [x.parent.name for x in paths if x.name == place[1] and "-packages" in str(x.parent.parent)]
    return folders[-1] if folders and re.fullmatch(r"\w{1,60}", folders[-1], re.ASCII) else ""


def _home(url: str) -> str:
    found = re.fullmatch(r"(https?://[\w.:/-]{1,300})/issues/\d+", url, re.ASCII)
    return found[1] if found else ""


def grouped(failures: Sequence[Failure], lexicon: Lexicon) -> list[list[Failure]]:
    """The commonest first, and otherwise in the order given."""
    by_key: dict[tuple[str, str], list[Failure]] = defaultdict(list)
    for failure in failures:
        # A rule for a telling message holds wherever it is raised.
        by_key[failure.core.gist, failure.signature.place * failure.signature.generic].append(failure)
    kin: dict[tuple[str, int], list[tuple[list[str], list[Failure]]]] = defaultdict(list)
    for (_, place), group in by_key.items():
        first, words = group[0], words_of(group[0].core)
        near = kin[place, len(words)]
        may_join = not says(lexicon.wordings.answers.name_matters, first.core.message)
        for other, members in near[:_MAX_KIN]:
            elsewhere = len({first.signature.raised_in, members[0].signature.raised_in} - {""}) > 1
            if may_join and (words == other or (not elsewhere and _differ_in_names(words, other))):
                members += group
                break
        else:
            near.append((words, group))
    places = {failure.key: index for index, failure in enumerate(failures)}
    groups = (sorted(group, key=lambda each: places[each.key]) for near in kin.values() for _, group in near)
    return sorted(groups, key=lambda group: (-len(group), places[group[0].key]))


def _differ_in_names(words: Sequence[str], others: Sequence[str]) -> bool:
    differing = [pair for pair in zip(words, others, strict=True) if pair[0] != pair[1]]
    few = len(differing) <= _MAX_OTHER_NAMES and len(words) - len(differing) >= _MIN_SHARED_WORDS
    return few and words[0] == others[0] and all(_NAME.search(word) for pair in differing for word in pair)


def unanswered(group: Sequence[Failure], *, is_bug: bool = False) -> Lesson:
    """The group's error, with no remedy yet. Raises NothingToLearnError if no rule could tell it from others."""
    first, frame = group[0], None
    if first.signature.generic:
        if not (found := _FRAME.match(first.signature.place)):
            raise NothingToLearnError("many faults end in this message, and no Python frame tells them apart")
        folder = first.folder * all(each.folder == first.folder for each in group)
        frame = f"{folder}/{found[1]}".lstrip("/"), found[2]
    if first.core.cut_off:
        raise NothingToLearnError("its message is long, and says what went wrong only at its end")
    # Stray quotation marks after a message would open up the word before them.
    shortest = {x.core.gist: x.core.shape for x in sorted(group, key=lambda each: -len(each.core.shape))}
    clean = {x.signature.line.message: x for x in group if shortest[x.core.gist] == x.core.shape}
    shown = list(clean)[:_MAX_WORDINGS]
    error = Error([_opened(clean[each], is_bug=is_bug) for each in shown], [_example(clean[each]) for each in shown])
    return Lesson([error], sources=[first.url], frame=frame, package=first.home.rpartition("/")[2].lower())


def _example(failure: Failure) -> str:
    """An example is short, so long wrappers give way to the core."""
    message = failure.signature.line.message
    start = message.find(failure.core.message)
    return message if start < _MAX_WRAPPER else f"{message.partition(': ')[0][:_MAX_WRAPPER]}: ... {message[start:]}"


def _opened(failure: Failure, *, is_bug: bool) -> ErrorLine:
    """The names in a bug's message are mostly generated, and tell it from a mistake with the same message."""
    return ErrorLine(0, opened(failure.core.message, failure.values, keeps_letters=is_bug))
