"""Whether a thread was solved, and where its answer is. Closed is not solved."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from bot.history.wordings import asks_for_log, said_in
from bot.patterns import Pattern
from bot.reading.replies import ReplyCues
from bot.reading.report import Lexicon
from bot.reading.wordings import ThreadCues

_MAX_REPLIES = 100
_NEAR = 4  # A confirmation is about one of this many replies before it.
_SHORT_THREAD = 8
_SENTENCE_END = re.compile(rb"(?<=[.!])\s")
_OBJECTS = re.compile(rb"(?i)\b(?:but|however)\b(?!,? (?:now )?(?:a )?(?:new|another|different) )")
_WONDERS = re.compile(
    rb"(?i)\b(?:if|whether|hope|able to)\b(?: \S+){0,8} (?:fix|solv|resolv)|(?:fix|solv)\w*(?: \w+){0,3} ?\?"
)
_DOUBTS = re.compile(rb"(?i)n't|\b(?:not|never|cannot|if|whether|may|maybe|might|thought|supposed)\b")
_NAMED = re.compile(rb"(?:#|/pull/|/commit/)\w|\d\.\d+(?:\.\d+)? (?:fix|solv|resolv)")

Proof = Literal["confirmed", "answered", "commit", "pull"]


@dataclass(frozen=True)
class Reply:
    id: int
    author: str | None
    body: str
    by_maintainer: bool = False


@dataclass(frozen=True)
class Discussion:
    """What followed an opening post."""

    reporter: str | None
    replies: Sequence[Reply]
    """People's, oldest first."""
    completed: bool = False
    """It is closed, and neither as a duplicate nor as not planned."""
    commit: str | None = None
    """That closed it."""
    pull: int | None = None
    """Whose merge closed it."""
    reopened_after: int = 0
    """If it stands reopened, the id of the last reply before that. What was said until then did not hold."""


@dataclass(frozen=True)
class Solution:
    proof: Proof
    where: str
    """The id of the reply that holds the answer, the commit, or the pull request's number."""


def solution_of(discussion: Discussion, lexicon: Lexicon) -> Solution | None:
    """The reporter's word counts most, then a change to the code, then a maintainer's answer that nobody refuted."""
    replies, cues, wordings = discussion.replies[-_MAX_REPLIES:], lexicon.replies, lexicon.wordings.threads
    confirmed, refuted, completed = -1, -1, discussion.completed
    for index, reply in enumerate(replies):
        if reply.author is not None and reply.author == discussion.reporter:
            said = said_in(reply.body)
            if cues.moved_on.search(said) and not cues.no_change.search(said):
                confirmed = index
                break  # What follows is about another error.
            if _confirms(said, cues, wordings):
                confirmed = index
            elif cues.no_change.search(said):
                refuted = index
            elif wordings.gives_up.search(said):
                completed = False
    if discussion.reopened_after:
        refuted = max(refuted, sum(reply.id <= discussion.reopened_after for reply in replies) - 1)
    if confirmed > refuted and (answer := _confirmed(discussion, replies[: confirmed + 1], wordings)):
        return Solution("confirmed", str(answer.id))
    if discussion.commit:
        return Solution("commit", discussion.commit)
    if discussion.pull:
        return Solution("pull", str(discussion.pull))
    standing = [reply for reply in replies[refuted + 1 :] if reply.by_maintainer]
    # A long thread wanders, and most of its advice is about something else.
    is_short = len(replies) <= _SHORT_THREAD
    kinds = [wordings.fixes, *[wordings.explains] * is_short, *[wordings.advises] * (is_short and completed)]
    answer = _answer_among(standing, kinds, wordings) if is_short or completed else None
    return Solution("answered", str(answer.id)) if answer else None


def says_solved(said: bytes, cues: ReplyCues) -> bool:
    """Stricter than `Progress.solved`, which only ends the bot's requests: this sends others to the thread."""
    return bool(cues.solved.search(said)) and not _is_hedged(said, cues)


