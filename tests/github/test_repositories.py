import pytest
from aiohttp import web

from bot.github.client import token_client
from bot.github.repositories import can_triage, list_folder, read_blob


@pytest.fixture
def client(github, session, repository):
    return token_client(session, github.workflow_token(repository), api_url=github.api_url)


@pytest.mark.parametrize("private", [False, True])
async def test_triage_and_higher_roles_count(client, repository, private):
    repository.private = private
    repository.roles = {role: role for role in ("read", "triage", "write", "maintain", "admin")}
    found = [login for login in ("stranger", *repository.roles) if await can_triage(client, "lab/detector", login)]
    assert found == ["triage", "write", "maintain", "admin"]


async def test_a_custom_role_counts_by_what_it_builds_on(client, github):
    async def custom(request, serve):
        user = {"permissions": {"pull": True, "triage": True, "push": False, "admin": False}}
        return web.json_response({"permission": "read", "role_name": "gardener", "user": user})

    github.fail(custom)
    assert await can_triage(client, "lab/detector", "volunteer")


async def test_a_file_is_read_as_bytes_and_is_no_folder(client, repository):
    repository.commit({"a b#c/rule.yml": bytes(range(256))})
    [entry] = await list_folder(client, "lab/detector", "a b#c")
    assert await read_blob(client, "lab/detector", entry.sha) == bytes(range(256))
    assert await list_folder(client, "lab/detector", entry.path) == []
