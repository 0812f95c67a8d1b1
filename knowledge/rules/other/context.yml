- id: cuda-ipc-failed
  category: other
  title: A GPU tensor could not be shared with another process
  priority: 2
  match:
    - pattern: '(_share_cuda_|_new_shared_cuda)\([^\n]*(\s+\^+)?\s+[\w.]*Error: CUDA error: (invalid (resource handle|argument|device context)|operation not supported|mapping of buffer object failed)'
      line:
        - "return torch.UntypedStorage._new_shared_cuda(*args, **kwargs)\nRuntimeError: CUDA error: invalid resource handle"
        - ") = storage._share_cuda_()\nRuntimeError: CUDA error: operation not supported"
      unconfirmed: true
    - pattern: 'operation not supported at \S*StorageSharing'
      line: 'RuntimeError: cuda runtime error (801) : operation not supported at ..\torch/csrc/generic/StorageSharing.cpp:245'
      seen_in: pytorch/pytorch#36037
    - pattern: 'StorageSharing\.cpp line=\d+ error=(71|801)'
      line: 'THCudaCheck FAIL file=torch/csrc/generic/StorageSharing.cpp line=245 error=801 : operation not supported'
      seen_in: 'vietnh1009/Super-mario-bros-A3C-pytorch#18'
    - pattern: '(cuda|cu)Ipc(Open|Get)(Mem|Event)Handle[^\n]*(fail|error|invalid)'
      line: 'cudaIpcGetMemHandle failed : invalid argument'
      seen_in: NVIDIA/nccl:src/transport/p2p.cc
    - pattern: 'pidfd_getfd: Operation not permitted'
      line: 'RuntimeError: pidfd_getfd: Operation not permitted'
      seen_in: verl-project/verl#2846
    - pattern: 'Attempted to send CUDA tensor received from another process'
      line: 'RuntimeError: Attempted to send CUDA tensor received from another process; this is not currently supported.'
      seen_in: 'torch 2.7.1: libtorch_python.so'
  causes:
    - id: no-sharing-on-windows
      text: Windows and WSL do not support sharing torch's GPU tensors between processes.
      fix: Send CPU tensors and move them to the GPU in the receiver. For a data loader, set `num_workers=0`.
      unless: [{os: linux}, {framework: native}, {python_shown: false}, {mentions: 'NCCL (WARN|INFO)'}]
      proven: {os: [windows, wsl]}
    - id: expandable-segments-permission
      text: Expandable segments need a permission that the container lacks.
      fix: Take `expandable_segments:True` out of the allocator's settings, or give the container `--cap-add SYS_PTRACE`.
      changes: expandable_segments=False
      when: {mentions: 'pidfd_getfd|expandable_segments'}
      proven: {mentions: pidfd_getfd}
    - id: sender-gone-or-hidden
      text: The sender has exited, or the receiver cannot see its GPU.
      fix: Keep the sender alive and give both the same GPUs (between containers also `--ipc=host`), or send CPU tensors instead.
      unless: {python_shown: false, mentions: '\bnccl'}
    - id: received-tensor-passed-on
      text: A tensor that was received is passed on.
      fix: Send a `.clone()` of it.
      when: {mentions: 'received from another process'}
      likely: {mentions: 'received from another process'}
  asks:
    - {use: environment, when: {python_shown: true}}
  sources:
    - https://github.com/pytorch/pytorch/issues/36037
    - https://github.com/GVCLab/PersonaLive/issues/20
  examples:
    ignore:
      - '[W CudaIPCTypes.cpp:15] Producer process has been terminated before all shared CUDA tensors released.'

