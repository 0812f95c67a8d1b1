"""The phrases that a text must hold for a pattern to match it, so that most patterns need never be run.

Phrases are in lower case and have no white space. That makes "outofmemory" one phrase, where "out", "of" and "memory"
would be in any log.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

Need = Sequence[str]
"""One of these phrases must occur."""

_MAX_PHRASES = 64
_MAX_NEEDS = 3
_MAX_CLASS = 10
_ENDING = 4
"""Where phrases grow too many, this much of their ends is carried on."""
_SHORTEST = 2
_TELLING = 3
"""Shorter phrases are in most texts, and are used only where a pattern has no others."""
CLASS = r"\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*+\]"
# Patterns are read as bytes. Beyond ASCII only Chinese and Japanese count, since they have no capitals.
_CHARACTER = r"(?:[^\\.\[()|^$?*+{\x80-\xff]|[\xe3-\xe9]..|\\[ -/:-@\[-^`{-~])"
_TOKEN = re.compile(
    rf"""(?xs)
    (?: (\((?:\?(?:[imsU-]*:|P?<\w+>)|(?!\?))|\|)                              # what starts a branch
      | (?: ((?:{_CHARACTER}(?![?*+{{]))++|{_CHARACTER})                       # plain text
          | (\\[bBAzsntrf]|[\^$]|\(\?[imsU-]+\)|\[\^\\S\\n\])                  # nothing, or white space
          | (\\[xpP]\{{[^}}]*\}}|\\x..|\\[pP].|\\[0-7]{{1,3}}|\\.|{CLASS}|.)   # the rest
        ) ((?:[?*+]|\{{\d+,?\d*\}})*)                                          # how often
    )"""
)
# Quoted text, and a repeat that reaches back across flags.
_UNREADABLE = re.compile(r"\\Q|\(\?[imsU-]+\)[?*+{]")
_ESCAPE = re.compile(r"\\(.)")
_MEMBER = re.compile(r"(\\[sntrf])|([0-9A-Za-z])-([0-9A-Za-z])|([ -,.-Z_-~]|\\[ -/:-@\[-^`{-~]|^-|-$)|.", re.DOTALL)
_AT_LEAST_ONCE = re.compile(r"(?:\+|\{[1-9][\d,]*\})\??")
_FOLDED = bytes.maketrans(bytes(range(65, 91)), bytes(range(97, 123)))
_NOTHING = ("",)


def squashed(data: bytes) -> str:
    """Text in the form of phrases, with one character for each byte."""
    return data.translate(_FOLDED, b" \t\n\r\f").decode("latin-1")


class _Part(NamedTuple):
    """A piece of a pattern. If it can match only a few phrases, `opening` is all of them and `closing` is None."""

    opening: Need = _NOTHING
    closing: Need | None = _NOTHING
    needs: Sequence[Need] = ()


_ANYTHING = _Part()


class _Branch:
    """One of a pattern's alternatives, as far as it has been read."""

    def __init__(self) -> None:
        self._runs: list[Need] = []
        self._within: list[Need] = []
        self.run: Need = _NOTHING

    def add(self, opening: Need, closing: Need | None = None, needs: Sequence[Need] = ()) -> None:
        if len(self.run) * len(opening) > _MAX_PHRASES:
            self._runs.append(self.run)
            endings = list(dict.fromkeys(phrase[-_ENDING:] for phrase in self.run))
            self.run = endings if len(endings) * len(opening) <= _MAX_PHRASES else _NOTHING
        if opening is not _NOTHING:
            self.run = [left + right for left in self.run for right in opening]
        if closing:
            self._runs.append(self.run)
            self._within += needs
            self.run = closing

    @property
    def unbroken(self) -> bool:
        return not self._runs

    @property
    def opening(self) -> Need:
        return self._runs[0] if self._runs else self.run

    @property
    def needs(self) -> list[Need]:
        return [*(run for run in (*self._runs, self.run) if _shortest(run) >= _SHORTEST), *self._within]


def needs_of(source: str) -> list[list[Need]]:
    """For each of the pattern's alternatives, what it needs, the rarest first. One without needs may match any text."""
    if _UNREADABLE.search(source):
        return [[]]
    groups = [[_Branch()]]  # For each open bracket, its branches.
    for start, text, blank, other, times in _TOKEN.findall(source.encode(errors="replace").decode("latin-1")):
        if start == "|":
            groups[-1].append(_Branch())
        elif start:
            groups.append([_Branch()])
        elif not blank:
            if text:
                part = _spelt(text)
            elif other == ")" and groups[1:]:
                part = _either(groups.pop())
            else:
                part = _members(other)
            groups[-1][-1].add(*_repeated(part, times) if times else part)
    if groups[1:]:
        return [[]]
    return [_rarest(branch.needs) for branch in groups[0]]


def _rarest(needs: list[Need]) -> list[Need]:
    kept: list[Need] = []
    for need in sorted(dict.fromkeys(map(tuple, needs)), key=_rarity, reverse=True):
        if len(kept) == _MAX_NEEDS or (kept and _shortest(need) < _TELLING <= _shortest(kept[0])):
            break
        if not any(_implies(rarer, need) for rarer in kept):
            kept.append(_fewest(need) if need[1:] else need)
    return kept


def _implies(one: Need, other: Need) -> bool:
    """A text that holds "pythonversion" also holds "python"."""
    return len(one) * len(other) <= _MAX_PHRASES**2 and all(any(map(phrase.__contains__, other)) for phrase in one)


def _fewest(need: Need) -> Need:
    """Beside "gpu", "thegpu" adds nothing."""
    if len(need) > _MAX_PHRASES:
        return need
    kept: list[str] = []
    for phrase in sorted(need, key=len):
        if not any(map(phrase.__contains__, kept)):
            kept.append(phrase)
    return kept


def _shortest(need: Need) -> int:
    return min(map(len, need))


def _rarity(need: Need) -> tuple[int, int]:
    return _shortest(need), -len(need)


@lru_cache(maxsize=1024)
def _spelt(text: str) -> _Part:
    phrase = squashed((_ESCAPE.sub(r"\1", text) if "\\" in text else text).encode("latin-1"))
    return _Part((phrase,) if phrase else _NOTHING, None)


@lru_cache(maxsize=256)
def _members(token: str) -> _Part:
    """Of a class with only a few, such as `[ _-]` or `[1-5]`."""
    if not token.startswith("[") or token.startswith("[^") or len(token) < 3:
        return _ANYTHING
    members: list[str] = []
    for blank, first, last, single in _MEMBER.findall(token[1:-1]):
        if not (blank or first or single):
            return _ANYTHING
        members += map(chr, range(ord(first), ord(last) + 1)) if first else single[-1:] or " "
    phrases = tuple({squashed(member.encode()) for member in members})
    return _Part(phrases if any(phrases) else _NOTHING, None) if len(phrases) <= _MAX_CLASS else _ANYTHING


def _repeated(part: _Part, times: str) -> _Part:
    if part.opening is _NOTHING and not part.closing:
        return part
    if times in ("?", "??") and not part.closing:
        return _Part((*part.opening, ""), None)
    if _AT_LEAST_ONCE.fullmatch(times):
        return _Part(part.opening, part.closing or part.opening, part.needs)
    return _ANYTHING


def _either(branches: list[_Branch]) -> _Part:
    opening = _union(branch.opening for branch in branches)
    if all(branch.unbroken for branch in branches):
        return _Part(opening, None)
    needs = [branch.needs for branch in branches]
    if len(needs) > 1:
        needs = [[_union(max(own, key=_rarity) for own in needs)] if all(needs) else []]
    return _Part(opening, _union(branch.run for branch in branches), needs[0])


def _union(needs: Iterable[Need]) -> Need:
    return list(dict.fromkeys(chain.from_iterable(needs)))
