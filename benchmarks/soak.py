"""The long soak run: exits with 1 unless every issue ends with exactly the right comment.

python -m benchmarks.soak                 # one process on SQLite
python -m benchmarks.soak --replicas 2    # on PostgreSQL; needs TEST_POSTGRES_URL
"""

import argparse
import asyncio
import sys
from contextlib import nullcontext
from tempfile import TemporaryDirectory

from bot.github.transport import TIMEOUT_SECONDS
from tests.fake_github import faults
from tests.server.databases import POSTGRES_URL, empty_postgres
from tests.server.soak import QUICK_FAULTS, soak

# A call that takes effect after the bot has given up on it, and perhaps after it has tried again.
TOO_LATE = faults.delay(TIMEOUT_SECONDS + 3)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"issues": 2000, "stops": 40, "replicas": 1, "seed": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    if options.replicas > 1 and not POSTGRES_URL:
        parser.error("replicas need TEST_POSTGRES_URL; `source .ci/postgres` sets it")
    with TemporaryDirectory() as folder, empty_postgres() if options.replicas > 1 else nullcontext("") as url:
        result = asyncio.run(soak(folder, database_url=url, effects=(*QUICK_FAULTS, TOO_LATE), **vars(options)))
    for name, count in {**result.counts, "wrong": len(result.wrong)}.items():
        print(f"{count:8,} {name}")
    if result.wrong:
        sys.exit("\n".join(result.wrong))


if __name__ == "__main__":
    main()
