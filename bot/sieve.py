"""One pass over a text finds which phrases it holds, and so rules out nearly every pattern without running it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from sys import intern
from typing import Any, Generic, Literal, Protocol, TypeVar

from ahocorasick_rs import AhoCorasick, Implementation

from bot.phrases import needs_of, squashed

T = TypeVar("T")

Among = Literal["text", "words", "symptoms"]
"""Each kind of pattern has an index of its own, so that no pass looks for another's phrases. The last two see only the
reporter's words, and symptoms are seldom asked for where a log shows an error."""

# Any part of a phrase is needed too. Short ones bound how many can end at one place, and blocks how many are held.
_LONGEST = 48
_BLOCK = 8 * 1024
# `[a-f][a-e]` spells 30 phrases, and a repository's memory must grow only with the size of its files.
_FREE_PHRASES = 256
_CHARACTERS_PER_PHRASE = 4

_Need = frozenset[str] | None
_Entry = tuple[int, _Need, _Need]
"""A pattern's number, with its second and third need."""


class PhraseIndex:
    """The phrases of many patterns, each of which has a number."""

    def __init__(self) -> None:
        self._size = 0
        self._room: float = _FREE_PHRASES
        self._always: set[int] = set()
        self._by_phrase: dict[str, list[_Entry]] = {}
        """The patterns for which this phrase meets the rarest need."""
        self._needs: dict[frozenset[str], frozenset[str]] = {}
        """Patterns that have a need in common share one copy."""
        self._others: dict[Among, PhraseIndex] = {}
        self._finder: _Finder | None = None

    def among(self, kind: Among) -> "PhraseIndex":
        return self if kind == "text" else self._others.setdefault(kind, PhraseIndex())

    def add(self, choices: Sequence[str]) -> int:
        number, self._size, self._finder = self._size, self._size + 1, None
        alternatives = [needs for choice in choices for needs in needs_of(choice)]
        count = sum(len(need) for needs in alternatives for need in needs)
        self._room += sum(map(len, choices)) / _CHARACTERS_PER_PHRASE
        if not all(alternatives) or count > self._room:
            self._always.add(number)
            return number
        self._room -= count
        for needs in alternatives:
            rarest, *others = (frozenset(intern(phrase[:_LONGEST]) for phrase in need) for need in needs)
            second, third, *_ = *(self._needs.setdefault(need, need) for need in others), None, None
            entry = number, second, third
            for phrase in rarest:
                self._by_phrase.setdefault(phrase, []).append(entry)
            for phrase in chain(*others):
                self._by_phrase.setdefault(phrase, [])
        return number

    def possible_in(self, data: bytes) -> set[int]:
        """The patterns left out cannot match."""
        if not self._by_phrase:
            return set(self._always)
        finder = self._finder = self._finder or _Finder(self._by_phrase)
        found = finder.phrases_in(squashed(data))
        lacks = found.isdisjoint
        return self._always | {
            number
            for number, second, third in finder.entries_of(found)
            if not (second and (lacks(second) or (third and lacks(third))))
        }


class _Finder:
    """An index as it is searched. That takes little computing and much waiting for memory, so it is packed tight."""

    def __init__(self, by_phrase: Mapping[str, Sequence[_Entry]]) -> None:
        phrases = sorted(by_phrase)  # Those that start alike then lie together.
        self._automaton = AhoCorasick(phrases, store_patterns=True, implementation=Implementation.ContiguousNFA)
        self._entries: dict[str, tuple[Any, ...]] = {phrase: tuple(chain(*by_phrase[phrase])) for phrase in phrases}
        """Laid end to end."""

    def phrases_in(self, text: str) -> set[str]:
        found: set[str] = set()
        for start in range(0, len(text), _BLOCK):
            block = text[start : start + _BLOCK + _LONGEST]
            found.update(self._automaton.find_matches_as_strings(block, overlapping=True))
        return found

    def entries_of(self, phrases: Iterable[str]) -> Iterator[_Entry]:
        items = chain.from_iterable(map(self._entries.__getitem__, phrases))
        return zip(items, items, items, strict=False)


class Indexed(Protocol):
    index: PhraseIndex | None
    number: int


class Sieve:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self._possible: dict[PhraseIndex, set[int]] = {}

    def after(self, start: int) -> "Sieve":
        """For the end of the text. What the whole rules out, so does a part."""
        if not start:
            return self
        part = Sieve(self.data[start:])
        part._possible = dict(self._possible)
        return part

    def possible(self, index: PhraseIndex) -> set[int]:
        if index not in self._possible:
            self._possible[index] = index.possible_in(self.data)
        return self._possible[index]

    def passes(self, pattern: Indexed) -> bool:
        """False only if the pattern matches nowhere in the text."""
        index = pattern.index
        return not index or pattern.number in (self._possible.get(index) or self.possible(index))


class Owners(Generic[T]):
    """What each of many patterns belongs to, so that only those which a Sieve lets through are visited."""

    def __init__(self) -> None:
        self._index: PhraseIndex | None = None
        self._by_number: dict[int, T] = {}
        self._always: list[T] = []

    def add(self, pattern: Indexed, owner: T) -> None:
        self._index = self._index or pattern.index
        if self._index and pattern.index is self._index:
            self._by_number[pattern.number] = owner
        else:
            self._always.append(owner)

    def possible(self, sieve: Sieve) -> list[T]:
        """In the order in which the patterns entered the index. The patterns of those left out cannot match."""
        numbers = self._by_number.keys() & sieve.possible(self._index) if self._index else ()
        return [*self._always, *map(self._by_number.__getitem__, sorted(numbers))]
