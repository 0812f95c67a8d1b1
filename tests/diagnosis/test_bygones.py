"""An error that a post tells of as over, or as somebody else's, is not what it is about."""

import pytest

from tests.reports import diagnosed

OOM = "```\nRuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB\n```"
INLINE = "`CUDA error: out of memory`"
ORDINAL = "```\nRuntimeError: CUDA error: invalid device ordinal\n```"
UNRELATED = "```\nKeyError: 'labels'\n```"


def rules(post, title=""):
    diagnosis = diagnosed(post, title=title)
    return [finding.rule for finding in diagnosis.findings] if diagnosis.speak else []


@pytest.mark.parametrize(
    "post",
    [
        f"Last week I had\n{OOM}\nA smaller model took care of that. Today:\n{ORDINAL}",
        f"{OOM}\nI fixed this with fewer frames. The next step prints\n{ORDINAL}",
        f"The demo gave {INLINE}, so I lowered the size. After that it says\n{ORDINAL}",
        f"{ORDINAL}\nBefore the update it was this (now gone):\n{OOM}",
        f"In #5 somebody got\n{OOM}\nMine is\n{ORDINAL}",
        f"first i have\n{OOM}\ni make it smaller and it is ok. but now comes\n{ORDINAL}",
        f"Before:\n{OOM}\nAfter changing the card:\n{ORDINAL}",
        f"{ORDINAL}\nOld error (solved by a smaller model):\n{OOM}",
        f"My colleague gets {INLINE} on her laptop. On mine it is\n{ORDINAL}",
        f"~~RuntimeError: CUDA out of memory~~\nThat was a typo, ignore.\n{ORDINAL}",
        f"{OOM}\nSo I lowered the size, and now it says\n{ORDINAL}",
        f"一开始报 {INLINE}，换了小模型。现在是\n{ORDINAL}",
    ],
)
def test_beside_the_present_error_it_is_left_out(post):
    assert rules(post) == ["invalid-device-ordinal"]


@pytest.mark.parametrize(
    "post",
    [
        f"{UNRELATED}\nEarlier I got {INLINE} and went down to 2 images.",
        f"I got around {INLINE} with a smaller model. Which learning rate do you use?",
        f"I had {INLINE} at first, from another job of mine. May I use the weights commercially?",
    ],
)
def test_without_a_present_gpu_failure_the_bot_is_silent(post):
    assert rules(post) == []


@pytest.mark.parametrize(
    "post",
    [
        f"Yesterday I got this after three hours:\n{OOM}\nWhat is wrong?",
        f"At first I got {INLINE}, and with a smaller batch I still get it.",
        f"Earlier it worked, but today I got {INLINE}.",
        f"I have not got past {INLINE} yet.",
        f"How do I get around {INLINE}?",
        f"I fixed the path and got {INLINE}.",
        f"Like someone in #5, I got this too:\n{OOM}\nand in the test\n{ORDINAL}",
        f"{OOM}\nIt went away when I used the CPU. There I see\n{UNRELATED}",
        f"I had two errors, a missing file and {INLINE}. The first is fixed.",
        f"I fixed the path and ran it:\n{OOM}\nThe test script prints\n{ORDINAL}",
        f"{OOM}\n'/usr/lib/include-fixed/limits.h' is in the list.\n{ORDINAL}",
        f"I got\n{OOM}\nNow with CUDA_LAUNCH_BLOCKING=1:\n{ORDINAL}",
        f"Setting up a new environment\n{UNRELATED}\nCheck the version before proceeding\n{OOM}",
        f"From the README with my data:\n{OOM}\nThe config:\n```\nsteps: 900\nlog_level: error\n```",
        f"I got this with the original config:\n{OOM}\nThe test prints\n{UNRELATED}",
        f"Yesterday I got this:\n{OOM}\nThe script:\n```\ntry:\n    train()\nexcept Exception:\n    raise\n```",
        f"I need this error fixed:\n{OOM}\nThe test prints\n{UNRELATED}",
        f"Yesterday I got this:\n{OOM}\nIt ends with\n```\nsubprocess.CalledProcessError: Command 'x' failed\n```",
        f"I get {INLINE} on the sorted data.",
        f"{OOM}\nNothing has fixed it. A second script prints\n{ORDINAL}",
    ],
)
def test_an_error_that_is_not_over_stays(post):
    assert "gpu-out-of-memory" in rules(post)


