- id: nccl-cuda-error
  category: nccl.cuda
  title: A CUDA call failed inside NCCL
  match:
    - pattern: 'ncclUnhandledCudaError'
      line: 'ncclUnhandledCudaError: Call to CUDA function failed.'
      seen_in: HRNet/HRNet-Semantic-Segmentation#224
    - pattern: 'unhandled cuda error'
      line: 'ncclCommInitRank failed: unhandled cuda error'
      seen_in: horovod/horovod#3625
    - pattern: 'NCCL WARN Cuda failure'
      line: "enqueue.cc:47 NCCL WARN Cuda failure 'named symbol not found'"
      seen_in: NVIDIA/nccl#1528
  ignore:
    - pattern: '(\breturn|\bcase|[=?]) nccl\w+(Error|Usage|Argument)\b'
      line: 'if (ret != ncclSuccess) return ncclUnhandledCudaError;'
  summary:
    - when: {nccl_gave_reason: false}
      text: NCCL hides the CUDA error itself unless its debug output is on.
  causes:
    - nccl-before-rtx-50
    - id: nccl-lacks-gpu
      when: {mentions: 'Cuda failure (\d+ )?.(named symbol not found|invalid device function)'}
      proven: true
      text: This NCCL was not compiled for your GPU.
      fix: Install a build that covers it, or compile NCCL with the GPU's architecture in `NVCC_GENCODE`.
    - id: no-room-for-buffers
      unless: [{mentions: 'Cuda failure (\d+ )?.[a-np-z]'}, {nccl_gave_reason: true}, {nccl_tests: true}, {programs_nccl: true}]
      text: A GPU may have no memory left for NCCL's buffers.
      options:
        - stop whatever else `nvidia-smi` shows on the job's GPUs
        - {fix: leave some room with a smaller batch, changes: batch_size, unless: {framework: vllm}}
        - {fix: leave some room with a smaller KV cache, changes: gpu_memory_utilization, when: {framework: vllm}}
    - id: unsuitable-nccl-build
      text: The NCCL or CUDA build may not suit the driver or the GPU.
      fix: >-
        Compare the CUDA version in the `NCCL version` line of its debug log with yours, and install the NCCL for yours if they
        differ. Check that no other NCCL comes first on `LD_LIBRARY_PATH`.
      likely: {engine: other}
      unless: [{mentions: 'Out of bounds values : 0 OK'}, {nccl_gave_reason: true}, {programs_nccl: true}, {stalls: later}]
    - id: tensorflow-reduces-otherwise
      when: {framework: tensorflow}
      unless: {mentions: 'ReductionToOneDevice|HierarchicalCopy'}
      text: TensorFlow can do without NCCL on one machine.
      fix: Create the strategy with `cross_device_ops=tf.distribute.ReductionToOneDevice()`, which is somewhat slower.
    - use: nccl-peer-to-peer
      # What NVIDIA's own test prints when the transfers work.
      unless: [{mentions: 'Out of bounds values : 0 OK'}, {nccl_gave_reason: true}, {programs_nccl: true}, {stalls: later}, {capability: ['9.0', '10.0']}]
    - use: nccl-nvls
      when: [{nccl_gave_reason: false, programs_nccl: false}, {mentions: 'nvls\.cc:\d+ (\(\w+\) )?NCCL WARN'}]
      proven: {mentions: 'nvls\.cc:\d+ (\(\w+\) )?NCCL WARN'}
    - use: nccl-cumem
      when: [{os: wsl}, {container: true}]
      unless: [{nccl_gave_reason: true}, {programs_nccl: true}]
    - use: one-gpu-per-rank
      when: {framework: torch}
      unless: [{nccl_gave_reason: true}, {data_parallel_alone: true}, {mentions: 'set_device'}]
  asks:
    - {use: nccl-debug, unless: [{nccl_gave_reason: true}, {reporter_says: '\b(?-i:cuda[A-Z]\w+)\W+fails'}]}
    - {use: environment, unless: [{nccl_gave_reason: true}, {nccl_tests: true}, {programs_nccl: true}]}
  sources:
    - https://github.com/NVIDIA/nccl-tests/issues/291
    - https://github.com/hiyouga/LlamaFactory/issues/1169
    - https://github.com/ray-project/ray_lightning/issues/24
  examples:
    match:
      - 'RuntimeError: NCCL Error 1: unhandled cuda error'
    ignore: ['NCCL INFO cudaDriverVersion 12000']

