"""The command that replaces torch, with everything that has to change with it, and what it takes for granted."""

from collections.abc import Mapping

from bot.resolver.commands import REINSTALL, pip_install
from bot.resolver.companions import release_for
from bot.resolver.machine import Failure, Machine
from bot.resolver.torch_wheel import Wheel, choose_wheel
from bot.tables.versions import Findings, Numbers, Release, dotted, numbers, variant_of

_NUMPY_2_PYTHON = (3, 9)


def install_facts(machine: Machine, verdicts: Mapping[str, str], requires: Mapping[str, str]) -> dict[str, str]:
    repair = _needs_repair(machine, verdicts)
    if not _can_advise(machine, repair=repair):
        return {}
    choice = choose_wheel(machine, requires, repair=repair)
    if not (wheel := choice.wheel):
        return {"install": "none"} if choice.none_exists else {}
    runs = machine.driver_runs(wheel.cuda)
    if machine.jetson and not runs:
        return {}  # Its driver is part of JetPack, and cannot be taken for granted or updated alone.
    python_fits, driver_fits = machine.python in (None, *wheel.pythons), runs is not False
    driver = machine.driver_needed(wheel.cuda) or ""
    pythons = " to ".join(dict.fromkeys(map(dotted, (wheel.pythons[0], wheel.pythons[-1]))))
    sm = wheel.build.sm
    knows_driver = machine.driver_known or (bool(driver) and _gpu_implies_driver(machine, driver))
    assumed = {
        f"a GPU of compute capability {dotted(min(sm))} to {max(sm)[0]}.x": not machine.capability,
        f"driver {driver.partition('.')[0]} or newer": not knows_driver or not (driver_fits or python_fits),
        f"Python {pythons}": not machine.python,
        "that this torch still has such a build": wheel.guessed,
    }
    assumes = [words for words, unknown in assumed.items() if unknown]
    return {
        "install": "needs-python" if not python_fits else "available" if driver_fits else "needs-driver",
        "install_build": f"{_release(wheel, machine).torch}+{variant_of(wheel.cuda)}",
        "install_command": _command(wheel, machine, fresh=not python_fits),
        "install_driver": driver,
        "install_python": pythons,
    } | ({"install_assumes": " and ".join(filter(None, (", ".join(assumes[:-1]), assumes[-1])))} if assumes else {})


def _gpu_implies_driver(machine: Machine, driver: str) -> bool:
    """No driver knows a GPU from before the first toolkit for it."""
    span = machine.tables.cuda.range_for(machine.capability) if machine.capability else None
    first = machine.driver_needed(span[0], fully=True) if span else None
    return first is not None and numbers(first) >= numbers(driver)


def switch_facts(machine: Machine, failure: Failure, requires: Mapping[str, str]) -> Findings:
    """Torch for the CUDA major that a package asks for, or that nvcc has."""
    wanted = failure.cuda or machine.version("nvcc")
    if not wanted or not machine.series or not _can_advise(machine, repair=True):
        return {}
    wheel = choose_wheel(machine, requires, repair=True, cuda_major=wanted[0]).wheel
    if not wheel or machine.python not in (None, *wheel.pythons) or machine.driver_runs(wheel.cuda) is False:
        return {}
    return {"switch_command": _command(wheel, machine), "switch_keeps_release": wheel.number == machine.torch}


def _can_advise(machine: Machine, *, repair: bool) -> bool:
    facts, table = machine.facts, machine.tables.wheels.series
    if facts.get("os") == "macos" or facts.get("torch_build") == "rocm":
        return False
    beyond = (machine.torch or ()) > max(table)
    if (machine.python or ()) > table[max(table)].python[1] and not beyond:
        return False
    # Without the GPU, or for a torch beyond the table, a command is a guess unless something definite is wrong.
    return bool(machine.capability and not beyond) or (repair and bool(machine.capability or not machine.arm))


def _needs_repair(machine: Machine, verdicts: Mapping[str, str]) -> bool:
    return (
        machine.facts.get("torch_build") == "cpu"
        or verdicts.get("nvcc_vs_torch") == "major"
        or "false" in map(verdicts.get, ("arch_supported", "driver_supports_runtime", "torchvision_matches"))
    )


def _release(wheel: Wheel, machine: Machine) -> Release:
    installed = machine.facts.get("torch")
    return next((release for release in wheel.releases if release.torch == installed), wheel.releases[-1])


def _command(wheel: Wheel, machine: Machine, *, fresh: bool = False) -> str:
    """`fresh` is for a new environment."""
    release, wheels = _release(wheel, machine), machine.tables.wheels
    versions = {"torch": release.torch, "torchvision": release.torchvision}
    if machine.installed("torchaudio") or machine.needs_torchaudio():
        versions["torchaudio"] = release.torchaudio
    from_conda = machine.torch_from_conda and not fresh
    if from_conda and wheel.number <= wheels.conda_until:
        # While it is there, conda picks the build for the CPU.
        return ("conda remove -y cpuonly\n" if "cpuonly" in machine.packages else "") + _conda_command(
            versions, wheel.cuda
        )

    # pip is content with any build of the version that it is asked for, unless the +cuNNN is spelt out.
    installed = machine.torch and numbers(machine.facts["torch"])
    same_release = bool(installed and numbers(release.torch)[: len(installed)] == installed) and not fresh
    on_pypi = machine.linux or machine.arm
    on_pypi = on_pypi and wheel.cuda == wheel.series.pypi and bool(machine.torch or fresh) and not same_release
    variant = variant_of(wheel.cuda)
    pins = []
    for name, version in versions.items():
        plain = on_pypi or (name == "torchaudio" and wheel.series.plain_torchaudio)
        pins.append(name if not version else f"{name}=={version}" if plain else f"{name}=={version}+{variant}")
    if not same_release:
        pins += _followers(machine, wheel, release.torch)
    unchanged = same_release and wheel.cuda == machine.torch_cuda
    unchanged = unchanged and machine.installed("torchvision") in (None, release.torchvision)
    index = "" if on_pypi else (wheel.series.pip or wheels.pip).replace("{variant}", variant)
    before = REINSTALL if unchanged and not from_conda else "--upgrade" if wheel.guessed else ""
    return ("conda remove -y pytorch\n" if from_conda else "") + pip_install(*pins, before=before, after=index)


def _followers(machine: Machine, wheel: Wheel, torch: str) -> list[str]:
    """What would break under the new torch."""
    wheels = machine.tables.wheels
    pins = [
        f"{name}=={version}"
        for name in machine.tables.libraries.companions
        if name not in Release._fields and machine.installed(name) and (version := release_for(name, torch, machine))
    ]
    numpy = machine.installed("numpy")
    came_from_numpy_1 = machine.torch and machine.torch < wheels.numpy_2_from
    may_be_2 = numbers(numpy)[0] > 1 if numpy else not came_from_numpy_1
    if wheel.number < wheels.numpy_2_from and may_be_2:
        exists = machine.python and machine.python >= _NUMPY_2_PYTHON and machine.python in wheel.pythons
        pins.append(f"numpy=={wheels.last_numpy_1}" if exists else "numpy<2")
    return pins


def _conda_command(versions: Mapping[str, str], cuda: Numbers) -> str:
    pins = " ".join(f"{'pytorch' if name == 'torch' else name}={version}" for name, version in versions.items())
    if numbers(versions["torch"]) >= (1, 13):
        return f"conda install {pins} pytorch-cuda={dotted(cuda)} -c pytorch -c nvidia"
    return f"conda install {pins} cudatoolkit={dotted(cuda)} -c pytorch -c conda-forge"
