"""What the numbers in an out-of-memory message say about its cause."""

import math
import re

from bot.sieve import Sieve
from bot.tables.memory import MemoryTable, MemoryWording, Tensors, Thresholds

_MIB, GIB = 2**20, 2**30
_SIZE_PARTS = re.compile(rb"([\d,]{1,26}(?:\.\d+)?)\s?([kmgtpe]?)(?:i?b|bytes)?", re.IGNORECASE)
_MAX_MESSAGES = 8
_MAX_PROCESSES = 32
_SHOWN = ("requested", "total", "allocated", "unused", "others", "outside", "free", "allowed", "needed", "starved_pool")


def memory_facts(text: Sieve, table: MemoryTable) -> dict[str, str]:
    tensor, size = _tensor(text, table.tensors)
    sizes = message_sizes(text, table) or ({"requested": size} if size else {})
    return tensor | _explain(sizes, table.thresholds) if sizes else tensor


def _tensor(text: Sieve, tensors: Tensors) -> tuple[dict[str, str], float]:
    """The facts and the size of the tensor that did not fit, where the message gives its shape."""
    if not (found := tensors.message.sought_in(text)):
        return {}, 0
    said = tensors.message.captures(found)
    shape = ",".join(said["shape"].replace(",", " ").split())
    elements = math.prod(map(int, shape.split(",")))
    size = elements * tensors.widths.get(said.get("type", ""), 0)
    likely_size = elements * tensors.widths.get(said.get("type", tensors.usual), 0)
    facts = {"memory_shape": shape.replace(",", ", ")} | ({"memory_shape_size": in_words(size)} if size else {})
    is_kernel = tensors.kernel and tensors.kernel.search(shape.encode())
    if not is_kernel and tensors.batched and tensors.batched.search(shape.encode()):
        facts["memory_shape_batch"] = shape.partition(",")[0]
    kinds = (kind for kind, pattern in tensors.kinds.items() if not is_kernel and pattern.search(shape.encode()))
    kind = "small" if 0 < likely_size < tensors.small_mib * _MIB else next(kinds, None)
    return facts | ({"memory_tensor": kind} if kind else {}), size


def message_sizes(text: Sieve, table: MemoryTable) -> dict[str, float]:
    """From the first message that says more than the size of the request, else from the first."""
    best: dict[str, float] = {}
    data = text.data
    for reader in table.wordings:
        found = reader.request.all_in(text, limit=_MAX_MESSAGES)
        for message, following in zip(found, [*(later.start() for later in found[1:]), len(data)], strict=False):
            if reader.unless and reader.unless.search(data, message.end(), message.end() + 100):
                continue
            end = min(message.end() + reader.within, following)
            sizes = _figures(reader, data, message.start(), end)
            if len(sizes) > 1:
                return sizes
            best = best or sizes
    return best


def _figures(reader: MemoryWording, data: bytes, start: int, end: int) -> dict[str, float]:
    sizes: dict[str, float] = {}
    processes: list[float] = []
    for pattern in (reader.request, *reader.figures):
        for found in pattern.find(data, start, end, limit=_MAX_PROCESSES if "process" in pattern.groups else 1):
            for name, written in pattern.captures(found).items():
                if (size := bytes_in(written)) is not None and name == "process":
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


def bytes_in(written: str) -> float | None:
    """Every one of these libraries counts in powers of two, whichever way it spells the unit."""
    parts = _SIZE_PARTS.fullmatch(written.strip().encode())
    if not parts:
        return None
    return float(parts[1].replace(b",", b"")) * float(1024 ** (b"kmgtpe".find(parts[2].lower()) + 1 if parts[2] else 0))


def _explain(sizes: dict[str, float], limits: Thresholds) -> dict[str, str]:
    if {"in_use", "free"} <= sizes.keys():
        sizes["total"] = sizes["in_use"] + sizes["free"]
    if {"limit", "allocated"} <= sizes.keys():
        sizes["unused"] = max(0, sizes["limit"] - sizes["allocated"])
    if {"total", "free", "allocated"} <= sizes.keys():
        own = sizes.get("own", sizes["allocated"] + sizes.get("unused", 0))
        sizes["others"] = max(0, sizes["total"] - sizes["free"] - own)
    if {"own", "allocated", "unused"} <= sizes.keys():
        sizes["outside"] = max(0, sizes["own"] - sizes["allocated"] - sizes["unused"])
    if "allocated" in sizes:
        sizes["needed"] = sizes["allocated"] + sizes["requested"]
    if 0 < sizes.get("limit", 0) < limits.starved_pool_gib * GIB:
        sizes["starved_pool"] = sizes["limit"]
    facts = {f"memory_{name}": in_words(sizes[name]) for name in _SHOWN if name in sizes}
    if room := sizes.get("total") or sizes.get("limit"):
        parts = (name for name in ("requested", "allocated", "unused", "outside") if name in sizes)
        facts |= {f"memory_{name}_percent": f"{100 * sizes[name] / room:.0f}" for name in parts}
    pattern = _cause(sizes, limits)
    return facts | {"memory_pattern": pattern} if pattern else facts


def _cause(sizes: dict[str, float], limits: Thresholds) -> str | None:
    context = limits.context_gib * GIB
    requested, free, unused, others = (sizes.get(name, 0) for name in ("requested", "free", "unused", "others"))
    # TensorFlow's limit is what was free when it started, so a tiny one says nothing about the model.
    pool = sizes["limit"] if sizes.get("limit", 0) > context else 0
    if requested > (sizes.get("total") or pool or limits.beyond_any_card_gib * GIB):
        return "absurd"
    room = sizes.get("total") or sizes.get("limit")
    if not room or "allocated" not in sizes:
        return None
    # There was room, so a limit on the process or the system's own memory is at fault.
    # A cap that leaves nearly the whole card is not worth lifting.
    if "allowed" in sizes and free > requested and sizes["allowed"] < (1 - limits.notable_share) * room:
        return "capped"
    if free > 2 * requested and free > limits.notable_share * room:
        return "not-full"
    if others > max(limits.others_share * room, 0 if "own" in sizes else context) and others + free >= requested:
        return "other-process"
    # A pool that is tiny or mostly empty is not in pieces: the GPU did not give it the memory.
    if "limit" in sizes and (not pool or sizes["allocated"] + requested < limits.fragmented_pool_from * pool):
        return None
    if unused > limits.notable_share * room and unused + free >= requested:
        return "fragmented"
    return "too-big" if "total" in sizes or pool else None


def in_words(size: float) -> str:
    if size >= GIB:
        return f"{size / GIB:,.1f} GiB"
    return f"{size / _MIB:.0f} MiB" if size >= _MIB else f"{size / 1024:.0f} KiB"
