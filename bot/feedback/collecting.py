"""Reading the bot's comments back from GitHub: a request for each hundred issues, and for each hundred comments."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time

from bot.authoring.backtest import Backtest, PastIssue, replay
from bot.diagnosis.filing import INSIDERS
from bot.feedback.outcomes import Result, repliers, results_in, solved_at
from bot.feedback.scorecard import Scorecard
from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.github.history import MAX_LISTED, comments_since, issues_since
from bot.github.issues import OPENING_POST, Issue, Post
from bot.github.repositories import can_triage
from bot.project import Project
from bot.reading.report import Lexicon
from bot.triage.markers import read_stamp
from bot.triage.thread import Thread, sort_thread

MAX_ROLES = 200

_MAX_ACCOUNTS = 3


async def collect(
    client: Client,
    repository: str,
    project: Project,
    since: date,
    *,
    login: str | None,
    explained: Callable[[GitHubError], str],
    advance: Callable[[], None],
) -> Scorecard:
    """Without a `login`, any App's or workflow's comment that starts with the marker is the bot's."""
    start = datetime.combine(since, time(), UTC)
    issues: dict[int, Issue] = {}
    listed: Counter[str] = Counter()
    async for issue in issues_since(client, repository, start):
        if issue.pull_request is None:
            issues[issue.number] = issue
        listed["issues"] += 1
        advance()
    comments: defaultdict[int, dict[int, Post]] = defaultdict(dict)
    fault = None
    try:
        async for comment in comments_since(client, repository, start):
            if comment.issue_number in issues:
                comments[comment.issue_number][comment.id] = comment
            listed["comments"] += 1
            advance()
    except GitHubError as error:
        if not comments:
            raise
        fault = explained(error)  # What was read has cost quota.
    if max(listed.values(), default=0) >= MAX_LISTED:
        fault = f"only the newest {MAX_LISTED:,} issues and comments are read; choose a later --since"

    roles, lexicon = _Roles(client, repository), project.knowledge.library.lexicon
    results: list[Result] = []
    for number, posts in sorted(comments.items()):
        is_credited = False  # An issue is solved once, however many accounts diagnosed it.
        for thread in _threads(issues[number], [posts[key] for key in sorted(posts)], login, lexicon):
            solved = solved_at(thread, lexicon)
            maintainers = await roles.among(repliers(thread, solved) if solved else (), thread)
            for result in (each for each in results_in(thread, maintainers, lexicon) if each.posted >= start):
                results.append(replace(result, solved_alone=False) if is_credited else result)
                is_credited |= result.solved_alone
    replays = [replay(PastIssue.of(issue), project) for issue in issues.values() if issue.created_at >= start]
    return Scorecard(repository, since, results, Backtest(repository, replays).unknown_errors, fault)


def _threads(issue: Issue, comments: Sequence[Post], login: str | None, lexicon: Lexicon) -> list[Thread]:
    """As each of the bot's accounts sees it, the newest first: a repository may move from the Action to the App.

    Anyone can paste a marker, so the author counts too.
    """
    ours = (post for post in comments if ((post.author or "").lower() == login.lower() if login else post.by_bot))
    accounts = list(dict.fromkeys(post.author for post in ours if post.author and read_stamp(post.body)))
    posts = [replace(issue, id=OPENING_POST), *comments]
    return [sort_thread(issue, posts, each, lexicon.wordings.threads) for each in reversed(accounts[:_MAX_ACCOUNTS])]


class _Roles:
    """Whoever cannot be looked up counts as a maintainer, so that the bot gets no credit for their work."""

    def __init__(self, client: Client, repository: str) -> None:
        self._client, self._repository = client, repository
        self._known: dict[str, bool] = {}
        self._left = MAX_ROLES

    async def among(self, logins: Iterable[str], thread: Thread) -> set[str]:
        insiders = {post.author for post in thread.posts.values() if post.author_association in INSIDERS}
        return {login for login in logins if login in insiders or await self._is_maintainer(login)}

    async def _is_maintainer(self, login: str) -> bool:
        if login not in self._known and self._left:
            self._left -= 1
            try:
                self._known[login] = await can_triage(self._client, self._repository, login)
            except GitHubError:
                self._left = 0
        return self._known.get(login, True)
