- id: torchvision-built-for-other-torch
  category: install.abi-mismatch
  title: torchvision or torchaudio does not match torch
  priority: 2
  match:
    - pattern: '(operator )?torchvision::\w+ does not exist'
      line: 'RuntimeError: operator torchvision::nms does not exist'
      seen_in: vladmandic/sdnext#3531
    - pattern: 'No such operator torchvision::\w+'
      line: 'RuntimeError: No such operator torchvision::nms'
      seen_in: pytorch/vision#1405
    - pattern: 'Couldn.t load custom C\+\+ ops'
      line: "RuntimeError: Couldn't load custom C++ ops."
      seen_in: 'torchvision 0.17.2: torchvision/extension.py'
    - pattern: 'PyTorch and (?P<other>torchvision|TorchAudio) were compiled with different CUDA([^\n]*(and torchvision|whereas TorchAudio) has CUDA version[= ](?P<other_cuda>\d+\.\d+))?'
      line:
        - 'RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions.'
        - 'RuntimeError: Detected that PyTorch and TorchAudio were compiled with different CUDA versions.'
      seen_in: 'torchvision 0.17.2: torchvision/extension.py, pytorch/pytorch#85647'
    - pattern: 'partially initialized module .torchvision. has no attribute .extension'
      line: "AttributeError: partially initialized module 'torchvision' has no attribute 'extension'"
      seen_in: pytorch/torchchat#1158
    - pattern: 'Unknown builtin op: torchvision::\w+'
      line: 'Unknown builtin op: torchvision::nms.'
      context: "torch==2.1.2+cu121\ntorchvision==0.15.2+cu118"
      seen_in: zhiqwang/yolort#153
    - pattern: 'similar ops to torchvision::\w+'
      line: 'Could not find any similar ops to torchvision::nms.'
      context: "torch==2.1.2+cu121\ntorchvision==0.15.2+cu118"
      seen_in: zhiqwang/yolort#153
    - pattern: '_OpNamespace. .torchvision. object has no attribute'
      line: "AttributeError: '_OpNamespace' 'torchvision' object has no attribute 'nms'"
      seen_in: 'torch 2.6.0: provoked'
  summary:
    - when: {torchvision_matches: false}
      unless: {companion_command: known}
      text: >-
        Torch {{torch}} needs torchvision {{torchvision_needed}} in the same CPU or CUDA build; this is torchvision
        {{torchvision}}.
    - Torch is built for CUDA {{torch_cuda}}, and {{other}} for CUDA {{other_cuda}}.
    - Each torchvision and torchaudio release is compiled for one torch release and one CUDA build.
  causes:
    - use: home-packages-come-first
      proven: {traceback_shows: '(envs/[\w.-]+|/opt/conda|/usr/local)/lib/python[\d.]+/\w+-packages/torch(vision|audio)/'}
    - install-matching-companion
    - id: companion-for-other-cuda
      when: {other_cuda: known, torch_cuda: known}
      unless: [{jetson: true}, {driver_supports_runtime: false}, {arch_supported: false}]
      proven: true
      text: Only {{other}} has to change.
      fix: >-
        Reinstall the release of it that you have (`==VERSION`, without `+cu`), with pip's `--force-reinstall --no-deps
        --index-url https://download.pytorch.org/whl/{{likely_variant}}`.
      variants:
        - when: {installer: conda}
          fix: >-
            Reinstall the release of it that you have, in its build for CUDA {{torch_cuda}} and from where torch came. With pip, that takes
            `--force-reinstall --no-deps --index-url https://download.pytorch.org/whl/{{likely_variant}}`.
    - id: one-replaced-alone
      use: install-torchvision-for-torch
      unless: [{companion_fault: known}, {jetson: true}]
      text: One of them was replaced without the other, often by installing another package.
    - id: two-copies-installed
      text: Two copies are installed.
      fix: Uninstall torch and torchvision with both pip and conda until none is left, then install them once.
      unless: [{interpreter: known}, {jetson: true}]
    - id: jetson-torchvision
      text: On a Jetson, torchvision has to be built for NVIDIA's torch.
      fix: Install the torchvision wheel for your JetPack, or compile the matching release from source.
      when: [{cpu_arch: arm}, {jetson: true}]
      unless: {os: macos}
      likely: [{cpu_arch: arm}, {jetson: true}]
  asks:
    - id: torch-package-versions
      unless: [{torch: known, torchvision: known}, {companion_command: known}]
      text: 'the torch lines of:'
      command: python -m pip list
  sources:
    - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  examples:
    ignore:
      - "UserWarning: Failed to load image Python extension: libjpeg.so.9\nKeyError: 'boxes'"

