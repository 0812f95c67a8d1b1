- id: extension-failed-at-first-use
  category: build.jit
  title: An extension is compiled at first use, and that failed
  fallback: true
  match:
    - pattern: 'torch_extensions\S*\.so: cannot open shared object'
      line: 'ImportError: /root/.cache/torch_extensions/py312_cu124/gsplat_cuda/gsplat_cuda.so: cannot open shared object file: No such file or directory'
      seen_in: nerfstudio-project/gsplat#625
    - pattern: '\b(gsplat_cuda|fused_adam|cpu_adam|nvdiffrast_plugin)\.so: cannot open shared object'
      line: 'gsplat_cuda.so: cannot open shared object file: No such file or directory'
      seen_in: nerfstudio-project/gsplat#625
    - pattern: '(while importing|No module named) .?(nvdiffrast|renderutils|upfirdn2d|bias_act|filtered_lrelu)_plugin'
      line: 'ImportError: DLL load failed while importing nvdiffrast_plugin: the specified module cannot be found'
      seen_in: TencentARC/InstantMesh#51
    - pattern: 'ImportError: No module named .(fused|upfirdn2d)[^\w.]'
      line: "ImportError: No module named 'fused'"
      seen_in: rosinality/stylegan2-pytorch#1
    - pattern: 'Setting up PyTorch plugin .\w+\W+Failed!'
      line: 'Setting up PyTorch plugin "bias_act_plugin"... Failed!'
      seen_in: rotemtzaban/STIT#50
    - pattern: 'Failed to load custom CUDA kernel for \w+'
      line: 'Failed to load custom CUDA kernel for BigVGAN.'
      seen_in: index-tts/index-tts#176
    - pattern: 'cannot import name .csrc. from .gsplat'
      line: "ImportError: cannot import name 'csrc' from 'gsplat'"
      seen_in: nerfstudio-project/gsplat#311
    - pattern: 'DeepSpeedCPUAdam. object has no attribute .ds_opt_adam'
      line: "AttributeError: 'DeepSpeedCPUAdam' object has no attribute 'ds_opt_adam'"
      seen_in: mallorbc/Finetune_LLMs#8
  # Their last line is also printed after any other error in the optimizer's constructor.
  unless: {mentions: 'ds_opt_adam', memory_error_shown: true}
  echo_of: [build.*, install.*, memory.*, cuda-build-failed]
  summary: This error only says that the result is missing. The compiler's own came earlier, or in an earlier run.
  causes:
    - use: install-toolkit-for-torch
      text: It needs a full CUDA toolkit of torch's version, with `nvcc`.
    - id: failed-build-is-cached
      text: A failed or interrupted build is still in the cache.
      likely: {mentions: 'No module named .(fused|upfirdn2d)\b'}
      fix: Delete `~/.cache/torch_extensions` (on Windows, under `%LOCALAPPDATA%`) and run again, which shows the first error.
    - id: compiler-unsuitable
      text: The C++ compiler is missing, or does not suit the toolkit.
      fix: Use gcc 9 to 11. On Windows, start from the x64 Native Tools prompt of Visual Studio.
      likely: {os: windows}
      variants:
        - when: {os: windows}
          fix: Install Visual Studio's "Desktop development with C++" (2019 before CUDA 12.4), and start from its x64 Native Tools prompt.
  sources: [https://github.com/NVlabs/nvdiffrast/issues/207, https://github.com/QwenLM/Qwen-VL/issues/188]
  examples:
    ignore: ['Using /root/.cache/torch_extensions/py310_cu121 as PyTorch extensions root...']
