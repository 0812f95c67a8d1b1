"""A message's core: the sentence that says what went wrong, without the wrappers before it and the words after it."""

import re

from bot.history.error_lines import ErrorLine
from bot.learning.rewording import replaced, says
from bot.reading.wordings import AnswerCues

GAP = "…"
"""Stands for any text."""

_MAX_MESSAGE = 1000
_MAX_WRAPPERS = 12
_FEW_WORDS = 4
_ENOUGH_WORDS = 6
_MODULE = re.compile(r"^(?:\w+\.)+(?=[A-Z]\w*: )")
_KIND = re.compile(r"^(?:[\w .]{0,40}(?:error|exception|fatal|warning)[\w ]{0,8}|what\(\))(?:: |$)", re.IGNORECASE)
_WORD = re.compile(r"(?<![^\s(])[A-Za-z][A-Za-z'_-]*(?=[.,;:!?)]?(?:\s|$))")
_NAMED = re.compile(r"""\w_\w|[a-z][A-Z]|::|(?<!\w)['"][A-Za-z_]""")
_COMPOUND = re.compile(r"\w_\w|[a-z][A-Z]|::|[^\W -~]{4}")
_SENTENCE_END = re.compile(
    r"""(?<=[\w)'"\]`])(?<! vs)(?:[.!?]+ +| ; |!(?=[A-Z])|(?<=\d)\.(?=[A-Z][a-z])|(?P<weak>\.(?=[A-Z])|, ))"""
)
_CLAUSE_END = re.compile(r"[,;]? [(\[]|[,;] ")
_IN_FUNCTION = re.compile(r":\d+ (?:\w+ ){0,3}\S*::")
_DEBRIS = re.compile(r"""(?:(?<=['")\]])\?+| \?+|\?{2,}|[,;]| [-–—|\\=>{]+| ['"`][^'"`]*)$""")
# A mark that closes nothing in it ends a person's quotation, or a string in some data.
_UP_TO_QUOTE = re.compile(r"""[^"]*(?:"[^"]*"[^"]*)*?(?<=[^\s(=:\[{])(?="(?:[\s.,)\]}]|$))""")
_QUOTE = re.compile(r"(?<!\w)'|'(?!\w)")


def core_of(message: str, cues: AnswerCues) -> str:
    """What the program prints each time, whoever calls it and whoever copies it."""
    text = _unwrapped(_MODULE.sub("", message[:_MAX_MESSAGE]), cues)
    text = quoted[0] if (quoted := _UP_TO_QUOTE.match(text)) else text
    data = text.encode(errors="replace")
    if last := cues.last_words.search(data):
        text = data[: last.end()].decode()
    return _balanced(_fitted(_first_sentences(text, cues), cues))


def tells(text: str, words: int) -> bool:
    """It has so many words of prose after the error's kind, or half as many and a name."""
    said = _said(text)
    return len(_WORD.findall(said)) >= (words // 2 if _NAMED.search(said) else words)


def is_distinct(core: str) -> bool:
    """It has a few words, or a name that is more than one plain word, beside the error's kind."""
    return tells(core, _FEW_WORDS - 1) or bool(_COMPOUND.search(_said(core)))


def _said(text: str) -> str:
    return _KIND.sub("", ErrorLine(0, text).fixed_text)


def _unwrapped(message: str, cues: AnswerCues) -> str:
    """Each caller and each language's binding adds a wrapper of its own. The innermost message that tells is kept."""
    data, kind = message.encode(errors="replace"), _KIND.match(message)
    for wrapper in reversed(list(cues.wrapper.find(data, kind.end() if kind else 1, limit=_MAX_WRAPPERS))):
        inner = data[wrapper.end() :].decode().lstrip(" :")
        said = _first_sentences(inner, cues)
        if tells(said, _ENOUGH_WORDS) and not any(says(x, said) for x in (cues.vague, cues.afterword, cues.leads_on)):
            return _MODULE.sub("", inner)
    return message


def _first_sentences(text: str, cues: AnswerCues) -> str:
    """Later ones hold one run's details, a person's words, or advice that changes from version to version."""
    is_broken = bool(ErrorLine(0, text).cut_off or _DEBRIS.search(text))
    for end in _SENTENCE_END.finditer(text):
        head, is_over = text[: end.start()], says(cues.afterword, text[end.end() :])
        if (is_over or not end["weak"]) and tells(head, _FEW_WORDS if is_over or is_broken else _ENOUGH_WORDS):
            return head
    return text if says(cues.tool_asks, text) and text.endswith("?") else _without_debris(text)


def _without_debris(text: str) -> str:
    found = _DEBRIS.search(text)
    return text[: found.start()] if found and not _NAMED.search(found[0][2:]) else text


def _fitted(text: str, cues: AnswerCues) -> str:
    """A pattern holds only so much of a long sentence, and ends with a whole clause or a telling word."""
    if not (rest := ErrorLine(0, text).cut_off):
        return text
    head = text[: text.rfind(rest) + 1].rpartition(" ")[0]
    clauses = [head[: found.start()] for found in _CLAUSE_END.finditer(head)]
    whole = clauses[-1] if clauses and tells(clauses[-1], _ENOUGH_WORDS) else replaced(cues.leads_on, head)
    # All of that may still be leading up to what went wrong.
    is_inside = _IN_FUNCTION.search(whole) or whole.count("(") > whole.count(")")
    return whole if tells(whole.rpartition(": ")[2], _ENOUGH_WORDS) and not is_inside else text


def _balanced(text: str) -> str:
    """Without the closing marks whose partners went with a wrapper."""
    while text:
        is_lone = {
            ")": text.count(")") > text.count("("),
            "]": text.count("]") > text.count("["),
            '"': text.count('"') % 2 == 1,
            "'": len(_QUOTE.findall(text)) == 1,
            ".": True,
            ":": True,
        }
        if not is_lone.get(text[-1]):
            break
        text = text[:-1].rstrip()
    return text
