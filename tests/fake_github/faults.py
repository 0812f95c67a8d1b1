"""Ways for a call to go wrong. An effect gets the request and a function that would serve it."""

import asyncio
import json
import re
import time
from dataclasses import dataclass

from aiohttp import web

SECONDARY_LIMIT = "You have exceeded a secondary rate limit."


@dataclass
class Fault:
    effect: object
    method: str | None
    path: str
    times: float
    installation: int | None
    when: object
    hits: int = 0

    def strikes(self, call):
        applies = (
            self.hits < self.times
            and self.method in (None, call.method)
            and self.installation in (None, call.installation)
            and re.search(self.path, call.path)
            and self.when(call)
        )
        self.hits += bool(applies)
        return applies


def status(code, message="Server Error", headers=None, *, served=False):
    """Answer with an error. With `served`, the call takes effect first."""

    async def effect(request, serve):
        if served:
            await serve()
        return web.json_response({"message": message}, status=code, headers=headers)

    return effect


def secondary_limit(retry_after=None, code=403):
    return status(code, SECONDARY_LIMIT, {} if retry_after is None else {"retry-after": str(retry_after)})


def primary_limit(seconds, code=403):
    async def effect(request, serve):
        reset = str(int(time.time() + seconds))
        headers = {"x-ratelimit-limit": "5000", "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset}
        return await status(code, "API rate limit exceeded", headers)(request, serve)

    return effect


def delay(seconds):
    """Serve the call late, even if the caller has given up by then."""

    async def effect(request, serve):
        await asyncio.sleep(seconds)
        return await serve()

    return effect


def before(act):
    """Let something happen just before the call is served. `act` may be async, and so hold the call up."""

    async def effect(request, serve):
        if asyncio.iscoroutine(result := act()):
            await result
        return await serve()

    return effect


async def disconnect(request, serve):
    if request.transport:
        request.transport.abort()
    return web.Response(status=499)


async def lost_answer(request, serve):
    await serve()
    return await disconnect(request, serve)


async def broken_json(request, serve):
    response = await serve()
    if response.body:
        response.body = response.body[: len(response.body) // 2]
    return response


def reshaped(change):
    """Pass each JSON object of the answer, at any depth, through `change`."""

    async def effect(request, serve):
        response = await serve()
        if response.body:
            response.body = json.dumps(json.loads(response.body, object_hook=change)).encode()
        return response

    return effect


def without(*names):
    return reshaped(lambda fields: {name: value for name, value in fields.items() if name not in names})


def with_values(**values):
    """Overwrite these fields wherever the answer has them."""
    return reshaped(lambda fields: {name: values.get(name, value) for name, value in fields.items()})


def without_headers(*prefixes):
    async def effect(request, serve):
        response = await serve()
        for name in [name for name in response.headers if name.lower().startswith(prefixes)]:
            del response.headers[name]
        return response

    return effect
