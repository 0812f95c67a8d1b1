- id: gpu-out-of-memory
  category: memory.gpu
  title: The GPU ran out of memory
  match:
    - '(CUDA|GPU)( runtime)?( error| failure)?[ :(\d)''"-]*out of memory|\b(torch|cuda)\.OutOfMemoryError|out of memory\. Tried to allocate'
    - 'CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|cuda runtime error \(2\)|cudaSuccess \(2 vs\. 0\)|Cuda error: 2\[cudaMalloc'
    - '(\bcu(da)?(Malloc|MemAlloc|MemCreate|Ctx)\w*|\bcuda ?(error|failure|assert|runtime)|\.cuh?:\d+|failed with error)[^\n]*out of memory'
    - 'Allocation on device( \d+ would exceed allowed memory|\s*$| This error means)|OutOfMemoryError: Allocation on device'
    - 'OOM when allocating tensor|\(GPU_\d+_bfc\) ran out of memory|Dst tensor is not initialized|RESOURCE.EXHAUSTED: (Out of memory|Failed to allocate)|ResourceExhaustedError[^\n]*failed to allocate memory'
    - 'Out of memory error on GPU|Out of memory allocating [\d,]+ bytes \(allocated so far|std::bad_alloc: out_of_memory|Error Code 2: OutOfMemory'
    - '(failed|unable) to allocate CUDA\d+ buffer|BFCArena[^\n]*(Failed to allocate memory for requested buffer|is smaller than requested bytes)'
  hints:
    - '\b(cuda|gpu|vram)\W{1,3}OOM\b|\bOOM (error|on|when|while|during|with|in|at|after|issue)|\b(gets?|got|getting|hits?|causes?|goes|still|always) (an? )?OOM\b'
    - '\bout.of.(gpu |cuda |video )?(memory|vram)|(not enough|insufficient) (free )?(gpu memory|vram|video memory)|\bOutOfMemoryError'
    - '爆显存|显存(不足|不够|溢出|爆|炸)|(出现|报|会|就|导致)\s*OOM'
  # Messages of programs that go on afterwards, and of other kinds of memory.
  ignore:
    - 'If out of memory error do not worry|not a failure|retrying with tiled|of pinned memory'
    - 'allocator (cpu|mklcpu|\w+_host_bfc)|(alloc|allocate) (\d+ bytes on|pinned) host|cuda(MallocHost|HostAlloc)|memory space [hv]|java\.lang|heap out of memory'
    - 'Out of memory: Kill|cgroup out of memory|(cpu|host|system) (ram |memory )?(OOM|out of memory)|OOM.?kill'
  summary:
    - when: {memory_pattern: too-big}
      text: >-
        This process held {{memory_allocated}} of the GPU's {{memory_total}} and asked for {{memory_requested}} more,
        so the work has to get smaller.
  causes:
    - text: Evaluation keeps gradients or results on the GPU.
      fix: >-
        Run it under `torch.no_grad()`, since `model.eval()` alone does not stop that, and move collected outputs to the
        CPU. Check the evaluation batch size too.
      when: {engine: torch, in_evaluation: true}
      unless: [{framework: vllm}, {failed_in: [backward, loading, optimizer]}, {text: 'no_grad|inference_mode|decorate_context|comfyui|webui'}]
      likely: {text: 'validat|evaluat|验证'}
    - text: One unusually large sample, or memory that grows with each step.
      fix: >-
        If it fails at the same step each time, cap the size of samples. If use climbs steadily, look for tensors that
        are kept across steps, and store `loss.item()` or `.detach().cpu()` instead.
      when: {ran_for_a_while: true}
      unless: [{framework: [vllm, llamacpp, darknet]}, {text: 'comfyui|webui'}]
      likely: {ran_for_a_while: true}
      variants:
        - when: {framework: tensorflow}
          fix: Cap the size of samples. If models are built in a loop, call `tf.keras.backend.clear_session()` between them.
        - when: {engine: other}
          fix: Cap the size of inputs, and look for results, models or sessions that are kept from one step to the next.
    - use: oom-framework-pool
      when: {text: 'CUDA_ERROR_OUT_OF_MEMORY'}
      likely: {text: 'CUDA_ERROR_OUT_OF_MEMORY'}
      unless: {text: 'OOM when allocating'}
    - use: oom-server-share
      unless: {text: 'in (load_model|create_weights)\b'}
    - oom-work-size
    - use: oom-model-size
      likely: [{failed_in: [loading, optimizer], memory_requested: known}, {text: 'in create_weights\b|error loading model'}]
    - use: oom-held-elsewhere
      unless: {memory_pattern: too-big, memory_total: known}
      likely: {engine: torch, text: 'CUDA error: out of memory'}
    - oom-first-gpu
    - use: larger-page-file
      when: {text: 'CUDA error: out of memory'}
    - text: An update changed a default.
      fix: Compare the precision, attention back end and offloading settings with those of the version that worked.
      when: {worked_before: true}
      likely: {worked_before: true}
  asks:
    - id: gpu-memory-use
      unless: [{memory_pattern: known}, {text: 'MiB / +\d+MiB'}]
      text: 'the batch and input size you use, and the output of this just before the run:'
      command: nvidia-smi
  sources:
    - https://github.com/sgrvinod/a-PyTorch-Tutorial-to-Image-Captioning/issues/57
    - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/3213
    - https://github.com/pytorch/pytorch/issues/958
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 256.00 MiB (GPU 0; 6.00 GiB total capacity; 5.12 GiB already allocated; 0 bytes free; 5.20 GiB reserved in total by PyTorch)'
      - 'RuntimeError: cuda runtime error (2) : out of memory at /pytorch/aten/src/THC/generic/THCStorage.cu:58'
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,512,56,56] and type float on /device:GPU:0 by allocator GPU_0_bfc'
      - 'ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9216.00 MiB on device 0: cudaMalloc failed: out of memory'
      - 'torch.OutOfMemoryError: Allocation on device'
      - '训练的时候报错，显存不足怎么办'
    ignore:
      - 'Caught error (If out of memory error do not worry): CUDA out of memory. Tried to allocate 2.00 GiB'
      - 'W tensorflow/core/common_runtime/bfc_allocator.cc:219] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB. The caller indicates that this is not a failure'
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[9000,9000] and type float on /device:CPU:0 by allocator cpu'
      - 'java.lang.OutOfMemoryError: Java heap space'
      - 'except torch.cuda.OutOfMemoryError:'

