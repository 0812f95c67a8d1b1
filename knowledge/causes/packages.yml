# Steps that the resolver works out from the installed versions. facts/names.yml explains their facts.
causes:
  install-matching-companion:
    when: {companion_fault: known}
    text: '{{companion}} does not belong to torch {{torch}}.'
    fix: Install the release and CUDA build of it that go with this torch, from the same index as torch.
    proven: {companion_fault: [release, build, none-fits]}
    variants:
      - when: {companion_fault: none-fits}
        text: No release of {{companion}} was made for torch {{torch}}.
        fix: Uninstall it if the project can do without it; otherwise go to the torch release that it pins.
      - when: {companion_fault: release}
        text: 'Torch {{torch}} needs {{companion}} {{companion_needed}}, and this is {{companion_version}}.'
        fix: 'This keeps torch as it is:'
        command: '{{companion_command}}'
      - when: {companion_fault: build}
        text: '{{companion}} is another CPU or CUDA build than torch, which is for CUDA {{likely_cuda}}.'
        fix: 'Replace it with the same build as torch:'
        command: '{{companion_command}}'
      - text: 'Torch {{torch}} needs {{companion}} {{companion_needed}} in the same CPU or CUDA build.'
        fix: 'This keeps torch as it is:'
        command: '{{companion_command}}'
      - fix: 'Let pip choose the release for this torch:'
        command: '{{companion_command}}'
      - text: 'Torch {{torch}} needs {{companion}} {{companion_needed}} in the same CPU or CUDA build.'
        fix: Install it from the same index as torch.

  install-torch-libraries:
    when: {failing_package: torch, wheel_fault: [twins, version, absent, unlisted, files]}
    text: Torch's own copy of the library is not installed.
    fix: 'It comes in a package that torch depends on, not with the CUDA toolkit. This restores it:'
    command: '{{wheel_command}}'
    proven: {wheel_fault: [twins, version, absent]}
    variants:
      - when: {wheel_fault: twins}
        text: '{{wheel_twin}} has overwritten the files of {{wheel}}, which torch needs.'
        fix: 'Removing one deletes the files of both, so reinstall the right one afterwards:'
        command: '{{wheel_command}}'
      - when: {wheel_fault: version}
        text: 'Torch {{torch}} needs {{wheel}} {{wheel_needed}}, and another install has changed it to {{wheel_version}}.'
        fix: 'Put it back:'
        command: '{{wheel_command}}'
      - when: {wheel_fault: files}
        text: '{{wheel}} is listed, but its library is gone.'
        fix: 'Uninstalling its edition for another CUDA version does that. Reinstall it:'
        command: '{{wheel_command}}'
      - text: '{{wheel}}, which torch needs, is missing.'

  install-rebuild-package:
    when: {rebuild_command: known}
    text: '{{rebuild_package}} was built for another torch than {{torch|the one that runs}}.'
    fix: 'Reinstall it, so that it fetches or compiles the binary for this torch:'
    command: '{{rebuild_command}}'
    unless: {os: windows}

  install-earlier-torch:
    when: {torch_before: known}
    unless: [{capability: '>=10', torch_before: '<2.7'}, {failing_package: torch}, {mentions: 'Successfully uninstalled torch-\S+cpu'}]
    likely: {torch_before: known}
    text: Another install replaced torch {{torch_before}}, for which this was probably built.
    fix: >-
      Install torch {{torch_before}} and its torchvision again, from the same index as before. Name `torch=={{torch_before}}` in
      later `pip install` commands, so that pip picks releases that go with it.

  home-packages-come-first:
    when: {mentions: '/\.local/lib/python[\d.]+/site-packages/torch/', traceback_shows: '(envs/[\w.-]+|/opt/conda|/usr/local)/lib/python'}
    text: Torch is loaded from `~/.local`, in place of the one in the environment or image.
    fix: Run with {{env:PYTHONNOUSERSITE=1}}.
    changes: PYTHONNOUSERSITE=1

  install-vllm-with-its-torch:
    when: {vllm_command: known}
    text: vLLM {{vllm_version}} is compiled for torch {{vllm_torch}}, and this is {{torch}}.
    fix: 'Reinstall the pair:'
    command: '{{vllm_command}}'
    proven: {vllm_matches: false}

  install-package-for-cuda:
    unless:
      - {framework: [tensorflow, jax]}
      - {failing_package: torch}
      - {companion_fails: true}
      - {missing_vs_torch: same}
      - {missing_vs_toolkit: same}
      - {missing_cudnn: known}
      - {mentions: 'Cannot load cudnn shared library'}
    text: '{{failing_package|A package}} was built for another CUDA version than the one you have.'
    fix: >-
      Reinstall it in its build for your CUDA version, or compile it again here. Do not link one version to another's
      name.
    proven: {missing_vs_torch: other, rebuild_command: known}
    variants:
      - when: {mentions: 'jetson|jetpack'}
        text: '{{failing_package|The package}} was built for another JetPack.'
        fix: Install the wheel made for your JetPack release, which fixes the CUDA version.
      - when: {missing_vs_torch: other, failing_package: vllm, switch_keeps_release: true}
        text: This vLLM wheel is for CUDA {{missing_cuda}}, and your torch for CUDA {{likely_cuda}}.
        fix: 'Install its build for CUDA {{likely_cuda}}, or keep it and change torch:'
        command: '{{switch_command}}'
      - when: {missing_vs_torch: other, rebuild_command: known}
        unless: {os: windows}
        text: '{{rebuild_package}} was built for CUDA {{missing_cuda}}, and your torch for CUDA {{likely_cuda}}.'
        fix: 'Reinstall it, so that it fetches or compiles the binary for this torch:'
        command: '{{rebuild_command}}'
      - when: {missing_vs_torch: other, engine: torch}
        text: '{{failing_package|A package}} was built for CUDA {{missing_cuda}}, and your torch for CUDA {{likely_cuda}}.'
        fix: >-
          Install its build for CUDA {{likely_cuda}}, or compile it again with that toolkit. Do not link one version to
          the other's name.
      - when: {missing_vs_toolkit: other}
        text: '{{failing_package|The program}} was built for CUDA {{missing_cuda}}, and you have {{likely_toolkit}}.'
      - text: '{{failing_package|The program}} was built for CUDA {{missing_cuda}}, and that version is not found here.'

  install-fitting-triton:
    text: Triton is missing, or is not the release that this torch pins.
    fix: Reinstall torch, which brings the right Triton, and do not upgrade Triton by itself.
    proven: {triton_matches: false}
    variants:
      - when: {triton_matches: false}
        text: Torch {{torch}} needs Triton {{triton_needed}}, and this is {{triton_version}}.
        fix: 'Install that one:'
        command: '{{triton_command}}'
      - when: {os: windows}
        text: Torch for Windows comes without Triton.
        fix: 'This is the build for torch {{torch}}:'
        command: '{{triton_command}}'
      - when: {os: windows}
        fix: Torch for Windows comes without it. Install the `triton-windows` release for your torch, or use WSL 2.
      - unless: [{os: known}, {triton_command: known}]
        fix: On Windows, torch comes without it; install the `triton-windows` release for your torch. On Linux, reinstall torch, which brings it.
      - unless: {triton_matches: true}
        fix: 'Torch {{torch}} needs this one:'
        command: '{{triton_command}}'

  install-mmcv-wheel:
    text: mmcv comes with its CUDA operators only in its prebuilt wheels, which are for older torch releases.
    fix: >-
      Uninstall `mmcv` and `mmcv-full`. With the torch that the project pins, or else 2.1 (Python 3.11 at most), run
      `mim install mmcv==2.1.0`, or for a project on mmcv 1.x `mim install mmcv-full` in its version. It should fetch a `.whl`.
    variants:
      - when: {torch: '<2.2'}
        text: '`pip install mmcv` does not fetch the wheel with the CUDA operators for torch {{torch}}.'
        fix: >-
          Uninstall `mmcv` and `mmcv-full`, then run `mim install mmcv==VERSION` (`mmcv-full` for 1.x) with the project's
          version. It should fetch a `.whl`; if it compiles, that version has none for this torch and Python.
      - when: [{capability: '>=10'}, {torch_custom: true}, {cpu_arch: arm}]
        text: mmcv has no prebuilt wheel for a torch that suits this machine.
        fix: >-
          Uninstall it, point `CUDA_HOME` at a toolkit of torch's CUDA version, and install the project's version of it
          again with {{env:FORCE_CUDA=1}} and pip's `--no-build-isolation --no-cache-dir`.

  install-pyg-wheel:
    text: torch-scatter, torch-sparse and torch-cluster need the wheel for exactly your torch and CUDA, which PyPI does not have.
    fix: >-
      Uninstall them, then install them with `--no-cache-dir --no-index` and `-f` set to the page for torch
      {{torch|in your version}} and its CUDA on `data.pyg.org/whl`.
    variants:
      - when: {mentions: 'data\.pyg\.org/whl/torch-[\s\S]*undefined symbol|undefined symbol[\s\S]*data\.pyg\.org/whl/torch-'}
        unless: {torch_custom: true}
        fix: >-
          Compare the version in your `data.pyg.org` address with `torch.__version__`. Uninstall them, and install them again from
          the page for exactly that, with `--no-cache-dir --no-index`.
      - when: {torch_custom: true}
        text: PyG's wheels fit only the official builds of torch, and this is not one.
        fix: >-
          Uninstall the package, and compile it here with {{env:FORCE_CUDA=1}} and pip's `--no-build-isolation --no-cache-dir`,
          leaving out `-f`.
