"""One rule speaks for several messages of torch and its libraries, and its first step has to fit each."""

import pytest

from tests.reports import diagnosed

MOVED = "ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models."
KEYS = (
    "RuntimeError: Error(s) in loading state_dict for Net:\n"
    '\tMissing key(s) in state_dict: "{}conv.weight".\n\tUnexpected key(s) in state_dict: "{}conv.weight".'
)
UNSCALED = "RuntimeError: unscale_() has already been called on this optimizer since the last update()."
ON_CPU = "UserWarning: FP16 is not supported on CPU; using FP32 instead"
NO_BACKEND = "MisconfigurationException: No supported gpu backend found!"


def diagnosis(words, error, frame="train.py"):
    above = f'Traceback (most recent call last):\n  File "{frame}", line 9, in run\n    step()\n' if frame else ""
    return diagnosed(f"{words}\n```\n{above}{error}\n```\nWhat is wrong?")


def first_step(*parts):
    found = diagnosis(*parts)
    assert found.speak
    cause = found.findings[0].causes[0]
    return f"{cause.text} {cause.fix} {cause.command.text if cause.command else ''}"


@pytest.mark.parametrize(
    ("words", "error", "step"),
    [
        ("It stops.", "RuntimeError: Invalid device string: 'cuda:0,1'", "CUDA_VISIBLE_DEVICES"),
        ("It stops.", "RuntimeError: Invalid device string: 'cuda:-1'", "local_rank"),
        ("It stops.", "RuntimeError: Invalid device string: '0'", "`cuda:0`"),
        ("I trained on two GPUs.", KEYS.format("", "module."), "state.items()"),
        ("I trained on one GPU.", KEYS.format("module.", ""), "before wrapping"),
        ("It stops.", "ValueError: `.half()` is not supported for quantized model.", "Take that call out"),
        ("It stops.", "NameError: name 'awq_ext' is not defined", "autoawq-kernels"),
        ("It stops.", "NameError: name 'autogptq_cuda_256' is not defined", "gptqmodel"),
        ("It stops.", "RuntimeError: Unrecognized CachingAllocator option: expandable_segments", "torch 2.1"),
        ("It stops.", "RuntimeError: Unrecognized CachingAllocator option: expandable_segments=True", "name:value"),
        ("It stops.", "RuntimeError: Not implemented on the CPU", ".cuda()"),
        ("My laptop has no GPU.", "RuntimeError: Not implemented on the CPU", "plain PyTorch"),
        ("It stops.", "RuntimeError: Tensors must be CUDA and dense", "all_reduce"),
        ("It stops.", UNSCALED, "sync_gradients"),
        ("It stops.", NO_BACKEND, "CPU-only"),
        ("It stops in Docker.", NO_BACKEND, "--gpus"),
    ],
)
def test_the_first_step_fits_the_message(words, error, step):
    assert step in first_step(words, error)


@pytest.mark.parametrize(
    ("error", "frame", "step"),
    [
        (MOVED, "site-packages/accelerate/big_modeling.py", "accelerate==1.1.0"),
        (MOVED, "demo.py", "Take that call out"),
        (UNSCALED, "site-packages/transformers/trainer.py", "Upgrade transformers"),
    ],
)
def test_the_first_step_depends_on_who_made_the_call(error, frame, step):
    assert step in first_step("It stops.", error, frame)


@pytest.mark.parametrize(
    ("words", "speaks"),
    [
        ("Why does it not use my GPU?", True),
        ("The subtitles are late.", False),
        ("I want to run it on the CPU.", False),
    ],
)
def test_a_warning_about_the_cpu_counts_only_where_a_gpu_is_expected(words, speaks):
    assert diagnosis(words, ON_CPU, None).speak is speaks
