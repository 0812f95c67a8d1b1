- id: cuda-name-undeclared
  category: build.toolkit-mismatch
  title: The CUDA headers in this build are not the ones that the code is written for
  match:
    - pattern: '(?P<api_name>\b(?-i:(CUDNN|CUBLAS|CUSPARSE|CUSOLVER|CUDA_R)_\w+|(cudnn|cublas|cusparse|cusolver|cuda)[A-Z]\w+))\W+(was not declared in this scope|has not been declared|undeclared \(first use|does not name a type|is undefined|undeclared identifier)'
      line:
        - "cuda_dnn.cc:266:10: error: 'CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING' was not declared in this scope"
        - 'cuda_sparse.h(39): error: identifier "cusparseDnMatDescr_t" is undefined'
      seen_in: tensorflow/tensorflow#3796
    - pattern: 'too (few|many) arguments to function \W*\w+ (?P<api_name>(?-i:(cudnn|cublas|cusparse|cusolver|cuda)[A-Z]\w+))\('
      line: "stream.cc:28:47: error: too few arguments to function 'cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned int)'"
      seen_in: microsoft/onnxruntime#14415
  echo_of: [build.removed-api, build.toolkit-missing]
  causes:
    - id: headers-of-two-toolkits
      when: {mentions: 'include[\\/]cu(blas|dnn|sparse|solver|da)\w*\.h[:(][\d:]+\)?:? error'}
      proven: {gpu_named: true}
      text: The error is inside NVIDIA's own header, so headers of two versions are being mixed.
      fix: >-
        Look for an older copy with `ls /usr/include/cu*.h`, where CUDA 10's cuBLAS and distributions' packages put theirs.
        Remove its package, then configure and build from clean.
    - id: header-never-read
      when: {mentions: '\b(cu(dnn|blas|sparse)(Handle|Status)|cuda(Error|Stream))_t\W+(was not|has not|undecl|does not|is undef)'}
      proven: {gpu_named: true}
      text: Even the library's basic types are unknown, so its header was not read at all.
      fix: >-
        Check that the header which the compiler finds (`-H` lists them) is not empty or a stale copy, and that the failing
        file includes it. Reinstall the library's development package if it is damaged.
    - id: signature-differs
      when: {mentions: 'too (few|many) arguments to function'}
      proven: {gpu_named: true}
      text: The code calls `{{api_name}}` as another version declares it.
      fix: >-
        Build with the CUDA and cuDNN that this release of the project names. If CUDA {{likely_toolkit|as installed}} has to stay,
        take a release of its time, or adapt the call to the declaration that the error quotes.
    - build-with-tested-versions
    - id: headers-lack-name
      text: The installed headers do not have `{{api_name}}`, mostly because they are older than the code.
      fix: >-
        Search their `include` folders for that name. If no file has it, install the version that the project names, or take a
        release of the project that fits yours. If one has, an older copy of the header comes first; remove that.
      variants:
        - when: {jetson: true}
          fix: A Jetson's CUDA is tied to its JetPack, so take a release of the project that was written for that CUDA, or put the failing lines behind a version check.
        - when: {mentions: 'cudnn\w+\W+(was not|has not|undecl|does not|is undef)'}
          text: The cuDNN headers that the build found do not have `{{api_name}}`, so they are of another version than the code needs.
          fix: Install the cuDNN that this release of the project names, remove any other `cudnn*.h`, and build from clean.
  sources: [https://github.com/tensorflow/tensorflow/issues/44106, https://github.com/tensorflow/tensorflow/issues/3360]
  examples:
    ignore: ["main.cpp:19:3: error: 'cuda_ready' was not declared in this scope"]

- id: cuda-function-unlinked
  category: build.toolkit-missing
  title: The linker does not find a function of a CUDA library
  match:
    - pattern: 'undefined reference to \W?(?P<api_name>(?-i:(cudnn|cublas|cusparse|cusolver|curand|cufft|nccl|cuda)[A-Z]\w+))'
      line: "libframework.so.1: undefined reference to `cudnnSetRNNPaddingMode'"
      seen_in: tensorflow/tensorflow#32350
  echo_of: [linker-misses-indirect-library, cuda-headers-not-found]
  causes:
    - cuda-on-in-cpu-build
    - id: library-older-than-code
      unless: {mentions: 'reference to \W?((?-i:cu[a-z]+|nccl)(Create(_v2)?|CommInit(All|Rank)|AllReduce|Malloc|Free|Memcpy|LaunchKernel|Get(Device|ErrorString|LastError)|SetDevice))\b'}
      text: The library that is linked may be older than the code, and lack `{{api_name}}`.
      fix: >-
        Look for that name in `nm -D` of the library. If it is absent, install the version that the project names, remove older
        copies, and build from clean.
      variants:
        - when: {tensorflow_cudnn_fits: false, mentions: 'reference to \W?cudnn'}
          text: TensorFlow {{tensorflow_release}} is written for cuDNN {{tensorflow_cudnn}}, and you have {{cudnn}}.
          fix: Install that cuDNN for your CUDA, headers and library alike, and build again after `bazel clean --expunge`.
      proven: {tensorflow_cudnn_fits: false, mentions: 'reference to \W?cudnn'}
    - id: library-not-linked
      text: The library that holds `{{api_name}}` is not on the linker's command line, or stands too early on it.
      fix: Put its `-l` flag, such as `-lcudart` or `-lcublas`, after the files that use it, and its folder in `-L`.
      variants:
        - when: {mentions: 'reference to \W?\w+@+lib'}
          text: Another library needs one version of this CUDA library, and the linker does not find that file.
          fix: Install the version that ends the symbol's name, list its folder in `/etc/ld.so.conf.d/cuda.conf`, and run `sudo ldconfig`.
        - when: {mentions: 'reference to \W?nccl'}
          fix: Put `-lnccl` after the files that use it, and NCCL's `lib` folder in `-L`.
        - when: {mentions: 'reference to \W?cudnn'}
          fix: Put `-lcudnn` after the files that use it, and cuDNN's `lib` folder in `-L`.
        - when: {build_system: cmake}
          fix: Add its target, such as `CUDA::cudart` from `find_package(CUDAToolkit)`, to `target_link_libraries`.
      proven: {mentions: 'reference to \W?\w+@+lib'}
  sources: [https://github.com/tensorflow/tensorflow/issues/32350]
  examples:
    ignore: ["main.o: undefined reference to `cuda_step(float*)'"]

- id: host-headers-unreadable
  category: build.host-compiler
  title: "`nvcc` fails in the headers of your C++ compiler"
  match:
    - pattern: 'include/c\+\+/[\w./]+\(\d+\): error'
      line: '/usr/include/c++/5/bits/stl_iterator_base_types.h(154): error: class "basic_string" has no member "iterator_category"'
      context: 'nvcc -c kernel.cu'
      seen_in: tensorflow/tensorflow#1104
    - pattern: 'c\+\+/([\d.]+/)?tuple:[\d:]+ error: (body of constexpr|mismatched argument pack)'
      line: '/usr/include/c++/6/tuple:484:1: error: body of constexpr function'
      context: 'nvcc -c kernel.cu'
      seen_in: tensorflow/tensorflow#18550
    - pattern: 'MSVC[\\/][\d.]+[\\/]include[\\/]\w+(\.h)?\(\d+\): error ?:'
      line: 'VC\Tools\MSVC\14.16.27023\include\type_traits(603): error: expression must have a constant value'
      context: 'nvcc -c kernel.cu'
      seen_in: tensorflow/tensorflow#28396
    - pattern: 'identifier .(__float128|__ieee128). is undefined'
      line: '/usr/include/bits/floatn.h(73): error: identifier "__float128" is undefined'
      context: 'nvcc -c kernel.cu'
      seen_in: tensorflow/tensorflow#18522
  when: {gpu_named: true}
  echo_of: [build.removed-api, build.toolkit-mismatch, host-compiler-too-new, msvc-too-new, device-code-rejected]
  explains: [tensorflow-untested-toolchain]
  summary: Unless an error in the project's own files comes first, the toolkit and the compiler do not go together.
  causes:
    - id: cpp11-not-on
      when: {mentions: 'identifier .nullptr. is undefined|c\+\+/4\.\d/\S+ error: expected a'}
      proven: {gpu_named: true}
      text: The host compiler is set to C++11, and `nvcc` is not.
      fix: Add `-std=c++11` to the flags of `nvcc` as well (`CUDA_NVCC_FLAGS` in CMake), and build from clean.
    - id: float128-on-power
      when: {mentions: '__ieee128'}
      proven: {gpu_named: true}
      text: CUDA 10 does not know the 128-bit floats of gcc 8 and later on POWER.
      fix: Add `-Xcompiler -mno-float128` to the flags of `nvcc`, or build with gcc 7 or with CUDA 11.
      variants:
        - when: {build_system: bazel}
          fix: >-
            Add `-Xcompiler -mno-float128` to `nvccopts` in `third_party/gpus/crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc.tpl`,
            or build with gcc 7 or with CUDA 11.
    - id: float128-in-system-headers
      when: {mentions: '__float128. is undefined'}
      proven: {gpu_named: true}
      text: This `nvcc` does not know the `__float128` of your system's headers.
      fix: Build with a newer toolkit, or in NVIDIA's `devel` image of this one.
    - id: older-msvc-toolset
      when: {mentions: 'MSVC[\\/][\d.]+[\\/]include'}
      text: The MSVC toolset is probably newer than CUDA {{likely_toolkit|as installed}} can read.
      fix: Add a toolset of that toolkit's time in the Visual Studio Installer, and select it with `vcvars64.bat -vcvars_ver=VERSION`.
      changes: vcvars_ver
      variants:
        - when: {build_system: bazel, likely_toolkit: '<10'}
          fix: Install Visual Studio 2015 Update 3, point `BAZEL_VC` at its `VC` folder, and build after `bazel clean --expunge`.
        - when: {build_system: bazel}
          fix: Add a toolset of that toolkit's time in the Visual Studio Installer, and name it in `BAZEL_VC_FULL_VERSION`.
    - build-with-older-gcc-in-bazel
    - use: install-older-gcc
      text: gcc is probably newer than this `nvcc` can read.
      unless: [{build_system: bazel}, {mentions: 'MSVC[\\/]'}]
    - id: toolkit-needlessly-old
      unless: [{likely_toolkit: '>=12.8'}, {jetson: true}]
      text: A newer toolkit reads newer headers.
      fix: If the project allows it, keep the compiler and build from clean with a later CUDA.
  sources: [https://github.com/tensorflow/tensorflow/issues/28396, https://github.com/UoB-HPC/BabelStream/issues/16]
  examples:
    ignore: ["nvcc -c kernel.cu\n/usr/include/c++/11/bits/stl_vector.h:1046:7: error: no match for call"]

- id: bazel-undeclared-system-headers
  category: build.host-compiler
  title: Bazel does not know the folders of your compiler's or CUDA's headers
  match:
    - pattern: 'missing dependency declarations for the following files included by \S+\s+\W?/\S*((cuda|gcc/|clang/)\S*/include|include/c\+\+)'
      line: "this rule is missing dependency declarations for the following files included by 'ops_gpu.cu.cc':\n  '/usr/local/cuda-8.0/include/cuda_runtime.h'"
      seen_in: tensorflow/tensorflow#3760
  when: {cuda_build: true}
  summary: Bazel compares these paths as text with those that its CUDA toolchain was configured with, so a link or a wrapper breaks the check.
  causes:
    - id: toolchain-behind-link
      text: The configured compiler is a link or a wrapper, or is not the one that ran.
      fix: >-
        Run `bazel clean --expunge`, then `./configure` with the real file of the compiler whose headers the error lists
        (`readlink -f`, and no ccache).
      variants:
        - when: {mentions: 'included by \S+\s+\W?/\S*cuda\S*/include'}
          text: The toolkit was configured by another path than the error lists, such as the link `/usr/local/cuda`.
          fix: Run `bazel clean --expunge`, then `./configure` with the toolkit's exact version and its real folder.
    - id: folder-not-in-toolchain
      text: If it persists, the toolchain lacks the folder.
      fix: >-
        Add it, spelt as in the error, as a `cxx_builtin_include_directory` in the toolchain's template under
        `third_party/gpus/crosstool`.
  sources: [https://github.com/tensorflow/tensorflow/issues/1157, https://github.com/tensorflow/tensorflow/issues/32776]
  examples:
    ignore: ["bazel build --config=cuda\nthis rule is missing dependency declarations for the following files included by 'a.cc':\n  'core/graph/util.h'"]