- id: cuda-wrong-context
  category: other
  title: A stream, event or buffer was used outside the CUDA context that owns it
  match:
    - pattern: 'invalid resource handle'
      line: 'Cuda Error in launchNaiveSliceImpl: 400 (invalid resource handle)'
      seen_in: NVIDIA/TensorRT#925
    - pattern: 'invalid device context'
      line: 'CUDA error: invalid device context'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: '(error|cuda|\d)\W+context is destroyed'
      line: 'CUDA error: context is destroyed'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'incompatible driver context'
      line: 'CUDA error: incompatible driver context'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'CUDA_ERROR_INVALID_CONTEXT'
      line: 'CUDADriverError: CUDA_ERROR_INVALID_CONTEXT'
      seen_in: inducer/pycuda:src/cpp/cuda.hpp
    - pattern: 'CUDA_ERROR_INVALID_HANDLE'
      line: 'CUDADriverError: CUDA_ERROR_INVALID_HANDLE'
      seen_in: inducer/pycuda:src/cpp/cuda.hpp
    - pattern: 'CUDA_ERROR_CONTEXT_IS_DESTROYED'
      line: 'CUDADriverError: CUDA_ERROR_CONTEXT_IS_DESTROYED'
      seen_in: inducer/pycuda:src/cpp/cuda.hpp
    - pattern: 'cudaErrorInvalidResourceHandle'
      line: 'CUDARuntimeError: cudaErrorInvalidResourceHandle'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'cudaErrorDeviceUninitialized'
      line: 'CUDARuntimeError: cudaErrorDeviceUninitialized'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'cudaErrorContextIsDestroyed'
      line: 'CUDARuntimeError: cudaErrorContextIsDestroyed'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'context stack was not empty upon module cleanup'
      line: 'PyCUDA ERROR: The context stack was not empty upon module cleanup.'
      seen_in: inducer/pycuda:src/cpp/cuda.hpp
    - pattern: 'cannot set while device is active in this process'
      line: 'CUDA Error: cannot set while device is active in this process'
      seen_in: AlexeyAB/darknet#4692
  when: {gpu_named: true}
  echo_of: [assert.*, fault.illegal-access, fault.launch-failure, memory.gpu, install.*, usage.*, hardware.*]
  causes:
    - id: device-flags-set-late
      text: The device's flags are set after CUDA has started.
      fix: Update to the project's latest code, or move `cudaSetDeviceFlags` before every other CUDA call.
      when: {mentions: 'while device is active'}
    - id: pycuda-context-not-current
      text: PyCUDA's context is not the current one in this thread, or another library replaced it.
      fix: Create one context, and wrap each use of it in `ctx.push()` and `ctx.pop()`, in every thread.
      when: [{mentions: 'pycuda'}, {mentions: 'import tensorrt|execute_async|\btrt\.[A-Z]'}]
    - id: tensors-sent-under-wsl
      when: {sends_tensors: true, mentions: 'invalid resource handle'}
      text: GPU tensors are passed to another process, which fails in this way on Windows and under WSL.
      fix: There, send CPU tensors and move them to the GPU in the receiver, or use the project's single-process mode or native Linux.
    - id: kernel-did-not-load
      when: {mentions: 'cuModule(Load|GetFunction)[^\n]*CUDA_ERROR_'}
      proven: true
      text: A kernel did not load, so its handle is invalid. Usually the framework's build does not fit the GPU or the CUDA libraries.
      fix: In a new environment, install one build of it whose CUDA knows this GPU, with the cuDNN that it names.
    - id: peer-handle-not-opened
      when: {traceback_shows: 'deep_ep[\\/]buffer\.py[^\n]*in __init__', mentions: 'invalid resource handle'}
      proven: true
      text: DeepEP could not open another rank's buffer. An ordinary IPC handle is valid only on the machine that made it.
      fix: >-
        Check that the ranks which it takes for NVLink neighbours are on one machine and see each other's GPUs. If NVLink joins
        several machines, DeepEP must be a build that supports that.
    - id: used-on-other-gpu
      unless: [{jetson: true}, {framework: tensorflow, multi_gpu: false}, {mentions: 'cuModule(Load|GetFunction)'}, {framework: vllm, multi_gpu: true}, {framework: vllm, several_machines: true}, {framework: vllm, mentions: 'deep_?ep'}]
      text: With several GPUs, it may have been created on one and used on another.
      fix: Run on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}. If that works, select the device before anything is loaded.
      changes: one_gpu
      variants:
        - when: {framework: llamacpp}
          text: A stream of one GPU is used on another, a bug that shows when the main GPU is not 0 or a card gets no layers.
          fix: Choose the cards with `CUDA_VISIBLE_DEVICES` instead of `--main-gpu` or a 0 in `--tensor-split`.
          changes: CUDA_VISIBLE_DEVICES
        - when: [{known_to_help: one_gpu}, {several_gpus_blamed: true}]
          text: Since it takes several GPUs to fail, some code uses one GPU's stream while another GPU is the current one.
          fix: Start one process for each GPU, and show each only its own card in `CUDA_VISIBLE_DEVICES`.
    - use: serving-kernel-bug
      unless: {framework: llamacpp}
    - id: other-thread-or-reset
      text: It was created in another thread or process, or before a device reset.
      fix: Load the model in the thread or process that runs it, and do not reset or close the device while it is in use.
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}]
  asks:
    - error-text
    - {use: environment, unless: {framework: llamacpp, gpu: known}}
  sources:
    - https://github.com/NVIDIA/TensorRT/issues/3028
    - https://github.com/Linaom1214/TensorRT-For-YOLO-Series/issues/102
  examples:
    match:
      - 'pycuda._driver.LogicError: explicit_context_dependent failed: invalid device context - no currently active context?'
      - '[reformat.cu::operator()::1606] Error Code 1: Cuda Runtime (invalid resource handle)'
    ignore: ['vkDestroyImage: invalid resource handle']

