- id: embedding-index-range
  category: assert.index
  title: An id is beyond the table that it looks up
  priority: 1
  match:
    - pattern: 'srcIndex < srcSelectDimSize'
      line: 'Indexing.cu:1236: indexSelectSmallIndex: block: [5,0,0], thread: [44,0,0] Assertion `srcIndex < srcSelectDimSize` failed.'
      seen_in: NVIDIA/garak#199
    # From torch 2.8 an embedding lookup or plain indexing runs this kernel, so "gather" does not mean that the user called it.
    - pattern: 'vectorized gather kernel index out of bounds'
      line: 'Assertion `ind >=0 && ind < ind_dim_size && "vectorized gather kernel index out of bounds"` failed.'
      seen_in: pytorch/pytorch:aten/src/ATen/native/cuda/IndexKernelUtils.cu
    - pattern: 'ind >=\s*0 && ind < ind_dim_size'
      line: 'Assertion `ind >=0 && ind < ind_dim_size && "vectorized gather kernel index out of bounds"` failed.'
      seen_in: pytorch/pytorch:aten/src/ATen/native/cuda/IndexKernelUtils.cu
    - pattern: 'input\[emb\] < numRows'
      line: 'Assertion `input[emb] < numRows` failed.'
      seen_in: 'torch 2.6.0: the kernels in libtorch_cuda.so'
    - pattern: 'input_idx < numRows'
      line: 'Assertion `0 <= input_idx && input_idx < numRows` failed.'
      unconfirmed: true
    - pattern: 'Invalid input index in EmbeddingBag'
      line: 'Assertion `Invalid input index in EmbeddingBag: index out of range [0, numRows)` failed.'
      unconfirmed: true
    - pattern: 'Assertion .?id < N.? failed'
      line: 'Error: embedding_kernel.cu:45 Assertion `id < N` failed. Id should smaller than 40000'
      seen_in: PaddlePaddle/Paddle#67817
    - pattern: 'Assertion .?id >= 0.? failed'
      line: 'Error: embedding_kernel.cu:38 Assertion `id >= 0` failed. Id should no less than 0'
      seen_in: PaddlePaddle/FastDeploy#5372
  summary: An embedding, `index_select` or `table[ids]` got an id that is negative, or not below the number of rows.
  causes:
    - isolated-feature
    - context-beyond-model
    - suspect-feature
    - text-too-long-to-speak
    - added-tokens-lack-rows
    - cpu-shows-bad-index
    - id: id-is-garbage
      when: {mentions: 'Assertion .?id (< N|>= 0)[^\n]*< \d{1,6}, but got -?\d{9}'}
      proven: true
      text: The id in the message is far beyond any table, so it is not one of your ids but other bytes that were read as one.
      fix: Pass the ids as `int64` arrays of the shape that the model declares, and check that the inputs are in its order.
    - id: segment-id-without-row
      when: {mentions: 'Assertion .?id < N[^\n]*< [2-4], but got \d\b', has_tokens: true}
      proven: true
      text: A table of so few rows is that of the sentence or token types, not of words or positions.
      fix: Keep those type ids below the config's `type_vocab_size`, or load a checkpoint that was trained with more types.
    - id: placeholder-reaches-table
      text: An image placeholder, whose id lies outside the vocabulary, reached the embedding unreplaced.
      fix: >-
        Use the chat template, tokenizer and image token that belong to this checkpoint, with one placeholder for each
        image, and check that truncation does not cut into them.
      when: {reporter_says: 'llava|<image>|\bvlm\b|multi.?modal|image (input|token)|-vl\b'}
      proven: {framework: vllm}
      unless: {framework: vllm, switch_found: true}
      variants:
        - when: {framework: vllm}
          fix: >-
            Send exactly one image token for each image, in this checkpoint's own chat template, and leave room in the
            context for the image's tokens. If a plain request works and only forks, a regex or a cached prefix fail, it is
            the server's bug.
    - mismatched-model-part
    - id: input-beyond-position-table
      text: The input is longer than the model's position table.
      fix: Truncate it to the model's maximum length, counting special, image and generated tokens.
      when: [{input_too_long: true}, {failed_in: [embedding, attention]}, {has_tokens: true}, {mentions: 'prompt'}]
      # A server refuses what is beyond its context.
      unless: [{rotary_model: true, input_too_long: false}, {framework: vllm, input_too_long: false}]
      likely: [{input_too_long: true}, {mentions: 'position_embed|\bwpe\b|embed_positions|longer than|long(er)? (input|text|prompt|sequence|context)'}]
      proven: {traceback_shows: 'self\.(embed_positions|position_embeddings?|wpe)\(', input_too_long: true}
    - id: tokenizer-larger-than-model
      text: The tokenizer has more tokens than the model.
      fix: >-
        Load both from the same checkpoint. After adding tokens, a padding token included, call
        `model.resize_token_embeddings(len(tokenizer))`.
      unless: [{app: [comfyui, webui]}, {framework: vllm, named_feature: known}, {framework: vllm, other_option_blamed: true}, {framework: vllm, under_traffic: true}, {framework: vllm, switch_found: true}, {framework: vllm, option_on: known}]
      variants:
        - when: {framework: vllm}
          fix: Compare the tokenizer's size with `vocab_size` in the model's config, and serve both from the same checkpoint.
      when: [{failed_in: [embedding, attention]}, {framework: vllm}, {mentions: 'token|vocab|transformers|prompt|bert|词表'}]
      likely: {mentions: 'add_(special_)?tokens|pad_token|embed_tokens|word_embeddings|\bwte\b|扩充?词表'}
    - id: id-without-row
      text: The data holds an id that the table has no row for.
      fix: >-
        Size the table to the largest class, node or token id + 1, and keep markers such as -1 or -100 out of the
        lookup.
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {rotary_model: true, task: inference}]
    - id: stale-ids
      text: The ids were computed for another tensor or data set.
      fix: Delete cached preprocessing, then run the failing batch on the CPU, where the error names the line.
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {rotary_model: true, task: inference}]
    - serving-kernel-bug
    - use: wrong-current-gpu
      text: Ids are corrupted on their way between GPUs.
      when: [{mentions: 'device_map|parallelize=true'}, {split_by_device_map: true, multi_gpu: true}]
      likely: {rotary_model: true, several_gpus_named: true, own_data: false, mentions: 'device_map|parallelize=true|accelerate[\\/]hooks'}
  asks:
    - id: id-range
      when: {engine: torch}
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
      text: 'what this prints just before the lookup, with your own variable names:'
      command: print(ids.shape, ids.min(), ids.max(), embedding.weight.shape)
      language: python
  sources:
    - https://github.com/huggingface/transformers/issues/1848
    - https://github.com/huggingface/transformers/issues/14384
    - https://github.com/huggingface/transformers/issues/30211
  examples:
    match:
      - 'IndexKernelUtils.cu:16: vectorized_gather_kernel: block: [9,0,0], thread: [0,0,0] Assertion `ind >=0 && ind < ind_dim_size && "vectorized gather kernel index out of bounds"` failed.'
    ignore:
      - 'IndexError: index out of range in self'

