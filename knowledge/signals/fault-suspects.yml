# What in a report points at one cause of a crash. CONTRIBUTING.md explains the keys of a signal.
signals:
  sharded_by:
    about: what splits each weight over the GPUs
    scope: failure
    choices:
      zero3: 'zero.?(stage.?)?3|"stage": ?3\b|stage3_|ds_z3|zero[\\/]partition'
      fsdp: 'fsdp|fully.?shard'
    failing_that:
      zero3: 'deepspeed'
  exchange_garbled:
    about: DDP reports a parameter count that no model has
    anywhere: 'has inconsistent (0|-\d+|\d{6,}) params'
  embeddings_resized:
    about: the code or the reporter resizes the model's embeddings
    outside_dumps: 'resize_token_embeddings'
    statements: '\bresized? (\w+ ){0,2}embedding'
  tokens_added:
    about: the reporter gave the tokenizer tokens that the checkpoint lacks, and did not resize the model
    unless: embeddings_resized
    outside_dumps: '\badd_(special_)?tokens\('
    statements:
      - '\b(add(ed|ing)?|introduc\w+|register\w+|defined) (\S+ ){0,2}((special|new|extra|custom|pad\w*|more|own|\d+|two|three|some|few) tokens?\b|tokens? (to|into|with) (the |my )?(tokeni[sz]er|vocab))|\badd_tokens\b'
      - '\b(extend|expand|enlarg|grew|grow|merg)\w* (\S+ ){0,2}(vocab|tokeni[sz]er)|扩[充展]了?词表|(添加|新增|加入?)了?\S{0,8}token'
  input_too_long:
    about: the log, the failing line or the reporter's comparison shows an input beyond the model's length
    outside_dumps:
      - 'sequence length is longer than the specified maximum|exceed(ed)? the model.s predefined maximum length'
      - '= ?(\w+ \+ )?self\.(\w+\.)*(embed_positions|position_embeddings?|wpe)\([^\n]*\s+(\^+\s+)?(File [^\n]*torch[\\/]|\w+(\.\w+)*Error)'
    statements:
      - '\bshort(er)? (\w+ ){0,2}(text|input|prompt|doc|article|sentence|sequence|file|ones)\w* (\w+ ){0,2}(work|fine|ok|pass|run)'
      - '\b(only|crash\w*|fail\w*|happens|error) (\w+ ){0,3}long(er)? (text|input|prompt|doc|article|sentence|sequence|conversation)'
      - '\blong(er)? (text|input|prompt|doc|sequence)\w* (\w+ ){0,3}(cause|crash|trigger|break)'
      - '\b(more than|longer than|over|above|beyond|exceeds?) (\w+ )?(77|512|1024|2048|4096) tokens|长文本|(文本|输入)\S{0,3}[太过较]长'
  cpu_names_index:
    about: the report also holds the CPU's error for an index that is out of range
    outside_dumps: 'IndexError: (index out of range in self|Target -?\d+ is out of bounds)'
  labels_start_at_one:
    about: the reporter's labels are counted from 1
    statements:
      - '\b(labels?|ids?|class(es)?|categor\w+|targets?)\W+((are|is|go|run|range|ranging|from|numbered|values|in|between)\W+){0,3}1 ?(to|-|–|\.\.+|~|through|, ?2,) ?\d'
      - '\b(labels?|ids?|class(es)?|categor\w+|targets?)\b[^.\n]{0,30}\b((start|begin|count|number)\w* (at|from|with) (1|one)\b|1.(based|indexed))|从 ?1 ?开始'
  mask_values:
    about: the values that the reporter found in their masks; only 0 and 255, or classes and 255
    scope: words
    choices:
      black-and-white: '[\[({]\s*0\.?,?\s+255\.?\s*[\])}]|\b(only|are|is|values?|holds?|contains?|either) 0 (and|or) 255|\b0/255|black.and.white (png )?(mask|label)'
      with-void: '\b1,? ([\d, .]+ )?(and )?255\b'
  all_moved:
    about: the reporter says that the model and its input are on the GPU already
    statements:
      - '\b(both|already|everything|did|checked|verified|made sure)\b[^.,\n]{0,45}(\bmoved\b|\.to\(|\.cuda\(\)|\b(is|are) on (the )?(gpu|cuda|same device))|\b(is|are) (already|both|all) (moved|on (the )?(gpu|cuda))'
      - '\bmoved (both |the |my )*(model|net\w*|inputs?|data) and\b|都(已经?)?(放|移|在)\S{0,4}(gpu|cuda)'
  failed_in_arithmetic:
    about: the last line of the traceback computes with an operator, and calls no layer
    scope: stack
    choices:
      operator: '(?m)^([^\n"(]|\([^\n()]*\))*([\w\]]|\([^\n()]*\)) ([-+*/@]=?|[<>]=?|==) [\w(][^\n]*\s*([~^ ]+\s*)?(\w*Error: [^\n]*)?\z'
  only_empty_fails:
    about: the report shows an empty tensor, or says that it fails when nothing is found
    outside_dumps: 'Size\(\[(\d+, )*0[,\]]|shape\W{1,4}\(0,'
    statements: '\b(finds?|found|detects?|detected|contains?|with|has|have|are) (no|nothing|zero|0)( ((object|point|detection|roi|face|proposal|instance|voxel|edge)s|boxes|people)\b|\W*$|[.,])|\bempty (\w+ )?(tensor|input|batch|frame|point|scene|image)'
  one_rank_works_alone:
    about: the reporter says that some work is done by the first rank alone
    words: '\b(only|just) (\w+ ){0,2}(rank.?0|main process|master|first (rank|gpu))|\b(rank.?0|main process) (only|alone|is still|computes|evaluates|runs|does)|rank ?== ?0|is_main_process|is_master|main_process_first'
  takes_many_minutes:
    about: the reporter says that a stage of the run takes ten minutes or more
    statements: '\b(takes?|took|needs?|lasts?) (\w+ ){0,2}~?([1-9]\d+ ?min|[\d.]+ ?h(ours?|rs?)?\b|an hour|hours|a long time|very long|longer than)|(需要|耗时)\S{0,8}(分钟|小时)'
  uneven_batches:
    about: the data is streamed or split so that ranks can get different numbers of batches
    words: '\b(webdataset|iterable.?dataset|streaming|(tar|data|\d+) shards)\b|\b(end|last (step|batch|iter\w*)) of (the |an |each |every )?(\w+ )?epoch'
  skips_batches:
    about: the training loop skips some batches
    outside_dumps: '\b(isnan|isfinite|isinf|except)\b[^\n]*(\n[^\n]*){0,2}\bcontinue\b'
    statements: '\bskip\w* ((the|that|this|those|a|some|nan|bad|empty|invalid|failed) ){0,2}(batch|backward|iteration)'
  simulates_atoms:
    about: the program is a molecular dynamics simulation
    title: '\b(lammps|gpumd|gromacs|openmm|namd|hoomd|pmemd)\b'
    statements: '\b(run\w*|ran|us(e|ed|ing)|my|our|with|in|from) (\w+ ){0,2}(lammps|gpumd|gromacs|openmm|namd|hoomd|pmemd)\b'
    outside_dumps: '[\\/](lammps|gpumd|gromacs|openmm|hoomd)|\b(lammps \(|pmemd\.|openmm[.:])|molecular dynamics|\b(?-i:NV[ET]|NPT) ensemble|分子动力学'
  sends_tensors:
    about: the program passes torch's tensors to processes that it starts
    outside_dumps: 'torch\.multiprocessing|multiprocessing[\\/]reductions|share_memory_?\(|set_start_method'
  has_labels:
    about: the model predicts classes, so a label can be out of range
    outside_dumps:
      - '\blabels?\b[^:]|(class|gt|train|target|true|num)_labels|\bclasses\b|num_?class|classif|cross.?entropy|nll.?loss|one.?hot|focal|标签|类别|分割|检测'
      - 'segment(ation($|[^ ]| [^f]|\sf[^a])|\.py|or)|\bseg\b|mm(det|seg)|\b(object|face|text|3d|lane) detection|\bdetect(or|ron)|yolo|\bcoco\b'
  has_tokens:
    about: the model looks tokens up in a table
    outside_dumps: 'tokeni[sz]|tokens|token.ids?\b|vocab|embedding|input_ids|transformers[\\/.]|bert(a|\b|[mf_])|llama|\bgpt|qwen|glm|词表'
  rotary_model:
    about: the traceback is in a language model that computes its positions, and has no table of them
    outside_dumps: 'modeling_(llama|qwen[23]|mi[sx]tral|gemma\d?|phi3|deepseek\w*)\.py'
  lua_torch:
    about: the program runs on Lua Torch, which has none of PyTorch's switches
    outside_dumps: '\w\.lua:\d'
  loss_diverges:
    about: the log or the reporter shows a loss that became NaN or infinite, or grew out of bounds
    outside_dumps: 'loss\w*["'']?\s?[:=]\s*(tensor\()?(nan|inf)\b'
    statements: '\bloss(es)? (\w+ )?(is|was|becomes?|became|goes|went|turn\w+|gets?|got) (to |very )?(nan|inf|unstable)\b|\bloss (explod|diverg|blows up|blew up)|loss\s*(变成?|为|出现)了?\s*nan'
  labels_checked:
    about: the reporter says that they checked the range of their labels
    statements: '\b(I|we)(.ve| have| also| already)* (checked|verified|confirmed) (that )?(the |my |all )*(labels?|targets?)\b|(检查|确认)[了过]+标签'
  fails_after_epoch:
    about: the reporter says that it fails as an epoch ends
    words: '\b(after|end of) (the |an? )?(first|one|1|1st|each|every|whole|full) epoch|\bend of (the |an )?epoch|\b(second|2nd) epoch|\blast batch|一个?\s*epoch\s*(之?后|结束)|第二个\s*epoch'
  saves_on_one_rank:
    about: the code asks for the weights, or saves the run, under a test for the first rank
    outside_dumps: '\bif [^\n:]*(rank(\(\))? ?== ?0|is_main_process)[^\n:]*:\s*[^\n]*(state_dict|save_checkpoint|save_state)\('
  failed_in_gather:
    about: the last line of the traceback gathers or scatters by an index
    scope: stack
    choices:
      call: '\.(gather|scatter(_add)?_?)\([^\n]*\s*([~^ ]+\s*)?(\w*Error: [^\n]*)?\z'
