"""Fetching just what the policy turns out to need.

The policy does no I/O. When it reaches for something unknown, we fetch that and run it again from the start, so the
conditions under which a request is worth making are written once, in the policy.
"""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import TypeVar

from bot.github.client import Client
from bot.github.issues import OPENING_POST, IssueApi
from bot.github.repositories import can_triage
from bot.triage.thread import Assessment, Known, Thread

# Of roles, and again of reactions, in one run. A flooded thread must not use up the installation's quota.
MAX_LOOKUPS = 100
# These are looked up whatever came before, so that a flood does not hide the command that follows it.
NEWEST_COMMANDS = 10

_INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")

K = TypeVar("K")
V = TypeVar("V")


class _NotYetKnown(Exception):
    def __init__(self, learn: Callable[[], Awaitable[None]]) -> None:
        self.learn = learn


class _Lookup(dict[K, V]):
    def __init__(self, fetch: Callable[[K], Awaitable[V]], assume: Callable[[K], V | None] = lambda key: None) -> None:
        self._fetch, self._assume = fetch, assume

    def __missing__(self, key: K) -> V:
        if (assumed := self._assume(key)) is not None:
            return assumed

        async def learn() -> None:
            self[key] = await self._fetch(key)

        raise _NotYetKnown(learn)


def known_on_demand(client: Client, thread: Thread, assess: Callable[[int | None], Awaitable[Assessment]]) -> Known:
    api = IssueApi(client, thread.issue)
    insiders = {post.author for post in thread.posts.values() if post.author_association in _INSIDERS}
    always_read = {OPENING_POST, *list(thread.commands)[-NEWEST_COMMANDS:]}

    def assume_role(login: str) -> bool | None:
        return None if len(maintainers) < MAX_LOOKUPS or login in insiders else False

    def assume_reaction(key: tuple[int, str]) -> bool | None:
        post_id, content = key
        if thread.posts[post_id].shows_reaction(content) is False:
            return False
        return None if len(reactions) < MAX_LOOKUPS or post_id in always_read else True

    maintainers = _Lookup(lambda login: can_triage(client, thread.issue.repository, login), assume_role)
    reactions = _Lookup(lambda key: api.has_reacted(thread.login, *key), assume_reaction)
    return Known(datetime.now(UTC), maintainers, reactions, _Lookup(assess), _Lookup(api.label_events))


async def learning(decide: Callable[[], V]) -> V:
    """The result of a pure function that reads from `known_on_demand`."""
    while True:
        try:
            return decide()
        except _NotYetKnown as gap:
            learn = gap.learn
        await learn()
