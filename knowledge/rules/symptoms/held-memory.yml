# GPU memory that is in use where the reporter expects none, although nothing has failed yet.
- id: gpu-memory-keeps-growing
  category: memory.gpu
  title: Something keeps GPU memory from one step to the next
  priority: 1
  told: gpu_memory_climbs
  when:
    - {engine: torch, reporter_says: '\+= ?\w*loss|\bappend|\b(list|dict|loop|for each|iterations?|steps?)\b|列表|循环'}
    - {engine: torch, task: training}
    - {gpu_library: tensorflow, reporter_says: '\b(folds?|trials?)\b'}
  unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui]}, {reproducer: true}, {trainer: known}, {gpu_library: [onnxruntime, paddle, jax, ollama]}]
  causes:
    - id: keras-keeps-old-models
      when: {gpu_library: tensorflow}
      proven: true
      text: Keras holds on to the models that were built before.
      fix: Delete the model and call `keras.backend.clear_session()` between them. A process for each frees everything.
    - id: model-loaded-for-each-call
      when: {reporter_says: '(each|every|per) (request|call)|每次?(请求|调用)', mentions: 'from_pretrained|load_model|加载模型'}
      proven: {reporter_says: '\b(inside|within|in) (the |my )?(\w+ )?(function|handler|predict)|函数[里中内]'}
      text: A model that is loaded in the handler is loaded again for each request.
      fix: Load it once, when the service starts, and keep no reference to it in a history.
    - id: graphs-kept-in-inference
      when: [{reporter_says: 'eval\(\)|validat|extract|embedding|inference|验证|推理'}]
      unless: {mentions: 'no_grad|inference_mode'}
      proven: {reporter_says: 'eval\(\)'}
      text: '`model.eval()` does not turn off gradients, so each result that you keep holds all its activations.'
      fix: Run the loop under `torch.no_grad()`, and store `.item()` or `.cpu()`.
    - id: tensors-keep-their-graphs
      text: A loss or an output that is summed or stored keeps its step's whole graph.
      fix: Store `loss.item()` or `.detach().cpu()` instead. If `torch.cuda.memory_allocated()` stays level, only torch's cache grows, which is no leak.
  sources: [https://pytorch.org/docs/stable/notes/faq.html]
  examples:
    match: ['In training, why does VRAM go up with each step and keep climbing?']
    ignore: ['In training, does VRAM depend on the number of steps?']

- id: gpu-memory-outlives-run
  category: memory.gpu
  title: A process that is still alive holds the GPU's memory
  told: gpu_memory_stays_taken
  when: [{run_was_ended: true}, {reporter_says: 'notebook|jupyter|\bdel (the )?\w*(model|pipe)'}]
  unless: [{framework: [vllm, llamacpp]}, {reproducer: true}, {app: [comfyui, webui]}, {gpu_memory_climbs: true}]
  causes:
    - id: runs-only-suspended
      when: {reporter_says: 'ctrl ?[+-]? ?z\b'}
      proven: {reporter_says: 'ctrl'}
      text: Ctrl+Z only suspends a run, and it keeps its memory.
      fix: List them with `jobs`, and end each with `kill -9 %N`. From now on, stop a run with Ctrl+C.
    - id: workers-left-behind
      when: {run_was_ended: true}
      unless: {reporter_says: 'notebook|jupyter'}
      proven: {run_was_ended: true}
      text: Workers of the stopped run probably live on, even if `nvidia-smi` does not list them.
      fix: 'No reboot is needed. List them with this, and end only the Python processes of that run with `kill -9`; the desktop may be listed too:'
      command: fuser -v /dev/nvidia*
      variants:
        - when: {os: windows}
          fix: End that run's leftover `python.exe` processes in Task Manager.
    - id: kernel-still-running
      when: {reporter_says: 'notebook|jupyter'}
      unless: {reporter_says: '\bwithout (\w+ ){0,2}(restart|shut|kill)'}
      proven: {reporter_says: '\btab\b|(second|another|other|next) notebook'}
      text: A notebook's kernel keeps its memory until it is shut down, even with the tab closed.
      fix: Shut it down in Jupyter's list of running kernels.
    - id: memory-kept-for-reuse
      text: The framework keeps freed memory for its own next use, and CUDA keeps some until the process ends.
      fix: Run that stage in a process of its own, which gives back everything when it exits.
  sources: [https://github.com/lyuwenyu/rt-detr/issues/36, https://github.com/huggingface/transformers/issues/6753]
  examples:
    match: ['Why is GPU memory not released after Ctrl+C?']
    ignore: ['Why is the lock file not released after Ctrl+C on my GPU server?']

- id: framework-reserves-gpu
  category: memory.gpu
  title: The framework reserves most of the GPU at its start, whatever the model needs
  priority: 1
  told: gpu_memory_grabbed
  when:
    - {gpu_library: [tensorflow, jax]}
    - {reporter_says: '\b(vllm|tfds|flax)\b'}
  unless: [{mentions: 'allow_growth|set_memory_growth|memory_fraction|memory_limit|XLA_PYTHON_CLIENT|gpu.memory.utili'}, {reproducer: true}, {gpu_memory_climbs: true}]
  causes:
    - id: vllm-fills-gpu-with-cache
      when: {reporter_says: '\bvllm\b'}
      proven: true
      text: vLLM takes about 90% and fills what the weights leave with its KV cache. That is no leak.
      fix: Lower `gpu_memory_utilization`, and `max_model_len` with it.
    - id: input-pipeline-takes-gpu
      when: {reporter_says: 'tfds|tensorflow.datasets|tf\.data\b', mentions: 'torch|\bjax\b'}
      proven: {mentions: 'torch|\bjax\b'}
      text: TensorFlow takes the GPUs even if it only reads the data.
      fix: Call `tf.config.set_visible_devices([], "GPU")` right after importing it.
    - id: jax-takes-three-quarters
      when: [{gpu_library: jax}, {reporter_says: '\bflax\b'}]
      proven: {mentions: 'jax|flax'}
      text: JAX takes 75% at its first operation.
      fix: Run with {{env:XLA_PYTHON_CLIENT_PREALLOCATE=false}}, and it takes only what it needs.
      changes: XLA_PYTHON_CLIENT_PREALLOCATE=false
    - id: tensorflow-takes-all
      text: TensorFlow takes nearly all of it.
      fix: Run with {{env:TF_FORCE_GPU_ALLOW_GROWTH=true}}, and it takes only what it needs.
      changes: TF_FORCE_GPU_ALLOW_GROWTH=true
      variants:
        - when: {tensorflow: '<1.14'}
          fix: Set `gpu_options.allow_growth = True` in the session's `ConfigProto`, and it takes only what it needs.
  sources: [https://github.com/jax-ml/jax/blob/main/docs/gpu_memory_allocation.rst]
  examples:
    match: ['Why does my small Keras model take all of the GPU memory?']
    ignore: ['Why does my torch model take all of the GPU memory?']
