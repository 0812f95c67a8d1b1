# What DistributedDataParallel and its launcher refuse. None of it is a fault of NCCL or of the GPUs.
- id: ddp-unused-parameters
  category: other
  title: DDP waited for the gradients of parameters that the loss does not use
  match:
    - pattern: 'Expected to have finished reduction in the prior iteration'
      line: 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.'
      context: 'It fails on two GPUs.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
    - pattern: 'your LightningModule has parameters that were not used in producing'
      line: 'RuntimeError: It looks like your LightningModule has parameters that were not used in producing the loss returned by training_step.'
      context: 'It fails on two GPUs.'
      seen_in: 'pytorch-lightning 2.6.6: pytorch_lightning/strategies/ddp.py'
  when: [{gpu_named: true}, {multi_gpu: true}]
  explains: [nccl.timeout, worker-error-not-shown]
  summary: A single process never checks this, and NCCL is not at fault.
  causes:
    - id: end-of-epoch-differs
      when: {fails_after_epoch: true}
      text: A whole epoch trained, so no layer is always unused, and something differs at its end.
      options:
        - {fix: leave out the smaller last batch with `drop_last=True`, changes: drop_last=True}
        # Later releases allow a forward pass that no backward pass follows.
        - {fix: validate under `torch.no_grad()` or on `model.module`, when: {mentions: 'prepare_for_backward'}}
        - wrap the model again after freezing any layers
    - id: replica-got-no-samples
      when: {fails_after_epoch: false, mentions: 'prepare_for_backward\(\[\]\)'}
      unless: {mentions: 'torchrun|distributed\.launch|local.rank|[\\/]spawn\.py'}
      text: If one process drives several GPUs, a small batch can leave one of them without samples, and so without gradients.
      fix: Make the batch size a multiple of the number of GPUs, and pass `drop_last=True` to the data loader.
      changes: drop_last=True
    - id: output-outside-loss
      when: [{mentions: 'Since .?find_unused_parameters=True.? is enabled'}, {already_tried: find_unused_parameters=True}]
      # The empty list means that the option is off.
      unless: {mentions: 'prepare_for_backward\(\[\]\)'}
      text: With `find_unused_parameters` on, DDP goes by what `forward` returns, and that is probably not what the loss uses.
      fix: Return every tensor that the loss uses, also those kept in an attribute or by a hook. Detach the outputs that it does not use.
    - id: part-takes-no-part
      unless: {fails_after_epoch: true}
      text: A head, a branch or a loss term is switched off, and its layers still require gradients.
      fix: >-
        Remove or freeze them (`requires_grad_(False)`) before the model is wrapped. To find them, print the
        `named_parameters()` whose `.grad` is `None` after one `backward()`.
    - id: let-ddp-search
      text: If they are used only in some steps, DDP has to look for them each time.
      fix: Pass `find_unused_parameters=True` to `DistributedDataParallel`; it costs some speed.
      changes: find_unused_parameters=True
      unless: {mentions: 'Since .?find_unused_parameters=True.? is enabled|static_graph set to True'}
      variants:
        - when: [{traceback_shows: 'lightning'}, {mentions: 'your LightningModule has'}]
          fix: Give the trainer `strategy="ddp_find_unused_parameters_true"`; it costs some speed.
          changes: find_unused_parameters=True
        - when: {traceback_shows: 'transformers[\\/]trainer'}
          fix: Set `ddp_find_unused_parameters` to true in the training arguments; it costs some speed.
          changes: ddp_find_unused_parameters=True
        - when: {traceback_shows: 'mm(engine|cv)[\\/]'}
          fix: Add `find_unused_parameters = True` to the config; it costs some speed.
          changes: find_unused_parameters=True
        - when: {traceback_shows: 'accelerate[\\/]'}
          fix: Give the `Accelerator` `kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)]`.
          changes: find_unused_parameters=True
    - id: graph-not-static
      when: {mentions: 'static_graph set to True'}
      proven: true
      text: '`static_graph` promises that every step uses the same parameters, and this model does not.'
      fix: Replace it with `find_unused_parameters=True`.
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['On my GPU the reduction has finished before the next iteration.']

