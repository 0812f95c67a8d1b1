- id: nccl-not-built-in
  category: nccl.setup
  title: This build of torch has no NCCL
  priority: 3
  match:
    - pattern: 'package doesn.?t have NCCL built.in'
      line: "RuntimeError: Distributed package doesn't have NCCL built in"
      seen_in: bmaltais/kohya_ss#1347
    - pattern: 'package does[\w ]* NCCL ?built.?in'
      line: 'RuntimeError: Distributed package does not have NCCL built in'
      unconfirmed: true
  hints:
    - pattern: 'NCCL ?built.in'
      line: 'Training on my RTX 3060 fails with something about NCCL built in.'
    - pattern: 'NCCL (is )?(not available|unavailable)'
      line: 'Training fails on my RTX 3060 because NCCL is not available.'
  summary: NCCL comes only with the CUDA builds for Linux.
  causes:
    - id: system-without-nccl
      text: The program asks for NCCL on a system that has none, such as Windows or macOS.
      fix: Pass `backend="gloo"` to `init_process_group`, or run it under Linux or WSL 2.
      proven: {os: windows, several_gpus_blamed: true}
      unless: [{os: linux, jetson: false}, {os: wsl, torch_build: cpu}]
      variants:
        - when: {jetson: true}
          text: Torch for Jetson comes without NCCL.
          fix: Pass `backend="gloo"` to `init_process_group`.
    - id: needless-distributed-run
      text: A distributed run is started although one GPU would do.
      fix: Start it with plain `python`, or turn off multi-GPU in the launcher's settings, such as `accelerate config`.
    - use: install-fitting-torch
      text: torch was built for the CPU only, or without NCCL.
      unless: [{os: [windows, macos]}, {cpu_arch: arm}, {torch_build: cuda}]
      likely: {os: [linux, wsl]}
  sources: [https://github.com/fishaudio/fish-diffusion/issues/2]
  examples:
    ignore: ['UserWarning: PyTorch is not compiled with NCCL support']

- id: tensorflow-without-nccl
  category: nccl.setup
  title: This build of TensorFlow has no NCCL
  match:
    - pattern: 'No OpKernel was registered to support Op .NcclAllReduce'
      line: "InvalidArgumentError: No OpKernel was registered to support Op 'NcclAllReduce' used by node NcclAllReduce"
      seen_in: tensorflow/tensorflow#28430
  causes:
    - id: tensorflow-sees-no-gpu
      unless: [{os: windows}, {mentions: 'Registered devices: \[[^\]]*[ ,]GPU'}]
      proven: {mentions: 'Registered devices: \[CPU'}
      text: That operation exists only for GPUs, and TensorFlow may see none.
      fix: Install its GPU build with the CUDA libraries that it needs, and check that `tf.config.experimental.list_physical_devices("GPU")` lists your GPUs.
      variants:
        - when: {mentions: 'Registered devices: \[CPU'}
          text: That operation exists only for GPUs, and `Registered devices` lists none.
    - id: other-cross-device-ops
      text: '`MirroredStrategy` uses NCCL by default, which only the GPU builds for Linux have.'
      fix: Create it with `cross_device_ops=tf.distribute.HierarchicalCopyAllReduce()`, or `ReductionToOneDevice()`.
  sources: [https://github.com/tensorflow/tensorflow/issues/28430]
  examples:
    ignore: ['INFO batch_all_reduce: 6 all-reduces with algorithm = nccl']

- id: nccl-duplicate-gpu
  category: nccl.setup
  title: Two ranks use the same GPU
  priority: 3
  match:
    - pattern: 'Duplicate GPU detected'
      line: 'Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1000'
      seen_in: facebookresearch/ViewDiff#24
    - pattern: 'Multiple Ranks are using the same GPU'
      line: 'NCCL WARN Multiple Ranks are using the same GPU/Partition.'
      seen_in: NVIDIA/nccl:src/init.cc
  causes:
    - more-ranks-than-gpus
    - use: one-gpu-per-rank
      likely: [{gpu_count: '>=2'}, {reporter_says: '\b(all|both|lists|shows|sees) (the )?([2-9]|two|four|eight) |\.cuda\(\)'}]
  asks:
    - id: launch-command
      text: 'your launch command, and the output of this from the same shell or job:'
      command: nvidia-smi -L
  sources:
    - https://github.com/Peterande/D-FINE/issues/289
    - https://github.com/csguoh/MambaIR/issues/39
  examples:
    match: ["ncclInvalidUsage: This usually reflects invalid usage of NCCL library.\nLast error:\nDuplicate GPU detected : rank 0 and rank 1 both on CUDA device 2000"]
    ignore: ['The dashboard lists a duplicate GPU']

- id: nccl-remote-error
  category: nccl.setup
  title: NCCL lost its connection to another rank
  priority: 1
  match:
    - pattern: 'ncclRemoteError'
      line: 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'remote process exited or there was a network error'
      line: 'NCCL error: remote process exited or there was a network error'
      seen_in: NVIDIA/nccl:src/init.cc
    - pattern: 'Connection closed by remote peer'
      line: 'NCCL WARN socketProgress: Connection closed by remote peer node2<40342>'
      seen_in: NVIDIA/nccl:src/misc/socket.cc
    - pattern: 'retr(ie|ei)ving ncclUniqueId from[^\n]*(Connection (reset|closed)|Broken pipe|failed to recv)'
      line: "[1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: Connection reset by peer"
      seen_in: 'torch 2.14.1: torch/lib/libtorch_cuda.so'
  when: {mentions: 'nccl'}
  # A rank that times out closes its connections.
  unless: {mentions: 'Watchdog caught collective'}
  echo_of: [usage.*]
  causes:
    - id: networks-differ
      when: {mentions: '(?s)Using network IB.*Using network Socket|Using network Socket.*Using network IB'}
      likely: {on_one_machine: false}
      text: One log says `Using network IB` and another `Using network Socket`, and those cannot talk to each other.
      fix: Give every machine the InfiniBand devices and `libibverbs`, or set {{env:NCCL_IB_DISABLE=1}} on all of them.
    - id: peer-crashed-in-plugin
      when: {aborted: true, mentions: 'libnccl-net\S*\(|nccl_(rdma_sharp_plugin|ucx)|P2P plugin (IBext|UCX)'}
      proven: true
      changes: NCCL_NET_PLUGIN=none
      text: The connection closed because a rank crashed, and a network plugin is loaded into NCCL.
      fix: Run with {{env:NCCL_NET_PLUGIN=none}}, so that NCCL uses its own InfiniBand code. If that helps, update the plugin.
    - id: virtual-interfaces-used
      when: {on_one_machine: false, mentions: 'NET/Socket : Using [^\n]*\](br-|veth|docker|virbr|cni|flannel|cali)'}
      likely: {may_never_have_worked: true}
      text: The `NET/Socket` line shows that NCCL also sends over a virtual interface, which the other machines cannot reach.
      fix: On every machine, set `NCCL_SOCKET_IFNAME` to the one interface of their common network.
    - use: another-rank-died
      # A wrong magic number comes from something that is no rank of this run.
      unless: [{mentions: 'Segmentation fault|segfault|SIGSEGV|signal 11|wrong magic'}, {programs_nccl: true}]
      proven: [{error_above: known}, {mentions: 'ncclUniqueId from'}]
    - use: nccl-interface
      when: {on_one_machine: false}
      unless: [{stalls: later}, {ran_for_a_while: true}, {may_never_have_worked: false}, {aborted: true}, {programs_nccl: true}, {nccl_interface: network}]
  asks:
    - use: nccl-debug
      unless: [{nccl_gave_reason: true}, {programs_nccl: true}]
  sources: [https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html]
  examples:
    ignore: ['ssh error: Connection closed by remote peer']

- id: nccl-system-error
  category: nccl.setup
  title: A system call or an internal check failed in NCCL
  match:
    - pattern: 'ncclSystemError'
      line: 'ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.'
      seen_in: awslabs/awsome-distributed-ai#192
    - pattern: 'ncclInternalError'
      line: 'ncclInternalError: Internal check failed.'
      seen_in: EvolvingLMMs-Lab/open-r1-multimodal#7
    - pattern: 'nccl[^\n]*unhandled system error'
      line: 'RuntimeError: NCCL Error 2: unhandled system error'
      seen_in: NVIDIA/nccl#473
    - pattern: 'unhandled system error, NCCL'
      line: 'ProcessGroupNCCL.cpp:1169, unhandled system error, NCCL version 21.0.3'
      seen_in: LianjiaTech/BELLE#136
    - pattern: 'unhandled system error \(run with'
      line: 'RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)'
      seen_in: sgl-project/sglang#3460
    - pattern: 'NCCL error( \d)?: internal error'
      line: 'RuntimeError: NCCL Error 3: internal error'
      seen_in: 'torch 1.7.1: libtorch_cuda.so, with the wording of NCCL 2.4.8'
    - pattern: 'nccl\w+ failed: internal error'
      line: 'ncclCommInitRank failed: internal error'
      seen_in: 'horovod 0.19.0: horovod/common/ops/nccl_operations.cc'
    - pattern: 'NCCL\w*\.[ch]pp:\d+, internal error'
      line: 'ProcessGroupNCCL.cpp:2588, internal error - please report this issue to the NCCL developers, NCCL version 2.21.5'
      seen_in: EvolvingLMMs-Lab/open-r1-multimodal#7
  ignore:
    - pattern: '(\breturn|\bcase|[=?]) nccl\w+(Error|Usage|Argument)\b'
      line: 'if (ret != ncclSuccess) return ncclInternalError;'
  summary:
    - when: {nccl_gave_reason: false}
      text: NCCL has this one code for many causes, and names the real one in its first `NCCL WARN` line.
  # Once that line is posted, guesses are of no use. The lines that are known have rules of their own.
  causes:
    - id: nccl-predates-wsl
      when: {os: wsl, mentions: 'NCCL version 2\.\d\.'}
      proven: true
      text: NCCL before 2.10 does not run under WSL, even on one GPU.
      fix: Move to a framework release that brings NCCL 2.11.4 or later, or pass `backend="gloo"` to `init_process_group`.
    - id: container-lacks-adapters
      when: {container: true, reporter_says: 'infiniband|\b(ib|rdma)\b', mentions: 'NET/IB ?: No device found'}
      unless: [{nccl_gave_reason: true}, {kubernetes: true}]
      text: The container has no InfiniBand devices, so NCCL falls back to sockets.
      fix: Start it with `--device=/dev/infiniband --ulimit memlock=-1`.
    - use: larger-shared-memory
      when: {container: true}
      unless: [{nccl_gave_reason: true}, {programs_nccl: true}, {already_tried: shm_size}, {mentions: 'shm.size|ipc[=: ]+host'}]
      likely: {on_one_machine: true}
    - id: shared-memory-full
      when: {on_one_machine: true, container: false}
      unless: [{rdma_blamed: true}, {nccl_gave_reason: true}, {programs_nccl: true}, {already_tried: shm_size}]
      text: NCCL may have found no room in `/dev/shm`.
      fix: Check with `df -h /dev/shm`. A container has only 64 MB there unless it is started with `--shm-size=16g` or `--ipc=host`.
    - use: nccl-interface
      when: {on_one_machine: false}
      unless: [{nccl_gave_reason: true}, {programs_nccl: true}, {stalls: later}, {ran_for_a_while: true}, {may_never_have_worked: false}]
      likely: {on_one_machine: false, rdma_blamed: false}
    - use: nccl-infiniband
      likely: {rdma_blamed: true}
      unless: [{nccl_gave_reason: true}, {programs_nccl: true}]
    - use: nccl-cumem
      when: [{os: wsl}, {mentions: 'cuMem'}]
      unless: [{nccl_gave_reason: true}, {programs_nccl: true}]
    - use: nccl-peer-to-peer
      when: {on_one_machine: true}
      unless: [{rdma_blamed: true}, {nccl_gave_reason: true}, {programs_nccl: true}, {stalls: later}]
    - id: interface-on-one-machine
      use: nccl-interface
      when: {on_one_machine: true}
      unless: [{nccl_gave_reason: true}, {programs_nccl: true}, {stalls: later}, {tried_one_gpu: true}]
  asks:
    - use: nccl-debug
      unless: {nccl_gave_reason: true}
  sources: [https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html, https://github.com/NVIDIA/nccl/issues/511]
  examples:
    match:
      - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:784, unhandled system error, NCCL version 2.7.8'
    ignore:
      - 'node1:12:12 [0] NCCL INFO NET/IB : No device found.'

- id: nccl-invalid-usage
  category: nccl.setup
  title: NCCL was called in a way that it does not allow
  match:
    - pattern: 'ncclInvalidUsage'
      line: 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library'
      seen_in: open-mmlab/mmselfsup#731
    - pattern: 'nccl[^\n]*\binvalid usage'
      line: 'RuntimeError: NCCL error in: /pytorch/torch/lib/c10d/ProcessGroupNCCL.cpp:825, invalid usage, NCCL version 2.7.8'
      seen_in: facebookresearch/swav#61
  ignore:
    - pattern: '(\breturn|\bcase|[=?]) nccl\w+(Error|Usage|Argument)\b'
      line: 'if (ret != ncclSuccess) return ncclInvalidUsage;'
  summary:
    - when: {nccl_gave_reason: false}
      text: Most often two ranks are on one GPU.
  causes:
    - {use: more-ranks-than-gpus, unless: {nccl_gave_reason: true}}
    - {use: one-gpu-per-rank, unless: {nccl_gave_reason: true}}
    - {use: one-gpu-would-do, unless: {nccl_gave_reason: true}}
  asks:
    - {use: nccl-debug, unless: {nccl_gave_reason: true}}
  sources: [https://github.com/horovod/horovod/issues/3929]
  examples:
    ignore: ['error: invalid usage of option --ranks']

- id: nccl-error
  category: nccl.setup
  title: NCCL reported an error
  fallback: true
  match:
    - pattern: '\bNCCL (error|failure)( in:| \d+|:|\()'
      line:
        - 'what():  NCCL Error 4: invalid argument'
        - 'RuntimeError: NCCL error in: NCCLUtils.hpp:39, invalid argument'
      seen_in: pytorch/pytorch#31045, pytorch/examples#484
    - pattern: '\bncclInvalidArgument'
      line: 'ncclInvalidArgument: Invalid value for an argument.'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'NCCL_ERROR_(UNHANDLED_CUDA_ERROR|(SYSTEM|INTERNAL|REMOTE)_ERROR|INVALID_(ARGUMENT|USAGE))'
      line: 'NcclError: NCCL_ERROR_INVALID_ARGUMENT: invalid argument'
      seen_in: cupy/cupy:cupy_backends/cuda/libs/nccl.pyx
    - pattern: '\bNcclError\b'
      line: 'cupy_backends.cuda.libs.nccl.NcclError'
      seen_in: cupy/cupy:cupy_backends/cuda/libs/nccl.pyx
    - pattern: '\bnccl[A-Z]\w+(\([^\n]*\))? failed'
      line: 'ncclMemFree failed'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'NCCL communicator was aborted'
      line: 'RuntimeError: NCCL communicator was aborted on rank 1.'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'NCCL operation [^\n]*failed'
      line: 'NCCL operation ncclGroupEnd() failed: invalid argument.'
      seen_in: 'jax-cuda12-pjrt 0.12.1: xla_cuda_plugin.so'
  hints:
    - pattern: '\bNCCL\s*(errors?\b|fail|报错|错误)'
      line: 'Training on two GPUs stops with NCCL errors.'
  ignore:
    - pattern: '(\breturn|\bcase|[=?]) ncclInvalidArgument\b'
      line: 'if (comm == NULL) return ncclInvalidArgument;'
  echo_of: [nccl.timeout, nccl.cuda]
  summary:
    - when: {nccl_gave_reason: false, log_shown: true}
      text: This message does not say why. The first error on any rank usually does.
  causes: [nccl-under-graphs]
  sources: [https://github.com/vllm-project/vllm/issues/52504]
  asks:
    - {use: error-text, unless: [{nccl_gave_reason: true}, {mentions: '\.(log|txt)\]\('}, {programs_nccl: true}]}
    - {use: nccl-debug, unless: [{nccl_gave_reason: true}, {mentions: '\.(log|txt)\]\('}, {nccl_option_blamed: true}, {reporter_says: '\b(nsys|nsight|gcc)\b'},
        {programs_nccl: true, reporter_says: '\A[^\n]*\b(stuck|hang)'}]}
  examples:
    match:
      - 'RuntimeError: NCCL Error 4: invalid argument (run with NCCL_DEBUG=WARN for details)'
    ignore: ['NCCL_ERROR_FILE=/var/log/nccl.log', 'export NCCL_ASYNC_ERROR_HANDLING=1', 'NCCL version 2.18.5+cuda12.1']

- id: nccl-on-windows
  category: nccl.setup
  title: Windows has no NCCL
  refines: [nccl-error]
  when: {os: windows, engine: torch, container: false}
  causes:
    - id: use-gloo
      text: The program asks for the NCCL back end.
      fix: Change it from `nccl` to `gloo` in the config or in `init_process_group`, or use WSL 2.
  sources: [https://github.com/fishaudio/fish-diffusion/issues/2]
  examples:
    match: ["OS: Microsoft Windows 11 Pro\nTraining on two GPUs stops with NCCL errors."]
    ignore: ['Training on two GPUs stops with NCCL errors.']

- id: process-group-left-open
  category: other
  title: This NCCL warning only says that the program ended
  fallback: true
  warnings: true
  match:
    - pattern: 'process group has NOT been destroyed before we'
      line: 'Warning: WARNING: process group has NOT been destroyed before we destruct ProcessGroupNCCL.'
      context: 'Why do I get this error about the process group on my GPU?'
      seen_in: unslothai/unsloth#1959
  # Nearly every distributed run prints it, so it counts only where it is the question.
  when: {reporter_says: '\bprocess group\b|\A[^\n]*(ProcessGroup|\bnccl\b)'}
  unless: [{ended_in: known}, {aborted: true}, {reporter_says: '\b(hangs?|stuck|time.?out)\b'}]
  causes:
    - id: group-not-destroyed
      text: It is printed at any exit, and is harmless if the work was done.
      fix: Call `torch.distributed.destroy_process_group()` at the end to silence it. If the run ended early, the reason is further up.
  sources: [https://github.com/unslothai/unsloth/issues/1959]
  examples:
    ignore: ["The answers are empty.\n```\nWarning: WARNING: process group has NOT been destroyed before we destruct ProcessGroupNCCL.\n```"]
