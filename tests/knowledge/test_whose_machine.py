"""A comment states only what holds for the reporter's own machine and run."""

import pytest

from bot.render.markdown import comment
from tests.reports import diagnosed

OOM = "RuntimeError: CUDA out of memory."
TWO_GPUS = "Expected all tensors to be on the same device, but found at least two devices, cuda:1 and cuda:0!"
INSUFFICIENT = "CUDA failure 35: CUDA driver version is insufficient for CUDA runtime version"


def causes(text):
    return [cause.id for cause in diagnosed(text).findings[0].causes]


@pytest.mark.parametrize(
    ("text", "gpu"),
    [
        ("fp8 is only supported on H100+ GPUs", None),
        ("It says H100 or newer. Mine is an RTX 3060.", "GeForce RTX 3060"),
        ("The paper has an RTX 4090 in its table. I am training on a single RTX 3070.", "GeForce RTX 3070"),
        ("I bought an RTX 5090 to replace my GTX 1080.", "GeForce RTX 5090"),
        ("Plain torch works on RTX 3090 but not on RTX 5090", "GeForce RTX 5090"),
        ("It happens on an RTX 3090 and newer drivers too.", "GeForce RTX 3090"),
        ("When will it be supported on the H100?", "H100"),
    ],
)
def test_the_gpu_is_the_reporters_and_not_a_requirement(text, gpu):
    fact = diagnosed(text).environment.get("gpu")
    assert (fact and fact.value) == gpu


def test_xformers_names_the_capability():
    line = "requires device with capability > (8, 0) but your GPU has capability (7, 0) (too old)"
    assert diagnosed(line).environment["capability"].value == "7.0"


def test_of_two_gpus_neither_ones_memory_is_stated():
    assert "GiB" in comment(diagnosed(f"{OOM}\nIt is an RTX 4090."))
    assert "GiB" not in comment(diagnosed(f"{OOM}\nAn RTX 4090 takes a minute, and an RTX 2080 Ti gives this."))


@pytest.mark.parametrize(("gpu", "assumed"), [("RTX 5080", False), ("RTX 3080", True)])
def test_no_driver_is_assumed_that_the_gpu_needs_anyway(gpu, assumed):
    text = comment(diagnosed(f"AssertionError: Torch not compiled with CUDA enabled\n{gpu}, Windows 11"))
    assert "pip install torch" in text and ("assumes driver" in text) == assumed


@pytest.mark.parametrize(("driver", "unreached"), [("550.78", True), ("470.57", False)])
def test_a_driver_that_is_new_enough_may_be_out_of_reach(driver, unreached):
    assert ("no-driver-seen" in causes(f"{INSUFFICIENT}\nDriver {driver}, CUDA 12.2")) == unreached


def test_a_card_that_torch_has_dropped_is_the_only_cause():
    assert causes("torch.cuda.is_available() is False, CUDA not available on my GT 710") == ["card-predates-torch"]


def test_a_frame_that_lost_its_start_is_not_asked_for():
    diagnosis = diagnosed(f'model/arch.py", line 28, in merge\n    x = torch.cat(parts)\n{TWO_GPUS}')
    assert ([cause.id for cause in diagnosis.findings[0].causes], diagnosis.asks) == (["model-split-over-gpus"], ())


@pytest.mark.parametrize("story", ["It started once we upgraded.", "This happens since pulling the latest commit."])
def test_an_update_comes_first_in_other_words(story):
    assert causes(f"{TWO_GPUS}\n{story}")[0] == "broke-with-update"
