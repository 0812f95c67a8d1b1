"""Short ways to diagnose a text in a test."""

from pathlib import Path
from textwrap import dedent

from bot.diagnosis import diagnose
from bot.documents import SourceFile
from bot.project import load_project

THREADS = Path(__file__).with_name("threads")


def project(config=None, rules=None, packs=()):
    """`rules` is the text of one rule file, or a mapping of file names to texts."""
    rules = {"rules.yml": rules} if isinstance(rules, str) else rules or {}
    return load_project(
        SourceFile(".github/cuda-triage.yml", dedent(config).encode()) if config is not None else None,
        [SourceFile(f".github/cuda-triage/{name}", dedent(text).encode()) for name, text in rules.items()],
        packs=packs,
    )


def diagnosed(*texts, title="", config=None, rules=None, packs=(), **options):
    return diagnose(title, [dedent(text) for text in texts], project(config, rules, packs), **options)


def verdict(diagnosis):
    """The first category, or None if the bot would not comment unprompted."""
    return diagnosis.findings[0].category if diagnosis.speak else None
