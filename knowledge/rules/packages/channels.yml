- id: conda-lacks-cuda-package
  category: other
  title: conda cannot find the CUDA package that was asked for
  match:
    - pattern: '(not available from current channels|ResolvePackageNotFound):\s+(- \S+\s+){0,4}- (\w+::)?cudatoolkit==?(?P<wanted>\d+\.\d+)'
      line: "PackagesNotFoundError: The following packages are not available from current channels:\n\n  - cudatoolkit=12.1"
      seen_in: NVIDIA/cuml-spark#414
    - pattern: 'cudatoolkit =?(?P<wanted>\d+\.\d+)[\d.* ]* does not exist'
      line: '└─ cudatoolkit =12.1 * does not exist (perhaps a typo or a missing channel).'
      seen_in: 'micromamba: its output'
  when: {wanted: '>=12'}
  unless: [{os: macos}, {mentions: '/osx-(arm)?64'}]
  causes:
    - id: cudatoolkit-ends-at-11
      proven: {wanted: known}
      text: The package `cudatoolkit` ends at 11.8.
      fix: Ask for `cuda-version={{wanted}}` from conda-forge instead, or `cuda-toolkit={{wanted}}` if you compile. Torch from pip needs neither.
  sources: [https://github.com/ContinuumIO/anaconda-issues/issues/12964]
  examples:
    ignore: ["PackagesNotFoundError: The following packages are not available from current channels:\n\n  - open3d=0.9", "ResolvePackageNotFound:\n - cudatoolkit=11.1"]

- id: conda-sees-no-driver
  category: other
  title: conda refuses a GPU build, because it sees no NVIDIA driver
  match:
    - pattern: '__cuda\b[^\n,]*, which is missing on the system'
      line: '└─ __cuda =* *, which is missing on the system.'
      seen_in: 'micromamba: its output'
    - pattern: 'nothing provides __cuda\b'
      line: '  - nothing provides __cuda needed by pytorch-1.13.1-cuda112py310he33e0d6_200'
      seen_in: openmm/NNPOps#96
  unless: {os: macos}
  causes:
    - id: installing-without-gpu
      text: '`__cuda` stands for the driver, which a login node or `docker build` does not have.'
      fix: Install with {{env:CONDA_OVERRIDE_CUDA=12.6}}, putting in the CUDA version that the GPU machine's driver supports.
      changes: CONDA_OVERRIDE_CUDA
    - id: driver-not-working
      text: If this machine has the GPU, its driver is missing or broken.
      fix: Install the driver so that `nvidia-smi` works, then run conda again.
  sources: [https://github.com/deepmodeling/deepmd-kit/issues/1362, https://github.com/openmm/NNPOps/issues/96]
  examples:
    ignore: ['virtual packages : __cuda=12.2=0']

- id: nvidia-placeholder-package
  category: other
  title: pip found only NVIDIA's placeholder for this package
  match:
    - pattern: 'trying to install is only a placeholder project on PyPI'
      line: 'The package you are trying to install is only a placeholder project on PyPI.org repository.'
      context: 'pip install cudf-cu11'
      seen_in: NVIDIA/cudf#14532
  echo_of: [requirements-are-for-linux]
  causes:
    - id: no-wheel-fits
      text: pip takes the placeholder when NVIDIA's index is not given, or has no wheel for this Python and system.
      fix: Add the index that the message names. If you did, use Linux or WSL and a Python version that this release has wheels for.
  sources: [https://github.com/NVIDIA/cudf/issues/14532, https://github.com/pytorch/TensorRT/issues/1188]
  examples:
    ignore: ['This README is only a placeholder for the CUDA notes.']
