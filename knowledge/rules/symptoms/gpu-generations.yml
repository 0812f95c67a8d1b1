# The RTX 50 cards need CUDA 12.8, and the GTX 10 cards a build from before it. Where the versions are stated,
# install/torch-architecture.yml says more.
- id: project-predates-gpu
  category: install.arch-mismatch
  title: The installed builds are probably older than your GPU
  refines: [failure-told-in-words, cuda-failure-without-text, gpu-failure-in-attachment, gpu-goes-unused, fails-only-on-gpu,
    native-crash, new-gpu-in-title, run-goes-wrong]
  when: [{capability: '>=12'}, {newest_gpu: blackwell, fails_somehow: true}]
  unless:
    - {arch_supported: true}
    - {torch_cuda: '>=12.8'}
    - {torch: '>=2.8'}
    - {torch_build: cpu}
    - {graphics_only: true}
    - {gpu_library: [ollama, llamacpp, llama-cpp-python, tensorflow]}
    - {framework: vllm}
    - {reporter_says: '\bcu1(28|29|3\d)\b|\bto (py)?torch 2\.[7-9]'}
  summary: This generation needs builds for CUDA 12.8 or later. A newer driver or toolkit does not change those that are installed.
  causes:
    - id: torch-predates-gpu
      use: install-fitting-torch
      text: The project pins a torch from before 2.7, or one for an older CUDA.
      unless: {gpu_library: [paddle, jax, onnxruntime]}
    - id: int8-unsupported
      when: [{gpu_library: ctranslate2}, {transcribing: true}]
      likely: {gpu_library: ctranslate2}
      text: Older CTranslate2 (faster-whisper) cannot compute in int8 on these cards.
      fix: Set the compute type to `float16`.
      changes: compute_type=float16
    - id: package-predates-gpu
      text: Another GPU package, or the project's own image or installer, is built for an older CUDA.
      fix: Install its release for CUDA 12.8 or later. With xFormers or FlashAttention, uninstalling is often enough.
      variants:
        - when: {gpu_library: paddle}
          text: Paddle's builds for CUDA 11.8 and 12.6 have no code for it.
          fix: Uninstall `paddlepaddle` and `paddlepaddle-gpu`, then install `paddlepaddle-gpu` 3.2 or later for CUDA 12.9, with the command on Paddle's install page.
  asks: [error-text]
  sources:
    - https://github.com/nagadomi/nunif/issues/308
    - https://github.com/Hellod035/LeggedLab/issues/26
    - https://github.com/PaddlePaddle/PaddleOCR/issues/15759
  examples:
    match: ['It crashes on my RTX 5070.']
    ignore: ['It crashes on my RTX 5070 with torch 2.8.0+cu128.', 'It crashes on my RTX 4070.']

