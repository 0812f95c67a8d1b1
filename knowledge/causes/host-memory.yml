# Ways to need less RAM or shared memory, or to get more.
causes:
  fewer-loader-workers:
    when: {engine: torch}
    unless: [{framework: vllm}, {app: [comfyui, webui]}]
    text: Each data loader worker holds its own copy of the data and several batches.
    fix: Lower `num_workers`; 0 shows whether the workers are the cause.
    changes: num_workers

  larger-shared-memory:
    unless: [{mentions: '--ipc[= ]host|ipc: host|medium: .?Memory'}, {hosted: known, elsewhere: false, reporter_names_container: false}]
    text: '`/dev/shm` is too small; in Docker the default is 64 MB.'
    fix: >-
      Start the container with `--shm-size=16g` or `--ipc=host` (`shm_size` in Compose). Outside one, look for what fills
      `/dev/shm`.
    changes: shm_size
    variants:
      - when: {reporter_says: 'disabl\w+ shm|SHM_DISABLE', kubernetes: false}
        text: NCCL's segments grow in number with the GPUs, and soon exceed a small `/dev/shm` such as Docker's 64 MB.
        fix: Enlarge `/dev/shm` rather than turning shared memory off. For a container, pass `--shm-size=1g` or `--ipc=host`.
      - when: {kubernetes: true}
        text: The pod has only the default of 64 MB.
        fix: 'Mount an `emptyDir` volume with `medium: Memory` at `/dev/shm`.'
      - when: {container: true}
        text: The container's `/dev/shm` is too small; Docker's default is 64 MB.
        fix: Start it with `--shm-size=16g` or `--ipc=host` (`shm_size` in Compose).
        changes: shm_size

  larger-page-file:
    when: {os: windows}
    text: The Windows page file is too small, or its drive is full.
    fix: >-
      Under Advanced system settings > Performance > Advanced > Virtual memory, give it 32 GB or more
      on a drive with room, then restart.
    changes: page_file

  host-memory-limit:
    when: [{container: true}, {cluster: true}, {os: wsl}]
    unless: {hosted: known, elsewhere: false, reporter_names_container: false}
    likely: [{cluster: true}, {os: wsl}]
    text: The container's memory limit is below what the machine has.
    fix: Raise it with `--memory`, in Docker Desktop's settings or in the pod's limits.
    variants:
      - when: {os: wsl}
        text: WSL gets only part of the machine's RAM.
        fix: Raise `memory` and `swap` in `.wslconfig`, then run `wsl --shutdown`.
      - when: {cluster: true}
        text: The job asked the scheduler for too little memory.
        fix: Ask for more, with `--mem` under Slurm.

  worker-killed:
    text: The system killed it for want of RAM, if it printed no error.
    fix: Look for `Killed process` in `dmesg -T`. If it is there, give the job more RAM or run fewer workers at once.
    variants:
      - when: {trainer: verl}
        fix: >-
          Look for `Killed process` in `dmesg -T`. If it is there, give the job more RAM, or turn off `param_offload` and
          `optimizer_offload`. If not, try a lower `rollout.gpu_memory_utilization` and `ppo_max_token_len_per_gpu`.
      - when: {kubernetes: true}
        fix: Look for `OOMKilled` in `kubectl describe pod`, and raise the pod's memory limit. `/dev/shm` counts towards it.
      - when: {cluster: true}
        fix: Compare `MaxRSS` in `sacct` with what the job asked for, and raise `--mem`.
      - when: {container: true}
        fix: Look for `Killed process` in the host's `dmesg -T`. Raise the container's memory limit, and its `--shm-size`.
      - when: {hosted: [colab, kaggle]}
        fix: Watch the session's RAM meter during the run. If it fills, run fewer workers at once or choose a runtime with more RAM.
      - when: {os: windows}
        text: It may have run out of RAM, if it printed no error.
        fix: Watch the committed memory in Task Manager during the run. If it reaches its limit, run fewer workers at once or enlarge the page file.
