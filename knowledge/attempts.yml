# What the reporter has already tried. A step names the setting that it `changes`, and is dropped once that is spent.
# Any flag or variable works as it is written. A setting needs an entry only for other names, or to become a fact.
#
#   names       its other spellings, as flags, keywords or variables
#   words       what people call it
#   look_alike  a phrase that holds its name or those words, and means something else
#   least       at this value it cannot go lower, so it counts as tried
#   about       makes its value a fact of the same name. A fraction has two decimals: compare with '>=0.90'
settings:
  batch_size:
    about: the batch size in the reporter's command or config
    names: [batchsize, per_device_train_batch_size, train_batch_size, micro_batch_size, train_micro_batch_size_per_gpu, samples_per_gpu, ims_per_batch, num_images_per_prompt]
    words: '\b(mini.?)?batch(es|.?sizes?)?\b|\bbsz?\b|批(次|量)?大小'
    look_alike: 'batch.?norm|(prefill|decode) batch[.,] #|\bbatch (file|job|script|inference)|\b(by|each|next|first|last|two)[ -]batch\b|\b\d\d+ batches'
    least: 1
  num_workers: {words: '\bworkers\b|\bloader processes', look_alike: '\b(decode|prefill|all|live) workers', names: [workers_per_gpu, dataloader_num_workers], least: 0}
  learning_rate: {words: 'learning.rate|\blr\b|学习率'}
  resolution: {words: 'resolution|\b(image|img|input|crop|patch|load|fine)[ _-]?size|\bimgsz|(smaller|tiny|lower) (image|input|crop|patch|res\b)|\bdown(scal|sampl|siz)|\bresiz(ed?|ing) (\w+ ){0,4}to \d|分辨率'}
  mixed_precision: {names: [use_amp], words: '\bamp\b|mixed.precision|\b(fp|bf|float)(16|32)\b|autocast|半精度|混合精度|half.precision'}
  gradient_checkpointing: {names: [gradient_checkpointing_enable, enable_gradient_checkpointing, use_gradient_checkpointing, grad_checkpointing, grad_checkpoint, grad_ckpt, activation_checkpointing], words: '(grad(ient)?|activation).(checkpoint|ckpt)|utils\.checkpoint|梯度检查点'}
  expandable_segments: {words: 'expandable.segments|\b(hint|suggestion|variable|setting) (in|from) the (error|message)|\b(error|message) suggest'}
  cuda_launch_blocking: {words: 'launch.blocking'}
  nccl_p2p_disable: {words: '\b(disabl\w+|(turn|switch)\w* off|without) (the |nccl )*(p2p|peer.to.peer)|\bp2p (is |was )?(off|disabled)|(关闭|禁用)了?\s*p2p'}

  gpu_memory_utilization:
    about: vLLM's share of the GPU
    words: '\b(gpu )?mem(ory)? utili[sz]ation|\butili[sz]ation (to|at|of) 0?\.\d'
    look_alike: 'equivalent to --gpu'
  mem_fraction_static:
    about: SGLang's share of the GPU
    words: 'mem(ory)?.fraction'
  context_length:
    about: the longest context that the server was started with
    names: [max_model_len, ctx_size, n_ctx, num_ctx]
    words: '\bcontext[ -](length|len|size|window)\b|\bcontext (to|of|from|is) \d|(\dk|smaller|shorter|lower|less|(reduc|lower|decreas)\w+( the)?) context\b|max.model.len'
  nproc_per_node: {about: how many processes the launcher starts on this machine}
  ddp_timeout: {words: '\b(rais|increas|bump|longer|higher|larger|extend)\w* (the |a )?(nccl |ddp )?timeout|\btimeout to \d+ ?(h|min)|(加大|增大|增加|调大|延长)了?\s*(timeout|超时)'}
  xla_python_client_mem_fraction: {names: [mem_fraction]}
  spawn: {words: '\b(to|with|using|tried) \W?spawn\b'}
  max_num_seqs: {about: the most requests that the server runs at once, names: [max_running_requests], least: 1}
  tensor_parallel_size: {about: over how many GPUs the server splits the model, names: [tp_size, tp]}
  pipeline_parallel_size: {names: [pp_size, pp]}
  max_num_batched_tokens: {names: [chunked_prefill_size]}
  sglang_enable_jit_deepgemm: {names: [sgl_enable_jit_deepgemm]}
  cpu_offload: {names: [cpu_offloading, offload, offload_model, enable_model_cpu_offload, enable_sequential_cpu_offload], words: '\boffload'}
  quantised: {words: '\b(4|four).?bits?\b|\bquanti[sz](ed|ation|ing)\b|\b(qlora|awq|gptq|nf4)\b|量化'}
  smaller_model: {words: '\b(smaller|smallest|lighter) (model|network|backbone|checkpoint)|更小的模型'}
  sequence_length: {names: [max_length, max_seq_length, max_seq_len, cutoff_len], words: '\bseq(uence)?.len|序列长度'}
  tiling: {names: [enable_tiling, enable_vae_tiling], words: '\btil(ed|ing)\b'}
  blocks_to_swap: {words: 'block.?swap|swap\w* (\w+ )?blocks|max(imum)? swap'}
  page_file: {words: '\b(increas|rais|enlarg|set|bigger|larger|more)\w* (\w+ ){0,2}(pag(e|ing).?file|virtual memory)|(pag(e|ing).?file|virtual memory)( size)? (is|to|of|at) \d|虚拟内存'}
  gpu_layers: {about: the layers that llama.cpp puts on the GPU, names: [ngl, n_gpu_layers], words: '\b(fewer|less) layers'}
  enforce_eager: {names: [disable_cuda_graph, disable_decode_cuda_graph], words: 'eager mode|(disabl\w+|without|turn\w* off) (the )?cuda.?graphs?', look_alike: 'when running in eager'}
  shm_size: {names: [ipc], words: '\bshm\b|shared memory|ipc[=: ]+host'}

  sage_off: {words: '\b(disabl\w+|remov\w+|uninstall\w+|turn\w* off|without) (\S+ )?\W*(use-)?sage|sage\S*( attention)? (is )?(off|disabled)'}
  xformers_off: {names: [disable_xformers], words: '\b(disabl\w+|remov\w+|uninstall\w+|turn\w* off|without) (the )?\W*xformers'}
  flash_attention_off: {words: '\b(disabl\w+|remov\w+|turn\w* off|without) (the )?\W*(flash.?att|fa\b)'}
  vc_redist: {words: '((latest|newest) )?(microsoft )?((visual c\+\+|vc\+\+|msvc) (\S+ )?)?redist\w*'}
  prebuilt_wheel: {words: '\bpre.?(built|compiled) wheels?'}

  one_gpu: {words: '\b(single|one|1)[ -](gpu|card|device)\b|nproc.per.node[ =]1\b|CUDA_VISIBLE_DEVICES=\d([^\d,]|, \D|$)|\btp[ =_-]?(size[ =])?1\b|tensor.parallel.size[ =]+1\b|cuda_visible_devices=0([^,\d]|$)|单卡', look_alike: '[./]1[ -]gpu|tp1\]|detected 1 gpu|than one'}
  reinstall: {words: '\bre-?install|\b(fresh|clean|new) (install|env|venv|conda)|重装|重新安装'}
  rebuild: {words: '\bre-?(buil[dt]|compil)|\b(buil[dt]|compiled?) (it )?(again|from (scratch|clean))\b|\bmake clean|重新编译'}
  reboot: {words: '\breboot|restart(ed|ing)? (the |my )?(machine|computer|pc|server)|\bpower.?cycl|重启[了过]?(电脑|机器|服务器|系统)|重启(过|也|之?后|都)'}
  update: {words: '\b(latest|newest) (release|version|commit|master|main|nightly)|\b(updat|upgrad)(ed|ing) (to|everything)|最新版', look_alike: 'update\W{0,2}:|\b(an?|any|quick|little|windows|the|\d) update\b|(latest|newest) (cuda|nvidia|driver)'}
  update_driver: {words: '\b(updat|upgrad|(re-?)?install)\w+ (the |my |to )*(latest |newest )?(nvidia |gpu |graphics )*drivers?|\bdrivers? (is|are) (up.to.date|current)|(latest|newest|newer|a new) (\w+ ){0,2}drivers?|(更新|升级)[了过]?(显卡)?驱动|驱动\S{0,4}(更新|升级|最新)'}
  downgrade: {words: '\bdowngrad|\broll(ed|ing)? back|\brevert|\b(go|going|went) back to|降级|回退'}
  run_on_cpu: {words: '\b(on|with|using|to) (the )?cpu\b|\bcpu mode|[用在]\s*cpu'}

  # A feature that is switched off. Naming it is not enough: "it fails with LoRA enabled" is no attempt.
  no_speculation: {words: '\b(without|disabl\w+|turn\w* off|remov\w+) (the |using )?\W{0,3}(speculative|spec.decod|eagle|mtp|draft)'}
  no_enable_prefix_caching: {names: [disable_radix_cache], words: '\b(without|disabl\w+|turn\w* off|remov\w+) (the |using )?\W{0,3}(enable.)?(prefix|radix).cach\w+|prefix_caching=False'}
  no_enable_chunked_prefill: {words: '\b(without|disabl\w+|turn\w* off|remov\w+) (the |using )?\W{0,3}(enable.)?chunked.prefill'}
  no_mixed_chunk: {words: '\b(without|disabl\w+|turn\w* off|remov\w+) (the |using )?\W{0,3}(enable.)?mixed.chunk'}
  no_dp_attention: {words: '\b(without|disabl\w+|turn\w* off|remov\w+) (the |using )?\W{0,3}(enable.)?(dp.attention|attn.dp|dpa\b)'}
  no_lora: {words: '\b(without|disabl\w+|turn\w* off|remov\w+) (the |using )?\W{0,3}(enable.)?(lora|adapter)'}
  no_flash_attn: {words: '\b(without|disabl\w+|turn\w* off) (the |using )?\W{0,3}(fa\b|flash.att)|-fa (off|0)\b'}
  no_compile: {words: '\b(without|disabl\w+|turn\w* off|remov\w+) (the |using )?\W{0,3}(enable.)?(torch.)?compil'}

