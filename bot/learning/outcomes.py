"""What became of an answer. A link to a wrong one does little harm, but a rule repeats it as the project's word."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bot.history.solutions import Discussion, Reply, says_solved
from bot.history.wordings import asks_for_log, said_in
from bot.learning.layout import NothingToLearnError
from bot.learning.passages import advises
from bot.learning.remedies import Remedy
from bot.learning.rewording import is_step, says
from bot.reading.report import Lexicon

CAME_BACK = "the error was reported again after its fix"
NOT_SOLVED = "not solved"

_MAX_THANKS = 200
_MAX_LATER = 30
_MAX_READ = 6000
_FIRST_REPLIES = 3
_STEM = 4
_WORD = re.compile(r"[a-z][a-z\d]{3,}|\d+\.\d+")
_SENTENCE_END = re.compile(rb"(?<=[.!])\s")
_OTHER_WAY = "the reporter solved it in another way than the answer's"
_WENT_ON = "nobody confirmed the answer, and the thread did not end with it"


def last_advice(discussion: Discussion, lexicon: Lexicon) -> int | None:
    """Later advice corrects earlier advice, unless the reporter's "it works" repeats the earlier one's words."""
    replies, cues = discussion.replies[:_MAX_LATER], lexicon.wordings.answers
    end = confirmation(discussion, -1, lexicon)
    echo = set() if end is None else _stems(discussion.replies[end].body)
    found = [
        (len(echo & _stems(each.body)), index)
        for index, each in enumerate(replies[:end])
        if each.by_maintainer and each.author != discussion.reporter and advises(each.body, cues)
    ]
    return max(found)[1] if found else None


def confirmation(discussion: Discussion, index: int, lexicon: Lexicon) -> int | None:
    """The reporter's first word, after the reply at `index`, that it works."""
    for place, reply in enumerate(_after(discussion, index), index + 1):
        said = said_in(reply.body) if reply.author == discussion.reporter else b""
        # A question in a later sentence takes nothing back.
        sentences: list[bytes] = _SENTENCE_END.split(said)
        plain = list(takewhile(lambda each: b"?" not in each, sentences))
        if says_solved(b" ".join(plain), lexicon.replies) or lexicon.wordings.threads.confirms.search(said):
            return place
    return None


def agree(one: Remedy, other: Remedy) -> bool:
    stems = _stems(one.words), _stems(other.words)
    return 2 * len(stems[0] & stems[1]) >= min(map(len, stems))


def require_helped(discussion: Discussion, index: int, remedy: Remedy, lexicon: Lexicon) -> None:
    """Raises NothingToLearnError unless the thread bears out the reply at `index`."""
    is_own = discussion.replies[index].author == discussion.reporter
    end = index if is_own and not remedy.is_hope else confirmation(discussion, index, lexicon)
    if end is None:
        _require_settled(discussion, index, remedy, lexicon)
    elif remedy.is_update and _is_disputed(discussion, end, lexicon):
        raise NothingToLearnError(CAME_BACK)
    elif is_own and (not discussion.completed or _is_disputed(discussion, end, lexicon)):
        raise NothingToLearnError(_WENT_ON)
    elif not (is_own or remedy.is_update):
        _require_followed(discussion, index, end, remedy, lexicon)


def _require_followed(discussion: Discussion, index: int, end: int, remedy: Remedy, lexicon: Lexicon) -> None:
    """A reporter who tells how it was solved, or who was only asked to look, may have found a way of their own."""
    cues, told = lexicon.wordings.answers, discussion.replies[end].body
    said, answer = said_in(told), said_in(discussion.replies[index].body)
    is_open = lexicon.wordings.threads.tells_how.search(said) or cues.probing.search(answer) or len(said) > _MAX_THANKS
    between = [said_in(x.body) for x in discussion.replies[index + 1 : end] if x.author == discussion.reporter]
    was_in_vain = between[1:] or any(map(lexicon.replies.no_change.search, between))
    echo = len(_stems(remedy.words) & _stems(said.decode(errors="replace")))
    if was_in_vain or cues.unsettled.search(said) or echo < bool(is_open) + bool(between):
        raise NothingToLearnError(_OTHER_WAY)


def _require_settled(discussion: Discussion, index: int, remedy: Remedy, lexicon: Lexicon) -> None:
    """For an answer that the reporter did not confirm."""
    cues, answer, later = lexicon.wordings.answers, said_in(discussion.replies[index].body), _after(discussion, index)
    own = [said_in(each.body) for each in later if each.author == discussion.reporter]
    if not remedy.fixed_in and any(map(lexicon.replies.no_change.search, own)):
        raise NothingToLearnError(NOT_SOLVED)
    if not discussion.completed or _is_disputed(discussion, index, lexicon):
        raise NothingToLearnError(_WENT_ON)
    if any(is_step(said.decode(errors="replace"), cues) and not cues.content.search(said) for said in own):
        raise NothingToLearnError(_OTHER_WAY)
    if remedy.fixed_in and not remedy.is_hope:
        return
    is_asking = remedy.is_hope or any(asks_for_log(each.body, lexicon.wordings.threads) for each in later)
    if not remedy.is_update and ((is_asking and not own) or cues.probing.search(answer) or cues.request.search(answer)):
        raise NothingToLearnError("nobody confirmed the answer, which was still looking for the cause")
    if cues.refers_back.compiled.match(answer) or (index > _FIRST_REPLIES and not remedy.is_update):
        raise NothingToLearnError("nobody confirmed the answer, which goes on from an earlier one")
    if any(not cues.content.search(x) or len(x) > _MAX_THANKS or lexicon.replies.not_solved.search(x) for x in own):
        raise NothingToLearnError(_WENT_ON)
    if not remedy.is_update and any("/pull/" in each.body for each in later if each.by_maintainer):
        raise NothingToLearnError("nobody confirmed the answer, and a change to the code followed it")
    # Once a dialogue has begun, an instruction may answer something else than the error.
    is_first = index < _FIRST_REPLIES and all(x.author != discussion.reporter for x in discussion.replies[:index])
    is_explained = bool(remedy.title) or says(cues.cause, remedy.words)
    has_code = "`" in remedy.words or any(part.command for part in remedy.parts)
    is_heard = bool(own) or any(says_solved(said_in(x.body), lexicon.replies) for x in later if not x.by_maintainer)
    is_borne_out = (is_heard or has_code) and is_heard + is_first + is_explained + has_code > 1
    if not (is_heard if remedy.is_update else is_borne_out):
        raise NothingToLearnError("nobody confirmed the answer, which names no cause, code or change")


def _is_disputed(discussion: Discussion, index: int, lexicon: Lexicon) -> bool:
    others = (said_in(each.body) for each in _after(discussion, index) if not each.by_maintainer)
    return any(map(lexicon.wordings.answers.unsettled.search, others))


def _after(discussion: Discussion, index: int) -> Sequence[Reply]:
    return discussion.replies[index + 1 :][:_MAX_LATER]


def _stems(text: str) -> set[str]:
    """Of its rarer words, which are the longer ones and the versions."""
    return {word[:_STEM] for word in _WORD.findall(text[:_MAX_READ].lower()) if len(word) > _STEM or "." in word}
