- id: invalid-launch-configuration
  category: fault.launch-config
  title: A kernel was launched with too many blocks, or with none
  priority: 1
  match:
    - pattern: 'invalid configuration argument'
      line:
        - 'RuntimeError: CUDA error: invalid configuration argument'
        - 'CUDA kernel failed : invalid configuration argument'
      seen_in: pytorch/pytorch#48573, zeliu98/CloserLook3D#35
    - pattern: 'cudaErrorInvalidConfiguration'
      line: 'Runtime Error: cudaErrorInvalidConfiguration'
      seen_in: KovenYu/WonderWorld#25
    - pattern: 'cuda (runtime )?(error|failure):?\s*\(9\)'
      line: 'OSError: (External) CUDA error(9), invalid configuration argument.'
      seen_in: 'paddlepaddle 2.6.2: phi/core/enforce.h'
    - pattern: 'cuda (runtime )?(error|failure):?\s*9\['
      line: 'RuntimeError: Cuda error: 9[cudaLaunchKernel(func_tbl[func_idx], gridSize, blockSize, args, 0, stream);]'
      seen_in: NVlabs/nvdiffrast#142
    - pattern: 'cuda execution failed with error 9\b'
      line: "RuntimeError: indice.cu 125\ncuda execution failed with error 9"
      seen_in: 'mmcv 2.2.0: ops/csrc/common/utils/spconv/tensorview/tensorview.h'
  when: {gpu_named: true}
  causes:
    - isolated-feature
    - suspect-feature
    - id: joined-outputs-too-large
      when: {framework: tensorflow, mentions: 'concat_(fixed|variable)_kernel'}
      proven: {mentions: '\.predict\(|inference|\btest'}
      text: A concatenation on the GPU has more than 2^31 elements. `predict` joins all its batches that way, whatever the batch size.
      fix: Call it on one slice of the data at a time, and join the results with NumPy.
    - id: idle-batch-launched
      when: {framework: vllm, traceback_shows: 'forward_idle'}
      proven: {framework: vllm}
      text: A rank with no requests ran an idle batch, and a kernel was launched for its 0 tokens. That is the server's bug.
      fix: That layer has to return early for an empty input. Idle batches come with `--enable-dp-attention` or `--attn-dp-size`, so leave that off meanwhile.
      changes: no_dp_attention
    - use: onnxruntime-fault
      proven: {mentions: 'while running \w+ node'}
    - library-bug-shown
    - id: dimension-too-large
      unless: [{fuzzed: true}, {only_empty_fails: true, fails_when_large: false, engine: torch}, {framework: vllm, switch_found: true}, {framework: vllm, other_option_blamed: true}]
      text: The batch or one dimension is too large for the kernel.
      options:
        - {fix: use a smaller batch, changes: batch_size}
        - {fix: lower the resolution or length, changes: resolution}
        - split the input
      fix: Many kernels stop at 65,535 in one dimension.
      variants:
        - when: {app: sglang, traceback_shows: 'merge_state'}
          text: The kernel that merges attention over a cached prefix takes all of a GPU's heads in one block, and these are too many.
          options:
            - {fix: spread the heads with a larger `--tp-size`, changes: tensor_parallel_size}
            - {fix: choose another `--attention-backend`, changes: attention_backend}
        - when: {framework: vllm, reporter_says: '\A[^\n]*(\b(images?|vision|video|vlm)\b|-vl\b)', under_traffic: false}
          text: A kernel was probably launched for 0 tokens, as when the prompt has no placeholder for its image.
          fix: Serve it with this model's own chat template, and check that the image is not tiny or empty.
        - when: {framework: [vllm, llamacpp]}
          text: A kernel was launched for an empty batch, or with more than 65,535 blocks in one direction. That is the server's bug.
          fix: If it fails only on long prompts or under load, limit the tokens in one step. If it fails at once, try another release.
          changes: max_num_batched_tokens
        - when: [{failed_in: attention}, {mentions: 'xformers|scaled_dot_product|flash_attn'}]
          fix: >-
            Attention kernels stop at a batch or head count of 65,535, and video models fold pixels into the batch.
            Lower the resolution or batch, or use another attention back end.
    - id: empty-tensor
      text: A tensor is empty.
      fix: Print the shapes before the failing call, and skip it when there are no boxes, points or tokens.
      proven: {only_empty_fails: true, failed_in: extension}
      likely: [{only_empty_fails: true}, {failed_in: extension, own_data: true}, {splatting: true}, {ran_for_a_while: true, fails_when_large: false}, {mentions: 'CUB segmented reduce'}]
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {reproducer: true}]
      variants:
        - when: [{framework: [caffe, native, tensorrt]}, {native_program: true}]
          text: An input is empty, so a kernel got a grid of 0 blocks.
          fix: Check that the image or video was really read, and that the model's files are complete.
        - when: {splatting: true}
          text: No Gaussians are left, or none were loaded.
          fix: Print their number before the render. Check that the initial point cloud is not empty, and prune less.
    - id: kernel-bug-for-shape
      text: The kernel may have a bug for this shape.
      options:
        - {fix: try the latest release of the library that fails, changes: update}
        - {fix: rebuild any compiled extensions, changes: rebuild}
      unless: [{framework: [vllm, llamacpp]}, {reproducer: true}, {on_latest_code: true}]
  asks:
    - use: input-shapes
      when: {engine: torch}
    - use: launch-blocking
      # A refused launch is reported by the call that made it.
      when: {framework: torch, extension: true}
  sources:
    - https://github.com/tensorflow/tensorflow/issues/59182
    - https://github.com/tensorflow/tensorflow/issues/44986
    - https://github.com/pytorch/pytorch/issues/142228
    - https://github.com/facebookresearch/xformers/issues/845
  examples:
    ignore: ['error: invalid configuration argument --colour']

