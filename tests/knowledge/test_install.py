"""Which install fault a report's environment points to, and which step it is given."""

import pytest

from tests.reports import THREADS, diagnosed, verdict

NO_IMAGE = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
NO_GPUS = "RuntimeError: No CUDA GPUs are available"
CUDNN = "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"
DRIVER_535 = "| NVIDIA-SMI 535.54.03   Driver Version: 535.54.03   CUDA Version: 12.2 |"


def first(*lines, **options):
    return diagnosed("\n".join(lines), **options).findings[0]


def advice(finding):
    return " ".join(
        f"{cause.text} {cause.fix} {cause.command.text if cause.command else ''}" for cause in finding.causes
    )


@pytest.mark.parametrize(
    "error",
    [
        NO_IMAGE,
        CUDNN,
        "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm(handle)`",
        "RuntimeError: CUDA error: invalid configuration argument",
    ],
)
def test_an_error_on_a_gpu_that_the_wheel_lacks_is_one_finding_about_the_wheel(error):
    (finding,) = diagnosed(f"torch 1.11.0+cu102 on an RTX 3090\n{error}").findings
    assert finding.rule == "torch-lacks-gpu"
    assert "torch==1.11.0+cu113" in finding.causes[0].command.text


def test_the_assumptions_behind_the_verdict_and_the_command_are_stated():
    finding = first("torch 1.11.0+cu102 on an RTX 3090", NO_IMAGE)
    assert "assuming" in finding.summary
    assert "assumes Python" in finding.causes[0].fix
    assert "assumes driver" in first("torch 2.11.0+cu128 on a GTX 1080", NO_IMAGE).causes[0].fix
    assert "rebuild" in finding.causes[0].fix


def test_a_kernel_that_asserted_has_run_so_the_wheel_is_not_blamed():
    assertion = "Loss.cu:271: block: [0,0,0], thread: [0,0,0] Assertion `t >= 0 && t < n_classes` failed."
    findings = diagnosed(f"torch 1.11.0+cu102 on an RTX 3090\n{assertion}\n{CUDNN}").findings
    assert [finding.category for finding in findings] == ["assert.class-label"]


def test_an_rtx_40_is_served_by_sm_86_so_the_extension_is_blamed():
    finding = first("torch 1.13.1+cu117 on an RTX 4090", NO_IMAGE)
    assert finding.rule == "extension-lacks-gpu"
    assert "`TORCH_CUDA_ARCH_LIST` set to 8.9" in finding.causes[0].fix
    assert "pip install" not in advice(finding)


def test_without_the_gpu_it_asks_for_it_and_does_not_blame_the_wheel():
    posts = [path.read_text() for path in sorted((THREADS / "bce-assertion").glob("*-reporter.txt"))]
    diagnosis = diagnosed(*posts)
    (finding,) = (one for one in diagnosis.findings if one.category == "install.arch-mismatch")
    assert finding.rule == "no-kernel-image"
    assert "gpu-model" in [ask.id for ask in diagnosis.asks]
    assert "cu111" not in finding.summary + advice(finding)


def test_a_pascal_card_is_sent_to_cu126():
    assert "+cu126" in first("torch 2.8.0+cu128 on a GTX 1080 Ti", NO_IMAGE).causes[0].command.text


def test_it_says_so_when_no_build_within_the_projects_limit_supports_the_gpu():
    finding = first("torch 1.13.1+cu117 on an RTX 5090", NO_IMAGE, config="requires: {torch: '<2'}")
    assert "No official wheel within this project's `torch<2`" in finding.causes[0].fix
    assert finding.causes[0].command is None


def test_vllm_users_are_not_told_to_replace_torch_alone():
    finding = first("torch 2.6.0+cu124 on an RTX 5090", 'File "site-packages/vllm/worker/worker.py", line 9', NO_IMAGE)
    assert "pin their torch" in finding.causes[0].fix
    assert finding.causes[0].command is None


@pytest.mark.parametrize(
    "report",
    [
        "ggml-cuda.cu:70: CUDA error: no kernel image is available for execution on the device",
        "tensorflow.python.framework.errors_impl.InternalError: CUDA driver version is insufficient for CUDA runtime",
        "ggml_cuda_init: failed to initialize CUDA: no CUDA-capable device is detected",
    ],
)
def test_other_frameworks_get_no_advice_about_torch(report):
    assert "torch" not in advice(first(report)).lower()


@pytest.mark.parametrize(("wheel", "category"), [("cu130", "install.driver-too-old"), ("cu128", "install.no-device")])
def test_only_a_driver_of_an_older_major_explains_a_missing_gpu(wheel, category):
    assert verdict(diagnosed(f"torch 2.9.0+{wheel}\n{DRIVER_535}\n{NO_GPUS}")) == category


def test_a_cpu_build_explains_a_missing_gpu():
    finding = first("torch 2.5.1+cpu on an RTX 3060", "AssertionError: CUDA is not available")
    assert finding.rule == "cpu-torch-sees-no-gpu"
    assert "torch==2.5.1+cu" in finding.causes[0].command.text


def test_a_cpu_build_is_no_fault_for_someone_who_loads_a_checkpoint_without_a_gpu():
    error = "RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False."
    assert verdict(diagnosed(f"torch 2.5.1+cpu\n{error}")) == "usage.checkpoint-device"


def test_a_mac_is_not_told_to_install_cuda():
    finding = first("OS: macOS 14.5 (arm64), on my MacBook", "AssertionError: Torch not compiled with CUDA enabled")
    assert [cause.text for cause in finding.causes] == ["Macs have no CUDA."]


@pytest.mark.parametrize(
    ("story", "step"),
    [
        ("", "author's number"),
        ("I run it in docker.", "--gpus all"),
        ("I submit it with sbatch.", "--gres=gpu:1"),
        ("I run it on Colab.", "Change runtime type"),
    ],
)
def test_the_first_step_for_a_missing_gpu_follows_where_it_runs(story, step):
    assert step in first(story, NO_GPUS).causes[0].fix


def test_a_reboot_is_not_suggested_twice():
    error = "Failed to initialize NVML: Driver/library version mismatch"
    assert first(error).causes[0].fix.startswith("Reboot")
    assert not any(cause.fix.startswith("Reboot") for cause in first("I rebooted already.", error).causes)


def test_a_missing_dll_gets_no_linux_advice():
    steps = advice(first("RuntimeError: Library cublas64_12.dll is not found or cannot be loaded"))
    assert "`PATH`" in steps
    assert "LD_LIBRARY_PATH" not in steps


def test_tensorflows_loader_warning_does_not_explain_an_error_of_torch():
    warning = "W tensorflow/stream_executor/dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'"
    assert verdict(diagnosed(f"{warning}\n{CUDNN}")) == "cudnn.failure"


def test_a_stray_torchvision_is_told_which_release_goes_with_torch():
    finding = first("torch==2.4.0", "torchvision==0.16.0", "RuntimeError: operator torchvision::nms does not exist")
    assert "needs torchvision 0.19" in finding.causes[0].text
