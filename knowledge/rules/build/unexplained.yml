- id: cuda-build-failed
  category: other
  title: CUDA code failed to compile
  fallback: true
  priority: -1
  match:
    - pattern: 'nvcc(\.exe)?\W* failed with exit (status|code)'
      line:
        - "error: command 'nvcc' failed with exit status 1"
        - "error: command '/usr/local/cuda/bin/nvcc' failed with exit code 1"
      seen_in: open-mmlab/mmdetection#71
    - pattern: 'nvcc fatal\s*:'
      line: 'nvcc fatal   : Stray ''"'' character'
      seen_in: tensorflow/tensorflow#6486
    - pattern: 'nvcc error\s*:'
      line: "nvcc error   : 'cudafe++' core dumped"
      seen_in: GridTools/gridtools#1822
    - pattern: 'Error compiling objects for extension'
      line: 'RuntimeError: Error compiling objects for extension'
      context: 'nvcc -c kernel.cu'
      seen_in: 'torch 2.7.1: torch/utils/cpp_extension.py'
    - pattern: 'Command .\[.ninja., .-v.[^\n]* returned non-zero exit status'
      line: "subprocess.CalledProcessError: Command '['ninja', '-v']' returned non-zero exit status 1."
      context: 'The CUDA extension does not build.'
      seen_in: 'pytorch/pytorch: torch/utils/cpp_extension.py'
    - pattern: '\+\+: error: \S*build/temp\S+\.o: No such file'
      line: 'g++: error: /home/user/ops/build/temp.linux-x86_64-3.8/src/vision.o: No such file or directory'
      context: 'The CUDA extension does not build.'
      unconfirmed: true
    - pattern: 'ld: cannot find \S*build/temp\S+\.o: No such file'
      line: '/usr/bin/ld: cannot find /home/user/ops/build/temp.linux-x86_64-3.8/src/vision.o: No such file or directory'
      context: 'The CUDA extension does not build.'
      seen_in: 'g++ 12: provoked'
    - pattern: 'Error building extension .\w+'
      line: "RuntimeError: Error building extension 'fused'"
      context: 'nvcc -c kernel.cu'
      seen_in: 'torch 2.7.1: torch/utils/cpp_extension.py'
    - pattern: 'errors? detected in the compilation of'
      line: '12 errors detected in the compilation of "kernel.cu".'
      context: 'nvcc -c kernel.cu'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'NVCC returned an error\. See below'
      line: 'RuntimeError: NVCC returned an error. See below for full command line and output log:'
      seen_in: 'NVlabs/stylegan2: dnnlib/tflib/custom_ops.py'
    - pattern: 'FAILED: \S+\.cu(da)?\.o\b'
      line: 'FAILED: splitgain_kernel.cuda.o'
      seen_in: elephaint/pgbm#23
    - pattern: '\.cu\.o\] Error \d'
      line: 'make[2]: *** [build.make:314: ggml-cuda.cu.o] Error 1'
      seen_in: ggml-org/llama.cpp#10555
    - pattern: '\w+\.cu(\.pic)?\.o. was not created'
      line: "output 'kernels/batch_norm_op_gpu.cu.pic.o' was not created"
      context: 'bazel build --config=cuda'
      seen_in: tensorflow/tensorflow#10434
    - pattern: '\.(cuh?|cu\.cc|cu\.h)\(\d+\): error ?:'
      line: 'kernel.cu(14): error: expected a declaration'
      context: 'nvcc -c kernel.cu'
      seen_in: 'CUDA 13.0: output of nvcc'
    - pattern: 'Failed (building wheel for|to build) (diff.gaussian.rasterization|simple.knn|tinycudann|pointnet2\w*|nvdiffrast)'
      line: 'Failed to build diff_gaussian_rasterization simple_knn'
      context: 'nvcc -c kernel.cu'
      seen_in: 'graphdeco-inria/gaussian-splatting#927'
    - pattern: 'Failed (building wheel for|to build) .?(xformers|pytorch3d|mmcv|gsplat|torch.(scatter|sparse|cluster)|apex|detectron2|sageattention|auto.gptq|MinkowskiEngine|transformer.engine|groundingdino|pointops|custom.rasterizer|fused.ssim|natten)'
      line: 'Failed to build pytorch3d'
      context: 'I have CUDA 12.4.'
      seen_in: 'paulengstler/invisible-stitch#4'
  ignore:
    - pattern: 'No input files specified'
      line: 'nvcc fatal   : No input files specified; use option --help for more information'
    - pattern: 'NVCC_ERROR = '
      line: "NVCC_ERROR = nvcc fatal   : Unknown option '-Wstrict-aliasing'"
  when:
    - {gpu_named: true}
    # These packages are CUDA code, whether or not the report says so.
    - {mentions: 'gaussian.rasteriz|surfel.rasteriz|simple.knn|nvdiffrast|pointnet2|pointops|pytorch3d|mmcv|gsplat|torch.(scatter|sparse|cluster)|MinkowskiEngine|groundingdino|fused.ssim|custom.rasterizer|detectron2|gymtorch'}
  echo_of: [build.*, memory.host]
  summary:
    - unless: [{compiler_error_shown: true}, {build_output_posted: true}, {mentions: 'build/temp\S+\.o: No such file'}]
      text: This line only says that the build stopped. The reason is the first compiler error, further up.
  causes:
    - use: install-mmcv-wheel
      text: mmcv is prebuilt only for older torch releases, so pip had to compile it.
      when: {mentions: 'Failed (building wheel for|to build) .?mmcv'}
    - use: install-pyg-wheel
      when: {mentions: 'Failed (building wheel for|to build) .?torch.(scatter|sparse|cluster)'}
    - id: ninja-call-edited
      when:
        - {mentions: 'ninja.{1,4}--version[\s\S]*\.o: No such file|\.o: No such file[\s\S]*ninja.{1,4}--version'}
        # Torch stops when ninja fails, so it reaches the linker without objects only if ninja did nothing.
        - {mentions: 'build/temp\S+\.o: No such file', compiler_error_shown: false}
      proven: true
      text: Nothing was compiled, so the object files are missing. That happens once `ninja -v` is changed to `ninja --version` in torch.
      fix: Undo that edit in `torch/utils/cpp_extension.py`, or reinstall torch, and build again. The first `error` above ninja's message is the real one.
    - id: compiler-not-started
      when: {mentions: 'CreateProcess failed: The system cannot find'}
      proven: true
      text: Nothing was compiled. Ninja cannot find the program with which the command under `FAILED:` begins.
      fix: If that is `nvcc`, point `CUDA_HOME` and `CUDA_PATH` at a toolkit that has `bin\nvcc.exe`. If it is `cl`, build in the x64 Native Tools prompt.
    - id: gcc-without-cpp11
      when: {mentions: 'c\+\+1\d flag is not supported with the configured host compiler'}
      proven: true
      text: '`nvcc` warns that your C++ compiler is too old for the standard that the code needs, and goes on without it.'
      fix: Install a later gcc and g++ that this toolkit accepts, name it to `nvcc` with `-ccbin`, and build from clean.
    - id: compiler-lacks-memory
      when: {mentions: 'cc1plus: out of memory allocating'}
      proven: true
      text: The C++ compiler was refused memory; the GPU plays no part.
      fix: Build with one job at a time (`make -j1`, or {{env:MAX_JOBS=1}}), and add swap.
      changes: MAX_JOBS=1
      variants:
        - when: {mentions: 'out of memory allocating \d{16}'}
          text: The C++ compiler asks for an impossible size, which points at a damaged file and not at a lack of memory.
          fix: Build from a fresh clone, and if it recurs, reinstall the compiler.
    - id: python-headers-missing
      when: {mentions: 'Python\.h\W+No such file'}
      proven: true
      text: Python's own headers are missing; CUDA is not at fault.
      fix: Install the development package of this Python, such as `python3-dev`. Without root, use a Python from conda or uv, which has them.
      variants:
        - when: {os: windows}
          fix: An embedded Python lacks them; copy `include` and `libs` into it from a full install of the same version.
    - id: crypt-header-missing
      text: conda's compiler lacks `crypt.h`, which the headers of Python 3.8 and older include.
      fix: Run `conda install -c conda-forge libxcrypt`, add `$CONDA_PREFIX/include` to `CPATH`, and build again.
      when: {mentions: 'crypt\.h: No such file'}
      proven: true
    - use: build-with-older-gcc-in-bazel
      when: {likely_toolkit: '<8', gcc: '>=5'}
    - id: nvcc-rejects-abseil
      when: {mentions: 'absl[\\/][\w\\/]+\.h(:[\d:]+|\(\d+\):) error'}
      text: '`nvcc` rejects some of Abseil''s code that the C++ compiler accepts, in certain pairs of their versions.'
      fix: Build with the CUDA version that this release of the project is tested with, or take a later release with a newer Abseil.
    - id: gcc-predates-torch
      when: {gcc: '<9', torch: '>=2.3', engine: torch}
      unless: [{os: windows}, {build_system: [bazel, cmake]}]
      text: The headers of torch {{torch}} need gcc 9 or later, and this is {{gcc}}.
      fix: Install a later gcc and g++ that your toolkit accepts, point `CC` and `CXX` at them, and build from clean.
    - id: gcc-predates-code
      when: {gcc: '<5', compiler_error_shown: true}
      unless: [{build_system: bazel}, {os: windows}]
      text: gcc {{gcc}} lacks much of C++14, which most CUDA projects use.
      fix: Build from clean with a later gcc that your toolkit accepts (on CentOS, `devtoolset-7`), named in `CC`, `CXX` and `CUDAHOSTCXX`.
    - use: install-toolkit-for-torch
      text: Most often `nvcc` is from another CUDA version than torch.
      when: {engine: torch, mentions: 'torch|Error (compiling|building)|Failed (building wheel|to build)'}
      unless: [{nvcc_vs_torch: same}, {ended_in: compiler}, {framework: vllm}, {build_system: [bazel, cmake]}]
    - id: host-compiler-unsuitable
      likely: {os: windows}
      text: The C++ compiler may be too new for the toolkit.
      fix: Build with gcc 11 or older for CUDA 11, by setting `CC` and `CXX`.
      when: {engine: torch, mentions: 'torch|Error (compiling|building)|Failed (building wheel|to build)'}
      unless: [{gcc_supported: true}, {gcc: '<9'}, {ended_in: compiler}, {framework: vllm}, {build_system: [bazel, cmake]}]
      variants:
        - when: {os: windows}
          text: Visual Studio's compiler may be missing from the terminal, or too new for the toolkit.
          fix: Build in its x64 Native Tools prompt with {{env:DISTUTILS_USE_SDK=1}}. Before CUDA 12.4, use Visual Studio 2019.
          changes: DISTUTILS_USE_SDK=1
        - fix: Build with gcc {{gcc_max}} or older, by setting `CC` and `CXX`.
        - when: {likely_cuda: '>=12'}
          fix: If `gcc --version` is above 12, build with gcc 12 by setting `CC` and `CXX`.
    - id: extension-for-other-torch
      when: {compiler_error_shown: true, build_system: pip, mentions: 'torch[\\/]+include\S+ error|error\b[^\n]*\b(at|c10|torch)::'}
      unless: [{changed_code: true}, {shows_diff: true}, {points_at_code: true}, {framework: vllm}]
      last_resort: true
      text: The error is in torch's C++ interface, which changes between releases, so the extension was probably written for another one.
      fix: Build it with the torch and CUDA that the project names, after deleting `build/`. If your GPU is too new for those versions, the extension has to be ported.
  sources:
    - https://github.com/QwenLM/Qwen-VL/issues/188
    - https://github.com/graphdeco-inria/gaussian-splatting/issues/493
    - https://github.com/abseil/abseil-cpp/issues/1099
  asks:
    - id: first-compiler-error
      unless: [{compiler_error_shown: true}, {build_output_posted: true}]
      text: the first line of the build log that holds `error`, with the 20 lines around it.
      variants:
        - when: {build_system: pip}
          text: the first line of the build log that holds `error`, with the 20 lines around it (`pip install -v` shows the whole log).
        - when: {build_system: bazel}
          text: the compiler's first `error:` line, which stands above Bazel's `ERROR`, from a build with `--verbose_failures`.
    # An error that no rule knows, in a build that is described, is for the project's developers.
    - id: what-was-built
      when: {compiler_error_shown: true}
      unless: [{build_system: known}, {likely_toolkit: known}, {mentions: 'nvcc [^\n]*\.cu\b'}, {gpu_library: [tensorflow, llamacpp, onnxruntime]}, {framework: vllm}]
      text: the build command, and the commit or release that you build.
    - use: nvcc-version
      when: [{compiler_error_shown: false}, {mentions: 'nvcc'}]
      unless:
        - {likely_toolkit: known}
        - {compiler_error_shown: true, build_system: [bazel, cmake, make]}
        - {compiler_error_shown: true, gpu_library: [tensorflow, llamacpp, onnxruntime]}
    # What is being built cannot be imported yet.
    - use: environment
      when: {engine: torch, mentions: 'torch|Error compiling objects|flash.attn'}
      unless: [{build_system: [bazel, cmake]}, {gpu_library: [llamacpp, onnxruntime]}, {shows_diff: true}]
  examples:
    ignore:
      - "error: command '/usr/bin/gcc' failed with exit code 1"

