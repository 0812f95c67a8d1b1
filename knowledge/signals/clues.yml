# Details of a post that decide between the causes of one error. CONTRIBUTING.md explains the keys of a signal.
signals:
  fails_in_ide:
    about: it is in an IDE or under a service that it fails
    title: 'pycharm|eclipse|spyder|vs ?code|\bide\b|\bPTVS\b|\b(but|only)\b.*\b(apache|u?wsgi|cron|systemd|supervisord?|sudo)\b'
    words:
      - '\b(but|however|only|except)\b[^\n]{0,50}\b(pycharm|eclipse|spyder|vs ?code|visual studio code)'
  works_in_terminal:
    about: the same program works when it is started from a terminal
    words:
      - '\b(works?|worked|working|fine|ok|loaded|successfully|managed to|am (also )?able to)\b[^.\n]{0,50}\b(in|from|on|via) (the |a |my )?(terminal|command.(line|prompt)|shell)'
      - '\b(in|from|on) (the |a |my )?(terminal|command.(line|prompt)|shell)\b[^.\n]{0,60}\b(works|fine|be detected)\W+but\b'
  path_is_set:
    about: the reporter says that the library's folder is on the path, or the loader's message shows a CUDA folder there
    words:
      - '\b(is|are|it.s) (already |definitely |also )?(in|on) (my |the )?(\w+ )?\W{0,2}(path|LD_LIBRARY_PATH)\b'
      - '\b(added|set|exported|adding|updated|checked)\b[^\n]{0,80}((?-i:\bPATH\b)|LD_LIBRARY_PATH|environment(al)? variables|(system|the|my) path)'
    outside_dumps: 'LD_LIBRARY_PATH ?[:=] ?\S*cuda'
  cudnn_installed:
    about: the report lists cuDNN's files, or the reporter says that they installed it
    words: '\b(installed|copied|downloaded|install) (\w+ ){0,4}cudnn|cudnn\S* (\S+ |for cuda \S+ )?(is installed|is (on|in) (my|the)|works)|\b(have|has|contains?) the \W?(lib)?cudnn|files? (do |does )?exists?|\d in (my |the )?conda'
    outside_dumps: '\d\d:\d\d \S*libcudnn\.so'
  cuda_from_conda:
    about: conda installed the CUDA libraries
    anywhere: 'conda (install|create)[^\n]*cudatoolkit|\bcudatoolkit +\d'
  tensorflow_gpu_build:
    about: the reporter installed TensorFlow's GPU package, or the title is about the GPU
    title: 'gpu|cuda|cudnn'
    anywhere: '(tensorflow|\btf|nightly)[ _-]gpu\b'
  compiled_here:
    about: the report shows the commands that built the framework, where a form's `source` may mean anything
    anywhere: '\bbazel (build|test)\b|\./configure\b|TF_CUDA_COMPUTE_CAPABILITIES|\bbuild\.(sh|bat) |--use_cuda\b'
    statements: '\bI( have|.ve)? (built|compiled)\b|\bI(.m| am) (building|compiling)\b'
  outside_python:
    about: ONNX Runtime or TensorFlow is used from another language, where pip changes nothing
    title: '\bC\+\+|\bC#|\bcsharp|\bjava\b|\.NET\b|\bcpp\b'
    anywhere: '# ONNX Runtime API\s+(C\b|Java|WinML)|Microsoft\.ML\.Onnx|\bOrt::|\bai\.onnxruntime|onnxruntime-(linux|win)-x64|\bjava\.lang\.|\bOnnxRuntimeException\b|\bnew InferenceSession\('
  tensorflow_image:
    about: it runs in an official GPU image of TensorFlow, which holds the libraries that it needs
    anywhere: 'tensorflow/tensorflow:[\w.-]*gpu|nvcr\.io/nvidia/tensorflow'
  tensorflow_sessions:
    about: the code is written for TensorFlow 1
    outside_dumps: 'client[\\/]session\.py|tf\.Session\(|tf\.contrib|Creating TensorFlow device'
  memory_growth_on:
    about: TensorFlow was told to allocate GPU memory on demand
    outside_dumps: 'allow.?growth\W{1,6}true|set_memory_growth'
    words: 'allow.?growth|memory.growth'
  builds_many_models:
    about: one process trains one model after another
    words: '\bk.?fold|\bfolds?\b|cross.valid|hyper.?param|grid.?search|\b(tuner|optuna)\b|(multiple|several|many|different) models|models? in a (for )?loop'
  recurrent_kernel:
    about: the log shows a failure in cuDNN's LSTM or GRU kernels
    outside_dumps: 'ThenRnn(Forward|Backward)|cudnnRNN(Forward|Backward)'
  custom_op:
    about: the reporter compiled an operation of their own for TensorFlow
    outside_dumps: 'load_op_library|\b(custom|my own) (tensorflow |tf |gpu |cuda )?(op|ops|operator|kernel)\b'
  gpu_said_free:
    about: the reporter says that nothing else is using the GPU
    words:
      - '\bno other (\w+ )?(process|program|job|application)|\bnothing (else )?(is )?(running |loaded )?(on|using|uses) (the |my |that )?gpu'
      - '\bgpus? (is|are|was|were) (\w+ )?(empty|idle|free|unused)\b'
    outside_dumps: 'No running processes found'
  sanitizer_shown:
    about: the report holds what compute-sanitizer found
    anywhere: '========= Invalid __'
  versions_compared:
    about: the reporter has named the version that works, or compared two
    title: '\d\.\d\S* (to|->|vs\.?|versus|but not) (tf ?|tensorflow |v)?\d+\.\d'
    words:
      - '\bv?\d+\.\d+[\w.]*( (is|was|works?|worked|runs|ran) (ok|okay|fine|well)\b|\W{1,4}(ok|works|good)\W*$)'
      - '\b(upgrad|updat)\w+ (\S+ )?from v?\d+\.\d\S* to v?\d|\d\.\d+[\w. ]{0,20}: no error'
      - '\b(works?|worked|working|fine|runs|ran)\b ((fine|well|ok|okay|just|\w+ly|great|again|before|for me|at all|as expected|without \w+) ){0,2}(in|with|on|under) (tf|tensorflow|sglang|vllm|version|release|build|v| )+b?\d+[.\d]\d'
  memory_is_the_subject:
    about: the title is about memory, or the reporter says that it runs out for them
    title: '\boom|(\b|_)mem|vram|显存|ResourceExh|\bfit\b|\bneed|\benough|\d ?GB?\b'
    words:
      - '\b(I|we|it)(.m|.ve| am| have| keep| still| always| also| just)* (get|gets|got|getting|hit|hits|ran|run|runs|running|encounter\w*|met|meet|fac\w+|receiv\w+|go|goes|went|fail\w*|crash\w*|throws?|gives?)\b[^.\n]{0,50}(\boom|out.of.|memory|vram)'
      - '显存|(出现|报|会|就|导致)\s*OOM'
  memory_is_an_aside:
    about: the title is about something other than memory, and nobody says that it runs out for them
    title: '\w'
    unless: memory_is_the_subject
  moe_model:
    about: the model's name marks a mixture of experts
    outside_dumps: '\dB-A\d+B|mixtral|\bmoe\b|deepseek.?(v[23]|r1)([^-]|-[^d])'
  commit_named:
    about: the reporter names the commit with which it began
    words: '\bcommit [0-9a-f]{7,40} (and later|onwards|(is|are) causing|broke|breaks)|First Bad Commit\W+[0-9a-f]{7}'
  fuzzed:
    about: a generated program feeds one operation invalid arguments
    title: '\bcheck.?fail(ure)?s? (in|when|on|can be)\b|\b(crash|abort|segfault|segmentation fault|failure)\w* (\(core dumped\) )?(in|when running) \W?(tf\.(raw_ops|nn\.|keras\.layers)|tensorflow\.python\.ops|gen_\w+_ops)'
    outside_dumps: '\barg_\d+_tensor = '
  cuda_opened:
    about: TensorFlow's loader has found CUDA's own libraries
    anywhere: 'opened (dynamic|CUDA) library (lib)?cu(dart|blas)'
  before_growth_variable:
    about: the log is from a TensorFlow that does not read TF_FORCE_GPU_ALLOW_GROWTH yet
    anywhere: 'Creating TensorFlow device|(?-i:could not create cudnn handle)|Check failed: stream->parent\(\)->GetConvolveAlgorithms|tf_jenkins'
  little_was_free:
    about: TensorFlow's log shows that under 1 GB of the GPU was free when it started
    anywhere: 'free ?memory: \d+\.\d+MiB|device:GPU:0 with \d{1,3} MB memory'
  asks_about_later_tensorflow:
    about: the title is about TensorFlow 2.11 or later, whichever version the form gives
    title: '\b(after|above|since|beyond) (tf |tensorflow )?2\.10\b|\b2\.1[1-9]\b'
  on_hosted_machine:
    about: it runs on a hosted service, and that is not only named in passing
    outside_dumps: '\b(on|in|using) (google )?(colab|kaggle)\b|(^|[\s"''(\[])/content/|/kaggle/(working|input)|zerogpu'
    unless: elsewhere
  machine_is_theirs:
    about: nothing says that the driver, the BIOS and a reboot are out of the reporter's reach
    absent: true
    unless: [no_root, driver_is_fixed, on_hosted_machine]
    outside_dumps: 'slurm|\b(sbatch|srun|qsub)\b|\b(?-i:HPC)\b|\buniversity cluster'
