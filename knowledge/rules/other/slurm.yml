# Job scripts that were written for their authors' cluster.
- id: slurm-refuses-gpu-request
  category: other
  title: This cluster does not know the job's way of asking for GPUs
  priority: 1
  match:
    - pattern: 'Invalid generic resource \(gres\) specification'
      line: 'sbatch: error: Batch job submission failed: Invalid generic resource (gres) specification'
      seen_in: NVIDIA/NeMo-Framework-Launcher#72
    - pattern: 'Invalid GRES specification \(with and without type'
      line: 'srun: error: Invalid GRES specification (with and without type identification)'
      seen_in: 'SchedMD/slurm:src/common/slurm_errno.c'
    - pattern: 'must always specify a type when requesting gpu'
      line: 'sbatch: error: You must always specify a type when requesting gpu GRES'
      seen_in: facebookresearch/LaViLa#42
  causes:
    - id: gres-named-otherwise
      text: Each cluster names its GPUs in its own way.
      fix: 'Write `--gres` as this lists it for your partition, such as `gpu:a100:1`. Where it shows `(null)`, leave the option out:'
      command: sinfo -o "%P %G"
    - id: submitted-inside-job
      when: {mentions: 'Unable to create step'}
      likely: {mentions: 'Unable to create step'}
      text: The step asks for other GPUs than its job has, or inherits the request of the job that it was submitted from.
      fix: Submit from a login node, and give `srun` no GPU option that `sbatch` lacks.
  sources: [https://github.com/awslabs/awsome-distributed-ai/issues/196, https://github.com/mehta-lab/waveorder/issues/201]
  examples:
    ignore: ['#SBATCH --gres=gpu:4']

- id: slurm-script-for-other-cluster
  category: other
  title: The job asks for something that this cluster does not have
  match:
    - pattern: 'Requested node configuration is not available'
      line: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
      context: 'It is a job with 8 GPUs.'
      seen_in: nebius/soperator#1521
    - pattern: 'Invalid (?P<option>partition) name specified'
      line: 'srun: error: Unable to allocate resources: Invalid partition name specified'
      context: 'It is a job with 8 GPUs.'
      seen_in: 'SchedMD/slurm:src/common/slurm_errno.c'
    - pattern: 'error: invalid (?P<option>partition) specified: '
      line: 'sbatch: error: invalid partition specified: learnfair'
      context: 'It is a job with 8 GPUs.'
      seen_in: 'SchedMD/slurm:src/slurmctld/job_mgr.c'
    - pattern: 'Invalid (?P<option>feature|qos) specification'
      line: 'sbatch: error: Batch job submission failed: Invalid feature specification'
      context: 'It is a job with 8 GPUs.'
      seen_in: snakemake/snakemake-executor-plugin-slurm#104
    - pattern: 'Invalid (?P<option>account) or account/partition combination'
      line: 'sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified'
      context: 'It is a job with 8 GPUs.'
      seen_in: 'SchedMD/slurm:src/common/slurm_errno.c'
    - pattern: 'Job violates accounting/(?P<option>QOS) policy'
      line: 'sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user''s size and/or time limits)'
      context: 'It is a job with 8 GPUs.'
      seen_in: 'SchedMD/slurm:src/common/slurm_errno.c'
  when: {gpu_named: true}
  causes:
    - id: adapt-job-options
      text: No node of that partition has as many GPUs, CPUs or as much memory as the script asks for.
      fix: 'Fit `--partition`, `--gres`, `--cpus-per-task` and `--mem` to one line of this:'
      command: sinfo -o "%P %G %c %m"
      variants:
        - when: {option: [partition, feature]}
          text: The script names a partition or a node feature of its authors' cluster.
          fix: 'Set `--partition` to one of yours that has GPUs, and remove any `--constraint` that this does not list:'
          command: sinfo -o "%P %G %f"
        - when: {option: known}
          text: Your account may not use that partition or QOS, or not that many GPUs or hours.
          fix: 'Take `--account` and `--qos` from this, and keep the request within their limits:'
          command: sacctmgr show associations user=$USER format=account,partition,qos
  sources: [https://github.com/SchedMD/slurm, https://github.com/nebius/soperator/issues/1521]
  examples:
    ignore: ['sbatch: error: Batch job submission failed: Invalid qos specification']

- id: script-expects-slurm
  category: other
  title: The script expects to run under Slurm
  match:
    - pattern: 'KeyError: .SLURM_[A-Z_]+'
      line: ["KeyError: 'SLURM_PROCID'", "KeyError: 'SLURM_NODEID'"]
      context: 'I train on one GPU.'
      seen_in: Sense-GVT/DeCLIP#19, dcharatan/pixelsplat#112
    - pattern: '\bsrun: (command )?not found'
      line: 'bash: srun: command not found'
      context: 'I train on one GPU.'
      seen_in: duanyiqun/Auto-ReID-Fast#3
  when: [{gpu_named: true}, {mentions: 'torch|distributed|dist_init|init_dist'}]
  causes:
    - id: start-without-slurm
      text: It takes each process's rank and GPU from that scheduler, which did not start this run.
      fix: >-
        On a cluster, start it with `srun`. Elsewhere drop `srun` and its options, and choose the project's other launcher, often
        `--launcher pytorch` under `torchrun`, or `none` for one GPU.
      variants:
        - when: {traceback_shows: 'environments.slurm'}
          fix: Remove `SLURMEnvironment` from the `plugins` of the `Trainer`.
  sources: [https://github.com/dcharatan/pixelsplat/issues/112, https://github.com/ZhangYuanhan-AI/NOAH/issues/5]
  examples:
    ignore: ["KeyError: 'SLURM_CONF'"]
