"""What a report says about the machine it comes from. The readers themselves are rows in knowledge/environment."""

from collections.abc import Mapping

from bot.reading.environment.choosing import Fact, choose
from bot.reading.environment.gpus import gpu_table
from bot.reading.environment.readers import catalogue
from bot.reading.environment.scanning import scan
from bot.reading.text import Text

__all__ = ["Fact", "preload", "read_environment"]


def preload() -> None:
    """Load and compile every reader now, so that a bad file fails at start-up."""
    gpu_table()
    catalogue().compile_all()


def read_environment(text: Text) -> Mapping[str, Fact]:
    return choose(scan(text, catalogue()), text)
