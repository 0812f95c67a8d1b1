# Python code and a kernel library from different times.
- id: triton-release-differs
  category: build.jit
  title: The code was written for another release of Triton
  match:
    - pattern: 'Cannot set attribute .(?P<attribute>src). directly'
      line: "AttributeError: Cannot set attribute 'src' directly. Use '_unsafe_update_src()' and manually clear `.hash` of all callersinstead."
      seen_in: woct0rdho/triton-windows#75
    - pattern: 'module .triton(\.[\w.]+)?. has no attribute'
      line: "AttributeError: module 'triton.language' has no attribute 'cast'"
      seen_in: Shiyan-cps/PointKAN-pytorch#3
    - pattern: 'ImportError: cannot import name \S+ from .triton\b'
      line: "ImportError: cannot import name 'tanh' from 'triton.language.math'"
      seen_in: 'triton 3.2.0: provoked'
    - pattern: '(CompiledKernel|JITFunction|KernelMetadata|Autotuner). object has no attribute'
      line: "AttributeError: 'CompiledKernel' object has no attribute 'launch_enter_hook'"
      unconfirmed: true
    - pattern: 'PY_SSIZE_T_CLEAN macro must be defined'
      line: "SystemError: PY_SSIZE_T_CLEAN macro must be defined for '#' formats"
      context: 'It happens in Triton.'
      seen_in: woct0rdho/triton-windows:README.md
    - pattern: 'Triton only support CUDA 10\.0 or higher'
      line: 'RuntimeError: Triton only support CUDA 10.0 or higher'
      seen_in: 'triton 2.0.0: triton/compiler.py'
  when: {mentions: 'triton|_unsafe_update_src|CompiledKernel|JITFunction|attribute .src'}
  echo_of: [triton-not-installed]
  causes:
    - id: kernel-source-is-read-only
      when: {attribute: src}
      text: Triton 3.3 no longer lets code edit a kernel, as older xFormers and Whisper do.
      fix: Upgrade whichever of `xformers` and `openai-whisper` the traceback shows, or install `triton==3.2.0` (on Windows, `"triton-windows<3.3"`).
    - id: stale-triton-cache
      when: {mentions: 'PY_SSIZE_T_CLEAN'}
      text: Its cache holds modules from another release.
      fix: Delete `.triton/cache` in your home folder, and the `torchinductor_*` folder among the temporary files.
    - id: project-needs-other-triton
      text: Triton's interface changes with nearly every release.
      fix: Install the release that the project names, with the torch that brings it. A missing `triton.language` function usually needs a newer one.
      unless: {attribute: src}
    - use: install-fitting-triton
      likely: {triton_matches: false}
  sources:
    - https://github.com/yuvraj108c/ComfyUI-Whisper/issues/13
    - https://github.com/Shiyan-cps/PointKAN-pytorch/issues/3
    - https://github.com/lewandofskee/MobileMamba/issues/3
  examples:
    ignore: ["AttributeError: module 'tritonclient' has no attribute 'grpc'"]

