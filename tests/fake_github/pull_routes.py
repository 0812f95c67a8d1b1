"""Pull requests, check runs, and the list of issues, which holds pull requests too."""

from functools import partial

from aiohttp import web

from tests.fake_github import payloads, pulls
from tests.fake_github.gate import CALL, Refusal, not_found, paged, repository_of

MAX_ANNOTATIONS = 50
MAX_SUMMARY_BYTES = 65_535
MAX_FILES = 3000

REPOSITORY = "/repos/{owner}/{repo}"
PULL = REPOSITORY + r"/pulls/{number:\d+}"

routes = web.RouteTableDef()


def _pull(request):
    found = repository_of(request, "pull_requests").pulls.get(int(request.match_info["number"]))
    if found is None:
        raise not_found()
    return found


def _runs(request):
    return [run for pull in repository_of(request, "checks").pulls.values() for run in pull.check_runs]


@routes.get(REPOSITORY + "/issues")
async def list_issues(request):
    state = request.query.get("state", "open")
    issues = repository_of(request, "issues").issues.values()
    listed = [issue for issue in issues if state in ("all", issue.state) and not issue.deleted and not issue.moved_to]
    return paged(request, listed if request.query.get("direction") == "asc" else listed[::-1], payloads.issue)


@routes.get(PULL)
async def get_pull(request):
    return web.json_response(pulls.pull(_pull(request)))


@routes.get(f"{PULL}/files")
async def list_files(request):
    pull = _pull(request)
    return paged(request, list(pull.changes)[:MAX_FILES], partial(pulls.changed_file, pull))


@routes.get(REPOSITORY + "/commits/{sha}/check-runs")
async def list_check_runs(request):
    sha, name = request.match_info["sha"], request.query.get("check_name")
    latest = {run.name: run for run in _runs(request) if run.head_sha == sha and name in (None, run.name)}
    return web.json_response({"total_count": len(latest), "check_runs": [*map(pulls.check_run, latest.values())]})


@routes.post(REPOSITORY + "/check-runs")
async def create_check_run(request):
    repo, data = repository_of(request, "checks"), request[CALL].data
    pull = next((pull for pull in repo.pulls.values() if pull.head_sha == data["head_sha"]), None)
    output, annotations = data["output"], data["output"].get("annotations", [])
    if pull is None or len(annotations) > MAX_ANNOTATIONS or len(output["summary"].encode()) > MAX_SUMMARY_BYTES:
        raise Refusal(422, "Validation Failed")
    fields = data["name"], data["head_sha"], data.get("external_id", ""), data["conclusion"]
    pull.check_runs.append(
        pulls.CheckRun(pull, repo.github.next_id(), *fields, output["title"], output["summary"], annotations)
    )
    return web.json_response(pulls.check_run(pull.check_runs[-1]), status=201)


@routes.patch(REPOSITORY + r"/check-runs/{id:\d+}")
async def update_check_run(request):
    run = next((run for run in _runs(request) if run.id == int(request.match_info["id"])), None)
    if run is None:
        raise not_found()
    run.conclusion = request[CALL].data["conclusion"]
    run.annotations += request[CALL].data.get("output", {}).get("annotations", [])
    return web.json_response(pulls.check_run(run))
