# These take over when the weights could fit, but for the way in which they are loaded.
- id: moved-before-offloading
  category: memory.gpu
  title: The pipeline is moved to the GPU before offloading is turned on
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold]
  when: {mentions: '^[^#\n]*(pipe\w*|from_pretrained\([^\n]*|^\s*\))\.(to\(\W?(cuda|device)|cuda\()([^\n]*\n){0,7}[^#\n]*enable_(model|sequential)_cpu_offload\('}
  unless: [{oom_stage: vae}, {failed_in: [attention, convolution, linear, backward]}, {memory_pattern: [other-process, capped, absurd]}]
  priority: 4
  causes:
    - id: whole-pipeline-moved
      text: That move puts every model on the GPU at once, so the offloading comes too late.
      fix: Delete the `.to("cuda")`. The offloading call moves each part there when it is needed.
  sources: [https://github.com/huggingface/diffusers/pull/2543]
  examples:
    match: ["pipe.to('cuda')\npipe.enable_model_cpu_offload()\nRuntimeError: CUDA out of memory."]
    ignore: ["# pipe.to('cuda')\npipe.enable_model_cpu_offload()\nRuntimeError: CUDA out of memory."]

- id: loaded-before-sharding
  category: memory.gpu
  title: The whole model is put on a GPU before it is sharded
  refines: [gpu-out-of-memory]
  when: {framework: torch, oom_stage: loading, mentions: 'zero.?(stage\W{0,3})?3\b|ds_z3|\bstage\W{1,4}3\W[^\n]*offload|zero_optimization\W+stage\W+3'}
  unless: [{trainer: known}, {mentions: 'partition_parameters\.py|--deepspeed[ =]'}, {loads_in_4_bits: true}, {memory_pattern: [other-process, capped]}]
  priority: 4
  summary: It failed while the weights were loading, so no smaller batch helps.
  causes:
    - id: zero3-not-yet-active
      text: ZeRO-3 splits the weights as they load only if it has been set up by then.
      fix: >-
        Create `TrainingArguments(deepspeed=...)` before `from_pretrained`, or build the model under `deepspeed.zero.Init()`.
        Take out any `.cuda()`, `.to(device)` or `device_map` on it.
  sources: [https://huggingface.co/docs/transformers/deepspeed]
  examples:
    match: ["I train with ZeRO-3.\n    model.cuda()\ntorch.OutOfMemoryError: CUDA out of memory."]
    ignore: ["I train with ZeRO-2.\n    model.cuda()\ntorch.OutOfMemoryError: CUDA out of memory."]

- id: out-of-memory-on-resuming
  category: memory.gpu
  title: Resuming needs more GPU memory than the first run did
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold]
  when: {engine: torch, resumes_run: true}
  unless: [{task: inference}, {framework: vllm}, {memory_pattern: [capped, absurd]}, {oom_stage: [start, saving, metrics]}, {only_evaluation_fails: true}]
  priority: 2
  causes:
    - id: checkpoint-stays-on-gpu
      text: '`torch.load` puts the checkpoint back on the GPU that saved it, where it stays as a second copy of the weights and optimizer state.'
      fix: Pass `map_location="cpu"`, and `del` the checkpoint after the calls of `load_state_dict`.
      variants:
        - when: [{trainer: known}, {mentions: resume_from_checkpoint}]
          text: The optimizer's state is read onto the GPU, beside everything that the first run needed.
          fix: Update the trainer. If it still fails, resume with half the batch and twice the gradient accumulation.
        - when: {mentions: 'map_location ?= ?\W?(torch\.device\(\W)?cpu'}
          text: The checkpoint is read into RAM, but the optimizer's state is now on the GPU from the first step, and a copy may linger.
          fix: '`del` the checkpoint after loading it. If it still fails, resume with half the batch and twice the gradient accumulation.'
        - when: {multi_gpu: true}
          text: '`torch.load` puts the checkpoint back on the GPU that saved it, so every process adds its copy to GPU 0.'
    - use: oom-held-elsewhere
      text: Processes of the interrupted run may still be alive.
      unless: {memory_pattern: [too-big, fragmented]}
  sources: [https://github.com/karpathy/nanoGPT/pull/236, https://github.com/rwth-i6/returnn/issues/1345, https://github.com/axolotl-ai-cloud/axolotl/issues/219]
  examples:
    match: ["Training works, but when I resume it fails.\nRuntimeError: CUDA out of memory."]
    ignore: ["python train.py --resume last.pt\nRuntimeError: CUDA out of memory."]

- id: earlier-run-still-on-gpu
  category: memory.gpu
  title: The first run's model is probably still on the GPU
  refines: [gpu-out-of-memory]
  when:
    - {framework: torch, runs_again: true, shell: notebook}
    - {framework: torch, runs_again: true, reporter_says: '\bcell\b'}
    - {framework: torch, runs_again: true, oom_stage: loading, mentions: 'gradio|streamlit'}
    - {engine: torch, runs_again: true, reporter_says: streamlit}
  unless: {memory_pattern: [other-process, capped, absurd]}
  priority: 4
  causes:
    - id: notebook-keeps-old-model
      text: A notebook keeps the old model until the new one has loaded, so for that moment there are two.
      fix: Restart the kernel, and load the model in a cell of its own that you run once. Or `del` it and call `gc.collect()` first.
      variants:
        - when: {reporter_says: streamlit}
          text: Streamlit runs the whole script again at every click, and loads the model again with it.
          fix: Load it once, in a function under `@st.cache_resource`.
        - when: {mentions: 'gradio|streamlit', oom_stage: loading}
          unless: {reporter_says: '\bcell\b'}
          text: The app loads the model again for each request, while the earlier copy is still there.
          fix: Load it once at start-up, outside the function that handles a request.
  sources: [https://github.com/marimo-team/marimo/issues/806, https://github.com/pytorch/pytorch/issues/22684]
  examples:
    match: ["It fails when I rerun the cell.\ntorch.OutOfMemoryError: CUDA out of memory."]
    ignore: ["It fails in the second cell.\ntorch.OutOfMemoryError: CUDA out of memory."]

- id: second-model-beside-server
  category: memory.gpu
  title: vLLM has left no room for a second model
  refines: [gpu-out-of-memory]
  when: {oom_stage: loading, mentions: '(?-i:\bLLM\()[\s\S]*\bAutoModel\w*\.from_pretrained\([^\n]*\n([^\n]*\n){0,40}[^\n]*OutOfMemoryError'}
  unless: [{traceback_shows: '[\\/]vllm[\\/]'}, {mentions: 'in (create_weights|load_weights)'}]
  priority: 4
  causes:
    - id: cache-takes-the-rest
      text: '`LLM(...)` fills 90% or more of the GPU with its KV cache, however small its model is.'
      fix: Pass it a `gpu_memory_utilization` that leaves room for the other model, such as 0.5, or put that on another GPU.
  sources: [https://github.com/vllm-project/vllm/issues/7155]
  examples:
    match: ["llm = LLM(model=path)\n    judge = AutoModel.from_pretrained(other).cuda()\ntorch.OutOfMemoryError: CUDA out of memory."]
    ignore: ["    judge = AutoModel.from_pretrained(other).cuda()\ntorch.OutOfMemoryError: CUDA out of memory."]

- id: out-of-memory-creating-weights
  category: memory.gpu
  title: The GPU ran out of memory while the weights were created or restored
  refines: [gpu-out-of-memory]
  when: {framework: tensorflow, creates_variables: true}
  unless: [{budget_card_gib: '<=2'}, {tensorflow_cluster: true}, {fits_otherwise: true}, {oom_isolated: true}, {memory_grows: true, models_in_turn: false}]
  priority: 2
  summary: No sample had gone through the model yet, so a smaller batch does not help.
  causes:
    - oom-earlier-model
    - id: one-layer-too-large
      when: {memory_shape: known}
      unless: {memory_tensor: small}
      text: One layer's weights have the shape `[{{memory_shape}}]`, and an optimizer keeps up to two more copies.
      fix: Make that layer smaller. A dense layer after `Flatten` grows with the input's resolution, and an embedding with the vocabulary.
    - id: variables-do-not-fit
      unless: {memory_tensor: matrix}
      text: The weights and the optimizer's state may need more than this GPU's {{budget_card|memory}}.
      fix: Choose a smaller model or lower its dimensions, and build it only once in a process.
      variants:
        - when: {mentions: 'save/Restore'}
          text: Restoring holds the checkpoint's copy of the weights, often with the optimizer's state, beside the model's own.
          fix: Restore it in a new process, and only the variables that you need. Failing that, run on the CPU with {{env:CUDA_VISIBLE_DEVICES=-1}}.
    - use: oom-held-elsewhere
      unless: [{gpu_said_free: true}, {memory_pattern: known}, {memory_tensor: matrix, little_was_free: false}]
      likely: [{little_was_free: true}, {memory_tensor: small, budget_card_gib: '>=8'}, {memory_tensor: small, worked_before: true}, {gpu_is_shared: true}]
      proven: {little_was_free: true}
  sources: [https://github.com/DeepLabCut/DeepLabCut/issues/22, https://github.com/ludwig-ai/ludwig/issues/705]
  examples:
    match: ["tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with shape[3,3,512,512] on /device:GPU:0\n[[Node: conv2/weights/Assign = Assign]]"]
    ignore: ["tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with shape[8,64,512,512] on /device:GPU:0\n[[Node: conv2/Conv2D = Conv2D]]"]

- id: several-models-on-gpu
  category: memory.gpu
  title: The GPU ran out of memory, probably with more than one model on it
  refines: [gpu-out-of-memory, gpu-out-of-memory-retold]
  when:
    - {later_model_fails: true}
    - {framework: tensorflow, models_in_turn: true}
    - {in_web_app: true, large_request: false, fails_when_large: false}
  unless: [{framework: [vllm, llamacpp, onnxruntime]}, {app: [comfyui, webui, ollama]}, {budget_fit: exceeds}, {memory_pattern: [other-process, capped, absurd]}]
  priority: 1
  causes: [oom-earlier-model, oom-in-web-app, oom-needless-on-gpu, oom-work-size]
  sources: [https://github.com/autonomio/talos/issues/206, https://github.com/dbiir/UER-py/issues/167, https://github.com/streamlit/streamlit/issues/2393]
  examples:
    match: ["It stops in the second fold.\nRuntimeError: CUDA out of memory.", "I serve it with gunicorn.\nRuntimeError: CUDA out of memory."]
    ignore: ["I train with the default hyperparameters.\nResourceExhaustedError: OOM when allocating tensor with shape[8,64,512,512] on /device:GPU:0"]

- id: model-fits-but-not-in-session
  category: memory.gpu
  title: The notebook's session probably holds an earlier model
  refines: [gpu-out-of-memory]
  # Up to 40% of the card, the weights would fit in 32 bits too.
  when:
    - {fails_in_cell: true, oom_stage: loading, memory_pattern: too-big, budget_model_percent: '<=40'}
    - {fails_in_cell: true, oom_stage: loading, memory_pattern: too-big, budget_model_percent: '<=75', precision_given: true}
  unless: {framework: vllm}
  priority: 2
  summary: This {{budget_model}} model takes about {{budget_model_size}} in {{budget_model_bits}} bits, yet the session held {{memory_allocated}} while loading it.
  causes:
    - id: earlier-copy-in-session
      text: An earlier copy is probably still on the GPU. An attempt that failed keeps its memory too.
      fix: Restart the kernel, and run the cell that loads the model only once.
    - oom-model-size
  sources: [https://github.com/pytorch/pytorch.github.io/blob/d95d45ec86b49ad375185b021872caf001696929/docs/master/notes/faq.html]
  examples:
    match: ["Cell In[11], line 1\n----> 1 load('meta-llama/Meta-Llama-3-8B')\nFile /env/transformers/modeling_utils.py:9, in from_pretrained(cls)\nOutOfMemoryError: CUDA out of memory. Tried to allocate 1002.00 MiB (GPU 0; 39.50 GiB total capacity; 39.05 GiB already allocated; 31.38 MiB free; 39.10 GiB reserved in total by PyTorch)"]
    ignore: ["Cell In[11], line 1\n----> 1 load('meta-llama/Meta-Llama-3-70B')\nFile /env/transformers/modeling_utils.py:9, in from_pretrained(cls)\nOutOfMemoryError: CUDA out of memory. Tried to allocate 1002.00 MiB (GPU 0; 39.50 GiB total capacity; 39.05 GiB already allocated; 31.38 MiB free; 39.10 GiB reserved in total by PyTorch)"]
