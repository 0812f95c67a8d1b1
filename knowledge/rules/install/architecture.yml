- id: no-kernel-image
  category: install.arch-mismatch
  title: The code was not compiled for this GPU
  match:
    - pattern: 'no kernel image (is )?(available|for)( for execution)?( on (the )?device)?'
      line: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
      seen_in: abus-aikorea/voice-pro#75
    - pattern: 'invalid device function'
      line: 'RuntimeError: CUDA error: invalid device function'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'device kernel image is invalid'
      line: 'InternalError: CUDA runtime implicit initialization on GPU:0 failed. Status: device kernel image is invalid'
      seen_in: tensorflow/tensorflow#43718
    - pattern: 'cudaErrorNoKernelImageForDevice'
      line: 'Error: RGBA_to_NV12 failed: cudaErrorNoKernelImageForDevice:no kernel image is available for execution on the device'
      seen_in: LizardByte/Sunshine#5725
    - pattern: 'cudaErrorInvalidDeviceFunction'
      line: 'cudaErrorInvalidDeviceFunction'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'cudaErrorInvalidKernelImage'
      line: 'cudaErrorInvalidKernelImage'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_NO_BINARY_FOR_GPU'
      line: 'InternalError: Failed to load in-memory CUBIN: CUDA_ERROR_NO_BINARY_FOR_GPU'
      seen_in: tensorflow/tensorflow#47058
    - pattern: 'CUDA_ERROR_INVALID_IMAGE'
      line: 'CUDA_ERROR_INVALID_IMAGE'
      seen_in: 'CUDA 13.0: cuda.h'
    - pattern: 'CUDA_ERROR_INVALID_SOURCE'
      line: 'CUDA_ERROR_INVALID_SOURCE'
      seen_in: 'CUDA 13.0: cuda.h'
    - pattern: 'CU(BLAS|DNN|SPARSE|SOLVER)_STATUS_(NOT_SUPPORTED_)?ARCH_MISMATCH'
      line:
        - 'RuntimeError: cuDNN error: CUDNN_STATUS_ARCH_MISMATCH'
        - 'RuntimeError: CUDA error: CUBLAS_STATUS_ARCH_MISMATCH'
      seen_in: 'dailenson/SDT#25, torch 2.7.1: libtorch_cuda_linalg.so'
    - pattern: 'has no device code compatible with CUDA arch \d+'
      line: 'ERROR: CUDA kernel mul_mat_q has no device code compatible with CUDA arch 520.'
      seen_in: ikawrakow/ik_llama.cpp:ggml/src/ggml-cuda/common.cuh
    - pattern: 'ggml was not compiled with any CUDA arch'
      line: 'ggml was not compiled with any CUDA arch <= 750'
      seen_in: ikawrakow/ik_llama.cpp:ggml/src/ggml-cuda/common.cuh
    - pattern: 'Ignoring (visible )?gpu device .*Cuda compute capability \d\.\d'
      line: 'Ignoring gpu device (device: 0, name: GRID K520, pci bus id: 0000:00:03.0) with Cuda compute capability 3.0.'
      seen_in: tensorflow/tensorflow#4048
    - pattern: 'minimum required Cuda capability is'
      line: 'The minimum required Cuda capability is 3.5.'
      seen_in: tensorflow/tensorflow#4048
    - pattern: 'is of insufficient compute capability: [\d.]+ required'
      line: 'StreamExecutor cuda device (0) is of insufficient compute capability: 3.5 required, device is 3.0'
      context: 'It does not use my GPU.'
      seen_in: tensorflow/tensorflow#26394
    - pattern: 'compiled against (sm|compute)_\d+.*(but|not support)'
      line: 'RuntimeError: This program was compiled against sm_75, but the GPU is sm_86'
      unconfirmed: true
    - pattern: 'Mismatched GPU Architecture'
      line: 'Mismatched GPU Architecture: The installed PaddlePaddle package was compiled for 70 75 80 86, but your current GPU is 61'
      seen_in: PaddlePaddle/Paddle#76037
    - pattern: 'which is not compatible with Paddle installation with arch'
      line: 'The GPU architecture in your current machine is Pascal, which is not compatible with Paddle installation with arch: 70 75 80 86'
      seen_in: PaddlePaddle/PaddleOCR#10725
    - pattern: 'not built with CUDA kernel binaries compatible with compute capability'
      line: 'TensorFlow was not built with CUDA kernel binaries compatible with compute capability 9.0.'
      seen_in: tensorflow/tensorflow#61306
    - pattern: 'is for sm\d+(-sm\d+)?, but was built for sm\d+'
      line: 'FATAL: this function is for sm80, but was built for sm370'
      seen_in: TMElyralab/MuseTalk#375
    - pattern: 'requires an architectural feature absent from the device'
      line: 'CUDA error: the function requires an architectural feature absent from the device'
      seen_in: 'llama-cpp-python 0.2.56: ggml-cuda.cu, with the wording of cuBLAS 12.4'
  hints:
    - pattern: 'no kernel image'
      line: 'Training fails on my GPU with a "no kernel image" error.'
    - pattern: '没有可用(于在设备上执行)?的内核[映镜图]像'
      line: '训练时报错：CUDA 错误，没有可用于在设备上执行的内核映像'
  ignore:
    - pattern: 'HIP error'
      line: 'RuntimeError: HIP error: invalid device function'
    - pattern: 'ROCm error'
      line: 'ROCm error: invalid device function'
    - pattern: 'hipError'
      line: 'hipErrorInvalidDeviceFunction: invalid device function'
  # TensorFlow skips one card, and works on another.
  unless: {gpu_seen: true, capability: '>=3.5', mentions: 'Ignoring (visible )?gpu device[^\n]*capability [23]\.[01]'}
  explains: [usage.unsupported-feature, kernel-compilation-failed]
  summary:
    - when: {engine: torch}
      text: This torch has code for your {{uncovered_beside}}, but not for your {{uncovered_gpu}}.
    - when: {capability: '>=10', engine: torch}
      unless: [{torch_cuda: '>=12.8'}, {torch: '>=2.8'}, {kernel_package: known}]
      text: The {{gpu}} needs torch 2.7 or later in a build for CUDA 12.8 or later, and extensions that are compiled for it. A newer driver does not help.
    - when: {gpu: known}
      text: A kernel holds no code for the {{gpu}} (compute capability {{capability}}).
    - Kernels are compiled for a list of GPU generations, and this GPU is not on the list of the one that failed.
  causes:
    - id: one-card-not-covered
      when: {engine: torch, uncovered_gpu: known}
      proven: {uncovered_gpu: known}
      text: The program uses the {{uncovered_gpu}}.
      fix: >-
        Hide it: list only the other cards in `CUDA_VISIBLE_DEVICES`, by the UUIDs that `nvidia-smi -L` prints, since CUDA can
        number them differently.
      variants:
        - unless: [{framework: vllm}, {packaged_app: true}]
          fix: 'Hide it with `CUDA_VISIBLE_DEVICES`. Or install torch `{{uncovered_build}}`, which covers them all, and rebuild any extensions:'
          command: '{{uncovered_command}}'
    - id: precision-not-in-hardware
      when: {mentions: CUBLAS_STATUS_ARCH_MISMATCH, capability: '<6.1'}
      proven: {mentions: 'float16|fp16|half|int8|quantiz'}
      text: cuBLAS answers so when the GPU lacks an instruction, and rebuilding does not change that.
      fix: Run the model in float32. Products in float16 need compute capability 5.3, those in int8 6.1, and any call of `cublasGemmEx` 5.0.
    - id: cudnn-refuses-gpu
      when: {mentions: CUDNN_STATUS_ARCH_MISMATCH, engine: other}
      unless: {capability: '>=5'}
      proven: {capability: '<3'}
      likely: {engine: other}
      text: cuDNN answers so on a GPU that is too old for it; no version runs below compute capability 3.0.
      fix: Look up your GPU's compute capability. If it is lower, build the project without cuDNN, or use the CPU.
      variants:
        - when: {capability: '<3'}
          fix: Build the project without cuDNN, or use the CPU.
    - id: below-tensorflows-minimum
      text: TensorFlow's wheels and images leave out GPUs this old, whatever CUDA is installed.
      fix: >-
        Use a newer GPU or the CPU. To keep this one, build TensorFlow from source with `TF_CUDA_COMPUTE_CAPABILITIES` set to
        {{capability|3.0}}, XLA switched off, and CUDA {{nvcc_last|10.2}} or earlier.
      when:
        - {mentions: 'minimum required Cuda capability|Ignoring (visible )?gpu device|insufficient compute cap', capability: '<3.5'}
        - {mentions: 'capability 3\.0\. The minimum required'}
      unless: {compiled_here: true, mentions: 'minimum required Cuda capability'}
      proven: [{capability: '<3.5'}, {mentions: 'capability 3\.0\. The minimum required'}]
      variants:
        - when: {capability: '<3'}
          text: No TensorFlow runs on a GPU this old, not even one built from source.
          fix: Use a newer GPU or the CPU.
        - when: {from_source: true, mentions: 'insufficient compute cap'}
          text: It is XLA that needs compute capability 3.5, whatever the rest was built for.
          fix: Build again with `TF_ENABLE_XLA=0`, and check that `.tf_configure.bazelrc` no longer turns `xla` on.
    - id: toolkit-predates-gpu
      when: {engine: other, likely_toolkit_predates_gpu: true, compiled_here: true}
      proven: {compiled_here: true}
      text: CUDA {{likely_toolkit}} is from before this GPU, and cannot compile for it.
      fix: Build from clean with CUDA {{nvcc_needed}} or later, and with {{capability}} among the architectures.
    - id: ptx-compiled-at-start
      when: {mentions: 'will be jit-compiled from PTX'}
      likely: {framework: tensorflow}
      text: The driver compiles the kernels at the first start, and its cache is too small to keep them.
      fix: Run with {{env:CUDA_CACHE_MAXSIZE=4294967296}}, so that it happens only once.
      changes: CUDA_CACHE_MAXSIZE
    - id: server-kernels-skip-gpu
      when: [{mentions: '(SamplingFrom\w+|Batch(Prefill|Decode)\w+|RMSNorm) failed with error'}]
      unless: {capability: '>=8'}
      proven: {mentions: 'failed with error'}
      text: This kernel is FlashInfer's, which needs compute capability 7.5 or more (a T4, but not a V100).
      fix: In SGLang, pass `--attention-backend triton --sampling-backend pytorch`; its newer releases refuse older GPUs altogether.
      changes: [--attention-backend=triton, --sampling-backend=pytorch]
    - kernel-package-lacks-gpu
    - kernels-built-for-one-card
    - id: nccl-lacks-gpu
      when: {mentions: 'NCCL WARN Cuda failure (\d+ )?.(invalid device function|no kernel image)'}
      unless: [{arch_supported: false}, {framework: [torch, vllm]}]
      proven: true
      text: The kernel is NCCL's, so the NCCL that runs was built for another GPU or CUDA.
      fix: >-
        Run with `NCCL_DEBUG=INFO`, and compare the `NCCL version` that it prints with the one that you installed. If they differ, remove
        the other copy and rebuild what links to it; if not, install or build NCCL for this GPU.
    - id: extension-reports-it
      when: {mentions: 'error in \w+: (no kernel image|invalid device function)|CUDA kernel failed ?: (no kernel image|invalid device function)|Cuda error: 209\[cuda'}
      unless: [{arch_supported: false}, {framework: [tensorflow, caffe, darknet]}]
      proven: {engine: torch, capability: '<10'}
      text: The message comes from a compiled extension, which was built for another GPU.
      fix: >-
        Uninstall it, delete its `build/` folder, and build it on this machine with `TORCH_CUDA_ARCH_LIST` set to
        {{capability|the GPU's compute capability}}. If its `setup.py` sets that variable itself, as pointnet2's does, change it there.
    - id: torch-lacks-architecture
      use: install-fitting-torch
      text: Torch itself may lack the GPU, if it is much older or newer than the card.
      when: [{framework: [torch, vllm]}, {torch: known}, {engine: torch, mentions: 'CUDA error: no kernel image'}]
      unless: [{arch_supported: true, arch_via_ptx: false}, {torch_alone_works: true}]
      proven: {capability: '3.5', extension: false}
    - id: extension-for-other-gpu
      text: An extension was compiled for another GPU.
      fix: >-
        If torch alone works, delete the extension's `build/` folder and rebuild it on this machine with
        `TORCH_CUDA_ARCH_LIST` set to {{capability|the GPU's compute capability}}.
      changes: TORCH_CUDA_ARCH_LIST
      variants:
        - when: {mentions: 'TORCH_CUDA_ARCH_LIST=\S+ (python3?|torchrun) [^s-]'}
          fix: >-
            `TORCH_CUDA_ARCH_LIST` acts only while compiling. Delete the extension's `build/` folder, and install it again with
            that variable set and pip's `--no-build-isolation --no-cache-dir`.
        - when: {torch_alone_works: true, newest_gpu: blackwell}
          unless: {failing_package: torch}
          text: Torch itself works, so {{failing_package|an extension}} was compiled for another GPU.
          fix: Delete its `build/` folder, and rebuild it with CUDA Toolkit 12.8 or later and `TORCH_CUDA_ARCH_LIST` set to {{capability|12.0}}.
          changes: TORCH_CUDA_ARCH_LIST
        - when: {torch_alone_works: true}
          unless: {failing_package: torch}
          text: Torch itself works, so {{failing_package|an extension}} was compiled for another GPU.
          fix: Delete its `build/` folder, and rebuild it on this machine with `TORCH_CUDA_ARCH_LIST` set to {{capability|the GPU's compute capability}}.
          changes: TORCH_CUDA_ARCH_LIST
      when: [{framework: [torch, vllm]}, {torch: known}, {engine: torch, mentions: 'CUDA error: no kernel image'}]
      unless: [{packaged_app: true}, {mentions: 'error in \w+: no kernel image|CUDA kernel failed ?: no kernel image|Cuda error: 209\[cuda'}]
      # From 2.8, the torch on PyPI covers every such GPU.
      likely: [{failed_in: extension}, {torch: '>=2.8', capability: '>=7.5,<=12.0'}]
    - id: package-omits-generation
      proven: {framework: tensorflow, tensorflow: '2.3', capability: '5.0'}
      text: The prebuilt package does not cover this GPU's generation.
      fix: >-
        Install a release that lists it, which means a newer CUDA build for a new GPU and an older one for an old GPU.
      unless: [{mentions: 'error in \w+_cuda: '}, {framework: native, mentions: cutlass}, {framework: [caffe, darknet, native], reporter_says: '\b(built|compiled|make|cmake)\b'}, {compiled_here: true, from_source: true}, {compiled_here: true, framework: [onnxruntime, llamacpp]}, {from_source: true, framework: onnxruntime}, {framework: [torch, vllm]}, {torch: known}, {engine: torch, mentions: 'CUDA error: no kernel image'}]
      variants:
        - when: {framework: tensorflow, tensorflow: '2.3', capability: '5.0'}
          text: The wheel of TensorFlow 2.3 leaves out compute capability 5.0.
          fix: 'The release before it has that, and uses the same CUDA:'
          command: python -m pip install tensorflow==2.2.3
        - when: {framework: tensorflow, tensorflow: '2.4', capability: '>=8.6', mentions: 'in-memory CUBIN'}
          text: Some kernels of TensorFlow 2.4 come without PTX, so they run only on the GPUs that it was compiled for.
          fix: Move to TensorFlow 2.5 or later, with the CUDA and cuDNN of that release.
        - when: {framework: tensorflow, tensorflow_packager: conda, capability: '>=7'}
          unless: {tensorflow_command: known}
          text: This TensorFlow is conda's, which can be compiled for other GPUs and CUDA versions than pip's wheel.
          fix: In a new environment, take only `{{tensorflow_conda}}` from conda, and install TensorFlow {{tensorflow_release}} for the GPU with pip.
        - when: {framework: tensorflow, capability: '<7'}
          text: This build of TensorFlow may leave out compute capability {{capability}}.
          fix: Builds differ in that, so try the release before it, and pip's rather than conda's.
        - when: {capability: '>=10'}
          fix: Install a release that is built with CUDA {{nvcc_needed}} or later, which this GPU needs.
        - when: {nvcc_last: known}
          fix: Install a release that still lists it; that means one built with CUDA {{nvcc_last}} at the latest.
    - id: compiled-for-other-gpu
      text: It was compiled for a different GPU.
      fix: >-
        Rebuild from clean with {{capability|this GPU's compute capability}} among the `-gencode` or CMake
        architectures.
      unless: [{framework: tensorflow, tensorflow_packager: conda, custom_op: false, compiled_here: false}, {framework: [torch, vllm]}, {torch: known}, {engine: torch, mentions: 'CUDA error: no kernel image'}]
      likely: [{framework: [darknet, caffe, llamacpp]}, {from_source: true}, {custom_op: true}, {reporter_says: '\A[^\n]*(from source|compiled)'}, {mentions: 'cudaCheckError|make\.sh|cmake|makefile'}]
      variants:
        - when: {framework: native, mentions: cutlass, capability: ['9.0', '10.0', '12.0']}
          fix: Rebuild in an empty folder for `sm_{{sm}}a`, with the `a`, which these kernels need. In CUTLASS's own CMake that is `-DCUTLASS_NVCC_ARCHS={{sm}}a`.
          changes: DCUTLASS_NVCC_ARCHS
        - when: {framework: llamacpp}
          fix: Rebuild in an empty folder with `-DCMAKE_CUDA_ARCHITECTURES={{sm|native}}`.
          changes: DCMAKE_CUDA_ARCHITECTURES
        - when: {gpu_library: onnxruntime}
          fix: >-
            If you built it, do so again in an empty folder with `--cmake_extra_defines CMAKE_CUDA_ARCHITECTURES={{sm|native}}`.
          changes: CMAKE_CUDA_ARCHITECTURES
        - when: {framework: [darknet, caffe]}
          unless: [{os: windows}, {mentions: 'cmake'}]
          fix: >-
            Add this GPU to the Makefile's architectures (`-gencode arch=compute_{{sm|XY}},code=sm_{{sm|XY}}`), then
            `make clean` and rebuild.
        - when: {framework: tensorflow}
          fix: >-
            If you built TensorFlow, add {{capability|this GPU's compute capability}} to `TF_CUDA_COMPUTE_CAPABILITIES`, which needs
            CUDA {{nvcc_needed|of that GPU's time}} or later. For a custom op it is the `-arch` flag of `nvcc`.
    - id: extension-cuda-differs
      text: An extension was built with another CUDA version than torch.
      fix: Rebuild it with `CUDA_HOME` pointing at a toolkit of torch's major version.
      when: {framework: [torch, vllm], mentions: 'invalid device function'}
      unless: {nvcc_vs_torch: [same, minor]}
      likely: {nvcc_vs_torch: major}
  asks:
    - gpu-model
    - id: torch-architectures
      when: [{framework: [torch, vllm]}, {torch: known}, {engine: torch, mentions: 'CUDA error: no kernel image'}]
      unless: [{arch_supported: known}, {torch_archs: known}, {packaged_app: true}, {torch_alone_works: true}]
      text: 'which GPUs your torch covers:'
      command: python -c "import torch; print(torch.__version__, torch.cuda.get_arch_list())"
  sources:
    - https://github.com/facebookresearch/detectron2/issues/512
    - https://github.com/csuhan/ReDet/issues/49
  examples:
    match:
      - 'RuntimeError: indice.cu 120 cuda execution failed with error 98'

- id: gpu-too-old-for-frameworks
  category: install.arch-mismatch
  title: This GPU is too old for the prebuilt frameworks
  priority: 2
  refines: [no-kernel-image, no-gpu-visible, gpu-goes-unused]
  when:
    - {capability: '<3.5'}
    - {gpu: [Quadro 4000, Quadro 5000, Quadro 6000], mentions: 'error \(8\) : invalid device function'}
  unless:
    - {capability: '>=3.5'}
    # Whoever compiles can add the GPU.
    - {compiled_here: true}
    - {from_source: true}
    - {native_program: true}
    - {framework: [native, darknet, caffe, llamacpp]}
    - {gpu_count: '>=2'}
    # The first wheels had 3.0, and conda's builds kept it longer.
    - {capability: '3.0', tensorflow_packager: conda}
    - {capability: '3.0', tensorflow: '<1.11'}
    - {capability: '3.0', torch: '<0.3.1'}
    # The driver has refused, or the log names the limit and its own rule has the step.
    - {mentions: 'call to cuInit|minimum required Cuda capability|Ignoring (visible )?gpu device|insufficient compute cap|_STATUS_ARCH_MISMATCH'}
  summary:
    - The {{gpu}} has compute capability {{capability}}. For years, the official builds of torch and TensorFlow have needed at least 3.5.
    - It has compute capability {{capability}}. For years, the official builds of torch and TensorFlow have needed at least 3.5.
    - The {{gpu}}, unlike the RTX card of that number, has compute capability 2.0. The official builds of torch and TensorFlow need more.
  causes:
    - id: use-cpu-or-newer-gpu
      text: No other driver, CUDA or cuDNN changes that.
      fix: Use a newer GPU, or the CPU. For that, choose the program's CPU option if it has one, and hide the card with {{env:CUDA_VISIBLE_DEVICES=-1}}.
  sources: [https://github.com/junyanz/pytorch-CycleGAN-and-pix2pix/issues/352, https://github.com/deezer/spleeter/issues/310]
  examples:
    match: ["My card is a GTX 580.\nRuntimeError: cuda runtime error (8) : invalid device function"]
    ignore: ["My card is a GTX 980.\nRuntimeError: cuda runtime error (8) : invalid device function"]

- id: extension-lacks-gpu
  category: install.arch-mismatch
  title: An extension was not compiled for this GPU
  priority: 1
  when: {arch_supported: true, arch_via_ptx: false, engine: torch}
  echo_of: [driver-behind-triton]
  refines: [no-kernel-image]
  summary:
    - when: {mixed_capabilities: known}
      text: The cards here differ in compute capability, and every compiled extension has its own list of GPUs.
    - when: {arch_assumed: true}
      text: >-
        Torch itself covers compute capability {{capability}}, assuming an official wheel. Every compiled extension has
        its own list of GPUs.
    - Torch itself covers compute capability {{capability}}, but every compiled extension has its own list of GPUs.
  causes:
    - kernels-built-for-one-card
    - kernel-package-lacks-gpu
    - id: built-for-other-gpu
      unless: {framework: vllm, from_source: false, compiled_here: false}
      text: An extension may have been built on or for another GPU.
      fix: >-
        Delete its `build/` folder and reinstall it from source with `TORCH_CUDA_ARCH_LIST` set to
        {{capability|the GPU's compute capability}}. If its `setup.py` has fixed `-gencode` flags, add this GPU there.
      changes: [TORCH_CUDA_ARCH_LIST, gencode]
    - id: package-omits-gpu
      text: A prebuilt package leaves this GPU out.
      variants:
        - when: {app: sglang, mentions: 'flashinfer[\\/]'}
          text: This FlashInfer leaves the GPU out.
          fix: >-
            Start SGLang with `--attention-backend triton --sampling-backend pytorch`, or upgrade it together with FlashInfer.
          changes: [--attention-backend=triton, --sampling-backend=pytorch]
        - when: {failed_in: extension, failing_package: known}
          unless: {failing_package: torch}
          text: The prebuilt {{failing_package}} leaves this GPU out.
      fix: >-
        Install a release of it that supports {{gpu|this GPU}}, or switch it off if it is optional, as xformers,
        FlashAttention and bitsandbytes mostly are.
      likely: [{framework: vllm}, {mentions: 'packages[\\/](xformers|flash_attn|bitsandbytes|sageattention|mamba_ssm|causal_conv1d)|in file \S*csrc[\\/]ops\.cu'}]
    - id: extension-cuda-differs
      use: install-toolkit-for-torch
      text: If it was compiled here, that was with CUDA {{nvcc}}, while torch uses {{torch_cuda}}.
      when: {nvcc_vs_torch: major}
      unless: {framework: vllm, from_source: false, compiled_here: false}
      likely: {mentions: 'invalid device function'}
    - id: other-torch-runs
      text: The failing run uses another torch than the one listed.
      fix: Print `torch.__version__` and `torch.cuda.get_arch_list()` from inside that program.
      unless: [{failed_in: extension}, {env_report: known}, {mentions: 'flashinfer[\\/]'}]
  sources:
    - https://github.com/thomasbrandon/mish-cuda/issues/10
    - https://github.com/csuhan/ReDet/issues/49
  examples:
    match:
      - "torch 2.1.2+cu121 on an RTX 4090\nRuntimeError: CUDA error: no kernel image is available for execution on the device"
    ignore:
      - "torch 1.8.0+cu111\nRuntimeError: CUDA error: no kernel image is available for execution on the device"

- id: opencv-lacks-gpu
  category: install.arch-mismatch
  title: OpenCV was not compiled for this GPU
  priority: 2
  match:
    - pattern: 'OpenCV was not built to work with the selected device'
      line: 'error: (-216:No CUDA support) OpenCV was not built to work with the selected device. Please check CUDA_ARCH_PTX or CUDA_ARCH_BIN in your build configuration.'
      seen_in: opencv/opencv#18382
  summary: This build has CUDA, whatever the error's code says; it only lacks this GPU's generation.
  causes:
    - id: generation-overrides-architecture
      text: '`CUDA_GENERATION` overrides `CUDA_ARCH_BIN`.'
      fix: Leave it out, and build in an empty folder with `CUDA_ARCH_BIN` set to {{capability|the GPU's compute capability}}.
      when: {mentions: 'CUDA_GENERATION='}
    - id: opencv-for-other-gpu
      text: It was compiled for other GPUs.
      fix: >-
        Build it in an empty folder with `CUDA_ARCH_BIN` set to {{capability|the GPU's compute capability}}, and check
        that CMake's summary lists that under `NVIDIA GPU arch`.
      changes: [CUDA_ARCH_BIN, rebuild]
    - id: older-opencv-loaded
      text: An earlier build is still the one that is loaded.
      fix: Compare `NVIDIA GPU arch` in the output of `getBuildInformation()` with what you built.
  asks: [gpu-model]
  sources: [https://github.com/opencv/opencv/issues/18382]
  examples:
    ignore: ['error: (-216:No CUDA support) The library is compiled without CUDA support']
