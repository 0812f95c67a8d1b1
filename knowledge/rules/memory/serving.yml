- id: kv-cache-too-small
  category: memory.gpu
  title: The KV cache cannot hold the model's full context
  priority: 2
  match:
    - pattern: 'larger than the maximum number of tokens that can be stored in KV cache( \((?P<tokens>\d+)\))?'
      line: "ValueError: The model's max seq len (4096) is larger than the maximum number of tokens that can be stored in KV cache (3664)."
      seen_in: vllm-project/vllm#2418
    - pattern: 'larger than the available KV cache memory([^\n]*estimated maximum model length is (?P<length>\d+))?'
      line: '(24.0 GiB KV cache is needed, which is larger than the available KV cache memory (3.18 GiB). Based on the available memory, the estimated maximum model length is 34736.'
      seen_in: vllm-project/vllm#34076
  summary: The server will not start unless one request of the longest allowed length fits beside the weights.
  causes:
    - id: default-context-length
      text: The context length is more than the cache can hold. Unless it is set, it is the model's maximum.
      fix: Set `--max-model-len` (`max_model_len` in Python) to what you need.
      unless: [{tokens: '<1024'}, {length: '<1024'}]
      variants:
        - fix: Set `--max-model-len` (`max_model_len` in Python) to {{tokens}} or less.
        - fix: Set `--max-model-len` (`max_model_len` in Python) to {{length}} or less.
    - id: small-gpu-share
      text: The server may use only {{budget_share|about 0.9}} of the GPU.
      fix: If nothing else runs on it, raise `--gpu-memory-utilization` to 0.95.
      changes: gpu_memory_utilization
      # From vLLM 0.34 on, the default is the whole GPU.
      unless: [{budget_share: '>=0.95'}, {mentions: 'KV cache already takes all device memory'}]
      likely: {budget_share: '<=0.70'}
    - id: weights-crowd-out-context
      text: The weights leave too little room for the context you need.
      options:
        - use more GPUs with `--tensor-parallel-size`
        - {fix: serve a quantised model, changes: quantised, unless: {quantised_model: true}}
        - {fix: halve the cache with `--kv-cache-dtype fp8`, changes: kv_cache_dtype=fp8}
        - {fix: run without speculative decoding, changes: no_speculation, when: {mentions: 'speculative.config\W{1,4}\{'}}
  sources:
    - https://github.com/QwenLM/Qwen3/issues/295
    - https://github.com/vllm-project/vllm/issues/2418
  examples:
    match:
      - 'ValueError: 16.00 GiB KV cache is needed, which is larger than the available KV cache memory (4.91 GiB).'
    ignore:
      - "ValueError: This model's maximum context length is 4096 tokens. However, you requested 5000 tokens."

