- id: torch-without-cuda
  category: install.cpu-build
  title: The installed torch is a CPU-only build
  priority: 3
  match:
    - pattern: 'Torch (is |was )?not compiled with CUDA( enabled)?'
      line: 'AssertionError: Torch not compiled with CUDA enabled'
      seen_in: CorentinJ/Real-Time-Voice-Cloning#101
    - pattern: 'torch\._C. has no attribute ._cuda_\w+'
      line: "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"
      seen_in: NVIDIA/vid2vid#175
    - pattern: 'module. object has no attribute ._cuda_\w+'
      line: "AttributeError: 'module' object has no attribute '_cuda_setDevice'"
      seen_in: junyanz/pytorch-CycleGAN-and-pix2pix#360
    - pattern: 'Tried to instantiate dummy base class _?(Cuda\w+|Stream|Event|MemPool|graph_pool_handle)\b'
      line:
        - 'RuntimeError: Tried to instantiate dummy base class CUDAGraph'
        - 'RuntimeError: Tried to instantiate dummy base class Event'
      seen_in: 'torch 2.6.0: torch/_utils.py'
    - pattern: 'Error: torch\.cuda\.\w+ requires CUDA support'
      line: 'RuntimeError: torch.cuda.Stream requires CUDA support'
      seen_in: 'torch 2.13.0: the output of its build for the CPU'
    - pattern: 'Cannot (initialize|access accelerator device|get CUDA generator) .*without ATen_cuda library'
      line:
        - 'RuntimeError: Cannot initialize CUDA without ATen_cuda library.'
        - 'RuntimeError: Cannot get CUDA generator without ATen_cuda library.'
      seen_in: 'torch 2.7.1: CUDAHooksInterface.h and libtorch_cpu.so'
    - pattern: 'NVTX functions not installed\. Are you sure you have a CUDA build'
      line: 'RuntimeError: NVTX functions not installed. Are you sure you have a CUDA build?'
      seen_in: RosettaCommons/RFdiffusion#19
    - pattern: 'PyTorch is not linked with support for cuda devices'
      line: 'RuntimeError: PyTorch is not linked with support for cuda devices'
      seen_in: 'torch 2.7.1: libtorch_python.so'
    - pattern: 'type torch\.cuda\.\w+Tensor not available'
      line: 'TypeError: type torch.cuda.FloatTensor not available.'
      seen_in: yenchenlin/nerf-pytorch#117
    - pattern: 'Could not run .aten::empty(_strided|\.memory_format). with arguments from the .CUDA. backend'
      line: "NotImplementedError: Could not run 'aten::empty_strided' with arguments from the 'CUDA' backend."
      seen_in: pytorch/pytorch#119678
  # They know the cause, and ask for a port.
  unless: {reporter_says: '\A[^\n]*(\b(mps|metal) support|support (for )?(mps|metal)\b)'}
  explains: [usage.invalid-ordinal, nccl.setup, cuda-toolkit-not-found]
  summary:
    - when: {mentions: 'whl/cu\d+[\s\S]*already satisfied: torch\b'}
      unless: {mentions: 'already satisfied: torch [^\n]*\+cu\d+\)'}
      text: pip answered "already satisfied" and kept the CPU build. Uninstall that first, or spell out the `+cu` version.
  causes:
    - install-other-python-runs
    - id: cpu-only-torch
      use: install-fitting-torch
      text: This torch has no CUDA in it, and installing a CUDA toolkit does not change that.
      unless: {os: macos}
    - use: install-no-nvidia-gpu
      unless: [{stated_cuda: known, no_gpu: false, wants_cpu: false, os: [windows, linux, wsl]}, {cuda_available: true}, {worked_before: true, os: windows}]
      proven: [{no_gpu: true}, {wants_cpu: true}]
    - id: cpu-build-returns
      text: The CPU build comes back, or the program uses another environment.
      fix: >-
        Uninstall torch first and install the CUDA build last, with the Python that runs the program; a requirements
        file or conda can put the CPU build back.
      unless: [{os: macos}, {jetson: true}, {mentions: 'whl/cu\d+[\s\S]*already satisfied: torch\b'}]
      likely: [{tried_reinstall: true}, {syncs_on_run: true}]
      variants:
        - when: {syncs_on_run: true}
          text: '`uv run` puts back the torch of the lock file, which on Windows is PyPI''s build for the CPU.'
          fix: Name PyTorch's CUDA index for torch under `[tool.uv.sources]`, or install the CUDA build and then use `uv run --no-sync`.
  sources: [https://github.com/open-mmlab/PIA/issues/30]
  examples:
    ignore:
      - 'UserWarning: 1Torch was not compiled with flash attention.'

- id: cpu-torch-sees-no-gpu
  category: install.cpu-build
  title: The installed torch is a CPU-only build
  priority: 2
  when: {torch_build: cpu, engine: torch}
  # Someone without a GPU who loads a checkpoint needs map_location, not another torch.
  unless: {nvidia_named: false, mentions: 'Attempting to deserialize'}
  refines: [install.no-device, usage.invalid-ordinal, usage.checkpoint-device, cuda-toolkit-not-found,
    extension-without-cuda, xformers-built-for-other-torch,
    torch-sees-no-gpu-told, failure-told-in-words]
  summary: Torch {{torch}} is installed in its CPU edition, which sees no GPU whatever driver or toolkit is there.
  causes:
    - id: cpu-only-torch
      use: install-fitting-torch
      text: Torch has to be replaced by a CUDA build.
      unless: {os: macos}
    - use: install-no-nvidia-gpu
      unless: [{stated_cuda: known, no_gpu: false, wants_cpu: false, os: [windows, linux, wsl]}, {cuda_available: true}, {worked_before: true, os: windows}]
      proven: [{no_gpu: true}, {wants_cpu: true}]
  sources: [https://github.com/open-mmlab/PIA/issues/30]
  examples:
    match:
      - "Ultralytics YOLOv8.1.3 Python-3.10.11 torch-2.1.0+cpu\nValueError: Invalid CUDA 'device=0' requested."
    ignore:
      - "torch 2.1.0+cpu\nKeyError: 'cuda'"

- id: torchvision-without-cuda
  category: install.cpu-build
  title: torchvision is a CPU-only build
  priority: 1
  match:
    - pattern: 'Could not run .?torchvision::\w+.? with arguments from the .?CUDA'
      line: "NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend."
      seen_in: ultralytics/ultralytics#10195
  causes:
    - id: cpu-only-torchvision
      use: install-torchvision-for-torch
      text: Torch has CUDA, but torchvision came without it.
    - id: jetson-torchvision
      text: On a Jetson, torchvision has to match NVIDIA's torch.
      fix: Install the torchvision wheel for your JetPack, or compile it with `FORCE_CUDA=1`.
      when: {cpu_arch: arm}
      likely: {cpu_arch: arm}
  sources: [https://github.com/facebookresearch/sam2/issues/220]
  examples:
    ignore:
      - "NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'QuantizedCPU' backend."

- id: extension-without-cuda
  category: install.cpu-build
  title: An extension was compiled without its CUDA part
  match:
    - pattern: '\bnot (been )?(compiled|buil[dt]) with (GPU|CUDA)( support)?'
      line: 'RuntimeError: Not compiled with GPU support'
      seen_in: facebookresearch/maskrcnn-benchmark#230
    - pattern: 'implementation for device cuda:\d+ not found'
      line: 'RuntimeError: ms_deform_attn_impl_forward: implementation for device cuda:0 not found.'
      seen_in: BinItAI/visdet#439
    - pattern: 'xFormers wasn.t buil[dt] with CUDA support'
      line: "xFormers wasn't build with CUDA support"
      seen_in: 'xformers 0.0.28: xformers/ops/fmha/common.py'
    - pattern: 'bitsandbytes was compiled without GPU support'
      line: 'UserWarning: The installed version of bitsandbytes was compiled without GPU support.'
      context: 'It does not use my GPU.'
      seen_in: lxe/simple-llm-finetuner#13
    - pattern: 'libbitsandbytes_cpu\.so: undefined symbol: \w+'
      line: 'AttributeError: bitsandbytes/libbitsandbytes_cpu.so: undefined symbol: cget_col_row_stats'
      seen_in: bitsandbytes-foundation/bitsandbytes#459
    - pattern: 'function .c\w*(adam|get_col_row|quantize|igemmlt)\w*. not found'
      line: "AttributeError: function 'cadam32bit_grad_fp32' not found"
      seen_in: oobabooga/textgen#2405
    - pattern: 'Could not run .(xformers|torch_\w+|_C|\w+_ops)::\w+. with arguments from the .(Autograd)?CUDA. backend'
      line: "NotImplementedError: Could not run 'xformers::efficient_attention_forward_cutlass' with arguments from the 'CUDA' backend."
      seen_in: facebookresearch/xformers#489
    - pattern: 'compiled with CPU_ONLY flag'
      line: 'AssertionError: The MinkowskiEngine was compiled with CPU_ONLY flag.'
      seen_in: NVIDIA/MinkowskiEngine:MinkowskiEngine/MinkowskiCoordinateManager.py
    - pattern: 'not implemented for CPU ONLY build'
      line: 'RuntimeError: not implemented for CPU ONLY build.'
      seen_in: 'spconv 2.3.8: spconv/csrc/sparse/all.py'
    - pattern: 'No module named .torch_(scatter|sparse|cluster)\.\w+_cuda'
      line: "ModuleNotFoundError: No module named 'torch_scatter.scatter_cuda'"
      seen_in: rusty1s/pytorch_scatter#38
    - pattern: 'module .[\w.]+. has no attribute .\w+_(cuda|gpu).\. Did you mean: .\w+_cpu\b'
      line: "AttributeError: module 'voxels' has no attribute 'pool_cuda'. Did you mean: 'pool_cpu'?"
      seen_in: VAST-AI-Research/TripoSR#3
    - pattern: 'module .[\w.]*_(C|ext|module|backend). has no attribute .[a-z]\w*_(cuda|gpu)\b'
      line: "AttributeError: module 'voxels._ext' has no attribute 'pool_cuda'"
      seen_in: VAST-AI-Research/TripoSR#3
    - pattern: 'NoneType. object has no attribute .c(quantize|dequantize|adam|get_col)\w+'
      line: 'AttributeError: ''NoneType'' object has no attribute ''cadam32bit_grad_fp32'''
      context: 'It is in bitsandbytes.'
      seen_in: 'zjunlp/DeepKE#503'
    - pattern: 'name .str2optimizer\w+. is not defined'
      line: 'NameError: name ''str2optimizer8bit_blockwise'' is not defined'
      unconfirmed: true
  ignore:
    - pattern: 'Torch (is |was )?not compiled'
      line: 'AssertionError: Torch not compiled with CUDA enabled'
    - pattern: 'module .(torch|jax\w*|faiss)(\.[\w.]+)?. has no attribute'
      line: "AttributeError: module 'torch._C' has no attribute 'has_cuda'"
    - pattern: 'has no attribute .(use|is|has|no|num|n|with|to)_\w*(cuda|gpu)'
      line: "AttributeError: module 'settings' has no attribute 'use_gpu'. Did you mean: 'use_cpu'?"
    - pattern: 'Paddle'
      line: "ValueError: The device should not be 'gpu', since PaddlePaddle is not compiled with CUDA"
    - pattern: 'llama'
      line: 'error: llama.cpp was not built with CUDA support'
    - pattern: 'offload'
      line: 'warning: not compiled with GPU offload support, --gpu-layers option will be ignored'
    - pattern: 'mxnet'
      line: 'RuntimeError: MXNet is not built with CUDA'
    - pattern: 'Skip GPU library'
      line: 'Not built with GPU enabled. Skip GPU library dlopen check.'
    - pattern: 'kernel binaries'
      line: 'TensorFlow was not built with CUDA kernel binaries compatible with compute capability 9.0.'
  unless: [{framework: tensorflow}, {bitsandbytes_only_warns: true, extension: false}]
  summary: Most extensions leave out their GPU code without an error when the build finds no CUDA toolkit or no GPU.
  causes:
    - use: install-matching-companion
      when: {companion: xformers, mentions: 'xformers'}
    - install-rebuild-package
    - id: bitsandbytes-without-gpu
      use: newer-bitsandbytes
      text: This bitsandbytes has no GPU library for your system.
      fix: 'Current releases include one for Linux and Windows:'
      when: {mentions: 'bitsandbytes was compiled without|libbitsandbytes_cpu|str2optimizer|attribute .c(quantize|dequantize|adam|get_col)'}
    - id: spconv-for-cpu
      when: {mentions: 'not implemented for CPU ONLY build'}
      proven: true
      text: The plain `spconv` package is its CPU edition.
      fix: Uninstall `spconv` and `cumm`, then install the `spconv-cuXXX` nearest to torch's CUDA, such as `spconv-cu126`.
      variants:
        - when: {likely_cuda: ['11.6', '11.7', '11.8', '12.1', '12.4', '12.6']}
          fix: 'Replace it with the one for your torch:'
          command: |-
            python -m pip uninstall -y spconv cumm
            python -m pip install spconv-{{likely_variant}}
    - use: install-mmcv-wheel
      when: {mentions: 'mmcv[\\/.]+ops|_impl: implementation for device'}
    - use: install-pyg-wheel
      when: {mentions: 'torch_(scatter|sparse|cluster)(::|[\\/.]+\w)'}
    - id: prebuilt-wheel-misfit
      text: The installed wheel does not fit this torch and CUDA.
      fix: Uninstall the package, then install its prebuilt wheel for exactly your torch and CUDA versions.
      when: {mentions: 'mmcv|mmdet|_impl: impl|xformers|torch.(scatter|sparse|cluster)'}
      unless: {mentions: 'mmcv[\\/.]+ops|_impl: implementation for device|torch_(scatter|sparse|cluster)(::|[\\/.]+\w)'}
    - id: build-missed-toolkit
      text: The build did not find the CUDA toolkit.
      fix: >-
        Point `CUDA_HOME` at a toolkit of torch's CUDA version, delete the extension's `build/` folder, and reinstall it
        with pip's `--no-cache-dir`.
      changes: [CUDA_HOME, rebuild]
      unless: {mentions: 'bitsandbytes was compiled without|libbitsandbytes_cpu'}
    - id: build-saw-no-gpu
      text: No GPU was visible during the build, as in `docker build` or on a login node.
      fix: >-
        Rebuild where the GPU is, or with {{env:FORCE_CUDA=1}} and `TORCH_CUDA_ARCH_LIST` set to {{capability|its
        compute capability}}.
      changes: FORCE_CUDA=1
      unless: {mentions: 'bitsandbytes was compiled without|libbitsandbytes_cpu'}
      likely: [{container: true}, {cluster: true}, {built_without_gpu: true}]
  asks:
    - id: toolkit-seen-by-torch
      unless: {mentions: 'CUDA_HOME'}
      text: 'what the build can see:'
      command: python -c "import torch, torch.utils.cpp_extension as e; print(torch.__version__, torch.cuda.is_available(), e.CUDA_HOME)"
  sources: [https://github.com/facebookresearch/maskrcnn-benchmark/issues/46]
  examples:
    ignore:
      - 'RuntimeError: Not compiled with CPU support'

- id: framework-without-cuda
  category: install.cpu-build
  title: The installed package was built without CUDA
  priority: 1
  match:
    - pattern: 'Device API (cuda|gpu) is not enabled'
      line: 'DGLError: Check failed: allow_missing: Device API cuda is not enabled. Please install the cuda version of dgl.'
      seen_in: deepchem/deepchem#3379
    - pattern: 'Cannot use GPU in CPU-only Caffe'
      line: 'F0310 common.cpp:66] Cannot use GPU in CPU-only Caffe: check mode.'
      seen_in: BVLC/caffe:include/caffe/util/device_alternate.hpp
    - pattern: 'compile with USE_CUDA=1'
      line: 'mxnet.base.MXNetError: src/storage/storage.cc:118: Compile with USE_CUDA=1 to enable GPU usage'
      seen_in: lucasjinreal/Shadowless#1
    - pattern: 'MXNetError.*GPU is not enabled'
      line: 'mxnet.base.MXNetError: src/ndarray/ndarray.cc:1285: GPU is not enabled'
      seen_in: 'mxnet 1.9.1: libmxnet.so'
    - pattern: 'Operator \S+ is not implemented for GPU'
      line: 'mxnet.base.MXNetError: src/imperative/imperative.cc:79: Operator _ones is not implemented for GPU.'
      seen_in: apache/mxnet#15017
    - pattern: 'Paddle\w* is not compiled with CUDA'
      line: "ValueError: The device should not be 'gpu', since PaddlePaddle is not compiled with CUDA"
      seen_in: 'paddlepaddle 2.6.2: paddle/device/__init__.py'
    - pattern: 'paddle\.(device\.)?is_compiled_with_cuda\(\)\)?\s+False'
      line: |
        >>> paddle.device.is_compiled_with_cuda()
        False
      unconfirmed: true
    - pattern: 'Cannot use GPU because you have installed CPU version'
      line: 'E0714 pybind.cc:1277] Cannot use GPU because you have installed CPU version PaddlePaddle.'
      seen_in: PaddlePaddle/PARL#929
    - pattern: 'while you are using paddlepaddle cpu version'
      line: 'ERROR: Config use_gpu cannot be set as true while you are using paddlepaddle cpu version !'
      seen_in: PaddlePaddle/PaddleDetection#1091
    - pattern: 'CUDA-enabled jaxlib is not installed'
      line: 'An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.'
      seen_in: 'jax 0.4.30: jax/_src/xla_bridge.py'
    - pattern: 'Specified provider .CUDAExecutionProvider. is not in available provider names'
      line: "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names."
      context: 'It does not use my GPU.'
      seen_in: Naozumi520/g2pW-Cantonese#1
    - pattern: 'CUDAExecutionProvider.? (is )?not (found in|available|in available)'
      line: 'CUDA requested but CUDAExecutionProvider not available. Using CPU...'
      seen_in: 'ultralytics 8.4.190: ultralytics/nn/backends/onnx.py'
    - pattern: 'not compiled with GPU offload support'
      line: 'warning: not compiled with GPU offload support, --gpu-layers option will be ignored'
      context: 'It does not use my GPU.'
      seen_in: ikawrakow/ik_llama.cpp#389
    - pattern: 'llama\.cpp was compiled without (CUDA|cuBLAS|support for GPU)'
      line: 'warning: llama.cpp was compiled without CUDA/SYCL/Vulkan. Setting the main GPU has no effect.'
      context: 'It does not use my GPU.'
      seen_in: ikawrakow/ik_llama.cpp:common/common.cpp
    - pattern: '(package|library) was not compiled with CUDA support'
      line: 'ValueError: This CTranslate2 package was not compiled with CUDA support'
      seen_in: m-bain/whisperX#575
    - pattern: '(package|library) is compiled without CUDA support'
      line: 'error: (-216) The library is compiled without CUDA support in function mallocPitch'
      seen_in: opencv/opencv#5576
    - pattern: 'XGBoost version not compiled with GPU'
      line: 'XGBoostError: XGBoost version not compiled with GPU support.'
      seen_in: 'xgboost-cpu 3.2.0: libxgboost.so'
    - pattern: '(GPU|CUDA) Tree Learner was not enabled'
      line: 'LightGBMError: CUDA Tree Learner was not enabled in this build.'
      seen_in: 'lightgbm 4.7.0: lib_lightgbm.so'
    - pattern: 'faiss. has no attribute .(StandardGpuResources|Gpu\w+|index_cpu_to_\w+)'
      line:
        - "AttributeError: module 'faiss' has no attribute 'StandardGpuResources'"
        - "AttributeError: module 'faiss' has no attribute 'GpuIndexFlatL2'"
      seen_in: facebookresearch/faiss#990, amazon-science/patchcore-inspection#30
    - pattern: 'Error[^\n]*(OpenCV|dlib|DGL|LightGBM|CTranslate2|MXNet|Open3D)[^\n]* (was |is )?not (built|compiled) with (CUDA|GPU)'
      line: 'RuntimeError: This CTranslate2 package was not compiled with CUDA support'
      seen_in: 'OpenNMT/CTranslate2:src/devices.cc'
    - pattern: 'Error[^\n]*(OpenCV|dlib|DGL|LightGBM|CTranslate2|MXNet|Open3D)[^\n]* (was |is )?(built|compiled) without (CUDA|GPU)'
      line: 'cv2.error: OpenCV(4.4.0) private.cuda.hpp:106: error: (-216:No CUDA support) The library is compiled without CUDA support'
      seen_in: opencv/opencv-python#398
    - pattern: 'DNN module was not built with CUDA'
      line: 'DNN module was not built with CUDA backend; switching to CPU'
      seen_in: 'opencv-python-headless 4.8.1.78: cv2.abi3.so'
    - pattern: '-216:No CUDA support'
      line: "error: (-216:No CUDA support) The library is compiled without CUDA support in function 'throw_no_cuda'"
      seen_in: opencv/opencv-python#398
    - pattern: 'module .cv2\.cuda. has no attribute'
      line: "AttributeError: module 'cv2.cuda' has no attribute 'resize'"
      seen_in: 'opencv-python-headless 5.1.0: provoked'
    - pattern: 'Conv2D for GPU is not currently supported without cudnn'
      line: 'UnimplementedError: Conv2D for GPU is not currently supported without cudnn [Op:Conv2D]'
      seen_in: tensorflow/tensorflow#48476
    - pattern: 'execution-providers?: invalid choice: .cuda'
      line: 'run.py: error: argument --execution-provider: invalid choice: ''cuda'' (choose from ''azure'', ''cpu'')'
      seen_in: hacksider/Deep-Live-Cam#1014
    - pattern: 'Operator \w+ does not support cuda device'
      line: 'dgl._ffi.base.DGLError: Operator Range does not support cuda device.'
      seen_in: 'dgl 1.1.3: libdgl.so'
    - pattern: 'Unable to find an entry point named .OrtSessionOptionsAppendExecutionProvider_CUDA'
      line: "System.EntryPointNotFoundException: Unable to find an entry point named 'OrtSessionOptionsAppendExecutionProvider_CUDA' in shared library 'onnxruntime'"
      seen_in: microsoft/onnxruntime#9438
    - pattern: 'CUDAExecutionProvider (is )?missing'
      line: 'CUDAExecutionProvider is missing.'
      seen_in: 'nazdridoy/kokoro-tts#59'
  unless: {reporter_says: 'TF_USE_CUDNN|use_cudnn_on_gpu|CUDA_VISIBLE_DEVICES\W{1,6}(-1|""|\x27\x27)'}
  ignore:
    - pattern: 'not built to work with the selected device'
      line: 'error: (-216:No CUDA support) OpenCV was not built to work with the selected device.'
  hints:
    - pattern: '\bGPU is not enabled'
      line: 'Training fails and tells me that the GPU is not enabled.'
  causes:
    - use: install-fitting-onnxruntime
      when: {mentions: 'CUDAExecutionProvider', onnxruntime_fault: [overwritten, cpu]}
    - use: install-gpu-edition
      unless: {mentions: 'CUDAExecutionProvider', onnxruntime_fault: [overwritten, cpu]}
    - id: gpu-not-needed
      text: You may not need the GPU.
      fix: To stay on the CPU, switch off the GPU option in the config or command.
      unless: {gpu_unused: true}
  sources: [https://github.com/dmlc/dgl/issues/5427]
  examples:
    match:
      - "CUDAExecutionProvider not found in onnxruntime.available_providers : ['CPUExecutionProvider']"
    ignore:
      - "WARNING:jax._src.xla_bridge:An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed.\nKeyError: 'params'"
