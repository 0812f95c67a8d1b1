# Runs that stop without an error.
- id: multi-gpu-hang
  category: nccl.timeout
  title: The GPUs are probably waiting for each other
  fallback: true
  hints:
    - pattern: '\b(hangs|hanging|freezes|freezing|(is|gets?|got|getting|always|just) stuck|deadlocks?)\b'
      line: 'Training hangs on two GPUs, and works on one.'
    - pattern: '\A[^\n]*\b(hang|hung|stuck|freeze|stalls?|request timeout)\b'
      line: 'Training stuck with two GPUs'
      in_title: true
    - pattern: '\bNCCL (\w+ ){0,2}hang\b'
      line: 'Training fails with an NCCL hang on two GPUs.'
    - pattern: '(卡住|卡死|[^u张块多单双显]卡在|挂起)'
      line: '多卡训练一直卡住，单个 GPU 正常'
  told: run_hangs
  ignore:
    - pattern: 'some processes are hanging'
      line: 'This typically happens when some processes are hanging or doing some time-consuming work.'
      context: 'It fails on two GPUs.'
    - pattern: '\b(build\w*|compil\w+|install\w*|download\w*|browser|freez\w+ (the )?(\w+ )?(layers?|weights|bn|batch.?norm|backbone|encoder|param\w+))\b'
      line: 'The build hangs on my machine with two GPUs.'
    - pattern: '\b(loss|accuracy|reward|I.m|I am)( is| gets| got)? stuck'
      line: 'Why? In training on two GPUs the loss is stuck at 0.7.'
    - pattern: '\b(no|without) (\w+ ){0,2}hangs'
      line: 'Why? Training on two GPUs fails to converge, with no NaNs or hangs.'
  # Nearly every server runs on several GPUs, so that alone does not make them the reason.
  when:
    - {several_gpus_blamed: true, engine: torch}
    - {several_gpus_named: true, engine: torch, task: training}
    - {several_gpus_named: true, engine: torch, reporter_says: '\b(ddp|fsdp|torchrun|ranks|barrier)\b|zero.?3'}
    - {reporter_says: '\b(distributed)?dataparallel\b', engine: torch}
    - {several_gpus_named: true, gpus_spin: true}
    - {several_gpus_named: true, nccl_tests: true}
    - {several_gpus_named: true, reporter_says: '\bNCCL\W{1,3}(\w+ ){0,2}hangs?\b'}
    - {framework: vllm, multi_gpu: true, stuck_at_start: true}
    - {multi_gpu: true, stalls: at-start, mentions: 'is using nccl==|NCCL INFO|Init (torch distributed|nccl) begin', reporter_says: '\bnccl|\binit|start|launch'}
  unless:
    - {ended_in: known}
    - {hang_is_the_subject: false, several_gpus_blamed: false}
    - {os: macos}
    - {framework: llamacpp}
    - {one_gpu_named: true}
    - {reporter_says: '\A[^\n]*\b(slow\w*|performance|throughput)\b'}
    - {hangs_at_exit: true, mentions: '\bDataParallel\b'}
    # A batch file prints this once the program has ended.
    - {mentions: 'press any key'}
    # A trainer's prompt, not a run on several GPUs.
    - {reporter_says: '\bone or several gpus?\b', task: training}
    # These reporters know where it hangs, and the usual suspects are not it.
    - {programs_nccl: true}
    - {server_feature_blamed: true}
    - {nccl_gave_reason: true}
    - {reporter_says: '\A[^\n]*(mismatch|inconsistent|caused by|due to|\b(pxn|error 12|istio|envoy)\b|(?-i:\bcuda[A-Z]))'}
    - {reporter_says: '\A[^\n]*\b(when|with|if) (\w+ )?NCCL_\w+ ?= ?\w'}
    - {reporter_says: '\b(2|two|several|multiple) (workers|ranks|processes) per gpu'}
    - {used_debugger: true, nccl_tests: false, python_shown: false}
    - {nccl_option_blamed: true}
    - {nccl_tests: true, reporter_says: '\A[^\n]*\b2\.\d+\.\d+\b'}
    # Parameter servers and MPI jobs do not go through NCCL.
    - {engine: other, mentions: 'grpc|parameter.server|SyncReplicas|OpenMPI'}
  summary:
    - when: {reporter_says: '(gpu|util|占用|[利使]用率)[^.\n]{0,50}100 ?%|100 ?%[^.|\n]{0,20}(gpu|util)'}
      text: A GPU that waits in NCCL shows 100% use although it does no work.
  causes:
    - peer-to-peer-confirmed
    - nccl-under-graphs
    - kernels-still-compiling
    - id: save-on-one-rank
      when: {reporter_says: 'save_checkpoint[^.\n]{0,40}(main process|rank.{0,4}0)|(main.process|rank.{0,4}0)[^.\n]{0,40}save_checkpoint'}
      proven: {reporter_says: 'zero|deepspeed|fsdp|lightning'}
      text: '`save_checkpoint` waits for every rank, and only one calls it.'
      fix: Call it on all ranks. They do not overwrite each other's files.
    - id: work-on-one-rank
      when: {reporter_says: '\bif (\w+\.)?(local_|global_)?rank ?== ?0|is_main_process|only (on|in) (the )?(rank.?0|main process)'}
      likely: {reporter_says: 'valid|eval|metric|sav|barrier'}
      text: Code that only rank 0 runs waits for the others, if it gathers metrics or calls the wrapped model.
      fix: Run it on every rank, or call `model.module` there and leave out all that synchronises.
    - id: slurm-starts-one-task
      when: {cluster: true, mentions: 'lightning|MEMBER: \d'}
      unless: [{stalls: later}, {mentions: '\bsrun \S*python'}]
      likely: {cluster: true}
      text: Under Slurm, Lightning starts no workers itself, and waits for one task for each GPU.
      fix: Set `--ntasks-per-node` to `devices`, and start the script with `srun`.
    - id: world-size-too-large
      when: {reporter_says: 'world.size', mentions: 'init_process_group'}
      unless: {stalls: later}
      likely: {reporter_says: 'nproc|world.size'}
      text: '`init_process_group` waits until `world_size` processes have joined.'
      fix: Make it the number that you start (`nproc_per_node` times the machines), or leave it out so that the launcher sets it.
    - id: tensor-parallel-inputs-differ
      when: {mentions: 'deepspeed\.init', reporter_says: 'tp.size|tensor.parallel|autotp'}
      likely: {mentions: 'deepspeed'}
      text: Ranks that share a model by tensor parallelism wait for ever if their inputs differ.
      fix: Give all ranks of one such group the same batch and the same seed, and split the data only between groups.
    - id: first-machine-differs
      when: {app: sglang, on_one_machine: false, mentions: 'Init torch distributed begin'}
      unless: [{stalls: later}, {mentions: 'is using nccl==|NCCL INFO'}, {server_got_past_nccl: true}]
      proven: {mentions: 'dist.init.addr'}
      text: The log stops before NCCL starts, so the machines have not met yet.
      fix: >-
        Give all of them the same arguments except for `--node-rank`, with node 0's address in `--dist-init-addr`, and test
        that with `nc -z ADDRESS PORT`. `GLOO_SOCKET_IFNAME` must name the interface of their common network.
    - id: version-at-fault
      when: [{code_change_blamed: true}, {versions_compared: true}]
      text: Another version runs on the same machines, so a change in the software is likelier than a fault in the links.
      fix: Stay on that one for now. If the two bring different NCCL releases, swap only NCCL; if not, `git bisect` finds the change.
    # The links are suspect only while the ranks have never worked together.
    - use: nccl-interface
      when: [{on_one_machine: false}, {many_ranks: true}]
      unless: [{stalls: later}, {links_unproven: false}, {may_never_have_worked: false}, {server_got_past_nccl: true}]
      proven: {nccl_interface: [docker0, virbr0, lo]}
    - nccl-before-rtx-50
    - use: nccl-peer-to-peer
      unless:
        - {on_one_machine: false}
        - {many_ranks: true}
        - {pairs_ranks: true}
        - {acs_is_off: true}
        - {hangs_mid_run: true}
        - {code_change_blamed: true}
        - {stuck_after_training: true, starts_ranks: true}
        - {stalls: later, capability: ['8.0', '9.0', '10.0']}
        - {stalls: later, task: training}
        - {may_never_have_worked: false, task: training}
        - {reporter_says: '\A[^\n]*zero.?3'}
      likely: {capability: ['8.6', '8.9', '12.0']}
    - id: hangs-despite-acs-off
      when: {acs_is_off: true, on_one_machine: true}
      unless: [{stalls: later}, {links_unproven: false}, {may_never_have_worked: false}]
      text: With ACS or the IOMMU off already, the driver or one link is the next suspect.
      fix: Look for `Xid` in `sudo dmesg` after a hang, and test each pair of GPUs with `p2pBandwidthLatencyTest` from NVIDIA's CUDA samples.
    - use: nccl-infiniband
      unless: [{stalls: later}, {links_unproven: false}, {may_never_have_worked: false}, {server_got_past_nccl: true},
        {mentions: 'NCCL_IB_DISABLE\W{1,3}1|Using network Socket'}]
    - server-all-reduce-hangs
    - id: hangs-without-peer-to-peer
      when: {already_tried: NCCL_P2P_DISABLE=1}
      unless: [{known_to_help: NCCL_P2P_DISABLE=1}, {on_one_machine: false}, {stalls: later}, {links_unproven: false}]
      text: Without direct transfers NCCL goes through shared memory, which can stall too.
      fix: Try {{env:NCCL_SHM_DISABLE=1}} as well, which is slower. If that helps, enlarge `/dev/shm`, and boot with `iommu=pt`.
      changes: NCCL_SHM_DISABLE=1
    - use: ranks-make-different-calls
      # Many training scripts drive all GPUs from one process.
      when: [{starts_ranks: true}, {stalls: later}, {links_unproven: false}, {may_never_have_worked: false}, {sharded_by: known}, {uneven_batches: true}, {skips_batches: true}]
      unless: [{task: inference, app: [transformers, diffusers]}, {framework: vllm}, {engine: other, hangs_mid_run: false}, {code_change_blamed: true},
        {stuck_at_start: true, multimodal: false, moe_model: false, pairs_ranks: false}]
      likely: [{stalls: later}, {stuck_after_training: true}, {reporter_says: 'zero.?3'}]
    - id: transfers-stall-at-times
      when: {stalls: later, capability: ['8.6', '8.9', '12.0'], on_one_machine: true, task: training, reporter_says: 'random'}
      unless: [{os: windows}, {data_parallel_alone: true}]
      changes: NCCL_P2P_DISABLE=1
      text: If it stops at another step each time, direct transfers between the GPUs may be unreliable.
      fix: Test with {{env:NCCL_P2P_DISABLE=1}}, which costs some speed.
    - use: nccl-nvls
      when: [{mentions: 'NCCL INFO NVLS'}, {versions_compared: true}]
      unless: [{stalls: later}, {links_unproven: false}, {may_never_have_worked: false}, {server_got_past_nccl: true}]
    - use: server-graphs-off
      when: {stalls: later}
    - use: one-gpu-would-do
      when: [{os: [windows, wsl]}, {starts_ranks: false, engine: torch}]
      unless: [{stalls: later}, {links_unproven: false}, {may_never_have_worked: false}, {one_gpu_works_alone: true}]
      likely: {os: windows}
  asks:
    - id: last-nccl-lines
      use: nccl-debug
      unless: [{stalls: later}, {links_unproven: false}, {may_never_have_worked: false}, {data_parallel_alone: true}, {mentions: '\.(log|txt)\]\('}]
      text: 'the last lines of every rank from a run with:'
      variants:
        - {when: {starts_ranks: false}, text: 'your command, and the last lines of a run with:'}
    - id: stuck-ranks
      when: [{stalls: later}, {links_unproven: false}, {may_never_have_worked: false}, {mentions: 'NCCL INFO'}, {server_got_past_nccl: true}, {already_tried: NCCL_P2P_DISABLE=1}]
      unless: [{mentions: 'py-spy|Thread \d+ \((idle|active)|#\d+ +0x0'}, {nccl_tests: true}, {data_parallel_alone: true}]
      text: 'this for each rank while it hangs (after `pip install py-spy`):'
      command: py-spy dump --pid PID
  sources:
    - https://github.com/vllm-project/vllm/issues/14449
    - https://docs.vllm.ai/en/latest/usage/troubleshooting.html
    - https://github.com/NVIDIA/nccl/issues/199
  examples:
    ignore: ['Training hangs on my GPU after two steps.']

