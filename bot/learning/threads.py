"""What the answers to a group of issues teach."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.authoring.generalising import words_of
from bot.github.issues import Issue
from bot.history.solutions import Discussion, Reply, solution_of
from bot.learning.failures import Failure, failure_in, unanswered
from bot.learning.layout import NothingToLearnError
from bot.learning.lessons import Lesson
from bot.learning.names import names_any
from bot.learning.outcomes import CAME_BACK, NOT_SOLVED, agree, confirmation, last_advice, require_helped
from bot.learning.passages import in_reply
from bot.learning.remedies import Remedy
from bot.learning.rewording import says
from bot.learning.updates import change_in, is_unreleased, update_in, update_to
from bot.reading.report import Lexicon

_MAX_POSTS = 10
_MAX_NAMES = 8
_MAX_READ = 6000
# Further down, a thread's advice is mostly about something else.
_LATEST_ADVICE = 8
_LAST_WORDS = 3
_MANY_CASES = 3
_CHANGE = re.compile(r"(?:#|/pull/)(\d{1,9})\b")
_OTHER_CAUSES = "a bug was fixed, but the error has other causes too"
_MOVED_ON = "the thread had moved on before its answer"


@dataclass(frozen=True)
class _Taught:
    remedy: Remedy
    source: str
    by_maintainer: bool = True
    is_confirmed: bool = False


def answered(group: Sequence[Failure], discussions: Sequence[tuple[Failure, Discussion]], lexicon: Lexicon) -> Lesson:
    """Raises NothingToLearnError, with the reason of an issue that was solved if there is one."""
    found: list[tuple[Failure, _Taught]] = []
    reasons = [NOT_SOLVED]
    for failure, discussion in discussions:
        try:
            if taught := _taught(failure, discussion, lexicon):
                found.append((failure, taught))
        except NothingToLearnError as error:
            reasons.append(str(error))
    # What one thread says of the message holds for the others.
    found = [each for each in found if not (each[1].remedy.is_update and _OTHER_CAUSES in reasons)]
    if not found:
        raise NothingToLearnError(reasons[-1])
    found = [each for each in found if each[1].by_maintainer] or found[:1]
    # A fix says nothing of the messages that only look like its own.
    if all(taught.remedy.is_update for _, taught in found):
        mended = {failure.core.gist for failure, _ in found}
        group = [each for each in group if each.core.gist in mended]
        if _came_back(group, found):
            raise NothingToLearnError(CAME_BACK)
    else:
        group = _answered_part(group, found)
    return _lesson(group, [taught for _, taught in found])


def _answered_part(group: Sequence[Failure], found: Sequence[tuple[Failure, _Taught]]) -> Sequence[Failure]:
    """Messages that differ in a name are one error only as far as the answers show it."""
    solved = {tuple(words_of(failure.core)) for failure, _ in found}
    cases = {tuple(words_of(each.core)) for each in group}
    if len(solved) > 1 or len(cases) == 1:
        return group
    own = set(found[0][0].core.words).difference(
        *(each.core.words for each in group if tuple(words_of(each.core)) not in solved)
    )
    if any(own & set(re.findall(r"[A-Za-z][A-Za-z0-9]{2,}", taught.remedy.words)) for _, taught in found):
        return [each for each in group if tuple(words_of(each.core)) in solved]
    if len(cases) >= _MANY_CASES:
        raise NothingToLearnError("its message is seen with many names, and only one case was solved")
    return group


def _came_back(group: Sequence[Failure], found: Sequence[tuple[Failure, _Taught]]) -> bool:
    """Issues and pull requests share their numbers, so a higher one was opened later."""
    changes = [int(number) for _, taught in found for number in _CHANGE.findall(taught.remedy.fixed_in)]
    if not changes or any(taught.remedy.version for _, taught in found):
        return False  # A rule that names the version is silent for later ones.
    last = max([*changes, *(failure.number for failure, _ in found)])
    return any(each.number > last for each in group)


def on_request(issue: Issue, discussion: Discussion, lexicon: Lexicon, answer: int | None = None) -> Lesson:
    """Whoever asks takes the thread for solved, and may name its `answer`. Without one, the advice is left to them."""
    later = [reply.body for reply in discussion.replies if reply.author == discussion.reporter][:_MAX_POSTS]
    name = f"#{issue.number}"
    failures = (failure_in(0, name, issue.html_url, issue.title, texts, lexicon) for texts in ([issue.body], later))
    if not (failure := next(filter(None, failures), None)):
        raise NothingToLearnError("the reporter's posts show no error message that a rule could match")
    empty, named = unanswered([failure]), [reply for reply in discussion.replies if reply.id == answer]
    try:
        if named:
            return _lesson([failure], [_from_reply(failure, named[0], lexicon)])
        return answered([failure], [(failure, replace(discussion, completed=True))], lexicon)
    except NothingToLearnError as error:
        reason = str(error)
    for reply in [each for each in reversed(discussion.replies) if each.by_maintainer and not named][:_MAX_POSTS]:
        with suppress(NothingToLearnError):
            lesson = _lesson([failure], [_from_reply(failure, reply, lexicon)])
            return replace(lesson, origin=f"{lesson.origin} Nobody has confirmed it.")
    return replace(empty, origin=f"Seen in {name}. The advice is left to you: {reason}.")


def _lesson(group: Sequence[Failure], found: Sequence[_Taught]) -> Lesson:
    """Of several updates one is enough: the first that names a version, or else a change."""
    updates = sorted((x.remedy for x in found if x.remedy.is_update), key=lambda x: (not x.version, not x.fixed_in))
    names = ", ".join(each.name for each in group[:_MAX_NAMES]) + " and more" * (len(group) > _MAX_NAMES)
    whose = "The answer is a maintainer's." if found[0].by_maintainer else "NO MAINTAINER wrote the answer."
    return replace(
        unanswered(group, is_bug=len(updates) == len(found)),
        remedies=[*updates[:1], *_best([each for each in found if not each.remedy.is_update])],
        sources=[each.source for each in found],
        origin=f"Seen in {names}. {whose}",
    )


def _best(found: Sequence[_Taught]) -> list[Remedy]:
    """Answers to one error mostly say the same. A second is added only if it was confirmed, and uses other words."""
    kept: list[Remedy] = []
    for each in sorted(found, key=lambda each: (not each.is_confirmed, not each.remedy.title)):
        if not kept or (each.is_confirmed and not any(agree(each.remedy, other) for other in kept)):
            kept.append(each.remedy)
    return kept


def _taught(failure: Failure, discussion: Discussion, lexicon: Lexicon) -> _Taught | None:
    taught, cues = _answer(failure, discussion, lexicon), lexicon.wordings.answers
    if taught and failure.is_aside:
        raise NothingToLearnError("the issue is about another of the errors that it shows")
    if taught and says(cues.status_only, failure.core.message):
        raise NothingToLearnError("its message does not say what went wrong, only that a request failed")
    if taught and names_any(f"{failure.core.message}\n{taught.remedy.words}", failure.defined):
        raise NothingToLearnError("its message or its answer is about the reporter's own code")
    message = failure.signature.line.message
    is_diagnostic = says(cues.diagnostic, message) and not says(cues.compiler_bug, message)
    if taught and is_diagnostic and confirmation(discussion, -1, lexicon) is None:
        raise NothingToLearnError("nobody confirmed the answer, and a compiler says this of any faulty code")
    if taught and taught.remedy.is_update:
        told = [failure.title, *(each.body[:_MAX_READ] for each in discussion.replies if each.by_maintainer)]
        if says(cues.of_setup, message) or any(says(cues.partly_mended, x) for x in told):
            raise NothingToLearnError(_OTHER_CAUSES)
    return taught


def _answer(failure: Failure, discussion: Discussion, lexicon: Lexicon) -> _Taught | None:
    solution, home = solution_of(discussion, lexicon), failure.home
    if solution and solution.proof in ("commit", "pull"):
        label = f"#{solution.where}" if solution.proof == "pull" else solution.where[:7]
        link = f"[{label}]({home}/{solution.proof}/{solution.where})" if home else label
        return _Taught(update_to(link), failure.url)
    index = [str(reply.id) for reply in discussion.replies].index(solution.where) if solution else None
    # A workaround is out of date once the bug has been fixed.
    if update := _updated(failure, discussion, index, lexicon):
        return update
    advice = last_advice(discussion, lexicon) if solution or discussion.completed else None
    if solution and index is not None:
        reply = discussion.replies[index]
        if reply.author != discussion.reporter:
            advice = advice if reply.by_maintainer and advice is not None else index
        elif solution.proof == "confirmed":
            # A reporter who says how it was solved often repeats a maintainer, who said it better.
            if advice is not None:
                with suppress(NothingToLearnError):
                    return _advised(failure, discussion, advice, lexicon)
            advice = index
    return None if advice is None else _advised(failure, discussion, advice, lexicon)


def _updated(failure: Failure, discussion: Discussion, answer: int | None, lexicon: Lexicon) -> _Taught | None:
    """The version, or else the change, that is said to have the fix: from the `answer` on, or at the thread's end."""
    start = max(0, len(discussion.replies) - _LAST_WORDS) if answer is None else answer
    # A reporter who names the version that works may only confirm the reply before.
    start -= bool(answer and discussion.replies[answer].author == discussion.reporter)
    found = [
        (index, _Taught(update, _address(failure, reply), reply.by_maintainer))
        for index, reply in enumerate(discussion.replies[start : start + _MAX_POSTS], start)
        if (update := _update_at(index, discussion, failure.home, lexicon)) and update.fixed_in
    ]
    if not found or (answer is None and not discussion.completed):
        return None
    index, taught = min(found, key=lambda each: (not each[1].by_maintainer, not each[1].remedy.version))
    require_helped(discussion, index, taught.remedy, lexicon)
    if any(_other_errors(failure, discussion, index, lexicon)):
        raise NothingToLearnError(_MOVED_ON)
    return taught


