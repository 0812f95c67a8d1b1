# These take over when the report shows that less work for the GPU is not the answer.
- id: pinned-memory-exhausted
  category: memory.gpu
  title: Pinned host memory probably ran out, not the GPU's
  refines: [gpu-out-of-memory]
  when:
    - {engine: torch, traceback_shows: '\.pin_memory\(|in pin memory thread|\.to\(\W{1,2}cpu\W{1,2}, non_blocking ?= ?True'}
    - {engine: torch, os: wsl, task: training, mentions: unsloth}
  unless: [{memory_requested: known}, {app: [comfyui, webui]}, {oom_stage: [start, loading]}, {framework: vllm}]
  priority: 2
  summary:
    - when: {os: wsl}
      text: Torch gives figures when the GPU is full. This bare message also comes from page-locked RAM, of which WSL allows little.
    - Torch gives figures when the GPU is full. This bare message comes from a copy into page-locked RAM.
  causes:
    - id: unsloth-offloads-to-pinned
      when: {mentions: 'unsloth'}
      proven: true
      text: Unsloth's gradient checkpointing keeps the activations there.
      fix: Pass `use_gradient_checkpointing=True` in place of `"unsloth"`.
      changes: use_gradient_checkpointing=True
    - id: too-much-pinned
      text: The loader or an offloading step pins more than the system allows.
      fix: Set `pin_memory=False` on the `DataLoader`, and `non_blocking=False` on copies to the CPU.
      changes: pin_memory=False
    - use: oom-held-elsewhere
      text: Pinning also needs a CUDA context, on GPU 0 unless another was selected, and that GPU may be full.
  sources: [https://github.com/unslothai/unsloth-zoo/pull/1257]
  examples:
    match: ["Traceback (most recent call last):\n  File \"/env/torch/utils/data/_utils/pin_memory.py\", line 58, in pin_memory\n    return data.pin_memory(device)\nRuntimeError: CUDA error: out of memory"]
    ignore: ['RuntimeError: CUDA error: out of memory']

- id: data-set-in-one-batch
  category: memory.gpu
  title: A whole data set seems to go through the GPU in one piece
  refines: [gpu-out-of-memory]
  when: {whole_set_at_once: true}
  unless: [{oom_stage: known}, {reproducer: true}, {batch_size: '>=5000'}, {mentions: TimeDistributed}]
  priority: 2
  summary: The first number of the failed tensor's shape counts samples, and is far above a usual batch size.
  causes:
    - id: all-samples-at-once
      text: An evaluation or a preprocessing step takes all samples at once, so the training batch size does not matter.
      fix: Feed that call slices of a few hundred samples, and average or join the results.
  sources: [https://github.com/tensorflow/tensorflow/issues/136]
  examples:
    match: ['ResourceExhaustedError: OOM when allocating tensor with shape[10000,32,28,28] and type float on /device:GPU:0 by allocator GPU_0_bfc']
    ignore: ['ResourceExhaustedError: OOM when allocating tensor with shape[128,32,28,28] and type float on /device:GPU:0 by allocator GPU_0_bfc']

- id: input-pipeline-out-of-memory
  category: memory.gpu
  title: The input pipeline ran out of memory, not the model
  refines: [gpu-out-of-memory]
  when: {mentions: 'Failed to allocate memory for the batch of component'}
  priority: 2
  causes:
    - id: input-pipeline-fills-ram
      text: This batch is put together by `tf.data`, in the machine's RAM or pinned memory.
      fix: Shrink the `shuffle` buffer, set `prefetch` to 1 or 2, and take out any `cache()` of decoded images.
  sources: [https://github.com/tensorflow/tensorflow/issues/57620]
  examples:
    match: ['ResourceExhaustedError: Failed to allocate memory for the batch of component 0']
    ignore: ['RuntimeError: CUDA error: out of memory']

- id: out-of-memory-while-saving
  category: memory.gpu
  title: The GPU ran out of memory while the model was saved or converted
  refines: [gpu-out-of-memory]
  when: [{oom_stage: saving}, {oom_said_saving: true}]
  unless:
    - {framework: [vllm, llamacpp, tensorflow, jax, tensorrt]}
    - {app: [comfyui, webui]}
    - {failed_in: backward}
    - {memory_pattern: [other-process, capped, absurd]}
  priority: 2
  causes: [oom-while-saving]
  sources: [https://github.com/unslothai/unsloth/issues/1389]
  examples:
    match: ["Traceback (most recent call last):\n  File \"/env/peft/tuners/lora/model.py\", line 9, in merge_and_unload\n    merge()\nRuntimeError: CUDA out of memory."]
    ignore: ['RuntimeError: CUDA out of memory.']

- id: resumed-with-old-batch
  category: memory.gpu
  title: The resumed run still uses the checkpoint's batch size
  refines: [gpu-out-of-memory]
  when: {tried_smaller_batch: true, mentions: 'train_batch_size: \d+ \(from args\) != \d+ \(from trainer_state'}
  unless: {packages: {transformers: '>=5'}}
  priority: 3
  causes:
    - id: batch-size-restored
      text: The Trainer of Transformers 4 takes the batch size from `trainer_state.json`, and your log warns that the two differ.
      fix: Lower `train_batch_size` in that file of the checkpoint, or load only the weights and start a new run.
  sources: [https://github.com/unslothai/unsloth/issues/2802]
  examples:
    match: ["I lowered the batch size but it still fails.\nper_device_train_batch_size: 1 (from args) != 32 (from trainer_state.json)\nRuntimeError: CUDA out of memory."]
    ignore: ['RuntimeError: CUDA out of memory.']

- id: nccl-finds-no-room
  category: memory.gpu
  title: NCCL found no GPU memory beside the server's cache
  refines: [nccl-cuda-error]
  when: {framework: vllm, mentions: 'Failed to CUDA calloc'}
  unless: {mentions: 'Cuda failure (\d+ )?.[a-np-z]'}
  priority: 2
  summary: NCCL allocates its buffers outside the share that the server plans with.
  causes:
    - oom-server-share
    - use: oom-held-elsewhere
      unless: [{budget_share: '>=0.95'}, {known_to_help: [mem_fraction_static, gpu_memory_utilization]}]
  sources: [https://github.com/NVIDIA/nccl/blob/master/src/include/alloc.h]
  examples:
    match: ["vllm serve m -tp 2\nRuntimeError: NCCL error: unhandled cuda error\nFailed to CUDA calloc 6291456 bytes"]
    ignore: ['RuntimeError: NCCL error: unhandled cuda error']

- id: nccl-finds-gpu-full
  category: memory.gpu
  title: NCCL found no GPU memory for its own buffers
  refines: [gpu-out-of-memory]
  when: {mentions: 'NCCL WARN Cuda failure (2 )?.out of memory'}
  unless: [{framework: vllm}, {memory_total: known}, {memory_shape: known}]
  priority: 1
  summary: It allocates outside the framework's pool, so even a small request fails once that pool has filled the GPU.
  causes:
    - id: ranks-share-first-gpu
      when: {engine: torch}
      unless: {programs_nccl: true, python_shown: false}
      text: Every rank may be putting its buffers on GPU 0.
      fix: Call `torch.cuda.set_device(local_rank)` before the first collective, and watch in `nvidia-smi` whether GPU 0 fills.
    - id: pool-leaves-nccl-nothing
      text: The framework's cache leaves NCCL no room.
      fix: Use a slightly smaller batch, or run each kind of collective once at the start, while there is room.
      variants:
        - when: {programs_nccl: true, python_shown: false}
          text: Every communicator takes buffers of its own on each GPU.
          fix: Use fewer communicators, or shrink their buffers with {{env:NCCL_BUFFSIZE=1048576}}.
        - when: {gpu_library: tensorflow}
          text: TensorFlow reserves nearly the whole GPU whatever the batch size, which leaves NCCL no room.
          fix: Turn on memory growth for each GPU, or cap TensorFlow's share at about 90%.
          changes: --allow_growth
  sources: [https://github.com/NVIDIA/nccl/issues/962, https://github.com/NVIDIA/nccl/issues/295]
  examples:
    match: ["include/alloc.h:178 NCCL WARN Cuda failure 'out of memory'"]
    ignore: ['RuntimeError: CUDA error: out of memory']

- id: onnxruntime-out-of-memory
  category: memory.gpu
  title: ONNX Runtime ran out of GPU memory
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold, library-allocation-failed]
  when: [{framework: onnxruntime}, {gpu_library: onnxruntime, mentions: 'session'}]
  unless: [{app: [comfyui, webui]}, {framework: [torch, vllm, tensorrt]}, {memory_pattern: absurd}, {oom_stage: start}, {oom_said_saving: true}]
  priority: 1
  summary: Each session has a pool of its own (the arena), which grows and by default never shrinks.
  causes:
    - id: arena-capped
      when: {mentions: 'is smaller than requested bytes'}
      proven: {framework: onnxruntime}
      text: The arena has reached its `gpu_mem_limit`.
      fix: Raise or remove that provider option. It only caps the arena, and does not make the model need less.
    - id: runs-in-parallel
      when: {serves_in_parallel: true}
      likely: {serves_in_parallel: true}
      text: Every run in progress needs its own working memory, and every process its own copy of the model.
      fix: Share one session, let only one or two calls into `run` at a time with a semaphore, and cap the batch size.
    - id: one-node-too-large
      when: {mentions: 'requested buffer of size \d{10}'}
      likely: {mentions: 'requested buffer of size \d{10}'}
      text: A single node asked for {{memory_requested}}, a size that follows from the input.
      fix: Pass fewer samples to each `run`, or smaller ones. The session does not split its input into batches.
    - id: arena-grows
      text: The arena doubles when it grows, and keeps growing if the inputs change shape.
      fix: >-
        Set the CUDA provider's `arena_extend_strategy` to `kSameAsRequested`. To give memory back after a run, set the run
        option `memory.enable_memory_arena_shrinkage` to `gpu:0`.
      unless: [{mentions: 'arena_shrinkage'}, {oom_said_loading: true}, {oom_isolated: true}, {mentions: 'during initialization|tensorrt_execution_provider'}]
      variants:
        - when: {mentions: kSameAsRequested}
          text: The arena keeps what its largest run needed, and inputs of changing shapes keep it growing.
          fix: Set the run option `memory.enable_memory_arena_shrinkage` to `gpu:0`, which gives memory back after that run.
    - id: convolution-search-workspace
      text: The search for the fastest convolution takes a large workspace.
      fix: Set the provider options `cudnn_conv_algo_search` to `HEURISTIC` and `cudnn_conv_use_max_workspace` to `0`.
      when: {mentions: 'conv\b|conv_|\bimages?\b|\bocr\b|yolo|resnet'}
      unless: [{mentions: 'HEURISTIC'}, {oom_said_loading: true}]
    - id: onnx-model-too-large
      text: The weights and one run may need more than the GPU has.
      fix: Compare the model's files with the free memory in `nvidia-smi`. Convert it to float16, or use smaller inputs.
      unless: [{oom_isolated: true}, {mentions: tensorrt_execution_provider, oom_said_loading: false}]
      last_resort: true
      likely: [{oom_said_loading: true}, {mentions: 'during initialization|_create_inference_session'}]
  sources: [https://onnxruntime.ai/docs/api/c/struct_ort_c_u_d_a_provider_options.html]
  examples:
    match: ['[ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 285081600']
    ignore: ['RuntimeError: CUDA error: out of memory']

# TensorFlow logs this as a warning, and a run that then hangs or crashes prints no exception.
- id: allocator-gave-up
  category: memory.gpu
  title: TensorFlow ran out of GPU memory
  warnings: true
  fallback: true
  match:
    - pattern: '\(GPU_\d+_bfc\) ran out of memory trying to allocate'
      line: 'W bfc_allocator.cc:314] Allocator (GPU_0_bfc) ran out of memory trying to allocate 1.50GiB.  Current allocation summary follows.'
      seen_in: tensorflow/tensorflow#31274
  ignore:
    - pattern: 'not a failure'
      line: 'Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB. The caller indicates that this is not a failure'
      context: Current allocation summary follows.
  when: {mentions: 'allocation summary follows'}
  unless:
    - {carries_on: true}
    - {mentions: 'OOM when allocating|Resource.?Exhausted|Dst tensor|CUDA_ERROR_OUT_OF'}
    - {memory_pattern: absurd}
    # Whoever compares two ways to run it knows that one of them runs out.
    - {memory_is_the_subject: true, reporter_says: '\A[^\n]*\bbut (works|not)\b'}
  summary: The line is logged as a warning, but the allocation did fail.
  causes: [gpus-do-not-pool, oom-earlier-model, oom-after-a-while, oom-work-size, tensorflow-needs-more-now]
  sources: [https://github.com/tensorflow/tensorflow/issues/31274]
  examples:
    ignore: ['W bfc_allocator.cc:246] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB. The caller indicates that this is not a failure']

# Many healthy logs have these lines, so the reporter has to be asking about memory.
- id: allocator-notice
  category: memory.gpu
  title: TensorFlow's allocator printed a notice, not an error
  warnings: true
  match:
    - pattern: 'ran out of memory trying to allocate[^\n]*this is not a failure'
      line: 'Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.06GiB with freed_by_count=0. The caller indicates that this is not a failure'
      context: Is my GPU out of memory?
      seen_in: tensorflow/tensorflow#40156
    - pattern: 'Raising pool_size_limit_ from'
      line: 'pool_allocator.cc:256] Raising pool_size_limit_ from 100 to 110'
      context: Is my GPU out of memory?
      seen_in: tensorflow/tensorflow#888
  when: {reporter_says: '\A[^\n]*_bfc\)|\b(is|does) (\w+ ){1,6}(out.of.memory|memory \w+)[^.\n]*\?'}
  unless:
    - {ended_in: exception}
    - {aborted: true}
    - {mentions: 'OOM when allocating|allocation summary follows|CUDA_ERROR_|Check failed'}
    - {mentions: pool_size_limit, memory_is_an_aside: true}
  priority: 1
  causes:
    - id: workspace-did-not-fit
      when: {mentions: 'not a failure'}
      text: A faster convolution needed more scratch memory than was free, so TensorFlow went on with a slower one.
      fix: If the run finishes, ignore it. The GPU is nearly full though, so if it stalls or crashes, use a smaller batch, image or model.
    - id: host-pool-grows
      unless: {mentions: 'not a failure'}
      text: A pool of buffers in RAM is growing to fit the program, which says nothing about the GPU's memory.
      fix: Ignore these lines; running out would raise a `ResourceExhaustedError`. If the run stalls, look at what feeds it.
  sources: [https://github.com/tensorflow/tensorflow/issues/43546]
  examples:
    ignore: ['W bfc_allocator.cc:246] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB. The caller indicates that this is not a failure']

# The program catches the error and goes on, so this is all that the reporter sees.
- id: batch-skipped-for-memory
  category: memory.gpu
  title: The GPU ran out of memory, and the program skipped that batch
  warnings: true
  fallback: true
  match:
    - pattern: 'WARNING: ran out of memory, skipping batch'
      line: '| WARNING: ran out of memory, skipping batch'
      context: Why do I run out of memory on my A100?
      seen_in: jwohlwend/boltz#80, jwohlwend/boltz#402
  when: [{memory_is_the_subject: true}, {reporter_says: '\bmemory\b'}]
  summary: The message is about the GPU's memory, not the machine's RAM.
  causes: [oom-work-size, oom-model-size]
  sources: [https://github.com/jwohlwend/boltz/issues/575]
  examples:
    ignore: ['| WARNING: ran out of memory, skipping batch']
