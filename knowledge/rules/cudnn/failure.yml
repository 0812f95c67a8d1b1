- id: cudnn-not-initialized
  category: cudnn.failure
  title: cuDNN could not start
  priority: 2
  match:
    - pattern: 'CUDNN_STATUS_NOT_INITIALIZED'
      line: 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
      seen_in: jeya-maria-jose/KiU-Net-pytorch#13
    - pattern: '(could not|failed to) create cudnn handle'
      line: 'E tensorflow/stream_executor/cuda/cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
      seen_in: tensorflow/tensorflow#40646
    - pattern: 'CUDNN failure \d+: [^\n]*expr=cudnnCreate\('
      line: 'CUDNN failure 4: CUDNN_STATUS_INTERNAL_ERROR ; GPU=0 ; hostname=a ; expr=cudnnCreate(&cudnn_handle_);'
      seen_in: microsoft/onnxruntime#9625
    - pattern: 'Failed to get convolution algorithm'
      line: 'UnknownError: Failed to get convolution algorithm.'
      seen_in: tensorflow/tensorflow#33666
    - pattern: 'cuDNN failed to initiali[sz]e'
      line: 'This is probably because cuDNN failed to initialize'
      seen_in: tensorflow/tensorflow#33666
    - pattern: 'Could not initialize cudnn'
      line: 'Cudnn Error in initializeCommonContext: 4 (Could not initialize cudnn, please check cudnn installation.)'
      seen_in: tensorflow/tensorflow#37332
    - pattern: 'DNN library initialization failed'
      line: 'FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.'
      seen_in: tensorflow/tensorflow#60913
    - pattern: 'DNN library is not found'
      line: 'UNIMPLEMENTED: DNN library is not found.'
      seen_in: tensorflow/tensorflow#60750
    - pattern: 'Fail to find the dnn implementation'
      line: 'UnknownError: Fail to find the dnn implementation.'
      seen_in: tensorflow/tensorflow#50614
  ignore:
    - pattern: 'Plan failed with'
      line: 'Plan failed with a cudnnException: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_INITIALIZED'
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUDNN_STATUS_NOT_INITIALIZED' not handled in switch"
    - pattern: '\breturn .?CUDNN_STATUS'
      line: 'return CUDNN_STATUS_NOT_INITIALIZED;'
  summary:
    - when: {framework: tensorflow, tensorflow_vs_toolkit: same, tensorflow_cudnn_fits: true}
      unless: {mentions: 'Possibly insufficient driver|DNN library is not found'}
      text: Your CUDA {{likely_toolkit}} and cuDNN {{cudnn}} fit this TensorFlow, if those are the copies that it loads.
    - when: {framework: tensorflow, capability: '7.5', mentions: 'cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'}
      text: This is common on the RTX 20 and GTX 16 series even with a small model, and is rarely a matter of versions.
  causes:
    - id: cudnn-for-newer-cuda
      when: {framework: tensorflow, tensorflow_driver_fits: true, mentions: 'Possibly insufficient driver'}
      likely: {framework: tensorflow}
      text: Driver {{driver}} is enough for CUDA {{tensorflow_cuda}}, so the cuDNN is probably the build for a newer CUDA.
      options:
        - install the build of cuDNN for CUDA {{tensorflow_cuda}} (apt takes the newest unless told)
        - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
    - id: colab-cudnn-behind
      when: {framework: tensorflow, hosted: colab, elsewhere: false}
      unless: {mentions: 'cudnn handle: CUDNN_STATUS'}
      likely: {hosted: colab}
      text: On Colab, a TensorFlow installed with pip often needs a different cuDNN from the one in the runtime.
      fix: Start a fresh runtime and keep its own TensorFlow. The runtime's log names both cuDNN versions, if they differ.
    - id: cudnn-not-found
      when: {framework: tensorflow, mentions: 'DNN library is not found'}
      unless: [{mentions: 'create cudnn handle'}, {tensorflow_cudnn_fits: false}]
      likely: {framework: tensorflow}
      text: TensorFlow could not load cuDNN, or loaded one that is older than its {{tensorflow_cudnn|own}}.
      fix: Put the folder of the right cuDNN first on `LD_LIBRARY_PATH`, ahead of any from conda or torch, and restart Python.
      variants:
        - when: {os: windows}
          fix: >-
            `where.exe cudnn*64_*.dll` must find all its DLLs, and the right copy first. Copy them into the toolkit's `bin`
            folder and restart Python. From cuDNN 8.3, `zlibwapi.dll` has to be there too.
    - id: torch-1-8-bug
      text: The default wheel of torch 1.8.0 has this bug.
      fix: Install torch 1.8.1, or the `+cu111` build of 1.8.0.
      when: {torch: '==1.8.0'}
      unless: {torch_cuda: '>=11'}
      proven: {torch_cuda: '10.2'}
    - use: no-room-for-library
      likely: {framework: tensorflow, mentions: 'cudnn handle: CUDNN_STATUS_(INTERNAL_ERROR|ALLOC_FAILED)'}
      proven: {framework: tensorflow, memory_growth_on: false, capability: ['7.5', '8.6'], mentions: 'cudnn handle: CUDNN_STATUS_(INTERNAL_ERROR|ALLOC_FAILED)'}
    - use: foreign-library-loaded
      likely: [{framework: jax}, {mentions: 'DNN library is not found'}, {framework: tensorflow, tensorflow_cudnn_fits: false}]
      unless: [{ran_for_a_while: true}, {reporter_says: '\b(second|2nd) (time|run)\b'}, {framework: tensorflow, mentions: 'Possibly insufficient driver'}, {framework: tensorflow, mentions: 'DNN library is not found', tensorflow_cudnn_fits: true}]
    - use: build-predates-gpu
      unless: [{framework: tensorflow, mentions: 'cudnn handle: CUDNN_STATUS_(INTERNAL_ERROR|ALLOC_FAILED)'}, {ran_for_a_while: true}]
    - id: driver-too-old
      text: The driver may be too old for this cuDNN.
      fix: Update the NVIDIA driver, or install a build of the framework for an older CUDA.
      changes: update_driver
      when:
        - {framework: jax}
        - {driver_supports_runtime: false}
        - {mentions: 'Possibly insufficient driver'}
        - {framework: tensorflow, tensorflow_driver_fits: false, mentions: 'handle: CUDNN_STATUS_NOT_INITIALIZED'}
        - {framework: tensorflow, driver: '<418', mentions: 'handle: CUDNN_STATUS_NOT_INITIALIZED'}
      unless: [{driver_supports_runtime: true}, {hosted: known}, {jetson: true}, {driver: '>=580'}, {framework: tensorflow, tensorflow_driver_fits: true, mentions: 'Possibly insufficient driver'}]
      likely: [{mentions: 'Possibly insufficient driver'}, {framework: tensorflow}]
      proven: {container: true, mentions: 'cudnn handle \(500\)'}
    - use: earlier-bad-index
      likely: {own_data: true}
  asks:
    - id: cudnn-lines
      when: {framework: [tensorflow, jax]}
      unless: {mentions: 'cuda_dnn\.cc|dnn\.cc:\d'}
      text: the log lines above the traceback that mention cuDNN, which give the reason. A notebook prints them in its terminal.
    - use: environment
      unless: {torch: known, torch_cuda: known, gpu: known}
  sources:
    - https://github.com/keras-team/keras/issues/9567
    - https://github.com/tensorflow/tensorflow/issues/24496
    - https://github.com/pytorch/pytorch/issues/53336
    - https://github.com/haotian-liu/LLaVA/issues/392
  examples:
    ignore:
      - 'E cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'

