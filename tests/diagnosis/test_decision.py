"""Who is asking: the cues of a post are weighed together, and none decides alone."""

from pathlib import Path

import pytest

from bot.diagnosis.decision import Cue, Evidence, FindingFeatures, PostFeatures, decide
from bot.reading.lines import Strength
from bot.rules.library import bundled_library
from tests.reports import diagnosed

WEIGHTS = bundled_library().vocabulary.weights
LINE = "RuntimeError: CUDA error: an illegal memory access was encountered"
TRACEBACK = f'```\nTraceback (most recent call last):\n  File "train.py", line 61, in <module>\n    f()\n{LINE}\n```'


@pytest.mark.parametrize("name", WEIGHTS.cues | WEIGHTS.against_guesses)
def test_no_single_cue_silences_a_traceback(name):
    finding = FindingFeatures((Evidence(Strength.LOG, traceback=True),))
    post = PostFeatures((Cue(name, WEIGHTS.cues.get(name, 0)),), (Cue(name, WEIGHTS.against_guesses.get(name, 0)),))
    assert decide(post, [finding], WEIGHTS).speak


@pytest.mark.parametrize(
    ("title", "words", "reason"),
    [
        ("[CI] Kernel tests fail", "Seen in https://github.com/lab/net/actions/runs/1", "the project's own tests"),
        ("[Feature] Retry on faults", "### Motivation\nLong jobs lose a whole day when this happens:", "proposes"),
        ("Crash in the sampler", "The root cause is an int32 offset. I have a fix up in #12.", "brings a patch"),
        ("Crash on long inputs", "Halving the block size fixed it.\nAs a workaround, I pad the input.", "workaround"),
        ("Crash in the sampler", "It was introduced in commit 1a2b3c4d.\ncc @someone", "commit at fault"),
        ("Crash on a V100", "Update: never mind, it was the wrong wheel.", "has a fix"),
        ("Crash in the mask", "Changing line 41 to `mask.to(x.device)` fixes it.", "a change that helped"),
        ("Crash after a fresh install", "It can be fixed by pinning mkl.", "has a fix"),
        ("Crash in eval", "Update: it was another user's process. Closing.", "takes the report back"),
        ("Crash on long inputs", "The kernel should check the length. Users hit this daily.", "code should do"),
        ("test_rope fails on the H100 runner", "It is in three of five nightly runs.", "own tests"),
        ("Crash on long inputs, fix included", "Pad the input.", "solved problem"),
        ("Outdated documentation for Linux", "Kindly correct the page.", "proposes"),
        ("Crash in the build", "There is an easy fix in a forthcoming PR. Please include logs.", "brings a patch"),
        ("Shapes are not checked", "This issue is not about the CUDA error.", "not what the issue is about"),
        ("Crash on old cards", "The fix is ready; PR coming.", "brings a patch"),
        ("Crash on old cards", "We have found the root cause.", "root cause"),
        ("Crash in gather", "I would expect an IndexError for this.", "on purpose"),
        ("A crash can be triggered in scatter", "Here is the call.", "on purpose"),
        (
            "Crash",
            "## Cause\nThe offset is held in only 32 bits.\n## Fix\nSplit the input into halves first.",
            "author's fix",
        ),
        ("Crash at odd sizes", "A quick fix is to pad the image.", "has a fix"),
        ("Crash on old cards", "It should check the size. Would you accept a PR?", "brings a patch"),
        ("Crash on the shared node", "For the record, it was a faulty riser.", "to help others"),
        ("[Postmortem] Outage on Monday", "All requests failed.", "a guide, a plan"),
        ("Crash", "### Solved ###\nMy run stopped like this.", "takes the report back"),
    ],
)
def test_people_who_want_no_diagnosis_get_none_and_the_reason_says_why(title, words, reason):
    diagnosis = diagnosed(f"{words}\n{TRACEBACK}", title=title)
    assert not diagnosis.speak and reason in diagnosis.reason
    assert diagnosis.findings[0].rule == "illegal-memory-access"


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Tracking crashes on long videos", ""),
        ("Error when following the installation guide", ""),
        ("Feature extraction crashes", ""),
        ("Works with one GPU, not with two", ""),
        ("Tutorial notebook does not run", ""),
        ("Documentation's command gives an error", ""),
        ("Flaky crash in CI-Net training", ""),
        ("Crash", "We should be able to train on 24 GB."),
        ("Crash", "It happens because my images are large, I guess."),
        ("Crash", "I applied this:\n```\ndiff --git a/a.py b/a.py\n```"),
        ("Crash", "I hope this helps you track it down."),
        ("Crash", "My workaround is to restart, but it still fails every day. Any ideas?"),
        ("Our CI machine crashes", "How can I fix this?"),
        ("[Docs] The quick start crashes", "### Motivation\nI ran each command in order. Which step am I missing?"),
        ("[Feature] Run on my laptop", "### Motivation\nI start the demo and it stops. Please tell me what to do."),
        ("Crash", "I fixed it by restarting, and today it's back. Why does it keep happening?"),
        ("Crash", "So can I fix this somehow"),
        ("Crash", "Is it certain that the root cause is my data, or was it introduced in #12?"),
        ("Crash", "I fixed the path with a link, then I got this."),
        ("Crash", "Changing the driver did not fix it."),
        ("Crash", "It is probably my own fault. It should work as it is."),
        ("Crash", "For small fixes please send a PR instead. Please include the full traceback."),
        ("Crash", "Tell me how I can solve this."),
        ("Crash", "I guessed that the error is caused by the mask."),
        ("Crash", "Root Cause (first observed failure):"),
        ("Crash", "### Possible solution\n_No response_\n### Log"),
    ],
)
def test_a_word_that_only_looks_like_a_cue_does_not_silence(title, words):
    assert diagnosed(f"{words}\n{TRACEBACK}", title=title).speak


