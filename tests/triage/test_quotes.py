import pytest

from tests.triage.conversation import ASSERT, ASSERT_LOG, BCE, BCE_LOG, MEMORY, MEMORY_LOG, VERSIONS, quoted, text

RULES = ".github/cuda-triage/grid.yml"
# Its advice names another error, as advice often does.
GRID_RULE = """
id: grid
category: other
title: The grid is too large
match: ['voxelize: grid too large']
causes:
  - text: The range is too wide.
    fix: 'Crop it, or the next thing you see is RuntimeError: CUDA error: device-side assert triggered'
examples:
  match: ['RuntimeError: voxelize: grid too large']
  ignore: ['voxelize: done']
"""


def advice(body):
    return next(line for line in body.splitlines() if "Crop it" in line)


@pytest.fixture
async def issue(bot, repository):
    repository.commit({RULES: GRID_RULE})
    issue = repository.open_issue("Crash", "RuntimeError: voxelize: grid too large")
    await bot.catch_up()
    return issue


@pytest.mark.parametrize(
    "cite",
    [quoted, lambda body: quoted(body.partition("\n")[2]), lambda body: quoted(advice(body).replace("*", "")), str],
    ids=["whole", "without marker", "one line as rendered", "pasted"],
)
async def test_the_bots_own_words_are_no_evidence(bot, issue, cite):
    issue.comment(f"{cite(issue.comments[0].body)}\nI will try that.")
    assert await bot.catch_up() == []


async def test_a_quote_stays_the_bots_after_the_bot_has_reworded_its_comment(bot, issue):
    diagnosis = issue.comments[0]
    issue.comment(f"{quoted(advice(diagnosis.body))}\nI will try that.")
    issue.edit(body=MEMORY_LOG)
    await bot.catch_up()
    assert MEMORY in diagnosis.body and ASSERT not in diagnosis.body
    assert await bot.revisit(issue) == []


async def test_the_reporters_own_log_counts_as_a_quote_too_even_once_the_bot_cites_it(bot, diagnosed):
    diagnosed.comment(quoted(BCE_LOG.splitlines()[1]))
    await bot.catch_up()
    assert BCE in diagnosed.comments[0].body
    assert await bot.revisit(diagnosed) == []


async def test_what_follows_a_quote_of_the_bot_counts(bot, diagnosed):
    diagnosed.comment(f"{quoted(diagnosed.comments[0].body)}\n{VERSIONS}")
    await bot.catch_up()
    assert "1.13.1" in diagnosed.comments[0].body


async def test_quoting_anothers_log_or_the_reply_to_it_does_not_make_it_the_reporters(bot, repository):
    issue = repository.open_issue("Crash", ASSERT_LOG)
    issue.comment(f"/diagnose\n{MEMORY_LOG}\n{VERSIONS}", by="bystander")
    await bot.catch_up()
    evidence = next(line for line in text(issue.bot_comments[1]).splitlines() if MEMORY in line)
    issue.comment(f"{quoted(MEMORY_LOG)}\nNot mine.\n\n{quoted(VERSIONS)}\nNor these.\n\n{quoted(evidence)}")
    assert await bot.catch_up() == []
