"""Facts worked out from a report's environment and the tables in knowledge/facts."""

from collections.abc import Mapping

from bot.reading.environment import Fact
from bot.reading.text import Text


def preload() -> None:
    """Load the tables now, so that a bad file fails at start-up."""


def derive(environment: Mapping[str, Fact], text: Text, requires: Mapping[str, str]) -> Mapping[str, str]:
    return {}
