"""Whole conversations: who is asking, and what becomes of the diagnosis as the reporter answers."""

import re
from datetime import timedelta

import pytest

from bot.history.wordings import asks_for_log, is_bump
from bot.rules.library import bundled_library
from tests.triage.conversation import (
    ASSERT,
    ASSERT_LOG,
    BCE,
    BCE_LOG,
    CONFIG,
    LABELS,
    MEMORY,
    MEMORY_LOG,
    VERSIONS,
    quoted,
    text,
)

WAITING = "needs-diagnostics"
IN_WORDS = "Training ends with CUDA out of memory on the second epoch."
REQUEST_RULE = """
id: grid
category: other
title: The grid was refused
summary: 'Later this shows as RuntimeError: CUDA error: device-side assert triggered'
match: ['voxelize: grid refused']
asks: [environment]
examples: {match: ['RuntimeError: voxelize: grid refused'], ignore: ['voxelize: done']}
"""


@pytest.fixture
async def waiting(bot, repository):
    repository.commit({CONFIG: LABELS})
    issue = repository.open_issue("Training crashes", ASSERT_LOG)
    await bot.catch_up()
    assert WAITING in issue.labels and "please post" in issue.comments[0].body
    return issue


@pytest.mark.parametrize(
    ("fields", "comments"), [({}, 1), ({"labels": ["enhancement"]}, 0), ({"type": "Feature"}, 0), ({"type": "Bug"}, 1)]
)
async def test_labels_and_the_type_weigh_in_at_no_cost(bot, github, repository, fields, comments):
    issue = repository.open_issue("Memory", IN_WORDS, **fields)
    await bot.catch_up()
    assert len(issue.comments) == comments
    assert not any("/collaborators/" in call.path for call in github.requests)


async def test_a_maintainer_who_tries_a_sample_log_gets_an_answer(bot, repository):
    repository.associations["maintainer"] = "OWNER"
    issue = repository.open_issue("Test", BCE_LOG, by="maintainer")
    await bot.catch_up()
    assert BCE in issue.comments[0].body


async def test_the_bots_own_label_is_no_cue(bot, repository):
    repository.commit({CONFIG: "labels: {diagnosed: tracking}"})
    issue = repository.open_issue("Memory", IN_WORDS)
    await bot.catch_up()
    issue.comment(VERSIONS)
    await bot.catch_up()
    assert issue.labels == ["tracking"] and "Likely cause" in issue.comments[0].body


@pytest.mark.parametrize(("title", "comments"), [("[ci] `nightly` fails", 0), ("Crash, unlike in [CI]", 1)])
async def test_an_ignored_title_gets_a_diagnosis_only_on_command(bot, repository, title, comments):
    repository.commit({CONFIG: r"ignore: {titles: ['^\[CI', '^Release \d']}"})
    issue = repository.open_issue(title, f"What is wrong here?\n{ASSERT_LOG}")
    await bot.catch_up()
    assert len(issue.comments) == comments
    issue.comment("/diagnose")
    await bot.catch_up()
    assert ASSERT in issue.bot_comments[0].body


@pytest.mark.parametrize("state", ["open", "closed"])
async def test_after_solved_the_requests_and_the_label_go_without_a_notice(bot, waiting, state):
    waiting.comment("Solved: one of my labels was too large. Thanks!")
    waiting.state = state
    assert await bot.catch_up() == ["edit diagnosis", f"remove label '{WAITING}'"]
    assert ASSERT in waiting.comments[0].body and "please post" not in waiting.comments[0].body
    assert await bot.revisit(waiting) == []


async def test_the_next_error_leads_after_the_first_is_fixed(bot, waiting):
    waiting.comment(f"That fixed it, now I get this:\n{MEMORY_LOG}")
    await bot.catch_up()
    diagnosis, notice = waiting.bot_comments
    assert MEMORY in diagnosis.body and ASSERT not in diagnosis.body
    assert "now points to" in notice.body


@pytest.mark.parametrize(
    "body",
    [
        "Any update?",
        "+1",
        "ping",
        "@maintainer",
        "Hi @lab/core, are there any updates on this issue? Thanks in advance!",
        "Could someone please take a look at this?",
        "Still waiting for a reply 🙏",
        "??",
        "Hello? Still stuck on this, my deadline is Friday",
        "Thanks, I will try NCCL_DEBUG=INFO tomorrow and report back.",
        "请问有进展吗？",
    ],
)
def test_these_are_bumps(body):
    assert is_bump(body, bundled_library().lexicon.wordings.threads)


