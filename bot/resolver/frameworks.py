"""Frameworks that load NVIDIA's libraries without torch: which they need, and the release or extra that brings them."""

import re
from collections import Counter
from collections.abc import Callable

from bot.resolver.commands import SHOW_LIBRARIES, pip_install
from bot.resolver.machine import Failure, Machine
from bot.resolver.torch_dependencies import torch_pins
from bot.tables.packages import Needs, admits, parsed
from bot.tables.versions import Findings, Numbers, dotted, numbers

_CUPY = re.compile(r"cupy-cuda(\d\d?)[x\d]")


def tensorflow_facts(machine: Machine, failure: Failure) -> Findings:
    version, needs = _tensorflow_at_work(machine, failure)
    if not (needs and needs.cuda):
        return {}
    table = machine.tables.libraries.tensorflow
    facts: Findings = {"tensorflow_cuda": dotted(needs.cuda), "tensorflow_cudnn": dotted(needs.cudnn)}
    facts |= {"tensorflow_release": version, "tensorflow_conda": needs.conda or None}
    toolkit = machine.likely_toolkit
    facts["tensorflow_vs_toolkit"] = machine.compare_cuda(needs.cuda, toolkit)
    if version and toolkit and min(needs.cuda, toolkit) == table.renamed_after and toolkit != needs.cuda:
        facts["tensorflow_vs_toolkit"] = "other"
    facts["tensorflow_cudnn_fits"] = _cudnn_fits(machine.version("cudnn", 2), needs.cudnn)
    facts["tensorflow_driver_fits"] = machine.driver_runs(needs.cuda)
    facts["tensorflow_driver"] = machine.driver_needed(needs.cuda)
    if machine.capability and not needs.extra:
        facts["tensorflow_predates_gpu"] = machine.tables.cuda.predates(needs.cuda, machine.capability)
    facts["tensorflow_for_gpu"] = _tensorflow_for_gpu(machine)
    facts["tensorflow_for_toolkit"] = _tensorflow_for_toolkit(machine)
    if machine.windows or machine.arm:
        return facts
    if version and (pin := _tensorflow_with_extra(machine, version, needs)):
        facts["tensorflow_command"] = pip_install(pin)
    elif needs.cuda[0] == table.renamed_after[0] and needs.cuda > table.renamed_after and not machine.torch:
        wheels = [library_pin(machine, library, needs.cuda[0], needs.cudnn[0]) for library in table.loads]
        facts["tensorflow_wheels"] = pip_install(*filter(None, wheels)) if all(wheels) else None
    return facts


def _tensorflow_at_work(machine: Machine, failure: Failure) -> tuple[str | None, Needs | None]:
    """The file that it looks for says more than a version in a list, which may be another environment's."""
    version = machine.installed("tensorflow") or machine.installed("tensorflow-gpu")
    needs = machine.tables.packages.needs("tensorflow", version) if version else None
    # Only cuDNN opens cuBLASLt, and may be a build for any CUDA.
    if failure.cuda and not (
        needs and (needs.cuda[: len(failure.cuda)] == failure.cuda or "blasLt" in (failure.file or ""))
    ):
        return None, _commonest_tensorflow(machine, failure.cuda)
    other_cudnn = failure.library == "cudnn" and failure.version and needs and needs.cudnn[:1] != failure.version[:1]
    # Installing a release with its extra settles it, whichever one ran.
    if other_cudnn and version and needs and not _tensorflow_with_extra(machine, version, needs):
        return None, None
    return version, needs


def _cudnn_fits(have: Numbers | None, wanted: Numbers) -> bool | None:
    """It takes the same major version, and at least that minor one."""
    if not have or (have[0] == wanted[0] and len(have) < len(wanted)):
        return None
    return have[0] == wanted[0] and have >= wanted


def _tensorflow_with_extra(machine: Machine, version: str, needs: Needs) -> str | None:
    """The installed release, or the last patch of its series where that is not exact or lacks the extra."""
    if needs.extra and _is_exact(version):
        return f"tensorflow[{needs.extra}]=={version}"
    series = numbers(version)[:2]
    rows = machine.tables.packages.newest_first("tensorflow")
    patch, later = next(
        ((each, row) for each, row in rows if numbers(each)[:2] == series), (f"{dotted(series)}.*", needs)
    )
    return f"tensorflow[{later.extra}]=={patch}" if later.extra else None


def _is_exact(version: str) -> bool:
    """Whether pip can be asked for it, unlike a series or a nightly build."""
    return len(parsed(version).release) > 2 and not parsed(version).is_prerelease


