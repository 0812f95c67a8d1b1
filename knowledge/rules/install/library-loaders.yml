- id: driver-library-missing
  category: install.missing-library
  title: The driver's own library cannot be loaded
  priority: 1
  match:
    - pattern: '\b(libcuda|libnvcuvid|libnvidia-ml|libnvidia-ptxjitcompiler)\.so[.\d]*\W*(cannot open shared|(is |lib )?not found|cannot (be )?found)'
      line:
        - '[cuda_driver.cpp:load_lib@36] libcuda.so lib not found.'
        - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
        - 'AssertionError: libcuda.so cannot found!'
      seen_in: 'Genesis-Embodied-AI/genesis-world#400, sgl-project/sglang#4629, triton 3.1.0: triton/backends/nvidia/driver.py'
    - pattern: 'libcuda\.so\.1, needed by \S+ not found'
      line: '/usr/bin/ld: warning: libcuda.so.1, needed by libtensorflow_framework.so, not found'
      context: 'It does not use my GPU.'
      seen_in: tensorflow/tensorflow#28790
    - pattern: 'nvcuda\.dll\W*(is |was )?(not found|missing)'
      line: 'nvcuda.dll not found'
      seen_in: tensorflow/tensorflow#27432
    - pattern: 'Could not find .?nvcuda\.dll'
      line: "ImportError: Could not find 'nvcuda.dll'."
      unconfirmed: true
    - pattern: 'PTX JIT compiler library not found'
      line: 'RuntimeError: CUDA error: PTX JIT compiler library not found'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'libnvidia-[\w-]+\.so[.\d]*: cannot open shared'
      line: 'ImportError: libnvidia-fatbinaryloader.so.384.111: cannot open shared object file: No such file or directory'
      seen_in: tensorflow/tensorflow#19362
    - pattern: 'error while loading shared libraries: (libcuda|libnvidia-\w+)\.so'
      line: './llama-gen-docs: error while loading shared libraries: libcuda.so.1: cannot open shared object file'
      seen_in: ggml-org/llama.cpp#9392
    - pattern: 'Cannot load (libcuda\.so|nvcuda\.dll)'
      line: '[AVHWDeviceContext @ 0x55ca461fa380] Cannot load libcuda.so.1'
      seen_in: 'FFmpeg/nv-codec-headers:include/ffnvcodec/dynlink_loader.h'
    - pattern: 'Failed to dlopen libcuda\.so'
      line: 'RuntimeError: Failed to dlopen libcuda.so'
      seen_in: NVIDIA/cuda-python#17
    - pattern: 'internal error : libcuda\.so!'
      line: 'internal error : libcuda.so!'
      seen_in: "Isaac Gym, as users' install notes quote it"
  ignore:
    - pattern: 'dso_loader'
      line: 'I tensorflow/stream_executor/dso_loader.cc:105] libcuda.so.1: cannot open shared object file'
      context: 'It does not use my GPU.'
    - pattern: 'dlerror'
      line: 'dlerror: libcuda.so.1: cannot open shared object file: No such file or directory'
    - pattern: 'NCCL INFO'
      line: 'node01:32:32 [0] NCCL INFO libnvidia-ml.so.1: cannot open shared object file'
      context: 'It does not use my GPU.'
    - pattern: 'nvidia-container-cli'
      line: 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file'
  unless: {reporter_says: '\b(using|use|on|with) (an? )?(ROCm|AMD GPU)', nvidia_named: false}
  summary: This library comes with the NVIDIA driver, not with the CUDA toolkit or a Python package.
  causes:
    - id: tensorflow-gpu-needs-driver
      when: {framework: tensorflow, mentions: 'ImportError', nvidia_named: false, container: false, cluster: false}
      unless: [{gpu: known}, {likely_toolkit: known}, {gpu_works_for_others: true}, {mentions: 'libnvidia-'}]
      proven: [{no_gpu: true}, {wants_cpu: true}]
      text: This is `tensorflow-gpu`, which cannot even be imported without an NVIDIA driver.
      fix: To work on the CPU, uninstall it and install plain `tensorflow` in the same version.
    - id: libcuda-of-earlier-driver
      text: The number in that name is a driver's version. A `libcuda` of that driver is loaded, and the rest of it is gone.
      fix: >-
        Look for leftover copies with `ldconfig -p` and on `LD_LIBRARY_PATH`, remove those that are not of the version in
        `nvidia-smi`, and reboot. If the file is there, add its folder to `LD_LIBRARY_PATH`.
      when: {mentions: 'libnvidia-[\w-]+\.so\.\d{3}\.\d+\S* cannot open'}
    - id: driver-absent-from-build
      text: There is no driver while an image is being built, and this step runs a program that links to it.
      fix: >-
        Move the step to the container's start. Or, for that step only, link `libcuda.so.1` to the toolkit's
        `lib64/stubs/libcuda.so` and put that folder on `LD_LIBRARY_PATH`.
      when: [{in_image_build: true}, {container: true, mentions: '(?-i:\bRUN) .*\b(c?make|setup\.py|pip3? install)\b'}]
      unless: {gpu_requested: true}
      proven: [{in_image_build: true}, {container: true}]
    - install-gpu-not-granted
    - use: install-gpu-access
      when: [{container: true}, {kubernetes: true}, {cluster: true}, {mentions: 'colab|kaggle'}]
    - use: install-working-driver
      unless: [{driver: known}, {gpu_works_for_others: true}]
    - id: folder-not-searched
      text: If `nvidia-smi` works, only this name is missing from the library path.
      fix: >-
        Find `libcuda.so.1` (under WSL in `/usr/lib/wsl/lib`), add its folder to `LD_LIBRARY_PATH`, and link
        `libcuda.so` to it if that name is wanted.
      changes: LD_LIBRARY_PATH
      unless: [{os: windows}, {mentions: 'libnvidia-[\w-]+\.so\.\d{3}\.'}]
      likely: [{os: wsl}, {mentions: 'libcuda\.so(:? cannot|!)'}]
      # cuDNN and Triton ask for it only once the GPU is at work.
      proven: {mentions: 'libcudnn\S+ Error: libcuda\.so:|libcuda\.so cannot found'}
    - use: install-no-nvidia-gpu
      unless: [{likely_toolkit: known}, {framework: tensorflow, mentions: 'ImportError', container: false, cluster: false}]
  asks: [nvidia-smi]
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/9392
  examples:
    ignore:
      - 'I tensorflow/stream_executor/dso_loader.cc:49] Successfully opened dynamic library libcuda.so.1'

