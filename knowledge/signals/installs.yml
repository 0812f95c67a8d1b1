# What is installed already, and what the reporter may change. CONTRIBUTING.md explains the keys of a signal.
signals:
  wants_cpu:
    about: the reporter means to run on the CPU
    title: '^\W*(cpu[ -]only|only cpu|cpu (mode|inference|support|version))\W*$|\bcpu[ -](only (release|mode)|binar(y|ies))\b'
    words:
      - '\b(I|we)(.m|.d| am| would| just| only| have)* (only|want to|like to|need to|trying to|attempting to|have to) (\w+ ){1,4}(the |my |a )?cpu\b'
      - '\b(can|could|possible|way|how|support)\b[^.\n]{0,40}\b(run|use|work|infer)\w*\b[^.\n]{0,30}(\b(on|with|using) (only |just )?(the |a )?cpu( only| alone)?\W*$|\bwithout (an? |any )?(nvidia )?(gpu|cuda|graphics card))'
      - '\bno (nvidia )?gpu, (only )?cpu\b|(?:只想?用|纯|仅用|想用|(如何|怎样|能否|可以|尝试)使?用|怎么用)\s*cpu|\A\W*(使用|尝试)\s*cpu'
      - '\b(flag|option|way|how|possible|want) to (use|force|run on) (the )?cpu (instead|only|rather)'
  toolkit_installed:
    about: the reporter says or shows that a toolkit with `nvcc` is there
    anywhere: 'bin/nvcc\W? (exists|is (there|present))'
    statements:
      - '\bnvcc\W{0,2}( -+\w+\W?)? (exists|is (there|present|installed|in /)|works|runs)'
      - '\b(I|we)(.ve| have| had| also| already| just)* (installed|have) (the )?(full |whole |nvidia |cuda[ -])*toolkit\b'
      - '\bcuda[ -]toolkit( v?[\d.]+)? is (\w+ )?installed|已经?安装了?\s*cuda\s*toolkit'
      - '\b(conda|mamba|apt|apt-get) install\b[^\n]* cuda-toolkit'
  driver_is_fixed:
    about: the driver is not the reporter's to update
    words:
      - '\b(admins?|administrators?|sysadmins?|(?-i:IT))\b[^.\n]{0,40}\b(not|n.t|won.t|refuses?|only|once)\b|\b(shared|lab.?s?|company|university|school|rented) (gpu )?(server|machine|node|workstation)|\b(server|machine) is shared'
      - '(\bcan.?(no)?t|unable to|not (allowed|able|possible) to|no (way|permission) to) (\w+ )?(updat|upgrad|chang|touch)\w* (\w+ ){0,2}drivers?\b|\bdrivers? (version )?(can.?(no)?t|can not) be (updat|upgrad|chang)|\bdrivers? (version )?is fixed\b|(无法|不能|没法|不给|不让)(升级|更新)\S{0,4}驱动|实验室|公用服务器'
  names_ide:
    about: the reporter names an IDE or a notebook
    words: 'pycharm|spyder|vs ?code|visual studio code|jupyter|\bnotebook\b|\bIDE\b'
  names_terminal:
    about: the reporter names a terminal, other than an IDE's own
    unless: names_ide_terminal
    words: '\b(terminal|command.(line|prompt)|cmd|shell|powershell|(ana)?conda prompt)\b|终端|命令行'
  names_ide_terminal:
    about: the terminal that the reporter names is an IDE's own
    words: '(pycharm|vs ?code|studio code|jupyter|integrated)(.s)? terminal|terminal (in|of) (pycharm|vs ?code)'
  built_without_gpu:
    about: the extension was compiled where no GPU is attached
    anywhere: '(?-i:\bRUN) [^\n]*(pip3? install|setup\.py)'
    words: '\b(login|head|front.?end|cpu) node|\b(buil[dt]|compil|install)\w*\b[^.\n]{0,60}(\b(no|without an?) gpu|docker ?(build|file))|登[录陆]节点|无卡'
  torch_alone_works:
    about: plain torch computes on this GPU
    words: '\b(plain|pure|normal|regular|basic|standard|simple|other) (py)?(torch|tensor)\b[^.\n]{0,50}\b(fine|works?|ok|runs?)\b|\b((py)?torch (itself|alone|by itself)|matmul)\b[^.\n]{0,30}\b(fine|works?|ok|runs?)\b'
  visual_studio_installed:
    about: the report shows Visual Studio or its Build Tools, and not only VS Code
    anywhere: '(visual.studio|\bvs|build.?tools)[\s\\/-]*((community|professional|build tools) )?20[12]\d|Native Tools|MSVC[\\/]+14'
  gpu_not_granted:
    about: what shows that the command, the job or the rented machine did not ask for a GPU
    scope: report
    choices:
      apptainer: '\b(apptainer|singularity) (exec|run|shell) ((--[^n\s]|--n[^v]|-[^-\s])\S* (\S*[/:]\S* )?)*[^-\s]\S*\.(sif|simg)\b'
      podman: '\bpodman run\b'
      login-node: '@\S*(login|head)-?(node)?\d*[ :\]]'
      virtual-machine: '\bvirtual ?box\b|vmware (workstation|player|fusion)'
      no-card-mode: '无卡模式|无卡开机'
      notebook: '/bin/bash: (line \d+: )?nvidia-smi: command not found|(^|[\s"])/content/\w'
      batch-script: '#SBATCH -'
      compose: '\bservices:\s+[\w-]+:\s'
  job_asks_for_gpu:
    about: the job script or the Compose file asks for a GPU
    anywhere: '--gres[= ]\S*gpu|#SBATCH +(--gpus|-G\b)|\b(srun|sbatch|salloc) [^\n]*(--gpus|-G\b)|driver: .?nvidia|runtime: .?nvidia|\bgpus: |nvidia\.com/gpu'
  kernel_package:
    about: the package of a server's prebuilt kernels through which the last frames went
    scope: stack
    choices:
      sgl-kernel: '[\\/]sgl_kernel[\\/]'
      flashinfer: '[\\/]flashinfer[\\/]'
  frozen_torch:
    about: torch lies in a program's own folder, outside any Python environment
    unless: runs_from_source
    anywhere: 'Error loading .[A-Z]:[^\n]*[\\/]torch[\\/]+lib[\\/]'
  bitsandbytes_only_warns:
    about: bitsandbytes complains as it is imported, and neither the reporter nor an exception takes that up
    unless: bitsandbytes_matters
    anywhere:
      - '(^|\n)\S*libbitsandbytes_cpu\.so: undefined symbol: cadam32'
      - 'CUDA Setup failed despite[\s\S]*100%\|[^\n]* \d{3,}/\d'
  bitsandbytes_matters:
    about: the reporter speaks of bitsandbytes or the GPU, or an exception comes from it
    words: 'bitsandbytes|\bbnb\b|\b[48].?bit|quanti[sz]|cadam|symbol|gpu|cuda'
    anywhere: '(?-i:Error):\s+[^\n]*(bitsandbytes|cadam32|str2optimizer|cquantize|cget_col|cuda|gpu)'
