"""Pull requests and their check runs. A fork's commits are readable through the base repository, as on GitHub."""

from dataclasses import dataclass, field

from tests.fake_github import payloads
from tests.fake_github.state import Issue, blob_sha, now

_PULL_LINKS = "comments commits diff html issue patch review_comment review_comments statuses"
_PULL_RELATIONS = "comments commits html issue review_comment review_comments self statuses"


@dataclass(eq=False)
class CheckRun:
    pull: "Pull" = field(repr=False)
    id: int
    name: str
    head_sha: str
    external_id: str
    conclusion: str
    title: str
    summary: str
    annotations: list

    def rerun(self):
        self.pull.issue.repository.announce("check_run", "rerequested", "maintainer", check_run=check_run(self))


@dataclass(eq=False)
class Pull:
    issue: Issue
    base: str
    fork: bool
    branched_from: dict = field(repr=False)
    head_sha: str = ""
    renamed: dict = field(default_factory=dict)  # new path to old
    check_runs: list = field(default_factory=list)

    @property
    def files(self):
        return self.issue.repository.refs[self.head_sha]

    @property
    def changes(self):
        """(path, status) against where it branched off."""
        old, new = self.branched_from, self.files
        for path in sorted({*old, *new} - set(self.renamed.values())):
            if path in self.renamed:
                yield path, "renamed"
            elif old.get(path) != new.get(path):
                yield path, "added" if path not in old else "modified" if path in new else "removed"

    def push(self, files):
        """Path to text or bytes, or to None to delete."""
        repo, before = self.issue.repository, self.head_sha
        written = {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
        tree = (self.files if before else self.branched_from) | written
        self.head_sha = blob_sha(b"commit %d" % repo.github.next_id())
        repo.refs[self.head_sha] = {path: content for path, content in tree.items() if content is not None}
        repo.blobs |= {blob_sha(content): content for content in self.files.values()}
        action, more = ("synchronize", {"before": before, "after": self.head_sha}) if before else ("opened", {})
        repo.announce("pull_request", action, "contributor", number=self.issue.number, pull_request=pull(self), **more)

    def merge(self):
        self.issue.repository.commit({path: self.files.get(path) for path, _ in self.changes})
        self.issue.state = "closed"


def open_pull(repo, files, *, fork=False, base="main", renamed=None):
    """`renamed` maps new paths to old ones. Another `base` is a branch in `repo.refs`."""
    issue = repo.open_issue("Teach the bot", None, by="contributor", is_pull=True)
    start, renamed = dict(repo.refs.get(base, repo.files)), renamed or {}
    opened = repo.pulls[issue.number] = Pull(issue, base, fork, start, renamed=renamed)
    opened.push({new: start[old] for new, old in renamed.items()} | dict.fromkeys(renamed.values()) | files)
    return opened


def pull(item):
    issue, repo = item.issue, item.issue.repository
    url, when = f"{payloads.api_url(repo)}/pulls/{issue.number}", payloads.timestamp(issue.created_at)

    def branch(ref, sha, fork):
        home = payloads.repository(repo) | {"topics": [], "visibility": "public"}
        home |= {"full_name": "contributor/fork", "fork": True} if fork else {}
        return {"label": ref, "ref": ref, "sha": sha, "repo": home, "user": home["owner"]}

    return {
        **payloads.identified(issue.id),
        **{f"{name}_url": f"{url}/{name}" for name in _PULL_LINKS.split()},
        **dict.fromkeys(("assignee", "auto_merge", "body", "closed_at", "milestone", "active_lock_reason")),
        **dict.fromkeys(("merge_commit_sha", "mergeable", "merged_at", "merged_by")),
        **dict.fromkeys(("additions", "changed_files", "comments", "commits", "deletions", "review_comments"), 0),
        **dict.fromkeys(("draft", "locked", "maintainer_can_modify", "merged"), False),
        **{name: [] for name in ("assignees", "labels", "requested_reviewers", "requested_teams")},
        "_links": {name: {"href": url} for name in _PULL_RELATIONS.split()},
        "url": url,
        "number": issue.number,
        "state": issue.state,
        "title": issue.title,
        "user": payloads.user(repo.github, issue.author),
        "author_association": "NONE",
        "mergeable_state": "unknown",
        "created_at": when,
        "updated_at": when,
        "head": branch("teach", item.head_sha, item.fork),
        "base": branch(item.base, blob_sha(b"base"), False),
    }


def changed_file(item, change):
    path, status = change
    return {
        **dict.fromkeys(("additions", "changes", "deletions"), 0),
        **dict.fromkeys(("blob_url", "contents_url", "raw_url"), f"{item.issue.repository.url}/blob/teach/{path}"),
        **({"previous_filename": item.renamed[path]} if status == "renamed" else {}),
        "filename": path,
        "status": status,
        "sha": blob_sha(item.files.get(path, b"")),
    }


def check_run(run):
    repo = run.pull.issue.repository
    url = f"{payloads.api_url(repo)}/check-runs/{run.id}"
    output = {"title": run.title, "summary": run.summary, "text": None, "annotations_url": f"{url}/annotations"}
    return {
        **payloads.identified(run.id),
        **dict.fromkeys(("url", "html_url", "details_url"), url),
        **dict.fromkeys(("started_at", "completed_at"), payloads.timestamp(now())),
        "name": run.name,
        "head_sha": run.head_sha,
        "external_id": run.external_id,
        "status": "completed",
        "conclusion": run.conclusion,
        "output": output | {"annotations_count": len(run.annotations)},
        "check_suite": {"id": run.pull.issue.id},
        "app": payloads.app(repo.github),
        "pull_requests": [],  # As for a fork.
    }
