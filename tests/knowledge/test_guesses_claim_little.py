"""A failure that is only told in words gets the steps that its report leaves possible, or no comment."""

import pytest

from bot.diagnosis import diagnose
from bot.project import load_project

TWO_NODES = "Why does DDP training hang on two nodes?"


def steps(title: str, body: str) -> list[str]:
    diagnosis = diagnose(title, [body], load_project())
    return [cause.id for cause in diagnosis.findings[0].causes] if diagnosis.speak else []


@pytest.mark.parametrize(
    ("title", "body", "expected"),
    [
        ("GPU is not used", "Why? It reserves GPU memory, but is slow.", ["cpu-work-dominates"]),
        (
            "GPU is not used",
            "Why? Task Manager shows 2%.\nGPU available: True (cuda), used: True",
            ["task-manager-misleads"],
        ),
        ("GPU is not used", "Why? It is still in the ffmpeg stage.", ["gpu-starts-later"]),
        ("Ollama is slow now", "Why? My models run 100% on CPU, beside an RTX 3090.", ["library-lacks-cuda"]),
        ("DDP hangs", "NCCL_P2P_DISABLE=1 is a workaround, but slow. Any advice?", ["peer-to-peer-is-blocked"]),
        ("Training on two GPUs hangs", "Why? ACS is off already.", ["hangs-despite-acs-off", "one-gpu-would-do"]),
        ("DDP training hangs", "Why? It hangs after the first evaluation.", ["ranks-make-different-calls"]),
        ("DDP training on two GPUs hangs on exit", "Why?", ["ranks-end-out-of-step"]),
        ("Two nodes hang with v2.1, but it works in v2.0", "Why? It is DDP training.", ["version-at-fault"]),
        (TWO_NODES, "NCCL INFO Bootstrap : Using eth0:172.17.0.3<0>", ["containers-on-own-bridges"]),
        ("Two nodes never start", "Why?\nNCCL INFO Bootstrap : Using docker0:172.17.0.1<0>", ["nccl-interface"]),
        (
            "Ten times slower",
            "Why is it so slow since I updated the driver? It uses shared GPU memory. Windows 11, RTX 3060.",
            ["driver-began-to-spill"],
        ),
    ],
)
def test_what_the_report_shows_leaves_only_the_steps_that_fit(title, body, expected):
    assert steps(title, body) == expected


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("GPU is not used", "Why?\n| 0  4242  C  /usr/bin/python3  5120MiB |"),
        ("Training freezes", "Why does training hang on my RTX 3060 GPU?"),
        ("多卡推理", "训练用了多张gpu卡在跑，推理也能用多卡吗？"),
        ("DDP training hangs when NCCL_NCHANNELS_PER_NET_PEER=8", "Why? It is on two nodes."),
        ("Speed", "Why does training on 2 GPUs get slower, from 0.5 to 1.5 s a step?"),
        ("Resampling", "It does not use the GPU because that library is for the CPU. Is there another?"),
    ],
)
def test_a_guess_that_the_report_rules_out_is_not_posted(title, body):
    assert not diagnose(title, [body], load_project()).speak


def test_a_load_figure_is_checked_before_anything_is_reinstalled():
    def summary(body):
        return diagnose("GPU is not used", [body], load_project()).findings[0].summary

    assert "nvidia-smi" in summary("Why? Its load is 0%.")
    assert "nvidia-smi" in summary("It refuses to use my GPU. I have an RTX 3060.")
    assert not summary("Why? nvidia-smi lists no process.")


def test_a_ready_made_program_is_not_told_to_reinstall_torch():
    assert "cpu-edition-installed" in steps("GPU is not used", "Why? I have an RTX 3060.")
    assert "cpu-edition-installed" not in steps("GPU is not used", "Why? I run the prebuilt one, on an RTX 3060.")
