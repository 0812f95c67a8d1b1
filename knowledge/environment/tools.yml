# Tools that print an environment. The labels are read from each tool's source, or for NVIDIA's from its output in public
# reports. vocabulary.yml explains the rows.
readers:
  - source: nndet_env
    report: true
    marker: 'PyTorch Backend cudnn:|PyTorch CUDA Arch List:'
    before: 200
    after: 1000
    most: 1
    read:
      - 'PyTorch Version: {torch}'
      - 'PyTorch CUDA: (?:{torch_cuda}|None{torch_build=cpu})'
      - 'PyTorch Backend cudnn: {cudnn}'
      - 'CUDA Arch List: \[''{torch_archs}'
      - 'Device Capability: \({capability}'
      - 'PyTorch CUDA available: {cuda_available}'
      - 'Python Version: {python}'

  # vLLM prints the same labels, padded. `CUDA runtime version` is nvcc's, and the cuDNN files are not the ones torch loads.
  - source: collect_env
    report: true
    marker: 'CUDA used to build PyTorch *: (?:{torch_cuda}|(?:None|Could not collect) ROCM used to build PyTorch *: N/A{torch_build=cpu}|N/A ROCM used to build PyTorch *: \d{torch_build=rocm})?'
    before: 900
    after: 1800
    most: 1
    read:
      - 'PyTorch version *: {torch} Is debug'
      - '\bOS *: (?:Microsoft )?{system}'
      - 'GCC version *: (?:\([^)\n]*\) )?{gcc}'
      - 'Python version *: {python}(?: \(| \||\s+Is CUDA)'
      - 'Is CUDA available *: {cuda_available}'
      - 'CUDA runtime version *: {nvcc}'
      - 'Nvidia driver version *: {driver}'

  # sglang's check_env has the same labels.
  - source: mmengine or sglang
    report: true
    marker: 'CUDA available{is}{cuda_available}[\s,)(''"]*(?:MUSA available|numpy_random_seed|GPU \d|CUDA_HOME|GCC|PyTorch)'
    before: 400
    after: 1200
    most: 1
    read:
      - '\bPython{is}{python}'
      - '\bGCC[''"]?[:,] [''"]?[\w-]+ \([^)\n]*\) {gcc}'
      - '\d Compute Capability: {capability}'
      - 'CUDA Driver Version: {driver}'
      - '\bPyTorch{is}{torch}'
      - '\bTorchVision{is}{torchvision}'

  - source: detectron2
    report: true
    marker: 'DETECTRON2_ENV_MODULE|detectron2 arch flags'
    before: 900
    after: 1200
    most: 1
    read:
      - '\bPython {python}'
      - '\bCompiler(?: \(\$CXX\))? (?:GCC|\S+ \([^)\n]*\)) {gcc}'
      - 'CUDA compiler (?:CUDA |Build cuda_){nvcc}'
      - '\bPyTorch {torch}'
      - '(?:GPU|CUDA) available {cuda_available}'
      - '\(arch={capability}\)'
      - 'Driver version {driver}'
      - '\btorchvision {torchvision}'

  # Its gcc is that of torch's build machine.
  - source: torch build details
    marker: 'PyTorch built with:[\s\\n-]*(?:GCC {ignored:gcc})?'
    most: 1
    read:
      - 'CUDA Runtime {torch_cuda}'
      - 'NVCC architecture flags: {torch_archs:gencode}'
      - '- CuDNN {cudnn}(?: \(built against CUDA {ignored:cuda})?'
      - 'Built with CuDNN {ignored:cudnn}'
      - 'CUDA_VERSION={ignored:cuda}, CUDNN_VERSION={ignored:cudnn}'

  - source: transformers or accelerate
    report: true
    marker: '(?:transformers|accelerate) version: \S+ (?:- )?Platform: (?:{system})?'
    after: 1200
    most: 1
    read:
      - 'Python version: {python}'
      - 'PyTorch version(?: \(\w+\?\))?: {torch}(?: \((?:(?:True|CUDA){cuda_available=true}|(?:False|NA){cuda_available=false})\))?'
      - 'PyTorch accelerator: (?:CUDA{cuda_available=true}|N/A{cuda_available=false})'
      - 'Tensorflow version \(GPU\?\): {tensorflow}'
      - 'Jax version: {jax}'
      - 'GPU type: {nvidia}{gpu}'

  # `CUDA:0` is a device index.
  - source: ultralytics
    marker: 'Python-{python} torch-{torch}(?: CUDA:\d+ \({nvidia}{gpu}{cuda_available=true})?'
    after: 900
    most: 1
    read:
      - '\bOS {system}'
      - 'GPU count {gpu_count}'
      - '(?:GPU count \w+|CPU [^\n]*\n) *CUDA {torch_cuda}{env_report=ultralytics}'

  - source: ds_report
    report: true
    marker: 'torch install path \.\.\.'
    after: 1000
    most: 1
    read:
      - 'torch version \.+ {torch}'
      - 'torch cuda version \.+ {torch_cuda}'
      - 'nvcc version \.+ {nvcc}'
      - 'wheel compiled w\. \.+ torch {ignored:torch}(?:, cuda {ignored:cuda})?'

  # `version` occurs under System too, so each is read behind its neighbour.
  - source: Lightning
    report: true
    marker: '\* CUDA: - GPU:(?: - {nvidia}{gpu})?'
    after: 16000
    most: 1
    read:
      - '- available: {cuda_available}(?: - version: {torch_cuda})?'
      - '- (?:py)?torch(?:_version)?: {torch}'
      - '- torchvision: {torchvision}'
      - '- OS: {system}'
      - '- python: {python}'

  - source: MONAI
    report: true
    marker: 'MONAI version: \S+ Numpy version: \S+ Pytorch version: {torch}'
    after: 4500
    most: 1
    read:
      - 'TorchVision version: {torchvision}'
      - '\bSystem: {system}'
      - 'Python version: {python}'
      - 'Num GPUs: (?:{gpu_count}|0) Has CUDA: {cuda_available}(?: CUDA version: {torch_cuda})?'
      - 'cuDNN version: {cudnn}'
      - 'CUDA architectures: \[''{torch_archs}'
      - 'GPU \d+ Name: {nvidia}{gpu}'
      - 'capability \(maj\.min\): {capability}'

  - source: JAX
    report: true
    marker: '\bjax: {jax} jaxlib:'
    after: 600
    most: 1
    read:
      - 'python: {python}'
      - 'device info: {nvidia}{gpu}'
      - 'system=''{system}'

  - source: ComfyUI
    report: true
    marker: 'Total VRAM \d+ MB, total RAM'
    before: 2500
    after: 1200
    most: 1
    read:
      - 'pytorch version: {torch}'
      - 'Python version: {python}'
      - 'Platform: {system}'
      - 'Device: cuda:\d+ {nvidia}{gpu}'

  - source: CuPy
    report: true
    marker: 'CUDA Build Version *: \d+'
    before: 700
    after: 1200
    most: 1
    read:
      - 'Python Version *: {python}'
      - 'CUDA Driver Version *: {driver_cuda:level}'
      - 'cuDNN Version *: {cudnn}'
      - 'Device \d+ Name *: {nvidia}{gpu}'
      - 'Compute Capability *: {capability:sm}'

  # `numba -s`. Its compiler is the one that built Python, and its runtime is whichever libcudart Numba found, which need
  # not be nvcc's or torch's. Older releases write 11.2 as 11020.
  - source: Numba
    report: true
    marker: 'CUDA Device Initialized *: (?:True|False)'
    before: 1200
    after: 4000
    most: 8
    read:
      - 'OS Name *: {system}'
      - 'Python Compiler *: GCC {ignored:gcc}'
      - 'Python Version *: {python}'
      - 'CUDA Driver Version *: (?:{driver_cuda}|{driver_cuda:level})'
      - 'CUDA Runtime Version *: {ignored:cuda}'
      - '\bid {gpu_index} (?:b'')?{nvidia}{gpu}'
      - 'SUPPORTED[^\]\n]*\] Compute Capability: {capability}'

  - source: fastai
    report: true
    marker: 'torch cuda ver *: {torch_cuda}'
    before: 300
    after: 300
    most: 1
    read: ['python version *: {python}', 'torch version *: {torch}', 'nvidia driver *: {driver}', 'cudnn ver *: {cudnn}']

  # The first number is the tool's own version, and the CUDA level is the driver's.
  - source: nvidia-smi
    marker: 'NVIDIA-SMI {ignored:driver}[\s|]+(?:Driver|KMD) Version: {driver}(?: CUDA (?:UMD )?Version: {driver_cuda})?'
    after: 4000
    most: 8
    read: '\| {gpu_index} {nvidia}(?:{gpu}[^|\n]*\b(?:On|Off|WDDM|TCC) *\|)'

  # The query that the bot itself asks for.
  - source: nvidia-smi
    most: 8
    read: '(?:^|driver_version )\s*{nvidia}{gpu}[\w -]*, {capability}, {driver}'

  - source: nvcc
    read: ['compilation tools,? release {nvcc}', '\brelease {nvcc}, V\d', 'Build cuda_{nvcc}\.']

  # As collect_env, mmengine, detectron2, llama.cpp, deviceQuery and `nvidia-smi -L` print it.
  - source: device list
    most: 8
    read: '(?:GPU|Device) (?:\d+,)*{gpu_index}(?:{is}(?:nvidia[\s_-]*{gpu}|{gpu:branded}|{gpu:data_centre}))(?:[\w -]*, compute capability {capability})?'

  - source: conda list
    most: 1
    read:
      - '\bpytorch {torch} (?:py{python}_(?:cuda{torch_cuda:conda_cuda}(?:_cudnn{cudnn:conda_cudnn})?|cpu{torch_build=cpu})|py\w*_(?:_|cuda){torch_cuda:conda_cuda}|cpu_{torch_build=cpu}|cuda{torch_cuda:short})'
      - '\btorchvision {torchvision} py\d+_(?:cpu{torchvision_build=cpu}|cu{torchvision_cuda:short})'

  - source: pip list
    most: 2
    read:
      - '(?:^|\[pip3?\] |\[conda\] )(?:py)?torch(?:==|[^\S\n]{2,}(?:✅ )?){torch}'
      - '(?:^|\[pip3?\] |\[conda\] )torchvision(?:==|[^\S\n]{2,}(?:✅ )?){torchvision}'
      - '(?:^|\[pip3?\] |\[conda\] )torchaudio(?:==|[^\S\n]{2,}){torchaudio}'
      - '^(?:tensorflow(?:[_-]gpu)?(?:==|[^\S\n]{2,}){tensorflow}|jax(?:==|[^\S\n]{2,}){jax})'
      - 'nvidia[_-]cudnn[_-]cu\d\d(?:==| ){cudnn}'

  - source: pip show
    read: 'Name: (?:torch Version: {torch}|torchvision Version: {torchvision}|tensorflow(?:-gpu)? Version: {tensorflow})'

  - source: Python
    most: 2
    read:
      - 'Python {python}\S* (?:\((?:default|main|tags/|v\d)|\| ?(?:packaged|Anaconda))'
      - 'torch\.__version__{printed}{torch}'
      - 'torch\.version\.cuda{printed}{torch_cuda}'
      - 'torch\.cuda\.is_available\(\){printed}{cuda_available:boolean}'
      - 'torch\.backends\.cudnn\.version\(\){printed}{cudnn}'
      - 'torch\.cuda\.get_arch_list\(\){printed}\[''{torch_archs}'
      # Several values from one `print`, as the bot asks for them.
      - '^{torch:torch_wheel} [^\n\[]*\[''{torch_archs}'
      - 'torch\.cuda\.get_device_capability\(\d?\){printed}\({capability}'
      - 'torch\.cuda\.get_device_name\(\d?\){printed}{nvidia}{gpu}'
      - 'torch\.cuda\.device_count\(\){printed}{gpu_count}'
      # A 1 is mostly the work of `CUDA_VISIBLE_DEVICES`.
      - 'torch\.cuda\.device_count\(\) (?:prints|returns|gives|is) {gpu_count:several}'
      - 'torch\.cuda\.is_available\(\) is False{cuda_available=false}'

  - source: gcc
    most: 2
    read: ['(?:^|[\s:])(?:g?cc|g\+\+) \([^)\n]*\) {gcc}', 'The CXX compiler identification is GNU {gcc}']

  - source: platform
    most: 1
    read:
      - '\b(?:Linux-\d+\.\d+{os=linux}|Windows-\d+-\d+\.\d{os=windows}|(?:macOS|Darwin)-\d+\.\d[\d.]*-(?:arm|x86){os=macos}|sys\.platform{is}{system})'
      - '(?:microsoft-standard|-Microsoft-x86|/usr/lib/wsl/[\w./-]*(?:[^\w./*-]|$)){os=wsl}'
      - '(?:-aarch64-with|Architecture: aarch64|\(aarch64\)|aarch64 GNU/Linux|/aarch64-linux-gnu/|-tegra\b){cpu_arch=arm}'
