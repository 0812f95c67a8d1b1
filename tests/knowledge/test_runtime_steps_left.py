"""A crash gets the ways out that are left and possible on that machine, and none that its log contradicts."""

import pytest

from tests.reports import diagnosed

NO_DRIVER = "RuntimeError: Found no NVIDIA driver on your system."
LAUNCH = "RuntimeError: CUDA error: unspecified launch failure"
ILLEGAL = "RuntimeError: CUDA error: an illegal memory access was encountered"
UNUSED = "RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one."
DEVICES = (
    "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cuda:1!"
)
LOOKUP = "Assertion `id < N` failed. Variable value (input) of OP(embedding) expected >= 0 and < 18000, but got "
DATA_PARALLEL = "torch/nn/parallel/data_parallel.py"
SERVER = "python -m sglang.launch_server --tp 8"


def crash(error, *files):
    frames = "".join(f'  File "/env/site-packages/{file}", line 9, in forward\n    step(x)\n' for file in files)
    return f"\n```\nTraceback (most recent call last):\n{frames}{error}\n```"


def advice(report):
    return " ".join(f"{cause.text} {cause.fix}" for cause in diagnosed(report).findings[0].causes)


@pytest.mark.parametrize(
    ("report", "added", "gone", "left"),
    [
        (f"Ubuntu 22.04.{crash(NO_DRIVER)}", "I tried rebooting.", "Reboot", "Secure Boot"),
        (f"Ubuntu 22.04.{crash(NO_DRIVER)}", "I have no root access.", "Reboot", "administrator"),
        (f"Windows 11.{crash(LAUNCH)}", "I tried a smaller batch size.", "smaller batch", "TdrDelay"),
        (crash(LAUNCH), "I run it on Colab.", "Update the driver", "another release"),
        (crash(DEVICES), "I tried CUDA_VISIBLE_DEVICES=0.", "CUDA_VISIBLE_DEVICES", "operand"),
        (f"DDP on two GPUs.{crash(UNUSED)}", "It fails after the first epoch.", "switched off", "drop_last"),
    ],
)
def test_one_way_out_goes_and_the_others_stay(report, added, gone, left):
    assert gone in advice(report)
    after = advice(f"{added}\n{report}")
    assert gone not in after
    assert left in after


@pytest.mark.parametrize(
    ("report", "look_alike", "step"),
    [
        (f"step 90 loss: nan{crash(ILLEGAL)}", f"step 90 loss: 0.4{crash(ILLEGAL)}", "learning rate"),
        (f"{LOOKUP}1073741824.", f"{LOOKUP}18003.", "int64"),
        (crash(DEVICES, "transformers/trainer.py", DATA_PARALLEL), crash(DEVICES, DATA_PARALLEL), "the Trainer"),
        (f"{SERVER} --attn-dp-size 8{crash(ILLEGAL)}", f"{SERVER} --attn-dp-size 1{crash(ILLEGAL)}", "Data-parallel"),
    ],
)
def test_the_log_chooses_the_first_step(report, look_alike, step):
    first = diagnosed(report).findings[0].causes[0]
    assert step in f"{first.text} {first.fix}"
    assert step not in advice(look_alike)


def test_a_server_on_many_gpus_is_not_sent_to_one():
    error = crash("RuntimeError: CUDA error: invalid resource handle")
    assert "one GPU" in advice(f"It runs on two GPUs.{error}")
    assert "one GPU" not in advice(f"{SERVER}{error}")
