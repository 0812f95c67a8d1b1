# Well-known errors in the reporter's own words. The terms in braces are in terms.yml, and CONTRIBUTING.md explains `sentences`.
signals:
  cuda_versions_clash:
    about: the reporter says that their CUDA version does not go with the framework's
    sentences:
      - '{clash} & {toolkit} & \bversions?\b|版本|{torch}|tool.?kit'
      - '\b(wrong|incorrect) (cuda|nvcc) (tool.?kit )?version & {torch}|\b(says?|error|complain\w*)\b'
    but_not: '{unreal}|\b(is|are) (it|this|my|the|cuda)\b[^.]*\?|\b(maybe|perhaps|guess|think|suspect|might|may)\b|\b(no|not an?) (\w+ ){0,2}(mismatch|conflict)|driver|驱动|cudnn|\b(gcc|python|shape|size|dtype|results?|outputs?|docs?|readme|sm_\d+|capability)\b|是不是|是否|可能'
  driver_called_old:
    about: the reporter says that the NVIDIA driver is too old
    sentences:
      - '{outdated} & \bdrivers?\b|驱动 & {gpu}|nvidia|{torch}|\b(says?|error|version)\b|版本'
      - '\b(needs?|requires?|asks? for|wants) an? (newer|more recent|higher) (nvidia |gpu |cuda )?driver & \b(says?|error|complain\w*|tells?|but)\b'
    but_not: '\b(if|unless|whether|when (the|an?)|would|docs?|readme|guide|instructions|memory|permissions?|maybe|perhaps)\b|\b(not|isn.t) (too )?(old|outdated)|\bis (my|the)\b|是不是|是否'
  torch_called_cpu_only:
    about: the reporter says that their torch has no CUDA
    sentences:
      - '{torch} (\w+ ){0,2}({not} (have|has|come with|include|(compiled|built|installed) (with|for))|(has|have|with) no|lacks|(compiled|built|installed|comes) without) (any )?(cuda|gpu)'
      - '\bcpu([ -]only)?( (version|build|variant|edition))?( of)? {torch}|{torch} \(?cpu[ -](only|version|build) & \b(installs|pulls|downloads|replac\w+|overwr\w+|reverts?|ends? up|keeps?|always|instead of)\b'
      - '\b(cuda|gpu)( support)? (is )?not (enabled|compiled) (in|for|with|into) {torch}'
      - 'cpu\s*版 & torch & 总是|一直|变成|装成|却'
    but_not: '{unreal}|{chosen}|\b(I|we) (have |had )?installed|\b(mac\w*|m[1-4]|mps|smaller|size|ci)\b'
  toolkit_called_missing:
    about: the reporter says that the build does not find `nvcc` or `CUDA_HOME`
    sentences: '\bcuda.?home\b|\bnvcc\b|\bcuda[ _-]?(tool.?kit|compiler)\b & {missing}|\bis (none|empty|unset)\b|{not} (been |being )?set\b'
    but_not: '{unreal}|\b(I|we)( \w+)? ?{not}|\w\.(h|cuh|so|dll)\b|\b(cl\.exe|gcc|headers?|option|flags?|conda|channels?|docs?|readme|because)\b'
  cuda_library_called_missing:
    about: the reporter says that the program does not find cuDNN or another of CUDA's libraries
    sentences:
      - '{cuda_library}\W*((is|was|are|still|files?|dlls?|library|ca|could) ?)*{missing}'
      - '{missing}\W*((the|my|any) )?{cuda_library}'
      - '\binstalled (the )?{cuda_library}\W*but (it |is |still )*{missing}'
    but_not: '{unreal}|\b(I|we)( \w+)? ?{not}|\.(h|a|cc)\b|_static|\b(c?make|build\w*|compil\w+|link\w*|headers?|algorithms?|valid|engine|kernels?|packages?|docs?|readme|seed|lstm|gru|rnn|symbol|warn\w+|if|because|fix)\b|编译'
  memory_error_respelt:
    about: the reporter names an out-of-memory error in one word, with a slip, or as the VRAM running out
    sentences:
      - 'cuda[ _.]?(outof_?mem|out ?ofmem|outof mem)|\bcuda_?oom'
      - '\bout (of|off|if) (memery|memmory|memeory|memroy|memoy|momery|mem)\b|\bout off memory'
      - '\bresources?.?exhaust\w+ & {gpu}|\b(error|problem)\b'
      - '{gpu_memory} (\w+ )?(max\w+ out|blows up|explodes) & \b(error|crash\w*|fails?)\b'
    but_not: '{unreal}|\b(cpu|ram|host|tests?|ci|catch\w*|recover\w*|handl\w+)\b'
  extension_called_unbuildable:
    about: the reporter says that a CUDA extension does not install
    sentences:
      - '{extension} & {not} (\w+ )?(install|build|compile)\b|\b(install\w*|build\w*|compil\w+) (\S+ )?(fail\w*|errors?)\b|\b(cannot|can.t|could not) be (installed|built|compiled)|\b(errors?|fail\w*|trouble|problems?) (when |while |in |on |with |during )?(install|build|compil)(ing|ation)|(安装|编译)(失败|报错|出错|不了|不上)|无法(安装|编译)|装不上'
    but_not: '{unreal}|\b(I|we) (do|did)( not|n.t)|\b(without|if)\b'
  sampler_never_starts:
    about: the reporter says that sampling stays at its first step
    sentences: '{stuck}|\b(stays|stops|frozen)\b & \b(at|on) 0 ?%|\b(at|on) (step 0|0/\d)|[在到]\s*0 ?% & sampl\w+|\bgenerat\w+|采样|生成'
    but_not: '{unreal}|\b(download\w*|train\w*|load\w*|usage|util\w+)\b|下载|训练'
