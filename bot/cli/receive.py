"""`cuda-triage receive`: the bot as a step of a GitHub Actions job."""

import asyncio
import logging
import os

import click

from bot.action.handling import handle
from bot.action.workflow_log import JobLog


@click.command()
def receive() -> None:
    """Handle one event in a GitHub Actions job, then exit.

    Reads GITHUB_EVENT_NAME, GITHUB_EVENT_PATH and GITHUB_TOKEN from the environment, and never .env. Set BOT_LOGIN if
    the token is not the workflow's own. Exits with 1 if GitHub fails, or a pull request's rules do.
    """
    logging.basicConfig(handlers=[JobLog()], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    if not asyncio.run(handle(os.environ)):
        raise SystemExit(1)
