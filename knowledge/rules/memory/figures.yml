# These take over when the numbers in the message show more than a full GPU.
- id: gpu-memory-held-by-others
  category: memory.gpu
  title: Other processes hold the GPU's memory
  refines: [gpu-out-of-memory]
  when: {memory_pattern: other-process}
  # An old torch's figures leave out some of its own memory.
  unless: {before_autocast: true, gpu_said_free: true}
  priority: 1
  summary: >-
    About {{memory_others}} of the GPU's {{memory_total}} is not in this process's tensors or cache, and the request
    was for {{memory_requested}}.
  causes:
    - use: oom-at-stage
      when: {oom_stage: checkpoint}
    - use: oom-server-feature
      when: {app: sglang, multimodal: true, sends_images: true}
    - oom-in-web-app
    - oom-second-framework
    - oom-held-elsewhere
    - oom-first-gpu
    - oom-framework-pool
    - use: oom-work-size
      unless: [{framework: vllm}, {oom_stage: known}, {memory_allocated_percent: '<10', memory_requested_percent: '<10'}]
  asks:
    - id: gpu-memory-use
      unless: {mentions: 'MiB / +\d+MiB'}
      text: 'the output of this just before the run:'
      command: nvidia-smi
      variants:
        - {when: {jetson: true}, text: 'a few lines of this just before the run:', command: tegrastats}
  sources: [https://github.com/One-2-3-45/One-2-3-45/issues/25]
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 23.70 GiB total capacity; 1.20 GiB already allocated; 8.00 MiB free; 1.25 GiB reserved in total by PyTorch)'
    ignore:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 23.70 GiB total capacity; 22.20 GiB already allocated; 8.00 MiB free; 22.25 GiB reserved in total by PyTorch)'

