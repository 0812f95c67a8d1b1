- id: source-clashes-with-toolkit
  category: build.toolkit-mismatch
  title: The code has a known clash with this CUDA toolkit
  priority: 1
  match:
    - pattern: 'function .atomicAdd\(double \*, double\). has already been defined'
      line: 'kernel.cu(1): error: function "atomicAdd(double *, double)" has already been defined'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'error: token \W*__CUDACC_VER__ is no longer supported'
      line: 'common_functions.h:64:24: error: token ""__CUDACC_VER__ is no longer supported.  Use __CUDACC_VER_MAJOR__'
      seen_in: BVLC/caffe#6125
    - pattern: 'error: cannot call member function [^\n]*_Rep::_M_set_sharable'
      line: 'basic_string.tcc:1067:16: error: cannot call member function ‘void std::basic_string<_CharT, _Traits, _Alloc>::_Rep::_M_set_sharable()’ without object'
      seen_in: traveller59/spconv#103
    - pattern: 'more than one instance of overloaded function .std::__to_address'
      line: 'error: more than one instance of overloaded function "std::__to_address" matches the argument list:'
      seen_in: NVIDIA/MinkowskiEngine#596
    - pattern: '(normalize_bbox|region)\.hpp:[\d:]+ error: ambiguous overload for [^\n]*__half'
      line: 'normalize_bbox.hpp:114:24: error: ambiguous overload for ‘operator!=’ (operand types are ‘__half’ and ‘double’)'
      seen_in: opencv/opencv#23893
    - pattern: 'The version of CUB in your include path is not compatible'
      line: 'config.h:78:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust.'
      seen_in: NVlabs/nvbio#41
    - pattern: 'pulsar[\\/][^\n]* error[^\n]*make_float3'
      line: 'pytorch3d\csrc\pulsar\include\./camera.device.h(19): error C2668: “make_float3”: 对重载函数的调用不明确'
      seen_in: facebookresearch/pytorch3d#1715
    - pattern: 'identifier .cudaThread(Synchronize|Exit). is undefined'
      line: 'kernel.cu(1): error: identifier "cudaThreadSynchronize" is undefined'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'calling a __host__ function\(.cudaDeviceSynchronize.\) from a'
      line: 'kernel.cu(1): error: calling a __host__ function("cudaDeviceSynchronize") from a __global__ function("k") is not allowed'
      seen_in: 'CUDA 13.0: output of nvcc'
  explains: [cuda-build-failed, host-headers-unreadable, cuda-name-undeclared, tensorflow-untested-toolchain]
  causes:
    - id: own-atomic-add
      when: {mentions: 'atomicAdd\(double \*, double\). has already'}
      proven: true
      text: The project defines `atomicAdd` for `double`, which CUDA has itself from `sm_60` on.
      fix: 'Delete that definition, or put it between `#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600` and `#endif`.'
    - id: boost-or-eigen-too-old
      when: {mentions: '__CUDACC_VER__ is no longer'}
      proven: true
      text: CUDA 9 removed that macro, and an older Boost or Eigen still reads it.
      fix: Build from clean with Boost 1.65.1 or later and a current Eigen. The notes under the error name the one at fault.
    - id: first-cuda-10-1
      when: {mentions: '_M_set_sharable'}
      proven: true
      text: It is a bug in the first release of CUDA 10.1.
      fix: Build from clean with CUDA 10.1 Update 2 or 10.2.
    - id: to-address-ambiguous
      when: {mentions: 'overloaded function .std::__to_address'}
      proven: true
      text: From CUDA 12.4 the toolkit has a `__to_address` of its own, which a header of gcc calls without `std::`.
      fix: Keep a copy of the `shared_ptr_base.h` that the error names, and in the original write `std::__to_address(__r.get())` for `__to_address(__r.get())`. Or build with CUDA 11.8.
    - id: opencv-compares-half
      when: {mentions: 'ambiguous overload for [^\n]*__half'}
      proven: true
      text: OpenCV 4.8 and older compare `half` with a plain number, which CUDA 12.2 made ambiguous.
      fix: Build OpenCV 4.9 or later, or write `static_cast<T>(...)` around the number in `normalize_bbox.hpp` and in `region.hpp`.
    - id: second-copy-of-cub
      when: {mentions: 'version of CUB in your include path'}
      proven: true
      text: The toolkit includes CUB from CUDA 11, and the build adds another copy.
      fix: Clear `CUB_HOME` or take that copy off the include path. Otherwise add `-DTHRUST_IGNORE_CUB_VERSION_CHECK` to the compiler's flags.
    - id: pytorch3d-defines-make-float3
      when: {mentions: 'error[^\n]*make_float3'}
      proven: true
      text: PyTorch3D up to 0.7.5 defines `make_float3`, which CUDA's headers define too.
      fix: Build PyTorch3D 0.7.6 or later.
    - id: thread-functions-removed
      when: {mentions: 'cudaThread(Synchronize|Exit). is undefined'}
      proven: true
      text: CUDA 13 removed the `cudaThread...` functions.
      fix: Write `cudaDeviceSynchronize` for `cudaThreadSynchronize`, and `cudaDeviceReset` for `cudaThreadExit`.
    - id: no-synchronize-in-kernels
      when: {mentions: 'function\(.cudaDeviceSynchronize.\) from'}
      proven: true
      text: From CUDA 12 a kernel cannot wait for the kernels that it launches.
      fix: Build with CUDA 11 and `-rdc=true`, or move what follows the call into a kernel launched into `cudaStreamTailLaunch`.
  sources:
    - https://github.com/BVLC/caffe/issues/6125
    - https://github.com/yuxumin/PoinTr/issues/38
    - https://github.com/NVIDIA/MinkowskiEngine/issues/596
    - https://github.com/opencv/opencv/issues/23893
    - https://github.com/facebookresearch/pytorch3d/issues/1123
    - https://github.com/facebookresearch/pytorch3d/commit/6b8766080d2c331a05abbddbf3c7332dbb9df791
  examples:
    ignore: ['main.cpp:4:9: error: ambiguous overload for ‘operator!=’ (operand types are ‘Price’ and ‘double’)']
