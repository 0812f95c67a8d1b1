# What breaks when a paper's environment is installed some years later.
- id: mkl-too-new-for-torch
  category: install.abi-mismatch
  title: conda installed an MKL that is too new for this torch
  priority: 3
  match:
    - pattern: 'undefined symbol:? iJIT_\w+'
      line: 'ImportError: torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
      seen_in: pytorch/pytorch#123097
  explains: [cuda-build-failed, extension-built-for-other-torch]
  causes:
    - id: older-mkl
      text: MKL 2024.1 dropped a function that conda's torch needs.
      fix: 'Install the release before it, or add `mkl=2024.0` to the environment file:'
      command: conda install -c conda-forge mkl=2024.0
    - id: torch-from-pip
      text: pip's torch has MKL built in.
      fix: If conda cannot solve that, remove its torch and install the same version with pip.
  sources: [https://github.com/pytorch/pytorch/issues/123097, https://github.com/yoraish/mmd/issues/3]
  examples:
    ignore: ['Collecting mkl==2024.1']

- id: extension-needs-newer-libstdcxx
  category: install.abi-mismatch
  title: The extension was compiled for a newer C++ library than the one that is loaded
  priority: 2
  match:
    - pattern: '(GLIBCXX|CXXABI)_[\d.]+\W* not found \(required by [^\n)]*(torch_extensions|gymtorch|_plugin|_cu(da|\.)|rasteriz|simple_knn|tinycudann|pointnet2|/_C\.|/_ext\.)'
      line: "ImportError: libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by /home/user/.cache/torch_extensions/gymtorch/gymtorch.so)"
      seen_in: FFTAI/Wiki-GRx-Gym#6
  # A row of detectron2's environment report, which also stands under other failures.
  ignore:
    - pattern: 'not built correctly'
      line: "detectron2._C not built correctly: version `GLIBCXX_3.4.26' not found (required by detectron2/_C.so)"
  causes:
    - id: conda-library-is-older
      text: The system's compiler built it, and conda's older `libstdc++` is what Python loads.
      fix: 'Update that one:'
      command: conda install -c conda-forge "libstdcxx-ng>=14"
      unless: {mentions: ': /(usr/)?lib[\w/-]*/libstdc'}
    - id: system-library-is-older
      text: The system's `libstdc++` is older than the compiler that built it.
      fix: In a conda environment, put `$CONDA_PREFIX/lib` first on `LD_LIBRARY_PATH`. Otherwise compile the extension on this machine.
      when: {mentions: ': /(usr/)?lib[\w/-]*/libstdc'}
  sources: [https://github.com/FFTAI/Wiki-GRx-Gym/issues/6, https://github.com/RenYurui/PIRender/issues/21]
  examples:
    ignore: ["ImportError: libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by scipy/linalg/_matfuncs.so)"]

- id: isaac-gym-lacks-libpython
  category: install.missing-library
  title: Isaac Gym cannot find Python's shared library
  match:
    - pattern: 'libpython3\.[678]m?\.so[.\d]*: cannot open shared'
      line: 'ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory'
      context: 'from isaacgym import gymapi'
      seen_in: silvery107/rl-mpc-locomotion#19
  when: {mentions: 'isaac.?gym|legged.gym|gym_3[678]'}
  causes:
    - id: environment-not-searched
      text: It lies in the conda environment, where the loader does not look.
      fix: Put `$CONDA_PREFIX/lib` on `LD_LIBRARY_PATH`. Without conda, install the system's `libpython` package for that version.
  sources: [https://github.com/silvery107/rl-mpc-locomotion/issues/19]
  examples:
    ignore: ['gdb: libpython3.8.so.1.0: cannot open shared object file']

- id: mmcv-version-refused
  category: install.abi-mismatch
  title: This mmcv is outside the range that the OpenMMLab package accepts
  match:
    - pattern: 'MMCV==(?P<found>\d[\w.]*) is used but incompatible'
      line: 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
      seen_in: open-mmlab/mmdetection#12312
  causes:
    - id: generations-mixed
      text: The installed mmdet, mmseg or mmpose is of another generation than mmcv {{found}}.
      fix: >-
        Keep the mmcv that the project names, and install that package in the project's version too. mmcv 1.x (`mmcv-full`)
        goes with mmdet 2, mmsegmentation 0 and mmpose 0; mmcv 2 with mmdet 3, mmsegmentation 1 and mmpose 1.
      when: {mentions: 'MMCV==1\.\S+ is used but incompatible\. Please install mmcv>=2|MMCV==2\.\S+ is used but incompatible\. Please install mmcv>=\(?1'}
      proven: {found: known}
    - id: mmcv-in-range
      text: It has to be a release in the range that the message names.
      fix: Uninstall it, and run `mim install mmcv==VERSION` (`mmcv-full` for 1.x) with the newest one in that range.
      variants:
        - when: {mentions: 'MMCV==2\.2\.0 [^\n]*<2\.2\.0'}
          text: The last releases of mmdet and mmsegmentation accept mmcv 2.1.0 at most.
          fix: Run `mim install mmcv==2.1.0`. It is prebuilt up to torch 2.1, and compiles for a long time on later ones.
    - id: raise-the-limit
      text: mmcv 2.2.0 mostly works all the same.
      fix: Set `mmcv_maximum_version` to `'2.3.0'` in the `__init__.py` that the traceback ends in.
      when: {mentions: 'MMCV==2\.2\.0 [^\n]*<2\.2\.0'}
      likely: {torch: '>=2.2'}
  sources: [https://github.com/open-mmlab/mmdetection/issues/12312, https://github.com/open-mmlab/mmcv/issues/3096]
  examples:
    ignore: ['MMCV: 2.1.0']

- id: mmcv-1-under-torch-2
  category: install.abi-mismatch
  title: mmcv 1.x hands data to the GPUs in a way that torch 2 has changed
  match:
    - pattern: 'MMDistributedDataParallel. object has no attribute ._use_replicated_tensor_module'
      line: "AttributeError: 'MMDistributedDataParallel' object has no attribute '_use_replicated_tensor_module'"
      seen_in: TonyHongtaoWu/RainMamba#6
    - pattern: 'device\.type == .cpu.:[\s^~]*AttributeError: .int. object has no attribute .type'
      line: "if device.type == \"cpu\":\nAttributeError: 'int' object has no attribute 'type'"
      context: 'File "mmcv/parallel/_functions.py", line 75, in forward'
      seen_in: LMMMEng/OverLoCK#8
  when: {mentions: 'mmcv|MMDistributed'}
  causes:
    - id: patch-mmcv
      text: From torch 2.1, `_get_stream` takes a device and not its number.
      fix: In `mmcv/parallel/_functions.py`, write `_get_stream(torch.device("cuda", device))`.
      variants:
        - when: {mentions: '_use_replicated_tensor_module'}
          text: Torch has removed that attribute.
          fix: In `_run_ddp_forward` of `mmcv/parallel/distributed.py`, replace the statement that uses it with `module_to_run = self.module`.
    - id: torch-of-its-time
      text: The project was written for an older torch.
      fix: Install the torch that it pins, or 1.13 if that supports your GPU, and `mmcv-full` again for it.
      unless: {capability: '>=9'}
  sources: [https://github.com/TonyHongtaoWu/RainMamba/issues/6, https://github.com/LMMMEng/OverLoCK/issues/48]
  examples:
    ignore: ["AttributeError: 'int' object has no attribute 'type'"]

- id: dgl-for-other-torch
  category: install.abi-mismatch
  title: This DGL has no library for your torch
  priority: 1
  match:
    - pattern: '(Cannot|can.t) (find|load) (DGL )?(C\+\+ (graphbolt|sparse) library|Graphbolt C\+\+ library|C\+\+ library graphbolt)'
      line:
        - 'FileNotFoundError: Cannot find DGL C++ graphbolt library at dgl/graphbolt/libgraphbolt_pytorch_2.3.0.so'
        - 'ImportError: Cannot load Graphbolt C++ library'
      seen_in: dmlc/dgl#7438
  causes:
    - id: torch-that-dgl-knows
      text: DGL holds one library for each exact torch release that it knows, and lags behind torch.
      fix: Install a torch that is named by a `libgraphbolt_pytorch_*` file in `dgl/graphbolt`, in the same CUDA build as DGL.
    - id: dgl-for-this-torch
      text: The DGL on PyPI is older than those on its own index.
      fix: Uninstall it, and install the build for your torch and CUDA from [dgl.ai](https://www.dgl.ai/pages/start.html).
      unless: {mentions: 'data\.dgl\.ai/wheels/torch-'}
  sources: [https://github.com/dmlc/dgl/issues/7450, https://github.com/dmlc/dgl/issues/7157]
  examples:
    ignore: ['How do I use GraphBolt?']

- id: operator-build-takes-long
  category: other
  title: pip found no prebuilt wheel, and is compiling the package
  match:
    - pattern: '(stuck|hang\w*|freez\w*|forever|卡在)\W*(\w+ ){0,3}\W?(build|install)\w* (wheels? )?(for )?\W?(?P<package>mmcv|torch.(scatter|sparse|cluster))'
      line:
        - 'It is stuck at Building wheel for mmcv (setup.py)'
        - 'pip hangs on Building wheel for torch-sparse (setup.py)'
      unconfirmed: true
    - pattern: '(build|install)\w* (wheels? )?(for )?\W?(?P<package>mmcv|torch.(scatter|sparse|cluster))\S* (\S+ ){0,3}(stuck|hangs|forever|too long|卡住)'
      line: 'Building wheel for mmcv (setup.py) takes forever.'
      unconfirmed: true
  unless: {os: macos}
  echo_of: [build.*, memory.host, cuda-build-failed]
  summary: That can take half an hour or more, and pip shows no progress.
  causes:
    - use: install-mmcv-wheel
      when: {package: mmcv}
    - use: install-pyg-wheel
      unless: {package: mmcv}
  sources: [https://github.com/open-mmlab/mmcv/issues/2940]
  examples:
    ignore: ['Building wheel for mmcv (setup.py) ... done']

- id: pyg-extension-unusable
  category: install.abi-mismatch
  title: PyG's compiled packages are missing or do not load
  match:
    - pattern: 'requires either .pyg-lib. or .torch-sparse'
      line: "ImportError: 'NeighborSampler' requires either 'pyg-lib' or 'torch-sparse'"
      seen_in: pyg-team/pytorch_geometric#10297
    - pattern: 'GLIBC_2\.\d+\W* not found \(required by [^\n)]*(libpyg|torch_(scatter|sparse|cluster))'
      line: "OSError: /lib64/libm.so.6: version `GLIBC_2.29' not found (required by site-packages/torch_sparse/_metis_cuda.so)"
      seen_in: pyg-team/pytorch_geometric#8217
  causes:
    - id: built-on-newer-linux
      text: These wheels were built on a newer Linux than yours. Do not replace the system's glibc.
      fix: >-
        Uninstall `pyg-lib`, which is optional, if the message names `libpyg.so`. Compile any other package that it names
        here, with `--no-build-isolation --no-cache-dir` and without `-f`.
      when: {mentions: 'GLIBC_2\.\d+\W* not found'}
      proven: true
    - id: import-error-hidden
      text: If they are installed, PyG hides why they do not load.
      fix: Run `import pyg_lib` and `import torch_sparse` in a new Python to see it.
      when: [{packages: {torch-sparse: '>=0'}}, {mentions: '\+pt\d+cu'}]
    - install-pyg-wheel
  sources: [https://github.com/pyg-team/pytorch_geometric/issues/8217, https://github.com/rusty1s/pytorch_sparse/issues/348]
  examples:
    ignore: ['Successfully installed pyg-lib-0.4.0 torch-sparse-0.6.18']

- id: library-wants-executable-stack
  category: install.abi-mismatch
  title: This old build does not load on a Linux this new
  priority: 2
  match:
    - pattern: '(?P<library>lib(torch_cpu|torch_cuda|ctranslate2)[\w.-]*): cannot enable executable stack as shared object requires: Invalid'
      line: 'ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument'
      context: 'The machine has an RTX 3080.'
      seen_in: conda-forge/pytorch-cpu-feedstock#350
  when: {gpu_named: true}
  causes:
    - id: clear-the-mark
      text: '`{{library}}` is marked as needing an executable stack, which glibc refuses from 2.41 on.'
      fix: With patchelf 0.18 or later, run `patchelf --clear-execstack` on that file in the environment. Or install a newer release of the package.
  sources: [https://github.com/PetervanLunteren/AddaxAI/issues/111]
  examples:
    ignore: ['ImportError: libfoo.so: cannot enable executable stack as shared object requires: Invalid argument']

- id: apex-from-pypi
  category: other
  title: The `apex` on PyPI is not NVIDIA's
  match:
    - pattern: 'cannot import name .UnencryptedCookieSessionFactoryConfig'
      line: "ImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session' (unknown location)"
      context: 'I ran pip install apex for CUDA 11.8.'
      seen_in: NVIDIA/apex#1804
  when: [{mentions: '\bapex\b', gpu_named: true}, {mentions: 'from apex(\.\w+)* import'}]
  causes:
    - id: other-project-of-that-name
      text: It is an unrelated package for web sites.
      fix: 'Remove it. Most projects then do without; otherwise build NVIDIA''s from its repository.'
      command: python -m pip uninstall -y apex
  sources: [https://github.com/NVIDIA/apex/issues/1063]
  examples:
    ignore: ["ImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session'"]
