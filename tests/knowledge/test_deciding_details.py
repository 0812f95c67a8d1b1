"""One detail of a post decides which cause leads, rules a cause out, or leaves nothing to say."""

import pytest

from tests.reports import diagnosed

HANDLE = "E tensorflow/stream_executor/cuda/cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_"
DLL = "ImportError: Could not find 'cudart64_100.dll'. TensorFlow requires that this DLL be installed"
LOADER = "W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library "
TENSOR = (
    "tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with "
    "shape[64,64,256,256] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc"
)
EVENT = "E tensorflow/stream_executor/cuda/cuda_event.cc:29] Error polling for event status: CUDA_ERROR_"
ILLEGAL = "RuntimeError: CUDA error: an illegal memory access was encountered"
GGML = "ggml/src/ggml-cuda/ggml-cuda.cu:75: CUDA error\nCUDA error: an illegal memory access was encountered"
WATCHDOG = "[2025-03-01 10:00:00 TP0] Watchdog timeout (self.watchdog_timeout=300)"
LAUNCH = "python -m sglang.launch_server --model-path m"


def tensorflow(version, cuda="", gpu="", system="Ubuntu 18.04"):
    return f"OS Platform: {system}\nTensorFlow version: {version}\nCUDA/cuDNN version: {cuda}\nGPU model: {gpu}\n\n"


def sglang(file="managers/scheduler.py", error=ILLEGAL):
    frame = f'  File "/env/site-packages/sglang/srt/{file}", line 9, in run\n    out = step(x)'
    return f"Traceback (most recent call last):\n{frame}\n{error}"


def answer(words, log, title=""):
    return diagnosed(f"{words}\n```\n{log}\n```\nHow can I fix this?", title=title)


def steps(words, log):
    diagnosis = answer(words, log)
    assert diagnosis.speak, diagnosis.reason
    causes = diagnosis.findings[0].causes
    return [f"{cause.text} {cause.fix} {cause.command.text if cause.command else ''}" for cause in causes]


@pytest.mark.parametrize(
    ("words", "log", "first"),
    [
        (tensorflow("2.0.0", "10.0/7.3.1"), f"{HANDLE}NOT_INITIALIZED", "cannot use your 7.3.1"),
        (
            tensorflow("1.14.0", "10.0"),
            f"{HANDLE}NOT_INITIALIZED\nPossibly insufficient driver version: 410.48.0",
            "build for a newer CUDA",
        ),
        (tensorflow("2.1.0") + "I call set_memory_growth first.", f"{HANDLE}INTERNAL_ERROR", "on already"),
        (tensorflow("1.14.0", "10.0", system="Windows 10") + "It runs, but not in PyCharm.", DLL, "IDE"),
        (tensorflow("1.14.0", "10.0", system="Windows 10") + "The folder is on my PATH.", DLL, "that you set"),
        (tensorflow("1.14.0", "10.1", system="Windows 10") + "I renamed the newer file.", DLL, "renamed"),
        (tensorflow("1.14.0") + "I don't have a GPU.", DLL, "build for the CPU"),
        (
            tensorflow("2.7.0", "11.2/8.1") + "After conda install cudatoolkit=11.2 it does not use my GPU.",
            f"{LOADER}'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file",
            "CONDA_PREFIX",
        ),
        (
            tensorflow("2.4.0", "11.0/7.6.5") + "It does not use my GPU.",
            f"{LOADER}'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file",
            "You have cuDNN 7.6.5",
        ),
        ("It fails in the fourth fold of my cross validation.", TENSOR, "clear_session"),
        ("It fails in the fourth fold, though I call clear_session.", TENSOR, "process of its own"),
        (
            tensorflow("2.2.0", system="Windows 10"),
            f"Failed to call ThenRnnBackward\n{EVENT}LAUNCH_FAILED: unspecified launch failure",
            "431",
        ),
        ("My custom op crashes.", f"{EVENT}ILLEGAL_ADDRESS", "device pointers"),
        (
            "It crashes in model.predict(x).",
            "F tensorflow/core/kernels/concat_lib_gpu_impl.cu.cc:161] Non-OK-status: "
            "GpuLaunchKernel(concat_fixed_kernel<T, IntType>) status: Internal: invalid configuration argument",
            "one slice",
        ),
        (f"EAGLE crashes.\n{LAUNCH} --speculative-eagle-topk 8", sglang(), "--speculative-eagle-topk 1"),
        ("", sglang("layers/attention/flashinfer_backend.py"), "--attention-backend triton"),
        ("sglang==0.4.6", sglang(), "`--disable-cuda-graph`, or"),
        (f"{LAUNCH} --tp 16 --nnodes 2\nWith --disable-cuda-graph it works.", WATCHDOG, "nvidia-nccl"),
        (
            f"{LAUNCH} --chunked-prefill-size -1",
            sglang(error="torch.OutOfMemoryError: CUDA out of memory.").replace("in run", "in forward_extend"),
            "Replace the -1",
        ),
        ("", f"ggml_cuda_init: found 2 CUDA devices:\nflash_attn = 0\n{GGML}", "NO_PEER_COPY"),
    ],
)
def test_the_detail_chooses_the_first_step(words, log, first):
    assert first in steps(words, log)[0]


@pytest.mark.parametrize(
    ("words", "log", "absent"),
    [
        (tensorflow("2.0.0", "10.0/7.6.5", "GTX 1060"), f"{HANDLE}INTERNAL_ERROR", "may have loaded others"),
        (tensorflow("2.3.0"), f"{EVENT}ILLEGAL_ADDRESS", "label"),
        (f"{LAUNCH} --tp 16 --nnodes 2", WATCHDOG, "--disable-custom-all-reduce"),
        ("", f"flash_attn = 0\n{GGML}", "-fa off"),
        ("No other process uses the GPU.", "RuntimeError: CUDA error: out of memory", "Another process"),
        ("Since the update it fails; v0.4.4 is OK.", ILLEGAL, "name both versions"),
    ],
)
def test_the_detail_rules_a_step_out(words, log, absent):
    assert absent not in " ".join(steps(words, log))


def test_a_last_resort_yields_to_a_suspect_and_returns_once_that_is_cleared():
    assert "--disable-cuda-graph" not in " ".join(steps("It crashes with DP attention.", sglang()))
    assert "--disable-cuda-graph" in steps("Without DP attention it still crashes.", sglang())[0]


@pytest.mark.parametrize(
    ("title", "words", "log"),
    [
        (
            "llama-cli crashes on an RTX 3060",
            "version: 5518 (26b79b6c)",
            f"{GGML}\n========= Invalid __global__ read of size 4",
        ),
        ("Server does not exit", "The SGLang server stays up after the OOM on one GPU, which is an error.", ""),
    ],
)
def test_it_is_silent_where_it_has_nothing_to_add(title, words, log):
    assert not answer(words, log, title).speak


def test_the_hint_in_tensorflows_issue_form_is_no_version():
    form = 'Get the version with: 1. TF 1.0: `python -c "import tensorflow"` 2. TF 2.0: `python -c "import tensorflow"`'
    assert "tensorflow" not in diagnosed(form).environment
