# Steps for JAX, CuPy and ONNX Runtime, which load NVIDIA's libraries without torch. facts/names.yml explains their facts.
causes:
  install-cuda-for-jax:
    when: [{framework: jax}, {mentions: 'CUDA-enabled jaxlib|jax.plugin'}]
    text: JAX lacks the CUDA plugin or the libraries that go with its release.
    fix: 'Its extra brings both:'
    command: python -m pip install --upgrade "jax[cuda12]"
    variants:
      - when: {os: windows}
        text: JAX has no CUDA build for native Windows.
        fix: Install `jax[cuda12]` under WSL 2.
      - when: {jax_driver: known}
        fix: 'Update the driver to {{jax_driver}} or newer, which they need. Then its extra brings both:'
        command: '{{jax_command}}'
      - when: {driver: '<525'}
        fix: 'Update the driver to 525 or newer, which CUDA 12 needs. Then its extra brings both:'
        command: python -m pip install --upgrade "jax[cuda12]"
      - command: '{{jax_command}}'

  install-cupy-for-cuda:
    when: {cupy_fault: known, mentions: 'cupy'}
    text: CuPy needs the libraries of CUDA {{cupy_cuda}}, and they are not installed.
    fix: 'Its extra brings them:'
    command: '{{cupy_command}}'
    proven: {cupy_fault: [differs, several]}
    variants:
      - when: {cupy_fault: differs}
        text: This CuPy is for CUDA {{cupy_cuda}}, and the libraries here are of another major version.
        fix: 'Swap it:'
        command: '{{cupy_command}}'
      - when: {cupy_fault: several}
        text: Several editions of CuPy are installed, and they overwrite each other.
        fix: 'Keep one:'
        command: '{{cupy_command}}'

  install-fitting-onnxruntime:
    when: {onnxruntime_fault: known}
    text: This release does not fit the CUDA {{likely_cuda}} and the cuDNN that torch brings.
    fix: 'Install the one that does, and import torch before it:'
    command: '{{onnxruntime_command}}'
    proven: {onnxruntime_fault: [overwritten, differs]}
    variants:
      - when: {onnxruntime_fault: overwritten}
        text: '`onnxruntime` and `onnxruntime-gpu` are both installed, and overwrite each other.'
        fix: 'Remove both, then install only the one for the GPU:'
        command: '{{onnxruntime_command}}'
      - when: {onnxruntime_fault: cpu}
        text: The installed `onnxruntime` is the edition for the CPU.
        fix: 'Replace it:'
        command: '{{onnxruntime_command}}'
      - when: {onnxruntime_fault: differs}
        text: Those are not the ones that torch {{torch}} for CUDA {{likely_cuda}} brings.
      - when: {onnxruntime_fault: not-loaded}
        text: Torch brings the CUDA and cuDNN that this release needs, but has not loaded them yet.
        fix: Put `import torch` before `import onnxruntime`.
      - when: {onnxruntime_fault: none-fits}
        text: No release on PyPI fits the CUDA {{likely_cuda}} and the cuDNN that torch {{torch}} brings.
        fix: Move to torch 2.4 or later for CUDA 12, which has cuDNN 9, together with `onnxruntime-gpu` 1.20, or run ONNX Runtime in an environment of its own.
      - when: {onnxruntime_fault: bare, os: [linux, wsl]}
        unless: {shell: notebook}
        text: The package holds neither CUDA nor cuDNN, and finds none.
        fix: 'Its extras bring them, and the second line makes them visible in this terminal:'
        command: |-
          {{onnxruntime_command}}
          {{library_path_command}}
      - when: {onnxruntime_fault: bare}
        text: The package holds neither CUDA nor cuDNN, and finds none.
        fix: 'Install them with this, and call `onnxruntime.preload_dlls()` before the first session:'
        command: '{{onnxruntime_command}}'

  # For whoever has a toolkit of their own. With torch or with none, the step above has a command.
  onnxruntime-needs-other-cuda:
    when: [{gpu_library: onnxruntime, onnxruntime_vs_toolkit: other}, {gpu_library: onnxruntime, onnxruntime_cudnn_fits: false}]
    unless: [{onnxruntime_fault: known}, {compiled_here: true}, {jetson: true}]
    proven: {gpu_library: onnxruntime}
    text: Its GPU build needs CUDA {{onnxruntime_cuda}}, and cannot use your CUDA {{likely_toolkit}}.
    fix: >-
      Install CUDA {{onnxruntime_cuda}} with cuDNN {{onnxruntime_cudnn|for it}} beside yours and put both on the library path, or
      take the release that [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html) gives for your CUDA.
    variants:
      - unless: {onnxruntime_vs_toolkit: other}
        text: Its GPU build needs cuDNN {{onnxruntime_cudnn}}, and cannot use your cuDNN {{cudnn}}.
        fix: Install cuDNN {{onnxruntime_cudnn}} for CUDA {{onnxruntime_cuda}}, and put its folder on the library path.
