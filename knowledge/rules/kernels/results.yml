- id: image-is-nan
  category: other
  title: The model's numbers overflow to NaN, which comes out as black
  warnings: true
  match:
    - pattern: 'A tensor with (all )?NaNs was produced in (?P<part>Unet|VAE)'
      line: 'modules.devices.NansException: A tensor with all NaNs was produced in VAE.'
      context: 'stable-diffusion-webui'
      seen_in: AUTOMATIC1111/stable-diffusion-webui#6923
    - pattern: 'invalid value encountered in cast\s+[^\n]*(255|uint8)'
      line: "nodes.py:1590: RuntimeWarning: invalid value encountered in cast\n  img = Image.fromarray(np.clip(i, 0, 255).astype(np.uint8))"
      context: 'ComfyUI saves nothing but black.'
      seen_in: Comfy-Org/ComfyUI#9629
    - pattern: '\b(all|completely|entirely|pure|solid|totally|only|nothing but|generat\w+|outputs?|produc\w+|get|gets|getting|gives?) (an? |only )?black (image|video|output|picture|frame)s?\b'
      line: 'ComfyUI gives me a completely black image.'
      seen_in: QwenLM/Qwen-Image#68
    - pattern: '\b(image|video|output|picture)s? (is|are|comes? out) (always |just )?(all|completely|entirely|pure|totally) black'
      line: 'In ComfyUI my video is all black.'
      unconfirmed: true
    - pattern: '\Ablack (image|video|output)'
      line: 'Black images in ComfyUI'
      in_title: true
      seen_in: QwenLM/Qwen-Image#68
  when: [{app: [comfyui, webui, diffusers]}, {part: known}, {sage_attention: true}, {gtx_16: true}, {mentions: 'diffusers[\\/]+image_processor'}]
  unless:
    - {os: macos}
    - {no_gpu: true}
    - {known_to_help: [sage_off, mixed_precision]}
    - {reporter_says: '(without|remov\w+|disabl\w+) \S*sage[^.\n]*\b(normal(ly)?|fine|correct(ly)?)\b'}
    - {reporter_says: '\A[^\n]*\b(masks?|alpha|transparen\w+|depth|crop|background|load image)\b'}
    - {mentions: 'NSFW content'}
  echo_of: [assert.*, fault.*, memory.*, install.*, usage.*, cudnn.*, cublas.*]
  causes:
    - id: float16-on-gtx-16
      text: GTX 16 cards often give NaN in float16.
      fix: Run the model in float32, which takes twice the memory.
      when: {gtx_16: true}
      variants:
        - when: [{app: webui}, {part: known}]
          fix: Add `--upcast-sampling --no-half-vae` to `COMMANDLINE_ARGS`, and failing that `--precision full --no-half --medvram`. Forge takes `--all-in-fp32` instead.
          changes: --no-half
        - when: {app: comfyui}
          fix: Start ComfyUI with `--force-fp32`.
          changes: --force-fp32
    - id: sage-default-kernel-overflows
      when: {reporter_says: '\A[^\n]*(use-sage|sage[^\n]*\b(flag|argument|parameter|start-?up|qwen))', mentions: 'comfy|custom.nodes?\b'}
      text: The kernel that `--use-sage-attention` picks overflows with some models, such as Qwen-Image.
      fix: >-
        To keep the speed, start without the flag and put KJNodes' Patch Sage Attention node behind the model loader, set to
        `sageattn_qk_int8_pv_fp16_cuda`.
      unless: [{mentions: 'patch.?sage|pv_fp16_cuda'}, {capability: '<8.0'}, {capability: '>=10'}]
    - use: without-sage-attention
      text: SageAttention overflows with some models, such as Qwen-Image and Wan.
      when: [{sage_attention: true}, {app: comfyui}]
      unless: [{capability: '<8.0', sage_attention: false}, {sage_attention: false, mentions: 'Using (pytorch|xformers) attention'}]
    - id: fast-accumulation
      text: '`--fast` adds up in float16.'
      fix: Start ComfyUI without it.
      when: {app: comfyui, mentions: '--fast\b|fp16.accumulation'}
    - id: model-overflows
      text: The model needs more range than float16 has.
      fix: Load it in bfloat16, or in float32 on a GPU older than the RTX 30.
      unless: [{gtx_16: true}, {part: VAE}]
      variants:
        - when: [{app: webui}, {part: Unet}]
          fix: Try another checkpoint with no LoRA, since a damaged one does this too. If all fail, add `--no-half` (in Forge, `--all-in-fp32`).
          changes: --no-half
        - when: {app: comfyui, capability: '<8.0'}
          fix: Start ComfyUI with `--fp32-unet`.
          changes: --fp32-unet
        - when: {app: comfyui}
          fix: Start ComfyUI with `--bf16-unet` and without `--fast`, and set the loader's weight type to the default.
          changes: --bf16-unet
    - id: vae-overflows
      text: If the preview looks right until the end, it is the VAE.
      fix: Decode in float32. Call `pipe.vae.to(torch.float32)`, and cast the latents with `.float()` where the pipeline calls `vae.decode`.
      unless: [{part: Unet}, {gtx_16: true}]
      variants:
        - when: {part: VAE}
          text: The VAE overflows in float16.
          fix: Add `--no-half-vae` to `COMMANDLINE_ARGS`, and check that the VAE belongs to this model.
          changes: --no-half-vae
        - when: {app: webui}
          fix: Add `--no-half-vae` (in Forge, `--vae-in-fp32`) to `COMMANDLINE_ARGS`, and check that the VAE belongs to this model.
          changes: --no-half-vae
        - when: {app: comfyui}
          fix: Start ComfyUI with `--fp32-vae`.
          changes: --fp32-vae
  sources: [https://github.com/Comfy-Org/ComfyUI/issues/9265, https://github.com/huggingface/diffusers/issues/6815]
  examples:
    ignore:
      - 'My plot gives a black image when I save it.'

- id: text-is-garbled
  category: other
  title: The GPU computes wrong numbers, which come out as garbled text
  hints:
    - pattern: '\b(gibberish|garbled|garbage (output|text|tokens?|responses?)|(produces?|outputs?|generates?) garbage|nonsense (output|text))\b'
      line: 'llama.cpp fails with gibberish on two GPUs, and is fine on a single GPU.'
    - pattern: '(?-i:G{5,})'
      line: 'llama.cpp fails on my GPU and prints only GGGGGGGG, but is fine on the CPU.'
    - pattern: '(exclamation (marks|points)|感叹号)'
      line: 'vLLM fails on my V100 GPU in float16: I get only exclamation marks.'
  # A wrong template or a bad quantisation garbles text too, so only these circumstances point at the GPU.
  when:
    - {known_to_help: one_gpu}
    - {reporter_says: '\A[^\n]*\b(multi(ple)?|dual|two|2) ?-?x? ?(gpu|rtx|cards)'}
    - {engine: torch, reporter_says: 'exclamation|!!!!!|感叹号'}
    - {gpu_library: llamacpp, named_feature: row-split}
    - {gpu_library: llamacpp, mentions: '(?-i:G{5,})|GGML_CUDA_P2P=|\b(cuda( toolkit)?|release)[ *-]{1,3}v?13\.2\b'}
  unless: [{no_gpu: true}, {os: macos}, {ended_in: known}]
  causes:
    - id: peer-access-opted-in
      when: {gpu_library: llamacpp, mentions: 'GGML_CUDA_P2P='}
      text: '`GGML_CUDA_P2P` turns on direct copies between the GPUs, which corrupt data on some boards.'
      fix: Remove the variable altogether, since a value of 0 turns them on too.
    - id: toolkit-miscompiles-quants
      when: {gpu_library: llamacpp, mentions: '\b(cuda( toolkit)?|release)[ *-]{1,3}v?13\.2\b'}
      text: The compiler of CUDA 13.2 breaks the kernels for `IQ3_S` and some other IQ types, which mixed quantisations hold too.
      fix: If your build was compiled with it, rebuild in an empty folder with CUDA 13.3, 13.1 or 12.8. The driver can stay.
    - id: rows-split-wrongly
      when: {gpu_library: llamacpp, named_feature: row-split}
      proven: {named_feature: row-split}
      text: Splitting by rows copies partial results between the GPUs, and either those copies or that code are at fault.
      fix: Build with `-DGGML_CUDA_NO_PEER_COPY=ON`. If the text is still garbled, it is llama.cpp's bug; use `-sm layer` meanwhile.
      changes: DGGML_CUDA_NO_PEER_COPY
    - id: half-precision-sums-overflow
      when: {gpu_library: llamacpp, mentions: '(?-i:G{5,})'}
      text: A row of `G` is what NaN decodes to. Some models, such as Qwen2, overflow where the GPU adds up in float16.
      fix: Use the latest build, and switch flash attention (`-fa`) the other way, which takes other kernels.
    - id: copies-between-gpus
      text: Direct copies between the GPUs corrupt data on some boards, and with driver 545.
      options:
        - {fix: turn off IOMMU and ACS in the BIOS, when: {machine_is_theirs: true}}
        - avoid those copies with {{env:NCCL_P2P_DISABLE=1}}
      changes: NCCL_P2P_DISABLE=1
      when:
        - {known_to_help: one_gpu}
        - {reporter_says: '\A[^\n]*\b(multi(ple)?|dual|two|2) ?-?x? ?(gpu|rtx|cards)'}
      variants:
        - when: {app: llamacpp}
          options:
            - build with `-DGGML_CUDA_NO_PEER_COPY=ON`
            - {fix: turn off IOMMU and ACS in the BIOS, when: {machine_is_theirs: true}}
          changes: DGGML_CUDA_NO_PEER_COPY
        # Torch makes these copies itself, without NCCL.
        - when: {split_by_device_map: true}
          options:
            - {fix: turn off IOMMU and ACS in the BIOS, when: {machine_is_theirs: true}}
            - {fix: replace a driver of the 545 series, changes: update_driver, when: {machine_is_theirs: true}}
            - {fix: use one GPU and tell whoever runs the machine, when: {machine_is_theirs: false}}
        - when: {app: ollama}
          options:
            - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
            - {fix: turn off IOMMU and ACS in the BIOS, when: {machine_is_theirs: true}}
            - name one GPU in `CUDA_VISIBLE_DEVICES`
    - use: quantised-model-overflows
      when: {awq_or_gptq: true, engine: torch, reporter_says: 'exclamation|!!!!!|感叹号'}
    - id: float16-overflows
      unless: {awq_or_gptq: true}
      text: A row of `!` is what NaN decodes to, and this model probably overflows in float16.
      fix: Run it in bfloat16 (`--dtype bfloat16`).
      changes: dtype=bfloat16
      when:
        - {engine: torch, capability: '<8.0', reporter_says: 'exclamation|!!!!!|感叹号'}
        - {engine: torch, reporter_says: 'exclamation|!!!!!|感叹号', mentions: 'dtype\W+(torch\.)?(half|float16)'}
      variants:
        - when: {capability: '<8.0'}
          fix: '{{gpu|This GPU}} has no bfloat16, so run it in float32 (`--dtype float32`), which takes twice the memory.'
          changes: dtype=float32
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/3772
    - https://github.com/ggml-org/llama.cpp/pull/21910
    - https://github.com/unslothai/unsloth/issues/4849
    - https://github.com/unslothai/unsloth/issues/10613
    - https://github.com/vllm-project/vllm/pull/33972
  examples:
    ignore:
      - 'The log file is garbled in my editor.'

- id: floating-point-exception
  category: cublas.failure
  title: cuBLAS probably divides by zero on this GPU
  match:
    - pattern: 'Floating point exception ?(\(core dumped\)|: integer divide)'
      line: 'Floating point exception (core dumped)'
      context: 'It runs on an NVIDIA H20.'
      seen_in: Tencent-Hunyuan/HunyuanVideo#81
    - pattern: 'Signal 8 \(SIGFPE\)'
      line: 'traceback : Signal 8 (SIGFPE) received by PID 4242'
      context: 'It runs on an NVIDIA H20.'
      seen_in: 'torchrun of torch 2.13.0: provoked'
    - pattern: 'Fatal Python error: Floating.point exception'
      line: 'Fatal Python error: Floating point exception'
      context: 'It runs on an NVIDIA H20.'
      seen_in: 'Python 3.11: provoked'
  when:
    - {mentions: '\bH20\b'}
    - {engine: torch, mentions: 'bfloat16|bf16|cpu.offload|Loading checkpoint shards'}
  unless: [{capability: '!=9.0'}, {torch_cuda: '>=12.4'}, {torch: '>=2.6'}, {os: [windows, macos]}, {no_gpu: true}]
  summary: This is a known crash of 16-bit matrix products on the H20, with the cuBLAS of torch's CUDA 12.1 builds.
  causes:
    - id: cublas-predates-h20
      text: A newer cuBLAS fixes it on an H20.
      fix: 'Install it, and ignore pip''s remark about torch''s pin; or move to a torch built for CUDA 12.4 or 11.8:'
      command: python -m pip install nvidia-cublas-cu12==12.4.5.8
      unless: {packages: {nvidia-cublas-cu12: '>=12.4'}}
  asks: [gpu-model]
  sources: [https://github.com/huggingface/diffusers/issues/11241, https://github.com/InternLM/lmdeploy/issues/3342]
  examples:
    ignore:
      - "./darknet detector train\nFloating point exception (core dumped)"

- id: half-precision-gives-nan
  category: other
  title: The model's numbers overflow in float16
  fallback: true
  hints:
    - pattern: '\A[^\n]*\b(fp16|float16|half.precision)\b[^\n]*\b(nans?|black)\b'
      line: 'fp16 gives NaN on my GPU'
      in_title: true
    - pattern: '\A[^\n]*\b(nans?|black)\b[^\n]*\b(fp16|float16|half.precision)\b'
      line: 'NaN output with fp16 on my GPU'
      in_title: true
  unless: [{ended_in: known}, {reproducer: true}, {os: macos}, {framework: [tensorflow, llamacpp]}]
  summary: float16 ends at 65,504, and a model that was trained in bfloat16 or float32 often goes beyond that.
  causes:
    - quantised-model-overflows
    - id: needs-more-range
      unless: {awq_or_gptq: true}
      text: The model needs more range than float16 has.
      fix: Run it in bfloat16, or in float32 on a GPU older than the RTX 30.
      changes: dtype=bfloat16
    - id: some-layers-overflow
      text: Often only a few layers overflow.
      fix: Keep the normalisation layers, the attention's softmax and any VAE in float32.
  sources: [https://github.com/jy0205/Pyramid-Flow/issues/25, https://github.com/Tencent-Hunyuan/HunyuanVideo/issues/60]
  examples:
    ignore: ['Is fp16 faster on my GPU?']

- id: gtx-16-gives-nan
  category: other
  title: GTX 16 cards often give NaN in float16
  priority: 1
  match:
    - pattern: '\b(loss(es)?|outputs?|results?|predictions?|values?)\W+(\w+ ){0,3}nans?\b'
      line: 'Why is my loss nan?'
      context: 'I train on a GTX 1650.'
      seen_in: bmaltais/kohya_ss#436
    - pattern: '\bnan (\w+ )?(loss|output|result|value|tensor)'
      line: 'Why do I see NaN tensor values?'
      context: 'I train on a GTX 1660 Ti.'
      seen_in: pytorch/pytorch#77955
    - pattern: '\b(no|zero) (detections|predictions)\b[^\n]*\b(cpu|half|fp16|amp)\b'
      line: 'There are no detections, but on the CPU it works. Why?'
      context: 'It runs on a GTX 1660 Ti.'
      seen_in: pytorch/pytorch#77955
    - pattern: '(loss|损失)[^\n。]{0,8}[为是现成]\s*nan'
      line: '训练时loss全是nan'
      context: '显卡是GTX 1650'
      unconfirmed: true
  when: {gtx_16: true, engine: torch}
  unless: [{ended_in: known}, {ran_for_a_while: true}, {known_to_help: mixed_precision}, {already_tried: [amp=False, mixed_precision]}]
  echo_of: [image-is-nan]
  explains: [half-precision-gives-nan]
  causes:
    - id: float32-on-gtx-16
      text: If half or mixed precision is on, it is the first suspect on this card.
      fix: Turn it off (`amp`, `fp16`, `.half()`), and halve the batch if memory then runs out.
      variants:
        - when: {app: ultralytics}
          fix: Pass `amp=False` for training, and `half=False` for validation and prediction.
  sources: [https://github.com/ultralytics/ultralytics/pull/17977, https://github.com/ultralytics/yolov5/issues/7908]
  examples:
    ignore: ['Why is my loss nan? I train on an RTX 3060.']
