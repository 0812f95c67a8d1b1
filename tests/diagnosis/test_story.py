"""Which error is the present one, and what a reply says of the steps."""

import pytest

from bot.render.markdown import comment
from tests.reports import diagnosed

OOM = "```\nRuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB\n```"
ORDINAL = "```\nRuntimeError: CUDA error: invalid device ordinal\n```"
ASSERT = "```\nRuntimeError: CUDA error: device-side assert triggered\n```"
NO_IMAGE = "```\nRuntimeError: CUDA error: no kernel image is available for execution on the device\n```"
PROBE = "CUDA out of memory. Tried to allocate 200.00 MiB."
UNRELATED = "OSError: [Errno 28] No space left on device"


def rules(*texts, title=""):
    return [finding.rule for finding in diagnosed(*texts, title=title).findings]


def causes(*texts):
    return [cause.id for cause in diagnosed(*texts).findings[0].causes]


@pytest.mark.parametrize(
    "post",
    [
        f"Last week:\n{OOM}\nThat one I fixed. Today:\n{ORDINAL}",
        f"At first\n{OOM}\nwhich disappeared with a smaller model.\n{ORDINAL}",
        f"I get\n{ORDINAL}\nOriginally I had this:\n{OOM}",
        f"I get\n{ORDINAL}\nFor completeness the old one, which is gone:\n{OOM}",
    ],
)
def test_an_error_that_is_over_is_left_out(post):
    assert rules(post) == ["invalid-device-ordinal"]


@pytest.mark.parametrize(
    ("between", "below"),
    [
        ("It went away when I used the CPU. Otherwise also:", ""),
        ("Sometimes it is this one:", ""),
        ("It disappeared once, but came back. The evaluation prints:", ""),
        ("I switched the optimizer but then it does not even start:", ""),
        ("I reinstalled torch, then I got:", "I reverted, and the first error is back."),
    ],
)
def test_an_error_that_is_only_avoided_stays(between, below):
    assert "gpu-out-of-memory" in rules(f"{OOM}\n{between}\n{ORDINAL}\n{below}")


def test_earlier_in_the_log_is_not_the_past():
    assert "gpu-out-of-memory" in rules(f"{ORDINAL}\nEarlier in the same log I got this:\n{OOM}")


@pytest.mark.parametrize(("between", "speaks"), [("epoch 2/10 loss: 0.41", False), ("cleaning up", True)])
def test_an_error_after_which_the_work_went_on_did_not_end_the_run(between, speaks):
    assert diagnosed(f"```\n{PROBE}\n{between}\n{UNRELATED}\n```").speak == speaks


def test_but_it_counts_if_the_title_asks_about_it():
    assert diagnosed(f"```\n{PROBE}\nepoch 2/10 loss: 0.41\n{UNRELATED}\n```", title="CUDA out of memory").speak


@pytest.mark.parametrize(
    ("note", "solved"),
    [
        ("**EDIT: never mind, wrong environment.**", True),
        ("Update: solved by a smaller batch.", True),
        ("Update: it works on the CPU.", False),
        ("EDIT: fixed typo", False),
        ("Edit: inference works fine", False),
        ("EDIT: works now.\nBut only for one epoch.", False),
    ],
)
def test_a_note_in_the_opening_post_counts_as_a_reply(note, solved):
    assert diagnosed(f"{note}\n{OOM}\nWhat can I do?").solved == solved


def test_the_cpus_error_explains_the_gpus():
    reply = "Running on the CPU I get a different error:\n```\nIndexError: Target 7 is out of bounds.\n```"
    assert causes(ASSERT, reply) == ["cpu-shows-bad-index"]


@pytest.mark.parametrize(
    ("replies", "moves"),
    [
        (["Anybody? It still fails."], False),
        (["Fixed, thanks!", "Spoke too soon, it crashed again."], False),
        (["I tried that and it still fails. Anybody?"], True),
        (["Still the same error."], True),
        (["Didn't help. Anyone?"], True),
    ],
)
def test_a_step_moves_down_only_if_it_was_tried(replies, moves):
    assert (causes(NO_IMAGE, *replies) != causes(NO_IMAGE)) == moves


def test_the_answer_to_the_bots_own_request_is_read():
    diagnosis = diagnosed(NO_IMAGE, "RTX 3090\n```\n1.12.1+cu102 ['sm_37', 'sm_50', 'sm_60', 'sm_70']\n```")
    assert (diagnosis.findings[0].rule, diagnosis.asks) == ("torch-lacks-gpu", ())


