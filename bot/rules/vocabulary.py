"""What rules refer to: categories, facts, signals, shared causes and asks, and the ways a line can be meant."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from bot.config import Command, Requires
from bot.documents import Document, FormatVersion, M, Model, Several, SourceFile, parse
from bot.patterns import AnyPattern, PatternSet
from bot.problems import InvalidFileError, Problem
from bot.rules.schema import Ask, Cause, Id, Sentences


class Category(Model):
    about: str
    echo_of: Several[str] = ()
    asynchronous: bool = False


class Categories(Model):
    categories: dict[str, Category]
    location: Sentences
    asynchronous_location: Sentences


class FactName(Model):
    about: str
    label: str | None = None
    values: Several[str] = ()
    version: bool = False


class FactNames(Model):
    facts: dict[str, FactName]


class Grouping(Model):
    """Another signal's values, put into fewer groups."""

    signal: str
    values: dict[str, str]
    known: str
    unknown: str


class Signal(Model):
    about: str
    title: AnyPattern | None = None
    text: AnyPattern | None = None
    choices: dict[str, AnyPattern] = Field(default_factory=dict)
    scope: Literal["report", "stack"] = "report"
    follows: Grouping | None = None

    @property
    def values(self) -> tuple[str, ...]:
        if groups := self.follows:
            return tuple(dict.fromkeys([*groups.values.values(), groups.known, groups.unknown]))
        return tuple(self.choices) or ("true", "false")


class Signals(Model):
    signals: dict[str, Signal]


class Around(Model):
    before: AnyPattern
    after: AnyPattern


class Voices(Model):
    notable: tuple[AnyPattern, ...]
    source_code: Around
    boilerplate: AnyPattern
    error: AnyPattern
    warning: AnyPattern
    prose: Around
    hypothetical: AnyPattern
    narration: AnyPattern
    wrapper: AnyPattern
    library: AnyPattern


class ErrorCodes(Model):
    restated_as: str
    wrappers: tuple[AnyPattern, ...]
    codes: dict[str, tuple[str, ...]]


class SharedCauses(Model):
    causes: dict[Id, Cause]


class SharedAsks(Model):
    env_command: Command
    when_unrecognised: Several[Id]
    asks: dict[Id, Ask]


class PackDefaults(Model):
    version: FormatVersion = 1
    about: str
    env_command: Command | None = None
    requires: Requires = Field(default_factory=dict)


@dataclass(frozen=True)
class Vocabulary:
    categories: Categories
    facts: Mapping[str, FactName]
    """Signals among them."""
    signals: Mapping[str, Signal]
    voices: Voices
    errors: ErrorCodes
    causes: Mapping[str, Cause]
    diagnostics: SharedAsks
    shared: tuple[tuple[Document, Model], ...]
    """The files whose advice holds conditions and placeholders to check."""


def load_vocabulary(files: Sequence[SourceFile], patterns: PatternSet) -> Vocabulary:
    by_path = {file.path: file for file in files}
    shared: list[tuple[Document, Model]] = []

    def read(path: str, model: type[M]) -> M:
        if path not in by_path:
            raise InvalidFileError(Problem(path, 1, "this file is missing"))
        document = parse(by_path[path])
        content = document.validate(model, context=patterns)
        if isinstance(content, Categories | SharedCauses | SharedAsks):
            shared.append((document, content))
        return content

    signals = read("knowledge/signals.yml", Signals).signals
    facts = dict(read("knowledge/facts/names.yml", FactNames).facts)
    for name, signal in signals.items():
        facts[name] = FactName(about=signal.about, values=signal.values)
    causes: dict[str, Cause] = {}
    for path in (path for path in by_path if path.startswith("knowledge/causes/")):
        for name, cause in read(path, SharedCauses).causes.items():
            if causes.setdefault(name, cause) is not cause:
                raise InvalidFileError(shared[-1][0].problem(("causes", name), f"duplicate id '{name}'"))
    categories = read("knowledge/categories.yml", Categories)
    voices, diagnostics = read("knowledge/voices.yml", Voices), read("knowledge/diagnostics.yml", SharedAsks)
    errors = read("knowledge/facts/errors.yml", ErrorCodes)
    return Vocabulary(categories, facts, signals, voices, errors, causes, diagnostics, tuple(shared))
