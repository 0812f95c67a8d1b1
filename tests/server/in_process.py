"""The whole service inside the test's own event loop."""

from contextlib import asynccontextmanager

from bot.server.application import create_application, listening
from bot.server.service import open_service
from bot.settings import load_settings
from tests.server.processes import Endpoints


class Running(Endpoints):
    def __init__(self, service, url):
        self.service, self.url = service, url


@asynccontextmanager
async def running(github, database, *, live=True, **environment):
    url = database if isinstance(database, str) else f"sqlite:///{database}"
    unpaced = {"DATABASE_URL": url, "WRITES_PER_MINUTE": "0", "WRITES_PER_HOUR": "0"}
    settings = load_settings(github.environment() | unpaced | environment)
    async with open_service(settings) as service, listening(create_application(service), "127.0.0.1", 0) as url:
        bot = Running(service, url)
        github.webhooks.url = bot.webhook_url
        if live:
            service.go_live(settings.credentials)
        yield bot
