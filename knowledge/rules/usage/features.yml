- id: bfloat16-unsupported
  category: usage.unsupported-feature
  title: This GPU has no bfloat16
  priority: 2
  match:
    - pattern: 'Bfloat16 is only supported on GPUs with'
      line: 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla V100-PCIE-32GB GPU has compute capability 7.0.'
      seen_in: QwenLM/Qwen#913
    - pattern: 'bf16 is only supported on A100'
      line: 'bf16 is only supported on A100+ GPUs'
      seen_in: 'xformers 0.0.28: xformers/ops/fmha/common.py'
    - pattern: '(Device|GPU) does(n.t| not) support (bfloat16|bf16)'
      line: 'RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16.'
      seen_in: 'torch 2.7.1: torch/amp/autocast_mode.py'
    - pattern: 'setup doesn.t support bf16'
      line: "ValueError: Your setup doesn't support bf16/gpu."
      seen_in: 'transformers 5.27.1: transformers/training_args.py'
    - pattern: 'Feature .[\w.]*bf16\S* requires \.target sm_'
      line: "ptxas kernel.ptx, line 24; error   : Feature '.bf16' requires .target sm_80 or higher"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'bf16 mixed precision requires PyTorch[^\n]*supported device'
      line: 'ValueError: bf16 mixed precision requires PyTorch >= 1.10 and a supported device.'
      seen_in: bmaltais/kohya_ss#93
  ignore:
    - pattern: 'compilation natively'
      line: 'NVIDIA T1200 Laptop GPU does not support bfloat16 compilation natively, skipping'
  summary:
    - when: {capability: '<8.0'}
      text: It needs compute capability 8.0 (RTX 30, A100) or newer, and {{gpu|this GPU}} has {{capability}}.
    - It needs compute capability 8.0 (RTX 30, A100) or newer.
  causes:
    - id: model-asks-for-bfloat16
      text: The model or its config asks for bfloat16.
      fix: Replace `torch.bfloat16` or `bf16` with float16 in the script or its config, or with float32 if that gives NaN.
      unless: {capability: '>=8.0'}
      variants:
        - when: {framework: vllm, reporter_says: 'gemma.?[23]|glm.?4'}
          fix: This model overflows in float16, so start with `--dtype float32`, which takes twice the memory.
          changes: dtype=float32
        - when: {mentions: 'Bfloat16 is only supported on GPUs', already_tried: [dtype=half, dtype=float16]}
          text: The type that you chose does not reach vLLM, which this program starts by itself.
          fix: Set `dtype="half"` where it creates the engine, or change `torch_dtype` (or `dtype`) to `float16` in the model's `config.json`.
        - when: [{framework: vllm}, {mentions: 'Bfloat16 is only supported on GPUs'}]
          fix: Start with `--dtype half` (`dtype="half"` in Python), or `float32` for a model that overflows in it.
        - when: {app: comfyui}
          fix: Set the precision in the model's loader node to `fp16`, or to `fp32` if the output is then black.
        - when: {mentions: 'setup doesn.t support bf16|mixed precision requires'}
          fix: Set `bf16` to false and `fp16` to true in the training arguments, and in a DeepSpeed or Accelerate config too.
    - use: install-fitting-torch
      text: torch sees no GPU at all, which gives the same message.
      when: {mentions: 'setup doesn.t support bf16|mixed precision requires'}
      unless: [{capability: '<8.0'}, {cuda_available: true}, {no_gpu: true}]
      likely: {capability: '>=8.0'}
      proven: [{torch_build: cpu}]
    - id: older-gpu-in-use
      text: '{{gpu|This GPU}} has bfloat16, so the run is on another one, or sees none.'
      fix: Print `torch.cuda.get_device_name()` in the failing program, and name only the newer GPUs in `CUDA_VISIBLE_DEVICES`.
      when: {capability: '>=8.0'}
  asks: [gpu-model]
  sources: [https://github.com/vllm-project/vllm/issues/946, https://github.com/zjp-shadow/CharacterGen/issues/18]
  examples:
    ignore:
      - 'TypeError: Got unsupported ScalarType BFloat16'

- id: bfloat16-not-compiled
  category: usage.unsupported-feature
  title: This GPU has no bfloat16, so `torch.compile` skips the model
  fallback: true
  warnings: true
  match:
    - pattern: 'does not support bfloat16 compilation natively'
      line: 'UserWarning: Tesla T4 does not support bfloat16 compilation natively, skipping'
      context: 'What can I do about bfloat16 here?'
      seen_in: 'torch 2.6.0: torch/_inductor/compile_fx.py'
  # It is in many logs that are about something else, so it counts only where it is the question.
  when:
    - {reporter_says: '\A[^\n]*\b(bfloat16|bf16)|\b(bfloat16|bf16)\b[^.\n]*\?'}
    - {mentions: '\b(this|following) (error|warning|message)\W+[^\n]*bfloat16 compilation natively'}
  unless: [{ended_in: known}, {aborted: true}]
  summary: This warning does not stop the run. The code runs uncompiled, and bfloat16 is slow before the RTX 30 and A100.
  causes:
    - id: compile-in-float16
      text: The model is loaded in bfloat16.
      fix: Choose float16 in its options, or replace `torch.bfloat16` in the code. Take float32 if that gives NaN.
    - id: leave-uncompiled
      text: If it has to stay in bfloat16, compiling gains nothing.
      fix: Turn off the option to compile, or run with {{env:TORCHDYNAMO_DISABLE=1}}.
      changes: TORCHDYNAMO_DISABLE=1
  sources: [https://pypi.org/project/torch/2.6.0/]
  examples:
    ignore: ["The voice sounds wrong.\n```\nLoading\nUserWarning: Tesla T4 does not support bfloat16 compilation natively, skipping\n```"]

- id: fp8-unsupported
  category: usage.unsupported-feature
  title: An 8-bit float kernel does not run on this GPU
  priority: 2
  match:
    - pattern: 'fp8e4nv (data type is )?not supported'
      line:
        - 'ValueError("type fp8e4nv not supported in this architecture.")'
        - 'AssertionError: fp8e4nv data type is not supported on CUDA arch < 89'
      seen_in: kijai/ComfyUI-WanVideoWrapper#1030
    - pattern: 'f8e4m3\w* is only supported on'
      line: 'Conversion from/to f8e4m3nv is only supported on compute capability >= 89'
      seen_in: 'triton 3.1.0: libtriton.so'
    - pattern: 'Feature .[^\n]*e4m3\S* requires \.target'
      line: "ptxas kernel.ptx, line 24; error   : Feature 'cvt with .e4m3x2/.e5m2x2' requires .target sm_89 or higher"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: '_scaled_mm is only supported on CUDA devices'
      line: 'RuntimeError: torch._scaled_mm is only supported on CUDA devices with compute capability >= 9.0 or 8.9'
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: 'capability [^\n]{0,20}required for FP8 execution'
      line: 'AssertionError: Device compute capability 8.9 or higher required for FP8 execution.'
      seen_in: NVIDIA/TransformerEngine:transformer_engine/pytorch/quantization.py
    - pattern: 'FP8[^\n]* (only supported on|requires) [^\n]*(capability|sm_?\d\d|Hopper)'
      line: 'FP8 block scaled GEMM requires compute capability 9.0 or higher and CUDA >= 12.9.'
      seen_in: NVIDIA/TransformerEngine:transformer_engine/pytorch/quantization.py
    - pattern: 'FP8 quantized models is only supported on GPUs'
      line: 'ValueError: FP8 quantized models is only supported on GPUs with compute capability >= 8.9 (e.g 4090/H100)'
      seen_in: 'transformers 5.27.1: transformers/quantizers/quantizer_finegrained_fp8.py'
  hints:
    - pattern: 'fp8e(4b15|4nv|5)\b[^\n]*not supported'
      line: 'It crashes on my GPU and says that fp8e4b15 is not supported.'
    - pattern: 'supported fp8 dtypes are'
      line: 'It crashes on my GPU and says that the supported fp8 dtypes are others.'
  summary:
    - when: {capability: '<8.9'}
      text: FP8 in the e4m3 format needs compute capability 8.9 (RTX 40, L40, H100), and {{gpu|this GPU}} has {{capability}}.
    - unless: [{capability: '>=8.9'}, {mentions: 'FP8[^\n]* (only supported on|requires) (sm_?(9|1\d)\d|Hopper)'}]
      text: FP8 in the e4m3 format needs compute capability 8.9 (RTX 40, L40, H100) or newer, on every GPU that is used.
  causes:
    - id: fp8-kernel-for-other-generation
      when: [{capability: '>=8.9'}, {mentions: 'FP8[^\n]* (only supported on|requires) (sm_?(9|1\d)\d|Hopper)'}]
      unless: {capability: '<8.9'}
      proven: true
      text: The FP8 kernel that was chosen is written for another generation of GPU; the model itself may well run on yours.
      fix: Choose another back end for that operation, or a later release of the library that has the kernel.
      variants:
        - when: {framework: vllm, mentions: 'FP8[^\n]*(FA\d|attention)'}
          text: This attention back end has FP8 only for another generation of GPU.
          fix: Choose FlashInfer or Triton as the attention back end, or leave the KV cache in 16 bits.
        - when: {capability: '>=8.9', mentions: 'fp8e4nv|capability [^\n]{0,20}required for FP8|_scaled_mm is only'}
          text: '{{gpu|This GPU}} has FP8, so either the program runs on another GPU or the library is too old to know this one.'
          fix: Print `torch.cuda.get_device_name()` in the failing program. If it is the right one, update torch together with its Triton.
    - id: fp8-cache
      text: The KV cache is set to fp8 e4m3.
      fix: Leave out `--kv-cache-dtype`, or set it to `fp8_e5m2`.
      when: {framework: vllm, mentions: 'kv.cache.dtype\W+fp8(_e4m3)?\b'}
    - id: fp8-fast-mode
      when: {mentions: '_scaled_mm is only'}
      unless: {framework: vllm}
      text: The program multiplies in fp8. Weights that are only stored in fp8 work on this GPU too.
      fix: Turn off its fast fp8 mode (in ComfyUI, choose a weight type or quantisation without `_fast`, and leave out `--fast`).
    - id: transformer-engine-in-fp8
      when: {mentions: 'capability [^\n]{0,20}required for FP8 execution'}
      proven: true
      text: The model runs Transformer Engine's layers in FP8, which no driver or package can add to this GPU.
      fix: >-
        Use an RTX 40, L40, H100 or newer, or turn FP8 off in the model's config if the project allows that. A model that was
        trained in FP8 can lose accuracy without it.
    - id: fp8-weights
      text: Most likely the weights or the quantisation setting are fp8 e4m3.
      fix: Use the 16-bit version of the model, or one quantised as AWQ, GPTQ or GGUF.
      variants:
        - when: {app: comfyui}
          fix: In the loader node, choose `fp8_e5m2` weights and quantisation (no `_fast` mode), or an fp16 or GGUF model.
        - when: {framework: vllm, mentions: '--quantization[ =]fp8'}
          fix: Leave out `--quantization fp8`. If the checkpoint itself is FP8, or is then too large, serve an AWQ, GPTQ or INT8 (W8A8) one.
        - when: {framework: vllm}
          fix: Serve an AWQ, GPTQ or INT8 (W8A8) checkpoint of the model, or the 16-bit one.
    - id: compiled-fp8-conversion
      text: '`torch.compile` turns the conversion into a kernel that this GPU lacks.'
      fix: Turn off compilation for this model; the same weights then work.
      when: [{app: comfyui}, {compiled: true}, {mentions: 'InductorError|TORCHDYNAMO_VERBOSE'}]
      unless: [{framework: vllm}, {mentions: '_scaled_mm is only'}]
      likely: [{compiled: true}, {mentions: 'InductorError|TORCHDYNAMO_VERBOSE'}]
      variants:
        - when: {app: comfyui}
          fix: Disconnect the torch compile node; the same weights then work.
    - id: triton-windows-has-fp8
      text: '`triton-windows` has fp8 on an RTX 30 from 3.5.0.post21.'
      fix: Upgrade to it, together with torch 2.9 or newer.
      when: {os: windows, capability: '8.6', mentions: 'fp8e4nv'}
  asks:
    - use: gpu-model
      unless: {nvidia_named: true}
  sources: [https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/1030]
  examples:
    ignore:
      - 'Is fp8 supported for this model?'

- id: gpu-too-old-for-feature
  category: usage.unsupported-feature
  title: This feature needs a newer GPU
  match:
    - pattern: 'is not supported for the current GPU\. Minimum capability'
      line: 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'
      seen_in: 'vllm 0.6.3: vllm/model_executor/model_loader/loader.py'
    - pattern: 'Quantization scheme is not supported for the current GPU'
      line: 'RuntimeError: Quantization scheme is not supported for the current GPU. Required capability: 80. Current capability: 75.'
      seen_in: 'vllm 0.36.0: quantization/compressed_tensors/compressed_tensors.py'
    - pattern: 'too old to be supported by the triton GPU compiler'
      line: 'RuntimeError: Found Tesla P40 which is too old to be supported by the triton GPU compiler, which is used as the backend.'
      seen_in: 'torch 2.7.1: torch/_inductor/exc.py'
    - pattern: '(only supports?|only supported (on|for|with)|requires?) (CUDA |NVIDIA )?(GPUs? |devices? )?(with |of )?(CUDA |compute )capability (of )?(at least |>=? ?)?\d'
      line:
        - 'ERROR: Multimem requires GPU compute capability 9.0 or higher.'
        - 'Triton only supports devices of CUDA Capability >= 7.0'
      seen_in: NVIDIA/nccl:docs/examples/07_kernel_fusion/02_rmsnorm_multimem/c/main.cu
    - pattern: '(only supports?|requires( GPUs with)?) sm_?\d{2,3}a? (and|or) (above|higher|newer|later)'
      line: 'RuntimeError: gemm requires SM100 or newer; got SM90'
      seen_in: 'flashinfer-python 0.7.8: flashinfer/utils.py'
    - pattern: 'Feature .[^\n]* requires \.target sm_\d+'
      line: "ptxas kernel.ptx, line 21; error   : Feature 'cp.async.commit_group' requires .target sm_80 or higher"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'Error: [^\n]*(requires?|only (runs? on|supports?|supported on|works? on)) (an? |NVIDIA )*(Ampere|Hopper|Turing|Volta|Ada)\b'
      line: 'ValueError: --tf32 requires Ampere or a newer GPU arch, cuda>=11 and torch>=1.7'
      seen_in: 'transformers 5.27.1: transformers/training_args.py'
    - pattern: 'Attention\S* only supports Hopper GPUs or newer'
      line: 'FlashAttention-3 only supports Hopper GPUs or newer.'
      seen_in: Dao-AILab/flash-attention#1481
    - pattern: 'Unsupported CUDA architecture: sm_?[5-8]\d\b'
      line: 'ValueError: Unsupported CUDA architecture: sm75'
      seen_in: thu-ml/SageAttention:sageattention/core.py
    - pattern: 'is unsupported on this GPU generation'
      line: 'ValueError: implementation=''triton'' is unsupported on this GPU generation.'
      seen_in: google-deepmind/alphafold3#46
    - pattern: 'FlashInfer requires (GPUs with )?sm75'
      line: 'RuntimeError: FlashInfer requires GPUs with sm75 or higher.'
      seen_in: 'flashinfer-python 0.7.8: flashinfer/jit/core.py'
  # A sentence about what TensorFlow or the like requires is no refusal by a kernel.
  unless: [{framework: tensorflow}, {log_shown: false, engine: other}]
  summary:
    - '{{gpu|This GPU}} has compute capability {{capability}}.'
  causes:
    - id: gpu-lacks-instructions
      text: The chosen precision, quantisation or kernel uses instructions that {{gpu|this GPU}} lacks.
      fix: Choose another in the program's settings, or use a GPU with the capability that the message names.
      unless: {capability: '>=7.5', mentions: 'FlashInfer requires'}
      variants:
        - when: {mentions: 'triton GPU compiler'}
          text: '`torch.compile` needs compute capability 7.0.'
          fix: Run with {{env:TORCHDYNAMO_DISABLE=1}}; it only costs speed.
          changes: TORCHDYNAMO_DISABLE=1
        - when: {mentions: '(Minimum|Min|Required) capability', capability: '<7.5'}
          fix: Use a GPTQ checkpoint with `--quantization gptq`, or the unquantised model, and add `--dtype half`.
        - when: {mentions: '(Minimum|Min|Required) capability'}
          fix: Use an AWQ or GPTQ checkpoint of the model, or the unquantised one.
        - when: {mentions: 'implementation=.triton. is unsupported'}
          text: AlphaFold 3's default attention needs compute capability 8.0.
          fix: Pass `--flash_attention_implementation=xla`.
          changes: --flash_attention_implementation=xla
        - when: {mentions: 'FlashAttention(Hopper|-3) only supports Hopper'}
          text: This build of FlashAttention 3 has kernels for the H100 generation only.
          fix: Use FlashAttention 2 or `sdpa` instead. For an A100, you can also uninstall it and build its current source, which has kernels for that.
        - when: {mentions: 'tf32 requires'}
          text: TF32 needs an RTX 30, A100 or newer.
          fix: Set `--tf32 False`, and use `--fp16` in the place of `--bf16`.
        - when: {mentions: 'Unsupported CUDA architecture: sm'}
          text: SageAttention 2 has no kernels for this GPU.
          fix: Choose `sdpa` as the attention mode (in ComfyUI, also leave out `--use-sage-attention`).
          changes: sage_off
    - id: architecture-list-too-low
      text: FlashInfer goes by the architecture list, which names an older GPU than yours or none.
      fix: Start with `TORCH_CUDA_ARCH_LIST` and `FLASHINFER_CUDA_ARCH_LIST` set to {{capability}}, so that it compiles for this one.
      when: {capability: '>=7.5', mentions: 'FlashInfer requires'}
  asks: [gpu-model]
  sources: [https://github.com/instructlab/training/issues/420]
  examples:
    ignore:
      - 'Device 0: NVIDIA GeForce RTX 4060 Ti, compute capability 8.9, VMM: yes'

- id: compute-type-unsupported
  category: usage.unsupported-feature
  title: CTranslate2 cannot use that compute type on this device
  priority: 1
  match:
    - pattern: 'Requested (?P<compute>int8|b?float16|int8_\w+) compute type'
      line: 'ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation.'
      seen_in: 'ctranslate2 4.9.4: libctranslate2.so'
  causes:
    - id: running-on-cpu
      text: '{{gpu|The GPU}} has float16, so the model is on the CPU.'
      fix: Pass `device="cuda"`. WhisperX takes the CPU if `torch.cuda.is_available()` is false; then install a CUDA build of torch.
      when: {capability: '>=7.0', compute: [float16, int8_float16]}
    - id: type-not-on-device
      text: Float16 needs a GPU of compute capability 7.0 (RTX 20) or newer; a CPU or a GTX 10 lacks it.
      fix: Set `compute_type` (`--compute_type`) to `int8` or `float32`.
      variants:
        - when: {capability: '>=7.0', compute: [float16, int8_float16]}
          text: The CPU has no float16.
        - when: {compute: [int8, int8_float32, bfloat16, int8_bfloat16]}
          text: This release has no {{compute}} for {{gpu|this device}}.
          fix: Set `compute_type` to `auto`, which takes the fastest one that it has.
    - id: gpu-not-seen
      text: If you have a newer GPU, the program has fallen back to the CPU.
      fix: Pass `device="cuda"`, and check that `torch.cuda.is_available()` is true.
      unless: [{capability: known}, {no_gpu: true}, {os: macos}]
  sources: [https://github.com/m-bain/whisperX/issues/1143, https://github.com/MahmoudAshraf97/whisper-diarization/issues/216]
  examples:
    ignore:
      - 'Which compute type is the fastest on my GPU?'

- id: dali-without-nvml
  category: usage.unsupported-feature
  title: DALI asks the driver for something that WSL does not offer
  match:
    - pattern: 'nvml error \((3|999)\): (The|A) nvml'
      line: 'Error in thread 0: nvml error (3): The nvml requested operation is not available on target device'
      context: 'It fails in WSL2 on my GPU.'
      seen_in: NVIDIA/DALI#5696
  when: {gpu_named: true}
  causes:
    - id: dali-nvml-off
      text: WSL has only part of NVML, which DALI can do without.
      fix: Run with {{env:DALI_DISABLE_NVML=1}}. The value must be a number.
      changes: DALI_DISABLE_NVML=1
  sources: [https://github.com/NVIDIA/DALI/issues/5696, https://github.com/NVIDIA/DALI/issues/3878]
  examples:
    ignore: ["UserWarning: Can't initialize NVML"]
