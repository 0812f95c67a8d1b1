"""The rows of knowledge/environment, compiled. vocabulary.yml explains how they are written."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property, partial
from typing import Literal

from bot import bundled
from bot.documents import Model, Several
from bot.patterns import AnyPattern, Pattern, PatternError, PatternSet
from bot.problems import UserError

# In this order, since the first reader to take a value keeps it from the rest.
READER_FILES = ("tools", "messages", "paths", "prose")
# Characters, at least 50 a slot. A pull request's readers are expanded before anyone has reviewed them.
_MAX_EXPANSION = 8000
_SLOT = re.compile(r"\{([a-z_]+)(?::([a-z_]+)|=([\w.]+))?\}")


class Trust(IntEnum):
    HINT = 0
    PROSE = 1
    FORM = 2
    PATH = 3
    TOOL = 4
    ERROR = 5


class Reader(Model):
    source: str
    trust: Literal["hint", "prose", "form", "path", "tool", "error"] = "tool"
    marker: str | None = None
    before: int = 0
    after: int = 3000
    report: bool = False
    needs: str | None = None
    most: int = 3
    read: Several[str]


class Readers(Model):
    readers: tuple[Reader, ...]


class Asides(Model):
    lead: AnyPattern
    works: AnyPattern
    fails: AnyPattern
    turn: AnyPattern


class ReaderVocabulary(Model):
    shapes: dict[str, str]
    parts: dict[str, str]
    asides: Asides


@dataclass(frozen=True)
class Slot:
    group: int
    fact: str
    fixed: str | None


class Row:
    """One pattern of a reader. It is compiled when first needed, since a report holds few of the tools."""

    def __init__(self, reader: Reader, written: str, vocabulary: ReaderVocabulary) -> None:
        self.reader = reader
        self.trust = Trust[reader.trust.upper()]
        self.written = written
        self.slots: list[Slot] = []
        self._room = _MAX_EXPANSION
        self.source = _SLOT.sub(partial(self._expand, vocabulary), written)

    def _expand(self, vocabulary: ReaderVocabulary, slot: re.Match[str]) -> str:
        name, shape, fixed = slot.groups()
        self._room -= 50 + len(vocabulary.parts.get(name) or vocabulary.shapes.get(shape or name, ""))
        if self._room < 0:
            raise self.error("its parts and shapes are too long, or contain each other")
        if name in vocabulary.parts:
            return f"(?:{_SLOT.sub(partial(self._expand, vocabulary), vocabulary.parts[name])})"
        if not fixed and (shape or name) not in vocabulary.shapes:
            raise self.error(f"vocabulary.yml has no shape or part '{shape or name}'")
        self.slots.append(Slot(len(self.slots) + 1, name, fixed))
        return "()" if fixed else f"({_SLOT.sub(partial(self._expand, vocabulary), vocabulary.shapes[shape or name])})"

    def error(self, message: str) -> UserError:
        return UserError(f"knowledge/environment: the reader '{self.reader.source}', at {self.written!r}: {message}")

    @cached_property
    def pattern(self) -> Pattern:
        try:
            return Pattern(self.source)
        except PatternError as error:
            raise self.error(str(error)) from None


@dataclass(frozen=True)
class Entry:
    """A pattern that is looked for in the whole text: a row of its own, or the marker that opens a tool's rows."""

    row: Row
    inside: tuple[Row, ...] = ()


class Catalogue:
    def __init__(self, vocabulary: ReaderVocabulary, readers: list[Reader]) -> None:
        self.asides = vocabulary.asides
        self._entries: list[Entry] = []
        for reader in readers:
            rows = tuple(Row(reader, written, vocabulary) for written in reader.read)
            self._entries += (
                [Entry(Row(reader, reader.marker, vocabulary), rows)] if reader.marker else map(Entry, rows)
            )
        self._set = PatternSet()
        for entry in self._entries:
            try:
                entry.row.pattern = self._set.add(entry.row.source)
            except PatternError as error:
                raise entry.row.error(str(error)) from None
        self._set.seal()

    def candidates(self, data: bytes) -> list[Entry]:
        return [self._entries[index] for index in self._set.candidates(data)]

    def rows(self) -> list[Row]:
        return [row for entry in self._entries for row in (entry.row, *entry.inside)]

    def compile_all(self) -> None:
        for row in self.rows():
            if row.pattern.compiled.groups != len(row.slots):
                raise row.error("write a plain group as (?:...)")


@cache
def catalogue() -> Catalogue:
    readers = [reader for name in READER_FILES for reader in bundled.load(f"environment/{name}.yml", Readers).readers]
    return Catalogue(bundled.load("environment/vocabulary.yml", ReaderVocabulary), readers)
