"""What an answer says to do, and why."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.learning.layout import Part, parts_of
from bot.learning.rewording import capital, is_step, replaced, says
from bot.learning.statements import Statement
from bot.reading.wordings import AnswerCues

_TITLE_SENTENCES = 3
_MAX_READ = 6
_MAX_CAUSE = 150
_MIN_WORDS = 3
_NO_TITLE = re.compile(r"\]\(|://|#\d|[:：?]$")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_CHANGE = re.compile(r"(?<![\w/])#(\d{1,9})\b")


@dataclass(frozen=True)
class Remedy:
    parts: tuple[Part, ...]
    why: str = ""
    """The sentence that gave the title, if the parts do not say it."""
    title: str = ""
    is_update: bool = False
    """It only says that the project has fixed the bug."""
    fixed_in: str = ""
    """The version or the change that has the fix."""
    version: str = ""
    is_hope: bool = False
    """It only asks or guesses whether this helps."""

    @property
    def words(self) -> str:
        return " ".join([self.why, *(each for x in self.parts for each in (x.text, x.more, *x.steps, x.command))])


def remedy_of(statements: Sequence[Statement], cues: AnswerCues) -> Remedy:
    """An early sentence that gives the cause is the title. It also stays, unless the next can do without it."""
    statements = _without_listed_cause(statements, cues)
    first, rest = statements[0], statements[1:]
    title = "" if first.item or first.block else cause_in(first.text, cues)
    if title and rest and _opens(rest[0], cues):
        return Remedy(parts_of(rest, cues), first.text, title)
    early = [each.text for each in statements if not each.item][:_MAX_READ]
    told = [text for text in early[:_TITLE_SENTENCES] if says(cues.before_cause, text)]
    told += [text for text in early if says(cues.cause_within, text)] + early[:1]
    titles = (cause_in(text, cues, shortens=True) for text in told)
    return Remedy(parts_of(statements, cues), title=title or next(filter(None, titles), ""))


def _opens(statement: Statement, cues: AnswerCues) -> bool:
    text = statement.text
    leans = says(cues.leaning, text) or says(cues.refers_back, text) or says(cues.hollow, text)
    return bool(statement.item or is_step(text, cues) or statement.block) and not leans


def cause_in(sentence: str, cues: AnswerCues, *, shortens: bool = False) -> str:
    """As it reads after "Likely cause:". Empty unless the sentence gives that and, but for an aside, little else."""
    clause = _cause_clause(sentence, cues) if shortens else replaced(cues.before_cause, sentence)
    is_marked, clause = clause != sentence, replaced(cues.aside, clause) if shortens else clause
    clause = _LINK.sub(r"\1", clause) if shortens else clause
    is_cause = is_marked or (says(cues.cause, clause) and not says(cues.leaning, clause))
    return as_title(clause, cues) if is_cause and not says(cues.fragment, sentence) else ""


def _cause_clause(sentence: str, cues: AnswerCues) -> str:
    """The whole sentence if nothing in it marks a cause."""
    clause = replaced(cues.before_cause, sentence)
    found = cues.cause_within.search(sentence.encode(errors="replace")) if clause == sentence else None
    within = (found.group(number) for number in range(1, len(found.spans))) if found else ()
    return next(filter(None, within), b"").decode() or clause


def as_title(clause: str, cues: AnswerCues) -> str:
    """Empty unless it is a short statement that stands on its own."""
    fits = len(clause) <= _MAX_CAUSE and len(clause.split()) >= _MIN_WORDS and not _NO_TITLE.search(clause)
    is_other = any(says(each, clause) for each in (cues.fragment, cues.command, cues.empty_title))
    return capital(clause).rstrip(".,;") if fits and not (is_other or is_step(clause, cues)) else ""


def _without_listed_cause(statements: Sequence[Statement], cues: AnswerCues) -> Sequence[Statement]:
    """A list's first item may give the cause, and is then no step."""
    first = [each for each in statements if each.item == statements[0].item]
    if says(cues.before_cause, first[0].text) and not any(each.block or is_step(each.text, cues) for each in first):
        return [replace(each, item=0) if each in first else each for each in statements]
    return statements


def linked(text: str, home: str) -> str:
    """A bare number would lead elsewhere once the rule is shared with another repository."""
    parts = re.split(r"(`[^`]*`|\[[^\[\]]*\]\([^()]*\))", text)
    if home:
        parts[::2] = [_CHANGE.sub(lambda found: f"[{found[0]}]({home}/issues/{found[1]})", each) for each in parts[::2]]
    return "".join(parts)
