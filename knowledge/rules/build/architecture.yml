- id: gpu-architecture-unknown
  category: build.unsupported-arch
  title: This CUDA toolkit does not know the requested GPU architecture
  priority: 1
  match:
    - pattern: 'Unsupported gpu architecture\W*((compute|sm)_(?P<target>\d*))?'
      line:
        - "nvcc fatal   : Unsupported gpu architecture 'compute_35'"
        - "nvcc fatal   : Unsupported gpu architecture 'compute_86'"
      seen_in: lisa-analysis-tools/GBGPU#7
    - pattern: 'Value .(sm|compute)_(?P<target>\d+)\w?. is not defined for option .gpu-(architecture|code)'
      line: "nvcc fatal   : Value 'sm_20' is not defined for option 'gpu-architecture'"
      seen_in: SLACKHA/pyJac#38
    - pattern: 'Value .native. is not defined for option'
      line: "nvcc fatal   : Value 'native' is not defined for option 'gpu-architecture'"
      seen_in: ggml-org/llama.cpp#4099
  # The reporter has replaced it, and is stuck at a later error.
  unless: {mentions: 'Value .native. is not defined[\s\S]*-arch=(sm|compute)_\d[\s\S]*: error'}
  summary:
    - when: {target: '75'}
      text: '`compute_{{target}}` needs CUDA 10.0 or later, so the `nvcc` that ran is older.'
    - when: {target: '80'}
      text: '`compute_{{target}}` needs CUDA 11.0 or later, so the `nvcc` that ran is older.'
    - when: {target: '86'}
      text: '`compute_{{target}}` needs CUDA 11.1 or later, so the `nvcc` that ran is older.'
    - when: {target: ['89', '90']}
      text: '`compute_{{target}}` needs CUDA 11.8 or later, so the `nvcc` that ran is older.'
    - when: {target: ['100', '120']}
      text: '`compute_{{target}}` needs CUDA 12.8 or later, so the `nvcc` that ran is older.'
    - when: {target: ['103', '121']}
      text: '`compute_{{target}}` needs CUDA 12.9 or later, so the `nvcc` that ran is older.'
    - when: [{target: '>=75'}, {target: '>=50,<75', likely_toolkit: '<13'}]
      unless: [{no_such_architecture: true}, {target: '101'}]
      text: '`compute_{{target}}` is newer than the `nvcc` that ran.'
    - when: {target: '<75'}
      unless: {no_such_architecture: true}
      text: The build asks for `compute_{{target}}`, which newer toolkits have dropped.
  causes:
    - id: paddle-build-lacks-gpu
      when: {gpu_library: paddle, capability: '>=10'}
      unless: {target: known}
      proven: {gpu_library: paddle}
      text: No toolkit is at fault. Paddle's builds for CUDA 11.8 and 12.6 have no code for this GPU.
      fix: Uninstall `paddlepaddle` and `paddlepaddle-gpu`, then install `paddlepaddle-gpu` 3.2 or later for CUDA 12.9, with the command on Paddle's install page.
    - id: architecture-misspelt
      when: {no_such_architecture: true}
      proven: true
      text: No toolkit has that architecture, so the build got the number wrong, often because it could not detect the GPU.
      fix: Give the build your GPU's compute capability yourself. In the flags of `nvcc` it has no dot, as in `compute_{{sm|86}}`.
    - id: architecture-renamed
      when: {target: '101'}
      proven: true
      text: '`compute_101` exists only in CUDA 12.8 and 12.9; CUDA 13 calls it `compute_110`.'
      fix: It is for Thor boards alone, so on any other GPU take it out of the build's architectures.
    - id: tensorflow-1-on-new-gpu
      text: TensorFlow 1 does not build with a CUDA that knows this GPU.
      fix: Use NVIDIA's build of 1.15 on Linux (`nvidia-tensorflow`, or its NGC image), which does.
      when: {tensorflow: '<2', target: ['80', '86', '89', '90']}
    - id: older-nvcc-ran
      when: {target: '>=50,<75', likely_toolkit: '<13'}
      unless: {no_such_architecture: true}
      proven: {target: '>=50'}
      text: No CUDA before 13 has dropped that architecture, so the `nvcc` that ran is too old for it.
      fix: Check which `nvcc` the log names; an old `/usr/bin/nvcc` often comes first. Point the build at a later toolkit, and build from clean.
    - id: old-architecture-listed
      text: The build lists an old architecture.
      fix: >-
        Remove `compute_{{target}}` from the `-gencode` flags or architecture list in the Makefile, `setup.py` or CMake
        file, and keep only your own GPU's.
      when: {target: '<75'}
      variants:
        - when: {mentions: torch}
          fix: >-
            Remove `compute_{{target}}` from `TORCH_CUDA_ARCH_LIST`, or from the `-gencode` flags in `setup.py` or the
            Makefile, and keep only your own GPU's.
    - id: gpu-needs-older-toolkit
      text: Your GPU itself needs an older toolkit.
      fix: Build with CUDA {{nvcc_last}} or earlier.
      when: {target: '<75', capability: '<7.5'}
      unless: {nvcc_supports_gpu: true}
      likely: {nvcc_supports_gpu: false}
      proven: {nvcc_supports_gpu: false}
    - id: project-from-older-toolkit
      text: The project, or your GPU, is from the time of an older toolkit.
      fix: Install the CUDA version that its instructions name beside yours, and build with that.
      when: {target: '<75'}
      unless: {nvcc_supports_gpu: false}
    - id: nvcc-without-native
      text: '`nvcc` understands `native` only from CUDA 11.6.'
      fix: Replace `native` in the build's flags with your GPU's architecture, `sm_{{sm|XY}}`.
      when: {mentions: 'Value .native. is not defined'}
      proven: true
    - id: toolkit-behind-torch
      use: install-toolkit-for-torch
      text: Your torch is for CUDA {{torch_cuda}}, which knows this GPU, but an older `nvcc` does the build.
      when: {runtime_targets_gpu: true, target: '>=75', engine: torch}
      unless: {nvcc_vs_torch: same}
    - id: toolkit-older-than-gpu
      text: The toolkit is too old for that architecture.
      fix: >-
        Build with a newer toolkit, and check that `CUDA_HOME` and `PATH` lead to it and not to an old `/usr/bin/nvcc`.
      unless:
        - {target: '<75'}
        - {tensorflow: '<2', target: ['80', '86', '89', '90']}
        - {runtime_targets_gpu: true, nvcc_vs_torch: [minor, major], engine: torch, target: '>=75'}
      variants:
        - when: {build_system: bazel}
          fix: Give `./configure` a newer toolkit, and use a release of the project that supports that toolkit.
        - when: {build_system: cmake}
          fix: Configure an empty build folder with a newer toolkit's `nvcc` in `CUDACXX` (in older projects, its folder in `-DCUDA_TOOLKIT_ROOT_DIR`).
        - when: {target: ['100', '120']}
          fix: Build with CUDA 12.8 or later, and check that `CUDA_HOME` and `PATH` lead to it.
        - when: {target: ['89', '90']}
          fix: >-
            Build with CUDA 11.8 or later, and check that `CUDA_HOME` and `PATH` lead to it and not to an old
            `/usr/bin/nvcc`.
        - when: {target: '75'}
          fix: Build with CUDA 10.0 or later, and check that `CUDA_HOME` and `PATH` lead to it.
        - when: {target: ['103', '121']}
          fix: Build with CUDA 12.9 or later, and check that `CUDA_HOME` and `PATH` lead to it.
        - when: {target: ['80', '86']}
          fix: >-
            Build with CUDA 11.1 or later, and check that `CUDA_HOME` and `PATH` lead to it and not to an old
            `/usr/bin/nvcc`.
    - id: ampere-code-serves-ada
      when: {target: '89', mentions: 'torch|setup\.py|ninja|cpp_extension'}
      unless: [{likely_toolkit: '<11.1'}, {build_system: [bazel, cmake]}]
      likely: {runtime_targets_gpu: false}
      text: An RTX 40 or L40 also runs the code of the generation before it, so the toolkit can stay.
      fix: Take any `compute_89` line out of `setup.py`, delete `build/`, and build again with {{env:TORCH_CUDA_ARCH_LIST=8.6}}.
      changes: TORCH_CUDA_ARCH_LIST=8.6
    - id: toolkit-must-stay
      text: The toolkit has to stay.
      likely: [{capability: '<7.5'}, {capability: '<8', target: '>=80'}, {capability: '<8.9', target: '>=89'}, {capability: '<10', target: '>=100'}, {mentions: 'Building for all known architectures'}]
      fix: >-
        Keep only architectures that it knows in the build's flags. Code for 8.0 runs on every 8.x desktop or server
        GPU; across generations, include PTX.
      variants:
        - when: [{capability: '<7.5'}, {capability: '<8', target: '>=80'}, {capability: '<8.9', target: '>=89'}, {capability: '<10', target: '>=100'}]
          text: Your {{gpu|GPU}} does not need that architecture.
          fix: Keep only {{capability}} among the build's architectures (search its CMake files, Makefile or `setup.py` for `{{target}}`), and build from clean.
        - when: {likely_toolkit: '<11', capability: '>=8'}
          text: CUDA {{likely_toolkit}} has to stay, though its cuDNN and cuBLAS are not made for this GPU.
          fix: Build for the newest architecture that it knows and include PTX, which serves only your own kernels.
        - when: {likely_toolkit: '<10'}
          text: CUDA {{likely_toolkit}} has to stay.
          fix: Build for 6.1 and include PTX, which the driver compiles for your GPU at the first start.
        - when: {mentions: torch}
          fix: >-
            Build for an architecture that it knows, set in `TORCH_CUDA_ARCH_LIST`. Code for 8.0 runs on every 8.x desktop or
            server GPU; across generations, add PTX (`7.5+PTX`).
      unless: [{target: '<75'}, {target: '89', build_system: pip}, {target: '89', likely_toolkit: '>=11.1', mentions: 'torch|ninja'}, {runtime_targets_gpu: true, target: '>=100'}]
  asks:
    - use: nvcc-version
      unless: [{target: '<75'}, {likely_toolkit: '<11', capability: '>=8'}, {likely_toolkit: '<10'}, {mentions: 'CUDA detected: \d'}]
  sources:
    - https://github.com/NVlabs/tiny-cuda-nn/issues/239
    - https://github.com/NVIDIA/cuda-samples/issues/367
  examples:
    ignore:
      - "nvcc warning : The 'compute_35' architecture is deprecated, and may be removed in a future release"