- id: launch-size-not-positive
  category: fault.launch-config
  title: An operation got an empty tensor, or one too large to count in 32 bits
  match:
    - pattern: 'Check failed: work_element_count >=? 0'
      line: 'F ./tensorflow/core/util/gpu_launch_config.h:129] Check failed: work_element_count > 0 (0 vs. 0)'
      seen_in: tensorflow/tensorflow#37980
  # Whoever feeds one operation such a tensor on purpose knows that.
  unless: [{fuzzed: true}, {reproducer: true}, {reporter_says: '\A[^\n]*(overflow|\blarge\b|\bempty\b)|empty batch'}]
  causes:
    - id: element-count-overflows
      when: {mentions: 'work_element_count >=? 0 \((0 vs\. )?-\d'}
      proven: {mentions: 'work_element_count'}
      text: The count in the message is negative, so a tensor has 2^31 elements or more, and the kernel's count overflowed.
      fix: Run that operation on smaller batches or slices. More GPU memory would not help.
    - id: empty-batch
      text: Unless the count in the message is negative, a tensor is empty.
      fix: >-
        Print the shapes before the failing step. Look for a last batch that leaves a GPU without samples
        (`drop_remainder=True` avoids it), a sample without boxes or tokens, and an input that pooling shrinks to nothing.
      variants:
        - when: {builds_many_models: true}
          fix: Print each trial's `model.summary()`. A search can draw 0 units or filters, or so much pooling that a dimension reaches 0.
  sources: [https://github.com/tensorflow/tensorflow/issues/32076, https://github.com/tensorflow/tensorflow/issues/41458]
  examples:
    ignore: ['int work_element_count = rows * columns;']

- id: launch-out-of-resources
  category: fault.launch-config
  title: A kernel asks for more threads or registers than this GPU has
  priority: 1
  match:
    - pattern: 'too many resources requested for launch'
      line: 'RuntimeError: cuda runtime error (7) : too many resources requested for launch'
      seen_in: pytorch/pytorch#8103
    - pattern: 'too many blocks in cooperative launch'
      line: "Failed: CUDA error internode_ll.cu:341 'too many blocks in cooperative launch'"
      seen_in: sgl-project/sglang#6056
    - pattern: 'CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES'
      line: 'CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES'
      seen_in: 'nvidia-cuda-runtime 13.0.96: cuda.h'
    - pattern: 'CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE'
      line: 'CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE'
      seen_in: 'nvidia-cuda-runtime 13.0.96: cuda.h'
    - pattern: 'cudaErrorLaunchOutOfResources'
      line: 'cudaErrorLaunchOutOfResources'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cudaErrorCooperativeLaunchTooLarge'
      line: 'cudaErrorCooperativeLaunchTooLarge'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
  hints:
    - pattern: 'too many resources requested'
      line: 'The kernel fails on my RTX 3060 with too many resources requested.'
  summary: This is a limit on each launch, not on GPU memory.
  causes:
    - id: too-few-multiprocessors
      text: The kernel needs all its blocks running at once, and this GPU has too few multiprocessors for that.
      fix: >-
        Lower the number of blocks or SMs that it is given. DeepEP's low-latency kernels derive it from the number of
        experts, so there use its normal mode or a release that allows for this GPU.
      when: {mentions: 'cooperative.?launch'}
      proven: {gpu: known}
      variants:
        - unless: {mentions: 'deep.?ep|internode_ll'}
          fix: Launch no more blocks than the occupancy calculator allows on this GPU, and without MPS or MIG.
    - id: blocks-too-large
      text: The kernel's blocks are too large for this GPU.
      fix: Lower the threads per block in its source, for example from 1024 to 256 (32x32 to 16x16), and rebuild.
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {packaged_app: true}]
      variants:
        - when: {framework: tensorflow, custom_op: false}
          text: One of TensorFlow's own kernels launches larger blocks than this GPU has registers for.
          fix: Put the op that the message names under `tf.device("/cpu:0")`.
    - id: library-predates-gpu
      text: The library does not allow for this GPU yet.
      fix: Try its latest release, in a build made for this GPU.
      changes: update
    - id: too-many-registers
      text: Double precision or a debug build needs more registers.
      fix: Use float32, and compile without `-G`.
      variants:
        - when: {framework: [tensorflow, torch], extension: false}
          text: Double precision needs more registers.
          fix: If the failing operation runs in float64, cast its input to float32.
      likely: {reporter_says: 'debug[ _-]?(mode|build|version)|build_debug|\bdouble\b|float64'}
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
  asks:
    - {use: gpu-model, unless: {reporter_says: '\b(TX[12]|nano|xavier|orin)\b'}}
  sources:
    - https://github.com/HazyResearch/ThunderKittens/issues/37
    - https://github.com/pytorch/pytorch/issues/8103
  examples:
    match: ['THCudaCheck FAIL file=SpatialUpSamplingBilinear.cu line=67 error=7 : too many resources requested for launch']
    ignore: ['Error 429: too many resources requested']

