# Causes that faults and the errors of cuDNN, cuBLAS and the math libraries share.
causes:
  # These libraries allocate beside the framework's own pool, and report a failure to do so under many names.
  no-room-for-library:
    text: GPU memory may have run out, which these libraries do not always report as such.
    fix: Halve the batch or input size, and check in `nvidia-smi` that no other process is using this GPU.
    changes: batch_size
    unless:
      - {memory_said_free: true, engine: torch}
      - {engine: torch, reporter_says: '(\bnot|n.t) (an? |the |about |gpu )*(memory|oom|vram)\b'}
      - {reporter_says: '不是显存(不足|不够|的?问题)'}
      # A server's unit test has no KV cache.
      - {framework: vllm, runs_server: false, mentions: 'test session starts'}
      # One operation on made-up input fails for a reason of its own.
      - {reproducer: true, fails_when_large: false, library_failed_to_start: false}
      - {narrowed_down: true, fails_when_large: false, library_failed_to_start: false}
      - {points_at_code: true, library_failed_to_start: false}
    variants:
      - when: {os: windows, mentions: '\bMemoryError\b|paging file is too small'}
        text: The log also shows that RAM ran out, and Windows backs GPU allocations with RAM and the page file.
        options:
          - {fix: enlarge the page file, changes: page_file}
          - {fix: start fewer data workers, changes: num_workers}
      - when: {framework: tensorflow, little_was_free: true}
        unless: {mentions: 'total ?memory: \d+\.\d+MiB'}
        text: The log shows that under 1 GB was free when TensorFlow started, so another process holds the GPU.
        fix: Find it in `nvidia-smi` and stop it. An earlier TensorFlow or notebook keeps nearly all memory until it exits.
      - when: {framework: tensorflow, memory_growth_on: true}
        text: Memory growth is on already, so another process or the model itself may fill the GPU before the library starts.
        fix: >-
          Look in `nvidia-smi` for an earlier Python process. Growth counts only if it is set before the first use of the
          GPU; a fixed limit 1 GB below the card's memory leaves room in any case.
      - when: [{framework: tensorflow, tensorflow: '<1.14'}, {framework: tensorflow, before_growth_variable: true}]
        text: TensorFlow reserves nearly all GPU memory, which can leave none for the library.
        fix: Close other processes that use this GPU, and set `gpu_options.allow_growth = True` in the session's `ConfigProto`.
        changes: allow_growth=True
      - when: {framework: tensorflow}
        text: TensorFlow reserves nearly all GPU memory, which can leave none for the library.
        fix: 'Close other processes and notebooks that use this GPU, and set this before TensorFlow starts:'
        command: '{{env:TF_FORCE_GPU_ALLOW_GROWTH=true}}'
        changes: TF_FORCE_GPU_ALLOW_GROWTH=true
      # These are TensorFlow's words, also where the project is built on torch.
      - when: {mentions: 'cuDNN failed to initiali[sz]e|Could not create cudnn handle', engine: torch}
        text: TensorFlow reserves nearly all GPU memory, which can leave none for cuDNN.
        fix: 'Close other programs that use this GPU, and set this before it starts:'
        command: '{{env:TF_FORCE_GPU_ALLOW_GROWTH=true}}'
        changes: TF_FORCE_GPU_ALLOW_GROWTH=true
      - when: {framework: jax}
        unless: {mentions: 'XLA_PYTHON_CLIENT_PREALLOCATE'}
        text: JAX reserves most GPU memory, which can leave none for the library.
        fix: 'Close other processes that use this GPU, and let it allocate on demand:'
        command: '{{env:XLA_PYTHON_CLIENT_PREALLOCATE=false}}'
        changes: XLA_PYTHON_CLIENT_PREALLOCATE=false
      - when: {app: ollama}
        text: The model and its context may fill the GPU, and leave no room for the library's own buffers.
        options:
          - {fix: lower `num_ctx`, changes: context_length}
          - {fix: put fewer layers on the GPU with `num_gpu`, changes: gpu_layers}
      - when: {framework: llamacpp}
        text: The model and its context may fill the GPU, and leave no room for the library's own buffers.
        options:
          - {fix: set a shorter context such as `-c 4096` (the default can be the model's whole length), changes: context_length}
          - {fix: lower `-ngl`, changes: gpu_layers}
      - when: {framework: vllm, app: sglang}
        text: The KV cache may leave too little room for the library's own buffers.
        fix: Lower `--mem-fraction-static` by 0.05.
        changes: mem_fraction_static
      - when: {framework: vllm}
        text: The KV cache may leave too little room for the library's own buffers.
        fix: Lower `--gpu-memory-utilization` by 0.05.
        changes: gpu_memory_utilization
      - when: {framework: onnxruntime, memory_said_free: true}
        text: Monitoring can miss a short peak of GPU memory, and the library needs some of its own at that moment.
        fix: Create one session at a time, while nothing else runs on the GPU. If it fails then too, it is not the GPU's memory.
      - when: {framework: onnxruntime, serves_in_parallel: true}
        text: Each process, session and run in progress takes GPU memory of its own, and the last one may find none.
        fix: Run fewer at once, behind a queue or a semaphore, and share one session between threads.
      - when: {jetson: true}
        fix: Watch `tegrastats` during the run, since a Jetson's GPU shares its memory with every other program.
      - when: [{framework: onnxruntime, library_failed_to_start: true}, {framework: onnxruntime, mentions: 'CUBLAS(_STATUS| failure| error)'}]
        fix: Watch `nvidia-smi` during the run. If the card fills up, stop other processes on it or use smaller inputs.
      - when: {framework: onnxruntime}
        fix: Check in `nvidia-smi` that the GPU has room, and set the CUDA provider's `cudnn_conv_algo_search` to `HEURISTIC`.
      - when: {framework: darknet}
        options:
          - {fix: raise `subdivisions` in the cfg file, changes: subdivisions}
          - {fix: lower the cfg file's `width` and `height`, changes: resolution}
      - when: {app: [comfyui, webui]}
        fix: Close other programs that use the GPU, and try a lower resolution or fewer frames, with tiled VAE decoding.
        changes: resolution
      - when: {failed_in: [loading, import]}
        fix: It fails before any batch, so look in `nvidia-smi` for another process on this GPU, such as an earlier run of yours.
      - when: [{tried_smaller_batch: true}, {task: inference}, {framework: [caffe, native, tensorrt]}]
        fix: Watch `nvidia-smi` during the run. If the card fills up, stop other processes on it or use smaller inputs.

  # Only a suspicion: where the environment proves it, an install rule explains the error instead.
  build-predates-gpu:
    unless:
      - {arch_supported: true, runtime_targets_gpu: true}
      - {arch_supported: true, capability: '8'}
      - {capability: '<7'}
      - {torch_cuda: '>=12.8'}
      # A torch this recent says "no kernel image" on a GPU that it does not know.
      - {framework: torch, nvidia_named: false, mentions: 'TORCH_USE_CUDA_DSA|_wrapped_call_impl|python3\.1\d'}
      - {framework: [vllm, llamacpp, jax]}
      - {framework: tensorflow, tensorflow_predates_gpu: false, tensorflow_cuda: '>=10'}
      - {hosted: known}
      - {framework: tensorflow, nvidia_named: false}
      - {engine: other, stated_cuda: '>=11.1', capability: '<8.9'}
      - {framework: tensorflow, stated_cuda: '>=11', capability: '<9'}
      - {engine: other, stated_cuda: '>=10', capability: '<8'}
      - {framework: tensorflow, tensorflow_cuda: '>=10', mentions: 'RTX 20\d|GTX 1\d{3}'}
      - {framework: onnxruntime, nvidia_named: false}
      - {fails_when_large: true}
      - {ran_for_a_while: true, first_step: false, engine: torch}
      - {worked_before: true, broke_after_update: false}
      - {known_to_help: [batch_size, resolution]}
    text: The framework may be built for a CUDA older than the GPU.
    fix: >-
      Install a build for CUDA 10 or newer on an RTX 20 series, 11 on an RTX 30 or A100, 11.8 on an RTX 40 or H100, and
      12.8 on an RTX 50.
    variants:
      - when: {framework: tensorflow, tensorflow_cuda: '<10', capability: '7.5'}
        text: This TensorFlow runs on CUDA {{tensorflow_cuda}}, whose cuBLAS fails on Turing GPUs.
        fix: Move to TensorFlow 1.13 or later, with CUDA 10.0.
      - when: {framework: tensorflow, tensorflow_cuda: known, gpu_named: true}
        unless: {gpu: known}
        fix: >-
          This TensorFlow runs on CUDA {{tensorflow_cuda}}. An RTX 20 series needs 10, an RTX 30 or A100 needs 11, and an
          RTX 50 needs 12.8, so a newer GPU needs a newer TensorFlow.
      - when: {runtime_targets_gpu: false}
        text: This torch is built for CUDA {{torch_cuda}}, which is older than the {{gpu|GPU}}.
        fix: Install a build for CUDA {{nvcc_needed}} or later.
      - when: {engine: other, likely_toolkit_predates_gpu: true}
        text: CUDA {{likely_toolkit}} is older than the {{gpu|GPU}}.
        fix: Move to CUDA {{nvcc_needed}} or later, with a cuDNN and a build of the framework for it.
      - when: {nvidia_named: false, torch_cuda: '<10'}
        text: CUDA {{torch_cuda}}, for which this torch is built, is too old for any RTX card.
      - when: {nvidia_named: false, stated_cuda: '9'}
        text: Your CUDA {{stated_cuda}} is too old for any RTX card.
      - when: [{nvidia_named: false, torch_cuda: '10'}, {nvidia_named: false, stated_cuda: '10'}]
        text: CUDA 10 is too old for an RTX 30, an A100 or anything newer.
        fix: On those, install a build for CUDA 11.8 or later. An RTX 50 needs 12.8 or later.
      - when: {nvcc_needed: known, gpu: known}
        fix: CUDA {{nvcc_needed}} is the first that knows the {{gpu}}. If your build is for an older one, install a newer build.

  driver-behind-toolkit:
    when: {engine: other, likely_toolkit_runs: false}
    text: CUDA {{likely_toolkit}} needs driver {{likely_toolkit_driver}} or newer, and this is {{driver}}.
    options:
      - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
      - build with an older toolkit

  foreign-library-loaded:
    unless:
      - {framework: tensorflow, tensorflow_image: true}
      - {framework: tensorflow, tensorflow_packager: [distribution, nvidia]}
      - {framework: tensorflow, tensorflow_vs_toolkit: same, tensorflow_cudnn_fits: true}
      - {framework: tensorflow, recurrent_kernel: true}
      - {framework: tensorflow, tensorflow_vs_toolkit: same, mentions: 'Loaded cuDNN version'}
      - {fails_when_large: true, engine: other}
      - {lua_torch: true}
      # There the driver itself is found through LD_LIBRARY_PATH.
      - {hosted: [colab, kaggle], elsewhere: false, engine: torch}
      - {packaged_app: true, engine: torch}
      # A cuDNN that is too old is named instead of this line.
      - {framework: tensorflow, tensorflow_vs_toolkit: same, mentions: 'cudnn handle: CUDNN_STATUS_(INTERNAL_ERROR|ALLOC_FAILED)'}
      - {framework: tensorflow, reproducer: true, library_failed_to_start: false}
      - {framework: tensorflow, points_at_code: true, library_failed_to_start: false}
    text: The library that was loaded may not be the one the framework was built for.
    fix: >-
      Install the CUDA and cuDNN versions that this release names, and keep other copies off `LD_LIBRARY_PATH`.
    variants:
      - when: [{framework: [torch, vllm], os: windows}, {engine: torch, os: windows, mentions: 'torch|unable to find an engine'}]
        text: Another copy of the CUDA libraries may be loaded instead of torch's own.
        fix: Take other CUDA and cuDNN folders off `PATH`; torch brings all that it needs.
      - when: {engine: torch, torch: '>=2.9', mentions: 'CUBLAS_STATUS_INVALID_VALUE'}
        unless: {mentions: 'unset LD_LIBRARY_PATH'}
        text: Torch's own cuBLAS can pick up the system's cuBLASLt, which is of another version.
        fix: Run `unset LD_LIBRARY_PATH` before starting Python, or take the CUDA toolkit's folder out of it.
        changes: LD_LIBRARY_PATH
      - when: {framework: [torch, vllm], mentions: 'unset LD_LIBRARY_PATH'}
        text: Another copy of the CUDA libraries may be loaded instead of torch's own.
        fix: Keep `LD_LIBRARY_PATH` unset. If it still fails, reinstall torch with its `nvidia-*` packages in a new environment.
        changes: reinstall
      - when: [{framework: [torch, vllm]}, {engine: torch, mentions: 'torch|unable to find an engine'}]
        text: Another copy of the CUDA libraries may be loaded instead of torch's own.
        options:
          - {fix: run `unset LD_LIBRARY_PATH` before starting Python, changes: LD_LIBRARY_PATH}
          - {fix: reinstall torch in a new environment, changes: reinstall}
      - when: {framework: jax, driver: '<525'}
        unless: [{os: windows}, {cpu_arch: arm}]
        fix: >-
          Update the driver to 525 or newer, which CUDA 12 needs. Then install `jax[cuda12]` in a new environment, and run
          with `LD_LIBRARY_PATH` unset.
      - when: {framework: jax}
        unless: [{os: windows}, {cpu_arch: arm}]
        fix: >-
          In a new environment, install `jax[cuda12]`, which brings matching libraries, and run with `LD_LIBRARY_PATH`
          unset.
      - when: {framework: onnxruntime, mentions: 'import torch'}
        text: Torch and ONNX Runtime share whichever CUDA libraries were loaded first, and may need different ones.
        fix: Try without importing torch. If that works, install builds of both for the same major versions of CUDA and cuDNN.
      - when: {framework: onnxruntime}
        text: The CUDA or cuDNN that was loaded may not be the one that this ONNX Runtime is built for.
        fix: Compare them with [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html#requirements).
      - when: {framework: caffe}
        text: Caffe may load another cuDNN or CUDA than the one whose headers it was compiled with.
        fix: Keep one cuDNN, the download for your CUDA version, and rebuild Caffe from clean. A build with `USE_CUDNN` off needs none.
      - when: {framework: tensorrt}
        text: TensorRT may load another CUDA or cuDNN than the one that it is built for.
        fix: Install the versions that its download names (on a Jetson, those of your JetPack), and build the engine again.
      - when: {framework: llamacpp}
        fix: Use a release for the CUDA version that is installed, or rebuild against it in an empty folder.
      - when: {framework: tensorflow, tensorflow_cuda: known, mentions: 'CU(SPARSE|SOLVER|RAND)_STATUS|CUFFT_'}
        fix: This TensorFlow is built for CUDA {{tensorflow_cuda}}. Keep other toolkits off the library path.
      - when: {framework: tensorflow, tensorflow_cudnn_fits: false}
        text: TensorFlow {{tensorflow_release}} is built for cuDNN {{tensorflow_cudnn}}, and cannot use your {{cudnn}}.
        fix: Replace it with the latest cuDNN of that major version for CUDA {{tensorflow_cuda}}, also in any conda environment.
      - when: {framework: tensorflow, tensorflow_vs_toolkit: same}
        text: Your CUDA fits, but the cuDNN may be older than the {{tensorflow_cudnn}} that this TensorFlow is built for.
        fix: The log then has a line `Loaded runtime CuDNN library`. In that case install the cuDNN that it names.
      - when: {framework: tensorflow, tensorflow_cudnn: known, os: windows}
        text: TensorFlow {{tensorflow_release}} is built for CUDA {{tensorflow_cuda}} and cuDNN {{tensorflow_cudnn}}, and may have loaded others.
        fix: Put the `bin` folders of those two first on `PATH`. That cuDNN must be the download for that CUDA.
      - when: {framework: tensorflow, tensorflow_cudnn: known}
        text: TensorFlow {{tensorflow_release}} is built for CUDA {{tensorflow_cuda}} and cuDNN {{tensorflow_cudnn}}, and may have loaded others.
        fix: Install those two, with the cuDNN download for that CUDA, and take other copies off `LD_LIBRARY_PATH`.
      - when: {framework: tensorflow, os: windows}
        fix: >-
          Install the CUDA and cuDNN versions of the [tested builds](https://www.tensorflow.org/install/source_windows#gpu)
          for your release, and take other copies off `PATH`.
      - when: {framework: tensorflow}
        fix: >-
          Install the CUDA and cuDNN versions of the [tested builds](https://www.tensorflow.org/install/source#gpu) for
          your release, and remove other copies from the library path.
      - when: {os: windows}
        fix: Install the CUDA and cuDNN versions that this release names, and keep other copies off `PATH`.

  earlier-bad-index:
    when:
      - {framework: torch, has_labels: true}
      - {framework: torch, has_tokens: true}
      - {framework: torch, own_data: true}
      - {engine: torch, own_data: true, mentions: 'cuDNN error: |when calling'}
    unless:
      - {framework: vllm}
      - {app: [comfyui, webui, textgen]}
      - {reproducer: true}
      - {failed_in: [loading, import]}
      - {tokens_added: true}
      - {input_too_long: true}
      - {lua_torch: true}
      - {packaged_app: true}
      - {known_to_help: run_on_cpu}
    text: An earlier kernel hit a label, token or index that is out of range.
    fix: >-
      Check the class count and embedding sizes against your data. On the CPU, the same batch raises an error that
      names the index.
    variants:
      - when: {has_tokens: true, has_labels: false}
        text: An earlier lookup may have hit a token id or a position that the model has no row for.
        fix: >-
          Use the tokenizer of this very checkpoint, and keep the input within the model's length. On the CPU, the same input
          raises an error that names the lookup.
      - when: {has_tokens: false, has_labels: true}
        text: An earlier kernel may have hit a label that is out of range.
        fix: Check that every label is at least 0 and below the class count. On the CPU, the same batch raises an error that names the index.

  # These three are named only where the report shows them, under errors that merely follow the lookup's.
  added-tokens-lack-rows:
    when: {engine: torch, tokens_added: true}
    unless: {framework: vllm}
    likely: {tokens_added: true}
    proven: [{failed_in: embedding}, {mentions: 'srcSelectDimSize|ind_dim_size'}, {cpu_names_index: true}]
    text: The tokens that you added have ids beyond the model's embedding table.
    fix: Call `model.resize_token_embeddings(len(tokenizer))` after adding them. For padding alone, `tokenizer.pad_token = tokenizer.eos_token` needs no new row.

  long-input-lacks-positions:
    when: {engine: torch, input_too_long: true}
    unless: [{framework: vllm}, {app: [comfyui, webui, textgen]}]
    likely: {input_too_long: true}
    proven: {traceback_shows: 'self\.(embed_positions|position_embeddings?|wpe)\('}
    text: The input is longer than the model's table of positions.
    fix: >-
      Pass `truncation=True` and a `max_length` within the config's `max_position_embeddings` (for RoBERTa, 2 less), or split
      the text into pieces. Generated tokens count too.

  indices-split-by-data-parallel:
    when: [{engine: torch, reporter_says: '\bDataParallel\b'}, {engine: torch, mentions: 'Error in replica \d', reporter_says: 'multi\w*.gpu|gpus\b|多卡'}]
    unless: [{framework: vllm}, {own_data: true}]
    likely: {engine: torch}
    text: '`DataParallel` cuts every tensor that it is passed along dimension 0, so indices made for the whole batch no longer fit.'
    fix: If it runs on one GPU, compute the indices inside `forward`, or use `DistributedDataParallel` with one process for each GPU.

  cpu-shows-bad-index:
    when: {engine: torch, cpu_names_index: true}
    proven: {cpu_names_index: true}
    text: The CPU's `IndexError` is the real error, and the GPU's only follows from it.
    fix: The ids that go into that lookup must lie in 0 to its number of rows - 1. Remap them, or enlarge that embedding.
    variants:
      - when: {mentions: 'IndexError: Target -?\d+ is out'}
        fix: The label that it names is not below the number of the model's outputs. Remap it, raise the class count, or make it the `ignore_index`.
      - when: {mentions: 'self\.token_type_embeddings\('}
        fix: The token type ids must be below the config's `type_vocab_size`, which is 2 for BERT and 1 for RoBERTa. Use fewer, or enlarge that embedding.

  wrong-current-gpu:
    when: [{multi_gpu: true}, {other_gpu_fails: true}, {mentions: '(--gpu|gpu.?ids?|--device)\W{1,3}[1-7]\b|second (gpu|card)'}]
    unless:
      - {tried_one_gpu: true, mentions: '\b(also|even|still|same)\b[^.\n]*\b(single|one|1) gpu|单卡也'}
      - {framework: [vllm, llamacpp], runs_server: true}
      - {framework: [vllm, llamacpp], reproducer: false}
      - {instability: card}
      - {framework: native, mentions: 'cudaSetDevice\('}
    likely: {known_to_help: one_gpu}
    proven: {other_gpu_fails: true, extension: true, reporter_says: '\bcuda:[1-9]'}
    text: A tensor or kernel is on another GPU than the current one.
    fix: Run on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}. If that works, select the device in each process before any GPU work.
    changes: one_gpu
    variants:
      - when: {other_gpu_fails: true, engine: other}
        text: Some of the work still goes to GPU 0 when another one is chosen.
        fix: Choose the card with `CUDA_VISIBLE_DEVICES` instead, so that the program sees it as GPU 0.
      - when: {framework: onnxruntime}
        text: A session works on one GPU, and its buffers must be on that one.
        fix: Create a session for each `device_id`, best in a process of its own, and split the inputs between them yourself.
      - when: {mentions: 'device_map\W{1,4}(auto|balanced)|parallelize=true', machine_is_theirs: false}
        text: The model is spread over several GPUs, and values may be corrupted on their way between them.
        fix: >-
          Run on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}, quantised if need be. If that works, direct copies between
          the cards are broken, which only whoever runs the machine can mend (IOMMU and ACS).
        changes: one_gpu
        unless: {known_to_help: one_gpu}
      - when: {mentions: 'device_map\W{1,4}(auto|balanced)|parallelize=true'}
        text: The model is spread over several GPUs, and values may be corrupted on their way between them.
        fix: >-
          Run on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}, quantised if need be. If that works, direct copies between
          the cards are broken, which turning off IOMMU and ACS in the BIOS usually mends.
        changes: one_gpu
        unless: {known_to_help: one_gpu}
      - when:
          - {engine: torch, reporter_says: '\bcuda:[1-9]|(gpu|device)\W?(id)?\W{0,3}[1-7]\b|second (gpu|card)'}
          - {engine: torch, reproducer: true, mentions: '\bcuda:[1-9]'}
          - {engine: torch, other_gpu_fails: true}
        text: Custom kernels run on the current GPU, which stays 0 when only the tensors are moved to another.
        fix: Choose the card with `CUDA_VISIBLE_DEVICES` and call it `cuda:0`, or make it current first (in torch, `torch.cuda.set_device`).
      - when: {later_gpu_chosen: true}
        text: Some of the work may still go to GPU 0 when another one is chosen, which is a bug in the program.
        fix: Update to its latest code. Until then, choose the card with `CUDA_VISIBLE_DEVICES`, and give the program GPU 0.
      - when: {known_to_help: one_gpu}
        text: Since one GPU works, a process probably launches on GPU 0 while its tensors are on another.
        fix: Select each process's own device before any GPU work, and run one process for each GPU.
      - when: [{framework: [torch, vllm]}, {engine: torch, mentions: torch}]
        fix: Run on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}. If that works, call `torch.cuda.set_device` first in each process.
        changes: one_gpu

  # ComfyUI and the web UIs: their users can change a flag or an add-on, but no tensor.
  application-attention:
    when:
      - {app: [comfyui, webui], traceback_shows: 'sageattn|sageattention'}
      - {app: [comfyui, webui], mentions: '--use-sage-attention|Using sage attention|Patching comfy attention to use sage'}
    text: SageAttention is the first suspect, since its kernels are built for one GPU generation and one torch.
    fix: Run once without `--use-sage-attention`, and with `sdpa` in every node that chooses the attention.
    changes: sage_off

  application-add-on:
    when: {app: [comfyui, webui], traceback_shows: 'custom_nodes[\\/]|[\\/]extensions[\\/]'}
    text: The failing call goes through an add-on, which the traceback names.
    fix: Update that add-on. If it stays, try the same job without it, and report it to its authors if that runs.

  application-offloading:
    when: {app: comfyui}
    text: ComfyUI's fast offloading of weights clashes with some models and nodes, above all GGUF loaders.
    fix: Start it with `--disable-pinned-memory --disable-async-offload`, and update the loader's node.
    changes: --disable-pinned-memory
    # Releases before these flags would not start with them.
    unless: {mentions: 'ComfyUI version\W{1,6}v?0\.([0-2]\.|3\.([1-5]?\d|6[0-7])\b)'}
    variants:
      - when: {mentions: 'ComfyUI version\W{1,6}v?0\.3\.'}
        fix: Start it with `--disable-pinned-memory`, and update the loader's node.
        changes: --disable-pinned-memory

  mismatched-model-part:
    when: {app: [comfyui, webui]}
    likely: {app: known}
    text: A text encoder, embedding or LoRA from another model family, or an add-on, passes ids that do not fit.
    fix: Use the parts that were made for this checkpoint, shorten the prompt, and restart the program before each try.

  library-bug-shown:
    when: {reproducer: true}
    unless:
      - {framework: [vllm, llamacpp]}
      - {fuzzed: true}
      # Whoever has put the op on the CPU knows all that this says.
      - {framework: tensorflow, mentions: 'tf\.device\(\W+(device:)?cpu'}
    likely: {reproducer: true}
    proven: {framework: tensorflow, fails_when_large: false}
    text: A program this short points at the library, which should handle this input or refuse it with a clear error.
    fix: See whether its latest release or nightly still fails. Until it is fixed, run this one call in smaller pieces or on the CPU.
    variants:
      - when: {framework: tensorflow, reporter_says: '\bempty\b|zero.(size|length|element)'}
        text: TensorFlow's GPU kernel for this op does not handle an empty tensor. That is its bug, not yours.
        fix: Until it is fixed, guard the call with `tf.cond(tf.size(x) > 0, ...)`, or put it under `tf.device("/cpu:0")`.
      - when: {framework: tensorflow}
        text: This is a bug in TensorFlow's GPU kernel for that op, since no input should crash it.
        fix: Until it is fixed, put that one op under `tf.device("/cpu:0")`.

  loss-diverged:
    when:
      - {loss_diverges: true}
      - {engine: torch, traceback_shows: 'loss\w*\.(sort|topk)\('}
    unless: [{framework: [vllm, llamacpp]}, {task: inference}, {splatting: true}, {simulates_atoms: true}]
    likely: {loss_diverges: true}
    text: The loss probably diverged first, and a sort or an index that is computed from NaN goes out of range.
    options:
      - {fix: lower the learning rate or warm it up for longer, changes: learning_rate}
      - {fix: train without mixed precision, changes: mixed_precision, when: {mixed_precision: true}}
      - clip the gradients
    fix: Stop at the first step whose loss fails `torch.isfinite`, and look at that batch.
    variants:
      - unless: {engine: torch}
        options:
          - {fix: lower the learning rate or warm it up for longer, changes: learning_rate}
          - clip the gradients

  simulation-blew-up:
    when: {simulates_atoms: true}
    unless: [{task: training, framework: known}, {reporter_says: '\A[^\n]*\btraining\b'}]
    text: The simulation became unstable, and atoms that fly apart or overlap overrun the neighbour lists.
    fix: >-
      Write the energies and positions at every step up to the crash. If they jump, relax the structure first, shorten the time
      step, and check that the potential covers this system.

  unstable-gpu:
    # Nobody overclocks a data centre's cards, and a crash that can be repeated at will is no instability.
    unless:
      - {capability: ['8.0', '9', '10']}
      - {data_centre_gpu: true}
      - {other_gpu_fails: true, reporter_says: '\bcuda:[1-9]'}
      - {jetson: true}
      - {hosted: known}
      - {reproducer: true}
      - {regression: true}
      - {framework: vllm}
    likely: {instability: known}
    proven: {instability: power}
    text: The GPU may be unstable under load.
    fix: >-
      Remove any overclock or undervolt, and check its temperature and power supply. Suspect this if it fails at a
      different place each time.
    variants:
      - when: {instability: power}
        text: Since it runs with less power, the GPU is unstable at its full clocks, and the code is not at fault.
        fix: >-
          Undo any overclock, also the maker's, and update the driver and the BIOS. If a stress test such as `gpu-burn` or
          OCCT fails too, the card or its power supply needs repair.
      - when: {instability: card}
        text: The failure stays with one card, which points at that card, its slot or its power cable.
        fix: Run a stress test such as `gpu-burn` on it alone. If that fails too, swap it with another card to tell it from the slot.
      - when: {instability: machine}
        text: The display or the whole machine fails with it, which points at the card or its power supply.
        fix: >-
          Run a stress test such as `gpu-burn` or OCCT, and lower the power limit by a third with `nvidia-smi -pl WATTS`.
          If the test fails or the limit helps, it is the hardware.

  cudnn-kernel-bug:
    unless: [{framework: tensorflow, recurrent_kernel: true}, {failed_in: loading}, {lua_torch: true}, {packaged_app: true}]
    text: cuDNN may have a bug for this shape or precision.
    fix: Try a slightly different input size. If that runs, another release of the framework or of cuDNN may mend it.
    variants:
      - when: {app: [comfyui, webui]}
        fix: Try another resolution, and the VAE in full precision. If it stays, another torch release brings another cuDNN.
      - when: {framework: onnxruntime}
        options:
          - {fix: set the CUDA provider's `cudnn_conv_algo_search` to `DEFAULT`, changes: cudnn_conv_algo_search=DEFAULT}
          - {fix: try the latest ONNX Runtime and cuDNN, changes: update}
      - when: {framework: tensorflow, mentions: 'CudnnRNN'}
        text: cuDNN's recurrent kernels have a bug for this shape.
        fix: Use the plain kernel, as in `RNN(LSTMCell(units))`, or give every batch the same size and length.
      - when: {engine: torch, mentions: 'cudnn\.enabled ?= ?False'}
        fix: Try another torch release, which brings another cuDNN.
      - when: [{framework: [torch, vllm]}, {engine: torch, mentions: 'torch|cuDNN error: |non-contiguous input|unable to find an engine'}]
        fix: >-
          Try once with `torch.backends.cudnn.enabled = False`. If that runs, another torch release, which brings
          another cuDNN, usually does too.
        changes: cudnn.enabled=False

  onnx-node-refused:
    when: {framework: onnxruntime, mentions: 'while running \w+ node'}
    # Whoever has cut the model down to that node knows this.
    unless:
      - {reproducer: true, asks_nothing: true}
      - {narrowed_down: true}
      - {asks_nothing: true, reporter_says: '\bcpu ?(ep\b|(execution ?)?provider)'}
      - {reporter_says: '\b(empty|zero.?(sized?|length|dim\w*)) (input|tensor|batch|image)'}
    proven: {mentions: 'STATUS_BAD_PARAM'}
    text: cuDNN refuses some shapes that the CPU provider accepts, such as an empty tensor or an unusual rank.
    fix: >-
      Look up the inputs of the node that the message names, and try `graph_optimization_level` at `ORT_ENABLE_BASIC`. If the
      latest release fails too, it is a bug in the CUDA provider, which the CPU provider avoids meanwhile.

  cudnn-replaced:
    text: Another package replaced the cuDNN in this environment.
    fix: >-
      Run `pip check`, and install the `nvidia-cudnn` version that the framework requires. Keep only one such
      package, and other frameworks in their own environments.

  broke-with-update:
    always: true
    when: {broke_after_update: true}
    # Going back in the program does not bring back a torch that the update replaced.
    unless:
      - {versions_compared: true}
      # It was their cure for the error before.
      - {got_further: true}
      - {framework: vllm, switch_found: true}
      - {arch_supported: false, gpu_age: too-old, engine: torch}
      - {mentions: 'Serialized Engine Version|Version tag does not match'}
      - {mentions: 'Torch not compiled with CUDA|Cannot re-initialize CUDA in forked'}
      - {ended_in: compiler}
      # The rules for these say what the update did.
      - {updated: [driver, system], mentions: 'Driver/library version mismatch|system not yet initialized'}
      - {fits_otherwise: true, memory_is_the_subject: true}
    changes: downgrade
    text: The update is the first suspect.
    fix: Go back to the last version that worked until this is mended. If that cures it, name both versions here.
    variants:
      - when: {updated: [driver, system], machine_is_theirs: false}
        text: The machine's update is the first suspect.
        fix: Start a new session or job, on another node if there is one. If `nvidia-smi` fails there too, tell whoever runs the machine.
      - when: {updated: driver, already_tried: reboot}
        text: The driver update is the first suspect.
        fix: Go back to the old driver.
        changes: downgrade
      - when: {updated: driver}
        text: The driver update is the first suspect.
        fix: Restart the machine, so that the new driver is the one that is loaded. If it still fails, go back to the old one.
        changes: downgrade
      - when: {updated: system}
        text: The system update is the first suspect, since it can replace or disable the NVIDIA driver.
        fix: Restart, and check that `nvidia-smi` still works. If it does not, install the driver again.
        changes: [reboot, update_driver]
      - when: {updated: framework, mentions: 'undefined symbol: _Z'}
        text: The update is the first suspect, since the extension is still compiled for the version before it.
        fix: Uninstall the extension, and install it again with `--no-cache-dir --no-build-isolation`, or pip reuses the old build.
      - when: {updated: framework}
        text: The update of the framework or of CUDA is the first suspect.
        fix: Go back to the version that worked, or reinstall everything that was compiled against the old one.
        changes: downgrade
