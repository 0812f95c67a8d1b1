"""A whole `knowledge/` folder, loaded: the vocabulary, the rules and the packs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from bot import bundled
from bot.documents import SourceFile, parse
from bot.patterns import Limits, PatternSet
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


def load_library(files: Sequence[SourceFile], limits: Limits | None = None) -> Library:
    """Raises InvalidFileError with every problem found. `limits` is for a folder that nobody has reviewed yet."""
    vocabulary = load_vocabulary(files, PatternSet(limits))
    problems = [
        document.problem(place, message)
        for document, content in vocabulary.shared
        for place, message in Names(vocabulary).faults(content)
    ]
    rules = load_layer(_under(files, "knowledge/rules/"), Origin.BUNDLED, vocabulary, limits=limits)
    problems += rules.problems

    packs, ids = {}, {entry.rule.id for entry in rules.entries}
    for file in _under(files, "knowledge/packs/"):
        folder, _, name = file.path.rpartition("/")
        if name == "pack.yml":
            own = [other for other in _under(files, f"{folder}/") if other is not file]
            layer = load_layer(own, Origin.PACK, vocabulary, below=ids, limits=limits)
            packs[folder.rpartition("/")[2]] = Pack(parse(file).validate(PackDefaults), layer)
            problems += layer.problems
    if problems:
        raise InvalidFileError(*problems)
    return Library(vocabulary, rules, packs)


def _under(files: Sequence[SourceFile], folder: str) -> list[SourceFile]:
    return [file for file in files if file.path.startswith(folder)]
