"""Creates and migrates the PostgreSQL tables: procrastinate's, then ours."""

from pathlib import Path
from typing import Any

from procrastinate.schema import SchemaManager
from psycopg import AsyncConnection

from bot.server.queue.contract import NewerSchemaError

# Append only. `cuda_triage_schema.version` counts the steps that a database has had.
MIGRATIONS: tuple[str, ...] = ("CREATE INDEX cuda_triage_parked ON procrastinate_jobs (lock) WHERE status = 'failed'",)


async def migrate(connection: AsyncConnection[Any]) -> None:
    theirs = _procrastinate_migrations()
    async with connection.transaction():
        # Replicas start together.
        await connection.execute("SELECT pg_advisory_xact_lock(hashtext('cuda_triage_schema'))")
        await connection.execute("CREATE TABLE IF NOT EXISTS cuda_triage_schema (version integer, procrastinate text)")
        found = await (await connection.execute("DELETE FROM cuda_triage_schema RETURNING *")).fetchone()
        version, last_of_theirs = found or (0, theirs[-1].name)
        if version > len(MIGRATIONS):
            raise NewerSchemaError(version, len(MIGRATIONS))
        steps = [] if found else [SchemaManager.get_schema()]
        steps += [file.read_text("utf-8") for file in theirs if file.name > last_of_theirs]
        for step in (*steps, *MIGRATIONS[version:]):
            await connection.execute(step)
        await connection.execute(
            "INSERT INTO cuda_triage_schema VALUES (%s, %s)", (len(MIGRATIONS), max(last_of_theirs, theirs[-1].name))
        )


def _procrastinate_migrations() -> list[Path]:
    """It ships them as files, and leaves it to the application to know which have run."""
    return sorted(Path(SchemaManager.get_migrations_path()).glob("*.sql"))
