causes:
  nccl-peer-to-peer:
    unless:
      - {os: windows}
      - {known_to_help: --disable-custom-all-reduce}
      - {server_feature_blamed: true}
      # NVSwitches carry these transfers, and PCIe plays no part.
      - {mentions: 'X(\s+NV(12|18)){3}\s|80GB HBM3'}
      - {reporter_says: '(\b|x)(H20|B200)\b'}
      - {nccl_option_blamed: true}
      - {nproc_per_node: '1', on_one_machine: true, several_gpus_named: false}
    changes: NCCL_P2P_DISABLE=1
    text: Direct transfers between the GPUs may not work on this machine.
    fix: >-
      Test with {{env:NCCL_P2P_DISABLE=1}}, which costs speed. If that helps, the lasting fix is usually to turn off ACS or
      the IOMMU in the BIOS, or a newer driver.
    variants:
      - when: {data_parallel_alone: true, machine_is_theirs: false}
        fix: Use one GPU, or ask whoever runs the machine to turn off ACS or the IOMMU. `simpleP2P` from NVIDIA's CUDA samples tests the link.
      # One process copies between the GPUs itself, so NCCL's variables change nothing.
      - when: {data_parallel_alone: true}
        fix: >-
          Turn off ACS or the IOMMU in the BIOS (or boot with `iommu=pt`), and update the driver. `simpleP2P` from NVIDIA's
          CUDA samples tests the link.
      - when: {machine_is_theirs: false}
        fix: Test with {{env:NCCL_P2P_DISABLE=1}}, which costs speed. If that helps, keep it, and tell whoever runs the machine (ACS or the IOMMU is the usual reason).
        changes: NCCL_P2P_DISABLE=1

  peer-to-peer-confirmed:
    when:
      - {known_to_help: [NCCL_P2P_DISABLE=1, --disable-custom-all-reduce]}
      - {reporter_says: 'disable.custom.all.reduce\W+(\S+ ){0,5}(can (be )?(start|run|work)|starts|works|runs)'}
    unless:
      - {stalls: later, known_to_help: NCCL_P2P_DISABLE=1}
      - {reporter_says: '\beven (with|after) (setting )?\W?(NCCL_P2P|--disable-custom)'}
    proven: {gpu_named: true}
    text: Your workaround points at direct transfers between the GPUs, which this machine offers but does not carry out.
    fix: >-
      It is safe to keep, and only costs speed. To mend the machine, turn off ACS or the IOMMU in the BIOS and update
      the driver; `simpleP2P` from NVIDIA's CUDA samples tests the link.
    variants:
      - when: {machine_is_theirs: false}
        fix: It is safe to keep, and only costs speed. Whoever runs the machine can usually mend it by turning off ACS or the IOMMU.

  server-all-reduce-hangs:
    when: {framework: vllm}
    # Across machines the server does not use it.
    unless: [{on_one_machine: false}, {mentions: 'spans across nodes|deepspeed\.init'}, {server_feature_blamed: true}, {server_in_trainer: true},
      {experts_use_deepep: true}]
    changes: --disable-custom-all-reduce
    likely: {already_tried: NCCL_P2P_DISABLE=1}
    text: The server's own all-reduce may hang.
    fix: Add `--disable-custom-all-reduce`. It reads the other GPUs' memory directly, whatever NCCL's variables say.

  server-graphs-off:
    when: {framework: vllm}
    unless: [{server_feature_blamed: true}, {server_in_trainer: true}, {already_tried: --enforce-eager}]
    text: A CUDA graph may hang, or hide the kernel that does.
    fix: Start with `--enforce-eager` (`enforce_eager=True` in Python); it costs only speed.
    likely: {several_machines: true, stalls: later}
    variants:
      - when: {packages: {sglang: '>=1'}}
        fix: Start with `--disable-decode-cuda-graph --disable-prefill-cuda-graph`; it costs only speed.
      - when: {app: sglang}
        fix: Start with `--disable-cuda-graph`; it costs only speed.

  server-compiles-model:
    when: {app: sglang, mentions: 'launch_server[^\n]*--enable-torch-compile|(?m)^\s*--enable-torch-compile|enable_torch_compile=True'}
    likely: {app: sglang}
    unless: {stalls: later, ran_for_a_while: true}
    changes: no_compile
    text: With `--enable-torch-compile`, one rank can compile for longer than the others wait.
    fix: Run once without it.

  nccl-under-graphs:
    when: {framework: vllm, several_machines: true, known_to_help: enforce_eager}
    proven: {known_to_help: enforce_eager}
    text: Since it runs without CUDA graphs, NCCL fails only where a graph holds a collective between machines.
    fix: Install a newer `nvidia-nccl` package on every machine, even past torch's pin, or use the server's own image.

  kernels-still-compiling:
    when: {framework: vllm, mentions: 'Loading JIT ops|DeepGEMM JIT|build_and_load'}
    unless: [{stalls: later}, {mentions: 'Finished loading JIT ops', ended_in: known}]
    text: A kernel is being compiled on first use, or waits on the lock that an interrupted build left.
    fix: Delete `~/.cache/flashinfer` and start again, in SGLang with `--watchdog-timeout 1800`.
    proven: [{nvcc_vs_torch: major}, {reporter_says: '\bjit\b'}, {mentions: 'build_and_load'}]
    variants:
      - when: {nvcc_vs_torch: major}
        text: Kernels are being compiled on first use, and your `nvcc` {{nvcc}} does not fit torch's CUDA {{torch_cuda}}.
        fix: Point `CUDA_HOME` at a toolkit of version {{torch_cuda}}, delete `~/.cache/flashinfer`, and start again.

  nccl-nvls:
    when: [{mentions: 'nvls\.cc'}, {capability: ['9.0', '10.0', '10.3']}]
    changes: NCCL_NVLS_ENABLE=0
    likely: {mentions: 'nvls\.cc:\d+ (\(\w+\) )?NCCL WARN'}
    text: Multicast over the NVSwitches (NVLS) may not work on this machine.
    unless: {mentions: 'H100.(PCIe|NVL)|GH200'}
    fix: Try {{env:NCCL_NVLS_ENABLE=0}}. If that helps, the host's fabric manager needs a restart, and its GPUs a reset.
    variants:
      - when: {mentions: 'nvls\.cc:\d+ (\(\w+\) )?NCCL WARN'}
        text: NCCL cannot set up multicast over the NVSwitches (NVLS).

  nccl-before-rtx-50:
    when:
      - {capability: '12.0', mentions: 'NCCL version 2\.(2[0-5]\.|26\.2\b)|nccl(-cu12)?==2\.(2[0-5]\.|26\.2\b)'}
      - {reporter_says: '\b50[6-9]0', mentions: 'NCCL.version[ =]2\.(2[0-5]\.|26\.2\b)'}
    likely: {gpu_named: true}
    text: This NCCL is too old for several RTX 50 cards.
    fix: 'Upgrade it, even past torch''s pin:'
    command: python -m pip install --upgrade nvidia-nccl-cu12

  nccl-cumem:
    unless: [{torch: '<2.2'}, {nccl_allocator: plain}, {tensorflow: '<2.16'}, {framework: caffe}]
    likely: {os: wsl}
    text: Newer NCCL releases allocate memory in a way that WSL, and some containers and virtual machines, do not support.
    fix: Try {{env:NCCL_CUMEM_HOST_ENABLE=0}} and {{env:NCCL_CUMEM_ENABLE=0}}.
    changes: NCCL_CUMEM_HOST_ENABLE=0
    variants:
      - when: {already_tried: NCCL_CUMEM_ENABLE=0}
        fix: Set {{env:NCCL_CUMEM_HOST_ENABLE=0}} too, which is a separate switch.
        changes: NCCL_CUMEM_HOST_ENABLE=0

  nccl-interface:
    unless:
      - {nccl_connected: true, nccl_interface: network}
      - {interface_chosen: true, nccl_connected: true}
      - {interface_chosen: true, on_one_machine: true}
      - {nccl_option_blamed: true}
      - {versions_compared: true}
    text: NCCL may have picked a network interface on which the ranks cannot reach each other.
    fix: >-
      On one machine, try {{env:NCCL_SOCKET_IFNAME=lo}}. On several, set it to the interface that `ip addr` shows for their
      common network.
    variants:
      - when: {on_one_machine: false, nccl_interface: [docker0, virbr0, lo]}
        text: The log shows that NCCL uses `{{nccl_interface}}`, which the other machines cannot reach.
        fix: On every machine, set `NCCL_SOCKET_IFNAME` to the interface that `ip addr` shows for their common network.
      - when: {on_one_machine: false, app: vllm}
        unless: {interface_chosen: true}
        fix: >-
          On every machine, set `VLLM_HOST_IP` to its own address, and `NCCL_SOCKET_IFNAME` and `GLOO_SOCKET_IFNAME` to
          the interface that has it, before Ray or the server starts. Containers need `--network host`.
      - when: {interface_chosen: true}
        text: The interface that you set may not connect the machines, or a firewall blocks the random ports that NCCL listens on.
        fix: Check that the machines can ping each other on it, and allow all TCP ports between them.
      - when: {on_one_machine: false}
        fix: >-
          On every machine, set `NCCL_SOCKET_IFNAME` to the interface that `ip addr` shows for their common network. All TCP
          ports must be open between them, since NCCL picks its own.

  nccl-infiniband:
    when: [{on_one_machine: false}, {rdma_blamed: true}]
    unless: [{server_feature_blamed: true}, {nccl_option_blamed: true}, {versions_compared: true}, {mentions: 'NET/IB ?: No device|Failed to open libibverbs'}]
    changes: NCCL_IB_DISABLE=1
    text: If the machines have InfiniBand or RoCE, NCCL uses it even where those adapters cannot reach each other.
    fix: >-
      Test with {{env:NCCL_IB_DISABLE=1}}, which is much slower. If that helps, list only the connected adapters in
      `NCCL_IB_HCA`.
    variants:
      - when: {rdma_shown: true}
        text: Some of the adapters may not reach each other, or not the GPUs.
        fix: >-
          Test each pair with `ib_write_bw -d DEVICE`, and list those that pass in `NCCL_IB_HCA`. If it then runs only with
          `NCCL_NET_GDR_LEVEL=LOC`, turn off PCIe ACS.
        changes: NCCL_NET_GDR_LEVEL

  roce-gid:
    unless: {mentions: 'mlx\w+:1/IB \[RO\]|:1/IB ; OOB'}
    text: On RoCE, the GID index may select an address that is missing or not routed, such as a link-local `fe80::` one.
    fix: >-
      NCCL 2.21 and later choose it themselves, so leave `NCCL_IB_GID_INDEX` unset. With an older NCCL, set it to the
      index that `show_gids` lists for v2 and the adapter's IPv4 address, which can differ in each machine or pod.

  rdma-not-needed:
    when: {on_one_machine: true, nccl_tests: false}
    unless: {reporter_says: 'infiniband|\b(ib|roce|rdma|gid)\b|_gid|all.?to.?all'}
    changes: NCCL_IB_DISABLE=1
    text: A job on a single machine does not need InfiniBand.
    fix: On one machine, run with {{env:NCCL_IB_DISABLE=1}}, which avoids the failing call.

  ranks-make-different-calls:
    unless: [{framework: vllm}, {stalls: at-start}, {nccl_tests: true}, {data_parallel_alone: true}, {nccl_option_blamed: true}]
    proven: [{skips_batches: true, multimodal: false}, {sharded_by: known, saves_on_one_rank: true, multimodal: false}]
    likely: [{stalls: later}, {ran_for_a_while: true}, {app: deepspeed, moe_model: true}, {app: deepspeed, multimodal: true}]
    text: The ranks may not make the same calls.
    fix: >-
      Give every rank the same number of batches, and look for a skipped batch, a data-dependent branch, or a save or
      metric that only rank 0 runs although it needs all ranks.
    variants:
      - when: {pairs_ranks: true}
        text: A send or a receive waits for ever unless its peer makes the matching call.
        fix: >-
          Print each rank's peers and sizes just before the call. What one rank sends to another must be what that one
          expects from it, in the same order, and one unmatched call holds up its whole batch.
      - when: [{app: deepspeed, multimodal: true}, {trainer: known, multimodal: true}, {multimodal: true, mentions: 'ALLGATHER_BASE'}, {sharded_by: known, reporter_says: 'text.only|pure.text|纯文本'}]
        fix: >-
          A rank whose batch has no image, video or audio skips that encoder, and the others wait for it. Train on one
          kind of sample to confirm it; then pass a dummy input through the encoder and add its output times 0, or use ZeRO-2.
        unless: {mentions: 'zero2\w*\.json|ds_z2|"stage": ?2\b'}
      - when: [{app: deepspeed, multimodal: true}, {trainer: known, multimodal: true}, {multimodal: true, mentions: 'ALLGATHER_BASE'}, {sharded_by: known, reporter_says: 'text.only|pure.text|纯文本'}]
        fix: >-
          A rank whose batch has no image, video or audio computes no gradients for that encoder or its projector, and the others
          wait for them. Train on one kind of sample to confirm it; then pass a dummy input through both and add the output times 0.
      - when: {skips_batches: true}
        text: A rank that skips a batch makes one call fewer than the others, which then wait for it.
        fix: Let all ranks skip together. Before `backward()`, `all_reduce` a flag that says whether to skip, and skip on every rank if any has set it.
      - when: {app: deepspeed, moe_model: true}
        fix: >-
          An expert that gets no token on one rank is skipped there, and the others wait for it. Use ZeRO-2, or make the
          MoE block a leaf with `deepspeed.utils.set_z3_leaf_modules`. If ZeRO-2 hangs too, train without DeepSpeed.
      - when: {app: deepspeed, mentions: '\.generate\('}
        unless: {mentions: 'synced_gpus'}
        fix: Under ZeRO-3, a rank whose text ends early leaves `generate` while the others need it. Pass `synced_gpus=True`, on every rank.
      - when: [{sharded_by: known, saves_on_one_rank: true}, {sharded_by: known, reporter_says: '\b(when|while|during|at)\b[^.\n]{0,25}\bsav(e|ed|ing)\b|保存'}]
        text: Saving gathers the sharded weights, which all ranks have to do together.
        fix: Call `save_checkpoint` or `state_dict()` on every rank, outside any test for rank 0, and let only that one write the file.
      - when: {app: deepspeed, mentions: 'zero.?(stage.?)?3|stage3|ds_z3'}
        fix: >-
          Under ZeRO-3 every rank must run the same modules at every step. Look for a batch that skips some (no image, an
          unused expert), and for `generate` or a save on rank 0 alone. ZeRO-2 shows whether this is it.
      - when: {one_rank_works_alone: true}
        text: What rank 0 runs alone may wait for the others, as a gathered metric does, or a forward pass through the DDP wrapper.
        fix: Call `model.module` there, or run that code on all ranks and let only rank 0 write the result.
      - when: {uneven_batches: true}
        text: The ranks probably get different numbers of batches, so some finish the epoch while the others wait.
        fix: Give every rank the same fixed number of steps in an epoch, or run the loop inside DDP's `with model.join():`.

  another-rank-died:
    text: Another rank failed first.
    fix: Find the earliest error in the logs of all ranks and machines; a rank that ran out of RAM may leave none.
    variants:
      - when: {error_above: known}
        text: Another rank failed first, with the `{{error_above}}` in your log.
        fix: Mend that one. The other ranks only waited for it.
      - when: {ray: true}
        fix: Find the earliest error in `/tmp/ray/session_latest/logs` on every machine; a worker that ran out of RAM leaves none.

  one-gpu-per-rank:
    unless: {nccl_tests: true}
    text: The ranks do not each select their own GPU.
    fix: >-
      Call `torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))` before any other CUDA or distributed call, and remove
      any fixed `cuda:0` or `CUDA_VISIBLE_DEVICES` from the code.
    variants:
      - when: [{engine: other}, {framework: vllm}, {mentions: 'vllm|sglang'}]
        fix: Give each process the GPU of its local rank, and check that `CUDA_VISIBLE_DEVICES` lists them all.

  more-ranks-than-gpus:
    text: More processes are started than there are visible GPUs.
    fix: >-
      Set the launcher's count (`--nproc_per_node`, `--num_processes` or the config's number of GPUs) to the number of
      GPUs that this job can see.
    variants:
      - when: {framework: vllm, several_machines: true}
        text: Each machine needs its share of the GPUs, and one of them sees fewer.
        fix: >-
          Check `nvidia-smi -L` inside every container or pod: it must list the tensor-parallel size divided by the number
          of machines.
      - when: {framework: vllm}
        text: The tensor-parallel size is {{tensor_parallel_size}}, and needs that many visible GPUs.
        fix: Lower it, or pass more GPUs to the job (`CUDA_VISIBLE_DEVICES`, and `--gpus` in Docker).
      - when: [{framework: vllm}, {mentions: 'tensor.parallel'}]
        fix: Lower the tensor-parallel size to the number of GPUs that this job can see.
      - when: {engine: other}
        fix: Start one process for each GPU that this job can see.
      - when: {gpu_count: known}
        fix: >-
          Set the launcher's count (`--nproc_per_node`, `--num_processes` or the config's number of GPUs) to at most
          {{gpu_count}}, and to no more than `CUDA_VISIBLE_DEVICES` lists.

  one-gpu-would-do:
    unless: [{framework: vllm}, {on_one_machine: false}, {nccl_tests: true}, {programs_nccl: true}, {sharded_by: known}, {tried_one_gpu: true}]
    changes: one_gpu
    text: One GPU may be enough, and needs no NCCL.
    fix: Run a single process with {{env:CUDA_VISIBLE_DEVICES=0}}. That also shows whether the rest of the set-up works.

  fork-in-vllm:
    when: {app: vllm}
    changes: VLLM_WORKER_MULTIPROC_METHOD=spawn
    text: vLLM forks its workers after your code has touched CUDA.
    fix: Run with {{env:VLLM_WORKER_MULTIPROC_METHOD=spawn}}, and create the engine under `if __name__ == "__main__":`.

  fork-in-loader:
    when: [{failed_in: dataloader}, {engine: torch, mentions: 'DataLoader|num_workers'}]
    unless: {framework: vllm}
    proven: {mentions: 'Caught \w+ in DataLoader worker'}
    text: The data set or its collate function uses the GPU.
    options:
      - return CPU tensors from it and move them in the training loop
      - {fix: set `num_workers=0`, changes: num_workers=0}

  fork-start-method:
    text: The workers are forked, which is the usual default on Linux.
    fix: Call `multiprocessing.set_start_method("spawn")` first thing under `if __name__ == "__main__":`.
    changes: spawn
    unless: {app: vllm}
    variants:
      - when: {app: sglang}
        fix: Update SGLang, whose current releases spawn them. From Python, start it before anything else touches CUDA.
        changes: update
      - when: {mentions: 'use_multiprocessing'}
        text: Keras forks its data workers, and the generator calls TensorFlow.
        options:
          - keep `tf` calls out of the generator
          - {fix: pass `use_multiprocessing=False`, changes: use_multiprocessing=False}
          - load the data with `tf.data`
      - when: {mentions: 'celery'}
        text: Celery forks its workers.
        fix: Start it with `--pool=solo` or `--pool=threads`, or import GPU libraries and load the model inside the task.
      - when: {mentions: 'gunicorn|uwsgi'}
        text: The web server forks its workers after loading the model.
        fix: 'Load it in each worker: drop `--preload` in Gunicorn, or set `lazy-apps` in uWSGI.'
      - when: {mentions: 'notebook_launcher'}
        text: The notebook touched CUDA before `notebook_launcher` forked.
        fix: Restart the kernel, and keep all GPU code and imports such as bitsandbytes inside the launched function.

  fork-early-cuda:
    unless: {mentions: 'use_multiprocessing|vllm serve|sglang\.launch_server'}
    text: An import or an early check starts CUDA in the parent.
    fix: Move GPU checks, model loading and imports of GPU libraries into the worker.
