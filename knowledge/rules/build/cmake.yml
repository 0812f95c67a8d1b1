- id: cmake-cuda-library-notfound
  category: build.toolkit-missing
  title: CMake looks for a CUDA library that it cannot find
  match:
    - pattern: 'CMake files:\s+CUDA_(?P<library>\w+)_LIBRARY\b'
      line: "Please set them or make sure they are set and tested correctly in the CMake files:\nCUDA_cublas_LIBRARY (ADVANCED)"
      seen_in: weigao95/surfelwarp#45
    - pattern: '\bCUDA_(?P<library>\w+)_LIBRARY \(ADVANCED\)'
      line: ['CUDA_nppi_LIBRARY (ADVANCED)', 'CUDA_cublas_device_LIBRARY (ADVANCED)']
      seen_in: PointCloudLibrary/pcl#2388
    - pattern: 'Failed to find (?P<library>nvToolsExt)'
      line: "CMake Error at cmake/public/cuda.cmake:70 (message):\n  Failed to find nvToolsExt"
      seen_in: pytorch/pytorch#133293
  echo_of: [cuda-toolkit-not-found]
  explains: [cuda-build-failed]
  causes:
    - cuda-on-in-cpu-build
    - id: cmake-predates-cuda-10
      when: {library: cublas_device}
      proven: true
      text: CUDA 10 removed `cublas_device`, and an old CMake still asks for it.
      fix: Install a later CMake 3 (`pip install "cmake<4"`, since CMake 4 refuses many old projects), and configure in an empty build folder.
    - id: npp-was-split
      when: {library: [nppi, nppicom]}
      proven: true
      text: CUDA 9 split `nppi` into several libraries, and CUDA 11 removed `nppicom`. The project is older.
      fix: Build a later release (of OpenCV, 3.4 for CUDA 9 and 4.4 for CUDA 11), or switch its CUDA part off (`-DWITH_CUDA=OFF`).
    - id: torch-wants-old-nvtx
      when: {library: nvToolsExt, mentions: 'torch|caffe2|public/cuda\.cmake'}
      text: This torch's CMake files need the old NVTX library, which CUDA 12 lacks on Windows, and from 12.9 everywhere.
      fix: Build with a current torch or libtorch. To keep this one, add NVTX alone from the installer of CUDA 11.8.
    - id: driver-library-absent
      when: {library: [CUDA, cuda]}
      proven: true
      text: That is the driver's library, which `docker build` and login nodes lack.
      fix: Configure with the toolkit's `lib64/stubs` folder in `-DCMAKE_LIBRARY_PATH`.
    - id: library-elsewhere
      text: The toolkit that it found lacks `{{library}}`, or keeps it in another folder.
      fix: Install the whole toolkit and a current CMake, and configure an empty build folder with the toolkit's folder in `-DCUDA_TOOLKIT_ROOT_DIR`.
      variants:
        - when: {library: cublas, likely_toolkit: ['10.1', '10.2']}
          unless: {os: windows}
          text: The packages of CUDA {{likely_toolkit}} put cuBLAS under `/usr/lib`, outside the toolkit's folder.
          fix: Install `libcublas-dev` and a current CMake, or name the file in `-DCUDA_cublas_LIBRARY`, and configure an empty build folder.
        - when: {jetson: true}
          unless: {mentions: 'amd64|\bx86'}
          fix: On a Jetson, install the whole toolkit with JetPack (`sudo apt install nvidia-jetpack`), and configure an empty build folder.
        - when: {mentions: 'CUDA_npp\w+_LIBRARY'}
          text: '`{{library}}` is part of NPP, which a partial toolkit lacks and an old CMake does not look for.'
          fix: Install the toolkit's `libnpp-dev` package and a current CMake, and configure an empty build folder.
  sources:
    - https://github.com/weigao95/surfelwarp/issues/22
    - https://github.com/opencv/opencv/pull/17499
    - https://github.com/pytorch/pytorch/issues/133293
  examples:
    ignore: ['OPENGL_gl_LIBRARY (ADVANCED)']