- id: project-dropped-gpu
  category: install.arch-mismatch
  title: The current builds have probably dropped your GPU
  refines: [failure-told-in-words, cuda-failure-without-text, gpu-failure-in-attachment, run-goes-wrong]
  when:
    - {capability: '<7.5', mentions: '\bcu1(28|29|3\d)\b|cuda\W{0,3}13\b'}
    - {capability: '<7.5', reporter_says: 'stopped working|no longer|since (version|v\d)|after (the |an )?(updat|upgrad)'}
  unless: [{arch_supported: true}, {torch: '<2.7'}, {graphics_only: true}, {gpu_library: [ollama, llamacpp, llama-cpp-python, tensorflow]}, {framework: vllm}]
  summary: CUDA 13, and the builds of torch 2.8 and later for CUDA 12.8, leave out the V100, the GTX 10 and older cards.
  causes:
    - id: torch-dropped-gpu
      use: install-fitting-torch
      text: Torch's builds for CUDA 12.6 still cover them.
    - id: earlier-release
      text: A packaged program brings its own torch.
      fix: Take its download for an older CUDA, or the last release that worked.
      unless: {reporter_says: '\bpip install'}
  asks:
    - {use: error-text, unless: {reporter_says: 'unsupported|not supported'}}
  sources: [https://github.com/Comfy-Org/ComfyUI/issues/9705, https://github.com/jamiepine/voicebox/issues/994]
  examples:
    match: ['After the update to cu128 it crashes on my GTX 1070.']
    ignore: ['After the update to cu128 it crashes on my RTX 3070.']

- id: stated-build-predates-gpu
  category: install.arch-mismatch
  title: The installed build is older than your GPU
  priority: 1
  match:
    - pattern: 'LossTensor is inf or nan'
      line: 'InvalidArgumentError: LossTensor is inf or nan : Tensor had NaN values'
      context: 'tensorflow==1.13.1 on an RTX 3070'
      seen_in: DeepLabCut/DeepLabCut#1082
  # The versions are the proof, so a title need only say that the work on the GPU goes wrong.
  hints:
    - pattern: '\A[^\n]*(\b(not|cannot|unable|impossible|poor|bad|wrong|odd|slow|stuck|nan)\b|n.t\b)[^\n]*\b(gpu|rtx|[34]0[6-9]0|a100|training|results|predictions)\b'
      line: 'Poor results with torch 1.4.0 on an RTX 3090'
      in_title: true
    - pattern: '\A[^\n]*\b(gpu|rtx|[34]0[6-9]0|a100|training|results|predictions|loss)\b[^\n]*\b(not (work|start)\w*|wrong|slow|stuck|hangs|freezes|nan)\b'
      line: 'RTX 3090 with torch 1.4.0: the loss is NaN'
      in_title: true
  told: [fails_somehow, numbers_turn_nan, run_hangs]
  explains: [run-goes-wrong, multi-gpu-hang, training-overflows-in-half]
  when:
    - {newest_gpu: known, arch_supported: false, gpu_age: too-new}
    - {newest_gpu: known, torch: '<1.7'}
    - {capability: '>=8', torch: '<1.7'}
    - {newest_gpu: known, tensorflow: '<2.4'}
    - {newest_gpu: known, tensorflow_before_ampere: true, gpu_library: tensorflow}
    - {newest_gpu: known, likely_toolkit: '<11', likely_toolkit_predates_gpu: true}
    - {newest_gpu: [hopper, blackwell], torch: '<2'}
    - {newest_gpu: blackwell, torch: '<2.7'}
  unless:
    - {from_source: true}
    - {torch_custom: true}
    - {capability: '>=12'}
    - {mentions: 'nvidia-tensorflow|nvcr\.io|\+nv\d'}
    - {gpu_library: tensorflow, tensorflow: '>=2.4'}
    - {gpu_library: tensorflow, loaded_cuda: '>=11'}
  echo_of: [tensorflow-predates-gpu]
  summary: Such a build fails, or takes many minutes to start and then gives nonsense. A newer driver or toolkit does not change it.
  causes:
    - id: tensorflow-before-ampere
      when: [{tensorflow: '<2.4'}, {tensorflow_before_ampere: true, gpu_library: tensorflow}]
      proven: {gpu_library: tensorflow}
      text: TensorFlow {{tensorflow|before 2.4}} is built for CUDA 10 or older, and an RTX 30, an A100 or anything newer needs CUDA 11.
      fix: Move to TensorFlow 2.4 or later. For code that needs 1.15, NVIDIA's `tf1` containers have a build for CUDA 11.
    - id: torch-before-gpu
      when: {torch: known}
      text: Torch {{torch}} has no code for that generation.
      fix: Install torch 1.7.1 or later in a build for CUDA 11, then rebuild any compiled extensions.
      variants:
        - when: {newest_gpu: blackwell}
          fix: Install torch 2.7 or later in a build for CUDA 12.8 or later, then rebuild any compiled extensions.
        - when: {newest_gpu: hopper}
          fix: Install torch 2.0 or later in a build for CUDA 11.8 or later, then rebuild any compiled extensions.
    - id: toolkit-before-gpu
      when: {likely_toolkit: '<11'}
      text: CUDA {{likely_toolkit}} is from before this GPU, which needs CUDA 11 or later.
      fix: If the program runs on that CUDA, move to a release of it for 11 or later. That takes TensorFlow 2.4 or torch 1.7.1 at least.
  sources: [https://github.com/NVIDIA/tensorflow]
  examples:
    match: ['With torch 1.4.0 on my RTX 3090, why does it take 20 minutes to start?']
    ignore: ['With torch 2.4.0 on my RTX 3090, why does it take 20 minutes to start?']

- id: driver-compiles-old-build
  category: install.arch-mismatch
  title: The build is probably older than your GPU
  told: start_takes_minutes
  # Elsewhere a slow start has too many other causes.
  when:
    - {newest_gpu: known, loaded_cuda: '<11'}
    - {newest_gpu: known, likely_toolkit: '<11'}
    - {newest_gpu: known, reporter_says: '\.cuda\(\)|opened dynamic library|adding visible gpu|\A[^\n]*\b30[6-9]0'}
  unless:
    - {torch: '>=1.7'}
    - {torch_cuda: '>=11'}
    - {tensorflow: '>=2.4'}
    - {loaded_cuda: '>=11'}
    - {gpu_library: [ollama, llamacpp, llama-cpp-python, ctranslate2, onnxruntime, jax]}
    - {framework: [vllm, tensorrt]}
    - {several_gpus_named: true}
    - {compiled: true}
    - {large_model: true}
    - {app: known}
    - {stalls: later}
    - {ran_for_a_while: true}
    - {python: '>=3.9'}
    - {ended_in: known}
  echo_of: [stated-build-predates-gpu, project-predates-gpu]
  explains: [run-goes-wrong]
  summary:
    - when: {loaded_cuda: '<11'}
      text: The log shows CUDA {{loaded_cuda}}, and an RTX 30, an A100 or anything newer needs CUDA 11.
  causes:
    - id: ptx-compiled-for-minutes
      text: With a build for CUDA 10 or older, the driver first compiles every kernel for this GPU. That takes minutes, and the results can be wrong.
      fix: See which CUDA the program's framework is built for, and move to a build for 11 or later. A newer driver or toolkit does not change it.
      variants:
        - when: {gpu_library: tensorflow}
          fix: Move to TensorFlow 2.4 or later. For code that needs 1.15, NVIDIA's `tf1` containers have a build for CUDA 11.
        - when: {gpu_library: torch}
          fix: If `torch.version.cuda` is below 11, install torch 1.7.1 or later in a build for CUDA 11, then rebuild any extensions.
  sources: [https://github.com/pytorch/pytorch/issues/45021]
  examples:
    match: ['Why does model.cuda() take 15 minutes on my RTX 3090?']
    ignore:
      - 'Why does model.cuda() take 15 minutes on my RTX 3090 with torch 2.4.0?'
      - 'Why does the demo take 15 minutes to start on my RTX 4090?'