- id: ddp-gradient-ready-twice
  category: other
  title: DDP got the gradient of one parameter twice in a step
  match:
    - pattern: 'Expected to mark a variable ready only once'
      line: 'RuntimeError: Expected to mark a variable ready only once.'
      context: 'It fails on two GPUs.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
  when: [{gpu_named: true}, {multi_gpu: true}]
  explains: [nccl.timeout, worker-error-not-shown]
  causes:
    - id: reentrant-checkpointing
      text: If you use gradient checkpointing, its old kind runs a second backward pass, which DDP does not expect.
      fix: Pass `use_reentrant=False` to each `checkpoint` call, and turn `find_unused_parameters` off if you can.
      changes: use_reentrant=False
      proven: {reporter_says: 'checkpointing|with_cp|use_checkpoint'}
      variants:
        - when: [{app: transformers}, {trainer: known}, {mentions: 'gradient_checkpointing|lora_[AB]'}]
          fix: >-
            Pass `gradient_checkpointing_kwargs={"use_reentrant": False}` where checkpointing is turned on, or set
            `ddp_find_unused_parameters` to false.
          changes: use_reentrant=False
    - id: parameter-used-outside-forward
      text: The parameter that the message names is also used outside `forward`, as by a loss or through `model.module`.
      fix: Move that use into `forward`. If every step runs the same layers, `static_graph=True` allows it as it is.
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['The GPU worker marks the variable as ready.']

