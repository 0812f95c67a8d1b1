- id: triton-launcher-build
  category: build.jit
  title: Triton cannot compile its small C launcher
  priority: 2
  match:
    - pattern: 'Failed to find C compiler'
      line: 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
      seen_in: 'triton 3.1.0: triton/runtime/build.py'
    - pattern: '(cuda_utils|__triton_launcher|triton_|triton[\\/]+(backends|third_party|common)).*returned non-zero exit status'
      line:
        - "CalledProcessError: Command '['/usr/bin/gcc', '/tmp/main.c', '-o', '/tmp/cuda_utils.so', '-L/site-packages/triton/backends/nvidia/lib']' returned non-zero exit status 1."
        - "CalledProcessError: Command '['/usr/bin/gcc', '-o', '/tmp/triton_.cpython-310-x86_64-linux-gnu.so']' returned non-zero exit status 1."
      seen_in: MIC-DKFZ/nnUNet#2576
    - pattern: 'cannot find -lcuda\b'
      line: '/usr/bin/ld: cannot find -lcuda'
      context: 'File "triton/runtime/build.py", line 48, in _build'
      seen_in: JIA-Lab-research/Seg-Zero#63
    - pattern: '(cuda_utils|main)\.c\S* (fatal )?error.*Python\.h'
      line:
        - "cuda_utils.c:14: error: include file 'Python.h' not found"
        - '/tmp/main.c:5:10: fatal error: Python.h: No such file or directory'
      context: 'File "triton/runtime/build.py", line 48, in _build'
      seen_in: woct0rdho/triton-windows#113
  ignore:
    - pattern: 'Command .{1,3}\S*[\\/]ptxas'
      line: "CalledProcessError: Command '['/site-packages/triton/backends/nvidia/bin/ptxas', '-lineinfo']' returned non-zero exit status 255."
  when: {mentions: 'triton|torch\.compile|inductor|sage.?att|specify via CC|/tmp/tmp\w+/main\.c:\d'}
  explains: [cuda-headers-not-found, driver-library-unlinked]
  summary: >-
    Triton, which `torch.compile` uses too, needs a C compiler, Python's headers and `libcuda` while the program runs.
  causes:
    - id: python-headers-missing
      text: Python's headers are missing.
      fix: Install the development package of this Python, such as `python3-dev`.
      unless: {mentions: 'Failed to find C compiler|cannot find -lcuda'}
      proven: {mentions: 'error.*Python\.h'}
      variants:
        - when: [{os: windows}, {mentions: 'win_amd64'}]
          fix: >-
            An embedded or portable Python lacks them; copy `include` and `libs` into it from a full install of the same
            version.
    - id: c-compiler-missing
      text: No working C compiler is found.
      unless: {mentions: 'cannot find -lcuda|Command .\[./usr/bin/gcc'}
      fix: Install `gcc` and `g++` (`build-essential`, or conda-forge's `gxx`), or point `CC` at one.
      variants:
        - when: [{os: windows}, {mentions: 'win_amd64'}]
          fix: Install the `triton-windows` release for your torch, and the Visual Studio Build Tools with C++.
        - when: {mentions: 'comfy|sage.?att'}
          fix: On Windows, install `triton-windows` and the Visual Studio Build Tools with C++; on Linux, install `gcc`.
        - when: {container: true}
          fix: Add `build-essential` (or conda-forge's `gxx`) to the image. Of CUDA's images, only the `devel` ones have a compiler.
    - id: libcuda-not-linked
      text: The linker finds no `libcuda.so`.
      fix: >-
        Add the toolkit's `lib64/stubs` folder to `LIBRARY_PATH`, or link `libcuda.so` to the driver's `libcuda.so.1`.
      changes: LIBRARY_PATH
      variants:
        - when: {os: wsl}
          fix: 'WSL has it in a folder of its own, so install no Linux driver. Run this first:'
          command: export LIBRARY_PATH=/usr/lib/wsl/lib:$LIBRARY_PATH
          changes: LIBRARY_PATH
      unless: [{os: windows, container: false}, {mentions: 'Failed to find C compiler|Python\.h|win_amd64'}]
      likely: [{mentions: 'cannot find -lcuda'}, {installer: conda}]
    - install-skip-compile
  sources: [https://github.com/woct0rdho/triton-windows/issues/156]
  examples:
    ignore:
      - "CalledProcessError: Command '['git', 'describe']' returned non-zero exit status 128."

- id: driver-library-unlinked
  category: install.missing-library
  title: The linker cannot find the driver's library
  match:
    - pattern: 'cannot find -lcuda\b'
      line: '/usr/bin/ld: cannot find -lcuda'
      seen_in: JIA-Lab-research/Seg-Zero#63
  causes:
    - id: libcuda-comes-with-driver
      text: '`libcuda.so` comes with the driver, so it is not among the toolkit''s ordinary libraries.'
      fix: Add the toolkit's `lib64/stubs` folder (under WSL, `/usr/lib/wsl/lib`) to `LIBRARY_PATH`, for the build only.
      changes: LIBRARY_PATH
  sources: [https://github.com/czimaginginstitute/AreTomo2/issues/24]
  examples:
    ignore:
      - '/usr/bin/ld: cannot find -lcurl'

- id: triton-not-installed
  category: build.jit
  title: '`torch.compile` finds no working Triton'
  priority: 1
  match:
    - pattern: 'Cannot find a working triton installation'
      line: 'RuntimeError: Cannot find a working triton installation.'
      seen_in: 'torch 2.7.1: torch/_inductor/exc.py'
    - pattern: 'TritonMissing'
      line: 'torch._inductor.exc.TritonMissing: Cannot find a working triton installation.'
      seen_in: 'torch 2.7.1: torch/_inductor/exc.py'
    - pattern: 'cannot import name .(triton_key|AttrsDescriptor|get_cuda_stream). from .triton'
      line: "ImportError: cannot import name 'triton_key' from 'triton.compiler.compiler'"
      seen_in: pytorch/pytorch#123042
  causes:
    - id: triton-missing-or-mismatched
      use: install-fitting-triton
    - install-skip-compile
  asks:
    - use: environment
      unless: {triton_command: known}
  sources:
    - https://github.com/pytorch/pytorch/issues/136361
    - https://github.com/analogdevicesinc/ai8x-training/issues/329
  examples:
    ignore:
      - 'A matching Triton is not available, some optimizations will not be enabled.'

- id: ninja-missing
  category: build.jit
  title: Torch needs Ninja to compile an extension
  match:
    - pattern: 'Ninja is required to load C\+\+ extensions?'
      line: 'RuntimeError: Ninja is required to load C++ extensions'
      seen_in: 'torch 2.7.1: torch/utils/cpp_extension.py'
  causes:
    - id: ninja-not-installed
      text: Ninja is not installed.
      fix: 'Install it in this environment:'
      command: python -m pip install ninja
    - id: ninja-not-on-path
      text: It is installed, but not on `PATH`.
      fix: Activate the environment before starting the program; calling its Python by path, as IDEs do, is not enough.
  sources:
    - https://github.com/zhanghang1989/PyTorch-Encoding/issues/167
  examples:
    match: ["Loading the CUDA kernels\nRuntimeError: Ninja is required to load C++ extensions"]
    ignore: ['Ninja is required to build the CUDA samples.']

- id: xla-compiler-files-missing
  category: build.jit
  title: XLA cannot find the CUDA compiler's files
  priority: 1
  match:
    - pattern: 'libdevice not found at'
      line: 'INTERNAL: libdevice not found at ./libdevice.10.bc'
      seen_in: tensorflow/tensorflow#60790
    - pattern: 'Can.t find libdevice directory'
      line: "error: Can't find libdevice directory ${CUDA_DIR}/nvvm/libdevice"
      seen_in: tensorflow/tensorflow#59396
    - pattern: 'libdevice is required by this HLO module'
      line: 'libdevice is required by this HLO module but was not found at ./libdevice.10.bc'
      seen_in: tensorflow/tensorflow#60790
    - pattern: 'Failed to launch ptxas'
      line: "ptxas returned an error during compilation of ptx to sass: 'INTERNAL: Failed to launch ptxas'"
      seen_in: YoshitakaMo/localcolabfold#70
    - pattern: 'Couldn.t invoke ptxas'
      line: "INTERNAL: Couldn't invoke ptxas --version"
      seen_in: YoshitakaMo/localcolabfold#70
    - pattern: 'Couldn.t find a suitable version of ptxas'
      line: "XlaRuntimeError: NOT_FOUND: Couldn't find a suitable version of ptxas."
      seen_in: 'jax-cuda12-pjrt 0.4.38: xla_cuda_plugin.so'
    - pattern: 'No PTX compilation provider is available'
      line: 'No PTX compilation provider is available. Neither ptxas/nvlink nor nvjtlink is available.'
      seen_in: 'jax-cuda12-pjrt 0.4.38: xla_cuda_plugin.so'
  causes:
    - id: toolkit-location-unknown
      text: XLA does not know where the toolkit is.
      fix: Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where `DIR` is the folder that holds `nvvm/libdevice`.
      changes: xla_gpu_cuda_data_dir
      proven: {installer: conda, tensorflow_cuda: '11', os: [linux, wsl]}
      variants:
        - when: {installer: conda, tensorflow_cuda: '11', os: [linux, wsl]}
          unless: [{mentions: 'Cuda compilation tools'}, {shell: notebook}]
          text: conda's `cudatoolkit` lacks the compiler's files.
          fix: 'Install them, and start the program from the same terminal:'
          command: |-
            conda install -c nvidia cuda-nvcc=11.8
            export XLA_FLAGS=--xla_gpu_cuda_data_dir=$CONDA_PREFIX
          changes: [cuda_nvcc, xla_gpu_cuda_data_dir]
        - when: {nvcc: known, os: [linux, wsl]}
          unless: {mentions: 'Searched for CUDA in'}
          fix: 'Set this before the program starts, with the folder of your toolkit that holds `nvvm/libdevice`:'
          command: '{{env:XLA_FLAGS=--xla_gpu_cuda_data_dir=/usr/local/cuda}}'
          changes: xla_gpu_cuda_data_dir
    - id: cuda-compiler-missing
      text: The compiler part of CUDA is not installed.
      fix: Install `cuda-nvcc` with conda, or the framework's pip extra (`tensorflow[and-cuda]`, `jax[cuda12]`).
      likely: {mentions: '(launch|invoke|version of) ptxas'}
      variants:
        - when: {framework: tensorflow}
          fix: 'Its extra brings that:'
          command: '{{tensorflow_command}}'
        - when: {tensorflow_cuda: '11'}
          fix: Install `cuda-nvcc=11.8` from conda's `nvidia` channel, or the whole toolkit, and check that it brought `nvvm/libdevice`.
        - when: {framework: jax}
          unless: {os: windows}
          fix: 'Its extra brings that:'
          command: '{{jax_command}}'
  sources:
    - https://github.com/jax-ml/jax/issues/989
    - https://github.com/conda-forge/tensorflow-feedstock/issues/369
  examples:
    ignore:
      - "W tensorflow/compiler/xla/nvptx_compiler.cc:70] Can't find libdevice directory\nValueError: bad shape"

- id: ptxas-older-than-code
  category: build.toolkit-mismatch
  title: '`ptxas` is older than the compiler that wrote these kernels'
  priority: 1
  match:
    - pattern: 'fatal\s*: Unsupported \.version (?P<written>\d+\.\d+); current version is .(?P<understood>\d+\.\d+)'
      line: "ptxas /tmp/kernel.ptx, line 5; fatal   : Unsupported .version 8.6; current version is '8.5'"
      seen_in: triton-lang/triton#4576
  # There it is the driver that compiles.
  ignore:
    - pattern: 'application ptx input'
      line: "ptxas application ptx input, line 9; fatal : Unsupported .version 7.3; current version is '7.2'"
  explains: [kernel-compilation-failed]
  summary: The code is PTX {{written}}, and the `ptxas` that ran reads up to {{understood}}. The driver plays no part.
  causes:
    - id: triton-misjudges-ptxas
      text: This Triton takes the `ptxas` of CUDA 12.6 for newer than it is.
      fix: Upgrade torch and Triton together, or point `TRITON_PTXAS_PATH` at the `ptxas` of CUDA 12.4.
      changes: [update, TRITON_PTXAS_PATH]
      when: {mentions: triton, written: '8.6', understood: '8.5'}
      proven: {mentions: triton}
    - id: old-ptxas-comes-first
      text: The `ptxas` of an older toolkit is picked up.
      fix: Put the `bin` folder of the newest toolkit first on `PATH`, and point `CUDA_HOME` at that toolkit.
      variants:
        - when: {mentions: TRITON_PTXAS_PATH}
          fix: Remove `TRITON_PTXAS_PATH`, so that Triton uses the one that it brings.
    - id: no-newer-toolkit
      text: No newer toolkit is installed.
      fix: Install one in the CUDA version that the framework was built for, or a later one of the same major version.
  sources: [https://github.com/triton-lang/triton/issues/4576, https://github.com/triton-lang/triton/issues/5385]

- id: kernel-compilation-failed
  category: build.jit
  title: A kernel failed to compile at run time
  fallback: true
  match:
    - pattern: 'PassManager::run failed'
      line: 'RuntimeError: PassManager::run failed'
      context: 'Using device: cuda'
      seen_in: unslothai/unsloth#2482
    - pattern: 'Internal Triton PTX codegen error'
      line: 'RuntimeError: Internal Triton PTX codegen error:'
      seen_in: 'triton 3.1.0: triton/backends/nvidia/compiler.py'
    - pattern: 'triton\.compiler\.(errors\.)?CompilationError'
      line: 'triton.compiler.errors.CompilationError: at 1:0:'
      seen_in: kijai/ComfyUI-CogVideoXWrapper#249
    - pattern: 'PTXASError: '
      line: 'triton.runtime.errors.PTXASError: PTXAS error: Internal Triton PTX codegen error'
      seen_in: triton-lang/triton#8539
    - pattern: 'backend=.inductor. raised'
      line: "torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:"
      context: 'Using device: cuda'
      seen_in: MIC-DKFZ/nnUNet#2576
    - pattern: 'InductorError: '
      line: 'torch._inductor.exc.InductorError: CompilationError: at 1:0:'
      context: 'Using device: cuda'
      seen_in: kijai/ComfyUI-WanVideoWrapper#1030
    - pattern: 'RuntimeError: Ninja build failed'
      line: 'RuntimeError: Ninja build failed.'
      context: 'Using device: cuda'
      seen_in: 'flashinfer-python 0.7.8: flashinfer/jit/cpp_ext.py'
    - pattern: 'NVRTC_ERROR_COMPILATION'
      line: 'NVRTCError: NVRTC_ERROR_COMPILATION (6)'
      seen_in: 'numba 0.60.0: numba/cuda/cudadrv/nvrtc.py'
    - pattern: 'nvrtc: error'
      line: 'nvrtc: error: failed to open file kernel.cu'
      seen_in: 'CUDA 12.4: libnvrtc.so.12'
    - pattern: 'cupy\.cuda\.compiler\.CompileException'
      line: 'cupy.cuda.compiler.CompileException: kernel.cu(2): error: expected a ";"'
      seen_in: cupy/cupy:cupy/cuda/compiler.py
    - pattern: 'NVVM_ERROR_COMPILATION'
      line: 'NVVM_ERROR_COMPILATION'
      seen_in: 'numba 0.60.0: numba/cuda/cudadrv/nvvm.py'
    - pattern: 'nvrtc compile failed'
      line: 'RuntimeError: nvrtc compile failed'
      unconfirmed: true
    - pattern: 'PTX JIT compilation failed'
      line: 'RuntimeError: CUDA error: a PTX JIT compilation failed'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'CUDA_ERROR_INVALID_PTX'
      line: 'failed to load PTX text as a module: CUDA_ERROR_INVALID_PTX'
      seen_in: tensorflow/tensorflow#48810
    - pattern: 'cudaErrorInvalidPtx'
      line: 'CUDARuntimeError: cudaErrorInvalidPtx'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'ptxas\W? failed with error code'
      line: 'RuntimeError: `ptxas` failed with error code 4294967295'
      seen_in: kijai/ComfyUI-WanVideoWrapper#88
    - pattern: 'ptxas exited with non-zero error code'
      line: 'Internal: ptxas exited with non-zero error code -1, output:'
      seen_in: tensorflow/tensorflow#50562
    - pattern: 'Error: .*JIT compilation failed'
      line: 'UnknownError: JIT compilation failed. [Op:FloorMod]'
      context: 'Using device: cuda'
      seen_in: tensorflow/tensorflow#57162
    - pattern: 'Setting up TensorFlow plugin .[\w.]+.[:.][^\n]*Failed!'
      line: 'Setting up TensorFlow plugin "fused_bias_act.cu": Preprocessing... Failed!'
      context: 'Using device: cuda'
      seen_in: 'NVlabs/stylegan2:dnnlib/tflib/custom_ops.py'
  when: [{gpu_named: true}, {mentions: 'triton|ptx|nvrtc|nvvm'}]
  causes:
    - id: driver-compiles-instead
      when: {mentions: 'ptxas exited with non-zero[^\n]*\W+Relying on driver'}
      unless: [{ended_in: known}, {aborted: true}, {mentions: 'ptxas returned an error during compilation'}]
      proven: {gpu_named: true}
      text: This is a warning. The driver compiles the kernel in place of `ptxas`, and it still runs on the GPU.
      fix: Nothing is needed. To be rid of it, put the `bin` folder of a toolkit that knows your GPU first on `PATH`.
    - id: mkl-stops-compile-workers
      when: {mentions: 'MKL_THREADING_LAYER=INTEL is incompatible with libgomp'}
      proven: true
      changes: MKL_THREADING_LAYER=GNU
      text: MKL's complaint about its threading layer ends the processes that compile.
      fix: Run with {{env:MKL_THREADING_LAYER=GNU}}.
    - id: xla-needs-ptxas
      when: {mentions: 'ptxas returned an error'}
      proven: {mentions: 'Running \S*ptxas\S* --version returned|error code -?\d+, output: \W+If the error'}
      text: XLA stops when `ptxas` fails, and the one that it found does not work.
      fix: >-
        Run `ptxas --version` in the same shell. Put the `bin` folder of a working toolkit of the framework's CUDA version first
        on `PATH`, or name that toolkit in `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`. The temporary folder needs free space too.
      variants:
        - when: [{ran_for_a_while: true}, {reporter_says: 'intermittent|sometimes|random'}]
          text: '`ptxas` failed only in the middle of a run, so the install is probably sound.'
          fix: Check the free space in the temporary folder, and the machine's free RAM, at the time that it fails.
    - id: libdevice-needed
      when: {framework: tensorflow, mentions: 'JIT compilation failed\. \[|Error: +JIT compilation failed|\}\} JIT compilation failed'}
      text: TensorFlow compiles some GPU operations at first use, even without XLA, and mostly fails for lack of `libdevice`.
      fix: Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where `DIR` holds `nvvm/libdevice`; conda's `cuda-nvcc` brings it.
      unless: {mentions: xla_gpu_cuda_data_dir}
      proven: {framework: tensorflow}
    - id: kernel-for-other-gpu
      when: {mentions: '(Feature|Instruction) [^\n]* not supported on \.target .sm_12'}
      proven: true
      text: The kernel uses an instruction that only data-centre GPUs have. No driver or toolkit adds it.
      fix: Choose another back end or quantisation of the model, or a release of the program that names support for `sm_120`.
    - id: kernel-gets-mixed-types
      when: {mentions: 'Mismatched type for|Both operands must be same d?type|and second input \(\w+\) must have the same dtype'}
      proven: {jit_failed_in: triton}
      text: The Triton kernel was given tensors of different types, which the message names.
      fix: If you call it, cast its inputs to one type. If a library does, it cannot handle this precision or quantisation of the model, so try another.
    - id: kernel-source-rejected
      when: {compiler_error_shown: true, mentions: 'CompileException|NVRTC_?Error|nvrtc compile failed'}
      text: The compiler ran, and rejects the line of the kernel that it quotes.
      fix: >-
        If the kernel is yours, mend that line. If it is a library's, or one of CUDA's headers, point `CUDA_PATH` at a toolkit of
        the CUDA version that the library was built for.
    - id: compile-workers-died
      when: {mentions: 'pass_fds not supported|(inductor. raised:|InductorError:)\s+Broken(Pipe|ProcessPool)'}
      proven: true
      text: The processes in which Inductor compiles did not start or have died, so the kernel itself is not at fault.
      fix: Compile in the main process, with {{env:TORCHINDUCTOR_COMPILE_THREADS=1}}.
      changes: TORCHINDUCTOR_COMPILE_THREADS=1
      variants:
        - when: {mentions: 'MKL_THREADING_LAYER=INTEL is incompatible'}
          fix: The `mkl-service` error is what ends them. Run with {{env:MKL_THREADING_LAYER=GNU}}.
          changes: MKL_THREADING_LAYER=GNU
    - id: flashinfer-kernel-rejected
      when: {framework: vllm, compiler_error_shown: true, mentions: 'flashinfer::\w*(Attention|Prefill|Decode)'}
      text: FlashInfer compiles attention for each combination of types and head size at first use, and this one does not compile.
      fix: Choose another `--attention-backend`. If the KV cache is FP8, `--kv-cache-dtype auto` takes another kernel too.
      changes: [attention_backend, kv_cache_dtype=auto]
    - id: triton-newer-than-gpu
      when: {capability: '>=7.0,<8.0', mentions: 'PassManager::run failed'}
      text: From 3.3 on, Triton fails to compile many kernels for compute capability {{capability}}.
      fix: Use torch 2.6 with Triton 3.2, and check with `pip list` that no later install has upgraded Triton.
    - id: inductor-fails-by-itself
      when: {jit_failed_in: inductor}
      unless: {reporter_says: '\brepro\b|\bminimal\b'}
      text: Inductor failed while it wrote the kernel, before Triton or the GPU came in, so this is probably a bug in this torch.
      fix: Try another torch release, or keep the failing function out with `torch.compiler.disable`.
    - id: triton-release-mismatch
      text: This Triton may not be the release that the kernel was written for.
      fix: Use the Triton release that your torch pins. If this began with an update, go back to the earlier pair.
      unless:
        - {triton_matches: true}
        - {jit_failed_in: inductor}
        - {capability: '>=7.0,<8.0', mentions: 'PassManager::run failed'}
      variants:
        - when: {triton_matches: false}
          text: Torch {{torch}} needs Triton {{triton_needed}}, and this is {{triton_version}}.
          fix: 'Install that one:'
          command: '{{triton_command}}'
        - when: {mentions: 'PassManager::run failed'}
          text: One of Triton's own passes crashed on this kernel. That is a bug in the compiler, and often shows only for some tile sizes.
          fix: Try the Triton release before this one. Where tile sizes are being tuned, leave out the candidate that fails.
      when: [{jit_failed_in: triton}, {traceback_shows: 'triton'}, {mentions: 'triton_(poi|red|per)_'}, {triton_matches: false, mentions: 'inductor'}]
    - id: kernel-needs-newer-gpu
      text: The kernel needs a newer GPU.
      fix: Use float16 or float32 in place of bfloat16 or fp8, or a back end that does not use Triton.
      variants:
        - when: {sage_attention: true}
          fix: Choose `sdpa` as the attention mode in place of SageAttention, and leave out `torch.compile`.
          changes: sage_off
      when:
        - {capability: '<8.0', jit_failed_in: triton}
        - {capability: '<8.0', mentions: 'ptxas\W? failed with error code'}
        - {capability: '<8.0', mentions: '(?s)(bf16|bfloat16).*(triton|inductor)|(triton|inductor).*(bf16|bfloat16)'}
        - {mentions: 'fp8e\d|not supported (in|on) this arch|requires \.target'}
      unless: [{capability: '>=8.9'}, {jit_failed_in: inductor}, {mentions: 'dtype ?= ?torch\.float16|bfloat16 = false'}]
      likely: {capability: '<8.0'}
    - use: install-skip-compile
      unless: {jit_failed_in: inductor, reporter_says: '\brepro\b|\bminimal\b'}
    - id: framework-cuda-mismatch
      text: The framework's CUDA version may not fit the driver, the toolkit or the GPU.
      options:
        - install the framework's build for the CUDA version that you have
        - fix: update the driver
          changes: update_driver
          unless: [{jetson: true}, {cluster: true}, {no_root: true}, {driver_is_fixed: true}, {hosted: known, elsewhere: false}]
      unless:
        - {mentions: 'triton|inductor|xla_gpu_cuda_data_dir|Relying on driver'}
        - {tensorflow_vs_toolkit: same}
        - {ran_for_a_while: true}
        - {driver_supports_runtime: true, arch_supported: true}
        # The compiler ran, and faults a line of the kernel.
        - {compiler_error_shown: true}
  asks:
    - id: compiler-message
      text: the compiler's own message, which stands just above or below this error.
      unless: {mentions: '\berror *: |xla_gpu_cuda_data_dir|(InductorError:|raised:|\^)\s+\w+(Error|Exception)\b'}
    - use: environment
      unless: [{jit_failed_in: inductor}, {capability: '>=7.0,<8.0', torch: known}, {mentions: xla_gpu_cuda_data_dir}, {framework: vllm, container: true}]
  sources:
    - https://github.com/unslothai/unsloth/issues/2482
  examples:
    match:
      - "File \"triton/backends/nvidia/compiler.py\", line 286, in make_llir\nRuntimeError: PassManager::run failed"
    ignore:
      - "On my Mac's CPU: backend='inductor' raised: CppCompileError"
