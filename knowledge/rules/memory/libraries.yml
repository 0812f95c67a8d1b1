- id: library-allocation-failed
  category: memory.gpu
  title: A CUDA library found no GPU memory to work in
  match:
    - pattern: 'CU(BLAS|DNN|SOLVER|SPARSE|RAND)_STATUS_ALLOC(ATION)?_FAILED'
      line:
        - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
        - 'cuDNN error: CUDNN_STATUS_ALLOC_FAILED'
        - 'CURAND_STATUS_ALLOCATION_FAILED'
      seen_in: 'facebookresearch/TransCoder#32, nvidia-cudnn-cu13 9.24.0.43: cudnn_graph.h, nvidia-curand 10.4.0.35: curand.h'
    - pattern: 'CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED'
      line: 'cuDNN error: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED'
      seen_in: 'nvidia-cudnn-cu13 9.24.0.43: cudnn_graph.h'
    - pattern: 'CUFFT_ALLOC_FAILED'
      line: 'RuntimeError: cuFFT error: CUFFT_ALLOC_FAILED'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'cublas runtime error\s*: resource allocation failed'
      line: 'cublas runtime error : resource allocation failed'
      seen_in: torch/cutorch:lib/THC/THCGeneral.c
    - pattern: 'CUDA error: the resource allocation failed'
      line: 'CUDA error: the resource allocation failed'
      seen_in: 'llama-cpp-python 0.2.56: ggml-cuda.cu, with the wording of cuBLAS 12.4'
  # After a failed kernel every call fails, and creating a handle reports that as a failed allocation.
  echo_of: [assert.*, fault.illegal-access, fault.launch-failure, gpu-out-of-memory]
  summary:
    - when: {framework: torch}
      text: Under torch this is as often the echo of an earlier failed kernel as a real lack of memory.
    - cuBLAS, cuDNN and their kin need memory of their own, beside what the framework has taken.
  causes:
    - use: oom-framework-pool
      proven: {framework: tensorflow}
    - id: earlier-kernel-failed
      text: An earlier kernel failed on a bad index, label or loss input.
      fix: Run the same batch on the CPU, which names the mistake. Check token ids, sequence length and the class count.
      when: [{framework: torch}, {engine: torch, mentions: 'torch|when calling'}]
      unless: [{framework: vllm}, {app: [comfyui, webui]}]
      likely: [{own_data: true}, {mentions: 'embedding|bert|tokenizer'}]
    - oom-server-share
    - use: oom-work-size
      unless: {framework: [tensorflow, jax]}
    - oom-held-elsewhere
  asks:
    - launch-blocking
    - id: gpu-memory-use
      unless: {mentions: 'MiB / +\d+MiB'}
      text: 'the output of this just before the run:'
      command: nvidia-smi
      variants:
        - {when: {jetson: true}, text: 'a few lines of this just before the run:', command: tegrastats}
  sources:
    - https://github.com/QwenLM/Qwen3/issues/873
    - https://github.com/tensorflow/tensorflow/issues/7072
  examples:
    match:
      - 'E tensorflow/stream_executor/cuda/cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_ALLOC_FAILED'
      - 'RuntimeError: cublas runtime error : resource allocation failed at THCGeneral.cpp:228'
    ignore:
      - 'case CUBLAS_STATUS_ALLOC_FAILED:'

- id: caffe-memory-depends-on-cudnn
  category: memory.gpu
  title: Caffe runs out of GPU memory, probably because of how it was built
  refines: [gpu-out-of-memory]
  when:
    - {framework: caffe, cudnn: '>=8'}
    - {framework: caffe, capability: '>=8.0'}
    - {framework: caffe, reporter_says: '\A[^\n]*cudnn'}
  priority: 1
  causes:
    - id: caffe-without-cudnn
      text: Caffe needs far more memory if it was built without cuDNN, which installing cuDNN later does not change.
      fix: Look for cuDNN in CMake's summary for Caffe, or among the libraries that it links to. If it is missing, rebuild in an empty folder.
      variants:
        - when: {capability: '>=8.0'}
          text: Caffe was written for cuDNN 7, and with the cuDNN 8 that this GPU needs it often takes far more memory.
          fix: Build it with `USE_CUDNN` off, or from a fork that supports cuDNN 8.
        - when: {cudnn: '>=8'}
          text: Caffe was written for cuDNN 7. With cuDNN 8 it often takes far more memory.
          fix: Use a build with CUDA 10 and cuDNN 7.
    - oom-work-size
  sources: [https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/1859, https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/1861]
  examples:
    match: ["It fails on my RTX 3080.\nsyncedmem.cpp:71] Check failed: error == cudaSuccess (2 vs. 0)  out of memory"]
    ignore: ["It fails on my GTX 1080.\nsyncedmem.cpp:71] Check failed: error == cudaSuccess (2 vs. 0)  out of memory"]

- id: extension-asks-for-nonsense
  category: memory.gpu
  title: The GPU seems to run out of memory, but the extension's build is at fault
  refines: [gpu-out-of-memory]
  when: {mentions: 'in distCUDA2|distCUDA2\([^\n]*\s+MemoryError'}
  unless: {memory_pattern: absurd}
  priority: 1
  causes: [oom-wrong-build]
  sources: [https://github.com/graphdeco-inria/gaussian-splatting/issues/961]
  examples:
    match: ["    dist2 = distCUDA2(points)\nMemoryError: std::bad_alloc: cudaErrorMemoryAllocation: out of memory"]
    ignore: ['RuntimeError: CUDA error: out of memory']