def test_labels_and_the_authors_role_count():
    assert diagnosed(LINE, title="Faults").speak
    assert not diagnosed(LINE, title="Faults", labels=["Task"], by_maintainer=True).speak


def test_a_maintainer_who_tries_the_sample_gets_an_answer():
    sample = (Path(__file__).parents[2] / "examples/report.txt").read_text(encoding="utf-8")
    for title in ("test", "Test: the bot", "Testing the bot"):
        assert diagnosed(sample, title=title, by_maintainer=True).speak


def test_a_maintainer_who_tries_a_single_line_gets_an_answer():
    assert diagnosed(LINE, title="Testing the bot", by_maintainer=True).speak


@pytest.mark.parametrize(
    "words",
    [
        "Here is a minimal example:",
        "(gdb) bt\n#0 0x00007f in launch ()\nIt worked in version 2.",
        "It is raised at https://github.com/lab/net/blob/main/ops.cu#L12",
    ],
)
def test_an_author_who_is_past_general_advice_hears_only_a_proven_cause(words):
    assert diagnosed(LINE, title="Crash").speak
    assert not diagnosed(f"{words}\n{LINE}", title="Crash").speak
    facts = "torch 1.8.0+cu102 on an RTX 3090."
    proven = diagnosed(
        f"{words}\n{facts}\nRuntimeError: CUDA error: no kernel image is available for execution on the device"
    )
    assert proven.speak and proven.findings[0].rule == "torch-lacks-gpu"


@pytest.mark.parametrize("words", ["It runs on my Intel iGPU.", "I use ipex-llm.", 'model = model.to("xpu")'])
def test_intels_gpus_get_no_advice_for_nvidias(words):
    assert (
        "not NVIDIA's"
        in diagnosed(f"{words}\nRuntimeError: probability tensor contains either `inf`, `nan` or element < 0").reason
    )


def test_what_an_environment_tool_notes_in_passing_is_not_the_failure():
    dump = "detectron2._C not built correctly: /a/_C.so: undefined symbol: _ZN2at4_ops5zeros4callE"
    assert not diagnosed(f"The model predicts no boxes.\n{dump}", title="No predictions").speak


