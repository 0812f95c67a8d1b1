- id: torch-api-removed
  category: build.removed-api
  title: The extension was written for another version of torch
  priority: 1
  match:
    - pattern: '\b(THC?/TH\w*|THC\w*)\.(h|cuh)\W*(No (such )?file|file not found|not found|没有那个文件)'
      line: 'fatal error: THC/THC.h: No such file or directory'
      seen_in: Mukosame/Zooming-Slow-Mo-CVPR-2020#74
    - pattern: '(error|cannot open \w+ file|无法打开包括文件)\W*THC?/TH\w*\.(h|cuh)'
      line:
        - 'fatal error C1083: 无法打开包括文件: “THC/THCAtomics.cuh”'
        - "fatal error C1083: Cannot open include file: 'THC/THC.h'"
      seen_in: MhLiao/DB#108
    - pattern: '\b(AT_CHECK|THC[A-Zu]\w+|TH(Float|Double|Long)\w+)\W+(was not declared|is undefined|has not been declared|does not name a type|identifier not found|在此作用域中尚未声明)'
      line:
        - "ops.cpp:2:46: error: 'AT_CHECK' was not declared in this scope"
        - "ops.cpp:3:1: error: 'THCState' does not name a type"
        - 'kernel.cu(5): error: identifier "THCudaCheck" is undefined'
      seen_in: 'gcc 12.2: its output'
    - pattern: 'no suitable conversion function from \W*const at::DeprecatedTypeProperties\W* to \W*c10::ScalarType'
      line: 'ms_deform_attn_cuda.cu(65): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists'
      seen_in: IDEA-Research/GroundingDINO#405
    - pattern: 'cannot convert( argument \d from)? \W*const at::DeprecatedTypeProperties\W* to \W*c10::ScalarType'
      line: "ops.cpp:2:61: error: cannot convert 'const at::DeprecatedTypeProperties' to 'c10::ScalarType'"
      seen_in: 'gcc 12.2: its output'
    - pattern: 'torch\.utils\.ffi is deprecated'
      line: 'ImportError: torch.utils.ffi is deprecated. Please use cpp extensions instead.'
      seen_in: NVIDIA/ContrastiveLosses4VRD#30
    - pattern: 'cannot import name .?create_extension.? from .?torch'
      line: "ImportError: cannot import name 'create_extension' from 'torch.utils.cpp_extension'"
      seen_in: 'torch 2.6.0: provoked'
    - pattern: 'error\W+(ATen|c10)/[\w/]*\.(h|cuh)\W*(No such file|file not found)'
      line: 'grid.cu:4:10: fatal error: ATen/cuda/CUDAGeneratorImpl.h: No such file or directory'
      seen_in: nerfstudio-project/nerfacc#273
    - pattern: '(class|namespace|struct) .(at|c10|torch)(::\w+)*. has no member'
      line: 'kernel.cu(5): error: namespace "at" has no member "CUDA"'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'is not a member of .(at|c10|torch)(::\w+)*\b'
      line: "ops.cpp:2:69: error: 'CUDA' is not a member of 'at'"
      seen_in: 'gcc 12.2: its output'
    - pattern: 'No module named .torch\.utils\.ffi'
      line: "ModuleNotFoundError: No module named 'torch.utils.ffi'"
      seen_in: 'torch 2.6.0: provoked'
    - pattern: '.(struct )?THC\w*(Tensor|State)[^\n]* has no member'
      line: 'kernel.cu(4): error: class "THCTensor" has no member "size"'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'error[^\n]*(convert|conversion|argument of type)[^\n]*\b(c10::ScalarType|at::Type|at::DeprecatedTypeProperties|at::ScalarType)\b'
      line: 'deform_conv_cuda_kernel.cu(258): error: no suitable constructor exists to convert from "c10::ScalarType" to "at::Type"'
      seen_in: xinntao/EDVR#105
  hints:
    - pattern: '\bTHC(/THC)?\w*\.(h|cuh)\b'
      line: 'I get an error about THC/THC.h when I build for my GPU.'
  causes:
    - id: dispatch-needs-scalar-type
      text: '`tensor.type()` is no longer accepted by the dispatch macros.'
      fix: In the `AT_DISPATCH_...` lines that the errors name, replace `.type()` with `.scalar_type()`.
      when: {mentions: 'DeprecatedTypeProperties\W* to'}
      proven: {mentions: 'DeprecatedTypeProperties\W* to \W*c10::ScalarType'}
    - id: at-check-renamed
      text: '`AT_CHECK` was renamed.'
      fix: Replace it with `TORCH_CHECK` in the extension's sources.
      when: {mentions: 'AT_CHECK\W+(was|is|ident|在)'}
    - id: thc-stream-removed
      when: {mentions: 'THCState_getCurrentStream\W+(was|is|has)'}
      text: Torch removed `THCState_getCurrentStream`.
      fix: Write `at::cuda::getCurrentCUDAStream()` for each call, and include `ATen/cuda/CUDAContext.h`.
    - id: thc-blas-removed
      when: {mentions: 'THCudaBlas_\w+\W+(was|is|has)'}
      text: Torch removed the `THCudaBlas` functions.
      fix: Take a fork of the extension for your torch, or rewrite the calls with `at::matmul`. For DCNv2, `torchvision.ops.deform_conv2d` needs no build.
    - id: thc-headers-removed
      text: Torch 1.11 removed the THC headers.
      fix: >-
        Delete the `THC/THC.h` includes and the `THCState` lines. Use `ATen/cuda/CUDAContext.h`, `C10_CUDA_CHECK` for
        `THCudaCheck`, and `at::ceil_div` (in `ATen/ceil_div.h`) for `THCCeilDiv`.
      when: {mentions: 'THC?/TH|\bTHC\w*\.(cu)?h|THC[A-Zu]\w+\W+(was|is|has|does)'}
    - id: ffi-removed
      text: Torch 1.0 removed `torch.utils.ffi`.
      fix: Look for a branch of the project for torch 1.0 or later, or use `torchvision.ops` for NMS and RoI layers.
      when: {mentions: 'torch\.utils\.ffi'}
    - id: other-torch-expected
      text: The project expects an older or a newer torch than yours.
      fix: >-
        Build with the version in the project's instructions, if that supports your GPU; otherwise look for another
        release or fork.
  sources:
    - https://github.com/xiawj-hub/CTLIB/issues/21
    - https://github.com/MhLiao/DB/issues/245
    - https://github.com/pytorch/pytorch/pull/65472
  examples:
    ignore:
      - 'warning: ‘at::DeprecatedTypeProperties& at::Tensor::type() const’ is deprecated'

