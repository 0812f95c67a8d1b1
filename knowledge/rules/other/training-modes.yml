# What mixed precision and deterministic mode refuse.
- id: loss-scale-at-minimum
  category: other
  title: The gradients are inf or NaN at every loss scale
  match:
    - pattern: 'loss scale already at minimum'
      line: 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'
      seen_in: 'deepspeedai/DeepSpeed:deepspeed/runtime/fp16/loss_scaler.py'
  explains: [worker-error-not-shown]
  summary: A lower `min_loss_scale` would only hide that no step is taken.
  causes:
    - id: model-overflows-float16
      text: The model overflows in float16, as many do that were trained in bfloat16.
      fix: Turn `fp16` off and `bf16` on, in DeepSpeed's config and the training arguments alike. Before the RTX 30 and A100, turn both off.
      variants:
        - when: {capability: '>=8'}
          fix: Turn `fp16` off and `bf16` on, in DeepSpeed's config and the training arguments alike. This GPU has bfloat16.
        - when: [{capability: '<8'}, {mentions: 'V100|\bT4\b|2080'}]
          fix: Turn `fp16` off and train in float32, since this GPU has no bfloat16. ZeRO-3, offloading or LoRA make room for that.
    - id: loss-is-nan
      text: The loss itself is NaN.
      fix: Print it for the first batches. Look for samples whose labels are all ignored after truncation, and for new layers that were never initialised.
    - id: training-diverged
      when: {ran_for_a_while: true}
      text: Training diverged.
      fix: Resume from an earlier checkpoint with a lower learning rate.
      changes: learning_rate
  sources: [https://github.com/deepspeedai/DeepSpeed/blob/master/deepspeed/runtime/fp16/loss_scaler.py]
  examples:
    ignore: ['[deepspeed] OVERFLOW! Rank 0 Skipping step. Attempted loss scale: 65536, reducing to 32768']

- id: scaler-found-no-gradients
  category: other
  title: None of the optimizer's parameters got a gradient
  match:
    - pattern: 'AssertionError\W+No inf checks were recorded (for this optimizer|prior to update)'
      line: 'AssertionError: No inf checks were recorded for this optimizer.'
      context: 'I train on one GPU.'
      seen_in: 'torch 2.5.1: torch/amp/grad_scaler.py'
  when: {gpu_named: true}
  summary: Without mixed precision the same run would pass, and train nothing.
  causes:
    - id: optimizer-holds-other-parameters
      text: They are frozen, or the model was replaced after the optimizer was made.
      fix: >-
        After `backward()`, check that some parameter in `optimizer.param_groups` has a `.grad`. Make the optimizer last, and load
        a LoRA adapter with `is_trainable=True`.
    - id: graph-cut-before-loss
      text: The loss is cut off from them.
      fix: Look for `.detach()` or `no_grad` on the way. With gradient checkpointing and frozen embeddings, pass `use_reentrant=False`.
      likely: {mentions: 'None of the inputs have requires_grad'}
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['The scaler records inf checks on my GPU.']

- id: loss-unsafe-to-autocast
  category: other
  title: Mixed precision does not allow binary cross entropy on probabilities
  match:
    - pattern: 'BCELoss are unsafe to autocast'
      line: 'RuntimeError: torch.nn.functional.binary_cross_entropy and torch.nn.BCELoss are unsafe to autocast.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
  causes:
    - id: loss-on-logits
      text: Its gradient can be too large for float16.
      fix: >-
        Use `binary_cross_entropy_with_logits`, and drop the sigmoid before it. Or keep both, and compute the loss on `.float()`
        inputs inside `torch.autocast("cuda", enabled=False)`.
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['I use BCELoss without autocast on my GPU.']

- id: operation-not-deterministic
  category: other
  title: Deterministic mode is on, and this GPU operation is not deterministic
  match:
    - pattern: 'operation is not deterministic because it uses CuBLAS'
      line: 'RuntimeError: Deterministic behavior was enabled, but this operation is not deterministic because it uses CuBLAS and you have CUDA >= 10.2.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
    - pattern: 'Error: [^\n]*does not have a deterministic implementation'
      line: "RuntimeError: upsample_bicubic2d_backward_out_cuda does not have a deterministic implementation, but you set 'torch.use_deterministic_algorithms(True)'."
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
  ignore:
    - pattern: 'Warning: '
      line: 'UserWarning: Deterministic behavior was enabled, but this operation is not deterministic because it uses CuBLAS'
  when: {gpu_named: true}
  causes:
    - id: cublas-workspace-not-fixed
      when: {mentions: 'because it uses CuBLAS'}
      proven: {mentions: 'Error: [^\n]*because it uses CuBLAS'}
      text: cuBLAS is deterministic only with a fixed workspace. Your CUDA version is fine.
      fix: 'Set this before Python starts; in the script it comes too late once the GPU was used:'
      command: '{{env:CUBLAS_WORKSPACE_CONFIG=:4096:8}}'
    - id: no-deterministic-kernel
      when: {mentions: 'does not have a deterministic implementation'}
      text: Torch has no deterministic GPU kernel for the operation that the message names.
      fix: >-
        Pass `warn_only=True` to `torch.use_deterministic_algorithms` (in Lightning, `deterministic="warn"`), and runs may differ
        slightly. For exact repeats, run that operation on the CPU.
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['UserWarning: cumsum_cuda_kernel does not have a deterministic implementation']
