- id: device-busy
  category: hardware.busy
  title: The GPU refuses a new process
  match:
    - pattern: '(devices? are|device\(s\) is/are|device is) busy or unavailable'
      line:
        - 'RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable'
        - 'RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
      seen_in: facebookresearch/detectron2#2580, AILab-CVC/YOLO-World#385
    - pattern: 'cudaErrorDevicesUnavailable'
      line: 'cudaSetDevice(cuda_device_id) error( cudaErrorDevicesUnavailable)'
      seen_in: E3SM-Project/E3SM#8699
    - pattern: 'CUDA_ERROR_DEVICES?_UNAVAILABLE'
      line: 'CUDA_ERROR_DEVICE_UNAVAILABLE'
      seen_in: 'CUDA 13.0: cuda.h'
    - pattern: 'cuda runtime error \(46\)'
      line: 'RuntimeError: cuda runtime error (46) : all CUDA-capable devices are busy or unavailable'
      seen_in: pytorch/pytorch#2704
    - pattern: 'device already in use by a different thread'
      line: 'RuntimeError: CUDA error: exclusive-thread device already in use by a different thread'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_CONTEXT_ALREADY_IN_USE'
      line: 'CUDA_ERROR_CONTEXT_ALREADY_IN_USE'
      seen_in: 'CUDA 13.0: cuda.h'
    - pattern: 'failed to get device context 801'
      line: 'cuda driver library failed to get device context 801'
      seen_in: ollama/ollama#7049, ollama/ollama#10409
    - pattern: 'MPS client failed to connect'
      line: 'Error 805: MPS client failed to connect to the MPS control daemon or the MPS server'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'MPS server is not ready'
      line: 'Error 807: MPS server is not ready to accept new MPS client requests'
      seen_in: 'CUDA 13.0: libcudart.so.13'
  hints:
    - pattern: '\bgpus? (is|are) busy'
      line: 'Training fails with an error that the GPU is busy.'
    - pattern: 'busy or unavailable'
      line: 'Training fails and calls my GPU busy or unavailable.'
  causes:
    - id: exclusive-mode-taken
      text: Another process may have it, on a GPU that allows only one at a time.
      fix: >-
        If `nvidia-smi` shows `E. Process`, pick a free GPU or have an administrator run `nvidia-smi -c DEFAULT`.
        Otherwise stop any leftover run of yours that fills it.
      likely: {mentions: 'E\. ?Process|exclusive.process'}
      proven: {mentions: '% +E\. Process'}
      unless: [{gpu_said_free: true, mentions: '% +Default \|'}, {mentions: '% +Default \|[\s\S]*No running processes found'}, {mentions: 'device context 801'}]
      variants:
        - when: [{os: [windows, wsl]}, {mentions: '% +Default \|'}]
          unless: {mentions: 'E\. ?Process'}
          text: Another program may have filled the GPU, or left it hanging.
          fix: Close whatever `nvidia-smi` lists, earlier runs of yours included.
    - id: vgpu-unlicensed
      text: A virtual GPU has no licence or the wrong profile, or does not suit the guest driver.
      fix: CUDA needs a licensed Q or C profile (`nvidia-smi -q` shows both), and the guest driver that goes with the host's.
      when: {mentions: '\bGRID [A-Z]|\bvGPU'}
      likely: {mentions: '\bGRID [A-Z]|\bvGPU'}
      # The letter that ends a profile's name is its series.
      proven: {mentions: '\b[A-Z]\d+[A-Z]?-\d\d?[AB]\b'}
    - use: one-gpu-per-rank
      when: {multi_gpu: true}
    - use: driver-stuck
      likely: {os: [windows, wsl]}
    - use: driver-badly-installed
      unless: {gpu_works_for_others: true}
      likely: {os: [windows, wsl]}
  asks:
    - id: gpu-processes
      unless: {mentions: 'Compute M\.'}
      text: 'the output of this, from the same shell or container:'
      command: nvidia-smi
  sources:
    - https://github.com/NVIDIA/DIGITS/issues/2005
    - https://github.com/ggml-org/llama.cpp/issues/11841
  examples:
    ignore: ['OSError: [Errno 16] Device or resource busy']

