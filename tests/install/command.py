"""Running programs as a user would, while the fake GitHub keeps answering."""

import asyncio
import os
import sys
from pathlib import Path
from subprocess import PIPE, CompletedProcess

ROOT = Path(__file__).parents[2]
INHERITED = {name: os.environ[name] for name in ("PATH", "HOME", "SYSTEMROOT") if name in os.environ}


async def run(*arguments, cwd, env):
    process = await asyncio.create_subprocess_exec(*arguments, cwd=cwd, env=INHERITED | env, stdout=PIPE, stderr=PIPE)
    stdout, stderr = await process.communicate()
    return CompletedProcess(arguments, process.returncode, stdout.decode(), stderr.decode())


async def cuda_triage(command, *, cwd, env):
    return await run(sys.executable, "-m", "bot", command, cwd=cwd, env=env)
