"""`app.yml`: what the App needs from GitHub."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.documents import SourceFile, parse

_PACKAGE = Path(__file__).parents[1]


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    description: str
    public: bool
    default_permissions: dict[str, Literal["read", "write"]]
    default_events: list[str]


@cache
def bundled_manifest() -> Manifest:
    # A wheel carries the file inside the package; a checkout has it next door.
    path = _PACKAGE / "_app.yml" if (_PACKAGE / "_app.yml").is_file() else _PACKAGE.parent / "app.yml"
    return parse(SourceFile("app.yml", path.read_bytes())).validate(Manifest)
