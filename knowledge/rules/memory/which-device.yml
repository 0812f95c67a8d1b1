# These take over when it is the device that is wrong for the work, or the reporter asks for another.
- id: other-gpu-wanted
  category: memory.gpu
  title: The program runs on the first GPU, which has too little memory free
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold]
  when: {asks_for_other_gpu: true}
  unless: {mentions: CUDA_VISIBLE_DEVICES}
  priority: 5
  causes:
    - id: choose-visible-gpus
      text: A program takes the first GPU that it can see.
      fix: >-
        If `nvidia-smi -L` lists several, start it with {{env:CUDA_VISIBLE_DEVICES=1}}, or the numbers that you want, such as `2,3`. Inside the program they
        then count from 0. If the wrong one is taken, set `CUDA_DEVICE_ORDER` to `PCI_BUS_ID`, which is the order of `nvidia-smi`.
  sources: [https://github.com/JaidedAI/EasyOCR/issues/10, https://github.com/deepfakes/faceswap/issues/544]
  examples:
    match: ["How do I select my second GPU?\nRuntimeError: CUDA out of memory."]
    ignore: ["How do I change the batch size on my GPU?\nRuntimeError: CUDA out of memory."]

- id: out-of-memory-cpu-wanted
  category: memory.gpu
  title: The program used the GPU and ran out of GPU memory
  refines: [gpu-out-of-memory]
  when: [{asks_for_cpu: true}, {gpu_switched_off: true, reporter_says: '\A[^\n]*\b(false|cpu)\b'}]
  unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui]}, {trainer: known}, {reporter_says: '\b(works|worked|fine|runs)\b[^.\n]{0,30}\bcpu\b'}]
  priority: 5
  causes:
    - id: hide-the-gpu
      proven: {gpu_switched_off: true}
      text: Most programs also run on the CPU, in the machine's RAM and far more slowly.
      fix: Use the project's option for that, or hide the GPU with {{env:CUDA_VISIBLE_DEVICES=-1}}. Code that calls for CUDA outright has to be edited.
      variants:
        - when: {reporter_says: '--\w*(cuda|gpu)[ =]False'}
          text: The option has probably not taken effect, since argparse's `type=bool` reads the word `False` as true.
          fix: Hide the GPU instead, with {{env:CUDA_VISIBLE_DEVICES=-1}}.
        - when: {gpu_switched_off: true}
          text: Some part of the program still opens the GPU despite that option. Even `pin_memory=True` does so.
          fix: Hide the GPU from it with {{env:CUDA_VISIBLE_DEVICES=-1}}.
    - oom-work-size
  sources: [https://github.com/codertimo/BERT-pytorch/issues/94, https://github.com/JaidedAI/EasyOCR/issues/417]
  examples:
    match: ["Can I run it on the CPU instead?\nRuntimeError: CUDA out of memory."]
    ignore: ["It works on the CPU.\nRuntimeError: CUDA out of memory."]

- id: gpu-too-small
  category: memory.gpu
  title: This GPU has little memory for the work
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold]
  when:
    - {budget_card_gib: '<=2'}
    - {budget_card_gib: '<=4', purpose: training, tried_smaller_batch: true, large_model: false}
  unless:
    - {framework: [vllm, llamacpp, darknet, caffe, cupy]}
    - {app: [comfyui, webui]}
    - {transcribing: true}
    - {oom_stage: [start, dataset, metrics]}
    - {memory_pattern: [absurd, capped, not-full]}
    - {memory_starved_pool: known}
    - {jetson: true}
    - {memory_grows: true}
    - {ran_for_a_while: true}
    - {fits_otherwise: true}
    - {broke_after_update: true}
    - {smaller_one_fits: true}
    - {only_pool_failed: true}
    - {only_evaluation_fails: true}
    - {whole_set_at_once: true}
    - {reproducer: true}
    - {later_model_fails: true}
    - {tensorflow_cluster: true}
    - {budget_card_gib: '>2', several_processes: true}
  priority: 1
  summary:
    - when: {asks_whether: smaller-batch}
      text: On {{budget_card_gib}} GB a smaller batch is the usual price. It makes training noisier, which gradient accumulation largely makes up for.
    - when: [{counts_ram_as_vram: true}, {asks_whether: more-ram}]
      text: It has {{budget_card_gib}} GB of its own, and the machine's RAM does not add to that.
    - It has {{budget_card_gib}} GB, and CUDA and the desktop take a good part of that.
  causes:
    - use: oom-held-elsewhere
      when: [{desktop_holds_much: true}, {worked_before: true}]
    - id: card-too-small
      text: On a GPU of this size, few models leave enough memory for their input.
      options:
        - {fix: use the project's smallest model or its low-memory option, unless: {reporter_says: 'low_?(mem|vram)'}}
        - move to a larger GPU
        - {fix: 'run it on the CPU with {{env:CUDA_VISIBLE_DEVICES=-1}} or the project''s option for that', unless: {cpu_was_tried: true}}
      variants:
        - when: {purpose: training, fails_in_use: false}
          unless: {reporter_says: 'low_?(mem|vram)'}
          text: The weights, their gradients and the optimizer's state have to fit whatever the batch size or the size of the data set.
          fix: Choose the project's smallest model or its low-memory option. Failing that, train on a GPU with 8 GB or more, such as Colab's, or slowly on the CPU.
    - use: oom-work-size
      unless: [{budget_card_gib: '<=2', tried_smaller_batch: true}, {budget_card_gib: '<=2', batch_size: 1}, {already_tried: resolution}]
      likely: [{budget_card_gib: '>2'}, {fails_when_large: true}, {many_inputs: true}, {memory_tensor: [batch, sample]}]
    - id: small-card-shared
      when: {engine: torch}
      unless: [{memory_pattern: too-big}, {gpu_said_free: true}, {desktop_holds_much: true}, {worked_before: true}]
      text: Other programs may hold part of what little there is.
      fix: Close browsers, games and earlier runs, and check in `nvidia-smi` that the GPU is nearly empty before you start.
  sources: [https://github.com/huggingface/transfer-learning-conv-ai/issues/103, https://github.com/iperov/DeepFaceLab/issues/319]
  examples:
    match: ["I have a GTX 1050 2GB.\nRuntimeError: CUDA out of memory."]
    ignore: ["I have a GTX 1050 2GB, and it also fails on my RTX 3060 12GB.\nRuntimeError: CUDA out of memory."]

- id: tensorflow-started-without-room
  category: memory.gpu
  title: Something else held the GPU's memory when TensorFlow started
  refines: [gpu-out-of-memory, allocator-gave-up]
  when: {memory_starved_pool: known}
  unless: [{framework: [jax, torch]}, {jetson: true}, {budget_card_gib: '<=1'}, {oom_stage: dataset},
    {mentions: 'per_process_gpu_memory_fraction ?=|memory_limit ?='}]
  priority: 3
  summary: It could take only {{memory_starved_pool}} (`Limit` in the log), so no smaller batch or model helps.
  causes:
    - id: earlier-process-took-pool
      text: An earlier TensorFlow, a notebook or a helper process keeps nearly all memory of every GPU that it sees.
      fix: Find it in `nvidia-smi`, on the host if this is a container. Stop it, or give each process its own GPU with `CUDA_VISIBLE_DEVICES`.
  sources: [https://github.com/tensorflow/tensorflow/issues/30912, https://github.com/google-research/language/issues/105]
  examples:
    match: ["Allocator (GPU_0_bfc) ran out of memory trying to allocate 9.00MiB.\nLimit: 35651584\nInUse: 30000000\nResourceExhaustedError: OOM when allocating tensor with shape[768,3072]"]
    ignore: ["Allocator (GPU_0_bfc) ran out of memory trying to allocate 9.00MiB.\nLimit: 7565158400\nInUse: 7560000000\nResourceExhaustedError: OOM when allocating tensor with shape[768,3072]"]

- id: first-gpu-gathers
  category: memory.gpu
  title: The first GPU carries more than the others, and runs out
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold]
  when:
    - {engine: torch, purpose: training, first_gpu_crowded: true}
    - {engine: torch, purpose: training, several_gpus_named: true, reporter_says: '\bbalance (the )?(gpu )?(memory|vram)'}
  unless: [{several_processes: true}, {split_by_device_map: true}, {trainer: known}, {gpu_library: tensorflow}, {memory_pattern: [other-process, absurd]}]
  priority: 1
  causes:
    - id: data-parallel-gathers
      text: With `DataParallel`, it also holds all outputs, the loss and the optimizer's state.
      fix: Compute the loss inside the wrapped module, or switch to `DistributedDataParallel`, which loads the GPUs evenly.
  sources: [https://github.com/junyanz/pytorch-CycleGAN-and-pix2pix/issues/545]
  examples:
    match: ["In training, GPU 0 uses much more memory than the others.\nRuntimeError: CUDA out of memory."]
    ignore: ["In training with torchrun, GPU 0 uses much more memory than the others.\nRuntimeError: CUDA out of memory."]
