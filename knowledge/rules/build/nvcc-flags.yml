- id: nvcc-rejects-flag
  category: other
  title: "`nvcc` does not accept one of the build's flags"
  match:
    - pattern: 'nvcc fatal\s*: Unknown option .-?(?P<flag>(?-i:f(PI[CE]|pic|openmp|no-|visibility|fast-math|permissive|stack)|W[a-z]|pthread|m(arch|tune|sse|avx|fma)|rdynamic)[\w-]*)'
      line:
        - "nvcc fatal   : Unknown option '-fPIC'"
        - "nvcc fatal   : Unknown option '-Wl,-rpath,/opt/lib'"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'nvcc fatal\s*: Don.t know what to do with ./(?P<flag>\w+)[^\w/]'
      line: "nvcc fatal   : Don't know what to do with '/EHsc'"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'nvcc fatal\s*: redefinition of argument .(?P<repeated>[\w-]+)'
      line: "nvcc fatal   : redefinition of argument 'std'"
      seen_in: dmlc/decord#65
  ignore:
    - pattern: 'NVCC_ERROR = '
      line: "NVCC_ERROR = nvcc fatal   : Unknown option '-Wstrict-aliasing'"
    # A flag of `nvcc` itself, which a release before CUDA 8 does not know.
    - pattern: 'Unknown option .-?Wno-deprecated-gpu-targets'
      line: "nvcc fatal   : Unknown option 'Wno-deprecated-gpu-targets'"
  explains: [cuda-build-failed, cmake-cuda-check-failed]
  causes:
    - id: flag-for-host-compiler
      when: {flag: known}
      proven: true
      text: That flag is for the C++ compiler, and the build hands it to `nvcc`.
      fix: Put `-Xcompiler` before it in the flags of `nvcc`, as in `-Xcompiler -fPIC`, or keep it to the C++ files.
      variants:
        - when: {flag: Wl}
          fix: Write `-Xlinker` in place of `-Wl,` in the flags of `nvcc`, as in `-Xlinker -rpath=DIR`.
    - id: flag-given-twice
      when: {repeated: known}
      proven: true
      text: It gets the option `{{repeated}}` twice, mostly once from the project and once from the build system.
      fix: Take it out of the project's flags for `nvcc` (`CUDA_NVCC_FLAGS` or `CMAKE_CUDA_FLAGS` in CMake), and build from clean.
      variants:
        - when: {repeated: compiler-bindir}
          text: It gets `-ccbin` twice. CMake, torch (from `CC`) and conda's `nvcc` wrapper each add their own.
          fix: Take `-ccbin` or `--compiler-bindir` out of the project's flags, or clear `CC`, and build from clean.
  sources: [https://github.com/dmlc/decord/issues/65, https://github.com/conda-forge/nvcc-feedstock/issues/34]
  examples:
    ignore: ["nvcc fatal   : Unknown option '-generate-dependencies-with-compile'"]

- id: nvcc-needs-flag
  category: other
  title: The code needs a flag that the build does not give `nvcc`
  match:
    - pattern: 'annotation on lambda requires --(expt-)?extended-lambda'
      line: 'kernel.cu(1): error: __host__ or __device__ annotation on lambda requires --extended-lambda nvcc flag'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'error ?: calling a constexpr __host__ function'
      line: 'kernel.cu(2): error: calling a constexpr __host__ function("max") from a __global__ function("k") is not allowed.'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'error:? +(Thrust|CUB|libcu\+\+) requires at least C\+\+ ?(?P<standard>\d+)'
      line: 'cpp_dialect.h:78:6: error: #error Thrust requires at least C++17. Define CCCL_IGNORE_DEPRECATED_CPP_DIALECT to suppress this message.'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'Instruction .(wgmma|setmaxnreg)[^\n]* not supported on \.target .sm_90\b'
      line: "ptxas kernel.ptx, line 21; error   : Instruction 'wgmma.fence' not supported on .target 'sm_90'"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'no suitable conversion function from .(const )?__half. to .float. exists'
      line: 'kernel.cu(2): error: no suitable conversion function from "__half" to "float" exists'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'no operator \S+ matches these operands\s+operand types are: (const )?(__)?half2? '
      line: "kernel.cu(2): error: no operator \"+\" matches these operands\n            operand types are: __half + __half"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'THCTensorMath\w*\.cu\(\d+\): error: more than one operator'
      line: 'THCTensorMath.cu(393): error: more than one operator "==" matches these operands:'
      seen_in: torch/cutorch#797
    - pattern: 'string\.h:[\d:]+ error: .memcpy. was not declared in this scope'
      line: '/usr/include/string.h:652:42: error: ‘memcpy’ was not declared in this scope'
      seen_in: NVlabs/xmp#4
  explains: [cuda-build-failed, device-code-rejected, tensorflow-untested-toolchain]
  causes:
    - id: extended-lambda-off
      when: {mentions: 'annotation on lambda requires'}
      proven: true
      text: Device lambdas are off by default.
      fix: Add `--extended-lambda` to the flags of `nvcc`.
    - id: relaxed-constexpr-off
      when: {mentions: 'error ?: calling a constexpr __host__'}
      proven: true
      text: Device code may not call `constexpr` host functions, such as `std::max`, by default.
      fix: Add `--expt-relaxed-constexpr` to the flags of `nvcc`.
    - id: standard-too-old-for-toolkit
      when: {standard: known}
      proven: true
      text: The project asks for an older C++ standard than this toolkit's headers accept.
      fix: Raise `-std=c++..` to `-std=c++{{standard}}` in its `setup.py` or Makefile (`CMAKE_CUDA_STANDARD` in CMake), and build from clean.
    - id: hopper-instructions-off
      when: {mentions: 'Instruction .(wgmma|setmaxnreg)'}
      proven: true
      text: These instructions exist only for the target `sm_90a`.
      fix: Build with `-gencode arch=compute_90a,code=sm_90a` and no other target (for torch, `TORCH_CUDA_ARCH_LIST=9.0a`). `-arch=sm_90a` is not enough.
    - id: half-operators-off
      when: {mentions: '__half. to .float. exists|no operator \S+ matches these operands\s+operand types are: (const )?(__)?half'}
      proven: true
      text: Torch's build switches off CUDA's operators and conversions for `half`, and this code uses them.
      fix: Add `-U__CUDA_NO_HALF_OPERATORS__ -U__CUDA_NO_HALF_CONVERSIONS__ -U__CUDA_NO_HALF2_OPERATORS__` to the flags of `nvcc`.
      variants:
        - unless: {mentions: 'torch|CUDA_NO_HALF'}
          text: CUDA's operators and conversions for `half` are switched off, or the target is older than `sm_53`.
          fix: Build for your GPU's architecture alone, and without any `-D__CUDA_NO_HALF...` flag.
    - id: half-operators-clash
      when: {mentions: 'THCTensorMath\w*\.cu\(\d+\): error: more than one'}
      proven: true
      text: Torch7 defines operators for `half` that CUDA 9 and later define too.
      fix: Run `./clean.sh`, then install again with {{env:TORCH_NVCC_FLAGS=-D__CUDA_NO_HALF_OPERATORS__}}.
    - id: glibc-inlines-memcpy
      when: {mentions: 'string\.h:[\d:]+ error: .memcpy'}
      proven: true
      text: CUDA 7.5 and older cannot read the `string.h` of glibc 2.23.
      fix: Add `-D_FORCE_INLINES` to the flags of `nvcc`, or build with CUDA 8 or later.
  sources: [https://github.com/torch/torch7/issues/1109, https://github.com/NVlabs/xmp/issues/4]
  examples:
    ignore: ['Memory.h(190): warning #20013-D: calling a constexpr __host__ function("min") from a __host__ __device__ function("grow") is not allowed.']

- id: nvcc-outside-its-toolkit
  category: build.toolkit-missing
  title: "`nvcc` does not find the rest of its toolkit"
  match:
    - pattern: '\b(cicc|cudafe\+\+): (command )?not found'
      line: ['sh: 1: cicc: not found', 'sh: cicc: command not found']
      seen_in: OE4T/meta-tegra#18
    - pattern: 'Path to libdevice library not specified'
      line: 'nvcc fatal   : Path to libdevice library not specified'
      seen_in: CharlesShang/DCNv2#110
  explains: [cuda-build-failed, cmake-cuda-check-failed]
  causes:
    - id: nvcc-is-copy-or-link
      text: It looks beside itself, so a copy or a link in `/usr/bin` does not work.
      fix: Put the toolkit's own `bin` first on `PATH`, point `CUDA_HOME` at the folder above it, and build from clean.
    - id: nvvm-not-installed
      text: If that folder has no `nvvm/bin/cicc`, the toolkit is incomplete.
      fix: Install the whole toolkit (in conda, `cuda-toolkit`).
  sources: [https://github.com/CharlesShang/DCNv2/issues/110, https://github.com/OE4T/meta-tegra/issues/18]
  examples:
    ignore: ['sh: 1: icc: not found']

- id: cuda-source-compiled-as-cpp
  category: other
  title: CUDA code is being compiled as plain C++
  match:
    - pattern: 'error: .(blockIdx|threadIdx|blockDim|gridDim|__syncthreads). was not declared in this scope'
      line: 'kernel.cpp:2:28: error: ‘blockIdx’ was not declared in this scope'
      seen_in: 'gcc 12.2: its output'
    - pattern: 'error: .__(global|device|host)__. does not name a type'
      line: 'kernel.cpp:1:1: error: ‘__global__’ does not name a type'
      seen_in: 'gcc 12.2: its output'
    - pattern: 'expected primary-expression before .<. token\s[^\n]*<<<'
      line: "kernel.cpp:3:13: error: expected primary-expression before ‘<’ token\n    3 | void f(){k<<<1,1>>>(0);}"
      seen_in: 'gcc 12.2: its output'
    - pattern: 'thrust/\S+ error: static assertion failed: unimplemented for this system'
      line: 'thrust/system/detail/generic/for_each.h:57:80: error: static assertion failed: unimplemented for this system'
      seen_in: 'gcc 12.2: its output'
  ignore:
    - pattern: '<<<<<<<'
      line: "main.cpp:3:1: error: expected primary-expression before ‘<’ token\n    3 | <<<<<<< HEAD"
  echo_of: [build.toolkit-missing]
  explains: [cuda-build-failed]
  causes:
    - id: file-not-given-to-nvcc
      text: Only `nvcc` knows kernels and `<<< >>>`, and only in `.cu` files. A `.cpp` file holds or includes them.
      fix: Move them into a `.cu` file behind an ordinary function, or compile that file with `nvcc -x cu` (in CMake, give it `LANGUAGE CUDA`).
  sources: [https://github.com/NVlabs/tiny-cuda-nn/issues/493]
  examples:
    ignore: ['main.cpp:3:13: error: expected primary-expression before ‘<’ token']
