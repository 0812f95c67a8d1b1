# GPU memory that something other than the model has taken.
causes:
  oom-held-elsewhere:
    unless: [{gpu_said_free: true}, {budget_used_percent: '<15'}]
    text: Another process may be holding GPU memory.
    fix: Look in `nvidia-smi` for an earlier run or another program, and stop it if it is yours or pick a free GPU with `CUDA_VISIBLE_DEVICES`.
    variants:
      - when: [{mentions: '\]\+ +Stopped +python'}, {reporter_says: 'ctrl ?[-+] ?z\b'}]
        text: Ctrl+Z only suspends Python, and the suspended process keeps its GPU memory.
        fix: End it with `kill %1`, and leave Python with Ctrl+D. Closing a session does not give memory back.
      - when: {framework: tensorflow, little_was_free: true}
        unless: {mentions: 'total ?memory: \d+\.\d+MiB'}
        text: The log shows that under 1 GB was free when TensorFlow started, so another process holds the GPU.
        fix: Find it in `nvidia-smi` and stop it. An earlier TensorFlow or notebook keeps nearly all memory until it exits.
      - when: {desktop_holds_much: true, budget_card_gib: '<=6'}
        text: Your `nvidia-smi` shows that the desktop takes a good part of this small GPU.
        fix: Close the browser and run from a text console, or drive the display from another GPU.
      - when: {budget_used_percent: '>=30', mentions: 'capacity is unbalanced|on startup is less than'}
        text: Your `nvidia-smi` shows up to {{budget_used}} in use on one GPU.
        fix: Stop those jobs, or name only free GPUs in `CUDA_VISIBLE_DEVICES`. In a container they are listed only on the host.
      - when: {mentions: 'joblib[\\/]externals[\\/]loky'}
        text: Each of joblib's workers takes GPU memory of its own.
        fix: Set `n_jobs=1` in the search or the cross-validation.
      - when: {jetson: true}
        text: A Jetson's GPU shares its memory with the desktop and every other program.
        fix: Check what is free with `tegrastats`, and close the rest or run without the desktop.
      - when: {shell: notebook}
        unless: {mentions: 'launch_server|vllm serve'}
        text: An earlier cell or another notebook may be holding GPU memory.
        fix: Restart the kernel, shut down other notebooks, and check with `nvidia-smi` that the GPU is empty.
      - when: {os: windows}
        fix: Close games, browsers and earlier runs, and check in `nvidia-smi` that the GPU is nearly empty before you start.
      - when: [{container: true}, {cluster: true}]
        fix: >-
          Run `nvidia-smi` on the host or node, since a container hides other processes. Stop an earlier run of yours, or
          pick a free GPU.

  oom-first-gpu:
    when: {engine: torch, multi_gpu: true, mentions: '\bGPU 0\b|in _?load\b|set_device'}
    unless: [{framework: vllm}, {app: [comfyui, webui]}, {memory_pattern: too-big}, {several_processes: false, mentions: 'data_parallel\.py|nn\.DataParallel'}]
    likely: {mentions: '(Process \d+ has [\d.]+ [MG]iB memory in use\. ){3}'}
    text: Every process puts something on GPU 0.
    fix: Call `torch.cuda.set_device(local_rank)` first, and load checkpoints with `map_location="cpu"`.

  oom-framework-pool:
    when: {framework: [tensorflow, jax]}
    unless: {framework: tensorflow, already_tried: [--allow_growth, TF_FORCE_GPU_ALLOW_GROWTH=true]}
    text: TensorFlow takes nearly all GPU memory at start, leaving none for CUDA's libraries or a second process.
    fix: Run one process per GPU, with {{env:TF_FORCE_GPU_ALLOW_GROWTH=true}}.
    changes: TF_FORCE_GPU_ALLOW_GROWTH=true
    variants:
      - when: {framework: jax}
        text: JAX takes 75% of GPU memory at start, leaving little for CUDA's libraries or a second process.
        fix: Run one process per GPU, with {{env:XLA_PYTHON_CLIENT_PREALLOCATE=false}}.
        changes: XLA_PYTHON_CLIENT_PREALLOCATE=false
      - when: [{tensorflow: '<1.14', mentions: 'estimator|cnn_mnist'}, {before_growth_variable: true, mentions: 'estimator|cnn_mnist'}]
        fix: Set `gpu_options.allow_growth = True` on a `ConfigProto`, and give that to the Estimator as `RunConfig(session_config=...)`.
      - when: {tensorflow_cluster: true}
        text: Each worker and parameter server takes nearly all memory of every GPU that it can see.
        fix: Give each worker its own GPU with `CUDA_VISIBLE_DEVICES`, and start the parameter servers with that variable empty.
      - when: [{tensorflow: '<1.14'}, {before_growth_variable: true}]
        fix: Run one process per GPU, and set `gpu_options.allow_growth = True` in the session's `ConfigProto`.

  oom-second-framework:
    when:
      - {framework: torch, multi_gpu: false, loads_second_framework: true}
      - {framework: torch, several_processes: false, loads_second_framework: true}
      - {memory_outside_percent: '>=40', mentions: '\b(jax|tensorflow|tfds)\b'}
    likely: {memory_pattern: other-process, loads_second_framework: true}
    text: TensorFlow or JAX in the same program takes most of the GPU as soon as it starts.
    fix: Run with {{env:TF_FORCE_GPU_ALLOW_GROWTH=true}}.
    changes: TF_FORCE_GPU_ALLOW_GROWTH=true
    variants:
      - when: [{mentions: 'import jax|\bjax\.numpy'}, {reporter_says: '\bjax\b'}]
        fix: Run with {{env:XLA_PYTHON_CLIENT_PREALLOCATE=false}}.
        changes: XLA_PYTHON_CLIENT_PREALLOCATE=false

  oom-too-little-reserved:
    when: [{app: ollama}, {app: webui, mentions: 'forge|\[Memory Management\] Target'}]
    unless: [{oom_stage: [start, vae]}, {trainer: known}, {mentions: 'OLLAMA_GPU_OVERHEAD\W{1,3}[1-9]'}]
    likely: [{app: webui}, {oom_stage: compute}, {budget_context: '<=8192'}]
    text: Forge fills the GPU with weights, and leaves too little to compute with.
    fix: >-
      Lower the GPU Weights slider to about 4 GB below the card's memory, or to half of a small card, and set Swap
      Location to CPU.
    variants:
      - when: {app: ollama}
        text: Ollama underestimated what this model needs, and put too many layers on the GPU.
        options:
          - {fix: update it, changes: update}
          - set `OLLAMA_GPU_OVERHEAD=1073741824` (in bytes)
          - {fix: set `OLLAMA_FLASH_ATTENTION=1`, changes: OLLAMA_FLASH_ATTENTION=1}
        fix: Variables go to the server, not the client, and take a restart.
