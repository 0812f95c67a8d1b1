# What the reporter has posted or found out about a crash. CONTRIBUTING.md explains the keys of a signal.
signals:
  version_stated:
    about: the report gives the version of its server or framework, as a log or an issue form does
    anywhere:
      - '\b(version|build)\s*[:=] b?\d{3,5} \(\w{6,}\)|llama\.cpp\W{1,3}b\d{4}\b|ollama version\W+(is )?\d'
      - '\b(vllm|sglang|tensorflow|tensorflow.gpu|tf|jax)\W{0,4}(version( \([a-z ]+\))?\W{0,8})?(tf ?|v|r)?\d\.\d'
      - '(LLM engine \(v|vLLM API server version |(vllm-openai|sglang):v)\d'
  reproducer:
    about: the report holds a short program that makes its own input
    outside_dumps: '(?m)^ ?\w+ ?= ?(torch\.(randn?|randint|zeros|ones|empty)|(tf|np|jax)\.random[._]\w+|(tf|jnp|cp|cupy)\.(ones|zeros|constant))\(|tf\.raw_ops\.|python\.ops import gen_|= tf\.random\.\w+\(\[\d'
  regression:
    about: the reporter names an earlier version or commit that works
    words:
      - '\b(work\w*|ran|runs|perform\w+ well) (\w+ )?(in|with|on|under|until) (\w+ )?(version|release|commit|build|v\d+\.\d)'
      - '\b(earlier|older|previous|prior)( \w+)? (works?|worked|(is|are|was|were) (fine|ok))\b|\bregression (in|from|since|caused|introduced)|\b(is|like) a regression\b'
  named_feature:
    about: the option of a server that the title blames, or failing that a sentence; the rarest that they name
    scope: words
    choices:
      mixed-chunk: '\A[^\n]*mixed.chunk'
      host-cache: '\A[^\n]*(hicache|hierarchical.cache|hiradix|\b3fs\b|kv.cache offload)'
      deepep: '\A[^\n]*\bdeep.?ep\b'
      dp-attention: '\A[^\n]*(\b|_)(dp.att|attn.dp)'
      speculation: '\A[^\n]*(speculative|\bspec.?(dec|v\d)|\beagle\d?\b|\bmtp\b|\bnextn\b|draft.(model|extend)|\bdflash)'
      fp8-cache: '\A[^\n]*(kv.cache.dtype|fp8.kv)'
      prefix-caching: '\A[^\n]*(prefix|radix).cach'
      chunked-prefill: '\A[^\n]*chunked.prefill($|\n|[^-_ ]| [^s])'
      lora: '\A[^\n]*(\b|_)lora\b'
      compile: '\A[^\n]*torch.compile'
      overlap: '\A[^\n]*\boverlap\w*.(mode|schedul)'
    # Elsewhere an option is named as often for being off, or for working.
    failing_that:
      row-split: 'split.mode\W{1,3}row|-sm row|\brow.split'
      other-gpu: '(device|to|on) \W?CUDA[1-7]\b|(main.gpu|-mg)\W+[1-7]\b'
      fused-moe: '\bfmoe\b'
      mixed-chunk: 'enable.mixed.chunk'
      host-cache: '\b(when|after|once|(only|crashes|fails|happens) with) (I |we )?(enabl\w+|us\w+|add\w*|load\w*|turn\w* on)?\W{0,4}(hicache|hierarchical.cache)'
      dp-attention: '\b(when|after|once|(only|crashes|fails|happens) with) (I |we )?(enabl\w+|us\w+|add\w*|load\w*|turn\w* on)?\W{0,4}((enable.)?dp.att|attn.dp)'
      speculation: '\b(when|after|once|(only|crashes|fails|happens) with) (I |we )?(enabl\w+|us\w+|add\w*|load\w*|turn\w* on)?\W{0,4}(speculative|eagle|mtp\b)|\b(eagle|mtp) (crashes|fails)'
      prefix-caching: '\b(when|after|once|(only|crashes|fails|happens) with) (I |we )?(enabl\w+|us\w+|add\w*|load\w*|turn\w* on)?\W{0,4}(enable.)?prefix.cach'
      lora: '\b(when|after|once|(only|crashes|fails|happens) with) (I |we )?(enabl\w+|us\w+|add\w*|load\w*|turn\w* on)?\W{0,4}(enable.|an? |the )?lora\b'
  option_on:
    about: the riskiest option that a server's traceback, or else its command, shows to be on
    scope: failure
    choices:
      deepep: 'in (internode|intranode|low_latency)_(dispatch|combine)|DeepEP[\\/]csrc'
      speculation: '(spec_decode|speculative)[\\/]\w+\.py|--speculative[-_](algo\w*|model|config)[ =]'
      host-cache: '--enable-hierarchical-cache|hiradix_cache\.py'
      dp-attention: '--enable-dp-attention|--attn-dp-size[ =]+([2-9]|\d\d)'
      lora: '--enable-lora|--lora-paths'
  feature_in_title:
    about: the title blames an option or a back end of the server, so naming that is no news
    title:
      - 'speculative|\bspec.?(dec|v\d)|\beagle\d?\b|\bmtp\b|\bnextn\b|draft.extend|\bdp.att|attn.dp'
      - '(^|\W)--[a-z]+-[a-z]|\benable_\w|\b(enabl(ed|ing)|when enable)\b|(attention|runner|moe).backend|\b(fa3|flashmla)\b'
  other_option_blamed:
    about: the title blames an option of the server for which no step is known
    unless: known_option_blamed
    title: '(^|\W)--[a-z]+-[a-z]|\benable_\w|\b(enabl(ed|ing)|when enable)\b|(attention|runner|moe).backend|\b(fa3|flashmla|eplb|pd.?mu\w+)\b|batch.overlap'
  known_option_blamed:
    about: the title names one of the options of `named_feature`
    title: 'mixed.chunk|hicache|hierarchical|deep.?ep|dp.att|attn.dp|speculative|eagle|\bmtp\b|fp8.kv|kv.cache.dtype|(prefix|radix).cach|enable.chunked|lora\b|torch.compile|overlap.sched'
  kernel_in_title:
    about: the title names the library of kernels that fails
    title: 'deep.?gemm|flash.?(infer|att|mla)|marlin|fused.moe|all.?reduce|cutlass'
  under_traffic:
    about: a server crashes now and then, or only under many requests
    words: '\b(production|traffic|stress\w*|concurren\w+|qps|occasional\w*|intermittent\w*|sporadic\w*|sometimes|non.?deterministic)\b|\b(high|heavy|under) load|\bmany (\w+ )?crashes|高并发|压测'
  long_input_fails:
    about: the reporter says that it takes a long input or a large batch to fail, rather than many requests
    words: '\b(large|larger|long|longer|big|bigger) (\w+ )?(prompt|input|context|sequence|batch|tensor|prefill)|\b(batch.size|length) (is |gets |goes )?(above|over|exceeds|beyond|larger|greater|>)|长文本'
  custom_layer_named:
    about: the reporter names a layer that research code brings as a CUDA kernel of its own
    words: '\b(ball.(point.)?query|roi.?(pool|align)|correlation (layer|package)|rasteri[sz]\w+|chamfer|f[ua]rthest.point|deformable (conv|att)|voxeli[sz]ation|(custom|own) cuda (op|kernel|layer|extension))'
  kernel_source_at_hand:
    about: the report is about CUDA C++ code, and shows no Python
    unless: python_shown
    outside_dumps: '\w\.cuh?\b|__global__|\b(?-i:(cuda|nccl)[A-Z]\w+)\(|\bnccl.tests'
  python_shown:
    about: the report shows Python code or a Python framework
    outside_dumps: '\.py\b|torch|tensorflow|RuntimeError|Traceback'
  switch_found:
    about: the reporter has found an option or a back end with which it does not crash
    sentences:
      - '\b(no (crash|error)\w*|(not|n.t) (crash|happen|occur)|disappears|goes away) (\w+ )?(when|if|after|with|without) & --\w|backend|instead|disabl|remov'
      - '\b(switch|remov|delet|disabl|dropp)\w* [^\n]{0,60}\b(avoids|fixes|resolves|solves|works|(is|be) (fine|right|ok))\b'
      - 'LAUNCH_BLOCKING[^.\n]{0,50}\b(disappears|goes away|smoothly|no (error|crash)|(not|n.t) (happen|occur|crash))'
      - '\bwithout \S+ (\S+ )?(it|everything|this) (works|runs|is fine)'
      - '\b(works?|runs?) (fine|well|normally|correctly) (with|without|when|if) & --\w|backend|instead|disabl|remov'
    but_not: '\?|\b(should|maybe|whether|nothing|neither|none|still)\b|(not|n.t) work'
  server_phase:
    about: what vLLM or SGLang was doing; capturing CUDA graphs at start-up, replaying one, a prefill, or decoding without a graph
    scope: failure
    choices:
      capture: 'cuda.graph (capture )?(phase )?fail|in (capture_one_batch_size|capture_model)\b'
      replay: 'graphs?(\[\S+\])?\.replay\(|\d,? in replay\b'
      prefill: '\d,? in (forward_(extend|split_prefill)|event_loop_\w+_disagg_prefill)\b'
      decode: '\d,? in forward_decode\b'
  drafts_a_tree:
    about: EAGLE drafts several candidates a step
    outside_dumps: 'speculative.eagle.topk\W{1,3}([2-9]|\d\d)'
  runs_server:
    about: the report starts a server's engine, and does not only call one of its kernels
    outside_dumps: 'launch_server|\b(vllm|sglang) serve|api_server|\b(Engine|LLM|Runtime)\(|[\\/](managers|engine|worker|model_executor)[\\/]|bench_'
  failing_kernel:
    about: the family of a server's kernels that the last frames were calling
    scope: stack
    choices:
      all-reduce: 'custom_all_?reduce|custom_ar\b'
      lora: 'punica|lora_(shrink|expand)|[sb]gmv'
      marlin: 'marlin'
      deep-gemm: 'deep_gemm'
      moe: 'fused_moe|moe_align|fused_experts'
      attention: 'flash_attn|flashinfer[\\/](decode|prefill|mla)|flash_?mla|attention[\\/](backends|ops|triton_ops|\w+_backend)|paged_att'
  fails_when_large:
    about: the reporter says that it takes a large input or a high load to fail
    words:
      - '\b(large|larger|long|longer|big|bigger|high|higher|heavy) (\w+ )?(prompt|input|context|sequence|batch|resolution|tensor|concurrenc|load|prefill|qps)'
      - '\b(larger?|big(ger)?) (images?|videos?|graphs?|scenes?|meshes)\b[^.\n]{0,40}\b(fail|crash|error)|\b(can.?t|cannot) handle (very )?large'
      - '\b(when|if|after) (I|we) (increase|enlarge|double)d? (the )?(\w+ )?(size|length|resolution|number of)'
      - '\b(batch.size|length|resolution|concurrency) (is |gets |goes )?(above|over|exceeds|beyond|larger|greater|>)|高并发|长文本'
      - '\b(\d{3,4}p|\d{3,4} ?[x×*] ?\d{3,4}|\d+ frames|(short|small|low)(er)? (\w+ )?(videos?|clips?|images?|scenes?|resolutions?|graphs?|meshes|point clouds?|sizes?)) (\w+ )?(works?|(is|are) (fine|ok)|runs? (fine|ok))\b'
  splatting:
    about: the code renders Gaussian splats
    outside_dumps: 'diff.\w*.rasteriz|radii > 0|cuda_rasterizer|gaussian_render|rasterize_gaussians|gaussian.splat|\b3dgs\b|gaussian_model\.py|\bdensif(y_|ication)'
  message_posted:
    about: the report holds some tool's error line, whether or not it ended the run
    outside_dumps: 'Traceback \(most recent|(error|exception)\]?: \w|\b(?-i:[EF])(\d{4} [\d:.]+ +\d+)? \S+\.(cc|cpp|cu):\d+\]|\b(?-i:ERROR|FATAL)\b\W+\w|Assertion \S'
  aborted:
    about: the log shows a fatal line or an abort, so no warning beside it can be called harmless
    outside_dumps:
      - '\b(?-i:F)(\d{4} [\d:.]+ +\d+)? \S+\.(cc|cpp|cu|h):\d+\]'
      - '\(core dumped\)|terminate called (after|without)|Fatal Python error|Windows fatal exception|(?-i:\bSIG(ABRT|SEGV|KILL)\b)'
  instability:
    about: what in the reporter's story points at the card; less power cures it, one card of several fails, or the whole machine suffers
    scope: words
    choices:
      power: '\b(works?|fine|never|stable)\b[^.\n]{0,30}\b(on battery|(low.power|power.saving) mode)|\b(on battery|unplug\w*|disconnect\w* the (power|charger)|under.?clock\w*|(lower|reduc)\w+ the (power limit|clocks?))\b[^.\n]{0,50}\b(works|fine|helps|fixe[sd]|stable)\b'
      card: '\b(other|unrelated|different|any|every|all) (\w+ ){0,2}(code|programs?|repos?\w*|projects?|apps?|games?|frameworks?|workloads?) (also |too )?(\w+ )?(crash|fail|die)\w* (\w+ )?on (that|this|the same) (one|card|gpu)|\b(follows|moves with) the (card|gpu)|\b(on (only|just)|(only|just) (happens |fails |crashes )?on) one (\w+ )?(of (the |my |our )?(\w+ ){0,2}(cards|gpus)|(card|gpu) (out )?of)|\bon one (card|gpu) (out )?of'
      machine: '\b(display|screen|monitor)s?\b[^.\n]{0,30}\b((go|goes|went|turns?) (black|blank)|resets|flickers)|\bbsod\b|blue.?screen|蓝屏|黑屏|花屏'
  data_centre_gpu:
    about: the GPU is a server's, which nobody overclocks
    anywhere: '\b(?-i:Tesla [A-Z]\d|[PV]100|K80|A10G|[AL]40S?|L20|[AH][18]00|H200?|B200)'
  other_gpu_fails:
    about: the reporter says that it fails on a GPU other than the first
    words: '\b(fail|error|crash)\w*[^.\n]{0,30}\b(on|with|using) (the )?((cuda |gpu )?(device|gpu|cuda)[ :_]?(id\W{0,3})?[1-7]\b|second (gpu|card))|\b(except|other than|apart from) (on )?(cuda|gpu|device)[ :]?0\b|\bonly (on|with|for|when using) \W?cuda:[1-7]|cuda:0\W? (\w+ ){0,2}(works?|fine|ok)\b[^\n]*cuda:[1-7]'
  later_gpu_chosen:
    about: the reporter picks a single GPU other than the first
    words: '\b(gpu|device)[_ -]?ids?\W{1,3}[1-7]($|[^,\w ]| \D)|--(gpu|device)[ =](cuda:)?[1-7]($|[^,\w ]| \D)|\b(select|choose|chose|pick|specify)\w* (only )?(gpu|cuda)[ :]?[1-7]\b'
  on_latest_code:
    about: the reporter says that they run the newest release or the main branch
    statements: '\b(on|use|using|running|with|from|built) (the )?((latest|newest) (\S+ )?(release|version|commit|build|image|code|main|master)|(main|master) branch)'
  last_frame:
    about: the error was raised in an installed package, with no frame after it
    scope: stack
    choices:
      installed: '-packages[\\/][^\n]*(\n[^\S\n]*((?-i:[^FC/<~.\s])[^\n]*)?)*\z'
  phase_shown:
    about: a server's traceback shows a CUDA graph or a prefill
    outside_dumps: 'cuda.graph (capture )?(phase )?fail|\d,? in (capture_one_batch_size|capture_model|replay|forward_extend|forward_split_prefill)\b'
