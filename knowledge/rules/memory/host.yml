- id: page-file-too-small
  category: memory.host
  title: Windows ran out of virtual memory
  priority: 2
  when: [{gpu_named: true}, {mentions: 'torch|tensorflow|paddle|safetensors'}]
  match:
    - pattern: 'paging file is too small'
      line: 'OSError: The paging file is too small for this operation to complete.'
      context: import torch
      seen_in: WongKinYiu/yolov7#1036
    - pattern: 'WinError 1455'
      line: 'OSError: [WinError 1455] The paging file is too small for this operation to complete'
      context: import torch
      seen_in: ActivityWatch/activitywatch#730
    - pattern: 'os error 1455'
      line: 'The paging file is too small for this operation to complete. (os error 1455)'
      context: import torch
      seen_in: Acly/krita-ai-diffusion#1898
    - pattern: '页面文件太小'
      line: 'ImportError: DLL load failed: 页面文件太小，无法完成操作。'
      context: import torch
      seen_in: tensorflow/tensorflow#22890
    - pattern: 'Couldn.t open shared file mapping[^\n]*1455'
      line: "RuntimeError: Couldn't open shared file mapping: <torch_28076_1033928186_0>, error code: <1455>"
      seen_in: ultralytics/ultralytics#14645
  summary: Every process that loads the CUDA libraries reserves gigabytes of it, whether it uses them or not.
  causes:
    - use: fewer-loader-workers
      text: Each data loader worker loads those libraries again.
      when: {mentions: 'torch|DataLoader|num_workers'}
      unless: [{mentions: 'comfyui|webui|fooocus|os error 1455'}, {gpu_library: tensorflow}]
    - id: small-page-file
      text: The page file is too small, or its drive is full.
      fix: >-
        Under Advanced system settings > Performance > Advanced > Virtual memory, give it 32 GB or more on a drive with
        room, then restart.
      changes: page_file
    - id: leftover-processes
      text: Earlier runs are still alive.
      fix: End leftover Python processes in Task Manager.
  sources:
    - https://github.com/cszn/KAIR/issues/127
    - https://github.com/Comfy-Org/ComfyUI/issues/8065
  examples:
    match: ['OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "E:\env\torch\lib\cudnn_cnn_infer64_8.dll"']
    ignore: ['MSBuild error: The paging file is too small for this operation to complete']

