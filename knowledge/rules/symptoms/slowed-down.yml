# Being slow has too many causes to guess at. Each of these needs the circumstance that points at its own.
- id: gpu-throttles
  category: other
  title: The GPU is too hot, and slows itself down
  told: runs_slowly
  when: {gpu_runs_hot: true}
  causes:
    - id: thermal-slowdown
      text: At that temperature it lowers its clocks.
      fix: 'Give it more air, or lower its power limit with `nvidia-smi -pl WATTS`. During a run, "Thermal Slowdown: Active" here confirms it:'
      command: nvidia-smi -q -d PERFORMANCE
  sources: [https://github.com/tensorflow/tensorflow/issues/40042, https://github.com/soumith/convnet-benchmarks/issues/71]
  examples:
    match: ['Why does training get slower after a while? The GPU is at 90 °C.']
    ignore: ['Why does training get slower after a while? The GPU is at 60 °C.']

- id: half-precision-slow-on-pascal
  category: other
  title: This GPU is very slow in float16
  told: slow_in_half
  when: {capability: '6.1'}
  causes:
    - id: compute-in-float32
      text: '{{gpu|It}} computes in float16 at 1/64 of its float32 rate. The card is not faulty.'
      fix: Turn off half and mixed precision. If memory is short, take quantised weights that are computed in float32.
  sources: [https://github.com/turboderp/exllama/issues/27, https://github.com/open-mmlab/mmdetection/issues/3526]
  examples:
    match: ['Why is fp16 slower on my Tesla P40?']
    ignore: ['Why is fp16 slower on my RTX 3090?']

- id: anomaly-detection-left-on
  category: other
  title: A debugging switch slows every step
  told: runs_slowly
  when: {reporter_says: 'detect_anomaly\(True|\b(turned|switched|left) on anomaly.detection|\b(enabled|with) anomaly.detection'}
  causes:
    - id: debugging-switches-off
      text: Anomaly detection and blocking launches make the CPU wait for every kernel.
      fix: Take out `set_detect_anomaly(True)`, and any debugging variable that you exported, also from your shell's start-up file.
  sources: [https://github.com/pytorch/tutorials/blob/main/recipes_source/recipes/tuning_guide.py]
  examples:
    match: ['Why is my GPU run slow? It starts with set_detect_anomaly(True).']
    ignore: ['Why is anomaly detection on MVTec slow on my GPU?']

- id: new-shapes-are-tuned
  category: other
  title: Every new input size is tuned or compiled again
  told: pauses_on_new_sizes
  when: {reporter_says: 'cudnn.benchmark|torch\.compile|--compile\b'}
  explains: [gpu-goes-unused, gpu-waits-for-data]
  causes:
    - id: cudnn-tunes-each-size
      when: {reporter_says: 'cudnn.benchmark'}
      proven: true
      text: With `cudnn.benchmark`, cuDNN tries out its algorithms for each size that it has not met.
      fix: Set `torch.backends.cudnn.benchmark = False`, or pad the inputs to a few fixed sizes.
    - id: compiled-for-each-size
      text: '`torch.compile` compiles again for a shape that it has not met.'
      fix: Pad the inputs to a few fixed sizes, or pass `dynamic=True`. `TORCH_LOGS=recompiles` shows each time why.
  sources: [https://github.com/pytorch/tutorials/blob/main/recipes_source/recipes/tuning_guide.py]
  examples:
    match: ['With cudnn.benchmark, why is my GPU slow on each new size?']
    ignore: ['With cudnn.benchmark, why is my GPU slow?']

- id: pip-replaced-torch
  category: install.cpu-build
  title: pip has probably replaced torch with its CPU build
  told: slow_since_pip
  when: {os: windows, engine: torch, reporter_says: '\bpip\b[^\n]{0,80}(torch|xformers|requirements)'}
  unless: [{torch_build: cuda}, {cuda_available: true}, {gpu_seen: true}, {gpu_does_work: true}]
  causes:
    - id: upgrade-pulled-cpu-torch
      text: On Windows, PyPI's torch has no CUDA, and a package that wants another version brings that one in.
      fix: 'If this prints `None`, install torch and its companions together from the CUDA index on [pytorch.org](https://pytorch.org/get-started/locally/):'
      command: python -c "import torch; print(torch.version.cuda)"
  sources: [https://github.com/d8ahazard/sd_dreambooth_extension/issues/1426]
  examples:
    match: ['Why is it so slow since I installed the extras with pip install -U torchvision? Windows 11, RTX 3060.']
    ignore: ['Why is it so slow since I installed the extras with pip install -U torchvision? Ubuntu 22.04, RTX 3060.']

- id: viewer-on-integrated-gpu
  category: other
  title: The window is probably drawn by the integrated GPU
  hints:
    - pattern: '\A[^\n]*\b(viewer|window|gui)\b[^\n]*\b(segfault|segmentation fault)'
      line: 'The viewer ends in a segfault'
      in_title: true
      context: 'Ubuntu 22.04, RTX 3060, with the on-demand profile.'
    - pattern: '\A[^\n]*\b(segfault|segmentation fault)[^\n]*\b(viewer|window|gui)\b'
      line: 'Segfault in the viewer'
      in_title: true
      context: 'Ubuntu 22.04, RTX 3060, with the on-demand profile.'
  told: drawn_by_other_gpu
  when: {reporter_says: 'on.demand|prime.select|llvmpipe|lavapipe|\b(intel|integrated) (graphics|iris|uhd)', mentions: 'ubuntu|linux|prime.select'}
  unless: {os: [windows, wsl, macos]}
  explains: [native-crash, gpu-goes-unused]
  causes:
    - id: prime-on-demand
      text: On a laptop with two GPUs, OpenGL and Vulkan take the integrated one, whatever CUDA uses.
      fix: Run with `__NV_PRIME_RENDER_OFFLOAD=1` and `__GLX_VENDOR_LIBRARY_NAME=nvidia`. On Ubuntu, `sudo prime-select nvidia` and a reboot do that for all programs.
  sources: [https://github.com/leggedrobotics/legged_gym/issues/62]
  examples:
    match: ['Why does the viewer crash? Ubuntu 22.04, RTX 3060, with the on-demand profile.']
    ignore: ['Why does the viewer crash? Ubuntu 22.04, RTX 3060.']