def _update_at(index: int, discussion: Discussion, home: str, lexicon: Lexicon) -> Remedy | None:
    reply, before = discussion.replies[index], discussion.replies[max(0, index - 1) : index]
    if not reply.by_maintainer:
        return update_in(reply.body, home, lexicon, named=True) if reply.author == discussion.reporter else None
    if (update := update_in(reply.body, home, lexicon)) is None or update.fixed_in:
        return update
    # "Fixed now" follows the post that announced the change.
    told = (each.body[:_MAX_READ] for each in before if each.by_maintainer)
    return update_to(change_in([each for each in told if says(lexicon.wordings.threads.fixes, each)], home))


def _advised(failure: Failure, discussion: Discussion, index: int, lexicon: Lexicon) -> _Taught:
    if index >= _LATEST_ADVICE or any(_other_errors(failure, discussion, index, lexicon)):
        raise NothingToLearnError(_MOVED_ON)
    taught = _from_reply(failure, discussion.replies[index], lexicon)
    require_helped(discussion, index, taught.remedy, lexicon)
    return replace(taught, is_confirmed=confirmation(discussion, index, lexicon) is not None)


def _other_errors(failure: Failure, discussion: Discussion, end: int, lexicon: Lexicon) -> Iterator[bool]:
    for reply in (each for each in discussion.replies[:end] if each.author == discussion.reporter):
        other = failure_in(0, "", failure.url, "", [reply.body], lexicon)
        yield other is not None and other.core.gist != failure.core.gist


def _from_reply(failure: Failure, reply: Reply, lexicon: Lexicon) -> _Taught:
    error = failure.signature.line.message
    update = update_in(reply.body, failure.home, lexicon) if reply.by_maintainer else None
    if update and not update.fixed_in and is_unreleased(reply.body, lexicon):
        raise NothingToLearnError("the fix was in no release, and the answer does not name it")
    remedy = update or in_reply(reply.body, error, failure.home, lexicon.wordings.answers, trusted=reply.by_maintainer)
    return _Taught(remedy, _address(failure, reply), reply.by_maintainer)


def _address(failure: Failure, reply: Reply) -> str:
    return f"{failure.url}#issuecomment-{reply.id}" if failure.url and reply.id > 0 else failure.url
