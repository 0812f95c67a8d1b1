"""A step names the flag or package that exists in the reporter's release, and leaves their torch alone."""

import pytest

from tests.knowledge.test_advice import said

BITSANDBYTES = "RuntimeError: CUDA Setup failed despite GPU being available. bitsandbytes"
MARLIN = (
    'vllm serve a/b\n  File "vllm/model_executor/layers/quantization/utils/marlin_utils.py", line 9, in apply\n'
    "    output = ops.gptq_marlin_gemm(\nRuntimeError: CUDA error: an illegal memory access was encountered"
)
NO_CACHE = "ValueError: No available memory for the cache blocks."


@pytest.mark.parametrize(
    ("torch", "wanted"),
    [
        ("1.13.1", "bitsandbytes==0.45.0"),
        ("2.1.2", '"bitsandbytes<0.46"'),
        ("2.5.1", '"bitsandbytes<0.51"'),
        ("2.8.0", "bitsandbytes"),
    ],
)
def test_bitsandbytes_is_upgraded_only_as_far_as_the_installed_torch_allows(torch, wanted):
    assert f"--no-deps {wanted}" in said(f"torch=={torch}\n{BITSANDBYTES}")


@pytest.mark.parametrize(
    ("release", "flags"), [("0.11.0", ["--quantization gptq"]), ("0.22.0", []), ("0.36.0", ["--linear-backend"])]
)
def test_marlin_is_avoided_with_the_flag_that_does_so_in_that_vllm(release, flags):
    advice = said(f"vllm=={release}\n{MARLIN}")
    assert "Marlin" in advice
    assert [flag for flag in ("--quantization gptq", "--linear-backend") if flag in advice] == flags


def test_a_vllm_that_already_takes_the_whole_gpu_is_not_told_to_raise_its_share():
    whole = "The extensible KV cache already takes all device memory left after the model and its activations;"
    assert "--gpu-memory-utilization" in said(NO_CACHE)
    assert "--gpu-memory-utilization" not in said(f"{NO_CACHE} {whole}")


@pytest.mark.parametrize(
    ("release", "flag"), [("0.5.3", "`--cuda-graph-max-bs 16`"), ("0.5.22", "`--cuda-graph-max-bs-decode 16`")]
)
def test_sglang_captures_fewer_graphs_by_the_flag_of_its_release(release, flag):
    failure = "Exception: Capture cuda graph failed: CUDA out of memory. Tried to allocate 20.00 MiB."
    assert flag in said(f"python -m sglang.launch_server\nsglang=={release}\n{failure}")


def test_ollama_is_not_told_to_compile_llama_cpp():
    error = "CUDA error: peer access is not supported between these two devices"
    assert "-DGGML" in said(f"llama-server dies:\n{error}")
    assert "-DGGML" not in said(f"ollama run llama3 fails:\n{error}")


@pytest.mark.parametrize(("driver", "capped"), [("550.54.14", True), ("580.65.06", False)])
def test_onnxruntime_brings_cuda_13_only_to_a_driver_that_runs_it(driver, capped):
    advice = said("onnxruntime does not use the GPU", f"Driver Version: {driver}")
    assert "onnxruntime-gpu[cuda,cudnn]" in advice
    assert ("[cuda,cudnn]<1.27" in advice) is capped
