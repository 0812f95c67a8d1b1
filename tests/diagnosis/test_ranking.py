"""One crash is one finding, and its advice fits the reporter."""

import pytest

from tests.reports import diagnosed

LABEL = "Loss.cu:250: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed."
ASSERT = "RuntimeError: CUDA error: device-side assert triggered"
CUBLAS = "RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"
NCCL = "[E ProcessGroupNCCL.cpp:475] [Rank 1] Watchdog caught collective operation timeout"
ADVICE = """
    id: ours
    category: other
    title: Ours
    match: boom
    causes:
      - {text: Usual, fix: 'Set {{env:A=1}}.'}
      - {text: Late, fix: f, likely: {ran_for_a_while: true}}
      - {text: Old, fix: f, when: {torch: '<2'}}
      - {text: Batch, fix: f, unless: {tried_smaller_batch: true}}
      - {text: 'On {{gpu}}', fix: f}
    asks: [environment]
"""


@pytest.mark.parametrize("lines", [[LABEL, ASSERT, CUBLAS, NCCL], [NCCL, CUBLAS, ASSERT, LABEL] * 50])
def test_the_cause_comes_first_wherever_it_stands_and_however_often(lines):
    (finding,) = diagnosed("\n".join(lines)).findings
    assert finding.category == "assert.class-label"
    assert len(finding.evidence) == 1
    assert [echo.same_run for echo in finding.echoes] == [True] * 3


def test_an_error_in_a_reply_is_from_another_run():
    assert [echo.same_run for echo in diagnosed(ASSERT, CUBLAS).findings[0].echoes] == [False]


def test_unrelated_failures_stay_apart_with_the_titles_first():
    body = f"{LABEL}\nRuntimeError: CUDA error: invalid device ordinal"
    assert [finding.category for finding in diagnosed(body).findings] == ["assert.class-label", "usage.invalid-ordinal"]
    assert diagnosed(body, title="invalid device ordinal").findings[0].category == "usage.invalid-ordinal"


@pytest.mark.parametrize(
    ("story", "causes"),
    [
        ("", ["Usual", "Late", "Batch"]),
        ("It happens after 30 epochs.", ["Late", "Usual", "Batch"]),
        ("torch 1.13.1 on an RTX 3090, even with batch size 1", ["Usual", "Late", "Old", "On GeForce RTX 3090"]),
    ],
)
def test_the_story_and_the_environment_order_and_drop_causes(story, causes):
    assert [cause.text for cause in diagnosed(f"boom\n{story}", rules=ADVICE).findings[0].causes] == causes


@pytest.mark.parametrize(
    ("place", "fix", "command"),
    [
        ("/home/user/a.py", "Set `export A=1`.", "python"),
        (r"C:\Users\user>python a.py", "Set `set A=1`.", "python"),
        (r"PS C:\Users\user> python a.py", 'Set `$env:A="1"`.', "python"),
        ("On Windows 11", 'Set `set A=1` (PowerShell: `$env:A="1"`).', "python"),
        ("Cell In[3], line 1", "Set `%env A=1`.", "!python"),
    ],
)
def test_commands_fit_the_reporters_shell(place, fix, command):
    diagnosis = diagnosed(f"{place}\nboom", rules=ADVICE)
    assert diagnosis.findings[0].causes[0].fix == fix
    assert diagnosis.asks[0].command.text.split()[0] == command


def test_launch_blocking_is_not_asked_for_twice():
    advised = f"{ASSERT}\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1."
    assert "launch-blocking" in [ask.id for ask in diagnosed(advised).asks]
    assert "launch-blocking" not in [ask.id for ask in diagnosed(advised, "I ran with CUDA_LAUNCH_BLOCKING=1").asks]