def test_after_a_new_torch_it_is_the_extension_that_lacks_the_gpu():
    log = NO_IMAGE.replace(
        "\n", '\n  File "/env/site-packages/pointops/knn.py", line 5, in forward\n    _ext.knn(x)\n', 1
    )
    reply = f"Now on torch 2.7.1+cu128, and torch itself works. The model still fails:\n{log}"
    assert rules(f"{NO_IMAGE}\nRTX 5080, torch 2.4.1+cu121", reply) == ["extension-lacks-gpu"]


def test_a_notebook_in_which_it_works_does_not_change_the_commands():
    post = "Windows 11, RTX 3060\n```\nAssertionError: Torch not compiled with CUDA enabled\n```"
    assert "python -m pip install" in comment(diagnosed(post, "It works on Colab."))


@pytest.mark.parametrize(
    ("shown", "setting", "spent"),
    [
        ("```python\npipe.enable_model_cpu_offload()\n```", "--cpu_offload", True),
        ("```python\nmodel.gradient_checkpointing_enable()\n```", "--gradient_checkpointing", True),
        ("```python\n# pipe.enable_model_cpu_offload()\n```", "--cpu_offload", False),
        ("Should I call pipe.enable_model_cpu_offload()?", "--cpu_offload", False),
        ("I run it with --gradient_checkpointing False", "--gradient_checkpointing", False),
    ],
)
def test_a_call_switches_a_setting_on_and_a_value_switches_it_off(shown, setting, spent):
    assert diagnosed(shown).report.attempts.spent(setting) == spent


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        (
            "services:\n  asr:\n    image: lab/asr\n\nDriver Version: 570.86\n"
            "RuntimeError: CUDA driver version is insufficient for CUDA runtime version",
            "install-gpu-not-granted",
        ),
        (
            "FROM nvidia/cuda:12.4.1-runtime-ubuntu22.04\nOSError: CUDA_HOME environment variable is not set.",
            "toolkit-not-installed",
        ),
        (
            "root@0123456789ab:/app# nvidia-smi -L\nGPU 0: NVIDIA L4 (UUID: GPU-1)\nCUDA_VISIBLE_DEVICES=2\n"
            "RuntimeError: No CUDA GPUs are available",
            "wrong-visible-devices",
        ),
        (
            "Training on two nodes hangs at the first all_reduce with 8 GPUs each.\n"
            "n1:33:33 [0] NCCL INFO Bootstrap : Using virbr0:192.168.122.1<0>",
            "nccl-interface",
        ),
        ("GTX 1080, nvcc 13.0\nnvcc fatal : Unsupported gpu architecture 'compute_61'", "gpu-needs-older-toolkit"),
    ],
)
def test_what_the_report_shows_settles_the_cause(report, cause):
    assert causes(report) == [cause]


def test_the_latest_runs_line_is_quoted():
    missing = "Failed to load library libonnxruntime_providers_cuda.so with error: {}: cannot open shared object file"
    diagnosis = diagnosed(missing.format("libcublasLt.so.12"), missing.format("libcudnn.so.9"))
    assert "libcudnn.so.9" in diagnosis.findings[0].evidence[0].text


def test_the_step_that_solved_it_stays_for_the_next_reader():
    post = "```\nRuntimeError: CUDA error: unknown error\n```"
    assert causes(post, "A reboot fixed it, thanks!") == causes(post) != causes(post, "A reboot did not help.")


def test_a_sentence_may_start_with_a_flag():
    assert rules(OOM, f"--batch-size=2 之后这个问题没了，但是现在报\n{ORDINAL}") == ["invalid-device-ordinal"]


def test_the_torch_that_the_program_still_loads_outranks_pips():
    reply = "Requirement already satisfied: torch in /env/lib (2.8.0+cu128)\n\nbut the app still shows 2.5.1+cu124"
    assert rules(f"{NO_IMAGE}\nRTX 5060 Ti", reply) == ["torch-lacks-gpu"]


@pytest.mark.parametrize(("count", "only"), [(2, True), (8, False)])
def test_more_processes_than_gpus_settles_it(count, only):
    reply = f"torch.cuda.device_count() returns {count}. I start it with torchrun --nproc_per_node=8 train.py"
    assert (causes(ORDINAL, reply) == ["more-ranks-than-gpus"]) == only


