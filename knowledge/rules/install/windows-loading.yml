# DLLs that Windows cannot load, although they are not NVIDIA's.
- id: torch-needs-visual-c
  category: install.missing-library
  title: Torch cannot load one of its DLLs
  match:
    - pattern: 'Error loading [^\n]*lib[\\/]+(?P<dll>fbgemm|c10|shm|torch_cpu|torch_python)\.dll'
      line: 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "D:\env\lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
      seen_in: QwenAudio/CosyVoice#1836
  echo_of: [memory.host]
  explains: [native-crash]
  causes:
    - id: openmp-missing
      when: {dll: fbgemm}
      text: Torch 2.4.0 needs `libomp140.x86_64.dll`, which Windows does not have.
      fix: Install torch 2.4.1 or later, or 2.3.1. Visual Studio's C++ build tools also bring the file.
    - id: old-visual-c-runtime
      text: The Visual C++ runtime is missing or too old.
      fix: Install the latest Visual C++ Redistributable (x64) from Microsoft, and restart.
      changes: vc_redist
    - id: older-runtime-loaded-first
      when: {dll: c10}
      text: From torch 2.9 it also fails if another package, such as PyQt, has loaded an older runtime first.
      fix: Put `import torch` before all other imports, or install torch 2.8.0.
  sources:
    - https://github.com/nagadomi/nunif/issues/701
    - https://github.com/1517005260/graph-rag-agent/issues/54
    - https://github.com/kohya-ss/sd-scripts/issues/1597
  examples:
    ignore: ['OSError: [WinError 1455] The paging file is too small. Error loading "D:\env\lib\site-packages\torch\lib\shm.dll" or one of its dependencies.']

- id: llama-library-unloadable
  category: install.missing-library
  title: llama-cpp-python's library cannot find the DLLs that it needs
  match:
    - pattern: 'Could not find module [^\n]*[\\/](llama|ggml|ggml-cuda)\.dll'
      line: 'FileNotFoundError: Could not find module ''C:\env\Lib\site-packages\llama_cpp\lib\ggml.dll'' (or one of its dependencies).'
      seen_in: JamePeng/llama-cpp-python#14
  summary: The file itself is usually there. A CUDA build needs the toolkit's `cudart` and `cublas` DLLs, and does not bring them.
  causes:
    - id: toolkit-differs-from-wheel
      text: The CUDA toolkit is missing, or is another major version than the wheel's.
      fix: Install the toolkit that the wheel's name or index gives (`cu124` is 12.4), and point `CUDA_PATH` at it.
    - id: old-visual-c-runtime
      text: The Visual C++ runtime is missing.
      fix: Install the latest Visual C++ Redistributable (x64) from Microsoft.
      changes: vc_redist
  sources: [https://github.com/abetlen/llama-cpp-python/issues/714]
  examples:
    ignore: ['FileNotFoundError: Could not find module ''C:\env\libvlc.dll'' (or one of its dependencies).']

- id: torch-without-libuv
  category: nccl.setup
  title: Torch for Windows cannot start a distributed run in its default way
  priority: 2
  match:
    - pattern: 'use_libuv was requested but PyTorch was buil[dt] without libuv'
      line: 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
      seen_in: tanshuai0219/EDTalk#24
  causes:
    - id: libuv-by-default
      text: Since 2.4 it asks for libuv, which its Windows builds lack.
      fix: Run with {{env:USE_LIBUV=0}}. `torchrun` may ignore that; torch 2.3.1 does not have the problem.
      changes: USE_LIBUV=0
    - id: one-gpu-needs-no-launcher
      text: One GPU needs no distributed run.
      fix: Start the script with plain `python`, or turn off multi-GPU in `accelerate config`, with {{env:CUDA_VISIBLE_DEVICES=0}}.
      likely: {traceback_shows: 'elastic'}
  sources: [https://github.com/tanshuai0219/EDTalk/issues/24, https://github.com/RVC-Boss/GPT-SoVITS/issues/1982]
  examples:
    ignore: ['The store now defaults to use_libuv=True.']
