"""A repository's config and rules, as they are on its default branch now.

Each job lists the folders again, which is a free 304 while nothing changed, so no replica needs to hear of a push.
"""

from dataclasses import dataclass
from posixpath import dirname

from cachetools import LRUCache

from bot.config import CONFIG_PATH, RULES_FOLDER
from bot.documents import MAX_FILE_BYTES, SourceFile
from bot.github.client import Client
from bot.github.errors import GitHubError, GoneError
from bot.github.repositories import Entry, list_folder, read_blob
from bot.project import MAX_RULE_FILES, Project, load_project
from bot.triage.compute import Compute

MAX_CACHED_PROJECTS = 100
BLOB_CACHE_BYTES = 8 * 2**20

_FOLDER = dirname(CONFIG_PATH)
_MAX_REMEMBERED_REPOSITORIES = 20_000
_BLOB_OVERHEAD_BYTES = 500
# Stands in for a file that is too large to fetch, so that loading names the limit as it does for a checkout.
_OVERSIZE = bytes(MAX_FILE_BYTES + 1)


@dataclass(frozen=True)
class _Source:
    repository: str
    path: str  # as messages name it
    entry: Entry


@dataclass(frozen=True)
class Revision:
    """Equal for equal files of one repository. All repositories without files share one."""

    config: _Source | None
    rules: tuple[_Source, ...]


class Projects:
    def __init__(self, knowledge_url: str | None = None) -> None:
        self._knowledge_url = knowledge_url
        self._projects: LRUCache[Revision, Project] = LRUCache(MAX_CACHED_PROJECTS)
        self._blobs: LRUCache[tuple[str, str], bytes] = LRUCache(
            BLOB_CACHE_BYTES, getsizeof=lambda blob: len(blob) + _BLOB_OVERHEAD_BYTES
        )
        self._without_folder: LRUCache[str, bool] = LRUCache(_MAX_REMEMBERED_REPOSITORIES)

    async def current(self, client: Client, repository: str, compute: Compute) -> tuple[Project, Revision]:
        revision = await self._revision(client, repository)
        project = self._projects.get(revision)
        if project is None:
            config = await self._file(client, revision.config) if revision.config else None
            rules = [await self._file(client, source) for source in revision.rules]
            project = await compute(lambda: load_project(config, rules, knowledge_url=self._knowledge_url))
            self._projects[revision] = project
        return project, revision

    async def _revision(self, client: Client, repository: str) -> Revision:
        entries = await self._own_folder(client, repository)
        config = next((_Source(repository, each.path, each) for each in entries if each.path == CONFIG_PATH), None)
        shared = f"{repository.partition('/')[0]}/.github"
        if config is None and repository != shared:
            inherited = (each for each in await list_folder(client, shared, _FOLDER) if each.path == CONFIG_PATH)
            config = next((_Source(shared, f"{shared}/{each.path}", each) for each in inherited), None)
        has_rules = any(each.path == RULES_FOLDER for each in entries)
        files = await list_folder(client, repository, RULES_FOLDER) if has_rules else []
        rules = sorted((each for each in files if _is_rule_file(each)), key=lambda each: each.path)
        # One more than the limit, so that loading reports it.
        return Revision(config, tuple(_Source(repository, each.path, each) for each in rules[: MAX_RULE_FILES + 1]))

    async def _own_folder(self, client: Client, repository: str) -> list[Entry]:
        # A 404 costs quota every time and a 304 does not, so a missing folder is watched through the root.
        if repository in self._without_folder:
            root = await list_folder(client, repository, "")
            if root and all(each.path != _FOLDER for each in root):
                return []
        entries = await list_folder(client, repository, _FOLDER)
        if entries:
            self._without_folder.pop(repository, None)
        elif repository not in self._without_folder:
            self._without_folder[repository] = True
            await list_folder(client, repository, "")
        return entries

    async def _file(self, client: Client, source: _Source) -> SourceFile:
        entry, key = source.entry, (source.repository, source.entry.sha)
        # A submodule is listed as an empty file, and has no blob.
        content = b"" if entry.size == 0 else _OVERSIZE if entry.size > MAX_FILE_BYTES else self._blobs.get(key)
        if content is None:
            try:
                content = self._blobs[key] = await read_blob(client, source.repository, entry.sha)
            except GoneError as error:
                raise GitHubError(f"{source.path} is listed but cannot be read: {error}") from error
        return SourceFile(source.path, content, entry.html_url)


def _is_rule_file(entry: Entry) -> bool:
    return entry.type != "dir" and entry.name.endswith((".yml", ".yaml"))