- id: ddp-models-differ
  category: nccl.setup
  title: The ranks could not confirm that they hold the same model
  priority: 1
  match:
    - pattern: 'DDP expects same model across all ranks'
      line: 'RuntimeError: DDP expects same model across all ranks, but Rank 1 has 161 params, while rank 0 has inconsistent 159 params.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
    - pattern: 'appears not to match sizes of the same param in process 0'
      line: 'RuntimeError: params[12] in this process with sizes [7, 512] appears not to match sizes of the same param in process 0.'
      context: 'It fails on two GPUs.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
  when: [{gpu_named: true}, {multi_gpu: true}]
  echo_of: [memory.*, nccl.cuda]
  summary:
    - when: {exchange_garbled: true}
      text: No model has that number of parameters, so the exchange of the counts failed, and the models are probably the same.
  causes:
    - id: rank-was-elsewhere
      when: {exchange_garbled: true}
      text: One rank was still busy, or in another collective, when the others wrapped the model.
      fix: Look before that line for a download, preprocessing or a `barrier()` that only some ranks run, and do slow work beforehand.
    - use: nccl-peer-to-peer
      when: {exchange_garbled: true, on_one_machine: true, rdma_blamed: false}
    - use: nccl-interface
      when: {exchange_garbled: true, on_one_machine: false}
    - use: nccl-infiniband
      when: {exchange_garbled: true, rdma_shown: true}
      likely: {rdma_blamed: true}
    - id: model-depends-on-rank
      unless: {exchange_garbled: true}
      text: Each rank builds or freezes something else, as when the class count or the vocabulary comes from its own share of the data.
      fix: Print the names and shapes of the trainable parameters on each rank just before wrapping, and compare.
  sources: [https://github.com/pytorch/pytorch/issues/102438, https://github.com/huggingface/transformers/issues/30702]
  examples:
    ignore: ['With DDP I load the same model on all ranks.']

- id: process-group-missing
  category: other
  title: Code for several GPUs was started as a single plain process
  match:
    - pattern: 'Default process group (has not been|is not) initialized'
      line: 'ValueError: Default process group has not been initialized, please make sure to call init_process_group.'
      context: 'I have one GPU.'
      seen_in: 'torch 2.5.1: torch/distributed/distributed_c10d.py'
    - pattern: 'environment variable (RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT) expected, but not set'
      line: 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'
      seen_in: 'torch 2.5.1: torch/distributed/rendezvous.py'
    - pattern: 'KeyError: .(?-i:LOCAL_RANK|RANK|WORLD_SIZE)\b'
      line: "KeyError: 'LOCAL_RANK'"
      seen_in: Theodore-PKU/MC-DDPM#1
  when: [{gpu_named: true}, {multi_gpu: true}, {mentions: 'env:// rendezvous: environment variable|KeyError: .LOCAL_RANK'}]
  unless: [{no_gpu: true}, {framework: vllm}]
  echo_of: [nccl.*, install.*]
  causes:
    - id: batch-norm-needs-group
      when: [{traceback_shows: 'batchnorm\.py|batch_norm\.py'}, {mentions: 'Sync.?(BN|BatchNorm)'}]
      proven: {traceback_shows: 'batchnorm\.py|batch_norm\.py'}
      text: '`SyncBatchNorm` shares its statistics between processes, and needs their group.'
      fix: Change `SyncBN` to `BN` in the config, or leave out `convert_sync_batchnorm`. On one GPU the result is the same.
    - id: start-with-launcher
      unless: {mentions: 'Default process group', reporter_says: 'torchrun|distributed\.launch'}
      text: The script counts on a launcher, even for one GPU.
      fix: Start it with `torchrun --nproc_per_node=1` in the place of `python`, together with its own distributed option if it has one.
    - id: call-without-group
      when: {mentions: 'Default process group'}
      text: It makes a distributed call whether or not it has made a group.
      fix: Guard the project's last line in the traceback with `if torch.distributed.is_initialized():`, with rank 0 and a world size of 1 otherwise.
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['INFO The default process group is initialized on 2 GPUs']

- id: rendezvous-port-taken
  category: nccl.setup
  title: The port on which the ranks meet is taken
  priority: 1
  match:
    - pattern: 'server socket has failed to listen on any local network address[^\n]*(already in use|EADDRINUSE)'
      line: 'RuntimeError: The server socket has failed to listen on any local network address. The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use).'
      context: 'It fails on two GPUs.'
      seen_in: 'torch 2.5.1: torch/lib/libtorch_cpu'
    - pattern: 'TCPStore\([^\n]*\s+(\S+\s+)?RuntimeError: Address already in use'
      line: "store = TCPStore(master_addr, master_port, world_size, start_daemon, timeout)\nRuntimeError: Address already in use"
      context: 'It fails on two GPUs.'
      unconfirmed: true
  when: [{gpu_named: true}, {multi_gpu: true}]
  unless: {framework: vllm}
  explains: [worker-error-not-shown]
  causes:
    - id: other-run-has-port
      text: Another run on this machine uses it, or the workers of one that crashed are still alive.
      fix: Give this run its own with `--master_port 29501` before the script's name, or wherever the code sets `MASTER_PORT`.
      changes: master_port
      variants:
        - when: {mentions: 'accelerate launch|accelerate[\\/]commands'}
          fix: Give this run its own with `accelerate launch --main_process_port 29501`.
          changes: main_process_port
    - id: launched-twice
      when: [{cluster: true}, {already_tried: [master_port, main_process_port]}]
      text: If every port fails, several processes of this run each take themselves for rank 0.
      fix: Start one launcher on each machine (in Slurm, `--ntasks-per-node=1`), and none around a script that spawns its own workers.
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['The web demo on my GPU says OSError: [Errno 98] Address already in use']

- id: device-map-under-launcher
  category: other
  title: '`device_map="auto"` and the launcher both want to place the model'
  match:
    - pattern: 'loaded with .?device_map=.auto..? in any distributed mode'
      line: "ValueError: You can't train a model that has been loaded with `device_map='auto'` in any distributed mode."
      seen_in: 'accelerate 1.1.1: accelerate/accelerator.py'
    - pattern: 'Zero-3 is not compatible with [^\n]*device_map'
      line: 'ValueError: DeepSpeed Zero-3 is not compatible with `low_cpu_mem_usage=True` or with passing a `device_map`.'
      seen_in: 'transformers 4.46.3: transformers/modeling_utils.py'
    - pattern: 'bit precision on (a different device than the one|multiple devices in any)'
      line: "ValueError: You can't train a model that has been loaded in 8-bit precision on a different device than the one you're training on."
      seen_in: 'accelerate 0.25.0: accelerate/accelerator.py'
  explains: [worker-error-not-shown, tensors-on-different-devices]
  causes:
    - id: one-copy-for-each-process
      text: It spreads one copy over all GPUs, while each of the launcher's processes needs a copy on its own.
      fix: >-
        Leave it out, or for a quantised model pass `device_map={"": int(os.environ["LOCAL_RANK"])}`. If the model does not fit
        one GPU, keep it and start with plain `python`.
      variants:
        - when: {mentions: 'bit precision on a different device'}
          text: The quantised model was loaded onto another GPU than the one that this process trains on, and cannot be moved.
          fix: 'Load it with `device_map={"": PartialState().local_process_index}`, from `accelerate`. Choose the GPUs with `CUDA_VISIBLE_DEVICES`.'
        - when: {mentions: 'Zero-3 is not compatible'}
          text: ZeRO-3 splits the weights itself while they load, so no GPU has to hold them all.
          fix: Take `device_map` and `low_cpu_mem_usage` out of `from_pretrained`.
  sources: [https://pypi.org/project/accelerate/1.1.1/]
  examples:
    ignore: ['I load it on two GPUs with device_map="auto".']

- id: launcher-argument-renamed
  category: other
  title: The launcher passes `--local-rank`, and the script knows only `--local_rank`
  match:
    - pattern: '(unrecognized arguments|not used by the HfArgumentParser):[^\n]*--local-rank=\d'
      line: 'main.py: error: unrecognized arguments: --local-rank=1'
      seen_in: 'torch 2.14.1: torch/distributed/run.py'
  explains: [worker-error-not-shown]
  causes:
    - id: accept-both-spellings
      text: '`torch.distributed.launch` changed the spelling in torch 2.0.'
      fix: Declare it as `add_argument("--local-rank", "--local_rank", type=int)`, or start with `torchrun` and read the variable `LOCAL_RANK`.
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['On two GPUs: main.py: error: unrecognized arguments: --epochs=3']

- id: replica-has-no-parameters
  category: other
  title: The copies that `DataParallel` makes list no parameters
  match:
    - pattern: 'Caught StopIteration in replica \d'
      line: 'StopIteration: Caught StopIteration in replica 0 on device 0.'
      seen_in: 'torch 2.5.1: torch/nn/parallel/parallel_apply.py'
  causes:
    - id: parameters-asked-in-forward
      text: '`forward` calls `next(self.parameters())` for a device or dtype, which finds nothing in a copy.'
      options:
        - take those from the input instead
        - {fix: 'run on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}', changes: one_gpu}
  sources: [https://pypi.org/project/torch/2.5.1/]
  examples:
    ignore: ['StopIteration in my data loader, on two GPUs']

- id: ddp-graph-changed
  category: other
  title: DDP was promised a static graph, and the model's graph changed
  match:
    - pattern: 'training graph has changed in this iteration'
      line: 'RuntimeError: Your training graph has changed in this iteration, e.g., one parameter is unused in first iteration, but then got used in the second iteration. this is not compatible with static_graph set to True.'
      seen_in: 'torch 2.6.0: libtorch_cpu.so'
  echo_of: [ddp-unused-parameters]
  explains: [nccl.timeout, worker-error-not-shown]
  causes:
    - id: graph-not-static
      text: '`static_graph` promises that every step uses the same parameters, and this model does not.'
      fix: >-
        Turn it off (`static_graph=False`, and no `_set_static_graph()`), and pass `find_unused_parameters=True`. Gradient
        checkpointing then needs `use_reentrant=False`.
  sources: [https://pypi.org/project/torch/2.6.0/]
  examples:
    ignore: ['My training graph has changed since I moved to two GPUs: the loss is flatter.']
