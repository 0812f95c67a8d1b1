"""Signals are facts that are a matter of wording. knowledge/signals holds them, and speaking.yml weighs some."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from bot.documents import Model, Several, nearest
from bot.folder import Folder
from bot.patterns import AnyPattern, SiftedPattern, WordsPattern
from bot.problems import InvalidFileError
from bot.rules.schema import SettingName
from bot.sieve import Owners, Sieve


class Needed(StrEnum):
    """The signals that the code asks for by name. A folder that lacks one is refused."""

    COMPLAINT = "complaint"
    CARRIES_ON = "carries_on"
    GPU_UNUSED = "gpu_unused"
    GPU_NAMED = "gpu_named"
    OTHER_VENDOR = "other_vendor"
    NVIDIA_NAMED = "nvidia_named"
    SHELL = "shell"
    TORCH_WORDING = "torch_wording"
    SYNCS_ON_RUN = "syncs_on_run"


class Grouping(Model):
    """Another signal's values, put into fewer groups."""

    signal: str
    values: dict[str, str]
    known: str
    unknown: str


_WAYS = ("title", "labels", "headings", "words", "statements", "outside_dumps", "anywhere", "states", "tried")
_IN_WORDS = ("title", "words", "statements")


class Signal(Model):
    about: str
    title: WordsPattern | None = None
    headings: SiftedPattern | None = None
    labels: AnyPattern | None = None
    words: WordsPattern | None = None
    statements: Several[WordsPattern] = ()
    of_a_cure: bool = False
    """Its statements count neither if they are about an earlier error, nor if they tell of a trial."""
    sentences: Several[str] = ()
    """Each is parts that must stand together. tellings.py compiles them, and `but_not`."""
    but_not: str | None = None
    outside_dumps: SiftedPattern | None = None
    anywhere: SiftedPattern | None = None
    states: str | None = None
    tried: SettingName | None = None
    absent: bool = False
    unless: Several[str] = ()
    choices: dict[str, SiftedPattern] = Field(default_factory=dict)
    failing_that: dict[str, SiftedPattern] = Field(default_factory=dict)
    """Looser signs of a value, which count if no choice fits."""
    else_the_framework: bool = False
    """Failing those too, it is the `framework` of the repository's config."""
    scope: Literal["report", "words", "failure", "stack"] = "report"
    follows: Grouping | None = None

    @model_validator(mode="after")
    def _unless_needs_a_yes_or_no(self) -> Self:
        if self.unless and (self.choices or self.follows):
            raise ValueError("`unless` overrules only a signal that is true or false, and this one has other values")
        return self

    @cached_property
    def ways(self) -> tuple[tuple[str, Any], ...]:
        """The keys by which it can occur that are given, with their values."""
        return tuple((key, value) for key in _WAYS if (value := getattr(self, key)))

    @property
    def is_plain(self) -> bool:
        """It is false unless one of the patterns among its `ways` matches."""
        return not (self.absent or self.choices or self.follows or self.sentences or self.states or self.tried)

    @property
    def values(self) -> tuple[str, ...]:
        if groups := self.follows:
            return tuple(dict.fromkeys([*groups.values.values(), groups.known, groups.unknown]))
        return tuple(self.choices | self.failing_that) or ("true", "false")


class SignalSet:
    """Signals that are all asked for in one go. The sieves rule out most of them, without a look at each."""

    def __init__(self, names: Iterable[str], signals: Mapping[str, Signal]) -> None:
        self._always: set[str] = set()
        self._in_text, self._in_words = Owners[str](), Owners[str]()
        for name in names:
            signal = signals.get(name)
            if not signal or not signal.is_plain:
                self._always.add(name)
                continue
            for key, sought in signal.ways:
                for pattern in sought if isinstance(sought, tuple) else [sought]:
                    (self._in_words if key in _IN_WORDS else self._in_text).add(pattern, name)

    def possible(self, text: Sieve, words: Sieve) -> set[str]:
        """Those left out are false."""
        return {*self._always, *self._in_text.possible(text), *self._in_words.possible(words)}


class _Signals(Model):
    signals: dict[str, Signal]


class EvidenceWeights(Model):
    traceback: int
    log: int
    words: int


class Weights(Model):
    evidence: EvidenceWeights
    survived: int
    cues: dict[str, int]
    against_guesses: dict[str, int] = Field(default_factory=dict)
    """Cues that count only if the report does not prove the cause."""

    @cached_property
    def against(self) -> dict[str, int]:
        return {name: weight for name, weight in self.cues.items() if weight < 0}

    @cached_property
    def in_favour(self) -> dict[str, int]:
        return {name: weight for name, weight in self.cues.items() if weight > 0}

    @model_validator(mode="after")
    def _none_decides_alone(self) -> Self:
        for name in self.cues | self.against_guesses:
            if self.evidence.traceback + self.cues.get(name, 0) + self.against_guesses.get(name, 0) <= 0:
                raise ValueError(f"'{name}' alone would outweigh a traceback")
        return self


def load_signals(folder: Folder) -> dict[str, Signal]:
    signals: dict[str, Signal] = {}
    for path in folder.under("signals/"):
        for name, signal in folder.read(path, _Signals).signals.items():
            if signals.setdefault(name, signal) is not signal:
                raise InvalidFileError(folder.document(path).problem(("signals", name), f"duplicate signal '{name}'"))
    followed = [signal.follows.signal for signal in signals.values() if signal.follows]
    followed += [name for signal in signals.values() for name in signal.unless]
    for name in (name for name in (*Needed, *followed) if name not in signals):
        message = f"the signal '{name}' is missing{nearest(name, signals)}; the code or another signal depends on it"
        raise InvalidFileError(folder.document("signals/evidence.yml").problem(("signals",), message))
    return signals
