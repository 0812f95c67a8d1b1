"""`cuda-triage learn`: drafts of rules, from solved issues or a troubleshooting page."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path

import click

from bot.authoring.counting import counted
from bot.authoring.files import Files
from bot.cli import inputs, issues
from bot.cli.checkouts import enclosing_checkout, shared_for
from bot.cli.output import say, write_new
from bot.cli.progress import progress
from bot.config import RULES_FOLDER
from bot.controls import printable
from bot.documents import MAX_FILE_BYTES, SourceFile
from bot.github.client import Client
from bot.github.errors import GitHubError
from bot.github.history import recent_issues
from bot.github.issues import Issue, read_issue
from bot.history.solutions import Discussion
from bot.learning.discussions import Discussions, with_maintainers
from bot.learning.drafts import Drafter
from bot.learning.exports import address_in, discussion_of
from bot.learning.failures import Failure, failure_in, grouped, unanswered
from bot.learning.faq import Page
from bot.learning.layout import NothingToLearnError
from bot.learning.lessons import Lesson
from bot.learning.pages import MAX_PAGE_BYTES, MAX_PAGE_LINES
from bot.learning.rst import as_markdown
from bot.learning.threads import answered, on_request
from bot.problems import UserError
from bot.project import checkout_files
from bot.reading.decoding import decode
from bot.reading.masking import masked

DEFAULT_LIMIT = 1000
# Each costs a request.
THREADS_PER_GROUP = 6

_PAGE_ENDINGS = (".md", ".markdown", ".rst", ".rest")


@click.command()
@click.argument("source", metavar="[OWNER/REPO | FILE]", required=False)
@click.option(
    "--faq", metavar="FILE", multiple=True, help="A troubleshooting page, in markdown or reStructuredText. Repeatable."
)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True, help="The folder for drafts.")
@click.option(
    "--limit", type=click.IntRange(min=1), help=f"Default: the newest {DEFAULT_LIMIT} issues, or all of a file."
)
@click.option("--maintainer", "maintainers", metavar="LOGIN", multiple=True, help="One whom GitHub does not mark.")
@click.option("--repo-dir", type=click.Path(path_type=Path), help="A checkout whose rules say what is covered.")
def learn(
    source: str | None,
    faq: Sequence[str],
    out: Path,
    limit: int | None,
    maintainers: Sequence[str],
    repo_dir: Path | None,
) -> None:
    """Draft rules from solved issues or a troubleshooting page. Writes nothing to GitHub."""
    if not (source or faq):
        raise UserError("name a repository or a file of issues, or give --faq FILE")
    if source and source.lower().endswith(_PAGE_ENDINGS) and Path(source).is_file():
        raise UserError(f"{source} is no file of issues; for a troubleshooting page, give --faq {source}")
    pages = [(Path(name).name, _read_page(name)) for name in faq]

    async def from_github(repository: str) -> _Desk:
        async with issues.connected() as (client, _):
            desk = _Desk(out, await issues.files_of(client, repository, repo_dir))
            desk.from_pages(pages)
            await _from_github(desk, client, repository, limit or DEFAULT_LIMIT, maintainers)
            return desk

    if repository := issues.repository_named(source) if source else None:
        desk = asyncio.run(from_github(repository))
    else:
        config, rules = checkout_files(repo_dir or enclosing_checkout())
        desk = _Desk(out, Files(config, tuple(rules), shared=shared_for(config)))
        desk.from_pages(pages)
        if source:
            asyncio.run(_from_file(desk, source, limit, maintainers))
    desk.sum_up()
    if desk.fault:
        raise (click.ClickException if repository else UserError)(f"some issues are missing: {desk.fault}")


def draft_from_issue(url: str, files: Files) -> SourceFile:
    """For `rules new`."""
    repository, number = issues.issue_in(url)

    async def read() -> tuple[Issue, Discussion]:
        async with issues.connected() as (client, _):
            issue = await read_issue(client, repository, number)
            return issue, await Discussions(client).of(issue)

    (issue, discussion), answer, drafter = asyncio.run(read()), issues.comment_in(url), Drafter(files)
    if answer and all(reply.id != answer for reply in discussion.replies):
        raise UserError(f"the link leads to no person's comment among the first 100 of {repository}#{number}")
    try:
        return drafter.draft(on_request(issue, discussion, drafter.lexicon, answer))
    except NothingToLearnError as reason:
        raise UserError(f"no draft from {repository}#{number}: {reason}") from None


class _Desk:
    """Writes each draft as it is made, so that a failure halfway loses nothing, and says what it leaves out."""

    def __init__(self, out: Path, files: Files) -> None:
        rules = {file.path: file for file in (*files.rules, *_drafts_in(out))}
        self._out, self._drafter = out, Drafter(replace(files, rules=tuple(rules.values())))
        self._counts: Counter[str] = Counter()
        self.lexicon = self._drafter.lexicon
        self.fault = ""

    def from_pages(self, pages: Sequence[tuple[str, str]]) -> None:
        for name, text in pages:
            page, line = Page(name, text, self.lexicon), f"{name}, line" if pages[1:] else "line"
            for entry in page.entries:
                with self._about(f"{line} {max(entry.line, 1)}", entry.heading or entry.body) as write:
                    write(page.lesson_in(entry))

    async def from_issues(
        self, failures: Sequence[Failure], read: int, discussion: Callable[[Failure], Awaitable[Discussion]]
    ) -> None:
        groups = grouped(failures, self.lexicon)
        say(f"Read {counted(read, 'issue')}: {len(failures)} with an error, {len(groups)} different.", err=True)
        for group in groups:
            names = ", ".join(each.name for each in group[:3]) + f" and {len(group) - 3} more" * (len(group) > 3)
            with self._about(names, group[0].signature.line.message) as write:
                self._drafter.require_room(unanswered(group))
                threads = [(each, await discussion(each)) for each in group[:THREADS_PER_GROUP]]
                write(answered(group, threads, self.lexicon))

    @contextmanager
    def _about(self, place: str, error: str) -> Iterator[Callable[[Lesson], None]]:
        def write(lesson: Lesson) -> None:
            file = self._drafter.draft(lesson)
            path = self._out / Path(file.path).name
            write_new(path, file.content)
            self._counts["drafted"] += 1
            say(printable(f"Wrote {path} ({place})"))

        try:
            yield write
        except NothingToLearnError as reason:
            self._counts["skipped"] += 1
            say(printable(f"Skipped {place} ({masked(' '.join(error[:400].split()))[:70]}): {reason}"))

    def sum_up(self) -> None:
        drafted = self._counts["drafted"]
        advice = f" Review each, put them in {RULES_FOLDER}/, and run `cuda-triage rules check`." * bool(drafted)
        say(f"{counted(drafted, 'draft')}, {self._counts['skipped']} skipped.{advice}")


async def _from_github(desk: _Desk, client: Client, repository: str, limit: int, maintainers: Sequence[str]) -> None:
    kept: list[Issue] = []
    failures: list[Failure] = []
    read, discussions = 0, Discussions(client, maintainers)

    async def discussion(failure: Failure) -> Discussion:
        issue = kept[failure.key]
        return await discussions.of(issue) if issue.comments or issue.completed else Discussion(issue.author, ())

    with progress("Reading", limit) as advance:
        try:
            async for issue in recent_issues(client, repository, limit):
                read, name = read + 1, f"#{issue.number}"
                if failure := failure_in(len(kept), name, issue.html_url, issue.title, [issue.body], desk.lexicon):
                    kept.append(replace(issue, body=""))
                    failures.append(failure)
                advance()
        except GitHubError as error:
            if not read:
                raise
            desk.fault = issues.explained(error)
    failures.sort(key=lambda each: (not kept[each.key].completed, not kept[each.key].comments))
    try:
        await desk.from_issues(failures, read, discussion)
    except GitHubError as error:
        desk.fault = f"{issues.explained(error)}; another run keeps the drafts so far"


async def _from_file(desk: _Desk, source: str, limit: int | None, maintainers: Sequence[str]) -> None:
    kept: list[Discussion] = []
    failures: list[Failure] = []
    read, has_comments = 0, False

    async def discussion(failure: Failure) -> Discussion:
        owner = failure.home.split("/")[-2:-1]
        return with_maintainers(kept[failure.key], [*maintainers, *owner])

    with progress("Reading", limit) as advance:
        for report in islice(inputs.read_reports(source), limit):
            advance()
            if isinstance(report, UserError):
                desk.fault = desk.fault or str(report)
            elif "pull_request" not in (record := report.record) and "/pull/" not in address_in(record):
                read, has_comments = read + 1, has_comments or isinstance(record.get("comments"), list)
                number = str(record.get("number"))
                name = f"#{number[:12]}" if number.isdecimal() else f"line {report.line}"
                url = address_in(record)
                if failure := failure_in(len(kept), name, url, report.title, [report.body], desk.lexicon):
                    kept.append(discussion_of(record))
                    failures.append(failure)
    if desk.fault and not read:
        raise UserError(desk.fault)
    if read and not has_comments:
        fields = "number,url,title,body,author,state,stateReason,comments"
        raise UserError(f"{source} holds no comments; write it with `gh issue list --state all --json {fields}`")
    failures.sort(key=lambda each: (not kept[each.key].completed, not kept[each.key].replies))
    await desk.from_issues(failures, read, discussion)


def _read_page(name: str) -> str:
    if inputs.is_address(name):
        raise UserError("--faq takes a file, not an address; save the page's source first")
    data = _bytes(Path(name), MAX_PAGE_BYTES + 1)
    if len(data) > MAX_PAGE_BYTES:
        raise UserError(f"{name} is over the limit of {MAX_PAGE_BYTES // 1024} KiB for a page")
    page = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if page.count("\n") > MAX_PAGE_LINES:
        raise UserError(f"{name} is over the limit of {MAX_PAGE_LINES:,} lines for a page")
    return as_markdown(page) if name.lower().removesuffix(".txt").endswith((".rst", ".rest")) else page


def _drafts_in(out: Path) -> Iterator[SourceFile]:
    for path in sorted(out.glob("*.y*ml")):
        if path.is_file():
            yield SourceFile(f"{RULES_FOLDER}/{path.name}", _bytes(path, MAX_FILE_BYTES + 1))


def _bytes(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(size)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