# How a sentence that names a setting is meant.
sentences:
  # In its clause, before it: a plan, a question, a denial, or somebody's advice.
  untried:
    - '(\bnot|n.t|\bnever|\byet to) (\w+ ){0,2}(tried|try|tested|test|set|used?|using|run|ran|enabled?|changed?|want)\b|\b(have ?n.?t|have not|never)( yet)? \z'
    - '\b(should|shall|can|could|do|must|will) (I|we)\b|\bhow (to|do|can|about)\b|\b(I|we)( will|''ll| can.?t| cannot| could| should| may| might| plan)\b'
    - '\b(consider|suggest\w*|recommend\w*|advi[sc]\w+|says? to|asks? (me )?to|you (can|may|should|could|need)|please|make sure)\b'
    - '(^|[.:,] |\bor |\blarge )try\b|^\W*\d\. (set|disable|use|reduce|increase|decrease)\b|\b(without( the| using| setting)?|they|he|she|someone)\W*\z|没有?(试|用|加|设)|是否|是不是|要不要|建议'
  # After such a word, these overrule it.
  own_attempt: '\b(I|we)(''ve| have| had| also| just| already| even)* (tried|tested|ran|(reduc|lower|decreas|increas|chang|disabl|enabl|reinstall|updat|upgrad|downgrad|add)ed)\b'
  # And so does this, right before it.
  both_ways: '\bwith (or|and) without( the)?\W*\z'
  # Around the setting: they cannot change it, so a step that does is dropped.
  ruled_out:
    - '\b(I|we) (can.?t|can ?not|am not allowed to|are not allowed to|(don.t|do not) want to) (reduce|lower|decrease|upgrade|update|downgrade|reboot|reinstall)( the| my| our)?( nvidia| gpu)? ?\S*'
    - '\S+( size)? is (not an option|out of the question)|(不能|无法|不想)(再)?(减小|降低|升级|重启)\s*\S{1,10}'
  # Right behind the setting, a denial.
  denied: '\A\w* (is|was|are) (not (yet )?(on|enabled|set|used)|still off)\b'
  # In its clause: it is switched on.
  in_use:
    - '\b(I|we)(''m| am| are)? (also |already )?(use|using|call|pass|(trying to )?(train|run)\w* with)\b'
    - '\b(is|are) (also )?(on|active|in use)(\W*$|[.,]| and | too| in )'
  # On a line that a tool printed, before it: the tool's own advice.
  advised: '\b(try|consider|please|use|pass|passing|setting|by|increas\w+|decreas\w+|reduc\w+|lower\w*|rerun|run with|to enable|[a-z]+\W+set|\. set)\b'
  tried:
    - '\b(tried|did try|tested|attempted|already)\b|\b(after|despite|been) trying\b|\btrying (with|different|various|other)\b|尝试|试[了过]|已经'
    - '\b(regardless|irrespective|no matter|independent of|whatever|used (different|various|several))\b|即使|即便|哪怕|无论|不管'
    - '\beven (with|at|after|if|when|on|in|I|a|set|\d+|\w+ed|\w+ing)\b|\b(I|to|or|then) even\b'
    - '(^|[^f] )I (also |just |then )?(reduce|lower|decrease|change|adjust|switch)\b|\bafter (reduc|lower|decreas|chang|adjust|switch|disabl)ing\b'
    - '\b(reduced|lowered|decreased|halved|increased|raised|bumped|changed|disabled|enabled|turned|switched|played|resized)\b'
    - '[调改设降][小低大成为到]'
  # These say so only of the step that they name themselves.
  done:
    - '\b(rebooted|restarted|rebuilt|recompiled|re-?installed|downgraded|reverted|rolled back)\b|\bup.to.date\b|\b(fresh|clean) (install|env|venv)|重装|重启'
    - '(^|[^f] )I (also |just |then )?(re-?install|rebuild|recompile|restart|reboot|(up|down)grade)\b|\b(did|done) \w+ (reboot|reinstall)|\bI (have )?set (the|my) pag'
    - '\b((am|.m|are) on|have|using|running|(installed|updated|upgraded|switched)( to| with)?)( the| \w+s)? (latest|newest)\b|\bwith the (latest|newest) (\w+ )?driver|\bhad to \w+'
    - '\btrying to (run|train) (\S+ ){0,5}on (a |the )?(single|one|cpu)\b'
  # In its clause: it was changed, provided that the sentence says what came of it (outcomes.yml).
  changed:
    - '\b(smaller|lower|fewer|less|tiny|newer|newest|fresh|clean|forc(e|ed|ing)|down to)\b|改|降|减|换'
    - '\b(reduc|lower|decreas|halv|doubl|increas|rais|disabl|enabl|turn|switch|dropp|limit|restrict)ing\b'
  # A line that opens a list of attempts.
  list: '\b(tried|attempt\w*|troubleshooting|steps taken)\b[^.\n]{0,40}:?\s*\z|尝试'
  sentence_end: '([^\d]|\S\d|[a-z] \d)[.!?] |[。！？\n]'
  clause_end: '; |, but |\bbut\b|\bhowever\b|\bwhile\b|但'
