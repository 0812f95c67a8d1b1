- id: misaligned-address
  category: fault.illegal-access
  title: A kernel used an address that is not aligned for its data type
  match:
    - pattern: 'misaligned address'
      line: 'RuntimeError: CUDA error: misaligned address'
      seen_in: ggml-org/llama.cpp#8117
    - pattern: 'CUDA_ERROR_MISALIGNED_ADDRESS'
      line: 'failed to query event: CUDA_ERROR_MISALIGNED_ADDRESS'
      seen_in: tensorflow/tensorflow#61544
    - pattern: 'cudaErrorMisalignedAddress'
      line: 'cudaErrorMisalignedAddress: misaligned address'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cuda (runtime )?(error|failure):?\s*\(?(74|716)\b\)?'
      line: 'RuntimeError: cuda runtime error (716) : misaligned address'
      seen_in: 'torch 1.7.1: libtorch_cuda.so, with the wording of libcudart 12.4'
  ignore:
    - pattern: '(load of|store to|within|binding to|on) misaligned address 0x'
      line: "ggml-cuda.cpp:41:9: runtime error: load of misaligned address 0x55d0 for type 'int'"
      context: Training on 4 GPUs stops.
  when: {gpu_named: true}
  causes:
    - isolated-feature
    - suspect-kernel
    - suspect-feature
    - serving-kernel-bug
    - application-attention
    - application-add-on
    - tensorflow-custom-op
    - library-bug-shown
    - id: half-precision-kernel-bug
      text: A half-precision kernel may have a bug for this shape.
      fix: Run once in float32. If that works, try a newer release of the framework, or sizes that are multiples of 8.
      changes: mixed_precision
      unless: [{framework: [vllm, llamacpp]}, {framework: tensorflow, mixed_precision: false}]
    - wrong-current-gpu
    - id: odd-view-offset
      text: A slice or view starts at an odd offset.
      fix: Pass a `.clone()` of it to the failing operation; `.contiguous()` keeps the offset of a slice that is already contiguous.
      when: [{framework: [torch, vllm]}, {engine: torch, mentions: torch}]
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
      likely: {extension: true}
    - id: index-out-of-range
      text: An index or size is out of range.
      fix: Run the same input on the CPU, which often names the mistake.
      changes: run_on_cpu
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {framework: [tensorrt, tensorflow]}, {reproducer: true}]
    - id: tensorflow-kernel-bug
      when: {framework: tensorflow, reproducer: false}
      text: A kernel of TensorFlow or cuDNN may have a bug on this GPU, or was built for an older one.
      fix: Move to a release whose CUDA knows this GPU, with its own cuDNN. In a source build, name this GPU's compute capability.
    - use: unstable-gpu
      when: [{ran_for_a_while: true}, {instability: known}, {app: [comfyui, webui]}]
  asks:
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, other_option_blamed: true}
    - use: environment
      unless: [{torch: known, gpu: known}, {framework: vllm, other_option_blamed: true}, {framework: vllm, switch_found: true}]
  sources:
    - https://github.com/pytorch/pytorch/issues/31935
    - https://github.com/pytorch/FBGEMM/pull/1212

- id: illegal-instruction
  category: fault.illegal-access
  title: The GPU met an instruction that it cannot run
  match:
    - pattern: 'an illegal instruction was encountered'
      line: 'CUDA Error: an illegal instruction was encountered'
      seen_in: AlexeyAB/darknet#8656
    - pattern: 'CUDA_ERROR_ILLEGAL_INSTRUCTION'
      line: 'CUDA_ERROR_ILLEGAL_INSTRUCTION'
      seen_in: 'nvidia-cuda-runtime 13.0.96: cuda.h'
    - pattern: 'CUDA_ERROR_INVALID_PC'
      line: 'CUDA_ERROR_INVALID_PC'
      seen_in: 'nvidia-cuda-runtime 13.0.96: cuda.h'
    - pattern: 'CUDA_ERROR_HARDWARE_STACK_ERROR'
      line: 'CUDA_ERROR_HARDWARE_STACK_ERROR'
      seen_in: 'nvidia-cuda-runtime 13.0.96: cuda.h'
    - pattern: 'CUDA_ERROR_INVALID_ADDRESS_SPACE'
      line: 'CUDA_ERROR_INVALID_ADDRESS_SPACE'
      seen_in: 'nvidia-cuda-runtime 13.0.96: cuda.h'
    - pattern: 'cudaErrorIllegalInstruction'
      line: 'cudaErrorIllegalInstruction'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cudaErrorInvalidPc'
      line: 'cudaErrorInvalidPc'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cudaErrorHardwareStackError'
      line: 'cudaErrorHardwareStackError'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cudaErrorInvalidAddressSpace'
      line: 'cudaErrorInvalidAddressSpace'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cuda (runtime )?(error|failure):?\s*\(?(73|71[4578])\b\)?'
      line: 'RuntimeError: cuda runtime error (715) : an illegal instruction was encountered'
      seen_in: 'torch 1.7.1: libtorch_cuda.so, with the wording of libcudart 12.4'
    - pattern: 'operation not supported on global/shared'
      line: 'CUDA error: operation not supported on global/shared address space'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: '(cuda\W+(error)?|\d vs\. 0)\W+invalid program counter'
      line: 'CUDA error: invalid program counter'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: '(cuda\W+(error)?|\d vs\. 0)\W+hardware stack error'
      line: 'CUDA error: hardware stack error'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: '(cuda\W+(error)?|\d vs\. 0)\W+illegal instruction'
      line: 'CUDA error: illegal instruction'
      unconfirmed: true
  causes:
    - isolated-feature
    - suspect-kernel
    - suspect-feature
    - application-attention
    - id: kernel-for-other-gpu
      text: A kernel was built for, or chosen for, another GPU generation.
      fix: Update the library that fails, rebuild it for this GPU, or turn off its fused kernels.
      changes: [update, rebuild]
      unless: [{ran_for_a_while: true}, {fails_when_large: true}, {framework: vllm}]
    - serving-kernel-bug
    - use: unstable-gpu
      likely: [{ran_for_a_while: true}, {instability: known}]
    - id: driver-bug
      text: The driver may have a bug on this GPU.
      fix: Update to the latest driver, and try once in full precision.
      changes: update_driver
      unless: [{framework: vllm}, {hosted: known}]
  asks:
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, other_option_blamed: true}
    - use: environment
      unless: [{torch: known, gpu: known}, {framework: vllm, other_option_blamed: true}, {framework: vllm, switch_found: true}]
    - use: kernel-log
      unless: {framework: vllm, named_feature: known}
  sources:
    - https://github.com/index-tts/index-tts/issues/336
    - https://github.com/NVIDIA/TensorRT-LLM/issues/11313
  examples:
    ignore: ['Illegal instruction (core dumped)']