- id: no-room-for-kv-cache
  category: memory.gpu
  title: No GPU memory is left for the KV cache
  priority: 2
  match:
    - pattern: 'No available memory for the cache blocks'
      line: 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'
      seen_in: vllm-project/vllm#10439
    - pattern: 'Not enough memory\. Please try to increase --mem-fraction-static'
      line: 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'
      seen_in: 'sglang 1.0.1: sglang/srt/model_executor/pool_configurator.py'
  summary:
    - The weights take {{budget_weights}} of the GPU's {{budget_card}}, and working memory fills the rest of the server's share.
    - The weights and working memory already fill the share of the GPU that the server may use.
  causes:
    - id: small-gpu-share
      text: That share is too small.
      fix: Raise `--gpu-memory-utilization` from {{budget_share|its present value}} to {{budget_share_higher|0.95}}.
      changes: gpu_memory_utilization
      unless:
        - {budget_share: '>=0.95'}
        - {app: sglang, budget_share: '>=0.92'}
        - {budget_weights_percent: '>=90'}
        - {mentions: 'KV cache already takes all device memory'}
      variants:
        - when: {mentions: 'increase --mem-fraction-static'}
          fix: Raise `--mem-fraction-static` from {{budget_share|its default}} to {{budget_share_higher|0.92}}.
          changes: mem_fraction_static
    - id: large-trial-run
      text: The trial run at start-up is sized for a long context and many requests.
      options:
        - {fix: 'lower `--max-model-len` to {{budget_context_lower|what you need}}', changes: context_length, unless: {context_length: '<=2048'}}
        - {fix: lower `--max-num-seqs`, changes: max_num_seqs}
      unless: {mentions: 'increase --mem-fraction-static'}
      likely: {budget_fit: roomy, budget_context: '>32768'}
      variants:
        - when: {multimodal: true}
          text: The trial run at start-up uses the longest context and the largest images and videos.
          fix: Lower `--max-model-len`, `--max-num-seqs` and `--limit-mm-per-prompt`.
          changes: [context_length, max_num_seqs, limit_mm_per_prompt]
    - id: weights-fill-gpu
      text: The weights take too much of the GPU.
      fix: Spread them over {{budget_gpus_needed|more}} GPUs with `--tensor-parallel-size`, or serve a quantised or smaller model.
      unless: {budget_fit: roomy}
    - use: oom-held-elsewhere
      unless: {budget_fit: tight}
    - oom-server-needs-room
  sources: [https://github.com/vllm-project/vllm/issues/10439]
  examples:
    ignore:
      - 'INFO 01-11 15:51:18 llm_engine.py:275] # GPU blocks: 229, # CPU blocks: 512'

- id: server-gpu-not-free
  category: memory.gpu
  title: The GPU is partly taken before the server starts
  priority: 2
  match:
    - pattern: 'on startup is less than desired GPU memory utilization'
      line: 'ValueError: Free memory on device cuda:0 (9.1/23.5 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).'
      seen_in: 'vllm 0.35.0: vllm/v1/worker/utils.py'
    - pattern: 'memory capacity is unbalanced\. Some GPUs may be occupied'
      line: 'The memory capacity is unbalanced. Some GPUs may be occupied by other processes.'
      seen_in: 'sglang 1.0.1: sglang/srt/distributed/bootstrap.py'
  summary: Only {{budget_free}} of its {{budget_card}} was free.
  causes:
    - oom-held-elsewhere
    - id: gpus-of-unequal-size
      when: {mentions: 'capacity is unbalanced'}
      unless: {budget_used_percent: '>=30'}
      likely: [{budget_used_percent: '<15'}, {gpu_said_free: true}]
      text: The check also fails if the GPUs differ in size, since each takes an equal part of the model.
      fix: Name only GPUs of one size in `CUDA_VISIBLE_DEVICES`.
    - id: share-of-whole-gpu
      text: The server asks for a share of the whole GPU, not of what is free.
      fix: To leave the rest as it is, pass `--gpu-memory-utilization {{budget_share_free}}`.
      likely: {budget_share_free: '>=0.75'}
      proven: {reporter_says: '\bon the same (gpu|card)\b|\bsecond (model|server|instance)\b'}
  sources: [https://github.com/pytorch/pytorch/issues/175666]
  examples:
    ignore:
      - 'INFO Free memory on device (23.1/23.5 GiB) on startup. Desired GPU memory utilization is (0.9, 21.2 GiB).'

- id: quantised-model-does-not-fit
  category: memory.gpu
  title: The quantised model does not fit in free GPU memory
  priority: 2
  match:
    - pattern: 'Some modules are dispatched on the CPU or the disk'
      line: 'ValueError: Some modules are dispatched on the CPU or the disk.'
      seen_in: 'transformers 5.18.0: transformers/quantizers/quantizer_bnb_4bit.py'
    - pattern: 'Make sure you have enough GPU RAM to fit the quantized model'
      line: 'Make sure you have enough GPU RAM to fit the quantized model.'
      seen_in: 'transformers 5.18.0: transformers/quantizers/quantizer_bnb_4bit.py'
  causes:
    - id: earlier-load-holds-gpu
      when: [{budget_model_percent: '<=75'}, {budget_model_in_4_bits: known, loads_in_4_bits: true}, {budget_model_in_4_bits: known, mentions: unsloth}]
      unless: {gpu_said_free: true}
      proven: {fails_in_cell: true}
      text: Quantised, this {{budget_model}} model fits into {{budget_card}}, so an earlier copy or another program probably holds the GPU.
      fix: Restart the notebook's kernel or end the earlier run, check that the GPU is empty, and load the model only once.
    - id: too-large-when-quantised
      text: The model is too large even when quantised.
      fix: Load it in 4 bits rather than 8, or use a smaller model or a larger GPU.
      variants:
        - when: [{loads_in_4_bits: true}, {reporter_says: '\b4.?bit'}]
          text: Even in 4 bits it has to fit wholly into the free memory of the GPUs that the program sees.
          fix: Take a smaller model. If there should be several GPUs, check `torch.cuda.device_count()` and pass `device_map="auto"`.
    - use: oom-held-elsewhere
      unless: [{budget_model_percent: '<=75'}, {budget_model_in_4_bits: known, loads_in_4_bits: true}, {budget_model_in_4_bits: known, mentions: unsloth}]
    - id: cpu-offload-not-enabled
      unless: [{task: training}, {mentions: unsloth}, {already_tried: llm_int8_enable_fp32_cpu_offload=True}]
      text: Offloading the rest to the CPU has to be asked for.
      fix: Set `llm_int8_enable_fp32_cpu_offload=True` in `BitsAndBytesConfig`, and expect it to be slow.
  sources: [https://github.com/meta-llama/llama-cookbook/issues/333, https://github.com/hustvl/Senna/issues/17]
  examples:
    match: ['ValueError: Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the quantized model.']
    ignore: ['Some parameters are on the meta device because they were offloaded to the cpu.']

- id: kv-cache-exhausted
  category: memory.gpu
  title: The running requests filled the KV cache
  priority: 2
  match:
    - pattern: '(Prefill|Decode) out of memory\. Try to lower your batch size'
      line: 'RuntimeError: Prefill out of memory. Try to lower your batch size.'
      seen_in: 'sglang 0.4.6.post5: sglang/srt/managers/schedule_batch.py'
    - pattern: 'Error: Out of memory\. Try to lower your batch size'
      line: 'RuntimeError: Out of memory. Try to lower your batch size.'
      context: SGLang crashes on my H100.
      seen_in: sgl-project/sglang#14942
  summary: The server ran out of token slots, not of GPU memory, so a lower `--mem-fraction-static` makes it worse.
  causes:
    - id: paged-slots-miscounted
      when: [{mentions: 'page.size[= ]+([2-9]|\d\d)'}, {reporter_says: 'page.size'}]
      text: With pages of several tokens, the scheduler can count more free slots than it can hand out.
      fix: Try `--page-size 1`, if your attention back end allows it.
      changes: --page-size=1
    - id: draft-tokens-not-counted
      when: {traceback_shows: 'speculative[\\/]'}
      proven: true
      text: The scheduler left too few slots for the draft tokens of speculative decoding.
      fix: Until that is mended, lower `--speculative-num-draft-tokens` or `--max-running-requests`.
    - id: too-many-running-requests
      text: The scheduler let in more requests than the cache can finish.
      fix: Lower `--max-running-requests`, or raise `--schedule-conservativeness` to 1.3.
      changes: [max_running_requests, schedule_conservativeness]
    - id: small-gpu-share
      text: The cache is small.
      fix: Raise `--mem-fraction-static` to {{budget_share_higher}}.
      changes: mem_fraction_static
  sources: [https://github.com/sgl-project/sglang/issues/4602]
  examples:
    ignore: ['Decode out of memory happened. #retracted_reqs: 2, #new_token_ratio: 0.0980 -> 0.2150']