- id: cmake-mixes-toolkits
  category: build.toolkit-mismatch
  title: The build mixes parts of two CUDA toolkits
  match:
    - pattern: 'Found two conflicting CUDA installs'
      line: "CMake Error at cmake/public/cuda.cmake:65 (message):\n  Found two conflicting CUDA installs:"
      seen_in: pytorch/pytorch#108931
    - pattern: 'FindCUDA says CUDA version is'
      line: 'FindCUDA says CUDA version is 13.2 (usually determined by nvcc), but the CUDA headers say the version is 13.0.'
      seen_in: 'pytorch/pytorch: cmake/public/cuda.cmake'
    - pattern: 'CUDA compiler and CUDA toolkit headers are incompatible'
      line: 'error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"'
      seen_in: 'CUDA 13.0: include/cccl/cuda/std/__cccl'
  explains: [cuda-build-failed]
  causes:
    - id: name-one-toolkit
      text: '`nvcc` comes from one place and the headers from another, such as `/usr`, a conda environment or a link.'
      fix: Put one toolkit's `bin` first on `PATH`, point `CUDA_HOME` at its real folder and `CUDACXX` at its `nvcc`, and build from clean.
    - id: toolkit-packages-differ
      text: If the toolkit came from pip or conda, its packages may be of different versions.
      fix: Install the compiler's package (`cuda-nvcc`) in the version of the runtime's.
  sources: [https://github.com/pytorch/pytorch/issues/108931]
  examples:
    ignore: ['-- Found CUDA: /usr/local/cuda (found version "12.1")']

- id: cmake-lacks-cuda-dialect
  category: build.toolkit-mismatch
  title: CMake cannot switch `nvcc` to the C++ standard that the project needs
  match:
    - pattern: 'requires the language dialect\s+.CUDA(17|20)'
      line: 'Target "ggml-cuda" requires the language dialect "CUDA17" (with compiler extensions).'
      seen_in: ggml-org/llama.cpp#11725
  explains: [cuda-build-failed, llama-cpp-python-build-failed]
  causes:
    - id: cmake-took-old-nvcc
      text: It took an old `nvcc`, such as Ubuntu 20.04's `/usr/bin/nvcc`. C++17 needs CUDA 11, and C++20 CUDA 12.
      fix: Delete the build folder, and set `CUDACXX` to the full path of a newer toolkit's `nvcc`.
      changes: [CUDACXX, DCMAKE_CUDA_COMPILER]
    - id: cmake-too-old-for-dialect
      text: CMake is too old; it knows C++17 for CUDA from 3.18, and C++20 from 3.25.2.
      fix: Install a current one (`pip install -U cmake`), and configure in an empty build folder.
  sources: [https://github.com/ggml-org/llama.cpp/issues/11725, https://github.com/colmap/colmap/issues/2581]
  examples:
    ignore: ['Target "server" requires the language dialect "CXX17" (with compiler extensions)']

- id: cmake-cuda-option-wrong
  category: other
  title: CMake needs another option for this project's CUDA build
  match:
    - pattern: 'You must set CMAKE_CUDA_ARCHITECTURES to'
      line: "You must set CMAKE_CUDA_ARCHITECTURES to e.g. 'native', 'all-major', '70', etc."
      seen_in: 'COLMAP 3.9.1: cmake/FindDependencies.cmake'
    - pattern: 'OpenCV requires enabled .cudev. module'
      line: "CUDA: OpenCV requires enabled 'cudev' module from 'opencv_contrib'"
      seen_in: 'opencv/opencv: modules/core/CMakeLists.txt'
    - pattern: 'CMake Error at [^\n]*\s+(LLAMA|WHISPER)_CUBLAS is deprecated'
      line: "CMake Error at CMakeLists.txt:116 (message):\n  LLAMA_CUBLAS is deprecated and will be removed in the future."
      seen_in: 'ggml-org/llama.cpp: CMakeLists.txt'
    - pattern: 'Unknown CMake command .cuda_add_(library|executable)'
      line: 'Unknown CMake command "cuda_add_library".'
      seen_in: 'cmake 3.25.1: its output'
    - pattern: 'CUDA was found but your compiler failed to compile a simple CUDA program'
      line: "-- *** CUDA was found but your compiler failed to compile a simple CUDA program so dlib isn't going to use CUDA."
      seen_in: 'dlib 19.24: dlib/CMakeLists.txt'
  echo_of: [build.*]
  explains: [cuda-build-failed, llama-cpp-python-build-failed]
  causes:
    - id: architectures-not-given
      when: {mentions: 'You must set CMAKE_CUDA_ARCHITECTURES'}
      proven: true
      text: The project does not choose a GPU by itself.
      fix: Configure with your GPU's compute capability, as in `-DCMAKE_CUDA_ARCHITECTURES={{sm|86}}`. `native` needs CMake 3.24 and a visible GPU.
    - id: opencv-contrib-not-given
      when: {mentions: 'requires enabled .cudev'}
      proven: true
      text: OpenCV's CUDA modules are in `opencv_contrib`.
      fix: Clone it at the same tag as OpenCV, and give its `modules` folder in `-DOPENCV_EXTRA_MODULES_PATH`.
    - id: cublas-option-renamed
      when: {mentions: '_CUBLAS is deprecated'}
      proven: true
      text: The instructions that you follow are older than the code.
      fix: Pass `-DGGML_CUDA=on` instead (for pip, in `CMAKE_ARGS`), clear the old variable, and delete the build folder, which remembers it.
    - id: findcuda-not-loaded
      when: {mentions: 'Unknown CMake command .cuda_add'}
      proven: true
      text: That command comes from `find_package(CUDA)`, which was skipped or came too late.
      fix: Switch on the project's CUDA option, or put `find_package(CUDA REQUIRED)` above that line.
    - id: dlib-test-failed
      when: {mentions: 'failed to compile a simple CUDA program'}
      text: dlib goes on without CUDA when its test fails, mostly because gcc is newer than the toolkit accepts.
      fix: Delete `build/`, and configure with an older gcc in `-DCUDA_HOST_COMPILER` (for `setup.py`, `--set CUDA_HOST_COMPILER=...`).
  sources: [https://github.com/colmap/colmap/blob/3.9.1/cmake/FindDependencies.cmake, https://github.com/davisking/dlib/blob/v19.24/dlib/CMakeLists.txt]
  examples:
    ignore: ["CMake Warning at CMakeLists.txt:90 (message):\n  LLAMA_CUBLAS is deprecated and will be removed in the future."]
