"""A report, read: its passages, its errors, and what it says about the machine."""

import re
import sys
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from operator import attrgetter
from types import MappingProxyType
from typing import TypeGuard

from bot.lazy import lazy
from bot.reading.attempts import AttemptCues, Attempts
from bot.reading.bygones import BygoneCues, Bygones
from bot.reading.contrasts import said_to_work, working_settings
from bot.reading.environment import Catalogue, Fact
from bot.reading.environment.choosing import choose
from bot.reading.environment.elsewhere import of_the_failing_run, still_true
from bot.reading.environment.scanning import scan
from bot.reading.errors import Error, read_errors
from bot.reading.layout import Attachment, Passage, Source, Words, read_layout
from bot.reading.lines import LineCues
from bot.reading.masking import masked
from bot.reading.outcomes import OutcomeCues
from bot.reading.packages import Packages
from bot.reading.progress import Progress, read_progress
from bot.reading.replies import ReplyCues
from bot.reading.text import Text, read_text
from bot.reading.wordings import SignatureCues, Wordings

__all__ = ["Attachment", "FileLines", "Given", "Lexicon", "Report", "read_report"]

GIVEN = "given"
"""The source of a fact that was not read from text."""
_MAX_NAME = 120
_MAX_FORM_TEXTS = 10
_START = attrgetter("start")


@dataclass(frozen=True)
class Given:
    """What the caller knows beside the text. Its facts and packages outrank those that are read."""

    facts: Mapping[str, str] = field(default_factory=dict)
    packages: Mapping[str, str] = field(default_factory=dict)
    unread_attachments: int = 0
    labels: Sequence[str] = ()
    """The issue's type counts as one."""
    by_maintainer: bool = False


@dataclass(frozen=True)
class FileLines:
    """The lines of a report that came from one file."""

    name: str
    """Masked."""
    lines: range
    screenshot: bool

    def own_number(self, line: int) -> int:
        return line - self.lines.start + 1


@dataclass(frozen=True)
class Lexicon:
    """The part of a knowledge folder that reading needs."""

    lines: LineCues
    replies: ReplyCues
    bygones: BygoneCues
    outcomes: OutcomeCues
    attempts: AttemptCues
    readers: Catalogue
    wordings: Wordings


