# What people type: answers in issue forms, install commands and sentences. vocabulary.yml explains the rows.
readers:
  - source: issue form
    trust: form
    most: 1
    read:
      # The first two choices use up a WSL that the reporter rules out.
      - '(?:[(,] ?not|\bno|\bwithout) wsl|\Wwsl2? is (?:blocked|not (?:an option|allowed|possible))|(?:^|[^\w/]|[^b]/)wsl(?:-?2|\b){os=wsl}'
      - '(?:\bOS(?: Platform)?(?: and Distribution| version)?|Operating systems?(?: version)?|\bplatform|系统(?:环境)?(?:/System Environment)?|are you (?:seeing the problem on|using)\?){answer}(?:Microsoft |MS )?{system}'
      - '(?:\bGPUs?(?: models?| type| name)?(?: and (?:memory|configuration))?|graphics(?: card)?|显卡(?:型号|类型)?){answer}(?:{gpu_count:times} ?(?:x|×|\*) ?)?{nvidia}{gpu}'
      - '\bPython ?(?:version|版本)?{answer}(?:Python *)?v?{python}'
      - '{torch_name} ?(?:version|版本)?{answer}(?:(?:py)?torch[\s=]*)?v?{torch}'
      - '\bTensorFlow version{answer}(?:\(?b?''?v[\w.-]+-g\w+''?,? ''?|(?:tf|tensorflow)(?:-gpu)?[\s=]*|[rv])?{tensorflow}'
      - '\bONNX Runtime version(?: or commit ID)?{answer}(?:onnx ?runtime[\s=_-]*(?:gpu[\s=-]*)?)?v?{onnxruntime}'
      - 'CUDA(?:/| and | & )cuDNN(?: version|版本)?(?: ?\([^()\n]*\))?(?: -)?[\s:,]+(?:cuda[\s:_-]*)?v?{stated_cuda}(?:(?:[\s/,&]+| and )v?{cudnn})?'
      - 'GCC/Compiler version{answer}(?:(?:gcc|g\+\+)(?: version)?[\s-]*)?{gcc}'

  # A GPU that is named as the least that will do is not the reporter's.
  - source: prose
    trust: hint
    read:
      - '\bonly (?:supported|available|runs?|works?) (?:on|with|for) (?:(?:an?|the) )?{nvidia}(?:{ignored:data_centre}|{ignored:card})(?:\+| gpus| (?:and|or) )'
      - '{word_start}(?:{ignored:data_centre}|{ignored:card}) (?:gpus? )?(?:and|or) (?:newer|later|above|higher|better)(?:[.,;)]|$| (?:gpus?|cards?|is|are)\b)'

  # Whoever asks for a GPU to be supported has one, though for a version these words would make it an aside.
  - source: prose
    trust: hint
    most: 1
    read:
      - '(?:(?:\bsupport(?:ed)?|compatible)(?: (?:for|on|with|the|an?|my))* |支持){any_gpu}'
      - '\bto use (?:my|nvidia) {any_gpu}'

  # Whatever pip says, this is the torch that the program loads.
  - source: prose
    trust: error
    most: 1
    read: '(?:\b(?:it|app|program|log|console|comfy\w*|webui)|__version__) still (?:shows|says|reports|prints|loads) (?:(?:py)?torch )?{torch:torch_wheel}'

  # The torch that they have changed to, even if the sentence goes on to say what works with it.
  - source: prose
    trust: form
    most: 1
    read: ['(?:torch |\(){torch:torch_wheel} now\b', '\bnow on (?:py)?torch {torch:torch_wheel}']

  # A whole generation, named in place of a card.
  - source: prose
    trust: hint
    most: 1
    read: '(?:\brtx ?50(?:xx|x0|00.series|.series|\b)|\b50(?:xx|00)?.series\b|(?:^|\D)50 ?系){capability=12.0}'

  - source: conda build
    trust: form
    most: 1
    read: '(?:{torch}[\s(=]+)?\bpy{python}_cuda{torch_cuda:conda_cuda}_cudnn{cudnn:conda_cudnn}_'

  - source: install command
    trust: prose
    most: 2
    read:
      - '{torch_name}===?{torch}'
      - '\btorch-{torch}(?:-cp\d|\.html)'

  - source: prose
    trust: prose
    read:
      # After a change of cards, the new one is the one that fails.
      - '\bfrom (?:(?:an?|my|the|our|old) )*{nvidia}{ignored:card}(?: ?\w{1,5}){0,2} to (?:(?:an?|my|the|new) )+{any_gpu}'
      - '\bfrom (?:(?:an?|my|the|our|old) )*{nvidia}{ignored:card}(?: ?\w{1,5}){0,2} to {nvidia}{gpu:branded}'
      # The GPU of the machine that built it is not the one that fails.
      - '\b(?:built|compiled)\b[^.\n]*? on (?:(?:an?|my|the|our) )?{nvidia}(?:{ignored:data_centre}|{ignored:card})[^\n]*?\b(?:runs?|running|ran|deploy\w*)(?: it| them)? on (?:(?:an?|my|the|our) )?{any_gpu}'
      # Of several, the one on which the reporter says they run.
      - '\bI(?: am|.m) (?:running|training|using)(?: \w+){0,2}? (?:on )?(?:one|an?|a single) {nvidia}(?:{gpu:branded}|{gpu:data_centre}|{gpu:model_number}{model_suffix}?{noun_ends})'
      # One 2070s is a Super, and two 2070s are not.
      - '\b(?:two|three|four|six|eight|dual|both|several|multiple|[2-9] ?x?) {nvidia}{gpu:card}{ignored:plural}'
      - '{torch_name}{says}{torch}(?:[\s,(+]*(?:\bcu{torch_cuda:short}\b|(?:(?:built|compiled) )?(?:with|for) cuda ?{torch_cuda}))?'
      - '\b(?:py)?torch[ (+]+cu{torch_cuda:short}\b'
      - '\btorch\.__version__\)? (?:is|prints|shows|gives|returns) {torch}'
      # Only torch and torchaudio, which follows it, have such versions.
      - '\b(?:pulled(?: in)?|got|gave me|have|it.s|installed|now|version(?: is)?|(?:py)?torch[a-z ]*? works) \(?{torch:torch_wheel}'
      - '\btorchvision{says}{torchvision}'
      - '\btorchaudio{says}{torchaudio}'
      # TensorFlow's issue form says how to print the version under each major release.
      - '\bTF {ignored:tensorflow}: python'
      - '\b(?:tensorflow|tf)(?:[_ -]gpu)?(?:{says}|@){tensorflow}'
      - '\bjax{says}{jax}'
      - '(?:^|[^\w/\\.-]|\s-)c?python(?:3?{says}{python}|{python:python_short}\b)'
      - '\b(?:py)?torch[ ._](?:version\.)?cuda(?: (?:says|prints|shows|gives))?{says}{torch_cuda}'
      - '\btorch\.version\.cuda\)?\W{0,3}(?:(?:is|prints|returns|shows|gives) \W?)?(?-i:None){torch_build=cpu}'
      - '\b{torch_cuda}[''" ]*\(torch\.version\.cuda\)'
      - '\bcuda driver{says}{driver_cuda}'
      - '\bnvidia-smi(?:[\s:,]|shows?|says|reports?|gives|显示|的)*(?:cuda{says})?{driver_cuda}'
      - '\b(?:nvcc(?: ?-+(?:V|version)\b)?(?: (?:shows|says|reports|gives))?(?:[\s:]*cuda)?|cuda[\s_-]toolkit){says}{nvcc}'
      - '\bcuda_{nvcc:conda_cuda}(?:_\d{3}\.|\.r\d|_win|_linux)'
      - '(?:\bdrivers?|驱动(?:程序)?)(?:-[a-z-]+)?{says}{driver}'
      - '(?:\bdriver: [\w -]+, |\bnvidia-){driver}(?:[\s,)]|$)'
      - '\bnvidia {driver} (?:\w+ )?drivers?\b'
      - '\bcudnn(?:-(?:[\d.]+-)?(?:linux|windows\d*|osx)-x\w+-v?|{says}){cudnn}'
      - '(?:^|[^\w/+.-]|\s-)cuda{says}{stated_cuda}'
      # Lines of torch's environment report that were pasted without its start.
      - '\bGCC version: \([^()\n]*\) {gcc}'
      - '(?-i:CUDA runtime version): {nvcc}'
      - '\b(?:gcc|g\+\+){says}{gcc}'
      # After other words it is mostly what some library asks for.
      - '(?:^|[\d,(-]|\bhas|\bits) *compute[\s_]capability{says}{capability}'
      # 8x A100, an RTX 3090
      - '(?:\b{gpu_count:times} ?{times_sign} ?{nvidia}|\bnvidia[_/-]?|\b[dh]gx[_-]?|\bgpu|{word_start})(?:{gpu:branded}|{gpu:data_centre})'
      # A bare number is a GPU only where it is used as one: my 3090; on a 3090, but not with 3080 images; a 3090 card
      - '{gpu_word}(?: is)?[\s:]*{gpu:model_number}{model_suffix}?(?:[^\w.]|\.\s|\.?$)'
      - '{small_word}[\s:]*{gpu:model_number}{model_suffix}?{noun_ends}'
      - '{word_start}{gpu:model_number} ?(?:(?:ti|super)(?:\b|\d\d?g)|gpus?\b|cards?\b|rtx\b|gtx\b|显卡|卡|上|现在|不)'
      - '{word_start}{gpu:card_only} ?(?:x|×|\*) ?[2-8]{noun_ends}'
      - '\b(?:swapped|replaced|upgraded|switched)\b[^.\n]*? (?:for|to|with|by) (?:an? )?{gpu:model_number}{model_suffix}?{noun_ends}'
      - '\bnvidia (?:gpu )?{gpu}'
      - 'cuda\.is_available\(\) *(?:returns?|returned|is|gives|prints|says|shows|返回|为|是) *{cuda_available}'

  - source: install command
    trust: prose
    needs: torch
    most: 1
    read: '(?:cudatoolkit|pytorch-cuda)==?{torch_cuda}'

  - source: install command
    trust: hint
    most: 1
    read: 'pytorch-cuda==?{torch_cuda}'

  - source: prose
    trust: prose
    most: 1
    read:
      - '\b(?:ubuntu|debian|centos|fedora|rhel|red ?hat|manjaro|opensuse){os=linux}'
      - '(?:\b(?:win(?:dows)?[\s-]?(?:7|10|11)\b|windows (?:server|pc|machine|system|laptop)|(?:on|under|in|using|use) windows\b)|(?:^|\d, )windows(?:, | *$)|windows ?(?:下|系统|上|环境)|\bMSVC\b|visual studio 20\d\d){os=windows}'
      - '{all_systems}|\b(?:mac ?os|os ?x\b|macbook|mac ?(?:mini|studio|pro|m\d)|(?:a|my|on) mac\b|apple (?:m\d|silicon)){os=macos}|苹果 ?m\d{os=macos}'
      - '{all_systems}|\blinux\b{os=linux}'
      - '\b(?:jetson|jetpack \d|aarch64){cpu_arch=arm}'

  - source: install command
    trust: hint
    most: 1
    read:
      - 'install [^\n]*?download\.pytorch\.org/whl/(?:nightly/)?cu{torch_cuda:short}'
      - '\bpytorch/pytorch:{torch}-cuda{torch_cuda:conda_cuda}'
      - '-cp{python:python_short}-(?:cp|abi|none)'

  - source: nvidia-smi
    trust: hint
    most: 1
    read: 'NVIDIA-SMI {driver}'

  - source: path
    trust: hint
    most: 1
    read:
      - '(?:\b[a-z]:\\+\w|\.\.\\\w+\\|\w\.(?:dll|exe|pyd|bat)\b|win_amd64|[-_]windows(?:\b|_)|File "\w+\\\w){os=windows}'
      - '(?:lib/python\d|/usr/(?:local|lib|bin|include)/|\.so(?:\.\d|:)|(?:^|[\s=])/pytorch/(?:aten|c10|torch)/|/content/|/bin/sh: |File "/\w|[\s"''(=]/(?:opt|mnt|workspace|data\d?|scratch|tmp|media|app)/\w|NCCL (?:INFO|WARN)|NVRM: |\bcolab\b|\w@[\w.-]+:[~/]){os=linux}'
