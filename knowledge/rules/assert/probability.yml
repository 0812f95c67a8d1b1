- id: sampling-invalid-probability
  category: assert.probability
  title: The model's output became NaN or inf before sampling
  match:
    - pattern: 'probability tensor contains (either )?.?inf.?,\s*.?nan.? or element'
      line: 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
      seen_in: Henry-23/VideoChat#40
    - pattern: 'probability tensor contains either'
      line: 'RuntimeError: probability tensor contains either `inf`'
      seen_in: Henry-23/VideoChat#40
    - pattern: 'Assertion .?val >= zero'
      line: 'sampleMultinomialOnce: block: [42,0,0], thread: [0,0,0] Assertion `val >= zero` failed.'
      seen_in: DeepX-inc/machina#261
    - pattern: 'Assertion .?!\(val < zero\)'
      line: 'renormRowsL1: block: [0,0,0], thread: [0,0,0] Assertion `!(val < zero)` failed.'
      seen_in: 'torch 2.6.0: the kernels in libtorch_cuda.so'
    - pattern: 'Assertion .?!(at::)?_is(nan|inf)\(val\)'
      line: 'sampleMultinomialOnce: block: [0,0,0], thread: [0,0,0] Assertion `!at::_isnan(val)` failed.'
      seen_in: 'torch 2.6.0: the kernels in libtorch_cuda.so'
    - pattern: 'Assertion .?sum > accZero'
      line: 'sampleMultinomialOnce: block: [0,0,0], thread: [0,0,0] Assertion `sum > accZero` failed.'
      seen_in: pytorch/pytorch:aten/src/ATen/native/cuda/MultinomialKernel.cu
    - pattern: 'Assertion .?cumdist\[size - 1\] >'
      line: 'block: [0,31,0], thread: [0,0,0] Assertion `cumdist[size - 1] > static_cast<scalar_t>(0)` failed.'
      seen_in: sgl-project/sglang#1301
    - pattern: 'Assertion .?THCNumerics<\w+>::g[et]\((val|sum), \w+\)'
      line: 'block: [0,0,0], thread: [29,0,0] Assertion `THCNumerics<T>::ge(val, zero)` failed.'
      seen_in: pytorch/pytorch#13770
    - pattern: 'invalid multinomial distribution \(encountering [^)\n]*\)'
      line: 'RuntimeError: invalid multinomial distribution (encountering probability entry < 0)'
      seen_in: 'torch 2.14.1: libtorch_cpu.so'
    - pattern: 'invalid multinomial distribution \(sum of [^)\n]*\)'
      line: 'RuntimeError: invalid multinomial distribution (sum of probabilities <= 0)'
      seen_in: 'torch 2.14.1: libtorch_cpu.so'
  # The CPU prints the same words.
  unless: [{mentions: 'device\W{1,4}(cpu|mps)\b|on (the |my )?(cpu|mac)', gpu_named: false}]
  causes:
    - isolated-feature
    - suspect-feature
    - quantised-model-overflows
    - id: half-precision-overflow
      text: The model overflows in float16.
      fix: Load it in bfloat16 or float32.
      likely: {multi_gpu: false, several_gpus_named: false, nan_seen: false}
      unless: [{framework: vllm, named_feature: known, capability: '>=8'}, {framework: vllm, feature_in_title: true}, {awq_or_gptq: true}]
      variants:
        - when: {framework: vllm, capability: '<8'}
          fix: Serve it with `--dtype float32`, since this GPU has no bfloat16 and some models cannot run in float16.
          changes: dtype=float32
        - when: [{capability: '<8'}, {reporter_says: '\b(my|our|have an?) (\w+ )?(V100|T4|P100|2080)'}]
          fix: Load it in float32, since this GPU has no native bfloat16.
        - when: {mentions: 'dtype\W{1,3}(torch\.)?bfloat16'}
          text: The model overflows in reduced precision.
          fix: Try once in float32 and without quantisation.
    - id: corrupted-between-gpus
      text: If the model is spread over several GPUs, values may be corrupted between them.
      fix: Run on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}. If that works, the copies between the cards are at fault.
      changes: one_gpu
      when: [{multi_gpu: true}, {known_to_help: one_gpu}, {gpu_count: '>1'}, {mentions: 'device_map|from_pretrained|, in generate\b'}]
      unless: [{gpu_count: '1'}, {framework: vllm}, {mentions: 'CUDA_VISIBLE_DEVICES=\d\s'}]
      likely: [{multi_gpu: true}, {several_gpus_named: true, split_by_device_map: true}]
      proven: {known_to_help: one_gpu}
      variants:
        - when: {known_to_help: one_gpu, machine_is_theirs: false}
          text: Since one GPU works, the values are corrupted on their way between the GPUs.
          fix: >-
            Copy a tensor with `.to("cuda:1")` and compare. If it differs, direct copies between the cards are broken:
            show that to whoever runs the machine (the driver, IOMMU or ACS), and use one GPU or another node meanwhile.
        - when: {known_to_help: one_gpu}
          text: Since one GPU works, the values are corrupted on their way between the GPUs.
          fix: >-
            Copy a tensor with `.to("cuda:1")` and compare. If it differs, direct copies between the cards are broken:
            update the driver, and turn off IOMMU and ACS in the BIOS.
    - id: no-valid-token
      text: The sampling settings or the padding leave no valid token.
      fix: Try `do_sample=False` on a single, unpadded prompt. When sampling, keep the temperature well above 0.
      changes: do_sample=False
      unless: [{framework: vllm, mentions: 'temperature\W{1,3}0(\.0)?[^.\d]'}, {framework: vllm, feature_in_title: true}, {framework: vllm, mentions: 'warm.?up'}]
      variants:
        - when: {framework: vllm}
          fix: Send the same request with temperature 0 and without penalties or a grammar, which can mask every token.
    - id: nan-weights
      unless: [{framework: vllm, named_feature: known}, {framework: vllm, own_data: false, nan_seen: false}]
      text: The weights already hold NaN.
      fix: Check them with `torch.isfinite`. If training diverged, go back to an earlier checkpoint and lower the learning rate.
      variants:
        - when: {already_tried: learning_rate}
          fix: Check them with `torch.isfinite`. If training diverged, go back to an earlier checkpoint and clip the gradients.
      likely: [{nan_seen: true}, {mentions: 'after (fine.?tun|training|sft)|微调[过之]?后'}]
  asks:
    - id: model-loading
      unless: [{framework: vllm}, {mentions: 'dtype\s*='}]
      text: how you load the model (dtype, quantisation, number of GPUs), and the sampling settings.
  sources:
    - https://github.com/JIA-Lab-research/LongLoRA/issues/165
    - https://github.com/QwenLM/Qwen-VL/issues/364
    - https://github.com/baichuan-inc/Baichuan2/issues/315
  examples:
    ignore:
      - 'ValueError: probabilities contain NaN'
      - "With device='mps' I get RuntimeError: probability tensor contains either `inf`, `nan` or element < 0"

- id: bernoulli-probability-range
  category: assert.probability
  title: A Bernoulli draw got a probability outside [0, 1]
  match:
    - pattern: '0 <= p[1-4] && p[1-4] <= 1'
      line: 'DistributionTemplates.h:593: operator(): block: [2,0,0], thread: [447,0,0] Assertion `0 <= p4 && p4 <= 1` failed.'
      seen_in: horenbergerb/BernoulliDiffusion#22
  causes:
    - id: nan-probabilities
      text: The probabilities became NaN.
      fix: Check them with `torch.isfinite`, and look for a division by zero or a diverged loss just before.
    - id: logits-or-rounding
      text: They are logits, or rounding took them just past 0 or 1.
      fix: Apply a sigmoid to logits; otherwise use `p.clamp(0, 1)`.
  asks: [launch-blocking]
  sources:
    - https://github.com/pytorch/pytorch/blob/main/aten/src/ATen/native/cuda/DistributionTemplates.h
  examples:
    ignore:
      - 'ValueError: dropout probability has to be between 0 and 1, but got 1.5'