- id: extension-install-told
  category: other
  title: A CUDA extension failed to install
  fallback: true
  priority: -2
  match:
    - pattern: '(fail\w*|unable|can.?t|cannot|could ?n.t|error|problems?|issues?) (\w+ ){0,2}(install|build|compil)\w* (the )?\W?(submodules/)?(diff.\w+.rasterization|simple.knn|tiny.?cuda.?nn|pointnet2|pointops|nvdiffrast|pytorch3d|fused.ssim|MinkowskiEngine)'
      line: 'I cannot install simple-knn.'
      unconfirmed: true
    - pattern: '(diff.\w+.rasterization|simple.knn|tiny.?cuda.?nn|pointnet2\w*|pointops|nvdiffrast|pytorch3d|fused.ssim|MinkowskiEngine)\W* ((fails|failed) to (install|build|compile)|(install\w*|build) (fail|error|problem)|(安装|编译)(失败|报错|不上))'
      line: 'simple-knn fails to install for me.'
      unconfirmed: true
  unless: [{ended_in: known}, {message_posted: true}, {os: macos}]
  echo_of: [build.*, install.*, cuda-build-failed, build-without-torch]
  causes:
    - id: isolated-build
      text: Current pip builds in an empty environment, where your torch is not.
      fix: With torch installed, run the install again with `--no-build-isolation`.
      changes: --no-build-isolation
    - use: install-toolkit-for-torch
      text: '`nvcc` is missing, or is from another CUDA version than torch.'
      unless: {nvcc_vs_torch: same}
  asks:
    - id: first-compiler-error
      text: the first line of the build log that holds `error`, with the 20 lines around it (`pip install -v` shows the whole log).
  sources: [https://github.com/hustvl/4DGaussians/issues/263]
  examples:
    ignore: ['I cannot install open3d.']

- id: extension-never-built
  category: other
  title: A compiled CUDA extension is not installed
  fallback: true
  match:
    - pattern: 'No module named .?[\w.]*(_cuda|_gpu|\.gpu_nms)\b'
      line: "ModuleNotFoundError: No module named 'selective_scan_cuda'"
      seen_in: caoyunkang/VarAD#7
    - pattern: 'No module named .?(mmcv\._ext|MultiScaleDeformableAttention|diff_gaussian_rasterization|simple_knn|amp_C|DCNv\d)\b'
      line:
        - "ModuleNotFoundError: No module named 'MultiScaleDeformableAttention'"
        - "ModuleNotFoundError: No module named 'diff_gaussian_rasterization'"
        - "ModuleNotFoundError: No module named 'mmcv._ext'"
      seen_in: kevinhelvig/CAFF-DETR#8
    - pattern: '(ModuleNotFound|Import)Error: No module named .?(\w+\.)+_(C|ext)\b'
      line: "ModuleNotFoundError: No module named 'simple_knn._C'"
      seen_in: a1600012888/PhysDreamer#11
    - pattern: '(ModuleNotFound|Import)Error: cannot import name .(_C|_ext|\w+_cuda). from'
      line: "ImportError: cannot import name '_C' from 'detectron2'"
      context: 'Using device: cuda'
      seen_in: facebookresearch/detectron2#538
    - pattern: 'No module named .?(custom_rasterizer|mesh_processor|fused_ssim|diffoctreerast|curope)\b'
      line: 'ModuleNotFoundError: No module named ''custom_rasterizer'''
      unconfirmed: true
    - pattern: 'selective_scan_cuda\w*\W* (module )?(is )?not found'
      line: 'Selective_scan_cuda module not found'
      seen_in: 'AmeenAli/HiddenMambaAttn#18'
    - pattern: '\A[^\n]*\b(?-i:[a-z]\w*_cuda)\W* (module |extension )?(is |was )?not (found|built|compiled)'
      line: 'roi_pool_cuda not found'
      in_title: true
      seen_in: JaidedAI/EasyOCR#832
    - pattern: 'import _\w+ as _backend\s+(ModuleNotFound|Import)Error: No module named'
      line: "    import _voxels as _backend\nModuleNotFoundError: No module named '_voxels'"
      seen_in: ashawkey/torch-ngp#184
    # The name is used as a module, so it is no variable such as `use_cuda`.
    - pattern: '\w_(cuda|ext)\.\w*(forward|backward|fwd|bwd)\w*\([^\n]*[\s^~]*NameError: name .\w+_(cuda|ext). is not defined'
      line: "    roi_pool_cuda.forward(x, rois)\nNameError: name 'roi_pool_cuda' is not defined"
      unconfirmed: true
    - pattern: 'No module named .?(pointnet2_ops|pointops2?|chamfer(_3D)?|tinycudann|nvdiffrast|diff_surfel_rasterization)\b'
      line: "ModuleNotFoundError: No module named 'pointnet2_ops'"
      seen_in: erikwijmans/Pointnet2_PyTorch#139
    - pattern: 'ImportError: Could not import _ext module'
      line: 'ImportError: Could not import _ext module.'
      context: 'import pointnet2_utils'
      seen_in: facebookresearch/votenet#125
    - pattern: 'Error: No module named ._ext\b'
      line: "ModuleNotFoundError: No module named '_ext'"
      context: 'from dcn_v2 import DCN'
      seen_in: CharlesShang/DCNv2#39
    - pattern: '\A[^\n]*cannot import name .(_C|_ext). from'
      line: "cannot import name '_C' from 'sam2'"
      in_title: true
      seen_in: facebookresearch/sam2#25
  ignore:
    - pattern: 'Warning'
      line: "Warning: the fused kernel is unavailable: ModuleNotFoundError: No module named 'fused_layer_norm_cuda'"
      context: 'Using device: cuda'
    - pattern: 'fallback'
      line: 'Using Python fallback.  Original ImportError was: ModuleNotFoundError("No module named ''amp_C''",)'
      context: 'Using device: cuda'
    - pattern: 'torch\._C'
      line: "ModuleNotFoundError: No module named 'torch._C'"
      context: 'Using device: cuda'
    - pattern: 'tensorflow'
      line: "ModuleNotFoundError: No module named 'tensorflow_gpu'"
      context: 'Using device: cuda'
    - pattern: 'Failed to import from vllm'
      line: 'Failed to import from vllm._C with ModuleNotFoundError("No module named ''flash_attn_2_cuda''")'
      context: 'Using device: cuda'
  when: [{gpu_named: true}, {mentions: 'import _\w+ as _backend|amp_C|pytorch3d|detectron2|sam2|maskrcnn|pointops|chamfer|nvdiffrast|diff_surfel|mmcv\._ext|MultiScaleDeform|diff_gaussian|simple_knn|pointnet2|groundingdino|DCN_?v\d|custom_rasterizer|fused_ssim|diffoctreerast'}]
  # These are libraries, build targets and options.
  unless: {reporter_says: '\A[^\n]*\b((lib)?(torch|c10)|\w+_config|use|with|enable|disable|no|has|is)_cuda\W* (is |was )?not found'}
  echo_of: [build.*, install.*, cuda-build-failed]
  summary: This module is compiled while the project is installed; copying or cloning the code does not create it.
  causes:
    - id: mmcv-without-operators
      use: install-mmcv-wheel
      when: {mentions: 'mmcv\._ext'}
      proven: true
    - id: apex-without-extensions
      text: apex was installed without its CUDA extensions.
      fix: >-
        Uninstall it. If the project needs it, run this in a clone of NVIDIA's apex, with the toolkit of exactly torch's CUDA
        version:
      command: >-
        python -m pip install -v --no-cache-dir --no-build-isolation --config-settings "--build-option=--cpp_ext"
        --config-settings "--build-option=--cuda_ext" .
      when: {mentions: 'No module named .?(fused_layer_norm_cuda|amp_C|fused_adam_cuda)\b'}
      proven: true
    - id: comes-with-mamba
      text: It comes with mamba-ssm or causal-conv1d, which need Linux or WSL.
      fix: 'Install the project''s own copies if it has them, and otherwise these, in the versions that it names:'
      command: python -m pip install --no-build-isolation causal-conv1d mamba-ssm
      when: {mentions: 'No module named .?(selective_scan_cuda|causal_conv1d_cuda)\b'}
    - id: build-step-skipped
      text: The build step was skipped, or failed unnoticed.
      fix: >-
        Run the project's build step in this environment (for a `setup.py`, `{{interpreter|python}} -m pip install -v --no-build-isolation .` in
        its folder) and read its output.
      variants:
        - when: {mentions: 'cannot import name ._C. from .sam2'}
          fix: Run `python setup.py build_ext --inplace` in SAM 2's folder, with `CUDA_HOME` set, and read its output.
        - when: {mentions: 'No module named .?(diff_\w+_rasterization|simple_knn|fused_ssim)'}
          fix: >-
            Run `git submodule update --init --recursive`, then `pip install --no-build-isolation` on that package's folder
            (mostly under `submodules/`), and read its output.
        - when: {mentions: 'Could not import _ext module'}
          fix: Run `pip install -v --no-build-isolation .` in the project's `pointnet2` folder, in this environment, and read its output.
        - when: {mentions: 'dcn_v2\.py[^\n]*\s+import _ext'}
          fix: Run `sh make.sh` in the `DCNv2` folder, with this environment's Python, and read its output.
        - when: {mentions: 'No module named .?MultiScaleDeformableAttention'}
          fix: Run `sh make.sh` in the project's `ops` folder, in this environment and with a GPU visible, and read its output.
        - when: {mentions: 'No module named .?(pointnet2_ops|tinycudann|nvdiffrast)\b'}
          fix: >-
            Install it from its source repository, as the project's README says, with `pip install -v --no-build-isolation`,
            and read the output.
    - use: install-toolkit-for-torch
      text: The build found no CUDA toolkit that fits torch, and left the extension out.
      when: {engine: torch}
      likely: {nvcc_vs_torch: major}
    - id: source-shadows-package
      text: Python imports the source folder instead of the installed package.
      unless: {mentions: 'No module named .?\w+[^.\w]'}
      fix: Run from another directory, or install with `pip install -e .` so that the extension is built in place.
  sources: [https://github.com/open-mmlab/mmcv/issues/204]
  examples:
    ignore:
      - "On my GPU server: ModuleNotFoundError: No module named 'yaml'"
      - "On my GPU server:\n    import _cffi_backend as backend\nModuleNotFoundError: No module named '_cffi_backend'"
