# How to tell what a matched line is: a tool's error, a warning, the reporter's own words, or no evidence at all.
# `before` sees up to 100 bytes of the line before the match and `after` as many behind it.

# Lines to keep from the middle of a log that is too long to read whole. Each item has an equal share of the room.
notable:
  - - '(cuda|cudnn|cublas|nccl|nvidia|nvcc|gpu).*(error|fail|assert)|(error|fail).*(cuda|cudnn|cublas|nccl|nvidia|nvcc|gpu)'
    - 'out of memory|\bxid\b|thread: \[|undefined symbol'
  - - 'error|assert|fail|fatal|exception|traceback|killed|abort|denied|unable|cannot|could not|not (found|compatible|support)'
    - 'cuda|cudnn|cublas|nccl|nvidia|nvcc|out of|version|报错|错误'

# Not evidence: code that raises, catches, tests for or prints the message.
source_code:
  before:
    - '\braise [\w.]+\([^)]*$'
    - '\bexcept \(?[\w., ]*$'
    - '\b(if|elif|and|or|not) \(?\s*[rf]?["''][^"'']*$'
    - '\b(print|printf|fprintf|warn|warning|startswith|contains|includes|search|match|compile|Contains|TORCH_CHECK|AT_ERROR|assertRaises\w*|raises)\(([^()]*,\s*)?(match=)?[rf]?["''][^"'']*$'
    - '^\s*([-+>]+\s*)?(\d+\s+)?assert\b[^:]*,\s*\(?[rf]?["''][^"'']*$'
    # A string on one of the numbered lines with which IPython and Rich surround a frame.
    - '^\s*((-*>|❱) *\d+ |\d+ {2,})[^"''\n]*((["''][^"''\n]*){2})*["''][^"'']*$'
    - '\b(case|isinstance\(\w+,) [\w.:]*$'
    - '\b(if|elif|while)\b.*[!=]=\s*(\w+(\.|::))*$'
    - '^\s*#\s*define |^\s*(?-i:# [a-z\d])[\w ,''+.-]*$'
    # A comment behind code, which gcc's `error: #error` is not.
    - '(\S  ?(# |// ?)|[^\s:]  ?#)[a-z][a-z ,'']*$'
  after:
    - '^[^"'']*["''] (not )?in (str|repr|e\b|err|msg|message|exc|line|output)'
    - '^\w* as \w+:'

# Not evidence: what an issue template or a tool's standing advice says, and AMD's errors under CUDA's names.
boilerplate:
  - '\b(ROCm|HIP|MUSA) error:'
  # C that returns a status. Python's `return` stands in tracebacks, and has no semicolon.
  - '(?-i:\breturn [a-z]+[A-Z]\w+;)'
  - '^\s*[-*] \[[ x]\] (I |Make sure|Please|This issue|The issue|The bug|If |我)'
  - '\bif you (get|see|encounter|run into|face|meet|receive|hit|are getting|are seeing|experience|have an?)\b'
  - 'please (read|check|see|search) (the |our )?(faq|docs|wiki|existing)'

# What issue forms and their scripts ask everybody. It says nothing about this reporter's stack.
form_text:
  - 'link to Colab/Jupyter/any notebook'
  - 'Colab or Kaggle or local'
  - '== are we in docker'
  - 'necessary to generate the problem'
  - 'minimal reproducible demo'

# The reporter speaks of the error without having it.
hypothetical:
  - '\b(avoid|avoids|avoiding|prevent|prevents|preventing|e\.g\.|such as|no longer|no more|in case of|instead of|rather than|without|to handle|handling|catch|catches|catching|recover from|retry on|would (cause|be|get|raise)|used to (get|have))\W+((an?|the|any|getting|having|hitting|raising) )*["'']?(\w+Error: )?$'
  - '(\bnot|n.t|\bnever) (\w+ ){0,2}(run|runs|go|get|see|hit|have|cause)s? (an? |any )?$|\b(will|may|might|can|could) (cause|lead to|result in) (an? )?$'
  - '(避免|防止|不会|不再|是否)\S{0,12}\s*$'

# Of an error marker and a warning marker, the later one on the line decides.
error:
  - '(?-i:(Error|Exception)(\s*:|\s+\d|\(\d)|\bERROR\b|\bFAIL\b|\bFATAL\b|\bFAILED\b)'
  - '\berror\s*(:|=|\(\d|\[| C\d{4}| \d+ at )|\bfatal\s*:|what\(\):|Check failed|NCCL WARN|thread: \['
  # cuDNN aborts after these, and a notebook's log calls them warnings.
  - 'Cannot load symbol cu\w+|Unable to load any of \{libcu'
  # TensorFlow logs this as a warning, and then has no GPU.
  - 'failed call to cuDevicePrimaryCtxRetain'
  - '(?-i:(^|: |\[)[EF](\d{3,4} | \w+[/.]|:onnx))'
warning:
  - '(?-i:\w*Warning\b\s*[:\]]|\bWARNING\b|\bWARN\b|\bINFO\b|\bDEBUG\b|\bwarning( #\S+| C\d+)?\s*:|level=(info|warn\w*|debug))'
  - '(?-i:(^|: |\[)[WI](\d{3,4} | \w+[/.]|:onnx))'
  # TensorFlow prints these as errors on every machine without a GPU.
  - 'failed call to cuInit[^\n]*|Unable to register cu\w+ factory'
  # Detectron2's environment tool notes this whatever the issue is about.
  - 'not built correctly:'
  # vLLM logs this as an error when it is imported, and takes another kernel.
  - 'Cannot use FA version \d[^\n]*'
  # DeepSpeed's environment tool notes this.
  - 'nvcc version \.+ \[FAIL\]'

