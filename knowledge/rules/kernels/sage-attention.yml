- id: sage-kernel-not-loaded
  category: install.abi-mismatch
  title: This build of SageAttention cannot load its kernel
  match:
    - pattern: 'SM(?P<kernel>\d\d) kernel is not available'
      line: 'AssertionError: SM89 kernel is not available. Make sure you GPUs with compute capability 8.9.'
      seen_in: thu-ml/SageAttention:sageattention/core.py
  summary:
    - when: {gpu: known}
      text: Your {{gpu}} is not too old. SageAttention says this whenever its compiled module fails to import.
    - SageAttention says this whenever its compiled module fails to import, whatever the GPU.
  causes:
    - id: built-for-other-torch-or-gpu
      text: It was built for another torch than the installed one, or without this GPU.
      fix: >-
        Uninstall `sageattention`, then install a wheel made for exactly your torch and CUDA. Or delete its `build/`
        folder and compile it again here, with `TORCH_CUDA_ARCH_LIST` unset.
      variants:
        - when: {tried_reinstall: true}
          fix: 'This shows why the import fails:'
          command: python -c "import torch, sageattention._qattn_sm{{kernel}}"
    - without-sage-attention
  sources: [https://github.com/thu-ml/SageAttention/issues/173, https://github.com/Tavris1/ComfyUI-Easy-Install/issues/33]
  examples:
    ignore:
      - 'The Jupyter kernel is not available.'

- id: sage-mode-needs-other-gpu
  category: usage.unsupported-feature
  title: This SageAttention mode needs another GPU
  refines: [sage-kernel-not-loaded]
  when: [{capability: '<8.0'}, {capability: '<8.9', mentions: 'SM89 kernel'}, {capability: '!=9.0', mentions: 'SM90 kernel'}]
  summary: '{{gpu|This GPU}} has compute capability {{capability}}, and cannot run that kernel.'
  causes:
    - id: fp8-mode-chosen
      text: An fp8 mode is selected.
      fix: Choose `auto` or one of the `pv_fp16` modes.
      when: {capability: '>=8.0'}
    - without-sage-attention
  sources: [https://github.com/thu-ml/SageAttention]
  examples:
    match:
      - "On my RTX 3090:\nAssertionError: SM89 kernel is not available. Make sure you GPUs with compute capability 8.9."
    ignore:
      - "On my RTX 4090:\nAssertionError: SM89 kernel is not available. Make sure you GPUs with compute capability 8.9."

- id: sage-attention-missing
  category: other
  title: The chosen SageAttention mode is not installed
  match:
    - pattern: 'No module named .?sageattention[^.\w]'
      line: "ValueError: Can't import SageAttention: No module named 'sageattention'"
      seen_in: 'kijai/ComfyUI-WanVideoWrapper:nodes.py'
    - pattern: 'cannot import name .(?P<mode>sageattn_qk_\w+). from .sageattention'
      line: "ImportError: cannot import name 'sageattn_qk_int8_pv_fp16_triton' from 'sageattention'"
      seen_in: kijai/ComfyUI-KJNodes#198
  ignore:
    - pattern: '(warn|could not load|falling back)'
      line: "Could not load sageattention: No module named 'sageattention'"
  causes:
    - id: version-1-installed
      text: '`{{mode}}` came with SageAttention 2, and version 1 is installed.'
      fix: Set the mode to `auto`, or install a SageAttention 2 wheel made for your torch and CUDA.
    - without-sage-attention
    - id: install-sage-attention
      text: To use it, it has to be in the program's own Python, with Triton.
      fix: 'Install it there:'
      command: python -m pip install sageattention
      unless: [{mode: known}, {capability: '<8.0'}, {os: macos}]
      variants:
        - when: {os: windows}
          fix: 'Install the `triton-windows` release for your torch, and then:'
          command: python -m pip install sageattention
  sources: [https://github.com/kijai/ComfyUI-KJNodes/issues/353]
  examples:
    ignore:
      - 'Using sage attention'

- id: sage-attention-refuses
  category: usage.unsupported-feature
  title: This SageAttention does not take your GPU or model
  priority: 1
  match:
    - pattern: 'Unsupported CUDA architecture: sm(?P<newer>1\d\d)'
      line: 'ValueError: Unsupported CUDA architecture: sm120'
      context: 'It fails in sageattention.'
      seen_in: Comfy-Org/ComfyUI#7494
    - pattern: 'Unsupported head_dim: \d+'
      line: 'ValueError: Unsupported head_dim: 256'
      context: 'It fails in sageattention.'
      seen_in: woct0rdho/SageAttention#95
  when: {sage_attention: true}
  causes:
    - id: release-predates-gpu
      when: {newer: known}
      text: This release is older than the GPU.
      fix: Install the newest SageAttention 2, in a build for your torch and CUDA 12.8 or later.
      changes: update
    - use: without-sage-attention
      text: It is only a speed-up, and takes only some GPUs and head sizes.
  sources: [https://github.com/Comfy-Org/ComfyUI/issues/7494]
  examples:
    ignore: ['ValueError: Unsupported head_dim: 72']
