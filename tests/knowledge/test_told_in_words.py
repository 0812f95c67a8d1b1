"""Reports without a known error line, where the card, the program or the story gives the cause."""

import pytest

from tests.reports import diagnosed


@pytest.mark.parametrize(
    ("title", "text", "rule", "step"),
    [
        ("Cannot generate on an RTX 5080", "It stops at once.", "project-predates-gpu", "+cu1"),
        ("不支持50系显卡", "启动就报错", "project-predates-gpu", "+cu1"),
        ("5080 gpu 推理无结果", "paddle 3.0, RTX 5080", "project-predates-gpu", "paddlepaddle-gpu"),
        ("Stopped working on a GTX 1070", "It began with the move to cu128.", "project-dropped-gpu", "+cu126"),
        ("Kernel dies", "faster-whisper fails as soon as it uses my GPU.", "whisper-exits-silently", "cuDNN"),
        ("ComfyUI crashes without any error", "It loads Flux on an RTX 3060.", "app-dies-while-loading", "page file"),
        (
            "Ollama stops using the GPU",
            "It happens after the PC wakes from sleep. Linux.",
            "gpu-goes-unused",
            "nvidia_uvm",
        ),
        ("Refuses to use my GPU", "I have an RTX 3060.", "gpu-goes-unused", "torch.cuda.is_available()"),
        ("fp16 gives NaN", "This is on a V100.", "half-precision-gives-nan", "float32"),
    ],
)
def test_the_first_step_follows_from_the_circumstances(title, text, rule, step):
    diagnosis = diagnosed(text, title=title)
    assert diagnosis.speak, diagnosis.reason
    finding = diagnosis.findings[0]
    cause = finding.causes[0]
    assert finding.rule == rule
    assert step in f"{cause.fix} {cause.command.text if cause.command else ''}"


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Cannot generate on an RTX 5080", "I have torch 2.8.0+cu128."),
        ("Cannot generate on an RTX 4080", "It stops at once."),
        ("Not working on an RTX 5070", "The game shows glitches."),
        ("RTX 5070 error", "Traceback (most recent call last):\nKeyError: 'label'"),
        ("RTX 5090 or RTX 4090", "Which should I buy?"),
        ("Kernel dies", "It happens when pandas reads a large file. I have a GPU."),
    ],
)
def test_circumstances_that_prove_nothing_get_no_comment(title, text):
    assert not diagnosed(text, title=title).speak


@pytest.mark.parametrize(
    ("body", "first"),
    [
        ("Orin Nano, JetPack 6.1. I installed torch, and torch.cuda.is_available() returns False.", "JetPack"),
        ("In WSL2 I installed nvidia-driver-535, but torch.cuda.is_available() is False.", "inside WSL"),
        ("DDP hangs at the first step on two GPUs. NCCL_P2P_DISABLE=1 made no difference.", "NCCL_SHM_DISABLE"),
        ("It is very slow: 0% utilisation, CPU at 100%. torch.__version__ prints 2.3.1+cpu. RTX 3070", "2.3.1+cu"),
        ("It freezes with device_map=auto on two GPUs, and runs fine on a single GPU.", "iommu=pt"),
        ("Since I updated, my GTX 1060 fails. torch 2.8.0+cu128\nCUDA error: no kernel image is available", "+cu126"),
        (
            "I have no sudo.\nRuntimeError: The detected CUDA version (12.4) mismatches the version that was used to "
            "compile PyTorch (11.8).",
            "--installpath",
        ),
        ("webui-user.bat, RTX 5070, torch 2.1.2+cu121\nCUDA error: no kernel image is available", r"\venv\Scripts"),
    ],
)
def test_the_first_step_fits_what_they_run_and_have_done(body, first):
    diagnosis = diagnosed(body, title="Help")
    cause = diagnosis.findings[0].causes[0]
    assert diagnosis.speak and first in f"{cause.text} {cause.fix} {cause.command.text if cause.command else ''}"


@pytest.mark.parametrize(("box", "in_container"), [("[x]", True), ("[ ]", False)])
def test_a_forms_option_counts_only_if_it_is_ticked(box, in_container):
    causes = diagnosed(f"- {box} docker\nRuntimeError: No CUDA GPUs are available").findings[0].causes
    assert ("--gpus all" in causes[0].fix) is in_container


def test_an_error_in_the_title_is_from_the_same_run():
    body = "I get this:\nncclUnhandledCudaError: Call to CUDA function failed.\nCuda failure 2 'out of memory'"
    echoes = diagnosed(body, title="NCCL error in: NCCLUtils.hpp:268, unhandled cuda error").findings[0].echoes
    assert echoes and all(echo.same_run for echo in echoes)


@pytest.mark.parametrize(
    ("body", "never"),
    [
        ("In Colab it fails: torch.cuda.is_available() is False. nvidia-smi shows the GPU.", "session has no GPU"),
        ("llama.cpp does not use my GPU.\nggml_init_cublas: no CUDA devices found", "no CUDA back end"),
        ("I tried an nvidia 710 too.\nCUDA driver version is insufficient for CUDA runtime version", "710"),
        ("I haven't a graphics card.\nOSError: libcudart.so.9.0: cannot open shared object file", "LD_LIBRARY_PATH"),
    ],
)
def test_no_advice_contradicts_what_they_say(body, never):
    finding = diagnosed(body).findings[0]
    assert finding.causes
    assert never not in " ".join([finding.summary, *(f"{cause.text} {cause.fix}" for cause in finding.causes)])


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        ("RuntimeError: Library cublas64_12.dll is not found or cannot be loaded", "ctranslate2-wants-other-version"),
        ("I get OOM at the decoding step of a video on my RTX 4080.", "vae-decodes-at-once"),
        ("Inference gives me an OOM error on my GPU. How much VRAM does it need?", "oom-model-size"),
        ("I get error code -9 on my RTX 3060.", "loading-exceeds-ram"),
        (
            "return torch.embedding(weight, input)\nRuntimeError: CUDA error: device-side assert triggered",
            "token-beyond-table",
        ),
        (
            "I cannot upgrade the CUDA toolkit here.\n"
            "The detected CUDA version (11.8) mismatches the version that was used to compile PyTorch (12.1).",
            "torch-must-change",
        ),
    ],
)
def test_a_detail_of_a_short_post_chooses_the_first_cause(report, cause):
    diagnosis = diagnosed(report)
    assert diagnosis.speak and diagnosis.findings[0].causes[0].id == cause


@pytest.mark.parametrize(
    ("title", "body", "cause"),
    [
        ("Only using the CPU and not the GPU", "It is very slow.", "cpu-edition-installed"),
        ("Crash", "On any device other than cuda:0 I get an illegal memory access error.", "wrong-current-gpu"),
        (
            "Long text fails",
            "TTS inference stops:\nindexSelectLargeIndex: Assertion `srcIndex < srcSelectDimSize` failed.",
            "text-too-long-to-speak",
        ),
    ],
)
def test_a_post_that_names_no_library_still_gets_the_usual_cause(title, body, cause):
    diagnosis = diagnosed(body, title=title)
    assert diagnosis.speak and diagnosis.findings[0].causes[0].id == cause
