# What float16, bfloat16 and the gradient scaler refuse, beyond a missing kernel.
- id: operation-needs-float32
  category: usage.unsupported-feature
  title: This operation does not take that 16-bit type
  match:
    - pattern: 'Low precision dtypes not supported\. Got (Half|BFloat16|torch\.b?float16)'
      line: 'RuntimeError: linalg.inv: Low precision dtypes not supported. Got Half'
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.13.0: provoked'
    - pattern: 'RuntimeError: Unsupported dtype (Half|BFloat16)\b'
      line: 'RuntimeError: Unsupported dtype BFloat16'
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.13.0: provoked'
    - pattern: 'Unexpected floating ScalarType in at::autocast::prioritize'
      line: 'RuntimeError: Unexpected floating ScalarType in at::autocast::prioritize'
      seen_in: Parskatt/RoMa#2
    - pattern: 'Got unsupported ScalarType BFloat16'
      line: 'TypeError: Got unsupported ScalarType BFloat16'
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.13.0: provoked'
  when: [{gpu_named: true}, {mentions: 'autocast::prioritize'}]
  unless: [{os: macos}, {framework: [vllm, llamacpp]}]
  causes:
    - id: cast-for-this-call
      text: The model or mixed precision hands it float16 or bfloat16.
      fix: Pass it `x.float()`, inside `torch.autocast("cuda", enabled=False)` under mixed precision.
      variants:
        - when: {mentions: 'autocast::prioritize'}
          text: Mixed precision runs in one 16-bit type, and this tensor has the other.
          fix: Give `autocast` the `dtype` that the model was loaded in, or pass the call `x.float()`.
        - when: {mentions: 'Got unsupported ScalarType'}
          text: NumPy has no bfloat16.
          fix: Write `x.float().cpu().numpy()` in the last line of the traceback.
  sources: [https://pypi.org/project/torch/2.13.0/]
  examples:
    ignore:
      - 'RuntimeError: Unsupported dtype Long'
      - 'TypeError: Got unsupported ScalarType BFloat16'
      - 'RuntimeError: Unsupported dtype BFloat16'

- id: constant-overflows-half
  category: other
  title: A constant in the code is too large for float16
  match:
    - pattern: 'value cannot be converted to type (at|c10)::Half without overflow'
      line: 'RuntimeError: value cannot be converted to type at::Half without overflow: -1e+09'
      context: 'It runs on my GPU.'
      seen_in: NVIDIA/apex#1052
  when: {gpu_named: true}
  causes:
    - id: fill-value-out-of-range
      text: float16 ends at 65504, and a mask is often filled with `-1e9`.
      fix: In the last line of the traceback, write `torch.finfo(x.dtype).min` for it, where `x` is the tensor being filled.
    - id: bfloat16-has-the-range
      text: bfloat16 has the range of float32.
      fix: On an RTX 30, an A100 or later, run with `bf16` instead of `fp16`.
      unless: {capability: '<8'}
  sources: [https://github.com/NVIDIA/apex/issues/1052, https://github.com/QwenLM/Qwen/issues/32]
  examples:
    ignore: ['RuntimeError: value cannot be converted to type int8_t without overflow']

- id: scaler-calls-out-of-order
  category: other
  title: The gradient scaler's calls are out of order
  match:
    - pattern: 'unscale_\(\) has already been called on this optimizer'
      line: 'RuntimeError: unscale_() has already been called on this optimizer since the last update().'
      seen_in: huggingface/transformers#23935
    - pattern: 'step\(\) has already been called since the last update'
      line: 'RuntimeError: step() has already been called since the last update().'
      seen_in: 'torch 2.13.0: provoked'
    - pattern: 'unscale_\(\) is being called after step'
      line: 'RuntimeError: unscale_() is being called after step().'
      seen_in: 'torch 2.13.0: provoked'
    - pattern: 'Attempted (unscale_|step|update) but _scale is None'
      line: 'AssertionError: Attempted unscale_ but _scale is None.'
      seen_in: 'torch 2.13.0: provoked'
  explains: [worker-error-not-shown]
  causes:
    - id: trainer-accumulates-across-epochs
      when: {mentions: 'unscale_\(\) has already', traceback_shows: 'transformers[\\/]+trainer'}
      text: The Trainer of transformers 4.30 does this when gradient accumulation runs past the end of an epoch.
      fix: Upgrade transformers and Accelerate. With a small data set, keep `gradient_accumulation_steps` below the number of batches in an epoch.
    - id: one-round-for-each-step
      text: Each optimizer step takes `scaler.scale(loss).backward()`, then at most one `unscale_`, then `scaler.step` and `scaler.update()`.
      fix: Put the calls in that order. In a notebook, make a new scaler after an interrupted step.
      variants:
        - when: {mentions: 'unscale_\(\) has already'}
          text: The gradients are unscaled or clipped after every batch, and the optimizer steps only after several.
          fix: >-
            Unscale and clip only just before the optimizer's step (with Accelerate, under `if accelerator.sync_gradients:`), and
            call `scaler.update()` after it. If the code is not yours, set gradient accumulation to 1.
  sources: [https://github.com/huggingface/transformers/issues/23935, https://github.com/huggingface/accelerate/issues/641]
  examples:
    ignore: ['Do I call unscale_() before clipping on the GPU?']

- id: fused-optimizer-refuses
  category: other
  title: The fused optimizer needs all its tensors on one GPU and in one type
  match:
    - pattern: 'exp_avg_sqs must have same dtype, device, and layout'
      line: 'RuntimeError: params, grads, exp_avgs, and exp_avg_sqs must have same dtype, device, and layout'
      seen_in: pytorch/pytorch#110758
    - pattern: 'fused=True requires all the params to be'
      line: "RuntimeError: `fused=True` requires all the params to be floating point Tensors of supported devices: ['cuda']"
      seen_in: 'torch 2.16.0: torch/optim/optimizer.py'
    - pattern: 'Tensors of the same index must be on the same device and the same dtype'
      line: 'RuntimeError: Tensors of the same index must be on the same device and the same dtype except `step` tensors that can be CPU and float32 notwithstanding'
      seen_in: 'torch 2.16.0: torch/lib/libtorch_python.so'
  unless: {os: macos}
  priority: 1
  explains: [worker-error-not-shown, tensors-on-different-devices]
  causes:
    - id: model-changed-after-optimizer
      text: The model was moved or cast after the optimizer was made, or its state was saved in another precision.
      fix: Move and cast the model first, then create the optimizer and load its state.
    - id: plain-optimizer
      text: The plain implementation accepts more.
      fix: Pass `fused=False, foreach=False` to the optimizer.
      changes: foreach=False
  sources: [https://github.com/pytorch/pytorch/issues/110758, https://github.com/roboflow/rf-detr/issues/1028]
  examples:
    ignore: ['Is fused=True faster on my GPU?']

- id: server-refuses-dtype
  category: usage.unsupported-feature
  title: The server's `--dtype` does not fit this model
  match:
    - pattern: 'torch\.\w+ is not supported for quantization method'
      line: 'ValueError: torch.bfloat16 is not supported for quantization method awq. Supported dtypes: [torch.float16]'
      seen_in: 'vllm 0.35.0: vllm/config/vllm.py'
    - pattern: 'The model type \S+ does not support float16'
      line: "ValueError: The model type 'gemma3' does not support float16. Reason: Numerical instability."
      seen_in: 'vllm 0.35.0: vllm/config/model.py'
  causes:
    - id: dtype-for-this-model
      text: The kernels of this quantisation take only the types that the message lists.
      fix: Start with `--dtype half` if that is float16. On an RTX 30, A100 or newer, leaving out `--quantization` lets it pick faster kernels that take bfloat16 too.
      variants:
        - when: {mentions: 'does not support float16'}
          text: This model overflows in float16.
          fix: Start with `--dtype bfloat16`. A GPU older than the RTX 30 and A100 needs `--dtype float32`, which takes twice the memory.
          changes: --dtype=bfloat16
  sources: [https://pypi.org/project/vllm/0.35.0/]
  examples:
    ignore: ['Which dtype is supported for quantization on my GPU?']
