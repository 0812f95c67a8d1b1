- id: api-needs-newer-torch
  category: other
  title: The code uses something that only a newer torch has
  match:
    - pattern: 'module .torch[\w.]*. has no attribute .(?P<api>scaled_dot_product_attention|float8_e4m3fn|float8_e5m2|compiler|register_pytree_node|GradScaler|uint16|uint32|uint64|xpu|get_default_device|is_compiling|custom_op|register_fake|RMSNorm|rms_norm|custom_fwd|add_safe_globals|accelerator|int1|float8_e8m0fnu|float4_e2m1fn_x2)\b'
      line:
        - "AttributeError: module 'torch.library' has no attribute 'custom_op'"
        - "AttributeError: module 'torch' has no attribute 'float8_e4m3fn'"
      seen_in: shawntan/scattermoe#16
    - pattern: 'module .torch\.cuda. has no attribute .(?P<api>OutOfMemoryError)'
      line: "AttributeError: module 'torch.cuda' has no attribute 'OutOfMemoryError'"
      seen_in: milesial/Pytorch-UNet#431
    - pattern: 'cannot import name .(?P<api>GradScaler). from .torch(\.amp)?\W'
      line: "ImportError: cannot import name 'GradScaler' from 'torch.amp'"
      seen_in: k2-fsa/icefall#1839
    - pattern: 'No module named .torch\.nn\.(attention\.)?(?P<api>attention|flex_attention)[^.\w]'
      line: "ModuleNotFoundError: No module named 'torch.nn.attention'"
      unconfirmed: true
    - pattern: 'Unknown attribute (?P<api>allow_fp16_accumulation)'
      line: 'AttributeError: Unknown attribute allow_fp16_accumulation'
      seen_in: kijai/ComfyUI-WanVideoWrapper#68
    - pattern: '(?P<api>allow_fp16_accumulation) is not available in this version'
      line: 'ValueError: torch.backends.cuda.matmul.allow_fp16_accumulation is not available in this version of torch'
      seen_in: 'kijai/ComfyUI-WanVideoWrapper:nodes.py'
    - pattern: 'unexpected keyword argument .(?P<api>enable_gqa)'
      line: "TypeError: scaled_dot_product_attention() got an unexpected keyword argument 'enable_gqa'"
      unconfirmed: true
  echo_of: [install.abi-mismatch]
  summary:
    - when: {api: [OutOfMemoryError]}
      text: '`{{api}}` came with torch 1.13. If another error is printed above this one, that is what the code tried to catch.'
    - when: {api: [scaled_dot_product_attention]}
      text: '`{{api}}` came with torch 2.0.'
    - when: {api: [float8_e4m3fn, float8_e5m2, compiler]}
      text: '`{{api}}` came with torch 2.1.'
    - when: {api: [register_pytree_node]}
      text: '`{{api}}` came with torch 2.2.'
    - when: {api: [GradScaler, uint16, uint32, uint64, xpu, get_default_device, is_compiling, attention]}
      text: '`{{api}}` came with torch 2.3.'
    - when: {api: [custom_op, register_fake, RMSNorm, rms_norm, custom_fwd, add_safe_globals]}
      text: '`{{api}}` came with torch 2.4.'
    - when: {api: [flex_attention, enable_gqa]}
      text: '`{{api}}` came with torch 2.5.'
    - when: {api: [accelerator, int1]}
      text: '`{{api}}` came with torch 2.6.'
    - when: {api: [allow_fp16_accumulation, float8_e8m0fnu]}
      text: '`{{api}}` came with torch 2.7.'
    - when: {api: [float4_e2m1fn_x2]}
      text: '`{{api}}` came with torch 2.8.'
  causes:
    - {use: broke-with-update, always: false, last_resort: true}
    - id: option-needs-newer-torch
      text: It is only a speed-up.
      fix: Choose `fp16` rather than `fp16_fast` as the precision, or turn off fp16 accumulation, and update the node.
      when: {api: allow_fp16_accumulation}
    - id: package-ahead-of-torch
      text: '{{failing_package}} is too new for this torch.'
      fix: If the project pins torch, install the release of that package from the same time, or the one in its requirements.
      unless: {failing_package: torch}
      likely: {failing_package: [torchvision, xformers, transformers, diffusers]}
    - id: torch-too-old
      text: The installed torch is older than that.
      fix: Upgrade it together with torchvision, and rebuild any compiled extensions.
      variants:
        - when: {torch: '>=2.4', api: [custom_op, register_fake, RMSNorm, GradScaler, register_pytree_node, float8_e4m3fn]}
          text: Torch {{torch}} has it, so an older one is what runs.
          fix: Restart the program or the notebook's kernel, and print `torch.__version__` and `torch.__file__` in it.
  sources: [https://github.com/lllyasviel/IC-Light/issues/77]
  examples:
    ignore:
      - "AttributeError: module 'torch' has no attribute 'tensorr'"
