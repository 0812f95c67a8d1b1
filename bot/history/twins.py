"""A repository's solved issues that show the same failure, for three requests at most."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.diagnosis.filing import INSIDERS
from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.github.history import TimelineEvent, search_issues, timeline
from bot.github.issues import Issue
from bot.history.signatures import Signature, signature_of
from bot.history.solutions import Discussion, Reply, Solution, solution_of
from bot.reading.report import Lexicon, read_report

MAX_TWINS = 2
SECONDS = 4.0

_MERGE_SECONDS = 60  # between a pull request's merge and the closing of its issue
# Only the triage role and those above it can do these, apart from a reporter on their own issue.
_TRIAGE_EVENTS = ("labeled", "unlabeled", "assigned", "milestoned", "locked", "marked_as_duplicate", "closed")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Twin:
    number: int
    solution: Solution


async def solved_twins(
    client: Client,
    issue: Issue,
    signature: Signature,
    lexicon: Lexicon,
    compute: Callable[[Callable[[], Any]], Awaitable[Any]],
) -> list[Twin]:
    """Raises nothing: if GitHub is slow or refuses, the comment goes out with what was found by then."""
    twins: list[Twin] = []
    if not signature.search_words:
        return twins
    try:
        async with asyncio.timeout(SECONDS):
            found = await search_issues(client, issue.repository, signature.search_words)
            for other in await compute(partial(_likeliest, issue, signature, found, lexicon)):
                discussion = discussion_in(other, await timeline(client, other))
                if solution := await compute(partial(solution_of, discussion, lexicon)):
                    twins.append(Twin(other.number, solution))
    except (GitHubError, TimeoutError) as error:
        log.info("the search for solved issues was given up: %s", str(error) or f"not done in {SECONDS:g} s")
    return twins


def _likeliest(issue: Issue, signature: Signature, found: Sequence[Issue], lexicon: Lexicon) -> list[Issue]:
    """Of those with the same failure, the likeliest to be solved, since each costs a request."""
    others = [each for each in found if each.number != issue.number and (each.comments or each.completed)]
    others.sort(key=lambda each: (not each.completed, not each.comments, each.state_reason == "duplicate"))
    same = []
    for other in others:
        theirs = signature_of(read_report(other.title, [other.body], lexicon), issue.repository)
        if theirs and signature.same_failure(theirs):
            same.append(other)
            if len(same) == MAX_TWINS:
                break
    return same


def discussion_in(issue: Issue, events: Sequence[TimelineEvent]) -> Discussion:
    """GitHub hides that a private member is one, but what they have done to the issue shows it without a request."""
    triagers = {each.actor.login for each in events if each.event in _TRIAGE_EVENTS and each.actor} - {issue.author}
    replies = [
        Reply(each.id, each.user.login, each.body, each.author_association in INSIDERS or each.user.login in triagers)
        for each in events
        if each.event == "commented" and each.id and each.user and each.user.type != "Bot" and not each.minimized
    ]
    closing = next((each for each in reversed(events) if each.event in ("closed", "reopened")), None)
    if closing and closing.event == "reopened":
        earlier = (each.id or 0 for each in events[: events.index(closing)] if each.event == "commented")
        return Discussion(issue.author, replies, issue.completed, reopened_after=max(earlier, default=0))
    if not (issue.completed and closing):
        return Discussion(issue.author, replies, issue.completed)
    return Discussion(issue.author, replies, True, closing.commit_in(issue), _merged_at(closing, issue, events))


def _merged_at(closing: TimelineEvent, issue: Issue, events: Sequence[TimelineEvent]) -> int | None:
    for source in (each.source.issue for each in events if each.source):
        merged = source and source.pull_request and source.pull_request.merged_at
        if not (source and merged and closing.created_at and source.repository_url == issue.repository_url):
            continue
        if abs((closing.created_at - merged).total_seconds()) <= _MERGE_SECONDS:
            return source.number
    return None
