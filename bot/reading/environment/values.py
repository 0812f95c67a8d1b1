"""From the characters that a reader captured to facts in one spelling each."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from pydantic import Field, model_validator

from bot.documents import Model
from bot.patterns import AnyPattern
from bot.tables.gpus import GpuTable

Values = tuple[tuple[str, str], ...]

GPU_NAME_BYTES = 48
"""A pattern only finds where a GPU's name starts; the table says where it ends."""
_ARCH = re.compile(r"(arch=)?(sm|compute)_(\d{2,3}[af]?)")
_PACKAGE = re.compile(r"(\d+(?:\.\d+)+(?:(?:a|b|rc)\d+)?(?:\.post\d+)?)(?:[.-]?(dev\d*))?(?:\s*\+\s*(.*))?")
_VARIANT = re.compile(r"cu(?:da)?(\d\d?)\.?(\d)|(cpu|rocm)")
_MAX_ARCHS = 24


class Spelling(Model):
    """A slip in a GPU's name, and what to write in its place."""

    pattern: AnyPattern
    write: str = Field(max_length=20)

    @model_validator(mode="after")
    def _marks_the_slip(self) -> Self:
        if "slip" not in self.pattern.groups:
            raise ValueError("the pattern needs a group (?P<slip>...)")
        return self

    def mended(self, name: bytes) -> bytes:
        if not (found := self.pattern.search(name)):
            return name
        start, end = found.spans[self.pattern.groups["slip"]]
        return name[:start] + self.write.encode() + name[end:] if start >= 0 else name


def _cuda(name: str, written: str) -> Values:
    """11.8.89, 118 as in cu118, and 11080 as the runtime counts, are all 11.8."""
    if "." in written:
        return ((name, ".".join(written.split(".")[:2])),)
    number = int(written)
    if number >= 1000:
        return ((name, f"{number // 1000}.{number % 1000 // 10}"),)
    return ((name, f"{number // 10}.{number % 10}" if number >= 70 else written),)


def _torch_cuda(written: str) -> Values:
    return (*_cuda("torch_cuda", written), ("torch_build", "cuda"))


def _cudnn(written: str) -> Values:
    parts = [int(part) for part in written.split(".")]
    number = parts[0]
    if 90 <= number < 100:  # torch's build details split cuDNN 9's number by the older formula: 91.0.2 is 9.10.2.
        number = sum(part * weight for part, weight in zip(parts, (1000, 100, 1), strict=False))
    if number < 1000:
        return (("cudnn", ".".join(map(str, parts))),)
    major, rest = divmod(number, 10_000 if number >= 10_000 else 1000)
    return (("cudnn", f"{major}.{rest // 100}.{rest % 100}"),)


def _package(name: str, written: str) -> Values:
    found = _PACKAGE.match(written)
    if not found:
        return ()
    release, nightly, local = found.groups()
    values = [(name, f"{release}.{nightly}" if nightly else release)]
    if name not in ("torch", "torchvision"):
        return tuple(values)
    variant = _VARIANT.match(local or "")
    if variant:
        values.append((f"{name}_build", variant[3] or "cuda"))
        if variant[1]:
            values.append((f"{name}_cuda", f"{variant[1]}.{variant[2]}"))
    if name == "torch" and (nightly or "a" in release or (local and not variant)):
        values.append(("torch_custom", "true"))
    return tuple(values)


def _archs(written: str) -> Values:
    # In `arch=compute_86,code=sm_86` only the second half says what was built.
    built = {(kind, number) for source, kind, number in _ARCH.findall(written.replace("\n", "")) if not source}
    ordered = sorted(built, key=lambda arch: (arch[0] != "sm", int(arch[1].rstrip("af")), arch[1]))[:_MAX_ARCHS]
    return (("torch_archs", " ".join(map("_".join, ordered))),) if ordered else ()


def _capability(written: str) -> Values:
    digits = "".join(re.findall(r"\d", written))
    return (("capability", f"{int(digits[:-1])}.{digits[-1]}"),)


def _python(written: str) -> Values:
    return (("python", written if "." in written else f"{written[0]}.{written[1:]}"),)


_READERS: dict[str, Callable[[str], Values]] = {
    **{name: partial(_package, name) for name in ("torch", "torchvision", "torchaudio", "tensorflow", "jax")},
    **{
        name: partial(_cuda, name) for name in ("nvcc", "driver_cuda", "stated_cuda", "loaded_cuda", "torchvision_cuda")
    },
    "torch_cuda": _torch_cuda,
    "torch_archs": _archs,
    "cudnn": _cudnn,
    "capability": _capability,
    "gpu_index": lambda written: (("gpu_count", str(int(written) + 1)),),
    "python": _python,
    "cuda_available": lambda written: (("cuda_available", "true" if written in ("true", "yes") else "false"),),
}


def values_of(name: str, written: bytes) -> Values:
    """One capture can hold several facts: `2.1.0+cu118` also says what torch was built for."""
    text = written.decode("ascii", errors="replace")
    return _READERS[name](text.lower()) if name in _READERS else ((name, text),)


def gpu_at_start(written: bytes, spellings: Sequence[Spelling], gpus: GpuTable) -> Values:
    for spelling in spellings:
        written = spelling.mended(written)
    return (("gpu", gpu),) if (gpu := gpus.name_at_start(written.decode("ascii", errors="replace"))) else ()
