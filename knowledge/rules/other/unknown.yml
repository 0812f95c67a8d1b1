# The last resorts. They ask for what is missing, and are silent if nothing is.
- id: cuda-error
  category: other
  title: CUDA reported an error
  fallback: true
  priority: -2
  match:
    # One line only, and not the end of a name: "--config=cuda" is often followed by an unrelated "ERROR:".
    - pattern: '(^|[ :("''\[])CUDA[ ](runtime |driver |API |kernel |status |call |execution )?(error|failure|failed)\]?[ ]*(:[ ]*[\w<"''(]|=\s*[1-9]|\(\S+\)|(code:? )?[1-9]\d*\b|at \S+:\d|with error|["''][\w ]+["''] (in|at)|in (func|file) )[\w ]*'
      line:
        - 'RuntimeError: CUDA error: invalid pitch argument'
        - 'OSError: (External) CUDA error(13), invalid device symbol.'
        - 'CUDA error 13 at render.cu:88: invalid device symbol'
        - 'CUDA error at render.cu:88 code=13'
        - 'CUDA error = 13'
        - 'RuntimeError: CUDA failed with error invalid pitch argument'
        - "CUDA error 'invalid texture reference' in func 'run' line 2530"
        - 'Cuda error in file render.cu at line 88: invalid device symbol'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: '(?-i:\bCUDA_ERROR_[A-Z_]{4,})'
      line:
        - 'CUDA platform error: Error loading CUDA module: CUDA_ERROR_FILE_NOT_FOUND (301)'
        - 'CudaAPIError: [208] Call to cuMemHostRegister results in CUDA_ERROR_ALREADY_MAPPED'
      seen_in: openmm/openmm#2409
    - pattern: '(?-i:\bcudaError[A-Z]\w+)'
      line: 'CUDARuntimeError: cudaErrorInvalidPitchValue'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    # The lines below keep the form of their source, with an error that no other rule knows.
    - pattern: 'THCudaCheck FAIL'
      line: 'THCudaCheck FAIL file=THCGeneral.cpp line=663 error=13 : invalid device symbol'
      seen_in: torch/cutorch:lib/THC/THCGeneral.c
    - pattern: 'GPUassert: \w'
      line: 'GPUassert: invalid device symbol render.cu 88'
      seen_in: 'flashinfer-python 0.7.8: flashinfer/gemm/tgv_gemm.cuh'
    - pattern: 'Check failed: [^\n]*cudaSuccess'
      line: 'Check failed: error == cudaSuccess (13 vs. 0)  invalid device symbol'
      seen_in: NVIDIA/DIGITS#2005
    - pattern: 'Error Code \d+: Cuda (Runtime|Driver)'
      line: 'Error Code 1: Cuda Runtime (invalid device symbol)'
      seen_in: NVIDIA/TensorRT#3011
    - pattern: 'Cuda Error in \w+: \d+'
      line: 'Cuda Error in launchNaiveSliceImpl: 13 (invalid device symbol)'
      seen_in: NVIDIA/TensorRT#925
    - pattern: '\.cu:\d+: (!.)?CUDA error'
      line: 'ggml/src/ggml-cuda.cu:103: CUDA error'
      seen_in: ggml-org/llama.cpp#9451
    - pattern: 'Triton Error \[CUDA\]'
      line: 'RuntimeError: Triton Error [CUDA]: invalid device symbol'
      seen_in: sgl-project/sglang#3662
    - pattern: '\[CUDA\] Error'
      line: '[CUDA] Error: invalid device symbol'
      unconfirmed: true
    - pattern: '\[CUDA ERROR\]'
      line: '[CUDA ERROR] at file train_gpt2.cu:501:'
      seen_in: karpathy/llm.c#85
    - pattern: '(?-i:\bcuda[A-Z]\w+)(\(\))? failed\s*(:|with|at)'
      line: 'cudaCheckError() failed : invalid device symbol'
      seen_in: smallcorgi/Faster-RCNN_TF#205
    - pattern: '(?-i:\bcuda[A-Z]\w+)(\(\))? returned [1-9]'
      line: 'cudaRuntimeGetVersion returned 13'
      seen_in: opencv/opencv#7679
    - pattern: 'CUDA error executing \w+'
      line: 'FAIL : CUDA error executing cudaSetDevice(GetDeviceId())'
      seen_in: microsoft/onnxruntime#12785
    - pattern: 'GPU sync failed'
      line: 'InternalError: GPU sync failed'
      seen_in: tensorflow/tensorflow#25866
    - pattern: 'Non-OK-status: (Gpu|Cuda)LaunchKernel'
      line: 'Non-OK-status: GpuLaunchKernel(FillPhiloxRandomKernelLaunch<Distribution>, num_blocks, block_size, 0, d.stream(), gen, data, size, dist)'
      seen_in: tensorflow/tensorflow#44318
    - pattern: '(?-i:\bcu[A-Z]\w+) failed: \w'
      line: 'pycuda._driver.LogicError: cuModuleGetFunction failed: file not found'
      seen_in: NVIDIA/TensorRT#1469
    - pattern: 'Error while calling cuda\w+\('
      line: 'RuntimeError: Error while calling cudaGetLastError() in file gpu_data.cpp:114.'
      seen_in: davisking/dlib:dlib/cuda/cuda_utils.h
    - pattern: 'Gpu API call\)'
      line: 'error: (-217:Gpu API call) invalid device symbol'
      seen_in: jzhzhang/ROSEFusion#35
    - pattern: 'thrust::system::system_error'
      line: "terminate called after throwing an instance of 'thrust::system::system_error'"
      seen_in: NVIDIA/thrust#1636
    - pattern: 'Error Code \d+: Cask'
      line: 'Error Code 1: Cask (Cask Gemm execution)'
      unconfirmed: true
    - pattern: 'Error [a-z ]+ at line \d+ in file \S+\.cu\b'
      line: 'Error invalid device symbol at line 74 in file csrc/ops.cu'
      seen_in: bitsandbytes-foundation/bitsandbytes:csrc/compat.cuh
    - pattern: 'ggml_cuda_compute_forward: \w+ failed'
      line: 'ggml_cuda_compute_forward: SCALE failed'
      seen_in: ZengboJamesWang/Qwen3.5-35B-A3B-openclaw-dgx-spark#3
    - pattern: 'Unexpected Event status: 1'
      line: 'F tensorflow/core/common_runtime/gpu/gpu_event_mgr.cc:273] Unexpected Event status: 1'
      seen_in: tensorflow/tensorflow#45297
    - pattern: 'Gpu API call \('
      line: 'OpenCV Error: Gpu API call (invalid device symbol) in bindTexture'
      seen_in: jaredraycoleman/lane_detection#1
    - pattern: 'PhysX[\w ]* error: [^\n]*(GPU|CUDA)[^\n]*fail'
      line: "PhysX error: GPU kernel 'aggCopyReports' failed to launch with error 400!!"
      seen_in: isaac-sim/IsaacLab#2647
    - pattern: '== cudaSuccess.? failed'
      line: "Faiss assertion 'err == cudaSuccess' failed in faiss::gpu::StackDeviceMemory::Stack::Stack(int, size_t)"
      seen_in: facebookresearch/faiss#238
  ignore:
    - pattern: 'error\W+no error'
      line: 'CUDA error: no error'
    - pattern: '%[sd]'
      line: 'log("CUDA error: code %d", status);'
    - pattern: '<<'
      line: 'std::cerr << "CUDA error: " << cudaGetErrorString(status);'
    - pattern: 'enumeration value'
      line: "error: enumeration value 'cudaErrorInvalidPitchValue' not handled in switch"
    - pattern: '\breturn cudaError'
      line: 'return cudaErrorInvalidPitchValue;'
    - pattern: 'not declared'
      line: "error: 'cudaErrorInvalidPitchValue' was not declared in this scope"
    - pattern: 'undeclared'
      line: "error: 'cudaErrorInvalidPitchValue' undeclared"
    # These four are printed by programs that carry on; the rules for them know when they matter.
    - pattern: 'cuInit'
      line: 'pycuda._driver.LogicError: cuInit failed: file not found'
    - pattern: 'cudaGetDeviceCount'
      line: 'cudaGetDeviceCount returned 13'
    - pattern: 'NO_DEVICE'
      line: 'CUDA_ERROR_NO_DEVICE'
    - pattern: 'OUT_OF_MEMORY'
      line: 'failed to allocate 2.00G from device: CUDA_ERROR_OUT_OF_MEMORY'
    - pattern: 'do not worry\): CUDA error: out of memory'
      line: 'Caught error (If out of memory error do not worry): CUDA error: out of memory'
    # What a program prints while it exits, whatever made it exit.
    - pattern: '(DEINITIALIZED|driver shutting down|CudartUnloading)'
      line: 'failed to query current context: CUDA_ERROR_DEINITIALIZED'
    - pattern: '(compil\w+|build\w*|install\w*) with cuda error'
      line: 'compile with cuda error: no toolkit found'
  summary:
    - when: {mentions: 'Unexpected Event status|GPU sync failed'}
      text: This line only reports that an earlier kernel failed. The process cannot use the GPU after that.
  causes:
    - isolated-feature
    - suspect-feature
    - suspect-kernel
    - use: serving-kernel-bug
      when: {app: ollama}
      likely: {app: ollama}
    - ollama-other-cuda
    - use: build-predates-gpu
      when: [{runtime_targets_gpu: false}, {engine: other, likely_toolkit_predates_gpu: true}]
    - driver-behind-toolkit
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/9451
    - https://github.com/ikawrakow/ik_llama.cpp/issues/398
    - https://github.com/ollama/ollama/issues/12366
    - https://github.com/ollama/ollama/issues/14188
  asks:
    - error-text
    - id: message-above
      when: {framework: llamacpp}
      unless: {mentions: 'CUDA error\W? \w'}
      text: the lines of the log just above that one, which hold the message and the function that failed.
    - id: first-gpu-error
      when: {mentions: 'Unexpected Event status|GPU sync failed'}
      unless: [{mentions: 'CUDA_ERROR_|CUDNN_STATUS_'}, {reproducer: true}]
      text: the first line of the log that holds `CUDA_ERROR_`, which names the fault. A notebook shows it only in its terminal.
    - use: environment
      unless: [{gpu: known}, {log_shown: true, engine: other, version_stated: true, own_env_command: false}, {reproducer: true}, {jetson: true}, {changed_code: true}]
  examples:
    ignore:
      - 'Inherited options: --config=cuda ERROR: Config value cuda is not defined in any .rc file'
      - 'cudaError_t err = cudaGetDeviceProperties(&properties, 0);'
      - 'fprintf(stderr, "CUDA error: %s\n", cudaGetErrorString(status));'

