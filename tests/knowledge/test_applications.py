"""Whoever runs an application or a ready-made trainer is first told its own setting."""

import pytest

from tests.reports import diagnosed

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
GGML = (
    "ggml_backend_cuda_buffer_type_alloc_buffer: allocating 2508.00 MiB on device 0: cudaMalloc failed: out of memory"
)
WAKING = "RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62"
GRPO = """File "/venv/site-packages/trl/trainer/grpo_trainer.py", line 404, in __init__
File "/venv/site-packages/vllm/engine/llm_engine.py", line 429, in _initialize_kv_caches"""
VERL = "python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm"
TIMEOUT = "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=3497, OpType=_ALLGATHER_BASE)"
NCCL = "NCCL error in: ProcessGroupNCCL.cpp:3396, unhandled cuda error, NCCL version {}"


def steps(*lines):
    causes = diagnosed("\n".join(lines)).findings[0].causes
    return [f"{cause.text} {cause.fix} {cause.command.text if cause.command else ''}" for cause in causes]


@pytest.mark.parametrize(
    ("setting", "error", "first"),
    [
        ("I train an SDXL LoRA in kohya_ss.", OOM, "cache_text_encoder_outputs"),
        ("accelerate launch sd-scripts/flux_train_network.py", OOM, "blocks_to_swap"),
        ("llamafactory-cli train --cutoff_len 16384 --per_device_train_batch_size 1", OOM, "Lower `cutoff_len`"),
        ("swift sft --model Qwen2.5-VL-7B-Instruct --per_device_train_batch_size 1", OOM, "MAX_PIXELS"),
        ("Inference with Qwen2.5-VL-7B-Instruct fails.", OOM, "max_pixels"),
        (VERL, OOM, "ppo_micro_batch_size_per_gpu"),
        (VERL, WAKING, "rollout.gpu_memory_utilization"),
        ("It fails in stable-diffusion-webui-forge.", OOM, "GPU Weights"),
        (
            "ollama run fails.",
            f"{GGML}\nggml_gallocr_reserve_n: failed to allocate CUDA0 buffer",
            "OLLAMA_GPU_OVERHEAD",
        ),
        (
            "vllm serve meta-llama/Llama-3.1-8B",
            f"{OOM} GPU 0 has a total capacity of 11.53 GiB of which 1 GiB is free.",
            "weights",
        ),
        ("swift sft --model Qwen3-30B-A3B --deepspeed zero3", TIMEOUT, "An expert"),
        ("swift sft --model Qwen2.5-VL-7B --deepspeed zero3", TIMEOUT, "no image"),
        ("It fails on two RTX 5090.", NCCL.format("2.25.1"), "nvidia-nccl-cu12"),
        ("llama-server --split-mode row", "CUDA error: peer access has not been enabled", "--split-mode layer"),
        ("ollama stops using the GPU.", "cuda driver library failed to get device context 999", "nvidia_uvm"),
        ("I train a LoRA in ai-toolkit.", OOM, "Layer Offloading"),
        ("Wan2GP fails on Windows 11.", "RuntimeError: CUDA error: out of memory", "page file"),
        ("It fails.", "RuntimeError: CUDA failed with error out of memory", "int8"),
        ("It fails in WSL2.", "RuntimeError: CUDA driver error: unknown error", "expandable_segments:False"),
        (
            "It fails.",
            TIMEOUT.replace("3497, OpType=_ALLGATHER_BASE", "2, OpType=ALLREDUCE, NumelIn=1,"),
            "ddp_timeout",
        ),
        ("llamafactory-cli train --finetuning_type full --deepspeed ds_z2_config.json", OOM, "ZeRO-3"),
        (GRPO, OOM, "vllm_gpu_memory_utilization"),
        (VERL, "Task was killed due to the node running low on memory.", "optimizer offload"),
        ("ComfyUI: Error occurred when executing SUPIR_Upscale", OOM, "tiled sampler"),
        ("The device plugin fails in k3s.", "Incompatible strategy detected auto", "runtimeClassName"),
    ],
)
def test_the_first_step_is_the_programs_own(setting, error, first):
    assert first in steps(setting, error)[0]


@pytest.mark.parametrize(
    ("setting", "error", "foreign"),
    [
        ("llamafactory-cli train fails after 300 steps.", OOM, "loss.item()"),
        (VERL, WAKING, "--gpu-memory-utilization"),
        ("ollama run fails.", f"{GGML}\nggml_gallocr_reserve_n: failed to allocate CUDA0 buffer", "-ub"),
        ("It fails on two RTX 5090.", NCCL.format("2.27.3"), "too old"),
    ],
)
def test_no_step_is_for_another_program_or_version(setting, error, foreign):
    assert not [step for step in steps(setting, error) if foreign in step]