- id: cudnn-no-algorithm
  category: cudnn.failure
  title: cuDNN found no way to run this operation
  priority: 1
  match:
    - pattern: 'Unable to find a valid cuDNN algorithm'
      line: 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
      seen_in: pytorch/pytorch#78893
    - pattern: 'no valid convolution algorithms available'
      line: 'RuntimeError: no valid convolution algorithms available in CuDNN'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'Failed to find any \w+ convolution algorithm'
      line: 'cudnn_convolution-inl.h:744: Failed to find any forward convolution algorithm.'
      seen_in: apache/mxnet#11176
    - pattern: 'unable to find an engine to execute'
      line: 'RuntimeError: GET was unable to find an engine to execute this computation'
      seen_in: hpcaitech/Open-Sora#254
    - pattern: 'No algorithm (without scratch )?worked'
      line: 'NotFoundError: No algorithm worked!'
      seen_in: tensorflow/tensorflow#50302
    - pattern: 'cuDNN isn.t found \w+ algo'
      line: "Error: cuDNN isn't found FWD algo for convolution."
      seen_in: AlexeyAB/darknet#7660
    - pattern: 'Failed to determine best cudnn convolution algorithm'
      line: 'UNKNOWN: Failed to determine best cudnn convolution algorithm for:'
      seen_in: tensorflow/tensorflow#58034
    - pattern: 'No (valid )?execution plans support the graph'
      line: '[cudnn_frontend] Error: No execution plans support the graph.'
      seen_in: 'jax-cuda12-pjrt 0.12.1: xla_cuda_plugin.so'
    - pattern: 'No (valid )?execution plans built'
      line: '[cudnn_frontend] Error: No valid execution plans built.'
      seen_in: 'jax-cuda12-pjrt 0.12.1: xla_cuda_plugin.so'
    - pattern: 'No valid engine configs for'
      line: 'No valid engine configs for Matmul_MUL_'
      seen_in: 'jax-cuda12-pjrt 0.12.1: xla_cuda_plugin.so'
  causes:
    - id: channels-do-not-match
      text: The input has another number of channels than the first convolution expects.
      fix: Compare `input_shape` with the data. Keras' image generators give three channels unless `color_mode="grayscale"` is set.
      when:
        - {framework: tensorflow, mentions: 'grayscale|flow_from_dir|images belonging to'}
        - {framework: tensorflow, reporter_says: 'group(ed)? conv|in_depth|\bchannels\b|wrong shape'}
      variants:
        - unless: {mentions: 'grayscale|flow_from_dir|images belonging to'}
          text: The input has more channels than the filter, which TensorFlow takes for a grouped convolution.
          fix: The input's channels divided by the filter's is the number of groups, and must divide the number of filters too.
    - no-room-for-library
    - use: foreign-library-loaded
      likely: {mentions: 'find an engine'}
    - id: bfloat16-unsupported
      text: This GPU cannot run the operation in bfloat16.
      fix: Use float16 or float32; native bfloat16 needs compute capability 8.0.
      when: {mentions: 'bf(loat)?16'}
      unless: {capability: '>=8'}
      likely: {capability: '<8'}
      proven: {capability: '<8', reporter_says: 'bf(loat)?16'}
    - id: cudnn-attention-unsupported
      text: The cuDNN back end of attention does not support this input.
      fix: Turn it off with `torch.backends.cuda.enable_cudnn_sdp(False)`, or update torch.
      when: {engine: torch, mentions: 'execution plans'}
      likely: {engine: torch}
      proven: {traceback_shows: 'scaled_dot_product_attention'}
      variants:
        - when: {torch: '==2.5.0'}
          text: Torch 2.5.0 prefers cuDNN for attention, and that back end refuses many inputs.
          fix: Install torch 2.5.1, which does not, or call `torch.backends.cuda.enable_cudnn_sdp(False)` at the start.
    - use: build-predates-gpu
      unless: {mentions: 'No algorithm worked'}
    - use: cudnn-kernel-bug
      unless: {framework: tensorflow, memory_growth_on: false}
  asks:
    - use: environment
      unless: {torch: known, torch_cuda: known, gpu: known}
  sources:
    - https://github.com/ultralytics/yolov5/issues/11250
    - https://github.com/AlexeyAB/darknet/issues/7660
    - https://github.com/ali-vilab/AnyDoor/issues/104
  examples:
    ignore:
      - "ImportError: Unable to find a usable engine; tried using: 'pyarrow', 'fastparquet'."

