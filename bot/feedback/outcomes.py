"""What became of each diagnosis, as far as its thread tells."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime

from bot.github.attachments import attachment_links
from bot.github.issues import OPENING_POST, Post
from bot.history.solutions import only_leaves, says_solved
from bot.history.wordings import said_in, unquoted
from bot.reading.report import Lexicon, read_report
from bot.triage.markers import fingerprints, top_rule
from bot.triage.thread import OwnComment, Thread

NO_RULE = "(no rule)"

_MAX_REPLIES = 30


@dataclass(frozen=True)
class Result:
    """Of one comment under one rule."""

    rule: str
    number: int
    url: str
    posted: datetime
    up: int = 0
    down: int = 0
    wrong: bool = False
    asked: bool = False
    details_supplied: bool = False
    solved_alone: bool = False
    """The reporter said that it was solved before any maintainer had replied."""


def results_in(thread: Thread, maintainers: Collection[str], lexicon: Lexicon) -> Iterator[Result]:
    """CPU work. Notices and one-line replies are no diagnoses."""
    for own in thread.own:
        marker, post, number = own.marker, own.post, thread.issue.number
        rule = top_rule(marker, own.text)
        if marker.kind != "diagnosis" and not rule:
            continue
        # The comment has moved on from these since.
        for earlier in (each for each in marker.wrong if each != rule):
            yield Result(earlier, number, post.html_url, post.created_at, wrong=True)
        solved = solved_at(thread, lexicon) if marker.kind == "diagnosis" and not marker.folded else None
        yield Result(
            rule or NO_RULE,
            number,
            post.html_url,
            post.created_at,
            up=_reactions(post, "+1"),
            down=_reactions(post, "-1"),
            wrong=marker.folded,
            asked=bool(marker.asked),
            details_supplied=bool(marker.asked) and _has_details(thread, own, lexicon),
            solved_alone=solved is not None and not repliers(thread, solved) & set(maintainers),
        )


def solved_at(thread: Thread, lexicon: Lexicon) -> int | None:
    """The post, after the diagnosis, in which the reporter said so and did not take it back."""
    solved = None
    for post in _replies_after(thread, thread.diagnosis.post.id) if thread.diagnosis else ():
        said = said_in(post.body)
        if says_solved(said, lexicon.replies) and not only_leaves(said, lexicon.replies, thread.cues):
            solved = solved or post.id
        elif lexicon.replies.no_change.search(said) or lexicon.replies.moved_on.search(said):
            solved = None
    return solved


def repliers(thread: Thread, before: int) -> set[str]:
    """Other people than the reporter. A bare command is no reply."""
    bare = {post_id for post_id, command in thread.commands.items() if command.alone}
    posts = (post for post in thread.posts.values() if post.id < before and post.id not in bare)
    return {post.author for post in posts if post.author and not (post.by_bot or thread.by_reporter(post))}


def _has_details(thread: Thread, own: OwnComment, lexicon: Lexicon) -> bool:
    """The reporter has since edited a post, or replied with output, versions or a file."""
    texts = [thread.issue.title, *(post.body for post in thread.posts.values() if thread.by_reporter(post))]
    states = fingerprints(texts)
    if own.marker.asked not in states:
        return True
    server_url = thread.issue.html_url.rsplit("/", 4)[0]
    for text in map(unquoted, texts[states.index(own.marker.asked) :][:_MAX_REPLIES]):
        report = read_report("", [text], lexicon)
        if "```" in text or attachment_links(text, server_url) or report.errors or report.environment:
            return True
    return False


def _replies_after(thread: Thread, post_id: int) -> list[Post]:
    posts = (post for post in thread.posts.values() if post.id != OPENING_POST and post.id > post_id)
    return [post for post in posts if thread.by_reporter(post)][-_MAX_REPLIES:]


def _reactions(post: Post, content: str) -> int:
    count = (post.reactions or {}).get(content)
    return count if isinstance(count, int) else 0