- id: cuda-unknown-error
  category: hardware.unknown-error
  title: The driver failed without giving a reason
  match:
    - pattern: 'CUDA unknown error'
      line: 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
      seen_in: replicate/cog-svd#11
    - pattern: 'CUDA_ERROR_UNKNOWN'
      line: 'Error loading CUDA module: CUDA_ERROR_UNKNOWN (999)'
      seen_in: openmm/openmm#1962
    - pattern: '(library|nvcuda|cudart|nvml vram) init failure: 999'
      line: 'Unable to load cudart library /usr/lib/x86_64-linux-gnu/libcuda.so.535.183.01: cuda driver library init failure: 999'
      seen_in: ollama/ollama#5453, ollama/ollama#1877
    - pattern: 'failed to get device context 999'
      line: 'cuda driver library failed to get device context 999'
      seen_in: 'ollama 0.5.0: discover/gpu_info_nvcuda.c'
    - pattern: 'cudaErrorUnknown'
      line: 'cupy.cuda.runtime.CUDARuntimeError: cudaErrorUnknown: unknown error'
      seen_in: cupy/cupy#1351
    - pattern: 'cuda runtime error \((30|999)\)'
      line: 'RuntimeError: cuda runtime error (999) : unknown error'
      seen_in: pytorch/pytorch#31179
    - pattern: 'error == cudaSuccess \((30|999) vs'
      line:
        - 'Check failed: error == cudaSuccess (30 vs. 0)  unknown error'
        - 'Check failed: error == cudaSuccess (999 vs. 0) unknown error'
      seen_in: BVLC/caffe#2541, NVIDIA/DIGITS#2181
    - pattern: '\b(CUDA|cuInit|cudaGetDeviceCount\(?\)?)( runtime| driver)?( error| failure| failed)?[ :.(\d)\]''"=,-]*(status: |error \d+: )?unknown error'
      line:
        - 'RuntimeError: CUDA driver error: unknown error'
        - 'RuntimeError: CUDA error: unknown error'
      seen_in: 'torch 2.7.1: libc10_cuda.so'
  # TensorFlow's words for any code that it cannot name, as on every machine without a driver.
  ignore:
    - pattern: 'UNKNOWN ERROR \((-1|34|303|100)\)'
      line: 'failed call to cuInit: UNKNOWN ERROR (-1)'
      context: 'It does not use my GPU.'
  causes:
    - id: expandable-segments-under-wsl
      when: [{os: wsl, mentions: 'expandable_segments\W{1,3}true'}, {mentions: 'CUDA driver error: unknown'}]
      unless: [{os: windows}, {cluster: true}, {hosted: known, elsewhere: false}]
      likely: {os: wsl}
      text: Under WSL, the driver can refuse the calls behind `expandable_segments`, which launch scripts often turn on.
      fix: Run with {{env:PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False}}, and take out any setting that turns it on.
      changes: expandable_segments=False
    - id: memory-ran-out-unnamed
      when: [{failed_in: [backward, attention, convolution, linear, recurrent, loss, optimizer, sampling]}, {os: wsl, ran_for_a_while: true}]
      unless: [{os: windows}, {cluster: true}, {mentions: 'CUDA unknown error|cuInit|_lazy_init'}]
      text: The GPU was already computing, and under WSL this is often how running out of memory is reported.
      options:
        - {fix: halve the batch size, changes: batch_size}
        - {fix: make the input smaller, changes: resolution}
      fix: Watch `nvidia-smi` to see whether the memory fills up just before.
    - id: uvm-not-loaded
      when:
        - {os: linux, container: false, mentions: 'cuInit: CUDA_ERROR_UNKNOWN'}
        - {os: linux, container: false, tried_reboot: true, mentions: 'CUDA unknown error'}
      unless: [{reporter_says: 'suspend|sleep|hibernat|休眠'}, {hosted: known, elsewhere: false}]
      changes: nvidia-modprobe
      text: The module `nvidia_uvm` is probably not loaded, and a program without root cannot load it.
      fix: 'Install the package `nvidia-modprobe`, and run:'
      command: sudo nvidia-modprobe -u -c 0
      variants:
        - when: {mentions: 'could not insert .nvidia_\d+_uvm'}
          text: The `uvm` module that fails to load has an older driver's number in its name, so two drivers are installed.
          fix: Purge the packages of that older driver, install the current one again, and reboot.
        - when: [{cluster: true}, {no_root: true}]
          fix: If `ls /dev/nvidia-uvm` finds nothing, ask the administrators to load it, or use another machine.
    - id: torch-starts-cuda-late
      when: {os: windows, torch: '>=1.0,<1.2', mentions: '_lazy_init|THCGeneral'}
      likely: {os: windows}
      text: Torch 1.0 and 1.1 have a known fault in how they start CUDA on Windows.
      options:
        - {fix: call `torch.cuda.current_device()` right after `import torch`, unless: {reporter_says: current_device}}
        - move to torch 1.2 or later
    - id: driver-refuses-attribute
      when: {mentions: 'failed to get device attribute \d+'}
      changes: update_driver
      proven: {framework: tensorflow}
      text: The driver fails on a simple query, before any work; this is mostly seen on laptops with two GPUs.
      fix: Install the current NVIDIA driver, and choose the NVIDIA GPU for Python in its control panel.
    - use: driver-stuck
      likely: {reporter_says: 'suspend|sleep|hibernat|休眠'}
      proven: {after_suspend: true}
    - use: wsl-loads-linux-driver
      when: {mentions: 'CUDA unknown error|cuInit|_lazy_init'}
    - id: container-lacks-uvm
      text: The container may lack `/dev/nvidia-uvm`.
      fix: Run `sudo nvidia-modprobe -u -c 0` on the host, then start the container again.
      when: {container: true}
      unless: [{os: [windows, wsl]}, {ran_for_a_while: true}]
    - id: windows-reset-gpu
      text: Windows may have reset the GPU, because a kernel ran too long or memory ran out.
      options:
        - {fix: use a smaller batch, changes: batch_size}
        - {fix: lower the resolution, changes: resolution}
        - {fix: raise `TdrDelay` in the registry from its default of 2 seconds and reboot, changes: TdrDelay}
      when: {os: [windows, wsl]}
      unless: {mentions: 'CUDA unknown error|cuInit|_lazy_init|device attribute'}
      likely: [{ran_for_a_while: true}, {app: [comfyui, webui]}]
    - id: hybrid-graphics-off
      text: The laptop's hybrid graphics may have switched the NVIDIA GPU off.
      fix: Select the NVIDIA GPU in the graphics settings, or start the program through the tool that turns it on.
      when: {reporter_says: 'optimus|bumblebee|optirun|prime-select|hybrid graphics|laptop'}
      unless: [{ran_for_a_while: true}, {mentions: 'CUDA driver error: unknown'}, {gpu_works_for_others: true}]
    - use: gpu-power-or-heat
      when: [{ran_for_a_while: true}, {failed_in: [backward, attention, convolution, linear, recurrent, loss, optimizer, sampling]}, {app: [comfyui, webui]}, {overclocked: true}, {reporter_says: 'random|sometimes|under load'}]
      unless: {mentions: 'CUDA unknown error|cuInit|_lazy_init|THCGeneral|expr=cuda(SetDevice|GetDeviceCount)'}
      likely: {ran_for_a_while: true}
    - use: driver-badly-installed
      when: {ran_for_a_while: false, gpu_works_for_others: false}
      unless: {failed_in: [backward, attention, convolution, linear, recurrent, loss, optimizer, sampling]}
    # The same step comes last where the report does not say when it fails.
    - id: gpu-may-be-unstable
      use: gpu-power-or-heat
      when: {ran_for_a_while: false, overclocked: false, data_centre_gpu: false}
      unless:
        - {mentions: 'CUDA unknown error|cuInit|_lazy_init|THCGeneral|cuda(SetDevice|GetDevice)|device attribute|deviceQuery'}
        - {failed_in: known}
        - {app: [comfyui, webui]}
        - {reporter_says: 'random|sometimes|under load'}
  asks: [nvidia-smi, kernel-log]
  sources:
    - https://github.com/pytorch/pytorch/issues/17108
    - https://github.com/pytorch/pytorch/issues/49081
    - https://github.com/pytorch/pytorch/issues/88639
    - https://github.com/ashawkey/stable-dreamfusion/issues/70
  examples:
    match:
      - 'RuntimeError: cuda runtime error (30) : unknown error at THCGeneral.cpp:51'
    ignore:
      - 'WebDriverException: unknown error: cannot find Chrome binary'
      - 'E tensorflow/stream_executor/cuda/cuda_driver.cc:351] failed call to cuInit: UNKNOWN ERROR (303)'

