"""Files attached to an issue. They are fetched without credentials, and no other link ever is."""

import gzip
import io
import re
import zlib
from contextlib import suppress

import aiohttp
from yarl import URL

from bot.github.errors import GitHubError
from bot.github.transport import SERVER_URL, USER_AGENT, TooLargeError, exchange, redirect_target, same_origin

STORAGE_URL = "https://objects.githubusercontent.com"

_MAX_HOPS = 5
_PATH = r"/(?:user-attachments|\w[\w-]{0,99}/\.?[\w-][\w.-]{0,99})/files/\d{1,20}/"
_NAME = r"(?:(?!%2f|%5c)[\w.%+~-]){1,250}\.(?:log|txt|out|err|debug|md|jsonc?|gz|tgz|zip)(?![\w/%-]|\.\w)"
_ARCHIVES = (".zip", ".tgz", ".tar.gz")


def attachment_links(text: str, server_url: str) -> list[str]:
    """Links to attached files that may hold a log."""
    link = re.compile(re.escape(server_url) + _PATH + _NAME, re.ASCII | re.IGNORECASE)
    return link.findall(text)


async def download(session: aiohttp.ClientSession, link: str, server_url: str, max_bytes: int) -> bytes | None:
    """None if the file cannot be had. Raises GitHubError if it may be had later."""
    if link.lower().endswith(_ARCHIVES):
        return None
    url, headers = URL(link), {"user-agent": USER_AGENT, "accept-encoding": "identity"}
    for _ in range(_MAX_HOPS):
        if not is_attachment_host(url, server_url):
            return None
        try:
            answer = await exchange(session, "GET", url, headers, max_bytes=max_bytes)
        except TooLargeError:
            return None
        if answer.status >= 500 or answer.status == 429:
            raise GitHubError(f"an attachment's host answered {answer.status}", status=answer.status)
        target = redirect_target(url, answer)
        if target is None:
            # A private server leads to its sign-in page.
            is_page = answer.headers.get("content-type", "").startswith("text/html")
            return answer.body if answer.status == 200 and not is_page else None
        url = target
    return None


def is_attachment_host(url: URL, server_url: str) -> bool:
    server = URL(server_url)
    origins = [server]
    # An Enterprise Server with subdomain isolation serves uploads from `media.`. An IPv6 address has no subdomains.
    with suppress(ValueError):
        origins.append(URL(STORAGE_URL) if server_url == SERVER_URL else server.with_host(f"media.{server.host}"))
    return any(same_origin(url, origin) for origin in origins)


def unpacked(data: bytes, max_bytes: int) -> bytes | None:
    """Gzipped data unpacked, other data as it is. None if it is damaged or over the limit."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(max_bytes + 1)
        except (OSError, EOFError, zlib.error):
            return None
    return data if len(data) <= max_bytes else None