- id: cuda-operation-not-supported
  category: other
  title: This GPU or driver does not offer a CUDA feature that was used
  match:
    - pattern: 'CUDA (driver |runtime )?(error|failure)\S*( \S+){0,3}\s*operation not supported'
      line:
        - 'CUDA error: operation not supported (code #801, ERROR_NOT_SUPPORTED)'
        - 'RuntimeError: CUDA driver error: operation not supported'
      seen_in: JuliaGPU/CUDAnative.jl#418
    - pattern: '\[CUDA\]:\s*operation not supported'
      line: 'RuntimeError: Triton Error [CUDA]: operation not supported'
      seen_in: 'triton 3.9.0: triton/backends/nvidia/driver.c'
    - pattern: '\d vs\. 0\)\s*operation not supported'
      line: 'Check failed: error == cudaSuccess (71 vs. 0)  operation not supported'
      unconfirmed: true
    - pattern: 'CUDA_ERROR_NOT_SUPPORTED'
      line: 'Internal: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_NOT_SUPPORTED: operation not supported'
      seen_in: tensorflow/tensorflow#23820
    - pattern: 'cudaErrorNotSupported'
      line: 'CUDARuntimeError: cudaErrorNotSupported'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
  ignore:
    - pattern: 'NCCL'
      line: 'NCCL WARN Cuda failure 801: operation not supported'
    - pattern: 'Cuda failure (\d+ )?''operation not'
      line: "Cuda failure 801 'operation not supported'"
    - pattern: 'on global/shared'
      line: 'Cuda failure: operation not supported on global/shared address space'
  echo_of: [install.*, usage.*]
  causes:
    - id: async-allocator-unsupported
      text: ComfyUI uses CUDA's asynchronous allocator, which older, mobile and virtual GPUs lack.
      fix: >-
        Start it with `--disable-cuda-malloc`: in the portable build, add that to the line in `run_nvidia_gpu.bat`; in the
        desktop app, turn off CUDA malloc under Settings > Server-Config.
      changes: --disable-cuda-malloc
      when: {app: comfyui}
      proven: true
    - id: no-context-on-this-gpu
      when: {mentions: '(cuDevicePrimaryCtxRetain|cuCtxCreate)\w*\W+CUDA_ERROR_NOT_SUPPORTED'}
      proven: {gpu_named: true}
      text: The driver refuses to start any CUDA program on this GPU, so the framework is not at fault.
      fix: >-
        Confirm that with `vectorAdd` from NVIDIA's CUDA samples. In a virtual machine, check that the vGPU profile allows CUDA
        and has its licence and guest driver; otherwise reinstall the driver and reboot.
    - id: under-mps
      when: {mentions: 'cuda.mps'}
      text: MPS lacks some CUDA features, above all on GPUs before Volta.
      fix: Run it once without MPS; on a cluster, its documentation says how.
    - id: memory-feature-missing
      when: [{engine: torch}, {framework: llamacpp}, {jetson: true}, {os: wsl}, {mentions: 'vgpu|\bgrid\b|virtual|Malloc(Async|Managed)'}]
      text: A virtual GPU, a Jetson or WSL lacks the memory feature that the allocator uses.
      fix: Turn off options that need virtual, unified or asynchronous memory, or use a whole GPU.
      variants:
        - when: [{framework: [torch, vllm]}, {engine: torch, mentions: torch}]
          fix: Take `expandable_segments:True` and `backend:cudaMallocAsync` out of `PYTORCH_CUDA_ALLOC_CONF`; a library may set them for you.
          changes: expandable_segments=False
    - id: driver-older-than-feature
      text: The driver may be older than the feature.
      options:
        - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
        - install a build for an older CUDA
      unless: [{hosted: known}, {jetson: true}]
    - id: no-sharing-on-windows
      text: GPU tensors are passed between processes, which Windows does not support.
      fix: Set `num_workers=0`, or send CPU tensors.
      changes: num_workers=0
      when: {engine: torch, os: [windows, wsl]}
      likely: {mentions: 'multiprocessing'}
  asks: [environment]
  sources:
    - https://github.com/unslothai/unsloth/issues/1446
    - https://github.com/pytorch/pytorch/issues/135126
    - https://github.com/dmlc/xgboost/issues/12217
    - https://github.com/Comfy-Org/ComfyUI/issues/1150
    - https://github.com/Comfy-Org/ComfyUI/issues/7514
  examples:
    ignore:
      - 'OSError: [Errno 95] Operation not supported'

