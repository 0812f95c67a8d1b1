- id: header-outside-toolkit
  category: build.toolkit-missing
  title: The build needs a file that does not come with this CUDA toolkit
  priority: 2
  match:
    - pattern: '\b(?P<header>helper_(cuda|math|functions|timer|string)\w*\.h)\W*(No such file|file not found|没有那个文件)'
      line:
        - 'knn.cu:25:25: fatal error: helper_cuda.h: No such file or directory'
        - "fatal error C1083: Cannot open include file: 'helper_math.h': No such file or directory"
      seen_in: NVIDIA/cuda-samples#15, OpenKinect/libfreenect2#777
    - pattern: '\b(?P<header>(dynlink_)?(nvcuvid|cuviddec)\.h)\W*(No such file|file not found|没有那个文件)'
      line: 'precomp.hpp:62:18: fatal error: nvcuvid.h: No such file or directory'
      seen_in: opencv/opencv#17559
    - pattern: '\b(?P<header>optix\w*\.h)\W*(No such file|file not found|没有那个文件)'
      line: "optix_extra_math.cuh(34): fatal error C1083: Cannot open include file: 'optix.h': No such file or directory"
      seen_in: NVIDIA/gvdb-voxels#54
    - pattern: '[^/\\](?P<header>nvToolsExt\w*\.h)\W*(No such file|file not found|没有那个文件)'
      line: 'trace.cu:1:10: fatal error: nvToolsExt.h: No such file or directory'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'cannot find -lnvToolsExt'
      line: '/usr/bin/ld: cannot find -lnvToolsExt: No such file or directory'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'Eigen/Core:[\d:]+ fatal error: math_functions\.hpp'
      line: 'Eigen/Core:59:34: fatal error: math_functions.hpp: No such file or directory'
      seen_in: PaddlePaddle/Paddle#9163
  # Other projects have a `helper_functions.h` of their own.
  when: [{gpu_named: true}, {cuda_build: true}, {mentions: 'helper_math|nvcuvid|cuviddec|optix|nvToolsExt|math_functions'}]
  explains: [cuda-build-failed, tensorflow-untested-toolchain]
  causes:
    - id: header-from-samples
      when: {mentions: 'helper_\w+\.h\W*(No such|file not|没有)'}
      proven: true
      text: It belongs to NVIDIA's samples, which the toolkit no longer includes from CUDA 11.6.
      fix: Clone the repository `NVIDIA/cuda-samples`, and add its `Common` folder to the include path (`-I`, or `CPATH`).
    - id: header-from-video-sdk
      when: {mentions: '(nvcuvid|cuviddec)\.h\W*(No such|file not|没有)'}
      proven: true
      text: From CUDA 10 it comes with NVIDIA's Video Codec SDK, without `dynlink_` in its name.
      fix: Copy the SDK's headers into the toolkit's `include` folder.
      variants:
        - when: {mentions: 'cudacodec|opencv'}
          fix: Configure OpenCV with `-DBUILD_opencv_cudacodec=OFF`. If you need video decoding on the GPU, copy the SDK's headers into the toolkit's `include`.
    - id: header-from-optix
      when: {mentions: 'optix\w*\.h\W*(No such|file not|没有)'}
      proven: true
      text: OptiX is a download of its own.
      fix: Install the OptiX SDK in the version that the project names, and give the build its folder (mostly as `OptiX_INSTALL_DIR`).
    - id: old-nvtx-removed
      when: {mentions: 'nvToolsExt\w*\.h\W*(No such|file not|没有)|find -lnvToolsExt'}
      proven: {nvcc: '>=12.9'}
      text: CUDA 12.9 removed the old NVTX, and a partial toolkit may lack it too. Its successor is only a header.
      fix: Include `nvtx3/nvToolsExt.h` instead, and take `-lnvToolsExt` out of the linker's flags.
      variants:
        - when: {installer: conda, mentions: 'nvToolsExt\w*\.h\W*(No such|file not|没有)'}
          text: conda's `cuda-toolkit` may lack NVTX's headers, and CUDA 12.9 removed the old NVTX.
          fix: >-
            Install `cuda-nvtx-dev` in the version of your `nvcc`. From 12.9 on, also include `nvtx3/nvToolsExt.h` instead, and take
            `-lnvToolsExt` out of the linker's flags.
    - id: eigen-includes-moved-header
      when: {mentions: 'fatal error: math_functions\.hpp'}
      proven: true
      text: CUDA 9.1 moved that header, and this Eigen is older.
      fix: Build with a current Eigen, or include `cuda_runtime.h` in its place on that line of `Eigen/Core`.
  sources:
    - https://github.com/andreinechaev/nvcc4jupyter/issues/37
    - https://github.com/opencv/opencv_contrib/issues/1786
    - https://github.com/NVlabs/instant-ngp/issues/216
    - https://github.com/pytorch/pytorch/issues/152756
    - https://github.com/cms-sw/cmsdist/pull/3723
  examples:
    ignore:
      - 'main.c:1:10: fatal error: helper.h: No such file or directory'
      - 'particle_filter.cpp:12:10: fatal error: helper_functions.h: No such file or directory'

- id: extension-lacks-system-header
  category: other
  title: The build lacks a header of the system, not of CUDA
  match:
    - pattern: 'fatal error: (?P<header>cblas\.h): No such file'
      line: 'MinkowskiEngine/src/mkl_alternate.hpp:35:10: fatal error: cblas.h: No such file or directory'
      seen_in: vLAR-group/LogoSP#2
    - pattern: 'fatal error: (?P<header>filesystem): No such file'
      line: 'tiny-cuda-nn/dependencies/json/json.hpp:3954:14: fatal error: filesystem: No such file or directory'
      seen_in: NVlabs/tiny-cuda-nn#352
  when: [{cuda_build: true}, {extension: true}, {mentions: 'tiny.cuda.nn'}]
  explains: [cuda-build-failed]
  causes:
    - id: openblas-missing
      when: {header: cblas.h}
      proven: true
      text: It comes with OpenBLAS's development package.
      fix: Install `libopenblas-dev`, or `openblas` from conda-forge with `$CONDA_PREFIX/include` on `CPATH`, and build again.
    - id: gcc-lacks-filesystem
      when: {header: filesystem}
      proven: true
      text: '`<filesystem>` came with gcc 8, and an older one does the build.'
      fix: Install gcc and g++ 9, point `CC` and `CXX` at them, and build from clean. `gcc`, `g++` and `c++` must all be that version.
  sources: [https://github.com/JonasSchult/Mask3D/issues/115, https://github.com/NVlabs/tiny-cuda-nn/issues/352]
  examples:
    ignore: ['linalg.c:3:10: fatal error: cblas.h: No such file or directory']
