# What a comment can ask for. Each text continues "please post". `unless` says when the report already holds it.
env_command: python -m torch.utils.collect_env
when_unrecognised: [error-text, environment]
asks:
  attachment-as-text:
    always: true
    when: {unread_attachments: true}
    unless: {log_shown: true}
    text: the error and the 30 lines above it as text, since the attached file could not be read.

  screenshot-as-text:
    always: true
    when: {screenshot: true}
    unless: [{log_shown: true}, {unread_attachments: true}, {message_posted: true}, {tells_of_no_error: true}]
    text: the error and the 30 lines above it as text, since I could not read an error in the screenshot.

  error-text:
    unless: [{log_shown: true}, {screenshot: true}, {unread_attachments: true}, {message_posted: true}]
    text: the whole error as text, from the first error line to the end of the traceback, and the command you ran.

  assertion-lines:
    text: the `Assertion ... failed` lines above the traceback, which name the operation.
    variants:
      - when: {hosted: colab}
        text: the `Assertion ... failed` lines, which name the operation. Colab has them under Runtime > View runtime logs.
      - when: {shell: notebook}
        text: >-
          the `Assertion ... failed` lines, which name the operation. A notebook hides them: look in the server's
          terminal, or on Colab under Runtime > View runtime logs.
      - when: {app: [comfyui, webui, textgen]}
        text: the `Assertion ... failed` lines in the console window, which name the operation.

  # Only torch's traceback moves with it. A CUDA graph is one launch, so under graphs it shows nothing.
  launch-blocking:
    when: [{framework: [torch, vllm]}, {engine: torch, mentions: 'torch|python|\.py\b|Traceback|assert'}]
    unless: [{launch_blocking: true}, {bisected: true}, {root_cause: true}, {mentions: '========= Invalid __'}]
    fallback_for: assertion-lines
    text: 'the traceback of a run with this set, which stops at the call that really failed:'
    command: '{{env:CUDA_LAUNCH_BLOCKING=1}}'
    variants:
      - when: {ray: true}
        text: >-
          the traceback of a run with `CUDA_LAUNCH_BLOCKING=1` in the workers' environment (set before `ray start`, or in
          `runtime_env`) and without CUDA graphs, which stops at the call that really failed.
        fix: Workers that are already running do not see your shell's variables.
      - when: [{framework: vllm, container: true}, {framework: vllm, kubernetes: true}]
        text: the traceback of a run without CUDA graphs and with `CUDA_LAUNCH_BLOCKING=1` in the container's environment.
        fix: It stops at the kernel that really failed.
      - when: [{framework: vllm}, {compiled: true, mentions: 'cuda.?graph|reduce-overhead|graph\.replay'}]
        unless: {already_tried: --enforce-eager}
        text: 'the traceback of a run without CUDA graphs and with this set, which stops at the kernel that really failed:'
      - when: {kubernetes: true}
        text: the traceback of a run with `CUDA_LAUNCH_BLOCKING=1` in the pod's `env`.
        fix: It stops at the call that really failed.
      - when: {shell: notebook}
        text: 'the traceback after restarting the kernel and running this first, so that it stops at the call that failed:'
      - when: {os: windows, app: [comfyui, webui, textgen]}
        text: 'the traceback of a run with this line at the top of the `.bat` file that starts it:'
        command: set CUDA_LAUNCH_BLOCKING=1
        language: text
      - when: {os: windows}
        unless: {shell: known}
        text: 'the traceback of a run with this at the very top of the script, so that it stops at the call that failed:'
        command: import os; os.environ["CUDA_LAUNCH_BLOCKING"] = "1"
        language: python
      - when: {container: true}
        text: 'the traceback of a run with this set inside the container, which stops at the call that really failed:'

  # Of the GPU and the versions, only the half that is missing.
  environment:
    unless:
      - {env_report: known, torch: known}
      - {own_env_command: false, torch: known, torch_cuda: known, gpu: known, driver: known}
      - {own_env_command: false, framework: [tensorflow, jax, llamacpp, vllm], version_stated: true, gpu: known}
      - {own_env_command: false, framework: tensorflow, tensorflow: known, gpu: known}
      - {own_env_command: false, framework: jax, jax: known, gpu: known}
      - {own_env_command: false, engine: other, gpu: known, driver: known}
      - {own_env_command: false, engine: other, gpu: known, versions_posted: true}
      - {own_env_command: false, engine: other, jetson: true, mentions: 'jetpack\W{0,3}\d'}
      - {own_env_command: false, engine: other, version_stated: true, os: macos}
    text: 'the output of:'
    command: '{{env_command}}'
    variants:
      # Every tool that prints an environment imports the framework.
      - when: {engine: torch, traceback_shows: 'torch[\\/]__init__\.py[^\n]*<module>|from torch\._C import'}
        unless: {os: macos}
        text: 'the output of these, which work although torch does not import:'
        command: |-
          python -m pip list
          nvidia-smi
      - when: {engine: torch, traceback_shows: 'torch[\\/]__init__\.py[^\n]*<module>|from torch\._C import'}
        command: python -m pip list
      - when: {own_env_command: true}
        command: '{{env_command}}'
      - when: {hosted: spaces}
        text: the Space's hardware and its `requirements.txt`.
        fix: The build log shows which versions were installed.
      - when: {jetson: true}
        unless: {mentions: 'jetpack\W{0,3}\d|L4T\W{0,3}R?\d|# R\d\d \(release'}
        text: 'the versions of the program and its GPU libraries, and your JetPack release:'
        command: cat /etc/nv_tegra_release
      - when: [{engine: other, jetson: true}, {engine: other, os: macos}]
        text: the versions of the program and its GPU libraries.
        fix: In Python, `pip list` shows them.
      - when: {framework: jax}
        unless: [{failed_in: import}, {jax: known}]
        command: python -c "import jax; jax.print_environment_info()"
      - when: {engine: torch, torch: known, torch_cuda: known, gpu: known}
        unless: [{os: macos}, {jetson: true}]
        text: 'the version of your driver, from:'
        command: nvidia-smi
      - when:
          - {framework: [onnxruntime, tensorrt, cupy, paddle, native], versions_posted: true}
          - {framework: tensorflow, tensorflow: known}
          - {framework: jax, jax: known}
          - {framework: [tensorflow, jax, llamacpp, vllm], version_stated: true}
          - {engine: torch, torch: known, torch_cuda: known}
        unless: [{os: macos}, {jetson: true}, {driver: known}]
        text: 'your GPU and its driver, from:'
        command: nvidia-smi
      - when:
          - {framework: [tensorflow, jax], gpu: known}
          - {framework: [tensorflow, jax], driver_cuda: known}
          - {framework: [tensorflow, jax], mentions: 'couldn.t communicate with the NVIDIA driver'}
        text: 'the versions of the framework and its `nvidia-*` packages, from:'
        command: python -m pip list
      - when: {framework: [tensorflow, jax]}
        command: |-
          python -m pip list
          nvidia-smi
      - when: {app: ollama, gpu: known}
        command: ollama --version
      - when: {framework: llamacpp, gpu: known}
        text: the build that you run.
        fix: '`--version` prints it.'
      - when: {engine: other}
        text: 'the version you run, and the output of:'
        command: nvidia-smi
      # A server's own tool adds its kernels' versions, but needs the server to import.
      - when: {framework: vllm, app: sglang}
        unless: {traceback_shows: '(?m)^\s*(from \S+ )?import \w'}
        command: python3 -m sglang.check_env
      - when: {framework: vllm, app: vllm, vllm_version: '>=0.8.5'}
        unless: {traceback_shows: '(?m)^\s*(from \S+ )?import \w'}
        command: vllm collect-env
      - when: {app: comfyui}
        unless: {interpreter: known}
        text: the start of ComfyUI's log.
        fix: It names your GPU and the version of torch.
      # A GPU failure in a program that shows no sign of torch, and may not be Python at all.
      - when: {gpu_named: true}
        unless: [{framework: known}, {driver: known}, {os: macos}, {jetson: true}, {mentions: 'torch|comfyui|webui'}]
        text: 'the versions of the program and its GPU libraries (in Python, from `pip list`), and the output of:'
        command: nvidia-smi
      - when: {gpu_named: true}
        unless: [{framework: known}, {mentions: 'torch|comfyui|webui'}]
        text: the versions of the program and its GPU libraries.
        fix: In Python, `pip list` shows them.
      - when: [{container: true}, {kubernetes: true}]
        text: 'the output of this, inside the container:'
      - when: {cluster: true}
        text: 'the output of this, inside a job that has a GPU:'

  package-list:
    unless: {packages: {numpy: known}}
    text: 'the output of:'
    command: python -m pip list

  gpu-model:
    unless: [{capability: known}, {os: macos}, {no_gpu: true}, {newest_gpu: known, torch_alone_works: true}]
    text: 'which GPU this is:'
    command: nvidia-smi --query-gpu=name,compute_cap,driver_version --format=csv
    variants:
      - when: {jetson: true}
        text: 'which Jetson this is:'
        command: cat /proc/device-tree/model
      # Older drivers do not know the field for the capability.
      - when: {driver: '<510'}
        command: nvidia-smi --query-gpu=name --format=csv

  nvidia-smi:
    unless:
      - {driver: known}
      - {os: macos}
      - {no_gpu: true}
      - {jetson: true}
      - {hosted: spaces}
      - {mentions: 'NVIDIA-SMI has failed|couldn.t communicate with the NVIDIA driver|Failed to initialize NVML|nvidia-smi\W+(command not found|not found|is not recognized)'}
    text: 'the output of this, from the same shell or container:'
    command: nvidia-smi
    variants:
      - when: {shell: notebook}
        text: 'the output of:'
      - when: {kubernetes: true}
        text: 'the output of this, inside the pod:'
      - when: {cluster: true}
        text: 'the output of this, inside the job:'
      - when: {container: true, smi_works: true}
        text: 'the output of this, inside the container:'

  nvcc-version:
    unless: [{nvcc: known}, {os: macos}, {mentions: 'nvcc\W+(command not found|not found|is not recognized|No such file)'}]
    text: 'the output of:'
    command: nvcc --version

  vllm-platform-log:
    when: {mentions: 'infer device type'}
    unless: {mentions: 'Checking if CUDA platform'}
    text: 'the lines about the CUDA platform from a run with:'
    command: '{{env:VLLM_LOGGING_LEVEL=DEBUG}}'

  nccl-debug:
    unless: {mentions: 'NCCL INFO'}
    text: 'the `NCCL WARN` lines of every rank, and what precedes them, from a run with:'
    command: '{{env:NCCL_DEBUG=INFO}}'
    variants:
      - when: {already_tried: NCCL_DEBUG=INFO}
        text: the `NCCL INFO` and `NCCL WARN` lines of every rank, as text.
        fix: The first warning matters most.
      - when: {ray: true}
        text: the `NCCL WARN` lines of every rank, and what precedes them, from a run with `NCCL_DEBUG=INFO`.
        fix: Set it on every node before `ray start`, or in `runtime_env`.
      - when: [{container: true}, {kubernetes: true}]
        text: 'the `NCCL WARN` lines of every rank, and what precedes them, from a run with this set inside the container:'

  kernel-log:
    unless: [{os: [windows, wsl, macos]}, {shell: notebook}, {cluster: true}, {hosted: known}, {no_root: true}, {mentions: 'NVRM: Xid'}]
    text: 'on Linux, what the driver logged at the time:'
    command: sudo dmesg -T | grep -iE 'xid|nvrm'
    variants:
      - when: [{container: true}, {kubernetes: true}]
        text: 'what the driver logged at the time, from the host and not the container:'
      - when: {os: linux}
        text: 'what the driver logged at the time:'

  input-shapes:
    unless:
      - {framework: [vllm, llamacpp, darknet]}
      - {app: [comfyui, webui, textgen]}
      - {reproducer: true}
      - {model_attached: true}
      - {mentions: '(shape|input|size)s?\W(\w+ ){0,2}\W{0,3}[(\[]\d+, ?\d|input shape\W{1,3}\d|torch\.Size\(\[\d|\.(ones|zeros|randn?)\(\W?\d+, ?\d'}
    text: the shape and dtype of the tensors that go into the failing call.