def test_what_the_title_names_is_the_subject():
    post = f"I got around {INLINE} with a batch of 1, which is too slow. Is there a better way?"
    assert rules(post, title="CUDA out of memory") == ["gpu-out-of-memory"]


def test_explain_says_why_it_lost():
    verdicts = diagnosed(f"I got around {INLINE} with a smaller model.").verdicts
    assert any("as over" in each.reason for each in verdicts if each.rule == "gpu-out-of-memory")


def test_a_cure_of_the_present_error_still_counts_against_a_comment():
    assert rules(f"{OOM}\nI fixed this with fewer frames. Then:\n{ORDINAL}\nI fixed that with `--gpu 0`.") == []


NO_CUDA = "AssertionError: Torch not compiled with CUDA enabled"
DEVICES = "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!"


@pytest.mark.parametrize(
    "texts",
    [
        [f"torch 2.4.1+cpu\n{NO_CUDA}", f"That fixed it. Now I get\n{DEVICES}"],
        [f"```\n{NO_CUDA}\nSuccessfully installed torch-2.6.0\n{DEVICES}\n```"],
        [f"Before:\n{NO_CUDA}\nAfter reinstalling:\n{DEVICES}"],
    ],
)
def test_what_an_error_said_of_the_installation_goes_with_it(texts):
    diagnosis = diagnosed(*texts)
    assert "torch_build" not in diagnosis.environment
    assert [finding.rule for finding in diagnosis.findings] == ["tensors-on-different-devices"]


DRIVER = "RuntimeError: The NVIDIA driver on your system is too old (found version 11040)."
CUBLAS = "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`"


@pytest.mark.parametrize(
    "reply",
    [
        "Driver installed, the model loads.",
        "I reinstalled it as you said. After some steps:",
        "Gradient checkpointing solved it. Now I see",
        "That error is gone. Now",
        "重装之后好了，但是现在又报错",
    ],
)
def test_a_reply_with_a_step_and_another_error_has_moved_on(reply):
    diagnosis = diagnosed(OOM, f"{reply}\n{ORDINAL}")
    assert diagnosis.speak and [finding.rule for finding in diagnosis.findings] == ["invalid-device-ordinal"]


@pytest.mark.parametrize("reply", ["I switched to one GPU to test it:", "I reinstalled, and sometimes it is this:"])
def test_a_trial_or_a_second_symptom_has_not(reply):
    assert "gpu-out-of-memory" in [finding.rule for finding in diagnosed(OOM, f"{reply}\n{ORDINAL}").findings]


def test_a_part_that_was_replaced_is_unknown_again_and_the_update_is_no_suspect():
    post = f"Driver Version: 470.57.02, torch 2.2.0+cu121, A100\n{DRIVER}"
    diagnosis = diagnosed(post, f"We are past this after the driver upgrade. New one:\n{CUBLAS}")
    assert {"torch", "gpu"} <= diagnosis.environment.keys() and "driver" not in diagnosis.environment
    assert diagnosis.findings[0].rule == "cublas-not-initialized"
    assert "broke-with-update" not in [cause.id for cause in diagnosis.findings[0].causes]


def test_a_repositorys_own_rule_speaks_of_a_past_error_too():
    rule = "{id: ours, category: other, title: Ours, match: no room for it, summary: Ask us.}"
    assert diagnosed("I got around `ValueError: no room for it` with a smaller model.", rules=rule).speak
