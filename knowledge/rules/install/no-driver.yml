- id: no-driver-visible
  category: install.no-device
  title: The program finds no NVIDIA driver
  priority: 1
  match:
    - pattern: 'Found no NVIDIA driver( on your system)?'
      line: 'RuntimeError: Found no NVIDIA driver on your system.'
      seen_in: CompVis/stable-diffusion#161
    - pattern: 'could not insert .nvidia\w*.: Key was rejected by service'
      line: "modprobe: ERROR: could not insert 'nvidia': Key was rejected by service"
      unconfirmed: true
    - pattern: 'FATAL: Module nvidia(-current)? not found in directory'
      line:
        - 'modprobe: FATAL: Module nvidia-current not found in directory /lib/modules/4.19.0-9-amd64'
        - 'modprobe: FATAL: Module nvidia not found in directory /lib/modules/6.8.0-45-generic'
      seen_in: 'Witko/nvidia-xrun#148'
    - pattern: 'The NVIDIA Driver was not detected'
      line: 'WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.'
      context: 'It does not use my GPU.'
      seen_in: NVIDIA/nvidia-docker#1071
    - pattern: 'NVML_?Error_DriverNotLoaded'
      line: 'pynvml.NVMLError_DriverNotLoaded: Driver Not Loaded'
      seen_in: 'nvidia-ml-py 13.620.70: pynvml.py'
    - pattern: 'NVML_?Error_LibraryNotFound'
      line: 'pynvml.NVMLError_LibraryNotFound'
      seen_in: 'nvidia-ml-py 13.620.70: pynvml.py'
    - pattern: 'NVML Shared Library Not Found'
      line: 'NVML Shared Library Not Found'
      seen_in: 'nvidia-ml-py 13.620.70: pynvml.py'
    - pattern: 'nvml error: driver not loaded'
      line: 'nvml error: driver not loaded'
      seen_in: NVIDIA/k8s-device-plugin#219
    - pattern: 'kernel driver does not appear to be running on this host'
      line: 'I tensorflow/stream_executor/cuda/cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host'
      context: 'It does not use my GPU.'
      seen_in: tensorflow/tensorflow#43624
    - pattern: 'Could not (load dynamic|dlopen) library .(libcuda\.so|nvcuda\.dll)'
      line: "W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library 'nvcuda.dll'"
      context: 'It does not use my GPU.'
      seen_in: tensorflow/tensorflow#50740
    - pattern: 'failed to find libcuda\.so on this system'
      line: 'failed to find libcuda.so on this system: Failed precondition: could not dlopen DSO: libcuda.so.1'
      context: 'It does not use my GPU.'
      seen_in: tensorflow/tensorflow#4078
    - pattern: 'CUDA driver is a stub library'
      line: 'RuntimeError: CUDA error: CUDA driver is a stub library'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'cudaErrorStubLibrary'
      line: 'cudaErrorStubLibrary'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_STUB_LIBRARY'
      line: 'CUDA_ERROR_STUB_LIBRARY'
      seen_in: 'CUDA 13.0: cuda.h'
    - pattern: 'CUDA driver library cannot be found'
      line: 'CUDA driver library cannot be found.'
      seen_in: 'numba 0.59.1: numba/cuda/cudadrv/driver.py'
    - pattern: 'GPU access blocked by the operating system'
      line: 'Failed to properly shut down NVML: GPU access blocked by the operating system'
      seen_in: microsoft/WSL#14339
    - pattern: '\b0 active drivers \(\[\]\)'
      line: 'RuntimeError: 0 active drivers ([]). There should only be one.'
      seen_in: 'triton 3.1.0: triton/runtime/driver.py'
    - pattern: 'WSL environment detected but no adapters were found'
      line: 'WSL environment detected but no adapters were found'
      seen_in: NVIDIA/nvidia-container-toolkit#155
    - pattern: 'Failed to initialize NVML: Unknown Error'
      line: 'Failed to initialize NVML: Unknown Error'
      seen_in: LISTatSNU/FastMRI_challenge#263
    - pattern: 'cuda driver library failed to get device context 800'
      line: 'cuda driver library failed to get device context 800'
      seen_in: ollama/ollama#9531
    - pattern: 'Failed to initialize NVML: Driver Not Loaded'
      line: 'Failed to initialize NVML: Driver Not Loaded'
      unconfirmed: true
    - pattern: 'Failed to initialize NVML: GPU access'
      line: 'Failed to initialize NVML: GPU access blocked by the operating system'
      seen_in: microsoft/WSL#14339
    - pattern: 'Error: [^\n]*couldn.t communicate with the NVIDIA driver'
      line: "RuntimeError: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
      unconfirmed: true
  # Environment scripts print this on every machine without a GPU.
  hints:
    - pattern: 'couldn.t communicate with the NVIDIA driver'
      line: "I get this since the update: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
    - pattern: 'NVIDIA driver on (your|the|my) system'
      line: 'It fails with an error about the NVIDIA driver on my system.'
    - pattern: '\bno nvidia driver'
      line: 'It fails and says that there is no NVIDIA driver.'
  # Without a driver, TensorFlow reports an unknown error.
  explains: [hardware.unknown-error]
  causes:
    - id: kernel-module-refused
      when: {mentions: 'Key was rejected by service|Module nvidia(-current)? not found in'}
      unless: [{os: [wsl, windows]}, {container: true}]
      proven: {gpu_named: true}
      text: The driver's module was not built for the kernel that runs now.
      fix: Install the headers of that kernel (`linux-headers-$(uname -r)`), then the driver again, with DKMS so that it follows later updates.
      variants:
        - when: {mentions: 'Key was rejected by service'}
          text: Secure Boot refuses the driver's module, since it does not know its signature.
          fix: Enrol the signing key with `mokutil --import` and confirm it at the next boot, or turn Secure Boot off in the firmware.
    - id: stub-libcuda-loaded
      text: The toolkit's stub of `libcuda` is loaded in place of the driver.
      fix: Take the `stubs` folder out of `LD_LIBRARY_PATH`; it is only for linking.
      when: {mentions: 'stub.?library'}
      proven: {mentions: 'LD_LIBRARY_PATH=\S*stubs'}
      unless: [{os: windows}, {in_image_build: true}]
    - use: container-lost-gpu
      when: {mentions: 'NVML: Unknown Error|device context 800'}
      proven: {mentions: 'device context 800'}
      unless: {os: [windows, wsl]}
    - use: tensorflow-needs-no-gpu
      when: [{framework: tensorflow, no_gpu: true, mentions: dso_loader}, {framework: tensorflow, wants_cpu: true, mentions: dso_loader}]
    - install-gpu-not-granted
    - use: install-gpu-access
      proven: [{hosted: known, elsewhere: false, container: false}, {in_image_build: true}]
    - use: install-working-driver
      unless:
        - {no_gpu: true}
        - {driver_cuda: known, container: true}
        - {smi_works: true, container: true}
        - {smi_works: true, worked_before: false, mentions: 'Found no NVIDIA driver|libcuda\.so|stub.?library'}
    - id: driver-out-of-reach
      when: {smi_works: true, container: false, mentions: 'Found no NVIDIA driver|libcuda\.so'}
      unless: [{cluster: true}, {kubernetes: true}, {os: macos}, {mentions: 'stub.?library'}]
      text: '`nvidia-smi` works, so this process runs somewhere else or does not find the driver''s library.'
      fix: Run it from that same shell. `ldconfig -p` must list `libcuda.so.1` there, and no `stubs` folder may be on `LD_LIBRARY_PATH`.
      variants:
        - when: {os: windows}
          fix: Run it from that same terminal, in which `where.exe nvcuda.dll` must find the file.
    - use: wsl-loads-linux-driver
    - use: install-no-nvidia-gpu
      unless:
        - {gpu_works_for_others: true}
        - {smi_works: true}
        - {gpu_requested: true, no_gpu: false, wants_cpu: false, os: [linux, wsl, windows]}
        - {driver_installed: true, no_gpu: false, wants_cpu: false}
        - {cluster: true, no_gpu: false, wants_cpu: false}
      proven: [{no_gpu: true}, {os: macos}, {wants_cpu: true}]
  asks:
    - use: nvidia-smi
      unless: {smi_works: true, container: false, cluster: false, kubernetes: false}
  sources: [https://github.com/ibanezfd/MAEST/issues/1]
  examples:
    ignore:
      - "I tensorflow/stream_executor/cuda/cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host\nValueError: bad shape"

- id: zerogpu-used-outside-function
  category: install.no-device
  title: On ZeroGPU, only functions marked `@spaces.GPU` have a GPU
  priority: 2
  match:
    - pattern: 'CUDA must not be initialized in the main process on Spaces'
      line: 'RuntimeError: CUDA must not be initialized in the main process on Spaces with Stateless GPU environment.'
      seen_in: antgroup/echomimic#148
  causes:
    - id: gpu-work-at-start
      text: The line in the traceback computes on the GPU outside such a function.
      fix: Move it into one, or drop it if it is a warm-up. Such a function should return its tensors on the CPU.
  sources: [https://github.com/lenML/Speech-AI-Forge/issues/143]
  examples:
    ignore: ['The demo runs on a ZeroGPU Space.']

- id: container-runtime-missing
  category: install.no-device
  title: Docker cannot hand the GPU to the container
  priority: 2
  match:
    - pattern: 'could not select device driver \S* ?with capabilities: \[\[(gpu|compute|nvidia)'
      line: 'Error response from daemon: could not select device driver "nvidia" with capabilities: [[gpu]]'
      seen_in: AbdBarho/stable-diffusion-webui-docker#130
    - pattern: 'unknown (or invalid )?runtime (name:|specified) nvidia'
      line:
        - 'docker: Error response from daemon: unknown or invalid runtime name: nvidia.'
        - 'docker: Error response from daemon: Unknown runtime specified nvidia.'
      seen_in: nv-tlabs/3dgrut#71, NVIDIA/nvidia-docker#501
    - pattern: 'no runtime for .nvidia. is configured'
      line: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "nvidia" is configured'
      seen_in: 'NVIDIA/gpu-operator#730'
    - pattern: 'RuntimeHandler .nvidia. not supported'
      line: 'Failed to create pod sandbox: RuntimeHandler "nvidia" not supported'
      seen_in: sgl-project/sglang#5515
    - pattern: 'unresolvable CDI devices nvidia\.com'
      line: 'Error: setting up CDI devices: unresolvable CDI devices nvidia.com/gpu=all'
      seen_in: 'NVIDIA/nvidia-container-toolkit:vendor/tags.cncf.io/container-device-interface/pkg/cdi/cache.go'
    - pattern: 'nvidia-container-cli: initialization error'
      line: 'nvidia-container-cli: initialization error: nvml error: driver not loaded'
      seen_in: NVIDIA/k8s-device-plugin#219
  causes:
    - id: container-toolkit-absent
      text: The NVIDIA Container Toolkit is not installed or not registered.
      fix: 'Install `nvidia-container-toolkit` on the host, then:'
      command: sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker
      variants:
        - when: {os: macos}
          text: Docker on a Mac cannot pass on any GPU.
          fix: Use the project's CPU image or Compose file, or remove the GPU reservation.
        - when: {mentions: 'no runtime for .nvidia|RuntimeHandler .nvidia'}
          unless: {os: windows}
          text: The pod asks for the runtime class `nvidia`, which the node's container runtime does not know.
          fix: 'If `nvidia` is Docker''s default runtime there, remove `runtimeClassName`. With containerd, run this on the node:'
          command: sudo nvidia-ctk runtime configure --runtime=containerd && sudo systemctl restart containerd
        - when: {jetson: true}
          text: On a Jetson, the container runtime has to be JetPack's own.
          fix: Remove any `nvidia-container` packages that came from the desktop repository, install JetPack's again, and restart Docker.
        - when: {mentions: 'runtime (name:|specified) nvidia'}
          unless: [{os: windows}, {already_tried: --gpus}]
          text: Docker knows no runtime named `nvidia`.
          fix: 'With `nvidia-container-toolkit` installed, pass `--gpus all` in place of `--runtime nvidia`, or register the runtime:'
          command: sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker
        - when: {mentions: 'unresolvable CDI'}
          text: No CDI description of the GPU exists, or it is from before a driver update.
          fix: 'Write it again:'
          command: sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml
        - when: {os: windows}
          fix: Switch Docker Desktop to its WSL 2 engine, and update WSL and the Windows NVIDIA driver.
    - id: host-lacks-driver
      text: The host has no working driver.
      fix: Make `nvidia-smi` work outside Docker first. Without an NVIDIA GPU, use the project's CPU setup.
      unless: [{os: macos}, {driver_cuda: known}, {jetson: true}, {smi_works: true}]
      proven: [{no_gpu: true}, {mentions: 'nvml error: driver not loaded'}]
      likely: {mentions: 'nvidia-container-cli'}
      variants:
        - when: {no_gpu: true}
          text: The container asks for an NVIDIA GPU, and this machine has none.
          fix: Leave out `--gpus`, or delete the `deploy.resources.reservations.devices` block and any NVIDIA runtime from the Compose file.
    - id: docker-edition-misfit
      text: This Docker cannot reach the GPU.
      fix: Replace Docker from Snap, or Docker Desktop for Linux, with Docker Engine.
      unless: [{os: [windows, wsl, macos]}, {jetson: true}, {kubernetes: true}]
  sources:
    - https://docs.nvidia.com/datacenter/cloud-native/container-toolkit/latest/install-guide.html
  examples:
    ignore:
      - 'docker: Error response from daemon: unknown or invalid runtime name: runsc'

- id: gpu-permission-denied
  category: install.no-device
  title: This user may not open the GPU's device files
  priority: 2
  match:
    - pattern: 'Failed to initialize NVML: Insufficient Permissions'
      line: 'Failed to initialize NVML: Insufficient Permissions'
      seen_in: remsky/Kokoro-FastAPI#43
    - pattern: 'nvml( error)?: insufficient permissions'
      line: 'Error: nvml: Insufficient Permissions'
      seen_in: NVIDIA/nvidia-docker#284
    - pattern: 'NVMLError_NoPermission'
      line: 'pynvml.NVMLError_NoPermission: Insufficient Permissions'
      seen_in: 'nvidia-ml-py 13.620.70: provoked'
    - pattern: 'NvRmMemInitNvmap failed with Permission denied'
      line: 'NvRmMemInitNvmap failed with Permission denied'
      seen_in: 'anduril/jetpack-nixos#118'
  summary: The driver is there, so reinstalling it will not help.
  causes:
    - id: not-in-device-group
      text: The files `/dev/nvidia*` belong to a group that the user is not in, often `video` or `vglusers`.
      fix: Add the user to the group that `ls -l /dev/nvidia*` shows, and log in again.
      variants:
        - when: {mentions: 'NvRmMemInit'}
          text: On a Jetson, only the `video` group may use the GPU.
          fix: Add the user to it and log in again. A container needs `--group-add video`.
        - when: {kubernetes: true}
          fix: Put the group number that `ls -ln /dev/nvidia*` shows into the pod's `securityContext.supplementalGroups`.
          changes: supplementalGroups
        - when: {container: true}
          fix: >-
            Start the container with `--group-add` (`group_add` in Compose) and the group number that `ls -ln /dev/nvidia*`
            shows on the host.
          changes: group_add
    - id: selinux-blocks-devices
      when: {container: true, mentions: 'selinux|podman|fedora|rhel|red hat|centos|rocky'}
      text: SELinux keeps containers from them, if it fails for root too.
      fix: Run `sudo setsebool -P container_use_devices on` on the host.
      changes: container_use_devices
  sources: [https://github.com/NVIDIA/nvidia-container-toolkit/issues/33, https://github.com/j3soon/ros2-essentials/issues/45]
  examples:
    ignore: ['Error: insufficient permissions to write to the bucket']

- id: container-toolkit-behind-driver
  category: install.driver-mismatch
  title: Docker's GPU support is older than the Windows driver
  priority: 2
  warnings: true
  match:
    - pattern: 'cudaGetDeviceCount\(\)[^\n]*Error 500: named symbol not found'
      line: 'Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 500: named symbol not found'
      seen_in: jhj0517/Whisper-WebUI#279
    - pattern: '(failed to initialize CUDA|cuInit: CUDA_ERROR_NOT_FOUND): named symbol not found'
      line: 'ggml_cuda_init: failed to initialize CUDA: named symbol not found'
      seen_in: xorbitsai/inference#1704
    - pattern: 'cudaSuccess \(500 vs\. 0\) +named symbol not found'
      line: 'Check failed: error == cudaSuccess (500 vs. 0) named symbol not found'
      unconfirmed: true
    - pattern: 'cuda driver library init failure: 500'
      line: 'cuda driver library init failure: 500'
      seen_in: ollama/ollama#6961
  explains: [no-kernel-image]
  causes:
    - id: docker-desktop-outdated
      text: From driver 555 on, a container under WSL 2 needs a library that older toolkits do not pass in.
      fix: Update Docker Desktop to 4.31 or later, or `nvidia-container-toolkit` inside WSL to a current release.
  sources: [https://github.com/NVIDIA/nvidia-container-toolkit/issues/520]
  examples:
    ignore: ['RuntimeError: CUDA error: named symbol not found']
