- id: half-precision-on-cpu
  category: usage.unsupported-feature
  title: A half-precision model is running on the CPU
  priority: 1
  match:
    - pattern: '(_cpu_?|LayerNormKernelImpl|compute_indices_weights_\w+|_channels_last|unfolded2d_copy)\W{0,2} not implemented for \W?Half'
      line:
        - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''
        - 'RuntimeError: "LayerNormKernelImpl" not implemented for ''Half'''
      seen_in: 'torch 2.7.1: torch/_numpy/_binary_ufuncs_impl.py'
  unless: {os: macos}
  echo_of: [install.cpu-build, install.no-device, install.driver-too-old]
  causes:
    - id: model-not-on-gpu
      text: It was meant for the GPU, but is not on it.
      fix: >-
        Check that `torch.cuda.is_available()` is true, and move the whole model to the GPU. If it is false, install a
        CUDA build of torch.
      unless: [{no_gpu: true}, {reporter_says: '\b(on|with|using) (the |a |my )?cpu\b'}]
      variants:
        - when: {torch_build: cpu, install: available}
          text: This torch is a CPU-only build, so the model never reached the GPU.
          fix: 'Install a CUDA build:'
          command: '{{install_command}}'
        - when: {split_by_device_map: true}
          text: '`device_map` put on the CPU the layers that did not fit the GPU.'
          fix: Free GPU memory, or load the model in 4 or 8 bits, so that all of it fits.
        - when: {cuda_available: true}
          fix: Move the model and its input there with `.to("cuda")`.
    - id: cpu-needs-float32
      text: On the CPU this torch needs float32.
      fix: Remove `.half()` and `float16`, or call `model.float()`.
      variants:
        - when: {app: webui}
          fix: Add `--precision full --no-half` (in Forge, `--all-in-fp32`) to `COMMANDLINE_ARGS`.
          changes: --no-half
        - when: {app: comfyui}
          fix: Start ComfyUI with `--force-fp32`.
          changes: --force-fp32
  sources: [https://github.com/zai-org/VisualGLM-6B/issues/30, https://github.com/pengxiao-song/LaWGPT/issues/80]
  examples:
    ignore:
      - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Long'''

- id: dtype-not-implemented
  category: usage.unsupported-feature
  title: This operation has no GPU kernel for that data type
  ignore:
    - pattern: '_cpu_?\W{0,2} not impl'
      line: 'RuntimeError: "addmm_impl_cpu_" not implemented for ''BFloat16'''
      context: 'Using device: cuda'
    - pattern: 'LayerNormKernelImpl'
      line: 'RuntimeError: "LayerNormKernelImpl" not implemented for ''BFloat16'''
      context: 'Using device: cuda'
  when: [{gpu_named: true}, {mentions: '_out_frame\W{0,2} not implemented for \W?BFloat16|Promotion for Float8 Types'}]
  match:
    - pattern: 'not implemented for \W?(?P<dtype>Half|BFloat16|Float8_\w+|ComplexHalf)\b'
      line: 'RuntimeError: "max_all_cuda" not implemented for ''BFloat16'''
      seen_in: chijames/KERPLE#5
    - pattern: '_cuda\w*\W{0,2} not implemented for \W?(Long|Int|Short|Byte|Char|Bool|Float|Double|UInt\d+)\b'
      line: 'RuntimeError: "addmm_cuda" not implemented for ''Long'''
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: 'not implemented for (struct |N3)?c10\S*(BFloat16|Half)'
      line: 'RuntimeError: at::cuda::blas::gemm: not implemented for N3c108BFloat16E'
      seen_in: 'torch 1.7.1: libtorch_cuda.so'
    - pattern: 'Promotion for Float8 Types is not supported'
      line: 'RuntimeError: Promotion for Float8 Types is not supported, attempted to promote Float and Float8_e5m2'
      seen_in: Comfy-Org/ComfyUI#4474
    - pattern: 'ValueError: Type fp16 is not supported'
      line: 'ValueError: Type fp16 is not supported on your device.'
      context: 'Using device: cuda'
      seen_in: deepspeedai/DeepSpeed:deepspeed/runtime/engine.py
  causes:
    - id: targets-not-long
      text: The targets of the loss are not 64-bit integers.
      fix: Pass `target.long()`.
      when: {mentions: 'nll_loss\w*\W{0,2} not implemented'}
      proven: {engine: torch}
    - id: scaler-meets-bfloat16
      text: A `GradScaler` got bfloat16 gradients, which need no scaling.
      fix: Create it with `enabled=False`. In a trainer, set mixed precision to `bf16` instead of `fp16`.
      when: {mentions: 'check_and_unscale_cuda\W{0,2} not impl'}
      proven: {dtype: BFloat16}
    - id: weights-left-in-fp8
      text: The weights are stored in fp8, and this code computes with them without casting.
      fix: Load the 16-bit version of the model, or set its weight type to the default. Update the node or extension in the traceback too.
      when: {mentions: 'not implemented for \W?Float8|Promotion for Float8'}
      proven: {engine: torch}
    - id: torch-predates-dtype
      text: This torch or extension predates support for {{dtype}} in that operation.
      fix: Upgrade torch as far as the project allows, or run the model in another precision.
      when: {dtype: BFloat16}
      unless: [{torch: '>=2.4'}, {failed_in: extension}, {mentions: '(deform|dcn|roi_|nms|_forward_cuda)\w*\W{0,2} not impl'}]
      variants:
        - when: {mentions: '(triu_tril_cuda_template|upsample_\w+2d\w*)\W{0,2} not impl'}
          unless: {torch: '>=2.1'}
          text: That operation has had bfloat16 since torch 2.1.
          fix: Upgrade to torch 2.1 or newer, or run the model in float16.
    - id: dtype-not-accepted
      text: The tensor has a type that the operation does not take.
      fix: Cast it with `.float()` for the failing call, and back afterwards.
      unless: {mentions: 'Type fp16 is not supported'}
      variants:
        - when: {dtype: [Half, BFloat16], mixed_precision: true}
          text: Mixed precision hands {{dtype}} to an operation that lacks it.
          fix: Cast its inputs with `.float()` inside `torch.autocast("cuda", enabled=False)`, or turn mixed precision off.
    - id: deepspeed-refuses-fp16
      text: DeepSpeed takes fp16 only from compute capability 7.0, and not on the CPU.
      fix: Check that it sees the GPU. On a Pascal card, set {{env:DS_ALLOW_DEPRECATED_FP16=1}} or turn `fp16` off in its config.
      changes: DS_ALLOW_DEPRECATED_FP16=1
      when: {mentions: 'Type fp16 is not supported'}
  sources: [https://github.com/meta-llama/llama3/issues/80, https://github.com/pytorch/pytorch/issues/101932]
  examples:
    ignore:
      - "NotImplementedError: sorting is not implemented for 'Half' moves"

- id: operation-has-no-gpu-kernel
  category: usage.unsupported-feature
  title: TensorFlow has no GPU kernel for an operation that is pinned to the GPU
  match:
    - pattern: 'no supported kernel for GPU devices is available'
      line: "InvalidArgumentError: Could not satisfy explicit device specification '/device:GPU:0' because no supported kernel for GPU devices is available."
      seen_in: tensorflow/tensorflow#22476
    - pattern: 'Error: +No registered .\w+. OpKernel for .?GPU.? devices'
      line: "NotFoundError: No registered 'RngReadAndSkip' OpKernel for 'GPU' devices compatible with node"
      seen_in: tensorflow/tensorflow#50218
  unless: [{os: macos}, {reporter_says: '\bM[1-4] (chip|mac|pro|max)|apple M\d|\bmetal\b'}]
  causes:
    - id: cpu-only-operation
      text: In this build, the operation or its data type exists only for the CPU.
      fix: >-
        Call `tf.config.set_soft_device_placement(True)` (`allow_soft_placement=True` in TensorFlow 1), or move it out of
        the `tf.device` block.
      # Whoever names the data type in the title has found this, and asks for the kernel.
      unless:
        - {reporter_says: '\A[^\n]*\b(u?int(8|16|32|64)|complex\d*|fp16|float16|data ?types?)\b'}
        - {known_to_help: [allow_soft_placement=True, set_soft_device_placement]}
        - {reporter_says: '\A[^\n]*\b(add|support|placement of|gpu version|messages?)\b'}
        - {reporter_says: '\b(kernel|implementation)\b[^.\n]{0,70}\bis (\w+ )?missing|\bno gpu implementation'}
      variants:
        - when: {mentions: 'enable_eager_execution|\beager mode'}
          fix: Run that call, and create the variables that it updates, under `tf.device("/cpu:0")`.
        - when: [{already_tried: [allow_soft_placement=True, set_soft_device_placement]}, {reporter_says: 'soft.(device.)?placement'}]
          fix: Where soft placement does not help, put that operation and the variables that it updates under `tf.device("/cpu:0")`.
        - when: {mentions: 'tf\.estimator|estimator[\\/]'}
          fix: Pass `session_config=tf.ConfigProto(allow_soft_placement=True)` to the Estimator's `RunConfig`.
        - when: [{tensorflow: '<2'}, {tensorflow_sessions: true}, {mentions: 'Caused by op|assign a device to node'}]
          text: The operation, or its data type (strings, and most `int32` variables), exists only for the CPU.
          fix: Create the session with `config=tf.ConfigProto(allow_soft_placement=True)`, or move it out of the `tf.device` block.
    - id: variable-type-without-kernel
      when: {mentions: '\[\[Node: Variable\S* = Variable(V2)?\[[^\n]*dtype=DT_(BOOL|INT32)'}
      likely: {mentions: 'Variable'}
      text: Variables of type `bool` or `int32` have no GPU kernels.
      fix: To keep one on the GPU, store it as `float32` and cast where you read it.
  sources: [https://github.com/tensorflow/tensorflow/issues/2292]
  examples:
    ignore:
      - 'No supported kernel headers are available'

- id: precisions-mixed
  category: other
  title: One operation got 16-bit and other floats together
  fallback: true
  match:
    - pattern: 'Input type \((torch\.cuda\.|CUDA)\w+\) and weight type \((torch\.cuda\.|CUDA)\w+\) should be the same'
      line: 'RuntimeError: Input type (torch.cuda.HalfTensor) and weight type (torch.cuda.FloatTensor) should be the same'
      seen_in: Yu-Fangxu/COLD-Attack#20
    - pattern: 'Input type \([\w: ]+\) and bias type \((struct )?(c10::\w+|float)\) should be the same'
      line: 'RuntimeError: Input type (float) and bias type (c10::Half) should be the same'
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.14.1: torch/lib/libtorch_cpu.so'
    - pattern: 'expected scalar type (Half|BFloat16|Float) but found (Half|BFloat16|Float)\b'
      line: 'RuntimeError: expected scalar type Half but found Float'
      context: 'It runs on my GPU.'
      seen_in: cientgu/InstructDiffusion#22
    - pattern: 'mat1 and mat2 (must|to) have the same dtype, but got\W+(struct )?(c10::)?(Half|BFloat16|Float)\b'
      line: 'RuntimeError: mat1 and mat2 must have the same dtype, but got Float and BFloat16'
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.14.1: torch/lib/libtorch_cpu.so'
    - pattern: 'Expected query, key, and value to have the same dtype'
      line: 'RuntimeError: Expected query, key, and value to have the same dtype, but got query.dtype: float key.dtype: float and value.dtype: c10::Half instead.'
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
    - pattern: '(self and mat2 must|m1 and m2 to) have the same dtype, but got\W+(struct )?(c10::)?(Half|BFloat16|Float)\W+(and )?(struct )?(c10::)?(Half|BFloat16|Float)\b'
      line: 'RuntimeError: self and mat2 must have the same dtype, but got Float and Half'
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
    - pattern: 'Index put requires the source and destination dtypes match, got (Half|BFloat16|Float) for the destination and (Half|BFloat16|Float)\b'
      line: 'RuntimeError: Index put requires the source and destination dtypes match, got Float for the destination and Half for the source.'
      seen_in: 'torch 2.13.0: provoked'
  ignore:
    - pattern: 'double'
      line: 'RuntimeError: Input type (torch.cuda.DoubleTensor) and weight type (torch.cuda.FloatTensor) should be the same'
    - pattern: '(Byte|Char|Short|Long|Int)Tensor'
      line: 'RuntimeError: Input type (torch.cuda.ByteTensor) and weight type (torch.cuda.FloatTensor) should be the same'
  # Hardly anyone computes in float16 without a GPU.
  when: [{gpu_named: true}, {mentions: 'RuntimeError: [^\n]*\bHalf\b'}]
  unless: [{no_gpu: true}, {os: macos}, {framework: vllm}, {reproducer: true}, {app: [comfyui, webui, textgen]}]
  causes:
    - id: extension-ignores-autocast
      text: Mixed precision does not cast the inputs of a compiled extension.
      fix: Call it inside `torch.autocast("cuda", enabled=False)`, with `.float()` on every input.
      when: {failed_in: extension}
    - id: attention-inputs-differ
      text: A norm or a rotary embedding in float32 has changed the type of the queries and keys.
      fix: Cast both to the values' type just before the call, as in `q.to(v.dtype)`.
      when: {mentions: 'query\.dtype: float key\.dtype: float'}
    - id: assigned-in-other-precision
      text: Assigning through an index or a mask does not cast, even under mixed precision.
      fix: Write `x[index] = y.to(x.dtype)`.
      when: {mentions: 'Index put requires the source'}
      proven: true
    - id: cast-at-the-call
      text: Part of the model was loaded in half precision, and an input or another part was not.
      fix: >-
        Run the forward pass under `torch.autocast("cuda", dtype=...)` with the model's 16-bit type, or cast the input at
        the failing line to the dtype of that layer's weight.
      changes: autocast
    - id: one-precision
      text: The precision options may disagree.
      fix: Use one type for `torch_dtype`, `.half()` and the `fp16` or `bf16` setting, or float32 throughout if it fits.
  sources: [https://github.com/scwangdyd/promting_hoi/issues/1, https://github.com/Yu-Fangxu/COLD-Attack/issues/20]
  examples:
    ignore: ['On my GPU: RuntimeError: expected scalar type Long but found Float']

- id: scaler-meets-half-weights
  category: other
  title: fp16 training needs its trainable weights in float32
  match:
    - pattern: 'Attempting to unscale FP16 gradients'
      line: 'ValueError: Attempting to unscale FP16 gradients.'
      seen_in: QwenAudio/FunMusic#28
  causes:
    - id: trainable-weights-in-half
      text: The weights were loaded in float16, and mixed precision does that cast by itself.
      fix: 'Load the model without `torch_dtype=torch.float16` or `.half()`, or cast what is trained before making the optimizer:'
      command: |-
        for p in model.parameters():
            if p.requires_grad:
                p.data = p.data.float()
      language: python
      variants:
        - when: {mentions: '\.data = \w+\.data\.(float\(\)|to\(torch\.float32\))'}
          text: You cast the weights already, so some that are trained escape that cast, or are cast back later.
          fix: 'List them just before the first step. If you meant to train without float16, look for it in `accelerate config` too:'
          command: print([n for n, p in model.named_parameters() if p.requires_grad and p.dtype == torch.float16])
          language: python
    - id: bfloat16-needs-no-scaler
      text: bfloat16 needs no gradient scaling.
      fix: On an RTX 30, an A100 or later, train with `bf16` instead of `fp16`.
      unless: {capability: '<8'}
  sources: [https://github.com/yk7333/d3po/issues/6]
  examples:
    ignore: ['Gradient overflow. Skipping step, reducing loss scale to 32768.0']
