"""`cuda-triage serve` holds a conversation on a GitHub that somebody else wrote.

That emulator has no reactions, so this also shows that no answer is repeated when they are missing.
"""

import asyncio
import base64
import json
import os
import socket
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from tests.fake_github.server import key_pair
from tests.server.waiting import until
from tests.triage.conversation import ASSERT, ASSERT_LOG, BCE, BCE_LOG, CONFIG, LABELS

REPOSITORY = "/repos/maintainer/detector"
SECRET = "a secret for tests"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def seed(webhook_url):
    app = {
        "app_id": 7,
        "slug": "cuda-triage",
        "name": "cuda-triage",
        "private_key": key_pair()[0],
        "permissions": {"issues": "write", "contents": "read", "metadata": "read"},
        "events": ["issues", "issue_comment"],
        "webhook_url": webhook_url,
        "webhook_secret": SECRET,
        "installations": [{"installation_id": 70, "account": "maintainer", "repository_selection": "all"}],
    }
    people = ("maintainer", "reporter")
    github = {
        "users": [{"login": login} for login in people],
        "repos": [{"owner": "maintainer", "name": "detector", "auto_init": True}],
        "apps": [app],
    }
    return {"tokens": {login: {"login": login} for login in people}, "github": github}


@asynccontextmanager
async def running(*command, given=b"", **options):
    process = await asyncio.create_subprocess_exec(*command, stdin=asyncio.subprocess.PIPE, **options)
    process.stdin.write(given)
    process.stdin.close()
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


async def eventually(session, url, holds=lambda answer: True):
    async def answer():
        with suppress(aiohttp.ClientError):
            async with session.get(url) as response:
                return holds(text := await response.text()) and text

    return await until(answer)


async def test_a_report_a_follow_up_and_a_command(node_modules, session, tmp_path):
    ports = free_port(), free_port()
    api, bot = (f"http://127.0.0.1:{port}" for port in ports)
    options = {"port": ports[0], "baseUrl": api, "seed": seed(f"{bot}/api/github/webhooks")}
    settings = {"APP_ID": "7", "PRIVATE_KEY": key_pair()[0], "WEBHOOK_SECRET": SECRET, "PORT": str(ports[1])}
    settings |= {"GITHUB_API_URL": api, "GITHUB_SERVER_URL": api, "DATABASE_URL": "sqlite:///queue.db"}
    issue = f"{api}{REPOSITORY}/issues/1"

    async def act(login, method, url, **data):
        async with session.request(method, url, json=data, headers={"Authorization": f"Bearer {login}"}) as response:
            assert response.ok, await response.text()

    async with (
        running("node", Path(__file__).with_name("emulator.js"), given=json.dumps(options).encode()),
        running(sys.executable, "-m", "bot", "serve", env=os.environ | settings, cwd=tmp_path),
    ):
        await eventually(session, api + REPOSITORY)
        await eventually(session, f"{bot}/healthz")
        content = base64.b64encode(LABELS.encode()).decode()
        await act("maintainer", "PUT", f"{api}{REPOSITORY}/contents/{CONFIG}", message="Configure", content=content)

        await act("reporter", "POST", f"{api}{REPOSITORY}/issues", title="Crash", body=ASSERT_LOG)
        await eventually(session, issue, lambda text: "needs-diagnostics" in text)
        [diagnosis] = json.loads(await eventually(session, f"{issue}/comments"))
        assert ASSERT in diagnosis["body"]

        await act("reporter", "POST", f"{issue}/comments", body=BCE_LOG)
        await eventually(session, issue, lambda text: "needs-diagnostics" not in text)
        await act("maintainer", "POST", f"{issue}/comments", body="/diagnose")
        await act("reporter", "POST", f"{issue}/comments", body="/diagnose help")
        comments = json.loads(await eventually(session, f"{issue}/comments", lambda text: "/diagnose off" in text))

    updated, notice, pointer, _ = (each["body"] for each in comments if each["user"]["login"] == "cuda-triage[bot]")
    assert BCE in updated
    assert diagnosis["html_url"] in notice and diagnosis["html_url"] in pointer
