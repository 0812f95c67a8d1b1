- id: cuda-toolkit-not-found
  category: build.toolkit-missing
  title: The build cannot find the CUDA toolkit
  match:
    - pattern: 'CUDA_HOME (environment variable )?is not set'
      line: 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
      seen_in: 'torch 2.7.1: torch/utils/cpp_extension.py'
    - pattern: 'CUDA_HOME (environment variable )?does not exist'
      line: 'Error: CUDA_HOME does not exist or is not a directory: /usr/local/cuda'
      seen_in: NVIDIA/nccl:bindings/nccl4py/setup.py
    - pattern: 'CUDA_HOME (environment variable )?not set'
      line: 'RuntimeError: CUDA_HOME not set'
      unconfirmed: true
    - pattern: 'CUDA_HOME.* unable to compile CUDA op'
      line: 'MissingCUDAException: CUDA_HOME does not exist, unable to compile CUDA op(s)'
      seen_in: deepspeedai/DeepSpeed:op_builder/builder.py
    - pattern: 'No such file or directory: \W?\S*nvcc(\.exe)?\b'
      line: "error: [Errno 2] No such file or directory: '/usr/local/cuda-10.0/bin/nvcc'"
      seen_in: suyukun666/S2CNet#3
    - pattern: 'unable to execute \W?\S*nvcc(\.exe)?\b'
      line: "unable to execute '/usr/local/cuda-9.2/bin/nvcc': No such file or directory"
      seen_in: michaelzhang-ai/vid2vid#6
    - pattern: 'nvcc(\.exe)?. failed: (No such file|None)'
      line: "error: command '/usr/local/cuda/bin/nvcc' failed: No such file or directory"
      seen_in: 'setuptools 65.5.0: _distutils/spawn.py'
    - pattern: 'make\S* \S*nvcc: (Command not found|No such file)'
      line: 'make: /usr/local/cuda/bin/nvcc: Command not found'
      seen_in: BVLC/caffe#2728
    - pattern: 'nvcc: (not found|No such file or directory)\s+(ninja|make|\[\d+/\d+\])'
      line: "/bin/sh: 1: /usr/bin/nvcc: not found\nninja: build stopped: subcommand failed."
      seen_in: turboderp/exllama#293
    - pattern: 'NVCC returned an error[^\n]*\s+([^\n]*\s+)?\S*sh: (\d+: )?nvcc: (command )?not found'
      line: "RuntimeError: NVCC returned an error. See below for full command line and output log:\n\n/bin/sh: 1: nvcc: not found"
      seen_in: 'NVlabs/stylegan2: dnnlib/tflib/custom_ops.py'
    - pattern: 'The CUDA (nvcc|lib64) path could not be located in'
      line: 'OSError: The CUDA lib64 path could not be located in /usr/lib64'
      seen_in: Guanghan/lighttrack#1, pierrepaleo/pypwt#3
    - pattern: 'nvcc binary could not be located'
      line: 'OSError: The nvcc binary could not be located in your $PATH.'
      seen_in: rbgirshick/py-faster-rcnn:lib/setup.py
    - pattern: '(Could not|cannot|Failed to|unable to) find .?nvcc'
      line: 'Could not find nvcc, please set CUDAToolkit_ROOT.'
      seen_in: 'cmake 3.25.1: Modules/FindCUDAToolkit.cmake'
    - pattern: 'nvcc was not found'
      line: 'RuntimeError: flash_attn was requested, but nvcc was not found.'
      seen_in: Dao-AILab/flash-attention#509
    - pattern: 'CUDA Toolkit not found'
      line: 'CMake Error at CMakeLists.txt:183 (message): CUDA Toolkit not found'
      seen_in: 'llama-cpp-python 0.3.38: ggml/src/ggml-cuda/CMakeLists.txt'
    - pattern: 'Could not find compiler set in environment variable CUDACXX'
      line: 'Could not find compiler set in environment variable CUDACXX:'
      seen_in: 'cmake 3.25.1: its output'
    - pattern: 'No CMAKE_CUDA_COMPILER could be found'
      line: 'No CMAKE_CUDA_COMPILER could be found.'
      seen_in: limbo018/DREAMPlace#63
    - pattern: 'CMAKE_CUDA_COMPILER-NOTFOUND'
      line: 'CMAKE_CUDA_COMPILER-NOTFOUND is not a full path and was not found in the PATH.'
      unconfirmed: true
    - pattern: 'No CUDA toolset found'
      line: 'No CUDA toolset found.'
      seen_in: zhiqwang/yolort#393
    - pattern: 'Could NOT find CUDA(Toolkit)? \(missing'
      line: '-- Could NOT find CUDA (missing: CUDA_NVCC_EXECUTABLE CUDA_INCLUDE_DIRS CUDA_CUDART_LIBRARY)'
      seen_in: 'cmake 3.25.1: its output'
    - pattern: 'Specify CUDA_TOOLKIT_ROOT_DIR'
      line: 'Specify CUDA_TOOLKIT_ROOT_DIR'
      seen_in: 'cmake 3.25.1: Modules/FindCUDA.cmake'
    - pattern: 'CUDA_TOOLKIT_ROOT_DIR not found'
      line: 'CUDA_TOOLKIT_ROOT_DIR not found or specified'
      seen_in: 'cmake 3.25.1: Modules/FindCUDA.cmake'
    - pattern: 'Caffe2 version uses CUDA but I cannot find the CUDA'
      line: 'Your installed Caffe2 version uses CUDA but I cannot find the CUDA libraries.'
      seen_in: 'torch 2.7.1: torch/share/cmake/Caffe2/Caffe2Config.cmake'
    - pattern: 'NotImplementedError: Cuda is not availabel'
      line: 'NotImplementedError: Cuda is not availabel'
      seen_in: CharlesShang/DCNv2:setup.py at 1a1c100
    - pattern: 'Unable to (find|locate) (the )?CUDA (toolkit|installation|root)'
      line: 'RuntimeError: Unable to locate the CUDA toolkit'
      unconfirmed: true
    - pattern: '(Could not|Cannot|Can.t|Failed to) (find|locate) (the |a |any )?(CUDA_HOME|CUDA (installation|toolkit|compiler))'
      line:
        - 'Cuda Configuration Error: Cannot find cuda toolkit path.'
        - 'RuntimeError: Cannot find CUDA_HOME. CUDA must be available to build the package.'
      seen_in: tensorflow/tensorflow#25812
    - pattern: 'No CUDA toolkit found'
      line: 'RuntimeError: No CUDA toolkit found'
      unconfirmed: true
    - pattern: 'Your CUDA environment is invalid'
      line: 'Exception: Your CUDA environment is invalid. Please check above error log.'
      context: 'JetPack 5.1'
      seen_in: cupy/cupy:install/cupy_builder/cupy_setup_build.py
    - pattern: 'name .bare_metal_version. is not defined'
      line: "NameError: name 'bare_metal_version' is not defined"
      unconfirmed: true
  # Environment reports print this, usually with a full path, on machines that need no toolkit.
  hints:
    - pattern: '(^|[\s''":])nvcc\W*(: |is )?(command )?not (found|recognized)'
      line: 'I get an error when I build for my GPU: nvcc not found'
    - pattern: '(找不到|没有)\s*nvcc'
      line: '编译 CUDA 扩展报错，找不到 nvcc'
    - pattern: 'CUDA_HOME\s*(不存在|未设置|没有设置|找不到)'
      line: '安装时报错，CUDA_HOME不存在'
  # CUDA was optional, since CMake finished without it, and the build fails later.
  unless: {mentions: 'Could NOT find CUDA[\s\S]*Build files have been written[\s\S]*\berror\b'}
  explains: [extension-without-cuda]
  summary:
    - when: {mentions: 'No CUDA toolset found'}
      text: CMake's Visual Studio generator looks for CUDA's build rules inside Visual Studio, not for `nvcc`.
    - when: {engine: torch, mentions: 'torch'}
      unless: [{os: macos}, {mentions: 'path could not be located in'}]
      text: Compiling needs the full toolkit with `nvcc`. Neither the driver nor torch includes it.
    - unless: [{os: macos}, {mentions: 'path could not be located in'}]
      text: Compiling needs the full toolkit with `nvcc`, which the driver does not include.
  causes:
    - cuda-on-in-cpu-build
    - id: setup-expects-linux-layout
      when: {mentions: 'The CUDA (nvcc|lib64) path could not be located in'}
      proven: true
      text: This `setup.py` wants one folder that holds `bin/nvcc`, `include` and `lib64`.
      fix: Set `CUDAHOME` (without an underscore) to such a toolkit. With a distribution's or conda's, change `lib64` to `lib` in its `locate_cuda`.
      variants:
        - when: {mentions: 'could not be located in \w:[\\/]'}
          text: Your toolkit is fine. This `setup.py` is written for Linux, and looks for `nvcc` without `.exe`.
          fix: >-
            Build under WSL, or with a Windows version of that file. Changing `nvcc` to `nvcc.exe` and `lib64` to `lib/x64` gets past
            this line, but its compiler settings are gcc's too.
    - id: visual-studio-integration-missing
      text: CUDA's Visual Studio integration is missing.
      fix: >-
        Copy the files in the toolkit's `extras\visual_studio_integration\MSBuildExtensions` to Visual Studio's
        `BuildCustomizations` folder, or install the toolkit again after Visual Studio.
      when: {mentions: 'No CUDA toolset found'}
    - id: cmake-toolset-by-path
      text: CMake can use the toolkit without that integration.
      fix: Configure an empty build folder with `-T cuda="DIR"`, where `DIR` is the toolkit's folder, or with `-G Ninja` in the x64 Native Tools prompt.
      when: {mentions: 'No CUDA toolset found'}
    - id: cudacxx-names-no-file
      when: {mentions: 'compiler set in environment variable CUDACXX'}
      proven: true
      text: '`CUDACXX` names an `nvcc` that is not there.'
      fix: Set it to the one that you have, also in the build script, and configure an empty build folder.
    - id: cuda-home-is-list
      text: '`CUDA_HOME` holds a list of paths.'
      fix: Set it to the one folder, such as `/usr/local/cuda`, with no colon.
      when: {mentions: '[\w''"]:/usr/local/cuda\S*/bin/nvcc'}
      proven: true
    - id: setup-sees-no-gpu
      when: {mentions: 'No CUDA runtime is found, using CUDA_HOME[\s\S]*Cuda is not availabel'}
      proven: {gpu_named: true}
      text: The toolkit was found. This `setup.py` also demands that torch sees a GPU, and it sees none.
      fix: >-
        Build where `torch.cuda.is_available()` is true. Without a GPU, as in `docker build`, take that test out of `setup.py` and
        set `TORCH_CUDA_ARCH_LIST`.
    - id: deepspeed-imported-needlessly
      when:
        - {traceback_shows: '(transformers|accelerate)[\\/][\s\S]*deepspeed[\\/]+ops'}
        - {traceback_shows: 'deepspeed[\\/]+ops', reporter_says: 'inference|\bdemo\b|推理'}
      unless: {mentions: 'setup\.py|--deepspeed|\bzero.?[123]|ds_config'}
      text: Transformers and Accelerate can import DeepSpeed just because it is installed, and it looks for `nvcc` as it loads.
      fix: 'If you do not train with it, remove it:'
      command: python -m pip uninstall -y deepspeed
    - id: toolkit-not-installed
      text: The toolkit is probably not installed.
      fix: >-
        Install CUDA Toolkit {{likely_cuda|in the version that your framework was built for}}; conda's `cudatoolkit` has
        no compiler.
      unless: [{nvcc: known, container: false}, {nvcc: known, toolkit_installed: false}, {toolkit_installed: true, container: false}, {os: macos}, {os: windows, mentions: '--cuda_home|GPU Computing Toolkit'}]
      proven: {toolkit_installed: false, cuda_image: runtime}
      variants:
        - when: {jetson: true, container: false}
          unless: [{mentions: 'amd64|\bx86'}, {os: windows}]
          fix: On a Jetson it comes with JetPack. Run `sudo apt install nvidia-jetpack`, or on older releases use NVIDIA's installer for JetPack.
        # FlashAttention's warning speaks of Docker wherever it runs.
        - when: {container: true}
          unless: [{mentions: 'only images whose names contain', reporter_names_container: false}, {reporter_says: '\b(no|not|without) (using |in )?docker'}]
          fix: >-
            Use a `devel` image of CUDA {{likely_cuda|in the version you need}}; the `runtime` and `base` ones have no
            compiler.
        - when: {cluster: true}
          fix: Load the module for CUDA {{likely_cuda|in the version you need}} in the job as well as in your shell.
        - when: {installer: conda, likely_cuda: '>=12'}
          unless: [{shell: notebook}, {os: windows}]
          fix: "conda's `cudatoolkit` has no compiler. Install the whole toolkit in torch's version, then build again:"
          command: |-
            conda install -c conda-forge cuda-toolkit={{likely_cuda}}
            export CUDA_HOME=$CONDA_PREFIX
            export CPATH=$(echo $CONDA_PREFIX/targets/*/include)${CPATH:+:$CPATH}
        - when: {installer: conda, likely_cuda: ['11.6', '11.7', '11.8']}
          unless: [{shell: notebook}, {os: windows}]
          fix: "conda's `cudatoolkit` has no compiler. Install the whole toolkit in torch's version, then build again:"
          command: |-
            conda install -c nvidia/label/cuda-{{likely_cuda}}.0 cuda-toolkit
            export CUDA_HOME=$CONDA_PREFIX
        - when: {installer: conda, engine: torch}
          unless: [{likely_cuda: known}, {os: windows}]
          fix: >-
            conda's `cudatoolkit` has no compiler. Run `conda install -c conda-forge cuda-toolkit=VERSION` with the version in
            `torch.version.cuda` (for 11.8, `conda install -c nvidia/label/cuda-11.8.0 cuda-toolkit`), and set `CUDA_HOME` to `$CONDA_PREFIX`.
        - when: {no_root: true}
          unless: {os: windows}
          fix: >-
            Install CUDA Toolkit {{likely_cuda|in your framework's version}} into your home folder: its runfile needs no root with
            `--toolkit --installpath=DIR`. Then point `CUDA_HOME` there.
        - when: {framework: [llamacpp, darknet, caffe]}
          fix: Install a CUDA Toolkit that the project and your driver support.
    - use: flash-attention-wheel
      when: {mentions: 'flash_attn was requested, but nvcc was not found'}
      likely: {toolkit_installed: false}
    - id: toolkit-not-on-path
      text: If it is installed, the build does not look there.
      fix: Set `CUDA_HOME` to the folder that holds `bin/nvcc`, often `/usr/local/cuda`, and add that `bin` to `PATH`.
      changes: [CUDA_HOME, PATH]
      unless: [{os: macos}, {mentions: 'No CUDA toolset found'}]
      likely: {hosted: known}
      variants:
        - when: {cuda_home_given: true, mentions: 'CUDA_HOME environment variable is not'}
          text: The `CUDA_HOME` that you set may not reach the build.
          fix: Set it in the very terminal or job that builds, and do not build with `sudo`, which drops it.
        - when: {build_system: bazel}
          text: The folder that Bazel was given for the toolkit does not exist, or the setting does not reach it.
          fix: >-
            Set `CUDA_TOOLKIT_PATH` to the real, versioned folder that holds `bin/nvcc` (`./configure` does so), and build after
            `bazel clean --expunge`.
        - when: {mentions: 'CUDA_TOOLKIT_ROOT_DIR'}
          fix: Configure an empty build folder with the folder that holds `bin/nvcc` in `-DCUDA_TOOLKIT_ROOT_DIR`.
          changes: DCUDA_TOOLKIT_ROOT_DIR
        - when: {build_system: cmake}
          fix: Delete the build folder, put the toolkit's `bin` on `PATH`, and set `CUDACXX` to the full path of its `nvcc`.
          changes: [CUDACXX, DCMAKE_CUDA_COMPILER]
        - when: {os: windows}
          fix: Set `CUDA_HOME` and `CUDA_PATH` to the folder that holds `bin\nvcc.exe`, then open a new terminal.
          changes: [CUDA_HOME, CUDA_PATH]
    - use: install-fitting-torch
      text: Torch may be a CPU-only build, which reports this even when `CUDA_HOME` is set.
      when: {mentions: 'CUDA_HOME environment variable'}
      unless: [{torch_build: cuda}, {os: macos}]
      likely: [{nvcc: known}, {cuda_home_given: true}]
      proven: {torch_build: cpu, cuda_home_given: true}
    - use: install-no-nvidia-gpu
      when: {os: macos}
  asks:
    - use: nvcc-version
      unless: {os: macos}
  sources:
    - https://github.com/pytorch/extension-cpp/issues/26
    - https://github.com/CSAILVision/gandissect/issues/19
  examples:
    ignore:
      - "/bin/sh: 1: nvcc: not found\nKeyError: 'content'"

- id: cuda-headers-not-found
  category: build.toolkit-missing
  title: The build cannot find CUDA's headers or libraries
  priority: 1
  match:
    - pattern: '\b(?P<header>(cuda|cublas|cusparse|cusolver|curand|cufft|cudnn|nccl|nvrtc|NvInfer)\w*\.h)\W*(No (such )?file|file not found|not found|没有那个文件)'
      line:
        - 'include/darknet.h:14:30: fatal error: cuda_runtime.h: No such file or directory'
        - 'ops.cpp:1:10: fatal error: cusparse.h: No such file or directory'
      seen_in: pjreddie/darknet#553
    - pattern: 'error: \W?(nv/target|crt/host_\w+\.h|(thrust|cub)/[\w/]+\.(h|cuh)|cuda/std/\w+)\W*(No such file|file not found|没有那个文件)'
      line:
        - 'ops.cpp:1:10: fatal error: nv/target: No such file or directory'
        - 'ops.cpp:1:10: fatal error: thrust/complex.h: No such file or directory'
      seen_in: 'gcc 12.2: its output'
    - pattern: '(cannot open (source|include) file|无法打开(包括|源)文件)\W*(?P<header>(cuda|cublas|cusparse|cusolver|curand|cudnn)\w*\.h)'
      line: "fatal error C1083: Cannot open include file: 'cuda_runtime.h'"
      seen_in: 'Jimver/cuda-toolkit#109'
    - pattern: 'cannot find -l(cudart|cublas|cudnn|curand|cusparse|cusolver|cufft|nvrtc|nccl|cudadevrt)\w*'
      line: '/usr/bin/ld: cannot find -lcudnn: No such file or directory'
      seen_in: 'gcc 12.2: its output'
    - pattern: 'Could not find any (lib)?(cuda|cudnn|cublas|nccl)\w*\.(h|so)'
      line: "Could not find any cudnn.h, cudnn_version.h matching version '' in any subdirectory:"
      seen_in: tensorflow/tensorflow#48438
    - pattern: 'Cannot find cudnn\.h'
      line: 'Cuda Configuration Error: Cannot find cudnn.h under /usr/local/cuda'
      seen_in: tensorflow/tensorflow#25960
    - pattern: 'Cannot find cudnn install path'
      line: 'Auto-Configuration Error: Cannot find cudnn install path.'
      seen_in: tensorflow/tensorflow#10708
    - pattern: 'No library found under: \S*(cud|cublas|cusolver|cufft|curand|cusparse|cupti|nccl)'
      line: 'No library found under: /usr/local/cuda-11.1/targets/x86_64-linux/lib/libcudart.so.11.1'
      seen_in: tensorflow/tensorflow#43588
    - pattern: 'Cannot find libcudnn'
      line: 'Cuda Configuration Error: Cannot find libcudnn.so.7'
      unconfirmed: true
    - pattern: 'Cannot find cuda library'
      line: 'Cuda Configuration Error: Cannot find cuda library libcudnn.so.7'
      unconfirmed: true
    - pattern: 'Caffe2 version uses cuDNN but I cannot find the cuDNN'
      line: 'Your installed Caffe2 version uses cuDNN but I cannot find the cuDNN libraries.'
      seen_in: 'libtorch: share/cmake/Caffe2/Caffe2Config.cmake'
    - pattern: 'Could NOT find CUDNN\b'
      line: 'Could NOT find CUDNN (missing: CUDNN_LIBRARY_PATH CUDNN_INCLUDE_PATH)'
      seen_in: 'torch 2.7.1: FindCUDNN.cmake'
    - pattern: 'cannot open (input )?file .(cudart|cublas|cudnn|curand|cusparse)\w*\.lib'
      line: "LINK : fatal error LNK1181: cannot open input file 'cudart.lib'"
      unconfirmed: true
  ignore:
    - pattern: 'cuda_config\.h'
      line: 'fatal error: cuda/cuda_config.h: No such file or directory'
    - pattern: 'cuda_(kernel_helper|device_functions|launch_config)\.h'
      line: 'fatal error: tensorflow/core/util/cuda_kernel_helper.h: No such file or directory'
    - pattern: '\b(ATen|c10|torch|THC)[\\/][\w\\/]*\.h\W*No such'
      line: 'grid.cu:4:10: fatal error: ATen/cuda/CUDAGeneratorImpl.h: No such file or directory'
  # configure asks for other folders, and then finds them.
  unless: {mentions: 'in any subdirectory[\s\S]*(Found cuDNN \S+ in:|Configuration finished)'}
  causes:
    - cuda-on-in-cpu-build
    - id: header-newer-than-toolkit
      when: {header: [cuda_fp8.h, cuda_fp6.h, cuda_fp4.h]}
      proven: true
      text: That header came with CUDA 12.8, so the toolkit that this build uses is older.
      fix: Install a later toolkit, point `CUDA_HOME` at it and put its `bin` first on `PATH`. An old `/usr/bin/nvcc` often comes first.
      variants:
        - when: {header: cuda_fp8.h}
          text: That header came with CUDA 11.8, so the toolkit that this build uses is older.
    - id: cudnn-headers-partly-copied
      when: {mentions: 'cudnn\.h[:(][\d:]+\)?:? fatal error[^\n]*cudnn_\w+\.h'}
      proven: true
      text: From version 8 cuDNN has several headers, and only `cudnn.h` was copied.
      fix: Copy all of `cudnn*.h` from cuDNN's `include` folder to where that `cudnn.h` is.
    - id: cudnn-version-header-moved
      text: cuDNN 8 keeps its version in `cudnn_version.h`, where TensorFlow before 2.3 does not look.
      fix: Build with cuDNN 7, or replace `cudnn.h` with `cudnn_version.h` in `third_party/gpus/find_cuda_config.py`.
      when: [{mentions: 'find any cudnn\.h matching version .[89]'}, {mentions: 'find any cudnn\.h matching', cudnn: '>=8'}]
      proven: {gpu_named: true}
    - id: cmake-misreads-cudnn-version
      when: {mentions: 'find CUDNN: Found unsuitable version "\.\."'}
      proven: {gpu_named: true}
      text: cuDNN is there. From version 8 it keeps its number in `cudnn_version.h`, where this project does not look.
      fix: Build a later release (of OpenCV, 4.4), or replace `cudnn.h` with `cudnn_version.h` where its `FindCUDNN.cmake` reads the version.
    - id: torch-cmake-lacks-cudnn
      when: {mentions: 'Caffe2 version uses cuDNN but'}
      proven: {gpu_named: true}
      text: Building against this torch needs cuDNN with its headers, which the toolkit does not include.
      fix: Install cuDNN for your CUDA version, set `CUDNN_ROOT` to the folder above its `include`, and build from clean.
    - id: cccl-in-own-folder
      when: {likely_toolkit: '>=13', mentions: 'error: \W?(thrust|cub|cuda/std)/'}
      unless: {installer: conda}
      proven: true
      text: CUDA 13 moved Thrust, CUB and libcu++ to `include/cccl`, where only `nvcc` looks by itself.
      fix: Add the toolkit's `include/cccl` to the include path of the C++ files, or to `CPATH`.
    - id: cub-not-in-toolkit
      when: {mentions: 'error: \W?cub/[\w/]+\.cuh\W*No such'}
      unless: {likely_toolkit: '>=11'}
      text: CUB is part of the toolkit only from CUDA 11.
      fix: Build with CUDA 11 or later, or download CUB 1.10 and add its folder to the include path (for PyTorch3D, as `CUB_HOME`).
    - id: runtime-keeps-its-name
      when: {mentions: 'No library found under: \S*libcudart\.so\.11\.[1-8]'}
      proven: {gpu_named: true}
      text: Every CUDA 11 names its runtime `libcudart.so.11.0`, which this checkout does not know. Your toolkit is intact.
      fix: Build TensorFlow 2.4 or later, or build this checkout with CUDA 11.0.
    - id: tensorflow-include-path
      text: TensorFlow's headers name CUDA's by a path that exists only in its source tree.
      fix: In TensorFlow's `include` folder, make `third_party/gpus/cuda` a link to the toolkit's folder.
      when: {mentions: 'error: third_party/gpus/cuda/include/'}
      unless: {mentions: '\./tensorflow/\S+ fatal error: third_party/gpus'}
      proven: {gpu_named: true}
    - id: tensorflow-search-paths
      when: {mentions: 'Could not find any \S+ (\S+ )?(matching version \S+ )?in any subdirectory|No library found under'}
      proven: {gpu_named: true}
      text: TensorFlow's `configure` looks only under the base folders that it lists, and for the version that it was told.
      fix: >-
        Give it the folders above `include` and `lib64` for CUDA, cuDNN and NCCL together, as in
        `TF_CUDA_PATHS=/usr/local/cuda,/usr`, and the versions that are really there. Conda's `cudatoolkit` has no headers.
      variants:
        - when: {mentions: 'find any cudnn'}
          fix: >-
            Install cuDNN with its headers, which the toolkit does not include. Give `configure` the version that is really
            there, and the folders above `include` for both, as in `TF_CUDA_PATHS=/usr/local/cuda,/usr`.
        - when: {mentions: '/opt/cuda\b'}
          fix: Give it `/opt/cuda,/usr` as the base paths (`TF_CUDA_PATHS`), and the versions that are really there.
    - id: tensorflow-cudnn-folder
      when: {mentions: 'Configuration Error: Cannot find cudnn(\.h| install)'}
      proven: {gpu_named: true}
      text: TensorFlow's `configure` wants one cuDNN folder that holds both `include/cudnn.h` and the libraries.
      fix: Copy the header and `libcudnn*` into the toolkit's `include` and `lib64`, and name the toolkit's own folder when it asks.
      variants:
        - when: {os: windows}
          fix: >-
            Copy cuDNN's `bin`, `include` and `lib` into the toolkit's folder, set `CUDNN_INSTALL_PATH` to that, and configure and
            build in the same terminal.
    - id: cudnn-lib-elsewhere
      when: {cudnn: known, mentions: 'open (input )?file .cudnn\w*\.lib'}
      proven: {cudnn: known}
      text: Builds look for `cudnn.lib` in `lib\x64`, and cuDNN's releases for Windows differ in where they put it.
      fix: Find the file in your cuDNN folder, and copy the `.lib` files beside it into the toolkit's `lib\x64`.
    - use: install-no-nvidia-gpu
      when: {os: macos}
      unless: {likely_toolkit: known}
      proven: {os: macos}
    - id: cuda-on-in-mobile-build
      when: {mentions: 'linux-android\w*-(gcc|g\+\+|clang)|androidndk|android-ndk'}
      proven: {build_system: bazel}
      text: CUDA is switched on in a build for Android, whose compiler has no CUDA headers.
      fix: Configure again with CUDA off, and build from clean.
      variants:
        - when: {build_system: bazel}
          fix: Run `./configure` again and decline CUDA, then `bazel clean`, and build without `--config=cuda`.
    - id: conda-has-no-lib64
      when: {mentions: '-L\S*/envs/[\w.-]+/lib64 [\s\S]*cannot find -lcudart'}
      proven: {installer: conda}
      text: The build looks in the environment's `lib64`, and conda puts the toolkit's libraries into `lib`.
      fix: 'Name that folder, and build again in the same terminal:'
      command: export LIBRARY_PATH=$CONDA_PREFIX/lib:$LIBRARY_PATH
      changes: LIBRARY_PATH
    - id: separate-library-missing
      text: cuDNN, NCCL and TensorRT are not part of the toolkit.
      fix: Install the development package of the missing one for your CUDA version, and give its folder to the build.
      when: {mentions: '(cudnn|nccl|NvInfer)\w*\.(h|lib)\W*(No |file not|not found|没有)|(find|file)\W+(any )?(lib)?(cudnn|nccl|NvInfer)|find -l(cudnn|nccl)|library libcudnn'}
      variants:
        - when: {mentions: 'Cannot find cudnn\.h under \S*lib(64)?\b'}
          text: The build was given cuDNN's `lib` folder, and looks for `include` inside it.
          fix: Give it the folder above, which holds both.
        - when: {jetson: true}
          unless: [{mentions: 'amd64|\bx86'}, {mentions: 'nccl|\bhost\b'}]
          text: cuDNN and TensorRT are not part of the toolkit; on a Jetson they come with JetPack.
          fix: Run `sudo apt install nvidia-jetpack`, or on older releases use NVIDIA's installer for JetPack.
        - when: {mentions: 'NvInfer\w*\.h\W*No such'}
          text: That header is TensorRT's, which is not part of the toolkit.
          fix: Install TensorRT with its development files for your CUDA version, and give its `include` and `lib` folders to the build.
        - when: {header: cudnn.h}
          text: That header is cuDNN's, which is not part of the toolkit.
          fix: Install cuDNN with its headers for your CUDA version. From an archive, copy its `include` and `lib` files into the toolkit's folders.
        - when: {header: nccl.h}
          text: That header is NCCL's, which is not part of the toolkit.
          fix: Install its development package (`libnccl-dev`, or conda-forge's `nccl`) for your CUDA version, and give its folder to the build.
    - id: partial-toolkit
      text: Only a part of the toolkit may be installed.
      fix: >-
        Install the whole CUDA Toolkit {{likely_cuda|in the version of your `nvcc`}} with its `-dev` packages.
        Conda's `cudatoolkit` and `cuda-nvcc`, and `runtime` images, lack the headers.
      unless:
        - {mentions: '(find( any)?|error:|file) \W?(lib)?(cudnn|nccl|NvInfer)|find -l(cudnn|nccl)'}
        - {build_system: bazel}
        - {build_system: cmake, mentions: 'CUDA compiler identification is NVIDIA|Building CUDA object|--cuda_home'}
        - {header: [cudnn.h, nccl.h, NvInfer.h]}
        # A toolkit that has `nvcc` has these too, unless conda or pip installed it in pieces.
        - {header: [cuda.h, cuda_runtime.h], nvcc: known, runs_from_source: false}
      variants:
        - when: {jetson: true}
          unless: [{mentions: 'amd64|\bx86'}, {os: windows}]
          fix: On a Jetson, install all of it with `sudo apt install nvidia-jetpack`, or on older releases with NVIDIA's installer for JetPack.
        - when: {installer: conda, mentions: 'error: \W?(nv/target|thrust/|cub/|cuda/std/)'}
          text: That header is in conda's `cuda-cccl`, which is missing or is for another CUDA than `nvcc`.
          fix: Install `cuda-cccl` in the version of your `nvcc`, from the same channel; left unpinned, conda takes the newest.
        - when: {installer: conda, likely_cuda: '>=12', toolkit_installed: false}
          unless: [{shell: notebook}, {os: windows}, {container: true}]
          fix: 'conda''s `cudatoolkit` and `cuda-nvcc` lack these files. Install the whole toolkit in torch''s CUDA version, and build again:'
          command: |-
            conda install -c conda-forge cuda-toolkit={{likely_cuda}}
            export CUDA_HOME=$CONDA_PREFIX
            export CPATH=$(echo $CONDA_PREFIX/targets/*/include)${CPATH:+:$CPATH}
        - when: {installer: conda, likely_cuda: ['11.6', '11.7', '11.8'], toolkit_installed: false}
          unless: [{shell: notebook}, {os: windows}, {container: true}]
          fix: 'conda''s `cudatoolkit` and `cuda-nvcc` lack these files. Install the whole toolkit in torch''s CUDA version, and build again:'
          command: |-
            conda install -c nvidia/label/cuda-{{likely_cuda}}.0 cuda-toolkit
            export CUDA_HOME=$CONDA_PREFIX
    - id: toolkit-folders-not-searched
      text: The compiler may not be looking in the toolkit's folders.
      fix: >-
        Point `CUDA_HOME` at the toolkit, and add its `include` to `CPATH` and its `lib64` to `LIBRARY_PATH`.
      changes: [CPATH, LIBRARY_PATH]
      likely: [{mentions: 'cannot find -l'}, {toolkit_installed: true}, {header: [cuda.h, cuda_runtime.h, cuda_runtime_api.h], runs_from_source: false, container: false}]
      proven: {build_system: cmake, likely_toolkit: known, mentions: 'fatal error: cuda_runtime\w*\.h'}
      unless: {build_system: bazel}
      variants:
        - when: {build_system: cmake, mentions: 'fatal error: cuda_runtime\w*\.h'}
          text: The failing file is plain C++, and its target is not given the toolkit's `include` folder.
          fix: Link that target to `CUDA::cudart`, or export `CPATH` with that folder before you build.
          changes: CPATH
        - when: {installer: conda, toolkit_installed: true}
          unless: [{os: windows}, {shell: notebook}, {cpu_arch: arm}, {mentions: '/usr/local/cuda'}]
          text: conda keeps the toolkit's headers and libraries in other folders than the build expects.
          fix: 'Name them, and build again in the same terminal:'
          command: |-
            export CPATH=$CONDA_PREFIX/targets/x86_64-linux/include:$CPATH
            export LIBRARY_PATH=$CONDA_PREFIX/targets/x86_64-linux/lib:$CONDA_PREFIX/lib:$LIBRARY_PATH
          changes: [CPATH, LIBRARY_PATH]
        - when: {os: windows}
          fix: >-
            Point `CUDA_HOME` and `CUDA_PATH` at the toolkit, and check that its `include` folder is among the
            project's.
        - when: {mentions: 'conda'}
          unless: {cpu_arch: arm}
          fix: >-
            Point `CUDA_HOME` at the toolkit, and add its `include` to `CPATH` and its `lib64` to `LIBRARY_PATH`. Conda keeps
            them under `targets/x86_64-linux`.
          changes: [CPATH, LIBRARY_PATH]
        - when: {mentions: 'cannot find -l'}
          text: The linker does not look in the toolkit's folder.
          fix: Add `-L/usr/local/cuda/lib64`, or wherever your toolkit is, to the project's linker flags, or that folder to `LIBRARY_PATH`.
          changes: LIBRARY_PATH
        - when: {build_system: make}
          fix: Check the CUDA folder that the Makefile or its config names, or add the toolkit's `include` folder to `CPATH`.
          changes: CPATH
    - use: build-with-tested-versions
      when: [{tensorflow_vs_toolkit: other}, {tensorflow_cudnn_fits: false}]
    - id: bazel-not-given-cuda
      when: {build_system: bazel}
      last_resort: true
      text: Bazel sees only the CUDA files that were found when the build was configured, and ignores `CPATH`.
      fix: Check that the toolkit holds the missing file. Then run `bazel clean --expunge`, configure again, and build with `--config=cuda`.
    - id: other-cuda-expected
      unless: [{build_system: [bazel, cmake]}, {mentions: 'torch[\\/]+include'}, {header: [cudnn.h, nccl.h, NvInfer.h]},
        {mentions: '(find( any)?|error:|file) \W?(lib)?(cudnn|nccl|NvInfer)|find -l(cudnn|nccl)'}]
      text: The project may be written for another CUDA version, or name a fixed path.
      fix: Build with the version that its instructions name, and correct any CUDA path in its Makefile or `setup.py`.
  asks:
    - use: nvcc-version
      unless: {likely_toolkit: known}
  sources:
    - https://github.com/facebookresearch/maskrcnn-benchmark/issues/685
    - https://github.com/tensorflow/tensorflow/issues/44574
    - https://github.com/tensorflow/tensorflow/issues/34428
    - https://github.com/tensorflow/tensorflow/blob/00f0938ae85c7dd68b44b4d80a873f42b1dca16a/third_party/gpus/find_cuda_config.py
  examples:
    ignore:
      - 'fatal error: ffi.h: No such file or directory'

- id: nvcc-differs-from-torch
  category: build.toolkit-mismatch
  title: The CUDA toolkit is not the version that torch was built with
  priority: 2
  match:
    - pattern: 'detected CUDA version \(?[\d.%s]*\)? ?mismatches'
      line:
        - 'RuntimeError: The detected CUDA version (10.1) mismatches the version that was used to compile'
        - "RuntimeError: ('The detected CUDA version (%s) mismatches the version that was used to compilePyTorch (%s).', '13.0', '12.8')"
      seen_in: graphdeco-inria/gaussian-splatting#605
    - pattern: 'mismatches the version that was used to compile'
      line: 'RuntimeError: The detected CUDA version (12.2) mismatches the version that was used to compile PyTorch (11.3).'
      seen_in: 'torch 2.7.1: torch/utils/cpp_extension.py'
    - pattern: 'Installed CUDA version [\d.]+ does not match( the version torch was compiled with)?'
      line: 'Exception: >- DeepSpeed Op Builder: Installed CUDA version 12.1 does not match the version torch was compiled with 11.8'
      seen_in: enhuiz/vall-e#107
    - pattern: 'Cuda extensions are being compiled with a version of Cuda that does not match'
      line: 'RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries.'
      seen_in: NVIDIA/apex:setup.py
  # DeepSpeed says this of a difference that it lets pass.
  ignore:
    - pattern: '(accepting|Allowing) this combination'
      line: 'Installed CUDA version 12.2 does not match the version torch was compiled with 12.1 but since the APIs are compatible, accepting this combination'
  explains: [build.unsupported-arch, build.host-compiler, extension-never-built]
  summary:
    - when: {nvcc_vs_torch: major}
      text: The build used CUDA {{nvcc}} and torch was built with {{torch_cuda}}; the major versions have to agree.
    - The `nvcc` that compiles an extension has to go with `torch.version.cuda`. The version in `nvidia-smi` plays no part.
  causes:
    - id: strict-minor-version-check
      text: This package insists on the same minor version, which torch does not.
      fix: For DeepSpeed, run with {{env:DS_SKIP_CUDA_CHECK=1}}; for apex, remove that check from its `setup.py`.
      changes: DS_SKIP_CUDA_CHECK=1
      when: {nvcc_vs_torch: minor, mentions: 'deepspeed|apex'}
    - use: install-toolkit-for-torch
      text: The build picks up another toolkit; `CUDA_HOME` counts before the `nvcc` on `PATH`.
    - torch-must-change
    - id: isolated-build-torch
      text: pip built against a torch of its own.
      fix: Add `--no-build-isolation`, so that the build uses the torch you installed.
      changes: --no-build-isolation
      when: {mentions: 'pip-build-env|builds-v0'}
      likely: {mentions: 'pip-build-env|builds-v0'}
  sources:
    - https://github.com/PKUHaoWang/EmbodiedOcc2/issues/6
  examples:
    ignore:
      - 'UserWarning: The detected CUDA version (12.4) has a minor version mismatch with the version that was used to compile PyTorch (12.1).'

- id: nvcc-too-old-for-code
  category: build.toolkit-mismatch
  title: The CUDA toolkit is not a version that this code accepts
  match:
    - pattern: 'is only supported on CUDA 1\d(\.\d)? and above'
      line: 'RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.'
      seen_in: Dao-AILab/flash-attention:setup.py
    - pattern: 'CUDA \(?1\d\.\d\)? or (higher|newer|later) is required'
      line: 'RuntimeError: CUDA 12.0 or higher is required to build the package.'
      seen_in: thu-ml/SageAttention:setup.py
    - pattern: 'Could NOT find CUDA\w*: Found unsuitable version'
      line: 'Could NOT find CUDA: Found unsuitable version "9.2", but required is exact'
      seen_in: tensorflow/tensorflow#24832
    - pattern: 'nvcc fatal\s*: Value .c\+\+(17|20). is not defined for option .std'
      line: "nvcc fatal   : Value 'c++17' is not defined for option 'std'"
      seen_in: LizardByte/Sunshine#229
    - pattern: 'nvcc fatal\s*: Unknown option .-*(generate-dependencies-with-compile|threads|compress-mode)'
      line: "nvcc fatal   : Unknown option '-generate-dependencies-with-compile'"
      seen_in: 'sgl-project/sglang#4120'
  summary: The build found CUDA {{nvcc}}.
  causes:
    - id: exact-version-required
      when: {mentions: 'but required is\s+exact'}
      proven: {gpu_named: true}
      text: The project's CMake files accept only the one version that the message names.
      fix: Install that toolkit, or change the version in its `find_package(CUDA ...)` call, and configure an empty build folder.
    - id: old-nvcc-comes-first
      text: An old `nvcc`, such as the distribution's `/usr/bin/nvcc`, comes first.
      fix: Point `CUDA_HOME` at the newer toolkit and put its `bin` first on `PATH`, then build from clean.
      changes: [CUDA_HOME, PATH]
      variants:
        - when: {toolkit_at_hand: true, cluster: false, mentions: /usr/local}
          unless: [{nvcc_vs_torch: same}, {shell: notebook}, {os: windows}]
          fix: 'Select the folder of your CUDA {{likely_cuda}}, and build from clean in the same terminal:'
          command: export CUDA_HOME=/usr/local/cuda-{{likely_cuda}} PATH=/usr/local/cuda-{{likely_cuda}}/bin:$PATH
    - id: no-newer-toolkit
      unless: {toolkit_at_hand: true}
      text: No newer toolkit is installed.
      fix: >-
        Install CUDA Toolkit {{likely_cuda|in the version that the project asks for}}; `nvidia-smi` shows the driver's
        level, not the toolkit's.
  asks: [nvcc-version]
  sources:
    - https://github.com/openai/consistency_models/issues/23
    - https://github.com/Dao-AILab/flash-attention/issues/825
  examples:
    ignore:
      - 'FlashAttention works well here on CUDA 12.1.'

- id: nvcc-major-behind-failure
  category: build.toolkit-mismatch
  title: The CUDA toolkit is not the version that torch was built with
  priority: 1
  when: {nvcc_vs_torch: major, engine: torch}
  refines: [cuda-build-failed]
  echo_of: [build.removed-api, build.toolkit-missing, gpu-architecture-unknown, host-compiler-too-new, msvc-too-new]
  summary: '`nvcc` is CUDA {{nvcc}} and torch was built with {{torch_cuda}}; extensions need the same major version.'
  causes:
    - install-toolkit-for-torch
    - torch-must-change
  sources:
    - https://github.com/PKUHaoWang/EmbodiedOcc2/issues/6
  examples:
    match:
      - "torch 1.9.0+cu102\nCuda compilation tools, release 11.3, V11.3.109\nRuntimeError: Error compiling objects for extension"
    ignore:
      - "torch 2.1.0+cu121\nCuda compilation tools, release 12.4, V12.4.131\nRuntimeError: Error compiling objects for extension"