- id: gpu-memory-fragmented
  category: memory.gpu
  title: GPU memory is free, but in pieces that are too small
  refines: [gpu-out-of-memory]
  when: {memory_pattern: fragmented}
  # A pool that has been filling for many steps is in pieces as a result.
  # An old torch has no setting for it. A large request, or weights that fill the GPU, need more than a tidier cache.
  unless: [{framework: tensorflow, memory_grows: true}, {framework: tensorflow, ran_for_a_while: true}, {before_autocast: true}, {engine: torch, torch: '<1.10'},
    {memory_requested_percent: '>=30'}, {only_evaluation_fails: true}, {oom_stage: loading}]
  priority: 1
  summary: The process had {{memory_unused}} reserved but unused, yet found no block of {{memory_requested}}.
  causes:
    - id: torch-cache-fragmented
      text: Tensors of changing sizes have split up PyTorch's cache.
      fix: 'Set this before the program starts:'
      command: '{{env:PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True}}'
      changes: expandable_segments=True
      when: {engine: torch}
      # vLLM's sleep mode refuses the setting, and a server's GPUs share memory in a way that can clash with it.
      # The variable came with torch 1.10.
      unless: [{framework: vllm, multi_gpu: true}, {framework: vllm, mentions: 'sleep.mode\W+true|--enable.sleep|cumem'}, {torch: '<1.10'}]
      variants:
        # Expandable segments need torch 2.1 and Linux, and can fail under WSL. Older messages say "total capacity;".
        - when: [{torch: '<2.1'}, {os: [windows, wsl]}, {mentions: 'total capacity;'}]
          command: '{{env:PYTORCH_CUDA_ALLOC_CONF=max_split_size_mb:128}}'
          changes: max_split_size_mb=128
    - id: tensorflow-pool-fragmented
      text: Tensors of changing sizes have split up TensorFlow's pool.
      fix: Run with {{env:TF_GPU_ALLOCATOR=cuda_malloc_async}}, and pad inputs to a few fixed shapes.
      changes: TF_GPU_ALLOCATOR=cuda_malloc_async
      when: {framework: tensorflow}
      variants:
        - when: {tensorflow: '<2.5'}
          fix: Pad inputs to a few fixed shapes, and build each model in a process of its own.
    - oom-server-feature
    - oom-server-share
    - oom-server-stage
    - use: oom-at-stage
      likely: {oom_stage: logits, memory_requested_percent: '>=10'}
    - use: oom-trainer-settings
      likely: []
    - use: oom-image-tokens
      likely: []
    - use: oom-long-sequence
      likely: []
    - oom-earlier-model
    - use: oom-after-a-while
      likely: {splatting: true}
    - use: oom-work-size
      likely: {framework: tensorflow, memory_requested_percent: '>=25'}
    - oom-model-size
    - oom-server-needs-room
  sources: [https://github.com/pytorch/pytorch/pull/96995, https://github.com/pytorch/pytorch/issues/35901]
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 1.50 GiB (GPU 0; 23.70 GiB total capacity; 14.00 GiB already allocated; 300.00 MiB free; 22.10 GiB reserved in total by PyTorch)'
    ignore:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 1.50 GiB (GPU 0; 23.70 GiB total capacity; 22.00 GiB already allocated; 300.00 MiB free; 22.10 GiB reserved in total by PyTorch)'

- id: gpu-allocation-too-large
  category: memory.gpu
  title: One allocation is larger than the whole GPU
  refines: [gpu-out-of-memory]
  when: [{memory_pattern: absurd}, {framework: torch, budget_requested_percent: '>110'}]
  # The shape says more than the size.
  unless: {memory_tensor: [batch, matrix, sample]}
  priority: 1
  summary:
    - when: {budget_requested_percent: '>=100'}
      text: A single request was for {{memory_requested}} on a GPU of {{budget_card}}, so freeing memory cannot help.
    - A single request was for {{memory_requested}}, so freeing memory cannot help.
  causes:
    - oom-wrong-build
    - id: size-from-failed-collective
      when: {traceback_shows: 'gather_object|broadcast_object_list', mentions: 'more than 1EB|allocate \d{4,}\.\d+ GiB'}
      proven: true
      text: The ranks first exchange the size of an object, and read nonsense if they are not in the same collective.
      fix: Look for an earlier error or timeout on another rank, and check that all ranks make the same calls in the same order.
    - oom-at-stage
    - oom-server-feature
    - oom-server-stage
    - use: oom-image-tokens
      likely: {multimodal: true}
    - use: oom-trainer-settings
      when: {trainer: verl}
    - oom-long-sequence
    - id: no-efficient-attention
      when:
        - {framework: torch, capability: '<8.0', mentions: 'total capaci?ty of'}
        - {framework: torch, reporter_says: '\b(rtx ?20|gtx ?1[06])(.?series|xx)|\bturing\b'}
      unless: [{failed_in: [convolution, loss, linear, extension, backward]}, {oom_stage: known}, {fails_when_large: true}]
      text: If the model runs in bfloat16, attention on a GPU older than the RTX 30 builds its whole matrix.
      fix: Switch it to float16, for which the memory-efficient kernel does run there, or look for a fork for older GPUs.
    - id: input-too-large
      text: The input is far larger than the model expects.
      likely: {purpose: other, input_kind: known}
      fix: Lower {{sample_size|its resolution or length}}, or split it into parts. Attention and pairwise distances grow with the square of the size.
      unless: [{framework: [vllm, llamacpp]}, {trainer: [verl, llamafactory, swift, trl]}, {engine: torch, multimodal: true},
        {framework: tensorflow, fits_otherwise: true}, {splatting: true, mentions: 'to allocate \d{5,}\.\d+ GiB'}]
      variants:
        - when: {mentions: 'torch_geometric|\bdgl\b', input_kind: graph}
          text: The messages of all edges are computed at once.
          fix: Train on sampled subgraphs (`NeighborLoader` in PyG), or use a sparse adjacency matrix.
        - {when: {input_kind: audio}, fix: 'Cut the recording into pieces of 10 to 30 seconds, and join the results.'}
        - {when: {input_kind: views}, fix: 'Pass fewer images at a time, in overlapping groups if you need them all, or lower their resolution.'}
        - {when: {input_kind: protein}, fix: 'Crop the sequence to the region of interest, or predict overlapping parts.'}
        - {when: {input_kind: video}, fix: 'Cut the video into short clips, or lower its resolution, and join the results.'}
        - {when: {input_kind: points}, fix: 'Downsample the cloud or split it into blocks. Distances between all points grow with the square of their number.'}
        - {when: {input_kind: image, engine: torch}, fix: 'Downscale the image to the size of the project''s examples, or process it in tiles.'}
        - when: {framework: tensorflow}
          text: One operation gets far more than a batch, such as a whole data set to resize or to evaluate.
          fix: Find it in the traceback, and give it one batch at a time (`Dataset.map` for preprocessing) or keep it on the CPU.
    - use: full-attention-matrix
      when: {engine: torch, failed_in: attention}
      unless: {framework: vllm}
      likely: {traceback_shows: 'eager_attention|softmax|\.transpose\(|einsum|baddbmm'}
    - id: unintended-broadcast
      text: A shape is wrong, so an operation broadcasts to a huge result.
      fix: Print the shapes at the failing line; `(N, 1)` combined with `(N,)` gives `(N, N)`.
      last_resort: true
      likely: [{failed_in: loss}, {changed_code: true}]
      proven: {mentions: 'incorrect results due to broadcasting'}
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui]}, {splatting: true}, {failed_in: [attention, convolution]}, {oom_stage: known}, {trainer: known}, {multimodal: true},
        {framework: tensorflow, fits_otherwise: true}]
    - use: oom-work-size
      unless: [{framework: tensorflow}, {framework: torch, purpose: other, multimodal: false}]
    - use: oom-model-size
      when: {framework: llamacpp, oom_stage: loading}
    - oom-server-needs-room
  sources: [https://github.com/ashawkey/diff-gaussian-rasterization/issues/27, https://github.com/donydchen/mvsplat/issues/104]
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 131.25 GiB (GPU 0; 23.70 GiB total capacity; 2.00 GiB already allocated; 20.00 GiB free; 2.10 GiB reserved in total by PyTorch)'
    ignore:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 3.25 GiB'

- id: gpu-memory-refused
  category: memory.gpu
  title: The allocation was refused although the GPU had room
  refines: [gpu-out-of-memory]
  when:
    - {memory_pattern: capped}
    - {memory_pattern: not-full, os: [windows, wsl]}
    # Torch lists the GPU's processes between these two sentences, except on Windows.
    - {memory_pattern: not-full, mentions: 'is free\. Of the allocated memory'}
    - {os: windows, mentions: 'allocate [\d.]+ MiB\. GPU \d has a total capaci?ty of \S+ GiB of which ([2-9]|\d\d)\.\d+ GiB is free'}
  priority: 1
  summary: The request was for {{memory_requested}}, and {{memory_free}} was free.
  causes:
    - id: process-memory-cap
      text: The program limits itself to {{memory_allowed}}.
      fix: Raise or remove its call of `torch.cuda.set_per_process_memory_fraction`, or the option behind it.
      proven: {memory_pattern: capped}
    - use: larger-page-file
      when: [{os: windows}, {mentions: 'is free\. Of the allocated memory'}]
      unless: {os: [linux, wsl]}
      text: Windows backs GPU memory with RAM and the page file, and those are full.
    - use: host-memory-limit
      when: {os: wsl}
    - use: fewer-loader-workers
      when: {task: training}
      likely: {os: windows}
    - oom-work-size
  sources: [https://github.com/pytorch/pytorch/issues/54388, https://github.com/ollama/ollama/issues/8825]
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 24.00 GiB total capacity; 2.00 GiB already allocated; 20.00 GiB free; 2.05 GiB allowed; 2.04 GiB reserved in total by PyTorch)'
    ignore:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 24.00 GiB total capacity; 22.00 GiB already allocated; 1.00 GiB free; 22.04 GiB reserved in total by PyTorch)'

