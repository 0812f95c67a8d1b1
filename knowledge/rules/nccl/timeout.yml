- id: collective-timeout
  category: nccl.timeout
  title: One rank waited for the others until it timed out
  match:
    - pattern: 'Watchdog caught collective operation timeout'
      line: '[E ProcessGroupNCCL.cpp:821] [Rank 1] Watchdog caught collective operation timeout:'
      seen_in: agiresearch/InstructGLM#3
    - pattern: 'WorkNCCL\([^\n]*before timing out'
      line: 'WorkNCCL(SeqNum=806, OpType=BROADCAST, Timeout(ms)=1800000) ran for 1801027 milliseconds before timing out.'
      seen_in: snap-research/discoscene#5
    - pattern: 'Timeout at NCCL work'
      line: 'Timeout at NCCL work: 126, last enqueued NCCL work: 128, last completed NCCL work: 125.'
      seen_in: huggingface/accelerate#3250
    - pattern: 'NCCL watchdog (got stuck|hang)'
      line: 'ProcessGroupNCCL watchdog hang'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'ProcessGroupNCCL.s watchdog got stuck'
      line: "ProcessGroupNCCL's watchdog got stuck for 480 seconds"
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'Heartbeat monitor timed out'
      line: '[PG 0 Rank 144] Heartbeat monitor timed out! Process will be terminated after dumping debug info.'
      seen_in: hiyouga/LlamaFactory#6953
    - pattern: '\bncclTimeout\b'
      line: 'ncclTimeout'
      seen_in: NVIDIA/nccl:src/include/nccl_device/impl/lsa_barrier__funcs.h
    - pattern: 'Some NCCL operations have failed or timed out'
      line: '[E ProcessGroupNCCL.cpp:471] Some NCCL operations have failed or timed out.'
      seen_in: ai2cm/ace#348
    - pattern: '\bNCCL (collective |operation |communicator )?(timeout|timed out) (error|in|after)'
      line: 'NCCL timeout in: NCCLUtils.cpp:115'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
    - pattern: 'watchdog got stuck for \d+'
      line: 'watchdog got stuck for 480 seconds without making progress in monitoring enqueued collectives.'
      seen_in: om-ai-lab/VLM-R1#257
  hints:
    - pattern: 'NCCL\W{1,3}(\w+ ){0,2}(time.?out|times out|timed out)'
      line: 'Training fails on two GPUs because NCCL times out.'
    - pattern: 'NCCL\s*超时'
      line: '多卡训练的时候报错，NCCL超时'
    - pattern: 'NCCL watchdog'
      line: 'Training crashes on two GPUs, in the NCCL watchdog.'
  summary:
    - when: {stalls: later}
      text: Many collectives succeeded before this one, so the set-up works, and a longer timeout helps only if a rank is slow.
    - when: {mentions: 'SeqNum=1,'}
      text: This is the group's very first collective, so nothing has passed between these ranks yet.
    - The rank that reports this is usually healthy; another one did not make the same call, or could not be reached.
  causes:
    - peer-to-peer-confirmed
    - nccl-under-graphs
    - server-compiles-model
    - id: server-rank-loads-slowly
      when: {app: sglang, on_one_machine: false}
      unless: {stalls: later}
      changes: --dist-timeout
      text: One machine is still loading or compiling when the others' ten minutes run out.
      fix: Add `--dist-timeout 3600` on all of them, and keep the weights on local disks.
      likely: {mentions: 'Loading safetensors|Load weight'}
      proven: {reporter_says: '\bload\w* (the )?(model|weights)|\bloading\b'}
    - use: nccl-interface
      when: {on_one_machine: false}
      unless: [{stalls: later}, {ran_for_a_while: true}, {may_never_have_worked: false}, {nccl_connected: true}, {server_feature_blamed: true}]
    - use: nccl-peer-to-peer
      when: [{stalls: at-start}, {first_step: true}]
      unless: [{stalls: later}, {on_one_machine: false}, {mentions: 'last completed NCCL work: [1-9]'}]
    - use: nccl-infiniband
      when: {rdma_shown: true}
      unless: [{stalls: later}, {ran_for_a_while: true}, {may_never_have_worked: false}, {mentions: 'last completed NCCL work: [1-9]'}]
    - use: ranks-make-different-calls
      # Ranks that wait at a barrier, which reduces one element, while another saves or evaluates.
      unless: {mentions: 'OpType=ALLREDUCE, NumelIn=1,', reporter_says: '\A[^\n]*\b(saving|preprocess|tokeni[sz])', saves_on_one_rank: false}
    - use: one-gpu-per-rank
      text: A rank may not have selected its own GPU before its first collective.
      when: {mentions: 'SeqNum=1,', already_tried: NCCL_P2P_DISABLE=1, on_one_machine: true}
      unless: [{framework: vllm}, {stalls: later}, {trainer: known}]
    - id: one-slow-rank
      text: One rank may be busy with something slow, such as preprocessing, evaluation or saving.
      fix: >-
        Do that work beforehand or on all ranks, or raise `timeout` in `init_process_group` (`ddp_timeout` in the
        Hugging Face Trainer).
      changes: ddp_timeout
      unless: [{framework: vllm}, {nccl_option_blamed: true}]
      proven: {one_rank_works_alone: true, takes_many_minutes: true}
      likely:
        - {reporter_says: 'evaluat|validation|saving|checkpoint|preprocess|tokeni[sz]|(large|bigg?)(er|r)? data|保存|验证|评估|数据量'}
        # A barrier early in the run, after at least one collective has succeeded.
        - {mentions: 'SeqNum=[2-9], OpType=ALLREDUCE, NumelIn=1,'}
    - server-all-reduce-hangs
    - use: server-graphs-off
      unless: {stalls: at-start}
    - use: another-rank-died
      # On one machine the launcher notices a dead rank, and ends the others at once.
      when: [{on_one_machine: false, server_feature_blamed: false}, {error_above: known}, {ray: true}]
      likely: {on_one_machine: false, ran_for_a_while: true}
      proven: {error_above: known}
    - id: peer-to-peer-hang
      use: nccl-peer-to-peer
      unless: [{stalls: known}, {first_step: true}, {on_one_machine: false}, {ran_for_a_while: true}, {may_never_have_worked: false}]
  asks:
    - id: stuck-ranks
      unless: [{stalls: at-start}, {nccl_option_blamed: true}, {mentions: 'py-spy|Thread \d+ \((idle|active)'}]
      text: 'whether it stops at the same step each time, and this for each hanging rank (after `pip install py-spy`):'
      command: py-spy dump --pid PID
      variants:
        - when: {reporter_says: '\b(same|fixed) (step|iteration)|(同一个?|固定的?) ?(step|步)'}
          text: 'this for each hanging rank (after `pip install py-spy`):'
    - use: nccl-debug
      unless: [{stalls: later}, {nccl_option_blamed: true}, {ran_for_a_while: true}, {may_never_have_worked: false}]
  sources:
    - https://github.com/pytorch/pytorch/issues/118369
    - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2262/user-guide/docs/_sources/troubleshooting.rst.txt
  examples:
    match:
      - '[E ProcessGroupNCCL.cpp:616] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=808, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600020 milliseconds before timing out.'
    ignore:
      - 'export NCCL_TIMEOUT=1800'
      - 'It crashes on the GPU with --watchdog-timeout 60'

