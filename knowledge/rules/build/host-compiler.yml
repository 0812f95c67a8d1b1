- id: host-compiler-too-new
  category: build.host-compiler
  title: This CUDA toolkit does not work with your C++ compiler
  priority: 1
  match:
    - pattern: 'unsupported (GNU|clang) version'
      line: 'host_config.h:119:2: error: #error -- unsupported GNU version! gcc versions later than 6 are not supported!'
      seen_in: adujardin/zed-openpose#6
    - pattern: 'gcc versions later than (?P<gcc_max>[\d.]+) are not supported'
      line: 'gcc versions later than 6 are not supported!'
      context: 'nvcc -c kernel.cu'
      seen_in: adujardin/zed-openpose#6
    - pattern: 'is greater than the maximum required version by CUDA'
      line: 'RuntimeError: The current installed version of g++ (13.2.0) is greater than the maximum required version by CUDA 11.8.'
      seen_in: 'torch 2.7.1: torch/utils/cpp_extension.py'
    - pattern: '(std_function\.h|c\+\+/[\d.]+/tuple)\S* error: parameter packs not expanded'
      line: '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ‘...’:'
      seen_in: JiyaSu/CapelliniSpTRSV#2
    - pattern: 'identifier ._Float(32|64|128)x?. is undefined'
      line: '/usr/include/bits/mathcalls.h(66): error: identifier "_Float32" is undefined'
      context: 'nvcc -c kernel.cu'
      seen_in: davisking/dlib#2808
    - pattern: 'identifier .__builtin_ia32_\w+. is undefined'
      line: 'amxtileintrin.h(42): error: identifier "__builtin_ia32_ldtilecfg" is undefined'
      context: 'nvcc -c kernel.cu'
      seen_in: ggml-org/llama.cpp#9473
    - pattern: '\w+intrin\.h\(\d+\): error: argument of type'
      line: '/usr/lib/gcc/x86_64-linux-gnu/5/include/avx512fintrin.h(9218): error: argument of type "const void *" is incompatible with parameter of type "const float *"'
      context: 'nvcc -c kernel.cu'
      seen_in: tensorflow/tensorflow#10220
    - pattern: 'math_functions\.h\(\d+\): error: cannot overload functions'
      line: 'cuda/include/math_functions.h(8897): error: cannot overload functions distinguished by return type alone'
      seen_in: tensorflow/tensorflow#4736
    - pattern: 'pybind11/\S*cast\.h\S* error: expected template-name'
      line: '/usr/include/pybind11/detail/../cast.h:45:120: error: expected template-name before ‘<’ token'
      context: 'nvcc -c kernel.cu'
      seen_in: pybind/pybind11#4606
    - pattern: 'mathcalls\.h\S* error: exception specification is incompatible'
      line: 'mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
      context: 'nvcc -c kernel.cu'
      seen_in: NVIDIA/nccl#1700
    - pattern: 'nvcc fatal\s*: The version \S+ of the host compiler'
      line: "nvcc fatal   : The version ('9.1') of the host compiler ('Apple clang') is not supported"
      seen_in: 'CUDA 13.0: bin/nvcc'
  when: [{gpu_named: true}, {mentions: 'host_config|unsupported GNU|std_function\.h:(435|530)|identifier ._Float(32|64)x?. is'}]
  summary:
    - when: {mentions: 'std_function\.h'}
      text: CUDA up to the first release of 11.6 cannot read the headers of gcc 11. Ubuntu 22.04 ships it together with CUDA 11.5.
    - when: {gcc_supported: false}
      text: CUDA {{likely_toolkit}} accepts gcc up to {{gcc_max}}, and this is gcc {{gcc}}.
  causes:
    - id: glibc-newer-than-toolkit
      when: {mentions: 'mathcalls\.h\S* error: exception specification'}
      proven: true
      text: It is the system's glibc, 2.41 or later, that clashes with CUDA's headers, so another gcc does not help.
      fix: >-
        In the toolkit's `include/crt/math_functions.h`, add `noexcept (true)` to the declaration of each function that the errors
        name. Or build in an Ubuntu 24.04 container.
    - id: xcode-newer-than-toolkit
      when: {mentions: 'host compiler \(.Apple clang'}
      proven: true
      text: Each CUDA for macOS accepts only the Xcode releases of its time.
      fix: Install the Xcode that this toolkit's installation guide names, select it with `xcode-select -s`, and build from clean.
    - id: old-distribution-nvcc
      text: The distribution's old `/usr/bin/nvcc` is doing the build.
      fix: Install CUDA 11.7 or later, point `CUDA_HOME` at it, put its `bin` first on `PATH`, and build from clean.
      when: {mentions: 'std_function\.h'}
      variants:
        - when: {nvcc: '>=11.6'}
          text: The build ran an early CUDA 11.6, or an older `nvcc` than the one you show.
          fix: Install CUDA 11.7 or later, point `CUDA_HOME` at it, put its `bin` first on `PATH`, and build from clean.
    - build-with-older-gcc-in-bazel
    - id: intrinsics-in-cuda-file
      text: '`nvcc` cannot read the CPU intrinsics of this gcc, and a `.cu` file includes them.'
      fix: Keep `immintrin.h` out of the headers that it includes (`#ifndef __CUDACC__`), or build with another gcc release.
      when: {mentions: 'intrin\.h\(\d+\): error'}
      unless: {build_system: bazel}
      proven: {gcc_supported: true}
    - use: install-older-gcc
      unless: {build_system: bazel}
    - id: toolkit-needlessly-old
      text: The toolkit in use is older than it needs to be.
      fix: >-
        Check which toolkit the error's path names, since an old one may be picked by mistake. Point `CUDA_HOME` at a
        later one, of your framework's major version, and build from clean.
      likely: {gcc_supported: true}
      unless: [{mentions: 'std_function\.h'}, {build_system: bazel}]
    - install-allow-compiler
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/11112
    - https://github.com/NVIDIA/nccl/issues/102
  examples:
    ignore:
      - 'src/visit.hpp:19:9: error: parameter packs not expanded with ...'

