"""Series of values, ticked lists and what the reporter cannot change."""

import pytest

from tests.reports import diagnosed


def attempts(text):
    return diagnosed(text).report.attempts


@pytest.mark.parametrize(
    ("said", "last"),
    [
        ("I went down with the batch size from 16 to 8 to 1.", "1"),
        ("Batch size 32 -> 4, and it is the same.", "4"),
        ("With batch sizes 8, 4 and 2 it fails.", "2"),
    ],
)
def test_of_a_series_the_last_value_counts_and_all_were_tried(said, last):
    read = attempts(said)
    assert (read.amount("batch_size"), read.spent("batch_size")) == (last, True)


@pytest.mark.parametrize(
    "said", ["I train with batch size 8, 4 GPUs.", "Batch size 8 and 2 workers.", "batch size 8, 2, 4 GPUs"]
)
def test_other_numbers_beside_it_make_no_series(said):
    read = attempts(said)
    assert (read.amount("batch_size"), read.spent("batch_size")) == ("8", False)


@pytest.mark.parametrize(
    ("said", "setting", "spent"),
    [
        ("### What I tried\n- [x] rebooting\n- [ ] reinstalling", "reboot", True),
        ("### What I tried\n- [x] rebooting\n- [ ] reinstalling", "reinstall", False),
        ("### Checklist\n- [x] I use the latest version", "update", False),
        ("It hangs with or without NCCL_P2P_DISABLE=1.", "NCCL_P2P_DISABLE=1", True),
        ("It hangs without NCCL_P2P_DISABLE=1.", "NCCL_P2P_DISABLE=1", False),
        ("Fewer workers do not help. Halving the batch doesn't either.", "batch_size", True),
        ("I tried CUDA_VISIBLE_DEVICES=0, and it is the same.", "one_gpu", True),
        ("I tried CUDA_VISIBLE_DEVICES=0,1, and it is the same.", "one_gpu", False),
        ("vllm serve model --max-num-seqs 1", "max_num_seqs", True),
        ("docker run --ipc=host image", "--shm-size", True),
    ],
)
def test_what_is_spent(said, setting, spent):
    assert attempts(said).spent(setting) == spent


@pytest.mark.parametrize(
    ("said", "setting", "ruled_out"),
    [
        ("I cannot reduce the batch size, because of the loss.", "batch_size", True),
        ("I cannot reduce the resolution, and my batch size is 8.", "batch_size", False),
        ("I cannot find the batch size in the config.", "batch_size", False),
        ("A lower resolution is not an option.", "resolution", True),
        ("I can't upgrade the driver here.", "update_driver", True),
    ],
)
def test_what_cannot_be_changed_was_not_tried_and_is_not_advised(said, setting, ruled_out):
    cause = f"{{text: It is too much., fix: Change it., changes: {setting}}}"
    diagnosis = diagnosed(
        f"{said}\nError: boom", rules=f"{{id: a, category: other, title: A, match: boom, causes: [{cause}]}}"
    )
    assert not diagnosis.report.attempts.spent(setting)
    assert (not diagnosis.findings[0].causes) == ruled_out


@pytest.mark.parametrize(
    ("line", "spent"),
    [("**I have already tried a smaller batch size**", True), ("**Have I already tried a smaller batch size**", False)],
)
def test_a_sentence_in_bold_is_the_reporters_and_a_forms_question_is_not(line, spent):
    assert attempts(line).spent("batch_size") == spent


@pytest.mark.parametrize(
    "said", ["I use patch_size 96, 96, 96.", "patch_size 128, 64, 32", "It takes patch_size 64 to 256."]
)
def test_a_shape_or_a_range_is_no_series(said):
    assert not attempts(said).spent("patch_size")
