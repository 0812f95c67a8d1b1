import pytest

from bot.reading.packages import Packages
from tests.reading.environment_reports import text_of
from tests.reports import diagnosed


def packages(*texts, **given):
    return Packages(text_of(*texts).data, given)


@pytest.mark.parametrize(
    "report",
    [
        "Package    Version\n---------- -------\nflash_attn 2.5.8\nnumpy 1.26.4",
        "my list: Package Version ------- ------- numpy 1.26.4 flash-attn 2.5.8 torch 2.3.0",
        "flash-attn==2.5.8",
        "$ pip freeze einops==0.8.0 flash-attn==2.5.8 numpy==1.26.4 and then the error",
        "Versions: [pip3] numpy==1.26.4 [pip3] flash_attn==2.5.8",
        "flash-attn                2.5.8           pypi_0    pypi",
        "Name: flash_attn\nVersion: 2.5.8",
        "Successfully installed einops-0.8.0 flash-attn-2.5.8",
        " - flash-attn==2.4.0\n + flash-attn==2.5.8",
        "- flash_attn version: 2.5.8",
    ],
)
def test_each_kind_of_list_is_read(report):
    assert packages(report)["Flash_Attn"] == "2.5.8"


def test_an_install_command_is_no_list():
    assert not packages("pip install einops==0.8.0 flash-attn==2.5.8 numpy==1.26.4")


def test_a_later_list_and_then_a_given_version_win():
    assert packages("mmdet 2.0.0", "mmdet 3.0.0")["mmdet"] == "3.0.0"
    assert packages("mmdet 2.0.0", mmdet="3.3.0")["mmdet"] == "3.3.0"


@pytest.mark.parametrize(
    ("sentence", "version"),
    [("I run MMDet v3.0.0 here", "3.0.0"), ("It requires mmdet 3.0.0", None), ("I run xmmdet 3.0.0", None)],
)
def test_a_sentence_counts_only_for_what_is_installed(sentence, version):
    assert packages(sentence).version("mmdet") == version


@pytest.mark.parametrize(("listed", "speaks"), [("mmdet 3.0.0+abc", True), ("mmdet 3.1.0", False), ("", False)])
def test_a_condition_can_test_a_package(listed, speaks):
    rules = "{id: old, category: other, title: Old, match: bad anchor, when: {packages: {mmdet: '<3.1'}}}"
    assert diagnosed(f"ValueError: bad anchor\n{listed}", rules=rules).speak is speaks


@pytest.mark.parametrize(
    "report",
    [
        "### voxseg version\n\n3.2.0\n\n### What happened",
        "| Package | Version |\n|---|---|\n| voxseg    | 3.2.0 |",
        "**voxseg version:** `3.2.0`",
        "voxseg 3.0.1 worked, voxseg 3.2.0 fails",
        "With voxseg 3.0.1 it runs fine. On voxseg 3.2.0 I get this.",
    ],
)
def test_the_failing_version_is_read_from_forms_tables_and_comparisons(report):
    assert diagnosed(report).report.packages.version("voxseg") == "3.2.0"