- id: gcc-behind-failure
  category: build.host-compiler
  title: This CUDA toolkit does not work with your gcc
  when: {gcc_supported: false}
  refines: [cuda-build-failed, cmake-cuda-check-failed]
  echo_of: [build.removed-api, build.toolkit-missing, build.toolkit-mismatch, gpu-architecture-unknown]
  summary: CUDA {{likely_toolkit}} accepts gcc up to {{gcc_max}}, and this is gcc {{gcc}}.
  causes:
    - build-with-older-gcc-in-bazel
    - use: install-older-gcc
      unless: {build_system: bazel}
  sources:
    - https://github.com/NVIDIA/nccl/issues/102
  examples:
    match:
      - "gcc (Ubuntu 13.2.0-23ubuntu4) 13.2.0\nCuda compilation tools, release 11.8, V11.8.89\nerror: command '/usr/local/cuda/bin/nvcc' failed with exit code 1"
    ignore:
      - "gcc (Ubuntu 11.4.0-1ubuntu1) 11.4.0\nCuda compilation tools, release 11.8, V11.8.89\nerror: command '/usr/local/cuda/bin/nvcc' failed with exit code 1"

- id: msvc-too-new
  category: build.host-compiler
  title: This CUDA toolkit does not accept your Visual Studio version
  priority: 2
  match:
    - pattern: 'unsupported Microsoft Visual Studio version'
      line: 'host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version!'
      seen_in: abetlen/llama-cpp-python#1543
    - pattern: 'STL1002: Unexpected compiler version, expected CUDA'
      line: 'error STL1002: Unexpected compiler version, expected CUDA 13.3 or newer.'
      seen_in: microsoft/STL:stl/inc/yvals_core.h
    - pattern: 'nvcc fatal\s*: Host compiler targets unsupported OS'
      line: 'nvcc fatal   : Host compiler targets unsupported OS.'
      seen_in: barisgecer/OSTeC#27
    - pattern: 'nvcc fatal\s*: nvcc cannot find a supported version of Microsoft Visual Studio'
      line: 'nvcc fatal   : nvcc cannot find a supported version of Microsoft Visual Studio.'
      seen_in: 'CUDA 13.0: bin/nvcc'
  causes:
    - use: wrong-command-prompt
      when: {mentions: 'targets unsupported OS'}
    - id: toolset-newer-than-toolkit
      text: The MSVC toolset is newer than the toolkit.
      fix: >-
        Add an older toolset in the Visual Studio Installer and select it, as in `vcvars64.bat -vcvars_ver=14.29`. For
        torch extensions also set `DISTUTILS_USE_SDK=1`.
      changes: vcvars_ver
      variants:
        - when: {likely_toolkit: '<10.1'}
          fix: Add the toolset of Visual Studio 2015 (v140) in the Visual Studio Installer and build with that, or move to a newer CUDA.
        - when: {mentions: 'between 201[79] and 2022[\s\S]*(studio|vs) ?2026|(studio|vs) ?2026[\s\S]*between 201[79] and 2022|Visual Studio[\\/]+18\b'}
          text: Visual Studio 2026 is newer than this toolkit accepts.
          fix: Install the Build Tools of Visual Studio 2022 beside it, and build in their x64 Native Tools prompt with {{env:DISTUTILS_USE_SDK=1}}.
    - id: toolkit-needlessly-old
      unless: {likely_toolkit: '>=12.4'}
      text: The toolkit is older than it needs to be.
      fix: Visual Studio 2022 from 17.10 on needs CUDA 12.4 or later, with a framework built for the same major version.
    - install-allow-compiler
  sources:
    - https://github.com/TencentARC/BrushEdit/issues/17
    - https://github.com/pytorch/vision/pull/8492
  examples:
    ignore:
      - 'Built with Microsoft Visual Studio version 17.9 and CUDA 12.4'

