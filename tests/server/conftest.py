import pytest

from bot.server.queue import open_queue
from tests.server.databases import POSTGRES_URL, empty_postgres


@pytest.fixture
def postgres_url():
    if not POSTGRES_URL:
        pytest.skip("the PostgreSQL queue and replicas: set TEST_POSTGRES_URL, or `source .ci/postgres`")
    with empty_postgres() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    return tmp_path / "queue.db" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
def quick_takeover(monkeypatch):
    if POSTGRES_URL:
        monkeypatch.setattr("bot.server.queue.postgres.HEARTBEAT_SECONDS", 0.02)
        monkeypatch.setattr("bot.server.queue.postgres.DEAD_AFTER_SECONDS", 0.1)


@pytest.fixture
async def queue(database):
    queue = await open_queue(database)
    yield queue
    await queue.aclose()