- id: triton-failed-inside
  category: build.jit
  title: Triton failed while it prepared a kernel
  fallback: true
  priority: -1
  match:
    - pattern: 'packages[\\/]+triton[\\/][^\n]*\s+[^\n]*[\s^~]+(Attribute|Type|Key|Index|Import|Assertion|FileNotFound|Permission|UnicodeDecode)Error\b'
      line: "File \"/env/site-packages/triton/runtime/autotuner.py\", line 75, in _bench\n    full_nargs = {**self.nargs, **current}\nTypeError: 'NoneType' object is not a mapping"
      seen_in: state-spaces/mamba#370
  when: {failing_package: triton}
  echo_of: [assert.*, fault.*, memory.*, install.*, usage.*, build.*, cuda-error]
  causes:
    - id: autotuner-shared-by-threads
      when: {mentions: 'object is not a mapping'}
      text: Its autotuner cannot be shared by threads, as under `DataParallel`.
      fix: Use one GPU, or `DistributedDataParallel`.
    - id: cache-unusable
      when: {mentions: '(FileNotFound|Permission)Error'}
      text: Its cache is damaged, shared between machines, or too deep for Windows paths.
      fix: Point `TRITON_CACHE_DIR` at a new local folder with a short path.
    - id: project-needs-other-triton
      text: The kernel was written for another release of Triton.
      fix: Install the release that the project names, with the torch that brings it, and delete `~/.triton/cache`.
    - use: without-sage-attention
      when: {sage_attention: true}
    - install-skip-compile
  sources: [https://github.com/lewandofskee/MobileMamba/issues/3, https://github.com/woct0rdho/triton-windows]
  examples:
    ignore: ["File \"/env/site-packages/tritonclient/grpc.py\", line 75, in infer\n    f()\nTypeError: 'NoneType' object is not a mapping"]

- id: bitsandbytes-not-usable
  category: install.no-device
  title: Transformers cannot use bitsandbytes, which it also says when it sees no GPU
  match:
    - pattern: 'Using bitsandbytes [48]-bit quantization requires'
      line: 'ImportError: Using `bitsandbytes` 4-bit quantization requires the latest version of bitsandbytes: `pip install -U bitsandbytes`'
      seen_in: SuperDataScience-Community/ai-engineering#9
  echo_of: [install.*]
  causes:
    - id: torch-sees-no-gpu
      text: Torch sees no GPU, whatever the message says about versions.
      fix: If `torch.cuda.is_available()` is false, choose a GPU runtime or install a CUDA build of torch. Without an NVIDIA GPU, load the model unquantised.
      unless: {cuda_available: true}
    - id: not-restarted
      text: It was installed after Transformers had been imported.
      fix: 'Install it, then restart Python or the notebook''s session:'
      command: python -m pip install --upgrade bitsandbytes accelerate
      # Later releases would make pip replace this torch.
      variants:
        - when: {torch: '>=2,<2.4'}
          command: python -m pip install --upgrade "bitsandbytes<0.46" "accelerate<1.16"
        - when: {torch: '>=2.4,<2.6'}
          command: python -m pip install --upgrade "bitsandbytes<0.51" "accelerate<1.16"
  sources: [https://github.com/SuperDataScience-Community/ai-engineering/issues/9]
  examples:
    ignore: ['I am using bitsandbytes 4-bit quantization.']

- id: nunchaku-precision-differs
  category: usage.unsupported-feature
  title: This Nunchaku model is for another generation of GPUs
  match:
    - pattern: 'Please use .(fp4|int4). quantization for (Blackwell|Turing)'
      line: 'ValueError: Please use "fp4" quantization for Blackwell GPUs.'
      seen_in: nunchaku-tech/nunchaku:nunchaku/utils.py
    - pattern: 'this->shape\.dataExtent == other\.shape\.dataExtent'
      line: 'Assertion failed: this->shape.dataExtent == other.shape.dataExtent, file nunchaku\src\Tensor.h, line 372'
      context: 'It loads svdq-int4-flux.1-dev on an RTX 5080.'
      seen_in: nunchux-ai/ComfyUI-nunchaku#38
  # The assertion also fails for a file of another release.
  unless: [{capability: '<12', mentions: 'svdq.int4[^\n]*\n[^\n]*dataExtent'}, {capability: '>=12', mentions: 'svdq.fp4[^\n]*\n[^\n]*dataExtent'}]
  causes:
    - id: other-model-file
      text: RTX 50 cards run only its `fp4` files, and RTX 20 to 40 cards only the `int4` ones.
      fix: Download the other edition of the model, and select it in the loader.
  sources: [https://github.com/nunchaku-tech/nunchaku/blob/main/nunchaku/utils.py]
  examples:
    ignore: ['Which is faster, fp4 or int4 quantization?']

- id: convolution-channels-misaligned
  category: usage.unsupported-feature
  title: causal-conv1d needs sizes that are multiples of 8
  match:
    - pattern: 'causal_conv1d with channel last layout requires strides'
      line: 'RuntimeError: causal_conv1d with channel last layout requires strides (x.stride(0) and x.stride(2)) to be multiples of 8'
      seen_in: Dao-AILab/causal-conv1d:csrc/causal_conv1d.cpp
    - pattern: 'causal_conv1d only supports channel dimension divisible by 8'
      line: 'RuntimeError: causal_conv1d only supports channel dimension divisible by 8 for now'
      seen_in: Dao-AILab/causal-conv1d:csrc/causal_conv1d.cpp
  causes:
    - id: heads-not-multiple-of-8
      text: In Mamba 2 the number of heads, `d_model * expand / headdim`, goes into that stride.
      fix: Choose `headdim` or `d_model` so that it is a multiple of 8.
  sources: [https://github.com/Dao-AILab/causal-conv1d/blob/main/csrc/causal_conv1d.cpp]
  examples:
    ignore: ['causal_conv1d supports widths 2, 3 and 4.']
