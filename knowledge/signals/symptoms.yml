# Trouble that is told in words. The terms in braces are in terms.yml, and CONTRIBUTING.md explains `sentences`.
signals:
  gpu_left_idle:
    about: the reporter says that the work is done on the CPU, or that the GPU does nothing
    sentences:
      - '{not}{filler} {use} (the |my |our |any |an? )?(nvidia |dedicated |discrete )?{gpu}((?m:$)|\W*$|[^\w. ]|\. | \D)'
      - '{gpu}( is| was| are| still| just)* ?{not}{filler} (used|utili[sz]ed|touched|engaged)'
      - '{gpu}( (is|was|are|sits?|stays?|remains?|just|still|completely|totally|entirely|shows|always|at|being))* {idle}'
      - '\bignor\w+ {gpu}'
      - '\b(runs?|running|ran|train\w*|going|goes|ends? up|stays?|carries on|done|happen\w*|comput(ed|ing)|crawls?( along)?) (\w+ )?(on|in|with) (the |my )?{cpu} & \b(only|always|still|instead|rather|although|though|despite|silently|everything|entirely|why)\b'
      - '\b(only|always|still|just|keeps) (uses?|using|picks?|selects?) (the |my )?{cpu}|\b(uses?|using|picks?|selects?) (only |just )(the |my )?{cpu}'
      - '\b(falls?|falling|fell|defaults?|reverts?) (back )?to (the |my )?{cpu} & {gpu}|{slow}|\b(everything|always|silently|why)\b'
      - '\b(runs?|running|is|are|loads?) (\w+ )?(100 ?%|fully|completely) (on|in) (the |my )?{cpu}'
      - '\b(no|zero) (gpu|cuda) (usage|use|activity|load|utili[sz]ation)\b'
      - '{gpu_memory} (usage )?(stays|remains|sits) (at|empty|flat|unchanged) & \b(zero|0|empty|\d{1,3} ?mi?b)\b'
      - '(n_gpu_layers|-ngl)\b & \b(no (effect|difference)|ignor\w+|does nothing)'
      - '(没有?|不|无法|没法|不能|未)(正常|成功)?(使用|调用|用到|用上|走)(不?到)?\s*{gpu}|(用不上|调用不[了到])\s*{gpu}'
      - '{gpu}\s*(完全|根本|一直|都|也|却)*{idle}'
      - '(默认|一直|只|还是|仍然|都是|却|为什么|怎么)(在|是|会|显示)*(使用|用|调用|跑在|运行在)(我的|的是?)?\s*cpu'
      - '\b(seems?|appears?|looks like it.s|apparently) (to )?(be )?(run\w*|train\w*|us(e|ing)) (on )?(the |my )?{cpu}'
      - '\bdevice\W{1,3}(is )?cpu\b|device\s*[是为]\s*cpu & \b(but|although|though|despite|why)\b|显示|为什么|但'
      - '{not}{filler} (load|put|mov|plac)\w* (on|onto|to|into) (the |my )?{gpu} & \b(model|weights|nothing)\b'
      - '{gpu}\S{0,6}没有?(被)?(用上|用到|使用|调用)'
      - '\bnothing (is happening |happens )?on (the |my )?{gpu}|只有\s*cpu\s*在'
      - '\b(runs?|running|starts?|works?|working|uses?|using) (on |with )?(the )?{cpu} by default|\bby default (on|uses?|using) (the )?{cpu} & \b(it|its|why)\b'
      - '\b(it|its|model|training|inference) (\w+ )?still on (the )?{cpu}|\bbut (it )?only (works?|working) (on|with) (the )?{cpu}'
      - '\b(gpu|cuda) (acceleration|option|flag|mode) (has|makes) no (effect|difference)'
    but_not: '{unreal}|{chosen}|\b(second|other|both|all|one of|rest|fully|full|memory|minutes at|between|periods?|idle time|ops?|operat\w+|in the code|preprocess\w*|anywhere|sometimes|which|that do not|is there|section|instance)\b|另一|其他|其余'
  gpu_not_found:
    about: the reporter says that the program finds no GPU
    sentences:
      - '{not}{filler} {find} (the |my |our |any |an? )?(nvidia |cuda )?{gpu}((?m:$)|[^ .]|\.?$|\. | (at|any|and|but|on|in|after|since|when|with|al|even|device)\w*)'
      - '{gpu}( environment| device| is| was| are| still)* ?{not}{filler} (detected|recogni[sz]ed|listed|visible|available)'
      - '\b(found|finds|sees|detects|lists|shows) no (cuda|gpu|nvidia)\b|\bno (compatible |supported )?(nvidia )?(gpus?|cuda)( devices?)? (is |are )?(listed|detected|found|visible|available)'
      - '\b(list of|devices\(\)) & {gpu} & \bempty\b'
      - '\.devices\(\) & \b(only|just) (\w+ ){0,2}{cpu}'
      - '\b(gpu|cuda|nvidia card)s? (is |are |was )?(gone|missing\W*$|disappear\w*|vanish\w*)|\b(loses|lost) (its|the|my) (gpus?|cuda)\b'
      - '\bhow (to|do I|can I) (make|get) \S+ (to )?(detect|recogni[sz]e|see|find) (my|the|our) {gpu}'
      - '\b(goes|carries|went) on without (the |a )?gpu'
    but_not: '{unreal}|\b(I|we)( \w+)? ?{not}|\b(second|other|both|all|one of|doc\w*|readme|toolkit|header|cmake|version|setup\.py|nvcc|compil\w+|build\w*)\b'
  gpu_load_is_zero:
    about: the reporter says that the GPU's load is nil, while the CPU is busy or the run slow
    unless: gpu_does_work
    sentences: '{zero} & {gpu_load} & {cpu}|{slow}|\bcores\b'
    but_not: '{unreal}|\b(second|other|rest|one|fan|from 0|between|cpu and gpu|both)\b|另一|其他|其余'
  gpu_load_is_low:
    about: the reporter says that the GPU's load is low or uneven
    sentences:
      - '{gpu_load} & {low}'
      - '{zero} & {gpu_load}'
      - '\d ?% (gpu|busy) & {gpu} & {low}'
      - '{gpu} (is |are )?(\w+ )?(most of the time (idle|waiting)|idle most|under.?utili[sz]ed|mostly (waiting|idle)|starv\w+|barely (used|working|busy))'
      - '\butili[sz]ation & \b(jumps|spikes|drops|dips|swings|bounces)\b & {zero}|\bto (0|zero|nothing)\b'
    but_not: '{unreal}|\b(keep|like to|limit|reduce|split)\b|\blow (gpu )?(memory|vram)|\b(memory|vram|mem)[ _-](usage|util\w*) (is )?(\w+ )?low|gpu.memory.util|显存(占用|利用率|使用率)[很较太]?低'
  gpu_does_work:
    about: the reporter shows that the model is on the GPU, whatever its load
    sentences:
      - '{gpu_memory}|\bmemory is\b & \b([2-9]|\d\d)(\.\d+)?( of \d+)? ?gi?b?\b|{full}|\bhigh\b|[占用]了|占用\s*\d'
      - '{gpu_load}|\butili[sz]ation & \b(jumps|spikes|bounces|sawtooth|fluctua\w+)|跳到|偶尔|波动|忽高'
    but_not: '\b(has|have|with|empty|free)\b|没有'
  gpu_in_use:
    about: the log or `nvidia-smi` shows the program on the GPU, or the reporter says that it holds memory there
    anywhere: ' C +\S*python\S* +\d{3,}MiB| P2 +\d+W / \d+W \| +\d{3,}MiB|Creat(ed|ing) (TensorFlow )?device \S*GPU:\d|GPU:\d -> device: \d|\bUsing CUDA\W+device|GPU available: True[^\n]{0,12}used: True'
    words: '\b(reserves|allocates|occupies|holds) (the )?(gpu memory|vram)|\btraining (works|runs) (\w+ )?on (the )?gpu'
  gpu_use_unchecked:
    about: nothing but a load figure or the speed says that the GPU goes unused
    absent: true
    unless: gpu_not_found
    words: 'nvidia-smi|nvtop|jtop|\b(says?|prints?|message|warn\w+|told|(log|console) shows)\b[^.\n]{0,60}\b(cpu|no gpu)'
    outside_dumps: '\bdevice\W{1,4}cpu\b|(?-i:\bUsing CPU\b)|CPU is being used for|(falling back|defaulting) to (the )?CPU|is_available\W+false|not configured to use cuda|Processes: +GPU Memory'
  cpu_stage_shown:
    about: the reporter or the log says that the program is unpacking a video, which is no work for CUDA
    words: '\bffmpeg (stage|step|phase)|\bextracting (all )?(the )?(frames|images)\b'
    anywhere: 'encoder +: Lavc\S+ png'
  runs_slowly:
    about: the reporter says that it is slow
    sentences:
      - '{slow}'
      - '\bnow\b & \b\d+ (minutes|hours)\b & \b(epoch|step|image|iteration)'
    but_not: '{unreal}|\b(build\w*|compil(ing|ation)|install(ing|ation)|download\w*|import\w*|don.t mind|motion|tokenizer)\b|下载|编译'
  gpu_memory_full:
    about: the reporter says that the GPU's memory is full, or that shared memory is in use
    sentences:
      - '{gpu_memory} & {full}|\d(\.\d)?/\d+ ?(gb|\b)'
      - '\bshared (gpu |video )?(memory|ram)|共享\s*(gpu)?\s*[内显]存 & \b(us\w+|climb\w*|into|fills?|ris\w+|grow\w*|go(es)?|spill\w*)\b|[占使]用|涨'
      - '\b(system|normal) ram & \b(go(es)? up|climb\w*|ris\w+|fills?)\b & \bbatch\b'
      - '\btotal gpu memory & \btask manager'
    but_not: '\b(if|would|want\w*|could)\b|\b(not|isn.t|never) (\w+ )?full'
  gpu_memory_falls_short:
    about: the reporter says that the program needs more memory than their GPU has
    sentences:
      - '{gpu_memory} & \b(exceed\w*|(goes|went|going) over|overflow\w*|(uses?|needs?|takes?) (\w+ )?more than (my|the \d))'
      - '{gpu_memory} & {amount} & (\bcan.?(no)?t|\bfails? to|\bwon.t) (run|fit|load)|\b(is|was) (not enough|too (small|little))|跑不|不够用'
    but_not: '{unreal}|\?|？|\bshared\b'
  gpu_runs_hot:
    about: the reporter gives a temperature at which GPUs slow themselves down
    sentences: '\b(8[5-9]|9\d|10\d) ?(°|℃|度|c\b|degrees) & {gpu}|\b(cards?|temp\w*|clocks?)\b|温度'
    but_not: '{cpu}'

  gpu_memory_climbs:
    about: the reporter says that the GPU's memory fills up bit by bit
    sentences:
      - '{gpu_memory}|\b(the|my) (card|gpu) (fills|is filling)|\bof the (card|gpu)\b & {grows} & {repeatedly}'
      - '\bmemory (usage |use )?{grows} & {repeatedly} & {gpu}|nvidia-smi'
    but_not: '{unreal}|\b(no|not a) (\w+ ){0,2}leak|\b(cpu|host|system) (memory|ram)|\bbatch.size|随\S{0,6}长度'
  gpu_memory_stays_taken:
    about: the reporter says that the GPU's memory is still in use after the work has ended
    sentences:
      - '{gpu_memory}|\A\W*memory\b & {not}{filler} (releas|free|clear|return|reclaim)\w*|\b(still|remains?|stays?) (\w+ )?(occupied|used|in use|allocated|taken|held|full)\b|[没不未]有?被?释放|(仍然?|还|依然)被?占'
      - '\b(still|continues? to) (show|report|hold|list)\w* (\w+ )?\d+ ?gi?b\b'
      - '\bbefore (I|we|anything) (\w+ )?(start|run|execut|launch)\w* & {amount} & \b(already|gone|taken|used)\b'
      - '\b(release|free|clear|reclaim) (up )?(the )?{gpu_memory} & \bafter\b'
      - '\b(gpus?|cards?) (is |are )?still (occupied|full|in use|busy)'
    but_not: '\b(if|would|should|feature|option to)\b|\b(cpu|host|system|shared) (memory|ram)'
  run_was_ended:
    about: the reporter speaks of a run that they stopped
    words: '\bctrl ?[+-]? ?[cz]\b|\band killed the (terminal|run|process)|\b(I|we|after( I)?) (\w+ )?(interrupt|kill|cancel|abort|stop)|\bzombie|\bprocess\w* (table|list)\b[^.\n]{0,40}empty|\bno (running )?process|中断|终止|杀掉|强制(停止|退出)'
  gpu_memory_grabbed:
    about: the reporter says that much of the GPU's memory is taken at once, whatever the work
    sentences:
      - '\b(takes?|taking|grabs?|occup(y|ies|ying)|holds?|allocat(es|ing)|reserves?|eats?|hogs?|uses|using|consum\w+|fills?) (up )?(almost |nearly |exactly )?(all|the (whole|entire)|three quarters)\b & {gpu_memory}|\b(all|whole|entire) \d+ ?gi?b|\b(cards?|gpu|[345]0[6-9]0)\b & {memory}|{amount}'
      - '\b(the moment|as soon as|right at start\w*|immediately|instantly|straight away)\b & \b[1-9]\d ?gi?b\b & \b(takes?|jumps?|holds?|occup\w+|gone|grabs?|allocat\w+)\b'
      - '\b(tiny|small|little|[0-3](\.\d)?b) (model|network|net|mlp|cnn) & \b(takes?|occup\w+|grabs?|uses|needs) (all )?[1-9]\d ?gi?b'
      - '\bfrom empty to (\w+ )?full'
      - '显存 & 占满|全部占|全占|吃满 & 一启动|一运行|刚启动|模型很小|小模型|直接|不管|无论'
      - '\b(all|entire|whole) (of )?(the |my )?{gpu_memory} (is|gets|was) (used|taken|occupied|allocated|consumed)'
    but_not: '\b(if|would|should|not|since)\b|n.t\b'

  wrong_gpu_taken:
    about: the reporter says that the job lands on another GPU than the one they named
    sentences:
      - '\b(wrong|other|different) (gpu|card)\b & \b(runs?|lands?|us\w+|picks?|select\w+|goes)\b & \bwrong|CUDA_VISIBLE_DEVICES'
      - '\b(lands?|ends? up|(still|always) (runs?|running|goes|uses?|using|loads?|takes|picks|allocates))( on| to| onto)? (the )?{first_gpu}'
      - 'CUDA_VISIBLE_DEVICES|\bgpu.ids?\b & \b(no effect|ignored|lands? on|shows up on|swapped|reversed|flipped|opposite)\b|不起作用|不生效|无效'
      - '(还是|仍然|依然|总是|始终)(会|在|跑|用|使用|到|占用|第)*\s*{first_gpu}'
    but_not: '{unreal}'
  only_first_gpu_works:
    about: the reporter says that the code works on the first GPU and on no other
    sentences: '\b(only works?|works? only) (\w+ )?(on|with|for) \W?{first_gpu}'
    but_not: '{unreal}'
  first_gpu_crowded:
    about: the reporter says that the first GPU holds the other ranks' processes, or much more memory
    sentences:
      - '{first_gpu} & \b(extra|additional\w*|also|as well|footprint)\b|\ball (\w+ ){0,2}(pids|processes|workers|ranks)\b|\b(too )?many (process|pid)|多出|多了|额外 & {memory}|{amount}|process|pid|workers|ranks|footprint|context|进程'
      - '\b(uses|takes|occupies|allocates) (\w+ )?(gpu )?(memory|vram) (on|of|in) {first_gpu} & \b(even|although|though|despite|when)\b'
      - '{first_gpu} & \b(much |far )?more (gpu )?(memory|vram)|显存\S{0,8}(高|多|大)'
      - '\b(uneven\w*|(un|im)balanc\w+|(not|to|can I) balanced?)\b|不均 & {memory} & {cards}'
    but_not: '{unreal}'
  one_gpu_works_alone:
    about: the reporter says that only one of several GPUs does any work
    sentences:
      - '\b(only|just) (the )?(one|1|a single|first)\b( of)?( \w+){0,3} {cards} & \b(is|gets?|being) (ever |being |actually )?(used|utili[sz]ed|active|busy|working|running)\b|\bworks?$'
      - '\b(gpus|cards) (take turns|work one (at a time|after))'
      - '\b((only|just|still) (uses?|using|utili[sz]\w+|trains? on|runs? on)|(uses|utili[sz]es|trains on|runs on) (only|just)) (the )?(one|1|a single|first)\b( of)?( \w+){0,2} {cards}'
      - '\b(only|just) (the )?one is (busy|used|active|working)'
      - '\b(second|2nd|other|remaining) (\w+ )?(gpus?|cards?)( \w+){0,2} ({idle}|(not|never) (being )?(used|utili)|at 0)'
      - '{not}{filler} {use} (both|multiple|all|the (second|other))( \w+){0,2} (gpus?|cards?)'
      - '只(有|在|用了?|使用了?|占用了?)(一[张块个]|单|0\s*号)\s*(卡|显卡|gpu) & 在(跑|工作|运行|用|训练)|多卡|[两双四八][张块]?|其他|其余'
      - '\b(only|just) ({first_gpu}|one of them) (is|gets) (being )?(used|utili[sz]ed|active|busy|working)'
      - '\bonly (one|1) (out )?of (\w+ ){1,2}{cards} (used|utili[sz]ed|active|working)'
      - '第二[张块]\s*(卡|显卡|gpu)|另一[张块]|其他(的|几张)?(卡|显卡|gpu) & {zero}|{idle}|没有?(被)?(用|跑)'
    but_not: '{unreal}|\b(I|we) (can |only |just |am |are )*(have|use|using) (only |just )?(one|a|1)\b|\b(when (I |we )?us\w+|which|code that|val|validation|readme|needed)\b'
  more_gpus_are_slower:
    about: the reporter says that more GPUs or machines make it no faster
    sentences:
      - '\b(slower|no faster|not (any )?faster|no speed.?up)\b|更慢|还慢|反而慢|变慢 & {several}[ -]?(gpus?|cards?|nodes?|卡|机)|\bddp\b & {one}'
      - '\b(add\w+|more) (\w+ ){0,2}(nodes?|gpus) & \b(slow\w*|(doubl|tripl)es the (\w+ )?time)\b'
    but_not: '{unreal}'

  run_hangs:
    about: the reporter says that the run stops making progress
    sentences: '{stuck} & {run}'
    but_not: '{unreal}|\b(build\w*|compil\w+|install\w*|download\w*|browser|loss|accuracy|I(.m| am)? stuck)\b|\b(no|without|never) (\w+ ){0,2}(hang|stall|deadlock)|下载|安装|编译'
  hangs_mid_run:
    about: the reporter says that it hangs by chance, or at an epoch or an evaluation that it took some time to reach
    sentences:
      - '{stuck} & \b(on|in|at) (the )?(\d\d+|[2-9])(st|nd|rd|th) (epoch|step|iter)|from time to time|\bafter (a while|some time)|规律|随机|一定的?步数'
      - '{stuck} & \bafter (the |each )?(first )?(eval|valid)'
  hangs_at_exit:
    about: the reporter says that the work is done, and the program does not end
    title: '\b(destroy\w*|shut(ting )?down|tear.?down|(on|at|upon) exit|after (the )?\w+ (ends|finishes|completes|is (done|finished)))\b|(无法|不能|不)退出'
    words: '\b(finish\w+|complet\w+|is done)\b[^.\n]{0,40}(\bnot|n.t|never) (exit|terminate|quit)'
  one_gpu_named:
    about: the reporter names one card, and nothing shows a second
    unless: [starts_ranks, data_parallel_alone, multi_gpu]
    words: '\b(an?|my|one|single) ((nvidia|geforce|[rg]tx) ?)*\d{4}( ?ti)? (gpu|card)\b'
  many_ranks:
    about: the reporter counts more ranks than one machine usually has
    words: '\b(1[6-9]|[2-9]\d|\d{3,4}) ranks\b|\b(16|24|32|48|64|128|256|512) gpus\b|\b(ranks|gpus) per (node|worker)\b|\bmore than (8|eight) gpus'
  acs_is_off:
    about: the reporter has already turned off ACS or the IOMMU
    sentences: '\b(acs|iommu)\b & \b(disabled|turned off|is off|are off)\b|已?经?(关闭|禁用)了'
    but_not: '\?|\b(not|if|should)\b|n.t\b'
  transfers_off_helps:
    about: the reporter calls turning off direct transfers their workaround
    outside_dumps: 'P2P_DISABLE=1\W* (did|does|is an?|as an?) work.?around'
  gpu_direct_blamed:
    about: the reporter says that it fails only with GPUDirect RDMA
    title: '\b(when|with)\b[^\n]*(direct rdma|\bgdr\b)'
    words: '\bworks (\w+ ){0,2}(with|when) (\w+ )?\W?NCCL_NET_GDR_LEVEL=(0|LOC)'
  code_change_blamed:
    about: the reporter says that an earlier release or commit runs on the same machines
    title: '\bworks? (\w+ )?(in|with|on) v?\d+\.\d'
    words: '\b(roll(ed|ing)? back|downgrad\w+|revert\w*) to [^\n]{0,40}(works|fine|(not|n.t) (appear|happen|occur|hang))|(旧|老|前的)(版本|代码)\S{0,4}(还行|可以|正常|没问题)'
  links_unproven:
    about: neither the stage of a hang nor a version that works shows that the GPUs can reach each other
    absent: true
    unless: [hangs_mid_run, hangs_at_exit, stuck_after_training, code_change_blamed]
    title: '\b(after|during) (the )?(validation|evaluation)\b'
  machine_goes_down:
    about: the reporter says that the whole machine turns off, restarts or locks up
    sentences:
      - '{machine} (\w+ ){0,2}((switch|turn|power|shut)(e?s|ed)? (itself )?(off|down)|reboots|restarts|locks up|freezes|goes (dark|dead))\b'
      - '\b(monitors?|screens?|displays?) (\w+ )?(los[et]s?|has|gets?) (no |its |the )?signal'
      - '{machine}\S{0,8}(就|会|直接|自动|突然)+(重启|关机|断电|黑屏|死机)'
      - '(训练|运行|推理|跑)(的时候|时|中)\S{0,4}{machine}\S{0,4}(重启|关机|断电)'
    but_not: '{unreal}|\b(after|once|until|when) (the |my )?{machine}|\b(build\w*|compil\w+|install\w*|make)\b'
  overclocked:
    about: the reporter says that the card is overclocked
    sentences: ['\boverclock\w*|超频', '\+\d{3,4}\b & afterburner|\b(memory|core|mhz)\b']
    but_not: '\b(no|not|never|without)\b|n.t\b|没有?超频'

  numbers_turn_nan:
    about: the reporter says that the loss, the weights or the output turn NaN
    sentences: '{nan} & \b(loss(es)?|weights?|parameters?|gradients?|outputs?|logits|predictions?)\b|损失|输出|梯度'
    but_not: '{unreal}|\bno nan'
  half_is_blamed:
    about: the reporter ties the trouble to half or mixed precision
    title: '\b(fp16|float16|half.precision|amp|mixed.precision)\b|半精度|混合精度'
    sentences:
      - '{half} & {nan}|\b(blows? up|garbage|overflow\w*|diverg\w+)'
      - '\b(fp32|float32|full precision|bf16|bfloat16)\b|全精度 & \b(fine|works?|ok|right|correct|normal|can train|(doesn.t|does not) happen)\b|正常|没问题'
      - '\b(chang|switch)\w+ (\w+ ){0,3}to (fp16|float16)|改成\s*fp16'
    but_not: '\b(also|both|too|same|either)\b|也'
  output_is_black:
    about: the reporter says that the pictures come out black, or the sound silent
    sentences:
      - '\b(black|green)\b|全黑|黑图|黑色|黑屏|黑块 & \b(images?|pictures?|pngs?|outputs?|videos?|squares?|blocks?|frames?|results?)\b|图|视频'
      - '\b(silent|silence)\b|没有?声音|无声 & \b(outputs?|wav|audio|results?)\b|音频|生成'
    but_not: '\b(masks?|background|white|borders?|at the (start|end)|first|last)\b'
  runs_differ:
    about: the reporter says that the results differ from run to run
    sentences: '{differ} & \b(each|every|between|across|two|same seed|fixed seed)\b|每次|种子 & \b(runs?|seeds?|times?)\b|每次|种子 & \b(results?|accuracy|loss\w*|outputs?|scores?|metrics?)\b|结果|精度'
    but_not: '{unreal}|\bdifferent seeds?'
  gpus_disagree:
    about: the reporter says that results differ between GPU models
    sentences: '{differ} & \b(results?|outputs?|accura\w+|precision|numeric\w*)\b|结果|精度 & \b(a100|h100|[345]0[6-9]0|a[456]000|ampere)\b & \b(v100|t4|[12]0[6-8]0|p100|cpu)\b'

  fails_somehow:
    about: the reporter says that it stops, or gives nonsense, without showing the message
    sentences:
      - '\b(generation|job|training|inference|script|program|it|run) (just |always |then )?(fails|quits|dies|crashes|resets|aborts)\b'
      - '\b(nothing|no longer) (runs|works)\b|\b(can.?t|cannot) (seem to )?get (it|this) to (work|run)'
      - '\b(nonsense|garbage)\b & \b(predicts?|numbers|results?|outputs?)\b'
      - '\b(\d\d|ten|twenty|thirty) minutes|\b(half|quarter of) an hour & \bto (start|begin|initiali[sz]e)|\.cuda\(\)|\.to\(|\bhangs\b'
      - '\bno kernels? (image )?for|\b(architecture|capability)\b[^.]{0,30}({not} (among|support)|unsupported)|\bminimum (compute |cuda )?capability'
      - '{gpu} & 跑不了|用不了|不能用|无法运行'
      - '{not} (run|work|start|train) (on|with) (\w+ ){0,2}{gpu}'
      - '{not} (to )?(compatible with|support) (the |my |our )?({gpu}|h200|sm_\d+)'
      - '\b(I|we)( am|.m)? (get|got|keep getting|stuck on) (an? )?(\w+ )?(error|problem)|结果[出报]错'
      - '{gpu} \w*{not} (run|work|start|be used)'
      - '{gpu} (\w+ ){0,3}(incompatible|not compatible|unsupported|not (yet )?supported|too new)\b|{gpu}\S{0,6}不(兼容|被?支持)'
    but_not: '{unreal}|\bfails to (find|download|read|open|import|pars)|\b(file|path|dataset|download)\b'
  pauses_on_new_sizes:
    about: the reporter says that it is slow whenever the input has a new size
    sentences: '{slow}|\b(paus\w+|stalls?|seconds|recompil\w+)\b|卡顿 & \b(sizes?|shapes?|lengths?|resolutions?|dimensions)\b|尺寸|长度|分辨率 & \b(new|changes?|different|var\w+|hasn.t|unseen)\b|变|不同'
  slow_in_half:
    about: the reporter says that it is slow in half precision
    sentences: '{half} & {slow}|\bno (faster|speed.?up)'
    but_not: '{unreal}|int8'
  slow_since_pip:
    about: the reporter says that pip has replaced torch, or that it is slow since they installed something
    sentences:
      - '\b(since|after) (I |we )?(install|updat|upgrad|ran pip)\w* & {slow}'
      - '(安装|更新|升级)\S{0,30}后 & {slow}'
    but_not: '\bdriver|驱动'
  drawn_by_other_gpu:
    about: the reporter says that a viewer is drawn by the integrated GPU, or crashes where a run without it works
    sentences:
      - '\b(runs? on|uses?|using|names?|picks?|rendered (on|by)) (the )?(intel|integrated|igpu|llvmpipe|lavapipe) & \b(viewer|opengl|vulkan|render\w*)\b'
      - '\b(viewer|window|gui)\b|可视化|窗口 & \b(segfault\w*|segmentation fault|crash\w*|core dump\w*)\b|闪退|段错误'