def _commonest_tensorflow(machine: Machine, cuda: Numbers) -> Needs | None:
    """The libraries that serve the most releases for that CUDA."""
    rows = machine.tables.packages.newest_first("tensorflow")
    fitting = [needs for _, needs in rows if needs.cuda[: len(cuda)] == cuda]
    if not fitting or any(needs.extra for needs in fitting):
        return None
    commonest = Counter(needs.conda for needs in fitting).most_common(1)[0][0]
    return next(needs for needs in fitting if needs.conda == commonest)


def _tensorflow_for_gpu(machine: Machine) -> str | None:
    """The oldest release that brings its own libraries and knows the GPU."""
    if not (gpu := machine.capability):
        return None
    rows, predates = reversed(list(machine.tables.packages.newest_first("tensorflow"))), machine.tables.cuda.predates
    return next((each for each, needs in rows if needs.extra and not predates(needs.cuda, gpu)), None)


def _tensorflow_for_toolkit(machine: Machine) -> str | None:
    """The newest series that is built for exactly this toolkit, and exists for this Python."""
    if not (toolkit := machine.likely_toolkit):
        return None
    rows = machine.tables.packages.newest_first("tensorflow")
    meant = [(version, needs) for version, needs in rows if needs.cuda[: len(toolkit)] == toolkit]
    if len({needs.cuda for _, needs in meant}) != 1:
        return None
    for version, needs in meant:
        on_cpu_only = machine.windows and numbers(version)[:2] > machine.tables.libraries.tensorflow.last_for_windows
        if not on_cpu_only and machine.python_fits(needs.python):
            return dotted(numbers(version)[:2])
    return None


def jax_facts(machine: Machine) -> Findings:
    version = machine.installed("jax") or machine.installed("jaxlib")
    needs = machine.tables.packages.needs("jax", version) if version else None
    if not version or not _is_exact(version) or (needs and not needs.extra):
        version, needs = _newest(machine, "jax", lambda needs: bool(needs.extra and machine.python))
    if not version:
        return {}
    extras = (needs or next(machine.tables.packages.newest_first("jax"))[1]).extra.split()
    # Wheels of a second CUDA major would overwrite those that are there.
    present = [extra for extra in extras if f"jax-{extra}-plugin" in machine.packages]
    of_torch = [extra for extra in extras if machine.likely_cuda and extra == f"cuda{machine.likely_cuda[0]}"]
    running = [extra for extra in (*of_torch, *present, *extras) if machine.driver_runs(_cuda(extra)) is not False]
    extra = running[0] if running else extras[0]
    return {
        "jax_command": pip_install(f"jax[{extra}]=={version}"),
        "jax_driver": None if running else (machine.driver_needed(_cuda(extra)) or "").partition(".")[0],
    }


def _cuda(extra: str) -> Numbers:
    return int(extra.removeprefix("cuda")), 1


def onnxruntime_facts(machine: Machine, failure: Failure) -> Findings:
    name, table = "onnxruntime-gpu", machine.tables.packages
    version = machine.packages.version(name)
    stated = version or machine.facts.get("onnxruntime")
    needs = table.needs(name, stated) if stated else None
    if needs and failure.cuda and needs.cuda[: len(failure.cuda)] != failure.cuda:
        needs = None
    # The same release is built for other libraries on other indexes.
    if needs and failure.library == "cudnn" and failure.version and needs.cudnn[:1] != failure.version[:1]:
        needs = None
    cuda = needs.cuda if needs else failure.cuda
    facts: Findings = {
        "onnxruntime_cuda": dotted(cuda) if cuda else None,
        "onnxruntime_cudnn": dotted(needs.cudnn) if needs else None,
        "onnxruntime_vs_toolkit": machine.compare_cuda(cuda, machine.likely_toolkit),
        "onnxruntime_cudnn_fits": _cudnn_fits(machine.version("cudnn", 2), needs.cudnn) if needs else None,
    }
    own, cudnn = machine.likely_cuda, _torch_cudnn(machine)
    if machine.arm:
        return facts
    if "onnxruntime" in machine.packages:
        wanted = version or (_newest(machine, name, lambda row: row.cuda == own[:1])[0] if own else None)
        command = pip_install(f"{name}=={wanted}" if wanted else name, remove=("onnxruntime", name))
        return facts | {"onnxruntime_fault": "overwritten" if version else "cpu", "onnxruntime_command": command}
    if own and cudnn:
        if needs and (needs.cuda, needs.cudnn) == (own[:1], cudnn):
            return facts | {"onnxruntime_fault": "not-loaded"}
        release, _ = _newest(machine, name, lambda row: (row.cuda, row.cudnn) == (own[:1], cudnn))
        if not release:
            return facts | {"onnxruntime_fault": "none-fits"}
        fault = "differs" if cuda else "unlisted"
        return facts | {"onnxruntime_fault": fault, "onnxruntime_command": pip_install(f"{name}=={release}")}
    if machine.torch or not cuda:
        return facts
    if not (needs and needs.extra):
        # Whoever has a toolkit is not sent to another release, and a form's version may be the CPU edition's.
        if machine.likely_toolkit or not (version or failure.cuda):
            return facts
        version, needs = _newest(machine, name, lambda row: bool(row.extra) and row.cuda[0] == max(cuda[0], 12))
    if not (version and needs) or machine.driver_runs((*needs.cuda, 1)) is False:
        return facts
    return facts | {
        "onnxruntime_fault": "bare",
        "onnxruntime_command": pip_install(f"{name}[{needs.extra}]=={version}"),
    }


