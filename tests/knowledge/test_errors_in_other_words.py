"""Well-known errors that are paraphrased instead of pasted, and sentences that merely share their words."""

import pytest

from tests.reports import diagnosed

RETOLD = {
    "toolkit-mismatch-retold": ["My nvcc doesn't match torch.", "cuda和pytorch版本对不上"],
    "old-driver-retold": ["CUDA refuses to start and says that it needs a newer driver."],
    "cpu-torch-retold": ["The launcher keeps pulling the CPU build of torch onto my RTX 3060."],
    "missing-toolkit-retold": ["Setup doesn't pick up my CUDA_HOME."],
    "missing-library-retold": ["It can't load cuBLAS.", "启动时提示cudnn丢失"],
    "out-of-memory-respelt": ["My GPU goes out of memmory in the second epoch."],
    "extension-build-retold": ["mamba_ssm won't install.", "cuda算子编译失败"],
    "project-predates-gpu": ["My RTX 5070 seems incompatible with this environment."],
    # The versions prove the cause.
    "driver-behind-torch": ["CUDA says that my driver is outdated. I have driver 470.82.01 and torch 2.1.0+cu121."],
    "tensorflow-needs-other-cuda": ["I get a CUDA version mismatch with tensorflow 2.10 and CUDA 12.2."],
}
ALIKE = [
    "Maybe the CUDA versions are incompatible.",
    "The service should warn when the NVIDIA driver is too old for CUDA.",
    "I want to run on the CPU, and my torch has no CUDA.",
    "The profile shows cuDNN, but the timeline is missing.",
    "Does the current environment detect cuDNN?",
    "The attribute CuDNNLSTM doesn't exist.",
    "It takes long to recover from a ResourceExhaustedError on the GPU.",
    "mamba_ssm won't install on my Radeon RX 6800.",
    "My nvcc doesn't match torch.\nTraceback (most recent call last):\nKeyError: 'lr'",
]


@pytest.mark.parametrize(("rule", "text"), [(rule, text) for rule, texts in RETOLD.items() for text in texts])
def test_a_paraphrased_error_is_answered(rule: str, text: str) -> None:
    diagnosis = diagnosed(text)
    assert diagnosis.speak
    assert [finding.rule for finding in diagnosis.findings] == [rule]


@pytest.mark.parametrize("text", ALIKE)
def test_a_look_alike_gets_no_comment(text: str) -> None:
    assert not diagnosed(text).speak
