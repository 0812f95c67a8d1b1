"""What a failed build is put down to, given the compilers in the report."""

import pytest

from tests.reports import diagnosed

FAILED = "error: command '/usr/local/cuda/bin/nvcc' failed with exit code 1"


def nvcc(version):
    return f"Cuda compilation tools, release {version}, V{version}.89"


def findings(*lines):
    return diagnosed("\n".join(lines)).findings


def rules(*lines):
    return [finding.rule for finding in findings(*lines)]


def test_a_bare_failure_asks_for_the_first_error_and_guesses_nothing():
    diagnosis = diagnosed(FAILED)
    assert not diagnosis.findings[0].causes
    assert diagnosis.asks[0].id == "first-compiler-error"


@pytest.mark.parametrize(
    ("environment", "rule"),
    [
        (f"torch 2.1.0+cu118\n{nvcc('12.4')}", "nvcc-major-behind-failure"),
        (f"torch 2.1.0+cu121\n{nvcc('12.4')}", "cuda-build-failed"),
        (f"gcc (GCC) 13.2.0\n{nvcc('11.8')}", "gcc-behind-failure"),
        (f"GPU: RTX 4090\n{nvcc('11.3')}", "nvcc-lacks-gpu"),
        (f"GPU: GTX 1080\n{nvcc('13.0')}", "nvcc-lacks-gpu"),
        (f"torch 2.1.0+cu118\nGPU: RTX 5090\ngcc (GCC) 14.2.0\n{nvcc('12.4')}", "nvcc-major-behind-failure"),
    ],
)
def test_a_bare_failure_is_put_down_to_what_the_environment_proves(environment, rule):
    assert rules(environment, FAILED) == [rule]


def test_the_compilers_own_message_beats_an_inference():
    header = "fatal error: THC/THC.h: No such file or directory"
    assert rules("torch 2.1.0+cu118", nvcc("12.4"), header, FAILED) == ["torch-api-removed"]


def test_a_minor_difference_between_nvcc_and_torch_is_never_a_finding():
    warning = (
        "UserWarning: The detected CUDA version (12.4) has a minor version mismatch with the version that was used to"
        " compile PyTorch (12.1). Most likely this shouldn't be a problem."
    )
    assert not diagnosed(warning).speak
    assert rules(warning, FAILED) == ["cuda-build-failed"]


def test_a_mismatch_without_a_failure_is_no_finding():
    assert not diagnosed(f"How do I export to ONNX?\ntorch 2.1.0+cu118\n{nvcc('12.4')}").speak


@pytest.mark.parametrize(
    ("target", "step"), [("35", "Remove `compute_35`"), ("89", "CUDA 11.8 or later"), ("120", "CUDA 12.8 or later")]
)
def test_an_unknown_architecture_is_either_dropped_or_needs_a_newer_toolkit(target, step):
    (finding,) = findings(f"nvcc fatal   : Unsupported gpu architecture 'compute_{target}'", FAILED)
    assert step in finding.causes[0].fix


def test_the_gcc_to_install_is_the_newest_that_the_toolkit_accepts():
    (finding,) = findings("gcc (GCC) 13.2.0", nvcc("11.8"), "error: #error -- unsupported GNU version!", FAILED)
    assert "CC=gcc-11 " in finding.causes[0].command.text


def test_a_cpu_torch_explains_why_cuda_home_seems_unset():
    assert rules("torch 2.5.1+cpu", "OSError: CUDA_HOME environment variable is not set.") == ["cpu-torch-sees-no-gpu"]


def test_torchs_warning_about_cl_gives_way_to_a_real_compiler_error():
    warning = "cpp_extension.py:380: UserWarning: Error checking compiler version for cl: [WinError 2]"
    header = "fatal error C1083: Cannot open include file: 'THC/THC.h': No such file or directory"
    assert rules(warning, header, FAILED) == ["torch-api-removed"]


def test_only_the_removed_api_that_the_log_shows_is_named():
    (finding,) = findings("ops.cpp:22:5: error: 'AT_CHECK' was not declared in this scope")
    assert "TORCH_CHECK" in finding.causes[0].fix
    assert not any("THC" in cause.text for cause in finding.causes)


def test_a_missing_extension_follows_from_the_build_that_failed():
    missing = "ModuleNotFoundError: No module named 'selective_scan_cuda'"
    assert rules("fatal error: cusparse.h: No such file or directory", FAILED, missing) == ["cuda-headers-not-found"]
