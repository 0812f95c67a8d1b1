"""`diagnose ISSUE_URL`."""

import json
import subprocess
import sys

import pytest

from tests.authoring.samples import ASSERT_LOG, CONFIG, RULE, RULES, VOXEL_LOG, run_against, write
from tests.fake_github import FakeGitHub, faults


async def answer(github, url, *words, **options):
    return json.loads((await run_against(github, "diagnose", url, "--format", "json", *words, **options)).stdout)


def rules(answer):
    return [finding["rule"] for finding in answer["findings"]]


async def test_the_repositorys_rules_apply_to_the_reporters_texts_only(github, repository):
    repository.commit({RULES: RULE, CONFIG: "footer: See the FAQ."})
    issue = repository.open_issue("Crash", "It stops.")
    issue.comment(f"{ASSERT_LOG}\nPyTorch version: 1.8.0", by="bystander")
    issue.comment(VOXEL_LOG)
    result = await answer(github, f"{issue.url}#issue-1")
    assert rules(result) == ["voxel-grid-overflow"] and "torch" not in result["environment"]
    assert "See the FAQ." in result["comment"] and f"/blob/main/{RULES}#L1" in result["comment"]
    assert not github.writes


async def test_a_checkout_stands_in_for_the_repositorys_files(github, repository, tmp_path):
    issue = repository.open_issue("Crash", VOXEL_LOG)
    assert rules(await answer(github, issue.url, "--repo-dir", write(tmp_path, {RULES: RULE}))) == [
        "voxel-grid-overflow"
    ]


async def test_an_attached_log_is_read_without_the_token(github, repository):
    issue = repository.open_issue("Crash", f"[log]({github.attach('run.log', ASSERT_LOG)})")
    assert rules(await answer(github, issue.url, token=github.workflow_token(repository))) == ["device-side-assert"]
    assert github.downloads and all("Authorization" not in headers for _, headers in github.downloads)


async def test_a_private_repository_needs_a_token(github):
    private = github.add_repository(private=True)
    issue = private.open_issue("Crash", ASSERT_LOG)
    refused = await run_against(github, "diagnose", issue.url)
    assert refused.exit_code == 1 and "GITHUB_TOKEN" in refused.stderr
    assert (await answer(github, issue.url, token=github.workflow_token(private)))["speak"]


async def test_an_issue_on_another_host_is_refused_without_any_request(github):
    async with FakeGitHub() as other:
        result = await run_against(github, "diagnose", other.add_repository().open_issue("Crash", "").url, token="t")
    assert result.exit_code == 2 and "GITHUB_SERVER_URL" in result.stderr
    assert not (github.requests or other.requests or other.downloads)


@pytest.mark.parametrize(
    "path", ["/lab/detector", "/lab/detector/pull/1", "/lab/../issues/1", "/lab/detector/issues/x"]
)
async def test_another_kind_of_address_is_bad_usage(github, path):
    result = await run_against(github, "diagnose", github.server_url + path)
    assert result.exit_code == 2 and "expected an issue's address" in result.stderr


async def test_a_failing_github_exits_with_1(github, repository):
    github.fail(faults.status(502))
    result = await run_against(github, "diagnose", repository.open_issue("Crash", ASSERT_LOG).url)
    assert (result.exit_code, result.stdout) == (1, "") and "502" in result.stderr


def test_diagnosing_a_file_imports_no_http_client():
    script = "import sys, bot.cli.diagnose; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