- id: torch-check-failed
  category: other
  title: One of torch's checks on its own CUDA code failed
  fallback: true
  priority: -1
  match:
    - pattern: 'INTERNAL ASSERT FAILED at \S*c10.cuda\S*'
      line: 'RuntimeError: !handles_.at(i) INTERNAL ASSERT FAILED at "/pytorch/c10/cuda/CUDACachingAllocator.cpp":430'
      seen_in: mberr/torch-max-mem#45
  causes:
    - id: torch-or-extension-bug
      text: That takes a bug in torch or in a compiled extension.
      fix: Rebuild the project's extensions against this torch, or run without them. If it stays, try a newer torch.
      changes: [rebuild, update]
      variants:
        - when: {mentions: 'INTERNAL ASSERT FAILED at \S*CUDACachingAllocator'}
          text: The check is in the memory allocator, some of whose options do not work together.
          fix: >-
            Run once with {{env:PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False}} and no other option in that variable.
            If it stays, try a newer torch.
          changes: expandable_segments=False
  asks:
    - use: environment
      unless: {torch: known, gpu: known}
  sources: [https://github.com/pytorch/pytorch/issues/119452]
  examples:
    ignore: ['RuntimeError: 0 INTERNAL ASSERT FAILED at "torch/csrc/jit/ir/ir.cpp":513']

- id: gpu-fails-in-mid-run
  category: other
  title: A kernel failed after the run had worked for a while
  fallback: true
  priority: -1
  refines: [cuda-error]
  when: {ran_for_a_while: true, reproducer: false, mentions: 'Unexpected Event status|GPU sync failed'}
  summary: This line only reports it. The first line of the log that holds `CUDA_ERROR_` names the fault.
  causes:
    - unstable-gpu
    - id: driver-or-cudnn-bug
      text: The driver or cuDNN may have a bug that only some batches hit.
      options:
        - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
        - take the cuDNN that this release was tested with
      fix: If it stops at the same step each time, look at that batch.
  asks: [kernel-log]
  sources: [https://github.com/tensorflow/tensorflow/issues/45658]
  examples:
    match: ["It stops after 12 epochs on my RTX 2080.\nF tensorflow/core/common_runtime/gpu/gpu_event_mgr.cc:273] Unexpected Event status: 1"]
    ignore: ['InternalError: GPU sync failed']

- id: cuda-failure-without-text
  category: other
  title: This sounds like a CUDA failure
  fallback: true
  priority: -8
  hints:
    - pattern: '\b(a|an|this|the following|same|some|get|got|getting|with) cuda (runtime )?(error|crash|failure)s?\b'
      line: 'I get a CUDA error when I start training.'
    - pattern: 'cuda\s*(报错|错误|出错)'
      line: '训练的时候 cuda 报错'
    # \A is the start of the title.
    - pattern: '\A[^\n]*\bcuda (runtime |kernel )?(error|crash|failure|exception)\b'
      line: 'CUDA kernel crash during training'
      in_title: true
  unless: [{ended_in: known}, {message_posted: true}]
  summary: The exact message is what tells one cause from another.
  asks:
    - error-text
    - use: environment
      unless: {gpu: known}
  examples:
    ignore:
      - 'Does this run with CUDA 12?'
      - 'The wrapper turns a CUDA error into an exception.'

- id: gpu-failure-in-attachment
  category: other
  title: A GPU failure that is shown only in a picture or a file
  fallback: true
  priority: -7
  hints:
    - pattern: '\A[^\n]*\b(cuda|cudnn|cublas|nccl)\b[^\n]*\b(error|crash|fail)'
      line: 'CUDA keeps crashing during training'
      in_title: true
      context: '![image](https://example.com/error.png)'
    - pattern: '\A[^\n]*\b(error|crash|fail)[^\n]*\b(cuda|cudnn)\b'
      line: 'Training crashes inside cuDNN'
      in_title: true
      context: '![image](https://example.com/error.png)'
    - pattern: '\A[^\n]*\bcuda (problem|issue|bug)'
      line: 'CUDA problem, training crashes'
      in_title: true
      context: '![image](https://example.com/error.png)'
    - pattern: '(cuda|gpu|显卡)\S{0,12}(报错|错误|出错)'
      line: '训练的时候显卡报错'
      context: '![image](https://example.com/error.png)'
    - pattern: '\b(cuda|gpu) (runtime )?(error|crash|failure)'
      line: 'I get a GPU error when I start training.'
      context: '![image](https://example.com/error.png)'
    - pattern: '\b(crash\w*|fail\w*|error) (when |while )?(\w+ing )?(on|with|using) (the |my |a )?(gpu|cuda)\b'
      line: 'Training crashes on the GPU.'
      context: '![image](https://example.com/error.png)'
  when: [{screenshot: true}, {unread_attachments: true}]
  unless:
    - {ended_in: known}
    - {message_posted: true}
    - {mentions: 'tf.?lite|android|webgl|vulkan'}
    # The message is announced, and text follows rather than a picture.
    - {mentions: '\b(it says|(error|message) (is|says|reads)|following (error|message))[:\s]*\n[\s>]*\w+ \w'}
  summary: The exact message is what tells one cause from another.
  asks:
    - use: environment
      unless: {gpu: known}
  examples:
    ignore:
      - 'GPU use stays at 40%: ![image](https://example.com/chart.png)'
