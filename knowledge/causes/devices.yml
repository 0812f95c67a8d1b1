# Why a program gets no GPU, or leaves it unused.
causes:
  install-gpu-access:
    when:
      - {container: true}
      - {cluster: true}
      - {kubernetes: true}
      - {ray: true}
      - {in_image_build: true}
      - {hosted: known, elsewhere: false}
    unless: [{hosted: known, container: false, smi_works: true}, {smi_works_inside: true}]
    text: The container may have been started without the GPU.
    fix: If `nvidia-smi` fails inside it, start it with `--gpus all`, which needs the NVIDIA Container Toolkit on the host.
    variants:
      - when: {hosted: colab, elsewhere: false}
        text: This Colab session may have no GPU.
        fix: If `!nvidia-smi` fails, choose a GPU under Runtime > Change runtime type, then run all cells again.
      - when: {hosted: kaggle, elsewhere: false}
        text: This Kaggle session has no GPU.
        fix: Choose one under Settings > Accelerator, then run all cells again.
      - when: {hosted: spaces, elsewhere: false}
        text: The Space has no GPU at this point.
        fix: Choose GPU hardware in its settings. On ZeroGPU, only functions marked `@spaces.GPU` get one.
      - when: {in_image_build: true}
        text: There is no GPU while an image is being built.
        fix: Move that step to the container's start. To compile extensions, set `TORCH_CUDA_ARCH_LIST` in the Dockerfile.
      - when: {ray: true}
        text: Ray hides the GPUs from a task or actor that asked for none.
        fix: Give it `num_gpus=1`, and check that `ray status` lists the GPUs.
      - when: {kubernetes: true}
        text: The pod may have been given no GPU.
        fix: 'Put `nvidia.com/gpu: 1` under `resources.limits`; k3s and some others also need `runtimeClassName: nvidia`.'
      - when: {cluster: true, job_asks_for_gpu: true}
        text: The job asks for a GPU, but the program may run outside that allocation or without access to it.
        fix: Run `nvidia-smi` in the very step that fails. Apptainer and Singularity also need `--nv`.
      - when: {cluster: true}
        text: The job may have been given no GPU.
        fix: Run on a GPU node and request one (`--gres=gpu:1` in Slurm). Apptainer and Singularity also need `--nv`.
      - when: {mentions: 'singularity|apptainer'}
        fix: Start it with `--nv`.
        changes: --nv
      - when: {mentions: 'podman run', gpu_requested: false, jetson: false}
        unless: {mentions: 'nvidia\.com/gpu='}
        fix: Start it with `--device nvidia.com/gpu=all`. That needs the NVIDIA Container Toolkit on the host, where `nvidia-ctk cdi list` must show that name.
      - when: {jetson: true}
        fix: On a Jetson, start it with `--runtime nvidia`, from an image made for your JetPack release.
      - when: {os: macos}
        text: Docker on a Mac cannot pass on any GPU.
        fix: Use the project's CPU image, or install it outside Docker.
      - when: {smi_works: true, gpu_requested: true, mentions: 'docker run [^\n]*nvidia-smi'}
        text: Docker can pass on the GPU, but the container that fails may be started without it.
        fix: Run `nvidia-smi` inside that very container. If it fails, give it the same GPU option as your test.
      - when: {gpu_requested: true}
        text: The container asks for the GPU, but may not get it.
        fix: >-
          Run `nvidia-smi` inside it. If that fails while it works on the host, update the NVIDIA Container Toolkit (on
          Windows, Docker Desktop) and create the container again.
      - when: {mentions: 'docker.compose|compose\.ya?ml'}
        fix: >-
          Give the service `driver: nvidia`, `count: all` and `capabilities: [gpu]` under
          `deploy.resources.reservations.devices`. The host needs the NVIDIA Container Toolkit.

  install-working-driver:
    unless:
      - {os: macos}
      - {hosted: known, elsewhere: false}
      - {gpu_works_for_others: true}
      - {works_in_terminal: true}
      - {container: true, reporter_says: '(host.?s? \W?nvidia-smi\W?|nvidia-smi\W? on (the )?host) (is )?(ok|fine|works)\b'}
    text: If `nvidia-smi` fails too, the driver is not installed or not loaded.
    options:
      - {fix: reboot, changes: reboot}
      - {fix: reinstall the driver (the CUDA toolkit is no substitute), changes: update_driver}
      - {fix: see whether a kernel update or Secure Boot keeps it from loading, when: [{os: linux}, {kubernetes: true}]}
      - fix: see whether a kernel update or Secure Boot (on Linux) or Device Manager (on Windows) has disabled it
        unless: [{os: linux}, {kubernetes: true}]
    variants:
      - when: {jetson: true}
        text: On a Jetson the driver comes with JetPack, and only builds for that JetPack can use it.
        fix: Install those builds, and add your user to the `video` group. Install no desktop driver.
      - when: {cluster: true}
        text: This node has no working driver.
        fix: If `nvidia-smi` fails inside the job too, try another node and tell the administrators.
      - when: {no_root: true}
        fix: Only the machine's administrator can mend that, so send them the output of `nvidia-smi`.
      - when: {os: linux, mentions: 'couldn.t communicate with the NVIDIA driver', already_tried: reboot}
        text: '`nvidia-smi` fails, so the driver''s kernel module is not loaded.'
        fix: >-
          Run `sudo modprobe nvidia`. "Not found" means that the driver must be installed again for this kernel,
          a rejected key means Secure Boot, and "No such device" that this driver does not cover the card.
      - when: {os: linux, mentions: 'couldn.t communicate with the NVIDIA driver'}
        text: '`nvidia-smi` fails, so the driver''s kernel module is not loaded.'
        fix: >-
          Reboot, then run `sudo modprobe nvidia`. "Not found" means that the driver must be installed again for this kernel,
          a rejected key means Secure Boot, and "No such device" that this driver does not cover the card.
      - when: {mentions: 'No CUDA GPUs are|CUDA.capable device', nvidia_named: false, driver_installed: false, worked_before: false, multi_gpu: false}
        unless: [{gpu: known}, {os: wsl}, {container: true}]
        text: The machine has no NVIDIA GPU, or its driver is not loaded.
        options:
          - {fix: reboot if `nvidia-smi` fails too, changes: reboot}
          - {fix: reinstall the driver if `nvidia-smi` finds no card, changes: update_driver}
          - choose the CPU in the program's options if you have no such GPU
      - when: {driver_installed: true, os: linux, container: false}
        text: The driver that you installed may not be loaded.
        fix: >-
          If `nvidia-smi` fails after a reboot, `sudo modprobe nvidia` says why: a rejected key means Secure Boot, and
          "not found" that it was not built for this kernel.
      - when: {os: windows, mentions: 'NVML Shared Library Not Found|NVML_?Error_LibraryNotFound|loading pynvml', nvidia_named: true}
        text: Older `pynvml` looks for `nvml.dll` only in the `NVSMI` folder, and current drivers put it into `System32`.
        fix: Copy `nvml.dll` from `System32` to `C:\Program Files\NVIDIA Corporation\NVSMI`, or replace `pynvml` and `nvidia-ml-py3` with `nvidia-ml-py`.
      - when: {driver_installed: true, os: windows}
        text: The driver that you installed is not running, or this program does not reach it.
        fix: >-
          Run `nvidia-smi`. If it fails, read the GPU's status in Device Manager; if it works, check that the program is 64-bit
          and start it from that terminal.
      - when: {os: wsl}
        text: WSL does not reach the Windows driver.
        options:
          - check that `wsl -l -v` shows version 2
          - {fix: update the NVIDIA driver in Windows, changes: update_driver}
        fix: Install no driver inside WSL.
      - when: {os: windows}
        text: The driver is missing, or Windows has disabled the card.
        options:
          - enable the GPU in Device Manager if it is off
          - {fix: install the current NVIDIA driver and restart Windows, changes: update_driver}

  launcher-hides-gpu:
    when: {works_in_terminal: true, fails_in_ide: true}
    proven: {works_in_terminal: true}
    text: The GPU works from a terminal, so the IDE or service starts another Python, or sets other variables.
    fix: Print `sys.executable`, `CUDA_VISIBLE_DEVICES` and `PATH` in both places, and make its run configuration match the terminal.

  wsl-loads-linux-driver:
    when: {os: wsl}
    unless: {container: true}
    likely: {mentions: 'install\w* nvidia-driver-\d'}
    text: A Linux driver inside WSL hides the one from Windows.
    fix: 'Remove any `nvidia-driver-*` or `libnvidia-compute-*` package there. Until then, put WSL''s own library first:'
    command: export LD_LIBRARY_PATH=/usr/lib/wsl/lib:$LD_LIBRARY_PATH

  tensorflow-on-windows:
    when: {gpu_library: tensorflow, os: windows}
    unless: {tensorflow: '<2.11', asks_about_later_tensorflow: false}
    proven: [{tensorflow: '>=2.11'}, {asks_about_later_tensorflow: true}]
    text: TensorFlow 2.11 and later has no GPU support on native Windows.
    fix: Install `tensorflow[and-cuda]` under WSL 2, or use TensorFlow 2.10 (Python 3.10 at most) with CUDA 11.2 and cuDNN 8.1.

  library-lacks-cuda:
    when: {gpu_library: [ollama, llama-cpp-python, llamacpp, ctranslate2, onnxruntime, jax, paddle, dlib]}
    # Only a build with CUDA prints these.
    unless: [{gpu_seen: true}, {mentions: 'ggml_(init_cublas|cuda_init):|driver library init failure'}]
    text: The installed package is its CPU edition.
    fix: Uninstall `paddlepaddle`, then install the `paddlepaddle-gpu` build for a CUDA version that your driver supports.
    variants:
      - when: {gpu_library: ollama, jetson: true, mentions: 'docker|container|compose|\bollama +\| '}
        text: In a container, Ollama cannot tell which JetPack the host has, and loads its general CUDA libraries.
        fix: Start it with `--runtime nvidia` and `-e JETSON_JETPACK=6` (or 5).
      - when: {gpu_library: ollama}
        text: Ollama looks for GPUs when it starts, and falls back to the CPU if that fails.
        fix: >-
          Restart it with `OLLAMA_DEBUG=1`; the server log then says why. Its CUDA libraries are in `lib/ollama`, which an
          interrupted update or a distribution's CPU package leaves out: the official installer restores them.
      - when: {gpu_library: dlib}
        text: dlib is built for the CPU, without a word, unless its build finds both CUDA and cuDNN.
        fix: 'If this prints `False`, uninstall it, and build it again with `pip install -v --no-cache-dir dlib`, which says what it misses:'
        command: python -c "import dlib; print(dlib.DLIB_USE_CUDA)"
      - when: {gpu_library: llama-cpp-python, os: windows}
        text: pip builds llama-cpp-python for the CPU unless it is told otherwise.
        fix: 'With the CUDA toolkit and Visual Studio''s C++ tools installed, build it again:'
        command: python -m pip install --force-reinstall --no-cache-dir --no-deps llama-cpp-python -C cmake.args=-DGGML_CUDA=on
      - when: {gpu_library: llama-cpp-python}
        text: pip builds llama-cpp-python for the CPU unless it is told otherwise.
        fix: 'With `nvcc` on the path, build it again:'
        command: python -m pip install --force-reinstall --no-cache-dir --no-deps llama-cpp-python -C cmake.args=-DGGML_CUDA=on
      - when: {gpu_library: llamacpp, mentions: 'DGGML_CUDA=(on|1)'}
        text: The CUDA option may not have reached the build that runs.
        fix: >-
          The start-up log should have a line like `found 1 CUDA devices`. If it has none, build again without any cache (an empty folder, or
          pip's `--no-cache-dir -v`), and see that CMake reports `CUDA Toolkit found`.
      - when: {gpu_library: llamacpp}
        text: This build has no CUDA back end, or cannot load it.
        fix: >-
          Build in an empty folder with `-DGGML_CUDA=ON`. A downloaded CUDA release for Windows also needs the DLLs from
          the `cudart` archive beside it.
      - when: {gpu_library: ctranslate2}
        text: CTranslate2, which runs faster-whisper, needs cuBLAS for CUDA 12 and does not bring it.
        fix: >-
          Install CUDA 12 (11 and 13 do not count; releases 4.5 and 4.6 also want cuDNN 9), and pass `device="cuda"`,
          which shows the error that `auto` hides.
      - when: {gpu_library: onnxruntime, jetson: true}
        text: ONNX Runtime's ordinary packages for Arm have no CUDA.
        fix: Install the wheel for your JetPack release, or build it on the Jetson with `--use_cuda` (and `--build_shared_lib` for C++).
      # Only the GPU edition lists the provider, or says that its device is the GPU.
      - when: {gpu_library: onnxruntime, mentions: 'available.providers[^\n]{0,8}\s*\[[^\n\]]*CUDAExec|(get_device\(\)|\bdevice:)\W+((is|returns|shows) \W?)?(?-i:GPU)\b'}
        text: The GPU edition is installed, so its CUDA provider probably cannot load CUDA or cuDNN, and the session falls back.
        fix: >-
          Create the session with only that provider, and read the warning. Compare your toolkit (`nvcc --version`, not `nvidia-smi`)
          and cuDNN with [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html).
      - when: [{gpu_library: onnxruntime, outside_python: true}, {gpu_library: onnxruntime, onnxruntime: '<1.21'}, {gpu_library: onnxruntime, likely_toolkit: '<12'}, {gpu_library: onnxruntime, likely_cuda: '<12'}]
        text: ONNX Runtime uses the CPU unless the session asks for the CUDA provider, and that can load CUDA and cuDNN.
        fix: >-
          Keep only its GPU package, and name the CUDA provider when you create the session. If it still falls back, compare your
          CUDA and cuDNN with [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html).
      # From 1.27 on, the extras bring CUDA 13.
      - when: [{gpu_library: onnxruntime, driver: '<580'}, {gpu_library: onnxruntime, torch_cuda: '12'}, {gpu_library: onnxruntime, capability: '<7.5'}]
        text: ONNX Runtime uses the CPU when its CPU edition is installed too, or when CUDA and cuDNN do not load.
        fix: >-
          Keep only the GPU edition, in a release for CUDA 12, call `onnxruntime.preload_dlls()` first, and give the session
          `providers=["CUDAExecutionProvider"]`:
        command: |-
          python -m pip uninstall -y onnxruntime onnxruntime-gpu
          python -m pip install "onnxruntime-gpu[cuda,cudnn]<1.27"
      - when: {gpu_library: onnxruntime}
        text: ONNX Runtime uses the CPU when its CPU edition is installed too, or when CUDA and cuDNN do not load.
        fix: >-
          Keep only the GPU edition (from 1.27 on it needs driver 580), call `onnxruntime.preload_dlls()` first, and give the session
          `providers=["CUDAExecutionProvider"]`:
        command: |-
          python -m pip uninstall -y onnxruntime onnxruntime-gpu
          python -m pip install "onnxruntime-gpu[cuda,cudnn]"
      - when: {gpu_library: jax, os: windows}
        text: JAX has no CUDA build for native Windows.
        fix: Install `jax[cuda12]` under WSL 2.
      - when: {gpu_library: jax}
        text: Plain `jax` runs on the CPU only.
        fix: 'Its extra brings the CUDA plugin and libraries (they need driver 525 or newer):'
        command: python -m pip install --upgrade "jax[cuda12]"

  # For a report that names no framework.
  build-may-lack-cuda:
    unless: [{gpu_library: known}, {framework: known}, {gpu_seen: true}, {cuda_available: true}, {no_gpu: true}]
    text: If `nvidia-smi` lists the GPU, the program or its framework is probably a build without CUDA, or for a newer CUDA than the driver.
    fix: Install its edition for NVIDIA GPUs, in the environment that it runs in, and keep the driver current.
    variants:
      - when: {mentions: 'site-packages|\.py\b|\b(pip|conda|python|venv)\b'}
        unless: [{packaged_app: true}, {native_program: true}, {outside_python: true}]
        fix: >-
          Install its edition for NVIDIA GPUs, in the environment that it runs in. For torch that is a CUDA build from
          [pytorch.org](https://pytorch.org/get-started/locally/), and for ONNX Runtime it is `onnxruntime-gpu`, without `onnxruntime` beside it.

  container-lost-gpu:
    text: The host took the GPU away from the running container, as happens when systemd reloads.
    fix: >-
      Restart the container. To stop it for good, put `"exec-opts": ["native.cgroupdriver=cgroupfs"]` in
      `/etc/docker/daemon.json` on the host and restart Docker.
    changes: cgroupfs
    variants:
      - when: {kubernetes: true}
        fix: Delete the pod. To stop it for good, have the cluster's administrators update the GPU Operator or switch to CDI.
