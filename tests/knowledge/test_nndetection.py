"""What the nnDetection pack changes, and what it must leave alone."""

import pytest

from tests.reports import THREADS, diagnosed

PACK = ("nndetection",)
CAUGHT = "2024-03-01 10:00:00.000 | INFO | nndet.planning.estimator:measure:193 - "
CAUGHT += "Caught error (If out of memory error do not worry): "
NO_MEMORY = (
    "CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 10.76 GiB total capacity; 9.00 GiB already allocated"
)
SYMBOL = "ImportError: /opt/nndet/_C.cpython-38-x86_64-linux-gnu.so: undefined symbol: _Z8nms_cudaRKN2at6TensorES2_f"
with_and_without = pytest.mark.parametrize("packs", [(), PACK])


def findings(text, packs=PACK):
    diagnosis = diagnosed(text, packs=packs)
    return diagnosis.findings if diagnosis.speak else ()


@with_and_without
@pytest.mark.parametrize("prefix", [CAUGHT, CAUGHT.rpartition(" - ")[2]])
def test_the_planner_running_out_of_memory_is_no_failure(packs, prefix):
    assert not findings(f"I get this error on my GPU:\n{prefix}{NO_MEMORY}\n{prefix}{NO_MEMORY}", packs)


@with_and_without
@pytest.mark.parametrize(
    ("error", "category"),
    [
        ("CUDA error: an illegal memory access was encountered", "fault.illegal-access"),
        ("cuDNN error: CUDNN_STATUS_EXECUTION_FAILED", "cudnn.failure"),
        ("CUDA error: no kernel image is available for execution on the device", "install.arch-mismatch"),
    ],
)
def test_any_other_error_behind_the_planners_prefix_is(packs, error, category):
    assert [one.category for one in findings(f"{CAUGHT}{NO_MEMORY}\n{CAUGHT}{error}", packs)] == [category]


def test_running_out_of_memory_in_training_is_a_failure_with_the_projects_note():
    (finding,) = findings(f"{CAUGHT}{NO_MEMORY}\nRuntimeError: {NO_MEMORY}")
    assert finding.category == "memory.gpu"
    assert "11 GB" in finding.notes[0]


@with_and_without
def test_the_cudnn_thread_is_one_illegal_access(packs):
    text = (THREADS / "nndetection-cudnn" / "01-reporter.txt").read_text(encoding="utf-8")
    assert [finding.category for finding in findings(text, packs)] == ["fault.illegal-access"]


def test_the_missing_nms_symbol_is_an_uncompiled_part_and_explains_the_warning():
    text = f"WARNING nnDetection was not build with GPU support!\n{SYMBOL}"
    assert [finding.rule for finding in findings(text)] == ["nndet-cuda-part-not-compiled"]


def test_dead_workers_give_way_to_the_error_that_killed_them():
    text = (
        "RuntimeError: unable to write to file </torch_1_2>\nRuntimeError: MultiThreadedAugmenter.abort_event was set"
    )
    assert [finding.category for finding in findings(text)] == ["memory.shared"]


def test_the_install_command_stays_on_torch_1():
    text = "GPU 0: NVIDIA GeForce RTX 3090\nPython version: 3.9.1\nModuleNotFoundError: No module named 'torch._six'"
    assert "torch==1." in findings(text)[0].causes[0].command.text
