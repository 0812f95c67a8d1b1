"""A machine with several models of GPU, of which torch lacks one."""

import pytest

from tests.reports import diagnosed

NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"


def on(torch, *gpus, error=NO_KERNEL):
    cards = "\n".join(f"GPU {index}: NVIDIA GeForce {name}" for index, name in enumerate(gpus))
    environment = f"PyTorch version: {torch}\nIs debug build: False\nGPU models and configuration:\n{cards}\n"
    return diagnosed(f"```\n{error}\n```\n```\n{environment}\nNvidia driver version: 575.51\n```")


@pytest.mark.parametrize("gpus", [("RTX 3090", "RTX 5090"), ("RTX 5090", "RTX 3090", "RTX 3090")])
def test_the_card_that_torch_lacks_is_named_wherever_it_stands_in_the_list(gpus):
    diagnosis = on("2.5.1+cu121", *gpus)
    [cause] = diagnosis.findings[0].causes
    assert "RTX 5090" in cause.text and "+cu128" in cause.command.text
    assert not diagnosis.asks


def test_no_wheel_is_offered_that_would_lose_the_other_card():
    [cause] = on("2.5.1+cu121", "RTX 5090", "GTX 1080 Ti").findings[0].causes
    assert "CUDA_VISIBLE_DEVICES" in cause.fix and not cause.command


@pytest.mark.parametrize(
    "diagnosis",
    [
        lambda: on("2.5.1+cu121", "RTX 3090", "RTX 4090"),
        lambda: on("2.5.1+cu121", "RTX 3090", "RTX 5090", error="RuntimeError: CUDA out of memory."),
        lambda: diagnosed(f"With torch 2.5.1+cu121 I tried an RTX 3090 and an RTX 5090.\n```\n{NO_KERNEL}\n```"),
    ],
    ids=["both are covered", "another error", "two machines"],
)
def test_no_card_is_blamed_without_cause(diagnosis):
    assert "one-card-not-covered" not in [cause.id for cause in diagnosis().findings[0].causes]
