- id: extension-signature-differs
  category: install.abi-mismatch
  title: The compiled extension is another version than the code that calls it
  match:
    - pattern: '(?P<function>causal_conv1d)_(fwd|bwd|update)\(\): incompatible function arguments'
      line: 'TypeError: causal_conv1d_fwd(): incompatible function arguments. The following argument types are supported:'
      seen_in: hustvl/Vim#34
    - pattern: '\b(varlen_)?(fwd|bwd)(_kvcache)?\(\): incompatible function arguments'
      line: 'TypeError: fwd(): incompatible function arguments. The following argument types are supported:'
      context: 'out = selective_scan_cuda.fwd(u, delta)'
      seen_in: 'ArcInstitute/evo2#70'
    - pattern: '(?P<function>rasterize_gaussians)\w*\(\): incompatible function arguments'
      line: 'TypeError: rasterize_gaussians(): incompatible function arguments.'
      unconfirmed: true
    - pattern: '(?P<function>GaussianRasterizationSettings)\.__new__\(\) (got an unexpected keyword|missing \d+ required)'
      line: "TypeError: GaussianRasterizationSettings.__new__() got an unexpected keyword argument 'antialiasing'"
      seen_in: graphdeco-inria/gaussian-splatting#1032
    - pattern: '(__new__|<lambda>)\(\) (got an unexpected keyword argument|missing 1 required positional argument:) .(?P<function>antialiasing)'
      line: "TypeError: __new__() missing 1 required positional argument: 'antialiasing'"
      seen_in: Surrey-UP-Lab/GS-LPM#7
    - pattern: 'unexpected keyword argument .(?P<function>bimamba)'
      line: "TypeError: Mamba.__init__() got an unexpected keyword argument 'bimamba_type'"
      unconfirmed: true
    - pattern: '(?P<function>rasterizer)\(\s[\s^~]*ValueError: (too many|not enough) values to unpack'
      line: "    rendered_image, radii = rasterizer(\nValueError: too many values to unpack (expected 2)"
      seen_in: graphdeco-inria/gaussian-splatting#473
    - pattern: '(?P<function>cov3D_precomp) ?= ?\w+\)\s+ValueError: (too many|not enough) values to unpack'
      line: "    cov3D_precomp=None)\nValueError: too many values to unpack (expected 2)"
      seen_in: TQTQliu/MVSGaussian#41
    - pattern: 'values to unpack \(expected \d[^\n]*\s+(File [^\n]*\s+)?[^\n]*= (?P<function>rasterizer)\('
      line: "not enough values to unpack (expected 4, got 3)\nFile \"cuda_splatting.py\", line 120, in render_cuda\nimage, radii, depth, _ = rasterizer("
      seen_in: wangys16/FreeSplat#14
  when: [{function: known}, {extension: true}]
  causes:
    - id: causal-conv1d-differs
      text: '`causal_conv1d_fwd` takes 4 arguments in causal-conv1d 1.0, 5 in 1.1, 7 from 1.2 and 8 from 1.5.1.'
      fix: >-
        Count them in the failing call and install that release. Research code with its own copy of Mamba mostly passes
        5, and needs `causal-conv1d==1.1.1`. If pip then misses `csrc`, install that tag from its repository.
      when: {function: causal_conv1d}
      variants:
        - when: {traceback_shows: 'conv1d_bias, ?None, ?True\)'}
          text: The code passes 5 arguments, as causal-conv1d 1.1 takes them.
          fix: 'Install that release from its repository, since the copy on PyPI lacks the kernels'' source:'
          command: python -m pip install --no-build-isolation git+https://github.com/Dao-AILab/causal-conv1d@v1.1.1
        - when: {traceback_shows: 'conv1d_bias, ?True\)'}
          text: The code passes 4 arguments, as causal-conv1d 1.0 takes them.
          fix: 'Install that release from its repository, since the copy on PyPI lacks the kernels'' source:'
          command: python -m pip install --no-build-isolation git+https://github.com/Dao-AILab/causal-conv1d@v1.0.2
        - when: {mentions: 'arg[34]: bool\) ->'}
          fix: >-
            Yours is older than 1.2, and mamba-ssm 1.2 to 2.2.4 passes 7. For those install `causal-conv1d==1.4.0`; for
            mamba-ssm 1.1, `causal-conv1d==1.1.1`. If pip then misses `csrc`, install that tag from its repository.
    - id: other-rasterizer-installed
      text: Many projects ship their own `diff-gaussian-rasterization` under one name, and another one is installed.
      fix: >-
        Uninstall it, run `git submodule update --init --recursive`, delete the `build/` folder of this project's copy,
        and install that copy with `pip install --no-build-isolation`.
      when: {function: [rasterize_gaussians, GaussianRasterizationSettings, antialiasing, rasterizer, cov3D_precomp]}
      variants:
        - when: {mentions: 'rendered_depth, rendered_alpha = rasterizer'}
          fix: >-
            This code expects the one that also returns depth and alpha. Uninstall yours, and install the project's own
            copy, or else a recursive clone of `ashawkey/diff-gaussian-rasterization`, with `pip install --no-build-isolation`.
    - id: third-return-value
      text: The original rasterizer has also returned a depth image since late 2024.
      fix: If the project has no copy of its own, unpack it too, as in `rendered_image, radii, _ = rasterizer(...)`.
      when: {mentions: 'too many values to unpack \(expected 2'}
    - id: antialiasing-argument
      text: The original rasterizer gained `antialiasing` and a third return value in late 2024.
      fix: If the project has no copy of its own, pass `antialiasing=False`, and unpack one more value from the rasterizer.
      when: {mentions: 'positional argument: .antialiasing'}
    - id: project-has-own-mamba
      text: That argument exists only in the changed Mamba that comes with Vision Mamba and projects built on it.
      fix: Uninstall `mamba-ssm`, and install the project's own `mamba` folder with `pip install --no-build-isolation -e`.
      when: {function: bimamba}
    - id: halves-differ
      text: Its Python files and its binary come from different releases.
      fix: >-
        Uninstall the package until pip finds no more of it, then install the version that the project pins, or the
        project's own copy, with `--no-build-isolation --no-cache-dir`.
      unless: {function: known}
  sources: [https://github.com/aigc3d/LHM/issues/46, https://github.com/Anttwo/SuGaR/issues/232, https://github.com/Dao-AILab/causal-conv1d, https://github.com/hustvl/Vim/issues/95, https://github.com/aipixel/GPS-Gaussian/issues/71]
  examples:
    ignore:
      - 'TypeError: resize(): incompatible function arguments. The following argument types are supported:'

- id: extension-import-was-swallowed
  category: install.cpu-build
  title: A CUDA extension failed to import, and the code carried on without it
  priority: 1
  match:
    - pattern: 'NameError: name .(?P<module>_C). is not defined'
      line: "NameError: name '_C' is not defined"
      context: 'output = _C.ms_deform_attn_forward('
      seen_in: IDEA-Research/GroundingDINO#80
    - pattern: 'NameError: name .(?P<module>selective_scan_(cuda\w*|fn)|causal_conv1d_\w+|MSDA)\W+is not defined'
      line: "NameError: name 'selective_scan_cuda_core' is not defined"
      seen_in: EnzeZhu2001/UNetMamba#6
    - pattern: '(?P<module>causal_conv1d_\w+|selective_scan_fn|mamba_inner_fn)\([^\n]*[\s^~]*TypeError: .NoneType. object is not callable'
      line: "    x = causal_conv1d_fn(\nTypeError: 'NoneType' object is not callable"
      unconfirmed: true
    - pattern: 'NoneType. object has no attribute .(?P<module>causal_conv1d)_(fwd|bwd|update)'
      line: "AttributeError: 'NoneType' object has no attribute 'causal_conv1d_fwd'"
      seen_in: state-spaces/mamba#586
    - pattern: '(?P<module>causal_conv1d)_cuda is not available'
      line: 'AssertionError: causal_conv1d_cuda is not available. Please install causal-conv1d.'
      seen_in: 'transformers 4.46.3: transformers/kernels/falcon_mamba/selective_scan_with_ln_interface.py'
    - pattern: '(?P<module>causal_conv1d)_\w+ .NoneType. object is not callable'
      line: "causal_conv1d_fwd_function 'NoneType' object is not callable"
      seen_in: NVIDIA/Megatron-LM#1798
    - pattern: 'NoneType. object has no attribute .(?P<module>CameraModelType|project_gaussians_forward|fully_fused_projection\w*)'
      line: "AttributeError: 'NoneType' object has no attribute 'CameraModelType'"
      seen_in: nerfstudio-project/nerfstudio#3695
  unless: [{module: _C, mentions: 'torch[\\/]+__init__\.py[^\n]*\s+[^\n]*dir\(_C\)'}, {no_gpu: true}, {os: macos}]
  when: [{gpu_named: true}, {mentions: 'ms_deform|grounding.?dino|custom C\+\+ ops|selective_scan|causal_conv1d|mamba|gsplat|CameraModelType|_gaussians_|fully_fused'}]
  echo_of: [build.*, install.abi-mismatch, install.missing-library, torch-without-cuda]
  explains: [extension-never-built]
  causes:
    - id: gsplat-finds-no-nvcc
      text: gsplat compiles itself at first use, and switches itself off if `nvcc` does not run.
      fix: Install a CUDA toolkit of torch's version, and put its `bin` on `PATH` so that `nvcc --version` works there.
      when: {mentions: 'attribute .(CameraModelType|project_gaussians_forward|fully_fused_projection)'}
      proven: true
    - id: causal-conv1d-missing
      text: Mamba's fast path needs causal-conv1d, which mamba-ssm does not install.
      fix: 'Install it, in the version that the project names if it names one:'
      command: python -m pip install --no-build-isolation causal-conv1d
      when: {module: [causal_conv1d, causal_conv1d_fn, causal_conv1d_fwd_function]}
      variants:
        - when: [{packages: {causal-conv1d: '>=1'}}, {mentions: 'pip3? install [^\n]*causal.conv1d'}]
          text: causal-conv1d does not load, or its release does not go with this mamba-ssm.
          fix: >-
            Reinstall both with `--no-build-isolation --no-cache-dir`. mamba-ssm 2.2.5 and later needs causal-conv1d 1.5.1 or
            later; for mamba-ssm 1.2 to 2.2.4, take the tag `v1.4.0` of its repository.
    - id: without-fused-convolution
      text: Mamba also runs without it, more slowly.
      fix: Pass `use_mem_eff_path=False` to `Mamba2`, or `use_fast_path=False` to `Mamba`.
      changes: use_mem_eff_path=False
      when: {module: [causal_conv1d, causal_conv1d_fwd_function]}
    - id: built-without-cuda
      text: Its `setup.py` leaves the extension out unless it finds `CUDA_HOME` and a GPU.
      fix: >-
        Point `CUDA_HOME` at a toolkit of torch's CUDA version ({{torch_cuda|`torch.version.cuda`}}), delete `build/`, and run
        `pip install --no-build-isolation -e .` in its folder again.
      when: {module: [_C, MSDA]}
      variants:
        - when: {container: true}
          fix: >-
            `docker build` sees no GPU, so start from a `devel` CUDA image, and set `CUDA_HOME` and
            `TORCH_CUDA_ARCH_LIST` before the install step.
    - id: other-scan-is-built
      text: The project's `kernels/selective_scan` builds only the `oflex` variant by default, and that one is installed.
      fix: Choose the `oflex` back end in the model, or add `"core"` to `MODES` in that folder's `setup.py` and install it again.
      when: {module: selective_scan_cuda_core, mentions: 'Did you mean: .selective_scan_cuda_oflex'}
      proven: {module: selective_scan_cuda_core}
    - id: own-kernels-not-built
      text: '`{{module}}` is built from the project''s `kernels/selective_scan` folder; mamba-ssm does not hold it.'
      fix: Run `pip install --no-build-isolation .` in that folder, with this variant listed under `MODES` in its `setup.py`.
      when: {module: [selective_scan_cuda_core, selective_scan_cuda_oflex]}
    - id: mamba-not-installed
      text: '`{{module}}` comes with mamba-ssm and causal-conv1d.'
      fix: 'Install both, in the versions that the project names:'
      command: python -m pip install --no-build-isolation causal-conv1d mamba-ssm
      unless: [{module: [_C, MSDA, causal_conv1d, causal_conv1d_fn, causal_conv1d_fwd_function, selective_scan_cuda_core, selective_scan_cuda_oflex]}, {os: windows}]
    - id: import-error-hidden
      text: If it is installed, it was built for another torch, and a `try` hides that error.
      fix: Run that import by itself after `import torch` to see it. An undefined symbol means that torch changed, so build again.
  sources: [https://github.com/MzeroMiko/VMamba/issues/124]
  examples:
    ignore:
      - "NameError: name 'cuda' is not defined"

- id: kernel-wheel-download-failed
  category: other
  title: The install failed while it fetched its prebuilt wheel from GitHub
  priority: 2
  match:
    - pattern: 'Guessing wheel URL: +\S+\s+error: (<urlopen error|Remote end closed|\[Errno 104\]|The read operation timed out)'
      line: "Guessing wheel URL:  https://github.com/Dao-AILab/causal-conv1d/releases/download/v1.1.1/causal_conv1d-1.1.1.whl\nerror: <urlopen error [Errno 110] Connection timed out>"
      seen_in: state-spaces/mamba#55
    - pattern: 'Guessing wheel URL: +\S+\s+(\S+ ){0,8}\s*error: \[Errno 18\]'
      line: |
        Guessing wheel URL:  https://github.com/Dao-AILab/flash-attention/releases/download/v2.8.3/flash_attn-2.8.3.whl
        error: [Errno 18] Invalid cross-device link
      seen_in: Dao-AILab/flash-attention#598
  explains: [kernel-package-build-failed, cuda-build-failed]
  causes:
    - id: cache-on-other-disk
      when: {mentions: 'Invalid cross-device link'}
      text: It fetched the wheel, and cannot move it into pip's cache, which is on another file system.
      fix: Run the same command with `--no-cache-dir`.
      changes: --no-cache-dir
    - id: download-by-hand
      text: Its `setup.py` fetches that file itself, so a pip mirror does not help.
      fix: Download the file after `Guessing wheel URL` in a browser or on another machine, and `pip install` it.
  sources: [https://github.com/state-spaces/mamba/issues/217]
  examples:
    ignore: ['error: <urlopen error [Errno 110] Connection timed out>']

- id: natten-does-not-fit
  category: install.abi-mismatch
  title: This NATTEN does not fit the code or the installed torch
  match:
    - pattern: 'Failed to import (libnatten|NATTEN.s CPP backend)'
      line: 'ImportError: Failed to import libnatten. This could be due to an invalid/incomplete install.'
      seen_in: LMMMEng/OverLoCK#5
    - pattern: 'cannot import name .(?P<function>\w+). from .natten'
      line: "ImportError: cannot import name 'natten2dav' from 'natten.functional'"
      seen_in: SHI-Labs/NATTEN#271
  causes:
    - id: function-was-removed
      text: Later releases of NATTEN dropped `{{function}}`.
      fix: >-
        Install the release that the project names, as the wheel for your torch and CUDA. Otherwise take 0.17.5 for
        `na2d_qk` and `na2d_av`, and 0.15 for older names.
      when: {function: known}
    - id: wheel-for-other-torch
      text: Its kernels were built for another torch, or not at all.
      fix: >-
        Uninstall it, and install the wheel from NATTEN's install page whose version ends in your torch and CUDA, as in
        `0.17.1+torch230cu121`.
      unless: {function: known}
  sources: [https://github.com/SHI-Labs/NATTEN/issues/271, https://github.com/sotiraslab/AgileFormer/issues/6]
  examples:
    ignore: ['Does NATTEN support torch 2.9?']
