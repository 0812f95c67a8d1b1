- id: build-without-torch
  category: other
  title: The package needs torch while it is being built
  priority: 2
  match:
    - pattern: 'ModuleNotFoundError: No module named .torch\b[^.\w]'
      line: "ModuleNotFoundError: No module named 'torch'"
      context: 'Getting requirements to build wheel did not run successfully.'
      seen_in: 'pip 26.3.1, building a CUDAExtension'
  when:
    mentions:
      - 'pip-build-env'
      - 'builds-v\d'
      - 'Getting requirements to build'
      - 'build backend returned an error'
      - 'setup\.py egg_info'
      - 'metadata-generation-failed'
  explains: [cuda-build-failed, extension-never-built]
  causes:
    - id: isolated-build
      text: The installer builds it in an empty environment of its own, where your torch is not.
      fix: With torch installed, run the same install command again with `--no-build-isolation`.
      changes: --no-build-isolation
      when: {mentions: 'pip-build-env|builds-v\d|Getting requirements to build|build backend returned an error'}
      variants:
        - when: {mentions: 'uv (sync|add|run)'}
          fix: >-
            Install torch first, then build with `--no-build-isolation`; for a project, list the package under
            `no-build-isolation-package` in `[tool.uv]`.
          changes: no_build_isolation_package
    - id: torch-not-installed-yet
      text: Torch may not be installed yet, as when both stand in one requirements file.
      fix: Install torch by itself first, then this package with `--no-build-isolation`.
      unless: {env_report: known, torch: known}
  sources: [https://github.com/Dao-AILab/flash-attention#installation-and-features]
  examples:
    ignore: ["  File \"train.py\", line 1, in <module>\nModuleNotFoundError: No module named 'torch'"]

- id: build-tool-missing
  category: other
  title: The build needs a package that is not installed
  priority: 2
  match:
    - pattern: 'ModuleNotFoundError: No module named .(?P<tool>psutil|packaging|wheel|ninja|setuptools|pybind11|Cython)\b[^.\w]'
      line: "ModuleNotFoundError: No module named 'psutil'"
      context: "error: metadata-generation-failed\n╰─> flash-attn"
      seen_in: 'flash-attn 2.8.3: setup.py'
    - pattern: 'invalid command .bdist_(?P<tool>wheel)'
      line: "error: invalid command 'bdist_wheel'"
      context: "error: metadata-generation-failed\nIt is a CUDA extension."
      seen_in: 'setuptools 65.5.0 without wheel'
  when:
    - gpu_named: true
      mentions: 'metadata-generation-failed|Getting requirements to build|build backend returned an error|setup\.py'
    - mentions: '(Collecting|─>|build|install) .?(flash.attn|mamba.ssm|causal.conv1d)'
  unless: {build_system: bazel}
  # A build that has no GPU warns of it and goes on.
  explains: [cuda-build-failed, install.no-device]
  causes:
    - id: install-build-tool
      text: Without build isolation, the installer does not fetch what `setup.py` imports, here `{{tool}}`.
      fix: 'Install it, then run the same command again:'
      command: python -m pip install {{tool}}
      variants:
        - when: {mentions: 'pip-build-env|builds-v\d'}
          text: The package imports `{{tool}}` without declaring it, and is built where neither that nor your torch is.
          fix: 'Install it, then run the same command again with `--no-build-isolation`:'
          command: python -m pip install {{tool}} wheel
  sources: [https://github.com/Dao-AILab/flash-attention#installation-and-features]
  examples:
    ignore: ["CUDA is available.\n  File \"monitor.py\", line 3, in <module>\nModuleNotFoundError: No module named 'psutil'"]

- id: setuptools-too-new-for-torch
  category: other
  title: This build needs an older setuptools
  priority: 2
  match:
    - pattern: 'No module named .pkg_resources'
      line: "ModuleNotFoundError: No module named 'pkg_resources'"
      context: 'File "site-packages/torch/utils/cpp_extension.py", line 28, in <module>'
      seen_in: 'torch 2.1.2 with setuptools 84'
    - pattern: 'cannot import name .packaging. from .pkg_resources'
      line: "ImportError: cannot import name 'packaging' from 'pkg_resources'"
      context: 'File "site-packages/torch/utils/cpp_extension.py", line 28, in <module>'
      seen_in: 'setuptools 70.0.0: provoked'
    - pattern: 'module .distutils. has no attribute .version'
      line: "AttributeError: module 'distutils' has no attribute 'version'"
      context: 'File "site-packages/torch/utils/cpp_extension.py", line 28, in <module>'
      seen_in: 'tensorflow/tensorflow#55744'
  when: {mentions: ['torch[\\/]+utils[\\/]+cpp_extension\.py', '(Collecting|Failed to build) .?mmcv']}
  explains: [cuda-build-failed, extension-never-built, install.no-device]
  causes:
    - id: older-setuptools
      text: Torch before 2.2 imports a part of `pkg_resources` that setuptools has since removed.
      fix: 'Install the last release that has it, then build with `--no-build-isolation`:'
      command: python -m pip install setuptools==69.5.1 wheel
      variants:
        - when: {mentions: '(Collecting|Failed to build) .?mmcv'}
          unless: {mentions: 'cpp_extension\.py|distutils. has no'}
          text: The `setup.py` of mmcv imports `pkg_resources`, which setuptools 82 removed, and pip builds with the newest one.
          fix: 'Install an earlier one, then run the same command with `--no-build-isolation`:'
          command: python -m pip install setuptools==69.5.1 wheel
        - when: {mentions: 'distutils. has no attribute .version'}
          text: Torch before 1.11 relies on a part of `distutils` that setuptools no longer loads.
          fix: 'Install the last release that does, then build with `--no-build-isolation`:'
          command: python -m pip install setuptools==59.5.0 wheel
  sources: [https://pypi.org/project/torch/2.1.2/]
  examples:
    ignore: ["  File \"site-packages/librosa/util/files.py\", line 10\nModuleNotFoundError: No module named 'pkg_resources'"]

- id: compiler-killed
  category: memory.host
  title: The compiler ran out of RAM
  priority: 2
  match:
    - pattern: '\d+ Killed +\S*(cicc|ptxas|nvcc|cc1plus|cudafe)'
      line: '/bin/bash: line 1:   367 Killed                  cicc --c++17 --gnu_version=90400 cache_kernels.cu'
      seen_in: 'bash, running nvcc for vLLM'
    - pattern: '(?-i:Killed)\s+((?-i:Killed)\s+)*(ninja: build stopped|\w+: Error compiling|\[\d+/\d+\] \S*nvcc)'
      line: |
        Killed
        [73/73] /usr/local/cuda/bin/nvcc --generate-dependencies-with-compile
      seen_in: mit-han-lab/radial-attention#10
    - pattern: 'Killed signal terminated program (cc1plus|cicc)'
      line: 'c++: fatal error: Killed signal terminated program cc1plus'
      context: 'It is a CUDA extension.'
      seen_in: 'ggml-org/llama.cpp#13993'
    - pattern: 'internal compiler error: Killed \(program cc1plus'
      line: 'gcc: internal compiler error: Killed (program cc1plus)'
      context: 'It is a CUDA extension.'
      seen_in: 'tensorflow/tensorflow#46514'
    - pattern: '(?-i:Killed)\s+ERROR: \S+ output \S+\.cu\.'
      line: "Killed\nERROR: kernels/BUILD:848:1: output 'tile_functor_gpu.cu.pic.o' was not created"
      seen_in: tensorflow/tensorflow#28990
    - pattern: '(cicc|ptxas|cudafe\+\+). died due to signal 9'
      line: "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"
      seen_in: 'microsoft/onnxruntime#18579'
    - pattern: '(\.cu(da)?|_sm\d+)\.o\b[^\n]*\s(?-i:Killed)\b'
      line: "FAILED: build/csrc/flash_bwd_hdim128_fp16_sm80.cu.o\nKilled"
      unconfirmed: true
  when: [{gpu_named: true}, {mentions: 'cicc|ptxas|\.cu\b|_sm\d+\.o\b|flash_(attn|[fb]wd)'}]
  unless: {build_system: [bazel, cmake, make], cuda_build: false}
  explains: [cuda-build-failed, extension-never-built]
  causes:
    - id: fewer-build-jobs
      text: Each parallel `nvcc` job can take several GB, and the system killed one when memory ran out.
      fix: 'Build again with fewer jobs; it takes longer. With CMake or make, pass `-j2` instead.'
      command: '{{env:MAX_JOBS=2}}'
      changes: MAX_JOBS=2
      variants:
        - when: [{mentions: 'MAX_JOBS\W{1,3}1\b|\s-j ?1\b|--jobs[= ]1\b'}, {mentions: 'MAX_JOBS\W{1,3}2\b|\s-j ?2\b|--jobs[= ]2\b'}]
          text: A single `nvcc` job can take several GB, so even your few jobs ran out of memory.
          options:
            - {fix: go down to one job, unless: {mentions: 'MAX_JOBS\W{1,3}1\b|\s-j ?1\b|--jobs[= ]1\b'}}
            - {fix: add swap, unless: [{no_root: true}, {cluster: true}, {hosted: known, elsewhere: false}]}
            - {fix: request more memory for the job, when: {cluster: true}}
            - {fix: install a prebuilt wheel, changes: prebuilt_wheel, unless: {build_system: [cmake, make]}}
            - build on a machine with more RAM
        - when: {build_system: bazel}
          text: Bazel runs one compiler for each core, and the system killed one when memory ran out.
          fix: Add `--jobs=2` to the `bazel build` command, or add swap. It goes on where it stopped.
          changes: --jobs=2
        - when: {build_system: [cmake, make]}
          fix: Build again with `-j2` (or `--parallel 2`) in place of a higher or open number, or add swap.
        - when: {container: true}
          fix: >-
            Build again with `ENV MAX_JOBS=2` in the Dockerfile, or that variable in the container, and check Docker's own
            memory limit.
          changes: MAX_JOBS=2
    - id: fewer-architectures
      text: It compiles for more GPUs than you need.
      fix: Set `TORCH_CUDA_ARCH_LIST` to {{capability|your GPU's compute capability}}.
      changes: TORCH_CUDA_ARCH_LIST
      when: {engine: torch}
      unless: {build_system: [bazel, cmake, make]}
  sources: [https://github.com/Dao-AILab/flash-attention#installation-and-features]
  examples:
    ignore: ['run.sh: line 3:  4120 Killed                  python train.py --cuda']

- id: submodule-folder-empty
  category: other
  title: The folder of that extension is empty
  priority: 2
  match:
    - pattern: 'Directory \S*(rasteri[sz]|simple.knn|fused.ssim)\S* is not installable'
      line: "ERROR: Directory 'submodules/diff-gaussian-rasterization' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
      seen_in: graphdeco-inria/gaussian-splatting#2
  explains: [extension-never-built]
  causes:
    - id: submodule-not-cloned
      text: It is a git submodule, which a plain clone or a ZIP download leaves out.
      fix: 'In a clone, fetch it, and install again:'
      command: git submodule update --init --recursive
      changes: --recursive
    - id: submodule-not-recorded
      text: If that fetches nothing, the project has not recorded it.
      fix: Clone the repository that its README or `.gitmodules` names into that folder, with `--recursive`.
  sources: [https://github.com/graphdeco-inria/gaussian-splatting/issues/2, https://github.com/ShenhanQian/GaussianAvatars/issues/52]
  examples:
    ignore: ["ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."]

- id: deepspeed-precompiles-operators
  category: other
  title: DeepSpeed's install tries to compile an operator that this system cannot have
  priority: 2
  match:
    - pattern: 'Unable to pre-compile (async_io|sparse_attn)'
      line: 'AssertionError: Unable to pre-compile async_io'
      context: 'pip install deepspeed, for CUDA 12.2.'
      seen_in: deepspeedai/DeepSpeed#4179
  when: {gpu_named: true}
  explains: [install.no-device]
  causes:
    - id: skip-precompiling
      text: '`DS_BUILD_OPS` is on, as it is by default on Windows, and few programs need that operator.'
      fix: Install it with {{env:DS_BUILD_OPS=0}}. If you only run a model, you can mostly leave DeepSpeed out of the requirements.
      changes: DS_BUILD_OPS=0
  sources: [https://github.com/deepspeedai/DeepSpeed/issues/3211, https://github.com/deepspeedai/DeepSpeed/issues/4179]
  examples:
    ignore: ['[WARNING]  async_io requires the dev libaio .so object and headers but these were not found.']