- id: triton-out-of-shared-memory
  category: fault.launch-config
  title: A Triton kernel needs more shared memory than this GPU has
  priority: 2
  match:
    - pattern: 'out of resource: shared memory(, Required: (?P<required>\d+), Hardware limit: (?P<limit>\d+))?'
      line: 'OutOfResources: out of resource: shared memory, Required: 98304, Hardware limit: 65536.'
      seen_in: FlashML-org/FreeToken#246
    - pattern: 'No valid triton configs\. OutOf(Resources|MemoryError)'
      line: 'RuntimeError: No valid triton configs. OutOfResources'
      seen_in: 'torch 2.14.1: torch/_inductor/runtime/triton_heuristics.py'
  # The autotuner prints this for a candidate, and goes on with the others.
  unless: {mentions: 'Ignoring this choice'}
  explains: [build.jit]
  summary:
    - It asks for {{required}} bytes a block, and the GPU allows {{limit}}. This is on-chip memory, so batch size does not matter.
  causes:
    - id: tuned-for-larger-gpu
      text: The kernel was tuned for a GPU with more of it, such as an A100 or H100.
      fix: >-
        In the last file of the traceback that is not Triton's own, lower `num_stages` by one (each stage holds another
        copy of the tiles). If that is not enough, halve the largest `BLOCK` size.
      changes: num_stages
      variants:
        - when: [{framework: vllm, traceback_shows: fused_moe}, {framework: vllm, moe_model: true, reporter_says: 'fp8|\bmoe\b'}]
          unless: {mentions: '(extend|decode)_attention\.py'}
          text: The fused MoE kernel has no tuning for this GPU, and its default tiles are too large.
          fix: >-
            Put a config for this GPU into `fused_moe`'s `configs` folder, with `num_stages` at 2 or the block sizes halved.
            The log names the file that it looked for.
        - when: [{framework: vllm, traceback_shows: 'attention[\\/]'}, {framework: vllm, reporter_says: '\bmla\b'}]
          text: The Triton attention kernel's tiles are too large for this model's heads on this GPU.
          fix: Choose another attention back end, or halve the `BLOCK` sizes in that kernel's file.
        - when: {traceback_shows: 'sageattn|sageattention'}
          text: SageAttention's tiles are too large for this GPU.
          fix: Switch the attention to `sdpa`.
          changes: sage_off
        - when: {mentions: 'flex_attention'}
          text: FlexAttention's default tiles are too large for this GPU.
          fix: 'Pass it `kernel_options={"BLOCK_M": 32, "BLOCK_N": 32}`; for the backward pass also `BLOCK_M1`, `BLOCK_N1`, `BLOCK_M2` and `BLOCK_N2`.'
          changes: kernel_options
    - id: tiles-too-large
      text: The head size or data type makes its tiles too large.
      fix: Half precision needs half of what float32 does. A head size above 128 may not fit on this GPU at all.
      unless: [{traceback_shows: fused_moe}, {framework: vllm}]
    - id: outdated-tuning
      unless: {app: sglang}
      text: The library may have been tuned for this GPU since.
      fix: Try its latest release.
      changes: update
  asks:
    - {use: gpu-model, unless: {limit: known}}
  sources: [https://github.com/alipay/PainlessInferenceAcceleration/issues/35]
  examples:
    match:
      - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
    ignore: ['The kernel uses 48 KB of shared memory.']

- id: tensor-beyond-32-bit-index
  category: fault.launch-config
  title: A tensor has more elements than this kernel can address
  match:
    - pattern: 'must fit into 32-bit index math'
      line: 'RuntimeError: input tensor must fit into 32-bit index math'
      seen_in: nvidia-cosmos/cosmos-transfer1#150
    - pattern: 'Expected canUse32BitIndexMath'
      line: 'RuntimeError: Expected canUse32BitIndexMath(input) && canUse32BitIndexMath(output) to be true, but got false.'
      seen_in: unslothai/unsloth#2940
    - pattern: 'only supports \w+ tensors with less than INT_MAX elements'
      line: 'RuntimeError: upsample_nearest_nhwc only supports output tensors with less than INT_MAX elements'
      seen_in: huggingface/diffusers#3643
  summary: The limit is 2^31 elements in one tensor, so a GPU with more memory would not help.
  causes:
    - id: vae-takes-everything-at-once
      text: The VAE takes the whole batch or video at once.
      fix: Let it work in tiles or on fewer frames at a time, or lower the resolution.
      when: [{app: [comfyui, webui, diffusers]}, {traceback_shows: '\bvae\b|autoencoder|tokenizer[\\/]'}]
      proven: {ended_in: known}
      variants:
        - when: {app: diffusers}
          fix: Call `pipe.vae.enable_slicing()` for a batch, and `pipe.vae.enable_tiling()` for large images or videos.
        - when: {app: comfyui}
          fix: Use the tiled VAE nodes, or lower the resolution or the number of frames.
    - id: one-call-too-large
      text: One call gets too much at once.
      options:
        - split its input along the batch or the frames and join the results
        - {fix: lower the resolution, changes: resolution}
  sources:
    - https://github.com/huggingface/diffusers/issues/3643
    - https://github.com/nvidia-cosmos/cosmos-transfer1/issues/150
  examples:
    ignore: ['RuntimeError: expected scalar type Int but found Long']