- id: host-allocation-failed
  category: memory.host
  title: The machine ran out of RAM, not GPU memory
  priority: 1
  match:
    - pattern: 'DefaultCPUAllocator: not enough memory'
      line: 'RuntimeError: [enforce fail at alloc_cpu.cpp:72] data. DefaultCPUAllocator: not enough memory: you tried to allocate 26214400 bytes.'
      seen_in: lllyasviel/Fooocus#237
    - pattern: 'DefaultCPUAllocator: can.t allocate memory'
      line: "RuntimeError: [enforce fail at alloc_cpu.cpp:73] . DefaultCPUAllocator: can't allocate memory: you tried to allocate 116813856768 bytes."
      seen_in: JingyunLiang/VRT#49
    - pattern: 'CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED'
      line: 'cuDNN error: CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED'
      seen_in: 'nvidia-cudnn-cu13 9.24.0.43: libcudnn_graph.so.9'
    - pattern: 'failed to alloc \d+ bytes on host: CUDA'
      line: 'failed to alloc 34359738368 bytes on host: CUDA_ERROR_OUT_OF_MEMORY: out of memory'
      seen_in: talmolab/sleap#2001
    - pattern: 'cuda(MallocHost|HostAlloc)[^\n]*out of memory'
      line: 'cudaMallocHost failed: out of memory'
      unconfirmed: true
    - pattern: 'DataLoader worker[^\n]*killed by signal:\s*Killed'
      line: 'RuntimeError:Dataloader worker (pid 6479) is killed by signal:killed'
      seen_in: hustvl/YOLOP#133
  causes:
    - use: larger-page-file
      likely: {os: windows}
    - id: oversized-tensor
      text: One tensor needs more than 9 GiB, a size that follows from the input.
      fix: Check the size of the input and the shapes at the failing line, and work in chunks.
      when: {mentions: 'tried to allocate \d{11,} bytes'}
      likely: {mentions: 'tried to allocate \d{11,} bytes'}
    - use: fewer-loader-workers
      when: {mentions: 'DataLoader|\btrain'}
    - id: too-little-ram
      text: The model or the data does not fit in RAM.
      options:
        - {fix: close other programs, unless: [{hosted: known}, {cluster: true}]}
        - {fix: lower the batch size, changes: batch_size}
        - {fix: turn off caching of the data set, unless: {app: [comfyui, webui]}}
        - {fix: add RAM or swap, unless: [{hosted: known}, {cluster: true}, {no_root: true}]}
        - {fix: choose a runtime with more RAM, when: {hosted: known}}
    - host-memory-limit
  sources: [https://github.com/pytorch/pytorch/issues/8976]
  examples:
    match:
      - 'RuntimeError: DataLoader worker (pid 19597) is killed by signal: Killed.'
    ignore:
      - 'RuntimeError: DataLoader worker (pid 25902) is killed by signal: Segmentation fault.'

- id: host-memory-exhausted
  category: memory.host
  title: The machine most likely ran out of RAM
  when: [{gpu_named: true}, {mentions: 'torch\.distributed|torchrun|deepspeed|Loading checkpoint shards'}, {trainer: known}]
  match:
    - pattern: '(exit ?code|return ?code)[ :=]+-9\b'
      line: 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 3'
      seen_in: showlab/EgoVLP#21
    - pattern: 'Signal 9 \(SIGKILL\)'
      line: 'traceback : Signal 9 (SIGKILL) received by PID 4120'
      context: Training on 4 GPUs stops.
      seen_in: nvidia-cosmos/cosmos-predict2.5#72
    - pattern: 'terminated (with|by) signal\s*SIGKILL'
      line:
        - 'ProcessExitedException: process 0 terminated with signal SIGKILL'
        - "fish: Job 1, 'python main.py' terminated by signal SIGKILL (Forced quit)"
      context: Training on 4 GPUs stops.
      seen_in: 'torch 2.14.1: torch/multiprocessing/spawn.py'
    - pattern: 'died with <Signals\.\s*SIGKILL'
      line: "CalledProcessError: Command '['python', 'train.py']' died with <Signals.SIGKILL: 9>."
      context: Training on 4 GPUs stops.
      seen_in: 'python 3.11: subprocess.py'
    - pattern: 'Out of memory: Kill(ed)? process'
      line: 'Out of memory: Killed process 930269 (python3) total-vm:15643332kB'
      context: Training on 4 GPUs stops.
      seen_in: ggml-org/llama.cpp#76
    - pattern: '\boom.kill event'
      line:
        - 'slurmstepd: error: Detected 1 oom_kill event in StepId=440575.0.'
        - 'slurmstepd: error: Detected 2 oom-kill event(s) in step 3756240.batch cgroup.'
      context: Training on 4 GPUs stops.
      seen_in: chrisknewman/tusas#149, lanl/PyBNF#118
    - pattern: '(?-i:OOMKilled)'
      line: 'Reason: OOMKilled'
      context: Training on 4 GPUs stops.
      unconfirmed: true
    - pattern: 'killed due to the node running low on memory'
      line: '1 worker(s) were killed due to the node running low on memory.'
      context: Training on 4 GPUs stops.
      seen_in: 'ray 2.58.0: ray/core/src/ray/raylet/raylet'
    - pattern: 'killed due to memory pressure'
      line: '1 Workers (tasks / actors) killed due to memory pressure (OOM)'
      context: Training on 4 GPUs stops.
      seen_in: 'ray 2.58.0: ray/core/src/ray/raylet/raylet'
    - pattern: '_ArrayMemoryError: Unable to allocate'
      line: 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB for an array with shape (100000, 100000)'
      context: Training on 4 GPUs stops.
      seen_in: 'numpy 1.26.4: numpy/core/_exceptions.py'
    - pattern: 'OSError: \[Errno 12\] Cannot allocate memory'
      line: 'OSError: [Errno 12] Cannot allocate memory'
      context: Training on 4 GPUs stops.
      seen_in: sgl-project/sglang#6418
    - pattern: 'OOM when allocating tensor[^\n]*by allocator (mkl)?cpu'
      line: 'OOM when allocating tensor with shape[1500000,500,10] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu'
      context: Training on 4 GPUs stops.
      seen_in: tensorflow/tensorflow#24386
    - pattern: '_host_bfc\) ran out of memory'
      line: 'Allocator (cuda_host_bfc) ran out of memory trying to allocate'
      context: Training on 4 GPUs stops.
      seen_in: tensorflow/tensorflow#13810
    - pattern: '(?-i:(it/s|s/it)\]\s?Killed\b)'
      line: 'Loading checkpoint shards:  56% | 5/9 [00:04<00:03,  1.01it/s]Killed'
      context: It runs on an RTX 4090.
      seen_in: modelscope/DiffSynth-Studio#333
    - pattern: 'model requires more system memory'
      line: 'Error: model requires more system memory (164.8 GiB) than is available (13.4 GiB)'
      context: Training on 4 GPUs stops.
      seen_in: ollama/ollama#10920
  ignore:
    - pattern: 'OOMKilled.: false'
      line: '"OOMKilled": false,'
      context: Training crashes on my RTX 3060.
  hints:
    - pattern: '(?-i:^\s*(Killed|已杀死)\s*$|\d+ Killed  )'
      line: 'run.sh: line 3:  4120 Killed                  python train.py'
      context: Training crashes on my RTX 3060.
    - pattern: 'DataLoader worker \(pid[^\n]*exited unexpectedly'
      line: 'RuntimeError: DataLoader worker (pid(s) 4120) exited unexpectedly'
      context: Training crashes on my RTX 3060.
    - pattern: '\b(memory|ram) (is |gets |was )?(full|exhausted)[^.\n]{0,30}\bkilled'
      line: 'It fails on my GPU: memory is full and the process has been killed.'
    - pattern: '\b(prints?|says?|shows?|ends? with|gets?|got|is|was) ["'']killed["'']'
      line: 'Training fails on my RTX 3060, and it only prints "Killed".'
    - pattern: '\b(program|process|script|job|training|inference|code) (is|was|gets?|got|(is )?being) (\w+ly |just |always )?killed'
      line: 'On my RTX 3060 the example script gets killed, and I cannot run it.'
    - pattern: '\b(error|exit|return) ?code:? ?-9\b'
      line: 'On my RTX 3060 I get error code -9.'
  # Launchers also kill the surviving ranks after any other failure.
  echo_of: [assert.*, fault.*, memory.gpu, cudnn.*, cublas.*, mathlib.*, install.*, build.*, usage.*, hardware.*, nccl.setup, nccl.cuda]
  unless:
    # Whoever reports a leak, or a version that needs less, knows that RAM runs out.
    - {reporter_says: '\A[^\n]*\bleak[^?\n]*(\n|$)'}
    - {memory_grows: true, reproducer: true}
    - {memory_is_the_subject: true, versions_compared: true}
    - {memory_is_the_subject: true, fits_otherwise: true}
    # The forms of these libraries have a line for the GPU even where none is used.
    - {gpu_library: [tensorflow, onnxruntime], nvidia_named: false, ram_shortage_logged: false}
    - {mentions: 'Watchdog timeout \(|kill_(process_tree|child_process)|Received sigquit'}
    - {ram_shortage_logged: false, reporter_says: '\bkilled by (me|myself|hand)\b|\b(I|we) (manually )?kill(ed)? (one|a|the) '}
    # There the error number means that the signal stack was refused.
    - {mentions: 'faulthandler\.enable\(\)\s[^\n]*Errno 12'}
    # The kernel kills without warning, so a `Killed` below an exception is the program's own way of shutting down.
    - {ended_in: exception, ram_shortage_logged: false, mentions: '(?-i:(Error|Exception)\b[^\n]*\n([^\n]*\n){0,40}[^\n]*\bKilled(\s*$|  +python))'}
  summary: This is about the machine's main memory, not the GPU's.
  causes:
    - id: too-many-compiler-jobs
      text: Too many compiler jobs run at once.
      fix: Build with {{env:MAX_JOBS=2}}, or a low `-j`.
      when: [{mentions: 'ninja: build stopped|\bcicc\b|cc1plus'}, {mentions: 'Building wheel', purpose: other}, {mentions: 'Failed building wheel'}]
      proven: {mentions: 'Killed[^\n]*(cicc|cc1plus)'}
      changes: MAX_JOBS=2
    - id: rollout-offload-fills-ram
      when: {trainer: verl}
      likely: {trainer: verl}
      text: Offloading keeps the weights and the optimizer state of every rank in RAM.
      fix: Turn off the actor's parameter and optimizer offload if the GPUs have room, or use more RAM or more machines.
      variants:
        - when: {mentions: '(offload_optimizer|optimizer_offload)\W{1,3}false'}
          text: The rollout engine sleeps in RAM, and a whole batch of samples is held there too.
          fix: Lower the rollout batch size and the size of any images. If RAM grows with every step, update vLLM or SGLang.
    - id: batch-fills-ram
      when: {memory_tensor: batch, mentions: 'by allocator (mkl)?cpu'}
      proven: true
      text: The tensor of shape `[{{memory_shape}}]` is computed on the CPU, and its first number is usually the batch size.
      fix: Lower that. If a GPU should be doing this work, check that TensorFlow lists one as it starts.
    - id: fork-needs-ram
      when: {mentions: 'os\.fork\(\)\s[^\n]*Errno 12', jetson: false}
      proven: true
      text: Starting a worker forks the process, and Linux can refuse the fork when the process already holds much of the RAM.
      fix: Use fewer workers or none, keep less of the data in RAM, or add swap.
    - id: loading-exceeds-ram
      text: If it dies at the start, loading or offloading the model needs more RAM than there is.
      options:
        - load it in half precision or straight onto the GPU
        - offload less to the CPU
        - feed it less at once
        - {fix: add RAM or swap, unless: [{hosted: known}, {cluster: true}, {no_root: true}]}
        - {fix: choose a runtime with more RAM, when: {hosted: known}}
      unless: [{ran_for_a_while: true, jetson: false}, {memory_grows: true}, {trainer: verl}]
      likely: {jetson: true}
      variants:
        - when: {jetson: true, mentions: '\bthor\b|agx.orin'}
          text: A Jetson's GPU, desktop and programs all share the same RAM.
          fix: Compare the model's size with `free -h`, and stop leftover processes or take a quantised checkpoint.
        - when: {jetson: true}
          text: A Jetson's GPU, desktop and programs all share the same few GB of RAM.
          fix: Mount a swap file of 4 GB or more, and run without the desktop (`sudo init 3`, which closes all open windows).
        - when: [{framework: tensorflow}, {mentions: '_ArrayMemoryError'}]
          unless: {mentions: 'Loading (pipeline components|checkpoint shards)'}
          text: The data or a single array may be larger than the RAM that is left.
          fix: Load and process it in chunks, and keep shuffle buffers and caches small.
        - when: {app: ollama}
          fix: Use a smaller model or quantisation, or lower `num_ctx`.
        - when: {app: comfyui}
          text: ComfyUI keeps offloaded models and the results of nodes in RAM.
          fix: Start it with `--cache-none`, use fp8 or GGUF models, or add swap.
          changes: --cache-none
        - when: {app: deepspeed, mentions: 'offload_config|\d.offload|offload_optimizer\W+device\W+cpu|cpu_adam'}
          text: Offloading takes about 20 GB of RAM for each billion trained parameters.
          fix: Use a DeepSpeed config without it on more GPUs, train a LoRA, or add RAM.
        - when: {framework: vllm}
          text: Every worker needs RAM of its own while it loads.
          fix: Check what is free on the machine, lower any CPU offloading, swap space or host cache, or add RAM.
        - when: {multi_gpu: true}
          text: Every process loads its own copy of the model and data into RAM.
          fix: Load in half precision or straight onto the GPU, offload less to the CPU, or use fewer processes or more RAM.
        - when: {large_model: false}
          text: The model or the data that it loads may need more RAM than there is.
          fix: Watch RAM use to see which step takes it. If it is the model, load it in half precision; if the data, load less at once. Or get more RAM or swap.
    - use: fewer-loader-workers
      when: [{engine: torch, task: training}, {engine: torch, trainer: known}, {mentions: 'DataLoader|num_workers'}]
      likely: [{ran_for_a_while: true}, {mentions: 'DataLoader worker'}]
      unless: {task: inference}
    - id: ram-use-grows
      when: [{ran_for_a_while: true}, {memory_grows: true}]
      text: RAM use grows as it runs.
      fix: Watch when it rises, and look for cached samples or collected outputs. Saving a checkpoint also needs a copy in RAM.
    - host-memory-limit
  asks:
    - id: oom-killer-log
      unless: [{os: [windows, macos]}, {ram_shortage_logged: true}, {memory_grows: true}, {ram_size_stated: true, hosted: known},
        {ram_size_stated: true, container: true, kubernetes: false}]
      text: 'how much RAM the machine has and, on Linux, what the system logged:'
      command: sudo dmesg -T | grep -iE 'out of memory|killed process'
      variants:
        - {when: {kubernetes: true}, text: 'why the pod ended, and its memory limit:', command: kubectl describe pod POD}
        - {when: {cluster: true}, text: 'what the job asked for and used:', command: 'sacct -j JOB_ID -o State,ReqMem,MaxRSS'}
        - {when: [{hosted: known}, {container: true}, {no_root: true}], text: 'how much RAM there is:', command: free -h}
        - {when: {ram_size_stated: true}, text: 'what the system logged, which shows whether it was RAM:'}
  sources:
    - https://github.com/open-mmlab/mmrotate/issues/501
    - https://github.com/pytorch/pytorch/issues/8976
  examples:
    ignore: ['The web pod restarts with reason OOMKilled']
