"""A layer is a set of rule files compiled together: the bundled rules, a pack, a source, or a repository's own."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import islice

from bot.documents import MAX_PROBLEMS, Document, Place, SourceFile, T, nearest, parse
from bot.patterns import Pattern, PatternSet
from bot.problems import InvalidFileError, Problem
from bot.rules.references import link_faults, rule_faults
from bot.rules.schema import Amendment, Ask, Cause, Rule, is_amendment
from bot.rules.spelt_out import SpeltOut, asks_in, causes_in
from bot.rules.vocabulary import Vocabulary
from bot.sieve import Owners

MAX_RULES = 500
MAX_BUNDLED_RULES = 1500


class Origin(IntEnum):
    BUNDLED = 0
    PACK = 1
    SHARED = 2  # from a repository that `rules_from` names
    REPOSITORY = 3

    @property
    def is_bundled(self) -> bool:
        return self <= Origin.PACK


@dataclass(frozen=True, eq=False)
class Entry:
    """A rule and where it is written."""

    rule: Rule
    origin: Origin
    document: Document
    place: Place
    vocabulary: Vocabulary = field(repr=False)

    @cached_property
    def causes(self) -> tuple[SpeltOut[Cause], ...]:
        return causes_in(self.rule, self.vocabulary, bundled=self.origin.is_bundled)

    @cached_property
    def asks(self) -> tuple[SpeltOut[Ask], ...]:
        return asks_in(self.rule.id, self.rule.asks, self.vocabulary)

    @property
    def line(self) -> int:
        return self.document.line((*self.place, "id"))


@dataclass(frozen=True)
class Layer:
    entries: tuple[Entry, ...]
    amendments: tuple[Amendment, ...]
    problems: tuple[Problem, ...]
    patterns: PatternSet
    messages: Owners[tuple[Entry, Pattern]]
    """The patterns under `match`, each with its rule."""
    hints: Owners[tuple[Entry, Pattern]]


@dataclass(frozen=True)
class _File:
    document: Document
    entries: list[Entry]
    amendments: list[tuple[Place, Amendment]]


def load_layer(
    files: Sequence[SourceFile],
    origin: Origin,
    vocabulary: Vocabulary,
    patterns: PatternSet,
    *,
    below: Collection[str] = (),
    more_below: bool = False,
) -> Layer:
    """A file with any problem is left out whole. `below` holds the ids of the lower layers' rules.

    `more_below` says that a lower layer could not be read, so that an unknown id need not be a mistake.
    """
    problems: list[Problem] = []
    loaded: list[_File] = []
    entries: dict[str, Entry] = {}
    for source in files:
        try:
            file = _load_file(parse(source), origin, vocabulary, patterns, entries)
        except InvalidFileError as error:
            problems += error.problems
        else:
            loaded.append(file)
            entries |= {entry.rule.id: entry for entry in file.entries}

    ids, sound = {*below, *entries}, []
    for file in loaded:
        dangling = [] if more_below else _first(_dangling(file, vocabulary, ids), patterns)
        problems += dangling
        if not dangling:
            sound.append(file)

    live = tuple(entry for file in sound for entry in file.entries)
    messages, hints = Owners[tuple[Entry, Pattern]](), Owners[tuple[Entry, Pattern]]()
    for entry in live:
        for owners, written in (messages, entry.rule.match), (hints, entry.rule.hints):
            for each in written:
                owners.add(each.pattern, (entry, each.pattern))
    amendments = tuple(amendment for file in sound for _, amendment in file.amendments)
    return Layer(live, amendments, tuple(problems), patterns, messages, hints)


def _load_file(
    document: Document, origin: Origin, vocabulary: Vocabulary, patterns: PatternSet, earlier: Mapping[str, Entry]
) -> _File:
    file, taken = _File(document, [], []), dict(earlier)
    problems: list[Problem] = []
    limit = MAX_BUNDLED_RULES if origin is Origin.BUNDLED else MAX_RULES
    for place, item in document.items():
        if len(problems) >= (1 if patterns.overdue else MAX_PROBLEMS):
            break
        if len(taken) + len(file.amendments) >= limit:
            raise InvalidFileError(document.problem(place, f"more rules than the limit of {limit}"))
        try:
            if is_amendment(item):
                file.amendments.append((place, document.validate(Amendment, place)))
                continue
            entry = Entry(document.validate(Rule, place, patterns), origin, document, place, vocabulary)
        except InvalidFileError as error:
            problems += error.problems
            continue
        faults = _first(rule_faults(entry.rule, vocabulary), patterns)
        problems += (document.problem((*place, *at), text) for at, text in faults)
        if (first := taken.setdefault(entry.rule.id, entry)) is not entry:
            message = f"duplicate id '{entry.rule.id}', first used at {first.document.file.path}:{first.line}"
            problems.append(document.problem((*place, "id"), message))
        file.entries.append(entry)
    if problems:
        raise InvalidFileError(*problems[:MAX_PROBLEMS])
    return file


def _first(faults: Iterable[T], patterns: PatternSet) -> list[T]:
    """Each fault costs a search for the nearest right name, so once time is up one has to do."""
    return list(islice(faults, 1 if patterns.overdue else MAX_PROBLEMS))


def _dangling(file: _File, vocabulary: Vocabulary, ids: Collection[str]) -> Iterator[Problem]:
    for entry in file.entries:
        for place, message in link_faults(entry.rule, vocabulary, ids):
            yield file.document.problem((*entry.place, *place), message)
    for place, amendment in file.amendments:
        if amendment.id not in ids:
            yield file.document.problem(
                (*place, "id"), f"no rule is called '{amendment.id}'{nearest(amendment.id, ids)}"
            )
