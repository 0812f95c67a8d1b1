"""Which events the workflow to copy spends a job on."""

import pytest

from bot.triage.jobs import job_for
from tests.install.runner import ACTION, JOB, WORKFLOW, contexts_of, expand, starts_job

NEEDS_WORK = {
    "the reporter edits": lambda issue: issue.edit(body="More"),
    "the reporter replies": lambda issue: issue.comment("Here is the log"),
    "the reporter's reply is deleted": lambda issue: issue.comment("A log").delete(),
    "a command": lambda issue: issue.comment("Let us see.\n/Diagnose", by="maintainer"),
    "a mute is edited away": lambda issue: issue.comment("/diagnose off", by="maintainer").edit("Never mind"),
}
NEEDS_NONE = {
    "a bystander chats": lambda issue: issue.comment("Same here", by="bystander"),
    "a maintainer answers": lambda issue: issue.comment("Try a smaller batch", by="maintainer"),
    "a deleted account's comment": lambda issue: issue.comment("Same here", by=None),
    "a bot names the command": lambda issue: issue.comment("/diagnose", by="stale[bot]"),
    "a label is added": lambda issue: issue.label("bug"),
    "on a locked issue": lambda issue: (setattr(issue, "locked", True), issue.comment("/diagnose", by="maintainer")),
    "on a pull request": lambda issue: issue.repository.open_issue("Fix", "", is_pull=True).comment("/diagnose"),
}


@pytest.mark.parametrize("case", [*NEEDS_WORK, *NEEDS_NONE])
def test_only_what_needs_work_starts_a_job(github, repository, case):
    (NEEDS_WORK | NEEDS_NONE)[case](repository.open_issue("Crash", "A log"))
    assert starts_job(github.webhooks.events[-1]) == (case in NEEDS_WORK)


def test_it_follows_the_same_changes_to_an_issue_as_the_app(github, repository):
    issue = repository.open_issue("Crash", "A log")
    for action in ("edited", "closed", "reopened", "locked", "unlocked", "labeled", "unlabeled", "assigned"):
        issue.announce(action, "maintainer")
    events = github.webhooks.events
    assert [starts_job(each) for each in events] == [job_for(each.name, each.payload) is not None for each in events]


def test_jobs_take_turns_on_one_issue_and_not_across_issues(github, repository):
    repository.open_issue("First", "").comment("More")
    repository.open_issue("Second", "")
    opened, commented, other = (expand(JOB["concurrency"], contexts_of(event)) for event in github.webhooks.events)
    assert opened == commented != other


def test_no_expression_is_expanded_into_a_script_and_no_fork_gets_a_write_token():
    assert not any("${{" in step.get("run", "") for step in (*ACTION["runs"]["steps"], *JOB["steps"]))
    assert "pull_request_target" not in WORKFLOW["on"]
