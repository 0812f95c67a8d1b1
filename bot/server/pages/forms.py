"""Reading a posted form, within limits and in memory only. aiohttp's own reader would put uploads on disk."""

import asyncio
from urllib.parse import parse_qsl

from aiohttp import web

BODY_SECONDS = 20.0

_MAX_FIELDS = 10


class FormError(Exception):
    """The message is for the visitor."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


async def read_body(request: web.Request, max_bytes: int, too_large: str) -> bytes:
    if request.content_type != "application/x-www-form-urlencoded":
        raise FormError(415, "This address takes only the form on its page.")
    if (request.content_length or 0) > max_bytes:
        raise FormError(413, too_large)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while chunk := await request.content.readany():
                body += chunk
                if len(body) > max_bytes:
                    raise FormError(413, too_large)
    except TimeoutError:
        raise FormError(408, f"The form did not arrive within {BODY_SECONDS:g} seconds.") from None
    except (ConnectionError, web.RequestPayloadError):
        raise FormError(400, "The form was cut off.") from None
    return bytes(body)


def fields(body: bytes) -> dict[str, str]:
    """CPU work for a large body."""
    try:
        return dict(parse_qsl(body.decode(errors="replace"), max_num_fields=_MAX_FIELDS))
    except ValueError:
        raise FormError(400, "The form has too many fields.") from None
