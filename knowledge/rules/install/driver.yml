- id: driver-too-old
  category: install.driver-too-old
  title: The NVIDIA driver is too old for this CUDA build
  match:
    - pattern: 'driver version is ins+uff?icient( for (the )?CUDA runtime)?'
      line: 'OSError: (External) Cuda error(35), CUDA driver version is insufficient for CUDA runtime version.'
      seen_in: PaddlePaddle/Paddle#30933
    - pattern: 'cudaErrorInsufficientDriver'
      line: 'cudaErrorInsufficientDriver'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'cudaErrorCallRequiresNewerDriver'
      line: 'cudaErrorCallRequiresNewerDriver'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_INSUFFICIENT_DRIVER'
      line: 'failed call to cuInit: CUDA_ERROR_INSUFFICIENT_DRIVER'
      context: 'It does not use my GPU.'
      unconfirmed: true
    - pattern: '(NVIDIA )?driver on your system is too old'
      line: 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
      seen_in: lllyasviel/Fooocus#1313
    - pattern: 'API call is not supported in the installed CUDA driver'
      line: 'RuntimeError: CUDA error: API call is not supported in the installed CUDA driver'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'cudaSuccess \(35 vs\. 0\)'
      line: 'Check failed: error == cudaSuccess (35 vs. 0)'
      unconfirmed: true
    - pattern: 'CUDA initialization failure with error:? 35\b'
      line: '[E] [TRT] CUDA initialization failure with error 35.'
      seen_in: wang-xinyu/tensorrtx#685
    - pattern: 'unsatisfied condition: cuda(>|&gt;)=\s*(?P<image_cuda>\d+\.\d+)'
      line: 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.6, please update your driver to a newer version'
      seen_in: ggml-org/llama.cpp#9665
    - pattern: 'This container was built for NVIDIA Driver Release [\d.]+ or later, but'
      line: 'ERROR: This container was built for NVIDIA Driver Release 535.86 or later, but'
      seen_in: NVIDIA/TensorRT-LLM#23
    - pattern: 'undefined symbol: (nvml[A-Z]\w+|(?-i:cu[A-Z][a-z]\w+))'
      line:
        - 'ImportError: _pywrap_tensorflow_internal.so: undefined symbol: cuDevicePrimaryCtxRetain'
        - 'libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetNvLinkRemoteDeviceType'
      seen_in: tensorflow/tensorflow#9866, zai-org/GLM-4#275
    - pattern: 'Can.t find (nvml[A-Z]\w+|(?-i:cu[A-Z][a-z]\w+))'
      line: "please report a bug to PyTorch. Can't find nvmlDeviceGetNvLinkRemoteDeviceType"
      seen_in: zai-org/GLM-4#275
    - pattern: '(CUDA|NVIDIA) driver (version )?(is )?too old'
      line: 'RuntimeError: CUDA driver is too old'
      unconfirmed: true
  hints:
    - pattern: '(显卡|cuda|nvidia)\s*驱动(版本)?(太|过)(低|旧|老)'
      line: '运行时报错，提示显卡驱动版本太低'
  # Triton's launcher lacks these symbols when it was linked against the wrong file.
  ignore:
    - pattern: 'cuda_utils\.so'
      line: 'ImportError: cuda_utils.so: undefined symbol: cuModuleGetFunction'
  explains: [usage.invalid-ordinal]
  summary:
    - The image asks for a driver that goes up to CUDA {{image_cuda}}, and the host's does not.
    - when: {driver_supports_runtime: false}
      text: Torch was built for CUDA {{likely_cuda}}, which needs driver {{driver_needed}} or newer.
    - when: {likely_toolkit_runs: false}
      text: CUDA {{likely_toolkit}} needs driver {{likely_toolkit_driver}} or newer; this one is {{driver}}.
    - when: {likely_toolkit_runs: true}
      unless: {container: true}
      text: Driver {{driver}} can run your CUDA {{likely_toolkit}}, so the program loads a later one, or does not reach the driver.
    - when: {container: true, driver: '>=525', mentions: 'insufficient|error:? 35\b'}
      text: A container that was not given the GPU prints this too, however new the host's driver is.
    - when: {driver_cuda: known}
      text: The driver goes up to CUDA {{driver_cuda}}, and something here was built for a later version.
    - when: {framework: tensorflow}
      unless: [{compiled_here: true}, {tensorflow_driver_fits: true}]
      text: This TensorFlow runs on CUDA {{tensorflow_cuda}}, which needs driver {{tensorflow_driver}} or newer.
  causes:
    - tensorflow-needs-no-gpu
    - id: function-needs-later-driver
      when: {mentions: 'undefined symbol: cuGreenCtx'}
      unless: {driver: '>=555'}
      proven: true
      text: The package calls the driver's functions for green contexts, which came with CUDA 12.4 and 12.5.
      fix: Update the host's driver to 555 or newer, or use a release of the package that does not need them. Another torch or toolkit does not help.
    - {use: install-gpu-not-granted, when: {mentions: 'insufficient|error:? 35\b'}}
    - use: install-newer-driver
      unless: {mentions: 'colab|kaggle'}
    - id: torch-for-older-cuda
      use: install-fitting-torch
      text: A torch for an older CUDA runs on the driver as it is.
      likely: [{cluster: true}, {no_root: true}, {driver_is_fixed: true}, {container: true, install: available}, {driver_refused: true, install: available, driver_cuda: '>=11'}]
      when: [{framework: [torch, vllm], mentions: 'torch|vllm|sglang'}, {torch: known}, {driver_refused: true}]
      unless: [{driver_supports_runtime: true}, {install: needs-driver}, {mentions: 'unsatisfied condition: cuda'}]
    - id: software-for-older-cuda
      text: If the driver has to stay, the software must be built for an older CUDA.
      fix: Choose a package or image whose CUDA is no newer than {{driver_cuda|the version that `nvidia-smi` shows}}.
      unless:
        - {framework: [torch, vllm], driver_supports_runtime: false}
        - {driver_refused: true}
        - {jetson: true}
        # Torch itself fails, and the step above replaces it.
        - {framework: torch, mentions: 'cuda runtime error \(35\)'}
      likely: [{driver_is_fixed: true}, {no_root: true}]
      variants:
        - when: {mentions: 'unsatisfied condition: cuda'}
          text: If the driver has to stay, the image must be for an older CUDA than {{image_cuda}}.
          options:
            - name an earlier tag of it
            - fix: skip the check with `-e NVIDIA_DISABLE_REQUIRE=1`; most programs then run if the driver has the same major version of CUDA
              changes: NVIDIA_DISABLE_REQUIRE=1
        - when: {framework: tensorflow, mentions: 'undefined symbol: cuDevicePrimaryCtx'}
          text: This is TensorFlow's GPU build, which loads the driver even for work on the CPU.
          fix: If you need no GPU, uninstall `tensorflow-gpu` and install plain `tensorflow` again.
        - when: {installer: conda, framework: tensorflow, likely_toolkit_runs: true}
          text: conda brings a `cudatoolkit` of its own, and picks it without regard to the driver.
          fix: 'If the driver has to stay, ask for the version that it runs:'
          command: conda install cudatoolkit={{likely_toolkit}}
    - id: no-driver-seen
      text: The process sees no driver at all, which gives the same message.
      fix: Check that `nvidia-smi` works in the same place; a container needs `--gpus all`.
      when: {mentions: 'insufficient|error:? 35\b'}
      unless:
        - {driver: '<525'}
        - {likely_toolkit_runs: false}
        - {driver_supports_runtime: false}
        - {container: false, jetson: true}
        - {container: false, gpu_seen: true}
      likely:
        - {kubernetes: true}
        - {container: true, jetson: true}
        - {container: true, driver_supports_runtime: true}
        - {container: true, driver: '>=525'}
        - {driver: '>=580'}
      variants:
        - when: {kubernetes: true}
          fix: >-
            The pod needs `nvidia.com/gpu: 1` under `resources.limits`, and the node a driver. On GKE, also put
            `/usr/local/nvidia/lib64` on `LD_LIBRARY_PATH`.
        - when: {jetson: true}
          fix: On a Jetson, start the container with `--runtime nvidia`.
        - when: {os: windows, container: false}
          fix: Check that `nvidia-smi` works, and that the GPU is enabled in Device Manager.
        - when: {hosted: known, elsewhere: false}
          fix: If `nvidia-smi` fails too, the session has no GPU; choose one in its settings.
        - when: {cluster: true}
          fix: Check that `nvidia-smi` works inside the job, which has to request a GPU (`--gres=gpu:1` in Slurm).
        - when: [{gpu_requested: true}, {already_tried: --gpus}]
          fix: Check that `nvidia-smi` works inside the very container that fails.
  asks:
    - use: nvidia-smi
      unless: {mentions: 'unsatisfied condition: cuda'}
  sources:
    - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
    - https://github.com/sgl-project/sglang/pull/8090
  examples:
    ignore:
      - 'ImportError: libfoo.so: undefined symbol: curl_easy_init'

