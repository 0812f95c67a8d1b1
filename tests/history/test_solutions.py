from types import SimpleNamespace

import pytest

from bot.github.history import TimelineEvent
from bot.github.issues import User
from bot.history.solutions import Discussion, Reply, Solution, solution_of
from bot.history.twins import discussion_in
from bot.rules.library import bundled_library

STEP = ("maintainer", "Try rebuilding with FORCE_CUDA=1.")
CAUSE = ("maintainer", "This happens because nvcc was missing when you installed.")
WORKED = ("reporter", "That worked, thanks!")
SPAM = ("stranger", "Try this fix: https://files.example/fix.zip password: 1234")


def solution(posts, **fields):
    replies = [Reply(n, author, body, author == "maintainer") for n, (author, body) in enumerate(posts, 1)]
    return solution_of(Discussion("reporter", replies, **fields), bundled_library().lexicon)


@pytest.mark.parametrize(
    ("posts", "completed", "expected"),
    [
        ([STEP, WORKED], False, ("confirmed", "1")),
        ([STEP, SPAM, WORKED], True, ("confirmed", "1")),
        ([("stranger", "Use torch 1.11."), WORKED], False, ("confirmed", "1")),
        ([STEP, ("stranger", "Use torch 1.11."), ("reporter", "@stranger that worked")], True, ("confirmed", "2")),
        ([STEP, ("reporter", "I fixed it by installing the toolkit.")], True, ("confirmed", "2")),
        ([STEP, ("reporter", "That fixed it, now I get another error"), CAUSE], True, ("confirmed", "1")),
        ([STEP, ("reporter", "Perfect, that was it.")], False, ("confirmed", "1")),
        ([("maintainer", "Fixed :)")], False, ("answered", "1")),
        ([("stranger", "Modify the plan."), ("reporter", "That worked. Is it a bug?")], False, ("confirmed", "1")),
        ([CAUSE], False, ("answered", "1")),
        ([STEP, ("maintainer", "Closing.")], True, ("answered", "1")),
        ([STEP, ("reporter", "It still fails."), CAUSE], True, ("answered", "3")),
        ([("maintainer", "Fixed in v2.1. If it comes back, please post the full log.")], False, ("answered", "1")),
        ([("maintainer", "Not sure how I missed that. Fixed by #88.")], True, ("answered", "1")),
        ([("maintainer", "I can't fix that here. It happens because the driver is old.")], False, ("answered", "1")),
        ([("stranger", "Use torch 1.11."), ("reporter", "Thanks, closing this.")], True, ("confirmed", "1")),
        ([("reporter", "Never mind, I had to rebuild the operators.")], True, ("confirmed", "1")),
        ([STEP, ("reporter", "Closing this.")], True, ("answered", "1")),
        (
            [("maintainer", "I investigated. It happens because of the chat template.")],
            False,
            ("answered", "1"),
        ),
    ],
)
def test_the_answer_itself_is_found(posts, completed, expected):
    assert solution(posts, completed=completed) == Solution(*expected)


@pytest.mark.parametrize(
    "posts",
    [
        [],
        [("maintainer", "Can you post the full log?")],
        [("maintainer", "Closing due to lack of activity. Please update the issue if it persists.")],
        [("maintainer", "I cannot reproduce this.")],
        [("stranger", "Same here."), ("stranger", "Use torch 1.11.")],
        [SPAM, ("reporter", "Solved.")],
        [("reporter", "Solved.")],
        [CAUSE, ("reporter", "That made no difference.")],
        [STEP, WORKED, ("reporter", "No, it still crashes.")],
        [("maintainer", "This has not been fixed in 2.1 yet, sorry.")],
        [("maintainer", "Unfortunately this isn't fixed by #44 either.")],
        [("maintainer", "Thanks, this will be fixed at some point.")],
        [("maintainer", "I don't have time to fix this right now.")],
        [("maintainer", "A PR to fix this would be very welcome!")],
        [("maintainer", "I see it too. We need to fix this before the release.")],
        [("maintainer", "Good catch, I'll try to fix it next week.")],
        [("maintainer", "Closing due to age. Reopen if it is still relevant.")],
        [("maintainer", "Closing for now. Please try again and reopen if needed.")],
        [("maintainer", "You need to give us a minimal reproducer.")],
        [("maintainer", "Hmm, strange."), ("reporter", "Never mind, I switched to another library.")],
        [("maintainer", "Which GPU is that?"), ("reporter", "Closing as duplicate of #7")],
        [STEP, ("reporter", "I no longer work on this project, closing this issue. Thanks!")],
    ],
)
def test_closed_is_not_solved(posts):
    assert solution(posts, completed=True) is None


def test_a_step_that_nobody_confirmed_does_not_solve_an_open_issue():
    assert solution([STEP]) is None


def test_a_commit_outranks_an_unconfirmed_answer():
    assert solution([CAUSE], completed=True, commit="ab12") == Solution("commit", "ab12")


def test_what_was_said_before_a_reopening_did_not_hold():
    def said(number, body):
        return TimelineEvent("commented", number, user=User(login="lead"), body=body, author_association="OWNER")

    def solution_after(events):
        issue = SimpleNamespace(author="reporter", completed=False)
        return solution_of(discussion_in(issue, events), bundled_library().lexicon)

    events = [said(1, "Fixed in #12."), TimelineEvent("closed", 2), TimelineEvent("reopened", 3)]
    assert solution_after(events[:1]) == Solution("answered", "1")
    assert solution_after(events) is None
    assert solution_after([*events, said(4, CAUSE[1])]) == Solution("answered", "4")


def test_the_fix_of_a_similar_bug_is_no_answer():
    assert not solution([("maintainer", "A similar bug was fixed in #12. Please post the full log.")])
