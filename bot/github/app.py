"""The GitHub App: its own record and deliveries, and a client for each installation."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import aiohttp
from cachetools import LRUCache
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from gidgethub.apps import get_jwt
from pydantic import AwareDatetime

from bot.github.client import Client, Observer, Site
from bot.github.throttle import WRITES_PER_HOUR, WRITES_PER_MINUTE, Throttle
from bot.github.transport import API_URL, SERVER_URL
from bot.problems import UserError

MAX_INSTALLATIONS = 2000
MAX_DELIVERY_PAGES = 200

# Both are renewed early, and by our own clock, which need not agree with GitHub's.
_JWT_SECONDS, _JWT_KEPT_SECONDS = 9 * 60, 6 * 60
_TOKEN_KEPT_SECONDS = 55 * 60
_TOKEN_SETTLES_SECONDS = 1.0


@dataclass(frozen=True)
class AppRecord:
    id: int
    html_url: str
    slug: str | None = None
    permissions: dict[str, str] = field(default_factory=dict)
    events: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """As it stands in the App's address and login."""
        return self.slug or self.html_url.rstrip("/").rpartition("/")[2]


@dataclass(frozen=True)
class Delivery:
    """One attempt to deliver an event. All attempts at one event share the guid."""

    id: int
    guid: str
    delivered_at: AwareDatetime
    status_code: int
    event: str
    action: str | None = None
    redelivery: bool = False
    installation_id: int | None = None

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status_code < 300


@dataclass(frozen=True, repr=False)
class _Grant:
    token: str


class _Bearer:
    """An identity whose secret expires, and is renewed by one caller while the others wait."""

    def __init__(
        self,
        installation_id: int | None,
        login: Callable[[], Awaitable[str]],
        renew: Callable[[], Awaitable[str]],
        kept_seconds: float,
    ) -> None:
        self.installation_id = installation_id
        self._login, self._renew, self._kept_seconds = login, renew, kept_seconds
        self._lock = asyncio.Lock()
        self._header: str | None = None
        self._made_at = 0.0

    async def login(self) -> str:
        return await self._login()

    async def authorization(self) -> str:
        async with self._lock:
            if self._header is None or time.monotonic() - self._made_at > self._kept_seconds:
                self._header = f"Bearer {await self._renew()}"
                self._made_at = time.monotonic()
            return self._header

    async def rejected(self, authorization: str | None) -> bool:
        if authorization != self._header:
            return True
        unsettled = self._made_at + _TOKEN_SETTLES_SECONDS - time.monotonic()
        if unsettled <= 0:
            self._header = None
        elif self.installation_id is None:
            return False  # A fresh JWT that fails is a wrong key or App ID.
        else:
            await asyncio.sleep(unsettled)  # GitHub may not know its own new token yet.
        return True


class App:
    def __init__(
        self,
        session: aiohttp.ClientSession,
        *,
        app_id: str,
        private_key: str,
        api_url: str = API_URL,
        server_url: str = SERVER_URL,
        writes_per_minute: int = WRITES_PER_MINUTE,
        writes_per_hour: int = WRITES_PER_HOUR,
        observe: Observer | None = None,
    ) -> None:
        """Makes no call. Raises UserError for a key that cannot sign. A write limit of 0 switches that limit off."""
        self._app_id, self._key = str(app_id), _signing_key(private_key)
        self._site = Site(session, api_url, server_url, observe)
        self._write_limits = (writes_per_minute, writes_per_hour)
        self._identity = _Bearer(None, self._login, self._sign, _JWT_KEPT_SECONDS)
        self.client = Client(self._site, self._identity, Throttle())
        self._installations: LRUCache[int, Client] = LRUCache(MAX_INSTALLATIONS)
        self._name: str | None = None

    def installation(self, installation_id: int) -> Client:
        if installation_id not in self._installations:
            self._installations[installation_id] = self._connect(installation_id)
        return self._installations[installation_id]

    async def record(self) -> AppRecord:
        record = await self.client.get(AppRecord, "/app", keep=False)
        self._name = record.name
        return record

    async def deliveries(self) -> AsyncIterator[Delivery]:
        """Attempts of the last days, newest first. Pages are read as they are needed, so stop when you have enough."""
        template = "/app/hook/deliveries{?per_page}"
        async for page in self.client.cursor_pages(list[Delivery], template, max_pages=MAX_DELIVERY_PAGES):
            for delivery in page:
                yield delivery

    async def redeliver(self, delivery_id: int) -> None:
        await self.client.write("POST", "/app/hook/deliveries/{id}/attempts", {"id": delivery_id})

    def _connect(self, installation_id: int) -> Client:
        # A throttle apart from the App's, so that a limit met elsewhere does not keep this installation from its token.
        as_app = Client(self._site, self._identity, Throttle())

        async def new_token() -> str:
            template = "/app/installations/{id}/access_tokens"
            return (await as_app.create(_Grant, template, {"id": installation_id})).token

        identity = _Bearer(installation_id, self._login, new_token, _TOKEN_KEPT_SECONDS)
        return Client(self._site, identity, Throttle(*self._write_limits))

    async def _login(self) -> str:
        return f"{self._name or (await self.record()).name}[bot]"

    async def _sign(self) -> str:
        # gidgethub hands the key to PyJWT, which takes a loaded one as well as the text that the annotation names.
        return get_jwt(app_id=self._app_id, private_key=self._key, expiration=_JWT_SECONDS)  # type: ignore[arg-type]


@lru_cache(maxsize=1)
def _signing_key(pem: str) -> RSAPrivateKey:
    """Loading a key takes far longer than signing with it."""
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        if isinstance(key := load_pem_private_key(pem.encode(), password=None), RSAPrivateKey):
            return key
    raise UserError("the App's private key is not an RSA private key in PEM form")