# The next three take over when the numbers in the message show more than a full GPU.
- id: gpu-memory-held-by-others
  category: memory.gpu
  title: Other processes hold the GPU's memory
  explains: [gpu-out-of-memory]
  when: {memory_pattern: other-process}
  priority: 1
  summary: >-
    About {{memory_others}} of the GPU's {{memory_total}} is not in this process's tensors or cache, and the request
    was for {{memory_requested}}.
  causes: [oom-held-elsewhere, oom-first-gpu, oom-framework-pool, oom-work-size]
  asks:
    - id: gpu-memory-use
      unless: {text: 'MiB / +\d+MiB'}
      text: 'the output of this just before the run, if the GPU looks free to you:'
      command: nvidia-smi
  sources: [https://github.com/erikguo/yolov3/issues/4]
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 23.70 GiB total capacity; 1.20 GiB already allocated; 8.00 MiB free; 1.25 GiB reserved in total by PyTorch)'
    ignore:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 23.70 GiB total capacity; 22.20 GiB already allocated; 8.00 MiB free; 22.25 GiB reserved in total by PyTorch)'

- id: gpu-memory-fragmented
  category: memory.gpu
  title: GPU memory is free, but in pieces that are too small
  explains: [gpu-out-of-memory]
  when: {memory_pattern: fragmented}
  priority: 1
  summary: The process had {{memory_unused}} reserved but unused, yet found no block of {{memory_requested}}.
  causes:
    - text: Tensors of changing sizes have split up PyTorch's cache.
      fix: 'Set this before the program starts:'
      command: '{{env:PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True}}'
      when: {engine: torch}
      unless: [{framework: vllm}, {text: '(ALLOC_CONF\W{1,6}|\b(tried|set|with) )(expandable_segments|max_split_size_mb)[:=]\w+["'']?(\s*$|\s+[^t\s])'}]
      variants:
        # Expandable segments need torch 2.1 and Linux. Older messages say "total capacity;".
        - when: [{torch: '<2.1'}, {os: windows}, {text: 'total capacity;'}]
          command: '{{env:PYTORCH_CUDA_ALLOC_CONF=max_split_size_mb:128}}'
    - text: Tensors of changing sizes have split up TensorFlow's pool.
      fix: Run with {{env:TF_GPU_ALLOCATOR=cuda_malloc_async}}, and pad inputs to a few fixed shapes.
      when: {framework: tensorflow}
    - oom-server-share
    - oom-work-size
    - oom-model-size
  sources: [https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/9770]
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 1.50 GiB (GPU 0; 23.70 GiB total capacity; 14.00 GiB already allocated; 300.00 MiB free; 22.10 GiB reserved in total by PyTorch)'
    ignore:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 1.50 GiB (GPU 0; 23.70 GiB total capacity; 22.00 GiB already allocated; 300.00 MiB free; 22.10 GiB reserved in total by PyTorch)'

