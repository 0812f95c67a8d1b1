"""An installation's facts as numbers that can be compared."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.lazy import lazy
from bot.reading.packages import Packages
from bot.tables import Tables
from bot.tables.packages import admits
from bot.tables.versions import Arch, Numbers, Series, at_least, dotted, numbers

_WITH_CONDA_TORCH = ("pytorch-mutex", "pytorch-cuda", "cudatoolkit", "cpuonly")


@dataclass(frozen=True)
class Failure:
    """What could not be loaded, as far as the report says."""

    package: str | None = None
    """By its module's name."""
    file: str | None = None
    """The file of NVIDIA's that was not found."""
    library: str | None = None
    """The key in libraries.yml of that file, or of a library that lacks a symbol."""
    version: Numbers = ()
    """The number in the file's name."""
    cuda: Numbers | None = None
    """The CUDA version that the file belongs to."""


@dataclass(frozen=True)
class Machine:
    facts: Mapping[str, str]
    packages: Packages
    capability: Numbers | None
    jetson: bool
    arm: bool
    tables: Tables
    needs_torchaudio: Callable[[], object]
    """Whether it is in use although no list shows it. That takes a search, which few reports need."""

    @classmethod
    def of(cls, facts: Mapping[str, str], packages: Packages, tables: Tables, text: bytes = b"") -> "Machine":
        gpu = tables.gpus.find(facts["gpu"]) if "gpu" in facts else None
        capability = facts.get("capability") or (gpu.capability if gpu else None)
        jetson = capability in tables.gpus.jetson
        arm = jetson or facts.get("cpu_arch") == "arm" or bool(gpu and gpu.arm)

        def audio() -> object:
            return tables.package_readers.needs_torchaudio.search(text)

        return cls(facts, packages, numbers(capability) if capability else None, jetson, arm, tables, audio)

    def version(self, name: str, parts: int | None = None) -> Numbers | None:
        return numbers(self.facts[name])[:parts] if name in self.facts else None

    def installed(self, name: str) -> str | None:
        """A package's version, without its `+cu118`."""
        return self.facts.get(name) or self.packages.get(name, "").partition("+")[0] or None

    def python_fits(self, specifier: str) -> bool:
        return not self.python or admits(specifier, dotted(self.python))

    @lazy
    def python(self) -> Numbers | None:
        return self.version("python", 2)

    @lazy
    def torch(self) -> Numbers | None:
        """The series, such as (2, 1)."""
        return self.version("torch", 2)

    @lazy
    def torch_cuda(self) -> Numbers | None:
        return None if self.facts.get("torch_build") in ("cpu", "rocm") else self.version("torch_cuda", 2)

    @lazy
    def series(self) -> Series | None:
        """The table's entry for the installed torch, if that is an official build."""
        return self.tables.wheels.series.get(self.torch) if self.torch and "torch_custom" not in self.facts else None

    @lazy
    def likely_cuda(self) -> Numbers | None:
        """Torch's CUDA. A package list shows PyPI's build for Linux, and no other, without a `+cu118`."""
        if self.torch_cuda or "torch_build" in self.facts or not self.series or self.windows or self.arm:
            return self.torch_cuda
        return self.series.pypi if "+" not in self.packages.get("torch", "+") and not self.torch_from_conda else None

    @property
    def likely_toolkit(self) -> Numbers | None:
        """Without torch, a CUDA version that the reporter names is that of their toolkit, if there is such a one."""
        stated, toolkits = None if self.torch else self.version("stated_cuda", 2), self.tables.cuda.toolkits
        # A form asks for "CUDA/cuDNN", and 8.1 is the answer to its second half.
        is_cudnn = stated and len(stated) == 2 and min(toolkits) < stated < max(toolkits) and stated not in toolkits
        return self.version("nvcc", 2) or (None if is_cudnn else stated)

    def compare_cuda(self, wanted: Numbers | None, have: Numbers | None) -> str | None:
        """Whether a library of one version stands in for that of the other."""
        if not (wanted and have):
            return None
        parts = 1 if wanted[0] >= self.tables.cuda.minor_compatible_from else min(len(wanted), len(have))
        return "same" if wanted[:parts] == have[:parts] else "other"

    @property
    def torch_from_conda(self) -> bool:
        """People write `pytorch` too, so it takes one of the packages that only conda installs with it."""
        return "pytorch" in self.packages and any(map(self.packages.__contains__, _WITH_CONDA_TORCH))

    @property
    def archs(self) -> tuple[Arch, ...]:
        return tuple(map(Arch.of, self.facts.get("torch_archs", "").split()))

    @property
    def windows(self) -> bool:
        return self.facts.get("os") == "windows"

    @property
    def linux(self) -> bool:
        return self.facts.get("os") in ("linux", "wsl")

    @property
    def driver_known(self) -> bool:
        return "driver" in self.facts or "driver_cuda" in self.facts

    def driver_needed(self, cuda: Numbers, *, fully: bool = False) -> str | None:
        table = self.tables.cuda
        toolkit = table.toolkits.get(cuda) or (None if fully else table.same_driver(cuda))
        if not toolkit:
            return None
        pair = toolkit.ships_with if fully else toolkit.runs_on or toolkit.ships_with
        # WSL runs on the Windows driver.
        return pair[self.facts.get("os") in ("windows", "wsl")]

    def driver_runs(self, cuda: Numbers, *, fully: bool = False) -> bool | None:
        """`fully` includes compiling that toolkit's PTX, which an older driver of the same major cannot do."""
        # The level comes first, since it takes in a compatibility package and the driver's number does not.
        if level := self.version("driver_cuda"):
            return level >= cuda if fully or cuda[0] < self.tables.cuda.minor_compatible_from else level[0] >= cuda[0]
        driver = self.version("driver")
        needed = driver and self.driver_needed(cuda, fully=fully)
        return at_least(driver, numbers(needed)) if driver and needed else None
