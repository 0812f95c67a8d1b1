# Just before a sentence's first part, these say the opposite.
denial: '(\bnot|n.t|\bno|\bnever|\bwithout)( (really|very|too|at all|that|any|be))* \z|(并不|不会|没有)\z'

# The parts from which signals build their `sentences`. Each is the ways to say one thing, and any one of them counts.
terms:
  # Subjects.
  gpu:
    - '\b(gpus?|cuda|(graphics|video|nvidia) cards?|(the|my|our|any) cards?|[rg]tx ?\d\w*( ti| super)?|[rg]tx|[1-5]0[5-9]0s?|[avh][18]00s?|a[456]000s?|t4s?)\b'
    - '显卡'
  cpu: '\b(cpu|processor)s?\b'
  cards: ['\b(gpus?|cards?|devices?|[1-5]0[5-9]0s?|[avh][18]00s?|a[456]000s?|t4s?)\b', '卡']
  gpu_load:
    - '\b(gpus?|cuda)\W*(util\w*|usage|load|activity|bar|use rate)\b|\b(util\w*|usage|load) (of|on) (the |my )?(gpu|card)|% (gpu|utili[sz]ed)\b'
    - '\bgpu (is |sits |stays |remains )?at \d|(gpu|显卡|cuda)\s*的?(使用率|占用)|利用率'
  memory: ['\b(memory|vram|mem)\b', '显存|内存']
  gpu_memory: ['\b(vram|(gpu|cuda|video|graphics|dedicated|device)[ -](memory|mem|ram))\b', '显存|gpu\s*内存']
  amount: '\d ?(gi?b?|gigs?|mi?b)\b'
  machine: ['\b(computer|pc|machine|workstation|laptop|desktop|rig|jetson|(whole|entire) system)\b', '电脑|主机|服务器|机器']
  run: ['\b(train\w*|job|run|script|process\w*|program|ranks?|workers?|nodes|log|it|everything|epoch|validation|ddp|nccl|code)\b', '训练|程序|进程']
  half: ['\b(fp16|float16|half[ -]precision|amp|autocast|mixed[ -]precision)\b|[.-]half\b', '半精度|混合精度']
  torch: '(\bpy.?|\b)torch\b'
  toolkit: '\bcuda[ _-]?(tool.?kit)?( ?v?\d[\d.]*)?\b|\bnvcc\b'
  cuda_library: '\b(lib)?(cu.?dnn|cublas|cudart|cufft|cusparse|cusolver|nvrtc)(\w*\.(dll|so[.\d]*)|[ v]*[\d.]*\b)|\bcuda ([\d.]+ )?(dlls?|librar(y|ies))\b'
  # Packages that compile CUDA code while they are installed.
  extension:
    - '\b(cuda|custom) (ext\w*|ops?|operators?)\b|cuda\s*(扩展|算子)'
    - '\b(flash.?att\w+|mamba.ssm|causal.conv1d|selective.scan|diff.\w+.rasteri\w+|simple.knn|pointnet2\w*|pointops|pytorch3d|tiny.?cuda.?nn|nvdiffrast|curope|dcn.?v[234]|minkowski.?engine)\b'

  # Numbers of GPUs.
  several: ['\b(multi\w*|[2-8]|two|three|four|eight|both|dual|several|more|second)\b|\b[2-8]x', '[多双两四八]']
  one: ['\b(one|single)\b|(^|[^\w.])1([ x-]|\.?$|gpu)', '单|一[张块个]']
  first_gpu: ['\b(gpu|card|device|cuda)[ :#]*0\b|\bgpu0|\b(the )?first (gpu|card|device)\b', '0\s*[号块张]?\s*(卡|显卡)|卡\s*0|第一[张块]|主卡']

  # Behaviour.
  not: '\b(not|never|cannot|cant|dont|doesnt|isnt|wont|unable to|no longer|fail\w* to|refus\w+ to|stop(s|ped))\b|n[''’]t\b'
  use: '\b(us(e|es|ed|ing)|utili[sz](e|es|ed|ing)|(running|training) on|touch\w*|leverag\w+|tak\w+ advantage of)\b'
  find: '\b(detect\w*|find|found|see|sees|recogni[sz]\w+|pick\w* up|list(s|ed)?|visible|available)\b'
  filler: '( (be|being|been|able to|seem\w* to|appear\w* to|even|actually|really|gets?|getting|at all))*'
  idle:
    - '\b(idle|idling|unused|untouched|asleep|sleeping|do(es|ing)? nothing|no (activity|load|usage)|ignor(es|ed|ing))\b'
    - '没有?(动静|反应|占用|工作)|空闲|闲置|不工作'
  zero: ['(^|[^\d.])0(\.0)? ?%|\b(is|at|to|always|stays|remains|nearly|almost|usage) (0|zero|nothing)([^\w.]|\.?$|\. )', '[是为到][0零]([^.\d]|$)']
  low:
    - '\b(low|poor|under.?utili\w+|barely|hardly|mostly waiting|sawtooth|fluctua\w+|spik[ey]\w*|unstable)\b'
    - '(^|[^\d.])([1-9]|[1-3]\d) ?%|低|不高|波动|忽高|个位数|上不去'
  slow:
    - '\b(slow\w*|crawl\w*|sluggish|forever|ages)\b|\btak(es?|ing) (\w+ ){0,3}(minutes|hours|days|longer)\b|\btook (\w+ ){1,2}(hours|days)'
    - '\b(speed|throughput|performance|fps) (\w+ )?(drop|halv|fall|sink|collaps|degrad|tank)\w*|\b(halv|doubl|tripl)es the (\w+ )?(time|speed)'
    - '慢|速度\S{0,4}(下降|降低)'
  full: ['\b(full|maxed|pegged|pinned|flat out|saturated|fills?|filled)\b|\b(100|9\d) ?%', '满']
  grows:
    - '\b(grow(s|ing|th)|increas(es|ing)|climb(s|ing)|creep\w*|ris(es|ing)|go(es|ing) up|gains?|accumulat(es|ing)|builds? up|fills? up|filling up|leak\w*|takes more)\b'
    - '涨|增长|增加|上升|变大|泄[漏露]|累积'
  repeatedly:
    - '\b((each|every|per) (\S+ ){0,2}(step|iter\w*|epoch|batch|call|request|run|fold|trial|image|picture|frame|time|loop|pass|generation)s?|keeps?|gradually|steadily|slowly|continu\w+|constantly|over time|until|till|leak\w*)\b'
    - '每.?(次|轮|步|epoch|iter|batch|请求)|慢慢|一直|不断|持续|逐渐|越来越|泄[漏露]'
  stuck:
    - '\b(hangs?|hanging|hung|stuck|stalls?|stalled|freezes|deadlock\w*|(waits?|waiting|sits?|blocks?)( there)? (forever|indefinitely))\b'
    - '\bnever (gets? going|starts?|begins|resumes|continues|moves|finishes|proceeds|returns)\b|\bno (further |more )progress|\bjust sits\b|\bsits t?here\b'
    - '\bnothing (more |else )?(happens|is printed)|\b(stops|stopped|no longer) (respond|updat|progress|print)|\bblocks (at|in|on|there)\b'
    - '\bstops without (an |any )?(error|message)|不动了|[没无]有?(任何)?(输出|反应|响应)'
    # 卡 is also a card, as in 多卡在.
    - '卡住|卡死|(^|[^u张块多单双显])卡在|停在|停住'
  nan: ['\b(nans?|not.a.number|infs?)\b']
  differ: ['\b(differ\w*|var(y|ies)|diverg\w+|chang(es|ing)|inconsistent|non.?determin\w+|not reproducible|drifts?|less accurate|off by)\b', '不一[样致]|不同|无法复现']
  clash:
    - '\b(mis+.?match\w*|in.?compat[ia]b\w+|conflict\w*)\b|(\bnot|n[''’]t|\b(ca|do|does|did|is|wo|could)nt) (be )?(match\w*|compat[ia]ble)\b'
    - '不(匹配|兼容|一致|对应)|对不上|冲突'
  outdated: ['\b(too (old|low)|(is|was|being|are) (very )?old|out.?dated|out.of.date|insufficient)\b', '[太过][低旧老]']
  missing:
    - '\b(missing|not.?found|undefined)\b|(\bnot|n[''’]t|\b(ca|do|does|did|is|wo|could)nt|\bcannot|\bunable to|\bfail\w* to) (be |been |being |able to )?(find|found|locat\w+|detect\w*|load\w*|pick\w* up|recogni[sz]\w+|exist)\b'
    - '找不到|没有?找到|未找到|缺[少失]|丢失|无法(找到|加载)|不存在'

  # What rules a sentence out: it is a wish, a choice, a condition or a figure from elsewhere.
  unreal:
    - '\b(if (I|we|you|it|the|there|this|my|an?|only|not)|unless|whether|in case|would|should|could be|by design|want\w*|wish|possible|feature|option to|avoid\w*|prevent\w*|so that|paper|supposed?|sorted|solved|fixed now|used to)\b'
    - '如果|假如|是否支持|能否|可否|希望|避免|论文'
  chosen: ['\b(I|we)( am| are| do| did|[''’]m)* (not|don.t|didn.t|only|just) (use|using)|\b(forc\w+|--cpu|on purpose|when (I|we|not))\b']
