"""Set-up mode in a real process."""

import asyncio
import sys
from contextlib import asynccontextmanager
from subprocess import PIPE

from yarl import URL

from tests.install.command import INHERITED, cuda_triage
from tests.pages.serving import link_in, visit


@asynccontextmanager
async def serve(folder):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "serve", cwd=folder, env=INHERITED | {"PORT": "0"}, stdout=PIPE
    )
    try:
        yield link_in((await asyncio.wait_for(process.stdout.readline(), 60)).decode())
    finally:
        process.terminate()
        await process.wait()


async def test_the_printed_link_sets_up_an_enterprise_server_app_that_passes_check_setup(github, session, tmp_path):
    (tmp_path / ".env").write_text(f"GITHUB_SERVER_URL={github.server_url}")
    async with serve(tmp_path) as link:
        review = await visit(session, link, {"address": str(URL(link).origin()), "name": "lab-triage"})
        async with session.post(review.action, data=review.inputs) as last:
            assert last.url.path == "/apps/cuda-triage/installations/new"
    checked = await cuda_triage("check-setup", cwd=tmp_path, env={})
    assert checked.returncode == 0, checked.stdout
