"""A whole `knowledge/` folder, loaded: the vocabulary, the readers, the tables, the rules and the packs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache

from bot import bundled
from bot.documents import SourceFile
from bot.folder import Folder
from bot.patterns import Limits, PatternError
from bot.problems import InvalidFileError
from bot.reading.attempts import AttemptCues
from bot.reading.bygones import BygoneCues
from bot.reading.environment import Catalogue
from bot.reading.outcomes import OutcomeCues
from bot.reading.replies import ReplyCues
from bot.reading.report import Lexicon
from bot.reading.wordings import Wordings
from bot.rules.layers import Layer, Origin, load_layer
from bot.rules.references import Names
from bot.rules.vocabulary import PackDefaults, Vocabulary, load_vocabulary
from bot.tables import Tables


@dataclass(frozen=True)
class Pack:
    defaults: PackDefaults
    layer: Layer


@dataclass(frozen=True)
class Library:
    vocabulary: Vocabulary
    lexicon: Lexicon
    tables: Tables
    rules: Layer
    packs: Mapping[str, Pack]

    @property
    def ids(self) -> set[str]:
        layers = (self.rules, *(pack.layer for pack in self.packs.values()))
        return {entry.rule.id for layer in layers for entry in layer.entries}


@cache
def bundled_library() -> Library:
    return load_library(bundled.files_in())


@contextmanager
def quick_library() -> Iterator[Library]:
    """For a short-lived process: the same library, but only the patterns that a report needs are ever compiled."""
    try:
        yield _deferred(tuple(bundled.files_in()))
    except PatternError:
        bundled_library()  # Raises with the file and the line.
        raise


@lru_cache(maxsize=1)
def _deferred(files: tuple[SourceFile, ...]) -> Library:
    return load_library(files, deferred=True)


def load_library(files: Sequence[SourceFile], limits: Limits | None = None, *, deferred: bool = False) -> Library:
    """Raises InvalidFileError with every problem found. `limits` is for a folder that nobody has reviewed yet."""
    folder = Folder(files, limits, deferred=deferred)
    attempts = folder.read("attempts.yml", AttemptCues)
    vocabulary, tables = load_vocabulary(folder, attempts), Tables(folder)
    if not deferred:
        tables.load_all()
    readers = Catalogue(folder, tables.gpus)
    if not deferred:
        readers.check(vocabulary.facts)
    problems = [
        document.problem(place, message)
        for document, content in vocabulary.shared
        for place, message in Names(vocabulary).faults(content)
    ]
    rules = load_layer([*folder.under("rules/").values()], Origin.BUNDLED, vocabulary, folder.pattern_set())
    problems += rules.problems

    packs, ids = {}, {entry.rule.id for entry in rules.entries}
    for path in folder.under("packs/"):
        if path.endswith("/pack.yml"):
            own = [file for name, file in folder.under(path.removesuffix("pack.yml")).items() if name != path]
            layer = load_layer(own, Origin.PACK, vocabulary, folder.pattern_set(), below=ids)
            packs[path.split("/")[-2]] = Pack(folder.read(path, PackDefaults), layer)
            problems += layer.problems
    if problems:
        raise InvalidFileError(*problems)
    replies, outcomes = folder.read("replies.yml", ReplyCues), folder.read("outcomes.yml", OutcomeCues)
    bygones = folder.read("bygones.yml", BygoneCues)
    lexicon = Lexicon(vocabulary.lines, replies, bygones, outcomes, attempts, readers, Wordings(folder))
    if not deferred:
        lexicon.wordings.load_all()
    return Library(vocabulary, lexicon, tables, rules, packs)