- id: allocator-nvml-assertion
  category: other
  title: Torch's allocator failed while asking the driver about GPU memory
  match:
    - pattern: 'NVML_SUCCESS == r INTERNAL ASSERT FAILED'
      line: 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "/pytorch/c10/cuda/CUDACachingAllocator.cpp":1016, please report a bug to PyTorch.'
      seen_in: 'torch 2.7.1: libc10_cuda.so'
  echo_of: [memory.gpu, install.driver-mismatch, install.driver-too-old]
  summary: Despite its wording this is usually an out-of-memory error, on a MIG slice or in a container that hides the details.
  causes:
    - no-room-for-library
    - id: expandable-segments-unsupported
      text: Expandable segments are not supported here.
      fix: Take `expandable_segments:True` out of `PYTORCH_CUDA_ALLOC_CONF`; a library may set it for you.
      changes: expandable_segments=False
  asks: [nvidia-smi]
  sources:
    - https://github.com/fal-ai/fal/pull/478
    - https://github.com/hpcaitech/Open-Sora/issues/716
  examples:
    ignore:
      - "UserWarning: Can't initialize NVML"

- id: kernel-not-in-build
  category: other
  title: The program asked for a kernel that its build does not hold for this GPU
  match:
    - pattern: 'CUDA_ERROR_NOT_FOUND\W+named symbol not found'
      line: 'Error: DriverError(CUDA_ERROR_NOT_FOUND, "named symbol not found") when loading cast_f32_bf16'
      seen_in: huggingface/candle#1911
    - pattern: 'Error named symbol not found at line'
      line: 'Error named symbol not found at line 116 in file bitsandbytes/csrc/ops.cu'
      seen_in: bitsandbytes-foundation/bitsandbytes#382
    - pattern: 'CUDA error: named symbol not found'
      line: 'RuntimeError: CUDA error: named symbol not found'
      seen_in: pytorch/torchchat#1298
  ignore:
    - pattern: 'cuInit'
      line: 'failed call to cuInit: CUDA_ERROR_NOT_FOUND: named symbol not found'
  echo_of: [install.*, hardware.*]
  causes:
    - id: bitsandbytes-lacks-gpu
      text: This bitsandbytes was not compiled for the GPU.
      fix: Update it, or build it from source with this GPU's compute capability.
      changes: [update, rebuild]
      when: {mentions: 'csrc[\\/]ops\.cu'}
      proven: {gpu: known}
    - id: kernel-needs-ampere
      text: Kernels for bfloat16 and int4 are compiled only for compute capability 8.0 and later.
      fix: On an older GPU, load the model in float16 or float32.
      unless: {capability: '>=8'}
      proven: {capability: '<8'}
    - id: built-for-other-gpu
      text: It was built for another GPU, or with a CUDA that the driver cannot run.
      options:
        - {fix: build it on this machine, changes: rebuild}
        - take the image for this GPU's compute capability
        - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
  asks: [gpu-model]
  sources:
    - https://github.com/huggingface/candle/issues/2041
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/615

- id: wsl-refuses-memory
  category: other
  title: This is probably how the driver of WSL refuses GPU memory
  refines: [cuda-error]
  when: {mentions: 'CUDA driver error\W+device not ready'}
  unless: [{data_centre_gpu: true}, {cluster: true}, {jetson: true}]
  causes:
    - id: too-little-headroom
      text: If you run under WSL, it can do so even while `nvidia-smi` shows some as free. `dmesg` then has a line about `dxgkio_make_resident`.
      fix: Turn off `expandable_segments` if `PYTORCH_CUDA_ALLOC_CONF` sets it. Otherwise leave about 2 GB more free, with a smaller batch, input or cache.
  sources: [https://github.com/microsoft/WSL/issues/41176, https://github.com/noonghunna/club-3090/pull/84]
  examples:
    match: ['RuntimeError: CUDA driver error: device not ready']
    ignore: ["It runs on our H100 cluster.\nRuntimeError: CUDA driver error: device not ready"]

- id: cuda-used-after-shutdown
  category: other
  title: A GPU object is freed after CUDA has shut down
  fallback: true
  match:
    - pattern: 'what\(\):[^\n]*driver shutting down'
      line: 'what():  cudaFree failed with: 4: driver shutting down'
      seen_in: tensorlayer/HyperPose#239
  unless: {mentions: 'Traceback \(most recent'}
  summary: This happens while the program exits. If it was not meant to exit yet, the real error is further up.
  causes:
    - id: static-gpu-object
      text: A global or static object holds a session, a model or GPU memory, and its destructor runs after CUDA's own.
      fix: Make it a local of `main`, or release it and join its threads before `main` returns.
  sources: [https://github.com/tensorlayer/HyperPose/pull/239, https://github.com/microsoft/onnxruntime/issues/2804]
  examples:
    ignore: ['INFO the print driver shutting down']