@pytest.mark.parametrize(("error", "named"), [("KeyError: 'boxes'", True), ("RuntimeError: Socket Timeout", False)])
def test_a_ranks_own_exception_explains_the_others_timeout(error, named):
    log = (
        f'[rank1]: Traceback (most recent call last):\n[rank1]:   File "a.py", line 1, in f\n[rank1]: {error}\n'
        "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=88, OpType=ALLREDUCE)"
    )
    assert ("failed first, with the `" in comment(diagnosed(log))) == named


def test_an_actor_without_a_gpu_is_no_machine_without_one():
    log = "ray.exceptions.RayTaskError(RuntimeError): ray::Worker.run()\nRuntimeError: No CUDA GPUs are available"
    assert "num_gpus=1" in comment(diagnosed(log, title="My task has no GPU"))


def test_an_exception_below_the_timeout_does_not_explain_it():
    log = "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=88)\nAttributeError: no attribute 'close'"
    assert "failed first, with the `" not in comment(diagnosed(log))


def test_the_torch_in_a_readme_is_not_the_one_that_runs():
    diagnosis = diagnosed(f"PyTorch version: 2.7.0+cu128\n{NO_IMAGE}", "The README still says torch 2.1.0+cu118.")
    assert diagnosis.environment["torch"].value == "2.7.0"


@pytest.mark.parametrize(
    ("reply", "solved"),
    [
        ("--batch-size=2 solved it. Unrelated: any weights?", True),
        ("Solved. Btw it crashed again.", False),
    ],
)
def test_a_question_about_something_else_does_not_take_back_the_good_news(reply, solved):
    assert diagnosed(OOM, reply).solved == solved


def test_a_pods_variable_is_read_from_the_next_line():
    assert diagnosed('```\n- name: NCCL_IB_DISABLE\n  value: "1"\n```').report.attempts.spent("NCCL_IB_DISABLE=1")


@pytest.mark.parametrize(("option", "advised"), [("--ipc=host", False), ("--rm", True)])
def test_shared_memory_that_was_given_is_not_advised(option, advised):
    log = "RuntimeError: DataLoader worker (pid 2) is killed by signal: Bus error. It is possible that dataloader's"
    report = f"docker run {option} lab/net\n{log} workers are out of shared memory."
    assert ("larger-shared-memory" in causes(report)) == advised


@pytest.mark.parametrize(("words", "stays"), [("I set amp, then I get:", True), ("That one I fixed. Next:", False)])
def test_an_unknown_error_takes_over_only_if_the_first_is_said_to_be_gone(words, stays):
    assert bool(rules(f"{OOM}\n{words}\n```\nKeyError: 'scale'\n```")) == stays


def test_a_long_first_log_does_not_hide_that_its_error_is_back():
    assert rules("\n".join([OOM] * 5), ORDINAL, OOM)[0] == "gpu-out-of-memory"


HANG = "training hangs at the first all_reduce on 4 GPUs, with NCCL"


@pytest.mark.parametrize(
    "words",
    [
        f"I fixed that by halving the batch, but now {HANG}.",
        f"With a smaller model the error went away. However, {HANG}.",
        f"A lighter optimizer solved this problem, and now {HANG}.",
    ],
)
def test_after_the_last_error_is_got_past_the_symptom_leads(words):
    assert rules(f"{OOM}\n{words}") == rules(OOM, words) == rules(f"My {HANG}.") != []


@pytest.mark.parametrize(
    "words", ["I got rid of it with a smaller crop, but the masks are wrong.", "调小以后报错消失了，但是结果不对"]
)
def test_an_error_that_is_got_past_is_not_diagnosed_for_want_of_another(words):
    assert not diagnosed(f"{OOM}\n{words}").speak


@pytest.mark.parametrize(
    "words",
    [
        "I haven't fixed it, but maybe my config is wrong.",
        "The error goes away if I skip the decoder, but then the masks are wrong.",
        "Someone solved this problem with a patch, but their link is wrong.",
        "I fixed it with a smaller crop, but the masks are wrong. So I reverted.",
        "I fixed it with a batch of 1, but that is slow.",
    ],
)
def test_an_error_that_is_avoided_at_a_price_is_still_the_question(words):
    assert rules(f"{OOM}\n{words}") == ["gpu-out-of-memory"]


@pytest.mark.parametrize(
    ("last_words", "solved"),
    [("Problem solved! I had two copies of the job.", True), ("Solved?", False), ("Solved it once, years ago.", False)],
)
def test_a_line_that_announces_the_solution_needs_no_edit_mark(last_words, solved):
    assert diagnosed(f"{OOM}\n{last_words}").solved == solved