- id: torch-rejects-architecture
  category: build.unsupported-arch
  title: This torch does not know the requested GPU architecture
  priority: 1
  match:
    - pattern: 'Unknown CUDA arch \([^)\n]*\)( or GPU not supported)?'
      line: 'ValueError: Unknown CUDA arch (9.0+PTX) or GPU not supported'
      seen_in: OpenBMB/BMTrain#83
    - pattern: 'Unknown CUDA Architecture Name \S+'
      line: 'Unknown CUDA Architecture Name 8.9 in CUDA_SELECT_NVCC_ARCH_FLAGS'
      seen_in: torch/cutorch:lib/THC/cmake/select_compute_arch.cmake
  causes:
    - id: bad-arch-list-entry
      text: '`TORCH_CUDA_ARCH_LIST` holds an entry that is newer than this torch, or misspelt.'
      fix: >-
        Set it to values this torch knows, such as `8.6+PTX`, which newer GPUs can also run. Containers often preset it.
    - id: gpu-newer-than-torch
      text: The GPU is newer than this torch.
      fix: Move to a newer torch (2.0 knows 8.9 and 9.0; Blackwell needs 2.7 with CUDA 12.8), then build again.
      likely: {arch_supported: false}
      variants:
        - when: {install: available, arch_supported: false}
          fix: 'Install torch {{install_build}}, and build again with a toolkit of that CUDA version:'
          command: '{{install_command}}'
        - when: {install: available, runtime_targets_gpu: false}
          unless: {python: '<3.8'}
          fix: 'Install torch {{install_build}}, and build again with a toolkit of that CUDA version:'
          command: '{{install_command}}'
  asks: [environment]
  sources:
    - https://github.com/OpenBMB/BMTrain/issues/83
  examples:
    ignore:
      - 'UserWarning: TORCH_CUDA_ARCH_LIST is not set, all archs for visible cards are included for compilation.'

