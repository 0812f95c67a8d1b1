# Steps that several of the install and build rules share.
causes:
  install-newer-driver:
    unless: {hosted: known, elsewhere: false, jetson: false}
    text: The NVIDIA driver needs an update.
    fix: Install a current driver and reboot. A newer driver still runs everything built for older CUDA versions.
    variants:
      - when: {mentions: 'jetson|jetpack', likely_toolkit: '>=11.8'}
        text: On a Jetson the driver is part of JetPack, and a newer toolkit needs its compatibility package.
        fix: >-
          Install `cuda-compat` for CUDA {{likely_toolkit}}, and put `/usr/local/cuda-{{likely_toolkit}}/compat` first on
          `LD_LIBRARY_PATH`. Or build with the CUDA that came with your JetPack.
      - when: {mentions: 'jetson|jetpack'}
        text: On a Jetson, the driver is part of JetPack.
        fix: Build with the CUDA that came with your JetPack, or flash a newer JetPack.
      - when: {os: wsl}
        fix: Update the NVIDIA driver in Windows, never inside WSL, then run `wsl --shutdown`.
      - when: {mentions: 'vast\.ai|runpod|autodl'}
        fix: The driver belongs to the host, so rent one that lists a newer CUDA version.
      - when: {cluster: true}
        fix: >-
          Pick nodes with a newer driver, or ask the administrators for an update or for NVIDIA's `cuda-compat` package.
      - when: [{no_root: true}, {driver_is_fixed: true}]
        fix: Only the machine's administrators can do that. On a data centre GPU, NVIDIA's `cuda-compat` package can often stand in for it.
      - when: {already_tried: update_driver, log_shown: true}
        unless: {driver: known}
        text: The driver that you installed may not be the one that runs, or still be too old.
        fix: Read `CUDA Version` in `nvidia-smi`. If a reboot does not raise it, your package source or the card's age allows no newer driver.
      - when: {kubernetes: true}
        fix: A pod uses its node's driver. Select nodes with a newer one, or have it updated there.
      - when: {container: true}
        fix: Update the driver on the host and reboot; a container uses the host's driver, whatever the image holds.

  # First under the rules for a missing library, since it rules out their other causes.
  install-launcher-lacks-variables:
    when:
      - {fails_in_ide: true}
      - {works_in_terminal: true, mentions: 'pycharm|\bIDE\b|spyder|vs ?code|eclipse|jupyter|\bcron|systemd'}
      - {mentions: '\bbazel test\b[^\n]*cuda|Executing genrule|genrule-setup'}
    unless: {tensorflow_vs_toolkit: other}
    proven: {gpu_named: true}
    text: An IDE or a service does not get the library path that your terminal has.
    fix: Start it from that terminal, or copy `LD_LIBRARY_PATH` into its run configuration.
    variants:
      - when: {mentions: '\bbazel test\b[^\n]*cuda|Executing genrule|genrule-setup'}
        text: Bazel runs its steps and tests without the variables of your shell.
        fix: >-
          Pass the library path on with `--action_env=LD_LIBRARY_PATH` and `--test_env=LD_LIBRARY_PATH`. On macOS it is
          `DYLD_LIBRARY_PATH`, which System Integrity Protection strips as well.
      - when: {os: linux, reporter_says: '\b(apache|u?wsgi|cron|systemd|supervisord?|sudo)\b'}
        text: A service or `sudo` does not get the `LD_LIBRARY_PATH` that your terminal has.
        fix: Do without it. Write the libraries' folder into `/etc/ld.so.conf.d/cuda.conf`, run `sudo ldconfig`, and restart the service.
      - when: {os: macos}
        fix: Start it from that terminal, or copy `DYLD_LIBRARY_PATH` into its run configuration.
      - when: {os: windows, installer: conda}
        fix: >-
          Start it from the prompt in which the conda environment is active, or add that environment's `Library\bin` to
          `PATH` in its run configuration.
      - when: [{os: windows}, {mentions: '\d\.dll'}]
        fix: Close the IDE and start it from that terminal, or copy `PATH` into its run configuration.

  install-folder-not-searched:
    text: The library may be installed in a folder that is not searched.
    fix: >-
      Look for it with `find / -name '{{missing_library|libcu}}*'` (pip puts it under `site-packages/nvidia`), and add its
      folder to `LD_LIBRARY_PATH` before the program starts.
    changes: LD_LIBRARY_PATH
    unless: [{tensorflow_image: true}, {failing_package: torch}]
    likely: {path_is_set: true, tensorflow_vs_toolkit: same}
    proven: {mentions: 'PythonSoftwareFoundation\.Python', tensorflow_vs_toolkit: same}
    variants:
      - when: {mentions: 'PythonSoftwareFoundation\.Python'}
        text: This Python is from the Microsoft Store, and ignores `PATH` when it loads DLLs.
        fix: Use the one from python.org, or call `os.add_dll_directory` with the toolkit's `bin` folder before the import.
      - when: {framework: tensorflow, cuda_from_conda: true, os: [linux, wsl]}
        unless: {shell: notebook}
        text: Conda put the libraries into the environment's `lib` folder, where pip's TensorFlow does not look.
        fix: 'Run this before Python, and keep it in a script under `$CONDA_PREFIX/etc/conda/activate.d`:'
        command: export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH
      - when: {framework: tensorflow, path_is_set: true, os: windows}
        text: The process does not see the `PATH` that you set, or that folder lacks this very file.
        fix: >-
          Run `where.exe {{missing_library|cudart64_*.dll}}` in a new terminal. If it finds nothing, the entry must end in
          the `bin` folder of CUDA {{tensorflow_cuda}}; if it finds the file, start Python from that terminal, and not
          the one from the Microsoft Store, which ignores `PATH`.
      - when: {framework: tensorflow, os: windows}
        fix: >-
          Add `C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v{{tensorflow_cuda}}\bin` to `PATH`, and restart the
          terminal or IDE. `where.exe {{missing_library|cudart64_*.dll}}` must then find the file.
      - when: {path_is_set: true, os: windows}
        text: The program does not search the `PATH` that you set, or that folder lacks this very file.
        fix: >-
          Run `where.exe {{missing_library|cudart64_*.dll}}` in a new terminal. If it finds the file, copy that beside the
          program, or in Python pass its folder to `os.add_dll_directory`.
      - when: [{os: windows}, {mentions: '\d\.dll'}]
        unless: {mentions: '\.so[.\d]*: cannot open shared'}
        fix: >-
          Check that the folder that holds the DLL is on `PATH`, then restart the terminal or IDE. Python 3.8 and later may
          also need `os.add_dll_directory`, and Python from the Microsoft Store ignores `PATH` for DLLs.
      - when: [{already_tried: LD_LIBRARY_PATH, no_root: true}, {path_is_set: true, no_root: true}, {folder_said_on_path: true, no_root: true}]
        unless: {os: macos}
        text: Your `LD_LIBRARY_PATH` may lack the folder that holds the file; a toolkit's is `lib64`, not `lib`.
        fix: Find it with `find / -name '{{missing_library|libcu}}*'`, and export that folder before the program starts.
      - when: [{already_tried: LD_LIBRARY_PATH}, {path_is_set: true}, {folder_said_on_path: true}]
        unless: [{os: macos}, {cluster: true}, {hosted: known, elsewhere: false}]
        text: Your `LD_LIBRARY_PATH` lacks the file's folder, or does not reach the program; `sudo`, IDEs and services drop it.
        fix: Do without it. Write that folder into `/etc/ld.so.conf.d/cuda.conf`, then run `sudo ldconfig`.
        changes: ldconfig
      - when: {framework: tensorflow, tensorflow_vs_toolkit: same, os: [linux, wsl]}
        unless: [{shell: notebook}, {missing_cudnn: known}]
        text: The toolkit's folder is not searched, or the toolkit is not there; the CUDA version in `nvidia-smi` is only the driver's.
        fix: >-
          If `find / -name '{{missing_library|libcudart.so}}*'` finds nothing, install the toolkit. Otherwise start Python
          from a terminal in which you ran this, with the folder that it found:
        command: export LD_LIBRARY_PATH=/usr/local/cuda-{{likely_toolkit}}/lib64:$LD_LIBRARY_PATH
        changes: LD_LIBRARY_PATH

  kernel-package-lacks-gpu:
    when: [{kernel_package: sgl-kernel}, {app: sglang, capability: '<8', mentions: 'sgl(ang)?.kernel'}]
    unless: {arch_supported: false}
    proven: true
    text: The kernel is from the prebuilt `sgl-kernel`, so another torch does not help.
    fix: >-
      Use SGLang's newest release or image for this GPU. If that fails too, build `sgl-kernel` from source with
      {{capability|the GPU's compute capability}} among its architectures.
    variants:
      - when: {capability: '<8'}
        text: Recent wheels of `sgl-kernel` have no code below compute capability 8.0, so another torch or attention back end does not help.
        fix: On this GPU, use an older SGLang or another server, or build `sgl-kernel` from source with {{capability}} added to its CMake flags.

  kernels-built-for-one-card:
    when: {mixed_capabilities: known, engine: torch}
    unless: {arch_supported: false}
    likely: {mixed_capabilities: known}
    text: Kernels that are compiled on this machine may cover only one of its kinds of card.
    fix: >-
      Set `TORCH_CUDA_ARCH_LIST` to "{{mixed_capabilities}}", delete their `build/` folder or cache (FlashInfer's is
      `~/.cache/flashinfer`), and build or start again. Or show the program only cards of one kind.

  install-clean-rebuild:
    text: The compiled extension is left over from another setup.
    fix: >-
      Delete its `build/` folder and compiled files, then reinstall it in this environment with pip's
      `--no-build-isolation --no-cache-dir`, so that it is built against the torch you run.
    changes: [rebuild, --no-cache-dir]

  install-toolkit-for-torch:
    text: The CUDA toolkit is not the one that torch needs.
    fix: >-
      Install the toolkit of the version in `torch.version.cuda` (it can sit beside others), point `CUDA_HOME` at it,
      delete `build/` and build again.
    variants:
      - when: {toolkit_at_hand: true, cluster: false, mentions: /usr/local}
        unless: [{nvcc_vs_torch: same}, {shell: notebook}, {os: windows}]
        fix: 'You have CUDA {{likely_cuda}} as well. Select its folder, delete `build/` and build again in the same terminal:'
        command: export CUDA_HOME=/usr/local/cuda-{{likely_cuda}} PATH=/usr/local/cuda-{{likely_cuda}}/bin:$PATH
      - when: {toolkit_at_hand: true, os: windows}
        unless: {nvcc_vs_torch: same}
        fix: >-
          You have CUDA {{likely_cuda}} as well. Point `CUDA_HOME` and `CUDA_PATH` at it, move its `bin` to the front of `PATH`,
          and build again in a new terminal.
      - when: {os: windows}
        fix: >-
          Install CUDA Toolkit {{torch_cuda|of the version in `torch.version.cuda`}} (it can sit beside others), point
          `CUDA_HOME` and `CUDA_PATH` at it, and build again in a new terminal.
      - when: {cluster: true}
        fix: Load the module for CUDA {{likely_cuda}}, point `CUDA_HOME` at it, delete `build/` and build again.
      - when: {no_root: true}
        unless: {installer: conda}
        fix: >-
          Install CUDA Toolkit {{likely_cuda|in torch's version}} into your home folder: its runfile needs no root with
          `--toolkit --installpath=DIR`. Point `CUDA_HOME` there, delete `build/` and build again.
      - when: {installer: conda, likely_cuda: '>=12'}
        unless: {shell: notebook}
        fix: 'Install CUDA Toolkit {{likely_cuda}} into this environment, delete `build/` and build again:'
        command: |-
          conda install -c conda-forge cuda-toolkit={{likely_cuda}}
          export CUDA_HOME=$CONDA_PREFIX
          export CPATH=$(echo $CONDA_PREFIX/targets/*/include)${CPATH:+:$CPATH}
      - when: {installer: conda, likely_cuda: ['11.6', '11.7', '11.8']}
        unless: {shell: notebook}
        fix: 'Install CUDA Toolkit {{likely_cuda}} into this environment, delete `build/` and build again:'
        command: |-
          conda install -c nvidia/label/cuda-{{likely_cuda}}.0 cuda-toolkit
          export CUDA_HOME=$CONDA_PREFIX
      - when: {likely_cuda: known}
        fix: >-
          Install CUDA Toolkit {{likely_cuda}} (it can sit beside others), point `CUDA_HOME` at it, delete `build/` and
          build again.

  install-torchvision-for-torch:
    text: torchvision does not belong to this torch.
    fix: >-
      Uninstall both, then install them in one command from [pytorch.org](https://pytorch.org/get-started/locally/), so
      that release and CUDA build agree.
    variants:
      - when: {jetson: true}
        fix: Keep NVIDIA's torch. Install the torchvision wheel for your JetPack, or compile the matching release from source.
      - when: {companion: torchvision}
        fix: 'Install the torchvision for torch {{torch}}, which stays as it is:'
        command: '{{companion_command}}'
      - when: {install: available, install_assumes: known}
        fix: 'Install the pair together (this assumes {{install_assumes}}):'
        command: '{{install_command}}'
      - when: {install: available}
        fix: 'Install the pair together:'
        command: '{{install_command}}'
      - when: {torchvision_needed: known}
        fix: >-
          Uninstall it, then install torchvision {{torchvision_needed}} with the same `+cu` suffix and index as torch.

  install-gpu-edition:
    text: The installed package is its CPU edition.
    fix: Uninstall it, then install or compile the edition for CUDA, as its install guide describes.
    variants:
      - when: {mentions: 'DGLError|cuda version of dgl'}
        fix: >-
          Uninstall `dgl`, then install the build for your torch and CUDA from
          [dgl.ai](https://www.dgl.ai/pages/start.html).
      - when: {mentions: 'faiss. has no attribute'}
        fix: Uninstall both `faiss-cpu` and `faiss-gpu`, which overwrite each other, then install only `faiss-gpu`, from conda if pip has none for your Python.
      - when: {mentions: 'OpenCV\(|cv2\.error'}
        fix: The `opencv-python` wheels have no CUDA. Use the CPU functions, or compile OpenCV with `-DWITH_CUDA=ON`.
        changes: DWITH_CUDA
      - when: {framework: llamacpp}
        fix: >-
          Use a CUDA release, or rebuild in an empty folder with `-DGGML_CUDA=ON` (for llama-cpp-python, put that in
          `CMAKE_ARGS` and reinstall with `--no-cache-dir`).
        changes: DGGML_CUDA
      - when: {gpu_library: onnxruntime, outside_python: true}
        fix: >-
          Reference only the GPU package (`Microsoft.ML.OnnxRuntime.Gpu`, `onnxruntime_gpu`), also through other packages,
          and delete the build's output: both bring a library of the same name.
      - when: {mentions: 'CUDAExecutionProvider|execution-provider'}
        fix: 'Remove both editions, which overwrite each other, then install only the one for the GPU (for CUDA 12, `"onnxruntime-gpu<1.27"`):'
        command: |-
          python -m pip uninstall -y onnxruntime onnxruntime-gpu
          python -m pip install onnxruntime-gpu
      - when: [{framework: paddle}, {mentions: 'paddlepaddle'}]
        fix: >-
          Uninstall `paddlepaddle`, then install the `paddlepaddle-gpu` build for a CUDA version that your driver
          supports.
      - when: [{framework: jax, os: windows}]
        fix: JAX has no CUDA build for native Windows. Install `jax[cuda12]` under WSL 2.
      - when: [{framework: jax}, {mentions: 'CUDA-enabled jaxlib'}]
        unless: {jax_driver: known}
        fix: 'Install JAX with its CUDA plugin:'
        command: '{{jax_command}}'
      - when: [{framework: jax, driver: '<525'}, {mentions: 'CUDA-enabled jaxlib', driver: '<525'}]
        fix: 'Update the driver to 525 or newer, which CUDA 12 needs, then install JAX with its CUDA plugin:'
        command: python -m pip install --upgrade "jax[cuda12]"
      - when: [{framework: jax}, {mentions: 'CUDA-enabled jaxlib'}]
        fix: 'Install JAX with its CUDA plugin:'
        command: python -m pip install --upgrade "jax[cuda12]"
      - when: {framework: caffe}
        fix: Remove `CPU_ONLY` from `Makefile.config` and rebuild after `make clean`, or select CPU mode in the solver.
      - when: {mentions: 'mxnet'}
        fix: Uninstall `mxnet`, then install the `mxnet-cu...` package for your CUDA version.

  install-no-nvidia-gpu:
    unless:
      - {gpu: known, wants_cpu: false}
      - {nvidia_named: true, wants_cpu: false, no_gpu: false}
      - {smi_works: true, wants_cpu: false, no_gpu: false}
      - {gpu_works_for_others: true, wants_cpu: false, no_gpu: false}
    text: The machine may have no NVIDIA GPU.
    fix: Use the project's CPU option, or replace `.cuda()` and `"cuda"` with the CPU device.
    likely: [{os: macos}, {traceback_shows: nvmlInit, container: false}, {mentions: '\bmps\b|macbook|苹果|(have no|don.t have an?|without an?) (nvidia )?gpu|没有(gpu|显卡)'}]
    variants:
      - when: {traceback_shows: 'nvmlInit'}
        text: The program counts the GPUs with NVML, which raises this when no NVIDIA GPU is attached.
        fix: If there is meant to be none, it has to catch `pynvml.NVMLError` around `nvmlInit()`; a newer release may do so.
      - when: {mentions: 'no attribute ._cuda_(reset\w+|memoryStats|synchronize)'}
        unless: {os: [windows, linux, wsl], no_gpu: false, wants_cpu: false}
        text: The code calls `torch.cuda` whichever device is chosen, and that cannot work without an NVIDIA GPU.
        fix: Remove the last such call in the traceback, and any like it, or put it under `if torch.cuda.is_available():`.
      - when: [{app: comfyui, no_gpu: true}, {app: comfyui, wants_cpu: true}]
        unless: [{os: macos}, {already_tried: --cpu}, {traceback_shows: custom_nodes}]
        text: ComfyUI asks for CUDA unless it is told otherwise.
        fix: Start it with `--cpu`; the portable edition has `run_cpu.bat` for that.
      - when: {no_gpu: true, gpu_library: onnxruntime}
        text: The session starts CUDA as it is created, before `set_providers` can change that.
        fix: Pass `providers=["CPUExecutionProvider"]` to `InferenceSession` itself, or install plain `onnxruntime`.
      - when: {os: macos, engine: other}
        text: Macs have no CUDA.
        fix: Build and run it with its CUDA option off, on the CPU or with Metal if it offers that.
      - when: {os: macos, traceback_shows: '\.cuda\(\)'}
        text: Macs have no CUDA.
        fix: Replace the `.cuda()` in the traceback, and any other, with `.to(device)`, where the device is `mps` or `cpu`.
      - when: [{os: macos}, {no_gpu: true, reporter_says: '\bmac(book)?\b'}]
        text: Macs have no CUDA.
        fix: Choose the CPU in the program's options. If it has none, use the device `mps` or `cpu` wherever the code says `cuda` or calls `.cuda()`.
      - when: {no_gpu: true, engine: torch}
        text: The code asks for CUDA, which cannot work without an NVIDIA GPU.
        fix: Pass its device option as `cpu` (often `--device cpu`), or replace `.cuda()` and `"cuda"` with the CPU device.
      - when: {wants_cpu: true, engine: torch}
        text: The code asks for CUDA, although you want the CPU. No install changes that.
        fix: >-
          Pass its device option as `cpu`. If it has none, replace `.cuda()` and `"cuda"` with the CPU device, starting at
          the last line of the project's own code in the traceback.
      - when: {engine: other}
        fix: Use the project's CPU option or its CPU build.

  install-gpu-not-granted:
    when:
      - {gpu_not_granted: [apptainer, login-node, no-card-mode, virtual-machine]}
      - {gpu_not_granted: [batch-script, compose], job_asks_for_gpu: false}
      - {gpu_not_granted: podman, gpu_requested: false, os: [linux, wsl]}
      - {gpu_not_granted: notebook, mentions: 'colab|kaggle|/content/', smi_works: false, container: false}
    unless: [{no_gpu: true, gpu_not_granted: [batch-script, compose, podman]}, {in_image_build: true}]
    likely: {gpu_not_granted: known}
    proven: [{gpu_not_granted: [apptainer, no-card-mode, virtual-machine, notebook, batch-script, compose, podman]}, {gpu_not_granted: login-node, job_asks_for_gpu: false}]
    text: Your job script asks for no GPU, and a GPU partition rarely hands one out unasked.
    fix: Add `#SBATCH --gres=gpu:1` to it.
    variants:
      - when: {gpu_not_granted: apptainer}
        text: Your command lacks `--nv`, without which the container gets neither the GPU nor the host's driver.
        fix: Put `--nv` right after `exec` or `run`.
      - when: {gpu_not_granted: podman}
        text: Your `podman run` asks for no GPU.
        fix: >-
          Add `--device nvidia.com/gpu=all`, and under SELinux `--security-opt=label=disable`. The host needs the NVIDIA Container
          Toolkit, and a description of the GPU from `sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml`.
      - when: {gpu_not_granted: login-node}
        text: The prompt is that of a login node, and those mostly have no GPU.
        fix: Run it as a job that asks for one; in Slurm, `srun --gres=gpu:1 --pty bash` opens such a shell.
      - when: {gpu_not_granted: virtual-machine}
        text: A desktop virtual machine does not get the host's NVIDIA GPU.
        fix: Run it on the host itself, or on Windows in WSL 2.
      - when: {gpu_not_granted: no-card-mode}
        text: An instance that was started in no-GPU mode has no card attached.
        fix: Shut it down and start it normally. What you installed stays.
      - when: {gpu_not_granted: notebook, mentions: kaggle}
        text: This Kaggle session has no GPU.
        fix: Choose one under Settings > Accelerator. Kaggle offers GPUs only to accounts that are verified by phone.
      - when: {gpu_not_granted: notebook}
        text: This Colab session has no GPU. It runs on Google's machine, so your own driver plays no part.
        fix: Choose one under Runtime > Change runtime type, then run all cells again.
      - when: {gpu_not_granted: compose}
        text: Your Compose file asks for no GPU.
        fix: 'Give the service `driver: nvidia`, `count: all` and `capabilities: [gpu]` under `deploy.resources.reservations.devices`.'

  install-other-python-runs:
    when: [{names_ide: true, names_terminal: true}, {cuda_available: true}, {mentions: 'already satisfied: torch [^\n]*\+cu\d+\)'}]
    unless: [{interpreter: known}, {wants_cpu: true}, {os: macos}, {syncs_on_run: true}]
    text: The program runs in another Python than the one whose torch sees the GPU.
    fix: Print `sys.executable` in both. Start it with the one that works, or install torch's CUDA build with the other.
    variants:
      - when: {names_ide: true}
        text: If it works in the terminal, the IDE or notebook uses another Python, with a torch of its own.
        fix: Run `import sys; print(sys.executable)` in the terminal's Python, and select that file as the interpreter or kernel.

  install-older-gcc:
    text: gcc is newer than the toolkit accepts.
    fix: Install an older gcc and g++ beside it, point `CC`, `CXX` and `nvcc -ccbin` at them, and build from clean.
    variants:
      - when: {mentions: 'std_function\.h'}
        text: To keep this toolkit, use gcc 10.
        fix: >-
          Install `gcc-10` and `g++-10`, point `CC`, `CXX` and `CUDAHOSTCXX` at them (or pass `-ccbin g++-10`), and
          build from clean.
      - when: [{gcc_supported: false, installer: conda}, {mentions: 'later than \d+ are not', installer: conda}]
        unless: {os: windows}
        fix: 'Install gcc {{gcc_max}} into this environment, activate it again, and build from clean:'
        command: conda install -c conda-forge gxx={{gcc_max}} gxx_linux-64={{gcc_max}}
      # These toolkits do not read NVCC_PREPEND_FLAGS.
      - when: [{gcc_supported: false, likely_toolkit: '<11.5'}, {mentions: 'later than \d+ are not', likely_toolkit: '<11.5'}]
        unless: {os: windows}
        fix: >-
          Install gcc and g++ {{gcc_max}} beside it, and build from clean after this. A makefile that calls `nvcc` itself
          needs `-ccbin g++-{{gcc_max}}` among its flags.
        command: export CC=gcc-{{gcc_max}} CXX=g++-{{gcc_max}} CUDAHOSTCXX=g++-{{gcc_max}}
      - when: [{gcc_supported: false}, {mentions: 'later than \d+ are not'}]
        unless: {os: windows}
        fix: >-
          Install gcc and g++ {{gcc_max}} beside it, and build from clean after this. `nvcc` itself ignores `CC` and
          follows only `-ccbin`.
        command: >-
          export CC=gcc-{{gcc_max}} CXX=g++-{{gcc_max}} CUDAHOSTCXX=g++-{{gcc_max}}
          NVCC_PREPEND_FLAGS="-ccbin g++-{{gcc_max}}"

  install-allow-compiler:
    when: {mentions: allow-unsupported-compiler}
    text: The check can be turned off.
    fix: Add `-allow-unsupported-compiler` to the `nvcc` flags, as a last resort; the build may still fail or misbehave.
    changes: allow_unsupported_compiler

  install-skip-compile:
    when: {mentions: 'torch\.compile|inductor|dynamo'}
    text: You may not need `torch.compile`.
    fix: Run with {{env:TORCHDYNAMO_DISABLE=1}}; it only costs speed.
    changes: TORCHDYNAMO_DISABLE=1
    variants:
      - when: {framework: vllm}
        fix: Start vLLM with `--enforce-eager`, or SGLang without `--enable-torch-compile`; it only costs speed.
        changes: --enforce-eager

  torch-must-change:
    unless: {nvcc_supports_gpu: false}
    likely:
      - {reporter_says: '(can.?not|can.t|unable to|no way to) (\w+ )?(upgrade|update|change|install)\w* (\w+ ){0,2}(cuda|toolkit)|(cuda|toolkit)[^.\n]{0,30}(not possible|not an option|can.?not be)'}
      # A plain `pip install torch` brings CUDA 13, which few projects ask for.
      - {torch_cuda: '>=13', nvcc: '>=12.4,<13'}
      - {torch_cuda: '<11', nvcc: '>=11.1'}
      - {hosted: known, elsewhere: false}
    text: If the toolkit has to stay, torch must change.
    fix: >-
      Install a torch built for the same CUDA major version as {{nvcc|the toolkit}} from
      [pytorch.org](https://pytorch.org/get-started/previous-versions/), if the project allows it, then build again.
    variants:
      - when: {jetson: true}
        fix: Install NVIDIA's torch wheel for your JetPack release, which is built for its toolkit, then build again.
      - when: {switch_command: known}
        fix: 'If the project allows it, install torch for the major version of CUDA {{nvcc}}, then build again:'
        command: '{{switch_command}}'