- id: cudnn-execution-failed
  category: cudnn.failure
  title: A cuDNN call failed, often because of something outside cuDNN
  match:
    - pattern: 'CUDNN_STATUS_EXECUTION_FAILED\w*'
      line: 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
      seen_in: cvlab-stonybrook/Scanpath_Prediction#13
    - pattern: 'CUDNN_STATUS_INTERNAL_ERROR\w*'
      line: 'cuDNN error: CUDNN_STATUS_INTERNAL_ERROR'
      seen_in: lshqqytiger/ZLUDA#81
    - pattern: 'CUDNN_STATUS_MAPPING_ERROR\w*'
      line: 'RuntimeError: cuDNN error: CUDNN_STATUS_MAPPING_ERROR'
      seen_in: 'nvidia-cudnn-cu13 9.24.0.43: cudnn_graph.h'
    - pattern: 'cuDNN (\w+ ){0,3}launch failure'
      line: 'InternalError: cuDNN launch failure : input shape ([1,1,56,56])'
      seen_in: tensorflow/tensorflow#24546
    - pattern: 'Failed to call (Then|Do)Rnn(Forward|Backward)'
      line: 'Failed to call ThenRnnForward with model config'
      seen_in: tensorflow/tensorflow#42608
  ignore:
    - pattern: 'Plan failed with'
      line: 'Plan failed with a cudnnException: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_EXECUTION_FAILED'
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUDNN_STATUS_EXECUTION_FAILED' not handled in switch"
    - pattern: '\breturn .?CUDNN_STATUS'
      line: 'return CUDNN_STATUS_EXECUTION_FAILED;'
  causes:
    - tensorflow-before-turing
    - tensorflow-recurrent-kernel
    - id: ctc-loss-in-cudnn
      when: {traceback_shows: 'torch\.ctc_loss\('}
      likely: {engine: torch}
      text: It fails in the CTC loss, which torch hands to cuDNN only when the targets are `int32`.
      fix: Pass them as `torch.long`, and check that no target contains the blank index or is longer than its input.
    - use: build-predates-gpu
      unless: [{ran_for_a_while: true}, {app: [comfyui, webui, textgen]}, {regression: true}, {recurrent_kernel: true}, {framework: tensorflow, tensorflow_cuda: '<10', capability: '7.5'}]
    - use: no-room-for-library
      likely: {mentions: 'STATUS_INTERNAL_ERROR', tried_smaller_batch: false, recurrent_kernel: false}
      unless: [{framework: tensorflow, recurrent_kernel: true, tried_smaller_batch: true}, {framework: tensorflow, recurrent_kernel: true, ran_for_a_while: true}]
    - use: earlier-bad-index
      likely: {own_data: true}
    - use: wrong-current-gpu
      unless: {framework: tensorflow}
    - use: cudnn-kernel-bug
      likely: [{reproducer: true}, {framework: tensorflow, mentions: 'CudnnRNN'}]
    - use: foreign-library-loaded
      unless: [{reproducer: true, framework: tensorflow}, {ran_for_a_while: true, engine: torch}, {ran_for_a_while: true, framework: tensorflow}]
      # These load the system's cuDNN, where torch brings its own.
      likely: [{engine: other, ran_for_a_while: false}, {mentions: mxnet}]
    - use: unstable-gpu
      when: {ran_for_a_while: true}
  asks:
    - use: environment
      unless: {torch: known, torch_cuda: known, gpu: known}
    - use: launch-blocking
      unless: [{app: [comfyui, webui, textgen]}, {reproducer: true}]
  sources:
    - https://github.com/tensorflow/tensorflow/issues/37942
    - https://github.com/tensorflow/tensorflow/issues/35950
    - https://github.com/pytorch/pytorch/issues/81620
    - https://github.com/JIA-Lab-research/PointGroup/issues/29
  examples:
    match:
      - 'InternalError: cuDNN launch failure : input shape([1,3,224,224]) filter shape([3,3,3,64])'

