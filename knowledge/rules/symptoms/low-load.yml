# The GPU is in use, and has too little to do.
- id: gpu-waits-for-data
  category: other
  title: The GPU is probably waiting for its input
  told: gpu_load_is_low
  # A low load by itself is often just how the project's code runs.
  when:
    - {reporter_says: '\bworkers?\b|num.work|data.?loader|data.time|\b(nfs|nas|hdd|network (file\w*|drive|share))\b|\b(one|single) (\w+ )?core\b|机械硬盘|一个\s*cpu'}
    - {cluster: true, task: training}
    - {gpu_memory_held: true}
  unless:
    - {task: inference}
    - {framework: [vllm, llamacpp]}
    - {torch_build: cpu}
    - {cuda_available: false}
    - {gpu_not_found: true}
    - {run_hangs: true}
    - {reporter_says: '\A[^\n]*(fails? to|not|n.t|never) (start|begin|initiate)'}
    - {one_gpu_works_alone: true}
    - {reproducer: true}
    - {outside_python: true}
    - {gpu_library: onnxruntime}
  explains: [gpu-goes-unused]
  causes:
    - id: threads-compete
      when: {reporter_says: 'load average|(dozens|hundreds) of (\w+ ){0,3}threads|\b(several|multiple|\w+ independent) (runs|jobs|experiments|ones)\b'}
      proven: {reporter_says: 'load average|threads'}
      text: Every worker of every run starts a thread for each core, and they get in each other's way.
      fix: Run with {{env:OMP_NUM_THREADS=1}}, call `cv2.setNumThreads(0)`, and keep all runs' workers together below the number of cores.
      changes: OMP_NUM_THREADS=1
    - id: job-has-one-core
      when: {cluster: true}
      unless: {mentions: 'cpus.per.(task|gpu)'}
      proven: {reporter_says: 'sbatch|slurm'}
      text: A Slurm job usually gets one core unless it asks for more, and all loader workers share it.
      fix: Ask for a core for each worker with `--cpus-per-task`, and copy the data to the node's own disk.
      changes: cpus_per_task
    - id: loader-too-slow
      text: Reading and preparing a batch takes longer than computing on it.
      fix: >-
        Time a loop over the loader alone. If that is most of a step, raise `num_workers` towards the number of cores, keep the
        data on a local SSD, and resize or decode it once beforehand.
      variants:
        - when: {gpu_library: tensorflow}
          fix: >-
            Time a loop over the dataset alone. If that is most of a step, give `map` `num_parallel_calls`, end with `prefetch`,
            and keep the data on a local SSD. If not, raise the batch size.
  sources: [https://github.com/poier/PreView/issues/5, https://github.com/pytorch/examples/issues/387, https://github.com/CoinCheung/BiSeNet/issues/127]
  examples:
    match: ['Why is GPU utilisation so low in training, with num_workers=0?']
    ignore: ['Why is GPU utilisation so low in training?']

- id: task-manager-hides-load
  category: other
  title: The GPU is probably busier than Task Manager shows
  priority: 1
  told: gpu_load_is_low
  when: {reporter_says: 'task ?manager|任务管理器'}
  unless: [{reporter_says: 'nvidia-smi|gpu-z|afterburner|compute.?[01]\b'}, {torch_build: cpu}, {cuda_available: false}, {gpu_not_found: true}, {gpu_left_idle: true, gpu_does_work: false}]
  explains: [gpu-waits-for-data, gpu-goes-unused]
  causes:
    - id: graph-leaves-out-cuda
      text: Its default graph often leaves out CUDA work.
      fix: Watch `nvidia-smi -l 1` during a run instead. If memory use there does not rise either, the program is on the CPU.
  sources: [https://github.com/bubbliiiing/yolo3-pytorch/issues/12]
  examples:
    match: ['Why does Task Manager show a GPU load of 4%?']
    ignore: ['Why do Task Manager and nvidia-smi show a GPU load of 4%?']

- id: layers-left-on-cpu
  category: other
  title: Part of the model runs from RAM
  priority: 1
  told: [runs_slowly]
  when: {split_by_device_map: true, reporter_says: '\b(layers|modules|parameters|rest|some|part)\b[^.\n]{0,30}\b(on|to) (the )?(cpu|disk)\b'}
  explains: [gpu-waits-for-data, gpu-goes-unused]
  causes:
    - id: device-map-offloads
      text: '`device_map` leaves in RAM what does not fit on the GPU, and those layers are copied over for every token.'
      fix: Load it in 4 or 8 bits, or take a smaller model, until no parameter's `.device` is `cpu` or `meta`.
  sources: [https://github.com/huggingface/accelerate/blob/main/docs/source/concept_guides/big_model_inference.md]
  examples:
    match: ['Why is it so slow on my GPU? With device_map="auto", some layers go to the CPU.']
    ignore: ['Why is it so slow on my GPU? I use device_map="auto".']
