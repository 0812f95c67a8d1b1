"""Adding the App's credentials to `.env`. Both functions raise OSError."""

import base64
import os
from pathlib import Path
from typing import BinaryIO

from bot.settings import Credentials

_OWNER_ONLY = 0o600


def prepare(path: Path) -> None:
    """GitHub hands the key out once, so find out beforehand that it can be kept."""
    _open_privately(path).close()


def save(path: Path, credentials: Credentials) -> None:
    """Appends: the file may hold other settings, or be a link or a mount. The last line for a name wins."""
    # Base64 keeps the key on one line, which is all that `docker --env-file` and most hosting panels take.
    lines = (
        f"APP_ID={credentials.app_id}\n"
        f"PRIVATE_KEY={base64.b64encode(credentials.private_key.encode()).decode()}\n"
        f"WEBHOOK_SECRET={_quoted(credentials.webhook_secret)}\n"
    )
    with _open_privately(path) as file:
        size = file.seek(0, os.SEEK_END)
        rest = (f"\n{lines}" if size else lines).encode()
        try:
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)  # Half of the credentials would stop the next start.
            raise


def _open_privately(path: Path) -> BinaryIO:
    path.touch(_OWNER_ONLY)
    path.chmod(_OWNER_ONLY)
    return path.open("ab", buffering=0)


def _quoted(value: str) -> str:
    if value.isalnum():
        return value
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
