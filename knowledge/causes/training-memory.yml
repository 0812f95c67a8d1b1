# Whoever uses a ready-made trainer or a vision-language model changes settings, not code, so each step names them.
causes:
  oom-checkpointing-off:
    when: {task: training, mentions: '--gradient.checkpointing[ =]false'}
    unless: {oom_stage: [start, loading, checkpoint, optimizer, metrics]}
    likely: {task: training}
    text: Your command turns gradient checkpointing off, so every layer's activations stay in memory.
    fix: Pass `--gradient_checkpointing true`, which costs about a quarter more time.
    changes: gradient_checkpointing=true

  oom-image-tokens:
    when: {engine: torch, multimodal: true}
    unless:
      - {framework: vllm}
      - {app: [comfyui, webui]}
      - {oom_stage: [start, loading, checkpoint, optimizer, metrics]}
      - {budget_fit: exceeds}
      # LLaVA scales every image to one size.
      - {purpose: training, mentions: 'llava_llama\.py', sends_images: false, memory_requested_percent: '<3'}
    likely: [{purpose: other}, {memory_requested_percent: '>=15'}, {batch_size: 1}, {ran_for_a_while: true}, {memory_grows: true}]
    text: A large image or a video becomes many thousands of tokens.
    fix: >-
      Downscale the images and send fewer frames. For Qwen-VL, pass `max_pixels=1280 * 28 * 28` to the processor, and load
      the model with `attn_implementation="flash_attention_2"`.
    changes: max_pixels
    variants:
      - when: {mentions: '--max.pixels[ =]\d|\bmax_pixels ?= ?\d'}
        unless: {trainer: [llamafactory, swift]}
        fix: Halve your `max_pixels`, and check that it reaches the processor. Each 28 by 28 pixels are one token in Qwen2-VL.
        changes: max_pixels
      - unless: [{mentions: 'qwen'}, {trainer: [llamafactory, swift]}]
        fix: Downscale the images or lower the number of tiles per image, and send fewer frames.
        changes: resolution
      - when: {trainer: llamafactory}
        fix: Lower `image_max_pixels` (262144 is 512 by 512), and for videos `video_max_pixels` and `video_maxlen`.
      - when: {trainer: swift}
        fix: Set the variable `MAX_PIXELS` to 1003520, or halve it if it is set, and for videos lower `VIDEO_MAX_PIXELS` and `FPS_MAX_FRAMES`.

  oom-long-sequence:
    when: {trainer: [llamafactory, swift, trl]}
    unless:
      - {oom_stage: [start, loading, checkpoint, optimizer, metrics, waking, cache, capture, profiling, warmup]}
      - {budget_fit: exceeds}
      - {traceback_shows: 'in _initialize_kv_caches'}
      - {title_says_loading: true, ran_for_a_while: false}
      - {oom_said_loading: true, memory_error_shown: false, ran_for_a_while: false}
    likely: [{ran_for_a_while: true}, {oom_mid_run: true}, {memory_grows: true}, {long_sequences: true}]
    text: The longest samples set the peak, so a run can fail long after it starts.
    fix: Lower the batch size per GPU and then the maximum length, and turn on FlashAttention and `use_liger_kernel`.
    variants:
      - when: {trainer: trl, mentions: 'GRPO(Trainer|Config)|num_generations'}
        text: GRPO holds `num_generations` completions of each prompt at once, with their logits.
        fix: Lower `max_completion_length` and `num_generations`. To keep the latter, raise `gradient_accumulation_steps` rather than the batch.
      - when: {trainer: trl, smaller_one_fits: true}
        text: Activations and logits grow with the batch × the length.
        options:
          - {fix: use a batch of 1 with gradient accumulation, unless: {batch_size: 1}}
          - {fix: turn on gradient checkpointing if it is off, changes: --gradient_checkpointing, unless: {recomputes_activations: true}}
          - split the few longest samples
      - when: {trainer: llamafactory, batch_size: '>=2'}
        fix: Lower `per_device_train_batch_size` from {{batch_size}}, then `cutoff_len`. Gradient accumulation keeps the effective size.
      - when: {trainer: llamafactory}
        options:
          - {fix: use a batch of 1 with gradient accumulation, changes: batch_size}
          - {fix: lower `cutoff_len`, changes: sequence_length}
          # Liger came after the package had dropped its old name.
          - {fix: 'set `flash_attn: fa2` and `enable_liger_kernel: true` to keep the length', changes: enable_liger_kernel=true, unless: {mentions: llmtuner}}
          - {fix: leave out the few longest samples, when: {already_tried: [enable_liger_kernel=true, sequence_length]}}
      - when: {trainer: trl, tried_smaller_batch: true}
        fix: Lower `max_seq_length` or the trainer's `max_length`. DPO and ORPO hold two sequences for each sample.
      - when: {trainer: trl, mentions: unsloth}
        fix: Lower `per_device_train_batch_size` and raise `gradient_accumulation_steps`, then lower `max_seq_length`.
      - when: {trainer: swift}
        options:
          - {fix: use a batch of 1 with gradient accumulation, changes: batch_size}
          - {fix: lower `--max_length`, changes: sequence_length}
          - {fix: pass `--attn_impl flash_attn`, changes: attn_impl=flash}
          - {fix: pass `--use_liger_kernel true`, changes: use_liger_kernel=true}
          - {fix: leave out the few longest samples, when: {already_tried: [use_liger_kernel=true, sequence_length]}}

  oom-trainer-settings:
    when: {trainer: [kohya, ai-toolkit, verl]}
    unless:
      - {oom_stage: start}
      - {framework: tensorflow}
      - {trainer: verl, oom_stage: [loading, checkpoint]}
      - {mentions: '\bflux|\bsd3|musubi', already_tried: blocks_to_swap}
    likely: {trainer: known}
    text: The settings that save memory are off by default.
    fix: >-
      Turn on `gradient_checkpointing`, `cache_latents` and, if you train only the U-Net, `cache_text_encoder_outputs`.
      Use a batch of 1 and AdamW8bit or Adafactor. For a LoRA, check that you are not on the Dreambooth tab.
    variants:
      - when: {trainer: kohya, mentions: '\bflux|\bsd3|musubi'}
        text: A model of this size has to be kept partly in RAM.
        fix: >-
          Set `blocks_to_swap` to about 20, with `gradient_checkpointing`. For a LoRA also turn on `fp8_base`, and check
          that you are not on the Dreambooth tab.
        changes: blocks_to_swap
      - when: {trainer: ai-toolkit}
        text: The model and its text encoder do not fit on the GPU together.
        fix: Turn on Low VRAM and Cache Text Embeddings, quantise both, and raise their shares under Layer Offloading.
      - when: {trainer: verl, oom_stage: [waking, cache, capture, profiling, warmup, prefill, decode]}
        text: The rollout engine and the actor share each GPU, and together they do not fit.
        fix: >-
          Lower `rollout.gpu_memory_utilization` to 0.5 or less, and turn on the actor's `param_offload` and
          `optimizer_offload`. For a large model, raise `rollout.tensor_model_parallel_size`.
      - when: {trainer: verl}
        text: Too many tokens go through one GPU at a time; `train_batch_size` does not change that.
        fix: >-
          Lower `ppo_micro_batch_size_per_gpu` and `log_prob_micro_batch_size_per_gpu`, or with `use_dynamic_bsz` lower
          `ppo_max_token_len_per_gpu`. Then turn on the actor's `param_offload` and `optimizer_offload`.