- id: device-count-out-of-memory
  category: hardware.unknown-error
  title: The driver fails while listing the GPUs
  priority: 1
  match:
    - pattern: 'cudaGetDeviceCount\(\)[^\n]*Error 2: out of memory'
      line: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 2: out of memory'
      seen_in: Zeleni9/pytorch-wgan#36
  summary: Nothing has been allocated yet, so a smaller batch will not help.
  causes:
    - id: all-gpus-at-once
      text: Starting all GPUs together fails, as it can under WSL.
      fix: Try {{env:CUDA_VISIBLE_DEVICES=0}}, then add the others one at a time.
      changes: CUDA_VISIBLE_DEVICES=0
    - driver-stuck
    - driver-badly-installed
  asks: [nvidia-smi]
  sources: [https://github.com/microsoft/WSL/issues/8447, https://github.com/mlcommons/ck/issues/916]
  examples:
    ignore: ['RuntimeError: CUDA error: out of memory']

- id: driver-initialisation-failed
  category: hardware.unknown-error
  title: The CUDA driver could not start
  match:
    - pattern: 'CUDA driver initialization failed'
      line: 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
      seen_in: 'torch 2.7.1: libc10_cuda.so'
    - pattern: 'cudaErrorInitializationError'
      line: 'cudaErrorInitializationError'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_NOT_INITIALIZED'
      line: 'could not retrieve CUDA device count: CUDA_ERROR_NOT_INITIALIZED: initialization error'
      seen_in: mit-acl/rl_collision_avoidance#21
    - pattern: 'cuda runtime error \(3\)'
      line: 'RuntimeError: cuda runtime error (3) : initialization error'
      seen_in: MVIG-SJTU/AlphaPose#175
    - pattern: '\bcuda[^\n]*[:(,''"] ?initialization error'
      line: 'OSError: (External) Cuda error(3), initialization error.'
      seen_in: PaddlePaddle/PaddleDetection#2241
    - pattern: 'Unexpected error from cudaGetDeviceCount\(\)[^\n]*Error (3|304|999): [\w ]+'
      line: 'Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 304: OS call failed or operation not supported on this OS'
      seen_in: 'torch 2.7.1: libc10_cuda.so, and CUDA 13.0: libcudart.so.13'
    - pattern: 'cudaSuccess \(3 vs\. 0\)'
      line: 'Check failed: error == cudaSuccess (3 vs. 0)  initialization error'
      seen_in: CMU-Perceptual-Computing-Lab/openpose#1775
  causes:
    - id: driver-older-than-program
      when: {mentions: 'cudaGetDevice\(\) failed|\(3 vs\. 0\)|Cuda failure .initialization'}
      unless: [{driver_supports_runtime: true}, {tensorflow_driver_fits: true}, {jetson: true}, {hosted: known, elsewhere: false}, {ran_for_a_while: true}]
      changes: update_driver
      text: The driver may be older than the CUDA that the program was built with.
      fix: If `CUDA Version` in `nvidia-smi` is below that one, update the driver, or take the program's build for an older CUDA.
      variants:
        - when: [{container: true}, {kubernetes: true}]
          fix: >-
            If `CUDA Version` in the host's `nvidia-smi` is below the image's, update the driver or take an older image. On a data-centre
            GPU you can keep both, if every process has the image's `compat` libraries on `LD_LIBRARY_PATH`, including those that ssh starts.
    - driver-stuck
    - id: forked-after-cuda
      text: This process may have been forked from one that had already used CUDA.
      fix: Start workers with the `spawn` method, or leave all GPU work to them.
      unless: [{os: windows}, {app: [ollama, llamacpp, comfyui, webui]}, {outside_python: true}, {native_program: true}, {mentions: '\(3 vs\. 0\)'}]
      # Torch prints a different message when the driver does not start at all.
      likely: {mentions: 'RuntimeError: CUDA error: initialization|cuda runtime error \(3\)|multiprocessing|\bfork|gunicorn|uwsgi|celery|DataLoader worker|processes=|\bPool\('}
    - use: driver-badly-installed
      when: {gpu_works_for_others: false}
  asks: [nvidia-smi, kernel-log]
  sources:
    - https://github.com/iperov/DeepFaceLab/issues/5242
    - https://github.com/deepmodeling/deepmd-kit/issues/1694
    - https://github.com/owensgroup/GpuBTree/issues/19
    - https://github.com/ollama/ollama/issues/11932
  examples:
    match:
      - 'CUDA API failed at src/cusz.cu:154 with error: initialization error (3)'
      - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 304: OS call failed or operation not supported on this OS'
      - 'E1128 common.cpp:123] Cannot create Cublas handle. F1128 common.cpp:161] Check failed: error == cudaSuccess (3 vs. 0)  initialization error'
    ignore: ['ERROR: database initialization error']

- id: nvml-unknown-error
  category: hardware.unknown-error
  title: The driver's management library failed without giving a reason
  match:
    - pattern: 'NVMLError_Unknown\b'
      line: 'pynvml.NVMLError_Unknown: Unknown Error'
      seen_in: 'nvidia-ml-py 13.620.70: pynvml.py'
  echo_of: [hardware.failure, install.driver-mismatch, install.no-device]
  summary: '`nvidia-smi` uses the same library, so it shows whether the whole driver is affected or only this query.'
  causes:
    - id: query-missing-under-wsl
      when: {os: wsl}
      likely: {os: wsl}
      text: WSL has only part of NVML.
      fix: Update the driver in Windows. If the query still fails, skip it or catch `pynvml.NVMLError`; computing does not need it.
    - use: container-lost-gpu
      when: {container: true}
      unless: {os: [windows, wsl]}
    - driver-stuck
    - use: driver-badly-installed
      likely: [{broke_after_update: true}, {os: windows}]
  asks: [nvidia-smi]
  sources: [https://github.com/iperov/DeepFaceLab/issues/191, https://github.com/NVlabs/imaginaire/issues/161]
  examples:
    ignore: ['except pynvml.NVMLError_Unknown:']