def only_leaves(said: bytes, cues: ReplyCues, wordings: ThreadCues) -> bool:
    """A reporter's "never mind" or "closing this" ends the thread, and does not say that anything helped."""
    rest, leaves = wordings.leaves.compiled.subn(b" ", said)
    if not leaves or cues.solved.search(rest) or wordings.confirms.search(rest):
        return False
    return bool(wordings.gives_up.search(said)) or not (wordings.thanks.search(said) or wordings.tells_how.search(said))


def _confirms(said: bytes, cues: ReplyCues, wordings: ThreadCues) -> bool:
    """A question or an "if" in a later sentence takes nothing back, as a "but" does."""
    if cues.no_change.search(said) or _OBJECTS.search(said) or only_leaves(said, cues, wordings):
        return False
    sentences: list[bytes] = _SENTENCE_END.split(said)
    plain = list(takewhile(lambda each: not cues.not_solved.search(each), sentences))
    opening = b" ".join(plain)
    return bool(cues.solved.search(opening) or wordings.confirms.search(opening))


def _is_hedged(said: bytes, cues: ReplyCues) -> bool:
    return bool(cues.not_solved.search(said) or cues.no_change.search(said))


def _confirmed(discussion: Discussion, replies: Sequence[Reply], cues: ThreadCues) -> Reply | None:
    """What the last of the replies confirms. A bare "solved" after no advice helps nobody."""
    confirmation = replies[-1]
    if cues.tells_how.search(said_in(confirmation.body)) and not _offers_download(confirmation, cues):
        return confirmation
    others = [reply for reply in replies[-1 - _NEAR : -1] if reply.author != discussion.reporter]
    thanked = [reply for reply in others if f"@{reply.author}".lower() in confirmation.body.lower()]
    for candidates in (thanked, [reply for reply in others if reply.by_maintainer], others[-2:]):
        if answer := _answer_among(candidates, [cues.fixes, cues.explains, cues.advises], cues):
            return answer
    # Whatever a maintainer said just before "that worked" was the answer, however it was put.
    last = replies[-2] if replies[1:] else None
    return last if last and last.by_maintainer and last in others and _may_answer(last, cues) else None


def _answer_among(replies: Sequence[Reply], kinds: Sequence[Pattern], cues: ThreadCues) -> Reply | None:
    """The latest that is of the best kind."""
    said = [(reply, _stated(said_in(reply.body), cues)) for reply in reversed(replies) if _may_answer(reply, cues)]
    return next((reply for kind in kinds for reply, words in said if kind.search(words)), None)


def _stated(said: bytes, cues: ThreadCues) -> bytes:
    return b"\n".join(b" ".join(_claim(x, cues) for x in _SENTENCE_END.split(line)) for line in said.split(b"\n"))


def _claim(sentence: bytes, cues: ThreadCues) -> bytes:
    """Without the words of a fix that it denies, or only promises or wonders about and names no change or version."""
    if _names_fix(sentence, cues):
        return sentence
    if cues.unfixed.search(sentence) or (_WONDERS.search(sentence) and not _NAMED.search(sentence)):
        sentence = cues.fixes.compiled.sub(b"", sentence)
    claim: bytes = cues.housekeeping.compiled.sub(b"", sentence)
    return claim


def _names_fix(sentence: bytes, cues: ThreadCues) -> bool:
    """As in "fixed in 2.1", which is an answer whatever the reply goes on to ask."""
    found = cues.fixed_in.search(sentence)
    return found is not None and not (_DOUBTS.search(sentence, 0, found.start()) or b"?" in sentence)


def _may_answer(reply: Reply, cues: ThreadCues) -> bool:
    if not reply.by_maintainer and _offers_download(reply, cues):
        return False
    said = said_in(reply.body)
    names_fix = reply.by_maintainer and any(_names_fix(each, cues) for each in _SENTENCE_END.split(said))
    if names_fix and not cues.another_case.search(said):
        return True
    return not (asks_for_log(reply.body, cues) or cues.no_answer.search(said))


def _offers_download(reply: Reply, cues: ThreadCues) -> bool:
    return cues.download.search(reply.body.encode(errors="replace")) is not None
