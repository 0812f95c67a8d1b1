"""What a report says about the machine it comes from."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.reading.text import Text


@dataclass(frozen=True)
class Fact:
    name: str
    value: str
    line: int
    source: str
    conflicts: tuple["Fact", ...] = ()


def preload() -> None:
    """Load the readers now, so that a bad file fails at start-up."""


def read_environment(text: Text) -> Mapping[str, Fact]:
    return {}
