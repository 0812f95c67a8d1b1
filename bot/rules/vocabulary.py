"""What rules refer to: categories, facts, signals, shared causes and asks, and the cues of lines."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel, Field

from bot.config import CommandLine, Requires
from bot.documents import Document, FormatVersion, M, Model, Several, nearest
from bot.folder import Folder
from bot.patterns import Pattern, SiftedPattern
from bot.problems import InvalidFileError
from bot.reading.attempts import AttemptCues
from bot.reading.lines import LineCues
from bot.rules.schema import Ask, Cause, Id, Sentences
from bot.rules.signals import Signal, SignalSet, Weights, load_signals
from bot.rules.tellings import Telling, load_tellings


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


class ErrorCodes(Model):
    restated_as: str
    wrappers: tuple[SiftedPattern, ...]
    codes: dict[str, tuple[str, ...]]

    @cached_property
    def messages(self) -> dict[str, str]:
        """By code. Of two, the first holds."""
        return {code: message for message, codes in reversed(self.codes.items()) for code in codes}


class SharedCauses(Model):
    causes: dict[Id, Cause]


class SharedAsks(Model):
    env_command: CommandLine
    when_unrecognised: Several[Id]
    asks: dict[Id, Ask]


class PackDefaults(Model):
    version: FormatVersion = 1
    about: str
    env_command: CommandLine | None = None
    requires: Requires = Field(default_factory=dict)


@dataclass(frozen=True)
class Vocabulary:
    categories: Categories
    facts: Mapping[str, FactName]
    """Signals among them."""
    signals: Mapping[str, Signal]
    tellings: Mapping[str, Telling]
    weights: Weights
    lines: LineCues
    errors: ErrorCodes
    causes: Mapping[str, Cause]
    diagnostics: SharedAsks
    shared: tuple[tuple[Document, BaseModel], ...]
    """The files whose advice holds conditions and placeholders to check."""

    @cached_property
    def labels(self) -> Mapping[str, str]:
        """Of the facts that a comment shows, in order."""
        return {name: fact.label for name, fact in self.facts.items() if fact.label}

    @cached_property
    def cues(self) -> SignalSet:
        return SignalSet(self.weights.cues | self.weights.against_guesses, self.signals)

    @cached_property
    def stack_signals(self) -> Mapping[str, tuple[tuple[str, Pattern], ...]]:
        """The choices of the signals that are read from one error's traceback, in the order to try them."""
        of_stack = ((name, signal) for name, signal in self.signals.items() if signal.scope == "stack")
        return {name: (*signal.choices.items(), *signal.failing_that.items()) for name, signal in of_stack}


def load_vocabulary(folder: Folder, attempts: AttemptCues) -> Vocabulary:
    shared: list[tuple[Document, BaseModel]] = []

    def read_advice(name: str, model: type[M]) -> M:
        content = folder.read(name, model)
        shared.append((folder.document(name), content))
        return content

    signals = load_signals(folder)
    facts = dict(folder.read("facts/names.yml", FactNames).facts)
    for name, signal in signals.items():
        if signal.states and signal.states not in facts:
            message = f"the signal '{name}' needs a fact '{signal.states}'{nearest(signal.states, facts)}"
            raise InvalidFileError(folder.document("facts/names.yml").problem(("facts",), message))
        facts[name] = FactName(about=signal.about, values=signal.values)
    for name, setting in attempts.settings.items():
        if setting.about:
            facts[name] = FactName(about=setting.about, version=True)
    weights = folder.read("speaking.yml", Weights)
    for name in (name for name in weights.cues | weights.against_guesses if name not in facts):
        place = "cues" if name in weights.cues else "against_guesses", name
        message = f"unknown signal '{name}'{nearest(name, signals)}"
        raise InvalidFileError(folder.document("speaking.yml").problem(place, message))
    causes: dict[str, Cause] = {}
    for path in folder.under("causes/"):
        for name, cause in read_advice(path, SharedCauses).causes.items():
            if causes.setdefault(name, cause) is not cause:
                raise InvalidFileError(folder.document(path).problem(("causes", name), f"duplicate id '{name}'"))
    categories, diagnostics = read_advice("categories.yml", Categories), read_advice("diagnostics.yml", SharedAsks)
    lines, errors = folder.read("lines.yml", LineCues), folder.read("facts/errors.yml", ErrorCodes)
    tellings = load_tellings(folder, signals)
    return Vocabulary(categories, facts, signals, tellings, weights, lines, errors, causes, diagnostics, tuple(shared))
