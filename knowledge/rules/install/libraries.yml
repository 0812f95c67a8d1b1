- id: cuda-library-missing
  category: install.missing-library
  title: A CUDA library cannot be loaded
  match:
    - pattern: '\b(?P<library>lib(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|cupti|cutensor|cufile|nccl|nvrtc|nvJitLink|nvToolsExt|nvinfer|nvonnxparser|nvshmem|npp)[\w-]*\.so[.\d]*)\W*(cannot open shared|(is )?not found|No such file|is missing)'
      line: 'ImportError: libcudart.so.8.0: cannot open shared object file: No such file or directory'
      seen_in: tensorflow/tensorflow#61250
    - pattern: '(Could ?n.t|cannot|can.t|unable to|failed to) (load|open|locate|find|dlopen) (the |any of |shared |dynamic |CUDA |library:? )*\W?(?P<library>(lib)?(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|nvrtc|nvinfer|zlibwapi)[\w-]*\.(so[.\d]*|dll))'
      line:
        - 'Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!'
        - 'Could not load library cudnn_ops_infer64_8.dll. Error code 126'
      seen_in: PaddlePaddle/PaddleOCR#10199, markgoodhead/dictate-wizard#2
    - pattern: '\b(?P<library>(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|nvrtc|nvinfer)[\w-]*\.dll)\W*(is |was )?(not found|missing)'
      line: "[ErrorCode:NoSuchFile] kernel32.LoadLibrary():'cublas64_91.dll' not found."
      seen_in: microsoft/onnxruntime#980
    - pattern: '\b(?P<library>(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|nvrtc|nvinfer)[\w-]*\.dll)\W*or one of its dependencies'
      line: "FileNotFoundError: Could not find module 'nvinfer.dll' (or one of its dependencies)."
      unconfirmed: true
    - pattern: 'libcu\w+\.so\S* not found in the system path'
      line: 'ValueError: libcublas.so.*[0-9] not found in the system path'
      seen_in: 'torch 2.7.1: torch/__init__.py'
    - pattern: 'Library not loaded: \S*libcu(dart|dnn|blas)'
      line: 'Library not loaded: @rpath/libcudart.8.0.dylib'
      seen_in: tensorflow/tensorflow#7174
    - pattern: '(getInferLibVersion|cudaGetErrorString) symbol not found'
      line: 'InternalError: cudaGetDevice() failed. Status: cudaGetErrorString symbol not found.'
      seen_in: tensorflow/tensorflow#34820
    - pattern: 'could not find cu\w+ ?in \w+ DSO'
      line: 'F tensorflow/stream_executor/cuda/cuda_dnn.cc:208] could not find cudnnCreate in cudnn DSO'
      seen_in: tensorflow/tensorflow#4168
    - pattern: 'Unable to load (cuDNN|cuSPARSE|cuBLAS|cuFFT|cuSOLVER|CUDA)\. Is it installed'
      line: 'RuntimeError: Unable to load cuSPARSE. Is it installed?'
      seen_in: 'jax 0.4.30: jax/_src/xla_bridge.py'
    - pattern: 'NVRTC_ERROR_BUILTIN_OPERATION_FAILURE'
      line: 'Failed to call nvrtcCompileProgram: NVRTC_ERROR_BUILTIN_OPERATION_FAILURE'
      seen_in: NVIDIA/numba-cuda#196
    - pattern: 'failed to open (lib)?nvrtc-builtins'
      line: 'RuntimeError: nvrtc: error: failed to open libnvrtc-builtins.so.11.1.'
      seen_in: ai-forever/ru-dalle#123
    - pattern: 'third-party dynamic library \(\S*(cu|nccl)\S*\) that Paddle depends on is not configured'
      line: 'PreconditionNotMetError: The third-party dynamic library (cudnn64_7.dll) that Paddle depends on is not configured correctly.'
      seen_in: PaddlePaddle/PaddleOCR#1081
    - pattern: 'Cannot load cudnn shared library'
      line: 'RuntimeError: (PreconditionNotMet) Cannot load cudnn shared library.'
      seen_in: PaddlePaddle/Paddle#50195
    - pattern: 'libNVVM cannot be found'
      line: 'NvvmSupportError: libNVVM cannot be found.'
      seen_in: 'numba 0.59.1: numba/cuda/cudadrv/nvvm.py'
    - pattern: 'CuPy is not correctly installed'
      line: 'ImportError: CuPy is not correctly installed.'
      seen_in: 'cupy 7.8.0: cupy/__init__.py'
    - pattern: 'Failed to import CuPy'
      line: 'Failed to import CuPy.'
      seen_in: cupy/cupy#8227
    - pattern: 'CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED'
      line: 'RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED'
      unconfirmed: true
    - pattern: 'Invalid handle\. Cannot load symbol cu\w+'
      line: 'Invalid handle. Cannot load symbol cudnnCreateTensorDescriptor'
      seen_in: Huanshere/VideoLingo#237
    - pattern: 'Unable to load any of \{libcu'
      line: 'Unable to load any of {libcudnn_cnn.so.9.1.0, libcudnn_cnn.so.9.1, libcudnn_cnn.so.9, libcudnn_cnn.so}'
      seen_in: rishikanthc/Scriberr#240
    - pattern: 'Library (cudart|cublas\w*|nvrtc|cuda) is not initialized'
      line: 'RuntimeError: Library cudart is not initialized'
      seen_in: OpenBMB/cpm_kernels#12
    - pattern: 'Unknown platform: \w+[^\n]*cudart'
      line: 'RuntimeError: Unknown platform: darwin, while loading cudart'
      unconfirmed: true
    - pattern: 'Error: [^\n]*\b(Could not find|missing|failed to load)\W+(module\W+)?(lib)?(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|nvrtc|nccl)[\w-]*\.(so|dll)'
      line: "ImportError: Could not find 'cudart64_90.dll'."
      seen_in: tensorflow/tensorflow#23638
    - pattern: 'Error: [^\n]*\blib(cudart|cublas|cudnn|nvrtc)[\w-]*\.so[.\d]* missing'
      line: 'RuntimeError: libcudart.so.12 missing'
      unconfirmed: true
    - pattern: 'error while loading shared libraries: (?P<library>lib(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|nccl|nvrtc|nvinfer)[\w-]*\.so[.\d]*)'
      line: 'error while loading shared libraries: libcudart.so.8.0: cannot open shared object file'
      seen_in: yhtang/MESO#1
  hints:
    - pattern: '(找不到|缺少?)\s*(lib)?cu(dart|blas|dnn|sparse|fft|solver|rand)\w*\.(so|dll)'
      line: '运行时报错，找不到 cudart64_110.dll'
    - pattern: 'ImportError: libcu\w\w\w+\.so'
      line: 'The demo fails with ImportError: libcudart.so.10.1'
    - pattern: 'libcu\w\w\w+\.so\S* (don.?t|doesn.?t|does not|won.?t|fails? to|not) load'
      line: 'I get an error because libcudnn.so.8 does not load.'
    - pattern: '\b(lib(cuda|cudart|cublas|cudnn|nvrtc|cufft)\w*\.so[.\d]*|cu\w+64_\d+\.dll)\W* (is |are |was )?(can ?not|can.t|could not|fails? to|missing|not found)'
      line: 'I get an error that libcublas.so.11 could not be opened.'
    - pattern: '\A\W*(lib(cudart|cublas|cudnn|cufft|cusparse|cusolver)\w*\.so[.\d]*|cu(dart|blas|dnn)\w*64_\d+\.dll)\W* (issue|error|problem)'
      line: 'libcublas.so.12 problem'
      in_title: true
    - pattern: '\A\W*(issue|error|problem)s?\W+((with|about|on)\W+)?(lib(cudart|cublas|cudnn|cufft|cusparse|cusolver)\w*\.so[.\d]*|cu(dart|blas|dnn)\w*64_\d+\.dll)'
      line: 'Problem with cublas64_12.dll'
      in_title: true
    - pattern: '\b(libcu\w+\.so[.\d]*|cu\w+64_\d+\.dll)\W* is in your library path'
      line: 'I always get the error that ends in "cudnn_cnn_infer64_8.dll is in your library path".'
  # TensorFlow's loader has a rule of its own, and the others print this while they work well.
  ignore:
    - pattern: '\bls: '
      line: 'ls: /usr/local/cuda/lib64/libcudart.so.*: No such file or directory'
    - pattern: 'dso_loader'
      line: "W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'"
      context: 'It does not use my GPU.'
    - pattern: 'dlerror'
      line: 'dlerror: libnvinfer.so.7: cannot open shared object file: No such file or directory'
    - pattern: 'NCCL INFO'
      line: 'node01:32:32 [0] NCCL INFO NET/Plugin : libnccl-net.so: cannot open shared object file'
      context: 'It does not use my GPU.'
    - pattern: 'Failed to load image Python extension'
      line: 'Failed to load image Python extension: libcudart.so.11.0: cannot open shared object file'
    - pattern: 'in any environmental path'
      line: 'CUDA_SETUP: WARNING! libcudart.so not found in any environmental path. Searching in backup paths...'
      context: 'It does not use my GPU.'
    - pattern: '(cudnn|cupti)\S* not found in any'
      line: 'libcupti.so not found in any of the search paths'
  summary:
    - when: {mentions: 'libnvinfer\S* dlerror: lib(cu|nvrtc)'}
      text: TensorRT is there, and it is one of the libraries that it needs that is missing.
    - when: {framework: tensorflow, mentions: 'getInferLibVersion|nvinfer_stub|Error: libnvinfer'}
      text: The missing file is TensorRT's, which comes with neither TensorFlow nor the CUDA toolkit.
    - when: {framework: tensorflow, custom_op: true, traceback_shows: 'load_op_library'}
      text: '`{{missing_library}}` is not on the library path.'
    - when: {framework: tensorflow, tensorflow_cuda: '11.0', likely_toolkit: '>=11.1,<12'}
      text: This TensorFlow needs CUDA 11.0. Your CUDA {{likely_toolkit}} has `libcusolver.so.11` in place of its `libcusolver.so.10`.
    - when: {framework: tensorflow, missing_cudnn: known, cuda_opened: true}
      text: The log shows that CUDA's own libraries were found.
    - when: {framework: tensorflow, compiled_here: true}
      text: A build from source loads the versions that were named in `./configure`.
    - when: {framework: tensorflow, tensorflow_vs_toolkit: other, likely_toolkit: ['9.1', '9.2', '10.2']}
      text: >-
        This TensorFlow needs CUDA {{tensorflow_cuda}} with cuDNN {{tensorflow_cudnn}}, and cannot use the libraries of your
        CUDA {{likely_toolkit}}. Nor can the wheel of any other release.
    - when: {framework: tensorflow, tensorflow_vs_toolkit: other}
      text: >-
        This TensorFlow needs CUDA {{tensorflow_cuda}} with cuDNN {{tensorflow_cudnn}}, and cannot use the libraries of your
        CUDA {{likely_toolkit}}. To keep that toolkit, use TensorFlow {{tensorflow_for_toolkit}} instead.
    - when: {framework: tensorflow, tensorflow_vs_toolkit: other}
      text: >-
        This TensorFlow needs CUDA {{tensorflow_cuda}} with cuDNN {{tensorflow_cudnn}}, and cannot use the libraries of your
        CUDA {{likely_toolkit}}.
    - when: {framework: tensorflow, tensorflow_vs_toolkit: same, likely_toolkit: '>=11'}
      text: This TensorFlow needs CUDA {{tensorflow_cuda}} with cuDNN {{tensorflow_cudnn}}, so CUDA {{likely_toolkit}} will do.
    - when: {framework: tensorflow}
      unless: [{os: macos}, {no_gpu: true}, {wants_cpu: true}]
      text: This TensorFlow needs CUDA {{tensorflow_cuda}} with cuDNN {{tensorflow_cudnn}}.
    - when: {mentions: '\blib(cu\w{3,}|nvrtc)\.so\W*cannot open'}
      unless: {mentions: '\.so\.\d[.\d]*\W*cannot open'}
      text: '`{{missing_library}}` is not on the library path.'
    - unless: [{wheel_command: known}, {companion_fails: true}, {missing_vs_torch: other}]
      text: '`{{missing_library}}` is not on the library path. The number in its name has to match, so another version does not count.'
    - unless: {missing_library: known}
      text: '`{{library}}` is not on the library path. The number in its name has to match, so another version does not count.'
  causes:
    - id: gpu-edition-without-gpu
      when: [{no_gpu: true}, {wants_cpu: true, nvidia_named: false}]
      unless: {framework: tensorflow}
      proven: true
      text: A package is installed in its GPU edition, which needs CUDA even to run on the CPU.
      fix: Replace it with its CPU edition, the one without `-gpu` or a CUDA version in its name. Install no CUDA.
    - id: cudnn-lacks-zlib
      when: {mentions: 'library cudnn_cnn_infer64_8\.dll\. Error code 126'}
      unless: [{cudnn: '<8.3'}, {mentions: zlibwapi}]
      likely: {missing_cudnn: known}
      text: From cuDNN 8.3 on, that file needs `zlibwapi.dll`, and is reported as missing without it.
      fix: Copy the 64-bit `zlibwapi.dll` into the folder that holds cuDNN's DLLs.
    - install-launcher-lacks-variables
    - use: install-matching-companion
      when: {companion_fails: true}
    - install-torch-libraries
    - tensorflow-needs-no-gpu
    - tensorflow-op-for-other-cuda
    - onnxruntime-needs-other-cuda
    - install-library-outside-toolkit
    - install-cuda-for-tensorflow
    - install-cuda-for-jax
    - use: install-cupy-for-cuda
      when: [{failing_package: [cupy, cupy_backends, cupyx]}, {framework: cupy}, {mentions: 'cupy_backends|import CuPy'}]
    - id: cupy-wheel-for-other-cuda
      when: [{failing_package: [cupy, cupy_backends]}, {mentions: 'cupy_backends|import CuPy'}]
      unless: [{cupy_fault: known}, {missing_vs_torch: same}]
      proven: [{missing_vs_toolkit: other}, {missing_library: [libnvrtc.so.11.0, libnvrtc.so.11.1], likely_toolkit: '>=11.2'}]
      likely: {missing_library: known}
      text: Each CuPy wheel is for one CUDA version, and this one does not find its own.
      fix: >-
        Uninstall every `cupy*` package, then install only the one for {{likely_toolkit|your toolkit}}: `cupy-cuda11x` for 11.2 to 11.8,
        `cupy-cuda12x` or `cupy-cuda13x`.
    - id: jetson-container-lacks-host-cuda
      when: {jetson: true, container: true, mentions: '\b(r|L4T )32\.\d|jetpack\W{0,3}4\b'}
      proven: {mentions: 'CUDA\W+NOT_INSTALLED'}
      likely: {jetson: true}
      text: Under JetPack 4, a container gets CUDA, cuDNN and TensorRT from the host.
      fix: Install them on the Jetson itself with `sudo apt install nvidia-jetpack`, and start the container with `--runtime nvidia`.
    - id: toolkit-dropped-nvtx
      when: {missing_library: libnvToolsExt.so.1}
      unless: [{failing_package: torch}, {likely_toolkit: '<12.9'}]
      proven: {likely_toolkit: '>=12.9'}
      text: CUDA 12.9 and later no longer include that file.
      fix: 'pip still has it, and the second line makes it visible in this terminal:'
      command: |-
        python -m pip install nvidia-nvtx-cu12==12.8.90
        {{library_path_command}}
    - id: paddle-brings-no-cudnn
      when: {mentions: 'Cannot load cudnn shared library'}
      proven: true
      text: Paddle finds no cuDNN, which most of its builds before 3.0 do not bring. The driver is not at fault.
      fix: >-
        Install the cuDNN that `paddle.version.cudnn()` names, for Paddle's CUDA version, and put its folder on `LD_LIBRARY_PATH`.
        If that holds only a numbered file such as `libcudnn.so.8`, add a link to it named `libcudnn.so`.
      variants:
        - when: {os: windows}
          fix: Copy the DLLs of the cuDNN that `paddle.version.cudnn()` names into the toolkit's `bin` folder, and open a new terminal.
    - id: ctranslate2-wants-other-version
      text: CTranslate2 (faster-whisper, WhisperX) wants another cuDNN or cuBLAS than the one installed.
      fix: >-
        From 4.5 it needs CUDA 12 with cuDNN 9, and 4.4 needs cuDNN 8. Install the matching pair and put its folder on
        the library path, or set the device to `cpu`.
      when:
        - {failing_package: [ctranslate2, faster_whisper, whisperx]}
        - {mentions: 'whisper|ctranslate2', engine: torch}
        # It brings cuDNN's main file without the others, which that file then asks for.
        - {mentions: 'Could not locate cudnn_\w+64_9\.dll'}
        - {mentions: 'Unable to load any of \{libcudnn|cudnn_ops_infer', engine: torch}
        # No other library words it so.
        - {mentions: 'Library \S+ is not found or cannot be loaded'}
      proven: {ctranslate2_command: known, mentions: 'whisper|ctranslate2'}
      # With CUDA 11, a cuDNN that is installed is the 8 that it asks for.
      unless:
        - {failing_package: [torch, torchaudio]}
        - {missing_cudnn: '8', cudnn_installed: true, likely_cuda: '<12'}
        - {missing_cudnn: '8', cudnn_installed: true, likely_toolkit: '<12'}
      variants:
        - when: {ctranslate2_command: known}
          unless: {mentions: 'whisper|ctranslate2'}
          text: This mostly comes from CTranslate2 (under faster-whisper), which needs cuDNN {{missing_cudnn}}.
          fix: 'If `pip list` shows it, upgrade it, even past the project''s pin; this release needs no cuDNN:'
          command: '{{ctranslate2_command}}'
        - when: {ctranslate2_command: known}
          text: This CTranslate2 (under faster-whisper and WhisperX) needs cuDNN {{missing_cudnn}}.
          fix: 'Upgrade it, even past the project''s pin; this release needs no cuDNN:'
          command: '{{ctranslate2_command}}'
        - when: {os: [linux, wsl], missing_cuda: '12'}
          unless: {shell: notebook}
          text: CTranslate2 (under faster-whisper and WhisperX) needs the cuBLAS of CUDA 12.
          fix: 'pip has it, and the second line makes it visible in this terminal:'
          command: |-
            {{library_command}}
            {{library_path_command}}
        - when: {mentions: 'cublas64_12\.dll'}
          unless: {likely_toolkit: '12'}
          text: CTranslate2 (under faster-whisper and many translators) needs the cuBLAS of CUDA 12, and that of 11 or 13 will not do.
          fix: >-
            Install a [CUDA 12 toolkit](https://developer.nvidia.com/cuda-toolkit-archive), which can sit beside others, and
            restart the program. Until then, set its device to `cpu`.
        - when: {mentions: 'cublas64_12\.dll'}
          text: CTranslate2 looks for that file on `PATH`, and the `bin` folder of your CUDA {{likely_toolkit}} is not there for this process.
          fix: Add it, and restart the terminal or launcher; `where.exe cublas64_12.dll` must then find it.
    - id: torch-libraries-absent
      text: Torch's own CUDA libraries are missing from this environment.
      fix: Install torch again in a new environment, with pip or conda but not both. Its wheels need no CUDA toolkit.
      when: [{mentions: 'in _load_global_deps|from torch\._C import'}, {failing_package: torch}]
      unless: {wheel_command: known}
      variants:
        - when: {installer: uv}
          unless: [{cpu_arch: arm}, {jetson: true}]
          fix: >-
            See whether `uv pip list` shows the `nvidia-*` packages; a lock file can leave them out, or tie them to an
            extra. `uv pip install torch` adds them until the next `uv sync`. Without a GPU,
            install torch from `https://download.pytorch.org/whl/cpu`.
        - when: [{cpu_arch: arm}, {mentions: 'jetson|jetpack'}]
          text: This torch was built for another JetPack or CUDA than the machine has.
          fix: Install the wheel made for your JetPack release, which fixes the CUDA version.
    - id: tensorrt-absent
      text: TensorRT is not installed, or not in the version that this TensorFlow loads.
      fix: Install the major version that the file name gives, and add its folder to the library path.
      when: {framework: tensorflow, mentions: 'getInferLibVersion|nvinfer_stub|Error: libnvinfer'}
      proven: {framework: tensorflow}
      variants:
        - when: {mentions: 'libnvinfer\S* dlerror: lib(cu|nvrtc)'}
          text: This TensorRT was built for another CUDA version than the installed one.
          fix: Install the library that follows `dlerror`, in exactly that version, or the TensorRT build for your CUDA.
        - when: {compiled_here: true}
          text: The TensorFlow that gets imported is linked to the TensorRT version in that file's name.
          fix: If you built it for another, uninstall every other TensorFlow, build again after `bazel clean`, and install that wheel.
        - when: {tensorflow_image: true}
          fix: Install the major version that the file name gives, or use NVIDIA's image `nvcr.io/nvidia/tensorflow`, which has it.
    - id: unnumbered-name-absent
      when: {mentions: '\blib(cu\w{3,}|nvrtc)\.so\W*cannot open'}
      unless:
        - {mentions: '\.so\.\d[.\d]*\W*cannot open'}
        - {framework: tensorflow}
        - {failing_package: [cupy, cupy_backends]}
        - {os: [windows, macos]}
      proven: {missing_library: known}
      text: That name has no number, and pip's wheels and runtime images hold only numbered ones.
      fix: >-
        Find the numbered file with `find / -name '{{missing_library}}.*'`, link `{{missing_library}}` to it in the same folder, and put
        that folder on `LD_LIBRARY_PATH`. If there is none, install the library.
    - id: wheel-folder-not-searched
      when: {missing_vs_torch: same, os: [linux, wsl], likely_cuda: '>=12', engine: torch}
      unless: [{failing_package: torch}, {companion_fails: true}, {shell: notebook}, {already_tried: LD_LIBRARY_PATH}, {installer: conda, torch: '<2.6'}]
      proven: {likely_cuda: '13'}
      text: pip installs that file along with torch, in a folder where other packages do not look.
      fix: 'Start the program from a terminal in which you ran this:'
      command: '{{library_path_command}}'
    - id: built-for-other-cuda
      use: install-package-for-cuda
      unless: {cupy_fault: known, mentions: 'cupy_backends'}
    - id: folder-not-searched
      use: install-folder-not-searched
      unless: [{companion_fails: true}, {missing_vs_torch: other, failing_package: known, engine: torch}, {missing_cudnn: '9', cudnn: '<9'}]
    - id: library-not-installed
      text: The library may not be installed.
      fix: >-
        Install the version that the file name gives; cuDNN, NCCL and TensorRT come separately from the CUDA toolkit. If
        you can do without the GPU, select the CPU in the program's options.
      unless: [{framework: [tensorflow, jax]}, {failing_package: torch}, {companion_fails: true}]
      variants:
        - when: {os: [linux, wsl], failing_package: known}
          unless: {shell: notebook}
          fix: 'To keep the package as it is, get the library from pip; the second line makes it visible in this terminal:'
          command: |-
            {{library_command}}
            {{library_path_command}}
        - when: {missing_cuda: known, nvidia_named: true}
          unless: [{jetson: true}, {missing_vs_toolkit: same}, {mentions: 'nvinfer|libnccl'}]
          fix: >-
            To keep the program as it is, install [CUDA {{missing_cuda}}](https://developer.nvidia.com/cuda-toolkit-archive). It can sit
            beside other versions.
  asks:
    - use: environment
      unless:
        - {failing_package: [torch, cupy, cupy_backends]}
        - {engine: other}
        - {companion_command: known}
        - {missing_vs_torch: other}
        - {mentions: whisper, ctranslate2_command: known}
    - use: package-list
      when: [{failing_package: [torch, cupy, cupy_backends]}, {framework: [tensorflow, jax, cupy, paddle, onnxruntime]}]
      unless: {tensorflow_cuda: known, framework: tensorflow}
    - use: nvcc-version
      when: {framework: [llamacpp, darknet, caffe, tensorrt]}
  sources:
    - https://github.com/PaddlePaddle/PaddleOCR/issues/9049
    - https://github.com/astral-sh/uv/issues/10693
    - https://github.com/iSEE-Laboratory/LLMDet/issues/32
    - https://github.com/SYSTRAN/faster-whisper/issues/1182
  examples:
    match:
      - 'RuntimeError: Library cublas64_12.dll is not found or cannot be loaded'
    ignore:
      - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
      - 'node01:32:32 [0] NCCL INFO NET/Plugin : dlerror=libnccl-net.so: cannot open shared object file'

- id: library-under-other-name
  category: install.missing-library
  title: A CUDA library of another version stands in for the one that is needed
  priority: 1
  match:
    - pattern: 'version \W?(?P<library>lib(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse)\w*\.so[.\d]*)\W? not found'
      line:
        - "ImportError: /usr/lib/libcudart.so.10.1: version `libcudart.so.10.1' not found (required by load_textures.so)"
        - "ImportError: libcublas.so.9.0: version 'libcublas.so.9.0' not found"
      seen_in: daniilidis-group/neural_renderer#107
  summary: The file that was loaded as `{{library}}` is a link to another version, or a renamed copy. That cannot work.
  causes:
    - id: link-to-other-version
      text: The package in the error was built for another CUDA version than the one you have.
      fix: Remove that link, then compile the package again here or install its build for your CUDA.
    - id: real-library-absent
      text: If the package has to stay, it needs the real file.
      fix: Remove the link, and install the version that the file name gives beside yours.
  sources: [https://github.com/daniilidis-group/neural_renderer/issues/107]
  examples:
    ignore:
      - "On my GPU server: ImportError: libstdc++.so.6: version `GLIBCXX_3.4.29' not found"
      - "On my GPU server: libcurl.so.4: version `CURL_OPENSSL_3' not found"
