"""The server's resident memory over 10,000 new issues in 500 repositories, each with its own config and rule.

python -m benchmarks.server_memory
"""

import argparse
import asyncio
import sys
from tempfile import TemporaryDirectory

from bot.config import CONFIG_PATH, RULES_FOLDER
from tests.fake_github import FakeGitHub
from tests.server.processes import Server
from tests.server.reports import CRASHES, QUESTION, after_training
from tests.server.waiting import until

REPOSITORIES = 500
RULE = r"""
id: grid-overflow-{n}
category: other
title: The voxel grid is too large
match: ['voxelize{n}: grid of \d+ cells exceeds']
causes:
  - text: The range is far larger than the voxel size allows.
    fix: Raise `voxel_size`.
examples:
  match: ['RuntimeError: voxelize{n}: grid of 9000000000 cells exceeds int32']
  ignore: ['voxelize{n}: grid of 4096 cells']
"""


def add_repository(github, number):
    files = {CONFIG_PATH: f"footer: Project {number}", f"{RULES_FOLDER}/grid.yml": RULE.format(n=number)}
    return github.add_repository(f"lab{number}/project", files=files)


async def main(events):
    bodies = [after_training(body, 10_000) for body in (*CRASHES, QUESTION, QUESTION, QUESTION, QUESTION)]
    with TemporaryDirectory() as folder:
        async with FakeGitHub() as github, Server(github, folder) as server:
            repositories = [add_repository(github, number) for number in range(REPOSITORIES)]
            print("events  resident MB")
            for sent in range(0, events + 1, 1000):
                metrics = await server.metrics()
                if metrics.get("jobs_total done", 0) < sent:
                    sys.exit(f"Not every job was done: {server.lines[-3:]}")
                print(f"{sent:6}  {metrics['process_resident_memory_bytes'] / 1e6:.0f}", flush=True)
                github.webhooks.take_pending()  # The echoes of the bot's own comments.
                for number in range(sent, min(sent + 1000, events)):
                    repositories[number % REPOSITORIES].open_issue("Training", bodies[number % len(bodies)])
                await github.webhooks.send_pending(server.webhook_url)
                await until(server.idle, seconds=600)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    asyncio.run(main(parser.parse_args().events))
