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
  when: {gpu_named: true}
  causes:
    - id: adapt-job-options
      text: No node of that partition has as many GPUs, CPUs or as much memory as the script asks for.
      fix: 'Fit `--partition`, `--gres`, `--cpus-per-task` and `--mem` to one line of this:'
      command: sinfo -o "%P %G %c %m"
  sources: [https://github.com/SchedMD/slurm, https://github.com/nebius/soperator/issues/1521]
  examples:
    ignore: ['sbatch: error: Batch job submission failed: Requested node configuration is not available']
