"""What the advice of every bundled rule must, and must not, say to a given reporter."""

import re

import pytest

from bot.rules.library import bundled_library
from tests.reports import diagnosed

LIBRARY = bundled_library()
RULES = [entry.rule for entry in LIBRARY.rules.entries]
PACK_RULES = [entry.rule for pack in LIBRARY.packs.values() for entry in pack.layer.entries]
EXAMPLES = [(rule, example) for rule in RULES for example in rule.samples]


def said(*texts):
    """All the advice about the first finding, commands and asks included."""
    diagnosis = diagnosed(*texts)
    first = diagnosis.findings[0]
    items = [*first.causes, *diagnosis.asks]
    steps = [cause.fix for cause in first.causes]
    commands = [item.command.text for item in items if item.command]
    return "\n".join([first.title, first.summary, *(item.text for item in items), *steps, *commands])


def visible(text):
    return [f"{cause.text} {cause.fix}" for cause in diagnosed(text).findings[0].causes[:3]]


def asked(text):
    return [ask.id for ask in diagnosed(text).asks]


def written():
    """Every sentence that any rule or shared entry can show, whatever its conditions."""
    rules = [*RULES, *PACK_RULES]
    advice = [*LIBRARY.vocabulary.causes.values(), *LIBRARY.vocabulary.diagnostics.asks.values()]
    advice += [item for rule in rules for item in (*rule.causes, *rule.asks)]
    for rule in rules:
        yield " ".join([rule.title, *(sentence.text for sentence in rule.summary)])
    for item in advice:
        for wording in (item, *item.variants):
            options = [option.fix for option in wording.options]
            yield " ".join(filter(None, [wording.text or item.text, *options, wording.fix, wording.command]))


WRONG = {
    "nothing reads it": r"TORCH_USE_CUDA_DSA",
    "old torch does not read it": r"PYTORCH_ALLOC_CONF",
    "it frees nothing that a tensor holds, and does not clear an error": r"empty_cache",
    "the process has to restart": r"catch the (error|exception)|try/except",
    "drivers are backward compatible": r"(downgrade|roll back|install an older) (the |your )?(nvidia )?driver",
    "sm_86 serves it": r"sm_89",
    "torchaudio stops at 2.11": r"torchaudio[ =]+2\.1[2-9]",
    "the three CUDA versions may differ": r"(match|same as|for the CUDA level that) [^.]*nvidia-smi",
    "it acts only at compile time": r"^(?!.*(build|compil|install|torch knows)).*TORCH_CUDA_ARCH_LIST",
}


@pytest.mark.parametrize("pattern", WRONG.values(), ids=WRONG)
def test_no_rule_gives_advice_that_is_known_to_be_wrong(pattern):
    assert not [text for text in written() if re.search(pattern, text, re.IGNORECASE)]


def test_launch_blocking_is_only_ever_asked_for():
    causes = [*LIBRARY.vocabulary.causes.values(), *(cause for rule in RULES + PACK_RULES for cause in rule.causes)]
    assert not [cause for cause in causes if "CUDA_LAUNCH_BLOCKING" in str(cause)]


def test_an_assertion_is_never_met_with_reinstalling_or_turning_off_cudnn():
    for rule in (rule for rule in RULES if rule.category.startswith("assert.")):
        for example in (*rule.examples.match, *(line for message in rule.match for line in message.line)):
            advice = said(example, "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED")
            assert not re.search(r"reinstall|cudnn\.enabled", advice, re.IGNORECASE), rule.id


def test_steps_link_only_to_the_makers_own_pages():
    known = ("pytorch.org/", "download.pytorch.org/", "www.tensorflow.org/", "onnxruntime.ai/", "www.dgl.ai/")
    known += ("github.com/Dao-AILab/", "storage.googleapis.com/jax-releases/")
    known += ("developer.nvidia.com/", "developer.download.nvidia.com/", "pypi.nvidia.com", "pypi.jetson-ai-lab.io/")
    links = [link for text in written() for link in re.findall(r"https?://(\S+)", text)]
    assert links
    assert not [link for link in links if not link.startswith(known)]