- id: cudnn-error
  category: cudnn.failure
  title: cuDNN reported an error
  fallback: true
  match:
    # Every status but SUCCESS.
    - pattern: 'CUDNN_STATUS_([A-RT-Z]|SUB)\w+'
      line: 'RuntimeError: cuDNN error: CUDNN_STATUS_RUNTIME_FP_OVERFLOW'
      seen_in: 'nvidia-cudnn-cu13 9.24.0.43: cudnn_graph.h'
    - pattern: 'CUDNN_(BACKEND_API|FE) fail\w+'
      line: 'CUDNN_FE failure 11: CUDNN_BACKEND_API_FAILED'
      seen_in: 'onnxruntime-gpu 1.26.0: libonnxruntime_providers_cuda.so'
    - pattern: 'cuDNN[ ](frontend |status )?(error|failure)\s*([:(]|\d)'
      line: 'RuntimeError: cuDNN Frontend error:'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'CUDNN error executing'
      line: 'Status Message: CUDNN error executing cudnnConvolutionForward(s_.handle)'
      seen_in: microsoft/onnxruntime#14186
    - pattern: 'cuDNN failed with status'
      line: 'RuntimeError: cuDNN failed with status CUDNN_STATUS_LICENSE_ERROR'
      seen_in: 'OpenNMT/CTranslate2:src/cuda/utils.h'
    - pattern: 'Error Code \d+: Cudnn'
      line: '[convolutionRunner.cpp::executeConv::511] Error Code 1: Cudnn'
      seen_in: dusty-nv/jetson-inference#1889
    - pattern: 'Check failed: [^\n]*CUDNN_STATUS_SUCCESS'
      line: 'Check failed: status == CUDNN_STATUS_SUCCESS (7 vs. 0)Failed to set cuDNN stream.'
      seen_in: tensorflow/tensorflow#31068
    - pattern: '(?-i:[EF]) \S*cuda_dnn\.cc:\d+\] (could not|failed to|Check failed)[\w ]*'
      line: 'F tensorflow/stream_executor/cuda/cuda_dnn.cc:189] Check failed: status == CUDNN_STATUS_SUCCESS (7 vs. 0)'
      seen_in: tensorflow/tensorflow#31068
  hints:
    - pattern: 'cudnn (error|failure|crash)'
      line: 'Training on my RTX 3060 stops with a cudnn error.'
    - pattern: 'cudnn\s*(报错|错误)'
      line: '用3090显卡训练的时候cudnn报错'
  ignore:
    - pattern: 'Plan failed with'
      line: 'Plan failed with a cudnnException: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_LICENSE_ERROR'
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUDNN_STATUS_RUNTIME_IN_PROGRESS' not handled in switch"
    - pattern: '\breturn .?CUDNN_STATUS'
      line: 'return CUDNN_STATUS_LICENSE_ERROR;'
    - pattern: 'not declared'
      line: 'error: CUDNN_STATUS_RUNTIME_IN_PROGRESS is not declared'
    - pattern: 'undeclared'
      line: "error: use of undeclared identifier 'CUDNN_STATUS_RUNTIME_IN_PROGRESS'"
    - pattern: 'error (is|was) (solved|fixed|gone)'
      line: 'The cudnn error is gone, but training on my RTX 3060 fails later.'
    - pattern: 'could not destroy'
      line: 'E tensorflow/stream_executor/cuda/cuda_dnn.cc:352] could not destroy cudnn handle'
    - pattern: '%[sd]'
      line: 'LOG_FATAL("cuDNN error: %s", name);'
  causes:
    - use: build-predates-gpu
      when: [{runtime_targets_gpu: false}, {engine: other, likely_toolkit_predates_gpu: true}]
    - driver-behind-toolkit
  sources: [https://github.com/kpe/bert-for-tf2/issues/83]
  asks:
    - error-text
    - use: environment
      unless: {gpu: known}
  examples:
    ignore:
      - '^^^^ CUDNN_STATUS_SUCCESS for Algo 0: 0.010240 time requiring 0 memory'
      - "cudnn.hpp:21:10: warning: enumeration value 'CUDNN_STATUS_RUNTIME_IN_PROGRESS' not handled in switch"