def test_a_run_that_went_on_to_its_end_did_not_fail():
    log = "E cuda_driver.cc:828] failed to allocate 4.59G from device: CUDA_ERROR_OUT_OF_MEMORY"
    assert diagnosed(log).speak
    assert "went on to its end" in diagnosed(f"{log}\nTraining complete").reason


def test_with_nothing_to_add_it_is_silent():
    posted = "torch 2.4.0+cu121, RTX 3090, driver 550.54. With CUDA_LAUNCH_BLOCKING=1:\n"
    diagnosis = diagnosed(f"{posted}RuntimeError: CUDA error: invalid pitch argument")
    assert not diagnosis.speak and "nothing to add" in diagnosis.reason


def test_a_step_of_training_is_no_software_update():
    def first(words):
        return diagnosed(f"{words}\n{TRACEBACK}").findings[0].causes[0].id

    assert first("It fails after the 0.3.50 update.") == "broke-with-update"
    assert first("I clip the weights after each update.") != "broke-with-update"


@pytest.mark.parametrize(
    "words",
    [
        "I have already solved this on my side.",
        "In the end I did find a workaround.",
        "Pinning the older wheel is a workaround.",
        "It works fine after this change.",
        "The crash is gone if we revert the last merge.",
    ],
)
def test_an_author_who_has_a_way_out_and_asks_nothing_is_left_alone(words):
    assert not diagnosed(f"{TRACEBACK}\n{words}").speak
    assert diagnosed(f"{TRACEBACK}\n{words} How can I fix it properly?").speak


@pytest.mark.parametrize(
    "work",
    [
        "The call to poolGrowBuffer never checks the size.",
        "```c\nsetup(&a);\nlaunch(a, n);\nfinish(a);\n```",
        "### Observations\nThe stride is odd for every second head.",
        "- one stream works\n- two streams, no error\n- three streams fail",
    ],
)
def test_a_developer_at_work_gets_no_list_of_usual_suspects(work):
    assert diagnosed(LINE).speak
    assert not diagnosed(f"{LINE}\n{work}").speak


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("The install page lists the wrong CUDA", ""),
        ("Problems and solutions on a new cluster", ""),
        ("Large inputs", "### Issue Type\n\nFeature Request"),
    ],
)
def test_a_post_about_the_docs_or_a_wish_only_quotes_its_error(title, words):
    assert not diagnosed(f"{words}\n{LINE}", title=title).speak


def test_a_repository_can_wait_for_a_log():
    config, told = "ignore: {without_log: true}", "On a T4 GPU it gave me an OOM error."
    assert diagnosed(told).speak
    waiting = diagnosed(told, config=config)
    assert not waiting.speak and "ignore.without_log" in waiting.reason
    assert waiting.findings, "/diagnose still has an answer"
    assert diagnosed(told, TRACEBACK, config=config).speak


@pytest.mark.parametrize(
    ("title", "words", "speaks"),
    [
        ("A wrong device", "Passing the id makes it go away. Can send a PR.", False),
        ("A wrong device", "EDIT: my bad, there is only one card in it.", False),
        ("A wrong device", "```\n- use(ids[1])\n+ use(ids[0])\n```\ncuda-gdb shows that it is read there.", False),
        ("Validate the ids", "Let's check them at the start. Good first issue.", False),
        ("Read this before you post", "Issues about it will be closed.", False),
        ("Tutorial 2: several cards", "Followed it step by step.", True),
        ("[Docs] first steps", "Am I missing a step?", True),
        ("Successfully installed, but", "", True),
        ("Works on CPU", "", True),
        ("A wrong device. My fix and a suggestion", "", False),
        ("求解决方案分享", "", True),
        ("A wrong device", "Before the update it was fine.", True),
        ("A wrong device", "It goes away when I use the CPU.", True),
    ],
)
def test_what_the_author_is_after_decides_and_not_a_word_of_it(title, words, speaks):
    log = '  File "a.py", line 1, in f\nRuntimeError: CUDA error: invalid device ordinal'
    assert diagnosed(f"```\n{log}\n```\n{words}", title=title).speak == speaks
