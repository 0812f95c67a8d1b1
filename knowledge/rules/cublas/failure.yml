- id: cublas-not-initialized
  category: cublas.failure
  title: cuBLAS could not start
  priority: 2
  match:
    - pattern: 'CUBLAS_STATUS_NOT_INITIALIZED'
      line: 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
      seen_in: Mukosame/AODA#9
    - pattern: 'failed to create cublas handle'
      line: 'failed to create cublas handle: CUBLAS_STATUS_NOT_INITIALIZED'
      seen_in: tensorflow/tensorflow#42298
    - pattern: 'when calling .?cublas(Lt)?Create'
      line: 'RuntimeError: CUDA error: CUBLAS_STATUS_INTERNAL_ERROR when calling `cublasCreate(handle)`'
      seen_in: UKPLab/EasyNMT#21
    - pattern: 'cuBLAS error 1\b'
      line: 'cuBLAS error 1 at ggml-cuda.cu:4695: the library was not initialized'
      seen_in: 'llama-cpp-python 0.2.11: ggml-cuda.cu, with the wording of cuBLAS 12.4'
    - pattern: 'cublas runtime error\s*: library not initialized'
      line: 'cublas runtime error : library not initialized'
      seen_in: torch/cutorch:lib/THC/THCGeneral.c
    - pattern: 'using StreamExecutor without BLAS support'
      line: 'attempting to perform BLAS operation using StreamExecutor without BLAS support'
      seen_in: tensorflow/tensorflow#35252
    - pattern: 'No BLAS support (for|in) stream'
      line: 'No BLAS support in stream.'
      seen_in: 'jax-cuda12-pjrt 0.12.1: xla_cuda_plugin.so'
    - pattern: 'Cannot create Cublas handle'
      line: "common.cpp:123] Cannot create Cublas handle. Cublas won't be available."
      seen_in: CMU-Perceptual-Computing-Lab/openpose#1775
    - pattern: 'CUDA error: the library was not initialized'
      line: 'CUDA error: the library was not initialized'
      seen_in: 'llama-cpp-python 0.2.56: ggml-cuda.cu, with the wording of cuBLAS 12.4'
  ignore:
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUBLAS_STATUS_NOT_INITIALIZED' not handled in switch"
    - pattern: '\breturn .?CUBLAS_STATUS'
      line: 'return CUBLAS_STATUS_NOT_INITIALIZED;'
  causes:
    - added-tokens-lack-rows
    - long-input-lacks-positions
    - cpu-shows-bad-index
    - id: torch-1-8-bug
      when: {torch: '==1.8.0'}
      unless: {torch_cuda: '>=11'}
      text: The default wheel of torch 1.8.0 is known to fail this way.
      fix: Install torch 1.8.1, or the `+cu111` build of 1.8.0.
    - no-room-for-library
    - use: earlier-bad-index
      likely: [{own_data: true}, {changed_code: true}]
    - use: foreign-library-loaded
      unless: [{framework: llamacpp}, {ran_for_a_while: true}, {framework: tensorflow, tensorflow_vs_toolkit: same}]
    - build-predates-gpu
  asks:
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, feature_in_title: true, phase_shown: false}
    - use: environment
      unless: {torch: known, torch_cuda: known, gpu: known}
  sources:
    - https://github.com/OpenBMB/VisCPM/issues/3
    - https://github.com/nikitakit/self-attentive-parser/issues/76
    - https://github.com/wzk1015/video-bgm-generation/issues/27
  examples:
    ignore:
      - 'E cuda_blas.cc:1515] Unable to register cuBLAS factory: Attempting to register factory for plugin cuBLAS when one has already been registered'

