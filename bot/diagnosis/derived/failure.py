"""What failed to load, and how the reporter installs things, by the readers in knowledge/environment/packages.yml."""

import re
from collections.abc import Mapping

from bot.patterns import Match, Pattern
from bot.resolver.machine import Failure, Machine
from bot.sieve import Sieve
from bot.tables import Tables
from bot.tables.packages import PackageReaders
from bot.tables.versions import Findings, dotted

_MOST_ERRORS = 20
_MOST_FRAMES = 12
_LINE_BYTES = 600
_TRACEBACK_BYTES = 2500
_PLAIN_FOLDER = re.compile(r"[A-Za-z]:(?!\\Users\\)[\w\\.+-]{1,120}", re.ASCII | re.IGNORECASE)


def missing_library(text: Sieve, given: Mapping[str, str], tables: Tables) -> Failure:
    """Without the package that asked for it."""
    readers, table = tables.package_readers, tables.libraries
    names = [given["missing_library"]] if "missing_library" in given else _missing_files(text, readers)
    known = [(name, *found) for name in names if (found := table.identify(name))]
    if known:
        # Of several, the first whose name says which CUDA it belongs to.
        file, library, version = min(known, key=lambda each: table.cuda_of(*each[1:]) is None)
        return Failure(None, file, library, version, table.cuda_of(library, version))
    line = _last_line(text, readers.load_error, readers)
    symbol = line and readers.library_symbol.search(text.data, *line)
    return Failure(library=_name(symbol).lower() if symbol else None)


def failing_package(text: Sieve, readers: PackageReaders) -> str | None:
    for pattern in (readers.load_error, readers.other_error):
        if (line := _last_line(text, pattern, readers)) and (package := _package(text.data, *line, readers)):
            return package
    return None


def failure_facts(failure: Failure, machine: Machine) -> Findings:
    cuda = failure.cuda
    return {
        "failing_package": failure.package,
        "missing_library": failure.file,
        "missing_cuda": dotted(cuda) if cuda else None,
        "missing_cudnn": dotted(failure.version[:1]) if failure.library == "cudnn" else None,
        "missing_vs_torch": machine.compare_cuda(cuda, machine.likely_cuda),
        "missing_vs_toolkit": machine.compare_cuda(cuda, machine.likely_toolkit),
    }


def installer_facts(text: Sieve, readers: PackageReaders) -> Findings:
    return {"installer": "uv" if readers.uv.sought_in(text) else "conda" if readers.conda.sought_in(text) else "pip"}


def interpreter_facts(text: Sieve, readers: PackageReaders) -> Findings:
    for row in readers.interpreters if readers.own_python.sought_in(text) else ():
        if found := row.found.search(text.data):
            folder = row.found.captures(found).get("folder", "")
            plain = _PLAIN_FOLDER.fullmatch(folder)
            return {"interpreter": row.program.replace("{folder}", folder) if plain else row.otherwise}
    return {}


def toolkit_facts(text: Sieve, machine: Machine) -> Findings:
    listed = machine.tables.package_readers.toolkit_listed.all_in(text, limit=_MOST_ERRORS)
    return {"toolkit_at_hand": bool(machine.likely_cuda and dotted(machine.likely_cuda) in map(_name, listed)) or None}


def _last_line(text: Sieve, pattern: Pattern, readers: PackageReaders) -> tuple[int, int] | None:
    data = text.data
    for found in reversed(pattern.all_in(text, limit=_MOST_ERRORS)):
        line = _line(data, found)
        if not readers.aside.search(data, *line) and not readers.carries_on.search(data, *line):
            return line
    return None


def _line(data: bytes, found: Match) -> tuple[int, int]:
    floor, end = max(0, found.start() - _LINE_BYTES), data.find(b"\n", found.end(), found.end() + _LINE_BYTES)
    return max(floor, data.rfind(b"\n", floor, found.start()) + 1), end if end >= 0 else found.end() + _LINE_BYTES


def _package(data: bytes, start: int, end: int, readers: PackageReaders) -> str | None:
    # In a log that was pasted as one line, the frames stand in front of the message.
    start = max(start, data.rfind(b"Error: ", start, end))
    for pattern in readers.in_message:
        if found := pattern.search(data, start, end):
            return "torch" if (name := _name(found)) == "nvidia" else name
    floor = max(0, start - _TRACEBACK_BYTES)
    frames = readers.frame.find(data, max(floor, data.rfind(b"Traceback (most", floor, start)), start, limit=60)
    for frame in list(frames)[: -_MOST_FRAMES - 1 : -1]:
        if not readers.loader.search(data, frame.start(), frame.end()):
            return _name(frame)
    return None


def _missing_files(text: Sieve, readers: PackageReaders) -> list[str]:
    def names(pattern: Pattern) -> list[str]:
        found = pattern.all_in(text, limit=_MOST_FRAMES)
        return [_name(each) for each in found if not readers.aside.search(text.data, *_line(text.data, each))]

    return next(filter(None, map(names, readers.library_file)), [])


def _name(found: Match) -> str:
    return (found.group(1) or found.group(2) or b"").decode()