- id: no-architecture-detected
  category: build.unsupported-arch
  title: The build cannot tell which GPU to compile for
  match:
    - pattern: 'arch_list\[-1\] \+= .\+PTX.\s+(\S+\s+){0,3}IndexError'
      line: "    arch_list[-1] += '+PTX'\nIndexError: list index out of range"
      seen_in: BlinkDL/RWKV-LM#182
    - pattern: 'Failed to detect a default CUDA architecture'
      line: 'Failed to detect a default CUDA architecture.'
      seen_in: 'cmake 3.25.1: Modules/CMakeDetermineCUDACompiler.cmake'
    - pattern: 'CUDA_ARCHITECTURES is empty for target'
      line: 'CUDA_ARCHITECTURES is empty for target "kernels".'
      seen_in: 'cmake 3.25.1: bin/cmake'
    - pattern: 'CUDA_ARCHITECTURES must be non-empty'
      line: 'CMAKE_CUDA_ARCHITECTURES must be non-empty if set.'
      seen_in: 'cmake 3.25.1: Modules/CMakeDetermineCUDACompiler.cmake'
    - pattern: 'CUDA_ARCHITECTURES is set to .native., but no'
      line: 'CUDA_ARCHITECTURES is set to "native", but no GPU was detected.'
      seen_in: 'cmake 3.25.1: bin/cmake'
    - pattern: 'Unknown compute capability\. Specify the target'
      line: 'OSError: Unknown compute capability. Specify the target compute capabilities in the TCNN_CUDA_ARCHITECTURES environment variable'
      seen_in: NVlabs/tiny-cuda-nn:bindings/torch/setup.py
  causes:
    - id: no-gpu-at-build
      text: No GPU is visible to the build, as in `docker build` or on a login node.
      fix: Set `TORCH_CUDA_ARCH_LIST` to the target GPU's compute capability, such as {{capability|8.6}}.
      changes: TORCH_CUDA_ARCH_LIST
      variants:
        - when: {mentions: 'TCNN_CUDA'}
          fix: Set `TCNN_CUDA_ARCHITECTURES` to the target GPU's compute capability, such as {{sm|86}}.
          changes: TCNN_CUDA_ARCHITECTURES
        - when: {mentions: 'CUDA_ARCHITECTURES|default CUDA architecture'}
          fix: Pass the target GPU's compute capability to CMake, as in `-DCMAKE_CUDA_ARCHITECTURES={{sm|86}}`.
          changes: DCMAKE_CUDA_ARCHITECTURES
        - when: [{in_image_build: true}, {mentions: '(?-i:\bRUN) '}]
          text: There is no GPU during `docker build`, whatever the host has.
          fix: Put `ENV TORCH_CUDA_ARCH_LIST="{{capability|8.6}}"`, the target GPU's compute capability, above that step in the Dockerfile.
          changes: TORCH_CUDA_ARCH_LIST
    - id: cmake-lacks-nvcc
      text: CMake did not find a working `nvcc`.
      fix: Delete the build folder and pass its path in `-DCMAKE_CUDA_COMPILER`.
      changes: DCMAKE_CUDA_COMPILER
      when: {mentions: 'CMake Error|CUDA_ARCHITECTURES|default CUDA architecture'}
      likely: {mentions: 'default CUDA architecture'}
    - id: torch-sees-no-gpu
      text: Torch does not see the GPU that is there.
      fix: Make `torch.cuda.is_available()` true first, with a CUDA build of torch that the driver can run.
      when: {mentions: 'torch'}
      unless: [{in_image_build: true}, {built_without_gpu: true}]
  sources:
    - https://github.com/pytorch/ort/pull/95
    - https://github.com/tianweiy/CenterPoint/issues/234
  examples:
    ignore:
      - "    name = gpu_list[-1]\nIndexError: list index out of range"

