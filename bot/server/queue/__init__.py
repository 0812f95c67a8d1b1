"""Pending work, kept in SQLite or PostgreSQL."""

from pathlib import Path

from bot.problems import UserError
from bot.server.queue.contract import Queue
from bot.server.queue.sqlite import SqliteQueue


async def open_queue(database: Path | str) -> Queue:
    """Creates or migrates the schema. Raises UserError if the database cannot be used."""
    if isinstance(database, Path):
        return SqliteQueue(database)
    try:
        from bot.server.queue.postgres import PostgresQueue
    except ImportError as error:
        raise UserError("DATABASE_URL names PostgreSQL, which needs the package's `postgres` extra") from error
    return await PostgresQueue.open(database)
