# pip finds no CUDA build, or refuses one.
- id: cuda-wheel-not-found
  category: other
  title: pip finds no such CUDA build
  match:
    - pattern: '(No matching distribution found for|satisfies the requirement) (torch|torchvision|torchaudio)==[\d.]+\+cu(?P<build>\d+)'
      line: 'ERROR: No matching distribution found for torch==2.1.1+cu121'
      seen_in: gzxiong/MedRAG#1
    - pattern: 'whl/(nightly/)?cu\d+\s+ERROR: Could not find a version that satisfies the requirement torch\w* \(from versions: none'
      line: "Looking in indexes: https://download.pytorch.org/whl/cu121\nERROR: Could not find a version that satisfies the requirement torch (from versions: none)"
      seen_in: Scarfy-sysu/rtx5060-pytorch-cuda129#3
  causes:
    - id: no-cuda-on-mac
      when: {os: macos}
      proven: true
      text: There are no CUDA builds for a Mac.
      fix: Remove the `+cu` suffix and the CUDA index from the requirements.
    - id: index-not-given
      text: Builds with a `+cu` suffix are on PyTorch's own index, not on PyPI.
      fix: Add `--extra-index-url https://download.pytorch.org/whl/cu{{build}}` to the install command.
      variants:
        - when: {jetson: true}
          text: That pin is for a PC, and a Jetson needs the torch for its JetPack.
          fix: Take it out of the requirements, and install NVIDIA's wheel for your JetPack release.
      unless: {mentions: '(Looking in (indexes|links):|pip3? install) [^\n]*download\.pytorch\.org|from versions: [^)\n]*\+cu'}
    - id: python-too-new
      text: That build may not exist for this Python, which is often too new for it.
      fix: Make a new environment with the 64-bit Python that the project names, or else 3.10.
    - id: index-is-retired
      unless: {build: known}
      text: The index for that CUDA version gets no new builds.
      fix: Take the current command from [pytorch.org](https://pytorch.org/get-started/locally/).
  sources: [https://github.com/gzxiong/MedRAG/issues/1, https://github.com/Nerogar/OneTrainer/issues/138]
  examples:
    ignore: ['ERROR: No matching distribution found for torchsummaryx==9.1']

- id: kernel-wheel-for-other-python
  category: other
  title: This wheel is for another Python or system
  match:
    - pattern: '(flash_attn|triton|sageattention|xformers|nunchaku|mamba_ssm|causal_conv1d)\S*\.whl is not a supported wheel'
      line: 'ERROR: flash_attn-2.7.4+cu12torch2.6cxx11abiFALSE-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.'
      seen_in: 'pip: provoked'
    - pattern: '\+cu\d+\S*\.whl is not a supported wheel'
      line: 'ERROR: llama_cpp_python_cuda-0.2.89+cu121-cp311-cp311-win_amd64.whl is not a supported wheel on this platform.'
      seen_in: 'SeargeDP/ComfyUI_Searge_LLM#28'
  causes:
    - id: tags-differ
      text: 'Its name says what it is for: `cp310` is Python 3.10, and `linux_x86_64` does not install on Windows.'
      fix: 'Take the wheel whose name fits what this prints, and install it with that same Python:'
      command: python -c "import sys, torch; print(sys.version, sys.platform, torch.__version__)"
  sources: [https://github.com/woct0rdho/triton-windows]
  examples:
    ignore: ['ERROR: lxml-5.2.1-cp310-cp310-win_amd64.whl is not a supported wheel on this platform.']

- id: llama-cpp-python-build-failed
  category: other
  title: pip could not compile llama-cpp-python
  fallback: true
  match:
    - pattern: '(Failed building wheel|Could not build wheels) for llama.cpp.python'
      line: 'ERROR: Failed building wheel for llama-cpp-python'
      context: 'I have CUDA 12.8.'
      seen_in: abetlen/llama-cpp-python#1947
  when: {gpu_named: true}
  unless: {os: macos}
  echo_of: [build.*, memory.host]
  explains: [cuda-build-failed]
  causes:
    - id: flag-renamed
      when: {mentions: 'LLAMA_CUBLAS'}
      text: Current releases refuse `-DLLAMA_CUBLAS`.
      fix: Pass `-DGGML_CUDA=on` in its place.
    - id: build-tools-missing
      text: CMake finds no C++ compiler or no `nvcc`.
      fix: >-
        On Linux, install `g++` and set `CUDACXX` to the toolkit's `nvcc`. On Windows, install Visual Studio's "Desktop
        development with C++", and the CUDA toolkit again after it.
    - id: prebuilt-wheel
      text: A prebuilt wheel needs no compiling.
      fix: Its README names an index for each CUDA version; pass that to pip with `--extra-index-url` and `--prefer-binary`.
  asks:
    - id: first-compiler-error
      unless: [{ended_in: compiler}, {mentions: 'CMake Error'}]
      text: the first line that holds `error` in the output of `pip install -v`, with the 20 lines around it.
  sources: [https://github.com/abetlen/llama-cpp-python/issues/1538, https://github.com/oobabooga/textgen/issues/1534]
  examples:
    ignore: ['ERROR: Failed building wheel for llama-cpp-python']

- id: package-not-on-pypi
  category: other
  title: PyPI does not have this GPU package
  match:
    - pattern: 'No matching distribution found for (?P<package>pytorch3d|diff.gaussian.rasterization|simple.knn)\b'
      line: 'ERROR: No matching distribution found for pytorch3d'
      seen_in: LaVi-Lab/VG-LLM#15
    - pattern: 'No matching distribution found for (?P<package>spconv)-cu1(2[7-9]|3\d)'
      line: 'ERROR: No matching distribution found for spconv-cu128'
      seen_in: 'pip: provoked'
    - pattern: 'No matching distribution found for (?P<package>jaxlib)==\S+\+cuda'
      line: 'ERROR: No matching distribution found for jaxlib==0.4.13+cuda12.cudnn89'
      seen_in: 'pip: provoked'
  unless: {os: macos}
  causes:
    - id: compiled-from-repository
      unless: {package: [spconv, jaxlib]}
      text: '`{{package}}` has to be compiled for your torch.'
      fix: >-
        Take it out of the requirements. With torch and a CUDA toolkit of its version installed, run
        `{{interpreter|python}} -m pip install --no-build-isolation .` in a clone of its repository, or in the project's own copy.
    - id: last-spconv-wheel
      when: {package: spconv}
      text: The last CUDA version that spconv is published for is 12.6.
      fix: 'Install that one. It goes with a torch for any CUDA 12:'
      command: python -m pip install spconv-cu126
    - id: jax-release-page
      when: {package: jaxlib}
      text: Builds with `+cuda` in their version are on JAX's own page, and only for Linux and the Pythons of their time.
      fix: Add `-f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html` to the install command, or move to `jax[cuda12]`.
  sources: [https://github.com/LaVi-Lab/VG-LLM/issues/15, https://github.com/YuelangX/Gaussian-Head-Avatar/issues/44]
  examples:
    ignore: ['ERROR: No matching distribution found for pytorch-lightning==9.9']

- id: requirements-are-for-linux
  category: other
  title: The requirements name NVIDIA packages that exist only for Linux
  match:
    - pattern: 'No matching distribution found for nvidia.(nccl|cufile|nvshmem)'
      line: 'ERROR: No matching distribution found for nvidia-nccl-cu11==2.14.3'
      seen_in: wenhaochai/StableVideo#17
    - pattern: 'requirement nvidia-\S+ \(from versions: 0\.0\.1\.dev5\)'
      line: 'ERROR: Could not find a version that satisfies the requirement nvidia-nccl-cu11==2.14.3 (from versions: 0.0.1.dev5)'
      seen_in: wenhaochai/StableVideo#17
    - pattern: 'nvidia-\S+ has no wheels with a matching platform tag'
      line: 'Because nvidia-nccl-cu12==2.21.5 has no wheels with a matching platform tag'
      seen_in: gersteinlab/LocAgent#10
  unless: {os: [linux, wsl]}
  causes:
    - id: drop-frozen-lines
      text: The list was frozen on Linux, where torch depends on them. Elsewhere it does without.
      fix: Delete the `nvidia-*` and `triton` lines. On Windows, first install torch's CUDA build from [pytorch.org](https://pytorch.org/get-started/locally/).
      variants:
        - when: {os: macos}
          fix: Delete the `nvidia-*` and `triton` lines, and use the device `mps` or `cpu`.
  sources: [https://github.com/gersteinlab/LocAgent/issues/10, https://github.com/mateogon/pdf-narrator/issues/8]
  examples:
    ignore: ['ERROR: No matching distribution found for nvidia-ml-py==99']

- id: no-room-for-cuda-wheels
  category: other
  title: pip ran out of disk space while it fetched the CUDA libraries
  match:
    - pattern: 'Could not install packages due to an OSError: \[Errno (28|122)\]'
      line: 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
      context: 'Downloading nvidia_cusparse_cu11-11.7.4.91-py3-none-manylinux1_x86_64.whl (173.2 MB)'
      seen_in: easydiffusion/easydiffusion#1649
  when: {mentions: 'Downloading \S*(nvidia_|torch-\S*cu\d)'}
  causes:
    - id: temporary-folder-too-small
      text: They take several GB, and pass through the temporary folder and pip's cache, whichever disk the environment is on.
      fix: Point `TMPDIR` (on Windows, `TEMP`) at a folder on a disk with room, and add `--no-cache-dir`.
      changes: TMPDIR
  sources: [https://github.com/huggingface/lerobot/issues/59, https://github.com/easydiffusion/easydiffusion/issues/1649]
  examples:
    ignore: ['ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device']
