- id: extension-built-for-other-torch
  category: install.abi-mismatch
  title: An extension was built for another torch
  match:
    - pattern: 'undefined symbol:? _?_Z\w*(3c10|2at|5torch|6caffe2)\w*'
      line: 'ImportError: flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
      seen_in: ayulockin/neurips-llm-efficiency-challenge#12
    - pattern: 'undefined symbol:? (aoti_torch|torch)_[a-z_]+'
      line: 'OSError: torchaudio/lib/_torchaudio.abi3.so: undefined symbol: aoti_torch_abi_version'
      seen_in: 'torchaudio 2.11.0 under torch 2.2.2'
    - pattern: 'undefined symbol:? TH[PC]\w+'
      line: 'ImportError: deform_conv_cuda.cpython-37m-x86_64-linux-gnu.so: undefined symbol: THPVariableClass'
      seen_in: MVIG-SJTU/AlphaPose#614
    - pattern: 'undefined symbol:? _?_cuda(Pop|Push|Register)\w+'
      line:
        - 'ImportError: _ext/corr/_corr.so: undefined symbol: __cudaPopCallConfiguration'
        - 'ImportError: CUDA.cpython-36m-x86_64-linux-gnu.so: undefined symbol: __cudaRegisterFatBinaryEnd'
      seen_in: NVlabs/PWC-Net#11, cherubicXN/afm_cvpr2019#20
    - pattern: 'undefined symbol:? cudaSetupArgument'
      line: 'ImportError: mmcv/_ext.cpython-37m-x86_64-linux-gnu.so: undefined symbol: cudaSetupArgument'
      seen_in: open-mmlab/mmdetection#3974
    - pattern: 'DLL load failed while importing (_C|_ext|\w*_(cuda|gpu|ops|kernels?))\b'
      line: 'ImportError: DLL load failed while importing _C: The specified module could not be found.'
      context: 'It fails on my GPU.'
      seen_in: nunchux-ai/nunchaku#534
    - pattern: 'DLL load failed while importing (flash_attn\w*|_C_flashattention|_fused|_qattn\w*|exllama\w*|awq_\w+|MultiScaleDeformableAttention|selective_scan\w*)\b'
      line: 'ImportError: DLL load failed while importing flash_attn_2_cuda: The specified procedure could not be found.'
      seen_in: Wan-Video/Wan2.1#47
    - pattern: 'PyTorch and torch_\w+ were compiled with different CUDA versions'
      line: 'RuntimeError: Detected that PyTorch and torch_scatter were compiled with different CUDA versions.'
      seen_in: rusty1s/pytorch_scatter:torch_scatter/__init__.py
    - pattern: 'WinError 127\][^\n]*(_cuda|torch_\w+[\\/]+_\w+)\.pyd'
      line: 'OSError: [WinError 127] The specified procedure could not be found: torch_sparse\_convert_cuda.pyd'
      unconfirmed: true
  hints:
    - pattern: '(_cuda|\b_C|_ext)\.\S*so: undefined symbol'
      line: 'The import fails with _C.cpython-38-x86_64-linux-gnu.so: undefined symbol'
      context: 'It fails on my GPU.'
    - pattern: '_cuda_\w+\.\S*so: undefined symbol'
      line: 'The import fails with scan_cuda_core.cpython-310-x86_64-linux-gnu.so: undefined symbol'
  when:
    - {gpu_named: true}
    - {sage_attention: true}
    - {mentions: '(_C|_ext|libtorch\w+)\.\S*so: undefined symbol|symbol:? _?(_Z\w*(3c10|2at|5torch)|aoti_torch)'}
    # Windows' words for an undefined symbol.
    - {mentions: 'importing (_C|\w+_kernels?): (The specified procedure|找不到指定的程序)'}
  ignore:
    - pattern: 'Failed to load image Python extension'
      line: 'Failed to load image Python extension: torchvision/image.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
    - pattern: 'not built correctly'
      line: 'detectron2._C   not built correctly: detectron2/_C.so: undefined symbol: _ZNK2at6Tensor7reshapeEN3c108ArrayRefIlEE'
    - pattern: 'Skipping import'
      line: 'Skipping import of cpp extensions: torchao/_C.abi3.so: undefined symbol: _ZN3c105ErrorC2Ev'
    - pattern: 'Ignore import error'
      line: 'Ignore import error when loading sglang.srt.models.llava. flash_attn_2_cuda.so: undefined symbol: _ZN3c105ErrorC2Ev'
    - pattern: 'Disabling its usage'
      line: "An issue occurred while importing 'torch-scatter'. Disabling its usage. Stacktrace: _scatter_cuda.so: undefined symbol: _ZN3c105ErrorC2Ev"
  summary:
    - when: {failing_package: torch}
      text: Torch's own libraries are from different installs.
    - >-
      {{failing_package}} holds compiled code, which works only with the same torch version and CUDA build that it was
      compiled against.
    - A compiled extension works only with the torch version and CUDA build that it was compiled against.
  causes:
    - use: install-matching-companion
      when: {companion_fails: true}
    - use: install-vllm-with-its-torch
      when: {failing_package: vllm, vllm_matches: false}
    - home-packages-come-first
    - install-earlier-torch
    - id: two-copies-of-torch
      text: Parts of two torch installs are loaded together.
      fix: >-
        Take any `libtorch` or `torch/lib` folder off `LD_LIBRARY_PATH`. Then uninstall torch with both pip and conda until
        none is left, and install it once.
      when: {failing_package: torch}
    - id: own-kernels-not-compiled
      text: The missing function is the extension's own, so its `.cu` files were not compiled.
      fix: Point `CUDA_HOME` at the toolkit, delete `build/`, and reinstall with {{env:FORCE_CUDA=1}}.
      changes: FORCE_CUDA=1
      when: {mentions: 'undefined symbol:? _Z\d+\w*(cuda|gpu)'}
    - id: string-abi-differs
      proven: {torch_custom: true}
      text: It was compiled with the old C++ string ABI, and this torch uses the new one.
      fix: >-
        Build it again with `-D_GLIBCXX_USE_CXX11_ABI=1`, in place of any `=0` in its build files, or take its wheel that is
        marked for that ABI.
      changes: D_GLIBCXX_USE_CXX11_ABI=1
      # The old ABI's `std::string` is spelt Ss in a symbol.
      when: {mentions: 'undefined symbol:? _Z\w*(3c10|2at|5torch)\w*(RK|E)Ss', torch: '>=2.7'}
      unless: [{rebuild_command: known}, {companion_fails: true}]
    - id: wheel-has-new-string-abi
      text: This binary uses the new C++ string ABI, and pip's torch {{torch}} the old one.
      fix: >-
        Install the wheel from the package's GitHub releases whose name has your torch and Python and `cxx11abiFALSE`. If that
        is the one you have, take an earlier release, since some are marked wrongly.
      when: {mentions: '(selective_scan|causal_conv1d|flash_attn)\w*cuda\S*: undefined symbol:? _Z\w*__cxx11', torch: '<2.7'}
      unless: [{torch_custom: true}, {torch_cuda: '>=12.6'}]
      proven: {torch: '<2.6'}
      variants:
        - when: {mentions: 'flash_attn\w*cuda\S*: undefined symbol', torch: '>=2.2'}
          unless: {packages: {flash-attn: '<2.8'}}
          fix: 'flash-attn 2.7.4.post1 has wheels with the old one:'
          command: python -m pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation flash-attn==2.7.4.post1
    - install-rebuild-package
    - use: install-mmcv-wheel
      text: This mmcv was built for another torch.
      when: {mentions: 'mmcv[\\/]+_ext\.|mmcv[\\/]+utils[\\/]+ext_loader'}
    - use: install-pyg-wheel
      when: {mentions: 'torch_(scatter|sparse|cluster|spline_conv)[\\/]+_\w+\.(so|pyd)|PyTorch and torch_\w+ were compiled'}
      unless: {rebuild_command: known, os: [linux, wsl]}
    - id: flash-attn-wheel-misfit
      text: The flash-attn wheel that pip picks does not fit this torch.
      fix: >-
        Take the wheel from [its releases](https://github.com/Dao-AILab/flash-attention/releases) whose name has your
        torch, CUDA and Python, and the `cxx11abi` value of `torch.compiled_with_cxx11_abi()`. An older release may be needed.
      changes: prebuilt_wheel
      when: {mentions: 'flash_attn\w*cuda'}
    - id: pinned-torch-replaced
      text: Another install replaced the torch version that vLLM or SGLang pins.
      fix: Reinstall it in a fresh environment, and let it choose torch and its kernel packages.
      changes: reinstall
      when: {mentions: '(vllm|sgl_kernel)[\\/]\S*\.so'}
    - id: companion-release-differs
      text: torchaudio or torchvision is from another release than torch.
      fix: Uninstall all three, then install them in one command from the same index.
      when: {mentions: 'lib(torchaudio|torchtext)\w*\.so|torch(vision|audio)[\\/]\S*\.so'}
      unless: {companion_fails: true}
    - id: dependencies-not-loaded
      when: {mentions: 'importing _C: (The specified module could not|找不到指定的模块)'}
      unless: [{failing_package: torch}, {companion_fails: true}]
      text: Windows finds the DLLs that it needs only once torch has loaded them, and only if it was built with torch's CUDA major version.
      fix: Put `import torch` before that import. If it is there already, build the extension again with the toolkit of `torch.version.cuda`.
    - id: torch-changed-since-build
      use: install-clean-rebuild
      text: It was built against another torch than the one that runs now.
      unless: [{companion_fails: true}, {rebuild_command: known, os: [linux, wsl]}, {failing_package: [torch, sgl_kernel]}]
    - id: prebuilt-wheel-misfit
      text: A prebuilt wheel is for another torch or CUDA.
      likely: {reporter_says: '\b(download\w*|pre.?(built|compiled))\b[^.\n]{0,30}\b(wheel|whl)'}
      fix: >-
        Install the wheel made for exactly your torch and CUDA, or go to the torch version that the package
        names.
      unless: [{mentions: 'flash_attn\w*cuda'}, {companion_fails: true}, {failing_package: [torch, mmcv, torch_scatter, torch_sparse, torch_cluster]}]
    - id: other-cuda-major
      use: install-toolkit-for-torch
      text: It was compiled with another CUDA major version than torch.
      when: [{nvcc_vs_torch: major}, {mentions: 'undefined symbol:? _*cuda'}]
      unless: {nvcc_vs_torch: [same, minor]}
      likely: {mentions: 'undefined symbol:? _*cuda'}
  asks:
    - use: environment
      unless: [{failing_package: [torch, tensorflow, jax, jaxlib]}, {companion_command: known}, {rebuild_command: known, torch: known}, {torch_custom: true}, {torch: known, torch_cuda: known, failing_package: known}]
    - use: package-list
      when: {failing_package: [torch, tensorflow, jax, jaxlib]}
  sources:
    - https://github.com/Dao-AILab/flash-attention/issues/853
    - https://github.com/pytorch/pytorch/issues/143962
    - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
    - https://github.com/facebookresearch/pytorch3d/issues/1872
  examples:
    ignore:
      - 'On my GPU server: ImportError: libgdal.so: undefined symbol: _ZN4geos4geom5PointD1Ev'

- id: cuda-libraries-mixed
  category: install.abi-mismatch
  title: CUDA libraries of different versions are loaded together
  priority: 1
  match:
    - pattern: '(undefined symbol:?|symbol) _*(nvJitLink|cublas|cusparse|cusolver|cufft|nccl|cupti|cuda[A-Z])\w+, version \S+'
      line: 'libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12'
      seen_in: boomb0om/watermark-detection#9
    - pattern: '(undefined symbol:?|symbol) _*(nvJitLink|cublas|cusparse|cusolver|cufft|nccl|cupti|cuda[A-Z])\w+ version \S+ not defined'
      line: 'OSError: libcublas.so.11: symbol cublasLtHSHMatmulAlgoInit version libcublasLt.so.11 not defined in file libcublasLt.so.11'
      seen_in: hpcaitech/ColossalAI#4059
    - pattern: 'undefined symbol:? _*(nvJitLink|cublas|cusparse|nccl|nvshmem)\w+'
      line: 'OSError: libcublas.so.11: undefined symbol: cublasLtGetStatusString, version libcublasLt.so.11'
      seen_in: hcnoh/gail-pytorch#5
    - pattern: 'undefined symbol:? cudnn[A-Z]\w+'
      line: 'ImportError: _pywrap_tensorflow.so: undefined symbol: cudnnCreate'
      seen_in: tensorflow/tensorflow#4168
    - pattern: 'but JAX was built against version \d+, which is newer'
      line: 'RuntimeError: Found cuSOLVER version 11405, but JAX was built against version 11502, which is newer.'
      seen_in: 'jax 0.4.23: jax/_src/xla_bridge.py'
    - pattern: 'Outdated cu(BLAS|FFT|SOLVER|SPARSE|PTI|DA) installation found'
      line: 'Outdated cuBLAS installation found.'
      seen_in: 'jax 0.4.30: jax/_src/xla_bridge.py'
  summary:
    - when: {wheel_fault: shadowed}
      text: '{{wheel}} is the version that torch needs, so an older copy of its library was loaded from elsewhere.'
    - unless: {wheel_fault: known}
      text: One library came from the Python environment and another from an older CUDA install.
  causes:
    - install-torch-libraries
    - id: cudnn-not-loaded
      text: TensorFlow could not open cuDNN, so its functions are missing.
      fix: Install the cuDNN version that the `Couldn't open CUDA library` line names, and put it on `LD_LIBRARY_PATH`.
      when: {mentions: 'pywrap_tensorflow\w*\.so: undefined symbol:? cudnnCreate\b'}
      proven: {framework: tensorflow}
    - id: compiled-with-later-toolkit
      when: {mentions: '\.cache/(flashinfer|torch_extensions)\S*\.so: undefined symbol: cuda[A-Z]\w+,? version libcudart'}
      proven: true
      text: That file was compiled here with a later toolkit than the CUDA runtime that torch brings.
      fix: >-
        Point `CUDA_HOME` at a toolkit of CUDA {{likely_cuda|in torch's version}}, or install a torch for your toolkit's version. Then
        delete the cache folder that the error names.
    - id: system-cuda-first
      text: '`LD_LIBRARY_PATH` puts a system CUDA ahead of the libraries that pip installed.'
      fix: 'Try again after this; if it works, remove the CUDA folders from that variable for good:'
      command: unset LD_LIBRARY_PATH
      changes: LD_LIBRARY_PATH
      unless: {os: windows}
      variants:
        - when: {shell: notebook}
          fix: Start the notebook's server without CUDA folders in that variable.
          changes: LD_LIBRARY_PATH
    - use: install-cuda-for-jax
      text: JAX needs newer libraries than those that it finds.
    - id: nvidia-packages-conflict
      text: The `nvidia-*` packages in this environment do not belong together.
      fix: >-
        Install the framework in a fresh environment, with pip or conda but not both. `pip check` names the conflicts.
      changes: reinstall
      unless: {wheel_fault: shadowed}
    - id: toolkit-must-stay
      text: The toolkit has to stay on the library path.
      fix: >-
        Use a build for that toolkit's CUDA version or an older one, which may mean an earlier release of the framework.
  asks: [package-list]
  sources:
    - https://github.com/infiniflow/ragflow/issues/4466
    - https://github.com/pytorch/pytorch/issues/134929
  examples:
    match:
      - 'ImportError: libtorch_cuda.so: undefined symbol: ncclCommRegister'
    ignore:
      - 'node01:49:49 [0] NCCL INFO NET/Plugin: Failed to find ncclNetPlugin_v6 symbol.'