@pytest.mark.parametrize(
    "body",
    [
        "",
        "Thanks.",
        "torch 2.1, any idea?",
        "@maintainer it is an A100",
        "The update helped",
        "ping fails too",
        "I will test more but it works now",
    ],
)
def test_these_are_not(body):
    assert not is_bump(body, bundled_library().lexicon.wordings.threads)


async def test_a_bump_is_no_answer(bot, waiting):
    for body in ("any update?", f"{quoted(waiting.comments[0].body)}\n@maintainer", f"{quoted(ASSERT_LOG)}\nping"):
        waiting.comment(body)
        assert await bot.catch_up() == []
    waiting.comment(VERSIONS)
    assert await bot.catch_up() == ["edit diagnosis", f"remove label '{WAITING}'"]


async def test_a_new_log_in_a_quote_is_no_bump(bot, waiting):
    waiting.comment(f"{quoted(BCE_LOG.splitlines()[1])}\nAny idea?")
    await bot.catch_up()
    assert BCE in waiting.comments[0].body and WAITING not in waiting.labels


@pytest.mark.parametrize(
    ("body", "asks"),
    [
        ("Can you post the full log?", True),
        ("Please run with `CUDA_LAUNCH_BLOCKING=1` and share the output.", True),
        ("What error do you get?", True),
        ("Hard to say. We'd need the full traceback.", True),
        ("Logs please", True),
        ("Check your labels.", False),
        ("The log shows that your driver is too old.", False),
        ("> Should I post the log?\n\nNo, this is fixed on main.", False),
    ],
)
def test_a_request_for_a_log_is_told_from_an_answer(body, asks):
    assert asks_for_log(body, bundled_library().lexicon.wordings.threads) is asks


@pytest.mark.parametrize("age", [0, 30])
async def test_a_log_that_a_maintainer_asked_for_is_diagnosed(bot, repository, age):
    issue = repository.open_issue("It stops", "Training stops after a while.", ago=timedelta(days=age))
    issue.comment("Could you post the full log?", by="maintainer")
    issue.comment("cc @someone", by="triager")
    assert await bot.catch_up() == []
    issue.comment(MEMORY_LOG)
    assert await bot.catch_up() == ["post diagnosis", "react eyes"]


@pytest.mark.parametrize(
    "posts",
    [
        [("maintainer", "Lower the batch size."), ("reporter", MEMORY_LOG)],
        [("maintainer", "Post the log, please."), ("reporter", MEMORY_LOG), ("maintainer", "That is our bug.")],
        [("reporter", MEMORY_LOG), ("maintainer", "Please post the whole log."), ("reporter", "Will do tomorrow.")],
        [("maintainer", "Lower the batch size."), ("bystander", "Can you post the log?"), ("reporter", MEMORY_LOG)],
    ],
    ids=["not asked for", "already answered", "not posted yet", "asked by another"],
)
async def test_otherwise_the_bot_leaves_the_thread_to_the_maintainer(bot, repository, posts):
    issue = repository.open_issue("It stops", "Training stops after a while.")
    for author, body in posts:
        issue.comment(body, by=author)
    assert await bot.catch_up() == []


@pytest.mark.parametrize(
    "cite",
    [lambda body: body, quoted, lambda body: re.sub(r"\*\*|```\w*|`|</?sub>", "", body)],
    ids=["pasted", "quoted", "copied from the page"],
)
async def test_a_comment_without_a_heading_is_still_known_as_the_bots(bot, repository, cite):
    repository.commit({".github/cuda-triage/grid.yml": REQUEST_RULE})
    issue = repository.open_issue("Crash", "RuntimeError: voxelize: grid refused")
    await bot.catch_up()
    diagnosis = issue.comments[0]
    assert text(diagnosis).startswith("**The grid was refused**")
    issue.comment(f"You wrote:\n{cite(text(diagnosis))}\n\nI will look.")
    assert await bot.catch_up() == []
    issue.edit(body=MEMORY_LOG)
    await bot.catch_up()
    issue.comment(VERSIONS)
    await bot.catch_up()
    assert MEMORY in diagnosis.body and ASSERT not in diagnosis.body and "grid" not in text(diagnosis)
