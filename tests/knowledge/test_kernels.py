"""What a reporter is told when an optional kernel, a TensorRT engine or the precision is at fault."""

import pytest

from tests.reports import diagnosed

SAGE = "AssertionError: SM89 kernel is not available. Make sure you GPUs with compute capability 8.9."
AMPERE = "RuntimeError: FlashAttention only supports Ampere GPUs or newer."
FP8 = 'ValueError("type fp8e4nv not supported in this architecture.")'
HOPPER = "CUDA error (/__w/xformers/third_party/flash-attention/hopper/flash_fwd_launch_template.h:188): {}"
CONV1D = "TypeError: causal_conv1d_fwd(): incompatible function arguments."
COMPUTE = "ValueError: Requested float16 compute type, but the target device or backend do not support it."
DEVICES = "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, {}!"
NO_FLASH = "ModuleNotFoundError: No module named 'flash_attn'"
FLASH_BUILD = "ERROR: Failed building wheel for flash-attn"
TRT_GPU = "[TRT] [E] API Usage Error (Target GPU SM {} is not supported by this TensorRT release.)"
SIGFPE = "Floating point exception (core dumped)"


def traceback(path, code, error):
    return f'Traceback (most recent call last):\n  File "{path}", line 7, in forward\n    {code}\n{error}'


def advice(text, title=""):
    """The first finding's summary, and each of its causes with its step and command."""
    diagnosis = diagnosed(text, title=title)
    assert diagnosis.speak, diagnosis.reason
    finding = diagnosis.findings[0]
    steps = [f"{each.text} {each.fix} {each.command.text if each.command else ''}" for each in finding.causes]
    return finding.summary, steps


NODE = "/opt/ComfyUI/custom_nodes/blur/nodes.py"
FIRST_STEPS = [
    (f"On my RTX 4090:\n{SAGE}", "built for another torch"),
    (f"On my RTX 3090:\n{SAGE}", "pv_fp16"),
    (f"ComfyUI on my RTX 2060:\n{SAGE}", "without `--use-sage-attention`"),
    (f"On my RTX 5090:\n{AMPERE}", "predates the GPU"),
    (f"python -m sglang.launch_server on a Tesla T4\n{AMPERE}", "--attention-backend triton"),
    (f"vllm serve a/b --kv-cache-dtype fp8 on an A100\n{FP8}", "fp8_e5m2"),
    (f"vllm serve a/b-FP8 on an A100\n{FP8}", "AWQ"),
    (f"ComfyUI on an RTX 3080\ntorch._inductor.exc.InductorError: CompilationError\n{FP8}", "compile node"),
    (f"ComfyUI on an RTX 5090\n{HOPPER.format('invalid argument')}", "--disable-xformers"),
    (f"torch 2.7.1+cu128 on an RTX 5090\n{HOPPER.format('no kernel image is available')}", "uninstall -y xformers"),
    (
        traceback("scan.py", "out = causal_conv1d_fwd(x, conv1d_weight, conv1d_bias, None, True)", CONV1D),
        "causal-conv1d@v1.1.1",
    ),
    (
        traceback("scan.py", "out = causal_conv1d_fwd(x, conv1d_weight, conv1d_bias, True)", CONV1D),
        "causal-conv1d@v1.0.2",
    ),
    (f"WhisperX on my RTX 4060:\n{COMPUTE}", 'device="cuda"'),
    (f"WhisperX on my GTX 1070:\n{COMPUTE}", "`int8`"),
    (f'I load it with device_map="auto".\n{DEVICES.format("cuda:0 and cuda:1")}', "no_split_module_classes"),
    (traceback(NODE, "return a * b", DEVICES.format("cuda:0 and cpu")), "custom node"),
    (f"On my RTX 4090:\n{NO_FLASH}", "releases"),
    (f"On my Tesla V100:\n{NO_FLASH}", "sdpa"),
    (f"OS: Windows 11\n{FLASH_BUILD}", "no wheels for Windows"),
    (TRT_GPU.format(120), "10.8 or newer for CUDA 12.8"),
    (TRT_GPU.format(70), "10.4 or older"),
    (f"On an NVIDIA H20:\n{SIGFPE}", "nvidia-cublas-cu12=="),
    ("ComfyUI gives me a completely black image on my GTX 1660. Why?", "--force-fp32"),
    ("ComfyUI with sage attention enabled gives me a completely black image. Why?", "--use-sage-attention"),
    ("I disabled sage attention, and ComfyUI still gives me a completely black image. Why?", "--bf16-unet"),
    ("NameError: name 'selective_scan_cuda_core' is not defined", "kernels/selective_scan"),
    ('simple_knn.cu(90): error: identifier "FLT_MAX" is undefined\nFailed to build simple_knn', "<cfloat>"),
    ("ImportError: DLL load failed while importing libtriton", "Redistributable"),
    ("ImportError: DLL load failed while importing cuda_utils", "cache"),
    ("OSError: Could not find compatible tinycudann extension for compute capability 70.", "ARCHITECTURES=70"),
    ("ollama crashes:\nggml/src/ggml-cuda/fattn.cu:67: fatal error", "OLLAMA_FLASH_ATTENTION=0"),
]