- id: gpu-build-finds-no-driver
  category: install.driver-too-old
  title: A build for the GPU runs on a machine without an NVIDIA driver
  priority: 1
  refines: [driver-too-old]
  when: [{no_gpu: true, mentions: 'insufficient|\b35\b'}, {wants_cpu: true, mentions: 'insufficient|\b35\b'}]
  unless: [{driver: known}, {driver_refused: true}]
  causes:
    - tensorflow-needs-no-gpu
    - id: gpu-build-without-gpu
      proven: [{no_gpu: true}, {wants_cpu: true}]
      text: A machine without any NVIDIA driver gives this message too, so the program that runs is a build for the GPU.
      fix: >-
        Take its build for the CPU, or compile it from clean with CUDA switched off. If you already have its CPU download, that
        download was packaged wrongly. Install no driver.
      variants:
        - when: {framework: torch}
          text: A machine without an NVIDIA GPU gives this message too, as soon as the code asks for CUDA.
          fix: Turn off the program's CUDA option, or replace `.cuda()` and `"cuda"` with the CPU device. Install no driver.
  sources: [https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/598]
  examples:
    match: ["This laptop has no GPU.\nRuntimeError: CUDA driver version is insufficient for CUDA runtime version"]
    ignore: ['RuntimeError: CUDA driver version is insufficient for CUDA runtime version']