- id: gpu-allocation-too-large
  category: memory.gpu
  title: One allocation is larger than the whole GPU
  explains: [gpu-out-of-memory]
  when: {memory_pattern: absurd}
  priority: 1
  summary:
    - A single request was for {{memory_requested}} on a GPU of {{memory_total}}, so freeing memory cannot help.
    - A single request was for {{memory_requested}}, so freeing memory cannot help.
  causes:
    - text: An extension that was built for another GPU returned a nonsense size.
      fix: Delete its `build` folder and rebuild it on this machine, with `TORCH_CUDA_ARCH_LIST` unset.
      when: {engine: torch, extension: true, text: 'rasteriz|simple_knn|distCUDA|tinycudann|Tried to allocate (\d{4,}|more than)'}
    - text: The input is far larger than the model expects.
      fix: >-
        Downscale or tile the image, or cut the text, audio or video into pieces. Attention and pairwise distances grow
        with the square of the length.
      unless: {framework: [vllm, llamacpp]}
    - text: Attention builds its full matrix.
      fix: Switch to `scaled_dot_product_attention`, xFormers or FlashAttention, which never store it.
      when: {engine: torch, failed_in: attention}
    - text: A shape is wrong, so an operation broadcasts to a huge result.
      fix: Print the shapes at the failing line; `(N, 1)` combined with `(N,)` gives `(N, N)`.
      unless: {framework: [vllm, llamacpp]}
    - oom-work-size
  sources: [https://github.com/ggml-org/llama.cpp/issues/20431]
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 131.25 GiB (GPU 0; 23.70 GiB total capacity; 2.00 GiB already allocated; 20.00 GiB free; 2.10 GiB reserved in total by PyTorch)'
    ignore:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 3.25 GiB'

- id: library-allocation-failed
  category: memory.gpu
  title: A CUDA library found no GPU memory to work in
  match: ['CU(BLAS|DNN|SOLVER|SPARSE|RAND)_STATUS_(ALLOC|ALLOCATION|INTERNAL_ERROR_DEVICE_ALLOCATION)_FAILED|CUFFT_ALLOC_FAILED']
  # After a failed kernel every call fails, and creating a handle reports that as a failed allocation.
  echo_of: [assert.*, fault.illegal-access, fault.launch-failure, gpu-out-of-memory]
  summary: cuBLAS, cuDNN and their kin need memory of their own, beside what the framework has taken.
  causes:
    - oom-framework-pool
    - text: An earlier kernel failed on a bad index or label, and this is only its echo.
      fix: Run the same batch on the CPU, which names the index. Check token ids, sequence length and the class count.
      when: {engine: torch}
      unless: {framework: vllm}
      likely: [{own_data: true}, {text: 'embedding|bert|tokenizer'}]
    - oom-server-share
    - oom-work-size
    - oom-held-elsewhere
  asks:
    - launch-blocking
    - id: gpu-memory-use
      unless: {text: 'MiB / +\d+MiB'}
      text: 'the output of this just before the run:'
      command: nvidia-smi
  sources:
    - https://github.com/QwenLM/Qwen3/issues/873
    - https://github.com/tensorflow/tensorflow/issues/7072
  examples:
    match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
      - 'E tensorflow/stream_executor/cuda/cuda_dnn.cc:329] Could not create cudnn handle: CUDNN_STATUS_ALLOC_FAILED'
    ignore:
      - 'case CUBLAS_STATUS_ALLOC_FAILED:'
