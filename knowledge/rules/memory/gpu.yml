- id: gpu-out-of-memory
  category: memory.gpu
  title: The GPU ran out of memory
  match:
    - pattern: '(CUDA|GPU)( runtime| driver)?( error| failure)?[ :(\d)\]''",-]*out of memory'
      line:
        - 'RuntimeError: CUDA error: out of memory'
        - 'RuntimeError: cuda runtime error (2) : out of memory'
      seen_in: ooooverflow/chinese-ocr#9, KupynOrest/DeblurGAN#17
    - pattern: '\b(torch|cuda)\.OutOfMemoryError'
      line: 'torch.OutOfMemoryError: CUDA out of memory'
      seen_in: modelscope/ms-swift#3327
    - pattern: '(?-i:Tried to allocate) [\d.]+ [MG]iB'
      line: 'The demo stops with "Tried to allocate 128.02 GiB".'
      seen_in: tobias-kirschstein/gghead#29
    - pattern: 'out of memory\. Tried to allocate'
      line: 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 224.00 MiB.'
      seen_in: sgl-project/sglang#465
    - pattern: 'CUDA_ERROR_OUT_OF_MEMORY'
      line: 'failed to allocate 72.50M from device: CUDA_ERROR_OUT_OF_MEMORY'
      seen_in: tensorflow/tensorflow#17048
    - pattern: 'cudaErrorMemoryAllocation'
      line: 'std::bad_alloc: cudaErrorMemoryAllocation: out of memory'
      seen_in: dmlc/xgboost#7140
    - pattern: 'cuda runtime error \(2\)'
      line: 'RuntimeError: cuda runtime error (2) : out of memory'
      seen_in: KupynOrest/DeblurGAN#17
    - pattern: 'error == cudaSuccess \(2 vs\.? 0\)'
      line: 'syncedmem.cpp:56] Check failed: error == cudaSuccess (2 vs. 0)  out of memory'
      seen_in: MhLiao/TextBoxes_plusplus#132
    - pattern: 'Cuda error: 2\[cudaMalloc'
      line: 'RuntimeError: Cuda error: 2[cudaMalloc(&m_gpuPtr, bytes);]'
      seen_in: NVlabs/FoundationPose#43
    - pattern: '\bcu(da)?(Malloc|MemAlloc|MemCreate|Ctx)\w*[^\n.,]*out of memory'
      line:
        - 'cudaMalloc failed: out of memory'
        - 'MemoryError: cuMemAlloc failed: out of memory'
      seen_in: ggml-org/llama.cpp#20431, cryoem-uoft/cryosparc-issues#124
    - pattern: '\bcuda ?(error|failure|assert|runtime)[^\n.,]*out of memory'
      line: 'Cuda Error in allocate: 2 (out of memory)'
      seen_in: NVIDIA/TensorRT#840
    - pattern: 'failed with error[^\n.,]*out of memory'
      line: 'RuntimeError: CUDA failed with error out of memory'
      seen_in: SYSTRAN/faster-whisper#442
    - pattern: '\.cuh?(:| at line )\d+\W+out of memory'
      line: 'Cuda error in file src/implicit_gemm.cu at line 585: out of memory'
      seen_in: tensorflow/tensorflow#37332
    - pattern: 'Allocation on device \d+ would exceed allowed memory'
      line: 'Allocation on device 0 would exceed allowed memory. (out of memory)'
      seen_in: ZHO-ZHO-ZHO/ComfyUI-InstantID#23
    - pattern: 'Allocation on device\s*$'
      line: '!!! Exception during processing !!! Allocation on device'
      seen_in: Comfy-Org/ComfyUI#6073
    - pattern: 'Allocation on device This error means'
      line: 'Allocation on device This error means you ran out of memory on your GPU.'
      seen_in: 'Comfy-Org/ComfyUI:execution.py'
    - pattern: 'OutOfMemoryError: Allocation on device'
      line: 'torch.OutOfMemoryError: Allocation on device'
      seen_in: Comfy-Org/ComfyUI#5278
    - pattern: 'OOM when allocating tensor'
      line: 'ResourceExhaustedError: OOM when allocating tensor with shape[64,512,56,56] and type float on /device:GPU:0 by allocator GPU_0_bfc'
      seen_in: tensorflow/tensorflow#23198
    - pattern: '\(GPU_\d+_bfc\) ran out of memory'
      line: 'Allocator (GPU_0_bfc) ran out of memory trying to allocate'
      seen_in: google-deepmind/alphafold#355
    - pattern: 'Dst tensor (is )?not initiali[sz]ed'
      line: 'RuntimeError: Dst tensor is not initialized.'
      seen_in: tensorflow/tensorflow#34376
    - pattern: 'RESOURCE.EXHAUSTED: Out of memory'
      line: 'RESOURCE_EXHAUSTED: Out of memory while trying to allocate 37274034352 bytes.'
      seen_in: google-deepmind/alphafold#355
    - pattern: 'RESOURCE.EXHAUSTED: Failed to allocate'
      line: 'XlaRuntimeError: RESOURCE_EXHAUSTED: Failed to allocate request for 2.99GiB (3206250496B) on device ordinal 0'
      seen_in: ecmwf-lab/ai-models-graphcast#18
    - pattern: 'ResourceExhaustedError[^\n]*failed to allocate memory'
      line: 'ResourceExhaustedError: failed to allocate memory [Op:Mul]'
      seen_in: tensorflow/tensorflow#52366
    - pattern: 'Out of memory error on GPU'
      line: 'Out of memory error on GPU 0. Cannot allocate 25.002197MB memory on GPU 0'
      seen_in: PaddlePaddle/PaddleOCR#1505
    - pattern: 'Out of memory allocating [\d,]+ bytes \(allocated so far'
      line: 'OutOfMemoryError: Out of memory allocating 8,000,000,000 bytes (allocated so far: 4,000,000,000 bytes).'
      seen_in: cupy/cupy:cupy/cuda/memory.pyx
    - pattern: 'std::bad_alloc: out_of_memory'
      line: 'MemoryError: std::bad_alloc: out_of_memory: CUDA error (failed to allocate 88577278284 bytes)'
      seen_in: scverse/rapids-singlecell#631
    - pattern: 'Error Code 2: OutOfMemory'
      line: '[virtualMemoryBuffer.cpp::resizePhysical::160] Error Code 2: OutOfMemory (no further information)'
      seen_in: marcoslucianops/DeepStream-Yolo#366
    - pattern: 'Not enough memory, use lower resolution'
      line: 'RuntimeError: Not enough memory, use lower resolution (max approx. 1728x1728). Need: 6.0GB free, Have:5.9GB free'
      seen_in: AUTOMATIC1111/stable-diffusion-webui#1067
    - pattern: '(failed|unable) to allocate CUDA\d+ buffer'
      line: 'alloc_tensor_range: failed to allocate CUDA0 buffer of size 151851674624'
      seen_in: ggml-org/llama.cpp#20431
    - pattern: 'BFCArena[^\n]*Failed to allocate memory for requested buffer'
      line: 'onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 285081600'
      context: A node of ComfyUI fails.
      seen_in: DayBreak-u/chineseocr_lite#355
    - pattern: 'BFCArena[^\n]*is smaller than requested bytes'
      line: 'onnxruntime::BFCArena::AllocateRawInternal Available memory of 0 is smaller than requested bytes of 135383040'
      context: A node of ComfyUI fails.
      seen_in: infiniflow/ragflow#10295
    - pattern: 'GPU memory allocation failed'
      line: 'GPU memory allocation failed for persistent buffer'
      seen_in: 'nvidia-cudnn-cu13 9.24.0.43: libcudnn_graph.so.9'
    - pattern: 'OutOfMemory Error in GpuMemory'
      line: '[TRT] [E] resources.h (129) - OutOfMemory Error in GpuMemory: 0'
      seen_in: 'tensorflow/tensorflow#26202'
    - pattern: 'Requested amount of GPU memory[^\n]*could not be allocated'
      line: 'Requested amount of GPU memory (4294967296 bytes) could not be allocated.'
      seen_in: marcoslucianops/DeepStream-Yolo#366
    - pattern: 'GpuMemory::\w+[^\n]*out of memory'
      line: 'Cuda Error in nvinfer1::GpuMemory::GpuMemory: 2 (out of memory)'
      unconfirmed: true
    - pattern: 'Failed to allocate (device|GPU|CUDA) memory'
      line: 'RuntimeError: Failed to allocate device memory'
      unconfirmed: true
    - pattern: 'bad_alloc: cudaErrorMemory'
      line: 'std::bad_alloc: cudaErrorMemoryAllocation: out of memory'
      seen_in: dmlc/xgboost#9793
    - pattern: 'bad_alloc: CUDA error'
      line: 'MemoryError: std::bad_alloc: CUDA error at: cuda_memory_resource.hpp:70'
      seen_in: 'rapidsai/rmm:cpp/src/error.cpp'
    - pattern: '(Failed|fail|unable|could not|cannot) (to )?alloc\w* [^\n]*on device .?cuda'
      line: "RuntimeError: Failed to allocate 1073741824 bytes on device 'cuda:0'"
      seen_in: 'warp-lang 1.20.1: warp/_src/context.py'
    - pattern: '(Failed|fail|unable|could not|cannot) (to )?alloc\w* [^\n]*of (device|GPU) memory'
      line: 'Failed to allocate 2048 MiB of device memory'
      unconfirmed: true
    - pattern: '(Failed|fail|unable|could not|cannot) (to )?alloc\w* [^\n]*on (the )?GPU\b'
      line: 'Cannot allocate 3.125000GB memory on GPU 0, available memory is only 117.750000MB.'
      seen_in: PaddlePaddle/PaddleOCR#645
    - pattern: 'CudaDeviceMemoryAllocator fail'
      line: 'PxgCudaDeviceMemoryAllocator fail to allocate memory 100663296 bytes!! Result = 2'
      seen_in: isaac-sim/IsaacGymEnvs#256
    - pattern: 'Error allocating \d+ bytes of device memory'
      line: 'Error allocating 4623091200 bytes of device memory (out of memory).'
      seen_in: deepmedic/deepmedic#27
    - pattern: 'CUDA out of mem'
      line: 'RuntimeError: CUDA out of memory.'
      seen_in: erikguo/yolov3#4
    - pattern: 'Error: out of (GPU|device|video) memory'
      line: 'Error: out of GPU memory'
      unconfirmed: true
    - pattern: 'System is out of (GPU|device|video) memory'
      line: 'System is out of GPU memory'
      seen_in: princeton-vl/infinigen#30
    - pattern: 'Memory allocation error on worker'
      line: 'Memory allocation error on worker 0: std::bad_alloc'
      seen_in: dmlc/xgboost#7140
    - pattern: '(?-i:\bcuda[A-Z]\w+)\([^\n]*\): out of memory'
      line: 'RuntimeError: :0: cudaFuncSetAttribute(kernel_entry, cudaFuncAttributeMaxDynamicSharedMemorySize, ...): out of memory.'
      seen_in: borisdayma/dalle-mini#185
    - pattern: 'Workspace can.t be allocated, no enough memory'
      line: "RuntimeError: Workspace can't be allocated, no enough memory."
      seen_in: JarodMica/ai-voice-cloning#24
  # Messages of programs that go on afterwards, and of other kinds of memory.
  ignore:
    - pattern: 'If out of memory error do not worry'
      line: 'Caught error (If out of memory error do not worry): CUDA out of memory. Tried to allocate 2.00 GiB'
    - pattern: 'not a failure'
      line: 'Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB. The caller indicates that this is not a failure'
    - pattern: 'retrying with tiled'
      line: 'CUDA out of memory in VAE decoding, retrying with tiled VAE decoding.'
    - pattern: '\(clCreate\w+\)'
      line: 'ERROR: Failed to allocate device memory (clCreateBuffer): Invalid buffer size'
    - pattern: 'of pinned memory'
      line: 'failed to allocate 512.00 MiB of pinned memory: CUDA error: out of memory'
    - pattern: 'allocator (cpu|mklcpu|\w+_host_bfc)'
      line: 'ResourceExhaustedError: OOM when allocating tensor with shape[9000,9000] and type float by allocator cpu'
      context: My GPU is an RTX 3090.
    - pattern: '(alloc|allocate) (\d+ bytes on|pinned) host'
      line: 'could not allocate pinned host memory: CUDA_ERROR_OUT_OF_MEMORY'
    - pattern: 'cuda(MallocHost|HostAlloc)'
      line: 'cudaHostAlloc failed: cudaErrorMemoryAllocation'
    - pattern: 'memory space [hv]'
      line: 'RESOURCE_EXHAUSTED: Out of memory in memory space hbm. Used 20.1G of 15.4G hbm.'
    - pattern: ' on \S*device:\s*CPU'
      line: 'ResourceExhaustedError: OOM when allocating tensor with shape[9000,9000] and type float on /device:CPU:0'
      context: My GPU is an RTX 3090.
  # TensorFlow says the same of the host's memory.
  unless:
    - {gpu_named: false, mentions: 'OOM when allocat|Resource.exhausted: OOM'}
    # TensorFlow asks for less after this line, so it is not what ended the run.
    - {only_pool_failed: true, ended_in: exception, memory_error_shown: false, memory_is_the_subject: false, library_failed_to_start: false}
    # A full GPU raises an error, so whoever was killed without one is only guessing.
    - {memory_error_shown: false, reporter_says: 'out of memory[^.\n]*\?', mentions: '(exit ?code|return ?code)[ :=]+-9\b|SIGKILL|(?-i:\bKilled\s*$)'}
  summary:
    - when: {asks_whether: more-ram}
      unless: {jetson: true}
      text: More RAM does not help, unless the program can offload to it, since it is the GPU's own memory that ran out.
    - when: {asks_whether: more-gpus}
      text: A second GPU helps only if the program splits the batch or the model between the two, as their memory is not pooled.
    - when: {asks_whether: smaller-batch}
      text: A smaller batch is slower and makes training noisier; gradient accumulation gives nearly the result of the larger one, except under batch norm.
    - when: {framework: llamacpp}
      text: >-
        The weights ({{budget_weights}}), the KV cache ({{budget_cache}}) and the compute buffer take {{budget_buffers}}
        of the {{budget_card}} that was free.
    - when: {framework: llamacpp, oom_stage: cache}
      text: The weights were loaded, but {{memory_requested}} more for the KV cache did not fit.
    - when: {framework: vllm, budget_fit: tight}
      text: The weights alone take {{budget_weights}} of the GPU's {{budget_card}}.
    - when: {framework: vllm, memory_pattern: too-big}
      unless: {oom_stage: [loading, profiling]}
      text: >-
        The server fills its share of the GPU with the KV cache however small the model is, and then needed
        {{memory_requested}} with {{memory_free}} free.
    - when: {framework: tensorflow, mentions: 'failed to allocate \S+ \(\d+ bytes\) from device'}
      unless: [{mentions: 'OOM when allocating|create cu(dnn|blas) handle'}, {little_was_free: true}, {memory_starved_pool: known}]
      text: This is TensorFlow reserving its pool, not a tensor of your model. It tries again with less, so a run that goes on is unharmed.
    - when: {framework: tensorflow, mentions: 'OOM when allocating', reporter_says: '(takes?|uses?|allocates?|occupies|consum\w+) (up )?(almost |nearly )?(all|full|the (whole|entire))'}
      text: TensorFlow reserves nearly the whole GPU at the start, so `nvidia-smi` says nothing of what the model needs. The tensor that failed was only the last one.
    - when: {oom_stage: start}
      text: It failed while CUDA was starting, before the model or a batch took any memory.
    - when: {framework: vllm, oom_stage: loading, budget_fit: roomy}
      text: This {{budget_model}} model needs about {{budget_weights_percent}}% of each GPU in use, so it should load.
    - when: {framework: torch, oom_stage: loading}
      text: It failed while the weights were going onto the GPU, so no smaller batch or input helps.
    - when: {memory_allocated_percent: '>100'}
      text: This process held {{memory_allocated}}, more than the GPU's {{memory_total}}, so it had already spilled into RAM.
    - when: {counts_ram_as_vram: true}
      unless: [{jetson: true}, {os: linux}, {framework: llamacpp}, {mentions: '\bshm\b|out of shared memory'}]
      text: What ran out is the GPU's own {{budget_card|memory}}, which free RAM or shared memory does not prevent.
    - when: {asks_memory_needed: true, memory_pattern: too-big}
      text: With these settings it needs at least {{memory_needed}} for tensors alone, and probably more, since it failed partway.
    - when: {memory_tensor: small}
      unless: {memory_shape_batch: known}
      text: The tensor that failed takes only {{memory_shape_size}}, so the GPU was full before it.
    - when: {memory_tensor: batch}
      unless: [{oom_stage: known}, {memory_shape_batch: known}]
      text: One tensor of shape `[{{memory_shape}}]` takes {{memory_shape_size}}. Its first number is usually the batch size.
    - One tensor of shape `[{{memory_shape}}]` takes {{memory_shape_size}}.
    - when: {memory_pattern: too-big, memory_requested_percent: '>=15'}
      unless: [{oom_stage: [loading, checkpoint, optimizer]}, {budget_card_gib: '<=4'}]
      text: >-
        One operation asked for {{memory_requested}} of the GPU's {{memory_total}}, with {{memory_allocated}} in use. A
        request of that size usually comes from the input, not from the weights.
    - when: [{memory_pattern: too-big, memory_grows: true}, {memory_pattern: too-big, oom_mid_run: true}, {memory_pattern: too-big, oom_stage: [loading, optimizer]}]
      text: This process itself held {{memory_allocated}} of the GPU's {{memory_total}}.
    - when: {memory_pattern: too-big, memory_unused_percent: '<5', mentions: 'max_split_size_mb|expandable_segments'}
      text: >-
        This process's own tensors held {{memory_allocated}} of the GPU's {{memory_total}} when it asked for {{memory_requested}}
        more. Only {{memory_unused}} was cached and unused, so the allocator's settings will gain little.
    - when: {memory_pattern: too-big}
      text: >-
        This process held {{memory_allocated}} of the GPU's {{memory_total}} and asked for {{memory_requested}} more,
        so the work has to get smaller.
  causes:
    - gpus-do-not-pool
    - oom-at-stage
    - oom-in-evaluation
    - oom-above-stated-figure
    - oom-trainer-settings
    - oom-image-tokens
    - oom-long-sequence
    - use: oom-after-a-while
      # A smaller batch that lasts longer shows a tight fit rather than growth.
      unless: {framework: tensorflow, tried_smaller_batch: true, memory_grows: false, models_in_turn: false, ops_built_in_run: false}
    - use: oom-framework-pool
      when: [{mentions: 'CUDA_ERROR_OUT_OF_MEMORY|tf2tensorrt|contrib[./]tensorrt|\btf-?trt\b'}, {tensorflow_cluster: true}]
      likely: {framework: known}
      unless: [{oom_stage: start}, {mentions: 'OOM when allocating', tensorflow_cluster: false}, {little_was_free: true}, {memory_starved_pool: known}]
      proven: [{framework: tensorflow, mentions: 'failed to allocate \S+ \(\d+ bytes\) from device'}, {tensorflow_cluster: true, memory_tensor: small}]
    - oom-server-feature
    - oom-server-share
    - oom-server-stage
    - use: oom-work-size
      likely: {multimodal: true, purpose: training, batch_size: '>=8'}
    - oom-too-little-reserved
    - id: small-jax-pool
      when: {framework: jax, mentions: 'RESOURCE.EXHAUSTED'}
      unless: {other_gpus_idle: true}
      text: JAX uses only 75% of the GPU unless told otherwise.
      fix: If it nearly fits, run with {{env:XLA_PYTHON_CLIENT_MEM_FRACTION=0.95}}.
      changes: XLA_PYTHON_CLIENT_MEM_FRACTION=0.9
      variants:
        - when: [{input_kind: protein}, {mentions: 'alphafold|colabfold|bindcraft'}]
          text: JAX can spill into the machine's RAM, more slowly.
          fix: Run with {{env:TF_FORCE_UNIFIED_MEMORY=1}} and {{env:XLA_PYTHON_CLIENT_MEM_FRACTION=4.0}}.
          changes: TF_FORCE_UNIFIED_MEMORY=1
    - use: oom-model-size
      likely:
        - {oom_stage: [loading, optimizer], memory_requested: known}
        - {oom_stage: loading, framework: [vllm, llamacpp]}
        - {transcribing: true, mentions: 'CUDA failed with error'}
        - {trains_all_weights: true, splits_weights: false, ran_for_a_while: false}
        - {budget_fit: exceeds}
        - {task: training, trains_embeddings: true}
        # The GPU is full before the work asks for much.
        - {app: diffusers, memory_requested_percent: '<3'}
        - {task: inference, memory_requested_percent: '<2', fails_when_large: false, multimodal: false, framework: torch, ran_for_a_while: false, many_inputs: false}
        - {loads_in_32_bits: true, purpose: other}
        - {purpose: training, tried_smaller_batch: true, large_request: false, ran_for_a_while: false, fails_when_large: false, mentions: 'lora|dreambooth'}
        - {framework: torch, purpose: other, oom_said_loading: true, ran_for_a_while: false, large_request: false}
        - {purpose: other, asks_memory_needed: true, large_request: false, fails_when_large: false, many_inputs: false}
        - {purpose: other, budget_card_gib: '<=4', engine: torch, fails_when_large: false, many_inputs: false, large_request: false}
        - {purpose: training, names_adapter: false, budget_weights_percent: '>=25', ran_for_a_while: false}
        - {app: webui, mentions: '--no-half(\s|$|[^-\w])'}
        - {task: training, tried_smaller_batch: true, already_tried: --gradient_checkpointing}
        - {task: training, smaller_one_fits: true, engine: torch, large_model: false}
      proven: {framework: llamacpp, oom_stage: loading, several_gpus_named: true, mentions: 'found 1 CUDA devices'}
    - use: larger-page-file
      when: [{engine: torch, mentions: 'CUDA error: out of memory'}, {framework: llamacpp, oom_stage: loading}]
      text: Windows backs GPU memory with RAM and the page file, and those may be full.
      likely: [{app: comfyui}, {offloads_to_ram: true}]
      variants:
        - when: {app: comfyui, mentions: 'VideoWrapper'}
          text: Block swapping has filled the RAM, which CUDA reports in the same words.
          fix: Turn off non-blocking transfers in the block swap node, or swap fewer blocks.
    - use: oom-second-framework
      unless: {memory_pattern: too-big}
      likely: {mentions: 'CUDA error: out of memory'}
    - use: oom-held-elsewhere
      unless:
        - {memory_pattern: too-big}
        - {budget_buffers: known}
        - {budget_fit: exceeds}
        - {memory_grows: true}
        - {oom_stage: [metrics, dataset, cameras, cache, compute, waking, warmup, prefill, decode, vae]}
        - {memory_tensor: [matrix, batch, sample], little_was_free: false}
        - {framework: tensorflow, little_was_free: false, mentions: 'Created (TensorFlow )?device|freeMemory|Free memory'}
        # The pool was set up, and it is the program's own tensors that fill it.
        - {framework: tensorflow, pool_in_doubt: false, little_was_free: false, jetson: false, mentions: 'OOM when allocating|_bfc\) ran out|in-use chunks'}
        - {framework: vllm, gpu_is_shared: false, jetson: false, oom_stage: known, memory_total: known}
        - {batch_went_up: true}
        - {fits_otherwise: true}
        - {fails_when_large: true}
        - {oom_isolated: true}
        - {smaller_one_fits: true}
        - {many_inputs: true, gpu_is_shared: false, worked_before: false, broke_after_update: false}
        - {asks_memory_needed: true, gpu_is_shared: false}
        - {asks_where_batch_is: true}
        - {engine: torch, failed_in: backward, memory_said_free: false}
        # With nothing to point at another program, the usual causes say more.
        - {memory_total: known, desktop_holds_much: false, gpu_is_shared: false, memory_said_free: false, worked_before: false, jetson: false}
      likely: [{engine: torch, ran_for_a_while: false, mentions: 'CUDA error: out of memory'}, {jetson: true}, {gpu_is_shared: true},
        {desktop_holds_much: true, budget_card_gib: '<=6'}, {gpu_library: tensorflow, pool_in_doubt: true, budget_card_gib: '>=11'}]
      proven:
        - {oom_stage: start, multi_gpu: false}
        - {mentions: 'externals[\\/]loky[\s\S]*libxgboost'}
        - {framework: tensorflow, little_was_free: true}
        - {fails_when_large: false, mentions: 'torch\.(zeros|ones|randn?|tensor)\(\[?1\]?\)\.(cuda|to)\('}
    - tensorflow-needs-more-now
    - id: gpus-numbered-differently
      when: {gpu_said_free: true, oom_stage: [start, loading], mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]'}
      text: The program may be on another card than the free one, since CUDA can number them differently from `nvidia-smi`.
      fix: Set {{env:CUDA_DEVICE_ORDER=PCI_BUS_ID}} as well, and watch which GPU fills while it starts.
      changes: CUDA_DEVICE_ORDER=PCI_BUS_ID
    - oom-first-gpu
    - oom-needless-on-gpu
    - oom-server-needs-room
  asks:
    - id: gpu-memory-use
      unless:
        - {memory_pattern: known}
        - {budget_weights: known}
        - {memory_shape: known}
        - {oom_stage: [metrics, dataset, cameras, cache, compute, vae, logits, optimizer, waking, warmup, prefill, decode]}
        - {app: comfyui}
        - {framework: llamacpp, gpu: known}
        - {gpu_said_free: true}
        - {memory_grows: true, engine: other}
        - {oom_isolated: true}
        - {fits_otherwise: true}
        - {budget_fit: exceeds}
        - {trainer: known}
        - {app: [comfyui, webui, ollama]}
        - {framework: tensorflow, mentions: 'OOM when allocating'}
        - {jetson: true}
        - {budget_card: known, smaller_one_fits: true}
        - {budget_card: known, asks_memory_needed: true}
        - {budget_card_gib: '<=4'}
        - {asks_where_batch_is: true}
        - {mentions: 'MiB / +\d+MiB|freeMemory: |MiB free|avail mem='}
      text: 'the output of this just before the run:'
      command: nvidia-smi
  sources:
    - https://github.com/sgrvinod/a-PyTorch-Tutorial-to-Image-Captioning/issues/57
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/3213
    - https://github.com/pytorch/pytorch/issues/958
    - https://github.com/huggingface/transformers/issues/15466
    - https://github.com/hbb1/2d-gaussian-splatting/issues/97
    - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/565
    - https://github.com/m-bain/whisperX/issues/388
    - https://github.com/vllm-project/vllm/issues/16551
    - https://github.com/vllm-project/vllm/issues/18550
    - https://github.com/verl-project/verl/issues/302
    - https://github.com/ollama/ollama/issues/8597
    - https://github.com/lllyasviel/stable-diffusion-webui-forge/issues/2858
    - https://github.com/bmaltais/kohya_ss/issues/2972
    - https://github.com/bmaltais/kohya_ss/issues/3329
    - https://github.com/hiyouga/LlamaFactory/issues/4614
    - https://github.com/QwenLM/Qwen3-VL/issues/280
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 256.00 MiB (GPU 0; 6.00 GiB total capacity; 5.12 GiB already allocated; 0 bytes free; 5.20 GiB reserved in total by PyTorch)'
      - 'RuntimeError: cuda runtime error (2) : out of memory at /pytorch/aten/src/THC/generic/THCStorage.cu:58'
      - 'ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9216.00 MiB on device 0: cudaMalloc failed: out of memory'
      - 'F0827 18:30:32.719889 28360 syncedmem.cpp:71] Check failed: error == cudaSuccess (2 vs. 0)  out of memory'
      - 'RuntimeError: Triton Error [CUDA]: out of memory'
      - 'RuntimeError: indice.cu 125 cuda execution failed with error 2'
    ignore:
      - 'W tensorflow/core/common_runtime/bfc_allocator.cc:219] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB. The caller indicates that this is not a failure'
      - 'java.lang.OutOfMemoryError: Java heap space'
      - 'except torch.cuda.OutOfMemoryError:'
      - 'Resource exhausted: OOM when allocating tensor with shape[576,1024]'
      - 'MXNetError: pooled_storage_manager.h:119: cudaMalloc failed: unknown error'
