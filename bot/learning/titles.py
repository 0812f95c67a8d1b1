"""A draft's title, which a comment shows as the likely cause."""

import re

from bot.learning.errors import Error
from bot.learning.messages import GAP
from bot.learning.remedies import Remedy, as_title
from bot.learning.rewording import capital, replaced, says
from bot.reading.wordings import AnswerCues

_MAX_TITLE = 130
_MIN_PROSE = 4
_PLAIN_WORD = re.compile(r"[A-Za-z]+(?:['/-][a-z]+)*,?")
_NAME = re.compile(r"""(['"]?)[\w.+-]+(?:\(\))?\1,?""", re.ASCII)


def title_of(error: Error, remedy: Remedy | None, heading: str, cues: AnswerCues) -> str:
    """The first that there is, from the one that says most to the one that only repeats the error."""
    part = remedy.parts[0] if remedy else None
    lone_step = remedy.words if remedy and part and not (remedy.parts[1:] or part.steps or "\n" in part.command) else ""
    is_clean = " " in error.name and GAP not in error.name
    opening = part.text if remedy and part and not (remedy.parts[1:] or says(cues.leaning, part.text)) else ""
    return (
        (remedy and remedy.title)
        or _common(error.shown[0] if error.kept else error.shared_words, cues)
        or _common(lone_step, cues)
        or _in_heading(heading, cues)
        or _as_prose(error.shared_words, error.shown[0], cues)
        or ("" if is_clean or says(cues.announces, opening) else as_title(replaced(cues.opening, opening), cues))
        or error.name
    )


def _common(text: str, cues: AnswerCues) -> str:
    for known in cues.titles:
        if found := known.message.search(text.replace("`", "").encode(errors="replace")):
            title = known.title.replace("NAME", f"`{(found.group(1) or b'').decode(errors='replace')}`")
            return "" if says(cues.empty_title, title) else title
    return ""


def _as_prose(message: str, written: str, cues: AnswerCues) -> str:
    """The message's longest clause that is a sentence, with its names as code."""
    for clause in sorted(re.split(rf" ?: |[.!;] | [(\[]|, (?=[^,]*{GAP})", message), key=len, reverse=True):
        words = clause.removeprefix(f"{GAP} ").rstrip(".!").split()
        names = [word for word in words if not _PLAIN_WORD.fullmatch(word)]
        is_whole = all(map(_NAME.fullmatch, names)) and replaced(cues.leads_on, clause) == clause
        is_whole = is_whole and not re.search(rf"{re.escape(clause)} [a-z]", written)
        is_long = len(words) - len(names) >= _MIN_PROSE and len(clause) <= _MAX_TITLE
        if is_whole and is_long and not says(cues.afterword, clause) and not clause.endswith("?"):
            return capital(
                " ".join(re.sub(r"""^['"]?(.*?)['"]?(,?)$""", r"`\1`\2", x) if x in names else x for x in words)
            )
    return ""


def _in_heading(heading: str, cues: AnswerCues) -> str:
    """The author's own words for the failure. A question, a topic and a quoted message are none."""
    heading = heading.partition('; "')[0]
    is_plain = '"' not in heading and all(map(_NAME.fullmatch, re.sub(r"`[^`\s]+`", "name", heading).split()))
    is_other = says(cues.asking, heading) or says(cues.leaning, heading)
    is_trouble = says(cues.failure, heading) or says(cues.trouble, heading)
    return as_title(heading, cues) if is_plain and is_trouble and not is_other else ""
