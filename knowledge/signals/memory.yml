# When and how memory ran out. CONTRIBUTING.md explains the keys of a signal.
signals:
  oom_stage:
    about: what the program was doing when memory ran out
    scope: failure
    # Frames and error lines only, since a log also reports the stages that went well. Inner stages come first. A
    # notebook puts the class before a method's name.
    choices:
      start: 'cuDevicePrimaryCtxRetain|cuCtxCreate|\._cuda_(init|setDevice)\(|cudaMemGetInfo\(|CUDA runtime implicit initialization'
      waking: 'in wake_up\b|in resume_memory_occupation|out of memory at \S*cumem_allocator'
      cache: 'in (_allocate_kv_cache\w*|init_memory_pool)\b|allocate buffer for kv cache|llama_kv_cache_init\(\) failed'
      compute: 'failed to allocate compute \w* ?buffers|ggml_gallocr_reserve_n\w*: failed'
      warmup: 'in _dummy_sampler_run|when warming up sampler'
      capture: 'in (capture_model|init_cuda_graphs|capture_one_batch_size)\b|Capture cuda graph failed'
      profiling: 'in profile_run\b'
      prefill: 'in (forward_extend|forward_prefill)\b'
      decode: 'in forward_decode\b'
      cameras: 'in (loadCam|cameraList_from_camInfos)\b'
      vae: 'vae\.(decode|encode)\(|in (vae_)?(de|en)code_(latents?|first_stage)\b|Node Type\W+\w*(VAE|Video)Decode|autoencoder_kl\w*\.py'
      metrics: 'in (nested_concat|torch_pad_and_concatenate)\b|Op:ConcatV2\] name: concat'
      dataset: 'op _EagerConst|in order to run (_EagerConst|GatherV2)'
      checkpoint: 'serialization\.py\W[^\n]*in (_?load|_legacy_load|default_restore_location)\b|safetensors[\\/]torch\.py\W[^\n]*in load_file'
      saving: 'in (\w+\.)?(unsloth_save_\w+|_merge_lora|merge_and_unload|save_pretrained\w*)\b|torch[\\/]onnx[\\/]utils\.py'
      # Lightning moves the model off the GPU after an error, through the same frames that put it there.
      teardown: '_apply\(lambda t: t\.cpu\(\)\)'
      loading: 'in (\w+\.)?(load_model|_?initialize_model|create_weights|load_weights|from_pretrained|_load_pretrained_model)\b|(torch|module)[^\n]*in (\w+\.)?_apply\b|error loading model'
      optimizer: 'in (\w+\.)?(_init_group|_multi_tensor_adamw?|_single_tensor_adamw?|initialize_optimizer_states)\b'
      logits: 'in (ForCausalLMLoss|fixed_cross_entropy)\b|logits\.float\(\)|shift_logits|lm_logits\.to\('
    # An abridged log: the last line before the error moves the model, or is a bar of shards that never got to its end.
    failing_that:
      loading: '(\b(model|module|pipe|net|unet|transformer|text_encoder)\w*\.(cuda|to)\(|from_pretrained\()[^\n]*\n[\s^~]*[\w.]*Error: CUDA|Loading (checkpoint shards|pipeline components\.*|weights): +\d\d?%[^\n%]*\s*(Traceback|[\w.]*Error: CUDA)'
  purpose:
    about: '`training` if a model is being trained, else `other`'
    follows: {signal: task, values: {training: training}, known: other, unknown: other}
  program_kind:
    about: '`server` under vLLM and SGLang, else `other`'
    follows: {signal: framework, values: {vllm: server}, known: other, unknown: other}
  fails_in_use:
    about: the title or the traceback shows that it is using a model that fails, even if the report also speaks of training
    unless: training_failed
    title: '\b(inference|infer|testing|demo|sampling|predict\w*|convert(ing)?|extract(ing|ion)?|generat(ing|ion))\b|推理'
    words:
      - '\b(run|ran|running) (the )?(test|demo|inference) (code|script)'
      - '\b(have|had|I|after) (finished|completed) (the )?training\b|\btraining (was |has )(finished|completed|done)\b|\b(us(e|ing)|test\w*) (the|my) trained model|训练(完成|好)'
    anywhere: 'File "([^"\n]*[\\/])?(test|demo|infer|predict|sample|generate)\w*\.py", line \d+, in <module>'
  training_failed:
    about: the title or the traceback shows a training run
    title: 'train|fine.?tun|lora|训练|微调'
    anywhere: 'train\w*\.py", line|\.backward\(|run_backward|optimizer\.step|, in fit\b'
  smaller_one_fits:
    about: the reporter says that it runs with a smaller batch or input
    sentences:
      - '\b(batch\w*|bs|resolution|\w*size|length|frames|atoms|context)\b\D{0,12}\d|\d+k? (frames|atoms|images|tokens) & \b((it|that|which|this|everything|atoms|frames|images|tokens|\d+k?) (works|worked|runs|ran|fits|is (fine|ok|working))|no problem|without (any )?(problem|error|issue))'
      - '\b(above|more than|higher than|larger than|beyond) \d+ (frames|images|tokens|pixels|px)|\b(batch.?size|resolution) (above|over|higher than|more than) \d'
      - '\b(small|smaller|lower|reduc\w+|lowering|decreas\w+) (the |my )?(batch|resolution) & \b(successfully|it (works|worked|runs)|(works|worked|runs) (fine|well)|helped|solves|fixes)\b'
      - '\b(batch\w*|bs|resolution|length)\b & \b((largest|biggest|max|maximum) (\w+ ){0,3}(I|we) (can|could) (run|fit|use|set|train)|(I|we) (can|could) only (run|fit|use|set|train))\b'
      - '\b(cannot|can.t|not able to|unable to) (run|go|use|train|set)\b & (batch|size|resolution|length)\w* (\w+ )?(higher|larger|bigger|more) than \d'
      - '\bmax(imum)? batch.?size (of|is) (only )?\d'
      - '\b\d+k (is|was) (working|fine|ok)\b|(batch|bs|分辨率|长度)[^。\n]{0,16}(改|设|调|降)[为成到]\s*\d+[^。\n]{0,10}(就|才|是)(可以|能|正常)'
    but_not: '{unreal}|\b(still|even|version|cpu|another|other|used to|for a while|until|linux|windows|yesterday|neither|nothing)\b|\bbefore\b([^ ]| [^I]|$)|(\bnot|n.t) (help|work)|还是|仍'
  asks_for_other_gpu:
    about: the reporter asks how to choose the GPU
    words:
      - '\b(how|way|possible)\b[^.\n]{0,30}\b(choose|select|specify|change|switch|pick|restrict|set)\b[^.\n]{0,24}\b(wh?it?ch gpu|gpu.?(ids?|index)\b|(second|other|another|specific|different) (gpu|card)|to (gpu|cuda)\W{0,2}[1-7])'
      - '\bhow (\w+ ){1,3}(use|run (\w+ )?on) (the |my |a )?((specific|different) gpu|(gpu|cuda)[ :]?[1-7]\b)|\bhow (do I|can I|to) (change|switch|select|choose) (the |my )?gpus?\W*(\?|$)|(如何|怎么|怎样)(指定|选择|切换)\S{0,4}(gpu|显卡)'
  asks_for_cpu:
    about: the reporter asks whether it can run on the CPU
    words: '\b((can|could|how do) (I|we)|(possible|way|how) to) (\w+ )?(run|use|train|switch|force) (\w+ ){0,4}cpu\b|(可以|能|怎么|如何)\S{0,4}用\s*cpu'
  gpu_switched_off:
    about: the reporter's own words give an option that should keep the program off the GPU
    words: '(\b|_)(gpu|cuda) ?[= ] ?False\b|--gpu(.ids?)?[ =]-1\b|--device[ =]cpu\b|--no.cuda\b'
  asks_where_batch_is:
    about: the reporter asks where the batch size is set
    words: '\b(where|how) (do |can |to |should |is )(\w+ ){0,2}(set|change|reduce|lower|decrease|find) (the |my )?batch|\bbatch.*\bwhere\b[^.\n]*\b(set|change)\b|batch.?size\S{0,4}在哪|哪里?\S{0,4}batch'
  before_autocast:
    about: the error is worded as by a torch from before mixed precision and the allocator's settings
    anywhere: 'B cached\)|THCStorage\.cu'
  own_keras_model:
    about: the report shows a Keras model that the reporter can change
    outside_dumps: 'Sequential\(|keras\.(layers|Model|applications)|model\.(fit|add|compile)\w*\(|\b(Dense|Conv\dD|LSTM)\(\d'
  desktop_holds_much:
    about: a pasted `nvidia-smi` lists a desktop process with 400 MiB or more
    anywhere: ' G +\S*(Xorg|compiz|gnome-shell|kwin\w*) +([4-9]\d\d|\d{4})MiB'
  pool_in_doubt:
    about: something in the report suggests that TensorFlow did not have the whole GPU
    tried: batch_size
    anywhere: ' G +\S*(Xorg|compiz|gnome-shell) +([4-9]\d\d|\d{4})MiB'
    unless: [smaller_one_fits, batch_went_up]
  title_is_elsewhere:
    about: there is a title, and it speaks neither of a failure nor of the GPU or the size of the work
    title: '\w'
    unless: title_fits_memory
  title_fits_memory:
    about: the title is one that a report of too little memory could have
    title: 'gpu|cuda|\b[gr]tx|\b[ahv]\d00|\b[1-5]0[5-9]0\b|batch|\b(large|big|long|high|more|many)|resolution|hardware|requir|error\W*$|\b(error|fail|crash|problem|issue|help|bug\W*$|question|can.?(no)?t|unable)|[^\x00-\x7f]'
  quantised_model:
    about: the model is quantised already
    outside_dumps: '[-_](awq|gptq|fp8|(nv)?fp4|int[48])|--quantization[ =]\w'
  input_kind:
    about: what the reporter feeds the model
    scope: words
    choices:
      protein: '\b(residues|amino.acids?|proteins?|boltz)\b'
      views: '\b(\d{2,4}|many|hundreds of) (input )?(images|views|photos|pictures)\b|\d\d ?张图'
      audio: '\b(audio|wav|mp3|recordings?|speech|podcast|songs?)\b|音频|语音'
      video: '\b(videos?|frames)\b([^ ]| [^cm]|$)|视频|帧'
      graph: '\bogbn|edge_index|\b(large|big|whole|full) graphs?\b'
      points: '\bpoint.?clouds?\b|\blidar\b|点云'
      # Not a container's image, nor an attachment.
      image: '\b(photos?|pictures?|upscal\w+)\b|(^| )images\b|\b(input|large|larger|big|huge|an|one|single|my|each|\d+[pk]?) image\b|\bimage (size|shape|resolution|of|is)\b|图[片像]'
      text: '\b(tokens|long\w* (prompt|context|text|document)s?)\b|长文本'
  sample_size:
    about: what sets the size of one sample for this kind of model, in words that a step can quote
    scope: failure
    # Models for images and sound have tokenizers too, so text comes last.
    choices:
      the length of the clips: '(^| )(audio|speech|songs?)([ .,?]|$)|\.(wav|mp3|flac)\b|\b(tts|asr|vocoder|wav2vec2?)\b|音频|语音'
      the number of points: '\bpoint.?clouds?\b|\blidar\b|点云'
      the number of atoms or neighbours: '\b(atoms|molecules)\b'
      the resolution or the number of frames: '(^| )videos?([ .,?]|$)|num_frames|视频'
      the resolution: '(^| )(images|photos|pictures|resolution|pixels)\b|\b(img|image|crop).?size|imgsz|diffus|resnet|yolo|\bu.?net|[-_.\d]vl\b|llava|图[片像]|分辨率'
      the sequence length: 'bert\b|\b(gpt.?2|llama|qwen|mistral|t5-(small|base|large)|llm|nlp|corpus|chatbot|spacy|tokenizer)|ForCausalLM|\b(max_)?seq_len'
    failing_that:
      the resolution: 'conv[23]d'
  models_in_turn:
    about: one process trains one model after another
    words: '\b(k|\d+).?folds?\b|cross.valid|hyper.?param\w* (search|tun|optimi|sweep)|grid.?search|\b(tuner|optuna)\b|models? in a (for )?loop|(multiple|several|many) models (in|one after|sequential)|k折|交叉验证'
  later_model_fails:
    about: the reporter says that memory runs out or rises with a later fold, trial or model
    words:
      - '\b(second|2nd|third|3rd|fourth|fifth|\dth|next|later|subsequent) (fold|trial)\b|\b(at|in|on) (fold|trial) [2-9]|(下一|第[二三23]|每一?)个?\s*(fold|折)'
      - '\bafter (\w+ ){0,2}(\d+|two|three|a few|several|some) (\w+ )?(folds|trials|models|conf\w+ations|experiments)\b'
    sentences:
      - '\b(train|load|build|creat)\w* (the|a) (second|2nd|next) model\b & \boom\b|memory|exhausted'
      - '\b(each|every) (fold|trial)\b & {grows}|\bnot (\w+ )?(freed|released)'
  creates_variables:
    about: TensorFlow failed while it created or restored a variable
    anywhere: '\[\[\W{0,2}node:? \S*(/Initializer/|/Assign\b|save/Restore)|, in add_weight\b'
  loops_over_model:
    about: the pasted code calls a model in a loop, and computes no gradients
    unless: computes_gradients
    outside_dumps: '\bfor \w[^\n]* in [^\n]*:\s*\n([^\n]*\n){0,6} +\w[\w, ]* = [\w.]*(model|net)\('
  computes_gradients:
    about: the pasted code shows a loss, a backward pass or an optimizer
    outside_dumps: 'requires_grad|grad_enabled|autograd|backward|optimizer|loss'
  in_web_app:
    about: the reporter runs the model inside a web app
    words: '\b(in|with|using|via|under|on|through|behind) (an? |my |the )?(streamlit|flask|fastapi|django|gunicorn|uvicorn|celery)\b|\b(gunicorn|uvicorn) workers'
  sends_images:
    about: the reporter speaks of the images or videos in their requests
    words: '\b(pictures?|photos?|multi.?modal|vision (encoder|tower))\b|\bvideos?\b([^ ]| [^cm]| m[^e]|$)|(^| )images\b|\b(large|big|one|an) image\b|图片|视频|多模态'
  input_file:
    about: the kind of file that the command or the code reads
    choices:
      audio: '(\s--?(i|f|input|audio|file|source)[ =]\S*|(read|load|open|transcribe|separate|predict)\w*\(r?["''][^"''\n]*)\.(mp3|wav|flac|m4a|ogg|opus)\b'
      image: '(\s--?(i|f|input|image|img|file|source)[ =]\S*|(read|load|open|detect|predict)\w*\(r?["''][^"''\n]*)\.(png|jpe?g|tiff?|bmp)\b'
  many_inputs:
    about: the reporter speaks of how much they feed the model, which is then the first suspect
    words: '\b(\d{3,4}|many|hundreds of) (input )?(images|views|frames|residues)\b|\b(long|longer|large|larger|big|high.res\w*|4k) (\w+ )?(audio|recording|video|clip|image|photo|file|scene|document)s?\b|\b\d+.?(min(ute)?s?|hours?) (long )?(of )?(audio|video|recording|clip|file|podcast)|\b(audio|video|recording|file) is (too |very )?(long|large)|长(音频|视频)'
  large_request:
    about: the allocation that failed was of 2 GiB or more
    anywhere: 'Tried to allocate ([2-9]|\d\d+)\.\d+ GiB'
  transcribing:
    about: it runs a Whisper model
    outside_dumps: 'whisper|CUDA failed with error'
  multimodal:
    about: the model takes images or video
    outside_dumps: '[-_.\d]VL\b|[-_]vl[-_.]|internvl|llava|pixtral|multi.?modal (model|input)|limit.mm.per.prompt\W{1,6}(image|video)|in _process_(image|video)_input|qwen\w*vl|qwen[\d.]*-omni|minicpm.[vo]\b|\bmax_pixels'
  offloads_to_ram:
    about: the program keeps large models in RAM, and moves their parts to the GPU in turn
    outside_dumps: 'framepack|wan2gp|\bwgp\.py|\bmmgp\b|fooocus|DynamicSwap'
  long_sequences:
    about: a trainer is set to sequences of 4096 tokens or more
    outside_dumps: '\b(cutoff_len|max_length|max_seq_length|sequence_len)\W{1,4}(409\d|[5-9]\d{3}|\d{5})'
  memory_grows:
    about: the reporter says that memory use keeps rising
    unless: memory_stays_flat
    words:
      - '\b(memory|vram|mem) leak|\bleak(s|ing)\b|\b(never|not) (being |get |gets )?(released|freed)|泄[漏露]|(显存|内存)\S{0,12}(一直|不断|持续|逐渐)'
      - '\b(memory|vram|usage|consumption)\b[^.\n]{0,40}\b(keeps? (on )?(increas|grow|ris|climb)|grows|(gradually|steadily|slowly|continuously) (increas|grow|ris)|(increas|grow|ris)\w+ (gradually|steadily|slowly|over time|(with|after) (each|every)))'
      - '\b(memory|vram|usage|consumption|nvidia-smi)\b[^.\n]{0,30}\b((goes|going|creeps?|creeping) up|climbs|increases|rises|accumulates)\b[^.\n]{0,20}\b(slowly|steadily|gradually|linearly|each|every|per|until|over time)\b'
  memory_stays_flat:
    about: the reporter says that memory use was steady until it failed
    words: '\b(memory|vram|usage)\b[^.\n]{0,16}\b(is|was|stays?|stayed|remains?|remained) (flat|stable|constant|steady) (at|around|until|before)\b'
  fits_otherwise:
    about: the reporter says that the same work fits in another version or did so earlier
    sentences: '\b(v|version |release )\d+\.\d+ & \b(works|worked|fits|(runs|ran|is|was) fine)\b'
    but_not: '{unreal}|{not}|\b(cuda|driver|python)\b'
    words:
      - '\b(works?|worked|working|fine|ok|runs?|ran|not happen\w*|no (such )?(problem|issue|error|oom)) ((fine|well|ok|okay|just|\w+ly|great|again|before|for me|at all|as expected|without \w+) ){0,2}(in|with|on|under) (the )?((previous|older|earlier|old) (version|release|commit)|(v|version |tf ?|tensorflow |(py)?torch |vllm |sglang )v?\d+\.\d|\d+\.\d+\.\d{4}\b|\d{4}\.\d+\.\d)'
      - '\bv?\d+\.\d+\.\d+\S* (is|was|works?) (ok|fine|well)\b|\b(memory|vram|performance) regression|\ba regression([.,]| (in|from|since|between)\b)|^\W*regression\W\W|used to fit'
      - '\b(downgrad|revert|roll)\w+ (back )?to\b[^\n]{0,80}\b(and|then) (it|everything) (works|worked|fits|runs)'
      - '\bafter (I |we )?(updat|upgrad)\w+ (\w+ ){0,2}(to|from|for) \W?[a-z.-]*\d+\.\d'
  oom_isolated:
    about: the reporter has traced the memory use to one operation or option
    words:
      - '\b(allocates?|uses?|creates?|keeps?) (an? )?(unnecessar|needless)'
      - '\b(does ?n.t|does not|did ?n.t|did not) (occur|happen) (if|when|without)\b'
      - '\b(if|when) (I|we) (disabled?|removed?|turn(ed)? off)\b[^\n]{0,120}\b(disappear|goes away|went away|runs? (fine|smoothly)|works)'
  oom_said_loading:
    about: the reporter says that memory runs out while the model loads
    # Data and libraries are loaded too.
    words: '\b(when|while|during|on|by|cannot|can.t|won.t|(unable|fails?|failed) to) (I |even |model )?load(ing)?(\W*$|[.,:)]| it\b| (\S+ ){0,4}(model|weights|checkpoint|pipeline|\S*\db\b))|can(no|.)t (serve|deploy|start)|加载模型'
  oom_said_saving:
    about: the title says that it is saving, merging or exporting the model that fails
    title: '\b(when|while|during|on|at|in) (\w+ )?(sav(e|ing)|merg(e|ing)|export(ing)?|converting)\b[^\n]*\b(model|checkpoint|lora|adapter|weights|gguf|onnx)|^\W*(\w+\] ?)?(saving|merging|exporting) (\w+ ){0,2}(model|checkpoint|lora|adapter|weights|gguf|onnx)|\b(when|while|during) (saving|merging|export(ing)?)\W*$|save_pretrained|merge_and_unload|(保存|合并|导出)(模型|权重|lora)'
  only_evaluation_fails:
    about: the reporter says that training fits, and that validation or testing does not
    words:
      - '\btrain\w* (\w+ ){0,2}(works|fine|ok|well|fits|completed|normal\w*)\b[^.\n]{0,40}\b(validat|eval|test)\w*[^.\n]{0,40}(fail|crash|\boom|memory)'
      - '\btrain\w* (\w+ ){0,2}(works|fine|ok|well|fits|normal\w*)\b[^.\n]{0,12}\b(but|however)\b[^.\n]{0,60}\b(during|in|at|on|when) (the )?(validat|eval|test)'
      - '\b(validat|eval|test)\w*[^.\n]{0,40}(\boom|memory)[^.\n]{0,12}\b(while|but|although|though) (the )?train\w* (\w+ ){0,2}(works|worked|fine|ok|fits)\b'
      - '进入到?(eval|验证|测试)[^。\n]*(oom|显存)|\b(validation|evaluation|testing) (needs|requires|takes|uses) more'
      - '\A[^\n]*(\boom|memory)( error)?\W{1,3}(only )?(during|in|at|on|when|while) (the )?(validat|eval)|训练\S{0,6}正常[^。\n]{0,60}(验证|评估|测试)[^。\n]{0,12}(显存|oom|报错|溢出)|训练\S{0,6}正常[^。\n]{0,12}(验证|评估|测试)|\A[^\n]*(验证|评估)(的时候|时|阶段)'
  cites_memory_figure:
    about: the reporter says that the project's own text promises that it fits
    words: '\b(readme|paper|docs?|documentation|blog|model card|you) (\w+ )?(says?|said|states?|stated|claims?|claimed|mentions?|mentioned|reports?|reported)\b[^\n]{0,100}(\d ?gi?b?\b|\bpeak\b|\b(single|one) (gpu|[ahv]\d|rtx|[345]090))|不是说[^\n]{0,12}\d ?G'
  ram_size_stated:
    about: the report says how much RAM the machine has
    outside_dumps: '\d ?Gi?B? ?(of )?((system|cpu|host|main) (ram|memory)|ram\b|ddr|内存)|(\bram|\bMem|内存)\W{1,6}((is|of|size) )?\d+(\.\d+)? ?G'
  library_failed_to_start:
    about: cuDNN, cuBLAS or one of their kin failed as it was set up, not in an operation
    anywhere: 'STATUS_NOT_INITIALIZED|STATUS_ALLOC|create (cu\w+|a cu\w+) (handle|instance)|\bcu(dnn|blas|blasLt|solverDn|sparse)Create\b|failed to initiali[sz]e|initialization failed|DNN library is not found|dnn implementation|without BLAS support|No algorithm worked|valid cuDNN algorithm|find an engine'
  memory_said_free:
    about: the reporter says that the GPU had memory to spare
    words:
      - '\b(is|have|has|had|was|there.s) (still )?(enough|plenty of|sufficient) (free )?(gpu |video )?(memory|vram)'
      - '\b(gpu )?memory is (empty|free)\b'
      - '\bonly [\d.]+ ?gi?b (out )?of\b|(n.t|\bnot) (\w+ ){0,3}an? (memory|vram|oom) (issue|problem)'
  whole_set_at_once:
    about: the tensor that did not fit holds thousands of samples
    # Nobody picks an odd batch size above 1000.
    anywhere: 'allocating tensor with shape ?(\[|dim \{ size: )([5-9]\d{3}|\d{5})(, ?\d+, ?\d| \} dim [^}]*\} dim)|allocating tensor with shape ?\[\d{3}[13579](,\d{2,}){3}'
  tensorflow_cluster:
    about: TensorFlow runs as workers and parameter servers
    outside_dumps: '/job:ps\b|job.name\W{1,3}ps\b|\bps.(hosts|jobs?)\b'
  ops_built_in_run:
    about: TensorFlow 1 code makes a new operation inside `Session.run`
    outside_dumps: '\bsess\w*\.run\(\[?(tf\.)?(reduce_|quantize|arg_?max|cast\(|assign\(|reshape\(|concat\(|nn\.|image\.)'
  serves_in_parallel:
    about: the reporter speaks of several requests, threads or processes at once
    words: '\b(concurren|simultaneous|multi.?(thread|process))|\b(\d+|many|multiple|several) (threads|users|requests|workers|processes)\b'
  blames_ram:
    about: the reporter speaks of the machine's RAM or of a killed process
    words: '\b(ram|killed|(host|cpu|system|main) memory)\b'
  blames_gpu_memory:
    about: the report speaks of the GPU's memory running short
    title: '(\boom|out.of.memory)\b.*\b(nvidia|gpu|[rg]tx|[ahv]\d{2,4}|[2-5]0[6-9]0)\b'
    outside_dumps: 'vram|\bgpu.?s? ?(ram|mem)|(cuda|gpu)\W{1,3}(oom|out of mem)|显存|Resource.?Exhausted|OutOfMemory'
  oom_happened:
    about: the title names a failure, or the reporter says that they met one
    title: '\boom|out.of.(\w+ )?(memory|vram)|error|fail|crash|显存'
    words: '\b(got|gets?|getting|hits?|met|encounter\w*|(ran|runs?|running) into|fail\w+ with)\b[^.\n]{0,30}(\boom|out.of.memory)|\b(ran|runs) out of'
  memory_error_shown:
    about: an exception in the report is about memory
    anywhere: '(Error|Exception)\b[^\n]*(memory|\bOOM\b|alloc)|ResourceExhausted|MemoryError'
  ram_shortage_logged:
    about: the log itself says that RAM ran out, or that a loader's worker died
    anywhere: 'oom.?kill|Out of memory: Kill|Cannot allocate memory|ArrayMemoryError|DataLoader worker|low on memory|memory pressure|more system memory'
  trains_adapter:
    about: the code says that only an adapter is trained
    outside_dumps: 'full_finetuning\W{1,4}false|get_peft_model\('
  trains_embeddings:
    about: the reporter speaks of training a language model's embeddings or output layer
    words: 'lm_head|embed_token|add_new_tokens|modules_to_save'
  loads_in_4_bits:
    about: the model is loaded in 4 bits
    outside_dumps: 'load_in_4bit\W{1,4}true|bnb-4bit|\bqlora\b|quantization_bit\W{1,4}4|matmul_4bit|quantizer_bnb_4bit|\bloaded in 4.?bit'
  trains_all_weights:
    about: every weight of a language model is trained, not an adapter
    unless: trains_adapter
    outside_dumps: '(finetuning|train)_type\W{1,4}full|\bfull.(parameter|fine.?tun)|全参|全量微调'
  splits_weights:
    about: the weights are said to be split over the GPUs
    outside_dumps: 'zero.?(stage\W{0,3})?3|zero[\\/]stage3|ds_z3|\bFSDP\b'
  asks_memory_needed:
    about: the reporter asks how much GPU memory the model needs
    words: '\bhow (much|many) (\w+ )?(vram|gpu|memory|gb)|\b(minimum|required) (\w+ )?(vram|gpu memory)|(vram|memory) requirements?|(多少|多大)的?显存|显存(要求|需求)|\bminimum (gpu|memory|hardware)|\bwhat vram|\bwhich gpu (did|do|does)\b|\bhow much is (expected|needed|required)|\bneed a (bigger|larger) gpu|\bvram (is )?(needed|required)|\b(amount|size) of (vram|gpu memory|memory)\b[^.\n]{0,30}(need|requir)|\b(is|are) (an? |my )?\d+ ?gb?\b[^.\n]{0,30}\b(enough|sufficient)|\b(can|possible to)\b[^.\n]{0,24}\brun\b[^.\n]{0,24}\b(on|in|with) (an? |only |just )?\d+ ?gb?\b'
  names_adapter:
    about: the report speaks of training only a part of the model, or of sharding the optimizer
    outside_dumps: 'lora|\bpeft\b|adapter|\bfr(eez|ozen)|unsloth|deepspeed|\bzero.?[123]|\bFSDP|8.?bit|matmul_4bit|adafactor'
  resumes_run:
    about: the title says that it is resuming from a checkpoint that fails, or the reporter says that only that does
    title: '\bresum(e|es|ed|ing)\b|resume_from|\b(continu|restart)\w+ (the )?(training )?from|断点|恢复训练|继续训练|续训'
    words:
      - '\b(but|however|only)\b[^.\n]{0,40}\b(resum(e|ing)|continu\w+ (the )?training)\b'
      - '\b(when(ever)?|after|on|upon|if) (I |we )?(try to )?resum(e|ing)\b[^.\n]{0,80}(memory|\boom)'
  runs_again:
    about: the reporter says that it fails when the same code runs a second time
    words:
      - '\b(second|2nd) (time|run|execution|generation|request|click)\b|第二次'
      - '\b(re-?(run|execut)\w*|(run|execut)\w*) (\w+ ){0,3}cell\b[^.\n]{0,20}\b(again|twice)|\bre-?(run|execut)\w* (\w+ ){0,3}cell\b'
  other_gpus_idle:
    about: the reporter says that one GPU fills while the others do not, or asks how to use them all
    words:
      - '\b(only (uses|fills|utili[sz]es|occupies)|(uses|fills|utili[sz]es|occupies) only|\b(is|it.s|seems to be) only using) (the )?((one|1|first|a single) (of|gpu|card)|gpu ?0|cuda:0)|\bonly (the )?(one|1|first|gpu ?0|cuda:0)( gpu| card| of \w+( \w+)?)? (is|was|gets) (being )?(used|utili|full|occupied|working)'
      - '\b((other|second|remaining|rest of the) (\w+ )?(gpus?|cards?|ones?)|gpu ?1|cuda:1)\b[^.\n]{0,30}(idle|empty|unused|not (being )?used|at 0|\b0 ?(%|bytes|[mg]i?b))'
      - '\A[^\n]*\bmulti\w*.gpus? (support|inference)|\b(use|combine|pool)\w* (the )?(memory|vram) of (both|all|two|several|multiple|other)\b'
      - '\b(only uses?|uses? only) (a )?single gpu|\b(option|support|flag)\b[^.\n]{0,24}\b(multi.?gpu|gpu parallel)|\b(can|could) (I|we|it) (\w+ )?(use|run on) (both|two|several|multiple|more) (gpus|cards)'
      - '\b(how|way|possible|support)\b[^.\n]{0,50}\b(both|all( \w+)?|multi\w*|several|two|[2-8]).(gpus?|cards)\b|只(用|占用?|使用)了?(一|1|第一)[张块个]|(支持|如何|怎么)\S{0,6}[多双]卡'
  gpu_is_shared:
    about: the reporter says that others use the machine, or that a GPU is busy
    words: '\b(shared|lab|university|company) (gpu )?(server|machine|node|workstation)|\bgpus?\b[^.\n]{0,16}\b(is|are) (already )?(busy|occupied|taken|in use|(being )?used by)|\b(colleague|labmate|someone else|other (users|people))\S* (\w+ )?(is|are|us\w+|run\w*|job|process\w*)\b|别人|被占用'
  counts_ram_as_vram:
    about: the reporter counts the machine's RAM or Windows' shared memory as the GPU's
    words: '\bshared (gpu|memory|v?ram)|\b(have|has|with) \d+ ?gb? (of )?ram\b[^.\n]{0,60}\b(why|but|only|should)|\b(laptop|pc|computer) has \d+ ?gb|共享(gpu)?(显存|内存)'
  asks_whether:
    about: what the reporter asks along with the error; whether more RAM helps, whether another GPU does, or what a smaller batch costs
    scope: words
    choices:
      more-ram: '\b(if|will|would|does|should|can|do)\b[^.\n]{0,24}\b(more|extra|add\w*|upgrad\w+|increas\w+) (the |my )?(system |cpu )?ram\b[^.\n]*\?|加内存'
      more-gpus: '\b(will|would|does|do|if|can)\b[^.\n]{0,30}\b(a second|another|more|multiple|two|2) (gpus?|cards?)\b[^.\n]{0,20}\b(help|solve|fix)|\bmemory\b[^.\n]{0,20}\b(sum|add)s? up\b[^.\n]*\?'
      smaller-batch: '\b(will|would|does|do)\b[^.\n]{0,16}\b(reduc|lower|small|decreas)[^.\n]{0,16}\bbatch[^.\n]{0,24}\b(affect|hurt|impact|harm|change|influence)|\bis it (good|ok|okay|safe|fine|bad) to (reduce|lower|decrease) (the |my )?batch|(减小|调小|降低)\s*batch[^。\n]{0,16}影响'
  fails_in_cell:
    about: the traceback starts in a notebook's cell, not in a program that the cell runs
    anywhere: '<ipython-input-|Cell In\s*\[\d|Input In \[\d|ipykernel_\d'
  recomputes_activations:
    about: the traceback goes through gradient checkpointing
    anywhere: '(utils[\\/]checkpoint|activation_checkpointing[\\/]checkpointing)\.py", line'
  gradients_off:
    about: the report shows or says that the model runs without gradients
    unless: no_grad_missing
    anywhere: 'no_grad|inference_mode|decorate_context'
  no_grad_missing:
    about: the reporter says that they do not use `torch.no_grad()`
    words: '(n.t|\bnot|\bnever) (yet )?(add|us|put|tr[iy])\w* (\w+ )?\W?(torch\.)?no_grad'
  cpu_was_tried:
    about: the reporter has run it on the CPU, or hidden the GPU
    tried: run_on_cpu
    outside_dumps: 'CUDA_VISIBLE_DEVICES\W{1,5}-1'
  oom_mid_run:
    about: a progress bar or the reporter shows that many steps went well
    words: '\b(same|exact|particular|specific|certain) (training )?(step|iteration|sample)\b|同一个? ?(step|步)|\d\d ?(步|个 ?step)|\b(after|at|to|around|到) ?\d\d+ ?steps?\b|\b(second|2nd|next) epoch\b|\b(between|after the first) epoch|第二个? ?(epoch|轮)|\b(fail\w*|crash\w*|stop\w*|dies) (after|at) (about |around )?\d\d?%|\b(dies|crash\w*|fails?|stops?|oom\w*|memory)( \w+)? (at|near|around|after) (about |~)?((step|iteration) \d{3,}|\d{3,} (images|samples|files)|\d+k (images|samples|files))\b'
    anywhere: '\b\d\d?%\|[^\n|]*\| [1-9]\d+/\d{3,} \[[^\n%]*\s*(Traceback|[\w.]*Error: CUDA)'
  keeps_graph:
    about: the pasted code adds up or collects losses or outputs without detaching them
    outside_dumps: '\b(total|running|epoch|train|sum|avg)_?loss\w* \+= loss\s*(#|$)|\.append\(([\w.]*loss\w*(\([^()\n]*\))?|model\([^()\n]*\))\)'
  loads_in_32_bits:
    about: the pasted code loads a language model without giving a precision
    outside_dumps: 'ForCausalLM\.from_pretrained\([^,()\n]*(, ?(trust_remote_code=True|device_map=\S{3,9}))*\)(\.(cuda|to)\(|\s*$)'
    unless: precision_given
  precision_given:
    about: the pasted code sets the precision of a model
    outside_dumps: 'dtype ?= ?\S*(16|auto)|\.(half|bfloat16)\(\)|\.to\([^\n]*float16'
  title_says_loading:
    about: the title says that it fails while the model is loaded
    title: '\b(when|while|during|on|at|cannot|can.t|unable to) load(ing)?( (the |a )?(\S+ ){0,2}(model|weights|checkpoint|pipeline)s?\b|\W*$)|\b(during|at|on) model loading|\bload(ing)? (the )?model\W{1,3}(cuda )?(oom|out of mem)|加载模型时'
  large_model:
    about: the report shows a model of the kind that is sharded, quantised or trained with adapters
    outside_dumps: 'from_pretrained|transformers|diffusers|\b\d+(\.\d)?b\b|lora|llama|qwen|\bllm|deepspeed|fsdp|accelerate|safetensors|bf16|bfloat16'
  loads_second_framework:
    about: the program starts TensorFlow or JAX
    anywhere: 'import (tensorflow|jax|keras)|Created (TensorFlow )?device|Using TensorFlow backend|\bjax\.numpy'
  several_processes:
    about: the report shows a process for each GPU, which `DataParallel` does not have
    outside_dumps: 'distributed|\bDDP\b|torchrun|\brank\W{0,2}\d|local.rank|\bspawn\b|deepspeed|accelerate launch|NCCL'
  only_pool_failed:
    about: TensorFlow did not get the pool that it first asked for, and no tensor or kernel failed
    unless: tensorflow_work_failed
    anywhere: 'failed to allocate \S+ \(\d+ bytes\) from device'
  tensorflow_work_failed:
    about: one of TensorFlow's own errors is in the log
    anywhere: 'OOM when allocating|_bfc\) ran out|\b(Internal|Unknown|ResourceExhausted)Error|launch fail'
