"""GPU names as people type them, and values that only look like facts about the machine."""

import pytest

from tests.reports import diagnosed


def read(text):
    return diagnosed(text).environment


@pytest.mark.parametrize(
    ("text", "gpu"),
    [
        ("My card is an RTX2070s with 8g.", "GeForce RTX 2070 SUPER"),
        ("I train on two RTX 2070s.", "GeForce RTX 2070"),
        ("It is slower on four 3090s than expected.", "GeForce RTX 3090"),
        ("I went from a 3060 to a 5070 Ti and it crashes.", "GeForce RTX 5070 Ti"),
        ("After going from my old GTX 1080 Ti to an RTX 4090 it crashes.", "GeForce RTX 4090"),
        ("It worked on my old 1070 but not on the 3080ti", "GeForce RTX 3080 Ti"),
        ("原来用2060一切正常，换成5080就报错", "GeForce RTX 5080"),
        ("用的是3080ti20g跑不起来", "GeForce RTX 3080 Ti"),
        ("机器是titanV12G，跑不起来", "TITAN V"),
        ("ubuntu 22.04, 4090x8", "GeForce RTX 4090"),
        ("I compiled it on our V100 login node, and the job runs on an H100.", "H100"),
        ("I built it on my RTX 3090, and it crashes.", "GeForce RTX 3090"),
        ("torch 1.4.0, the GPU is 4090", "GeForce RTX 4090"),
        ("Two DGX A100 nodes.", "A100"),
        ("It is an HGX-H100.", "H100"),
        ("It fails on b200.", "B200"),
        ("One node with a K40m.", "Tesla K40m"),
        ("Nvidia/Titan RTX crashes", "TITAN RTX"),
        ("GPU: GTX 960 M", "GeForce GTX 960M"),
        ("I have a Quadro 4000.", "Quadro 4000"),
        ("I have a Quadro RTX 4000.", "Quadro RTX 4000"),
        ("I have an RTX Quadro 6000.", "Quadro RTX 6000"),
        ("Windows, RTX 3060", "GeForce RTX 3060"),
        ("I have a Quadro K4000.", "Quadro K4000"),
        ("I rent an A10 for this.", "A10"),
        ("I rent an A10G for this.", "A10G"),
    ],
)
def test_the_card_that_fails_is_read_and_no_other(text, gpu):
    found = read(text)["gpu"]
    assert (found.value, found.conflicts) == (gpu, ())


@pytest.mark.parametrize(
    "text",
    [
        "The processor is an AMD A10-9700.",
        "Hardware: A10-5800K with 8 GB",
        "The frames are 1920 x 1080 x 3.",
        "I raised the height from 1050 to 1080.",
    ],
)
def test_a_processor_or_a_size_is_no_gpu(text):
    assert "gpu" not in read(text)


@pytest.mark.parametrize(
    ("text", "fact", "value"),
    [
        ("I use CUDA 9.2.\n[Leave empty to default to CUDA 9.0]:", "stated_cuda", "9.2"),
        ("I use tensorflow 1.14.\nThat module will not be included in TensorFlow 2.0.", "tensorflow", "1.14"),
        ("I use Windows 10.\nSystem and version: Windows, macOS, Linux", "os", "windows"),
        ("Python version: 3.67\n/usr/lib/python3.6/runpy.py", "python", "3.6"),
        ("name: GeForce GTX 1060 major: 6 minor: 1\nMy laptop has a GTX1060M.", "gpu", "GeForce GTX 1060"),
    ],
)
def test_a_prompt_a_notice_or_another_spelling_is_no_conflict(text, fact, value):
    found = read(text)[fact]
    assert (found.value, found.conflicts) == (value, ())


def test_a_pictures_height_is_no_gpu():
    assert "gpu" not in read("The frames are 1920×1080, and it fails.")
    assert read("We have 8×3090 here.")["gpu"].value == "GeForce RTX 3090"


def test_a_nightly_tensorflow_is_not_the_old_tag_that_git_describes_it_by():
    assert read("TensorFlow version: v1.12.1-54779-g1236f723c6d 2.6.0-dev20210413")["tensorflow"].value[:3] == "2.6"


def test_condas_name_for_a_torchvision_build_gives_its_cuda_as_a_version():
    listed = (
        "[conda] pytorch 1.4.0 py3.7_cuda10.1.243_cudnn7.6.3_0 pytorch\n[conda] torchvision 0.5.0 py37_cu101 pytorch"
    )
    facts = read(listed)
    assert facts["torchvision_cuda"].value == facts["torch_cuda"].value == "10.1"