def test_a_step_for_a_crash_that_sets_a_flag_or_variable_says_so_and_can_be_dropped_once_tried():
    sets = re.compile(r"\{\{env:|`(--[a-z][\w-]+|[A-Z][A-Z\d]*_[A-Z\d_]+=)")
    rules = [rule for rule in RULES if rule.category.startswith(("assert.", "fault.", "cudnn.", "cublas.", "mathlib."))]
    causes = [cause for rule in rules for cause in rule.causes]
    causes += [LIBRARY.vocabulary.causes[cause.use] for cause in causes if cause.use]
    steps = [(cause.text, step) for cause in causes for step in (cause, *cause.variants)]
    switches = [(text, step) for text, step in steps if sets.search(f"{step.fix} {step.command}")]
    switches += [(text, option) for text, step in steps for option in step.options if sets.search(option.fix)]
    assert switches
    assert not [text for text, step in switches if not step.changes]


def test_every_ask_continues_please_post():
    asks = [*LIBRARY.vocabulary.diagnostics.asks.values(), *(ask for rule in RULES + PACK_RULES for ask in rule.asks)]
    texts = [wording.text for ask in asks for wording in (ask, *ask.variants) if wording.text]
    assert not [text for text in texts if re.match(r"[A-Z]|if ", text)]


def test_examples_name_nobody():
    for rule in RULES + PACK_RULES:
        for example in (*rule.samples, *rule.counter_samples):
            assert not re.search(r"(/home/|Users[\\/])(?!user\b)|(^|\s)@[a-z]\w+\s", example), rule.id


def test_windows_gets_no_linux_commands():
    linux_only = r"\.so\b|/dev/|/usr/|/proc/|nccl|NVRM|NVML|ld: |gcc|g\+\+|GNU|fork|signal|docker|CDI|dmesg"
    wrong = {
        (rule.id, found[0])
        for rule, example in EXAMPLES
        if not re.search(linux_only, example, re.IGNORECASE) and rule.id != "fabric-manager-not-ready"
        if diagnosed(example, "OS: Windows 11").findings
        if (
            found := re.search(r"\b(sudo |export \w+=|grep |unset \w|LD_LIBRARY_PATH)", said(example, "OS: Windows 11"))
        )
    }
    assert not wrong


UNDER_ANY_PROGRAM = [
    "CUDA error: an illegal memory access was encountered",
    "CUDA error: misaligned address",
    "CUDA error: operation not supported",
    "cudaCheckError() failed : invalid device function",
    "failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected",
    "Error: CUBLAS_STATUS_NOT_INITIALIZED",
    "Error: CUDNN_STATUS_EXECUTION_FAILED",
    "Error: CUDNN_STATUS_BAD_PARAM",
    "Error: CUFFT_INTERNAL_ERROR",
    "Error: libcublas.so.11: cannot open shared object file: No such file or directory",
    "nvcc fatal : Unsupported gpu architecture 'compute_35'",
    "nvcc fatal : Unsupported gpu architecture 'compute_89'",
]


@pytest.mark.parametrize("error", UNDER_ANY_PROGRAM)
@pytest.mark.parametrize("program", ["./solver --gpu crashes:", "tensorflow/core/kernels fails:", "llama-server dies:"])
def test_a_program_that_shows_no_torch_gets_no_torch_advice(program, error):
    assert "torch" not in said(program, error).lower()


def test_an_unknown_program_is_not_asked_for_nvidia_smi_twice():
    error = "./solver: CUDA error: an illegal memory access was encountered"
    assert "nvidia-smi" in said(error)
    assert "nvidia-smi" not in said(error, "NVIDIA-SMI 535.183.01  Driver Version: 535.183.01  CUDA Version: 12.2")


@pytest.mark.parametrize(
    ("start", "own", "foreign"),
    [("vllm serve a/b", "--enforce-eager", "SGLang"), ("python -m sglang.launch_server", "--disable-cuda", "eager")],
)
def test_a_server_gets_its_own_flags_and_is_not_asked_for_tensor_shapes(start, own, foreign):
    advice = said(start, "RuntimeError: CUDA error: invalid argument")
    assert own in advice
    assert foreign not in advice
    assert "shapes" not in advice


