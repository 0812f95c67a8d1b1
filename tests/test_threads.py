"""The five public threads that the project started from."""

import pytest

from bot.render.markdown import comment
from tests.reports import THREADS, diagnosed


@pytest.fixture(params=["as posts", "as one text"])
def thread(request):
    def read(name, posts=None, **options):
        title = (THREADS / name / "title.txt").read_text(encoding="utf-8")
        paths = sorted((THREADS / name).glob("0*.txt"))[:posts]
        if request.param == "as one text":
            return diagnosed("\n".join([title, *(path.read_text(encoding="utf-8") for path in paths)]), **options)
        texts = [path.read_text(encoding="utf-8") for path in paths if "reporter" in path.name]
        return diagnosed(*texts, title=title, **options)

    return read


def categories(diagnosis):
    assert diagnosis.speak
    return [finding.category for finding in diagnosis.findings]


def facts(diagnosis, *names):
    return [diagnosis.environment[name].value for name in names]


def test_an_assert_in_backward_asks_for_the_assertion_lines_first(thread):
    diagnosis = thread("assert-in-backward")
    assert categories(diagnosis) == ["assert.unknown"]
    assert [(ask.id, ask.fallback) for ask in diagnosis.asks] == [("assertion-lines", False), ("launch-blocking", True)]
    assert "CUDNN_STATUS_EXECUTION_FAILED`, from another run, is probably the same fault" in comment(diagnosis)
    assert "`backward()` is only where it surfaced" in comment(diagnosis)


def test_old_code_59_is_an_assert_and_nccl_its_echo(thread):
    diagnosis = thread("assert-59-with-nccl")
    assert categories(diagnosis) == ["assert.unknown"]
    (echo,) = diagnosis.findings[0].echoes
    assert echo.same_run
    assert "nccl" in echo.rule
    assert "label is out of range" in diagnosis.findings[0].causes[0].text
    assert facts(diagnosis, "torch", "python") == ["1.2.0", "3.6"]
    assert "apex" not in comment(diagnosis)


def test_the_bce_assertion_is_one_finding_with_nan_first(thread):
    diagnosis = thread("bce-assertion", posts=1)
    assert categories(diagnosis) == ["assert.bce-range"]
    assert "NaN" in diagnosis.findings[0].causes[0].text
    text = comment(diagnosis)
    assert text.count("input_val >= zero") == 1
    assert "loss.py:668" in text
    assert not any(words in text for words in ("LAUNCH_BLOCKING", "[0m", "\ufffd"))


def test_the_whole_bce_thread_asks_for_the_gpu_rather_than_blame_the_wheel(thread):
    diagnosis = thread("bce-assertion")
    assert categories(diagnosis) == ["assert.bce-range", "install.arch-mismatch"]
    assert facts(diagnosis, "torch", "torch_cuda") == ["1.8.0", "11.1"]
    assert "gpu-model" in [ask.id for ask in diagnosis.asks]
    assert "`device-side assert triggered` follows from this" in comment(diagnosis).replace("CUDA error: ", "")
    assert "loss.py:492" not in comment(diagnosis)
    assert "pip install" not in comment(diagnosis)
    assert "LAUNCH_BLOCKING" not in comment(diagnosis)


def test_the_nndetection_post_is_an_illegal_access_under_ddp(thread):
    diagnosis = thread("nndetection-cudnn", posts=1, packs=["nndetection"])
    assert categories(diagnosis) == ["fault.illegal-access"]
    text = comment(diagnosis)
    assert "CUDNN_STATUS_INTERNAL_ERROR` follows from this" in text
    assert any("one GPU" in cause.fix for cause in diagnosis.findings[0].causes[:3])
    assert "nndet_env" in [ask.command.text for ask in diagnosis.asks if ask.command]
    assert "TypeError" not in text


def test_the_whole_nndetection_thread_has_its_environment(thread):
    diagnosis = thread("nndetection-cudnn", packs=["nndetection"])
    assert categories(diagnosis) == ["fault.illegal-access"]
    assert "environment" not in [ask.id for ask in diagnosis.asks]
    assert facts(diagnosis, "torch", "torch_cuda", "nvcc", "cudnn") == ["1.7.1", "11.0", "11.1", "8.0.5"]
    assert "V100" in diagnosis.environment["gpu"].value


def test_a_flattened_traceback_still_names_the_reporters_frame(thread):
    diagnosis = thread("illegal-access-flattened")
    assert categories(diagnosis) == ["fault.illegal-access"]
    assert "`multibox_loss.py:137`" in comment(diagnosis)
