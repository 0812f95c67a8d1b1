"""What the numbers in an out-of-memory message say about its cause."""

import re
from dataclasses import dataclass
from functools import cache

from bot import bundled
from bot.documents import Model, Several
from bot.patterns import Pattern

_MIB, _GIB = 2**20, 2**30
_SIZE = r"\d+(?:,\d\d\d)*(?:\.\d+)?(?: ?(?:[KMGTPE]i?B?\b|bytes|B\b))?"
_SIZE_PARTS = re.compile(rb"([\d,]{1,26}(?:\.\d+)?)\s?([kmgtpe]?)(?:i?b|bytes)?", re.IGNORECASE)
_SLOT = re.compile(r"\{([a-z_]+)\}")
_MAX_MESSAGES = 8
_MAX_PROCESSES = 32

_BEYOND_ANY_CARD = 300 * _GIB
# A process's own CUDA context and libraries take up to about this much, which older messages do not itemise.
_CONTEXT = 1.5 * _GIB
_OTHERS_SHARE = 1 / 3
_NOTABLE_SHARE = 0.1


class _Wording(Model):
    request: str
    figures: Several[str] = ()
    unless: str | None = None
    within: int = 700


class MemoryFile(Model):
    wordings: tuple[_Wording, ...]


@dataclass(frozen=True)
class _Reader:
    request: Pattern
    figures: tuple[Pattern, ...]
    unless: Pattern | None
    within: int


def with_sizes(written: str) -> str:
    return _SLOT.sub(lambda slot: f"(?P<{slot[1]}>{_SIZE})", written)


def _pattern(written: str) -> Pattern:
    return Pattern(with_sizes(written))


@cache
def wordings() -> tuple[_Reader, ...]:
    return tuple(
        _Reader(
            _pattern(row.request),
            tuple(map(_pattern, row.figures)),
            Pattern(row.unless) if row.unless else None,
            row.within,
        )
        for row in bundled.load("environment/memory.yml", MemoryFile).wordings
    )


def memory_facts(data: bytes) -> dict[str, str]:
    """From the first message that says more than the size of the request, else from the first."""
    best: dict[str, float] = {}
    for reader in wordings():
        found = list(reader.request.find(data, limit=_MAX_MESSAGES))
        for message, following in zip(found, [*(later.start() for later in found[1:]), len(data)], strict=False):
            if reader.unless and reader.unless.search(data, message.end(), message.end() + 100):
                continue
            end = min(message.end() + reader.within, following)
            sizes = _figures(reader, data, message.start(), end)
            if len(sizes) > 1:
                return _explain(sizes)
            best = best or sizes
    return _explain(best) if best else {}


def _figures(reader: _Reader, data: bytes, start: int, end: int) -> dict[str, float]:
    sizes: dict[str, float] = {}
    processes: list[float] = []
    for pattern in (reader.request, *reader.figures):
        for found in pattern.find(data, start, end, limit=_MAX_PROCESSES if "process" in pattern.groups else 1):
            for name, written in pattern.captures(found).items():
                if (size := _bytes(written)) is not None and name == "process":
                    processes.append(size)
                elif size is not None:
                    sizes.setdefault(name, size)
    if "allocated" in sizes:
        if "reserved" in sizes:
            sizes.setdefault("unused", max(0, sizes["reserved"] - sizes["allocated"]))
        held = sizes["allocated"] + sizes.get("unused", 0)
        # In a container torch does not know its own process id, and lists itself among the others.
        if itself := [size for size in processes if size >= held * 0.99]:
            sizes.setdefault("own", min(itself))
    return sizes if "requested" in sizes else {}


def _bytes(written: str) -> float | None:
    """Every one of these libraries counts in powers of two, whichever way it spells the unit."""
    parts = _SIZE_PARTS.fullmatch(written.strip().encode())
    if not parts:
        return None
    return float(parts[1].replace(b",", b"")) * float(1024 ** (b"kmgtpe".find(parts[2].lower()) + 1 if parts[2] else 0))


def _explain(sizes: dict[str, float]) -> dict[str, str]:
    if {"in_use", "free"} <= sizes.keys():
        sizes["total"] = sizes["in_use"] + sizes["free"]
    if {"limit", "allocated"} <= sizes.keys():
        sizes["unused"] = max(0, sizes["limit"] - sizes["allocated"])
    if {"total", "free", "allocated"} <= sizes.keys():
        own = sizes.get("own", sizes["allocated"] + sizes.get("unused", 0))
        sizes["others"] = max(0, sizes["total"] - sizes["free"] - own)
    shown = ("requested", "total", "allocated", "unused", "others")
    facts = {f"memory_{name}": _in_words(sizes[name]) for name in shown if name in sizes}
    pattern = _cause(sizes)
    return facts | {"memory_pattern": pattern} if pattern else facts


def _cause(sizes: dict[str, float]) -> str | None:
    requested, free, unused, others = (sizes.get(name, 0) for name in ("requested", "free", "unused", "others"))
    if requested > (sizes.get("total") or _BEYOND_ANY_CARD):
        return "absurd"
    room = sizes.get("total") or sizes.get("limit")
    if not room or "allocated" not in sizes:
        return None
    # There was room, so a limit on the process or the system's own memory is at fault, which the numbers do not show.
    if free > 2 * requested and free > _NOTABLE_SHARE * room:
        return None
    if others > max(_OTHERS_SHARE * room, 0 if "own" in sizes else _CONTEXT) and others + free >= requested:
        return "other-process"
    if unused > _NOTABLE_SHARE * room and unused + free >= requested:
        return "fragmented"
    # TensorFlow's limit is what was free when it started, so a tiny one says nothing about the model.
    return "too-big" if "total" in sizes or room > _CONTEXT else None


def _in_words(size: float) -> str:
    if size >= _GIB:
        return f"{size / _GIB:,.1f} GiB"
    return f"{size / _MIB:.0f} MiB" if size >= _MIB else f"{size / 1024:.0f} KiB"
