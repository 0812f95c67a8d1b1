# What people type: answers in issue forms, install commands and sentences. vocabulary.yml explains the rows.
readers:
  - source: issue form
    trust: form
    most: 1
    read:
      - '\bwsl(?:-?2|\b){os=wsl}'
      - '(?:\bOS(?: Platform)?(?: and Distribution| version)?|Operating systems?(?: version)?|\bplatform|系统(?:环境)?(?:/System Environment)?|are you (?:seeing the problem on|using)\?){answer}(?:Microsoft |MS )?{system}'
      - '(?:\bGPUs?(?: models?| type| name)?(?: and (?:memory|configuration))?|graphics(?: card)?|显卡(?:型号|类型)?)(?: ?\([^()\n]*\))?(?: ?:|\s*\n)\s*(?:{gpu_count:times} ?(?:x|×|\*) ?)?(?:nvidia[\s_-]*{gpu}|{gpu:branded}|{gpu:data_centre}|{gpu:model_number})'
      - '\bPython version{answer}(?:Python *)?v?{python}'
      - '\b(?:py)?torch version{answer}(?:(?:py)?torch[\s=]*)?v?{torch}'
      - '\bTensorFlow version{answer}(?:\(?b?''?v[\w.-]+-g\w+'',? ''?|(?:tf|tensorflow)(?:-gpu)?[\s=]*|[rv])?{tensorflow}'
      - 'CUDA(?:/| and | & )cuDNN(?: version|版本)?(?: ?\([^()\n]*\))?[\s:,]+(?:cuda[\s:_-]*)?v?{stated_cuda}(?:[\s/,&]+v?{cudnn})?'
      - 'GCC/Compiler version{answer}(?:(?:gcc|g\+\+)(?: version)?[\s-]*)?{gcc}'

  - source: install command
    trust: prose
    most: 2
    read:
      - '\b(?:py)?torch===?{torch}'
      - '\btorch-{torch}-cp\d'

  - source: prose
    trust: prose
    read:
      - '\b(?:py)?torch{says}{torch}(?:[\s,(+]*(?:\bcu{torch_cuda:short}\b|(?:with|built (?:with|for)|compiled with) cuda ?{torch_cuda}))?'
      - '\btorchvision{says}{torchvision}'
      - '\btorchaudio{says}{torchaudio}'
      - '\b(?:tensorflow|tf)(?:[_-]gpu)?{says}{tensorflow}'
      - '\bjax{says}{jax}'
      - '(?:^|[^\w/\\.-])python3?{says}{python}'
      - '\b(?:py)?torch[\s._]cuda{says}{torch_cuda}'
      - '\bnvidia-smi(?:[\s:,]|shows?|says|reports?|显示|的)*(?:cuda{says})?{driver_cuda}'
      - '\b(?:nvcc(?: ?-+(?:V|version)\b)?(?: (?:shows|says|reports))?(?:[\s:]*cuda)?|cuda[\s_-]toolkit){says}{nvcc}'
      - '\bcuda_{nvcc:conda_cuda}(?:_\d{3}\.|\.r\d)'
      - '(?:\bdrivers?|驱动(?:程序)?){says}{driver}'
      - '\bcudnn{says}{cudnn}'
      - '(?:^|[^\w/+.-])cuda{says}{stated_cuda}'
      - '\b(?:gcc|g\+\+){says}{gcc}'
      - '\bcompute[\s_]capability{says}{capability}'
      - '(?:\b{gpu_count:times} ?(?:x|×|\*|张|块|卡) ?{nvidia}|\bnvidia[_-]?|\bgpu|^|[^\w/.#=\\-])(?:{gpu:branded}|{gpu:data_centre})'
      - '(?:\b(?:gpus?|nvidia|cards?|an?|my|on|with|single|dual|[1-9] ?[x*])|显卡|[张块卡用在是×])[\s:]*{gpu:model_number}(?: ?(?:ti|super|s|d))?(?:[^\w.]|\.\s|\.?$)'
      - '(?:^|[^\w/.#=\\-]){gpu:model_number} ?(?:ti\b|super\b|gpus?\b|cards?\b|显卡|卡|上)'
      - '\bnvidia {gpu}'

  - source: install command
    trust: prose
    needs: torch
    most: 1
    read: '(?:cudatoolkit|pytorch-cuda)==?{torch_cuda}'

  - source: prose
    trust: prose
    most: 1
    read:
      - '\b(?:ubuntu|debian|centos|fedora|rhel|red ?hat|manjaro|opensuse|(?:arch|rocky|on|under|in) linux|linux mint){os=linux}'
      - '(?:\b(?:win(?:dows)?[\s-]?(?:7|10|11)\b|windows (?:server|pc|machine|system|laptop)|(?:on|under|in|using|use) windows\b)|windows ?(?:下|系统|上|环境)){os=windows}'
      - '\b(?:mac ?os|os ?x\b|macbook|apple (?:m\d|silicon)){os=macos}'
      - '\b(?:jetson|jetpack \d|aarch64){cpu_arch=arm}'

  - source: install command
    trust: hint
    most: 1
    read:
      - 'install [^\n]*download\.pytorch\.org/whl/(?:nightly/)?cu{torch_cuda:short}'
      - '\bpytorch/pytorch:{torch}-cuda{torch_cuda:conda_cuda}'
      - '-cp{python:python_short}-(?:cp|abi|none)'

  - source: path
    trust: hint
    most: 1
    read:
      - '(?:\b[a-z]:\\\w|\w\.(?:dll|exe|pyd)\b|win_amd64){os=windows}'
      - '(?:lib/python\d|/usr/(?:local|lib|bin|include)/|\.so(?:\.\d|:)|(?:^|[\s=])/pytorch/(?:aten|c10|torch)/|/content/|\bcolab\b|\blinux\b|\w@[\w.-]+:[~/]){os=linux}'
