"""One sentence of an answer, put so that it reads well to a stranger. knowledge/learning.yml holds the wordings."""

import re
from dataclasses import replace

from bot.learning.statements import Statement
from bot.patterns import Pattern
from bot.reading.wordings import AnswerCues

_MAX_CLAUSES = 20
_CLAUSE_END = re.compile(
    r"`[^`]*`|\[[^\[\]]*\]|\([^()]*\)|(?P<end>,? (?:and|but|so|to(?= see| check)) | ?[,;] | [-–—] |， ?)"
)


def says(pattern: Pattern, text: str) -> bool:
    return pattern.search(_plain(text)) is not None


def replaced(pattern: Pattern, text: str, by: str = "") -> str:
    result: bytes = pattern.compiled.sub(by.encode(), text.encode(errors="replace"))
    return result.decode(errors="replace")


def with_this_error(text: str, cues: AnswerCues) -> str:
    """In a comment, the error is neither above nor below."""
    return replaced(cues.this_error, replaced(cues.these_errors, text, "these errors"), "this error")


def _plain(text: str) -> bytes:
    return text.replace("`", "").replace("’", "'").encode(errors="replace")


def capital(text: str) -> str:
    return text[0].upper() + text[1:] if re.match(r"[a-z]+(?:[ ,'](?![<>=])|:$)", text) else text


def is_step(text: str, cues: AnswerCues) -> bool:
    plain = _plain(text)
    starts = [0, *(found.end() for found in cues.before_verb.find(plain, limit=_MAX_CLAUSES))]
    orders = (plain[start:] for start in starts if not start or b" " in plain[start:])
    return says(cues.step, text) or any(map(cues.verb.search, orders))


def for_a_stranger(statement: Statement, cues: AnswerCues) -> Statement:
    """Of a reply in a thread: without its courtesies, and with a suggestion or a story turned into an order."""
    text = replaced(
        cues.opening, _without_courtesies(replaced(cues.opening, statement.text.lstrip(",:; ")), cues).lstrip(",:; ")
    )
    plain = re.sub(r"^tried\b", "try", replaced(cues.politely, text))
    if plain != text and says(cues.verb, plain) and (plain.startswith("try") or not says(cues.wants_to_know, text)):
        text = re.sub(r"\?+$", ".", plain)
    if (plain := replaced(cues.told_fix, text)) != text:
        text = _as_order(plain, cues) or text
    text = replaced(cues.latest_commit, text, r"\1").removeprefix("$ ")
    is_bare = re.match(r"[a-z]", text) and "`" not in text and cues.command.compiled.match(text.encode())
    if not statement.block and (is_bare or (re.fullmatch(r"`[^`]+`\.?", text) and says(cues.command, text))):
        return replace(statement, text="", block=text if is_bare else text.rstrip(".").strip("`"), language="shell")
    return replace(statement, text=capital(text))


def _without_courtesies(text: str, cues: AnswerCues) -> str:
    """Only whole clauses go, and only from a sentence's ends."""
    ends = [found for found in _CLAUSE_END.finditer(text) if found["end"]][:_MAX_CLAUSES]
    starts, stops = [0, *(x.end() for x in ends)], [*(x.start() for x in ends), len(text)]
    kept = [span for span in zip(starts, stops, strict=True) if not says(cues.courtesy, text[span[0] : span[1]])]
    if not kept:
        return text
    return text[kept[0][0] : kept[-1][1]] + text[-1:] * (kept[-1][1] < len(text) and text[-1] in ".?")


def _as_order(text: str, cues: AnswerCues) -> str:
    word, _, rest = text.partition(" ")
    stem = word.removesuffix("ing")
    verb = next((each for each in (stem, f"{stem}e", stem[:-1]) if says(cues.verb, each)), "")
    return f"{verb} {rest}" if verb and not re.search(r"\b(?:and|then) \w+ing\b", rest) else ""