- id: torchvision-ops-not-loaded
  category: install.abi-mismatch
  title: The program has not loaded torchvision's operators
  priority: 3
  when: {mentions: 'Unknown builtin op: torchvision::|similar ops to torchvision::'}
  unless: [{companion_fault: known}, {torchvision_matches: false}, {mentions: 'Couldn.t load custom C\+\+ ops|Failed to load image Python extension'}]
  refines: [torchvision-built-for-other-torch]
  summary: A TorchScript file names the operators that it uses, and the program that loads it has to bring them.
  causes:
    - id: torchvision-not-imported
      text: Python registers them only when torchvision is imported.
      fix: Put `import torchvision` before `torch.jit.load`.
    - id: libtorchvision-not-linked
      text: Outside Python they are in `libtorchvision`, which is no part of LibTorch.
      fix: >-
        Build it from the torchvision release for your LibTorch, include `torchvision/vision.h`, and link it. Check that the
        program still depends on it afterwards, since a linker can drop a library that nothing calls.
      proven: [{mentions: 'torch::jit::(ErrorReport|load)|libtorchvision'}, {reporter_says: '\bC\+\+|\blibtorch\b'}]
    - use: install-torchvision-for-torch
      unless: {torchvision_matches: true}
      text: If it is imported already, it may not belong to this torch.
  sources:
    - https://github.com/pytorch/pytorch/issues/48932
    - https://github.com/zhiqwang/yolort/issues/153
  examples:
    match:
      - 'RuntimeError: Unknown builtin op: torchvision::nms.'
    ignore:
      - "torch==2.1.2+cu121\ntorchvision==0.15.2+cu118\nRuntimeError: Unknown builtin op: torchvision::nms."

- id: torchvision-behind-error
  category: install.abi-mismatch
  title: torchvision does not match torch
  priority: 1
  when: {torchvision_matches: false, mentions: 'torchvision[\\/](\w+[\\/])*(ops|extension|_C|_meta)'}
  refines: [no-kernel-image, cuda-library-missing, torch-library-unloadable, extension-built-for-other-torch]
  echo_of: [torch-lacks-gpu, torch-warns-of-gpu]
  summary:
    - The traceback passes through torchvision {{torchvision}}, and torch {{torch}} needs {{torchvision_needed}} in the same CUDA build.
  causes: [install-torchvision-for-torch]
  sources:
    - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  examples:
    match:
      - "torch==2.1.2+cu121\ntorchvision==0.15.2+cu118\nFile \"site-packages/torchvision/extension.py\", line 20\nOSError: libcudart.so.11.0: cannot open shared object file"
    ignore:
      - "torch==2.1.2+cu121\ntorchvision==0.15.2+cu118\nFile \"site-packages/mmcv/ops/nms.py\", line 20\nOSError: libcudart.so.11.0: cannot open shared object file"

