"""What an entry of a troubleshooting page teaches: the errors that it quotes, and the rest as their remedy."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.history.error_lines import ErrorLine
from bot.learning.errors import Error
from bot.learning.layout import NothingToLearnError
from bot.learning.lessons import Lesson
from bot.learning.messages import core_of, is_distinct, tells
from bot.learning.names import generated_names, opened
from bot.learning.pages import Entry, entries_in, heading_of
from bot.learning.quotations import Quotations
from bot.learning.remedies import cause_in, remedy_of
from bot.learning.rewording import capital, is_step, replaced, says, with_this_error
from bot.learning.settings import setting_in
from bot.learning.statements import MAX_CHARACTERS, Statement
from bot.learning.symptoms import Symptom, Symptoms
from bot.reading.report import Lexicon
from bot.reading.wordings import AnswerCues

_MAX_ERRORS = 4
_MAX_BLOCKS = 3
_MAX_NAME_WORDS = 4
_ENOUGH_WORDS = 8
# The work on a page is counted in marks that end a sentence or a line, or open some markup.
_MAX_WORK, _ENTRY_WORK, _ERROR_WORK = 30_000, 10, 100
_MARK = re.compile(r"""[.!?。\n`"*\[<]""")
_PYTHON = ("py", "python")
_NONE = Symptom([], [])
_FILE = re.compile(r"[\\/]([A-Za-z_][\w.-]{3,60})(?:\W*$| \(|: )")
_DETAILS = re.compile(r" \([^()]*\d[^()]*\)$")
_NAME = re.compile(r"(?:`[^`\s]+`|[\w./-]+|\[[^\[\]]{1,80}\]\(\S+\)|https?://\S+(?: \([^()]*\))?)[.,;]?")
_ASIDE = re.compile(r" \([^()`]{1,80}\)")
_TEMPLATE = re.compile(r"\{ \{|\{%|--8<--")
_TABLE = re.compile(r"^[ >]*(?:\|[ :]*---|\+---|===+ +===)", re.MULTILINE)


class Page:
    def __init__(self, name: str, markdown: str, lexicon: Lexicon) -> None:
        self._name, self._cues, self._quotations = name, lexicon.wordings.answers, Quotations(lexicon)
        self._symptoms, self._work = Symptoms(lexicon), 0
        self._read: dict[tuple[int, str], Symptom] = {}
        self.entries = entries_in(markdown, self._cues, lambda entry: bool((self._symptom(entry) or _NONE).messages))

    def _symptom(self, entry: Entry) -> Symptom | None:
        """None once the page has had its share of work."""
        text = f"{entry.heading[:MAX_CHARACTERS]}\n{entry.body[:MAX_CHARACTERS]}"
        if not says(self._cues.failure, text):
            return _NONE
        if (key := (entry.line, text)) not in self._read and self._work < _MAX_WORK:
            self._read[key] = self._symptoms.of(entry)
            self._work += len(_MARK.findall(text)) + (_ERROR_WORK if self._read[key].messages else _ENTRY_WORK)
        return self._read.get(key)

    def lesson_in(self, entry: Entry) -> Lesson:
        """Raises NothingToLearnError."""
        if (symptom := self._symptom(entry)) is None:
            raise NothingToLearnError("too much of the page came before it; split the page")
        if not symptom.messages:
            raise NothingToLearnError("it quotes no error message that a rule could match")
        if symptom.is_mixed:
            raise NothingToLearnError("its advice cannot be parted from the other errors that it shows")
        if _TABLE.search(entry.body) or len(entry.body) > MAX_CHARACTERS:
            raise NothingToLearnError("it holds a table, or more text, that a comment cannot show")
        advice = self._kept(_with_listed_names(symptom.advice, self._cues))
        if flaw := next(_flaws(advice, self._cues), ""):
            raise NothingToLearnError(flaw)
        remedy = remedy_of(advice, self._cues)
        if any(says(self._cues.mid_sentence, part.text) for part in remedy.parts):
            raise NothingToLearnError("its advice would start in the middle of a sentence")
        return Lesson(
            [self._error(each) for each in list(dict.fromkeys(symptom.messages))[:_MAX_ERRORS]],
            [remedy],
            origin=f"From {self._name}, line {entry.line}.",
            setting=setting_in(entry, symptom.messages, advice, self._cues),
            heading=heading_of(entry, self._cues),
        )

    def _error(self, message: str) -> Error:
        """A path is left open, but for the file's name if the message says little without it."""
        text = core_of(self._quotations.opened(message), self._cues)
        text = head if tells(head := _DETAILS.sub("", text), _ENOUGH_WORDS) else text
        core = ErrorLine(0, opened(text, generated_names(text, self._cues)))
        needs_name = says(self._cues.about_a_file, core.message) or not is_distinct(core.message)
        file = _FILE.search(core.message) if needs_name else None
        return Error([core], [message], [file[1]] if file else [], self._cues.variants)

    def _kept(self, statements: Sequence[Statement]) -> list[Statement]:
        """A page is written for every reader, so only captions, invitations and pointers without a target go."""
        cues, starts_way = self._cues, False
        kept: list[Statement] = []
        for statement in statements:
            text = _ASIDE.sub(
                lambda x: "" if says(cues.other_part, x[0]) else x[0], with_this_error(statement.text, cues)
            )
            # "Cause:" stays where it marks the title.
            is_title = not statement.block and says(cues.before_cause, text) and cause_in(text, cues)
            bare = text if is_title else replaced(cues.caption, text)
            starts_way |= says(cues.numbered_way, text)
            if says(cues.label, bare) or says(cues.invites, bare) or (statement.lost_link and says(cues.pointer, bare)):
                bare = ""
            if bare or statement.block:
                # Within a paragraph, a small letter at a sentence's start is a name's.
                is_within = kept and kept[-1].paragraph == statement.paragraph
                goes_on = bare == text and (is_within or (kept and kept[-1].block and not kept[-1].text.endswith(".")))
                kept.append(replace(statement, text=bare if goes_on else capital(bare), starts_way=starts_way))
                starts_way = False
        # A question at either end is a caption: this entry's, or the next one's.
        is_captioned = kept[1:] and _is_question(kept[0]) and kept[0].paragraph != kept[1].paragraph
        kept = kept[1:] if is_captioned else kept
        return kept[:-1] if kept and _is_question(kept[-1]) else kept


def _is_question(statement: Statement) -> bool:
    return statement.text.endswith("?") and not statement.block


def _flaws(advice: Sequence[Statement], cues: AnswerCues) -> Iterator[str]:
    """Why the advice would not do in a comment."""
    first = next((n for n, each in enumerate(advice) if each.block or _helps(each, cues)), None)
    opening = advice[: None if first is None else first + 1]
    last_shown = max((n for n, x in enumerate(advice) if x.block or x.item or "`" in x.text), default=-1)
    leans = [*(says(cues.elsewhere, x.text) for x in opening), *(says(cues.other_entry, x.text) for x in advice[:1])]
    if any(leans) or any(says(cues.other_part, each.text) for each in advice):
        yield "its advice builds on another part of the page"
    if first is None:
        yield "the entry gives no step that stands on its own"
    elif advice[first].language in _PYTHON and advice[first + 1 :] and not _helps(advice[first], cues):
        yield "its first code may be what fails, and a comment would offer it to copy"
    lost = [each for each in advice if each.lost_link]
    if lost[1:] or any(each in opening or says(cues.needs_link, each.text) for each in lost):
        yield "its advice rests on links that a comment cannot follow"
    if any(says(cues.shows, x.text) and not x.text.endswith((":", " this.")) for x in advice[last_shown + 1 :]):
        yield "its advice leads up to something that a comment cannot show"
    if sum(bool(each.block) for each in advice) > _MAX_BLOCKS or any("```" in each.block for each in advice):
        yield "its steps have more blocks of code than a cause can show"
    if any(_TEMPLATE.search(re.sub(r"`[^`]*`", "", each.text)) for each in advice):
        yield "its advice holds a template that only the page's own site can fill in"
    if any(says(cues.failure, each.text) and _opens_quotation(each.text) for each in advice):
        yield "its advice cannot be parted from the messages that it quotes"


def _helps(statement: Statement, cues: AnswerCues) -> bool:
    text = statement.text
    is_idle = statement.lost_link or any(says(each, text) for each in (cues.pointer, cues.idle, cues.request))
    return not is_idle and (is_step(replaced(cues.opening, text), cues) or says(cues.hint, text))


def _opens_quotation(text: str) -> bool:
    """A quoted message of several sentences is parted like any text, and its later ones read as advice."""
    return re.search(r'(?:^|\s)["“]\w[^"“”]*$', re.sub(r"`[^`]*`", "", text)) is not None


def _with_listed_names(statements: Sequence[Statement], cues: AnswerCues) -> list[Statement]:
    """A list of bare names or links ends the sentence that leads up to it, and is no list of steps."""
    joined: list[Statement] = []
    for is_list, group in groupby(statements, lambda each: bool(each.item)):
        items = list(group)
        is_led = is_list and joined and not joined[-1].block and joined[-1].text.endswith(":")
        if is_led and len({each.item for each in items}) == len(items) and all(_is_name(x, cues) for x in items):
            names = ", ".join(each.text.rstrip(".,;") for each in items)
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {names}")
        else:
            joined += items
    return joined


def _is_name(item: Statement, cues: AnswerCues) -> bool:
    is_short = len(item.text.split()) <= _MAX_NAME_WORDS and not is_step(item.text, cues)
    return not item.block and bool(_NAME.fullmatch(item.text) or (is_short and not item.ordered))
