- id: illegal-memory-access
  category: fault.illegal-access
  title: A kernel read or wrote memory that is not its own
  priority: 1
  match:
    - pattern: 'an illegal memory access( was encountered)?'
      line: 'torch.AcceleratorError: CUDA error: an illegal memory access was encountered'
      seen_in: flagos-ai/FlagGems#6083
    - pattern: 'illegal memory access was'
      line: 'illegal memory access was encountered'
      seen_in: flagos-ai/FlagGems#6083
    - pattern: '(error|cuda)\W+illegal memory access'
      line: 'Bug: CUDA illegal memory access'
      seen_in: 'ggml-org/llama.cpp#8798'
    - pattern: 'cuda (runtime )?(error|failure):?\s*\(?(77|700)\b\)?'
      line:
        - 'RuntimeError: cuda runtime error (77) : an illegal memory access was encountered'
        - 'cuda runtime error (700) : an illegal memory access was encountered'
      seen_in: NVIDIA/vid2vid#19, pytorch/pytorch#42077
    - pattern: 'CUDA_ERROR_ILLEGAL_ADDRESS'
      line: 'failed to synchronize the stop event: CUDA_ERROR_ILLEGAL_ADDRESS'
      seen_in: tensorflow/tensorflow#31068
    - pattern: 'cudaErrorIllegalAddress'
      line: 'RuntimeError: CUDA runtime API error cudaErrorIllegalAddress (700):'
      seen_in: NVIDIA/TensorRT#1469
    - pattern: 'Warp Illegal Address'
      line: 'CUDA Exception: Warp Illegal Address'
      seen_in: 'CUDA 12.4: cuda-gdbserver'
    - pattern: 'Invalid __(global|shared)__ (read|write) of size'
      line: '========= Invalid __global__ read of size 4 bytes'
      context: 'My program crashes on the GPU. How can I fix it?'
      seen_in: ggml-org/llama.cpp#13851
    - pattern: 'CUDA\s*错误\W*遇到了?非法的?内存访问'
      line: 'RuntimeError: CUDA 错误：遇到非法内存访问'
      unconfirmed: true
    - pattern: 'CUDA error: (an )?illegal mem\w*'
      line: 'CUDA error: an illegal memory'
      seen_in: flagos-ai/FlagGems#6083
  hints:
    - pattern: '(cuda|gpu) illegal (memory|address|access)'
      line: 'Training on my RTX 3060 fails with a CUDA illegal address.'
    - pattern: 'illegal (cuda |gpu )?mem(ory)? (access|error|address)'
      line: 'Training on my RTX 3060 fails with some illegal memory error.'
    - pattern: '非法的?(内存|显存)访问'
      line: '用3090显卡训练的时候报错，提示非法内存访问'
    - pattern: '非法访问(内存|显存)'
      line: '用3090显卡训练的时候报错，提示非法访问显存'
  causes:
    - isolated-feature
    - context-beyond-model
    - suspect-kernel
    - suspect-feature
    - serving-kernel-bug
    - application-attention
    - application-add-on
    - application-offloading
    - tensorflow-custom-op
    - tensorflow-recurrent-kernel
    - library-bug-shown
    - id: threads-share-context
      text: Several threads share one session or context.
      fix: Give each thread its own, or put a lock around inference.
      when:
        - {engine: other, reporter_says: '(multi|multiple|several|two|different|another)\W?thread|多线程'}
        - {mentions: 'tensorrt|onnx', reporter_says: '(multi|multiple|several|two|different|another)\W?thread|多线程'}
      unless: {framework: [vllm, llamacpp]}
      proven: {reporter_says: '\A[^\n]*(thread|多线程)'}
      variants:
        - when: {framework: onnxruntime}
          text: Each thread has its own current GPU, and a new one starts on GPU 0, whichever the session uses.
          fix: Show the process one GPU with `CUDA_VISIBLE_DEVICES`, or create and run each session in one thread.
    - id: physx-buffer-overflow
      text: The simulation outgrew PhysX's GPU buffers, or became unstable.
      fix: >-
        Run fewer environments. If that helps, raise the contact and pair limits in the PhysX settings, or lower them if they
        fill a small GPU. If not, look for bodies that start inside each other, and for NaN in the actions.
      when: {mentions: 'physx|isaac.?(gym|lab|sim)|legged.gym'}
      proven: {mentions: 'PhysX[^\n]*(error|fail)'}
    - use: wrong-current-gpu
      proven: [{other_gpu_fails: true}, {later_gpu_chosen: true, reporter_says: '\A[^\n]*(gpu|device).?id'}]
      likely: [{known_to_help: one_gpu}, {other_gpu_fails: true}, {app: [deepspeed, transformers, diffusers, ultralytics], mentions: '\bcuda:[1-9]'}, {reporter_says: '\bcuda:[1-9]|gpu.?id\W{1,4}[1-7]\b'}]
    - onnxruntime-fault
    - id: extension-built-elsewhere
      text: A compiled extension may have been built for another set-up.
      fix: Delete its build folder and rebuild it on this machine, against the installed torch and for this GPU.
      changes: rebuild
      when: [{extension: true}, {splatting: true}, {custom_layer_named: true, engine: torch}]
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {ran_for_a_while: true}, {reproducer: true}, {other_gpu_fails: true}, {known_to_help: [batch_size, resolution]}, {fails_when_large: true}, {kernel_source_at_hand: true, splatting: false}]
      variants:
        - when: {splatting: true}
          unless: [{os: windows}, {mentions: 'fno-gnu-unique'}]
          fix: >-
            Rebuild `diff-gaussian-rasterization` for this GPU, best with CUDA 11.8 or later, and with
            `"-Xcompiler", "-fno-gnu-unique"` added to the nvcc flags in its `setup.py`.
    - id: degenerate-gaussians
      text: A Gaussian became NaN, infinite or huge, and the rasterizer does not check for that.
      fix: Test the positions, scales and rotations with `torch.isfinite` before each render, and prune or clamp the bad ones.
      when: {splatting: true}
    - id: unexpected-tensor-for-extension
      text: An extension got a tensor that it does not expect.
      fix: Custom kernels rarely check. Pass tensors that are on the GPU, contiguous, not empty and of the dtype it was written for.
      when: [{extension: true, splatting: false}, {custom_layer_named: true, splatting: false}]
      unless: [{framework: [vllm, llamacpp]}, {kernel_source_at_hand: true}, {app: [comfyui, webui, textgen]}]
      likely: [{only_empty_fails: true}, {custom_layer_named: true, extension: false}]
      variants:
        - when: {only_empty_fails: true}
          text: The extension does not handle an empty input.
          fix: Skip the call when there is nothing to process, and return an empty result.
        - when: {custom_layer_named: true, reporter_says: 'ball.(point.)?query|\bknn\b|f[ua]rthest.point'}
          text: The grouping kernels read whatever index the neighbour search left, also for a point that has no neighbour.
          fix: Check that those indices lie below the number of points, and that the coordinates are finite, contiguous and not empty.
        - when: {launch_blocking: true, failed_in: extension}
          text: With blocking launches the traceback is exact, so this extension's kernel leaves its buffers for this input.
          fix: >-
            Save its arguments with `torch.save` before the call, and check them for NaN, empty tensors and indices out of range.
            Replaying that one call under `compute-sanitizer` names the access.
    - id: index-out-of-range
      text: An index, label or size is out of range.
      fix: Check the failing batch for labels beyond the class count, NaN coordinates and empty tensors. The CPU often names the mistake.
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {framework: tensorrt}, {reproducer: true}, {splatting: true}, {known_to_help: run_on_cpu}, {app: diffusers}, {framework: [tensorflow, onnxruntime]}, {instability: known}, {sanitizer_shown: true, mentions: 'Host Frame|\.cuh?:\d'}, {packaged_app: true}, {framework: torch, fails_when_large: true}]
      likely: {own_data: true}
      variants:
        - when: {sanitizer_shown: true}
          text: The sanitizer has caught the kernel at fault.
          fix: Build it with `-lineinfo`, and the first report also gives the source line whose index is out of range.
        - when: {framework: torch, mentions: '\bv?rwkv[46]?\.py|vision.rwkv|\bwkv[46]?_cuda'}
          text: RWKV's kernel is compiled for at most `T_MAX` tokens, and a longer input runs past its buffers.
          fix: Raise `T_MAX` in the model's file to the number of tokens (for an image, of patches), or use a smaller input.
        - when: [{framework: [cupy, native, caffe]}, {native_program: true, has_labels: false}, {kernel_source_at_hand: true}]
          text: A kernel got a bad pointer, or indexes past the end of an array.
          fix: Run the program under `compute-sanitizer`, which names the kernel, the thread and the address.
        - when: {task: inference}
          fix: Check the failing input for NaN, empty tensors and a length beyond the model's maximum. The CPU often names the mistake.
        - unless: [{task: training, has_labels: true}, {own_data: true}, {failed_in: loss}]
          text: An index or size is out of range.
          fix: Check the failing input for indices beyond their tensor, NaN coordinates and empty tensors. The CPU often names the mistake.
    - id: project-kernel-bug
      text: If the project has kernels of its own, one may have a bug or be built for another set-up.
      options:
        - {fix: update to its latest code and build that, changes: update}
        - {fix: rebuild it from clean against the installed torch and for this GPU, changes: rebuild}
      when: {engine: torch, extension: false, ran_for_a_while: false, splatting: false, reproducer: false}
      unless: [{app: known}, {custom_layer_named: true}, {kernel_source_at_hand: true}, {compiled: true}, {sanitizer_shown: true}, {instability: known}, {fails_when_large: true}, {packaged_app: true}]
      variants:
        - unless: {mentions: 'torch'}
          text: The program's own kernels may have a bug, or be built for another GPU.
          fix: Update it to its latest code, and rebuild it from clean for this GPU.
    - id: buffer-mismatches-engine
      text: A buffer does not match the engine's shapes.
      fix: Allocate every input and output for the largest shape and the dtype that the engine reports, in the engine's own context.
      when: {framework: tensorrt}
      unless: {mentions: 'deepstream'}
    - id: tensor-too-large
      text: A tensor is too large for the kernel, or memory is nearly full.
      fix: Halve the batch, the input size or the sequence length. Some kernels overflow beyond 2^31 elements.
      changes: batch_size
      likely: [{known_to_help: [batch_size, resolution]}, {fails_when_large: true}]
      proven: {framework: vllm, under_traffic: false, reporter_says: '\A[^\n]*\b(long|large)'}
      unless:
        - {framework: vllm, long_input_fails: false, under_traffic: false}
        - {framework: vllm, long_input_fails: false, named_feature: known}
        - {framework: vllm, other_option_blamed: true}
        - {framework: vllm, failing_kernel: moe}
        - {kernel_source_at_hand: true, fails_when_large: false}
        - {extension: true, splatting: false, fails_when_large: false, first_step: true}
        - {framework: [vllm, llamacpp, tensorflow, onnxruntime], fails_when_large: false}
        - {custom_op: true, fails_when_large: false}
        - {framework: vllm, switch_found: true}
        - {sanitizer_shown: true}
        - {bisected: true}
        - {instability: known}
      variants:
        - when: {framework: [cupy, native]}
          text: If only large inputs fail, a kernel's 32-bit index probably overflows.
          fix: Make the same call on smaller pieces of the data, each well under 2^31 bytes.
        - when: {framework: llamacpp}
          text: A kernel's 32-bit index overflows at this size.
          fix: Lower the batch (`-ub`; in Ollama, `num_batch`), which shrinks the largest tensors.
          changes: ubatch_size
        - when: {framework: vllm, long_input_fails: false}
          text: Many requests at once bring larger batches, and more overlap between the scheduler and the GPU.
          fix: Halve the requests that run at once as a stopgap. If it runs without overlapped scheduling, this is a race in the server.
          changes: max_num_seqs
        - when: {framework: vllm}
          text: If it starts at a fixed size, a kernel's 32-bit offset probably overflows, as it does once a tensor has 2^31 elements.
          fix: That kernel needs 64-bit offsets. Until then, keep the tokens in one step below the number at which it starts to fail.
          changes: max_num_batched_tokens
        - when: {app: [comfyui, webui]}
          fix: Try a lower resolution or fewer frames, and tiled VAE decoding. Some kernels overflow beyond 2^31 elements.
          changes: resolution
        - when: [{engine: torch, known_to_help: [batch_size, resolution]}, {engine: torch, fails_when_large: true}]
          text: If only large inputs fail, a kernel's 32-bit index probably overflows.
          fix: Keep every tensor of that operation under 2^31 elements by running it in pieces. In Triton, cast the offsets to `tl.int64`.
    - id: framework-bug
      text: The framework or one of its libraries may have a bug for this input.
      options:
        - {fix: try its latest release, changes: update, unless: {on_latest_code: true}}
        - {fix: go back to an earlier release, changes: downgrade}
        - {fix: run in full precision, changes: mixed_precision}
      unless: [{framework: [vllm, llamacpp, onnxruntime]}, {app: [comfyui, webui, textgen]}, {reproducer: true}, {splatting: true}, {sanitizer_shown: true}, {custom_op: true}, {framework: tensorflow, instability: known}, {versions_compared: true, compiled: false}, {packaged_app: true}, {kernel_source_at_hand: true, changed_code: true}, {custom_layer_named: true}]
      likely: [{framework: tensorflow, fails_when_large: false, ran_for_a_while: false}, {compiled: true}, {known_to_help: mixed_precision}, {regression: true}, {reporter_says: '\bxla\b'}]
      variants:
        - when: {compiled: true, mentions: 'reduce-overhead|cudagraph_trees'}
          text: The CUDA graphs of `torch.compile` are the suspect, above all when a shape changes, as in a smaller last batch.
          fix: Compile in the default mode, or keep every batch the same shape (`drop_last=True`, padding). A newer torch may mend it.
        - when: {compiled: true}
          text: A compiled kernel has a bug for this shape.
          fix: Run once without `torch.compile` and CUDA graphs. If that works, try a newer torch.
          changes: no_compile
        - when: {framework: [cupy, native], regression: false}
          text: If the kernel is the library's own, this is its bug, since it should refuse an input that it cannot handle.
          fix: See whether its latest release or nightly still fails.
          changes: update
        - when: {framework: tensorflow, reporter_says: '\bxla\b'}
          text: XLA compiles this graph wrongly.
          fix: Leave the failing layer out of the compiled part, and try a newer TensorFlow.
        - when: {framework: tensorflow, regression: false}
          text: TensorFlow's own ops should never do this, whatever the data, so suspect its kernels or the libraries under them.
          options:
            - use the very CUDA and cuDNN that this TensorFlow is built for
            - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
            - {fix: try a smaller batch, changes: batch_size}
          fix: If it fails at the same step each time, `compute-sanitizer` (before CUDA 11, `cuda-memcheck`) names the kernel.
        - when: {regression: true}
          text: This is a regression, since an earlier version works.
          fix: Stay on that version for now, and name the first one that fails.
    - use: unstable-gpu
      when: [{ran_for_a_while: true}, {framework: tensorflow, task: training, first_step: false, custom_op: false}, {app: [comfyui, webui]}, {instability: known}, {reporter_says: 'overclock|undervolt|\bminer\b'}]
      likely: [{instability: known}, {reporter_says: 'overclock|undervolt|\bminer\b'}, {ran_for_a_while: true, mentions: 'CUDA_ERROR_ILLEGAL_ADDRESS'}]
  asks:
    # Blocking launches slow a server down, and can hide a race.
    - id: gpu-core-dump
      when: [{framework: vllm, under_traffic: true}, {framework: vllm, ran_for_a_while: true}]
      unless: [{mentions: 'core.?dump\b|COREDUMP'}, {server_phase: capture}, {switch_found: true}, {other_option_blamed: true}, {points_at_code: true}, {launch_blocking: true, failing_kernel: known}]
      text: 'the name of the failing kernel. With these set, the next crash leaves a dump even inside a CUDA graph, and `target cudacore FILE` in `cuda-gdb` names the kernel:'
      command: |-
        {{env:CUDA_ENABLE_COREDUMP_ON_EXCEPTION=1}}
        {{env:CUDA_COREDUMP_GENERATION_FLAGS=skip_global_memory}}
    - use: launch-blocking
      fallback_for: gpu-core-dump
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, other_option_blamed: true}
    - use: environment
      unless: [{torch: known, gpu: known}, {framework: vllm, switch_found: true}, {framework: vllm, feature_in_title: true}, {framework: vllm, other_option_blamed: true}, {kernel_source_at_hand: true, changed_code: true}, {versions_compared: true, engine: other}, {sanitizer_shown: true}, {reproducer: true, engine: other}]
  sources:
    - https://github.com/OpenGVLab/Vision-RWKV/issues/48
    - https://github.com/NVIDIA/apex/issues/319
    - https://github.com/pytorch/pytorch/issues/81620
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/781
    - https://github.com/vllm-project/vllm/issues/6833
    - https://github.com/Comfy-Org/ComfyUI/issues/6125
  examples:
    match:
      - 'E cuda_event.cc:48] Error polling for event status: failed to query event: CUDA_ERROR_ILLEGAL_ADDRESS'
    ignore: ['Segmentation fault (core dumped)']

