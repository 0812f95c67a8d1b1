"""Empty databases for a test or a benchmark."""

import os
import uuid
from contextlib import contextmanager
from urllib.parse import urlsplit

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")


@contextmanager
def empty_postgres():
    import psycopg

    name = f"cuda_triage_{uuid.uuid4().hex}"
    with psycopg.connect(POSTGRES_URL, autocommit=True) as connection:
        # A schema is as private as a database, and far quicker to make.
        connection.execute(f"CREATE SCHEMA {name}")
        try:
            joint = "&" if urlsplit(POSTGRES_URL).query else "?"
            yield f"{POSTGRES_URL}{joint}options=-csearch_path%3D{name}&application_name={name}"
        finally:
            connection.execute(f"DROP SCHEMA {name} CASCADE")
