"""Out of memory: only the ways out that are left, that the machine allows, and that the log does not contradict."""

import pytest

from bot.diagnosis import diagnose
from bot.project import load_project
from bot.render.markdown import comment

FULL = (
    "RuntimeError: CUDA out of memory. Tried to allocate 512.00 MiB (GPU 0; 39.50 GiB total capacity; "
    "38.05 GiB already allocated; 31.38 MiB free; 38.10 GiB reserved in total by PyTorch)"
)
BARE = "RuntimeError: CUDA error: out of memory"
BACKWARD = 'File "train.py", line 9, in main\n    loss.backward()'
PREFILL = 'File "/env/sglang/srt/model_executor/model_runner.py", line 9, in forward_extend'
LOAD = "File /env/transformers/modeling_utils.py:9, in from_pretrained(cls)"


def answer(words: str, frames: str, error: str = FULL) -> str:
    log = f"```\nTraceback (most recent call last):\n  {frames}\n{error}\n```"
    diagnosis = diagnose("CUDA out of memory", [f"{words}\n{log}"], load_project())
    assert diagnosis.speak
    return comment(diagnosis).lower()


@pytest.mark.parametrize(
    ("words", "frames", "left", "gone"),
    [
        ("I already tried a lower resolution.", BACKWARD, "halve the batch", "lower the resolution"),
        ("I already tried fp16.", 'File "demo.py", line 9, in run', "offloading", "half precision"),
        ("stable-diffusion-webui, started with `--medvram --xformers`", "", "with `--lowvram`", "`--xformers`"),
        ("yolov8 train: batch=1, imgsz=2560", BACKWARD, "lower `imgsz`", "halve the batch"),
        ("Training.", 'File "/env/torch/utils/checkpoint.py", line 9, in forward', "8-bit", "gradient checkpointing"),
        (
            "I tried:\n- --mem-fraction-static 0.7\n- --chunked-prefill-size 2048",
            PREFILL,
            "`--context-length`, serve a quantised checkpoint, or spread it over more gpus",
            "lower `--",
        ),
        ("", f"Cell In[7], line 1\n----> 1 load('org/Llama-3-8B')\n{LOAD}", "restart the kernel", "do not fit"),
        ("", f"Cell In[7], line 1\n----> 1 load('org/Llama-3-70B')\n{LOAD}", "do not fit", "restart the kernel"),
        (
            "",
            'File "train.py", line 5, in train_epoch\n    loss = step()\n  File "train.py", line 2, in inference',
            "halve the batch",
            "no_grad",
        ),
    ],
)
def test_only_what_is_left_is_offered(words: str, frames: str, left: str, gone: str) -> None:
    said = answer(words, frames)
    assert left in said
    assert gone not in said


def test_moving_the_model_off_the_gpu_is_not_loading() -> None:
    frames = (
        f'{BACKWARD}\n  File "/env/torch/nn/modules/module.py", line 9, in _apply\n'
        "    return self._apply(lambda t: t.cpu())"
    )
    assert "halve the batch" in answer("", frames, BARE)


def test_a_cap_near_the_whole_card_is_not_blamed() -> None:
    error = FULL.replace("31.38 MiB free;", "1.00 GiB free; 38.20 GiB allowed;")
    assert "limits itself" not in answer("", BACKWARD, error)


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Would more RAM fix this?", "more ram does not help"),
        ("Will a second GPU help?", "a second gpu helps only if"),
        ("Does a smaller batch hurt the accuracy?", "makes training noisier"),
    ],
)
def test_the_usual_questions_are_answered(question: str, reply: str) -> None:
    assert reply in answer(question, BACKWARD)
    assert reply not in answer("", BACKWARD)