- id: runtime-compiler-lacks-gpu
  category: build.unsupported-arch
  title: The run-time compiler is older than this GPU
  priority: 2
  match:
    - pattern: 'invalid value for --gpu-architecture'
      line: 'RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)'
      seen_in: Hellod035/LeggedLab#43
    - pattern: 'Value .sm_\w+. is not defined for option .gpu-name'
      line: "ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'"
      seen_in: triton-lang/triton#8539
    - pattern: 'sm_\d+a?. is not a recognized processor for this target'
      line: "'sm_89' is not a recognized processor for this target"
      seen_in: 'CUDA 13.0: nvvm'
    - pattern: 'ptxas does not support CC \d+\.\d+'
      line: 'Falling back to the CUDA driver for PTX compilation; ptxas does not support CC 8.6'
      seen_in: tensorflow/tensorflow#62064
    - pattern: 'Program with \.target .sm_90a. cannot be compiled to future architecture'
      line: "ptxas fatal   : Program with .target 'sm_90a' cannot be compiled to future architecture"
      seen_in: 'ptxas 13.0: provoked'
    - pattern: 'ptxas too old'
      line: 'UNIMPLEMENTED: ptxas ptxas too old. Falling back to the driver to compile.'
      seen_in: tensorflow/tensorflow#62064
    - pattern: 'No supported GPU compute capabilities found'
      line: 'NvvmSupportError: No supported GPU compute capabilities found.'
      seen_in: 'numba 0.60.0: numba/cuda/cudadrv/nvvm.py'
    - pattern: '-arch=compute_\d+ is an unsupported option'
      line: 'libnvvm : error: -arch=compute_89 is an unsupported option'
      seen_in: 'CUDA 13.0: nvvm'
  summary:
    - unless: [{framework: tensorflow}, {mentions: 'numba'}]
      text: >-
        Kernels that are compiled while the program runs use the compiler inside the framework, whatever toolkit is
        installed.
  causes:
    - id: toolkit-ptxas-too-old
      text: TensorFlow calls the toolkit's `ptxas`, which predates the GPU.
      fix: >-
        Put the `ptxas` of CUDA {{nvcc_needed}} or later first on `PATH` and in the
        toolkit's `bin` folder; its other files can stay.
      when: {framework: tensorflow, mentions: 'ptxas|gpu-name'}
      proven: {framework: tensorflow}
    - id: triton-ptxas-too-old
      # Triton reads only the second variable for Blackwell from 3.6 on, and for Hopper too from 3.9 on.
      text: Triton's own `ptxas` predates the GPU.
      fix: >-
        Upgrade torch and Triton together, or point both `TRITON_PTXAS_PATH` and `TRITON_PTXAS_BLACKWELL_PATH` at the
        `ptxas` of a CUDA toolkit that knows this GPU.
      changes: [update, TRITON_PTXAS_PATH]
      variants:
        - fix: >-
            Upgrade torch and Triton together, or point both `TRITON_PTXAS_PATH` and `TRITON_PTXAS_BLACKWELL_PATH` at the
            `ptxas` of CUDA {{nvcc_needed}} or later.
          changes: [update, TRITON_PTXAS_PATH]
      when: {mentions: 'triton'}
    - use: install-fitting-torch
      text: Torch was built with a CUDA version from before this GPU.
      unless: {runtime_targets_gpu: true}
    - id: old-torch-must-stay
      text: The old torch has to stay.
      fix: Run with {{env:PYTORCH_JIT=0}}, or remove the `torch.jit.script` decorator from the failing function.
      changes: PYTORCH_JIT=0
      when: {engine: torch, mentions: 'nvrtc'}
    - id: framework-compiler-too-old
      text: The framework's CUDA compiler predates the GPU.
      fix: Install a newer release of it, built for a CUDA that knows this GPU, with no older `ptxas` ahead on `PATH`.
      when: [{engine: other}, {runtime_targets_gpu: true}]
      unless: {mentions: triton}
      variants:
        - when: {capability: '<7.5'}
          text: CUDA 13 no longer compiles for this GPU.
          fix: Install its build for CUDA 12, such as `cupy-cuda12x`, with the libraries of CUDA 12.
        - when: {nvcc_needed: '>=11'}
          fix: Install a build of it for CUDA {{nvcc_needed}} or later, with no older `ptxas` ahead on `PATH`.
  asks: [environment]
  sources: [https://github.com/Improbable-AI/walk-these-ways/issues/72]
  examples:
    ignore:
      - 'nvcc --gpu-architecture=sm_80 kernel.cu'

- id: architecture-too-low-for-code
  category: build.unsupported-arch
  title: The code needs a newer GPU architecture than the build targets
  match:
    - pattern: 'Feature .[^\n]*. requires \.target sm_\d+ or higher'
      line: "ptxas kernel.ptx, line 21; error   : Feature 'cp.async.commit_group' requires .target sm_80 or higher"
      context: 'nvcc -c kernel.cu'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'Feature .[^\n]*. not supported on \.target'
      line: "ptxas kernel.ptx, line 21; error   : Feature '.kind::f8f6f4' not supported on .target 'sm_120'"
      context: 'nvcc -c kernel.cu'
      seen_in: 'CUDA 13.0: bin/ptxas'
    - pattern: 'identifier .__h(fma|add|mul|sub)2?. is undefined'
      line: 'quant_cuda_kernel.cu(212): error: identifier "__hfma2" is undefined'
      seen_in: IST-DASLab/gptq#23
    - pattern: 'identifier .__dp4a. is undefined'
      line: 'quantized.cu(2179): error: identifier "__dp4a" is undefined'
      seen_in: evilsocket/cake#29
    - pattern: 'no instance of overloaded function .atomicAdd. matches'
      line: 'kernel.cu(4): error: no instance of overloaded function "atomicAdd" matches the argument list'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'CUDA atomics are only supported for sm_\d+'
      line: 'error: #error "CUDA atomics are only supported for sm_60 and up on *nix and sm_70 and up on Windows."'
      context: 'nvcc -c kernel.cu'
      seen_in: 'nvcc 12.4: provoked'
  # At run time the target is the GPU itself, which then lacks the feature.
  when: {mentions: 'nvcc|setup\.py|cmake|\.cu\b'}
  unless: {mentions: 'triton[\\/]'}
  priority: 2
  explains: [usage.unsupported-feature]
  causes:
    - id: half-atomics-need-cuda-10
      when: {likely_toolkit: '<10', mentions: 'atomicAdd. matches[\s\S]*half'}
      proven: {likely_toolkit: '<10'}
      text: '`atomicAdd` for `half` came with CUDA 10, and you build with {{likely_toolkit}}.'
      fix: Build with CUDA 10.1 or later.
    - id: older-gpus-targeted
      text: The build also targets older GPUs than yours.
      fix: >-
        Limit the `-gencode` flags or CMake architectures to {{capability|your GPU's compute capability}}, and build
        from clean.
      variants:
        - when: {mentions: 'torch|setup\.py'}
          fix: >-
            Limit `TORCH_CUDA_ARCH_LIST` or the `-gencode` flags to {{capability|your GPU's compute capability}}, and
            build from clean.
    - id: gpu-lacks-instruction
      text: Your GPU lacks the instruction.
      fix: Switch off that kernel or data type (bf16 needs compute capability 8.0), or use a newer GPU.
      likely: {capability: '<8.0'}
  asks: [gpu-model]
  sources:
    - https://github.com/vllm-project/vllm/pull/9254
  examples:
    match: ["nvcc -c kernel.cu\nptxas /tmp/kernel.ptx, line 91; error   : Feature 'cp.async' requires .target sm_80 or higher"]
    ignore: ["ptxas info    : Compiling entry function 'add' for 'sm_80'"]

- id: nvcc-lacks-gpu
  category: build.unsupported-arch
  title: This CUDA toolkit cannot compile for your GPU
  when: {nvcc_supports_gpu: false}
  refines: [cuda-build-failed]
  echo_of: [build.removed-api, build.toolkit-missing, build.toolkit-mismatch, host-compiler-too-new, msvc-too-new]
  summary: CUDA {{nvcc}} does not know compute capability {{capability}}.
  causes:
    - id: toolkit-gpu-age-gap
      text: The toolkit and the GPU are of different ages.
      fix: Build with CUDA {{nvcc_needed}} or later, and a framework built for the same major version.
      variants:
        - when: {nvcc_last: known}
          fix: >-
            Build with a CUDA version from {{nvcc_needed}} to {{nvcc_last}}, and a framework built for the same major
            version.
  sources:
    - https://github.com/ingonyama-zk/icicle/issues/226
  examples:
    match:
      - "GPU: RTX 5090\nCuda compilation tools, release 12.4, V12.4.131\nerror: command '/usr/local/cuda/bin/nvcc' failed with exit code 1"
    ignore:
      - "GPU: RTX 4090\nCuda compilation tools, release 12.4, V12.4.131\nerror: command '/usr/local/cuda/bin/nvcc' failed with exit code 1"