@dataclass(frozen=True)
class Report:
    """Offsets are into `text.data`. What takes a search is read when first asked for."""

    text: Text
    given: Given
    _texts: Sequence[str | Attachment] = field(repr=False)
    _lexicon: Lexicon = field(repr=False)

    @lazy
    def passages(self) -> tuple[Passage, ...]:
        """In order, and without gaps."""
        return self._layout[0]

    @lazy
    def words(self) -> Words:
        return self._layout[1]

    @property
    def line_cues(self) -> LineCues:
        return self._lexicon.lines

    @property
    def signature_cues(self) -> SignatureCues:
        return self._lexicon.wordings.signatures

    @lazy
    def errors(self) -> tuple[Error, ...]:
        return read_errors(self.text, self._lexicon.lines)

    @lazy
    def environment(self) -> Mapping[str, Fact]:
        readers, replies = self._lexicon.readers, self._lexicon.replies
        sightings = of_the_failing_run(scan(self.text, readers), self.passage_at, self.words, self.errors, replies)
        given = {name: Fact(name, value, 0, GIVEN) for name, value in self.given.facts.items()}
        return MappingProxyType(choose([*still_true(sightings, self._is_stale)], self.text, readers.gpus) | given)

    def _is_stale(self, fact: str, offset: int, goes_with_error: bool) -> bool:
        """Whoever got past an error has changed what it said of the software, and what they say they replaced."""
        progress = self.progress
        if offset < progress.moved_on_at and (fact in progress.replaced or (goes_with_error and not progress.presumed)):
            return True
        within = (error for error in self.errors if goes_with_error and error.first <= offset <= error.end)
        return any(self.bygones.is_over(error.start, error.end) for error in within)

    @lazy
    def progress(self) -> Progress:
        lexicon = self._lexicon
        return read_progress(
            self.passages, self.words, self.errors, lexicon.replies, lexicon.outcomes, lexicon.wordings
        )

    @lazy
    def bygones(self) -> Bygones:
        return Bygones(self.text, self.words, self.errors, self._lexicon.bygones, self._lexicon.outcomes)

    @lazy
    def attempts(self) -> Attempts:
        return Attempts(self.text, self.words, self._lexicon.attempts, self._lexicon.outcomes)

    @lazy
    def packages(self) -> Packages:
        works = partial(said_to_work, self.words, self._lexicon.readers.asides)
        return Packages(self.text.data, self.given.packages, works)

    @lazy
    def outside_dumps(self) -> bytes:
        """And without what a form asks everybody."""
        return self._without_dumps(self._form_text)

    @lazy
    def about_failure(self) -> bytes:
        """The same, without the programs and places that are named only because it works there."""
        works = list(working_settings(self.words, self._lexicon.readers.asides))
        return self._without_dumps([*self._form_text, *works]) if works else self.outside_dumps

    @lazy
    def _form_text(self) -> list[tuple[int, int]]:
        return [
            found.spans[0] for found in self._lexicon.lines.form_text.all_in(self.text.sieve, limit=_MAX_FORM_TEXTS)
        ]

    def _without_dumps(self, blanks: Sequence[tuple[int, int]]) -> bytes:
        data = self.text.data
        if blanks:
            blanked = bytearray(data)
            for start, end in blanks:
                blanked[start:end] = b" " * (end - start)
            data = bytes(blanked)
        kept = [passage for passage in self.passages if passage.source is not Source.DUMP]
        return data if len(kept) == len(self.passages) else b"\n".join(data[each.start : each.end] for each in kept)

    @lazy
    def files(self) -> tuple[FileLines, ...]:
        if all(isinstance(each, str) for each in self._texts):
            return ()
        lines = dict(self.text.anchors)
        spans = pairwise([*(lines[row] for row in self.text.part_rows), sys.maxsize])
        return tuple(
            FileLines(_shown_name(each.name, self.text), range(*span), each.screenshot)
            for each, span in zip(self._texts, spans, strict=True)
            if isinstance(each, Attachment)
        )

    @lazy
    def has_screenshot(self) -> bool:
        return any(map(_is_screenshot, self._texts))

    @property
    def sure(self) -> "Report":
        """Without the digits of its screenshots: OCR takes a 0 for an 8 and is confident of it."""
        # A report that cached itself would outlive its diagnosis, until the garbage collector came.
        return self._without_digits if self.has_screenshot else self

    @lazy
    def _without_digits(self) -> "Report":
        texts = [
            replace(each, text=re.sub(r"\d", "?", each.text)) if _is_screenshot(each) else each for each in self._texts
        ]
        return read_report(
            self.text.shown.partition(b"\n")[0].decode(errors="ignore"), texts, self._lexicon, self.given
        )

    def in_screenshot(self, offset: int) -> bool:
        return (part := self.text.part_at(offset)) > 0 and _is_screenshot(self._texts[part - 1])

    def passage_at(self, offset: int) -> Passage:
        return self.passages[bisect_right(self.passages, offset, key=_START) - 1]

    @lazy
    def _layout(self) -> tuple[tuple[Passage, ...], Words]:
        return read_layout(self.text, self._texts, self._lexicon.lines.dump)


def _is_screenshot(text: str | Attachment) -> TypeGuard[Attachment]:
    return isinstance(text, Attachment) and text.screenshot


def _shown_name(name: str, text: Text) -> str:
    """Masked before it is cut, as a quote is."""
    name = masked(" ".join(name[-10 * _MAX_NAME :].encode(errors="replace").decode().split()), text.accounts)
    return name if len(name) <= _MAX_NAME else f"...{name[-_MAX_NAME:]}"


def read_report(title: str, texts: Sequence[str | Attachment], lexicon: Lexicon, given: Given | None = None) -> Report:
    """`texts` are the body, then the reporter's comments, each followed by its attachments."""
    text = read_text(title, [each if isinstance(each, str) else each.text for each in texts], lexicon.lines.notable)
    return Report(text, given or Given(), tuple(texts), lexicon)
