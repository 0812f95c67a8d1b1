# The work is spread over the GPUs otherwise than the reporter meant.
- id: job-lands-on-other-gpu
  category: other
  title: The job runs on another GPU than the one you named
  told: wrong_gpu_taken
  when: {mentions: 'CUDA_VISIBLE_DEVICES|\bgpu.?ids?\b|--(gpu|device)|指定'}
  unless: [{framework: [vllm, llamacpp]}, {ray: true}]
  causes:
    - id: variable-set-too-late
      when: {mentions: 'environ'}
      proven: {reporter_says: '\bimport'}
      text: '`CUDA_VISIBLE_DEVICES` is read when CUDA is first used, which an import can do. Setting it later has no effect.'
      fix: Set it in the shell before you start Python, or above all imports. That GPU is then called `cuda:0`.
    - id: gpus-numbered-by-speed
      proven: {reporter_says: 'nvidia-smi (lists|numbers)|according to nvidia-smi|swapped|reversed|flipped|opposite'}
      text: CUDA numbers the fastest GPU first, while `nvidia-smi` goes by slot.
      fix: Run with {{env:CUDA_DEVICE_ORDER=PCI_BUS_ID}}, and the numbers agree.
      changes: CUDA_DEVICE_ORDER=PCI_BUS_ID
    - id: visible-gpus-renumbered
      unless: {mentions: 'environ'}
      text: The GPUs that `CUDA_VISIBLE_DEVICES` names are counted from 0 again, and the code may set that variable itself.
      fix: Go by `nvidia-smi`, not by the program's `cuda:0`. If it is wrong there too, search the code for the variable.
  sources: [https://github.com/nanoporetech/bonito/issues/120, https://github.com/pytorch/pytorch/issues/3900]
  examples:
    match: ['With CUDA_VISIBLE_DEVICES=1, why does it run on the wrong GPU?']
    ignore: ['Did I buy the wrong GPU to run this?']

- id: kernel-ignores-chosen-gpu
  category: other
  title: A custom kernel probably runs on GPU 0, wherever its tensors are
  told: only_first_gpu_works
  when: {engine: torch, mentions: '\bcuda:[1-9]'}
  unless: [{framework: vllm}, {message_posted: true}, {mentions: 'set_device|CUDAGuard'}]
  causes:
    - id: device-guard-missing
      text: Moving tensors to another GPU does not make it the current one, and an extension launches on the current one.
      fix: >-
        Make the call inside `with torch.cuda.device(x.device):`, where `x` is its input. The lasting fix is a
        `c10::cuda::CUDAGuard` for that device in the extension's C++ function.
  sources: [https://github.com/pytorch/pytorch/issues/76586, https://github.com/IDEA-Research/GroundingDINO/issues/103]
  examples:
    match: ['Why does the operator only work on cuda:0? On cuda:1 it returns zeros.']
    ignore: ['Why does the progress bar only work on rank 0? The other one runs on cuda:1.']

- id: first-gpu-takes-extra
  category: other
  title: The first GPU gets more than its share
  priority: 1
  told: first_gpu_crowded
  when: {engine: torch}
  unless: [{framework: vllm}, {gpu_library: [ollama, llamacpp, tensorflow, jax, paddle, onnxruntime]}, {split_by_device_map: true},
    {reporter_says: 'tensor.parallel|model.parallel|parallelize'}]
  explains: [job-lands-on-other-gpu, gpu-out-of-memory-retold, only-one-gpu-works]
  causes:
    - id: data-parallel-gathers
      when: {mentions: '\bDataParallel\b'}
      unless: {mentions: 'distributed.?data.?parallel|\bDDP\b|torchrun'}
      proven: true
      text: '`DataParallel` gathers all outputs on the first GPU, and the loss is computed there.'
      fix: Compute the loss inside `forward`, or change to `DistributedDataParallel`.
    - id: one-process-gathers
      when: [{multi_gpu: true, task: training}, {reporter_says: '(un|im)balanc|uneven|不均'}]
      unless: {mentions: 'DataParallel|\bDDP\b|torchrun|distributed|deepspeed|accelerate|\branks?\b|\bpids?\b|processes'}
      likely: [{multi_gpu: true}, {reporter_says: '(un|im)balanc|uneven|不均'}]
      text: If one process drives all GPUs, as `DataParallel` does, the first also holds all outputs, the loss and the optimizer.
      fix: Compute the loss inside `forward`, or change to `DistributedDataParallel`, which loads the GPUs evenly.
    - id: checkpoint-loaded-on-first-gpu
      when: [{multi_gpu: true, several_gpus_named: true, starts_ranks: true}, {several_gpus_named: true, reporter_says: 'resum|checkpoint|torch\.load'},
        {reporter_says: '\b(ranks|processes)\b'}]
      unless: {mentions: 'map_location'}
      proven: {reporter_says: 'resum|checkpoint|pretrained|torch\.load'}
      text: '`torch.load` puts tensors back on the GPU that they were saved from, in every rank.'
      fix: Pass `map_location="cpu"`.
    - id: device-never-set
      unless: [{mentions: 'set_device'}, {starts_ranks: false, reporter_says: '(un|im)balanc|uneven|不均'}]
      likely: {reporter_says: '\.cuda\(\)'}
      text: Whatever names no GPU, such as `.cuda()` or pinned memory, goes to the first.
      fix: Call `torch.cuda.set_device(local_rank)` at the start of each process, before anything touches CUDA.
      variants:
        - when: {several_gpus_named: false}
          fix: Choose the GPU with `CUDA_VISIBLE_DEVICES` instead, and call it `cuda:0`. The process then cannot reach any other.
  sources: [https://github.com/NVIDIA/apex/issues/222, https://github.com/lucidrains/imagen-pytorch/pull/132]
  examples:
    match: ['Why are there three extra processes on GPU 0 when I train on 4 GPUs?']
    ignore: ['Why are there three extra files in the folder of my GPU run?']

- id: only-one-gpu-works
  category: other
  title: Only one of the GPUs is given work
  fallback: true
  priority: 1
  told: one_gpu_works_alone
  unless: [{framework: [vllm, llamacpp]}, {gpu_library: [ollama, llamacpp, llama-cpp-python]}, {app: [comfyui, webui, ultralytics]}, {mentions: 'unsloth'},
    {reporter_says: '\b(plans?|planning) to (add|support)'}]
  when: [{task: training}, {mentions: 'model\.fit'}, {split_by_device_map: true}, {mentions: 'accelerate launch|DistributedDataParallel'}]
  explains: [gpu-goes-unused]
  causes:
    - id: layers-run-in-turn
      when: {split_by_device_map: true}
      proven: true
      text: '`device_map` gives each GPU some layers, and those run one after another. It adds memory, not speed.'
      fix: For speed, run a copy on each GPU if the model fits on one, and otherwise use tensor parallelism, as vLLM does.
    - id: accelerate-starts-one-process
      when: {mentions: 'accelerate launch'}
      unless: {mentions: 'num.processes\W+[2-9]'}
      proven: {mentions: 'accelerate launch'}
      text: '`accelerate launch` takes the number of processes from its saved config.'
      fix: Pass `--multi_gpu --num_processes N`, or run `accelerate config` again.
      changes: --multi_gpu
    - id: keras-needs-strategy
      when: {gpu_library: tensorflow, mentions: 'keras|\.fit\b'}
      unless: [{mentions: 'Strategy|multi_gpu_model'}, {tensorflow: '<2'}]
      text: TensorFlow computes on one GPU unless it is given a strategy.
      fix: Build and compile the model inside `with tf.distribute.MirroredStrategy().scope():`.
    - id: one-process-started
      when: {engine: torch}
      unless: [{reporter_says: '\b(option|setting|flag)s?\b'}, {mentions: 'torchrun|distributed\.(launch|run)|deepspeed|tensorflow|keras'}, {gpu_library: [tensorflow, jax, paddle]}]
      text: Making GPUs visible does not spread the work, and plain `python` starts one process.
      fix: If the code uses PyTorch's `DistributedDataParallel` or a Trainer, start it with `torchrun --nproc_per_node=N`. If not, it needs a multi-GPU option of its own, or its model has to be wrapped in `DistributedDataParallel`.
  sources: [https://github.com/huggingface/accelerate/issues/197, https://github.com/huggingface/accelerate/issues/1802]
  examples:
    match: ['Why does training only use one of my GPUs?']
    ignore: ['I only use one GPU for training. Which learning rate is best?']

- id: gpus-wait-for-their-link
  category: other
  title: The GPUs probably spend their time exchanging gradients
  told: more_gpus_are_slower
  when: [{task: training}, {reporter_says: '\bddp\b|all.?reduce|NCCL_'}]
  unless: [{framework: [vllm, llamacpp]}, {split_by_device_map: true}, {reproducer: true}, {nccl_tests: true}, {reporter_says: '\btesting (the )?bandwidth|\bbandwidth test|\bbusbw'}]
  explains: [gpu-waits-for-data]
  causes:
    - id: infiniband-turned-off
      when: {mentions: 'NCCL_IB_DISABLE\W{1,3}1', reporter_says: 'infiniband|\bIB\b|rdma|roce'}
      proven: {reporter_says: 'nodes?\b|多机'}
      text: '`NCCL_IB_DISABLE=1` makes NCCL use plain sockets between the machines, which are far slower.'
      fix: Remove it. With `NCCL_DEBUG=INFO` the log should then say `NET/IB`; if it says `NET/Socket`, install `libibverbs` where the job runs.
    - id: steps-are-not-comparable
      unless: {reporter_says: 'all.?reduce|samples|img/s|throughput|epoch|training time: '}
      text: If each GPU gets a batch of its own, a step takes longer and still does more.
      fix: Compare samples a second, not steps.
    - id: link-too-slow
      text: Every step sends all gradients between the GPUs, which takes long next to the work on a small batch.
      fix: Raise the batch with the number of GPUs, and check that the data loading keeps up. `nvidia-smi topo -m` shows how they are linked.
      variants:
        - when: {mentions: '\bddp\b|DistributedDataParallel'}
          fix: Raise the batch for each GPU, or accumulate gradients under DDP's `no_sync()`, so that they exchange less often. `nvidia-smi topo -m` shows how they are linked.
  sources: [https://github.com/NVIDIA/nccl/issues/318, https://github.com/apache/mxnet/issues/2277]
  examples:
    match: ['Why is training on two GPUs slower than on one?']
    ignore: ['Why is training slower than last week?']
