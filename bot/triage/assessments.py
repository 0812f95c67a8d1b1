"""Diagnosing a thread's posts together with their attachments."""

import asyncio
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import aiohttp
from cachetools import LRUCache, TTLCache

from bot.diagnosis import Diagnosis, diagnose
from bot.github.attachments import attachment_links, download, unpacked
from bot.github.errors import GitHubError
from bot.project import Project
from bot.reading.decoding import decode
from bot.render.markdown import comment
from bot.triage.compute import Compute
from bot.triage.markers import fingerprint
from bot.triage.quotes import own_words
from bot.triage.thread import Assessment, Thread

# For all attachments of one diagnosis together. The bytes count as downloaded, and again as unpacked.
MAX_ATTACHMENTS = 5
MAX_ATTACHMENT_BYTES = 25 * 2**20
ATTACHMENT_SECONDS = 12.0

_CACHE_CHARACTERS = 2_000_000


@dataclass(frozen=True)
class Setting:
    """What a job's diagnoses have in common."""

    project: Project
    revision: Hashable
    server_url: str
    compute: Compute


class Assessor:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session
        # So that each further comment on an issue does not fetch and read its logs again.
        self._with_attachments: LRUCache[Hashable, Assessment] = LRUCache(
            _CACHE_CHARACTERS, getsizeof=lambda assessment: len(assessment.text) + len(assessment.prompted_text)
        )
        self._failed_once: TTLCache[str, bool] = TTLCache(1000, ttl=300)

    async def on(self, thread: Thread, post_id: int | None, setting: Setting) -> Assessment:
        """On one post, or with None on the title and all the reporter's posts."""
        title = thread.issue.title if post_id is None else ""
        words = await setting.compute(lambda: own_words(thread, post_id))
        links, digest = await setting.compute(
            lambda: (_links(words.texts, setting.server_url), fingerprint(title, *words.texts))
        )
        key = (thread.issue.html_url, setting.revision, digest)
        assessment = self._with_attachments.get(key)
        if assessment is None:
            files, settled = await self._download(_newest(links), setting.server_url)
            assessment = await setting.compute(
                lambda: _assess(_diagnose(title, words.texts, links, files, setting.project), bool(links))
            )
            if links and settled:
                self._with_attachments[key] = assessment
        return replace(assessment, echoes=words.echoes)

    async def diagnosis(self, thread: Thread, setting: Setting) -> Diagnosis:
        """Of the title and all the reporter's posts, for a caller that will not be run again."""
        texts = own_words(thread, None).texts
        links = _links(texts, setting.server_url)
        self._failed_once.update(dict.fromkeys(links, True))
        files, _ = await self._download(_newest(links), setting.server_url)
        return await setting.compute(lambda: _diagnose(thread.issue.title, texts, links, files, setting.project))

    async def _download(self, links: Sequence[str], server_url: str) -> tuple[dict[str, bytes], bool]:
        """The files that could be had, and whether another try would get the same."""
        files: dict[str, bytes] = {}
        failed = []
        deadline = asyncio.get_running_loop().time() + ATTACHMENT_SECONDS
        for link in links:
            room = MAX_ATTACHMENT_BYTES - sum(map(len, files.values()))
            try:
                async with asyncio.timeout_at(deadline):
                    if data := await download(self._session, link, server_url, room):
                        files[link] = data
            except (GitHubError, TimeoutError):
                failed.append(link)
        # A hiccup should not make the bot ask for a log that is there, and a dead link should not keep it silent.
        if any(link not in self._failed_once for link in failed):
            self._failed_once.update(dict.fromkeys(failed, True))
            raise GitHubError("an attachment could not be fetched")
        return files, not failed


def _links(texts: Sequence[str], server_url: str) -> dict[str, int]:
    """Each attachment, oldest first, with the index of the text that first links it."""
    links: dict[str, int] = {}
    for index, text in enumerate(texts):
        for link in attachment_links(text, server_url):
            links.setdefault(link, index)
    return links


def _newest(links: dict[str, int]) -> list[str]:
    return list(links)[::-1][:MAX_ATTACHMENTS]


def _diagnose(
    title: str, texts: Sequence[str], links: dict[str, int], files: dict[str, bytes], project: Project
) -> Diagnosis:
    logs = _logs(files)
    # A log follows its post. At the end, any later "thanks" would move its lines and so change the comment.
    in_order = [[text] for text in texts]
    for link, index in links.items():
        in_order[index] += [logs[link]] if link in logs else []
    return diagnose(title, list(chain(*in_order)), project, unread_attachments=len(links) - len(logs))


def _assess(diagnosis: Diagnosis, has_attachments: bool) -> Assessment:
    text = comment(diagnosis)
    prompted_text = comment(diagnosis, problems=True) if diagnosis.problems else text
    assessment = Assessment(diagnosis.speak, bool(diagnosis.asks), text, prompted_text, has_attachments=has_attachments)
    if not diagnosis.findings:
        return assessment
    top = diagnosis.findings[0]
    return replace(assessment, rule=top.rule, category=top.category, title=top.title)


def _logs(files: dict[str, bytes]) -> dict[str, str]:
    """The files that are text. Empties `files`, so that no log is held twice."""
    logs = {}
    room = MAX_ATTACHMENT_BYTES
    for link in list(files):
        if data := unpacked(files.pop(link), room):
            room -= len(data)
            text = decode(data)
            if "\0" not in text[:1024]:
                logs[link] = text
    return logs