@pytest.mark.parametrize(("text", "step"), FIRST_STEPS)
def test_the_first_step_fits_the_gpu_and_the_application(text, step):
    assert step in advice(text)[1][0]


@pytest.mark.parametrize("gpu", ["RTX 4090", "RTX 5080"])
def test_a_kernel_that_fails_to_load_does_not_make_a_new_gpu_too_old(gpu):
    assert f"{gpu} is not too old" in advice(f"On my {gpu}:\n{SAGE}")[0]


@pytest.mark.parametrize("error", [NO_FLASH, FLASH_BUILD])
def test_flash_attention_is_not_to_be_installed_for_a_gpu_that_cannot_run_it(error):
    summary, steps = advice(f"On my Tesla T4:\n{error}")
    assert "has 7.5" in summary
    assert not [step for step in steps if "pip install" in step or "releases" in step]


def test_someone_who_runs_an_application_is_not_told_to_move_tensors():
    _, steps = advice(traceback(NODE, "return a * b", DEVICES.format("cuda:0 and cpu")))
    assert not [step for step in steps if ".to(" in step or "register_buffer" in step]


@pytest.mark.parametrize(("name", "release"), [("custom_op", "2.4"), ("float8_e4m3fn", "2.1"), ("accelerator", "2.6")])
def test_a_missing_attribute_names_the_torch_that_brought_it(name, release):
    assert f"torch {release}" in advice(f"AttributeError: module 'torch' has no attribute '{name}'")[0]


def test_a_black_mask_is_no_overflow():
    assert not diagnosed("In ComfyUI I get a black image from it. Why?", title="The mask node fails on PNGs").speak


def test_whoever_names_the_type_that_tensorflow_lacks_is_not_told_so():
    error = "InvalidArgumentError: Cannot assign a device because no supported kernel for GPU devices is available."
    assert diagnosed(error, title="The example fails").speak
    assert not diagnosed(error, title="scatter_nd fails for int32").speak


def test_a_compile_that_seems_stuck_is_told_in_words():
    _, steps = advice("It has been an hour. What can I do?", title="Stuck at building wheel for flash-attn")
    assert "prebuilt wheel" in steps[0]


def test_the_first_error_of_a_build_beats_its_last_line():
    log = f"OSError: CUDA_HOME environment variable is not set.\n{FLASH_BUILD}"
    assert [finding.category for finding in diagnosed(log).findings] == ["build.toolkit-missing"]


@pytest.mark.parametrize(
    "text",
    [
        "I have no GPU.\nRuntimeError: Could not run '_C::rms_norm' with arguments from the 'CPU' backend.",
        "ComfyUI gives me a completely black image. Without --use-sage-attention it is fine.",
        "The model's answers on my GPU are gibberish, and it fails every test. Is the chat template wrong?",
        f"Training in bf16 on an RTX 3090 fails:\n{SIGFPE}",
        "Warning: Could not load sageattention: No module named 'sageattention'",
        traceback("xformers/__init__.py", "_is_triton_available()", "ModuleNotFoundError: No module named 'triton'"),
    ],
)
def test_it_is_silent_where_the_kernel_is_not_at_fault_or_the_cause_is_known(text):
    assert not diagnosed(text).speak
