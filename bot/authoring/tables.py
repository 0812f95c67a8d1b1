"""The files of a `knowledge/` folder that are not rules: environment readers, and tables of GPUs and versions."""

from collections.abc import Iterator, Mapping, Sequence

from bot.diagnosis.derived.memory import MemoryFile, with_sizes
from bot.diagnosis.derived.tables import Toolkits, Wheels
from bot.documents import MAX_PROBLEMS, Document, M, Model, Place, SourceFile, parse
from bot.patterns import Limits, PatternError, PatternSet
from bot.problems import InvalidFileError, Problem, UserError
from bot.reading.environment.gpus import GpuFile
from bot.reading.environment.readers import READER_FILES, Readers, ReaderVocabulary, Row

_TABLES: dict[str, type[Model]] = {"facts/gpus": GpuFile, "facts/toolkits": Toolkits, "facts/wheels": Wheels}


def table_problems(files: Sequence[SourceFile], limits: Limits) -> Iterator[Problem]:
    tables = _Tables({file.path: file for file in files}, PatternSet(limits))
    for name, model in _TABLES.items():
        tables.read(name, model)
    tables.memory()
    tables.readers()
    yield from tables.problems


class _Tables:
    def __init__(self, files: Mapping[str, SourceFile], patterns: PatternSet) -> None:
        self._files = files
        self._patterns = patterns
        self.problems: list[Problem] = []

    def read(self, name: str, model: type[M]) -> tuple[Document, M] | None:
        path = f"knowledge/{name}.yml"
        try:
            if path not in self._files:
                raise InvalidFileError(Problem(path, 1, "this file is missing"))
            document = parse(self._files[path])
            return document, document.validate(model, context=self._patterns)
        except InvalidFileError as error:
            self.problems += error.problems
            return None

    def memory(self) -> None:
        if found := self.read("environment/memory", MemoryFile):
            document, content = found
            for index, row in enumerate(content.wordings):
                written = {("request",): row.request, ("unless",): row.unless}
                for place, source in (
                    *written.items(),
                    *((("figures", n), each) for n, each in enumerate(row.figures)),
                ):
                    self._compile(document, ("wordings", index, *place), source and with_sizes(source))

    def readers(self) -> None:
        vocabulary = self.read("environment/vocabulary", ReaderVocabulary)
        for name in READER_FILES:
            if (found := self.read(f"environment/{name}", Readers)) and vocabulary:
                document, content = found
                for index, reader in enumerate(content.readers):
                    rows: list[tuple[Place, str | None]] = [(("read", n), each) for n, each in enumerate(reader.read)]
                    for place, written in [(("marker",), reader.marker), *rows]:
                        at = ("readers", index, *place)
                        try:
                            self._compile(document, at, written and Row(reader, written, vocabulary[1]).source)
                        except UserError as error:
                            self.problems.append(document.problem(at, str(error).rpartition("': ")[2]))
                        if len(self.problems) >= MAX_PROBLEMS:
                            return

    def _compile(self, document: Document, place: Place, source: str | None) -> None:
        try:
            if source and len(self.problems) < MAX_PROBLEMS:
                self._patterns.single([source])
        except PatternError as error:
            self.problems.append(document.problem(place, str(error)))
