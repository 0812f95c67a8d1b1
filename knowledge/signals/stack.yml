# What runs, and where. CONTRIBUTING.md explains the keys of a signal.
signals:
  framework:
    about: the framework that reports the error (vllm stands for SGLang too, cupy for Numba, PyCUDA and RAPIDS, native for C, C++ and .NET)
    scope: failure
    else_the_framework: true
    choices:
      llamacpp: 'ggml[-_]cuda|ggml_backend|llama\.cpp|llama[-_](server|cli|model_load)|\bollama(\s|[\[./,)]|$)|whisper\.cpp'
      darknet: 'darknet error|dark_cuda\.c|\./darknet|darknet\.exe|CUDA status Error|\./src/\w+\.c(u)?\b'
      paddle: 'paddle[\\/](fluid|phi)|EnforceNotMet|\(External\) CU|packages[\\/]paddle|paddlepaddle.gpu'
      onnxruntime: 'ONNXRuntimeError|while running \w+ node\. Name|:onnxruntime|onnxruntime::|onnxruntime_src'
      jax: 'jaxlib[./]|XlaRuntimeError|JaxRuntimeError|packages[\\/]jax[\\/]'
      cupy: 'cupy(_backends)?\.cuda\.|cupy_backends[\\/]|numba\.cuda|pycuda\.|\bimport (dask_)?cu(df|ml|graph)\b|[\\/](cudf|rmm)[\\/]'
      vllm: '[\\/](vllm|sglang)[\\/]\w+[\\/.]|\bvllm\b|\bsglang\b|VllmWorker'
      torch: 'packages[\\/](torch|unsloth\w*|peft|bitsandbytes)[\\/]|\btorch\.(cuda|nn|\w+Error)|\baten[\\/]|\bc10(::|[\\/]|d)|THC[A-Zu]|by PyTorch|CUDA_LAUNCH_BLOCKING=1\.|RuntimeError: (CUDA|cuDNN)([^e]|$)'
      tensorflow: 'tensorflow[\\/.](python|core|stream_executor|compiler)|local_xla|\btf\.\w|\bkeras\b|tensorflow|\[\[(\{\{)?node|Blas \w+ launch failed|Failed to get convolution algorithm|OOM when allocating tensor'
      tensorrt: '\[(TRT|GIE)\]|nvinfer1::|\[TensorRT\]|trtexec|tensorrt_llm'
      caffe: 'caffe::|\bcaffe\b|Check failed: (error == cudaSuccess|status == CU)|Cuda check failed \(\d+ vs'
    failing_that:
      onnxruntime: 'ExecutionProvider|InferenceSession|onnx.?runtime (version|install|api)|\b(?-i:Ort(::|Api|Session|CUDA))|ML\.OnnxRuntime'
      cupy: '\b(lib)?cu(df|ml|graph)\b|\brmm::'
      torch: '\b(py)?torch|unsloth|from_pretrained'
      native: '\w\.cs:line|\bSystem\.\w+Exception|\bnuget\b|\bint main\(|\(gdb\)|\[ RUN \]|\bC(\+\+|#)? (api|app|program|project)|\bcutlass c\+\+|\bexamples/cute/|Error: cudaError(Illegal|Launch|Misaligned)|\(error \d+\) \(hex 0x'
  torch_wording:
    about: the report has a message in torch's words, whatever the project's config says that it runs on
    anywhere: 'No CUDA GPUs are available|Found no NVIDIA driver|Tried to allocate [\d.]+ [KMG]iB|CUDA out of memory|Expected all tensors|device-side assert triggered'
  engine:
    about: '`torch` if advice for PyTorch fits: under torch and vLLM, and when the framework is not known'
    follows: {signal: framework, values: {torch: torch, vllm: torch}, known: other, unknown: torch}
  app:
    about: the program or the library whose settings the reporter can change
    scope: failure
    choices:
      comfyui: 'comfyui|[\\/]comfy[\\/]|\bKSampler|WanVideo(Sampler|Wrapper)|\b(?-i:SamplerCustom|CLIPTextEncode\b|VAEDecode(Tiled)?\b|LTXV[A-Z][a-z])'
      webui: 'stable.diffusion.webui|automatic1111|webui.forge|forge.webui|sd.webui|COMMANDLINE_ARGS'
      textgen: 'text.generation.webui|oobabooga'
      ollama: 'ollama/ollama|\bollama(\[\d|\.(exe|service)|_[a-z_]+[=:]| (run|serve|ps|version|pull|log))|\b(in|on|with|using|run\w*|via|under|start\w*) ollama\b|^\W*ollama\b'
      sglang: '\bsglang\b'
      vllm: '\bvllm(\b|_worker)|VllmWorker'
      llamacpp: 'ggml[-_]cuda|ggml_backend|llama[._-]cpp|llama[-_](server|cli|model_load)|whisper\.cpp'
      deepspeed: '\bdeepspeed\b'
      ultralytics: 'ultralytics|\byolo(v[589]|v?1\d)'
      diffusers: '\bdiffusers\b'
      transformers: '\btransformers[\\/.]|from_pretrained'
  trainer:
    about: the ready-made trainer whose settings the reporter can change (trl stands for Unsloth and Axolotl too)
    scope: failure
    choices:
      kohya: 'kohya|sd.scripts|musubi|train_network\.(py|sh|ps1)|fluxgym|\bflux\W{0,3}dreambooth'
      ai-toolkit: '\bai.toolkit|\baitk_db'
      verl: '\bverl\b|actor_rollout_ref'
      llamafactory: 'llama.?factory|llmtuner|\bfinetuning_type\b|\bcutoff_len\b'
      swift: '\bms.swift\b|\bswift (sft|rlhf|pt)\b|[\\/]swift[\\/](llm|cli|trainers)'
      trl: '[\\/]trl[\\/]trainer|\b(SFT|DPO)Trainer|\baxolotl\b|unsloth_(zoo|compiled_cache)'
    failing_that:
      trl: '\b(GRPO|KTO|ORPO)(Trainer|Config)|\btrl ?==|\bunsloth\b[^\n]*\b(grpo|dpo|sft|q?lora|fine.?tun\w*)\b|\b(grpo|dpo|sft|q?lora|fine.?tun\w*)\b[^\n]*\bunsloth\b'
  task:
    about: whether a model is being trained or only used
    scope: failure
    # TensorFlow predicts through a folder and a file that are called `training`, and torch through such an argument.
    choices:
      training: '\.backward\(|run_backward|optimizer\.(step|minimize)|\btrain(er|_\w+)?\b|(^|[^\w\\/.])training([^\w,)=]|$|, [^m]|, m[^o])|, in fit\b|_train\b|fine.?tun|\.fit\(|\bepoch\b|\b(grpo|dpo|sft)\b|_train_batch|gradient.accum|训练|微调'
      inference: '\b(infer|inference|generate|predict|serve|serving|transcribe|demo)\b|comfyui|webui|\b(vllm|sglang|ollama)\b|llama[-_.](cpp|server|cli)|推理'
  versions_posted:
    about: the report fills in a version, as an issue form asks, or pins one
    anywhere: ['\bversion( or commit( id)?)?\W{1,8}(v|rel.)?\d+\.\d', '\w==\d+\.\d']
  model_attached:
    about: the report attaches or links the model or the data that fails
    anywhere: ['github\.com/\S+/files/\d', '\b(attach\w+|upload\w+) (\w+ ){0,2}(model|onnx)|\bmodel (\w+ )?(is )?attached']
  syncs_on_run:
    about: the program is started with `uv run`, which restores the locked packages each time
    anywhere: '\buv run\b'
  shell:
    about: where the reporter types commands
    scope: failure
    choices:
      notebook: '<ipython-input-|Cell In\s*\[\d|Input In \[\d|ipykernel_\d|\b(in|on|using|with) (a |the |my )?(google )?(colab|kaggle|jupyter)|^\s*[!%](python|pip) |(^|\s)!nvidia-smi|(^|[\s"])/content/\w+/|Error\s{10,}Traceback \(most'
      powershell: '\bPS [A-Z]:\\|powershell'
      cmd: '(^|\s|\))[A-Z]:\\[^\n>"]*>'
  container:
    about: it runs in Docker, Kubernetes or the like
    outside_dumps: 'docker($|[^0])|podman|kubernetes|\bk8s\b|singularity|apptainer|\b(in|inside|the|my|a) container\b|nvcr\.io|\b(pytorch/pytorch|nvidia/cuda):\d|容器|docker镜像|/\.dockerenv|\broot@[0-9a-f]{12}:'
  no_root:
    about: the reporter cannot install anything for the whole machine
    words: '\b(no|without|(not|n.t) have|lack) (\w+ )?(root|sudo|admin\w*|authority)\b|\bnot (authori[sz]ed|allowed) to (install|up|down|change)|没有\s*(root|sudo|管理员)'
  # A bare `source` under the heading Source proves nothing: TensorFlow's form has it selected from the start.
  from_source:
    about: the framework was built from source, so facts about its wheels do not apply
    anywhere:
      - '(installed from( \(source or binary\))?\W*:|How you installed PyTorch \([^)\n]*\))[ *:]*((buil[dt]|compiled) )?(from )?(latest )?source\b'
      - '# ONNX Runtime Installation\s+Built from Source|# Bazel version\s+(bazel )?\d+\.\d'
      - '\bbazel (build|test) [^\n]*//tensorflow|execroot[\\/](org_)?tensorflow[\\/]bazel-out|torch version: [\d.]+a0\+git|\bbuild\.(sh|bat) [^\n]*--use_cuda'
    statements: '\b(buil[dt]|compil(e|ed|ing)|building|installed) (tensorflow|tf|(py)?torch|jax(lib)?|onnx ?runtime)( [\w.-]+){0,3} from (the )?sources?\b'
  runs_from_source:
    about: the report shows a Python environment that the reporter can change
    anywhere: '(site|dist)-packages|\b(pip3?|conda|uv|venv|docker|python3?(\.exe)? \S+\.py|git clone|cudatoolkit|requirements)\b'
  native_program:
    about: the report shows a compiled program, and no Python
    unless: runs_from_source
    outside_dumps: '\bcaffe\b|\bdarknet\b|\bcmake\b|\w\.(exe|bin) +--?\w|demo\.exe'
  packaged_app:
    about: the program is a ready-made executable with its libraries inside
    unless: runs_from_source
    headings: '^\W*(software|app|application) version'
    anywhere: '\b_MEI\d{3}|[\\/]_internal[\\/](torch|ctranslate2|onnxruntime)|PyInstaller[\\/]loader|Failed to execute script|File "torch[\\/]|app\.asar|\.AppImage\b'
  cluster:
    about: it runs under a job scheduler
    outside_dumps: 'slurm|\bsbatch\b|\bsrun\b|\bqsub\b|\bHPC\b|\b(our|the|a|university) cluster\b|集群'
  multi_gpu:
    about: the run uses several GPUs or processes
    outside_dumps:
      - 'c10d::|DistributedDataParallel|parallel[\\/](distributed|data_parallel|parallel_apply)|nn\.DataParallel|ProcessGroupNCCL|NCCL (error|WARN)|\bDDP\b'
      - 'torchrun|torch\.distributed\.(launch|run|elastic)|torch[\\/]multiprocessing[\\/]spawn|nproc.per.node[= ]+([2-9]|\d\d)|(tensor.parallel.size|--tp(-size)?|\btp_size)[= ]+([2-9]|\d\d)'
      - '(\s-?tp|\btp.size|\s-pp|pipeline.parallel.size)[= ]+([2-9]|\d\d)\b'
      - '\bmulti(ple)?.?gpus?\b|\b([2-9]|two|three|four|eight|several) gpus\b|\bcuda:[1-9]|\blocal.rank\W{1,3}[1-9]|多卡|双卡|多GPU'
  mixed_precision:
    about: half or mixed precision is in use
    outside_dumps: '\bamp\b|autocast|GradScaler|scaler\.scale\(|mixed?.precision|\b(b?fp?16|float16)\b|torch\.half|\.half\(\)|_HALF\b|CUDA_R_16|半精度|混合精度'
  compiled:
    about: torch.compile or CUDA graphs are in use
    outside_dumps: 'torch\.compile|_inductor[\\/]|_dynamo[\\/]|torchinductor|graph\.replay'
  extension:
    about: the report shows a compiled extension or custom kernel
    outside_dumps:
      - '\b_C\.[a-z_]*(forward|backward|nms|rasteriz|roi)|ext_module\.|\b_(ext|backend)\.\w|\w_(cuda|gpu|ext)\.\w+\(|error in \w+_cuda|mmcv[\\/]ops|/csrc/(?:\w+/)*\w+\.cu\b'
      - 'spconv|MinkowskiEngine|pointnet2|deform_?conv|ms_deform|DCNv\d|diff_gaussian|simple_knn|tinycudann|pytorch3d|torch_(scatter|sparse|cluster)|flash_attn\w*[\\/.]\w+\.py|xformers[\\/]ops|nvdiffrast|selective_scan|cuda kernel failed'
  kubernetes:
    about: it runs in a Kubernetes pod
    outside_dumps: 'kubernetes|\bk[38]s\b|\b(?-i:GKE|EKS|AKS)\b|kubectl|\b(the|a|my|our|each) pods?\b|^\s*apiVersion: |nvidia\.com/gpu|openshift'
  ray:
    about: it runs in Ray's workers
    outside_dumps: '\bray[\\/.](_private|exceptions|init|get|actor|train|serve)|Ray(Task|Actor)Error|RayWorker|\bray (start|cluster|tune)\b|resources_per_trial'
  hosted:
    about: the service whose machine it is, where the reporter cannot change the driver
    scope: failure
    choices:
      colab: '\bcolab\b|(^|[\s"''(\[])/content/|localhost:8080/#'
      kaggle: '\b(on|in|using) kaggle\b|/kaggle/(working|input)'
      spaces: '\b(hf|hugging ?face) spaces?\b|zerogpu'
  jetson:
    about: it runs on a Jetson
    anywhere: '\bjetson\b|\bjetpack ?\d|\bL4T ?R?\d|-tegra\b|\b(agx|orin|xavier) (orin|xavier|nano|nx)\b|\b(on|my|the) (TX[12]|xavier)\b'
  server_lacks_gpus:
    about: vLLM says that it was asked for more GPUs than it sees
    anywhere: ['number of required GPUs exceeds the total', 'is larger than the number of available GPUs']
  cuda_image:
    about: whether an official image that the report names holds the compiler
    choices:
      devel: '\b(pytorch/pytorch|nvidia/cuda):\S*-devel\b'
      runtime: '\b(pytorch/pytorch|nvidia/cuda):\S*-(runtime|base)\b'
  nccl_interface:
    about: the network interface that NCCL's log shows; only `network` leads off the machine
    choices:
      network: 'Bootstrap ?: Using (\[0\])?(e[nt]|ib|bond)'
      docker0: 'Bootstrap ?: Using (\[0\])?docker0:'
      virbr0: 'Bootstrap ?: Using (\[0\])?virbr0:'
      lo: 'Bootstrap ?: Using (\[0\])?lo:'
  several_machines:
    about: the run spans several machines
    outside_dumps: '\bnnodes[= ]+([2-9]|\d\d)|multi.?(node|machine)|\b([2-9]|two|three|four|several|multiple) (nodes|machines|servers|hosts)\b|\b([2-9]|two|three|four)[ -]node\b|\b(each|either) node\b|多机'

  failed_in:
    about: what the last frames before the error were doing
    scope: stack
    choices:
      backward: 'run_backward|autograd\.backward|\.backward\(|in backward\b'
      sampling: 'multinomial|in _?sample\b|Categorical'
      embedding: 'embedding|embed_tokens|\bwte\b|\bwpe\b|index_select'
      loss: 'cross_entropy|nll_loss|criterion|loss\w*\.py|in \w*loss\w*|one_hot'
      dataloader: 'dataloader\.py|_utils[\\/](worker|fetch|pin_memory)|__getitem__\s*$|collate'
      import: 'importlib|^\s*(from \S+ )?import \w'
      loading: 'load_state_dict|from_pretrained|torch\.load|serialization\.py|in _apply\b|in convert\b|load_model|_lazy_init'
      optimizer: 'optim[\\/]|optimizer\.step'
      extension: '\b_C\.[a-z_]*(forward|backward|nms|rasteriz|roi)|ext_module\.|\b_(ext|backend)\.\w|\w_(cuda|gpu|ext)\.\w+\(|[\\/]ops[\\/]|triton[\\/]|flash_attn|spconv'
      attention: 'attention|attn'
      convolution: 'conv\dd|_conv_forward|batch_norm'
      recurrent: '_VF\.(lstm|gru|rnn)|rnn\.py'
      linear: 'F\.linear|matmul|\bbmm\b|addmm|einsum'