- id: onnxruntime-cuda-provider
  category: install.missing-library
  title: ONNX Runtime cannot load its GPU provider
  priority: 2
  match:
    - pattern: 'Failed to load library \S*libonnxruntime_providers_(cuda|tensorrt)\.so'
      line: '[ONNXRuntimeError] : 1 : FAIL : Failed to load library libonnxruntime_providers_cuda.so with error: libcublas.so.11: cannot open shared object file'
      seen_in: microsoft/onnxruntime#12540
    - pattern: 'Failed to create CUDAExecutionProvider'
      line: 'Failed to create CUDAExecutionProvider. Require cuDNN 9.* and CUDA 13.*'
      seen_in: Zeyi-Lin/HivisionIDPhotos#279
    - pattern: 'LoadLibrary failed with error 12[67].*onnxruntime_providers_(cuda|tensorrt)\.dll'
      line: '[ONNXRuntimeError] : 1 : FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\onnxruntime\lib\onnxruntime_providers_cuda.dll"'
      seen_in: microsoft/onnxruntime#21849
    - pattern: 'Error loading.*onnxruntime_providers_(cuda|tensorrt)\.dll'
      line: '[ONNXRuntimeError] : 1 : FAIL : Error loading "onnxruntime_providers_cuda.dll" which depends on "cublasLt64_12.dll" which is missing.'
      seen_in: deepbeepmeep/Wan2GP#1513
    - pattern: 'CUDA_PATH is set but CUDA wasn.?t able to be loaded'
      line: 'CUDA_PATH is set but CUDA wasnt able to be loaded.'
      seen_in: microsoft/onnxruntime#20049
    - pattern: 'L o a d L i b r a r y f a i l e d w i t h e r r o r 1 2 6'
      line: '[ O N N X R u n t i m e E r r o r ]   :   1   :   F A I L   :   L o a d L i b r a r y   f a i l e d   w i t h   e r r o r   1 2 6'
      seen_in: 'hacksider/Deep-Live-Cam#1217'
    - pattern: 'CUDA Provider not available, can.t get interface'
      line: "onnxruntime::GetProviderInfo_CUDA CUDA Provider not available, can't get interface for it"
      seen_in: microsoft/onnxruntime#8015
    - pattern: 'ExecutionProvider_Cuda: Failed to load shared library'
      line: '[ErrorCode:Fail] OrtSessionOptionsAppendExecutionProvider_Cuda: Failed to load shared library'
      seen_in: microsoft/onnxruntime#10336
  summary:
    - when: {mentions: 'Failed to load library \S*providers_tensorrt|trying to load [^\n]*providers_tensorrt'}
      text: Its TensorRT provider also needs TensorRT, in the version that this release was built with.
    - when: {compiled_here: true}
      text: A build from source loads the CUDA and cuDNN that it was compiled with.
    - This `onnxruntime-gpu` needs CUDA {{onnxruntime_cuda}} with cuDNN {{onnxruntime_cudnn}}; other major versions do not count.
    - This `onnxruntime-gpu` needs cuDNN {{missing_cudnn}}; other major versions do not count.
    - This `onnxruntime-gpu` needs CUDA {{missing_cuda}}; other major versions do not count.
    - Each `onnxruntime-gpu` release needs one major version of CUDA and one of cuDNN.
  causes:
    - id: tensorrt-provider-unloadable
      when: {mentions: 'Failed to load library \S*providers_tensorrt|trying to load [^\n]*providers_tensorrt'}
      unless: {mentions: 'Failed to create CUDAExecutionProvider|providers_cuda\.'}
      proven: {gpu_named: true}
      text: TensorRT is missing, or the one on the library path is another version.
      fix: >-
        Install the one in [its table](https://onnxruntime.ai/docs/execution-providers/TensorRT-ExecutionProvider.html) and put
        its `lib` folder first on the library path (on Windows, Python needs `os.add_dll_directory` for it). To do without it, take `TensorrtExecutionProvider` out of the session's providers.
    - id: provider-files-absent
      when: [{mentions: 'pyinstaller|Failed to load library \S*providers_shared|ProviderSharedLibrary::Ensure'}, {outside_python: true, onnxruntime: '1.8.0'}]
      likely: {gpu_named: true}
      text: The provider is in files of its own, which a bundler or a copy step can leave behind.
      fix: Put `onnxruntime_providers_shared` and `onnxruntime_providers_cuda` from the same package beside ONNX Runtime's main library.
    - use: install-fitting-onnxruntime
      # Only the GPU edition gets as far as loading its provider.
      unless: [{outside_python: true}, {onnxruntime_fault: overwritten, mentions: 'LoadLibrary failed|Failed to load library'}]
    - onnxruntime-needs-other-cuda
    - id: built-for-other-cuda
      unless: [{onnxruntime_fault: known}, {onnxruntime_vs_toolkit: same}, {compiled_here: true}]
      text: This release may be built for another CUDA or cuDNN than yours.
      fix: >-
        Install the one that [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html)
        gives for your versions; on PyPI, 1.18 is the last for CUDA 11 with cuDNN 8, and 1.26 the last for CUDA 12
        with cuDNN 9.
      variants:
        - when: [{outside_python: true}, {packaged_app: true}]
          fix: >-
            Install the CUDA and cuDNN that [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html)
            gives for your release; they can sit beside others.
    - id: libraries-not-found
      text: cuDNN or CUDA is missing, or not on the library path.
      fix: >-
        `ldd` on `libonnxruntime_providers_cuda.so` (for Python, in `onnxruntime/capi`) names the files that are not found.
        Install those and add their folders to `LD_LIBRARY_PATH`. If the program also uses torch, importing that first brings them.
      variants:
        - when: {missing_cudnn: '9', outside_python: false, mentions: 'libcudnn\w*\.so\.9'}
          fix: Install cuDNN 9 and add its folder to `LD_LIBRARY_PATH`. Torch brings it from 2.4 on, if it is imported first.
        - when: [{outside_python: true, os: windows}, {outside_python: true, mentions: 'providers_\w+\.dll'}, {packaged_app: true, os: windows}]
          fix: >-
            `dumpbin /dependents onnxruntime_providers_cuda.dll` names the DLLs that it needs. Put them beside the program, since a
            packaged app does not search `PATH`. From 8.3, cuDNN 8 also needs `zlibwapi.dll`.
        - when: {outside_python: true}
          fix: >-
            `ldd libonnxruntime_providers_cuda.so` names the files that are not found. Install those and add their folders to
            `LD_LIBRARY_PATH`.
        - when: {mentions: 'PythonSoftwareFoundation\.Python'}
          text: This Python is from the Microsoft Store, and ignores `PATH` when it loads DLLs.
          fix: Use the one from python.org, or call `os.add_dll_directory` with the `bin` folders of CUDA and cuDNN first.
        - when: [{os: windows, onnxruntime_cudnn: '8'}, {os: windows, cudnn: '8'}]
          unless: {cudnn: '<8.3'}
          fix: >-
            Copy cuDNN's DLLs into the `bin` folder under `CUDA_PATH`, with `zlibwapi.dll`, which cuDNN 8 needs from 8.3 on. Python 3.8
            and later may also need `os.add_dll_directory` for that folder.
        - when: [{os: windows}, {mentions: 'providers_\w+\.dll'}]
          fix: >-
            `where.exe cudnn64_*.dll cublas64_*.dll` must find both where the program starts; add their `bin` folders to `PATH`,
            and pass them to `os.add_dll_directory`. If the program also uses torch, importing that first brings them.
  asks:
    - use: package-list
      unless: [{onnxruntime_fault: known}, {onnxruntime_cuda: known}, {outside_python: true}, {packaged_app: true}, {compiled_here: true}]
  sources:
    - https://github.com/microsoft/onnxruntime/issues/20049
    - https://github.com/microsoft/onnxruntime/issues/18973
  examples:
    ignore:
      - "Applied providers: ['CUDAExecutionProvider', 'CPUExecutionProvider']"

# Up to 1.7 the GPU build is linked to CUDA, and does not load without it.
- id: onnxruntime-gpu-unloadable
  category: install.missing-library
  title: ONNX Runtime's GPU build cannot be loaded
  match:
    - pattern: 'Unable to load DLL .onnxruntime.'
      line: "System.DllNotFoundException: Unable to load DLL 'onnxruntime': The specified module could not be found."
      context: 'I use Microsoft.ML.OnnxRuntime.Gpu 1.5.2.'
      seen_in: microsoft/onnxruntime#6050
    - pattern: 'cannot import name .get_all_providers'
      line: "ImportError: cannot import name 'get_all_providers' from 'onnxruntime.capi._pybind_state'"
      context: 'I use onnxruntime-gpu 1.1.0.'
      seen_in: microsoft/onnxruntime#2861
  when: {mentions: 'onnxruntime.gpu'}
  unless: {onnxruntime: '>=1.8'}
  causes:
    - onnxruntime-needs-other-cuda
    - id: libraries-not-found
      text: It does not find the CUDA or cuDNN that it is linked to.
      fix: >-
        Install the two that [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html) gives for
        your release, and put their folders on the library path.
  sources: [https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html]
  examples:
    ignore: ["I use Microsoft.ML.OnnxRuntime 1.5.2.\nSystem.DllNotFoundException: Unable to load DLL 'onnxruntime'"]

- id: bitsandbytes-setup
  category: install.missing-library
  title: bitsandbytes cannot load its CUDA library
  priority: 2
  match:
    - pattern: 'CUDA Setup failed despite (GPU|CUDA) being available'
      line: 'RuntimeError: CUDA Setup failed despite GPU being available.'
      seen_in: 'bitsandbytes 0.42.0: bitsandbytes/cextension.py'
    - pattern: 'Could not find the bitsandbytes CUDA binary'
      line: "Could not find the bitsandbytes CUDA binary at PosixPath('bitsandbytes/libbitsandbytes_cuda124.so')"
      seen_in: 'bitsandbytes 0.43.1: bitsandbytes/cextension.py'
    - pattern: 'Configured CUDA binary not found'
      line: 'RuntimeError: Configured CUDA binary not found at bitsandbytes/libbitsandbytes_cuda130.so'
      seen_in: 'bitsandbytes 0.46.0: bitsandbytes/cextension.py'
    - pattern: 'Required library version not found: libs?bitsandbytes'
      line: 'CUDA SETUP: Required library version not found: libbitsandbytes_cuda124.so. Maybe you need to compile it from source?'
      seen_in: 'bitsandbytes 0.42.0: bitsandbytes/cuda_setup/main.py'
  unless: {bitsandbytes_only_warns: true}
  explains: [extension-without-cuda]
  causes:
    - id: release-lacks-library
      use: newer-bitsandbytes
      text: This bitsandbytes release has no library for your CUDA version or system.
      fix: 'Upgrade it, even past the project''s pin; Windows needs 0.43 or later:'
    - id: folder-not-searched
      text: The CUDA libraries it needs are not on the library path.
      fix: Add the `lib64` folder of a toolkit in torch's CUDA version to `LD_LIBRARY_PATH`.
      changes: LD_LIBRARY_PATH
      unless: {os: windows}
      likely: {mentions: 'libcu\w+\.so\S* cannot open'}
  asks:
    - id: bitsandbytes-report
      unless: {mentions: 'CUDA SETUP: '}
      text: 'the output of this, after the upgrade:'
      command: python -m bitsandbytes
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1434
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/651
  examples:
    ignore:
      - 'CUDA SETUP: Detected CUDA version 118'

- id: torch-library-unloadable
  category: install.missing-library
  title: One of torch's CUDA libraries cannot be loaded
  priority: 1
  match:
    - pattern: '\b(libtorch_cuda\w*|libc10_cuda|libcaffe2_nvrtc|libc10|libtorch_cpu)\.so\W*cannot open shared'
      line: 'ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory'
      seen_in: open-mmlab/mmsegmentation#911
    - pattern: 'Error loading .*torch[\\/]+lib[\\/]+(cu|nv|c10_cuda|torch_cuda|caffe2_nvrtc|caffe2_detectron_ops_gpu)\w*\.dll'
      line: 'OSError: [WinError 127] The specified procedure could not be found. Error loading "torch\lib\c10_cuda.dll" or one of its dependencies.'
      seen_in: spyder-ide/spyder#26093
    - pattern: 'libcaffe2_\w+_gpu\.so\W*cannot open shared'
      line: 'OSError: libcaffe2_detectron_ops_gpu.so: cannot open shared object file: No such file or directory'
      unconfirmed: true
  ignore:
    - pattern: 'Failed to load image Python extension'
      line: 'UserWarning: Failed to load image Python extension: libtorch_cuda_cu.so: cannot open shared object file'
      context: 'It does not use my GPU.'
    - pattern: 'WinError 1455'
      line: 'OSError: [WinError 1455] Error loading "torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.'
    - pattern: 'paging file'
      line: 'The paging file is too small for this operation to complete. Error loading "torch\lib\caffe2_detectron_ops_gpu.dll"'
    - pattern: '页面文件'
      line: '页面文件太小，无法完成操作。 Error loading "torch\lib\cudnn_cnn_infer64_8.dll"'
  when: [{gpu_named: true}, {extension: true}]
  echo_of: [memory.host]
  causes:
    - use: install-matching-companion
      when: {companion_fails: true}
    - use: install-rebuild-package
      unless: {torch_build: cpu}
    - id: built-for-other-torch
      text: '{{failing_package|An extension}} was built for another torch, or torch is a CPU build.'
      unless: [{companion_fails: true}, {failing_package: torch}]
      fix: >-
        Check that `torch.version.cuda` is set, then install the extension's wheel for exactly this torch, or rebuild
        it.
      when: {mentions: '\.so\W*cannot open'}
    - id: imported-before-torch
      text: The extension is imported before torch.
      fix: Put `import torch` first; that loads these libraries.
      proven: {mentions: '\blibc10\.so\W*cannot open'}
      when: {mentions: '\.so\W*cannot open'}
    - id: bundled-dll-lacks-dependency
      when: [{frozen_torch: true}, {packaged_app: true, mentions: 'Error loading'}]
      proven: true
      text: The program brings its own torch, and a DLL which that torch needs is missing, so `pip` cannot help.
      fix:
        - This edition needs an NVIDIA GPU with a current driver. Without one, take the edition for the CPU.
        - Install the Visual C++ Redistributable (x64), and unpack the program again.
        - If it still fails, install the CUDA toolkit in the version that the program was built for.
    - id: other-dll-loaded
      text: Another package or toolkit has loaded a different version of that DLL.
      fix: Import torch before anything else, and take other CUDA and cuDNN folders off `PATH`.
      when: {mentions: 'Error loading'}
    - id: torch-install-broken
      use: install-fitting-torch
      text: The torch install is incomplete or mixed.
  asks:
    - use: environment
      unless: [{failing_package: [torch, tensorflow, jax, jaxlib]}, {companion_command: known}]
    - use: package-list
      when: {failing_package: [torch, tensorflow, jax, jaxlib]}
  sources:
    - https://github.com/MCG-NJU/SparseBEV/issues/83
    - https://github.com/Dao-AILab/flash-attention/issues/1644