- id: cublas-invalid-value
  category: cublas.failure
  title: cuBLAS rejected a matrix multiplication
  priority: 1
  match:
    - pattern: 'CUBLAS_STATUS_INVALID_VALUE'
      line: 'RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasGemmEx( handle, opa, opb, m, n, k, ...)`'
      seen_in: vllm-project/vllm#35608
    - pattern: 'cuBLAS error 7\b'
      line: 'cuBLAS error 7 at ggml-cuda.cu:7548: an unsupported value or parameter was passed to the function'
      seen_in: 'llama-cpp-python 0.2.11: ggml-cuda.cu, with the wording of cuBLAS 12.4'
    - pattern: 'CUDA error: an unsupported value or parameter was passed'
      line: 'CUDA error: an unsupported value or parameter was passed to the function'
      seen_in: 'llama-cpp-python 0.2.56: ggml-cuda.cu, with the wording of cuBLAS 12.4'
  ignore:
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUBLAS_STATUS_INVALID_VALUE' not handled in switch"
    - pattern: '\breturn .?CUBLAS_STATUS'
      line: 'return CUBLAS_STATUS_INVALID_VALUE;'
  causes:
    - isolated-feature
    - use: foreign-library-loaded
      likely: {torch: '>=2.9'}
      proven: {framework: onnxruntime, reporter_says: 'import\w* torch'}
    - id: shapes-do-not-fit
      text: The shapes do not fit, or a dimension is 0 or beyond 2^31.
      fix: Print both shapes before the call, and compare the input's last dimension with the layer's. The CPU gives a clearer error.
      likely: [{changed_code: true}, {own_data: true}]
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
    - suspect-feature
    - serving-kernel-bug
    - use: no-room-for-library
      unless: {reproducer: true}
  asks:
    - use: environment
      unless: {torch: known, torch_cuda: known, gpu: known}
  sources:
    - https://github.com/Fictionarry/TalkingGaussian/issues/14
    - https://github.com/pytorch/pytorch/pull/174320
  examples:
    match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasSgemm( handle, opa, opb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc)`'

- id: cublas-not-supported
  category: cublas.failure
  title: cuBLAS has no kernel for this data type or shape on this GPU
  priority: 1
  match:
    - pattern: 'CUBLAS.STATUS.NOT.SUPPORTED'
      line: 'RuntimeError: cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED'
      seen_in: argosopentech/argos-translate#503
    - pattern: 'cuBLAS (API failed with status|error) 15\b'
      line:
        - 'cuBLAS API failed with status 15'
        - 'cuBLAS error 15 at ggml-cuda.cu:7548: the requested functionality is not supported'
      seen_in: tloen/alpaca-lora#174, ggml-org/whisper.cpp#1587
    - pattern: 'cublasLt ran into an error'
      line: 'cublasLt ran into an error!'
      seen_in: bitsandbytes-foundation/bitsandbytes#599
    - pattern: 'CUDA error: the requested functionality is not supported'
      line: 'CUDA error: the requested functionality is not supported'
      seen_in: 'llama-cpp-python 0.2.56: ggml-cuda.cu, with the wording of cuBLAS 12.4'
  ignore:
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUBLAS_STATUS_NOT_SUPPORTED' not handled in switch"
    - pattern: '\breturn .?CUBLAS_STATUS'
      line: 'return CUBLAS_STATUS_NOT_SUPPORTED;'
  causes:
    - id: bitsandbytes-int8-unsupported
      text: The 8-bit kernels do not support this GPU.
      fix: Update bitsandbytes, or load the model in 4 or 16 bits instead.
      when: {mentions: 'cublasLt ran into|igemmlt|load_in_8bit'}
    - id: ctranslate2-int8-unsupported
      text: The int8 compute types fail on this GPU, as they do on the RTX 50 series.
      fix: Set `compute_type` to `float16`, or update CTranslate2.
      changes: compute_type=float16
      when: {mentions: 'cuBLAS failed with status|ctranslate2|faster.whisper'}
      proven: {capability: '>=10'}
      variants:
        - when: {capability: '>=10'}
          text: This CTranslate2 cannot run int8 on the {{gpu|RTX 50 series}}, and `auto` chooses int8.
    - isolated-feature
    - suspect-feature
    - serving-kernel-bug
    - id: precision-unsupported
      text: The GPU lacks this precision.
      fix: Try float16, then float32. bfloat16 needs compute capability 8.0, and fp8 needs 8.9.
      # An S in the routine's name stands for float32, which every GPU has.
      unless: [{capability: '>=8.9'}, {mentions: 'when calling .?cublas[SD]gemm(Strided)?(Batched)?\('}]
      proven: {capability: '<8', mentions: 'CUDA_R_16BF'}
      variants:
        - when: {capability: '<8', mentions: 'CUDA_R_16BF'}
          text: The multiplication is in bfloat16, which needs compute capability 8.0, and this GPU has {{capability}}.
          fix: Load the model in float16, or in float32 if that gives NaN.
    - use: foreign-library-loaded
      unless: {framework: vllm, named_feature: known}
    - id: dimension-large-or-unaligned
      text: A dimension is too large, or not aligned for this data type.
      options:
        - {fix: try a smaller batch, changes: batch_size}
        - pad the sizes to multiples of 16 for int8 or fp8
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
    - use: build-predates-gpu
      likely: {mentions: 'when calling .?cublas[SD]gemm(Strided)?(Batched)?\('}
  asks:
    - use: environment
      unless: {torch: known, torch_cuda: known, gpu: known}
  sources:
    - https://github.com/OpenNMT/CTranslate2/issues/1865
    - https://github.com/NVIDIA/FasterTransformer/issues/721
  examples:
    ignore: ['case CUBLAS_STATUS_NOT_SUPPORTED:']

- id: cublas-execution-failed
  category: cublas.failure
  title: A matrix multiplication failed, often because of something outside cuBLAS
  match:
    - pattern: 'CUBLAS_STATUS_EXECUTION_FAILED'
      line: 'failed to run cuBLAS routine cublasSgemm_v2: CUBLAS_STATUS_EXECUTION_FAILED'
      seen_in: QingyongHu/SensatUrban#25
    - pattern: 'CUBLAS_STATUS_INTERNAL_ERROR'
      line: 'RuntimeError: CUDA error: CUBLAS_STATUS_INTERNAL_ERROR when calling `cublasSgemm( handle, opa, opb, m, n, k, ...)`'
      seen_in: longzw1997/Open-GroundingDino#18
    - pattern: 'CUBLAS_STATUS_MAPPING_ERROR'
      line: 'RuntimeError: CUDA error: CUBLAS_STATUS_MAPPING_ERROR'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'cuBLAS error 1[134]\b'
      line: 'cuBLAS error 13 at ggml-cuda.cu:7548: the function failed to launch on the GPU'
      seen_in: 'llama-cpp-python 0.2.11: ggml-cuda.cu, with the wording of cuBLAS 12.4'
    - pattern: 'Blas \w*GEM[MV]\w* launch failed'
      line: 'InternalError: Blas GEMM launch failed : a.shape='
      seen_in: tensorflow/tensorflow#40414
    - pattern: 'Unable to launch cuBLAS gemm'
      line: 'Internal: Unable to launch cuBLAS gemm on stream 0x5618'
      seen_in: 'tensorflow-gpu 1.15.5: _pywrap_tensorflow_internal.so'
    - pattern: 'cublas runtime error\s*: the GPU program failed to execute'
      line: 'cublas runtime error : the GPU program failed to execute'
      seen_in: torch/cutorch:lib/THC/THCGeneral.c
    - pattern: 'cublas runtime error\s*: an internal operation failed'
      line: 'cublas runtime error : an internal operation failed'
      seen_in: torch/cutorch:lib/THC/THCGeneral.c
    - pattern: 'cublas runtime error\s*: an access to GPU memory'
      line: 'cublas runtime error : an access to GPU memory space failed'
      seen_in: torch/cutorch:lib/THC/THCGeneral.c
    - pattern: 'cuBlas call failed status = 1[134]'
      line: 'tensorflow/core/kernels/cuda_solvers.cc:803: cuBlas call failed status = 13'
      seen_in: tensorflow/tensorflow#25274
    - pattern: 'cublas failed \(1[134]\)'
      line: 'details: cublas failed (13): (512, 128) x (3516, 128)'
      seen_in: wvangansbeke/Unsupervised-Classification#97
    - pattern: 'CUDA error: an internal operation failed'
      line: '[node-llama-cpp] CUDA error: an internal operation failed'
      seen_in: 'withcatai/node-llama-cpp#560'
    - pattern: 'CUDA error: an access to GPU memory space failed'
      line: 'CUDA error: an access to GPU memory space failed'
      seen_in: 'llama-cpp-python 0.2.56: ggml-cuda.cu, with the wording of cuBLAS 12.4'
    - pattern: 'CUDA error: the function failed to launch on the GPU'
      line: 'CUDA error: the function failed to launch on the GPU'
      seen_in: 'llama-cpp-python 0.2.56: ggml-cuda.cu, with the wording of cuBLAS 12.4'
  ignore:
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUBLAS_STATUS_EXECUTION_FAILED' not handled in switch"
    - pattern: '\breturn .?CUBLAS_STATUS'
      line: 'return CUBLAS_STATUS_EXECUTION_FAILED;'
  causes:
    - isolated-feature
    - context-beyond-model
    - suspect-feature
    - application-attention
    - added-tokens-lack-rows
    - long-input-lacks-positions
    - cpu-shows-bad-index
    - use: earlier-bad-index
      likely: [{own_data: true}, {changed_code: true}]
    - use: build-predates-gpu
      unless: [{ran_for_a_while: true}, {app: [comfyui, webui, textgen]}, {regression: true}]
      likely: [{framework: tensorflow, tensorflow_cuda: '<10', capability: '7.5'}, {torch_cuda: '<11'}, {stated_cuda: '<11'}, {mentions: 'cublas runtime error'}]
    - id: too-many-rows
      when: {mentions: 'GEMV launch failed[^\n]*\bm=\d{7}'}
      likely: {mentions: 'GEMV launch failed'}
      text: The failing product has over a million rows, and that shape may be what cuBLAS fails on.
      options:
        - {fix: use a smaller batch, changes: batch_size}
        - give that layer fewer rows at a time in slices
        - try a newer CUDA
    - use: no-room-for-library
      likely: [{framework: tensorflow}, {mentions: 'Blas \w+ launch failed'}]
      # The server's own message has this step.
      unless: [{mentions: 'set --mem-fraction-static to a smaller'}, {framework: vllm, feature_in_title: true}]
    - serving-kernel-bug
    - use: foreign-library-loaded
      unless: [{ran_for_a_while: true}, {framework: tensorflow, tensorflow_vs_toolkit: same}, {framework: vllm, container: true}]
    - use: wrong-current-gpu
      unless: {framework: tensorflow}
    - use: unstable-gpu
      when: {ran_for_a_while: true}
  asks:
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, feature_in_title: true, phase_shown: false}
    - use: environment
      unless: {torch: known, torch_cuda: known, gpu: known}
  sources:
    - https://github.com/QingyongHu/SensatUrban/issues/25
    - https://github.com/facebookresearch/SparseConvNet/issues/208
  examples:
    match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm( handle, opa, opb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc)`'
      - 'InternalError: Blas GEMM launch failed : a.shape=(32, 784), b.shape=(784, 300), m=32, n=300, k=784'
      - 'Faiss assertion ''err == CUBLAS_STATUS_SUCCESS'' failed; details: cublas failed (13): (512, 128) x (3516, 128)'
    ignore: ['BLAS : Program is Terminated. Because you tried to allocate too many memory regions.']

