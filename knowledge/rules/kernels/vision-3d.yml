- id: standard-header-not-included
  category: build.removed-api
  title: The CUDA source leaves out a header that newer compilers no longer pull in
  match:
    - pattern: '\.cuh?\(\d+\): error: identifier .(?P<name>FLT_MAX|FLT_MIN|uint32_t|uint64_t). is undefined'
      line: 'simple_knn.cu(90): error: identifier "FLT_MAX" is undefined'
      seen_in: 'nvcc 13.0: provoked'
    - pattern: '\(\d+\): error: namespace .std. has no member .(?P<name>uintptr_t|uint32_t)'
      line: 'cuda_rasterizer/rasterizer_impl.h(24): error: namespace "std" has no member "uintptr_t"'
      seen_in: 'nvcc 13.0: provoked'
  explains: [cuda-build-failed]
  causes:
    - id: add-the-include
      text: From gcc 13, the integer types need their own header.
      fix: Add `#include <cstdint>` at the top of the file that the error names, and build again.
      variants:
        - when: {name: [FLT_MAX, FLT_MIN]}
          text: From CUDA 12.5, `{{name}}` needs its own header.
          fix: Add `#include <cfloat>` at the top of the file that the error names, and build again.
  sources: [https://github.com/camenduru/simple-knn/pull/4]
  examples:
    ignore:
      - "gemm.c:1467:57: error: 'FLT_MAX' undeclared (first use in this function)"

- id: submodule-headers-missing
  category: other
  title: The extension's bundled headers were not downloaded
  match:
    - pattern: '\b(?P<folder>glm|cutlass)/\w+\.h(pp)?\W*No such file'
      line: 'cuda_rasterizer/forward.h:19:10: fatal error: glm/glm.hpp: No such file or directory'
      seen_in: 'nvcc 13.0: provoked'
    - pattern: '\b(?P<folder>Eigen)/(Dense|Sparse|Core)\W*No such file'
      line: 'src/droid_kernels.cu:15:10: fatal error: Eigen/Sparse: No such file or directory'
      context: "error: command '/usr/local/cuda/bin/nvcc' failed with exit code 1"
      seen_in: princeton-vl/DROID-SLAM#32
  when: [{folder: cutlass}, {folder: glm, gpu_named: true}, {cuda_build: true}, {extension: true}]
  # Bazel downloads such headers by itself.
  unless: [{build_system: bazel}, {framework: tensorflow}]
  explains: [cuda-build-failed, kernel-package-build-failed]
  causes:
    - id: submodule-not-cloned
      text: '`{{folder}}` is probably a git submodule, which a plain clone or a ZIP download leaves empty.'
      fix: 'Fetch it, and build again:'
      command: git submodule update --init --recursive
      changes: --recursive
    - id: project-lacks-glm
      text: Some projects copied the rasterizer without it.
      fix: Clone `g-truc/glm` into its `third_party/glm`, or install `libglm-dev`.
      when: {folder: glm}
    - id: system-eigen
      text: Other projects expect the system's Eigen.
      fix: Install `libeigen3-dev`, and add `/usr/include/eigen3` to `CPATH`.
      when: {folder: Eigen}
      unless: {os: windows}
  sources: [https://github.com/graphdeco-inria/reduced-3dgs/issues/2]
  examples:
    ignore:
      - 'game.cpp:3:10: fatal error: glm/glm.hpp: No such file or directory'

- id: nvdiffrast-has-no-opengl
  category: other
  title: nvdiffrast cannot use OpenGL on this machine
  match:
    - pattern: 'glutil\.cpp:\d+\] egl\w+\(\) failed'
      line: '[F glutil.cpp:338] eglInitialize() failed'
      seen_in: NVlabs/nvdiffrast#58
    - pattern: 'EGL/egl\.h: No such file'
      line: 'glutil.h:36:10: fatal error: EGL/egl.h: No such file or directory'
      context: 'Building nvdiffrast_plugin_gl'
      seen_in: NVlabs/nvdiffrast#94
    - pattern: 'RuntimeError: OpenGL 4\.4 or later is required'
      line: 'RuntimeError: OpenGL 4.4 or later is required'
      context: 'glctx = dr.RasterizeGLContext()'
      seen_in: NVlabs/nvdiffrast#24
    - pattern: 'Cuda error: \d+\[cudaGraphicsGLRegister'
      line: 'RuntimeError: Cuda error: 304[cudaGraphicsGLRegisterBuffer(&s.cudaPosBuffer, s.glPosBuffer, cudaGraphicsRegisterFlagsWriteDiscard);]'
      seen_in: NVlabs/nvdiffrast#87
  when: {mentions: 'glutil|nvdiffrast|RasterizeGL|s\.glPosBuffer'}
  explains: [cuda-error, cuda-build-failed, kernel-compilation-failed]
  causes:
    - id: use-cuda-rasterizer
      text: Servers, containers and WSL often lack the driver's OpenGL part, and its CUDA rasterizer needs none.
      fix: Replace `dr.RasterizeGLContext(...)` with `dr.RasterizeCudaContext()`.
    - id: container-without-graphics
      text: The container gets only the driver's compute libraries.
      fix: Start it with `-e NVIDIA_DRIVER_CAPABILITIES=compute,utility,graphics`, and install `libegl1-mesa-dev` in it.
      changes: NVIDIA_DRIVER_CAPABILITIES
      when: {container: true}
  sources: [https://github.com/l1346792580123/FastHuman/issues/4]
  examples:
    ignore:
      - 'window.c:2:10: fatal error: EGL/egl.h: No such file or directory'

- id: tinycudann-lacks-gpu
  category: install.arch-mismatch
  title: tiny-cuda-nn has no working build for this GPU
  priority: 3
  match:
    - pattern: 'Could not find compatible tinycudann extension for compute capability (?P<target>\d+)'
      line: 'OSError: Could not find compatible tinycudann extension for compute capability 75.'
      seen_in: NVlabs/tiny-cuda-nn#230
  causes:
    - id: built-for-other-gpu
      text: It is compiled only for the GPU and the torch that it saw when it was installed.
      fix: >-
        Uninstall `tinycudann`, delete its `build/` folder, set `TCNN_CUDA_ARCHITECTURES={{target}}`, and install it again
        with `--no-cache-dir --no-build-isolation`.
  sources: [https://github.com/umautobots/LONER/issues/6]
  examples:
    ignore:
      - 'Is tinycudann compatible with compute capability 75?'

- id: sparse-convolution-is-empty
  category: fault.launch-config
  title: A sparse convolution has no points to work on
  priority: 2
  match:
    - pattern: 'launch blocks must be positive, but got N= ?0'
      line: 'N > 0 assert faild. CUDA kernel launch blocks must be positive, but got N= 0'
      seen_in: traveller59/spconv#406
  causes:
    - id: no-points-in-range
      text: A sample has no points inside the voxel range, or loses them all in a strided layer.
      fix: Print the number of voxels before the failing layer. Check the point cloud range against your data, and skip empty samples.
    - id: spconv-for-other-gpu
      text: If every sample fails, this spconv was not built for your GPU or CUDA.
      fix: Uninstall `spconv` and `cumm`, and install the `spconv-cu...` wheel for torch's CUDA, or rebuild the project's own copy here.
      unless: {ran_for_a_while: true}
  sources: [https://github.com/mit-han-lab/bevfusion/issues/28, https://github.com/traveller59/spconv/issues/419]
  examples:
    ignore:
      - 'ValueError: the number of blocks must be positive'

- id: sparse-convolution-has-no-algorithm
  category: usage.unsupported-feature
  title: spconv has no kernel for this mix of data types
  match:
    - pattern: 'can.t find suit(able|albe) algorithm'
      line: "!all_profile_res.empty() assert faild. can't find suitable algorithm for 0"
      seen_in: Pointcept/PointTransformerV3#176
  causes:
    - id: mixed-precision-in-evaluation
      text: In eval mode it gets 16-bit features with float32 weights, and it has no bfloat16 at all.
      fix: Run the sparse layers outside `autocast` with `.float()` features, or convert both the model and its input with `.half()`.
    - id: build-for-other-cuda
      text: If all is float32, this build does not fit the GPU.
      fix: Uninstall every `spconv` and `cumm` package, then install the one `spconv-cuXXX` nearest to torch's CUDA.
  sources: [https://github.com/traveller59/spconv/issues/563, https://github.com/traveller59/spconv/issues/455]
  examples:
    ignore: ["Can't find algo Simt_f32f32f32f32f32tnt in prebuilt. compile with nvrtc..."]

- id: rasterizer-count-overflows
  category: fault.illegal-access
  title: The Gaussian rasterizer read back a nonsense count
  match:
    - pattern: 'numel: integer multiplication overflow'
      line: 'RuntimeError: numel: integer multiplication overflow'
      context: 'It is in diff_gaussian_rasterization.'
      seen_in: spla-tam/SplaTAM#106
    - pattern: 'Storage size calculation overflowed'
      line: 'RuntimeError: Storage size calculation overflowed with sizes=[9007199254740991]'
      context: 'It is in diff_gaussian_rasterization.'
      seen_in: 'torch 2.14.1: torch/lib/libtorch_cpu.so'
  when: [{splatting: true}, {mentions: 'rasteriz'}]
  causes:
    - id: rasterizer-miscompiled
      text: It was built with an unsuitable toolkit or flags, if it fails at the first step.
      fix: >-
        Rebuild `diff-gaussian-rasterization` for this GPU with CUDA 11.8 or later, and on Linux with
        `"-Xcompiler", "-fno-gnu-unique"` added to the nvcc flags in its `setup.py`.
    - id: degenerate-gaussians
      likely: {ran_for_a_while: true}
      text: Some Gaussians have become NaN or huge.
      fix: Check the scales and positions with `torch.isfinite` before the render, and clamp the scales or lower their learning rate.
    - id: input-not-on-current-gpu
      text: An input is not a float32 tensor on the current GPU.
      fix: Check the camera's matrices too, and choose the GPU with `CUDA_VISIBLE_DEVICES` instead of `cuda:1`.
  sources: [https://github.com/EnVision-Research/LucidDreamer/issues/41, https://github.com/muskie82/MonoGS/issues/71]
  examples:
    ignore: ["torch.empty(2**62, 8)\nRuntimeError: numel: integer multiplication overflow"]

- id: no-gaussians-left
  category: other
  title: There are no Gaussians to render
  match:
    - pattern: 'Backward returned an invalid gradient at index \d - got \[0, 0, 3\]'
      line: 'RuntimeError: Function _RasterizeGaussiansBackward returned an invalid gradient at index 2 - got [0, 0, 3] but expected shape compatible with [0, 16, 3]'
      seen_in: VITA-Group/FSGS#59
  summary: The leading 0 in that shape is the number of Gaussians.
  causes:
    - id: all-pruned
      text: Pruning removed them all, as it does when the cameras do not see the points or the scene's extent is tiny.
      fix: Check that the poses and the point cloud share one scale and coordinate convention, and print the count after each pruning.
    - id: empty-point-cloud
      text: The initial point cloud is empty, if it fails at the first step.
      fix: Look at `Number of points at initialisation` in the log, and run COLMAP again if it is 0.
      likely: {mentions: 'initialisation ?: +0\b|\| 0/\d+ \[00:00'}
  sources: [https://github.com/graphdeco-inria/gaussian-splatting/issues/472]
  examples:
    ignore: ['RuntimeError: Function MulBackward returned an invalid gradient at index 0 - got [2, 3]']

- id: spconv-under-numpy-2
  category: install.abi-mismatch
  title: This spconv probably crashes on NumPy 2
  priority: 2
  match:
    - pattern: 'Floating.point exception'
      line: 'Floating point exception (core dumped)'
      context: 'It happens in spconv.'
      seen_in: traveller59/spconv#725
    - pattern: 'signal 8\W{1,3}SIGFPE'
      line: 'Process finished with exit code 136 (interrupted by signal 8:SIGFPE)'
      context: 'It happens in spconv.'
      seen_in: traveller59/spconv#743
  when: {mentions: 'spconv|\bcumm\b|pcdet|SubMConv|tv\.from_numpy|\bkitti\b|nuscenes'}
  unless: [{packages: {numpy: '<2'}}, {python: '<3.9'}, {mentions: '\bH20\b'}]
  causes:
    - id: numpy-1
      text: spconv 2.3.6 and older crash this way on a NumPy 2 array.
      fix: 'Go back to NumPy 1:'
      command: python -m pip install numpy==1.26.4
      proven: {packages: {numpy: '>=2'}}
    - id: newer-spconv
      text: spconv 2.3.8 works with NumPy 2, but `spconv-cu120` never got it.
      fix: Uninstall every `spconv` and `cumm` package, then install `spconv-cu126`, or the one nearest to torch's CUDA, at 2.3.8.
  sources: [https://github.com/open-mmlab/OpenPCDet/issues/1642, https://github.com/VAST-AI-Research/UniRig/issues/49]
  examples:
    ignore: ["spconv 2.3.6\nnumpy==1.26.4\nFloating point exception (core dumped)"]

- id: spconv-api-differs
  category: install.abi-mismatch
  title: The code was written for spconv 1, and spconv 2 is installed
  match:
    - pattern: 'module .spconv. has no attribute .(Sparse|SubM)\w+'
      line: "AttributeError: module 'spconv' has no attribute 'SparseConvTensor'"
      seen_in: traveller59/spconv#678
    - pattern: 'cannot import name .VoxelGenerator(V2)?. from .spconv'
      line: "ImportError: cannot import name 'VoxelGenerator' from 'spconv.utils'"
      seen_in: traveller59/spconv#647
    - pattern: 'you can.t set feature directly, use'
      line: "ValueError: you can't set feature directly, use 'x = x.replace_feature(your_new_feature)'"
      seen_in: 'traveller59/spconv: spconv/pytorch/core.py'
  causes:
    - id: voxel-generator-replaced
      when: {mentions: 'cannot import name .VoxelGenerator'}
      text: spconv 2 has `PointToVoxel` in `spconv.pytorch.utils` instead, with other arguments.
      fix: Build spconv 1.2.1 from its repository, or port that call; OpenPCDet's `VoxelGeneratorWrapper` serves both versions.
    - id: import-moved
      text: spconv 2 keeps its layers in `spconv.pytorch`.
      fix: Write `import spconv.pytorch as spconv`, and `x = x.replace_feature(...)` wherever the code assigns to `x.features`.
  sources: [https://github.com/traveller59/spconv/issues/678]
  examples:
    ignore: ["AttributeError: module 'scipy' has no attribute 'SparseMatrix'"]

- id: spconv-and-cumm-differ
  category: install.abi-mismatch
  title: spconv and cumm do not belong together
  match:
    - pattern: 'could not convert default argument .\w+: tv::'
      line: "ImportError: arg(): could not convert default argument 'workspace: tv::Tensor' into a Python object (type not registered yet?)"
      seen_in: traveller59/spconv#682
  causes:
    - id: one-pair-only
      text: They come from different builds, as when `cumm` and a `cumm-cu...` are both installed.
      fix: Uninstall every `spconv` and `cumm` package that `pip list` shows, then install one `spconv-cu...`, which brings its own cumm.
    - id: built-with-other-compilers
      text: If you compile spconv, cumm has to be built by the same compiler.
      fix: Build both from source, cumm first, with gcc 9 or later.
  sources: [https://github.com/traveller59/spconv/issues/337, https://github.com/JIA-Lab-research/spconv-plus/issues/6]
  examples:
    ignore: ["ImportError: arg(): could not convert default argument 'mode: Mode' into a Python object"]

- id: egl-lacks-gpu
  category: install.missing-library
  title: The simulator's renderer cannot reach the GPU
  priority: 2
  match:
    - pattern: 'unable to find CUDA device \d+ among \d+ EGL devices'
      line: 'Platform::WindowlessEglApplication::tryCreateContext(): unable to find CUDA device 0 among 2 EGL devices in total'
      seen_in: facebookresearch/habitat-lab#1239
    - pattern: 'find (an )?EGL device for CUDA device'
      line: 'Platform::WindowlessEglApplication::tryCreateContext(): unable to find EGL device for CUDA device 0'
      seen_in: facebookresearch/habitat-sim#1829
    - pattern: 'Cannot initialize a EGL device display'
      line: 'ImportError: Cannot initialize a EGL device display. This likely means that your EGL driver does not support the PLATFORM_DEVICE extension'
      seen_in: ARISE-Initiative/robosuite#409
    - pattern: 'Cannot initialize a headless EGL display'
      line: 'ImportError: Cannot initialize a headless EGL display.'
      seen_in: 'dm_control 1.0.54'
    - pattern: 'GLError\(\s*err = \w+,\s*baseOperation = eglInitialize'
      line: "OpenGL.error.GLError: GLError(\n  err = 12296,\n  baseOperation = eglInitialize,"
      seen_in: mmatl/pyrender#146
    - pattern: 'eglInitialize failed\s+(Fatal Python error: )?Segmentation fault'
      line: "eglInitialize failed\nSegmentation fault (core dumped)"
      seen_in: isl-org/Open3D#5292
    - pattern: 'vkCreateInstance failed with ERROR_INCOMPATIBLE_DRIVER'
      line: 'ERROR at vulkaninfo.h:674:vkCreateInstance failed with ERROR_INCOMPATIBLE_DRIVER'
      seen_in: "vulkaninfo, as projects' troubleshooting pages quote it"
    - pattern: 'RuntimeError: vk::\S+ Error(InitializationFailed|IncompatibleDriver|ExtensionNotPresent)'
      line: 'RuntimeError: vk::createInstanceUnique: ErrorIncompatibleDriver'
      seen_in: mani-skill/ManiSkill#1374
    - pattern: 'RuntimeError: (Cannot|failed to) find a (suitable )?rendering device'
      line: 'RuntimeError: failed to find a rendering device'
      seen_in: mani-skill/ManiSkill#401
  unless: [{os: [windows, macos]}, {no_gpu: true}]
  causes:
    - id: driver-without-graphics
      unless: {jetson: true, container: false}
      text: The driver's graphics part may be missing; CUDA and `nvidia-smi` work without it.
      fix: Install `libnvidia-gl` in exactly your driver's version, or run the driver's installer again without `--no-opengl-files`.
      variants:
        - when: {os: wsl}
          text: WSL has no NVIDIA driver for EGL or Vulkan.
          fix: Run it on native Linux.
        - when: {container: true}
          text: The container gets only the driver's compute libraries.
          fix: Start it with `-e NVIDIA_DRIVER_CAPABILITIES=all`, and install `libegl1` in it.
          changes: NVIDIA_DRIVER_CAPABILITIES
        - when: {no_root: true}
          fix: Ask the administrator for `libnvidia-gl` in exactly the driver's version.
    - id: mesa-is-chosen
      text: EGL picks Mesa instead of NVIDIA's library.
      fix: Point `__EGL_VENDOR_LIBRARY_FILENAMES` at `/usr/share/glvnd/egl_vendor.d/10_nvidia.json`.
      unless: {os: wsl}
      variants:
        - when: {mentions: 'RuntimeError: vk::|rendering device|vkCreateInstance'}
          text: Vulkan does not know of NVIDIA's library.
          fix: Install `libvulkan1`, check that `nvidia_icd.json` is in `/usr/share/vulkan/icd.d`, and see that `vulkaninfo` lists the GPU.
    - id: render-in-software
      text: MuJoCo can also render without a GPU, more slowly.
      fix: Install `libosmesa6`, and set `MUJOCO_GL` and `PYOPENGL_PLATFORM` to `osmesa`.
      when: {mentions: 'Cannot initialize a (EGL device|headless EGL) display'}
  sources: [https://github.com/mani-skill/ManiSkill/issues/160, https://github.com/facebookresearch/habitat-sim/issues/2582, https://github.com/facebookresearch/habitat-lab/issues/1239]
  examples:
    ignore: ['[EGL] Detected 4 EGL devices']
