- id: no-gpu-visible
  category: install.no-device
  title: The program sees no GPU
  match:
    - pattern: 'No CUDA GPUs? (are |is )?available'
      line: 'RuntimeError: No CUDA GPUs are available'
      seen_in: thuml/Anomaly-Transformer#74
    - pattern: 'no CUDA.capable devices? (is |are |was )?(detected|found|available)'
      line: 'ggml_cuda_init: failed to initialize CUDA: no CUDA-capable device is detected'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'failed to find device .cuda'
      line: 'RuntimeError: failed to find device "cuda"'
      seen_in: mani-skill/ManiSkill#766
    - pattern: 'no CUDA devices found'
      line: 'ggml_init_cublas: no CUDA devices found, CUDA will be disabled'
      seen_in: 'ggml-org/llama.cpp#6184'
    - pattern: 'cudaErrorNoDevice'
      line: 'cudaErrorNoDevice'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_NO_DEVICE'
      line: 'failed call to cuInit: CUDA_ERROR_NO_DEVICE'
      context: 'It does not use my GPU.'
      seen_in: tensorflow/tensorflow#57916
    - pattern: 'Torch is not able to use GPU'
      line: 'RuntimeError: Torch is not able to use GPU'
      seen_in: AUTOMATIC1111/stable-diffusion-webui#10087
    - pattern: 'Your device does not support the current version of Torch/CUDA'
      line: 'RuntimeError: Your device does not support the current version of Torch/CUDA! Consider download another version:'
      seen_in: 'lllyasviel/stable-diffusion-webui-forge: modules/launch_utils.py'
    - pattern: 'Invalid CUDA .(--)?device.*requested'
      line:
        - "ValueError: Invalid CUDA 'device=0' requested."
        - "AssertionError: Invalid CUDA '--device 0' requested, use '--device cpu' or pass valid CUDA device(s)"
      seen_in: SunOner/sunone_aimbot#164, ultralytics/yolov5#8848
    - pattern: 'CUDA unavailable, invalid device'
      line: 'AssertionError: CUDA unavailable, invalid device 0 requested'
      seen_in: ultralytics/yolov5#474
    - pattern: '(Error|Exception): .*CUDA (is )?(not |un)available'
      line: 'AssertionError: CUDA is not available'
      seen_in: 'torch 2.16.0: torch/_inductor/wrapper_benchmark.py'
    - pattern: '(Error|Exception): .*No (CUDA |NVIDIA )?GPUs? (devices? |were |was |is |are )?(found|available|detected)'
      line: 'RuntimeError: No GPU found.'
      seen_in: 'transformers 4.46.3: transformers/quantizers/quantizer_eetq.py'
    - pattern: '(Error|Exception): .*No CUDA devices? (found|available|detected)'
      line: 'AssertionError: No CUDA device found'
      seen_in: 'paddlepaddle 2.6.2: distributed/auto_parallel/static/process_group.py'
    - pattern: '(Error|Exception): .*torch\.cuda\.is_available\(\) should be True'
      line: 'ValueError: torch.cuda.is_available() should be True but is False.'
      seen_in: bmaltais/kohya_ss#2236
    - pattern: 'No supported gpu backend found'
      line: 'RuntimeError: No supported gpu backend found!'
      seen_in: 'pytorch-lightning 1.9.5: lightning_fabric/connector.py'
    - pattern: '(CUDA|GPU)Accelerator can ?not run on your system'
      line: 'RuntimeError: `CUDAAccelerator` can not run on your system since the accelerator is not available.'
      seen_in: 'pytorch-lightning 1.9.5: lightning_fabric/connector.py'
    - pattern: 'your machine only has: \[\]'
      line: 'But your machine only has: []'
      context: 'It fails on my GPU.'
      seen_in: 'pytorch-lightning 1.5.10: pytorch_lightning/utilities/device_parser.py'
    - pattern: 'mixed precision requires a GPU'
      line: 'ValueError: fp16 mixed precision requires a GPU'
      seen_in: bmaltais/kohya_ss#719
    - pattern: 'ProcessGroupNCCL is only supported with GPUs, no GPUs found'
      line: 'RuntimeError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!'
      seen_in: meta-llama/codellama#125
    - pattern: 'No visible GPU devices'
      line: 'FAILED_PRECONDITION: No visible GPU devices.'
      seen_in: 'jax-cuda12-pjrt 0.12.1: xla_cuda_plugin.so'
    - pattern: 'Unknown backend:? .(gpu|cuda). requested'
      line: "RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu are present."
      seen_in: 'jax 0.4.30: jax/_src/xla_bridge.py'
    - pattern: 'No OpKernel was registered to support Op .CudnnRNN'
      line: "InvalidArgumentError: No OpKernel was registered to support Op 'CudnnRNN'"
      seen_in: tensorflow/tensorflow#26600
    - pattern: 'CUDA is required but not available for bitsandbytes'
      line: 'RuntimeError: CUDA is required but not available for bitsandbytes.'
      seen_in: 'transformers 4.46.3: transformers/integrations/bitsandbytes.py'
    - pattern: 'explicitly assigned to \S*GPU:0 but available devices are \[ ?(\S*CPU:0,?\s*)+\]'
      line: 'InvalidArgumentError: Operation was explicitly assigned to /device:GPU:0 but available devices are [ /job:localhost/replica:0/task:0/cpu:0 ].'
      seen_in: tensorflow/tensorflow#29362
    - pattern: 'Cannot access accelerator device when none is available'
      line: 'RuntimeError: Cannot access accelerator device when none is available.'
      context: 'It fails on my GPU.'
      seen_in: 'torch 2.7.1: libtorch_cpu.so'
    - pattern: 'RuntimeError: Failed to infer device type'
      line: 'RuntimeError: Failed to infer device type'
      context: 'It fails on my GPU.'
      seen_in: 'vllm 0.6.3: vllm/config.py'
    - pattern: 'Flash Attention 2 is not available on CPU'
      line: 'ValueError: Flash Attention 2 is not available on CPU. Please make sure torch can access a CUDA device.'
      seen_in: 'transformers 4.46.3: transformers/modeling_utils.py'
    - pattern: 'no compatible GPUs were discovered'
      line: 'level=INFO source=gpu.go:377 msg="no compatible GPUs were discovered"'
      context: 'It does not use my GPU.'
      seen_in: claraverse-space/ClaraVerse#49
    - pattern: 'failed call to cuInit: UNKNOWN ERROR \((303|-1|34|100)\)'
      line: 'failed call to cuInit: UNKNOWN ERROR (303)'
      context: 'It does not use my GPU.'
      seen_in: tensorflow/tensorflow#51712
    - pattern: 'no supported devices found for platform CUDA'
      line: 'Internal: no supported devices found for platform CUDA'
      seen_in: tensorflow/tensorflow#30594
    - pattern: 'AssertionError: Not enough GPU hardware devices available'
      line: 'AssertionError: Not enough GPU hardware devices available'
      seen_in: "an assertion that TensorFlow scripts copy from one another"
    - pattern: 'GPU device not found'
      line: 'SystemError: GPU device not found'
      seen_in: googlecolab/colabtools#111
    - pattern: 'However this machine only has: \[[^\]]*cpu:0.\]'
      line: "ValueError: To call `multi_gpu_model` with `gpus=2`, we expect the following devices to be available: ['/cpu:0', '/gpu:0', '/gpu:1']. However this machine only has: ['/cpu:0']."
      seen_in: 'keras 2.2.4: keras/utils/multi_gpu_utils.py'
    - pattern: 'Unable to initialize backend .(cuda|gpu)'
      line: "RuntimeError: Unable to initialize backend 'cuda'"
      seen_in: 'jax 0.4.30: jax/_src/xla_bridge.py'
    - pattern: 'No GPU/TPU found'
      line: 'No GPU/TPU found, falling back to CPU.'
      seen_in: 'jax 0.4.13: jax/_src/xla_bridge.py'
    - pattern: 'Cannot find (any |a )?(CUDA|GPU) device'
      line: 'RuntimeError: Cannot find any CUDA device'
      unconfirmed: true
    - pattern: 'CUDA devices? not found'
      line: 'RuntimeError: CUDA device not found'
      unconfirmed: true
    - pattern: '(Error|Exception): .*\b(GPU|CUDA( device)?) is (required|needed)'
      line: 'RuntimeError: GPU is required to run AWQ quantized model.'
      seen_in: 'transformers 4.46.3: transformers/quantizers/quantizer_awq.py'
    - pattern: '(Error|Exception): .*can only be used on CUDA( or \w+)? devices'
      line: 'ValueError: FP16 Mixed precision training with AMP or APEX (`--fp16`) and FP16 half precision evaluation (`--fp16_full_eval`) can only be used on CUDA devices.'
      seen_in: 'transformers 4.30.2: transformers/training_args.py'
    - pattern: '(Error|Exception): .*\b(sees|found|detected) no (CUDA|GPU)'
      line: 'RuntimeError: torch sees no CUDA device'
      unconfirmed: true
    - pattern: '(Error|Exception): .*requires? (a |an NVIDIA )?(CUDA|GPU)( device| GPU)?( to \w+|\.?\s*$)'
      line: 'ValueError: fp16 mixed precision requires a GPU'
      seen_in: bmaltais/kohya_ss#719
    - pattern: '(CUDA|GPU)[\w ]* requested,? but (no (\w+ )?(devices?|gpus?) (found|available)|(CUDA is )?not available|none)'
      line:
        - '[error] CUDA device requested but no devices found.'
        - 'MisconfigurationException: GPUs requested but none are available.'
      seen_in: 'nanoporetech/dorado#748, pytorch-lightning 1.5.10: pytorch_lightning/utilities/device_parser.py'
    - pattern: 'Unsloth cannot find any torch accelerator'
      line: 'NotImplementedError: Unsloth cannot find any torch accelerator? You need a GPU.'
      seen_in: 'unslothai/unsloth:unsloth/device_type.py'
    - pattern: 'Unsloth currently only works on NVIDIA'
      line: 'NotImplementedError: Unsloth currently only works on NVIDIA GPUs and Intel GPUs.'
      seen_in: unslothai/unsloth#3553
    - pattern: 'No compatible CUDA device is available'
      line: 'openmm.OpenMMException: No compatible CUDA device is available'
      seen_in: 'openmm/openmm:platforms/cuda/src/CudaContext.cpp'
    - pattern: 'Total available GPUs 0 is less than'
      line: 'ValueError: Total available GPUs 0 is less than total desired GPUs 8'
      seen_in: 'volcengine/verl:verl/single_controller/ray/base.py'
  hints:
    - pattern: 'cuda\.is_available(\(\))?\W*(is |returns?e?d? |returning |gives? |shows? |prints? |outputs? |still |always |返回|为|是|显示)*\W*false'
      line: 'Training fails, and torch.cuda.is_available() returns False.'
    - pattern: '\bno cuda gpu?s?\b'
      line: 'It fails with an error about no CUDA GPUs.'
    - pattern: '\b(cuda|gpu) (is )?(not|isn.t) (being )?(available|detected|found|recogni[sz]ed)'
      line: 'Training fails because my GPU is not detected.'
    - pattern: '(not|n.t|cannot|unable to|fail\w* to) (detect|find|see|recogni[sz]e|access|list|show)(ing)? (the |my |any |a )?(nvidia |cuda )?gpus?\b($|[^ ]| [^mu])'
      line: 'The program fails to find my GPU.'
      context: 'It fails on my GPU.'
    - pattern: '\[name: "/device:CPU:0"[^\]/]*(/device:XLA_CPU:0[^\]/]*)?\]'
      line: 'It fails on my GPU and lists [name: "/device:CPU:0" device_type: "CPU" locality { } ]'
    - pattern: 'Num GPUs Available:\s*0'
      line: 'Training fails, and my check prints Num GPUs Available: 0'
    - pattern: 'list_physical_devices\(.GPU.\)\)?\W{1,12}(returns? |gives? )?(an empty|\[\])'
      line: "Training fails, and tf.config.list_physical_devices('GPU') returns an empty list."
    - pattern: '(检测|识别|找)不到\s*(gpu|显卡|cuda)'
      line: '运行时报错，检测不到显卡'
    - pattern: 'cuda\s*不可用'
      line: '运行时报错，提示 CUDA 不可用'
    - pattern: 'No CUDA runtime is found, using CUDA_HOME'
      line: "It fails after printing No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'"
    - pattern: '\b(gpu|cuda) (is unavailable|can.?(no)?t be used)'
      line: 'Training fails because the GPU cannot be used.'
    - pattern: '\bnvidia-smi (no longer|does not|doesn.t|stopped) work'
      line: 'It fails, and nvidia-smi no longer works in the container.'
    - pattern: '\A[^\n]*\b(cuda|gpu)\W? (is )?(unavailable|undetected)'
      line: 'CUDA unavailable with torch'
      in_title: true
    - pattern: '(not|n.t|cannot|unable to|fail\w* to) (get \w+ to )?(detect|find|see|recogni[sz]e)(ing)? (\S+ ){0,3}(my|the|our) (\S+ )?(gpu|graphics card|cuda cores)\b'
      line: 'It fails, since it cannot detect or use my computer''s GPU.'
    - pattern: '(not|n.t|cannot|unable to|fail\w* to) (get \w+ to )?(detect|recogni[sz]e)(ing)? cuda\b'
      line: 'It fails, and I cannot get torch to recognize CUDA.'
    - pattern: '\bno (supported |compatible |usable |suitable )?(nvidia |cuda )?(gpus?|graphics card) (was |is |were )?(found|detected)'
      line: 'It fails and says: No supported Nvidia GPU found'
    - pattern: '(显卡|gpu)[^\n。，]{0,6}(没法用|用不了|不可用|不被识别|无法识别|未识别)'
      line: '启动时报错，提示显卡没法用'
    - pattern: '(未|没有?|无法)(检测|识别|找)到?\s*(可用的?)?\s*(gpu|显卡|cuda)'
      line: '启动时报错，未检测到显卡'
  when: [{gpu_named: true}, {framework: vllm}]
  unless:
    # Ultralytics sees GPUs, but not the one that was named.
    - {mentions: 'is_available\(\): True torch\.cuda\.device_count\(\): [1-9]'}
    - {cpu_notice_in_passing: true}
    - {mentions: 'Registered devices: \[CPU, ?GPU'}
    - {download_stalls: true}
    # XLA found the GPU, and refused it for its age.
    - {mentions: 'is of insufficient compute capability'}
    # On a machine without a GPU, TensorFlow prints this before any other failure.
    - {no_gpu: true, ended_in: known, mentions: 'failed call to cuInit'}
    - {no_gpu: true, ended_in: known, log_shown: false}
    - {reporter_says: 'CUDA_VISIBLE_DEVICES\W{1,6}(-1|""|'''')'}
    # A command hides the GPUs on purpose, and TensorFlow only notes it.
    - {framework: tensorflow, mentions: 'CUDA_VISIBLE_DEVICES=(-1|""|'''') +python[\s\S]*call to cuInit'}
    - {mentions: 'error: unrecognized arguments: [^\n]*(gpu|cuda)'}
  ignore:
    - pattern: 'Attempting to deserialize'
      line: 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
    - pattern: '(Is|PyTorch) CUDA available'
      line: 'Is CUDA available: False CUDA runtime version: No CUDA GPU models and configuration: No CUDA'
      context: 'It fails on my GPU.'
    - pattern: '\w_cuda is not available'
      line: 'AssertionError: causal_conv1d_cuda is not available. Please install causal-conv1d.'
    - pattern: '\b(when|if|where|in case) (an? |the )?(gpu|cuda) (is not|isn.t) available\W*\?'
      line: 'Could it fail less slowly when a GPU is not available?'
    - pattern: '\bfind (the |a |any )?gpu (build|wheel|package|download|option|flag)'
      line: 'The download fails, and I cannot find the GPU build.'
    - pattern: 'to be used with'
      line: 'ImportError: This kernel requires CUDA to be used with half precision'
    - pattern: 'Triton requires'
      line: 'RuntimeError: Triton requires CUDA to be at least 11.4'
  summary:
    - when: {mentions: 'Skipping torch as it is not installed'}
      unless: {mentions: 'Successfully (un)?installed [^\n]*torch'}
      text: >-
        The `pip` that you ran has no torch, so the program probably has a Python environment of its own. Activate that one (often a
        `venv` or `env` folder beside it) before any command below.
    - when: {gpu_library: torch, reporter_says: '\balready satisfied'}
      unless: [{torch_build: cuda}, {cuda_available: true}, {build_has_cuda: true}]
      text: '"Already satisfied" means that pip kept the torch that was there. Uninstall that first, in the program''s own environment.'
  causes:
    - id: harmless-without-gpu
      when: {no_gpu: true, framework: tensorflow, mentions: 'cuInit', reporter_says: '\A[^\n]*(cuInit|cuda|warning|message)|cuInit|harmless|hide|rid of'}
      unless: {aborted: true}
      proven: {no_gpu: true}
      text: Without a GPU this message is harmless, and TensorFlow goes on with the CPU.
      fix: To be rid of it, install `tensorflow-cpu` instead, or run with {{env:TF_CPP_MIN_LOG_LEVEL=3}}.
      changes: TF_CPP_MIN_LOG_LEVEL=3
    - use: install-no-nvidia-gpu
      when: [{no_gpu: true}, {os: macos}, {wants_cpu: true, engine: torch, gpu_unused: false}]
      unless: {mentions: 'call to cuInit'}
      proven: [{no_gpu: true}, {os: macos}, {wants_cpu: true}]
    - use: tensorflow-on-windows
      likely: {likely_toolkit: '>=11.8'}
      unless: [{tensorflow: '<2.11', asks_about_later_tensorflow: false}, {python: '<3.7'}, {tensorflow_sessions: true, tensorflow_release: '<2.11'}]
    - install-gpu-not-granted
    - launcher-hides-gpu
    - onnxruntime-needs-other-cuda
    - id: xla-refuses-old-gpu
      when: {capability: '<3.5', mentions: 'no supported devices found for platform CUDA'}
      proven: {capability: '<3.5'}
      text: XLA needs compute capability 3.5, whatever the rest of TensorFlow was built for.
      fix: Build again without XLA, by answering no to it in `./configure` (`TF_ENABLE_XLA=0`).
    - id: layer-needs-gpu
      when: {mentions: 'support Op .CudnnRNN'}
      proven: {gpu_library: tensorflow}
      text: The `CuDNNLSTM` and `CuDNNGRU` layers run only on an NVIDIA GPU, and TensorFlow has found none.
      fix: >-
        On the CPU, use `LSTM` or `GRU` in their place (`CudnnCompatibleLSTMCell` restores a `tf.contrib` checkpoint). With a GPU,
        `tf.test.is_gpu_available()` must be true; before 2.1 that takes the package `tensorflow-gpu`.
    - tensorflow-for-cpu
    - id: gpus-counted-from-one
      when: {mentions: 'Invalid CUDA .(--)?device[= ][1-9]'}
      likely: {gpu_named: true}
      text: GPUs are numbered from 0, and naming an absent one hides them all.
      fix: With one GPU, pass `device=0`.
    - id: stub-libcuda-loaded
      when: {mentions: 'cuInit: UNKNOWN ERROR \((-1|34)\)', os: linux}
      unless: {no_gpu: true}
      likely: {mentions: 'devel|/stubs'}
      text: The toolkit's stub of `libcuda` may be loaded in place of the driver, as in some `devel` images.
      fix: Take the `stubs` folder out of `LD_LIBRARY_PATH`; it is only for linking.
    - use: install-gpu-access
      unless: [{cuda_available: true, ray: false}, {gpu_seen: true, ray: false}, {gpu_works_for_others: true, tensorflow_image: true}]
      likely: {gpu_requested: false}
    - id: wsl-1
      when: {os: wsl, mentions: 'STATE +VERSION\s+\* \S+ +(Running|Stopped) +1\b'}
      proven: {os: wsl}
      text: This distribution runs as WSL 1, which has no GPU.
      fix: Convert it with `wsl --set-version NAME 2`.
    - use: wsl-loads-linux-driver
      when: {mentions: 'CUDA_ERROR_NO_DEVICE|CUDA.capable device|install\w* nvidia-driver-\d'}
      likely: {os: wsl}
    - id: wrong-visible-devices
      text: '`CUDA_VISIBLE_DEVICES` may name a GPU that this machine does not have.'
      fix: >-
        Search the code, the launch scripts and the GPU options for it; projects often hard-code their author's number.
        With one GPU it must be `0`.
      variants:
        - when: {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]', cluster: true}
          text: Your `CUDA_VISIBLE_DEVICES` overrides the one that the scheduler sets for the job.
          fix: Leave it out.
        - when: {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]', gpu_count: 1, smi_works: true}
          text: This machine has one GPU, number 0, and your `CUDA_VISIBLE_DEVICES` names another.
          fix: Set it to `0`, or leave it out.
      likely: [{cuda_available: true, framework: torch}, {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]'}]
      proven:
        - {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]', reporter_says: '\b(single|only one|just one|have one) (\w+ )?(gpu|card|[1-5]0[5-9]0)|单卡|一[张块]'}
        - {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]', gpu_count: 1, smi_works: true}
        - {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]', cluster: true, job_asks_for_gpu: true}
        - {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]', hosted: colab, elsewhere: false}
      # Only a library that reached the driver can be told that there is no device.
      when: [{log_shown: true, engine: torch}, {cuda_available: true}, {build_has_cuda: true}, {mentions: 'CUDA_VISIBLE_DEVICES|No CUDA GPU|NO_DEVICE|CUDA.capable'}]
      unless:
        - {app: ollama}
        - {no_gpu: true}
        - {os: macos}
        - {mentions: 'couldn.t communicate with the NVIDIA driver'}
        - {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}0\b[^,]', gpu_library: tensorflow}
        - {gpu_library: tensorflow, cuda_available: true}
        - {mentions: 'libcuda\.so\S* cannot open|Couldn.t open CUDA library libcuda\.so'}
        - {mentions: 'Torch is not able to use GPU|version of Torch/CUDA|no compatible GPUs|Invalid CUDA .(--)?device|infer device type|UNKNOWN ERROR \('}
    - id: card-predates-torch
      when: {engine: torch, mentions: '\bGT ?[67][1-4]0\b'}
      unless: [{capability: '>=3.7'}, {mentions: 'tesla|quadro|\b[rg]tx\b'}]
      proven: true
      text: No current torch runs on a GT 600 or 700 card, whatever driver and CUDA are installed.
      fix: Choose the CPU in the program's options, or use a newer GPU.
    - id: torch-build-misfit
      use: install-fitting-torch
      text: Torch is a CPU-only build, or one for a newer CUDA than the driver.
      when:
        - {framework: torch}
        - {gpu_library: torch}
        - {engine: torch, mentions: 'cuda (is )?(not |un)available|Invalid CUDA .(--)?device|cuda\s*不可用'}
        - {mentions: 'No supported gpu backend found|A GPU is needed for quantization|can only be used on CUDA', engine: torch}
      # Only a CUDA build prints these.
      unless:
        - {torch_build: cuda, driver_supports_runtime: true}
        - {gpu_library: [tensorflow, jax]}
        - {cuda_available: true}
        - {build_has_cuda: true}
      likely:
        - {os: windows}
        - {mentions: 'Torch is not able to use GPU|version of Torch/CUDA|is_available\S* (is |returns? )?false'}
        - {mentions: 'No supported gpu backend found|A GPU is needed for quantization|can only be used on CUDA', container: false, cluster: false}
    - use: build-may-lack-cuda
      when: [{log_shown: false, container: false}, {os: windows}]
      unless: [{build_has_cuda: true}, {mentions: 'cuda (is )?(not |un)available|Invalid CUDA|NO_DEVICE|nvml'}]
    - use: install-cuda-for-tensorflow
      # Up to 1.12, a GPU build without its libraries cannot even be imported.
      unless: [{mentions: 'cuInit|support Op .CudnnRNN'}, {os: windows, tensorflow: '>=2.11'}, {tensorflow: '<1.13'}]
      likely: {framework: tensorflow}
    - id: tensorflow-libraries-unchecked
      when: {gpu_library: tensorflow, tensorflow_vs_toolkit: same, tensorflow_release: '>=1.14,<2.14'}
      unless: [{mentions: 'cuInit'}, {gpu_seen: true}, {tensorflow_image: true}, {cuda_opened: true}]
      likely: {gpu_library: tensorflow}
      text: It needs CUDA {{tensorflow_cuda}} and cuDNN {{tensorflow_cudnn}} on the library path, and hides the GPU if one file is missing.
      fix: >-
        List the devices from a terminal, not a notebook: the lines `Could not load dynamic library` name that file. Most often it
        is cuDNN, which is a separate download.
    - use: library-lacks-cuda
      unless: [{build_has_cuda: true}, {mentions: 'ERROR_NO_DEVICE|call to cuInit'}]
      likely: {gpu_library: known}
    - id: other-libcuda-loaded
      when: {gpu_library: tensorflow, os: linux, mentions: 'cuInit: CUDA_ERROR_NO_DEVICE'}
      unless: [{driver: known, container: true}, {no_gpu: true}, {cluster: true}, {no_root: true}, {hosted: known, elsewhere: false}]
      last_resort: true
      likely: {mentions: 'Result = PASS|MiB / +\d+MiB'}
      text: This process may load a `libcuda` that is not the running driver's, or lack the files `/dev/nvidia*`.
      fix: >-
        Compare the two driver versions that TensorFlow logs next. If they differ, remove the older driver's packages and
        reboot; if not, run `sudo nvidia-modprobe -u -c 0`.
    - use: driver-stuck
      when: [{driver: known, engine: torch}, {driver: known, mentions: 'cuInit|NO_DEVICE|CUDA.capable'}, {worked_before: true}, {after_suspend: true}]
      unless: [{cuda_available: true}, {no_gpu: true}, {gpu_seen: true}, {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]'}, {log_shown: false, worked_before: false, after_suspend: false}]
      likely: [{worked_before: true}, {after_suspend: true}]
    - use: install-working-driver
      unless: [{cuda_available: true}, {no_gpu: true}, {gpu_seen: true}, {driver_cuda: known}, {smi_works: true}, {mentions: 'Result = PASS|xla_gpu:\d'}, {gpu_works_for_others: true}, {hosted: known, elsewhere: false}, {tensorflow_image: true, gpu_requested: true}, {wants_cpu: true, gpu_unused: false}]
      likely: [{worked_before: true}, {mentions: 'loading pynvml|NVMLError'}]
  asks:
    - vllm-platform-log
    - use: environment
      unless: {no_gpu: true}
  sources:
    - https://github.com/ziplab/PTQD/issues/13
    - https://github.com/tensorflow/tensorflow/issues/26394
  examples:
    ignore:
      - "E tensorflow/stream_executor/cuda/cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected\nKeyError: 'accuracy'"
      - "Is CUDA available: False\nI get a wrong result from torch.sort"

- id: gpu-lost-with-new-driver
  category: install.no-device
  title: The program no longer finds the GPU under the new driver
  refines: [no-gpu-visible, gpu-goes-unused]
  when: {new_driver_blamed: true, log_shown: false}
  # A framework asks CUDA itself, and has causes of its own.
  unless: [{gpu_library: known}, {container: true}, {os: wsl}, {reporter_says: 'nvidia-smi'}]
  summary: A newer driver still runs everything that was built for an older CUDA.
  causes:
    - id: program-misreads-new-driver
      text: The new driver may not be loaded yet, or the program's own check may not understand what it reports.
      fix: Restart the machine, then run `nvidia-smi`. If that lists the GPU, update the program; if not, install the driver again.
  sources: [https://github.com/buxuku/SmartSub/issues/315, https://github.com/NordicHPC/sonar/issues/183]
  examples:
    match: ['After I updated the NVIDIA driver, the app fails and my GPU is not detected.']
    ignore: ['Even after I updated the NVIDIA driver, the app fails and my GPU is not detected.']

- id: ray-has-no-free-gpu
  category: install.no-device
  title: Ray has no free GPU on this node
  priority: 1
  refines: [no-gpu-visible]
  when: {mentions: 'Current node has no GPU available'}
  causes:
    - id: ray-holds-gpus
      text: An earlier run or another placement group has reserved them, or Ray was started without any.
      fix: >-
        `ray status` shows which. If no other job needs Ray there, run `ray stop` and start again. On one machine, vLLM does
        without Ray if `distributed_executor_backend` is `mp`.
  sources: [https://github.com/EleutherAI/lm-evaluation-harness/issues/2410]
  examples:
    match: ['ValueError: Current node has no GPU available.']
    ignore: ['RuntimeError: No GPU available.']
