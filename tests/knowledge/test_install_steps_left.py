"""Install and driver advice offers what is left to try, and what the reporter can do on that machine."""

import pytest

from bot.render.markdown import comment
from tests.reports import diagnosed

NO_DRIVER = "RuntimeError: Found no NVIDIA driver on your system."
MISMATCH = "Failed to initialize NVML: Driver/library version mismatch"
KILLED = "FAILED: build/flash_bwd_hdim64.o\nKilled\nninja: build stopped: subcommand failed."
BITSANDBYTES = "/env/bitsandbytes/libbitsandbytes_cpu.so: undefined symbol: cadam32bit_grad_fp32"

CASES = {
    "a reboot that was tried leaves the module": (
        "I already tried rebooting this Ubuntu machine.\nRuntimeError: CUDA unknown error",
        "nvidia-modprobe",
        "Reboot",
    ),
    "a smaller batch that was tried leaves the timeout": (
        "Windows 11. I already tried a smaller batch size.\nRuntimeError: CUDA error: unknown error",
        "Lower the resolution, or raise `TdrDelay`",
        "Use a smaller batch",
    ),
    "one job cannot be lowered": (f"I ran `MAX_JOBS=1 pip install .`\n{KILLED}", "Add swap", "go down"),
    "two jobs can": (f"I ran `MAX_JOBS=2 pip install .`\n{KILLED}", "Go down to one job", "MAX_JOBS=2\n"),
    "nobody reboots Colab": (f"This is on Google Colab.\n{MISMATCH}", "start a new one", "eboot"),
    "nobody without root reseats a card": (
        "I have no root access.\nUnable to determine the device handle for GPU 0000:02:00.0: GPU is lost.",
        "administrators",
        "BIOS",
    ),
    "a Jetson keeps its torch": (
        "On a Jetson Orin:\nRuntimeError: operator torchvision::nms does not exist",
        "JetPack",
        "pytorch.org",
    ),
    "a Mac skips the package": (
        "On my MacBook:\nBuilding wheel for flash-attn\nOSError: CUDA_HOME environment variable is not set.",
        "out of the requirements",
        ".cuda()",
    ),
    "the host's driver works": (f"I use Docker, and nvidia-smi on the host is OK.\n{NO_DRIVER}", "--gpus", "reinstall"),
    "this machine's driver works": (f"nvidia-smi works.\n{NO_DRIVER}", "libcuda.so.1", "please post"),
    "Podman has its own flag": (f"Fedora 40, with `podman run -it tool`\n{NO_DRIVER}", "nvidia.com/gpu=all", "--gpus"),
    "a card and a torch that work are not asked for": (
        "Plain torch works on my RTX 5090.\nRuntimeError: CUDA error: no kernel image is available for execution",
        "12.0",
        "please post",
    ),
    "only the package that is off changes": (
        "RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions. "
        "PyTorch has CUDA Version=12.1 and torchvision has CUDA Version=11.8.",
        "--no-deps --index-url https://download.pytorch.org/whl/cu121",
        "torch==",
    ),
    "the file in the error outranks the table": (
        "onnxruntime-gpu==1.18.1\n[ONNXRuntimeError] : 1 : FAIL : Failed to load library "
        "libonnxruntime_providers_cuda.so with error: libcudnn.so.9: cannot open shared object file",
        "needs cuDNN 9",
        "needs CUDA 11",
    ),
}


@pytest.mark.parametrize(("report", "wanted", "unwanted"), CASES.values(), ids=CASES)
def test_the_comment_offers_what_is_left(report, wanted, unwanted):
    diagnosis = diagnosed(report)
    assert diagnosis.speak, diagnosis.reason
    advice = comment(diagnosis).split("<sub>")[0]
    assert wanted in advice
    assert unwanted not in advice


def test_bitsandbytes_counts_only_where_something_needs_it():
    assert not diagnosed(f"Why does the upload fail?\n```\n{BITSANDBYTES}\n409 Client Error: Conflict\n```").speak
    assert diagnosed(f"Why does loading in 8-bit fail?\n```\n{BITSANDBYTES}\n```").speak
