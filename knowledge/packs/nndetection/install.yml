- id: nndet-cuda-part-not-compiled
  category: install.cpu-build
  title: nnDetection was installed without its CUDA code
  priority: 2
  match:
    - pattern: 'undefined symbol: _Z8nms_cuda'
      line: 'ImportError: /nnDetection/nndet/_C.cpython-38-x86_64-linux-gnu.so: undefined symbol: _Z8nms_cudaRKN2at6TensorES2_f'
      seen_in: MIC-DKFZ/nnDetection#20
  explains: [install.abi-mismatch]
  summary: The install skips that code without an error unless torch sees a GPU and a CUDA toolkit is found.
  causes:
    - id: build-missed-nvcc
      text: '`nvcc` was not found during the install.'
      fix: 'Install the toolkit for the CUDA version of your torch, point `CUDA_HOME` at it, and rebuild in the checkout:'
      command: rm -rf build && FORCE_CUDA=1 pip install -v -e .
    - id: build-saw-no-gpu
      text: No GPU was visible, as in `docker build` or on a login node.
      fix: >-
        Rebuild the same way with `TORCH_CUDA_ARCH_LIST` set for the GPU you will use. The log should say
        `Adding CUDA csrc to build`.
      likely: {nvcc: known}
    - id: torch-without-gpu
      use: install-fitting-torch
      text: torch itself cannot use the GPU.
      unless: {cuda_available: true}
      likely: [{cuda_available: false}, {torch_build: cpu}]
  asks: [environment]
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/20, https://github.com/MIC-DKFZ/nnDetection/issues/80]
  examples:
    ignore: ['ImportError: /opt/nnDetection/nndet/_C.cpython-38-x86_64-linux-gnu.so: undefined symbol: _ZN3c106detail14torchCheckFailEPKcS2_jS2_']

- id: nndet-extension-not-loaded
  category: install.cpu-build
  title: nnDetection's compiled extension does not load
  warnings: true
  match:
    - pattern: 'nnDetection was not buil[dt] with GPU support'
      line: 'WARNING nnDetection was not build with GPU support!'
      seen_in: MIC-DKFZ/nnDetection:nndet/core/boxes/nms.py
    - pattern: 'nms_fn\([^\n]*\s+(\^+\s+)?TypeError: .NoneType. object is not callable'
      line: "    return nms_fn(boxes.float(), scores.float(), iou_threshold)\nTypeError: 'NoneType' object is not callable"
      unconfirmed: true
  echo_of: [nndet-extension-missing, install.abi-mismatch, install.missing-library]
  summary: >-
    Any failed import of `nndet._C` ends this way, even when Lightning reports a GPU. Training then stops at the first
    3D NMS.
  causes:
    - id: extension-built-wrongly
      text: It was built without CUDA, or for another torch.
      fix: 'With `nvcc` and the GPU available, rebuild in the checkout:'
      command: rm -rf build && FORCE_CUDA=1 pip install -v -e .
  asks:
    - id: nndet-import
      text: 'the output of this, which shows the hidden error:'
      command: python -c "import torch; import nndet._C; import nndet"
    - environment
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/205, https://github.com/MIC-DKFZ/nnDetection/issues/154]
  examples:
    match:
      - "    return nms_fn(boxes, scores, iou_threshold)\nTypeError: 'NoneType' object is not callable"
    ignore: ["    loss = criterion(x)\nTypeError: 'NoneType' object is not callable"]

- id: nndet-extension-missing
  category: other
  title: nnDetection's compiled extension is missing
  priority: 1
  match:
    - pattern: 'No module named .?nndet\._C'
      line: "ModuleNotFoundError: No module named 'nndet._C'"
      seen_in: 'MIC-DKFZ/nnDetection: provoked'
  causes:
    - id: extension-never-built
      text: It was never built, or the checkout has moved since.
      fix: 'Install again from the checkout:'
      command: rm -rf build && FORCE_CUDA=1 pip install -v -e .
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/189]
  examples:
    ignore: ["ModuleNotFoundError: No module named 'nnunet'"]

- id: nndet-needs-torch-1
  category: build.removed-api
  title: nnDetection does not run on torch 2
  match:
    - pattern: 'No module named .?torch\._six'
      line: "ModuleNotFoundError: No module named 'torch._six'"
      seen_in: 'torch 2.6.0: provoked'
  causes:
    - id: torch-too-new
      use: install-fitting-torch
      text: It needs torch 1.10 or a later 1.x.
  sources: ['https://github.com/MIC-DKFZ/nnDetection#faq--common-issues']
  examples:
    ignore: ["ModuleNotFoundError: No module named 'six'"]

- id: nndet-torchmetrics-version
  category: other
  title: torchmetrics is too new for the Lightning that nnDetection uses
  match:
    - pattern: 'cannot import name .?get_num_classes'
      line: "ImportError: cannot import name 'get_num_classes' from 'torchmetrics.utilities.data'"
      seen_in: 'torchmetrics 0.8.2: provoked'
  causes:
    - id: pinned-version-replaced
      text: The pinned version was replaced.
      fix: 'Install it again:'
      command: pip install "torchmetrics>=0.7.0,<=0.7.3"
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/73]
  examples:
    ignore: ['n = get_num_classes(dataset)']

- id: nndet-container-predates-gpu
  category: install.arch-mismatch
  title: The Docker base image is older than this GPU
  warnings: true
  match:
    - pattern: 'not yet supported in this version of the container'
      line: 'WARNING: Detected NVIDIA GeForce RTX 4080 GPU, which is not yet supported in this version of the container'
      seen_in: MIC-DKFZ/nnDetection#204
  causes:
    - id: base-image-too-old
      text: The Dockerfile starts from NVIDIA's PyTorch image 21.11.
      fix: Change its `FROM` line to a later image that knows your GPU and still has torch 1.x, and build it again.
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/204]
  examples:
    ignore: ['2D data is not yet supported in this version']

- id: nndet-nms-on-cpu
  category: usage.device-mismatch
  title: nnDetection's compiled NMS was given CPU tensors
  match:
    - pattern: 'Not compiled with CPU support'
      line: 'RuntimeError: Not compiled with CPU support'
      seen_in: MIC-DKFZ/nnDetection:nndet/csrc/cpu/nms.cpp
  causes:
    - id: nms-needs-gpu
      text: '`nndet._C.nms` runs only on the GPU.'
      fix: Move the boxes and scores to the GPU before the call.
  sources: [https://github.com/MIC-DKFZ/nnDetection]
  examples:
    ignore: ['RuntimeError: Not compiled with GPU support']
