# A program finds no GPU, and the report shows that neither the driver nor the CUDA build is the first suspect.
- id: gpu-asked-for-on-cpu
  category: install.no-device
  title: The program asks for a GPU, although it is meant to run on the CPU
  priority: 1
  refines: [no-gpu-visible]
  when:
    - {gpu_library: paddle, wants_cpu: true}
    - {gpu_library: paddle, set_to_cpu: true}
    - {gpu_library: paddle, no_gpu: true}
    - {mentions: 'explicitly assigned to \S*GPU:0', os: macos}
    - {mentions: 'explicitly assigned to \S*GPU:0', no_gpu: true}
    - {mentions: 'explicitly assigned to \S*GPU:0', wants_cpu: true}
  causes:
    - id: paddle-gpu-build-on-cpu
      when: {gpu_library: paddle}
      proven: true
      text: This is Paddle's GPU build, which looks for a GPU in any case.
      fix: Uninstall `paddlepaddle-gpu`, and install `paddlepaddle` in the same version.
    - id: graph-names-gpu
      when: {mentions: explicitly assigned to}
      proven: true
      text: The code or the saved graph names a GPU, and TensorFlow has only the CPU here.
      options:
        - {fix: create the session with `allow_soft_placement=True`, unless: {mentions: 'allow_soft_placement\W{1,3}true'}}
        - remove the `tf.device` blocks that name one
        - import or export the graph with `clear_devices=True`
  sources: [https://github.com/PaddlePaddle/ERNIE/issues/56, https://github.com/tensorflow/tensorflow/issues/22304]
  examples:
    match: ["I want to use the CPU.\npaddle.fluid.core.EnforceNotMet: cudaGetDeviceCount failed: no CUDA-capable device is detected"]
    ignore: ['paddle.fluid.core.EnforceNotMet: cudaGetDeviceCount failed: no CUDA-capable device is detected']

- id: gpu-numbers-start-at-zero
  category: install.no-device
  title: The program has no GPU with the number 1
  priority: 1
  refines: [no-gpu-visible]
  when: {misses_second_gpu: true, log_shown: false}
  causes:
    - id: gpus-renumbered
      text: CUDA numbers only the NVIDIA GPUs that the program may see, and starts at 0.
      fix: >-
        Use number 0, and watch in `nvidia-smi` which card works. To CUDA an integrated GPU has no number, and under
        `CUDA_VISIBLE_DEVICES=1` the second card is number 0.
  sources: [https://github.com/tensorflow/tensorflow/issues/21358, https://github.com/k4yt3x/video2x/issues/606]
  examples:
    match: ['Training fails, since it cannot find GPU 1 on my laptop.']
    ignore: ['Training fails, since it cannot find my GPU.']

- id: cuda-build-on-radeon
  category: install.no-device
  title: This build is for NVIDIA GPUs, and yours is AMD's
  priority: 2
  refines: [no-gpu-visible, no-driver-visible]
  when: {engine: torch, reporter_says: '\bradeon\b|\bRX ?[5-9]\d{3}'}
  unless: [{nvidia_named: true}, {os: macos}, {torch_build: rocm}, {wants_cpu: true}]
  causes:
    - id: gpu-of-other-maker
      text: A Radeon runs neither CUDA nor NVIDIA's driver.
      fix: >-
        On Linux, replace torch with its ROCm build from [pytorch.org](https://pytorch.org/get-started/locally/), if ROCm covers the
        card. Otherwise use the CPU.
  sources: [https://github.com/Comfy-Org/ComfyUI/issues/2058, https://github.com/neuralchen/SimSwap/issues/421]
  examples:
    match: ["My card is a Radeon.\nRuntimeError: Found no NVIDIA driver on your system."]
    ignore: ["My laptop has a Radeon and an RTX 3060.\nRuntimeError: Found no NVIDIA driver on your system."]

- id: vllm-finds-no-platform
  category: install.no-device
  title: vLLM sees no GPU
  priority: 1
  refines: [no-gpu-visible]
  # It asks NVML, so torch's build plays no part.
  when: {mentions: 'Failed to infer device type', os: linux}
  unless:
    - {container: true}
    - {cluster: true}
    - {kubernetes: true}
    - {ray: true}
    - {hosted: known}
    - {gpu_not_granted: known}
    - {cuda_available: true}
    - {smi_works: true}
    - {no_gpu: true}
    - {wants_cpu: true}
  causes:
    - id: vllm-sees-no-driver
      text: It asks the driver for GPUs, as `nvidia-smi` does, and finds none where it was started.
      fix: Run `nvidia-smi` in that very shell or job step. On a cluster, the step has to request a GPU (`--gres=gpu:1` in Slurm).
    - install-working-driver
  asks: [vllm-platform-log]
  sources: [https://github.com/vllm-project/vllm/blob/main/vllm/platforms/__init__.py]
  examples:
    match: ["On Ubuntu 22.04, vllm serve fails.\nRuntimeError: Failed to infer device type"]
    ignore: ["On Ubuntu 22.04, vllm serve fails in Docker.\nRuntimeError: Failed to infer device type"]
