# Whether there is a GPU, and whether it is used. CONTRIBUTING.md explains the keys of a signal.
signals:
  gpu_unused:
    about: the reporter says that the GPU is not found or not used
    title: '(gpu|cuda|cudnn|显卡).*(\b(not|gone|lost|disappears?|missing|unavailable)\b|n.t\b|error|issue|problem|fail)|\bdriver\b|(CPU|CUDA)ExecutionProvider|error\b.*\bload.*\bcuda\b|(error|problem|trouble)s? (\w+ )?(setting up|enabling|configuring) (\w+ )?gpu|(\bno|\bnot|\bnor|n.t|cannot|unable|fail\w*)\b.*(gpu|cuda)'
    anywhere:
      - '(\bnot|n.t|cannot|unable to|fails? to|never|no longer) (be |being |it |able to |seem to )*(us|utiliz|utilis|detect|find|see|recogni[sz]|access|pick|run)\w* (up |on )?(the |my |any |a |our )?(nvidia )?(gpu|[rg]tx)'
      - '\bgpus? (is |are |was )?(still )?(not|isn.t|never) (being |getting )?(used|utili[sz]ed|detected|found|recogni[sz]ed|visible)'
      - '\b(runs?|running|trains?|training|uses?|using) (only |just )?(on )?(the |my )?cpu (only|instead)|\bonly (uses?|using|runs? on|sees?) (the |my )?cpu'
      - '\b(gpu|cuda) (is |was )?(not|isn.t|does not|doesn.t) (load|work|run)|(falls?|falling|fell) back to (the )?cpu'
      - 'Num GPUs Available:\s*0|list_physical_devices\(.GPU.\)\)?\W{1,12}(returns? |gives? )?\[\]|(无法|不能|没有?)(使用|调用|识别|检测到|用上?)\s*(gpu|显卡)'
      - '\b(uses?|using|runs? on|running on) (the |my )?cpu,? (and not|not|rather than|instead of)|\bgpu (\w+ ){0,2}(idle|unused)|\bcpu.only (while|although|despite)'
      - 'GPU available: False, used: False'
      - '(\bollama ps\b|\b[0-9a-f]{12} [\d.]+ GB )[^\n]*100% CPU'
  gpu_is_the_subject:
    about: the title is about the GPU going unused
    title: '(\bno|\bnot|n.t|cannot|unable|impossible|how to)\b.*\bgpus?\b|\bgpu\b.*(\bnot\b|n.t\b|unused|idle|\bcpu\b)|\b(us\w+|on|to) (the |my |only )?cpu\b'
  gpu_not_handed_on:
    about: the reporter says that a part of the run has no GPU
    words: '\b(actor|worker|task|pod|container|job|(sub)?process)(e?s)? (has|have) no gpu'
  no_gpu:
    about: the reporter says that the machine has no GPU
    unless: gpu_not_handed_on
    # Not TensorFlow's "if you do not have a GPU set up".
    words:
      - '\b(with|has|have|is) no (nvidia |cuda |discrete |dedicated )?(gpu|graphics card)\b(,|\.| \w)|^\W*no (nvidia )?gpu\W*$|(do not|don.t|does not|doesn.t) have (an? |any )(nvidia |cuda |dedicated )?(gpu|graphics card)($|\S| [^s]| s[^e])'
      - '\b(machine|laptop|pc|server|computer|system) without (an? |any )?(nvidia )?gpu|(cpu.only|non.cuda|gpu.?less) (machine|laptop|server|system|vm)|\b(only have|I have only) (an? )?cpu|\bI haven.t (got )?(an? |any )(nvidia )?(gpu|graphics? card)|没有(安装)?(显卡|GPU)'
      - '\bmac\w* (does not|doesn.t|has no) (have |support )?cuda|\b(only have|have only) (an? )?(intel|integrated) (\w+ )?(graphics|gpu)|我(的电脑)?(是|只有)\s*(inte[lr]|英特尔|集成)\s*的?显卡'
  smi_works:
    about: nvidia-smi shows the GPU
    anywhere: 'NVIDIA-SMI \d|nvidia-smi -L\s+GPU 0: '
    statements: '-smi\W? (on (the )?host |outside \w+ )?(is |runs |looks )?(good|fine|ok|well|normal)\b|-smi\W? (on (the )?host|outside \w+) works|-smi\W?\s*(显示|是)?正常|-smi (in the \w+ )?(works|(shows|lists|sees) (the|my|all|both) (\w+ )?(gpu|card|[ahv]\d00|[tl]4))|\b(checked|confirmed|verified|see) (\w+ ){0,3}(with|in|using) nvidia-smi'
  driver_installed:
    about: the reporter says that they installed the driver
    statements:
      - '\b(I|we)(.ve| have| also| already| just)* ((re-?)?installed|updated) (the |my )?(latest |newest )?(nvidia |gpu |graphics )*drivers?\b'
      - '\bdrivers? (is|are) (already |correctly |properly )?(installed|up.to.date)'
  new_driver_blamed:
    about: the reporter says that it began with a new driver
    sentences:
      - '\b(after|since) (I |we )?(updat|upgrad)\w+ (\w+ ){0,3}drivers?\b|\b(after|since) (\w+ ){0,3}driver (update|upgrade)'
      - '(更新|升级)\S{0,8}驱动\S{0,10}后|驱动(更新|升级)\S{0,10}后|\d{3}\S{0,3}驱动\S{0,12},? ?导致'
    but_not: '\b(even|still|also|same|either)\b|仍|还是|也|依然'
  gpu_works_for_others:
    about: another program or image uses the GPU on the same machine, so the driver works
    words:
      - '\b((py)?torch|theano|cupy|lm studio|deviceQuery|other (programs|apps|images|containers))( \w+)? (is |are |can |does )?(detect|see|recogni[sz]|find|picks? up|able)\w*\b'
      - '\b(but|while|whereas) (py)?torch (is|does|can)\W*$'
      - '\bwith (the |another )?(docker )?image \S+ (everything|it) (is )?work'
      - '--gpus[ =]all\b[^.,\n]{0,30}\b(makes (the )?gpu|it works|works fine)'
      - '\bother (gpu|cuda) (pods|containers|jobs|programs|apps|workloads)( \w+){0,3} (work|run)\b'
  smi_works_inside:
    about: nvidia-smi works inside the container, so that has the GPU
    anywhere: '@[0-9a-f]{12}:\S* nvidia-smi( -L\s+GPU 0: |\s+(\w[^\n]*\s+)?\+-[^\n]*\s+\| NVIDIA-SMI \d)'
    words:
      - '\b(in|inside|into|within) (of )?the (\w+ )?(container|pod)\b[^.\n]{0,12}(no (issue|problem)s?|can|able to) (\w+ )?\W?nvidia-smi'
      - 'nvidia-smi\W? (works|is fine|runs) (\w+ )?(in|inside|within) (of )?(the |my )?(\w+ )?(container|pod|docker)'
  gpu_seen:
    about: the log or the reporter shows that the library has found the GPU
    outside_dumps:
      - 'Creat(ed|ing) (TensorFlow )?device \S*GPU:\d|GPU:\d -> device: \d|Adding visible gpu devices|PhysicalDevice\(name=.\S*GPU:\d|Num GPUs Available:\s*[1-9]'
      - 'found [1-9]\d* CUDA devices|library=cuda\b|CudaDevice\(id|_CudaDeviceProperties\(name|\bDevice: cuda:\d|is_available\(\)\)?\W{1,8}(is |returns? |gives? |prints? )?True'
    words: '(^|[^i]) (can see|sees|detects|recogni[sz]es?|detecting) (it|(the |my )gpu)\W+(but|however|though)|\b(though|despite) (\w+ ){1,3}(see|detect|recogni[sz])|\bthe gpu is (detected|recogni[sz]ed|visible)( and \w+)?\W+(but|however)'
  build_has_cuda:
    about: the error itself says that the build has CUDA
    anywhere: 'Compiled with WITH_GPU|Cannot use GPU because there is no GPU detected|No CUDA GPUs are available|no CUDA.capable device'
  misses_second_gpu:
    about: what is not found is the GPU with the number 1
    title: '\bgpu[ :]?1 (is )?not (found|detected)'
    words: '(\bnot|n.t|cannot) (detect|find|see) gpu[ :]?1\b'
  gpu_memory_held:
    about: the reporter says that the program has taken GPU memory, so it has found the GPU
    words: '\b(gpu.?memory|vram) (is|gets|was) (being |fully )?(allocated|occupied|taken)|显存(已经?|被)占[用满]'
  gpu_requested:
    about: the container's command or file asks for a GPU
    outside_dumps: '--gpus[ =]|runtime[ =:]+nvidia|\bnvidia-docker run|driver: "?nvidia|nvidia\.com/gpu'
  in_image_build:
    about: it fails while a container image is being built
    outside_dumps: 'failed to solve: |did not complete successfully: exit code|returned a non-zero code|\b(during|in) (the )?docker build'
  elsewhere:
    about: the report shows a machine of the reporter's own, so a hosted service is only named in passing
    outside_dumps: '\b[A-Z]:\\|/home/[^u]\w*/|/Users/|\b[rg]tx ?\d{3}|\blocal(ly| machine| pc| computer)|\bmy (own )?(laptop|pc|computer|server)|works? (\w+ )?(on|in) (google )?colab|Colab/Jupyter'
  gpu_library:
    about: the library that does the program's GPU work, even where it prints no error
    scope: failure
    else_the_framework: true
    choices:
      ollama: '\bollama\b'
      llama-cpp-python: 'llama.cpp.python|\bllama_cpp\b'
      llamacpp: 'llama\.cpp|llama-(server|cli)|ggml[-_](cuda|backend)|whisper\.cpp'
      ctranslate2: 'ctranslate2|faster.whisper'
      onnxruntime: 'onnx.?runtime|ExecutionProvider|\w-onnx\b|\bonnx-gpu\b|execution.provider'
      jax: '\bjax(lib)?\b|No GPU/TPU found'
      paddle: '\bpaddle'
      dlib: '\A[^\n]*\bdlib|\bdlib\b[^\n.]{0,40}\b(gpu|cuda|cnn)'
      tensorflow: 'tensorflow|\btf[. ]?\d|\btf\.\w|\bkeras\b'
      torch: 'torch|comfyui|webui|ultralytics|transformers|diffusers|\b(vllm|sglang)\b'
  stalls:
    about: whether the ranks of a run stop before any work is done, or after some
    choices:
      later: 'SeqNum=\d{3}|NCCL work: \d{3}|Decode batch|generation throughput: [1-9]|\b(last (batch|step|iteration)|end of (the |an |each )?(first )?epoch|mid.training|(at|to|between) step \d\w+|at random|randomly|half.?way|after (\S+ ){1,3}(hours?|epochs?|steps|iterations|requests))\b'
      at-start: 'SeqNum=\d\d?\b|NCCL work: \d\d?\b|is using nccl==|Init (torch distributed|nccl) begin|init_process_group|Initializing distributed|\b(at|on|during) (the )?(start|init|launch|first)'
  several_gpus_named:
    about: the reporter's own words say that the run uses several GPUs or machines
    words: '\b(multi\w*|[2-9]|two|three|four|eight|several|both|dual|more than one)[ x*-]*((rtx|gtx|nvidia) ?)?((\b|[a-z])\d{2,4}\w* )?(gpus?|nodes?|cards)\b|\b[2-9] ?[x*]? ?(rtx ?)?([ahvl]\d{2,4}|[345]090)|\b(ddp|nccl|fsdp|deepspeed|zero-[123]|torchrun|ranks|rank ?=* ?0)\b|[多双2-8四八]\s*卡|多机|分布式'
  several_gpus_blamed:
    about: the title, or a comparison with one GPU, ties the trouble to using several
    title: '\b(multi\w*|[2-9]|two|four|eight|several|dual)[ x*-]*((\b|[a-z])\d{2,4}\w* )?(gpus?|nodes?)\b|\b(ddp|nccl|torchrun|accelerate launch|tp|tp[2-8]|tensor.parallel\w*)\b|多卡|双卡|多机'
    words:
      - '\b(tp|tensor.parallel\w*)([ _-]size)? ?(> ?1|>= ?2|[ =]1\W? (\w+ )?(works|fine|ok))|单卡\S{0,6}(正常|没问题|可以)'
      - '\b(single|one|1)[ -](gpu|card)\W? (\w+ ){0,2}(works|fine|ok)|\b(works|fine|runs) (\w+ )?(on|with) (a single|one|1)([ -]gpu|[.,])'
  after_suspend:
    about: the reporter says that it begins when the machine has slept
    words: '\b(after|from|to|enters?) (\w+ ){0,3}(sleep|slept|suspend|hibernat|standby)|\b(been|was|is) suspended|\bwak(es|ing) (up|from)|\bclos\w+ (the |my )?(laptop )?lid|休眠|睡眠|挂起'
  computes:
    about: the report names CUDA or a framework that computes with it
    anywhere: 'cuda|torch|python|onnx|tensorrt|whisper|paddle'
  graphics_only:
    about: the GPU draws a game or a window, and computes nothing
    unless: computes
    words: '\b(games?|steam|dxvk|vulkan|opengl|direct(x|3d)|d3d\d+|dlss|shaders?|glitch\w*|flicker\w*|wayland|monitors?)\b'
  lost_over_time:
    about: the reporter says that it works at first and fails hours or days later
    words:
      - '\bafter ((an?|some(times)?|several|few|couple|of|about|random|amount|being|running|for|extended|\d+) )*(periods|hours?|days?|while|time|idle|idling)(\W*$|[^\w ]| [^o]| of (idle|inactiv|use|run|uptime))|一段时间'
      - '\b(works?|worked|runs?|ran|running|fine)\b[^.\n]{0,20} for ((an?|some|several|few|couple|of|about|\d+) )*(hours?|days?|while|time)\b'
      - '\brestart\w* (of )?(the )?(\w+ )?(container|pod) (\w+ ){0,2}(cures|fixes|helps|solves|restores|brings)'
  newest_gpu:
    about: the latest generation that the reporter names, which is known even where they compare it with an older card
    scope: words
    choices:
      blackwell: '(rtx ?|^|[^\w.:=/#-])50[6-9]0 ?(ti|d)?\b|\brtx ?50(00|xx)? series|\brtx ?50\b|50 ?系'
      hopper: '\bh(100|200|800)s?\b'
      ampere: '(rtx ?|^|[^\w.:=/#-])[34]0[6-9]0 ?(ti)?s?\b|\b(a[18]00|a[456]000)s?\b'
  cpu_notice_in_passing:
    about: a program notes that it goes on with the CPU, and the reporter is concerned with something else
    anywhere: '(cuda|gpu)[\w ]{0,16} (not available|unavailable|found|detected)\W{1,4}(\w+ )?(defaulting|falling back|switching|using|running)( to| on)? (the )?cpu'
    unless: [wants_the_gpu, nvidia_named, runs_slowly]
  wants_the_gpu:
    about: the title, an exception or the reporter's own sentence is about the GPU
    unless: does_without_gpu
    title: 'cuda|gpu|显卡'
    anywhere: '(?-i:\w(Error|Exception)):[^\n]*(cuda|gpu)'
    sentences: '{gpu} & \b(I|we|my|our)\b|\?|我'
  does_without_gpu:
    about: the reporter knows that they run on the CPU
    words: '\b(I|we) (do not|don.t) have (cuda|an? (nvidia )?gpu)\b|\b(I|we)\b[^.\n]{0,50}\bin cpu.only mode'
  set_to_cpu:
    about: the command or the code chooses the CPU, and no GPU is named on which it might also have run
    unless: [nvidia_named, speaks_of_both_devices]
    outside_dumps: '\b(use_)?(gpu|cuda) ?= ?False\b|--gpu(.ids?)?[ =]-1\b|--device[ =]cpu\b|--(no.cuda|cpu(.only)?)(\s|$)'
  speaks_of_both_devices:
    about: the reporter says that it fails on the GPU, or that it does not without it
    words: '\b(on|with|using) (the |my |a )?(gpu|cuda)([^=\w]|$)'
    sentences: 'cpu|gpu ?= ?False|gpu.ids?[ =]-1|no.cuda & \b(works?|worked|fine|ok|no (crash|error|problem)|does ?n.t (crash|fail))\b'
  start_takes_minutes:
    about: the reporter says that the first work on the GPU stalls, as it does while the driver compiles an old build's PTX
    sentences:
      - '\b([5-9]|\d\d|ten)\+? ?min & \.cuda\(\)|\.to\(|\binitiali[sz]|\bfirst (epoch|step|batch|iteration)|\bto (start|begin)'
      - '\b(stuck\w*|hangs?|freezes) (for )?(about |over )?\d\d\+? ?min'
      - '{stuck}|\blong time & \.cuda\(\)|opened dynamic library|adding visible gpu'
    but_not: '{unreal}|\b(download\w*|compil\w+|build\w*|dataset)\b'
  download_stalls:
    about: the last thing that the program printed is that it downloads a model, and the reporter says that it stays there
    unless: nvidia_named
    anywhere: '\b(stuck|no progress)\b[\s\S]*to CPU[^\n]*\s+Downloading'
