"""The rules that are live for one repository: its own, over those it shares, its packs and the bundled rules."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.rules.layers import Entry, Layer
from bot.rules.library import Library
from bot.rules.schema import Rule
from bot.rules.vocabulary import Vocabulary


@dataclass(frozen=True, repr=False)
class Knowledge:
    library: Library
    layers: tuple[Layer, ...]
    rules: Mapping[str, Entry]
    disabled: frozenset[Entry]
    inferred: tuple[Entry, ...]
    notes: Mapping[str, tuple[str, ...]]
    url: str | None
    """Where the bundled `knowledge/` folder can be read on the web."""

    @property
    def vocabulary(self) -> Vocabulary:
        return self.library.vocabulary

    @cached_property
    def matched(self) -> frozenset[Entry]:
        """The rules whose patterns are run: all but those that a higher layer replaces."""
        return self.disabled.union(self.rules.values())

    def refiners_of(self, rule: Rule) -> list[int]:
        """The rules without patterns that refine it, by their places in `inferred`."""
        return [place for name in rule.known_as for place in self._refiners.get(name, ())]

    @cached_property
    def _refiners(self) -> Mapping[str, list[int]]:
        refiners: dict[str, list[int]] = {}
        for place, entry in enumerate(self.inferred):
            for name in entry.rule.refines:
                refiners.setdefault(name, []).append(place)
        return refiners

    @cached_property
    def told(self) -> Mapping[str, list[Entry]]:
        """By signal, the rules for which its sentences are evidence."""
        told: dict[str, list[Entry]] = {}
        for entry in (*self.rules.values(), *sorted(self.disabled, key=lambda entry: entry.rule.id)):
            for name in entry.rule.told:
                told.setdefault(name, []).append(entry)
        return told

    def address(self, entry: Entry) -> str | None:
        file = entry.document.file
        url = file.url
        if entry.origin.is_bundled and self.url:
            url = self.url.rstrip("/") + file.path.removeprefix("knowledge")
        return f"{url}#L{entry.line}" if url else None


def stack(library: Library, layers: Sequence[Layer], disabled: Collection[str], url: str | None) -> Knowledge:
    rules: dict[str, Entry] = {}
    notes: dict[str, tuple[str, ...]] = {}
    off = set(disabled)
    for layer in layers:
        rules |= {entry.rule.id: entry for entry in layer.entries}
        for amendment in layer.amendments:
            if amendment.note:
                notes[amendment.id] = (*notes.get(amendment.id, ()), amendment.note)
            if amendment.disable:
                off.add(amendment.id)
    switched_off = frozenset(rules.pop(name) for name in off & rules.keys())
    inferred = tuple(entry for entry in rules.values() if entry.rule.inferred)
    return Knowledge(library, tuple(layers), rules, switched_off, inferred, notes, url)
