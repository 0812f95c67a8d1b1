- id: device-code-unlinked
  category: other
  title: Device code in separate files is not linked together
  match:
    - pattern: 'ptxas fatal\s*: Unresolved extern function'
      line: "ptxas fatal   : Unresolved extern function '_Z9potentialf'"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'functions requires separate compilation mode'
      line: 'kernel.cu(1): error: kernel launch from __device__ or __global__ functions requires separate compilation mode'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'nvlink error\s*: Undefined reference to'
      line: "nvlink error   : Undefined reference to '_Z9potentialf' in 'a.o'"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'nvlink error\s*: Multiple definition of'
      line: "nvlink error   : Multiple definition of '_Z9potentialf' in 'b2.o', first defined in 'b.o'"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: '(undefined reference to|undefined symbol:?|unresolved external symbol) \W?__cudaRegisterLinkedBinary'
      line: "a.cudafe1.cpp:(.text+0x399): undefined reference to `__cudaRegisterLinkedBinary_09f34a05_4_a_cu__Z1kPf'"
      seen_in: 'CUDA 13.0: output of nvcc'
  explains: [cuda-build-failed, extension-built-for-other-torch]
  causes:
    - id: pow-with-whole-exponent
      when: {mentions: 'Unresolved extern function ._Z3pow[fd]i'}
      proven: true
      text: This toolkit and host compiler have no `pow` with an integer exponent for the GPU.
      fix: In the `.cu` file that fails, write `pow(x, 3)` as `x * x * x`, or give both arguments the same type.
    - id: relocatable-code-off
      when: {mentions: 'Unresolved extern function|requires separate compilation mode'}
      proven: true
      text: By default `nvcc` compiles each file's device code by itself, with nothing to link it to.
      fix: Add `-rdc=true` to the flags of `nvcc`, for compiling and for linking, and build from clean.
      variants:
        - when: {build_system: cmake}
          fix: Configure an empty build folder with `-DCMAKE_CUDA_SEPARABLE_COMPILATION=ON`, which passes `-rdc=true`.
        - when: {build_system: pip}
          fix: Define the function in a header that the calling file includes, or add `-rdc=true` and a device link (`dlink=True` in torch's `CUDAExtension`).
    - id: device-link-skipped
      when: {mentions: '__cudaRegisterLinkedBinary'}
      proven: true
      text: The objects were compiled with `-dc` or `-rdc=true`, and the device link was left out.
      fix: Link with `nvcc`, or run `nvcc -dlink` on those objects and add its output to your linker's command.
      variants:
        - when: {build_system: cmake}
          fix: Set the properties `CUDA_SEPARABLE_COMPILATION` and `CUDA_RESOLVE_DEVICE_SYMBOLS` to `ON` on the target with the `.cu` files.
    - id: device-definition-absent
      when: {mentions: 'nvlink error\s*: Undefined reference'}
      proven: true
      text: No object in the device link defines that name for the GPU.
      fix: >-
        Find it with `c++filt`. Its definition needs `__device__`, and its file must be compiled by `nvcc -dc` (a `.cpp` file with
        `-x cu`) for the same architecture, and be part of the link.
    - id: device-definition-repeated
      when: {mentions: 'nvlink error\s*: Multiple definition'}
      proven: true
      text: Two objects define that name, mostly through a header that both include.
      fix: Mark a function in a header `inline`. Declare a variable there `extern`, and define it in one `.cu` file.
  sources: [https://github.com/llnl/Quicksilver/issues/42, https://github.com/ashawkey/torch-ngp/issues/6]
  examples:
    ignore: ["nvlink warning : Skipping incompatible '/usr/lib/librt.a' when searching for -lrt"]

- id: nvlink-rejects-library
  category: build.toolkit-mismatch
  title: CUDA's linker cannot read a library
  match:
    - pattern: 'nvlink fatal\s*: Could not open input file \S*lib(pthread|rt|dl)\.a'
      line: "nvlink fatal   : Could not open input file '/usr/lib/x86_64-linux-gnu/libpthread.a'"
      seen_in: gnina/gnina#140
    - pattern: 'nvlink fatal\s*: Input file \S+ newer than toolkit'
      line: "nvlink fatal   : Input file '/usr/local/cuda/lib64/libcudadevrt.a:cuda_device_runtime.o' newer than toolkit (129 vs 120)"
      seen_in: ihaque/memtestG80#15
  explains: [cuda-build-failed]
  causes:
    - id: empty-glibc-archive
      when: {mentions: 'nvlink fatal\s*: Could not open input file'}
      proven: true
      text: From glibc 2.34 (Ubuntu 22.04) that archive is empty, which `nvlink` up to CUDA 11.6 takes for an error.
      fix: Build from clean with a later toolkit, or name the library as `-lpthread`, `-lrt` or `-ldl` instead of by its path.
    - id: older-nvcc-links
      when: {mentions: 'newer than toolkit'}
      proven: true
      text: An older `nvcc` links a file from a newer toolkit.
      fix: Put the newer toolkit's `bin` first on `PATH`, ahead of `/usr/bin/nvcc`, and build from clean.
  sources: [https://github.com/kokkos/kokkos/issues/4824, https://github.com/chrismile/CloudRendering/issues/8]
  examples:
    ignore: ["ld: could not open input file 'libpthread.a'"]

- id: driver-function-unlinked
  category: build.toolkit-missing
  title: The linker does not find the functions of NVIDIA's driver
  match:
    - pattern: 'undefined reference to \W?(?-i:cu(Init|Mem|Ctx|Device|Module|Launch|GetError|Stream|TensorMap))'
      line:
        - "/usr/bin/ld: libggml-cuda.so: undefined reference to `cuMemCreate'"
        - "main.cpp:(.text+0x38): undefined reference to `cuInit'"
      seen_in: JamePeng/llama-cpp-python#30
  echo_of: [driver-library-unlinked]
  explains: [cuda-build-failed, llama-cpp-python-build-failed]
  causes:
    - id: no-driver-at-build
      when: {mentions: 'libcuda\.so\.1, needed by'}
      proven: true
      text: '`libcuda.so.1` comes with the driver, which `docker build` and login nodes lack. It is only needed at run time.'
      fix: Add `-Wl,--allow-shlib-undefined` to the linker's flags (for CMake, in `-DCMAKE_EXE_LINKER_FLAGS`).
    - id: driver-library-not-linked
      text: They are in `libcuda`, which `nvcc` does not link by itself.
      fix: Put `-lcuda` after the objects, with the toolkit's `lib64/stubs` in `-L`. In CMake, link `CUDA::cuda_driver`.
  sources: [https://github.com/open-mmlab/mmdeploy/issues/246, https://github.com/NVIDIA/nvidia-docker/issues/37]
  examples:
    ignore: ["main.o: undefined reference to `cube_init'"]

- id: cuda-object-not-relocatable
  category: other
  title: A CUDA object was not compiled for a shared library
  match:
    - pattern: '(\.cu|_cuda|_kernels?)\S*\.o\)?: relocation R_\w+ against [^\n]*recompile with -fPI[CE]'
      line: "/usr/bin/ld: nms.cu.o: relocation R_X86_64_PC32 against symbol `g' can not be used when making a shared object; recompile with -fPIC"
      seen_in: 'CUDA 13.0: output of nvcc'
  when: [{gpu_named: true}, {cuda_build: true}]
  explains: [cuda-build-failed]
  causes:
    - id: pass-fpic-through-nvcc
      text: The C++ flags do not reach the files that `nvcc` compiles.
      fix: Add `-Xcompiler -fPIC` to the flags of `nvcc` (in CMake, `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`), delete the old objects, and build again.
  sources: [https://github.com/colmap/colmap/issues/186]
  examples:
    ignore: ["/usr/bin/ld: png.o: relocation R_X86_64_32 against `.bss' can not be used when making a shared object; recompile with -fPIC"]