- id: scatter-gather-index-range
  category: assert.index
  title: A gather or scatter got an index that is out of range
  priority: 1
  match:
    - pattern: 'idx_dim >= 0 && idx_dim < index_size'
      line: 'ScatterGatherKernel.cu:312: operator(): block: [0,0,0], thread: [53,0,0] Assertion `idx_dim >= 0 && idx_dim < index_size && "index out of bounds"` failed.'
      seen_in: hustvl/CrossVIS#11
    - pattern: 'indexValue >= 0 && indexValue < \w+\.sizes'
      line: 'block: [0,0,0], thread: [1,0,0] Assertion `indexValue >= 0 && indexValue < tensor.sizes[dim]` failed.'
      seen_in: wei-tim/YOWO#38
    - pattern: 'scatter (gather|add) kernel index out of bounds'
      line: 'Assertion `idx_dim >= 0 && idx_dim < index_size && "scatter gather kernel index out of bounds"` failed.'
      seen_in: vllm-project/vllm-omni#1520
    - pattern: 'dstIndex < dstAddDimSize'
      line: 'Assertion `dstIndex < dstAddDimSize` failed.'
      seen_in: torch/cutorch:lib/THC/THCTensorIndex.cu
    # Paddle.
    - pattern: 'Assertion .?index_value >= 0'
      line: 'Error: gather.cu.h:67 Assertion `index_value >= 0 && index_value < input_dims[j]` failed.'
      seen_in: PaddlePaddle/Paddle#44107
    - pattern: 'Assertion .?index_value >= -'
      line: 'Error: gather.cu.h:67 Assertion `index_value >= -input_dims[j] && index_value < input_dims[j]` failed.'
      seen_in: PaddlePaddle/Paddle:paddle/phi/kernels/funcs/gather.cu.h
    - pattern: 'Assertion .?scatter_i >= -'
      line: 'Error: scatter.cu.h:42 Assertion `scatter_i >= -output_count && scatter_i < output_count` failed.'
      seen_in: PaddlePaddle/Paddle:paddle/phi/kernels/funcs/scatter.cu.h
    - pattern: 'Assertion .?scatter_i >= 0'
      line: 'Error: scatter.cu.h:42 Assertion `scatter_i >= 0 && scatter_i < output_count` failed. The index is out of bounds'
      seen_in: 'paddlepaddle 2.6.2: phi/kernels/funcs/scatter.cu.h'
    - pattern: 'Assertion .?gather_i >= 0'
      line: 'Error: gather.cu.h:40 Assertion `gather_i >= 0` failed.'
      unconfirmed: true
    - pattern: 'Assertion .?p_in_data\[idx\] >= 0'
      line: 'Error: one_hot_kernel.cu:38 Assertion `p_in_data[idx] >= 0 && p_in_data[idx] < depth` failed.'
      unconfirmed: true
  causes:
    - isolated-feature
    - context-beyond-model
    - suspect-feature
    - mismatched-model-part
    - indices-split-by-data-parallel
    - {use: loss-diverged, when: {loss_diverges: true}}
    - id: label-beyond-class-count
      text: A label is not below the class count.
      fix: >-
        One-hot encoding and many losses scatter or gather by label. Set the class count to the largest label + 1
        everywhere, including places that hard-code it.
      unless: [{failed_in: [embedding, sampling]}, {framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {traceback_shows: ', in generate\b'}]
    - id: marker-values-in-labels
      text: Some samples hold values that are no class, such as 255, -1 or -100.
      fix: Print the file name and the unique labels of each sample, then remap, mask or drop the odd ones.
      unless: [{failed_in: [embedding, sampling]}, {framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {traceback_shows: ', in generate\b'}]
    - id: index-for-other-size
      text: The index was computed for a tensor of another size.
      fix: Compare its minimum and maximum with the size of the dimension that it addresses; on the CPU the error names both.
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
    - id: token-beyond-table
      text: A token or position is beyond the model's tables.
      fix: Truncate inputs to the model's maximum length, and check that the tokenizer's size matches the model's.
      when: [{failed_in: [embedding, sampling]}, {mentions: 'tokeniz|vocab|transformers[\\/]'}]
      likely: [{failed_in: [embedding, sampling, attention]}, {mentions: ', in generate\b'}]
    - serving-kernel-bug
  asks:
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, other_option_blamed: true}
  sources:
    - https://github.com/yiyixuxu/polyloss-pytorch/issues/4
    - https://github.com/VITA-Group/GLNet/issues/18
  examples:
    ignore:
      - 'RuntimeError: index 7 is out of bounds for dimension 1 with size 5'

- id: tensor-index-range
  category: assert.index
  title: A tensor was indexed beyond its size
  match:
    - pattern: 'index >= -sizes\[i\] && index < sizes\[i\]'
      line: 'Assertion `index >= -sizes[i] && index < sizes[i] && "index out of bounds"` failed.'
      seen_in: cvlab-stonybrook/Scanpath_Prediction#13
    - pattern: '-sizes\[i\] <= index && index < sizes\[i\]'
      line: 'IndexKernel.cu:93: operator(): block: [550,0,0], thread: [57,0,0] Assertion `-sizes[i] <= index && index < sizes[i] && "index out of bounds"` failed.'
      seen_in: Peterande/D-FINE#125
    - pattern: '&& .?(index_\w+\(\): )?index out of bounds'
      line: 'index < sizes[i] && "index out of bounds"` failed.'
      seen_in: cvlab-stonybrook/Scanpath_Prediction#13
    - pattern: 'Assertion .?index out of bounds: ([^\n]* < (?P<bound>\d+))?[^\n]*failed'
      line: 'block: [3,0,0], thread: [64,0,0] Assertion `index out of bounds: 0 <= tmp4 < 32000` failed.'
      seen_in: 'torch 2.14.1: torch/_inductor/codegen/common.py'
    - pattern: 'thread: \[[\d, ]+\] Assertion [^\n]*(index|indices|idx)[^\n]*out of (bounds?|range)'
      line: 'thread: [70,0,0] Assertion `index >= -sizes[i] && index < sizes[i] && "index out of bounds"` failed.'
      seen_in: haotian-liu/LLaVA#447
    - pattern: 'thread: \[[\d, ]+\] Assertion [^\n]*\b(index|idx) >= 0 && (index|idx) <'
      line: 'block: [0,0,0], thread: [0,0,0] Assertion `index >= 0 && index < outputImageSize` failed.'
      seen_in: 'torch 2.6.0: the kernels in libtorch_cuda.so'
    # For lines that were cut or translated before the condition.
    - pattern: '(IndexKernel|ScatterGatherKernel|Indexing)\.cu\W+\d+[^\n]*block\W+\d+'
      line: 'IndexKernel.cu:93: operator(): block: [550,0,0], thread: [57,0,0]'
      seen_in: Peterande/D-FINE#125
  causes:
    - isolated-feature
    - context-beyond-model
    - suspect-feature
    - mismatched-model-part
    - long-input-lacks-positions
    - indices-split-by-data-parallel
    - {use: loss-diverged, when: {loss_diverges: true}}
    - id: compiled-lookup-out-of-range
      when: {bound: known}
      unless: {framework: vllm}
      text: A kernel that `torch.compile` generated got an index outside a table of {{bound}} entries.
      fix: >-
        Run once with {{env:TORCHDYNAMO_DISABLE=1}}. If that works, the compiled code is at fault; if not, look for the
        vocabulary, class count or length of that size.
      changes: TORCHDYNAMO_DISABLE=1
      proven: {own_data: false}
    - id: class-id-without-slot
      text: The data has a class id that the model has no slot for.
      fix: Number the classes from 0, and set the class count to the largest id + 1 wherever the config repeats it.
      when: [{has_labels: true}, {own_data: true}, {has_tokens: false, task: training}]
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {app: diffusers}, {mentions: ', in generate\b'}, {rotary_model: true}, {has_tokens: true, has_labels: false}]
      proven: {labels_start_at_one: true}
      variants:
        - when: {labels_start_at_one: true}
          text: Your class ids start at 1, so the largest is not below the class count.
          fix: Subtract 1 from every id, or set the class count to the largest id + 1 wherever the config repeats it.
    - id: input-beyond-position-table
      text: The input is longer than a table that is indexed by position.
      fix: Shorten it, or raise the maximum length that the model or its cache was set up with.
      when: [{framework: vllm, bound: known}, {input_too_long: true}, {has_tokens: true}, {traceback_shows: 'position_ids|rotary|pos_emb'}]
      # A server refuses what is beyond its context.
      unless:
        - {framework: vllm, input_too_long: false, mentions: 'sizes\[i\]'}
        - {framework: vllm, named_feature: known}
        - {framework: vllm, other_option_blamed: true}
        - {framework: vllm, switch_found: true}
        - {server_phase: capture}
      likely: {traceback_shows: 'position_ids|rotary'}
      variants:
        - when: {bound: known, framework: vllm}
          text: An index reached {{bound}}, the size of its table.
          fix: If that is the model's `max_position_embeddings`, limit the context to it. If it is the vocabulary, the tokenizer does not fit.
    - id: server-index-bug
      when: {framework: vllm, traceback_shows: 'logits_processor'}
      text: The server picks the wrong rows of the logits for this batch. No request should be able to cause that.
      fix: Send the same requests one at a time, and without log probabilities or `choices`, which shows what it takes.
    - id: computed-index-outside
      text: An index computed from coordinates or sizes falls outside the tensor.
      fix: >-
        Look for boxes or points outside the image or range, NaN, and an input size that the config does not expect. On the CPU
        the same batch names the line and the index.
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
      variants:
        - when: {has_tokens: true, has_labels: false}
          text: An index was computed for a tensor of another size.
          fix: Run the same input on the CPU, where the error names the line, the index and the size.
      likely: [{ran_for_a_while: true, own_data: false}, {traceback_shows: 'index_points|\b(knn|ball_query|voxel|coords?|grid|uv)\w*[\[(,\]]'}]
    - id: few-odd-samples
      text: A few samples differ from the rest.
      fix: Print each sample's file name before the step, then mend or drop the one on which it stops.
      when: [{task: training, first_step: false}, {own_data: true}, {ran_for_a_while: true}]
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {app: diffusers}, {mentions: ', in generate\b'}]
    - serving-kernel-bug
    - use: wrong-current-gpu
      text: Indices are corrupted on their way between GPUs.
      when: {mentions: 'device_map'}
      likely: [{rotary_model: true, several_gpus_named: true}, {has_tokens: true, multi_gpu: true, own_data: false}]
  asks:
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, other_option_blamed: true}
  sources:
    - https://github.com/ultralytics/ultralytics/issues/863
    - https://github.com/vllm-project/vllm/pull/44286
  examples:
    match:
      - '/tmp/torchinductor_user/ab/cab.py:41: unknown: block: [3,0,0], thread: [64,0,0] Assertion `index out of bounds: 0 <= tmp4 < 32000` failed.'
    ignore:
      - 'IndexError: index 5 is out of bounds for axis 0 with size 5'

- id: masked-scatter-size
  category: assert.index
  title: A mask selects more places than there are values to fill them
  priority: 1
  match:
    - pattern: 'totalElements <= srcSize'
      line: 'masked_scatter_size_check: block: [0,0,0], thread: [0,0,0] Assertion `totalElements <= srcSize` failed.'
      seen_in: modelscope/ms-swift#8371
  causes:
    - id: more-placeholders-than-features
      text: The prompt has more image or audio placeholders than there are features.
      fix: Use the processor and chat template that belong to this checkpoint, with one placeholder for each input.
      when: {mentions: 'token|transformers|prompt'}
    - id: source-too-short
      text: The source of `masked_scatter` is too short.
      fix: Compare `mask.sum()` with `source.numel()`, after the mask is broadcast to the target's shape.
  asks: [launch-blocking]
  sources:
    - https://github.com/huggingface/transformers/pull/33608
  examples:
    ignore:
      - 'ValueError: Image features and image tokens do not match: tokens: 1333, features 1332'
