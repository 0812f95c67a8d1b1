"""Driver and hardware errors: advice fits the system, and hardware is blamed only on evidence."""

import pytest

from tests.reports import diagnosed

UNKNOWN = "RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment"
LAUNCH_FAILURE = "RuntimeError: CUDA error: unspecified launch failure"


def commands(text):
    diagnosis = diagnosed(text)
    return " ".join(one.command.text for one in (*diagnosis.findings[0].causes, *diagnosis.asks) if one.command)


def test_reloading_the_driver_is_offered_on_linux():
    assert "modprobe" in commands(UNKNOWN)


@pytest.mark.parametrize("context", ["OS: Microsoft Windows 11 Pro", "I have rebooted twice.", "It is a Slurm job."])
def test_reloading_the_driver_is_not_offered_where_it_cannot_help(context):
    assert "modprobe" not in commands(f"{context}\n{UNKNOWN}")


@pytest.mark.parametrize(
    ("logged", "category"),
    [
        ("79, GPU has fallen off the bus.", "hardware.failure"),
        ("13, Graphics Exception", "fault.launch-failure"),
    ],
)
def test_only_a_hardware_xid_explains_a_failed_kernel(logged, category):
    diagnosis = diagnosed(f"{LAUNCH_FAILURE}\nNVRM: Xid (PCI:0000:01:00): {logged}")
    assert [finding.category for finding in diagnosis.findings] == [category]


def test_a_busy_virtual_gpu_points_to_its_licence():
    text = "Device 0: GRID A100D-16C\nCUDA error: CUDA-capable device(s) is/are busy or unavailable"
    assert "licence" in diagnosed(text).findings[0].causes[0].text
