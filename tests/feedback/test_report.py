"""`report`, on threads that the bot really took part in."""

import json
from datetime import timedelta
from pathlib import Path

import pytest
import yaml

from tests.authoring.samples import run, run_against
from tests.fake_github import faults
from tests.fake_github.state import Reaction
from tests.released.test_threads import THREADS, restored
from tests.triage.conversation import ASSERT_LOG, BCE_LOG, MEMORY_LOG, VERSIONS, Bot

SOLVED = ("reporter", "That fixed it, thanks!")
CONVERSATIONS = [
    (ASSERT_LOG, [("reporter", VERSIONS), ("bystander", "Same here."), SOLVED]),
    (ASSERT_LOG, [("reporter", "any update?"), ("maintainer", "Check your labels."), SOLVED]),
    (ASSERT_LOG, [("reporter", "/diagnose wrong"), ("reporter", BCE_LOG)]),
    (MEMORY_LOG, [("maintainer", "/diagnose wrong"), SOLVED]),
    ("ValueError: <script>plan 7 is stale", []),
    ("ValueError: <script>plan 8 is stale", []),
]


@pytest.fixture
async def lived_in(github, session, repository):
    bot = Bot(github, session)
    for body, posts in CONVERSATIONS:
        issue = repository.open_issue("Crash", body)
        await bot.catch_up()
        for author, reply in posts:
            issue.comment(reply, by=author)
            await bot.catch_up()
    first = repository.issues[1].comments[0]
    first.reactions += [Reaction(n, f"person{n}", content) for n, content in enumerate(["+1", "+1", "-1", "heart"])]
    first.created_at -= timedelta(days=62)
    repository.issues[5].comment(first.body, by="forger")
    return repository


async def reported(github, *words):
    token = github.workflow_token(github.repositories["lab/detector"], issues="read")
    return await run_against(github, "report", "lab/detector", *words, token=token)


async def test_each_rule_has_its_counts_in_every_output(github, lived_in, tmp_path):
    writes = len(github.writes)
    result = json.loads((await reported(github, "--format", "json")).stdout)
    names = ("comments", "up", "down", "wrong", "details_supplied", "solved_alone")
    rules = {each["rule"]: [each[name] for name in names] for each in result["rules"]}
    assert rules.pop("device-side-assert") == [3, 2, 1, 1, 1, 1]
    assert rules.pop("bce-input-range") == [1, 0, 0, 0, 1, 0]
    assert list(rules.values()) == [[1, 0, 0, 1, 0, 0]]
    assert result["total"]["comments"] == 4
    months = [each["comments"] for each in result["months"]]
    assert (months[0], set(months[1:-1]), months[-1]) == (1, {0}, 3)
    assert [(each["count"], each["issues"]) for each in result["unknown_errors"]] == [(2, ["#6", "#5"])]

    table = (await reported(github, "--html", tmp_path / "report.html")).stdout
    assert ["device-side-assert", "3", "2", "1", "1", "1", "of", "2", "1"] in map(str.split, table.splitlines())
    page = (tmp_path / "report.html").read_text("utf-8")
    assert f'href="{lived_in.issues[1].comments[0].url}"' in page and "<rect" in page
    assert "&lt;script&gt;" in page and "<script" not in page and "src=" not in page
    assert len(github.writes) == writes


async def test_whoever_cannot_be_looked_up_counts_as_a_maintainer(github, lived_in):
    github.fail(faults.status(403, "Forbidden"), path="/permission$", times=None)
    assert json.loads((await reported(github, "--format", "json")).stdout)["total"]["solved_alone"] == 0


async def test_what_was_read_before_a_failure_is_still_shown(github, lived_in):
    github.largest_page = 10
    github.fail(faults.status(502), path="/issues/comments$", when=lambda call: call.query["page"] == "2")
    result = await reported(github, "--format", "json")
    assert result.exit_code == 1 and "502" in result.stderr and json.loads(result.stdout)["rules"]


@pytest.mark.parametrize("reply", ["Never mind, I gave up. Closing this issue.", "Closing as duplicate of #2", "nvm"])
async def test_leaving_is_not_solved(github, session, repository, reply):
    issue = repository.open_issue("Crash", ASSERT_LOG)
    await Bot(github, session).catch_up()
    issue.comment(reply)
    total = json.loads((await reported(github, "--format", "json")).stdout)["total"]
    assert (total["comments"], total["solved_alone"]) == (1, 0)


async def test_the_actions_and_the_apps_comments_on_one_issue_both_count(github, session, repository):
    issue = repository.open_issue("Crash", ASSERT_LOG)
    await Bot(github, session).catch_up()
    issue.comment(issue.comments[0].body, by=github.workflow_login).reactions.append(Reaction(1, "person", "-1"))
    issue.comment(SOLVED[1])
    total = json.loads((await reported(github, "--format", "json")).stdout)["total"]
    assert (total["comments"], total["down"], total["solved_alone"]) == (2, 1, 1)


async def test_the_first_releases_comments_count(github):
    restored(github, THREADS[0])
    [rule] = json.loads((await reported(github, "--format", "json")).stdout)["rules"]
    assert (rule["rule"], rule["comments"], rule["asked"], rule["details_supplied"]) == ("device-side-assert", 1, 1, 0)


async def test_a_quiet_repository_gets_a_sentence_and_a_page(github, repository, tmp_path):
    result = await reported(github, "--since", "2020-02-03", "--html", tmp_path / "report.html")
    assert result.stdout == "The bot has posted no diagnosis since 2020-02-03.\n"
    assert "no diagnosis" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["detector"], "OWNER/REPO"),
        (["a/b", "--since", "May"], "--since"),
        (["a/b", "--html", "/no/such/x"], "no folder"),
    ],
)
def test_bad_input_is_named(words, message):
    result = run("report", *words)
    assert result.exit_code == 2 and message in result.stderr


def test_the_monthly_workflow_only_reads_and_expands_nothing_into_a_script():
    workflow = yaml.safe_load((Path(__file__).parents[2] / "examples/report.yml").read_text("utf-8"))
    assert set(workflow["permissions"].values()) == {"read"}
    assert not any("${{" in step.get("run", "") for step in workflow["jobs"]["report"]["steps"])
