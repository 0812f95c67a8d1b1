import pytest

from tests.pages.serving import serving


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
async def site(github, folder):
    async with serving(github) as running:
        yield running
