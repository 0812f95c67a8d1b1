# What NCCL says under `NCCL WARN` or `Last error:` about the network. The result code around it adds nothing.
- id: nccl-cannot-connect
  category: nccl.setup
  title: One rank cannot open a connection to another
  priority: 2
  match:
    - pattern: '(NCCL WARN|Net ?:|socket\w*Connect:) Connect to \S+ failed'
      line: 'socket.h:406 NCCL WARN Connect to 172.17.0.2<49089> failed : Connection refused'
      seen_in: tensorflow/tensorflow#56812
    - pattern: 'socket\w*Connect\w*:? [^\n]*(returned \d+|exceeded (error retry|timeouts|retries)|failed with error)'
      line: 'NCCL WARN ncclOsSocketPollConnect to 10.0.0.2<40342> failed with error No route to host'
      seen_in: NVIDIA/nccl:src/os/linux.cc
    - pattern: 'NCCL WARN[^\n]*Call to connect (failed|returned)'
      line: 'socket.h:361 NCCL WARN Call to connect failed : Connection refused'
      seen_in: 'NCCL 2.4.8: src/include/checks.h'
  when: {mentions: 'nccl'}
  explains: [nccl-cuda-error]
  causes:
    - id: address-of-container
      when: {on_one_machine: false, mentions: 'Connect to 172\.17\.0\.\d'}
      proven: true
      text: That address is on Docker's bridge network, which other machines cannot reach.
      fix: Start any containers with `--network host`, and set `NCCL_SOCKET_IFNAME` on each machine to the interface of their common network.
    - id: address-is-local
      when: {on_one_machine: false, mentions: 'Connect to (127\.|169\.254\.|fe80:)'}
      proven: true
      text: That is a loopback or link-local address, which is not routed to other machines.
      fix: On each machine, set `NCCL_SOCKET_IFNAME` to an interface whose first address in `ip addr` the others can ping.
    - id: ports-closed
      when: [{on_one_machine: false}, {mentions: 'No route to host'}]
      # A peer that was reached before and now refuses has ended.
      unless: {nccl_connected: true, mentions: 'Connection refused'}
      proven: {mentions: 'No route to host'}
      text: A firewall or a missing route blocks that address. NCCL listens on random ports, not only on the one that you chose.
      fix: >-
        Ping it from the machine that reports this. If it answers, allow all TCP ports between the machines (`firewalld`,
        `ufw`, security groups). If not, `NCCL_SOCKET_IFNAME` has to name an interface on a network that they share.
    - id: loopback-on-one-machine
      when: {on_one_machine: true, nccl_connected: false}
      changes: NCCL_SOCKET_IFNAME=lo
      text: NCCL picked an interface that takes no connections, such as a VPN's or one behind a firewall.
      fix: If all ranks are on one machine, run with {{env:NCCL_SOCKET_IFNAME=lo}}. If not, set that variable to the interface of their common network.
    - use: another-rank-died
      when: {mentions: 'Connection refused'}
  sources: [https://github.com/NVIDIA/nccl/issues/331, https://github.com/NVIDIA/nccl/issues/375, https://github.com/NVIDIA/nccl/issues/529]
  examples:
    match: ["ncclSystemError: System call failed.\nLast error:\nsocketStartConnect: Connect to 10.0.0.2<4711> failed : Software caused connection abort"]
    ignore: ['curl: Connect to example.org failed']

- id: nccl-finds-no-interface
  category: nccl.setup
  title: NCCL found no network interface to use
  priority: 2
  match:
    - pattern: 'Bootstrap ?: no socket interface found'
      line: 'NCCL WARN Bootstrap : no socket interface found'
      seen_in: NVIDIA/nccl:src/bootstrap.cc
  causes:
    - id: interface-does-not-exist
      text: '`NCCL_SOCKET_IFNAME` names an interface that this machine does not have.'
      fix: Look for it in the launch script, and remove it or set it to a name that `ip addr` shows.
  sources: [https://github.com/EvolvingLMMs-Lab/open-r1-multimodal/issues/7]
  examples:
    ignore: ['NCCL INFO Bootstrap : Using eth0:10.0.0.1<0>']

- id: rdma-peer-does-not-answer
  category: nccl.setup
  title: Packets between two InfiniBand or RoCE adapters get no answer
  priority: 4
  match:
    - pattern: 'Got completion [^\n]*(error |status=(IBV_WC_RETRY_EXC_ERR\()?)12\b'
      line:
        - 'NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129'
        - 'NCCL WARN NET/IB: Got completion from peer node2<40342> with status=IBV_WC_RETRY_EXC_ERR(12)'
      seen_in: NVIDIA/nccl#426, NVIDIA/nccl:src/transport/net_ib/p2p.cc
  explains: [nccl-cuda-error]
  summary: Code 12 means that the adapter ran out of retries.
  causes:
    - id: fabric-drops-packets
      when: [{ran_for_a_while: true}, {stalls: later}]
      proven: true
      text: Since it works for a while, either the peer died first, or the fabric drops packets or a link goes down.
      fix: >-
        Read the peer's log, and the error counters of both ports (`perfquery -x`, or `ethtool -S` for RoCE, which needs
        PFC or ECN). `NCCL_IB_TIMEOUT=22` rides out short stalls.
    - id: adapters-not-connected
      text: NCCL may have paired adapters that cannot reach each other, such as a storage port and a compute port.
      fix: >-
        Test each pair with `ib_write_bw -d DEVICE -a`, and list only those that pass in `NCCL_IB_HCA`; their names can
        differ between machines. If only large messages fail, compare the MTU of both ends and the switch.
      variants:
        - when: {reporter_says: '\bib_(write|send|read)_bw'}
          text: One pair that passes `ib_write_bw` does not show that all do, nor that the fabric holds under load.
          fix: >-
            Try it with `-a` for every pair of adapters that NCCL's log lists, and keep the others out of `NCCL_IB_HCA`. Compare
            the MTU of both ends and the switch, and on RoCE look for drops in `ethtool -S`.
    - use: roce-gid
      unless: {already_tried: NCCL_IB_GID_INDEX}
  sources: [https://github.com/NVIDIA/nccl/issues/426, https://github.com/NVIDIA/nccl/issues/709, https://github.com/NVIDIA/nccl/issues/1170]
  examples:
    ignore: ['NCCL WARN NET/IB : Got completion with error 4, opcode 0, len 12, vendor err 81']

- id: rdma-cannot-reach-gpu
  category: nccl.setup
  title: The network adapter was denied access to memory, most likely the GPU's
  priority: 5
  match:
    - pattern: 'Got completion [^\n]*(error |status=(IBV_WC_LOC_PROT_ERR\()?)4\b'
      line: 'NCCL WARN NET/IB : Got completion with error 4, opcode 0, len 32694, vendor err 81'
      seen_in: NVIDIA/nccl#523
    - pattern: 'Got completion [^\n]*(error |status=(IBV_WC_REM_OP_ERR\()?)11\b'
      line: 'NCCL WARN NET/IB : Got completion with error 11, opcode 2, len 1048576, vendor err 137'
      seen_in: NVIDIA/nccl#214
    - pattern: 'mlx5: \S+ got completion with error'
      line: 'mlx5: node1: got completion with error:'
      context: 'NCCL fails once nv_peer_mem is loaded.'
      seen_in: NVIDIA/nccl#304
  when: [{mentions: 'Got completion [^\n]*(error |status=(\w+\()?)(4|11)\b'}, {reporter_says: 'peer.?mem'}]
  explains: [nccl-cuda-error]
  causes:
    - id: acs-blocks-gpudirect
      text: PCIe ACS or the IOMMU usually stands in the way of GPUDirect RDMA.
      fix: >-
        If `sudo lspci -vvv | grep ACSCtl` shows `SrcValid+` on any bridge of any machine, turn off ACS and VT-d or the IOMMU
        in the BIOS. If this is the cause, `ib_write_bw --use_cuda=0` fails too, and a run with `NCCL_NET_GDR_LEVEL=LOC` passes.
      variants:
        - when: {reporter_says: '\b(vms?|virtual machines?|kvm|qemu|pass.?through)\b'}
          text: In a virtual machine, GPUDirect RDMA needs the host's help to translate addresses.
          fix: >-
            Keep ACS on there, and have ATS enabled on the adapters. Until then, `NCCL_NET_GDR_LEVEL=LOC` keeps InfiniBand and
            copies through host memory.
        - when: {reporter_says: '\bACS\b[^.\n]{0,30}\b(off|disabled|closed)|(disabled|turned off) (the |pcie? )*ACS\b'}
          text: With ACS off, what is left is the IOMMU, or the kernel module that hands GPU memory to the adapter.
          fix: >-
            Test without NCCL, with `ib_write_bw --use_cuda=0`. If that fails too, reinstall the GPU driver after the adapter's,
            and load its `nvidia-peermem` in place of any `nv_peer_mem`.
        - when: {machine_is_theirs: false}
          fix: >-
            Run with `NCCL_NET_GDR_LEVEL=LOC`, which copies through host memory. If that passes, ask whoever runs the machines to
            turn off ACS and VT-d or the IOMMU.
  sources: [https://github.com/NVIDIA/nccl/issues/214, https://github.com/NVIDIA/nccl/issues/304, https://github.com/NVIDIA/nccl/issues/629]
  examples:
    ignore: ['NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 4, vendor err 129']

- id: rdma-has-no-route
  category: nccl.setup
  title: An InfiniBand or RoCE adapter could not connect to its peer
  priority: 4
  match:
    - pattern: 'Call to ibv_modify_qp failed'
      line: 'NCCL WARN Call to ibv_modify_qp failed with error No such device'
      seen_in: NVIDIA/nccl#718
  causes:
    - use: roce-gid
      proven: {reporter_says: '\bgid|_gid'}
    - id: unconnected-adapter
      text: NCCL uses every active adapter, including those that do not reach the peer's.
      fix: Test each pair with `ib_write_bw -d DEVICE`, and list only those that pass in `NCCL_IB_HCA`.
      likely: {mentions: 'ibv_modify_qp failed[^\n]*timed out'}
    - rdma-not-needed
  sources: [https://github.com/NVIDIA/nccl/issues/718, https://github.com/NVIDIA/nccl/issues/769, https://github.com/NVIDIA/nccl/issues/1657]
  examples:
    ignore: ['NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE']

- id: rdma-memory-refused
  category: nccl.setup
  title: The InfiniBand driver refused to set up memory for NCCL
  priority: 4
  match:
    - pattern: 'Call to ibv_(reg_\w+|create_(cq|qp)) failed'
      line: 'ibvwrap.c:106 NCCL WARN Call to ibv_reg_mr failed'
      seen_in: tensorflow/tensorflow#51760
  causes:
    - id: dmabuf-unsupported
      when: {mentions: 'ibv_reg_dmabuf_mr failed'}
      proven: true
      changes: NCCL_DMABUF_ENABLE=0
      text: NCCL registers GPU memory through DMA-BUF since 2.13, and this adapter's driver refuses that.
      fix: Run with {{env:NCCL_DMABUF_ENABLE=0}}. GPUDirect RDMA then goes through the `nvidia-peermem` module, which must be loaded.
    - id: gpu-memory-not-registered
      when: {mentions: 'ibv_reg_mr\w* failed with error (Invalid argument|Bad address)'}
      proven: true
      text: This error points at the drivers for GPUDirect RDMA, not at a limit.
      fix: >-
        If a run with `NCCL_NET_GDR_LEVEL=LOC` passes, update the GPU driver and reload `nvidia-peermem`. If it does not,
        try `NCCL_IB_PCI_RELAXED_ORDERING=0`, which avoids a call that older InfiniBand libraries mishandle.
    - id: too-many-queues
      when: {reporter_says: 'all.?(to|2).?all', mentions: 'ibv_create_\w+ failed'}
      likely: {reporter_says: 'all.?reduce'}
      text: All-to-all connects every pair of ranks, which takes far more of the adapter's queues than all-reduce.
      fix: Compare with `max_cq` and `max_qp` in `ibv_devinfo -v`, look in `dmesg`, and take out any raised `NCCL_IB_QPS_PER_CONNECTION`.
    - id: locked-memory-limit
      unless: {mentions: 'memlock\W{1,3}(-1|unlimited)|ulimit -l unlimited|locked memory[^\n]*unlimited'}
      text: The limit on locked memory may be too low for this job.
      fix: >-
        `ulimit -l` must print `unlimited` inside the job itself. Set `memlock` to `unlimited` in `/etc/security/limits.conf` and log in
        again, or give Docker `--ulimit memlock=-1`.
      variants:
        - when: {mentions: 'slurm|\bsrun\b|sbatch'}
          fix: >-
            `srun bash -c "ulimit -l"` must print `unlimited`. Jobs inherit `memlock` from `slurmd` (`LimitMEMLOCK=infinity` in
            its unit), and from the login node unless given `--propagate=NONE`.
        - when: {kubernetes: true}
          fix: Give the container the `IPC_LOCK` capability in its `securityContext`, which lifts the `memlock` limit.
    - rdma-not-needed
  sources: [https://github.com/NVIDIA/nccl/issues/562, https://github.com/NVIDIA/nccl/issues/778, https://github.com/NVIDIA/nccl/issues/1842,
    https://github.com/SchedMD/slurm/blob/02aa5a1a20cd97a238801e99ecb7af1df0022e39/etc/slurmd.service.in]
  examples:
    ignore: ['NCCL WARN Failed to open libibverbs.so[.1]']

- id: nccl-ranks-disagree
  category: nccl.setup
  title: A rank received a message that its NCCL did not expect
  priority: 3
  match:
    - pattern: 'Mismatched NCCL version detected'
      line: 'NCCL WARN Mismatched NCCL version detected : rank 0 version 22304 rank 8 version 22501'
      seen_in: NVIDIA/nccl:src/init.cc
    - pattern: 'Message truncated : receiv(ed|ing) \d+ bytes instead'
      line: 'NCCL WARN Message truncated : received 256 bytes instead of 4'
      seen_in: NVIDIA/nccl#1176
    - pattern: 'with family \d+ is neither AF_INET'
      line: 'ncclSocketInit: connecting to address  with family 0 is neither AF_INET(2) nor AF_INET6(10)'
      context: 'NCCL fails on two nodes.'
      seen_in: NVIDIA/nccl#1267
    - pattern: 'NET/IB ?: [^\n]*collective mismatch error'
      line: 'NCCL WARN NET/IB : collective mismatch error local size 32768 remote 1048576'
      seen_in: NVIDIA/nccl#531
  unless: {on_one_machine: true, mentions: 'is neither AF_INET'}
  causes:
    - id: nccl-versions-differ
      text: The machines may load different versions of NCCL.
      fix: >-
        Compare the `NCCL version` that each machine prints with `NCCL_DEBUG=VERSION`, and install the same everywhere. A
        second `nvidia-nccl` package, or a copy on `LD_LIBRARY_PATH`, can replace the one that you expect.
      proven: {mentions: 'Mismatched NCCL version'}
    - id: nccl-settings-differ
      text: The ranks may have different `NCCL_` variables.
      fix: Compare them on all machines, `/etc/nccl.conf` included. Open MPI passes a variable to other machines only if `mpirun` names it with `-x`.
      likely: {mentions: 'receiving \d+ bytes instead|collective mismatch'}
    - id: sizes-differ
      when: {mentions: 'receiving \d+ bytes instead|collective mismatch', nccl_tests: false}
      likely: {nccl_tests: false}
      text: The ranks may pass tensors of different sizes to one collective, or call different ones.
      fix: Run with `NCCL_DEBUG=INFO` and `NCCL_DEBUG_SUBSYS=COLL`, and compare each rank's last calls and counts.
  sources: [https://github.com/NVIDIA/nccl/issues/1267, https://github.com/NVIDIA/nccl/issues/626, https://github.com/NVIDIA/nccl/issues/969]
  examples:
    ignore: ['The log message is truncated on my GPU node.']