prose:
  before: '(?-i:\b(I|[Ii]''m|I''ve|[Ww]e|[Mm]y|[Oo]ur|me)\b|\bi (get|got|am|have|had|met)\b)|\b(gets?|got|getting|gives?|throws?|causes?|leads? to|results? in|hits?|hitting|due to an?)\b|我|出现|遇到|会'
  after: '(?-i:\b(I|[Ww]e|[Mm]y)\b )|\b(errors?|issues?|problems?) (when|while|during|with|after|on|in)\b|我|怎么|请问'

# Between two errors, a sign that they come from different runs.
narration:
  - '(?-i:\b(I|[Ww]e) (\w+ed|get|got|ran|run|use|try|set|also|then|have|had|am|see)\b|\bI''(m|ve) )'
  - '\b(another|second|next|other) (run|try|attempt)\b|\b(and|but) sometimes\b|我'

# A run that came to its normal end.
finished: '\b(training|inference|conversion|export|generation|test\w*|job|run) (is |has )?(complete|completed|finished|done|succeeded)\b|\b100%[^\n]*\b(?:\d+/\d+|\d:\d\d:\d\d)|Application startup complete|exit(ed with)? code:? 0\b|\bTest PASSED'

# A run that is getting on with its work.
at_work: '\bloss\W{1,4}\d|\b(epoch|step|iter\w*)\W{1,3}([2-9]|[1-9]\d+)/\d|\bInit COMPLETE|\bsaving (model )?checkpoint|\busing batch.size\W{1,3}\d'

# In one log, what stands above this belongs to a run that is over. ComfyUI prints it for each job.
next_run: '(^|- )got prompt$'

# Where an error's message starts, whether or not a rule knows it.
errors:
  exception: '(^|what\(\):|[\]:] )[\s-]*(?P<message>(?:[\w.]+\.)?(?-i:(?:[A-Z]\w*)?(?:Error|Exception(?: Message)?))(?:: \S|\(["''])|(?-i:AssertionError|NotImplementedError|MemoryError) *$)'
  compiler: '(?P<message>[\w.+-]+\.(?:cuh?|[ch](?:c|pp|xx)?|inl)(?::\d+(?::\d+)?|\(\d+(?:,\d+)?\)) ?: (?:fatal |catastrophic )?error\b)'
  abort: '(?P<message>Check failed: \S|\bAssertion \S.* failed|(?-i:\b[A-Z]+_ASSERT)[(:]|\bnvcc fatal\b|Segmentation fault|Fatal Python error: \S|(?-i:\bpanic): \S)'
  # An exception that only passes on another.
  passes_on:
    - 'ChildFailedError|CalledProcessError|Process(Raised|Exited)Exception|Ray(Task|Actor)Error|BrokenPipeError|EOFError'
    - 'ConnectionResetError|CancelledError|EngineDeadError|AsyncEngineDead|Engine (core|process)|Error (compiling|building)'
    - 'worker|Caught \w+ in|ActorDiedError|EngineGenerateError|Executor failed|SignalException'
    # TensorFlow gives the real error on the rows below.
    - 'root error\(s\) found|Graph execution error'
  # One that may be a GPU failure although no rule knows it.
  about_gpu: 'cuda|gpu|cudnn|cublas|nccl|nvidia|memory|(^|[^ ]|[^n] |[^o]n )device'
  # One that a process may raise because of another.
  about_peers: '\brank|timed? ?out|socket|connect|collective|gloo|watchdog|barrier|\bDist[A-Z]|RuntimeError|\bException:'

# What an environment tool or a package list printed. It tells what is installed, not what failed.
dump:
  start:
    - 'Collecting environment information|PyTorch version *: \S+ Is debug|Versions of relevant libraries'
    - 'Python: 3\.\d[^\n]* CUDA available: |sys\.platform:? \w+ Python:? '
    - '\bPackage Version (\w+ ){0,3}---|# packages in environment at|^[\w.-]+==\d\S* [\w.-]+==\d\S* [\w.-]+==\d'
    - 'DeepSpeed C\+\+/CUDA extension op report|== cat /etc/issue ==|NVIDIA-SMI \d'
    # Hugging Face's tools list TensorFlow and JAX as "not installed". The first line names what is in use.
    - '(Tensorflow|Flax) version \([CG]PU\?'
  end:
    - '^#{2,4}[ ]\S|Traceback \(most|^\s*File "|(?-i:Error|Exception|ERROR)\b[:( ]|\berror:'
    - '(?-i:^[IWEF]\d{4}[ ]|\b(INFO|WARNING)[ ]\d|\bI[ ''][a-z]|\b(My|We|When|The)[ ][a-z]+[ ][a-z]+[ ](?:[a-z]+[ ]){3})|^[$>]+[ ]|\p{Han}{6}'
  # A section of an issue form that asks for it.
  heading: '^\W*((your )?(current )?environment( info\w*| details)?|versions?)\W*$'

# Frames in these paths are not the reporter's own.
library:
  - '(site|dist)-packages|[\\/]lib[\\/](python\d|runpy|threading|multiprocessing|concurrent|asyncio|importlib|subprocess|contextlib)'
  - '\.vscode|pydev|pycharm|^<|torchinductor|[\\/]torch[\\/](nn|autograd|cuda|utils|_\w+)'
