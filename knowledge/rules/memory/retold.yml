# Apart from gpu-out-of-memory because so many other things run out of memory too.
- id: gpu-out-of-memory-retold
  category: memory.gpu
  title: The GPU seems to run out of memory
  hints:
    - pattern: '\b(cuda|gpu|vram)\W{1,3}OOM\b'
      line: 'Training crashes with a CUDA OOM on my RTX 3060.'
    - pattern: '\bOOM (error|on|when|while|during|with|in|at|after|issue)'
      line: 'OOM during validation on my RTX 3060, and the run fails.'
    - pattern: '\b(gets?|got|getting|gives?( me)?|gave( me)?|throws?|into|hits?|causes?|goes|still|always) (an? )?OOM\b'
      line: 'I keep getting OOM on my RTX 3060'
    - pattern: '\bout.of.(gpu |cuda |video )?(memory|vram)'
      line: 'Both an RTX 3090 and an A100 go out of memory for me.'
    - pattern: '(not enough|insufficient) (free )?(gpu memory|vram|video memory)'
      line: 'It fails on my RTX 3060 and says there is not enough VRAM.'
    - pattern: '\b(insufficient memory\W? error|error of insufficient memory)'
      line: 'Training on my RTX 3060 gives me an insufficient memory error.'
    - pattern: '\bOutOfMemoryError'
      line: 'The demo fails with an OutOfMemoryError on my RTX 3060.'
    - pattern: 'Failed copying input tensor from'
      line: 'Training on my RTX 3060 stops with "Failed copying input tensor from CPU to GPU".'
    - pattern: '报(错)?内存不足'
      line: '用两张A100显卡微调，训练到一半报内存不足，报错了'
    - pattern: 'OOM ?了'
      line: '3090显卡推理失败，OOM了'
    - pattern: '爆显存'
      line: '训练的时候报错，爆显存了怎么办'
    - pattern: '显存(不足|不够|溢出|爆|炸)'
      line: '训练的时候报错，显存不足怎么办'
    - pattern: '(出现|报|会|就|导致)\s*OOM'
      line: '用3090显卡训练的时候报错，出现OOM'
    - pattern: '\A[^\n]*(?-i:\bOOM\b)'
      line: 'Qwen OOM on an RTX 3060'
      in_title: true
    - pattern: '\b(an|the|this) OOM\b'
      line: 'Training fails on my RTX 3060. How do I fix this OOM?'
    - pattern: '(?-i:\bOOMs\b|\bOOMed\b)'
      line: 'It crashes on my RTX 3060, where the second epoch always OOMs.'
    - pattern: '\b(raises?|meets?|encounter\w*|error of|go|going|went|is|was|with|to|of) (?-i:OOM)\b'
      line: 'My run on an RTX 3060 fails with OOM.'
    - pattern: '\b(cuda|gpu|vram) (memory|mem|allocation) (error|overflow)'
      line: 'Training fails on my RTX 3060 with a GPU memory error.'
    - pattern: '\b(vram|gpu memory) (is |was )?(not enough|insufficient|full|exhausted|runs out|ran out)'
      line: 'Training fails on my RTX 3060 because the VRAM is full.'
  told: gpu_memory_falls_short
  ignore:
    - pattern: 'do not worry'
      line: 'Caught error (If out of memory error do not worry)'
      context: Training fails on my RTX 3060.
    - pattern: 'not a failure'
      line: 'The allocator ran out of memory. The caller indicates that this is not a failure'
      context: Training fails on my RTX 3060.
    - pattern: 'retrying with tiled'
      line: 'Ran out of memory when regular VAE decoding, retrying with tiled VAE decoding.'
      context: Sampling fails on my RTX 3060.
    - pattern: 'of pinned memory'
      line: 'failed to allocate 512.00 MiB of pinned memory: out of memory'
      context: Loading fails on my RTX 3060.
    - pattern: 'Decode out of memory'
      line: 'VAE Decode out of memory, falling back to tiles'
      context: Sampling fails on my RTX 3060.
    - pattern: 'memory space [hv]'
      line: 'Ran out of memory in memory space vmem.'
      context: It works on my RTX 3060, but fails here.
    - pattern: '(n.t|\bnot) (\w+\W{1,2}){0,4}an? (OOM|out.of.memory)'
      line: "I get NaN on two GPUs. It doesn't appear to be an OOM issue."
    - pattern: '\b(prevent|avoid|mitigat)\w* (\w+ ){0,2}(OOM|out.of.memory)'
      line: 'Training fails on my RTX 3060 with the batch size that I chose to avoid the usual OOM error.'
    - pattern: '\b(java|heap|bazel|npm|compiler|compiling|cgroup|libgomp)\b'
      line: 'I get a failed CUDA build because bazel runs out of memory'
    - pattern: '\b(possibility|risk|chance) of (\w+ ){0,2}(OOM|out.of.memory)'
      line: 'It fails to start on my RTX 3060. Is there a risk of running out of memory?'
    - pattern: '\bprevent\w* (\w+ ){1,2}from (\w+ )?(OOM|out.of.memory)'
      line: 'It fails on my RTX 3060. How do I prevent GPU0 from running out of memory?'
    - pattern: '# [^\n]*\bno OOM'
      line: 'load_in_4bit = True  # smaller weights, and so no OOMs'
      context: Loading fails on my RTX 3060.
    - pattern: '\b(may|might) (\w+ )?(cause|lead to|result in) (\w+ ){0,2}(OOM|out.of.memory)'
      line: 'It fails to start on my RTX 3060, and this line may cause OOM problems.'
    - pattern: '\(e\.?g\W{1,3}OOM\)'
      line: 'Loading on my RTX 3060 ends in an OOM? It says: likely due to unexpected failures (e.g., OOM) or a slow node.'
    - pattern: 'OOM.?kill'
      line: 'Training fails on my RTX 3060, and the log names the OOM killer.'
    - pattern: 'Out of memory: Kill'
      line: 'Out of memory: Killed python3'
      context: Training fails on my RTX 3060.
    - pattern: 'allocator \(?(cpu|mklcpu|\w+_host)'
      line: 'Allocator (mklcpu) ran out of memory trying to allocate 2.1GiB.'
      context: Training fails on my RTX 3060.
    # Unless its size follows, as in a list of the machine's parts.
    - pattern: '\b(cpu|host|system) (ram|memory|OOM)\b(\D{6}|\D*$)'
      line: 'Training on my RTX 3060 fails with an OOM in system RAM.'
    - pattern: 'node running low on memory'
      line: 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
      context: Training fails on my RTX 3060.
    - pattern: 'cuda(MallocHost|HostAlloc)'
      line: 'Training on my RTX 3060 fails with an OOM in cudaMallocHost.'
  unless:
    - {ended_in: exception, memory_error_shown: false}
    - {blames_ram: true, blames_gpu_memory: false, jetson: false}
    - {blames_gpu_memory: false, reporter_says: '\b(run|running|train\w*)\b[^.\n]{0,30} on (the )?cpus?\b'}
    - {memory_is_an_aside: true, gpu_library: [tensorflow, onnxruntime], title_complains: false}
    - {memory_is_an_aside: true, gpu_library: tensorflow, asks_nothing: true}
    - {memory_is_an_aside: true, framework: [vllm, llamacpp]}
    - {title_is_elsewhere: true, memory_is_an_aside: true, asks_for_other_gpu: false, other_gpus_idle: false, asks_memory_needed: false}
    - {reporter_says: '\A[^\n]*\b(without (a )?gpu|cpu.only|out of ram)\b'}
    - {reporter_says: '\bno longer (get|have|see) (an |the )?(oom|out.of.memory)'}
    # A request, or a question on what would happen.
    - {oom_happened: false, reporter_says: '\A\W*feature( request)?\s*[:\]]'}
    - {oom_happened: false, asks_memory_needed: false, reporter_says: '\A[^\n]*(\?|question)[\s\S]*\b(will|would) (lead to|cause|be) (an? )?(oom|out.of.memory)'}
    # A reporter who blames one feature of a server has already tried the usual settings.
    - {framework: vllm, named_feature: known, asks_nothing: true}
    - {blames_gpu_memory: false, mentions: 'bazel build|build_pip_package|build fails'}
  summary:
    - when: {asks_whether: more-ram}
      unless: {jetson: true}
      text: More RAM does not help, unless the program can offload to it, since it is the GPU's own memory that ran out.
    - when: {asks_whether: more-gpus}
      text: A second GPU helps only if the program splits the batch or the model between the two, as their memory is not pooled.
    - when: {asks_whether: smaller-batch}
      text: A smaller batch is slower and makes training noisier; gradient accumulation gives nearly the result of the larger one, except under batch norm.
  # Whoever has found a leak, or a version in which it fits, knows that less work would need less memory.
  causes:
    - id: tensorflow-capped
      when: {gpu_library: tensorflow, mentions: 'per_process_gpu_memory_fraction ?= ?0?\.[1-6]'}
      proven: {gpu_library: tensorflow}
      text: '`per_process_gpu_memory_fraction` and `allow_growth` give TensorFlow less memory or give it later; neither makes the model need less.'
      fix: Remove the fraction, and halve the batch size until it fits.
    - use: oom-framework-pool
      when: {reporter_says: '(multiple|several|two|many|all the) (\w+ ){0,3}(processes|tasks|workers|sessions)'}
      unless: {asks_for_change: true}
      proven: {framework: tensorflow}
    - use: quantised-while-loading
      proven: {reporter_says: '\bload'}
    - id: vae-decodes-at-once
      when:
        - {reporter_says: '\b(during|in|at|on|when|while) (the )?vae.?decod'}
        - {reporter_says: '\bvae.?decod\w* (\w+ ){0,3}(oom|out of memory)'}
        - {reporter_says: '\b(during|in|at|on|when|while|reaches) (the )?decod', mentions: 'video|frames|latent|diffus|comfy|[it]2v'}
      unless: {task: training}
      likely: {reporter_says: 'vae|decod'}
      proven: {reporter_says: '\A[^\n]*(vae|decod)|\bvae.?decod\w* (\w+ ){0,3}(oom|out of memory)'}
      text: The VAE decodes the whole result in one piece.
      fix: Decode in tiles (VAE Decode (Tiled) in ComfyUI, `pipe.vae.enable_tiling()` in diffusers), or make the output smaller.
      changes: tiling
    - id: predict-joins-outputs
      when: {gpu_library: tensorflow, reporter_says: '\A[^\n]*\bpredict\b'}
      unless: {memory_grows: true}
      proven: {reporter_says: '\blarge'}
      text: '`predict` joins the outputs of all batches on the GPU, so a smaller batch does not help.'
      fix: Loop over the batches with `predict_on_batch`, and join the results with NumPy.
    - use: tensorflow-needs-more-now
      unless: {asks_nothing: true}
    - oom-after-update
    - gpus-do-not-pool
    - oom-while-saving
    - oom-in-evaluation
    - oom-above-stated-figure
    - oom-trainer-settings
    - oom-checkpointing-off
    - oom-image-tokens
    - oom-long-sequence
    - use: oom-after-a-while
      unless: [{gpu_library: tensorflow, asks_nothing: true, models_in_turn: false}, {fits_otherwise: true}, {reporter_says: '\bleak|\b(never|not) (being )?(released|freed)'}]
    - oom-server-feature
    - use: oom-server-share
      unless: [{memory_grows: true}, {budget_fit: exceeds}, {oom_said_loading: true}]
    - use: oom-work-size
      unless: [{gpu_library: tensorflow, asks_nothing: true}, {memory_grows: true}, {fits_otherwise: true}, {broke_after_update: true}, {reproducer: true}, {versions_compared: true},
        {oom_isolated: true}, {oom_said_loading: true, ran_for_a_while: false, framework: [torch, vllm]}, {tensorflow_cluster: true},
        {already_tried: resolution, task: training, tried_smaller_batch: true},
        {gpu_library: tensorflow, reporter_says: '\A[^\n]*\bpredict\b'}]
    - use: oom-held-elsewhere
      when: [{jetson: true}, {gpu_is_shared: true}, {already_tried: resolution, still_fails: true},
        {already_tried: resolution, smaller_one_fits: false, budget_card_gib: '>=6'}]
      unless: [{fits_otherwise: true}, {broke_after_update: true}]
      likely: [{jetson: true}, {gpu_is_shared: true}]
    - oom-too-little-reserved
    - use: oom-model-size
      unless: [{gpu_library: tensorflow, asks_nothing: true}, {reproducer: true}, {oom_isolated: true}, {tensorflow_cluster: true}, {versions_compared: true}]
      likely:
        - {trains_embeddings: true}
        - {asks_memory_needed: true, purpose: other, fails_when_large: false, many_inputs: false}
        - {purpose: training, names_adapter: false, budget_weights_percent: '>=25', ran_for_a_while: false}
        - {budget_fit: exceeds}
        - {oom_said_loading: true}
        - {task: training, smaller_one_fits: true, engine: torch, large_model: false}
        - {trains_all_weights: true, splits_weights: false, ran_for_a_while: false}
    - use: oom-needless-on-gpu
      unless: [{memory_grows: true}, {fits_otherwise: true}, {broke_after_update: true}, {oom_isolated: true}]
    - use: oom-server-needs-room
      unless: [{still_fails: false}, {versions_compared: true}]
  asks:
    - use: error-text
      unless: [{gpu_library: tensorflow, asks_nothing: true}, {reproducer: true}, {memory_grows: true}, {fits_otherwise: true}, {oom_isolated: true},
        {smaller_one_fits: true}, {other_gpus_idle: true}]
    - use: gpu-model
      unless: [{gpu_library: tensorflow, asks_nothing: true}, {reproducer: true}, {memory_grows: true}, {fits_otherwise: true}, {reporter_says: '\d ?Gi?B?\b'},
        {other_gpus_idle: true}, {trainer: known}, {broke_after_update: true}, {oom_isolated: true}]
  sources: [https://github.com/CompVis/stable-diffusion/issues/39]

# Naming such a trainer names the GPU, and these wordings are complaints by themselves.
- id: trainer-out-of-memory-retold
  category: memory.gpu
  title: The GPU seems to run out of memory
  fallback: true
  match:
    - pattern: '(却|报|就|还是|出现)\s*(显存(溢出|不足|不够)|内存不足)'
      line: '同样的长度却显存溢出'
      context: llamafactory-cli train
      seen_in: hiyouga/LlamaFactory#3386
    - pattern: '\bI (\w+ ){0,5}(encounter|encountered|ran) out.of.memory'
      line: 'I often encounter out-of-memory errors.'
      context: llamafactory-cli train
      seen_in: open-thoughts/open-thoughts#6
  when: {trainer: [llamafactory, swift, kohya, ai-toolkit]}
  unless:
    - {ended_in: exception}
    - {blames_ram: true, blames_gpu_memory: false}
  causes:
    - oom-while-saving
    - oom-in-evaluation
    - oom-trainer-settings
    - oom-image-tokens
    - oom-long-sequence
    - use: oom-model-size
      likely: [{budget_fit: exceeds}, {trains_all_weights: true, splits_weights: false, ran_for_a_while: false}]
  asks: [error-text]
  sources: [https://github.com/hiyouga/LlamaFactory/issues/3386]
  examples:
    ignore: ['I often encounter out-of-memory errors in my browser.']