- id: model-exceeds-gpu
  category: memory.gpu
  title: The model's weights do not fit on the GPU
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold, no-room-for-kv-cache]
  when:
    - {oom_stage: loading, engine: torch, budget_fit: exceeds}
    - {framework: vllm, budget_fit: exceeds, mentions: 'No available memory for the cache|increase --mem-fraction-static'}
    - {framework: vllm, oom_stage: loading, memory_pattern: too-big}
    - {framework: vllm, budget_fit: exceeds, task: inference, ran_for_a_while: false, memory_pattern: too-big}
  unless: [{memory_pattern: [other-process, capped]}, {app: [comfyui, webui]}]
  priority: 3
  summary:
    - when: {budget_fit: exceeds}
      text: The weights take {{budget_weights}} of the GPU's {{budget_card}}, so no shorter context or smaller batch helps.
    - when: {budget_fit: exceeds}
      text: >-
        This {{budget_model}} model takes about {{budget_model_size}} in {{budget_model_bits}} bits, and one GPU has
        {{budget_card}}, so no shorter context or smaller batch helps.
    - The GPU's {{budget_card}} filled up while the weights were loading, so no shorter context or smaller share helps.
  causes:
    - use: oom-server-feature
      when: {traceback_shows: '(spec_decode|speculative)[\\/]'}
      proven: true
    - quantised-while-loading
    - gpus-do-not-pool
    - id: weights-on-too-few-gpus
      when: [{framework: vllm, gpu_count: '>=2'}, {framework: vllm, multi_gpu: true}]
      text: The weights are spread over too few GPUs.
      fix: Split them over more with `--tensor-parallel-size`; making GPUs visible does not do that.
      variants:
        - fix: Pass `--tensor-parallel-size {{budget_gpus_needed}}`, if you have that many.
    - id: weights-too-precise
      when:
        - {budget_model_in_4_bits: known, app: [vllm, sglang, transformers]}
        - {budget_model_in_4_bits: known, task: training}
        - {budget_model_in_4_bits: known, mentions: 'checkpoint shards'}
      text: In 4 bits the model would take about {{budget_model_in_4_bits}}.
      fix: Use a 4-bit checkpoint of it, or load it with bitsandbytes (`quantization_config=BitsAndBytesConfig(load_in_4bit=True)`).
      variants:
        - {when: {framework: vllm}, fix: Serve an AWQ or GPTQ checkpoint of it.}
        - {when: {task: training}, fix: Load it in 4 bits and train a LoRA on top (QLoRA).}
    - use: oom-model-size
      unless: [{framework: vllm, gpu_count: '>=2'}, {framework: vllm, multi_gpu: true}]
      variants:
        - when: {framework: vllm}
          text: This GPU is too small for the model as it is.
          fix: Serve a smaller or quantised one, or split it over {{budget_gpus_needed|several}} GPUs with `--tensor-parallel-size`.
        - when: {task: training}
          text: Plain data parallelism puts a whole copy on every GPU.
          fix: Shard the weights with ZeRO-3 or FSDP, or train a smaller model.
        - when: [{app: transformers}, {mentions: 'checkpoint shards'}]
          text: The whole model is put on one GPU.
          fix: Spread it over GPUs and RAM with `device_map="auto"` or the project's offloading option, or use a smaller one.
        - text: The whole model is put on one GPU.
          fix: Use an fp8 or quantised version of it, a smaller model, or an option that keeps its layers in RAM until they are needed.
  sources: [https://github.com/sgl-project/sglang/issues/5576, https://github.com/sgl-project/sglang/issues/51]
  examples:
    match:
      - "vllm serve Qwen/Qwen2.5-32B-Instruct\n  File \"/env/vllm/model_executor/layers/linear.py\", line 189, in create_weights\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 540.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 100.00 MiB is free."
    ignore:
      - "vllm serve Qwen/Qwen2.5-7B-Instruct\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 540.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 100.00 MiB is free."

- id: attention-falls-back-on-old-gpu
  category: memory.gpu
  title: This GPU lacks the attention kernels that keep memory low
  refines: [gpu-out-of-memory]
  when:
    - {capability: '<8.0', offloads_to_ram: true, mentions: 'Tried to allocate ([5-9]|\d\d+)\.\d+ GiB'}
    - {capability: '<8.0', traceback_shows: 'scaled_dot_product_attention', mixed_precision: true, mentions: 'bf(loat)?16',
       memory_requested_percent: '>=30'}
  unless: {framework: vllm}
  priority: 2
  summary: In bfloat16, attention on a GPU older than the RTX 30 builds its whole matrix, here {{memory_requested}}.
  causes:
    - id: bfloat16-attention
      text: The memory-efficient kernel does run there in float16.
      fix: Switch the model, or only its attention, to float16. If the program has no such option, look for a fork for older GPUs.
    - oom-image-tokens
    - oom-work-size
  sources: [https://github.com/lllyasviel/FramePack/issues/351, https://github.com/Wan-Video/Wan2.1/issues/25]
  examples:
    match: ["FramePack fails on my Tesla P40.\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 28.87 GiB."]
    ignore: ["FramePack fails on my RTX 3060.\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 28.87 GiB."]

- id: gpu-is-a-slice
  category: memory.gpu
  title: The job has only a slice of the GPU
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold]
  when: {mentions: '\bMIG [1-4]g\.\d+gb'}
  unless: {memory_pattern: [other-process, capped, absurd]}
  priority: 1
  summary: The card is divided with MIG, and a process can use only its own slice, here {{budget_card|the size in its name}}.
  causes:
    - id: mig-slice-too-small
      text: The slice is too small for this work.
      fix: Ask the scheduler or the administrator for a whole GPU or a larger slice.
    - oom-work-size
  sources: [https://docs.nvidia.com/datacenter/tesla/mig-user-guide/supported-mig-profiles.html]
  examples:
    match: ["NVIDIA A100-SXM4-40GB MIG 1g.5gb\nRuntimeError: CUDA out of memory."]
    ignore: ["| MIG M. |\nRuntimeError: CUDA out of memory."]

- id: attention-matrix-too-large
  category: memory.gpu
  title: The full attention matrix does not fit on the GPU
  refines: [gpu-out-of-memory]
  when:
    - framework: torch
      memory_requested_percent: '>=10'
      mentions: '(\b(attn|attention)_?(weights|scores|probs)? = [^\n]*(matmul|softmax|einsum|bmm| @ )[^\n]*|in eager_attention_forward\n[^\n]*)\n[\s^~]*[\w.]*Error: CUDA'
  unless: [{memory_pattern: [other-process, capped, absurd, not-full]}, {oom_stage: known}, {app: [comfyui, webui]}, {trainer: known}, {batch_size: '>=2'},
    {only_evaluation_fails: true}]
  priority: 2
  summary: It asked for {{memory_requested}} at once, a size that grows with the square of the number of tokens or pixels.
  causes: [full-attention-matrix, oom-image-tokens, oom-work-size]
  sources: [https://github.com/vllm-project/speculators/pull/881]
  examples:
    match: ["    attn = attn.softmax(dim=-1)\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 8.00 GiB. GPU 0 has a total capacity of 23.64 GiB of which 1.00 GiB is free."]
    ignore: ["    attn = attn.softmax(dim=-1)\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 80.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 10.00 MiB is free."]

- id: gpu-memory-outside-torch
  category: memory.gpu
  title: Another library in the same process holds the GPU's memory
  refines: [gpu-out-of-memory]
  when: {memory_pattern: too-big, memory_outside_percent: '>=40'}
  unless: [{framework: vllm}, {mentions: 'vllm|sglang'}, {trainer: verl}]
  priority: 2
  summary: This process holds {{memory_outside}} that is not PyTorch's, whose own tensors take only {{memory_allocated}}.
  causes:
    - use: oom-second-framework
    - id: library-beside-torch
      text: A simulator, a renderer or a second framework keeps memory of its own.
      fix: Watch the GPU's memory to see which step takes it, and cap that library's memory or give it another GPU.
      variants:
        - when: {mentions: 'isaac|\bnum.envs\b'}
          fix: Lower the number of environments or cameras, and run the simulator headless.
  sources: [https://docs.jax.dev/en/latest/gpu_memory_allocation.html]
  examples:
    match: ['CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 24.00 GiB of which 100.00 MiB is free. Including non-PyTorch memory, this process has 23.80 GiB memory in use. Of the allocated memory 5.00 GiB is allocated by PyTorch, and 90.00 MiB is reserved by PyTorch but unallocated.']
    ignore: ['CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 24.00 GiB of which 100.00 MiB is free. Including non-PyTorch memory, this process has 23.80 GiB memory in use. Of the allocated memory 23.00 GiB is allocated by PyTorch, and 90.00 MiB is reserved by PyTorch but unallocated.']