# The reporter's own test, or the log, names the link.
- id: hang-in-one-link
  category: nccl.timeout
  title: One kind of link between the GPUs carries no data
  refines: [multi-gpu-hang]
  when:
    - {transfers_off_helps: true}
    - {gpu_direct_blamed: true, acs_is_off: false}
    - {known_to_help: NCCL_IB_DISABLE=1}
    - {on_one_machine: false, mentions: 'Bootstrap ?: Using (\[0\])?eth0:172\.17\.0\.'}
  unless: [{stalls: later}, {known_to_help: NCCL_P2P_DISABLE=1}]
  causes:
    - id: peer-to-peer-is-blocked
      when: {transfers_off_helps: true}
      proven: true
      text: Since it runs without direct transfers, those are blocked, most often by PCIe ACS or the IOMMU.
      fix: If `sudo lspci -vvv | grep ACSCtl` shows `SrcValid+`, turn off ACS and the IOMMU (VT-d) in the BIOS. You can then drop the variable and get the speed back.
    - id: gpu-direct-is-blocked
      when: {gpu_direct_blamed: true, acs_is_off: false}
      proven: true
      text: A hang only with GPUDirect RDMA means that the adapter cannot reach the GPU's memory, most often because of PCIe ACS or the IOMMU.
      fix: If `sudo lspci -vvv | grep ACSCtl` shows `SrcValid+`, turn off ACS on every machine. `ib_write_bw --use_cuda=0` tests that path without NCCL.
    - id: infiniband-is-at-fault
      when: {known_to_help: NCCL_IB_DISABLE=1}
      proven: true
      text: Since it runs over plain sockets, the fault is in the InfiniBand or RoCE path.
      fix: >-
        On one machine, keep the variable. Between machines, test each pair of adapters with `ib_write_bw -d DEVICE`, and list those that
        pass in `NCCL_IB_HCA`. If it then runs only with `NCCL_NET_GDR_LEVEL=LOC`, turn off PCIe ACS.
    - id: containers-on-own-bridges
      proven: {on_one_machine: false}
      text: NCCL uses a `172.17.0.x` address, which is on Docker's own bridge and which the other machines cannot reach.
      fix: Start the containers with `--network host`, and set `NCCL_SOCKET_IFNAME` to the interface of the machines' common network.
  sources: [https://github.com/NVIDIA/nccl/issues/667, https://github.com/NVIDIA/nccl/issues/1737, https://github.com/NVIDIA/nccl/issues/367]
  examples:
    match: ['Why does training hang on two nodes? It works with NCCL_IB_DISABLE=1.']
    ignore: ['Why does training hang on two nodes? It hangs with NCCL_IB_DISABLE=1 too.']

- id: hang-at-shutdown
  category: nccl.timeout
  title: The work is done, and a rank is stuck while it shuts down
  refines: [multi-gpu-hang]
  when: {hangs_at_exit: true, starts_ranks: true}
  unless: {reporter_says: '\bsav(e|ing)|保存'}
  causes:
    - id: ranks-end-out-of-step
      text: Closing NCCL waits for every rank, and for any CUDA graph that holds one of its calls.
      fix: Delete such graphs first, then call `destroy_process_group()` on every rank, not only on rank 0.
      variants:
        - when: [{framework: vllm}, {reporter_says: '\bvllm\b'}]
          fix: Run once without CUDA graphs (`enforce_eager=True` in vLLM) to tell which. Newer releases end their workers differently, so try the latest too.
  sources: [https://github.com/pytorch/pytorch/issues/115388, https://github.com/pytorch/pytorch/issues/75097, https://github.com/vllm-project/vllm/pull/39846]
  examples:
    match: ['Why does DDP training hang on two GPUs? The last epoch is finished, but it does not exit.']
    ignore: ['Why does DDP training hang on two GPUs? The first epoch never begins.']

- id: hang-with-too-many-peers
  category: nccl.setup
  title: There are more GPUs than can reach each other's memory
  warnings: true
  priority: 3
  match:
    - pattern: 'Unable to enable peer access[^\n]*TOO_MANY_PEERS'
      line: 'W gpu_device.cc:1677] Unable to enable peer access between device ordinals 0 and 9, status: CUDA_ERROR_TOO_MANY_PEERS'
      context: 'Training is stuck on 10 GPUs.'
      seen_in: tensorflow/tensorflow#49730
  when: {reporter_says: '\b(hangs?|stuck|freez|slow)'}
  causes:
    - id: more-than-eight-peers
      text: A GPU can have only eight peers over PCIe.
      fix: Show the process at most eight GPUs with `CUDA_VISIBLE_DEVICES`. If it also stalls with two, turn off the IOMMU and ACS in the BIOS.
  sources: [https://github.com/tensorflow/tensorflow/issues/49730]
  examples:
    ignore: ['Training is stuck on 10 GPUs.']

- id: kernel-build-stalls
  category: build.jit
  title: It is waiting for a kernel that is compiled at first use
  match:
    - pattern: 'in wait\s+time\.sleep\(self\.wait_seconds\)[\s^~]*KeyboardInterrupt'
      line: "  File \"torch/utils/file_baton.py\", line 42, in wait\n    time.sleep(self.wait_seconds)\nKeyboardInterrupt"
      seen_in: 'torch 2.13.0: torch/utils/file_baton.py'
  hints:
    - pattern: '\b(hangs?|hanging|freezes|stuck\w*|forever)\b'
      line: 'Training on my GPU is stuck.'
      context: 'It stops in torch/utils/file_baton.py.'
    - pattern: '(卡住|卡死|卡在)'
      line: '用 GPU 训练一直卡住'
      context: 'It stops in torch/utils/file_baton.py.'
  when:
    - {mentions: 'file_baton\.py|Lock file exists in build directory'}
    - {reporter_says: '\b(hang\w*|stuck\w*) (in|at|on) (the )?\S*(cpp_extension\.load|_jit_compile)'}
    - {mentions: 'as PyTorch extensions root|Setting up PyTorch plugin', stalls: at-start}
    - {run_was_ended: true, reporter_says: 'compil\w+ (\w+ ){0,3}(ops|kernels|extensions?|plugins?)\b'}
    - {mentions: '(as PyTorch extensions root|Setting up PyTorch plugin .\w+.)\.\.\.\s*(\x60|\z|\^C)'}
    - {framework: vllm, mentions: 'Loading JIT ops', nvcc_vs_torch: major}
    - {framework: vllm, mentions: 'Loading JIT ops', reporter_says: '\bjit\b'}
  unless:
    - {stalls: later}
    - {mentions: 'Loading extension module|Time to load \w+ op|plugin .\w+\W+Done|Finished loading JIT ops'}
  explains: [multi-gpu-hang, host-memory-exhausted, server-stops-answering]
  causes:
    - kernels-still-compiling
    - id: stale-build-lock
      likely: {mentions: 'file_baton\.py[^\n]* in wait'}
      unless: {framework: vllm, mentions: 'Loading JIT ops'}
      text: If no `nvcc` or `ninja` is running, an interrupted build left its lock, on which torch waits without a limit.
      fix: >-
        Stop every run, delete the file `lock` in that extension's folder under `~/.cache/torch_extensions` (on Windows,
        under `%LOCALAPPDATA%`), and start again. Let the build finish, which can take minutes.
  sources:
    - https://github.com/pytorch/pytorch/issues/189245
    - https://github.com/NVlabs/nvdiffrec/issues/39
    - https://github.com/flashinfer-ai/flashinfer/issues/2071
  examples:
    ignore: ["Training on my GPU is stuck.\nUsing /tmp/ext as PyTorch extensions root...\nLoading extension module fused_adam..."]