def test_a_mac_is_not_sent_for_the_toolkit():
    report = "OS: macOS 14.1\nBuilding llama.cpp fails with\nmake: nvcc: No such file or directory"
    [only] = visible(report)
    assert "CUDA option off" in only
    assert not asked(report)


def test_only_a_hosted_notebook_cannot_update_its_driver():
    error = "CUDA error: CUDA driver version is insufficient for CUDA runtime version"
    assert "needs an update" in visible(f"It fails in Jupyter.\n{error}")[0]
    assert "needs an update" not in said(f"It fails on Colab.\n{error}")


def test_an_ask_that_the_report_has_answered_is_left_out():
    checkpoint = "RuntimeError: Attempting to deserialize object on a CUDA device"
    assert "environment" in asked(checkpoint)
    assert not asked(f"python demo.py --cpu\n{checkpoint}")
    timeout = "Watchdog caught collective operation timeout: WorkNCCL(SeqNum={}, OpType=BROADCAST)"
    assert "stuck-ranks" in asked(timeout.format(5120))
    assert "stuck-ranks" not in asked(timeout.format(1))


FULL = (
    "RuntimeError: CUDA out of memory. Tried to allocate 1.00 GiB (GPU 0; 8.00 GiB total capacity; "
    "6.90 GiB already allocated; 100.00 MiB free; 6.95 GiB reserved in total by PyTorch)"
)
ILLEGAL = "RuntimeError: CUDA error: an illegal memory access was encountered"
MISSING = "ImportError: libcublas.so.11: cannot open shared object file: No such file or directory"


@pytest.mark.parametrize(
    ("report", "step"),
    [
        (FULL, "one batch at a time"),
        (ILLEGAL, "latest code"),
        (f"It runs in Isaac Gym.\n{ILLEGAL}", "fewer environments"),
        (MISSING, "select the CPU"),
        (f"On a Jetson Nano:\n{MISSING}", "your JetPack"),
        (f"  from torch._C import *\n{MISSING}", "need no CUDA toolkit"),
        ("RuntimeError: CUDA error: device-side assert triggered", "masks that hold 255"),
        ("RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:825, invalid usage", "single process"),
        ("RuntimeError: Expected all tensors to be on the same device, but found cpu and cuda:0!", "latest code"),
        ("mxnet.base.MXNetError: cuDNN: CUDNN_STATUS_INTERNAL_ERROR", "cuDNN versions"),
    ],
)
def test_a_common_failure_shows_three_causes_with_a_fix_that_recurs_in_threads(report, step):
    causes = visible(report)
    assert len(causes) == 3
    assert any(step in cause for cause in causes)


def test_a_toolkit_version_is_named_only_for_a_gpu_new_enough_to_need_one():
    error = "numba.cuda.cudadrv.error.NvvmSupportError: No supported GPU compute capabilities found."
    assert "CUDA 11.8 or later" in said(f"GPU 0: NVIDIA GeForce RTX 4090\n{error}")
    assert "or later" not in said(f"GPU 0: NVIDIA GeForce GTX 1080\n{error}")


def test_keeping_the_driver_is_not_offered_when_no_wheel_runs_on_it():
    advice = said("AssertionError: The NVIDIA driver on your system is too old (found version 9000).")
    assert "needs an update" in advice
    assert "has to stay" not in advice


def test_tensorflows_own_messages_get_its_advice_even_without_its_name():
    assert "TF_FORCE_GPU_ALLOW_GROWTH" in said("InternalError: Blas GEMM launch failed")


@pytest.mark.parametrize(
    "error",
    [
        "jaxlib.xla_extension.XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.",
        "RuntimeError: a CUDA-enabled jaxlib is not installed",
    ],
)
@pytest.mark.parametrize(("driver", "too_old"), [("515.65.01", True), ("550.54.14", False)])
def test_a_cuda_12_package_is_not_advised_on_a_driver_that_cannot_run_it(error, driver, too_old):
    advice = said(f"{error}\nDriver Version: {driver}")
    assert "jax[cuda12]" in advice
    assert ("Update the driver to 525" in advice) is too_old
