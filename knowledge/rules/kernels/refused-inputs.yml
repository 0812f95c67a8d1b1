# GPU kernels that take only some layouts, sizes or uses, and operators that were never registered.
- id: kernel-wants-other-layout
  category: other
  title: A GPU kernel refuses the layout or the integer type of its input
  fallback: true
  match:
    - pattern: 'RuntimeError: \w+ must be a contiguous tensor'
      line: 'RuntimeError: points must be a contiguous tensor'
      seen_in: JiehongLin/SAM-6D#54
    - pattern: 'RuntimeError: (Source )?\w+ must be contiguous'
      line: ['RuntimeError: Tensors must be contiguous', 'RuntimeError: Source tensor must be contiguous.']
      context: 'It fails on my GPU.'
      seen_in: MIC-DKFZ/nnUNet#127
    - pattern: 'cu_seqlens\w* must have dtype (torch\.)?int32'
      line: 'RuntimeError: cu_seqlens_q must have dtype int32'
      seen_in: 'torch 2.16.0: torch/lib/libtorch_cuda.so'
  when: [{gpu_named: true}, {multi_gpu: true}, {mentions: 'must be a contiguous tensor|cu_seqlens\w* must have'}]
  unless: {framework: vllm}
  causes:
    - id: convert-before-the-call
      text: A slice, `permute` or `transpose` leaves a tensor's elements out of order in memory.
      fix: In the project's last line of the traceback, pass `x.contiguous()`.
      variants:
        - when: {mentions: 'cu_seqlens\w* must have'}
          text: '`cumsum` returns 64-bit integers, and FlashAttention takes 32-bit ones.'
          fix: Pass `cu_seqlens.to(torch.int32)`.
  sources: [https://github.com/MIC-DKFZ/nnUNet/issues/127, https://github.com/open-mmlab/OpenPCDet/pull/437]
  examples:
    ignore: ['RuntimeError: input must be contiguous']

- id: deformable-batch-not-divisible
  category: other
  title: The deformable operator cannot split this batch into its steps
  priority: 1
  match:
    - pattern: 'batch % im2col_step_? == 0'
      line: 'RuntimeError: batch % im2col_step_ == 0 INTERNAL ASSERT FAILED at "ms_deform_attn_cuda.cu":52, please report a bug to PyTorch.'
      seen_in: fundamentalvision/Deformable-DETR#224
    - pattern: 'batch\S* must divide im2col_step'
      line: 'RuntimeError: batch(%d) must divide im2col_step(%d)15464'
      seen_in: fundamentalvision/Deformable-DETR#224
  causes:
    - id: batch-above-step
      text: A batch above `im2col_step`, usually 64, has to be a multiple of it. Frames or views that are folded into the batch count.
      fix: Set `im2col_step` in the module to at least that batch, which only takes more memory, or lower the batch size.
  sources: [https://github.com/fundamentalvision/Deformable-DETR/issues/224]
  examples:
    ignore: ['What does im2col_step do on the GPU?']

- id: kernel-has-no-second-derivative
  category: usage.unsupported-feature
  title: The fast GPU kernel has no second derivative
  match:
    - pattern: 'derivative for \S*_scaled_dot_product_(efficient|flash|cudnn)_attention_backward is not implemented'
      line: 'RuntimeError: derivative for aten::_scaled_dot_product_efficient_attention_backward is not implemented'
      seen_in: huggingface/diffusers#5678
    - pattern: 'derivative for \S*_cudnn_rnn_backward\S* is not implemented'
      line: "NotImplementedError: the derivative for '_cudnn_rnn_backward' is not implemented. Double backwards is not supported for CuDNN RNNs"
      seen_in: 'torch 2.16.0: torch/lib/libtorch_cpu.so'
  summary: A gradient penalty, a Hessian or second-order meta-learning needs one.
  causes:
    - id: plain-kernel-for-forward
      text: Torch's plain implementation has it.
      fix: Run the forward pass inside `with sdpa_kernel(SDPBackend.MATH):`, both from `torch.nn.attention`.
      variants:
        - when: {mentions: '_cudnn_rnn_backward'}
          fix: Run the recurrent layer's forward pass inside `with torch.backends.cudnn.flags(enabled=False):`.
  sources: [https://github.com/huggingface/diffusers/issues/5678, https://github.com/pytorch/pytorch/issues/116350]
  examples:
    ignore: ['RuntimeError: derivative for aten::floor_divide is not implemented']

- id: model-lacks-attention-kind
  category: usage.unsupported-feature
  title: This model's code does not have that kind of attention
  match:
    - pattern: 'ValueError: \w+ does not support Flash Attention [\d.]+ yet'
      line: 'ValueError: LlavaModel does not support Flash Attention 2.0 yet.'
      seen_in: 'transformers 4.46.3: transformers/modeling_utils.py'
  causes:
    - id: choose-other-attention
      text: The refusal comes from the model's class, whatever the GPU and the installed `flash-attn`.
      fix: Pass `attn_implementation="sdpa"` to `from_pretrained`, or `"eager"` if that is refused too. Or install the transformers that the project pins.
  sources: [https://pypi.org/project/transformers/4.46.3/]
  examples:
    ignore: ['This model does not support Flash Attention yet, does it?']

- id: server-operators-not-loaded
  category: install.abi-mismatch
  title: The server's compiled kernels were not loaded
  fallback: true
  match:
    - pattern: '_OpNamespace. .(_C|_C_cache_ops|_moe_C|sgl_kernel). object has no attribute'
      line: "AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'"
      seen_in: vllm-project/vllm#5454
    - pattern: 'NameError: name .vllm_(cache_)?ops. is not defined'
      line: "NameError: name 'vllm_ops' is not defined"
      seen_in: vllm-project/vllm#4229
  unless: [{no_gpu: true}, {wants_cpu: true}, {os: macos}]
  echo_of: [install.*]
  causes:
    - install-vllm-with-its-torch
    - id: kernels-from-other-install
      text: They were built for another torch, or for another release than the Python code.
      fix: Install vLLM in a new environment, and let it bring its own torch. A line `Failed to import from vllm._C` further up gives the reason.
      variants:
        - when: {mentions: '_OpNamespace. .sgl_kernel'}
          fix: Install the release of its kernel package that this SGLang pins, best by installing SGLang in a new environment.
    - id: checkout-hides-install
      text: Python imports the source folder, in which nothing is compiled.
      fix: Start from another folder than the checkout. After a `git pull` in an editable install, install it again.
  sources: [https://github.com/vllm-project/vllm/issues/5448, https://github.com/vllm-project/vllm/issues/5501]
  examples:
    ignore: ["AttributeError: '_OpNamespace' 'aten' object has no attribute 'rms_norm'"]

- id: heads-do-not-divide
  category: other
  title: The model cannot be split evenly over this many GPUs
  match:
    - pattern: 'attention heads \((?P<heads>\d+)\) must be divisible by tensor parallel size'
      line: 'ValueError: Total number of attention heads (32) must be divisible by tensor parallel size (3).'
      seen_in: 'vllm 0.35.0: vllm/config/model.py'
    - pattern: 'AssertionError: (?P<heads>\d+) is not divisible by \d+'
      line: 'AssertionError: 32001 is not divisible by 2'
      context: 'File "vllm/distributed/utils.py", line 18, in ensure_divisibility'
      seen_in: 'vllm 0.35.0: vllm/distributed/utils.py'
  when: {mentions: 'divisible by tensor parallel size|ensure_divisibility'}
  explains: [worker-error-not-shown]
  causes:
    - id: size-that-divides
      text: Tensor parallelism gives each GPU an equal part of every layer.
      fix: Choose a tensor parallel size that divides {{heads}}. To use the other GPUs too, add pipeline parallelism (`--pipeline-parallel-size` in vLLM), which keeps layers whole.
  sources: [https://pypi.org/project/vllm/0.35.0/]
  examples:
    ignore: ['On my GPU: AssertionError: 10 is not divisible by 3']

- id: operator-only-for-gpu
  category: usage.device-mismatch
  title: This operator exists only for the GPU, and got a tensor on the CPU
  match:
    - pattern: 'RuntimeError: Not implement(ed)? on (the )?CPU'
      line: ['RuntimeError: Not implemented on the CPU', 'RuntimeError: Not implement on cpu']
      seen_in: fundamentalvision/Deformable-DETR#166, CharlesShang/DCNv2#100
    - pattern: 'DeformConv is not implemented on CPU'
      line: 'RuntimeError: DeformConv is not implemented on CPU'
      seen_in: open-mmlab/mmdetection#5208
    - pattern: '(RuntimeError:|a bug to PyTorch\.) CPU not supported'
      line: 'RuntimeError: false INTERNAL ASSERT FAILED at "pointnet2_ops/_ext-src/src/sampling.cpp":83, please report a bug to PyTorch. CPU not supported'
      seen_in: ma-xu/pointMLP-pytorch#92
    - pattern: 'SyncBatchNorm expected input tensor to be on GPU'
      line: 'ValueError: SyncBatchNorm expected input tensor to be on GPU'
      seen_in: 'torch 2.16.0: torch/nn/modules/batchnorm.py'
    - pattern: 'need to be on the same GPU, but found some tensors to not be on a GPU'
      line: 'TypeError: All input tensors need to be on the same GPU, but found some tensors to not be on a GPU:'
      seen_in: 'bitsandbytes 0.42.0: bitsandbytes/functional.py'
  when: [{gpu_named: true}, {extension: true}, {mentions: 'implement(ed)? on (the )?CPU|PyTorch\. CPU not supported'}]
  echo_of: [install.*]
  causes:
    - id: move-to-gpu
      text: The model or its input was not moved there.
      fix: Call `.cuda()` on both, also for a shape test, a summary or a pass while the model is built.
      unless: [{no_gpu: true}, {wants_cpu: true}, {os: macos}]
    - id: cpu-needs-other-operator
      text: No setting makes this operator run on the CPU.
      fix: To run without a GPU, replace it with a version in plain PyTorch, if the project has one.
      variants:
        - when: {mentions: 'SyncBatchNorm expected'}
          fix: To run without a GPU, change `SyncBN` to `BN` in the config, or leave out `convert_sync_batchnorm`.
        - when: {mentions: 'some tensors to not be on a GPU'}
          fix: To run without a GPU, load the model unquantised and use one of torch's own optimizers.
  sources: [https://github.com/ma-xu/pointMLP-pytorch/issues/92, https://github.com/ViTAE-Transformer/DeepSolo/issues/22]
  examples:
    ignore:
      - 'Is the CPU not supported?'
      - "The library needs AVX2, it seems.\nRuntimeError: CPU not supported"

- id: mask-beyond-32-bit-index
  category: fault.launch-config
  title: On the GPU, this torch cannot select from a tensor of more than 2^31 elements
  match:
    - pattern: 'nonzero is not supported for tensors with more than INT_MAX'
      line: 'RuntimeError: nonzero is not supported for tensors with more than INT_MAX elements,   file a support request'
      seen_in: pytorch/pytorch#51871
  summary: '`x[mask]` and `torch.where(mask)` call `nonzero` too. A GPU with more memory would not help.'
  causes:
    - id: mask-too-large
      text: The mask is that large, as one over all pairs or triplets of a batch soon is.
      fix: Use a smaller batch or fewer points or boxes, or run that line in chunks or on the CPU. Current torch releases have lifted the limit.
  sources: [https://github.com/pytorch/pytorch/issues/51871, https://github.com/KevinMusgrave/pytorch-metric-learning/issues/367]
  examples:
    ignore: ['Is nonzero supported on the GPU?']

- id: attention-mask-misaligned
  category: other
  title: The memory-efficient attention kernel refuses the layout of this mask
  match:
    - pattern: 'attn_bias(_ptr)? is not correctly aligned'
      line: ['RuntimeError: p.attn_bias_ptr is not correctly aligned', 'RuntimeError: attn_bias is not correctly aligned']
      seen_in: google-deepmind/gemma#169
    - pattern: '\(\*bias\): last dimension must be contiguous'
      line: 'RuntimeError: (*bias): last dimension must be contiguous'
      seen_in: pytorch/pytorch#109607
  unless: {framework: vllm}
  causes:
    - id: other-attention-kernel
      text: It needs the mask's rows aligned in memory, so only some input lengths fail.
      fix: Call `torch.backends.cuda.enable_mem_efficient_sdp(False)` before the model runs, which takes more memory, or upgrade torch.
      changes: enable_mem_efficient_sdp
      variants:
        - when: {traceback_shows: 'xformers'}
          fix: Pad the sequences to a multiple of 8, or turn xFormers off.
  sources: [https://github.com/google-deepmind/gemma/issues/169, https://github.com/facebookresearch/xformers/issues/813]
  examples:
    ignore: ['Is the attention bias correctly aligned on the GPU?']

- id: sglang-kernels-do-not-load
  category: install.missing-library
  title: SGLang's kernel package cannot load its library
  fallback: true
  match:
    - pattern: 'Could not load any common_ops library'
      line: 'ImportError: [sgl_kernel] CRITICAL: Could not load any common_ops library!'
      seen_in: sgl-project/sglang#18203
  echo_of: [install.*]
  summary: The error of the import itself is printed beside this message.
  causes:
    - id: libnuma-missing
      text: If that names `libnuma.so.1`, the system lacks it, as slim images do.
      fix: Install the `libnuma1` package (`libnuma` on conda-forge).
      proven: {mentions: 'libnuma\.so\S* cannot open'}
    - id: built-for-other-torch
      text: The package was built for another torch or CUDA version.
      fix: Install SGLang in a new environment, and let it bring its own torch.
  sources: [https://github.com/odysseus-dev/odysseus/pull/6257, https://github.com/sgl-project/sglang/issues/18203]
  examples:
    ignore: ['[sgl_kernel] Successfully loaded the common_ops library']

- id: memory-statistics-before-start
  category: other
  title: The GPU's memory statistics were used before CUDA had started
  match:
    - pattern: 'Invalid device argument \d* ?: did you call init'
      line: 'RuntimeError: Invalid device argument 0: did you call init?'
      seen_in: pytorch/pytorch#72404
  causes:
    - id: start-cuda-first
      text: Calls such as `reset_peak_memory_stats(device)` do not start it themselves.
      fix: Call `torch.cuda.init()` before that line, and check that the GPU's number is below `torch.cuda.device_count()`.
  sources: [https://github.com/pytorch/pytorch/pull/72404]
  examples:
    ignore: ['Did you call init on the GPU?']