- id: cuda-api-removed
  category: build.removed-api
  title: The code uses something that this CUDA or cuDNN version has removed
  match:
    - pattern: 'cudaDeviceProp\W* has no member (named )?\W*\w+'
      line: 'cuda_device_functions.h(119): error: class "cudaDeviceProp" has no member "memoryClockRate"'
      seen_in: facebookincubator/AITemplate#1045
    - pattern: '\bCUDNN_CONVOLUTION_(FWD|BWD)\w*(PREFER|SPECIFY|NO_WORK)\w+\W+(was not declared|undeclared|is undefined)'
      line:
        - "ops.cpp:2:151: error: 'CUDNN_CONVOLUTION_FWD_PREFER_FASTEST' was not declared in this scope"
        - "convolutional_layer.c:153:13: error: 'CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT' undeclared"
      seen_in: 'gcc 12.2: its output'
    - pattern: '\bcudnnGetConvolution\w+Algorithm\W+(was not declared|undeclared|is undefined)'
      line: 'kernel.cu(5): error: identifier "cudnnGetConvolutionForwardAlgorithm" is undefined'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: '\bcudnnSetRNNDescriptor\w*\W+(was not declared|undeclared|is undefined)'
      line: 'kernel.cu(5): error: identifier "cudnnSetRNNDescriptor_v6" is undefined'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'error: texture is not a template'
      line: 'kernel.cu(2): error: texture is not a template'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'error: identifier .cuda(Un)?[bB]indTexture\w*. is undefined'
      line: 'kernel.cu(5): error: identifier "cudaBindTexture" is undefined'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'error: identifier .cusparse[SDCZ]csr\w+. is undefined'
      line: 'kernel.cu(5): error: identifier "cusparseScsrmm" is undefined'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'error: identifier .__shfl\w*. is undefined'
      line: 'kernel.cu(5): error: identifier "__shfl_down" is undefined'
      seen_in: 'nvcc 13.0: provoked'
    - pattern: 'Instruction .(shfl|vote). without .\.sync. is not supported'
      line: "ptxas kernel.ptx, line 24; error   : Instruction 'shfl' without '.sync' is not supported on .target sm_70 and higher"
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'namespace .(thrust|cub). has no member .\w+'
      line: 'iexpand.h(92): error: namespace "thrust" has no member "distance"'
      seen_in: BNLNPPS/simphony#235
  causes:
    - id: cub-names-removed
      when: {mentions: 'namespace .cub. has no member .(LaneId|Sum|Max|Min|CTA_SYNC)\b'}
      proven: {mentions: 'namespace .cub. has no member'}
      text: The CUB of CUDA 13 no longer has these names.
      fix: >-
        Build with CUDA 12 and a torch for it. Or replace them: `cub::Sum` by `cuda::std::plus<>`, `cub::LaneId()` by
        `cuda::ptx::get_sreg_laneid()`, and `cub::CTA_SYNC()` by `__syncthreads()`.
    - id: thrust-header-not-included
      text: Newer Thrust and CUB headers include less, and have dropped some names.
      fix: >-
        Include the header of the missing name, such as `thrust/sort.h` or `thrust/execution_policy.h`, in the failing
        file.
      when: {mentions: 'namespace .(thrust|cub). has no'}
      proven: {mentions: 'namespace .thrust. has no member .(device|sort|unique|remove|reduce|sequence)'}
      variants:
        - when: {mentions: 'MinkowskiEngine'}
          fix: >-
            Include `thrust/execution_policy.h` in `src/3rdparty/concurrent_unordered_map.cuh` and `src/convolution_kernel.cuh`,
            `thrust/unique.h` and `thrust/remove.h` in `src/coordinate_map_gpu.cu`, and `thrust/execution_policy.h`,
            `thrust/reduce.h` and `thrust/sort.h` in `src/spmm.cu`.
    - id: device-properties-removed
      text: CUDA 13 removed several fields of `cudaDeviceProp`.
      fix: Read them with `cudaDeviceGetAttribute`, or build with CUDA 12.
      when: {mentions: 'cudaDeviceProp\W* has no'}
      proven: {mentions: 'cudaDeviceProp\W* has no member (named )?\W*((memoryC|c)lockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled)'}
      variants:
        - when: {mentions: 'has no member (named )?\W*(memoryC|c)lockRate'}
          fix: Read them with `cudaDeviceGetAttribute` (`cudaDevAttrClockRate`, `cudaDevAttrMemoryClockRate`), or build with CUDA 12.
    - id: texture-references-removed
      when: {mentions: 'texture is not a template|bindTexture\w*. is undefined'}
      proven: true
      text: CUDA 12 removed texture references.
      fix: Install CUDA 11.8 beside yours and build with that, or port the code to texture objects (`cudaTextureObject_t`).
    - id: warp-functions-need-sync
      when: {mentions: '__shfl(_down|_up|_xor)?. is undefined|without .\.sync. is not'}
      proven: {mentions: 'without .\.sync. is not'}
      text: From `sm_70` on, the warp functions exist only with `_sync`.
      fix: Write `__shfl_down_sync(0xffffffff, ...)` for `__shfl_down(...)`, and likewise for `__shfl`, `__any`, `__all` and `__ballot`.
    - id: cudnn-8-removed
      when: {mentions: '(cudnn(GetConvolution\w+Algorithm|SetRNNDescriptor)|CUDNN_CONVOLUTION_\w+)\W+(was not|undecl|is undef)'}
      proven: {gpu_named: true}
      text: cuDNN 8 removed this part of the API.
      fix: Take a release of the project that supports cuDNN 8, or build with the headers and library of cuDNN 7.
    - id: project-predates-toolkit
      text: The project predates this toolkit.
      fix: Update to its latest code or a maintained fork.
      changes: update
    - id: other-cuda-expected
      text: The project expects other versions of CUDA and cuDNN.
      fix: Install the toolkit that its instructions name beside yours, and build with that.
  asks:
    - use: nvcc-version
      unless: {likely_toolkit: known}
  sources:
    - https://github.com/facebookincubator/AITemplate/issues/1045
  examples:
    ignore:
      - 'main.cpp(19): error: class "Options" has no member "device"'
