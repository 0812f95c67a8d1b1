- id: gpu-memory-spills
  category: memory.gpu
  title: GPU memory is full, and Windows spills into RAM
  fallback: true
  hints:
    - pattern: '\b(uses?|using|used|into|to|fills?|eats?) (the |my |up )?\W?shared (gpu |video )(memory|ram)'
      line: 'It is very slow, and goes into shared GPU memory.'
    - pattern: '(占用|使用|用到)了?共享\s?(gpu ?内存|显存)'
      line: '速度非常慢，占用了共享显存'
  told: gpu_memory_full
  when:
    - {reporter_says: '\bslow|minutes|hours|s/it|慢', mentions: 'shared (gpu |video )(memory|ram)|共享\s?(gpu ?内存|显存)'}
    - {runs_slowly: true, os: [windows, wsl], engine: torch}
    - {runs_slowly: true, engine: torch, reporter_says: '\bwin ?1[01]\b'}
  unless: [{gpu_library: [tensorflow, onnxruntime]}, {mentions: '\bUMA\b'}, {os: [linux, macos]}, {ended_in: known}, {several_gpus_blamed: true}]
  explains: [gpu-out-of-memory-retold, gpu-goes-unused]
  summary: The driver does this in place of an out-of-memory error, and it is many times slower.
  causes:
    - id: driver-began-to-spill
      when: {updated: driver}
      proven: true
      text: Drivers since 536.40 move memory to RAM when the card is nearly full, even for work that just fitted before.
      fix: >-
        In the NVIDIA Control Panel (driver 546.01 or later), set "CUDA - Sysmem Fallback Policy" to "Prefer No Sysmem Fallback", and restart
        the program. If it then runs out of memory, lower the batch size or the resolution.
    - use: oom-work-size
      text: Only the card's dedicated memory is fast, and the work needs more than that.
      fix: >-
        Lower the batch size or the resolution until "Shared GPU memory" in Task Manager stays flat. To get an error instead,
        choose "Prefer No Sysmem Fallback" in the NVIDIA Control Panel.
    - oom-model-size
  sources: [https://github.com/invoke-ai/InvokeAI/issues/6723]
  examples:
    ignore: ['Could it use shared GPU memory for larger models?']

- id: kernels-compiled-at-start
  category: install.arch-mismatch
  title: The driver may be compiling the kernels for your GPU at each start
  fallback: true
  hints:
    - pattern: '\A[^\n]*\b(hangs?|stuck|takes?|taking|waits?|delay)\b[^\n]{0,24}\b(minutes|mins|\d{3} ?s(econds)?|long time)\b[^\n]{0,16}\b(before (run|start|train)|to (start|initiali[sz]e)|at start)'
      line: 'TensorFlow takes 10 minutes to start on my GPU'
      in_title: true
    - pattern: '\A[^\n]*\b(hangs?|stuck|slow|long|minutes)\b[^\n]*Adding visible gpu device'
      line: 'TensorFlow is stuck for minutes at Adding visible gpu devices: 0'
      in_title: true
  when: {gpu_library: tensorflow}
  unless: {ended_in: exception}
  summary: It does that when a build has only PTX for the GPU. One core is then busy for minutes, and the default cache can be too small to keep the result.
  causes:
    - id: cache-too-small
      text: The compiled kernels are not kept.
      fix: Run with {{env:CUDA_CACHE_MAXSIZE=4294967296}}, and let one start finish. The next ones should be quick.
      changes: CUDA_CACHE_MAXSIZE
    - id: build-lacks-gpu
      text: This build was not compiled for the GPU.
      fix: Use a release that is, or add {{capability|its compute capability}} to `TF_CUDA_COMPUTE_CAPABILITIES` if you build it yourself.
  sources: [https://github.com/tensorflow/tensorflow/issues/1928]
  examples:
    ignore: ['The browser takes 10 minutes to start on my GPU']

- id: jax-ignores-tensorflow-limit
  category: memory.gpu
  title: JAX takes GPU memory by itself, whatever TensorFlow is told
  fallback: true
  hints:
    - pattern: '\A[^\n]*(\blimit\w* [^\n]{0,12}memory|memory.(growth|limit))'
      line: 'Limiting GPU memory fails'
      in_title: true
      context: 'import jax; tf.config.experimental.set_memory_growth(gpu, True)'
  when: {mentions: '\bimport jax\b', reporter_says: '\bgpu'}
  unless: [{ended_in: known}, {mentions: 'XLA_PYTHON_CLIENT'}]
  causes:
    - id: jax-preallocates
      when: {mentions: 'tf\.config\.'}
      text: JAX reserves most of the GPU at its first operation, and `tf.config` does not reach it.
      fix: Run with {{env:XLA_PYTHON_CLIENT_PREALLOCATE=false}}, or give it a share with `XLA_PYTHON_CLIENT_MEM_FRACTION`.
      changes: XLA_PYTHON_CLIENT_PREALLOCATE=false
  sources: [https://github.com/tensorflow/tensorflow/issues/55710]
  examples:
    ignore: ['Limiting GPU memory fails']
