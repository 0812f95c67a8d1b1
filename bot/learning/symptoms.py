"""An entry of a troubleshooting page, parted into the errors that it shows and everything else that it says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.learning.pages import Entry, heading_of
from bot.learning.quotations import EXCEPTION, OUTCOME, QUOTATION, UNFENCED, Quotations, unlabelled
from bot.learning.rewording import capital, is_step, replaced, says, with_this_error
from bot.learning.statements import Statement, statements_in
from bot.reading.report import Lexicon

# An entry that shows its first error further down is about something else.
_OPENING = 5
_MAX_IDLE_WORDS = 2
_MAX_ANNOUNCING_WORDS = 5
_MESSAGE = "␟"
_GOES_ON = re.compile(r",|[a-z]+ ")


@dataclass(frozen=True)
class Symptom:
    messages: Sequence[str]
    advice: Sequence[Statement]
    is_mixed: bool = False
    """It goes on to another error, and what follows may be about either."""


class Symptoms:
    def __init__(self, lexicon: Lexicon) -> None:
        self._cues, self._quotations = lexicon.wordings.answers, Quotations(lexicon)

    def of(self, entry: Entry) -> Symptom:
        """A log counts before a heading or a sentence, which may put the error loosely."""
        heading = heading_of(entry, self._cues)
        said = self._with_logs(statements_in(entry.body, by_line=False, quotes=True))
        told, listed = self._quotations.in_heading(heading), list(said)
        for index, each in enumerate(said[:_OPENING]):
            if quoted := self._quotations.in_sentence(each.text):
                told, said[index] = told or quoted, self._without_announcement(each)
        for index, each in enumerate(said[:_OPENING]):
            if (logged := self._quotations.in_block(each, heading, is_first=not index)) is not None:
                # Code that leads up to the error provokes it.
                before = [x for x in said[:index] if not x.block or is_step(x.text, self._cues)]
                rest, messages = said[index + 1 :], logged or [x for x in told if _words(x) in _words(each.block)]
                # Errors with nothing between them share their advice.
                while rest and (more := self._further_log(rest[0])) is not None:
                    rest, messages = rest[1:], [*messages, *more]
                names = [found[1] for found in QUOTATION.finditer(heading) if found[1]]
                messages = [x for x in messages if any(name in x for name in names)] * (not told) or messages
                if not each.text and before and self._only_lists(before[-1].text):
                    before.pop()
                return self._up_to_another(messages, [*before, *self._without_log(each, rest)])
        if not self._quotations.in_heading(heading) and len({x.item for x in listed if self._names_error(x)} - {0}) > 1:
            return Symptom(told, said, is_mixed=True)
        return self._up_to_another(told, said)

    def _names_error(self, statement: Statement) -> bool:
        cues, text = self._cues, statement.text
        return says(cues.tells_of_error, text) and any(says(cues.failure, x[0]) for x in QUOTATION.finditer(text))

    def _log(self, statement: Statement) -> list[str] | None:
        return self._quotations.in_block(statement, "", is_first=False)

    def _further_log(self, statement: Statement) -> list[str] | None:
        """The messages of another sign of the same failure. None if the advice starts here."""
        is_other = says(self._cues.or_else, statement.text) and not is_step(statement.text, self._cues)
        if statement.block and (is_other or (statement.language == UNFENCED and not statement.text)):
            return self._log(statement) or []
        return None if self._own_words(statement.text) else self._log(statement) or None

    def _only_lists(self, text: str) -> bool:
        cues = self._cues
        return says(cues.shows, text) and says(cues.tells_of_error, text) and not self._teaches(text)

    def _teaches(self, text: str) -> bool:
        cues, is_long = self._cues, self._own_words(text) > _MAX_ANNOUNCING_WORDS
        return is_long or says(cues.supposes, text) or says(cues.cause, text) or is_step(text, cues)

    def _up_to_another(self, messages: Sequence[str], said: Sequence[Statement]) -> Symptom:
        """A second error, announced after the first one's advice, has advice of its own."""
        cues = self._cues
        said = [replace(each, text=self._unquoted(each.text, messages)) for each in said]
        for index, each in enumerate(said if messages else ()):
            own = [x for x in said[:index] if x.paragraph != each.paragraph]
            is_advised = any(is_step(x.text, cues) or says(cues.command, x.block) for x in own)
            if (log := self._log(each)) is not None and (log or not says(cues.prints, each.text)):
                if is_step(each.text, cues) and not says(cues.supposes, each.text):
                    continue  # A check's output.
                is_announced = any(says(cues.announces, x.text) for x in said[max(0, index - 1) : index + 1])
                return Symptom(messages, own, is_mixed=not (log and is_announced and is_advised))
            if is_advised and says(cues.another_case, each.text) and self._quotations.in_sentence(each.text):
                return Symptom(messages, said[:index])
        return Symptom(messages, said)

    def _unquoted(self, text: str, messages: Sequence[str]) -> str:
        """A comment shows the report's own line, so a sentence need not repeat the page's."""
        for found in QUOTATION.finditer(text):
            words = _words(found[0])
            if " " in words and any(_words(x) in words or words in _words(x) for x in messages):
                stop = "." * (found.end() == len(text))
                if named := self._as_this_error(f"{text[: found.start()]}{_MESSAGE}{text[found.end() :]}{stop}"):
                    return named
        return text

    def _as_this_error(self, marked: str) -> str:
        """Empty if the words around the message are of no known shape."""
        text = replaced(self._cues.around_message, marked, "this error")
        text = replaced(self._cues.before_message, text, r"\1 this error")
        return "" if _MESSAGE in text else capital(text) if marked[:1].isupper() else text

    def _with_logs(self, statements: Sequence[Statement]) -> list[Statement]:
        """A paragraph that is nothing but a message is a log without a fence."""
        cues = self._cues
        said: list[Statement] = []
        for _, group in groupby(statements, lambda each: each.paragraph):
            paragraph = list(group)
            text, last = unlabelled(" ".join(each.text for each in paragraph), cues), paragraph[-1]
            found = QUOTATION.fullmatch(text.removesuffix("."))
            log = found[1] or found[2] if found else text * bool(EXCEPTION.match(text) and last is not statements[-1])
            # After a log, a bare "or" announces another, and so does nothing at all before a line of code.
            is_or = len(said) > 1 and said[-2].block and not said[-1].block and says(cues.joins, said[-1].text)
            is_next = found and said and said[-1].language == UNFENCED and not says(cues.command, log)
            log = log or text * bool(is_or and said[-2].language == UNFENCED and says(cues.failure, text))
            if last.block and said and said[-1].block and says(cues.prints, text) and not paragraph[1:]:
                # A check is of no use without what it prints. The last line has the outcome.
                outcome = last.block.rpartition("\n")[2].strip()
                said.append(replace(last, text="Its output ends like this:", block=outcome, language=OUTCOME))
            elif last.block or not (is_next or self._quotations.messages([log])):
                said += paragraph
            elif is_or or (said and said[-1].text.endswith(":") and not said[-1].block):
                said[-1] = replace(said[-1], block=log, language=UNFENCED)
            else:
                said.append(replace(last, text="", block=log, language=UNFENCED))
        return said

    def _own_words(self, text: str) -> int:
        return len(re.findall(r"\w+", replaced(self._cues.before_quotation, text)))

    def _without_announcement(self, statement: Statement) -> Statement:
        """A sentence goes if it only says that the error may be seen, or is the question that the entry answers."""
        cues, words = self._cues, QUOTATION.sub("", statement.text)
        is_idle = says(cues.personal, words) or not (self._own_words(words) > _MAX_IDLE_WORDS or is_step(words, cues))
        return replace(statement, text="") if is_idle and not says(cues.cause, words) else statement

    def _without_log(self, lead: Statement, rest: Sequence[Statement]) -> list[Statement]:
        """The sentence around a log is made whole without it."""
        cues, following = self._cues, rest[0].text if rest and rest[0].item == lead.item else ""
        text = with_this_error(self._without_announcement(lead).text, cues).rstrip(".:： ")
        if says(cues.leads_on, text):
            named = self._as_this_error(f"{text} {_MESSAGE}")
            text = (named or f"{replaced(cues.before_log, text)} this") * self._teaches(text)
        elif lead.text.endswith(":") and not (self._teaches(text) or ", " in text or says(cues.circumstance, text)):
            text = ""  # A caption.
        is_open = says(cues.supposes, text) and not (says(cues.main_clause, text) or is_step(text, cues))
        if not text and says(cues.lacks_subject, bare := replaced(cues.for_the_log, following)) and bare != following:
            return [replace(rest[0], text=f"This error {bare}"), *rest[1:]]
        if following and is_open:
            following = re.sub(r"^[A-Z](?=[a-z]+ [a-z])", lambda found: found[0].lower(), following)
        elif not (_GOES_ON.match(following) or says(cues.relative, following)):
            return [replace(lead, text=text + "." * bool(text), block=""), *rest]
        return [replace(rest[0], text=self._joined(lead.text, text, following)), *rest[1:]]

    def _joined(self, lead: str, kept: str, following: str) -> str:
        """If nothing was kept of the first half, the error takes its place."""
        cues = self._cues
        if says(cues.lacks_subject, following) and not says(cues.supposes, lead):
            return f"This error {following}"
        if says(cues.more_conditions, following):
            seen = "If you see this error" if says(cues.supposes, lead) else "You may see this error"
            return f"{kept or seen} {following}"
        if kept:
            return f"{kept}, {following.lstrip(', ')}"
        return capital(replaced(cues.second_half, replaced(cues.relative, following, "This ")).lstrip(", "))


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", text))
