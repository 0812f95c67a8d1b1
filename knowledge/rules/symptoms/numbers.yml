# The run goes on, and its numbers are wrong or vary.
- id: training-overflows-in-half
  category: other
  title: The numbers leave the range of float16
  told: numbers_turn_nan
  when: {half_is_blamed: true, mentions: 'loss|train|optimi[sz]er|tensorrt|训练|损失', reporter_says: '\b(fp16|float16|half.precision|amp|autocast|mixed.precision)\b|[.-]half\b|半精度|混合精度'}
  unless: [{gtx_16: true}, {reproducer: true}, {framework: [vllm, llamacpp, tensorflow]}, {app: [comfyui, webui]}]
  explains: [half-precision-gives-nan]
  causes:
    - id: engine-layers-overflow
      when: {mentions: 'tensorrt|trtexec'}
      proven: true
      text: In a float16 engine, the normalisation layers are the usual ones to overflow.
      fix: Export with opset 17 or later, where LayerNorm is one operation, and keep the layers that the build warns of in float32.
    - id: weights-trained-in-half
      when: {reporter_says: 'model\.half\(\)', mentions: 'adam|optimi[sz]er'}
      proven: {mentions: 'adam'}
      text: With float16 weights, Adam's epsilon rounds to zero, so it divides by zero wherever a gradient is small.
      fix: Drop `model.half()`, and train under `torch.autocast` with a `GradScaler`.
    - id: range-too-small
      text: float16 ends at 65,504, and a model that was trained in bfloat16 or float32 often goes beyond that.
      fix: Use bfloat16 on an RTX 30, an A100 or newer. Otherwise compute the loss in float32, outside `autocast`, or turn float16 off.
      variants:
        - when: [{capability: '<8.0'}, {reporter_says: '(can.?t|cannot|not|no) (\w+ )?b(f|float)16'}]
          fix: Without bfloat16, run in float32.
  sources: [https://github.com/declare-lab/flan-alpaca/issues/19, https://github.com/afiaka87/glide-finetune/pull/6]
  examples:
    match: ['Why is the loss NaN on my GPU? I train with AMP, and in fp32 it is fine.']
    ignore: ['Why is the loss NaN on my GPU? It happens with AMP and without.']

- id: gtx-16-draws-black
  category: other
  title: GTX 16 cards often give NaN in float16, which comes out as black or as silence
  told: output_is_black
  when: {gtx_16: true}
  echo_of: [image-is-nan, gtx-16-gives-nan]
  causes:
    - id: full-precision-on-gtx-16
      text: Half precision is the first suspect on this card.
      fix: Run the model in float32, which takes twice the memory.
  sources: [https://github.com/ultralytics/yolov5/issues/7908]
  examples:
    match: ['Why does every picture come out black on my GTX 1660?']
    ignore: ['Why does every picture come out black on my RTX 3060?']

- id: kernels-not-deterministic
  category: other
  title: A seed alone does not make GPU runs repeat
  told: runs_differ
  when: {engine: torch, mentions: 'train|cudnn.benchmark|训练', reporter_says: '\b(same|fix\w*|identical|set\w*) (the |a |all )?(random )?seeds?\b|manual_seed|(固定|相同|同样|设置)[了的]?(随机)?种子'}
  unless: [{mentions: 'use_deterministic_algorithms'}, {gpu_library: [tensorflow, jax, paddle]}, {framework: vllm}]
  causes:
    - id: order-of-sums-varies
      text: Some kernels add up in a varying order, and `cudnn.benchmark` picks its algorithms by timing them.
      fix: >-
        Turn that off, call `torch.use_deterministic_algorithms(True)`, and run with {{env:CUBLAS_WORKSPACE_CONFIG=:4096:8}}.
        Torch then names any operation that cannot repeat.
  sources: [https://github.com/pytorch/pytorch/blob/main/docs/source/notes/randomness.rst]
  examples:
    match: ['Why does training on my GPU give different results in each run with the same seed?']
    ignore: ['Why does training on my GPU give different results with different seeds?']

- id: tf32-rounds-results
  category: other
  title: Newer GPUs round float32 products to TF32
  told: gpus_disagree
  when: {engine: torch, reporter_says: '\b(float32|fp32|1e-0?[34])\b'}
  unless: [{mentions: 'tf32'}, {gpu_library: [tensorflow, jax, paddle, onnxruntime]}, {framework: vllm}]
  causes:
    - id: tf32-off
      text: From the RTX 30 and the A100 on, convolutions keep about three digits, and so do matrix products before torch 1.12.
      fix: Set `torch.backends.cudnn.allow_tf32` and `torch.backends.cuda.matmul.allow_tf32` to `False`.
  sources: [https://github.com/pytorch/pytorch/blob/main/docs/source/notes/cuda.rst]
  examples:
    match: ['Why do float32 results differ between an A100 and a V100?']
    ignore: ['Why do bfloat16 results differ between an A100 and a V100?']
