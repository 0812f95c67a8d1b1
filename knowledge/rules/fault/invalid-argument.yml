- id: cuda-invalid-argument
  category: fault.launch-config
  title: CUDA refused an argument of a launch or a copy
  match:
    - pattern: 'cuda (\w+ )?(error|fail\w*)\S*( \S+){0,6}\s*invalid argument'
      line:
        - 'RuntimeError: CUDA error: invalid argument'
        - 'RuntimeError: CUDA driver error: invalid argument'
      seen_in: Nerogar/OneTrainer#671, triton-lang/triton#7967
    - pattern: 'THCudaCheck FAIL\S*( \S+){0,6}\s*invalid argument'
      line: 'THCudaCheck FAIL file=THCGeneral.cpp line=663 error=11 : invalid argument'
      seen_in: xingyizhou/CenterNet#828
    - pattern: 'error in \w+_cuda\S*( \S+){0,6}\s*invalid argument'
      line: 'error in modulated_deformable_im2col_cuda: invalid argument'
      seen_in: CharlesShang/DCNv2:src/cuda/dcn_v2_im2col_cuda.cu
    - pattern: '\[CUDA\]\S*( \S+){0,6}\s*invalid argument'
      line: 'RuntimeError: Triton Error [CUDA]: invalid argument'
      seen_in: InternLM/lmdeploy#3322
    - pattern: '(?-i:\bcu(da)?[A-Z]\w+)(\(\))? failed\s*: invalid argument'
      line: 'pycuda._driver.LogicError: cuMemcpyHtoDAsync failed: invalid argument'
      seen_in: inducer/pycuda#241
    - pattern: 'CUDA: invalid argument'
      line: 'MXNetError: Check failed: e == cudaSuccess CUDA: invalid argument'
      seen_in: 'mxnet 1.9.1: include/mshadow/base.h'
    - pattern: 'Gpu API call\) invalid argument'
      line: "error: (-217:Gpu API call) invalid argument in function 'bindTexture'"
      unconfirmed: true
    - pattern: 'parallel_for failed: invalid argument'
      line: 'RuntimeError: parallel_for failed: invalid argument'
      unconfirmed: true
    - pattern: 'invalid argument at line \d+ in file \S+\.cu\b'
      line: 'Error invalid argument at line 117 in file csrc/ops.cu'
      seen_in: bitsandbytes-foundation/bitsandbytes:csrc/compat.cuh
    - pattern: 'GPUassert: invalid argument'
      line: 'GPUassert: invalid argument kernel.cu 52'
      seen_in: 'flashinfer-python 0.7.8: flashinfer/gemm/tgv_gemm.cuh'
    - pattern: '\d vs\. 0\) invalid argument'
      line: 'syncedmem.cpp:56] Check failed: error == cudaSuccess (11 vs. 0)  invalid argument'
      seen_in: weiliu89/caffe#71
    - pattern: 'CUDA_ERROR_INVALID_VALUE'
      line: 'CUDADriverError: CUDA_ERROR_INVALID_VALUE: invalid argument'
      seen_in: cupy/cupy#2044
    - pattern: 'cudaErrorInvalidValue'
      line: 'cudaErrorInvalidValue: invalid argument'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cuda runtime error \(11\)'
      line: 'RuntimeError: cuda runtime error (11) : invalid argument at THCGeneral.cpp:405'
      seen_in: irfanICMLL/structure_knowledge_distillation#43
  ignore:
    - pattern: 'NCCL'
      line: 'NCCL WARN Cuda failure 1 invalid argument'
    # NCCL's own wording, which torch prints on a line of its own.
    - pattern: 'Cuda failure (\d+ )?''invalid argument'
      line: "Cuda failure 1 'invalid argument'"
    - pattern: '\breturn cudaError'
      line: 'return cudaErrorInvalidValue;'
    - pattern: 'Errno 22'
      line: 'CUDA loader error: [Errno 22] Invalid argument'
  causes:
    - id: xformers-hopper-kernel
      text: xformers picked a kernel made for the H100 on another GPU.
      fix: Update xformers, or turn it off and use torch's own attention.
      when: {mentions: 'hopper[\\/]flash_'}
      unless: {capability: '9'}
      likely: {mentions: xformers}
      variants:
        - when: {framework: vllm}
          text: FlashAttention 3, which is made for the H100, was chosen on another GPU.
          fix: Choose another attention back end.
          changes: attention_backend=triton
    - id: torch-predates-gpu
      text: This line usually means that torch was built for a CUDA older than the GPU.
      fix: An RTX 20 series needs a build for CUDA 10 or newer. Until then, `torch.backends.cudnn.benchmark = False` often avoids it.
      changes: cudnn.benchmark=False
      when: {mentions: 'THCGeneral\.cpp'}
      proven: {mentions: 'THCGeneral\.cpp line=\d+ error=11'}
      unless: {capability: ['<7.5', '>=8']}
    - id: stale-kernel-cache
      when: {traceback_shows: '\bprod\(|torch\.special\.', mentions: 'CUDA driver error: invalid argument'}
      proven: {engine: torch}
      text: Torch compiles this operation on first use, and the copy that it cached does not load.
      fix: Delete `~/.cache/torch/kernels`, and run again.
    - id: driver-call-lacks-memory
      when: {framework: torch, task: training, mentions: 'CUDA driver error: invalid argument'}
      unless: [{failed_in: import}, {traceback_shows: 'triton|symm_mem|\bprod\('}, {memory_said_free: true}]
      text: In training, this wording often means that GPU memory ran out.
      fix: Halve the batch or the sequence length, and watch `nvidia-smi` up to the crash.
      changes: batch_size
    - all-reduce-lacks-handles
    - isolated-feature
    - suspect-kernel
    - suspect-feature
    - serving-kernel-bug
    - application-offloading
    - application-attention
    - library-bug-shown
    - onnxruntime-fault
    # CUDA 13 reports these in the same words, where older releases say "invalid configuration argument".
    - id: launch-too-large
      text: The launch has more than 1,024 threads in a block, or a grid that is empty or too large.
      fix: Check the block and grid sizes. The grid's second and third dimensions stop at 65,535.
      when: [{framework: cupy}, {framework: torch, traceback_shows: 'scaled_dot_product_attention'}]
      variants:
        - when: {framework: torch}
          text: FlashAttention stops at a batch of 65,535, which is soon reached when pixels or windows are folded into it.
          fix: Lower the resolution or split the batch, or run that call inside `sdpa_kernel(SDPBackend.MATH)`.
    - id: kernel-exceeds-shared-memory
      text: The kernel needs more shared memory than this GPU has, or was built for another.
      fix: Update or rebuild the library that fails. For attention, try another back end or a smaller head size.
      changes: [update, rebuild]
      when:
        - {engine: torch, extension: true}
        - {engine: torch, failed_in: [attention, extension]}
        - {app: [comfyui, webui]}
        - {mentions: 'Triton Error|cudaFuncSetAttribute|shared.?mem'}
      unless: [{framework: [vllm, llamacpp, tensorflow, onnxruntime]}, {failed_in: loading}, {ran_for_a_while: true}]
      variants:
        - when: {app: [comfyui, webui]}
          text: An attention kernel does not fit this GPU.
          fix: Turn off xformers, so that torch's own attention runs.
          changes: --disable-xformers
    - id: empty-or-oversized-tensor
      text: A tensor is empty, or too large for one launch.
      options:
        - print the shapes before the failing call
        - {fix: try a smaller batch, changes: batch_size}
      unless:
        - {framework: [vllm, llamacpp, onnxruntime]}
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {failed_in: loading}
        - {framework: [caffe, tensorrt, native]}
        - {mentions: 'failed to (enqueue async |synchronous )?memcpy|cu(da)?Memcpy\w*(\(\))? failed'}
    - id: copy-outside-buffer
      when: {mentions: 'cu(da)?Memcpy'}
      unless: [{framework: [vllm, llamacpp, tensorflow, torch]}, {framework: onnxruntime, custom_op: false}]
      likely: {mentions: 'cu(da)?Memcpy\w*(\(\))? failed'}
      text: A copy is larger than one of its buffers, or its pointer is not on the side that the call says.
      fix: Compare the bytes that it copies with those that were allocated, for this shape and dtype, and check its direction.
    - id: buffer-unfit-for-call
      when: {framework: [caffe, tensorrt, native]}
      unless: {mentions: 'cu(da)?Memcpy'}
      text: A copy or a launch got a null pointer, or a size that its buffer does not have.
      fix: Check that the input was read and is not empty, and that its width, height and format are those that the buffers were made for.
    - id: pinning-failed
      text: Pinning host memory failed.
      fix: Set `pin_memory=False`, and turn off offloading to pinned memory.
      changes: pin_memory=False
      when: {mentions: 'pin_memory|pinned|cudaHostRegister'}
      unless: {app: comfyui}
      likely: {mentions: 'in (_?pin_memory|pin)|\.pin_memory\(|cudaHostRegister'}
    - wrong-current-gpu
  asks:
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {mentions: 'get_graph_buffer_ipc_meta'}
        - {framework: vllm, other_option_blamed: true}
    - use: environment
      unless: [{torch: known, gpu: known}, {framework: tensorflow, version_stated: true}, {framework: tensorflow, mentions: 'failed to enqueue async memcpy'}, {reproducer: true, engine: other}]
  sources:
    - https://github.com/pytorch/pytorch/issues/132756
    - https://github.com/hiyouga/LlamaFactory/issues/8428
    - https://github.com/unslothai/unsloth/issues/1655
    - https://github.com/facebookresearch/xformers/issues/1323
    - https://github.com/Dao-AILab/flash-attention/issues/2750
    - https://github.com/IntelLabs/distiller/issues/299
    - https://github.com/Comfy-Org/ComfyUI/issues/11152
  examples:
    match:
      - 'CUDA error (third_party/flash-attention/hopper/flash_fwd_launch_template.h:180): invalid argument'
      - 'OpenCV Error: Gpu API call (invalid argument) in bindTexture, file common.hpp, line 102'
    ignore:
      - 'OSError: [Errno 22] Invalid argument'
      - 'RuntimeError: invalid argument 0: Sizes of tensors must match at /pytorch/aten/src/THC/generic/THCTensorMath.cu:71'
