# A well-known error is paraphrased, and no message is posted. Each rule gives the usual remedy and asks for the message.
# Where the stated versions prove the cause, a rule that refines `failure-told-in-words` takes over.
- id: toolkit-mismatch-retold
  category: build.toolkit-mismatch
  title: The CUDA toolkit may not be the version that torch was built with
  fallback: true
  told: cuda_versions_clash
  when: {engine: torch}
  unless:
    - {message_posted: true}
    - {gpu_library: [ollama, llama-cpp-python, llamacpp, ctranslate2, onnxruntime, jax, paddle, dlib, tensorflow]}
    - {nvcc_vs_torch: same}
    - {newest_gpu: blackwell}
    - {reporter_says: 'blackwell|50.series'}
    - {packaged_app: true}
    - {wants_cpu: true}
    - {no_gpu: true}
    - {os: macos}
  explains: [failure-told-in-words, cuda-failure-without-text, gpu-failure-in-attachment, run-goes-wrong]
  echo_of: [install.*]
  summary: >-
    Torch brings its own CUDA, so the toolkit matters only when an extension is compiled. Then `nvcc --version` and
    `torch.version.cuda` need the same major version; the one in `nvidia-smi` may be higher.
  causes:
    - use: install-toolkit-for-torch
      text: The build may pick up another toolkit.
    - torch-must-change
  asks: [error-text]
  sources: [https://github.com/rusty1s/pytorch_scatter/issues/45, https://github.com/PKUHaoWang/EmbodiedOcc2/issues/6]
  examples:
    match: ['Setup stops because my CUDA version conflicts with that of PyTorch. What now?']
    ignore: ['Would my CUDA version conflict with that of PyTorch?']

- id: old-driver-retold
  category: install.driver-too-old
  title: The NVIDIA driver seems too old for this CUDA build
  fallback: true
  told: driver_called_old
  when: {computes: true}
  unless: [{message_posted: true}, {wants_cpu: true}, {no_gpu: true}, {os: macos}, {graphics_only: true}]
  explains: [failure-told-in-words, cuda-failure-without-text, gpu-failure-in-attachment, run-goes-wrong]
  summary: Builds for CUDA 12 need driver 525 or newer, and those for CUDA 13 need 580. Another toolkit does not change the driver.
  causes:
    - install-newer-driver
    - id: software-for-older-cuda
      text: If the driver has to stay, the software must be built for an older CUDA.
      fix: Choose a package or image whose CUDA is no newer than {{driver_cuda|the version that `nvidia-smi` shows}}.
      likely: [{driver_is_fixed: true}, {no_root: true}, {cluster: true}]
  asks: [error-text]
  sources: [https://github.com/facebookresearch/sam2/issues/135]
  examples:
    match: ['It tells me that the graphics driver is outdated for CUDA. What can I do?']
    ignore: ['The NVIDIA driver in the README is outdated.']

- id: cpu-torch-retold
  category: install.cpu-build
  title: The installed torch seems to be its CPU-only build
  fallback: true
  told: torch_called_cpu_only
  unless: [{message_posted: true}, {wants_cpu: true}, {no_gpu: true}, {os: macos}, {cuda_available: true}]
  explains: [failure-told-in-words, cuda-failure-without-text, gpu-failure-in-attachment, run-goes-wrong, gpu-goes-unused]
  causes:
    - use: install-fitting-torch
      text: Installing the CUDA toolkit does not change that; torch itself has to be replaced, in the environment that the program runs in.
  sources: [https://github.com/rsxdalv/TTS-WebUI/issues/356]
  examples:
    match: ['Since the update my PyTorch comes without CUDA. Why?']
    ignore: ['I installed PyTorch without CUDA, as this laptop has no GPU. Is that all right?']

- id: missing-toolkit-retold
  category: build.toolkit-missing
  title: The CUDA toolkit does not seem to be found
  fallback: true
  priority: -1
  told: toolkit_called_missing
  unless: [{message_posted: true}, {wants_cpu: true}, {no_gpu: true}, {os: macos}]
  explains: [cuda-failure-without-text, gpu-failure-in-attachment, run-goes-wrong]
  causes:
    - id: toolkit-not-on-path
      text: Installing it does not always put it where programs look.
      fix: Set `CUDA_HOME` to the folder that holds `bin/nvcc`, and add that `bin` to `PATH`. Then start the program or a clean build from that terminal.
    - id: toolkit-not-installed
      unless: [{toolkit_installed: true}, {nvcc: known}, {reporter_says: '\bmy nvcc\b|\binstalled (the )?cuda.?toolkit'}]
      text: If there is no `nvcc`, the toolkit is not installed. Neither the driver nor conda's `cudatoolkit` includes it.
      fix: Install CUDA Toolkit {{likely_cuda|in the version that your framework was built for}}.
  asks: [error-text]
  sources: [https://github.com/pKrime/brignet/issues/15, https://github.com/AlexeyAB/darknet/issues/4927]
  examples:
    match: ["The installer can't locate my CUDA toolkit. How do I fix it?"]
    ignore: ["I can't find the CUDA toolkit on the download page. Where is it?"]

- id: missing-library-retold
  category: install.missing-library
  title: The program seems not to find one of NVIDIA's libraries
  fallback: true
  priority: -1
  told: cuda_library_called_missing
  echo_of: [build.toolkit-missing]
  unless: [{message_posted: true}, {wants_cpu: true}, {no_gpu: true}, {os: macos}, {carries_on: true}, {build_system: [cmake, make, bazel]}]
  explains: [cuda-failure-without-text, gpu-failure-in-attachment, run-goes-wrong]
  causes:
    - id: other-version-installed
      text: The number in the missing file's name is the version that it needs, and a newer one does not count.
      fix: Install that version. cuDNN is a download of its own, and not part of the CUDA toolkit.
    - install-folder-not-searched
    - id: dll-beside-program
      when: {reporter_says: '\bdlls?\b', runs_from_source: false, python_shown: false}
      text: Windows also looks beside the program itself.
      fix: If it is a ready-made `.exe`, copy all of that library's DLLs into its folder.
  asks: [error-text]
  sources: [https://github.com/lltcggie/waifu2x-caffe/issues/197, https://github.com/jianchang512/stt/issues/50]
  examples:
    match: ['On start it complains that cuDNN is missing. What do I do?']
    ignore: ['Why is cuDNN missing from the README?']

- id: out-of-memory-respelt
  category: memory.gpu
  title: The GPU seems to run out of memory
  fallback: true
  priority: -1
  told: memory_error_respelt
  unless: [{message_posted: true}, {wants_cpu: true}, {no_gpu: true}, {blames_ram: true}, {memory_grows: true}, {fits_otherwise: true}]
  explains: [cuda-failure-without-text, gpu-failure-in-attachment, run-goes-wrong]
  causes: [oom-in-evaluation, oom-work-size, oom-model-size]
  asks: [error-text, gpu-model]
  sources: [https://github.com/manideep2510/eye-in-the-sky/issues/17, https://github.com/iperov/DeepFaceLab/issues/275]
  examples:
    match: ['How do I get past the CudaOutOfMemory problem in training?']
    ignore: ['An option to catch CudaOutOfMemory would be nice.']

- id: extension-build-retold
  category: other
  title: A CUDA extension does not compile
  fallback: true
  priority: -2
  told: extension_called_unbuildable
  when: {engine: torch}
  unless: [{message_posted: true}, {wants_cpu: true}, {no_gpu: true}, {os: macos}, {newest_gpu: blackwell}]
  explains: [cuda-failure-without-text, gpu-failure-in-attachment, run-goes-wrong]
  echo_of: [build.*]
  causes:
    - use: install-toolkit-for-torch
      unless: {nvcc_vs_torch: same}
      text: Most often `nvcc --version` fails, or shows another major version than `torch.version.cuda`.
    - id: isolated-build-torch
      text: pip builds in an environment of its own, without your torch.
      fix: Install torch first, then add `--no-build-isolation`.
      changes: --no-build-isolation
  asks:
    - id: first-compiler-error
      unless: {screenshot: true}
      text: the first line of the build log that holds `error`, with the 20 lines around it, as text (`pip install -v` shows the whole log).
  sources: [https://github.com/rmurai0610/MASt3R-SLAM/issues/60, https://github.com/JonathonLuiten/Dynamic3DGaussians/issues/22]
  examples:
    match: ["I can't compile the CUDA extension. Any ideas?"]
    ignore: ["Does it run if I don't compile the CUDA extension?"]

- id: sampler-waits-for-memory
  category: memory.gpu
  title: GPU memory may be full, so that the first step takes very long
  fallback: true
  priority: -1
  told: sampler_never_starts
  when: {app: [comfyui, webui]}
  unless: [{message_posted: true}, {os: [linux, macos]}, {several_gpus_named: true}]
  causes:
    - id: sampling-spills
      text: On Windows the driver then spills into RAM, and gives no error.
      fix: >-
        If "Shared GPU memory" in Task Manager rises, offload more of the model (block swap, where the node has it), take a
        smaller quantisation, or lower the resolution or the number of frames.
  sources: [https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/676, https://github.com/Comfy-Org/ComfyUI/issues/3066]
  examples:
    match: ['In ComfyUI on my RTX 3060, why does the sampler stay frozen at 0%?']
    ignore: ['In ComfyUI on my RTX 3060, why is the download stuck at 0%?']
