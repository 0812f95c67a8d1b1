- id: msvc-is-32-bit
  category: build.host-compiler
  title: The build uses Visual Studio's 32-bit compiler
  priority: 2
  match:
    - pattern: 'cuda_\w+\.hpp\(\d+\): error ?: asm operand type size\(8\) does not match type/size implied by constraint .r'
      line: "cuda_bf16.hpp(1890): error: asm operand type size(8) does not match type/size implied by constraint 'r'"
      seen_in: CGLemon/Sayuri#15
    - pattern: 'error ?: first parameter of allocation function must be of type'
      line: 'error: first parameter of allocation function must be of type "size_t"'
      context: 'nvcc -c kernel.cu'
      seen_in: cozymantis/human-parser-comfyui-node:README.md
  when: [{gpu_named: true}, {mentions: 'vcruntime|asm operand type size'}]
  unless: {os: [linux, wsl]}
  explains: [cuda-build-failed, cmake-cuda-check-failed, host-headers-unreadable]
  causes:
    - id: use-x64-prompt
      when: {mentions: 'asm operand type size|first parameter of allocation'}
      proven: true
      text: The plain Developer Command Prompt selects the `cl.exe` for x86, and CUDA needs the one for x64.
      fix: Build from clean in the "x64 Native Tools Command Prompt". If you put a `cl.exe` on `PATH` yourself, take the one in `Hostx64\x64`.
  sources: [https://github.com/cozymantis/human-parser-comfyui-node#windows-troubleshooting]
  examples:
    ignore:
      - "gemm.cu(40): error: asm operand type size(8) does not match type/size implied by constraint 'f'"
      - "my_kernels.hpp(40): error: asm operand type size(8) does not match type/size implied by constraint 'r'"

- id: visual-studio-lacks-cuda
  category: build.toolkit-missing
  title: Visual Studio does not find the CUDA version that the project names
  priority: 1
  match:
    - pattern: 'BuildCustomizations[\\/]+CUDA [\d.]*\.(props|targets)\W+was not found'
      line: 'error MSB4019: The imported project "C:\VC\v160\BuildCustomizations\CUDA 10.1.props" was not found.'
      seen_in: brichard19/BitCrack#234
    - pattern: '未找到导入的项目[^\n]*BuildCustomizations[\\/]+CUDA'
      line: '错误 MSB4019 未找到导入的项目“C:\VC\VCTargets\BuildCustomizations\CUDA 10.0.props”。'
      seen_in: dlunion/tensorRTIntegrate#15
    - pattern: 'The CUDA Toolkit (v[\d.]+ )?directory [^\n]*\s*does not exist'
      line: "error : The CUDA Toolkit v10.0 directory '' does not exist.  Please verify the CUDA Toolkit is installed properly"
      seen_in: "CUDA's Visual Studio integration: CUDA 10.0.targets"
  explains: [cuda-build-failed, cmake-cuda-check-failed]
  causes:
    - id: toolkit-variable-unset
      when: {mentions: 'The CUDA Toolkit (v[\d.]+ )?directory'}
      proven: {mentions: 'directory \W\W does not exist'}
      text: The variable that names the toolkit's folder, such as `CUDA_PATH_V12_1`, is not set in this process, or names one that is gone.
      fix: Restart the terminal or Visual Studio if CUDA was just installed. Otherwise set `CudaToolkitDir` to the folder that holds `bin\nvcc.exe`.
    - id: project-names-other-version
      text: The project file names one CUDA version, and you have another.
      fix: Open the `.vcxproj` in a text editor, and put your version into both the `CUDA X.Y.props` and the `CUDA X.Y.targets` line.
    - id: integration-not-copied
      text: If you have that version, its Visual Studio integration is missing.
      fix: Copy the files in the toolkit's `extras\visual_studio_integration\MSBuildExtensions` into the `BuildCustomizations` folder that the error names.
  sources:
    - https://github.com/AlexeyAB/darknet/issues/4233
    - https://github.com/brichard19/BitCrack/issues/234
    - https://github.com/NVlabs/instant-ngp/issues/923
  examples:
    ignore: ['error MSB4019: The imported project "C:\Microsoft.Cpp.Default.props" was not found.']

- id: extension-not-ported-to-windows
  category: other
  title: The extension needs a small change to build on Windows
  priority: 1
  match:
    - pattern: 'error LNK20\d\d[^\n]*at::Tensor(Base)?::(mutable_|const_)?data(_ptr)?<long[ ,>]'
      line: 'ops.obj : error LNK2001: unresolved external symbol "public: long * __cdecl at::Tensor::data_ptr<long>(void)const "'
      context: 'It is a CUDA extension.'
      seen_in: JIA-Lab-research/PointGroup#15
    - pattern: 'error: member .torch::jit::\S+ may not be initialized'
      line: 'module.h(512): error: member "torch::jit::detail::BufferPolicy::all_slots" may not be initialized'
      context: 'It is a CUDA extension.'
      seen_in: facebookresearch/pytorch3d#10
    - pattern: 'csrc/jit/\S+ error: a member [^\n]*in-class initializer'
      line: 'torch/csrc/jit/api/module.h(483): error: a member with an in-class initializer must be const'
      context: 'It is a CUDA extension.'
      seen_in: pytorch/pytorch#42467
    - pattern: 'dispatch_segmented_sort\.cuh\(\d+\): error: (invalid combination|expected a)'
      line: 'cub/device/dispatch/dispatch_segmented_sort.cuh(338): error: invalid combination of type specifiers'
      context: 'It is a CUDA extension.'
      seen_in: facebookresearch/pytorch3d#1227
    - pattern: '\(\d+\): error ?: identifier .M_PI. is undefined'
      line: 'gpu_util.h(134): error: identifier "M_PI" is undefined'
      seen_in: NVIDIA/VisRTX#29
    - pattern: 'error ?: identifier .(EPS|eps). is undefined in device code'
      line: 'iou3d_kernel.cu(59): error: identifier "EPS" is undefined in device code'
      seen_in: sshaoshuai/PointRCNN#103
  when: [{gpu_named: true}, {cuda_build: true}]
  unless: {os: [linux, wsl]}
  explains: [cuda-build-failed]
  causes:
    - id: long-has-32-bits
      when: {mentions: 'data(_ptr)?<long[ ,>]'}
      proven: true
      text: '`long` has 32 bits on Windows, and torch has no tensors of that type.'
      fix: Replace the type `long` with `int64_t` in the extension's `.cpp`, `.cu` and header files, and build again.
    - id: old-torch-header-under-nvcc
      when: {mentions: 'torch::jit::\S+ may not be initialized|error: a member [^\n]*in-class initializer'}
      proven: true
      text: '`nvcc` on Windows rejects some constants in the headers of torch 1.7 and older.'
      fix: Build with torch 1.8 or later, or include `ATen/ATen.h` in place of `torch/extension.h` in the `.cu` files.
    - id: windows-macro-in-cub
      when: {mentions: 'dispatch_segmented_sort\.cuh\(\d+\): error'}
      proven: true
      text: A macro in Windows' headers breaks the CUB of CUDA 11.6 to 11.8.
      fix: Add `-DWIN32_LEAN_AND_MEAN` to the flags of `nvcc` in `setup.py`, or build with CUDA 12 and a torch for it.
    - id: math-constants-off
      when: {mentions: 'identifier .M_PI. is undefined'}
      proven: true
      text: Microsoft's headers define `M_PI` only on request.
      fix: Add `-D_USE_MATH_DEFINES` to the flags of `nvcc`, or define `M_PI` at the top of that file.
    - id: float-constant-on-host
      when: {mentions: '(EPS|eps). is undefined in device code'}
      proven: true
      text: With Microsoft's compiler, a kernel cannot read a `const float` that is defined outside it.
      fix: 'Turn the constant into a macro, as in `#define EPS 1e-8`.'
  sources:
    - https://github.com/kwea123/ngp_pl/pull/28
    - https://github.com/pytorch/pytorch/pull/48836
    - https://github.com/facebookresearch/pytorch3d/issues/1614
    - https://github.com/facebookresearch/pytorch3d/issues/1888
    - https://github.com/NVIDIA/cub/pull/423
    - https://github.com/Ruyi-Zha/r2_gaussian/issues/6
    - https://github.com/sshaoshuai/PointRCNN/issues/103
  examples:
    ignore:
      - 'main.obj : error LNK2001: unresolved external symbol "long __cdecl size(void)"'
      - 'solver.cpp(12): error: identifier "M_PI" is undefined'

- id: python-import-library-missing
  category: other
  title: The extension cannot be linked, because Python's own library is not found
  match:
    - pattern: 'fatal error LNK1104: [^\n]*\bpython3\d+\.lib'
      line: "LINK : fatal error LNK1104: cannot open file 'python310.lib'"
      context: 'FAILED: nvdiffrast_plugin.pyd'
      seen_in: NVlabs/nvdiffrec#138
  when: [{gpu_named: true}, {extension: true}]
  echo_of: [triton-launcher-build]
  explains: [cuda-build-failed]
  causes:
    - id: environment-has-no-libs
      text: The linker looks in a `libs` folder beside `python.exe`, which a venv or an embedded Python does not have.
      fix: Copy `libs` from a full install of the same Python version into the folder of that `python.exe` (in a venv, `Scripts`), and run again.
  sources: [https://github.com/NVlabs/nvdiffrec/issues/50, https://github.com/NVlabs/nvdiffrec/issues/138]
  examples:
    ignore: ["Building lxml: LINK : fatal error LNK1104: cannot open file 'python310.lib'"]
