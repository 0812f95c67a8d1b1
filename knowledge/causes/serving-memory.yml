# vLLM and SGLang fill their share of the GPU with the KV cache, so what helps depends on the stage that failed.
causes:
  oom-server-share:
    when: {framework: vllm}
    # The cache does not exist yet in these stages.
    unless:
      - {oom_stage: [start, loading, checkpoint, profiling, waking]}
      - {traceback_shows: 'in profile_run'}
      - {budget_fit: exceeds}
      - {trainer: verl}
    text: The KV cache leaves too little room for everything else.
    fix: Lower `--gpu-memory-utilization` to {{budget_share_lower}}.
    changes: gpu_memory_utilization
    variants:
      - when: {trainer: trl, traceback_shows: 'grpo_trainer\.py'}
        text: vLLM's cache leaves too little room for the trainer.
        fix: Lower `vllm_gpu_memory_utilization` in `GRPOConfig`, to about 0.7 on a GPU of its own and 0.3 on a shared one.
      - when: {app: sglang}
        fix: Lower `--mem-fraction-static` from {{budget_share|its default}} to {{budget_share_lower}}.
        changes: mem_fraction_static
      - fix: Lower `--gpu-memory-utilization` from {{budget_share}} to {{budget_share_lower}}.
        changes: gpu_memory_utilization

  oom-server-stage:
    when: {framework: vllm, oom_stage: [waking, warmup, capture, profiling, prefill, decode]}
    unless: [{trainer: verl}, {oom_stage: prefill, multimodal: true, sends_images: true, oom_said_loading: false}]
    likely: [{oom_stage: [waking, warmup, profiling]}, {oom_stage: capture, budget_fit: tight}, {oom_stage: prefill, mentions: 'chunked.prefill.size\W{1,2}-1'}]
    text: Capturing CUDA graphs needs memory beyond the server's share.
    fix: Add `--enforce-eager`, which costs some speed.
    changes: --enforce-eager
    variants:
      - when: {oom_stage: capture, app: sglang, packages: {sglang: '>=0.5.15'}}
        fix: Capture fewer with `--cuda-graph-max-bs-decode 16`.
        changes: cuda_graph_max_bs_decode
      - when: {oom_stage: capture, app: sglang}
        fix: Capture fewer with `--cuda-graph-max-bs 16`, or none with `--disable-cuda-graph`.
        changes: --disable-cuda-graph
      - when: {oom_stage: waking, purpose: other, server_in_trainer: false}
        text: Another engine, a trainer or some other process took the memory that the engine gave up when it went to sleep.
        fix: Find it in `nvidia-smi`, and stop it or put it to sleep before you wake this engine. If both must run, lower `gpu_memory_utilization`.
      - when: {oom_stage: waking}
        text: The trainer still holds the memory that the engine gave up when it went to sleep.
        fix: Lower the engine's `gpu_memory_utilization` to 0.5 or less, or offload the trainer's weights and optimizer.
      - when: {oom_stage: warmup, max_num_seqs: '<=32'}
        text: The CUDA graphs took what the warm-up needs, and `--max-num-seqs` is low already.
      - when: {oom_stage: warmup}
        text: The warm-up samples for the largest number of requests at once.
        fix: Lower `--max-num-seqs` to 32.
        changes: max_num_seqs
      - when: {oom_stage: profiling, multimodal: true}
        text: The trial run at start-up uses as many images and videos as a prompt may hold, at their largest size.
        fix: Lower `--limit-mm-per-prompt` (video to 0 if you send none), and cap `max_pixels` in `--mm-processor-kwargs`.
      - when: {oom_stage: profiling}
        text: The trial run at start-up is sized for the longest context and the most requests.
        options:
          - {fix: 'lower `--max-model-len` to {{budget_context_lower|what you need}}', changes: context_length, unless: {context_length: '<=2048'}}
          - {fix: lower `--max-num-seqs`, changes: max_num_seqs}
      - when: {oom_stage: prefill, mentions: 'chunked.prefill.size\W{1,2}-1'}
        text: It failed in prefill, and with chunking off a long prompt is processed in one piece.
        fix: Replace the -1 with `--chunked-prefill-size 4096`.
      - when: {oom_stage: prefill, multimodal: true, sends_images: false, mentions: 'in (get_image_feature|embed_mm_inputs)|self\.visual\('}
        text: It failed in the vision encoder, whose memory grows with the pixels and is not part of the server's plan.
        options:
          - send smaller or fewer images in a request
          - {fix: lower `--max-running-requests`, changes: max_num_seqs}
      - when: {oom_stage: prefill}
        text: It failed in prefill, where memory grows with the tokens in one chunk.
        fix: Lower `--chunked-prefill-size`, to 2048 or less.
        changes: chunked_prefill_size
      - when: {oom_stage: decode}
        text: It failed in decoding, where memory grows with the number of requests.
        fix: Lower `--max-running-requests`.
        changes: max_running_requests

  oom-server-feature:
    when:
      - {framework: vllm, reporter_says: 'speculative (decod|sampl|token|model|infer)|\b(eagle\d?|mtp)\b|draft model'}
      - {framework: vllm, traceback_shows: ', in \w*logprobs?\b|(spec_decode|speculative)[\\/]'}
      - {framework: vllm, multimodal: true, sends_images: true, oom_said_loading: false, purpose: other}
    unless: [{oom_stage: [start, waking]}, {trainer: verl}, {multimodal: true, oom_stage: [loading, profiling, capture, cache, warmup]}]
    likely: {framework: vllm}
    text: Speculative decoding keeps state that the server's memory plan leaves out.
    fix: Use fewer speculative tokens, or run without it. If memory still climbs from batch to batch, that is a leak to report.
    variants:
      - when: {app: sglang, multimodal: true, sends_images: true, packages: {sglang: '>=0.5.18'}}
        unless: {already_tried: [image_processor_backend=pil, --disable-fast-image-processor]}
        text: Images are prepared on the first GPU and then encoded, in memory that grows with their pixels and is not part of the server's plan.
        fix: Send smaller images or fewer frames, and pass `--image-processor-backend pil`, which prepares them on the CPU.
      - when: {app: sglang, multimodal: true, sends_images: true}
        unless: {already_tried: [image_processor_backend=pil, --disable-fast-image-processor]}
        text: Images are prepared on the first GPU and then encoded, in memory that grows with their pixels and is not part of the server's plan.
        fix: Send smaller images or fewer frames, and pass `--disable-fast-image-processor`, which prepares them on the CPU.
      - when: {multimodal: true, sends_images: true}
        text: The vision encoder's memory grows with the pixels of the images in flight.
        fix: Send smaller images or fewer frames, and fewer in one request.
      - when: {oom_stage: loading}
        text: Speculative decoding loads a draft model beside the main one.
        fix: Name a small draft model that was made for this one, or run without the speculative options.
      - when: {traceback_shows: ', in \w*logprobs?\b'}
        text: Log probabilities of a prompt take its length × the vocabulary, which the server's memory plan leaves out.
        fix: Ask only for those of the output, or prefill in chunks of 1024 tokens or less.

  oom-server-needs-room:
    when: {framework: vllm}
    # Whoever has found a leak, or a version or an option with which it fits, does not need more room.
    unless: [{oom_stage: [start, waking]}, {trainer: known}, {memory_grows: true}, {fits_otherwise: true}, {broke_after_update: true}, {oom_isolated: true},
      {oom_stage: loading, budget_fit: roomy}]
    last_resort: true
    text: If the server's settings are not enough, the model and its context need more room than this.
    options:
      - {fix: shorten the context with `--context-length`, when: {app: sglang}, changes: context_length, unless: [{oom_stage: loading}, {context_length: '<=4096'}]}
      - {fix: shorten the context with `--max-model-len`, changes: context_length, unless: [{app: sglang}, {oom_stage: loading}, {context_length: '<=4096'}]}
      - {fix: serve a quantised checkpoint, changes: quantised, unless: {quantised_model: true}}
      - {fix: take a smaller model, when: {quantised_model: true}, changes: smaller_model}
      - spread it over more GPUs with `--tensor-parallel-size`

  quantised-while-loading:
    when: {framework: vllm, mentions: '(quantization\W{1,4}fp8|torchao.config\W{1,4}\w+wo)'}
    unless: [{mentions: '[-_](fp8|awq|gptq)\b|deepseek'}, {traceback_shows: 'speculative[\\/]'}]
    text: Quantising at start-up can need the 16-bit weights on the GPU first.
    fix: Serve a checkpoint that is already quantised (AWQ, GPTQ or FP8).