- id: msvc-not-found
  category: build.host-compiler
  title: The build cannot find Microsoft's C++ compiler
  match:
    - pattern: 'Cannot find compiler .cl\.exe. in PATH'
      line: "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"
      seen_in: xmake-io/xmake#1391
    - pattern: 'Could not (find|locate) (a supported )?Microsoft Visual C\+\+ installation'
      line: 'RuntimeError: Could not locate a supported Microsoft Visual C++ installation'
      context: 'nvcc -c kernel.cu'
      seen_in: NVlabs/tiny-cuda-nn:bindings/torch/setup.py
    - pattern: 'Could not (find|locate) (a supported )?MSVC/GCC/CLANG installation'
      line: 'RuntimeError: Could not find MSVC/GCC/CLANG installation on this computer.'
      seen_in: Ldhlwh/DFMGAN#45
    - pattern: 'Error checking compiler version for cl: \[WinError 2\]'
      line: 'cpp_extension.py:189: UserWarning: Error checking compiler version for cl: [WinError 2]'
      seen_in: NVIDIA/apex#521
    - pattern: 'Command .\[.where., .cl.\]. returned non-zero'
      line: "subprocess.CalledProcessError: Command '['where', 'cl']' returned non-zero exit status 1."
      context: 'nvcc -c kernel.cu'
      seen_in: yfeng95/DECA#168
    - pattern: 'Microsoft Visual C\+\+ 14\.\d (or greater )?is required'
      line: 'error: Microsoft Visual C++ 14.0 is required. Get it with "Microsoft Visual C++ Build Tools"'
      context: 'nvcc -c kernel.cu'
      seen_in: 'tensorflow/tensorflow#33882'
    - pattern: 'nvcc fatal\s*: Microsoft Visual Studio configuration file'
      line: "nvcc fatal   : Microsoft Visual Studio configuration file 'vcvars64.bat' could not be found"
      seen_in: philferriere/dlwin#3
    - pattern: 'nvcc fatal\s*: Could not set up the environment for Microsoft Visual Studio'
      line: "nvcc fatal   : Could not set up the environment for Microsoft Visual Studio using 'vcvars64.bat'"
      seen_in: NVlabs/instant-ngp#709
  when: {mentions: 'cuda|nvcc|cpp_extension|MSVC/GCC/CLANG'}
  # Torch warns of this before it looks in the usual places, so any other reason goes first.
  warnings: true
  echo_of: [build.removed-api, build.toolkit-missing, build.toolkit-mismatch, build.unsupported-arch]
  causes:
    - id: vcvars-fails
      when: {mentions: 'Could not set up the environment for Microsoft'}
      text: '`nvcc` found the compiler, but its `vcvars64.bat` fails, mostly on a `PATH` that is too long.'
      fix: Shorten `PATH`, and build in a new "x64 Native Tools Command Prompt". There `nvcc --use-local-env` skips that script.
    - id: cl-not-on-path
      text: '`cl.exe` is not on `PATH`.'
      fix: Start the build or program from the "x64 Native Tools Command Prompt", activating any Python environment there.
      proven: {names_ide: true, mentions: 'Native Tools'}
      variants:
        - when: {names_ide: true, mentions: 'Native Tools'}
          text: The IDE's terminal lacks the variables that the Native Tools prompt sets.
          fix: Close the IDE, and start it from that prompt (`code .` for VS Code), so that it inherits them.
    - id: build-tools-missing
      text: The C++ tools are not installed. VS Code does not include them.
      fix: >-
        Install the Visual Studio Build Tools with "Desktop development with C++", in a version that your CUDA toolkit
        supports.
      likely: [{mentions: 'Visual C\+\+ 14\.\d (or greater )?is required'}, {visual_studio_installed: false, mentions: 'Could not (find|locate) (a supported )?M|studio code|vs ?code'}]
    - id: visual-studio-too-new
      unless: {likely_toolkit: '>=11.6'}
      text: The installed Visual Studio is newer than the CUDA toolkit.
      fix: Install an older one beside it and use its prompt; Visual Studio 2022 needs CUDA 11.6 or later.
  sources:
    - https://github.com/elda27/pydrr/issues/6
    - https://github.com/microsoft/STL/issues/1301
  examples:
    ignore:
      - 'Building lxml: error: Microsoft Visual C++ 14.0 or greater is required.'

