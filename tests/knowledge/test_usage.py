"""Which advice comes first for mistakes in using the GPU."""

import pytest

from tests.reports import diagnosed, verdict

MIXED = "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, {}!"
ORDINAL = "RuntimeError: CUDA error: invalid device ordinal"
FORKED = "RuntimeError: Cannot re-initialize CUDA in forked subprocess."
CAPTURE = "RuntimeError: CUDA error: operation not permitted when stream is capturing"
CHECKPOINT = "RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False."


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (MIXED.format("cpu and cuda:0"), "never moved"),
        (MIXED.format("cuda:0 and cuda:1"), "split over several GPUs"),
        ("RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor)", "model is still"),
        (ORDINAL, "names a GPU"),
        (f"torchrun --nproc_per_node 8 train.py\n{ORDINAL}", "More processes"),
        (f"CUDA_VISIBLE_DEVICES=3 python train.py\n{ORDINAL}", "chosen twice"),
        (FORKED, "set_start_method"),
        (f"Caught RuntimeError in DataLoader worker process 0.\n{FORKED}", "num_workers=0"),
        (f"vllm serve some/model\n{FORKED}", "VLLM_WORKER_MULTIPROC_METHOD"),
        (f"It runs under gunicorn.\n{FORKED}", "--preload"),
        (f"vllm serve some/model\n{CAPTURE}", "--enforce-eager"),
        (f"python -m sglang.launch_server\n{CAPTURE}", "--disable-cuda-graph"),
        (CHECKPOINT, "map_location"),
        (f"GPU 0: NVIDIA GeForce RTX 3060\n{CHECKPOINT}", "cannot use it"),
        ("RuntimeError: \"nll_loss_forward_reduce_cuda_kernel_2d_index\" not implemented for 'Int'", "target.long()"),
    ],
)
def test_the_first_cause_follows_the_report(text, first):
    cause = diagnosed(text).findings[0].causes[0]
    assert first in f"{cause.text} {cause.fix}"


def test_an_initialisation_error_is_a_fork_only_where_there_are_workers():
    error = "RuntimeError: CUDA error: initialization error"
    assert verdict(diagnosed(error)) == "hardware.unknown-error"
    assert verdict(diagnosed(f"[ERROR/ForkPoolWorker-2] Task failed\n{error}")) == "usage.fork"


def test_different_dtypes_on_one_device_are_no_device_mismatch():
    assert not diagnosed("RuntimeError: Input type (torch.FloatTensor) and weight type (torch.HalfTensor)").speak
