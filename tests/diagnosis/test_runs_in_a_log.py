"""One log can hold several runs, notices and source code beside the error that ended it."""

import pytest

from tests.reports import diagnosed

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB"
ORDINAL = "RuntimeError: CUDA error: invalid device ordinal"
SHAPES = "RuntimeError: mat1 and mat2 shapes cannot be multiplied (7x20 and 8x3)"


def rules(*rows, title=""):
    diagnosis = diagnosed("\n".join(["```", *rows, "```"]), title=title)
    return [finding.rule for finding in diagnosis.findings] if diagnosis.speak else []


@pytest.mark.parametrize(
    "between", ["got prompt", "2025-03-02T09:00:01 - got prompt", "Successfully installed numpy-2.1.0 torch-2.5.1"]
)
def test_an_earlier_runs_error_is_not_what_ended_the_last(between):
    assert rules(OOM, between, SHAPES) == []
    assert rules(OOM, between, ORDINAL)[0] == "invalid-device-ordinal"
    assert rules(OOM, between, SHAPES, title="CUDA out of memory") == ["gpu-out-of-memory"]


@pytest.mark.parametrize("between", ["During handling of the above exception:", "Successfully installed voxels-0.1"])
def test_within_one_run_it_may_be_the_cause(between):
    assert rules(OOM, between, SHAPES) == ["gpu-out-of-memory"]


def test_a_handled_error_is_over_once_the_work_is_done():
    assert rules("Batch of 64 failed: CUDA out of memory", "Epoch 0: 100%|####| 90/90", SHAPES) == []


@pytest.mark.parametrize(
    "row",
    [
        '   1335     if str(e) == "CUDA out of memory":',
        "        if status == enums.CUDA_ERROR_OUT_OF_MEMORY:",
        '-> 88     hint = {"a": "CUDA out of memory"}',
        '│   204 │   │   known = ("CUDA out of memory",',
    ],
)
def test_what_a_frames_source_lines_name_was_not_raised(row):
    assert rules(row, ORDINAL) == ["invalid-device-ordinal"]


def test_a_numbered_row_of_a_log_still_counts():
    assert rules(f"412   {OOM}") == ["gpu-out-of-memory"]


def test_a_message_may_start_on_the_row_below_its_class():
    error = diagnosed("RuntimeError: \nThe frobnicator needs a GPU.").report.errors[0]
    assert error.about_gpu and not error.is_unrelated


def test_a_notice_of_deepspeeds_report_is_no_second_error():
    notice = "nvcc version ..... [FAIL] cannot find CUDA_HOME via torch.utils.cpp_extension.CUDA_HOME=None"
    assert rules(ORDINAL, notice) == ["invalid-device-ordinal"]


def test_the_error_itself_is_quoted_rather_than_the_line_that_passes_it_on():
    diagnosis = diagnosed(f"torch.OutOfMemoryError: Caught OutOfMemoryError in replica 0 on device 0.\n{OOM}")
    assert diagnosis.findings[0].evidence[0].text == OOM


@pytest.mark.parametrize(("last", "speaks"), [("KeyError: 'f1'", False), ("RuntimeError: rank 1 has gone", True)])
def test_work_that_goes_on_after_a_fatal_error_is_another_run_unless_it_is_another_rank(last, speaks):
    assert bool(rules(OOM, "epoch 2/9, loss 0.9", last)) == speaks


@pytest.mark.parametrize("texts", [["AssertionError:", "any news"], ["```\nAssertionError:\n```\nany news"]])
def test_an_empty_message_does_not_take_in_what_the_reporter_says_next(texts):
    assert all(b"news" not in error.message for error in diagnosed(*texts).report.errors)
