# GPU packages outside PyTorch's family that a plain `pip install` does not bring, or brings in another shape.
- id: tensorflow-gpu-retired
  category: other
  title: The `tensorflow-gpu` package has been retired
  priority: 2
  match:
    - pattern: 'The .tensorflow-gpu. package has been removed'
      line: 'The "tensorflow-gpu" package has been removed!'
      seen_in: 'tensorflow-gpu 2.12.0'
    - pattern: 'tensorflow.gpu-2\.12\.0\.tar\.gz([^\n]*\n){0,4}[^\n]*error: subprocess-exited-with-error'
      line: "Downloading tensorflow-gpu-2.12.0.tar.gz (2.6 kB)\nGetting requirements to build wheel: finished with status 'error'\nerror: subprocess-exited-with-error"
      seen_in: 'pip install tensorflow-gpu, under Python 3.11'
  causes:
    - id: install-plain-tensorflow
      text: Its last release is a stub that always fails.
      fix: Replace it in the requirements with `tensorflow[and-cuda]`. Code for TensorFlow 1 needs `tensorflow-gpu==1.15.5` under Python 3.7.
      variants:
        - when: {os: windows}
          fix: Replace it with `tensorflow==2.10.1` and `numpy<2` under Python 3.10, the last that uses a GPU on Windows, or with `tensorflow[and-cuda]` under WSL 2.
        - when: {os: macos}
          fix: Replace it in the requirements with `tensorflow`.
  sources: [https://www.tensorflow.org/install/pip]
  examples:
    ignore: ['Downloading tensorflow_gpu-2.10.1-cp310-cp310-win_amd64.whl (455.9 MB)']

- id: gpu-edition-has-no-wheel
  category: other
  title: pip finds no such GPU package for this Python and system
  match:
    - pattern: '(No matching distribution found for|satisfies the requirement) (?P<package>faiss).gpu'
      line: ['ERROR: No matching distribution found for faiss-gpu', 'ERROR: Could not find a version that satisfies the requirement faiss_gpu==1.7.2 (from versions: none)']
      seen_in: googlecolab/colabtools#5348, AutoSurveys/AutoSurvey#31
    - pattern: '(No matching distribution found for|satisfies the requirement) (?P<package>onnxruntime).gpu'
      line: 'ERROR: No matching distribution found for onnxruntime-gpu==1.18.0'
      seen_in: QwenAudio/CosyVoice#969
    - pattern: '(No matching distribution found for|satisfies the requirement) (?P<package>paddlepaddle).gpu'
      line: 'ERROR: No matching distribution found for paddlepaddle-gpu==2.4.2.post117'
      seen_in: YaoFANGUK/video-subtitle-remover#133
    - pattern: '(No matching distribution found for|satisfies the requirement) (?P<package>cupy).cuda\d'
      line: 'ERROR: No matching distribution found for cupy-cuda102'
      seen_in: cupy/cupy#4663
    - pattern: '(No matching distribution found for|satisfies the requirement) (?P<package>mxnet|dgl).cu\d'
      line: ['ERROR: No matching distribution found for mxnet-cu111', 'ERROR: Could not find a version that satisfies the requirement dgl-cu110 (from versions: none)']
      seen_in: apache/mxnet#19599, dmlc/dgl#3525
  causes:
    - id: cpu-edition-on-mac
      when: {os: macos}
      proven: true
      text: There are no CUDA builds for a Mac.
      fix: Install `{{package}}` without the suffix.
      variants:
        - when: {package: faiss}
          fix: Install `faiss-cpu` in its place.
        - when: {package: cupy}
          fix: CuPy has no CPU edition, so take it out of the requirements and use the project's CPU option.
    - id: take-published-build
      unless: {os: macos}
      text: It is published only for some CUDA versions, and for the Pythons of its time.
      fix: Use the Python that the project names, and the nearest build that exists, such as `mxnet-cu112` or `mxnet-cu117` on Linux.
      variants:
        - when: {package: faiss, os: windows}
          text: PyPI has it only for Linux.
          fix: Install `faiss-cpu` in its place, or `faiss-gpu` from conda-forge.
        - when: {package: faiss}
          text: Its wheels are only for Linux, and those of 1.7.2 end at Python 3.10.
          fix: Replace it with `faiss-gpu-cu12`, without the pin, or install `faiss-gpu` with conda. For small indexes `faiss-cpu` does too.
        - when: [{package: onnxruntime, jetson: true}]
          text: A Jetson needs the build for its JetPack.
          fix: Take it from [Jetson AI Lab](https://pypi.jetson-ai-lab.io/).
        - when: {package: onnxruntime}
          text: Each release has wheels only for the Pythons of its time, and none for a Mac or for Linux as old as CentOS 7.
          fix: Use the Python that the project names, or pin one of the versions that pip lists. Without an NVIDIA GPU, install `onnxruntime`.
        - when: {package: paddlepaddle}
          text: Paddle keeps 3.0 and later, and the `.post` builds, on its own index, and drops old ones.
          fix: Take the command for your CUDA version from Paddle's installation page, with its `-i` or `-f` option, under a 64-bit Python.
        - when: {package: cupy, likely_toolkit: '<11.2'}
          text: CuPy's wheels for CUDA {{likely_toolkit}} are old, and exist only for the Pythons and systems of their time.
          fix: Use the Python that the project names, or move to CUDA 11.2 or later and `cupy-cuda11x`.
        - when: {package: cupy}
          text: The packages that name a minor CUDA version are old, and have no wheels for later Pythons.
          fix: Install `cupy-cuda11x`, `cupy-cuda12x` or `cupy-cuda13x` for your CUDA, without the pin.
        - when: {package: dgl}
          text: DGL's CUDA builds are on its own index.
          fix: Take the command for your torch and CUDA from [dgl.ai](https://www.dgl.ai/pages/start.html).
  sources:
    - https://github.com/facebookresearch/faiss/issues/4043
    - https://github.com/faiss-wheels/faiss-wheels/issues/83
    - https://github.com/solarorb93/BetaSuite/issues/58
    - https://github.com/PaddlePaddle/Paddle/issues/71987
  examples:
    ignore: ['ERROR: No matching distribution found for faiss-cpu==1.7.2']

- id: package-on-nvidia-index
  category: other
  title: That package comes from NVIDIA, not from PyPI
  priority: 1
  match:
    - pattern: 'No matching distribution found for (tensorrt.libs|nvidia.tensor(rt|flow))'
      line:
        - 'ERROR: No matching distribution found for tensorrt-libs==8.6.1; extra == "and-cuda"'
        - 'ERROR: No matching distribution found for nvidia-tensorrt==8.4.1.5'
      seen_in: NVIDIA/TensorRT#2933, gpastal24/ViTPose-Pytorch#6
    - pattern: 'Please install (?P<package>cu[a-z]+) via the rapidsai conda channel'
      line: 'Exception: Please install cudf via the rapidsai conda channel. See https://rapids.ai/start.html for instructions.'
      seen_in: 'cudf 0.6.1.post1'
  unless: {os: macos}
  causes:
    - id: add-nvidia-index
      text: PyPI has only a placeholder, or other versions.
      fix: Add `--extra-index-url https://pypi.nvidia.com` to the install command, under the Python that the project names.
      variants:
        - when: {package: known}
          text: The name without a suffix is a placeholder.
          fix: On Linux or under WSL, install `{{package}}-cu12` with `--extra-index-url https://pypi.nvidia.com`.
        - when: {mentions: 'and-cuda'}
          text: The extra of this TensorFlow pins a TensorRT that PyPI lacks.
          fix: Install `tensorflow[and-cuda]==2.15.1` or later, which does not need it.
        - when: {os: windows}
          text: These wheels are only for Linux.
          fix: Use WSL 2. TensorRT has wheels for Windows from version 10, under the name `tensorrt`.
  sources: [https://github.com/NVIDIA/TensorRT/issues/3759, https://github.com/NVIDIA/tensorflow/issues/38]
  examples:
    ignore: ['Looking in indexes: https://pypi.org/simple, https://pypi.nvidia.com']

- id: gpu-module-under-other-name
  category: other
  title: A GPU package is not installed
  fallback: true
  match:
    - pattern: 'Error: No module named .(?P<module>cupy)[''"]'
      line: "ModuleNotFoundError: No module named 'cupy'"
      seen_in: Fannovel16/ComfyUI-Frame-Interpolation#7
    - pattern: 'Cannot use GPU, (?P<module>CuPy) is not installed'
      line: 'ValueError: Cannot use GPU, CuPy is not installed'
      seen_in: 'thinc 10.0.0'
    - pattern: 'Error: No module named .nvidia\.(?P<module>dali)'
      line: "ModuleNotFoundError: No module named 'nvidia.dali.plugin.base_iterator'"
      seen_in: cfzd/Ultra-Fast-Lane-Detection-v2#10
    - pattern: 'Error: No module named .(?P<module>tensorrt)(_bindings|_libs)?[''"]'
      line: ["ModuleNotFoundError: No module named 'tensorrt'", "ModuleNotFoundError: No module named 'tensorrt_bindings'"]
      seen_in: NVIDIA-AI-IOT/torch2trt#152, NVIDIA/Stable-Diffusion-WebUI-TensorRT#27
    - pattern: 'Error: No module named .(?P<module>isaacgym)[''"]'
      line: "ModuleNotFoundError: No module named 'isaacgym'"
      seen_in: inspirai/TimeChamber#5
  unless: [{os: macos}, {no_gpu: true}, {wants_cpu: true}]
  causes:
    - id: install-under-its-name
      text: CuPy's wheels are named after the CUDA version; plain `cupy` compiles from source.
      fix: With the Python that runs the program, install `cupy-cuda12x`, or `cupy-cuda11x` or `cupy-cuda13x` for those versions.
      variants:
        - when: {module: dali}
          text: DALI's wheels are named after the CUDA version, and are only for Linux.
          fix: Install `nvidia-dali-cuda120`, which serves every CUDA 12, with the Python that runs the program.
        - when: {module: tensorrt, jetson: true}
          text: JetPack installs TensorRT only for the system's Python.
          fix: Use that Python, or make the environment from it with `--system-site-packages`.
        - when: {module: tensorrt}
          text: TensorRT's Python part is missing from this environment, or only half there.
          fix: >-
            With the Python that runs the program, uninstall every `tensorrt*` package, then install `tensorrt-cu12` (for CUDA 12) with
            `--no-cache-dir`, in the version that the project names.
        - when: {module: isaacgym}
          text: Isaac Gym is not on PyPI, and runs only on Linux with Python 3.8 or older.
          fix: Download Preview 4 from [NVIDIA](https://developer.nvidia.com/isaac-gym), and run `pip install -e .` in its `python` folder, in the project's environment.
  sources: [https://github.com/isaac-sim/IsaacGymEnvs/issues/23, https://github.com/comfyanonymous/ComfyUI_TensorRT/issues/18]
  examples:
    ignore: ["ModuleNotFoundError: No module named 'isaacgymenvs'"]

- id: onnxruntime-half-removed
  category: other
  title: ONNX Runtime's files are partly gone
  match:
    - pattern: 'module .onnxruntime. has no attribute .(InferenceSession|SessionOptions|get_available_providers|get_device|set_default_logger_severity)'
      line: ["AttributeError: module 'onnxruntime' has no attribute 'InferenceSession'", "AttributeError: module 'onnxruntime' has no attribute 'SessionOptions'"]
      context: 'It runs on my GPU.'
      seen_in: cubiq/ComfyUI_IPAdapter_plus#273, danielgatis/rembg#706
  when: {gpu_named: true}
  causes:
    - id: editions-share-a-folder
      text: '`onnxruntime` and `onnxruntime-gpu` share one folder, so removing either breaks the other.'
      fix: 'Remove both, then install only one. Add `==VERSION` to keep the release that you had, since the newest needs CUDA 13:'
      command: |-
        python -m pip uninstall -y onnxruntime onnxruntime-gpu
        python -m pip install onnxruntime-gpu
  sources: [https://github.com/ServiceNow/azimuth/pull/290, https://github.com/Gourieff/comfyui-reactor-node/issues/236]
  examples:
    ignore:
      - "AttributeError: module 'onnxruntime' has no attribute 'preload_dlls'"
      - "AttributeError: module 'onnxruntime' has no attribute 'InferenceSession'"

- id: onnxruntime-session-on-cpu
  category: other
  title: ONNX Runtime was given GPU memory, and its session runs on the CPU
  fallback: true
  match:
    - pattern: 'no data transfer registered for copying tensors from Device:\[DeviceType:1'
      line: "RuntimeError: Error when binding input: There's no data transfer registered for copying tensors from Device:[DeviceType:1 MemoryType:0 DeviceId:0] to Device:[DeviceType:0 MemoryType:0 DeviceId:0]"
      seen_in: kornia/kornia#2631
  echo_of: [install.*]
  causes:
    - id: cpu-edition-wins
      text: '`onnxruntime` is installed in place of `onnxruntime-gpu`, or over it.'
      fix: Uninstall both, then install only `onnxruntime-gpu`.
    - id: cuda-provider-not-loaded
      text: The CUDA provider failed to load, which an earlier warning explains.
      fix: Install the release that [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html) gives for your CUDA and cuDNN.
  sources: [https://github.com/kornia/kornia/pull/2631, https://github.com/visomaster/VisoMaster/issues/64]
  examples:
    ignore: ["io_binding.bind_input(name='input', device_type='cuda', device_id=0)"]

- id: onnxruntime-wants-providers
  category: other
  title: This ONNX Runtime has to be told where to run the model
  match:
    - pattern: 'Since ORT 1\.9, you are required to explicitly set the providers'
      line: "ValueError: This ORT build has ['CUDAExecutionProvider', 'CPUExecutionProvider'] enabled. Since ORT 1.9, you are required to explicitly set the providers parameter when instantiating InferenceSession."
      seen_in: 'onnxruntime 1.15.1'
  causes:
    - id: name-the-providers
      text: The code that creates the session is older than that rule.
      fix: >-
        Add `providers=["CUDAExecutionProvider", "CPUExecutionProvider"]` to the `InferenceSession` call in the traceback. If
        that is inside a package, upgrade the package.
  sources: [https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html]
  examples:
    ignore: ["InferenceSession(path, providers=['CUDAExecutionProvider'])"]

- id: gpu-package-dropped-name
  category: build.removed-api
  title: The code was written for an older release of a GPU package
  match:
    - pattern: 'module .(?P<package>cupy)\.cuda. has no attribute .compile_with_cache'
      line: "AttributeError: module 'cupy.cuda' has no attribute 'compile_with_cache'"
      seen_in: MyNiuuu/MOFA-Video#8
    - pattern: 'cannot import name .(cudart|cuda|nvrtc). from .(?P<package>cuda). '
      line: "ImportError: cannot import name 'cudart' from 'cuda' (unknown location)"
      seen_in: levipereira/deepstream-yolo-e2e#19
    - pattern: 'No module named .(?P<package>cuda)\.(cudart|cuda|nvrtc)[''"]'
      line: "ModuleNotFoundError: No module named 'cuda.cudart'"
      seen_in: 'cuda-python 13.5.1'
    - pattern: 'Invalid Input: .(?P<package>gpu_hist)., valid values are'
      line: "xgboost.core.XGBoostError: Invalid Input: 'gpu_hist', valid values are: {'approx', 'auto', 'exact', 'hist'}"
      seen_in: 'xgboost-cpu 3.2.0'
  causes:
    - id: pin-or-rename
      text: CuPy 13 removed `compile_with_cache`.
      fix: Replace `cupy.cuda.compile_with_cache(code)` with `cupy.RawModule(code=code)`, or install CuPy 12, as in `"cupy-cuda12x<13"`.
      variants:
        - when: {package: cuda}
          text: cuda-python 13 moved these modules to `cuda.bindings`.
          fix: 'Install a release that still has them:'
          command: python -m pip install "cuda-python<13"
        - when: {package: gpu_hist}
          text: XGBoost now chooses the GPU with `device`.
          fix: Replace `tree_method="gpu_hist"` with `tree_method="hist", device="cuda"`.
  sources: [https://github.com/henry123-boy/SpaTracker/issues/25, https://github.com/yuvraj108c/ComfyUI-Rife-Tensorrt/pull/8]
  examples:
    ignore: ["ImportError: cannot import name 'cuda' from 'numba' (unknown location)"]

- id: numba-behind-toolkit
  category: build.toolkit-mismatch
  title: This Numba is too old for the CUDA toolkit
  priority: 1
  match:
    - pattern: 'IR version 1\.\d+ incompatible with current version 2'
      line: 'numba.cuda.cudadrv.error.NvvmError: Failed to compile IR version 1.6 incompatible with current version 2.0'
      seen_in: numba/numba#8714
    - pattern: 'NvvmError: Failed to compile\s+<unnamed> \(\d+, \d+\): parse expected'
      line: "numba.cuda.cudadrv.error.NvvmError: Failed to compile\n\n<unnamed> (66, 23): parse expected comma after load's type"
      seen_in: numba/numba#6607
  causes:
    - id: upgrade-numba
      text: It writes code that the toolkit's compiler no longer reads.
      fix: 'Upgrade it, even past the project''s pin. CUDA 12 needs 0.57 or later:'
      command: python -m pip install --upgrade numba
    - id: older-toolkit-for-numba
      text: If the pin has to stay, Numba can use an older toolkit.
      fix: Install a `cudatoolkit` of that Numba's time with conda, which it prefers to the system's.
  sources: [https://github.com/numba/numba/issues/8714, https://github.com/numba/numba/issues/6607]
  examples:
    ignore: ['Unsupported model IR version: 10, max supported IR version: 9']

- id: numba-breaks-max-on-gpu
  category: other
  title: This Numba cannot compile `max(a, b)` or `min(a, b)` for the GPU
  match:
    - pattern: 'Signature mismatch: 2 argument types given, but function takes 1 arguments'
      line: 'TypeError: Signature mismatch: 2 argument types given, but function takes 1 arguments'
      context: 'It is in a cuda.jit kernel, with numba==0.66.0.'
      seen_in: numba/numba#10753
  # Any call with one argument too many gives this message.
  when: [{mentions: 'rotate_iou'}, {mentions: 'numba.cuda|cuda\.jit', packages: {numba: '>=0.66'}}]
  unless: {packages: {numba: '<0.66'}}
  causes:
    - id: numba-before-066
      text: That is a bug which came with 0.66.
      fix: 'Go back to the release before:'
      command: python -m pip install "numba<0.66"
  sources: [https://github.com/numba/numba/issues/10753]
  examples:
    ignore:
      - "@njit('f8(f8, f8)')\nTypeError: Signature mismatch: 2 argument types given, but function takes 1 arguments"
      - "It is in a cuda.jit kernel.\nTypeError: Signature mismatch: 2 argument types given, but function takes 1 arguments"

- id: cupy-built-from-source
  category: build.toolkit-missing
  title: pip tried to compile CuPy
  priority: 3
  match:
    - pattern: 'Your CUDA environment is invalid\. Please check above error log'
      line: 'Exception: Your CUDA environment is invalid. Please check above error log.'
      seen_in: cupy/cupy#8701
    - pattern: 'Failed building wheel for cupy\b'
      line: 'ERROR: Failed building wheel for cupy'
      seen_in: cupy/cupy#1643
  unless: [{os: macos}, {no_gpu: true}, {jetson: true}]
  explains: [build.*]
  causes:
    - id: take-cupy-wheel
      text: Plain `cupy` is only the source, and the wheels are named after the CUDA version.
      fix: Replace it, also in the requirements, with `cupy-cuda12x`, or `cupy-cuda11x` or `cupy-cuda13x` for those versions.
  sources: [https://github.com/cupy/cupy/issues/2507, https://github.com/Bigwode/rebar-detection-competition/issues/8]
  examples:
    ignore: ['Successfully installed cupy-cuda12x-13.3.0']

- id: faiss-build-predates-gpu
  category: cublas.failure
  title: faiss's matrix product failed on the GPU
  priority: 2
  match:
    - pattern: 'err == CUBLAS_STATUS_SUCCESS. failed in void faiss::gpu::runMatrixMult'
      line: "Faiss assertion 'err == CUBLAS_STATUS_SUCCESS' failed in void faiss::gpu::runMatrixMult at MatrixMult-inl.cuh:265; details: cublas failed (13)"
      seen_in: facebookresearch/faiss#2064
  causes:
    - id: replace-old-faiss
      text: '`faiss-gpu` up to 1.7.2 carries an old CUDA of its own, whatever torch and the toolkit are.'
      fix: Uninstall it, then install `faiss-gpu-cu12`, or a current `faiss-gpu` with conda.
    - id: search-on-cpu
      text: The CPU gives the same results.
      fix: Skip `index_cpu_to_gpu` or `index_cpu_to_all_gpus`, and search the index as it is.
  sources: [https://github.com/facebookresearch/faiss/issues/2064, https://github.com/facebookresearch/faiss/issues/3520]
  examples:
    ignore: ['index = faiss.index_cpu_to_all_gpus(index)']

- id: faiss-gpu-index-limits
  category: other
  title: A faiss index on the GPU cannot do this
  match:
    - pattern: 'write_index[^\n]*don.t know how to (?P<action>serialize) this type of index'
      line: "RuntimeError: Error in void faiss::write_index(const faiss::Index*, faiss::IOWriter*) at index_write.cpp:1206: don't know how to serialize this type of index"
      context: 'It runs on my GPU.'
      seen_in: 'facebookresearch/faiss:faiss/impl/index_write.cpp'
    - pattern: 'GPU (IVF )?index only supports (min/max-K selection|nprobe selection|k <=)'
      line: 'RuntimeError: GPU index only supports min/max-K selection up to 2048 (requested 4096)'
      seen_in: 'facebookresearch/faiss:faiss/gpu/impl/IndexUtils.cu'
  when: {gpu_named: true}
  causes:
    - id: copy-index-to-cpu
      text: It returns at most 2048 neighbours, and probes at most as many lists.
      fix: Lower `k` or `nprobe`, or search the copy that `faiss.index_gpu_to_cpu(index)` returns.
      variants:
        - when: {action: known}
          text: Only an index on the CPU can be saved.
          fix: Write `faiss.index_gpu_to_cpu(index)` in its place.
  sources: [https://github.com/facebookresearch/faiss]
  examples:
    ignore:
      - 'faiss.write_index(index, "vectors.index")'
      - "RuntimeError: Error in void faiss::write_index(const faiss::Index*): don't know how to serialize this type of index"
