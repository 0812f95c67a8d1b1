"""A model's weights and caches set against the GPU, and the settings that would make them fit."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.diagnosis.derived.memory import GIB, bytes_in, in_words, message_sizes
from bot.sieve import Sieve
from bot.tables.memory import Budget, MemoryTable, ModelNames

_MAX_LINES = 16
_MAX_GPUS = 64
_LOGGED = ("card", "weights", "cache", "compute", "free")

Amounts = Callable[[str], Sequence[str]]
"""All numbers that a setting is given in the report."""


@dataclass(frozen=True)
class _NamedModel:
    billions: float
    bits: int

    @property
    def size(self) -> float:
        return self.billions * 1e9 * self.bits / 8


def budget_facts(
    text: Sieve, table: MemoryTable, fact: Callable[[str], str | None], amounts: Amounts
) -> dict[str, str]:
    budget, message = table.budget, message_sizes(text, table)
    logged, counts = _logged(text, budget)
    card = message.get("total") or logged.get("card") or _card_of(fact("gpu"), budget) or _stated_card(text, budget)
    if card:
        logged["card"] = card
    facts = {name: in_words(logged[name]) for name in _LOGGED if name in logged}
    if card:
        facts["card_gib"] = f"{card / GIB:.0f}"
        if "requested" in message:
            facts["requested_percent"] = f"{100 * message['requested'] / card:.0f}"
    facts |= _listed_use(text, budget)
    if {"weights", "cache", "compute"} <= logged.keys():
        facts["buffers"] = in_words(logged["weights"] + logged["cache"] + logged["compute"])
    if context := int(counts.get("context") or 0):
        facts["context"] = str(context)
        if context > budget.short_context:
            facts["context_lower"] = str(max(budget.short_context, context // 4))

    gpus = math.prod(max([1, *(int(float(value)) for value in amounts(name))]) for name in budget.splits)
    model = _named_model(text, budget.names)
    if model:
        facts |= {"model": f"{model.billions:g}B", "model_size": in_words(model.size), "model_bits": str(model.bits)}
        if card:
            facts["model_percent"] = f"{100 * model.size / card:.0f}"
    share = budget.shares.get(fact("app") or "")
    spread = not share and budget.spread and budget.spread.sought_in(text)
    weights = logged.get("weights") or (model.size / gpus if model and not spread else 0)
    taken = weights / card if card else 0
    if card and weights:
        facts |= _fit(taken, gpus, budget)
        small = model.billions * 1e9 * budget.names.bytes_in_4_bits if model and model.bits > 4 else math.inf
        if small / gpus <= budget.fits_up_to * card:
            facts["model_in_4_bits"] = in_words(small)

    if share:
        given = [float(value) for value in (*amounts(share.setting), counts.get("share", 0)) if 0 < float(value) <= 1]
        floor = taken + budget.cache_share
        step = max(budget.share_step, message.get("requested", 0) / card if card else 0)
        lowest, highest = min(given, default=share.default), max(given, default=share.default)
        lower = (value for value in (lowest - step, lowest - budget.share_step / 2) if value >= max(floor, 0.2))
        shares = {
            "share": given[-1] if given else None,
            "share_lower": next(lower, None),
            "share_higher": share.most if max(highest, floor) < share.most else None,
        }
        if card and (spare := logged.get("free", 0) / card - 0.01) >= max(floor, 0.1):
            shares["share_free"] = spare
        facts |= {name: f"{math.floor(value * 100 + 1e-6) / 100:.2f}" for name, value in shares.items() if value}
    return {f"budget_{name}": value for name, value in facts.items()}


def _logged(text: Sieve, budget: Budget) -> tuple[dict[str, float], dict[str, str]]:
    """Sizes and plain numbers. Of several runs the last counts, and of several wordings the first."""
    sizes: dict[str, float] = {}
    counts: dict[str, str] = {}
    for row in budget.figures:
        if not row.marker.sought_in(text) or (row.unless and row.unless.sought_in(text)):
            continue
        for pattern in row.read:
            for match in pattern.all_in(text, limit=_MAX_LINES)[-1:]:
                for name, written in pattern.captures(match).items():
                    if name not in _LOGGED:
                        counts.setdefault(name, written)
                    elif size := bytes_in(written if written[-1].isalpha() else f"{written} GiB"):
                        sizes.setdefault(name, size)
    return sizes, counts


def _card_of(gpu: str | None, budget: Budget) -> float | None:
    return next((card.gib * GIB for card in budget.cards if gpu and card.name.search(gpu.encode())), None)


def _stated_card(text: Sieve, budget: Budget) -> float | None:
    """Only if the report gives a single size, since it often adds a larger GPU that works."""
    sizes = {
        float(pattern.captures(match)["gib"])
        for pattern in budget.stated_card
        for match in pattern.all_in(text, limit=_MAX_LINES)
    }
    return sizes.pop() * GIB if len(sizes) == 1 else None


def _listed_use(text: Sieve, budget: Budget) -> dict[str, str]:
    """Of the fullest GPU in a pasted `nvidia-smi`."""
    if not (row := budget.listed_use):
        return {}
    rows = [row.captures(match) for match in row.all_in(text, limit=_MAX_GPUS)]
    shares = [(int(each["used"]) / int(each["total"]), each["used"]) for each in rows]
    if not shares:
        return {}
    share, used = max(shares)
    return {"used": in_words(int(used) * GIB / 1024), "used_percent": f"{100 * share:.0f}"}


def _named_model(text: Sieve, names: ModelNames) -> _NamedModel | None:
    """Only if the report names a single size, since it often adds a smaller model that works."""
    found = [names.size.captures(match) for match in names.size.all_in(text, limit=2 * _MAX_LINES)]
    sizes = {float(each["billions"]) for each in found}
    spelt = "\n".join(each["name"] for each in found).encode()
    if not found and names.bare_size:
        bare = map(names.bare_size.captures, names.bare_size.all_in(text, limit=_MAX_LINES))
        # Without a name, its format may be given anywhere.
        sizes, spelt = {float(size) for each in bare for size in each.values()}, text.data
    if len(sizes) != 1 or 0 in sizes or names.misleading.search(spelt):
        return None
    stated = (row.bits for row in names.precisions if row.in_name.search(spelt) or row.in_settings.sought_in(text))
    return _NamedModel(sizes.pop(), next(stated, names.usual_bits))


def _fit(taken: float, gpus: int, budget: Budget) -> dict[str, str]:
    """`taken` is the share of each of the GPUs that the weights need."""
    fit = "exceeds" if taken > budget.loads_up_to else "tight" if taken > budget.tight_from else "roomy"
    facts = {"fit": fit, "weights_percent": f"{100 * taken:.0f}"}
    # The number of GPUs has to divide that of the attention heads, which a power of two nearly always does.
    needed = 2 ** math.ceil(math.log2(max(gpus + 1, gpus * taken / budget.fits_up_to)))
    return facts | {"gpus_needed": str(needed)} if fit != "roomy" and needed <= _MAX_GPUS else facts