- id: msvc-prompt-not-declared
  category: build.host-compiler
  title: Torch refuses to build in Visual Studio's prompt without one variable
  priority: 2
  warnings: true
  match:
    - pattern: 'VC environment is activated but DISTUTILS_USE_SDK is not set'
      line: 'UserWarning: It seems that the VC environment is activated but DISTUTILS_USE_SDK is not set.This may lead to multiple activations of the VC env.'
      context: 'Building the CUDA extension fails on Windows 11.'
      seen_in: 'pytorch/pytorch: torch/utils/cpp_extension.py'
  when: [{gpu_named: true}, {extension: true}, {mentions: 'multiple activations of the VC env'}]
  explains: [cuda-build-failed]
  causes:
    - id: declare-the-prompt
      text: The toolkit is not at fault.
      fix: 'Run this in that prompt, and build again:'
      command: set DISTUTILS_USE_SDK=1
  sources: [https://github.com/pytorch/pytorch/blob/main/torch/utils/cpp_extension.py]
  examples:
    ignore: ['I set DISTUTILS_USE_SDK=1 before building the CUDA extension.']

- id: msvc-rejects-torch-header
  category: build.host-compiler
  title: Microsoft's compiler fails in one of torch's own headers
  priority: 2
  match:
    - pattern: 'compiled_autograd\.h\(\d+\): error C2872'
      line: "torch/include\\torch/csrc/dynamo/compiled_autograd.h(1134): error C2872: 'std': ambiguous symbol"
      seen_in: pytorch/pytorch#166123
  explains: [cuda-build-failed, kernel-package-build-failed]
  causes:
    - id: define-use-cuda
      text: The header skips that code on Windows only if `USE_CUDA` is defined, and an extension's build does not define it.
      fix: Add `"-DUSE_CUDA"` to the `nvcc` and `cxx` flags in the extension's `setup.py`, and build again.
      changes: DUSE_CUDA
    - id: torch-before-that-header
      text: It is mostly seen from torch 2.9 on.
      fix: Build with torch 2.8.
      unless: {torch: '<2.9'}
  sources: [https://github.com/pytorch/pytorch/issues/166123, https://github.com/ashawkey/cubvh/pull/31, https://github.com/pytorch/extension-cpp/pull/128]
  examples:
    ignore: ["main.cpp(12): error C2872: 'byte': ambiguous symbol"]

- id: host-compiler-missing-or-old
  category: build.host-compiler
  title: The C++ compiler is missing or too old
  match:
    - pattern: '(cannot execute|error trying to exec) .cc1plus'
      line:
        - "gcc: error trying to exec 'cc1plus': execvp: No such file or directory"
        - "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"
      context: 'nvcc -c kernel.cu'
      seen_in: tensorflow/tensorflow#33108
    - pattern: 'nvcc fatal\s*: Failed to preprocess host compiler properties'
      line: 'nvcc fatal   : Failed to preprocess host compiler properties.'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'trying to build PyTorch with a too old version of GCC'
      line: 'error: #error "You''re trying to build PyTorch with a too old version of GCC. We need GCC 9 or later."'
      context: 'nvcc -c kernel.cu'
      seen_in: 'torch 2.7.1: torch/include/c10/util/C++17.h'
    - pattern: '\+\+: error: unrecognized command.line option .-std=c\+\+(14|17|20)'
      line: "c++: error: unrecognized command line option '-std=c++17'"
      context: 'The CUDA extension does not build.'
      unconfirmed: true
    - pattern: 'is less than the minimum required version by CUDA'
      line: 'RuntimeError: The current installed version of g++ (4.8.5) is less than the minimum required version by CUDA 11.8 (6.0.0).'
      seen_in: 'torch 2.7.1: torch/utils/cpp_extension.py'
    - pattern: 'You need C\+\+(14|17|20) to compile PyTorch'
      line: 'C++17.h(24): fatal error C1189: #error:  You need C++17 to compile PyTorch'
      context: 'nvcc -c kernel.cu'
      seen_in: 'torch 2.7.1: torch/include/c10/util/C++17.h'
    - pattern: 'C\+\+(14|17|20) or later compatible compiler is required to use (PyTorch|ATen)'
      line: 'ATen.h(4): fatal error C1189: #error:  C++17 or later compatible compiler is required to use ATen.'
      context: 'nvcc -c kernel.cu'
      seen_in: 'torch 2.7.1: torch/include/ATen/ATen.h'
    - pattern: 'Command .\[.which., .(c|g)\+\+.\]. returned non-zero'
      line: "subprocess.CalledProcessError: Command '['which', 'c++']' returned non-zero exit status 1."
      context: 'nvcc -c kernel.cu'
      seen_in: ssbuild/chatglm_finetuning#165
  when: {mentions: 'cuda|nvcc|required to use (PyTorch|ATen)|to compile PyTorch|build PyTorch with a too old'}
  causes:
    - id: cpp-standard-too-old
      text: The project asks for an older C++ standard than torch's headers need.
      fix: Raise `-std=c++..` in its `setup.py` or CMake file to the standard that the message names.
      when: {mentions: 'need C\+\+\d\d to|or later compatible compiler'}
    - id: cpp-compiler-missing
      text: '`g++` is missing, or is not the same version as `gcc`.'
      fix: Install the `g++` that goes with `gcc --version`.
      when: {mentions: 'cc1plus|preprocess host compiler|which., .[cg]\+\+'}
      variants:
        - when: {mentions: ': No such file or directory\s+nvcc fatal\s*: Failed to preprocess'}
          unless: {mentions: 'cc1plus'}
          text: The compiler that `nvcc` was told to use, which the line above its error names, does not exist.
          fix: Install it, or correct that name in `CC`, `CXX` or the build's `-ccbin`.
        - when: {mentions: '/gcc/\S+/cc1plus'}
          text: '`cc1plus` is installed, so the build runs another `gcc`, or a wrapper that cannot find it.'
          fix: Give it the real file, from `readlink -f $(which gcc)`, in `CC` (for TensorFlow, in `GCC_HOST_COMPILER_PATH`).
    - id: default-compiler-too-old
      text: The default compiler is too old.
      fix: Install gcc and g++ {{gcc_max|9 or later}}, and point `CC` and `CXX` at them.
      unless: {mentions: 'cc1plus|preprocess host compiler|which., .[cg]\+\+'}
      variants:
        - when: [{cluster: true}, {no_root: true}]
          fix: Load a module of gcc {{gcc_max|9 to 11}}, or install conda-forge's `gxx` in that version, and point `CC` and `CXX` at it.
  sources:
    - https://github.com/facebookresearch/detectron2/issues/5381
  examples:
    match:
      - "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory\nerror: command '/usr/bin/nvcc' failed with exit code 1"
    ignore:
      - "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"
