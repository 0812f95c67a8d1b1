"""The rows of knowledge/environment, compiled. vocabulary.yml explains how they are written."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Literal, NamedTuple

from pydantic import Field

from bot.documents import Document, Model, Place, Several, nearest
from bot.folder import Folder
from bot.patterns import Pattern, PatternError
from bot.problems import InvalidFileError
from bot.reading.contrasts import Asides
from bot.reading.environment.values import Spelling
from bot.sieve import Sieve
from bot.tables.gpus import GpuTable

# In this order, since the first reader to take a value keeps it from the rest.
READER_FILES = ("doctor", "tools", "messages", "paths", "prose")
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
    before: int = Field(0, ge=0, le=20_000)
    after: int = Field(3000, ge=0, le=20_000)
    report: bool = False
    needs: str | None = None
    most: int = Field(3, ge=1, le=16)
    read: Several[str]


class Readers(Model):
    readers: tuple[Reader, ...]


class ReaderVocabulary(Model):
    shapes: dict[str, str]
    parts: dict[str, str]
    gpu_spellings: tuple[Spelling, ...] = Field((), max_length=20)
    more_exact: Several[str] = ()
    asides: Asides


class Slot(NamedTuple):
    fact: str
    fixed: str | None


class Row:
    """One pattern of a reader."""

    def __init__(
        self,
        reader: Reader,
        written: str,
        vocabulary: ReaderVocabulary,
        compiled: Callable[[str], Pattern],
        at: tuple[Document, Place],
    ) -> None:
        self.reader = reader
        self.needs, self.most, self.label = reader.needs, reader.most, reader.source
        self.trust = Trust[reader.trust.upper()]
        self._at = at
        self.slots: list[Slot] = []
        self._room = _MAX_EXPANSION
        self.source = _SLOT.sub(partial(self._expand, vocabulary), written)
        self.facts = frozenset(slot.fact for slot in self.slots)
        guess = self.trust < Trust.PATH and all(
            slot.fixed and slot.fixed not in vocabulary.more_exact for slot in self.slots
        )
        self.weak = not reader.needs and (self.trust is Trust.HINT or guess)
        """A hint, or a guess from a word in passing. It adds nothing to a better source, not even a conflict."""
        try:
            self.pattern = compiled(self.source)
        except PatternError as error:
            raise self.error(str(error)) from None

    def _expand(self, vocabulary: ReaderVocabulary, slot: re.Match[str]) -> str:
        name, shape, fixed = slot.groups()
        self._room -= 50 + len(vocabulary.parts.get(name) or vocabulary.shapes.get(shape or name, ""))
        if self._room < 0:
            raise self.error("its parts and shapes are too long, or contain each other")
        if name in vocabulary.parts:
            return f"(?:{_SLOT.sub(partial(self._expand, vocabulary), vocabulary.parts[name])})"
        if not fixed and (shape or name) not in vocabulary.shapes:
            hint = nearest(shape or name, {*vocabulary.shapes, *vocabulary.parts})
            hint = hint or "; for a new fact, add its pattern under `shapes` there and its name to facts/names.yml"
            raise self.error(f"vocabulary.yml has no shape or part '{shape or name}'{hint}")
        self.slots.append(Slot(name, fixed))
        return "()" if fixed else f"({_SLOT.sub(partial(self._expand, vocabulary), vocabulary.shapes[shape or name])})"

    def check_groups(self, count: int) -> None:
        """Slots are told apart by counting groups, so there can be no others."""
        if count != len(self.slots):
            raise self.error("write a plain group as (?:...)")

    def error(self, message: str) -> InvalidFileError:
        document, place = self._at
        return InvalidFileError(document.problem(place, message))


@dataclass(frozen=True)
class Opening:
    """A pattern that is looked for in the whole text: a row of its own, or the marker that opens a tool's rows."""

    row: Row
    inside: tuple[Row, ...] = ()


class Catalogue:
    """All the readers of one knowledge folder."""

    def __init__(self, folder: Folder, gpus: GpuTable) -> None:
        vocabulary = folder.read("environment/vocabulary.yml", ReaderVocabulary)
        self.asides = vocabulary.asides
        self.gpus = gpus
        self.gpu_spellings = vocabulary.gpu_spellings
        self._openings: list[Opening] = []
        self._set = folder.pattern_set()
        for name in (f"environment/{name}.yml" for name in READER_FILES):
            for index, reader in enumerate(folder.read(name, Readers).readers):
                self._add(reader, vocabulary, folder.document(name), ("readers", index))

    def _add(self, reader: Reader, vocabulary: ReaderVocabulary, document: Document, place: Place) -> None:
        def opening(written: str, *within: str | int) -> Row:
            return Row(reader, written, vocabulary, self._indexed, (document, (*place, *within)))

        def inner(written: str, *within: str | int) -> Row:
            return Row(reader, written, vocabulary, self._sifted, (document, (*place, *within)))

        rows = [(inner if reader.marker else opening)(written, "read", n) for n, written in enumerate(reader.read)]
        self._openings += (
            [Opening(opening(reader.marker, "marker"), tuple(rows))] if reader.marker else map(Opening, rows)
        )

    def _indexed(self, source: str) -> Pattern:
        return self._set.add(source, numbered=True)

    def _sifted(self, source: str) -> Pattern:
        return self._set.sifted([source], numbered=True)

    def candidates(self, sieve: Sieve) -> list[Opening]:
        return [self._openings[index] for index in self._set.candidates(sieve)]

    def check(self, facts: Collection[str]) -> None:
        """Compiles every row, and raises InvalidFileError for the first that is wrong."""
        known = {*facts, "ignored", "gpu_index"}
        for row in (row for opening in self._openings for row in (opening.row, *opening.inside)):
            row.check_groups(row.pattern.compiled.groups)
            for name in filter(None, (*(slot.fact for slot in row.slots), row.reader.needs)):
                if name not in known:
                    raise row.error(f"facts/names.yml has no fact '{name}'{nearest(name, known)}")