def cupy_facts(machine: Machine, failure: Failure) -> Findings:
    installed = [name for name in machine.packages if name == "cupy" or _CUPY.fullmatch(name)]
    if installed == ["cupy"]:
        return {}  # It is from conda or was compiled here.
    edition = _CUPY.fullmatch(installed[0]) if len(installed) == 1 else None
    built_for = edition[1] if edition else str(failure.cuda[0]) if failure.cuda else ""
    at_hand = machine.likely_cuda or machine.version("nvcc")
    major = str(at_hand[0]) if at_hand else built_for
    name = f"cupy-cuda{major}x"
    swap = len(installed) > 1 or bool(built_for and built_for != major)
    # The extra would replace the libraries that torch has pinned.
    version, needs = _newest(machine, name, lambda row: swap or (bool(row.extra) and not machine.torch))
    if not (version and needs):
        return {}
    if swap:
        command = pip_install(f"{name}=={version}", remove=installed or [f"cupy-cuda{built_for}x"])
        fault = "several" if len(installed) > 1 else "differs"
        return {"cupy_fault": fault, "cupy_cuda": built_for or None, "cupy_command": command}
    if (have := machine.installed(name)) and (machine.tables.packages.needs(name, have) or needs).extra:
        version = have
    return {"cupy_fault": "bare", "cupy_cuda": major, "cupy_command": pip_install(f"{name}[{needs.extra}]=={version}")}


def ctranslate2_facts(machine: Machine, failure: Failure) -> Findings:
    """Its later releases do without cuDNN, whose major version is what clashes with torch's."""
    own = machine.likely_cuda or machine.likely_toolkit
    version = machine.packages.version("ctranslate2")
    if failure.library == "cudnn":
        release, _ = _newest(machine, "ctranslate2", lambda row: not row.cudnn)
        if release and (not version or parsed(release) != parsed(version)) and (not own or own[0] >= 12):
            return {"ctranslate2_command": pip_install(f"ctranslate2=={release}")}
    return {}


def library_facts(machine: Machine, failure: Failure) -> Findings:
    """The wheel that holds the missing file, unless it would replace one of torch's."""
    cuda, own, pin = failure.cuda, machine.likely_cuda, None
    if failure.library and cuda and not machine.arm and (not machine.torch or (own and own[0] != cuda[0])):
        pin = library_pin(machine, failure.library, cuda[0], 0)
    return {"library_command": pin and pip_install(pin), "library_path_command": SHOW_LIBRARIES}


def library_pin(machine: Machine, library: str, cuda_major: int, cudnn_major: int) -> str | None:
    name = machine.tables.libraries.wheel(library, cuda_major)
    last = machine.tables.libraries.last_wheels.get(name)
    pins = [f"=={last}"] if last else [row.pinned.get(name) for _, row in machine.tables.packages.newest_first("torch")]
    return next(
        (name + pin for pin in pins if pin and (library != "cudnn" or pin.startswith(f"=={cudnn_major}."))), None
    )


def _torch_cudnn(machine: Machine) -> Numbers | None:
    """Its major version, which all builds of a release share."""
    pin = next((pin for name, pin in torch_pins(machine).items() if "cudnn" in name), None)
    return numbers(pin.removeprefix("=="))[:1] if pin else (8,) if machine.series and machine.likely_cuda else None


def _newest(machine: Machine, name: str, fits: Callable[[Needs], bool]) -> tuple[str | None, Needs | None]:
    """Among those for this Python that leave NumPy as it is."""
    numpy = machine.installed("numpy")
    old_torch = machine.torch and machine.torch < machine.tables.wheels.numpy_2_from
    numpy = numpy or (machine.tables.wheels.last_numpy_1 if old_torch else None)
    for version, needs in machine.tables.packages.newest_first(name):
        if fits(needs) and machine.python_fits(needs.python) and (not numpy or admits(needs.numpy, numpy)):
            return version, needs
    return None, None