- id: driver-lacks-function
  category: install.driver-too-old
  title: The NVIDIA driver lacks a function that TensorFlow calls
  match:
    - pattern: 'Check failed: CUDA_SUCCESS == cu\w+\([^\n]*\(0 vs\. 303\)'
      line: 'cuda_driver.cc:404] Check failed: CUDA_SUCCESS == cuDevicePrimaryCtxGetState(device, &former_primary_context_flags, &former_primary_context_is_active) (0 vs. 303)'
      seen_in: deezer/spleeter#302
  summary: TensorFlow answers 303 when it does not find a function in the driver's library, so that library is very old or left over.
  causes:
    - id: run-without-gpu
      likely: [{no_gpu: true}, {wants_cpu: true}]
      text: An old NVIDIA card is enough to cause this, even if you do not mean to use it.
      fix: To stay on the CPU, run with {{env:CUDA_VISIBLE_DEVICES=-1}}.
      changes: CUDA_VISIBLE_DEVICES
    - use: install-newer-driver
      unless: {no_gpu: true}
      likely: {gpu: known}
  sources: [https://github.com/deezer/spleeter/issues/302]
  examples:
    ignore: ['Check failed: rows == columns (0 vs. 303)']

- id: driver-rejects-ptx
  category: install.driver-too-old
  title: The driver is older than the compiler that built these kernels
  priority: 1
  match:
    - pattern: 'PTX was comp\w+ with an unsupported toolchain'
      line: 'Error: the provided PTX was compiled with an unsupported toolchain.'
      seen_in: NVIDIA/CUDALibrarySamples#47
    - pattern: 'cudaErrorUnsupportedPtxVersion'
      line: 'cudaErrorUnsupportedPtxVersion'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
      line: 'Error loading CUDA module: CUDA_ERROR_UNSUPPORTED_PTX_VERSION (222)'
      seen_in: openmm/openmm#4149
    - pattern: 'application ptx input.*Unsupported \.version \d+\.\d+; current version is'
      line: "ptxas application ptx input, line 9; fatal : Unsupported .version 7.3; current version is '7.2'"
      seen_in: open-mmlab/OpenPCDet#934
  hints:
    - pattern: 'unsupported toolchain'
      line: 'It crashes on my GPU with an error about an unsupported toolchain.'
    - pattern: '不受?支持的工具链'
      line: 'CUDA 报错：提供的 PTX 是用不受支持的工具链编译的'
  summary: The driver has to finish compiling these kernels, and can only do so for toolkits up to its own CUDA level.
  causes:
    - install-newer-driver
    - id: numba-takes-newer-toolkit
      when: {mentions: 'numba[.\\/]+cuda'}
      likely: {mentions: 'numba[.\\/]+cuda'}
      text: Numba compiles with the installed toolkit, not with torch's libraries, and that toolkit is newer than the driver.
      fix: >-
        Point `CUDA_HOME` at a toolkit no newer than {{driver_cuda|the CUDA version that `nvidia-smi` shows}}. One in the conda
        environment counts first, so lower that if there is one.
    - id: build-with-older-toolkit
      unless: {mentions: 'numba[.\\/]+cuda'}
      likely: [{no_root: true}, {driver_is_fixed: true}, {cluster: true}]
      text: If the driver has to stay, the kernels must come from an older toolkit.
      fix: >-
        Install or compile the package with a CUDA no newer than {{driver_cuda|what `nvidia-smi` shows}}. On a
        data-centre GPU, NVIDIA's `cuda-compat` package also works.
      variants:
        - when: {jetson: true}
          fix: Install the package's build for your JetPack release, or compile it with JetPack's own toolkit.
    - id: no-native-code
      unless: {mentions: 'numba[.\\/]+cuda'}
      text: The build has no ready-made code for this GPU.
      fix: Compile it for this GPU's compute capability, so that the driver has nothing left to compile.
      likely: {nvcc: known, capability: known, engine: torch}
      variants:
        - when: {nvcc: known, engine: torch}
          fix: Delete `build/`, and compile it again with `TORCH_CUDA_ARCH_LIST` set to {{capability}}, so that the driver has nothing left to compile.
  asks: [nvidia-smi]
  sources:
    - https://github.com/NVIDIA/nvbandwidth/issues/61
    - https://github.com/chelsea0x3b/llama-dfdx/issues/6
  examples:
    ignore:
      - 'The wheel ships PTX that was compiled with the CUDA 12.8 toolchain.'

- id: driver-behind-triton
  category: install.driver-too-old
  title: The driver is older than the compiler inside Triton
  priority: 2
  match:
    - pattern: 'Triton Error \[CUDA\]: device kernel image is invalid'
      line: 'RuntimeError: Triton Error [CUDA]: device kernel image is invalid'
      seen_in: triton-lang/triton#2971
  explains: [no-kernel-image]
  summary: Triton brings its own `ptxas`, which can be of a later CUDA major version than torch and the driver.
  causes:
    - install-newer-driver
    - id: use-older-ptxas
      text: If the driver has to stay, Triton needs an older `ptxas`.
      fix: Point `TRITON_PTXAS_PATH` at `bin/ptxas` in a toolkit that the driver supports.
      changes: TRITON_PTXAS_PATH
      variants:
        - when: {capability: '>=9'}
          fix: Point both `TRITON_PTXAS_PATH` and `TRITON_PTXAS_BLACKWELL_PATH` at `bin/ptxas` in a toolkit that the driver supports.
          changes: TRITON_PTXAS_PATH
      likely: [{driver_is_fixed: true}, {no_root: true}, {cluster: true}]
  asks: [nvidia-smi]
  sources:
    - https://github.com/pytorch/pytorch/issues/119054
    - https://github.com/triton-lang/triton/issues/3001
  examples:
    match:
      - "torch 2.2.2+cu118 on an A100\nRuntimeError: Triton Error [CUDA]: device kernel image is invalid"
    ignore:
      - 'RuntimeError: Triton Error [CUDA]: invalid argument'

- id: driver-behind-torch
  category: install.driver-too-old
  title: The NVIDIA driver is too old for this torch build
  priority: 2
  when: {driver_supports_runtime: false, engine: torch}
  refines: [install.no-device, cudnn.failure, cublas.failure, nccl.cuda, hardware.unknown-error, usage.checkpoint-device,
    torch-sees-no-gpu-told, failure-told-in-words, cuda-failure-without-text]
  echo_of: [assert.*, memory.gpu, install.driver-mismatch, driver-too-old]
  summary:
    - Torch was built for CUDA {{torch_cuda}}, which needs driver {{driver_needed}} or newer; this one is {{driver}}.
    - Torch was built for CUDA {{torch_cuda}}, and the driver only goes up to CUDA {{driver_cuda}}.
  causes:
    - id: torch-cuda-too-new
      use: install-fitting-torch
      text: Torch is built for a newer CUDA than the driver can run.
    - id: update-driver-instead
      use: install-newer-driver
      text: To keep this torch, update the driver instead.
      unless: {install: needs-driver}
  sources:
    - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  examples:
    match:
      - "torch 2.9.0+cu130\n| NVIDIA-SMI 535.54.03   Driver Version: 535.54.03   CUDA Version: 12.2 |\nRuntimeError: No CUDA GPUs are available"
    ignore:
      - "torch 2.8.0+cu128\n| NVIDIA-SMI 535.54.03   Driver Version: 535.54.03   CUDA Version: 12.2 |\nRuntimeError: No CUDA GPUs are available"

- id: driver-parts-differ
  category: install.driver-mismatch
  title: The running driver and its libraries are different versions
  match:
    - pattern: 'Driver/library version mismatch'
      line: 'Failed to initialize NVML: Driver/library version mismatch'
      seen_in: k4yt3x/video2x#1226
    - pattern: 'NVML_?ERROR_(LIB_RM_VERSION_MISMATCH|LibRmVersionMismatch)'
      line:
        - 'NVML_ERROR_LIB_RM_VERSION_MISMATCH'
        - 'pynvml.NVMLError_LibRmVersionMismatch: RM has detected an NVML/RM version mismatch.'
      seen_in: 'nvidia-ml-py 13.620.70: pynvml.py'
    - pattern: 'NVRM: API mismatch'
      line: "NVRM: API mismatch: the client 'python' (pid 912)"
      seen_in: NVIDIA/open-gpu-kernel-modules:src/nvidia/arch/nvalloc/unix/src/osapi.c
    - pattern: 'kernel version [\d.]+ does not match DSO( version)?'
      line: 'E tensorflow/stream_executor/cuda/cuda_diagnostics.cc:313] kernel version 455.32.0 does not match DSO version 460.73.1'
      seen_in: tensorflow/tensorflow#48722
    - pattern: 'unsupported display driver / cuda driver combination'
      line: 'Check failed: e == cudaSuccess (803 vs. 0) : system has unsupported display driver / cuda driver combination'
      seen_in: NVIDIA/nvidia-docker#1256
    - pattern: '(library|nvcuda|cudart) init failure: 80[34]'
      line: 'cuda driver library init failure: 804'
      seen_in: 'ollama 0.5.0: discover/gpu_info_nvcuda.c'
    - pattern: 'cudaErrorSystemDriverMismatch'
      line: 'cudaErrorSystemDriverMismatch'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_SYSTEM_DRIVER_MISMATCH'
      line: 'failed call to cuInit: CUDA_ERROR_SYSTEM_DRIVER_MISMATCH'
      seen_in: tensorflow/tensorflow#54612
    - pattern: 'forward compatibility was attempted on non.supported HW'
      line: 'ggml_cuda_init: failed to initialize CUDA: forward compatibility was attempted on non supported HW'
      seen_in: ggml-org/llama.cpp#14195
    - pattern: 'cudaErrorCompatNotSupportedOnDevice'
      line: 'cudaErrorCompatNotSupportedOnDevice'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE'
      line: 'CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE'
      seen_in: 'CUDA 13.0: cuda.h'
  warnings: true
  explains: [install.driver-too-old]
  causes:
    - id: old-driver-still-loaded
      text: The driver was updated while the old one is still loaded.
      fix: Reboot the machine (the host, for a container). Automatic updates do this unnoticed.
      changes: reboot
      unless: {tried_reboot: true}
      variants:
        - when: {hosted: known, elsewhere: false}
          text: An install in this session has replaced the driver's libraries, and the driver itself belongs to the host.
          fix: Delete the session and start a new one. Leave out any driver package; for the toolkit, install `cuda-toolkit-X-Y` and not `cuda`.
        - when: [{cluster: true}, {no_root: true}]
          fix: Only a reboot mends that. Tell the administrators, and use another machine or node meanwhile.
    - id: compat-libcuda-first
      proven: {container: true, mentions: 'forward compatibility was attempted'}
      text: A compatibility copy of `libcuda` hides the host's own.
      fix: >-
        Remove the `cuda-compat` package or take `/usr/local/cuda/compat` off the library path. If the image needs a
        newer driver than the host has, update the host or use an older image.
      when: [{container: true}, {mentions: 'forward compat|COMPAT_?NOT|display driver /|SYSTEM_?DRIVER'}]
      unless: {container: false, mentions: 'match DSO|Driver/library version mismatch'}
      likely:
        - {container: true, mentions: 'forward compat|COMPAT_?NOT|display driver /|SYSTEM_?DRIVER|match DSO'}
        - {framework: vllm, mentions: 'forward compat|display driver /'}
      variants:
        - when: {mentions: 'display driver /'}
          unless: {os: windows}
          text: The image's compatibility copy of `libcuda` is older than the host's driver, and is loaded first.
          fix: >-
            In the container, start `LD_LIBRARY_PATH` with the host's copy
            (`/usr/local/nvidia/lib64:/usr/lib/x86_64-linux-gnu`), or delete `/usr/local/cuda/compat`.
        - when: {mentions: 'forward compatibility was attempted'}
          text: The image is for a newer CUDA than the host's driver, and its compatibility `libcuda` works only on data centre GPUs.
          fix: >-
            Update the host's driver, or use an image for an older CUDA. Within one major version it is often enough to
            delete `/usr/local/cuda/compat`.
    - id: two-drivers-installed
      text: Parts of two drivers are installed.
      fix: >-
        If a reboot does not help, remove all NVIDIA driver packages and any `.run` install, then install one version
        from one source.
      unless: [{hosted: known, elsewhere: false}, {cluster: true}, {no_root: true}]
      variants:
        - when: {tried_reboot: true}
          fix: Remove all NVIDIA driver packages and any `.run` install, then install one version from one source.
  asks:
    - id: loaded-driver
      unless: [{os: [windows, wsl]}, {mentions: 'NVRM version|DSO version'}, {hosted: known, elsewhere: false}]
      text: 'the versions of the loaded driver and of its library, after a reboot:'
      variants:
        - when: [{cluster: true}, {no_root: true}, {tried_reboot: true}]
          text: 'the versions of the loaded driver and of its library:'
      command: cat /proc/driver/nvidia/version; ls -l $(ldconfig -p | awk '/libcuda.so.1/ {print $NF}')
  sources:
    - https://github.com/qixuema/envs/issues/8
    - https://github.com/Oneflow-Inc/oneflow/issues/3106
    - https://github.com/gpustack/gpustack/issues/1254
  examples:
    ignore:
      - 'I tensorflow/stream_executor/cuda/cuda_diagnostics.cc:310] kernel version seems to match DSO: 470.82.1'

- id: fabric-manager-not-ready
  category: install.driver-mismatch
  title: NVIDIA's fabric manager is not running
  priority: 1
  match:
    - pattern: 'system not yet initialized'
      line: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
      seen_in: haotian-liu/LLaVA#683
    - pattern: '(library|nvcuda|cudart) init failure: 802'
      line: 'Unable to load cudart library /usr/lib/x86_64-linux-gnu/libcuda.so.570.169: cuda driver library init failure: 802'
      seen_in: ollama/ollama#12173
    - pattern: 'cudaErrorSystemNotReady'
      line: 'cudaErrorSystemNotReady'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_SYSTEM_NOT_READY'
      line: 'CUDA_ERROR_SYSTEM_NOT_READY'
      seen_in: 'CUDA 13.0: cuda.h'
    - pattern: 'fabric manager NVIDIA GPU driver interface version [\d.]+ don\S+ match'
      line: "fabric manager NVIDIA GPU driver interface version 530.30.02 don't match with driver version 530.41.03"
      seen_in: 'NVIDIA/gpu-operator#544'
  when: [{gpu_named: true}]
  warnings: true
  summary: >-
    On machines with NVSwitch (HGX and DGX boards), CUDA waits for this service, even when `nvidia-smi` looks fine.
  causes:
    - use: machine-is-run-by-others
      proven: [{no_root: true}, {hosted: known, elsewhere: false}]
    - id: service-not-running
      text: The service is missing or stopped.
      fix: 'On the host, install `nvidia-fabricmanager` in exactly the driver''s version, then:'
      command: sudo systemctl enable --now nvidia-fabricmanager
    - id: service-version-differs
      text: An update left it at another version than the driver.
      fix: '`systemctl status nvidia-fabricmanager` shows both versions; install the matching one and reboot.'
      likely: [{worked_before: true}, {mentions: 'driver interface version'}]
    - id: guest-lacks-nvswitch
      text: A virtual machine got the GPUs without their NVSwitches.
      fix: Ask the provider to pass the switches through, or to run the fabric manager for the guest.
  sources:
    - https://github.com/gpustack/gpustack/issues/1254
    - https://github.com/NVIDIA/nvtrust/issues/55
  examples:
    ignore:
      - 'Error: audio system not yet initialized'