- id: nccl-transport-refused
  category: nccl.cuda
  title: The driver refused a way for NCCL to connect the GPUs
  priority: 3
  match:
    - pattern: 'Cuda failure (\d+ )?.invalid argument.'
      line: "transport/nvls.cc:157 NCCL WARN Cuda failure 1 'invalid argument'"
      seen_in: vllm-project/vllm#6732
    - pattern: 'Cuda failure (\d+ )?.(operation not supported|the operation cannot be performed in the present state).'
      line: "NCCL WARN Cuda failure 801 'operation not supported'"
      seen_in: 'NVIDIA/nccl:src/include/cudawrap.h'
    - pattern: 'Failed to bind NVLink SHARP \(NVLS\) Multicast memory'
      line: 'transport/nvls.cc:284 NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152'
      seen_in: NVIDIA/nccl:src/transport/nvls.cc
  when: {mentions: 'nccl'}
  explains: [fault.launch-config, cuda-operation-not-supported]
  summary: This call is NCCL's own, so the program's kernels and tensor shapes are not at fault.
  causes:
    - use: nccl-nvls
      proven: {mentions: 'nvls\.cc:\d+ (\(\w+\) )?NCCL WARN'}
    - id: fabric-manager-at-fault
      when: {mentions: 'nvls\.cc:\d+ (\(\w+\) )?NCCL WARN', already_tried: NCCL_NVLS_ENABLE=0}
      proven: true
      text: The failing call sets up multicast over the NVSwitches, which the host's fabric manager runs.
      fix: >-
        Check `systemctl status nvidia-fabricmanager` on the host; its version must be the driver's. Once no job is using the GPUs, stop that service, reset the GPUs
        and start it again, or reboot.
      variants:
        - when: {machine_is_theirs: false}
          fix: Run on another node, and ask the administrators to restart `nvidia-fabricmanager` on this one and reset its GPUs.
    - id: no-unified-memory
      unless: {mentions: 'NCCL version 2\.(1?\d|2[0-2])\.'}
      when: {mentions: 'Cuda failure (801 )?.operation not supported'}
      likely: {mentions: 'init\.cc:\d+|vgpu|\bgrid\b|hypervisor|\b[AL]\d+S?-\d+[CQ]\b'}
      text: Since 2.23 NCCL needs CUDA's memory pools, which a virtual GPU has only with unified memory.
      fix: On a vGPU, have the host's admin enable unified memory (the plugin parameter `enable_uvm=1`), or use an NCCL before 2.23.
    - nccl-cumem
    - use: nccl-peer-to-peer
      unless: {mentions: '(init|topo|xml)\.\w+:\d+ NCCL WARN Cuda'}
    - id: gpus-hidden-from-each-other
      when: [{kubernetes: true}, {reporter_says: '\bcontainers\b'}]
      text: The ranks of one machine sit in separate containers, and cannot see each other's GPUs.
      fix: Run them in one container that has all the GPUs.
  asks:
    - {use: nccl-debug, unless: {mentions: 'NCCL WARN Cuda failure'}}
  sources: [https://github.com/NVIDIA/nccl/issues/1672, https://github.com/NVIDIA/nccl/issues/846,
    https://docs.nvidia.com/ai-enterprise/release-8/latest/infra-software/vgpu/features/uvm.html]
  examples:
    match: ["ncclUnhandledCudaError: Call to CUDA function failed.\nLast error:\nCuda failure 1 'invalid argument'"]
    ignore: ['RuntimeError: CUDA error: invalid argument']

- id: nccl-under-wsl
  category: nccl.cuda
  title: WSL refused a way for NCCL to connect the GPUs
  priority: 3
  match:
    - pattern: 'Cuda failure (999 )?.unknown error.'
      line: "include/alloc.h:112 NCCL WARN Cuda failure 999 'unknown error'"
      context: 'It runs in WSL2 on two GPUs.'
      seen_in: NVIDIA/nccl#1653
  when: {os: wsl, mentions: 'nccl'}
  explains: [hardware.unknown-error]
  causes: [nccl-cumem, nccl-peer-to-peer, one-gpu-would-do]
  sources: [https://github.com/NVIDIA/nccl/issues/1653]
  examples:
    ignore: ["It runs in WSL2.\nRuntimeError: CUDA error: unknown error"]

- id: nccl-peer-access
  category: nccl.setup
  title: The GPUs cannot reach each other's memory
  priority: 2
  match:
    - pattern: 'peer access is not supported between these two device'
      line: "Failed: Cuda error custom_all_reduce.cuh:307 'peer access is not supported between these two devices'"
      seen_in: sgl-project/sglang#1509
    - pattern: 'peer access (has not been|is already) enabled'
      line: ['CUDA error: peer access has not been enabled', 'CUDA error: peer access is already enabled']
      seen_in: ggml-org/llama.cpp#10152, ggml-org/llama.cpp#5347
    - pattern: 'cudaErrorPeerAccessUnsupported'
      line: 'cudaErrorPeerAccessUnsupported'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
    - pattern: 'CUDA_ERROR_PEER_ACCESS_UNSUPPORTED'
      line: 'CUDA_ERROR_PEER_ACCESS_UNSUPPORTED'
      seen_in: 'nvidia-cuda-runtime 13.0.96: cuda.h'
    - pattern: 'doesn.t support faster communication broadband via P2P'
      line: "NotImplementedError: Using RTX 4000 series doesn't support faster communication broadband via P2P or IB."
      seen_in: 'accelerate 1.15.0: accelerate/state.py'
    - pattern: 'CUDA_ERROR_TOO_MANY_PEERS'
      line: 'failed to enable peer access from 0x618ae70 to 0x9163340: CUDA_ERROR_TOO_MANY_PEERS: peer mapping resources exhausted'
      seen_in: 'tensorflow/tensorflow#49730'
    - pattern: 'peer mapping resources exhausted'
      line: 'CUDA error: peer mapping resources exhausted'
      seen_in: 'nvidia-cuda-runtime 13.0.96: libcudart.so.13'
  ignore:
    - pattern: 'Setup Custom allreduce failed'
      line: 'Setup Custom allreduce failed with CUDART error: peer access is not supported between these two devices.'
    - pattern: 'Program hit cudaError'
      line: '========= Program hit cudaErrorPeerAccessUnsupported (error 217)'
  explains: [nccl.cuda]
  causes:
    - id: accelerate-refuses-p2p
      text: Accelerate refuses direct transfers on these cards.
      # It counts the cards with `nvidia-smi`, so hiding all but one does not get past the check.
      fix: Start with `accelerate launch`, or set both {{env:NCCL_P2P_DISABLE=1}} and {{env:NCCL_IB_DISABLE=1}}, even if you use only one GPU.
      when: {mentions: 'communication broadband'}
      proven: true
    - id: too-many-peers
      text: A GPU can have only eight peers over PCIe.
      fix: >-
        The framework connects all the GPUs that a process sees, whatever NCCL's variables say. Show each process at most
        eight with `CUDA_VISIBLE_DEVICES`; to use more, start one process for each GPU.
      when: {mentions: 'peer mapping resources|TOO_MANY_PEERS'}
      proven: true
    - id: custom-all-reduce
      text: The server's own all-reduce needs direct access, which these GPUs or this virtual machine do not offer.
      fix: Add `--disable-custom-all-reduce`, so that NCCL does that work.
      changes: --disable-custom-all-reduce
      when: {framework: vllm}
      proven: {mentions: 'custom_all_reduce\.cu'}
      variants:
        - when: {app: sglang}
          options:
            - {fix: add `--enable-p2p-check` (SGLang takes that access for granted), changes: --enable-p2p-check}
            - {fix: add `--disable-custom-all-reduce`, changes: --disable-custom-all-reduce}
    - id: peer-state-mishandled
      when: {mentions: 'peer access (has not been|is already) enabled'}
      proven: true
      text: The program lost track of whether direct access is on, which is its bug and not the machine's.
      fix: Update it, or show it one GPU with `CUDA_VISIBLE_DEVICES`.
      variants:
        - when: {framework: llamacpp, named_feature: row-split}
          fix: Use `--split-mode layer` until a build mends that.
          changes: --split-mode=layer
        - when: {framework: llamacpp}
          unless: {app: ollama}
          fix: Update llama.cpp. If it stays, build it with `-DGGML_CUDA_NO_PEER_COPY=ON`.
    - id: ggml-peer-copies
      text: llama.cpp copies directly between the GPUs.
      fix: Build it with `-DGGML_CUDA_NO_PEER_COPY=ON`.
      changes: GGML_CUDA_NO_PEER_COPY
      when: {framework: llamacpp}
      unless: {mentions: 'peer access (has not been|is already) enabled'}
      proven: {framework: llamacpp}
      variants:
        - when: {app: ollama}
          text: Ollama's runner copies directly between the GPUs.
          fix: Update Ollama. If it stays, name one GPU in the server's `CUDA_VISIBLE_DEVICES`, and restart it.
          changes: [update, CUDA_VISIBLE_DEVICES]
    - nccl-peer-to-peer
    - id: cumem-host-buffers
      text: Newer NCCL releases try direct access for their host buffers too.
      fix: Try {{env:NCCL_CUMEM_HOST_ENABLE=0}}.
      changes: NCCL_CUMEM_HOST_ENABLE=0
      when: {mentions: 'nccl'}
      likely: {mentions: 'shm\.cc:\d+ NCCL WARN|cumem'}
  sources:
    - https://github.com/ray-project/ray/pull/64109
    - https://github.com/ray-project/ray_lightning/issues/24
  examples:
    match: ['transport/p2p.cc:238 NCCL WARN failed to open CUDA IPC handle : 217 peer access is not supported between these two devices']
    ignore: ['NCCL INFO P2P is disabled between connected GPUs 2 and 1.']