- id: cublas-error
  category: cublas.failure
  title: cuBLAS reported an error
  fallback: true
  match:
    # Every status but SUCCESS.
    - pattern: 'CUBLAS_STATUS_[A-RT-Z]\w+'
      line: 'RuntimeError: CUDA error: CUBLAS_STATUS_LICENSE_ERROR'
      seen_in: 'nvidia-cublas 13.1.1.3: cublas_api.h'
    - pattern: 'cuBLAS(Lt)?[ ](runtime )?(error|failure)\s*([:(]|\d)'
      line: 'RuntimeError: cublas runtime error : unknown error'
      seen_in: torch/cutorch:lib/THC/THCGeneral.c
    - pattern: 'cuBLAS (API )?failed with status'
      line: 'cuBLAS API failed with status 8'
      seen_in: 'bitsandbytes 0.43.1: libbitsandbytes_cuda117.dll'
    - pattern: 'CUBLAS error executing'
      line: 'Status Message: CUBLAS error executing cublasGemmHelper(handle)'
      seen_in: microsoft/onnxruntime#10343
    - pattern: 'Error Code \d+: Cublas'
      line: '[gemmBaseRunner.cpp::executeGemm::455] Error Code 1: Cublas'
      unconfirmed: true
    - pattern: 'INTERNAL: cublas error'
      line: 'OP_REQUIRES failed at blas_gemm.cc:52 : INTERNAL: cublas error'
      seen_in: 'tensorflow/tensorflow#58176'
    - pattern: 'Check failed: [^\n]*CUBLAS_STATUS_SUCCESS'
      line: 'Check failed: status == CUBLAS_STATUS_SUCCESS (1 vs. 0)'
      seen_in: ShuangLI59/person_search#93
    - pattern: 'CUBLAS STATUS (NOT|EXECUTION|INTERNAL|INVALID) \w+'
      line: 'CUDA error: CUBLAS STATUS EXECUTION FAILED'
      unconfirmed: true
    - pattern: '(?-i:[EF]) \S*cuda_blas\.cc:\d+\] (could not|failed to|Check failed)[\w ]*'
      line: 'E tensorflow/stream_executor/cuda/cuda_blas.cc:372] failed to run cuBLAS routine'
      seen_in: tensorflow/tensorflow#9256
    - pattern: 'CUBLAS_STATUS_SUCCESS.? failed'
      line: "Faiss assertion 'err == CUBLAS_STATUS_SUCCESS' failed"
      seen_in: wvangansbeke/Unsupervised-Classification#97
    - pattern: 'cublas failed \(\d+\)'
      line: 'details: cublas failed (8): (512, 128) x (3516, 128)'
      seen_in: 'faiss-gpu 1.7.2: _swigfaiss.so'
  hints:
    - pattern: 'cublas (error|failure|crash)'
      line: 'Training on my RTX 3060 stops with a cublas error.'
    - pattern: 'cublas\s*(报错|错误)'
      line: '用3090显卡训练的时候cublas报错'
  ignore:
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUBLAS_STATUS_LICENSE_ERROR' not handled in switch"
    - pattern: '\breturn .?CUBLAS_STATUS'
      line: 'return CUBLAS_STATUS_LICENSE_ERROR;'
    - pattern: 'error (is|was) (solved|fixed|gone)'
      line: 'The cublas error is gone, but training on my RTX 3060 fails later.'
    - pattern: 'in cuBLAS DSO'
      line: 'F cuda_blas.cc:268] Check failed: s.ok() could not find cublasCreate_v2 in cuBLAS DSO'
    - pattern: 'not declared'
      line: "error: 'CUBLAS_STATUS_LICENSE_ERROR' was not declared in this scope"
    - pattern: 'undeclared'
      line: "error: use of undeclared identifier 'CUBLAS_STATUS_LICENSE_ERROR'"
    - pattern: '%[sd]'
      line: 'LOG_FATAL("cuBLAS error: %d", status);'
  causes:
    - isolated-feature
    - suspect-feature
    - suspect-kernel
    - use: build-predates-gpu
      when: [{runtime_targets_gpu: false}, {engine: other, likely_toolkit_predates_gpu: true}]
    - driver-behind-toolkit
  sources: [https://github.com/sgl-project/sglang/issues/5886]
  asks:
    - error-text
    - use: environment
      unless: {gpu: known}
  examples:
    match: ['RuntimeError: CUDA error: CUBLAS_STATUS_LICENSE_ERROR when calling `cublasSgemm`']
    ignore: ['cublasCreate returned CUBLAS_STATUS_SUCCESS']
