"""From a repository's files to the rules that they define, each with the project in which to try it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from posixpath import dirname

from bot.authoring.files import Files, is_ordinary_log, read_knowledge
from bot.diagnosis.searching import REPOSITORY_BYTES
from bot.documents import MAX_FILE_BYTES, Place, SourceFile, nearest, parse
from bot.patterns import Limits
from bot.problems import InvalidFileError, Problem
from bot.project import Project, load_project
from bot.reading.text import read_text
from bot.rules.layers import Entry, Origin
from bot.rules.library import Library, bundled_library, load_library

MAX_KNOWLEDGE_FILES = 300
MAX_KNOWLEDGE_BYTES = 4 * 2**20
MAX_PACKS = 20
KNOWLEDGE_LIMITS = Limits(pattern_cost=5000, total_cost=400_000, compile_seconds=5)


@dataclass(frozen=True)
class Subject:
    entry: Entry
    project: Project

    def problem(self, place: Place, message: str) -> Problem:
        """At a place within the rule."""
        return self.entry.document.problem((*self.entry.place, *place), message)

    def as_patterns_see(self, text: str, title: str = "") -> bytes:
        notable = self.project.knowledge.vocabulary.lines.notable
        return read_text(title, [text[:REPOSITORY_BYTES]], notable).data


@dataclass(frozen=True)
class Loaded:
    project: Project
    library: Library
    subjects: tuple[Subject, ...]
    """The live rules that these files define."""
    ordinary: tuple[SourceFile, ...]


def load(files: Files) -> Loaded:
    """CPU work. Raises InvalidFileError for a broken `knowledge/`; other broken files are listed in the project."""
    library = _library(files.knowledge) if files.knowledge else bundled_library()
    project = load_project(files.config, files.rules, shared=files.shared, library=library)
    subjects = list(_subjects(project, Origin.REPOSITORY))
    if files.knowledge:
        subjects += _subjects(load_project(library=library), Origin.BUNDLED)
        for pack in library.packs:
            subjects += _subjects(load_project(packs=[pack], library=library), Origin.PACK)
    ordinary = tuple(file for file in files.knowledge if is_ordinary_log(file.path))
    return Loaded(project, library, tuple(subjects), ordinary or read_knowledge(pattern="ordinary/*"))


def _subjects(project: Project, origin: Origin) -> Iterator[Subject]:
    return (Subject(entry, project) for entry in project.knowledge.rules.values() if entry.origin is origin)


def _library(files: Sequence[SourceFile]) -> Library:
    _check_size(files)
    documents = [file for file in files if not is_ordinary_log(file.path)]
    library = load_library(documents, KNOWLEDGE_LIMITS)
    if problems := list(_dangling(library, documents)):
        raise InvalidFileError(*problems)
    return library


def _check_size(files: Sequence[SourceFile]) -> None:
    size = packs = 0
    for count, file in enumerate(files, 1):
        size, packs = size + min(len(file.content), MAX_FILE_BYTES), packs + file.path.endswith("/pack.yml")
        if count > MAX_KNOWLEDGE_FILES or size > MAX_KNOWLEDGE_BYTES or packs > MAX_PACKS:
            limit = f"{MAX_KNOWLEDGE_FILES} files, {MAX_KNOWLEDGE_BYTES // 2**20} MiB or {MAX_PACKS} packs"
            raise InvalidFileError(Problem(file.path, 1, f"knowledge/ is over the limit of {limit}"))


def _dangling(library: Library, files: Sequence[SourceFile]) -> Iterator[Problem]:
    """Names among the vocabulary's own files, which loading takes on trust."""
    vocabulary = library.vocabulary
    by_path = {file.path: file for file in files}
    categories, asks = vocabulary.categories.categories, vocabulary.diagnostics.asks
    errors = {*categories, *(f"{name.partition('.')[0]}.*" for name in categories), *library.ids}
    references: list[tuple[str, Place, str, set[str]]] = [
        ("categories", ("categories", name, "echo_of", index), target, errors)
        for name, category in categories.items()
        for index, target in enumerate(category.echo_of)
    ]
    references += [
        ("diagnostics", ("when_unrecognised", index), target, set(asks))
        for index, target in enumerate(vocabulary.diagnostics.when_unrecognised)
    ]
    for file, place, target, known in [each for each in references if each[2] not in each[3]][:20]:
        document = parse(by_path[f"knowledge/{file}.yml"])
        yield document.problem(place, f"nothing is called '{target}'{nearest(target, known)}")
    for path in by_path:
        if path.startswith("knowledge/packs/") and not _in_a_pack(path, library):
            yield Problem(path, 1, f"{dirname(path)} has no pack.yml, so this file is never read")


def _in_a_pack(path: str, library: Library) -> bool:
    return path.split("/")[2] in library.packs
