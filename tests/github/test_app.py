import asyncio

import pytest

from bot.github import app as app_module
from bot.github.errors import GoneError, RefusedError
from bot.problems import UserError
from tests.fake_github import faults
from tests.fake_github.fixtures import app_for
from tests.fake_github.server import key_pair

REPOSITORY = "/repos/lab/detector"


@pytest.fixture
def app(github, session):
    return app_for(github, session)


async def test_it_knows_its_record_and_its_login(app, github):
    assert (await app.record()).permissions["issues"] == "write"
    assert await app.installation(1).login() == "cuda-triage[bot]"
    assert len(github.requests) == 1


async def test_a_key_that_cannot_sign_is_named_at_once(github, session):
    with pytest.raises(UserError, match="private key"):
        app_for(github, session, private_key="not a key")


async def test_another_apps_key_is_refused(github, session, repository):
    app = app_for(github, session, private_key=key_pair("another")[0])
    with pytest.raises(RefusedError, match="401"):
        await app.installation(repository.installation.id).get(dict, REPOSITORY)


async def test_simultaneous_calls_share_one_token(app, github, repository):
    await asyncio.gather(*(app.installation(repository.installation.id).get(dict, REPOSITORY) for _ in range(5)))
    assert len(github.tokens) == 1


async def test_a_token_is_renewed_before_it_expires(github, session, repository, monkeypatch):
    monkeypatch.setattr(app_module, "_TOKEN_KEPT_SECONDS", -1)
    client = app_for(github, session).installation(repository.installation.id)
    for _ in range(2):
        await client.get(dict, REPOSITORY)
    assert len(github.tokens) == 2


async def test_an_expired_token_is_replaced_and_the_write_made_once(app, github, repository, monkeypatch):
    monkeypatch.setattr(app_module, "_TOKEN_SETTLES_SECONDS", 0)
    client, issue = app.installation(repository.installation.id), repository.open_issue("Title", "Body")
    await client.get(dict, REPOSITORY)
    github.expire_tokens()
    await client.write("POST", f"{REPOSITORY}/issues/1/comments", {}, {"body": "Text"})
    assert [comment.author for comment in issue.comments] == [github.bot_login]


async def test_a_new_token_gets_a_moment_to_become_known(app, github, repository, monkeypatch):
    monkeypatch.setattr(app_module, "_TOKEN_SETTLES_SECONDS", 0.1)
    github.fail(faults.status(401, "Bad credentials"), path=REPOSITORY)
    assert await app.installation(repository.installation.id).get(dict, REPOSITORY)


async def test_a_suspended_installation_is_gone_until_it_is_resumed(app, repository):
    client, repository.installation.suspended = app.installation(repository.installation.id), True
    with pytest.raises(GoneError, match="suspended"):
        await client.get(dict, REPOSITORY)
    repository.installation.suspended = False
    assert await client.get(dict, REPOSITORY)


async def test_deliveries_are_listed_newest_first_across_pages_and_can_be_repeated(app, github):
    events = [github.webhooks.add("ping", {}) for _ in range(101)]
    github.webhooks.url = f"{github.server_url}/nobody-listens"
    for event in events:
        await github.webhooks.send(event)
    listed = [delivery async for delivery in app.deliveries()]
    assert [delivery.guid for delivery in listed] == [event.guid for event in reversed(events)]
    assert not listed[0].succeeded
    await app.redeliver(listed[0].id)
    await github.webhooks.settled()
    assert events[-1].attempts == 2
