- id: device-side-assert
  category: assert.unknown
  title: A kernel rejected its input, most often an index out of range
  match:
    - pattern: 'device.side assert(ion)? (was |is )?trigger\w*'
      line: 'RuntimeError: CUDA error: device-side assert triggered'
      seen_in: lyuwenyu/RT-DETR#70
    - pattern: 'CUDA error: device.side assert'
      line: 'RuntimeError: CUDA error: device-side assert'
      seen_in: lyuwenyu/RT-DETR#70
    - pattern: 'cuda (runtime )?(error|failure):?\s*\(?(59|710)\b\)?'
      line:
        - 'RuntimeError: cuda runtime error (59) : device-side assert triggered'
        - 'RuntimeError: cuda runtime error (710) : device-side assert triggered'
      seen_in: pytorch/pytorch#1204, facebookresearch/detectron2#2365
    - pattern: 'CUDA_ERROR_ASSERT'
      line: 'CUDA_ERROR_ASSERT'
      seen_in: 'nvidia-cuda-runtime 13.0.96: cuda.h'
    - pattern: 'cudaErrorAssert\b'
      line: 'RuntimeError: reduce failed to synchronize: cudaErrorAssert: device-side assert'
      seen_in: motefly/DeepGBM#23
    - pattern: '触发了?设备[端侧]断言'
      line: 'RuntimeError: CUDA 错误：触发了设备端断言'
      unconfirmed: true
    - pattern: '设备[端侧]断言已?被?触发'
      line: 'RuntimeError: CUDA 错误：设备端断言已触发'
      unconfirmed: true
  hints:
    - pattern: 'device.side assert(\b|ion (error|fail))'
      line: 'Training on my RTX 3060 fails with a device-side assert.'
  summary:
    - when: {app: [comfyui, webui, textgen]}
      text: After this error every GPU call fails until you restart the program, so only the first one counts.
    - when: {shell: notebook}
      text: After this error every GPU call fails until you restart the notebook's kernel.
  causes:
    - isolated-feature
    - context-beyond-model
    - suspect-feature
    - text-too-long-to-speak
    - added-tokens-lack-rows
    - long-input-lacks-positions
    - cpu-shows-bad-index
    - id: label-out-of-range
      text: A label is out of range.
      fix: >-
        Targets must be at least 0 and below the class count. Check the model's class count, and look for labels that start at 1 and
        masks that hold 255.
      unless: [{labels_checked: true, known_to_help: run_on_cpu}, {failed_in: [embedding, sampling]}, {traceback_shows: 'binary_cross_entropy\('}, {mentions: 'return torch\.embedding\('}, {framework: vllm}, {app: [comfyui, webui, textgen, diffusers]}, {task: inference, own_data: false}, {mentions: ', in generate\b'}, {simulates_atoms: true, own_data: false}, {has_tokens: true, has_labels: false, own_data: false}, {traceback_shows: 'torch_geometric[\\/]'}]
      likely: [{own_data: true, loss_diverges: false}, {failed_in: loss, loss_diverges: false}]
      variants:
        - when: {has_tokens: true}
          unless: {mentions: 'segment|分割'}
          fix: Targets must be at least 0 and below the class count. Check the model's class count, and look for labels that start at 1 or use -1 for "ignore".
    - id: values-became-nan
      text: The values became NaN.
      fix: Sampling and binary cross entropy assert on that. Try full precision and, in training, a lower learning rate.
      variants:
        - when: {traceback_shows: 'binary_cross_entropy\('}
          text: Binary cross entropy got a value outside [0, 1], most often a prediction that became NaN.
          options:
            - {fix: lower the learning rate, changes: learning_rate}
            - {fix: train without mixed precision, changes: mixed_precision}
            - clip the gradients
          fix: If it fails on the first step, look for a missing sigmoid or targets of 255.
        - when: {awq_or_gptq: true}
          fix: Sampling asserts on that. The plain AWQ and GPTQ kernels take only float16, so try another quantisation of the model.
        - when: {framework: vllm}
          fix: Sampling asserts on that. Serve it with `--dtype bfloat16` (before Ampere, `float32`) and an unquantised KV cache.
          changes: dtype=bfloat16
        - when: {failed_in: sampling, several_gpus_named: true, split_by_device_map: true}
          fix: >-
            Sampling asserts on that. Try one GPU, quantised if need be: if that works, the copies between the cards are broken
            (see IOMMU and ACS in the BIOS). Otherwise use bfloat16 or float32 instead of float16.
        - when: {failed_in: sampling}
          fix: Sampling asserts on that. Load the model in bfloat16 or float32 instead of float16, and on one GPU if it fits.
      likely: [{nan_seen: true}, {loss_diverges: true}, {failed_in: sampling}]
      when: [{nan_seen: true}, {loss_diverges: true}, {failed_in: sampling}, {ran_for_a_while: true, runs_server: false}, {traceback_shows: 'binary_cross_entropy\('}]
    - id: token-beyond-table
      text: A token or position is beyond its embedding table.
      fix: Truncate inputs to the model's maximum length, and check that the tokenizer's size matches the model's.
      when: [{failed_in: embedding}, {mentions: 'torch\.embedding\(|input_ids|tokeniz|vocab|transformers[\\/]|prompt|bert|llama|\bgpt|qwen|max_length'}]
      unless: [{framework: vllm, input_too_long: false}, {framework: torch, input_too_long: true}, {framework: torch, tokens_added: true}]
      likely: [{failed_in: [embedding, attention]}, {framework: vllm}, {mentions: 'in generate\b|prompt'}]
    - id: mismatched-add-on
      text: An add-on, or a model part from another family, passes ids that do not fit.
      fix: Turn off custom nodes and extensions, shorten the prompt, and use the text encoder and LoRAs made for this checkpoint.
      when: {app: [comfyui, webui]}
      likely: {traceback_shows: 'custom_nodes[\\/]|[\\/]extensions[\\/]'}
    - id: index-beyond-tensor
      text: An index or id is beyond its tensor or embedding table.
      fix: Run the failing batch on the CPU, where the same mistake raises an error that names the line and the index.
      changes: run_on_cpu
      likely: [{mentions: 'edge_index|\b(GCN|GAT|SAGE|Graph)Conv\b', own_data: false}, {failed_in_gather: known, launch_blocking: true}, {failed_in_gather: known, own_data: false}]
      variants:
        - when: {mentions: 'torch_geometric|edge_index'}
          text: An edge may name a node that does not exist.
          fix: Every entry of `edge_index` must be at least 0 and below `x.size(0)`. After dropping nodes, number the rest from 0 again.
        - when: {failed_in_gather: known}
          text: The last line gathers or scatters, and its index may lie outside that dimension.
          fix: Just before it, compare the index's minimum and maximum with the size of that dimension, and mask padding such as -1. On the CPU the error names both.
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
    - use: wrong-current-gpu
      when: {simulates_atoms: true}
      likely: {simulates_atoms: true}
    - simulation-blew-up
    - serving-kernel-bug
    - id: nan-in-loss
      text: NaN reached binary cross entropy or sampling.
      fix: Check the loss and the model's output with `torch.isfinite` in the steps before the crash.
      unless: [{task: inference}, {has_tokens: true, has_labels: false}, {nan_seen: true}, {loss_diverges: true}, {failed_in: sampling}, {traceback_shows: 'binary_cross_entropy\('}, {ran_for_a_while: true}, {framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {simulates_atoms: true}]
  asks:
    - {use: assertion-lines, unless: [{mentions: 'block: \[\d'}, {framework: vllm, switch_found: true}, {framework: vllm, other_option_blamed: true}]}
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, other_option_blamed: true}
  sources:
    - https://github.com/liuzhengzhe/3D-to-2D-Distillation-for-Indoor-Scene-Parsing/issues/3
    - https://github.com/huggingface/transformers/issues/1848
  examples:
    match:
      - 'THCudaCheck FAIL file=THCTensorMathReduce.cuh line=420 error=59 : device-side assert triggered'
      - "RuntimeError: CUDA error: device-side assert triggered\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions."
    ignore:
      - 'Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.'
      - 'if "device-side assert triggered" in str(error):'
