"""Reports from files and standard input."""

import io
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from bot.problems import UserError
from bot.reading.decoding import decode

MAX_REPORT_BYTES = 64 * 1024 * 1024
_LIMIT = f"{MAX_REPORT_BYTES // 2**20} MiB"
_TOO_LARGE = f"over the limit of {_LIMIT} for one report"


@dataclass(frozen=True)
class Report:
    title: str
    body: str
    line: int
    record: Mapping[str, Any]
    """The whole JSON object."""


def is_address(source: str) -> bool:
    return source.lower().startswith(("https://", "http://"))


def read_report(source: str) -> str:
    with _opened(source) as stream:
        data = stream.read(MAX_REPORT_BYTES + 1)
    if data.startswith(b"\x1f\x8b"):
        data = _unzipped(data, source)
    if len(data) > MAX_REPORT_BYTES:
        raise UserError(f"{_name(source)} is {_TOO_LARGE}")
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF", b"PK\x03\x04")):
        raise UserError(f"{_name(source)} is an image, a document or an archive; give the log as text")
    return decode(data)


def read_reports(source: str) -> Iterator[Report | UserError]:
    """One result for each line that is not blank, as soon as it arrives."""
    for number, line in enumerate(_lines(source), 1):
        try:
            if report := _parsed(line, number):
                yield report
        except ValueError as error:
            yield UserError(f"{_name(source)}:{number}: {error}")


def _parsed(data: bytes, number: int) -> Report | None:
    line = decode(data)  # Here, so that this copy of a large log is gone before the diagnosis makes its own.
    if not line or line.isspace():
        return None
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        hint = "; write one object a line, not an array" if line.lstrip().startswith("[") else ""
        raise ValueError(f"not JSON: {error.msg} at column {error.colno}{hint}") from None
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(record, dict) or record.keys().isdisjoint({"title", "body"}):
        raise ValueError('expected an object with "title" and "body"')
    for key in ("title", "body"):
        if not isinstance(record.get(key), str | None):
            raise ValueError(f'"{key}" must be text or null')
    return Report(record.get("title") or "", record.get("body") or "", number, record)


def _lines(source: str) -> Iterator[bytes]:
    with _opened(source) as stream:
        line = stream.readline(MAX_REPORT_BYTES + 1)
        if line.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in line[:4]:  # UTF-16 cannot be split as bytes.
            whole = line + stream.read(MAX_REPORT_BYTES + 1 - len(line))
            if len(whole) > MAX_REPORT_BYTES:
                raise UserError(f"{_name(source)} is over the limit of {_LIMIT} for UTF-16; save it as UTF-8")
            yield from decode(whole).encode().split(b"\n")
            return
        while line:
            if len(line) > MAX_REPORT_BYTES:
                raise UserError(f"{_name(source)} has a line {_TOO_LARGE}")
            yield line
            line = stream.readline(MAX_REPORT_BYTES + 1)


def _unzipped(data: bytes, source: str) -> bytes:
    import gzip
    import zlib

    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_REPORT_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise UserError(f"cannot unpack {_name(source)}: {error}") from None


def _name(source: str) -> str:
    return "standard input" if source == "-" else source


@contextmanager
def _opened(source: str) -> Iterator[BinaryIO]:
    if source == "-":
        yield sys.stdin.buffer
        return
    try:
        stream = Path(source).open("rb")  # noqa: SIM115
    except OSError as error:
        raise UserError(f"cannot read {source}: {error.strerror}") from None
    with stream:
        yield stream