- id: xformers-built-for-other-torch
  category: install.abi-mismatch
  title: xFormers was built for another torch
  priority: 1
  match:
    - pattern: 'xFormers can.t load C\+\+/CUDA extensions'
      line: "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions."
      context: 'NotImplementedError: No operator found for memory_efficient_attention_forward'
      seen_in: facebookresearch/xformers#982
  explains: [extension-without-cuda, xformers-without-kernels]
  when: [{mentions: 'No operator found|xformers\.info|wasn.t buil[dt] with CUDA'}, {gpu_unused: true}]
  warnings: true
  causes:
    - use: install-matching-companion
      when: {companion: xformers}
    - id: release-for-other-torch
      unless: {companion: xformers}
      text: Each xFormers release is compiled for one torch release.
      fix: >-
        Install the release made for your torch from the same index as torch, or install both in one
        command.
    - id: xformers-not-needed
      text: You may not need xFormers.
      fix: Torch 2 has fast attention of its own, so uninstall xFormers if the project treats it as optional.
      changes: xformers_off
  sources: [https://github.com/facebookresearch/xformers/issues/1096]
  examples:
    match:
      - "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions.\nNotImplementedError: No operator found for memory_efficient_attention_forward"
    ignore:
      - "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions.\nFileNotFoundError: model.ckpt"

- id: companion-for-other-torch
  category: install.abi-mismatch
  title: '{{failing_package}} does not match torch'
  priority: 1
  match:
    - pattern: 'module .torch[.\w]*. has no attribute .\w+'
      line: "AttributeError: module 'torch.library' has no attribute 'register_fake'"
      context: 'File "site-packages/torchvision/_meta_registrations.py", line 163, in <module>'
      seen_in: 'torchvision 0.20.1 under torch 2.2.2'
    - pattern: 'cannot import name .\w+. from .torch(\.\w+)*\W'
      line: "ImportError: cannot import name 'scaled_mm' from 'torch.nn.functional'"
      context: 'File "site-packages/torchvision/models/quantization/mobilenetv2.py", line 6, in <module>'
      seen_in: 'torch 2.6.0: provoked'
    - pattern: 'No module named .torch\.\w+'
      line: "ModuleNotFoundError: No module named 'torch.distributed.debug'"
      context: 'File "site-packages/torchvision/_meta_registrations.py", line 4, in <module>'
      seen_in: 'torch 2.6.0: provoked'
    - pattern: 'Could not load this library: \S*torch(audio|text|vision)'
      line: 'OSError: Could not load this library: /venv/lib/python3.11/site-packages/torchaudio/lib/libtorchaudio.so'
      seen_in: 'torchaudio 2.5.1 under torch 2.16.0'
  when: {failing_package: [torchvision, torchaudio, torchtext, xformers]}
  explains: [cuda-library-missing, torch-library-unloadable]
  echo_of: [torchvision-built-for-other-torch]
  summary: Each of its releases is made for one release of torch.
  causes:
    - install-matching-companion
    - id: install-both-together
      text: One of the two was replaced without the other, often by installing another package.
      fix: Uninstall both, then install them in one command from [pytorch.org](https://pytorch.org/get-started/locally/).
      unless: {companion_fault: known}
      variants:
        - when: {jetson: true}
          fix: Keep NVIDIA's torch. Install the {{failing_package}} for your JetPack, or compile the matching release from source.
  asks:
    - use: package-list
      unless: {companion_command: known}
  sources: [https://docs.pytorch.org/audio/2.11.0/installation.html]
  examples:
    ignore:
      - "File \"site-packages/transformers/utils/generic.py\", line 4, in <module>\nAttributeError: module 'torch.utils._pytree' has no attribute 'register_pytree_node'"

- id: torchcodec-does-not-fit
  category: install.abi-mismatch
  title: This TorchCodec is built for another torch or CUDA
  priority: 3
  match:
    - pattern: 'Could not load libtorchcodec'
      line: 'RuntimeError: Could not load libtorchcodec. Likely causes:'
      context: 'OSError: libnppicc.so.12: cannot open shared object file: No such file or directory'
      seen_in: meta-pytorch/torchcodec#1257
  # Otherwise it is FFmpeg that is missing, which has nothing to do with the GPU.
  when:
    - {mentions: 'lib(npp|nvrtc|cudart|torch_cuda|c10_cuda)\w*\.so\S* cannot open'}
    - {mentions: 'libtorchcodec\S* undefined symbol', gpu_named: true}
  explains: [cuda-library-missing, torch-library-unloadable, extension-built-for-other-torch]
  summary: One of its attempts failed on a library of CUDA's or torch's. The lines about other FFmpeg versions are normal.
  causes:
    - id: torchcodec-for-cpu
      text: Its build for the CPU needs no CUDA library, and the model still runs on the GPU.
      fix: >-
        Reinstall it with `--no-deps` from `https://download.pytorch.org/whl/cpu`, in the release for your torch: 0.7 for 2.8, 0.9
        for 2.9, 0.10 for 2.10, and the newest from 2.11 on.
      variants:
        - when: {torch: '>=2.11'}
          fix: 'Install that:'
          command: python -m pip install --force-reinstall --no-deps torchcodec --index-url https://download.pytorch.org/whl/cpu
  sources: [https://github.com/meta-pytorch/torchcodec/issues/1257]
  examples:
    ignore:
      - |
        RuntimeError: Could not load libtorchcodec. Likely causes:
        FFmpeg version 7: libavutil.so.59: cannot open shared object file: No such file or directory
