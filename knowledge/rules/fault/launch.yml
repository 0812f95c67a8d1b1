- id: unspecified-launch-failure
  category: fault.launch-failure
  title: A kernel crashed, and the driver does not say why
  match:
    - pattern: 'unspecified launch failure'
      line: 'RuntimeError: CUDA error: unspecified launch failure'
      seen_in: Megvii-BaseDetection/YOLOX#1212
    - pattern: 'LaunchError: \w+ failed: launch failed'
      line: 'pycuda._driver.LaunchError: cuCtxSynchronize failed: launch failed'
      seen_in: inducer/pycuda:src/cpp/cuda.hpp
    - pattern: 'CUDA\s*错误\W*未指定的?启动失败'
      line: 'RuntimeError: CUDA 错误：未指定的启动失败'
      unconfirmed: true
    - pattern: 'CUDA_ERROR_LAUNCH_FAILED'
      line: 'failed to query event: CUDA_ERROR_LAUNCH_FAILED: unspecified launch failure'
      seen_in: tensorflow/tensorflow#45297
    - pattern: 'cudaErrorLaunchFailure'
      line: 'cudaErrorLaunchFailure'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cuda (runtime )?(error|failure):?\s*\(?719\b\)?'
      line: 'OSError: (External) CUDA error(719), unspecified launch failure.'
      seen_in: PaddlePaddle/PaddleClas#3137
  causes:
    - isolated-feature
    - suspect-kernel
    - suspect-feature
    - serving-kernel-bug
    - ollama-other-cuda
    - application-attention
    - tensorflow-custom-op
    - tensorflow-recurrent-kernel
    - library-bug-shown
    - loss-diverged
    - id: index-out-of-range
      text: A label or index is out of range.
      fix: Check the class count against the labels in the data, and run the failing batch on the CPU.
      unless:
        - {reporter_says: 'overclock|\bminer\b|hashrate', own_data: false}
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {task: inference, own_data: false}
        - {ran_for_a_while: true, own_data: false}
      when: [{framework: [torch, paddle, darknet, caffe], task: training, has_labels: true}, {framework: [torch, paddle, darknet, caffe], own_data: true}, {framework: torch, failed_in: loss}, {framework: paddle}]
      likely: [{own_data: true}, {framework: paddle}]
    - id: pointer-not-for-gpu
      when: {framework: [tensorrt, native]}
      unless: [{ran_for_a_while: true}, {instability: known}]
      text: A kernel got a pointer to ordinary RAM, or to a buffer that is smaller than the size passed with it.
      fix: Allocate its buffers with `cudaMalloc` or as mapped memory, for the type and channels that it expects. `compute-sanitizer` names the access.
    - use: unstable-gpu
      unless: [{fails_when_large: true}, {recurrent_kernel: true}, {data_centre_gpu: true}, {jetson: true}, {hosted: known}, {framework: vllm}]
      likely: [{ran_for_a_while: true}, {instability: known}, {mentions: 'overclock|undervolt|\bminer\b'}]
    - id: windows-gpu-reset
      text: Windows may have reset the GPU because a kernel ran for too long.
      options:
        - {fix: use a smaller batch, changes: batch_size}
        - raise `TdrDelay` in the registry from its default of 2 seconds and reboot
      changes: TdrDelay
      unless: [{os: [linux, macos]}, {framework: vllm}, {data_centre_gpu: true}, {jetson: true}, {hosted: known}, {container: true}, {cluster: true}, {mentions: '/home/|/usr/l'}]
      likely: [{os: [windows, wsl], fails_when_large: true}, {os: [windows, wsl], framework: tensorflow, ran_for_a_while: false}]
      variants:
        - unless: {os: [windows, wsl]}
          text: If this is Windows, it may have reset the GPU because a kernel ran for too long.
    - use: no-room-for-library
      text: GPU memory may have run out.
      last_resort: true
      likely: [{fails_when_large: true}, {known_to_help: [batch_size, resolution]}]
      unless: [{framework: [vllm, llamacpp]}, {reproducer: true}, {framework: tensorflow, ran_for_a_while: true}, {instability: known}]
    - id: driver-or-framework-bug
      text: The driver or the framework may have a bug on this GPU.
      options:
        - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
        - try another release of the framework
        - {fix: go back to an earlier driver, changes: downgrade, when: {already_tried: update_driver, machine_is_theirs: true}}
      unless: [{framework: [vllm, llamacpp]}, {reproducer: true}, {framework: [tensorrt, native], changed_code: true}]
      variants:
        - when: {framework: tensorflow}
          unless: [{tensorflow_vs_toolkit: same}, {packaged_app: true}, {runs_from_source: false}]
          text: CUDA or cuDNN may not be the version that this TensorFlow is built for, or the driver may have a bug.
          fix: Install the versions of its [tested build](https://www.tensorflow.org/install/source#gpu), and a current driver.
  asks:
    - use: kernel-log
      when: [{os: linux}, {framework: vllm}, {mentions: '/home/|/usr/l'}]
      unless: [{framework: vllm, named_feature: known}, {framework: vllm, other_option_blamed: true}, {reproducer: true}]
    - use: launch-blocking
      unless:
        - {app: [comfyui, webui, textgen]}
        - {reproducer: true}
        - {framework: vllm, switch_found: true}
        - {framework: vllm, points_at_code: true}
        - {framework: vllm, other_option_blamed: true}
    - use: environment
      unless: [{torch: known, gpu: known}, {framework: vllm, other_option_blamed: true}, {framework: vllm, switch_found: true}]
  sources:
    - https://github.com/AlexeyAB/darknet/issues/5877
    - https://github.com/pytorch/pytorch/issues/74235
  examples:
    match:
      - 'could not synchronize on CUDA context: CUDA_ERROR_LAUNCH_FAILED :: No stack trace available'
    ignore: ['Error: browser launch failure']

- id: launch-timeout
  category: fault.launch-failure
  title: A kernel ran longer than the display's watchdog allows
  priority: 1
  match:
    - pattern: 'launch timed out and was terminated'
      line: 'CUDA Error: the launch timed out and was terminated'
      seen_in: AlexeyAB/darknet#6381
    - pattern: 'CUDA_ERROR_LAUNCH_TIMEOUT'
      line: 'failed to query event: CUDA_ERROR_LAUNCH_TIMEOUT: the launch timed out and was terminated'
      seen_in: hkust-vgd/pointwise#9
    - pattern: 'cudaErrorLaunchTimeout'
      line: 'cudaErrorLaunchTimeout'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'cuda (runtime )?(error|failure):?\s*\(?702\b\)?'
      line: 'RuntimeError: cuda runtime error (702) : the launch timed out and was terminated'
      seen_in: 'torch 1.7.1: libtorch_cuda.so, with the wording of libcudart 12.4'
  causes:
    - id: captured-graph-hangs
      when: {framework: llamacpp}
      text: A kernel may hang rather than run long, which llama.cpp's CUDA graphs have caused, above all on the RTX 50 series.
      fix: Set `GGML_CUDA_DISABLE_GRAPHS=1` in the server's environment, and restart it.
      changes: GGML_CUDA_DISABLE_GRAPHS=1
    - id: peer-copies-hang
      when: {mentions: 'all_reduce_perf|nccl-tests|NCCL INFO'}
      proven: {mentions: 'all_reduce_perf|nccl-tests'}
      text: A collective probably hangs because direct copies between the GPUs do not arrive, and the watchdog only ends the wait.
      fix: Run with {{env:NCCL_P2P_DISABLE=1}}. If that works, turn off IOMMU and ACS in the BIOS to get the direct copies back.
      changes: NCCL_P2P_DISABLE=1
    - id: gpu-drives-display
      unless: {on_hosted_machine: true}
      text: This GPU also drives a display, so long kernels are stopped.
      fix: Compute on a GPU without a display, or stop the desktop for the run. On Windows, raise `TdrDelay` instead.
      variants:
        - when: {os: [windows, wsl]}
          fix: >-
            Raise `TdrDelay` (2 seconds by default) under `HKLM\SYSTEM\CurrentControlSet\Control\GraphicsDrivers`, then
            reboot.
          changes: TdrDelay
        - when: [{os: linux}, {jetson: true}, {kubernetes: true}, {cluster: true}]
          fix: Compute on a GPU without a display, or stop the desktop for the run.
    - id: step-too-long
      text: One step is too much work for this GPU.
      options:
        - {fix: lower the batch size, changes: batch_size}
        - {fix: lower the resolution, changes: resolution}
      fix: Each kernel then ends sooner.
      variants:
        - when: {framework: llamacpp}
          fix: Lower the batch (`-ub 128`; in Ollama, `num_batch`), so that each kernel ends sooner.
          changes: ubatch_size
    # The watchdog's reset blanks the screen too.
    - {use: unstable-gpu, likely: {instability: power}}
  asks: [nvidia-smi]
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/27330
    - https://github.com/numba/numba/issues/9381
    - https://github.com/NVIDIA/nccl/issues/579
    - https://github.com/Purfview/whisper-standalone-win/issues/411
  examples:
    ignore: ['TimeoutError: the launch timed out after 30 s']
