"""Facts worked out from a report's environment and the tables in knowledge/facts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.diagnosis.derived.architectures import architecture_facts
from bot.diagnosis.derived.failure import failure_facts, installer_facts, interpreter_facts, read_failure, toolkit_facts
from bot.diagnosis.derived.loaded import tensorflow_facts
from bot.diagnosis.derived.memory import memory_facts
from bot.diagnosis.derived.mixed_gpus import uncovered_facts
from bot.diagnosis.derived.toolchain import compiler_facts, driver_facts, likely_facts, torchvision_facts
from bot.reading.environment import Fact
from bot.reading.packages import Packages
from bot.reading.text import Text
from bot.resolver import frameworks
from bot.resolver.companions import companion_facts
from bot.resolver.extensions import rebuild_facts, vllm_facts
from bot.resolver.machine import Failure, Machine
from bot.resolver.torch_dependencies import triton_facts, wheel_facts
from bot.resolver.torch_install import install_facts, switch_facts
from bot.tables import Tables

__all__ = ["derive"]


def derive(
    environment: Mapping[str, Fact],
    text: Text,
    packages: Packages,
    requires: Mapping[str, str],
    tables: Tables,
    since: int = 0,
) -> Mapping[str, str]:
    """Errors before the offset `since` are over."""
    return _Derived(environment, text, packages, requires, tables, since)


@dataclass(eq=False)
class _Derived(Mapping[str, str]):
    """Choosing a wheel costs as much as the rest of a diagnosis, so each group of facts waits until it is asked for."""

    environment: Mapping[str, Fact]
    text: Text
    packages: Packages
    requires: Mapping[str, str]
    tables: Tables
    since: int
    _groups: dict[str, dict[str, str]] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        group = name.partition("_")[0]
        return self._group(group)[name] if group in _GROUPS else self._verdicts[name]

    def __iter__(self) -> Iterator[str]:
        return iter({name: None for facts in (self._verdicts, *map(self._group, _GROUPS)) for name in facts})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _group(self, group: str) -> dict[str, str]:
        """A command stands or falls with its conditions, so a group holds only if every reading gives all of it."""
        if group not in self._groups:
            first, *others = (_worded(_GROUPS[group](self, machine)) for machine in self._machines)
            agreed = {name: value for name, value in first.items() if all(each.get(name) == value for each in others)}
            self._groups[group] = agreed if agreed == first or group in _FACT_BY_FACT else {}
        return self._groups[group]

    @cached_property
    def _machines(self) -> list[Machine]:
        """The machine as read, then as each equally good source that disagrees would have it."""
        values = {name: fact.value for name, fact in self.environment.items()}
        rivals = (other for fact in self.environment.values() for other in fact.conflicts if other.rival)
        readings = [values, *(values | {one.name: one.value} for one in rivals)]
        return [Machine.of(each, self.packages, self.tables, self.text.data) for each in readings]

    @cached_property
    def _verdicts(self) -> dict[str, str]:
        first, *others = map(_verdicts_on, self._machines)
        facts = {name: value for name, value in first.items() if all(other.get(name) == value for other in others)}
        if "torch" in self.requires:
            facts["requires"] = "torch" + self.requires["torch"].replace(" ", "")
        return facts

    @cached_property
    def failure(self) -> Failure:
        return read_failure(self.text.sieve.after(self.since), self._machines[0].facts, self.tables)

    @cached_property
    def memory(self) -> Mapping[str, str]:
        return memory_facts(self.text.sieve.after(self.since), self.tables.memory)


# What a missing file needs does not hang on which of two toolkits the reporter has.
_FACT_BY_FACT = ("missing", "tensorflow")

# By the first word of a fact's name.
_GROUPS: dict[str, Callable[[_Derived, Machine], Mapping[str, object]]] = {
    "memory": lambda case, _: case.memory,
    "installer": lambda case, _: installer_facts(case.text.sieve, case.tables.package_readers),
    "interpreter": lambda case, _: interpreter_facts(case.text.sieve, case.tables.package_readers),
    "failing": lambda case, machine: failure_facts(case.failure, machine),
    "missing": lambda case, machine: failure_facts(case.failure, machine),
    "likely": lambda _, machine: likely_facts(machine),
    "toolkit": lambda case, machine: toolkit_facts(case.text.sieve, machine),
    "install": lambda case, machine: install_facts(machine, _verdicts_on(machine), case.requires),
    "uncovered": lambda case, _: uncovered_facts(case._machines, case.requires),
    "switch": lambda case, machine: switch_facts(machine, case.failure, case.requires),
    "companion": lambda case, machine: companion_facts(machine, case.failure),
    "wheel": lambda case, machine: wheel_facts(machine, case.failure),
    "triton": lambda _, machine: triton_facts(machine),
    "rebuild": lambda case, machine: rebuild_facts(machine, case.failure),
    "vllm": lambda _, machine: vllm_facts(machine),
    "tensorflow": lambda case, machine: tensorflow_facts(machine, case.failure),
    "jax": lambda _, machine: frameworks.jax_facts(machine),
    "onnxruntime": lambda case, machine: frameworks.onnxruntime_facts(machine, case.failure),
    "cupy": lambda case, machine: frameworks.cupy_facts(machine, case.failure),
    "ctranslate2": lambda case, machine: frameworks.ctranslate2_facts(machine, case.failure),
    "library": lambda case, machine: frameworks.library_facts(machine, case.failure),
}


def _verdicts_on(machine: Machine) -> dict[str, str]:
    found = architecture_facts(machine) | driver_facts(machine) | compiler_facts(machine) | torchvision_facts(machine)
    return _worded(found)


def _worded(found: Mapping[str, object]) -> dict[str, str]:
    known = ((name, value) for name, value in found.items() if value or value is False)
    return {name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in known}
