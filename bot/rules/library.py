"""A whole `knowledge/` folder, loaded: the vocabulary, the rules and the packs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from bot import bundled
from bot.documents import SourceFile, parse
from bot.patterns import Limits, PatternError, PatternSet
from bot.problems import InvalidFileError
from bot.rules.layers import Layer, Origin, load_layer
from bot.rules.references import Names
from bot.rules.vocabulary import PackDefaults, Vocabulary, load_vocabulary


@dataclass(frozen=True)
class Pack:
    defaults: PackDefaults
    layer: Layer


@dataclass(frozen=True)
class Library:
    vocabulary: Vocabulary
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
        yield load_library(bundled.files_in(), deferred=True)
    except PatternError:
        bundled_library()  # Raises with the file and the line.
        raise


def load_library(files: Sequence[SourceFile], limits: Limits | None = None, *, deferred: bool = False) -> Library:
    """Raises InvalidFileError with every problem found. `limits` is for a folder that nobody has reviewed yet."""
    vocabulary = load_vocabulary(files, PatternSet(limits, deferred=deferred))
    problems = [
        document.problem(place, message)
        for document, content in vocabulary.shared
        for place, message in Names(vocabulary).faults(content)
    ]
    rules = load_layer(_under(files, "knowledge/rules/"), Origin.BUNDLED, vocabulary, limits=limits, deferred=deferred)
    problems += rules.problems

    packs, ids = {}, {entry.rule.id for entry in rules.entries}
    for file in _under(files, "knowledge/packs/"):
        folder, _, name = file.path.rpartition("/")
        if name == "pack.yml":
            own = [other for other in _under(files, f"{folder}/") if other is not file]
            layer = load_layer(own, Origin.PACK, vocabulary, below=ids, limits=limits, deferred=deferred)
            packs[folder.rpartition("/")[2]] = Pack(parse(file).validate(PackDefaults), layer)
            problems += layer.problems
    if problems:
        raise InvalidFileError(*problems)
    return Library(vocabulary, rules, packs)


def _under(files: Sequence[SourceFile], folder: str) -> list[SourceFile]:
    return [file for file in files if file.path.startswith(folder)]
