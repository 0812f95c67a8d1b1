- id: cuda-after-fork
  category: usage.fork
  title: CUDA was used in a forked process
  priority: 1
  match:
    - pattern: 'Cannot re-?initialize CUDA in forked subprocess'
      line: 'RuntimeError: Cannot re-initialize CUDA in forked subprocess.'
      seen_in: sgl-project/sglang#944
    - pattern: 'To use CUDA with multiprocessing, you must use'
      line: "To use CUDA with multiprocessing, you must use the 'spawn' start method"
      seen_in: Quantum-Cheese/DeepReinforcementLearning_Pytorch#3
    - pattern: 'CUDA (was )?initialized before forking'
      line: 'CudaDriverError: CUDA initialized before forking'
      seen_in: 'numba 0.60.0: numba/cuda/cudadrv/driver.py'
  summary: A child process cannot use CUDA once its parent has started it.
  causes: [fork-in-vllm, fork-in-loader, fork-start-method, fork-early-cuda]
  sources: [https://github.com/pytorch/pytorch/issues/77159]
  examples:
    ignore:
      - 'huggingface/tokenizers: The current process just got forked, after parallelism has already been used.'

- id: initialisation-error-in-worker
  category: usage.fork
  title: A worker process could not start CUDA, most likely because it was forked
  refines: [driver-initialisation-failed]
  when:
    mentions: 'DataLoader worker|_worker_loop|\bfork|multiprocess|celery|gunicorn|uwsgi|\bProcess Process-\d|ProcessPool|num_workers|多进程'
  summary: A child process cannot use CUDA once its parent has started it.
  causes: [fork-in-vllm, fork-in-loader, fork-start-method, fork-early-cuda]
  sources: [https://github.com/pytorch/pytorch/issues/77159]
  examples:
    match: ["RuntimeError: Caught RuntimeError in DataLoader worker process 0.\nRuntimeError: CUDA error: initialization error"]
    ignore: ['RuntimeError: CUDA error: initialization error']

- id: cuda-fails-only-in-worker
  category: usage.fork
  title: CUDA fails only in a worker process, most likely because that was forked
  refines: [cuda-error, cuda-failure-without-text]
  when:
    reporter_says:
      - '\b(ok|fine|works?|no (error|problem))\b[^.\n]{0,50}\b(without multi.?process|(in|with) (a single|one|the main) process)'
      - '\bwithout multi.?process\w*[^.\n]{0,30}\b(ok|fine|works)\b|\bonly\b[^.\n]{0,30}\b(multiprocessing|forked|celery|gunicorn)\b'
  unless: [{os: [windows, macos]}, {mentions: 'spawn|torchrun|forkserver'}]
  summary: A child process cannot use CUDA once its parent has started it.
  causes: [fork-in-vllm, fork-in-loader, fork-start-method, fork-early-cuda]
  sources: [https://github.com/pytorch/pytorch/issues/77159]
  examples:
    match: ['I get a CUDA error in my pool of workers. It works without multiprocessing.']
    ignore: ['I get a CUDA error in my pool of workers, which I spawn. It works without multiprocessing.']

- id: graph-capture-violation
  category: usage.graph-capture
  title: Something ran during CUDA graph capture that cannot be recorded
  match:
    - pattern: 'operation not permitted when stream is capturing'
      line: 'CUDA error: operation not permitted when stream is capturing'
      seen_in: kyutai-labs/delayed-streams-modeling#179
    - pattern: 'previous error during capture'
      line: 'CUDA error: operation failed due to a previous error during capture'
      seen_in: SciSharp/LLamaSharp#860
    - pattern: 'capturing stream has unjoined work'
      line: 'CUDA error: capturing stream has unjoined work'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'cudaErrorStreamCapture\w+'
      line: "Search for `cudaErrorStreamCaptureUnsupported' in https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
      seen_in: noonghunna/club-3090#106
    - pattern: 'CUDA_ERROR_STREAM_CAPTURE_\w+'
      line: 'CudaAPIError: [900] Call to cuMemAlloc results in CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED'
      seen_in: 'numba 0.60.0: numba/cuda/cudadrv/enums.py'
    - pattern: 'legacy stream depend on a capturing'
      line: 'CUDA error: operation would make the legacy stream depend on a capturing blocking stream'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'dependency created on uncaptured work'
      line: 'CUDA error: dependency created on uncaptured work in another stream'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'event last recorded in a capturing stream'
      line: 'CUDA error: operation not permitted on an event last recorded in a capturing stream'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'Cannot (call|copy)[^\n]* during (CUDA graph|stream) capture'
      line: 'RuntimeError: Cannot call CUDAGeneratorImpl::current_seed during CUDA graph capture.'
      seen_in: sgl-project/sglang#6033
    - pattern: 'not (allowed|permitted|supported)[^\n]* during (CUDA graph|stream) capture'
      line: 'RuntimeError: load_storage_async is not supported during CUDA graph capture'
      seen_in: 'torch 2.16.0: torch/cuda/gds.py'
    - pattern: 'CUDA graphs must be captured on a non-default stream'
      line: 'RuntimeError: CUDA graphs must be captured on a non-default stream.'
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: 'accessing tensor output of CUDAGraphs that has been overwritten'
      line: 'RuntimeError: Error: accessing tensor output of CUDAGraphs that has been overwritten by a subsequent run.'
      seen_in: 'torch 2.7.1: torch/_inductor/cudagraph_trees.py'
    - pattern: 'merge of separate capture sequences'
      line: 'CUDA error: operation would result in a merge of separate capture sequences'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'capture was not ended in the same stream'
      line: 'CUDA error: capture was not ended in the same stream as it began'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'thread.local capture sequence from another thread'
      line: 'CUDA error: attempt to terminate a thread-local capture sequence from another thread'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'Offset increment outside graph capture'
      line: 'RuntimeError: Offset increment outside graph capture encountered unexpectedly.'
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: '(Cannot|Failed to) (re)?capture (a |the )?CUDA graph'
      line: 'RuntimeError: Failed to capture CUDA graph'
      unconfirmed: true
  causes:
    - id: output-overwritten-by-replay
      text: The next replay overwrote an output that is still in use.
      fix: Clone the output, or call `torch.compiler.cudagraph_mark_step_begin()` before each call.
      when: {mentions: 'output of CUDAGraphs'}
      proven: true
    - id: compiled-during-capture
      when:
        - {mentions: 'current_seed during CUDA graph capture', traceback_shows: '_dynamo'}
        - {app: sglang, reporter_says: '\A[^\n]*torch.compile', traceback_shows: '_dynamo|_inductor'}
      proven: true
      text: '`torch.compile` was still compiling or tuning while the graph was being recorded.'
      fix: Run the compiled model with the very same shapes before capture, or leave `torch.compile` out.
      variants:
        - when: {app: sglang}
          fix: Start without `--enable-torch-compile`. CUDA graphs can stay on.
    - id: graphs-unsupported
      # SGLang's own message gives that step.
      unless: {mentions: 'disable cuda graph by --disable'}
      text: A part of this model or back end cannot be recorded in a CUDA graph.
      fix: Turn them off in the program's settings to confirm; it costs only speed.
      variants:
        - when: {packages: {sglang: '>=1'}}
          fix: Start with `--disable-decode-cuda-graph --disable-prefill-cuda-graph`; it costs only speed.
          changes: --disable-decode-cuda-graph
        - when: {app: sglang}
          fix: Start with `--disable-cuda-graph`; it costs only speed.
          changes: --enforce-eager
        - when: {framework: vllm}
          fix: Start with `--enforce-eager` (`enforce_eager=True` in Python); it costs only speed.
          changes: --enforce-eager
        - when: {framework: llamacpp, reporter_says: 'thread|concurren|simultaneous'}
          text: One thread's work on the GPU breaks the graph that another is recording.
          fix: Run with {{env:GGML_CUDA_DISABLE_GRAPHS=1}}, or batch the sequences in one context.
          changes: GGML_CUDA_DISABLE_GRAPHS=1
        - when: {framework: llamacpp}
          fix: Run with {{env:GGML_CUDA_DISABLE_GRAPHS=1}}; it costs only speed.
          changes: GGML_CUDA_DISABLE_GRAPHS=1
        - when: {framework: onnxruntime}
          fix: Set `enable_cuda_graph` to 0 in the provider's options; it costs only speed.
        - when: {compiled: true}
          fix: Compile in the default mode rather than `reduce-overhead` or `max-autotune`; it costs only speed.
    - id: synchronisation-in-capture
      text: The captured code waits for the GPU or sets something up.
      fix: Run it a few times before capture, and move synchronisation, allocation and copies to the CPU out of it.
      unless: [{framework: [vllm, llamacpp], changed_code: false}, {app: [comfyui, webui, ollama]}]
      variants:
        - when: {engine: torch}
          fix: >-
            Run it a few times before capture, and remove `.item()`, `.cpu()`, printing, boolean indexing and branches
            on tensor values from it.
    - id: other-thread-or-gpu
      likely: {reporter_says: '\A[^\n]*thread'}
      text: Another thread or GPU is used during the capture.
      fix: Let one thread use the GPU until capture ends, and make the model's GPU the current device first.
      unless: [{app: [vllm, sglang, comfyui, webui, ollama]}, {framework: llamacpp}]
      when: [{engine: torch}, {reporter_says: 'thread|concurren|parallel|simultaneous'}]
  sources:
    - https://github.com/pytorch/pytorch/issues/87794
    - https://github.com/microsoft/onnxruntime/issues/15002
    - https://github.com/mstar-project/mstar/pull/55
  examples:
    ignore:
      - 'PermissionError: [Errno 1] Operation not permitted'
