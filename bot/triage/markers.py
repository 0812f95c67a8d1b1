"""The hidden first line of the bot's comments.

Anyone with write access can edit a marker, so it holds bookkeeping and never authority.
"""

import hashlib
import re
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter, ValidationError

FORMAT_VERSION = 1
MARKER_START = "<!-- cuda-triage "

_LINE = re.compile(re.escape(f"{MARKER_START}v{FORMAT_VERSION} ") + r"(\{[^\n]{0,2000}\}) (\w+) -->")


@dataclass(frozen=True)
class Marker:
    """A `diagnosis` is the one comment that is kept up to date, a `reply` answers a command, and a `notice` says
    that the top finding changed. Strings are fingerprints, so no untrusted text can end the HTML comment."""

    kind: Literal["diagnosis", "reply", "notice"]
    answers: int | None = None  # the post with the command; for a notice, the notice before it
    top: str = ""  # the top finding
    evidence: str = ""  # the reporter's posts when this was written
    asked: str = ""  # the reporter's posts when the diagnosis first asked for something
    prompted: bool = False  # a command has asked for this diagnosis, so it names broken files
    read_to: int = 0  # the last post that was read for it
    echoes: tuple[str, ...] = ()  # quotes, in those posts, of what the diagnosis said earlier


@dataclass(frozen=True)
class Stamp:
    marker: Marker
    text: str  # the comment without its marker
    intact: bool  # false once a person has edited the comment


_MARKER = TypeAdapter(Marker)


def fingerprint(*texts: str) -> str:
    digest = hashlib.sha256()
    for text in texts:
        digest.update(f"{len(text)}:{text}".encode(errors="replace"))
    return digest.hexdigest()[:12]


def as_stored(text: str) -> str:
    """Text without the differences that saving it on GitHub may make."""
    return text.replace("\r\n", "\n").strip()


def stamped(marker: Marker, text: str) -> str:
    fields, text = _MARKER.dump_json(marker, exclude_defaults=True).decode(), as_stored(text)
    return f"{MARKER_START}v{FORMAT_VERSION} {fields} {fingerprint(fields, text)} -->\n{text}"


def read_stamp(body: str) -> Stamp | None:
    """None without a readable marker, which includes one of a later version: such a comment is left alone."""
    line = _LINE.match(body)
    if not line:
        return None
    try:
        marker = _MARKER.validate_json(line[1])
    except ValidationError:
        return None
    text = as_stored(body[line.end() :])
    return Stamp(marker, text, intact=line[2] == fingerprint(line[1], text))
