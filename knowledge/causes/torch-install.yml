# Causes that several rules share. A rule names one by its id, or by `use: id` with keys of its own.
causes:
  # Rules give their own `text`; the step follows from the GPU, the driver, Python and the project's `requires`.
  install-fitting-torch:
    when: {engine: torch}
    text: This build of torch does not fit the machine.
    fix: >-
      Install a build for your GPU and driver from [pytorch.org](https://pytorch.org/get-started/locally/), then
      rebuild any compiled extensions.
    variants:
      - when: {packaged_app: true}
        fix: >-
          A packaged program brings its own torch, which `pip` cannot change. Install its newest release, in the edition
          for your GPU if there are several. If that fails too, it needs a new build from the maintainers.
      - when: {reporter_says: '\bGT ?[67][1-4]0\b'}
        unless: [{capability: '>=3.7'}, {install: known}, {reporter_says: '\b[rg]tx ?\d'}]
        fix: No current torch runs on a GT 600 or 700 card, whatever CUDA is installed. Use the CPU or a newer GPU.
      - when: {capability: '3.5'}
        unless: {install: [available, needs-python, needs-driver]}
        text: The official wheels dropped compute capability 3.5 with torch 1.3.1.
        options:
          - use torch 1.2
          - {fix: build torch from source with `TORCH_CUDA_ARCH_LIST=3.5` and CUDA 11 at the latest, changes: TORCH_CUDA_ARCH_LIST=3.5}
          - use the CPU
      - when: {install: none, requires: known}
        fix: >-
          No official wheel within this project's `{{requires}}` supports this GPU. Use another GPU, or ask the
          maintainers whether another torch can work.
      - when: {install: none}
        fix: No official wheel supports this GPU. Use another GPU or the CPU, or build torch from source for it.
      - when: {framework: vllm, vllm_runs: false}
        fix: 'vLLM pins its torch, so both have to change. This is the nearest release whose torch fits:'
        command: '{{vllm_command}}'
      - when: {framework: vllm}
        fix: >-
          vLLM and SGLang pin their torch, so do not replace it alone. In a fresh environment, install the release or
          image for a CUDA version that suits your GPU and driver.
      - when: {install: available, install_assumes: known}
        fix: 'Install torch {{install_build}} (this assumes {{install_assumes}}), then rebuild any compiled extensions:'
        command: '{{install_command}}'
      - when: {install: available}
        fix: 'Install torch {{install_build}}, then rebuild any compiled extensions:'
        command: '{{install_command}}'
      - when: [{install: needs-driver, cluster: true}, {install: needs-driver, no_root: true}, {install: needs-driver, driver_is_fixed: true}]
        fix: 'Every torch that fits needs driver {{install_driver}} or newer. On a machine that has one, or once the administrators have updated this one:'
        command: '{{install_command}}'
      - when: {install: needs-driver}
        fix: 'Update the driver to {{install_driver}} or newer, install torch {{install_build}}, then rebuild any extensions:'
        command: '{{install_command}}'
      - when: {install: needs-python}
        fix: 'In a new environment with Python {{install_python}}, install torch {{install_build}}, then rebuild any extensions:'
        command: '{{install_command}}'
      - when: [{capability: '8.7', python: '3.10'}, {capability: '8.7', mentions: 'jetpack ?6\.[12]'}]
        fix: 'On a Jetson with JetPack 6, install the wheels made for it, then rebuild any compiled extensions:'
        command: >-
          python -m pip install --force-reinstall --no-deps torch==2.8.0 torchvision==0.23.0
          --index-url https://pypi.jetson-ai-lab.io/jp6/cu126
        unless: {requires: known}
      - when: {jetson: true}
        fix: >-
          Up to JetPack 6, only a torch that is built for your JetPack release uses the GPU. Install NVIDIA's wheel after the
          project's requirements, or work in NVIDIA's container for that release.
      - when: [{cpu_arch: arm}, {capability: ['5.3', '6.2', '7.2', '8.7']}]
        fix: >-
          On a Jetson, install NVIDIA's torch wheel for your JetPack; on other Arm machines, a CUDA build from
          [pytorch.org](https://pytorch.org/get-started/locally/). Then rebuild any compiled extensions.
      - when: {requires: known}
        fix: >-
          Install a build for your GPU within this project's `{{requires}}` from
          [pytorch.org](https://pytorch.org/get-started/previous-versions/), then rebuild any compiled extensions.
      - when: {interpreter: known}
        fix: >-
          Uninstall it and install a build from [pytorch.org](https://pytorch.org/get-started/locally/), both with
          `{{interpreter}} -m pip`. A plain `pip` changes another Python.
