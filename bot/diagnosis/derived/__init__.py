"""Facts worked out from a report's environment and the tables in knowledge/facts."""

from collections.abc import Mapping

from bot.diagnosis.derived.architectures import architecture_facts
from bot.diagnosis.derived.install import install_facts
from bot.diagnosis.derived.machine import Machine
from bot.diagnosis.derived.memory import memory_facts, wordings
from bot.diagnosis.derived.tables import toolkits, wheels
from bot.diagnosis.derived.toolchain import compiler_facts, driver_facts, torchvision_facts
from bot.reading.environment import Fact
from bot.reading.text import Text

__all__ = ["derive", "preload"]


def preload() -> None:
    """Load the tables now, so that a bad file fails at start-up."""
    toolkits()
    wheels()
    wordings()


def derive(environment: Mapping[str, Fact], text: Text, requires: Mapping[str, str]) -> Mapping[str, str]:
    values = {name: fact.value for name, fact in environment.items()}
    facts = _verdicts(values, requires)
    # Where equally good sources disagree, only what follows from each of them is known.
    for rival in (other for fact in environment.values() for other in fact.conflicts if other.rival):
        otherwise = _verdicts(values | {rival.name: rival.value}, requires)
        disputed = {_group(name) for name, value in facts.items() if otherwise.get(name) != value}
        facts = {name: value for name, value in facts.items() if _group(name) not in disputed}
    if "torch" in requires:
        facts["requires"] = "torch" + requires["torch"].replace(" ", "")
    return facts | memory_facts(text.data)


def _group(name: str) -> str:
    """A command stands or falls with its conditions."""
    return "install" if name.startswith("install") else name


def _verdicts(values: Mapping[str, str], requires: Mapping[str, str]) -> dict[str, str]:
    machine = Machine.of(values)
    found = architecture_facts(machine) | driver_facts(machine) | compiler_facts(machine) | torchvision_facts(machine)
    facts = {name: str(value).lower() for name, value in found.items() if value is not None}
    return facts | install_facts(machine, facts, requires)