- id: fault-after-divergence
  category: fault.illegal-access
  title: A kernel left its buffers, probably after training diverged
  refines: [illegal-memory-access]
  when: [{loss_diverges: true}, {engine: torch, own_data: false, traceback_shows: 'loss\w*\.(sort|topk)\('}]
  unless: [{framework: [vllm, llamacpp, tensorflow]}, {task: inference}, {splatting: true}, {simulates_atoms: true}, {instability: known}, {extension: true}]
  causes:
    - loss-diverged
    - id: index-out-of-range
      text: A label or a box in the data may be invalid, which also ruins the loss.
      fix: Check the failing batch for labels beyond the class count, boxes without area and empty tensors. The CPU often names the mistake.
      likely: {own_data: true, first_step: true}
  asks: [launch-blocking]
  sources: [https://github.com/lufficc/SSD/issues/9, https://github.com/lufficc/SSD/issues/47]
  examples:
    match: ["Training stops.\nstep 410 loss: nan\nRuntimeError: CUDA error: an illegal memory access was encountered"]
    ignore: ["Training stops.\nstep 410 loss: 0.52\nRuntimeError: CUDA error: an illegal memory access was encountered"]

- id: simulation-faults
  category: fault.illegal-access
  title: A kernel of the simulation left its buffers
  refines: [illegal-memory-access]
  when: {simulates_atoms: true}
  # These programs also fit potentials, and then no atom moves.
  unless: [{task: training, framework: [torch, tensorflow, jax]}, {reporter_says: '\A[^\n]*\btraining\b'}, {instability: known}]
  causes:
    - simulation-blew-up
    - id: system-too-large
      text: If it fails on the first step, the system may be too large or too dense for a fixed limit of the program.
      fix: Run a smaller cell with the same settings, and one of the program's own examples on this build.
      likely: [{first_step: true}, {fails_when_large: true}]
    - use: wrong-current-gpu
      when: {several_gpus_named: true}
  sources: [https://github.com/brucefan1983/GPUMD/issues/583, https://github.com/openmm/openmm/pull/3428]
  examples:
    match: ["My LAMMPS run stops after 2000 steps.\ncudaErrorIllegalAddress: an illegal memory access was encountered"]
    ignore: ['RuntimeError: CUDA error: an illegal memory access was encountered']

- id: nccl-faults-on-rtx-50
  category: fault.illegal-access
  title: This NCCL crashes between Blackwell RTX cards
  refines: [illegal-memory-access]
  when:
    - {capability: '12', torch: '2.7', known_to_help: one_gpu}
    - {capability: '12', torch: '2.7', multi_gpu: true, mentions: 'c10d::|ProcessGroupNCCL|NCCL (WARN|error)'}
    - {capability: '12', mentions: 'NCCL version 2\.26\.2\b'}
  unless: {mentions: 'nccl\S*\W{1,20}(version )?2\.(26\.[5-9]|2[7-9]|3\d)'}
  causes:
    - id: nccl-of-torch-2-7
      text: NCCL 2.26.2, which torch 2.7 brings, is known to fail in this way on RTX 50 and RTX PRO Blackwell cards.
      fix: 'Move to torch 2.8 or later, or upgrade NCCL alone:'
      command: python -m pip install -U nvidia-nccl-cu12
  sources: [https://github.com/NVIDIA/nccl/issues/2418, https://github.com/pytorch/pytorch/issues/152780]
  examples:
    match: ["Training on two RTX 5090 stops.\nNCCL version 2.26.2+cuda12.2\nRuntimeError: CUDA error: an illegal memory access was encountered"]
    ignore: ["Training on two RTX 4090 stops.\nNCCL version 2.26.2+cuda12.2\nRuntimeError: CUDA error: an illegal memory access was encountered"]
