"""Conversations with a GitHub whose answers differ from the fake's usual ones."""

import pytest

from bot.triage import lookups
from tests.fake_github import faults
from tests.triage.conversation import ASSERT_LOG, CONFIG, LABELS, VERSIONS, Bot, converse, reactions, state

NAMELESS_LABELS = faults.reshaped(lambda each: each | {"labels": [*each["labels"], {}]} if "labels" in each else each)
VARIATIONS = {
    "no summaries": faults.without("reactions", "comments", "author_association"),
    "null summaries": faults.with_values(reactions=None, author_association=None),
    "a comment count that lags": faults.with_values(comments=0),
    "no slug": faults.without("slug"),
    "labels as names": faults.reshaped(lambda each: each["name"] if "default" in each else each),
    "a label without a name": NAMELESS_LABELS,
    "no ETags or quota": faults.without_headers("etag", "x-ratelimit"),
}


@pytest.mark.parametrize("variation", VARIATIONS)
async def test_the_conversation_ends_the_same(bot, github, session, repository, variation):
    expected = state(await converse(bot, repository))
    github.fail(VARIATIONS[variation], times=None)
    bot = Bot(github, session)
    issue = await converse(bot, repository)
    issue.announce("opened", "reporter")
    assert await bot.catch_up() == []
    assert state(issue) == expected


async def test_a_redelivery_changes_nothing_while_the_comment_count_lags(bot, github, repository):
    repository.commit({CONFIG: LABELS})
    repository.open_issue("Crash", ASSERT_LOG)
    [event] = github.webhooks.take_pending()
    github.fail(faults.with_values(comments=0), times=None)
    assert await bot.handle(event)
    assert await bot.handle(event) == []


async def test_a_short_page_is_not_taken_for_the_last(bot, github, diagnosed):
    github.largest_page = 2
    diagnosed.comment("Any news?")
    await bot.catch_up()
    command = diagnosed.comment("/diagnose help")
    await bot.catch_up()
    assert reactions(command) == ["+1"]
    assert await bot.revisit(diagnosed) == []


async def test_half_a_surrogate_pair_does_not_hide_an_issue(bot, repository):
    issue = repository.open_issue("Crash \ud83d", ASSERT_LOG)
    await bot.catch_up()
    assert len(issue.bot_comments) == 1


async def test_the_waiting_label_goes_although_its_event_is_not_listed_yet(bot, repository):
    repository.commit({CONFIG: LABELS})
    issue = repository.open_issue("Crash", ASSERT_LOG)
    await bot.catch_up()
    issue.label_events.clear()
    issue.comment(VERSIONS)
    await bot.catch_up()
    assert issue.labels == ["cuda"]


async def test_a_command_deleted_while_it_is_read_does_not_drop_the_job(bot, github, diagnosed):
    done = diagnosed.comment("/diagnose help")
    await bot.catch_up()
    github.fail(faults.before(done.delete), "GET", f"/{done.id}/reactions$")
    command = diagnosed.comment("/diagnose help", by="bystander")
    await bot.handle(github.webhooks.pending[0])
    assert reactions(command) == ["+1"]


async def test_a_flood_of_commands_does_not_hide_a_maintainers(bot, github, repository, monkeypatch):
    monkeypatch.setattr(lookups, "MAX_LOOKUPS", 12)
    github.fail(faults.without("reactions"), times=None)
    issue = repository.open_issue("Crash", ASSERT_LOG)
    for _ in range(20):
        issue.comment("/diagnose help", by="bystander")
    command = issue.comment("/diagnose", by="maintainer")
    await bot.handle(github.webhooks.pending[-1])
    assert (reactions(issue), reactions(command)) == (["eyes"], ["+1"])


@pytest.mark.parametrize(("files", "budget"), [({"README.md": "Hi"}, 2), ({}, 3)], ids=["with files", "empty"])
async def test_silence_stays_cheap_without_a_summary_of_reactions(bot, github, files, budget):
    github.fail(faults.without("reactions"), times=None)
    repository = github.add_repository(files=files)
    for _ in range(2):
        github.requests.clear()
        repository.open_issue("A question", None)
        await bot.catch_up()
    assert len([call for call in github.requests if call.status != 304]) == budget


async def test_the_first_commit_of_an_empty_repository_takes_effect(bot, github):
    repository = github.add_repository(files={})
    repository.open_issue("A question", None)
    await bot.catch_up()
    repository.commit({CONFIG: "mode: command"})
    repository.open_issue("Crash", ASSERT_LOG)
    assert await bot.catch_up() == []
