"""The shell, the program and the stage that a report shows decide which step it gets."""

import pytest

from tests.reports import diagnosed

NO_GPU = "My GPU is not detected, and it fails."
ILLEGAL = "CUDA error: an illegal memory access was encountered"
NO_KERNEL = "parallel_for failed: no kernel image is available for execution on the device"


def said(report):
    first = diagnosed(report).findings[0]
    return " ".join([first.title, first.summary, *(f"{cause.text} {cause.fix}" for cause in first.causes)])


@pytest.mark.parametrize(
    ("report", "wanted", "unwanted"),
    [
        ("'CUDA_VISIBLE_DEVICES' is not recognized as an internal or external command", 'set "NAME=value"', "pip"),
        ("The term 'FORCE_CUDA=1' is not recognized as the name of a cmdlet", "$env:NAME", 'set "'),
        (
            "FORCE_CUDA=1 pip install .\n'FORCE_CUDA' is not recognized as an internal or external command",
            "--no-cache-dir",
            "$env",
        ),
        (
            "ImportError: DLL load failed while importing splat_kernels: The specified procedure could not be found.",
            "another torch",
            "driver",
        ),
        (f"My CUTLASS C++ example stops on an H100.\n{NO_KERNEL}", "CUTLASS_NVCC_ARCHS=90a", "torch"),
        ("SamplerCustomAdvanced\nCUDA error: invalid argument", "--disable-pinned-memory", "shapes"),
        ("Sampling a video on my RTX 4090 is fine, but then VAE decoding gives an OOM error.", "tiles", "no_grad"),
        ("Why does it not use my GPU? I installed onnx-gpu.", "ONNX Runtime", "TensorFlow"),
        (f"{NO_GPU}\nWARNING: Skipping torch as it is not installed.", "environment of its own", "satisfied"),
        (f"{NO_GPU} For torch, pip says that it is already satisfied.", "Uninstall that first", "of its own"),
        (f"Since I updated the driver, {NO_GPU.lower()}", "update the program", "without CUDA"),
        ("On my A100:\nRuntimeError: FlashAttention-3 only supports Hopper GPUs or newer.", "Attention 2", "precision"),
    ],
)
def test_the_step_fits(report, wanted, unwanted):
    advice = said(report)
    assert wanted in advice
    assert unwanted not in advice


def test_a_module_that_is_merely_missing_is_not_taken_for_a_gpu_extension():
    error = "ImportError: DLL load failed while importing image_kernels: The specified module could not be found."
    assert not diagnosed(error).speak


def test_asking_how_to_solve_it_is_a_complaint():
    assert diagnosed("推理的问题\n24G的卡也爆显存, 怎么解决").speak


def test_something_that_mitigates_a_shortage_is_no_report_of_one():
    assert not diagnosed("A loader that mitigates OOM\nI wrote it for my RTX 3060.").speak


@pytest.mark.parametrize(("title", "simulates"), [("Crash in training", False), ("Crash with my own potential", True)])
def test_training_a_potential_is_no_simulation(title, simulates):
    [finding] = diagnosed(f"I run GPUMD.\n{ILLEGAL}", title=title).findings
    assert (finding.rule == "simulation-faults") is simulates