- id: rank-never-joined
  category: nccl.timeout
  title: A rank never arrived to set up NCCL
  priority: 1
  match:
    - pattern: 'retr(ie|ei)ving ncclUniqueId from \[\d+\] via c10d key-value store[^\n]*(Socket Timeout|Timeout waiting|wait timeout|timed out)'
      line:
        - "[4] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: Socket Timeout"
        - "[1] is setting up NCCL communicator and retreiving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: Timeout waiting for key: default_pg/0/0"
      seen_in: hiyouga/LlamaFactory#3698, NVIDIA/nccl#708
  causes:
    - id: first-rank-still-loading
      text: Rank 0 is still downloading, loading or preprocessing.
      options:
        - do that once beforehand in a single process
        - {fix: raise `timeout` in `init_process_group`, changes: ddp_timeout}
    - another-rank-died
    - use: nccl-interface
      when: {on_one_machine: false}
      unless: {nccl_connected: true}
  asks: [nccl-debug]
  sources: [https://github.com/NVIDIA/nccl/issues/708]
  examples:
    ignore:
      - 'redis.exceptions.TimeoutError: Socket Timeout'

- id: ranks-cannot-meet
  category: nccl.setup
  title: The processes of this run could not find each other
  match:
    - pattern: 'Gloo connectFullMesh failed'
      line: 'RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error'
      context: 'It runs on two machines.'
      seen_in: sgl-project/sglang#3226
    - pattern: 'waiting for clients\. \d+/\d+ clients joined'
      line: 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 1/2 clients joined.'
      context: 'It runs on two machines.'
      seen_in: microsoft/mattergen#50
    - pattern: 'client socket has timed out after \w+ while trying to connect'
      line: 'torch.distributed.DistNetworkError: The client socket has timed out after 600000ms while trying to connect to (10.0.0.1, 29500).'
      context: 'It runs on two machines.'
      seen_in: "torch's c10d sockets, in logs that users posted"
    - pattern: 'waitForInput: poll for socket[^\n]*likely a timeout'
      line: 'waitForInput: poll for socket SocketImpl(fd=66, addr=[::ffff:10.0.0.1]:50434, remote=[::ffff:10.0.0.1]:29500) returned 0, likely a timeout'
      context: 'It runs on two machines.'
      seen_in: hiyouga/LlamaFactory#9350
    - pattern: 'The connection to the C10d store has failed'
      line: 'RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.'
      context: 'It runs on two machines.'
      seen_in: 'torch 2.16.0: torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py'
    - pattern: 'Timed out initializing process group in store based barrier'
      line: 'RuntimeError: Timed out initializing process group in store based barrier on rank: 0'
      context: 'It runs on two machines.'
      seen_in: 'torch 2.2.2: torch/distributed/distributed_c10d.py'
  when: [{several_machines: true}, {gpu_named: true}]
  summary: This happens over the network, before any GPU is involved.
  causes:
    - id: gloo-interface
      when: {mentions: 'connectFullMesh'}
      proven: true
      changes: GLOO_SOCKET_IFNAME
      text: Gloo, not NCCL, fails here. It offers the address that the host name resolves to, which the others may not reach.
      fix: >-
        On every machine, set `GLOO_SOCKET_IFNAME` and `NCCL_SOCKET_IFNAME` to the interface that `ip addr` shows for
        their common network (`lo` on a single machine). Under Ray, do so before `ray start`.
      variants:
        - when: {mentions: 'GLOO_SOCKET_IFNAME=\W?\w'}
          text: Gloo, not NCCL, fails here, on the interface that you set.
          fix: Check on every machine that it has an address which the others can ping, and allow all TCP ports between them.
    - id: first-machine-unreachable
      text: The address of the first machine is wrong, or its port is closed.
      fix: >-
        Give every machine the same `MASTER_ADDR` and port: the first one's address on their common network, or
        127.0.0.1 if there is only one. Test it with `nc -z ADDRESS PORT`; containers need the host's network.
      variants:
        - when: {app: sglang, several_machines: true}
          fix: >-
            Give every machine the same `--dist-init-addr`, that of node 0, and test it with `nc -z ADDRESS PORT`.
            Containers need the host's network.
        - when: {app: vllm}
          fix: Set `VLLM_HOST_IP` on each machine to its own reachable address, or to 127.0.0.1 if there is only one.
          changes: VLLM_HOST_IP
    - id: fewer-ranks-than-expected
      text: Fewer processes arrive than the run expects.
      fix: >-
        Check that the world size is the number of processes that you start, that each machine has its own node rank
        (`NODE_RANK`, not `RANK`), and that none of them stopped with an error of its own.
      likely: {mentions: 'clients joined|store based barrier|waitForInput'}
      variants:
        - when: {framework: vllm, several_machines: false}
          text: One of the server's own workers never arrived.
          fix: Look further up for its error, most often a full GPU, and check that there are as many GPUs as `--tp` says.
  sources: [https://github.com/gpustack/gpustack/issues/2125, https://docs.vllm.ai/en/latest/usage/troubleshooting.html]
  examples:
    ignore: ['requests.exceptions.ConnectTimeout: the client socket has timed out']

- id: server-worker-stalls
  category: nccl.timeout
  title: A GPU worker of the server stopped answering
  priority: -1
  match:
    - pattern: 'Watchdog timeout \(self\.watchdog_timeout='
      line: 'Watchdog timeout (self.watchdog_timeout=300)'
      context: 'python -m sglang.launch_server --tp 2'
      seen_in: sgl-project/sglang#4257
    - pattern: 'RPC call to \w+ timed out'
      line: 'TimeoutError: RPC call to execute_model timed out.'
      context: 'vllm serve some/model --tensor-parallel-size 2'
      seen_in: "vLLM's engine core, in logs that users posted"
    - pattern: 'Engine iteration timed out'
      line: 'Engine iteration timed out. This should never happen!'
      context: 'vllm serve some/model --tensor-parallel-size 2'
      seen_in: 'vllm 0.6.3: vllm/engine/async_llm_engine.py'
  when: [{framework: vllm, multi_gpu: true}, {framework: vllm, tensor_parallel_size: '>=2'}]
  summary: The timeout only reports it. One rank is stuck in a kernel or a collective, and the others wait for it.
  causes:
    - peer-to-peer-confirmed
    - nccl-under-graphs
    - kernels-still-compiling
    - server-compiles-model
    - use: nccl-peer-to-peer
      unless: [{stalls: later}, {on_one_machine: false}]
    - server-all-reduce-hangs
    - use: nccl-infiniband
      when: {rdma_shown: true}
      unless: [{stalls: later}, {mentions: 'Prefill batch'}]
    - server-graphs-off
  asks:
    - id: stuck-ranks
      unless: {mentions: 'py-spy|Thread \d+ \((idle|active)'}
      text: 'this for each worker while it hangs (after `pip install py-spy`):'
      command: py-spy dump --pid PID
  sources: [https://github.com/sgl-project/sglang/issues/4257, https://docs.vllm.ai/en/latest/usage/troubleshooting.html]
  examples:
    ignore: ['TimeoutError: RPC call to get_balance timed out.']

- id: collectives-differ
  category: nccl.timeout
  title: The ranks did not make the same collective call
  priority: 3
  match:
    - pattern: 'Detected mismatch between collectives on ranks'
      line: 'RuntimeError: Detected mismatch between collectives on ranks. Rank 1 is running collective: CollectiveFingerPrint(OpType=BROADCAST)'
      context: 'It runs on two GPUs.'
      seen_in: Lightning-AI/pytorch-lightning#19106
    - pattern: 'NCCL WARN Mismatched collective detected'
      line: 'init.cc:1247 NCCL WARN Mismatched collective detected, please check your collective calls at and around rank 39.'
      seen_in: NVIDIA/nccl#296
  when: {gpu_named: true}
  # After a failed transfer, NCCL's own check finds the ranks out of step too. NVIDIA's tests make the same calls everywhere.
  unless: [{mentions: 'Got completion [^\n]*(error|status)'}, {nccl_tests: true}]
  explains: [nccl.*]
  summary: The ranks do reach each other.
  causes:
    - id: check-stops-server
      when: {framework: vllm, mentions: 'Detected mismatch between'}
      text: The server's own ranks are out of step. torch checks that only under `TORCH_DISTRIBUTED_DEBUG=DETAIL`, and stops at the first difference.
      fix: Run without that variable, also in the image or the job's environment. If it hangs then, post `py-spy dump --pid PID` for each rank.
    - id: shapes-differ-between-ranks
      unless: [{framework: vllm}, {mentions: 'following aspects:\s+(Sequence number|Op type)'}]
      text: If only the shapes differ, each rank built that tensor or object from its own data, seed or settings.
      fix: Pad what is gathered to one size, and draw what must be equal, such as sampled hyperparameters, on global rank 0 alone.
      likely: {mentions: 'following aspects:\s+Tensor Tensor shapes'}
    - ranks-make-different-calls
  sources: [https://github.com/pytorch/pytorch/pull/100214, https://github.com/NVIDIA/nccl/issues/296]
  examples:
    ignore: ['Detected mismatch between the labels and the logits on my GPU']
