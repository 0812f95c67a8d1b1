# The program works, and the reporter takes it to be on the CPU. The rules that refine this one take over where the
# versions prove why, or the report shows that the GPU is in use.
- id: gpu-goes-unused
  category: install.no-device
  title: The program may not be getting the GPU
  fallback: true
  hints:
    - pattern: '(\bnot|n.t|\bnever|\bno longer|\bstops|\bstopped|\bcannot|\bunable to) (\w+ )?(use|uses|using|utili[sz]e|utili[sz]ing|run on|running on) (the |my |any )?(nvidia )?([rg]tx ?\d+ (\w+ )?)?gpu\b'
      line: 'It is very slow and does not use my GPU. Windows 11, RTX 3060.'
    - pattern: '\b(uses?|using|used|runs? on|running on) (only |just )?(the |my )?cpu,? (and not|not|instead|rather than|only|despite|although|even though)\b'
      line: 'It is very slow and uses my CPU instead of the RTX 3060. Windows 11.'
    - pattern: '\A[^\n]*\b(runs|running|falls back|switches) (on|to) (the )?cpu\b'
      line: 'Runs on the CPU with an RTX 3060 on Windows 11'
      in_title: true
    - pattern: '\bcpu (is )?(being )?used (instead|by default|rather)'
      line: 'It is very slow, as the CPU is used instead of my RTX 3060. Windows 11.'
    - pattern: '\A[^\n]*(\bnot|n.t|cannot|unable)\b[^\n]{0,24}\b(run|work|use|using|utili[sz]\w+) (on |with )?(the |my )?(gpu|cuda)\W*(\n|$)'
      line: 'Unable to get it to run on the GPU'
      context: 'Windows 11'
      in_title: true
    - pattern: '\A[^\n]*(\bnot able to|impossible to|cannot be|can.t be) (use|run|computed?|trained) (on )?(the |my )?gpu\b'
      line: 'Impossible to use the GPU for training'
      context: 'Windows 11'
      in_title: true
    - pattern: '\A[^\n]*\b(uses (the )?cpu only|using (the )?cpu for everything)'
      line: 'The GPU install uses the CPU only'
      context: 'Windows 11'
      in_title: true
    - pattern: '\A[^\n]*\bno (change in )?gpu (usage|activity|load|utili[sz]ation)'
      line: 'No GPU usage in training'
      context: 'Windows 11'
      in_title: true
    - pattern: '\b0 ?% (gpu )?(usage|utili[sz]ation|load)\b[^\n]{0,80}\bcpu'
      line: 'It is very slow: nvidia-smi shows 0% utilisation, and the CPU is at 100%. Windows 11.'
    - pattern: '\b(only|still|always) (uses?|using|runs? on|running on) (the |my )?cpu\b'
      line: 'It is very slow and only uses the CPU. Windows 11, RTX 3060.'
    - pattern: '\b(revert|fall|fell|switch|default|redirect|goes|went)\w* (back |everything |over )?to (using )?(the |my )?cpu\b[^\n]{0,80}\b(slow|fps|gpu|cuda)'
      line: 'It fails: it reverts to the CPU and is slow on my GPU machine. Windows 11, RTX 3060.'
    - pattern: '\A[^\n]*\b(revert|fall|fell|default)\w* ?(back )?to (the )?cpu\b'
      line: 'Reverts to CPU with an RTX 3060 on Windows 11'
      in_title: true
    - pattern: '\A[^\n]*\b(gpu|cuda)( acceleration| support| version| mode)? (is |was )?(not|isn.t|doesn.t|does not|no longer|stopped) (being )?(work|enabled|active|us|utili)\w*\W*\n'
      line: 'GPU acceleration not working'
      in_title: true
      context: 'Windows 11'
    - pattern: '\A[^\n]*\b(only sometimes|not \w+ing) (running |runs )?(on|with) (the |my )?gpu\W*\n'
      line: 'Only sometimes running on GPU'
      in_title: true
      context: 'Windows 11'
    - pattern: '\A\W*(the )?cpu is (being |always |still )*used\b'
      line: 'CPU is being used although I have an RTX 3060 on Windows 11'
      in_title: true
    - pattern: '\A[^\n]*\b(all \w+|always|only|still) (uses?|using|runs? on) (the |my )?cpu\b'
      line: 'All builds use the CPU with an RTX 3060 on Windows 11'
      in_title: true
    - pattern: '\A[^\n]*((cannot|can.t|unable to) (set|use|enable|get) (the )?cuda ?(execution ?)?provider|cuda ?(execution ?)?provider (is )?not (show|list|used))'
      line: 'Unable to set CUDAExecutionProvider'
      in_title: true
  told: [gpu_left_idle, gpu_not_found, gpu_load_is_zero]
  ignore:
    - pattern: '\b(I|we) (am |do |did |are )?(not|don.t|didn.t) (\w+ )?(use|using)'
      line: 'It fails on Windows 11, though I am not using the GPU.'
    - pattern: '\b(which|what) (\w+ ){1,2}runs? on'
      line: 'Windows 11, RTX 3060: it fails, so which part runs on the CPU only?'
    - pattern: '\b(if|when|want to|should|will) (\w+ ){0,2}((not|only) (us|run)|us\w+ only)'
      line: 'It fails on Windows 11 when not using the GPU.'
    - pattern: '\b(that|which) (do not|don.t) (\w+ )?use'
      line: 'It fails on Windows 11 in the steps that do not use the GPU.'
    - pattern: '\b(tried|try|trying) (to use|using|running on) (the )?cpu'
      line: 'It fails on Windows 11, so I tried using the CPU instead of the RTX 3060.'
  unless:
    - {no_gpu: true}
    - {cpu_notice_in_passing: true}
    - {wants_cpu: true, nvidia_named: false}
    - {os: macos}
    - {ended_in: known}
    # It has the GPU, and the load is only low.
    - {gpu_memory_held: true}
    - {download_stalls: true}
    - {reporter_says: 'idle most of|mostly idle|after some time of training'}
    # A question about how the code is written.
    - {nvidia_named: false, reporter_says: '\A\W*why\b[^\n]*\b(checkpoint|loss|preprocess\w*|augment\w*|nms)\b|\A\W*how (to|do I|can I) use (the |a )?gpus? (for|to)\b'}
    - {nvidia_named: false, reporter_says: '\b(us|utili[sz])\w+ (the )?gpu\S{0,2},? because\b'}
    - {run_hangs: true, several_gpus_named: true}
    # Some of the GPUs are in use.
    - {reporter_says: '\A[^\n]*\b((2nd|second|other|multiple|both) (gpu|card)|use gpus? ?[1-7]\b)'}
    - {reporter_says: 'android|\bios\b|tflite|tensorflow lite|\bin (the |a )?(web )?browser|onnxruntime.web|webgpu|vulkan|opencl'}
    - {reporter_says: '\A[^\n]*(openvino|directml|\bsycl)'}
    # How ncnn lists a Vulkan device.
    - {mentions: '\] +queueC=\d'}
    - {nvidia_named: false, reporter_says: 'openvino|\bsycl|oneapi|\barc \w?\d'}
  summary:
    - when:
        - {gpu_use_unchecked: true, gpu_is_the_subject: true}
        - {gpu_use_unchecked: true, gpu_left_idle: true}
        - {gpu_use_unchecked: true, gpu_load_is_zero: true}
        - {gpu_use_unchecked: true, mentions: 'task ?manager|任务管理器'}
      unless: [{gpu_library: known}, {cuda_available: false}, {torch_build: cpu}, {jetson: true}]
      text: >-
        First watch `nvidia-smi -l 1` during a run, since Windows' Task Manager leaves out CUDA work. If memory use rises there,
        the program does have the GPU, and spends its time on steps for the CPU, such as decoding or loading data.
  causes:
    - launcher-hides-gpu
    - id: onnxruntime-installed-twice
      when: {reporter_says: '\binstalled (both )?\W?onnxruntime(-gpu)?\W? and \W?onnxruntime|\b(has|have|shows|lists) both onnxruntime\S* and onnxruntime|\bboth \W?onnxruntime(-gpu)?\W? and \W?onnxruntime\S* (are )?installed'}
      unless: [{onnxruntime_fault: known}, {mentions: 'uninstall'}]
      proven: {gpu_library: onnxruntime}
      text: '`onnxruntime` and `onnxruntime-gpu` overwrite each other.'
      fix: Uninstall both, then install only `onnxruntime-gpu`, in a release for your CUDA.
    - onnxruntime-needs-other-cuda
    - use: driver-stuck
      when: {after_suspend: true}
      likely: {after_suspend: true}
    - id: jetson-has-ordinary-torch
      when: {jetson: true}
      unless: [{gpu_library: [ollama, llama-cpp-python, llamacpp, ctranslate2, onnxruntime, jax, paddle, tensorflow, dlib]}, {cuda_available: true}, {gpu_seen: true}, {outside_python: true}]
      likely: {container: false}
      text: Up to JetPack 6, the torch from PyPI or pytorch.org cannot use a Jetson's GPU.
      fix: If `torch.cuda.is_available()` is false, install NVIDIA's torch and torchvision for your JetPack release, or use its container.
    - id: conda-chose-cpu-build
      when: {reporter_says: 'conda', mentions: 'cpuonly|pytorch-mutex[^\n]*cpu|py3\S*_cpu|\bcpu_(py|mkl|generic)|conda list[^\n]{0,80}cpu'}
      unless: [{cuda_available: true}, {gpu_seen: true}]
      proven: {gpu_library: torch}
      text: Conda has installed the CPU build of torch, and `cudatoolkit` beside it changes nothing.
      fix: Remove `pytorch` and `cpuonly`, then install the same release for CUDA with pip, as on [pytorch.org](https://pytorch.org/get-started/previous-versions/).
    - use: tensorflow-on-windows
      when: {tensorflow: known}
    - id: no-layers-offloaded
      when: {gpu_library: [llamacpp, llama-cpp-python], mentions: 'offloaded 0/\d+ layers'}
      proven: {gpu_seen: true}
      text: No layers are put on the GPU.
      fix: Pass `-ngl 99`, or `n_gpu_layers=-1` in Python, where the default is none.
    - id: ollama-lacks-back-end
      when: {gpu_library: ollama, gpu_seen: true, mentions: 'loaded CPU backend|CPU\w* (model|compute) buffer size'}
      unless: {mentions: 'CUDA0|loaded CUDA backend|ggml_cuda_init|layers\.offload=0\b'}
      proven: {gpu_seen: true}
      text: Ollama has found the GPU, but its runner loads no CUDA back end.
      fix: >-
        Look for `ggml-cuda` under its `lib/ollama`. CPU-only packages and a copied binary lack it, and the whole official
        archive has it. If it is there, start the server with `OLLAMA_DEBUG=1` to see which folders it tries.
    - id: model-exceeds-vram
      when: {gpu_library: ollama, gpu_seen: true}
      text: Ollama has found the GPU, and puts on the CPU what does not fit there.
      fix: '`ollama ps` shows the split. Lower `num_ctx` and `OLLAMA_NUM_PARALLEL`, or take a smaller quantisation.'
    - use: install-gpu-access
      unless: [{gpu_seen: true}, {cuda_available: true}, {gpu_does_work: true}, {smi_works_inside: true},
        {mentions: 'computeCapability: \d'}, {reporter_says: '\b(although|though|but|while) (cupy|(py)?torch) (\w+ ){0,2}work'}, {hosted: known, smi_works: true}]
    - use: install-fitting-onnxruntime
      when: {gpu_library: onnxruntime, outside_python: false}
    - use: library-lacks-cuda
      unless: {onnxruntime_fault: known}
    - use: install-cuda-for-tensorflow
      when: [{tensorflow: '>=2.14'}, {tensorflow_predates_gpu: true}, {mentions: 'Could not (load dynamic|find cuda)|Cannot dlopen'}]
      unless: [{gpu_seen: true}, {os: windows, tensorflow: '>=2.11'}]
    - id: default-torch-is-for-cpu
      use: install-fitting-torch
      text: If it runs on torch, a plain `pip install` on Windows gives one without CUDA (`torch.version.cuda` is then `None`).
      when: [{os: windows, gpu_library: torch}, {os: windows, reporter_says: 'requirements\.txt'}]
      unless:
        - {gpu_library: [ollama, llama-cpp-python, llamacpp, ctranslate2, onnxruntime, jax, paddle, tensorflow, dlib]}
        - {native_program: true}
        - {torch_build: cuda}
        - {cuda_available: true}
        - {gpu_seen: true}
    - id: torch-misfits-driver
      use: install-fitting-torch
      text: The torch in the program's own environment may be a CPU-only build, or one for a newer CUDA than the driver (`torch.cuda.is_available()` is then false there).
      when: {gpu_library: torch}
      unless: [{os: windows}, {jetson: true}, {hosted: known, elsewhere: false}, {torch_build: cuda, driver_supports_runtime: true}, {cuda_available: true}, {gpu_seen: true}, {framework: vllm}]
    - id: environment-has-cpu-torch
      when: {reporter_says: '\b(globally|system.wide|outside (of )?the \w*env)', mentions: '\bvenv\b|virtual ?env|conda env'}
      unless: {gpu_library: [ollama, llama-cpp-python, llamacpp, onnxruntime, jax, paddle, tensorflow]}
      likely: {mentions: env}
      text: The program's environment has packages of its own, and its torch may be a CPU-only build.
      fix: 'Run this inside it. If it prints `None`, install a CUDA build from [pytorch.org](https://pytorch.org/get-started/locally/) there:'
      command: python -c "import torch; print(torch.version.cuda)"
    - id: app-lacks-cuda-libraries
      when: [{transcribing: true}, {os: windows, reporter_says: 'transcri|subtitle|\bocr\b'}]
      unless: [{gpu_library: known}, {os: [linux, wsl]}, {jetson: true}, {native_program: true, transcribing: false}, {transcribing: false, mentions: 'requirements\.txt|\.py\b'}]
      likely: {reporter_says: 'whisper|transcri|subtitle|\bocr\b', runs_from_source: false}
      text: A program built on CTranslate2 or ONNX Runtime falls back to the CPU when it finds no CUDA libraries.
      fix: Most now need CUDA 12 and cuDNN 9 on the `PATH`; CUDA 11 or 13 does not count. The program's log says which is missing.
    - id: cpu-edition-installed
      when: [{reporter_says: '\A[^\n]*(\b(gpu|cuda\d*|cpu)\b|显卡)'}, {gpu_left_idle: true, runs_slowly: true}, {gpu_load_is_zero: true, runs_slowly: true}, {os: windows}, {nvidia_named: true}]
      unless: [{gpu_library: known}, {framework: [native, cupy, tensorrt]}, {native_program: true}, {outside_python: true}, {gpu_seen: true}, {cuda_available: true},
        {packaged_app: true}, {message_posted: true}, {jetson: true}, {hosted: known, elsewhere: false},
        {runs_from_source: false, reporter_says: '\w\.exe\b|pre.?(built|compiled)|\bbinary\b'},
        {speaks_of_an_error: true, gpu_is_the_subject: false, gpu_left_idle: false, gpu_not_found: false, runs_slowly: false}]
      text: If it takes no GPU memory and is written in Python, its framework is most often installed without CUDA.
      fix: >-
        If `torch.cuda.is_available()` is false in its environment, install a [CUDA build of torch](https://pytorch.org/get-started/locally/).
        With ONNX Runtime, uninstall both editions, then install only `onnxruntime-gpu`. With TensorFlow, the first lines
        of the log name the library that it misses.
      variants:
        # There, `default-torch-is-for-cpu` has the step for torch.
        - when: {os: windows, reporter_says: 'requirements\.txt'}
          text: If it runs on ONNX Runtime, that may be installed in its CPU edition.
          fix: Uninstall `onnxruntime` and `onnxruntime-gpu`, then install only the latter.
        # ONNX Runtime is for inference.
        - when: {reporter_says: '\btrain|训练'}
          fix: >-
            If `torch.cuda.is_available()` is false in its environment, install a [CUDA build of torch](https://pytorch.org/get-started/locally/).
            With TensorFlow, the first lines of the log name the library that it misses.
    # Only the project's config says that it is TensorFlow, so the reporter may not know that.
    - id: applications-tensorflow-lacks-cuda
      last_resort: true
      when: {gpu_library: tensorflow, reporter_says: '\A[^\n]*(\b(gpu|cuda|cpu)\b|显卡)'}
      unless: [{mentions: 'tensorflow|keras|\btf[. ]?\w'}, {gpu_seen: true}]
      text: This program runs on TensorFlow, which takes the CPU if it cannot load the CUDA and cuDNN that it was built for.
      fix: >-
        Look in the log's first lines for `Could not load dynamic library`, and install the
        [versions for that TensorFlow](https://www.tensorflow.org/install/source#gpu). A newer CUDA does not stand in for an older one.
    - id: device-never-chosen
      when:
        - {gpu_library: torch, cuda_available: true}
        - {gpu_library: torch, gpu_seen: true}
        - {gpu_library: torch, torch_build: cuda, os: windows}
        - {gpu_library: torch, torch_build: cuda, driver_supports_runtime: true}
      unless: [{app: [comfyui, webui, vllm, sglang]}, {ray: true}, {cuda_available: false}]
      text: Torch sees the GPU, but uses it only when told to.
      fix: Set the program's device option to `cuda`, or move the model and its inputs with `.to("cuda")`.
      variants:
        - unless: [{cuda_available: true}, {gpu_seen: true}]
          text: The program may run in another environment than this CUDA build of torch, or not be told to use the GPU.
          fix: Start it with the Python in which `torch.cuda.is_available()` is true, and set its device option to `cuda`.
    - use: tensorflow-for-cpu
      when: {gpu_is_the_subject: true}
      # The build for the CPU would refuse such a placement.
      unless: {mentions: 'tf\.device\(.{0,12}gpu'}
    - id: tensorflow-placement-unchecked
      when: [{gpu_library: tensorflow, gpu_is_the_subject: true, mentions: 'tensorflow|keras|\btf[. ]?\w'}, {gpu_library: tensorflow, gpu_not_found: true, mentions: 'tensorflow|\btf ?\d'}]
      unless: {reporter_says: '\A[^\n]*\b(ops?|operat\w+|kernels?)\b'}
      text: TensorFlow either has not loaded CUDA, or uses the GPU and leaves it waiting for input.
      fix: >-
        If `tf.config.list_physical_devices("GPU")` is empty, the lines at import name the missing library. Otherwise watch
        `nvidia-smi -l 1` during a run: with Python listed and a low load, use larger batches and `prefetch`.
      variants:
        - when: [{tensorflow_sessions: true}, {tensorflow: '<2'}]
          text: TensorFlow takes the CPU if it cannot load the CUDA and cuDNN that it was built for.
          fix: >-
            Run `tf.test.is_gpu_available()` in the program's environment. If it is false, its log names what is missing;
            if it is true, watch `nvidia-smi -l 1` during a run.
        - when: {gpu_not_found: true}
          text: TensorFlow lists no GPU if it cannot load the CUDA and cuDNN that it was built for.
          fix: The lines at import name what is missing. Its official `-gpu` images have it all.
    - id: task-manager-misleads
      when: {mentions: 'task ?manager|任务管理器', gpu_library: known}
      unless: {reporter_says: '\b(stops|stopped) using'}
      likely: [{gpu_seen: true}, {cuda_available: true}]
      text: Task Manager's GPU graph leaves out CUDA work, so the GPU may be in use after all.
      fix: Watch `nvidia-smi -l 1` during a run instead.
  asks:
    - use: environment
      when: {gpu_library: [torch, jax, paddle]}
      unless: [{gpu_seen: true}, {cuda_available: true}]
    - id: start-up-log
      when: [{nvidia_named: true}, {reporter_says: '\A[^\n]*(\b(gpu|cuda|cpu)\b|显卡)'}]
      unless: [{gpu_library: known}, {gpu_seen: true}, {cuda_available: true}, {message_posted: true}, {outside_python: true},
        {mentions: '\d:\d\d\S* .{0,8}\bINFO\b'}]
      text: how you installed and started it, the first lines that it prints, and the output of `nvidia-smi`.
      variants:
        - when: [{smi_works: true}, {reporter_says: nvidia-smi}, {jetson: true}]
          text: the first lines that the program prints, and the versions of its GPU libraries.
  sources:
    - https://github.com/abetlen/llama-cpp-python/issues/787
    - https://github.com/ollama/ollama/issues/10848
    - https://github.com/gokayfem/ComfyUI_VLM_nodes/issues/71
  examples:
    ignore: ['It is very slow and only uses the CPU, since this laptop has no GPU.']

- id: gpu-found-but-idle
  category: other
  title: The program has found the GPU, and may only leave it waiting
  fallback: true
  refines: [gpu-goes-unused]
  when: [{gpu_in_use: true}, {gpu_does_work: true}, {gpu_seen: true, gpu_library: tensorflow}]
  unless:
    # These take GPU memory and still run a part of the model on the CPU.
    - {gpu_library: [ollama, llama-cpp-python, llamacpp, ctranslate2, onnxruntime, dlib]}
    - {app: [comfyui, webui]}
    - {gpu_not_found: true}
    - {cuda_available: false}
    - {torch_build: cpu}
    - {lost_over_time: true}
    - {after_suspend: true}
    - {reporter_says: '\A[^\n]*\b(ops?|operat\w+|kernels?)\b'}
  causes:
    - id: task-manager-misleads
      when: [{mentions: 'task ?manager|任务管理器'}, {os: windows}, {screenshot: true}]
      unless: [{os: linux}, {hosted: known}, {mentions: '\dMiB /'}]
      proven: {mentions: 'task ?manager|任务管理器'}
      text: Windows' Task Manager leaves out CUDA work, so the GPU may be busier than it looks.
      fix: Watch `nvidia-smi -l 1` during a run instead.
    - id: run-differs-from-check
      when: {gpu_in_use: false, gpu_does_work: false}
      text: If `nvidia-smi` does not list the process during a run, that run does not see the GPU.
      fix: Print `tf.config.list_physical_devices("GPU")` in the script itself. `CUDA_VISIBLE_DEVICES` need not be set, and hides the GPU if it is empty or `-1`.
      unless: [{tensorflow: '<2.1'}, {tensorflow_sessions: true}]
    - id: cpu-work-dominates
      # Whoever has posted this has made the check, and asks about the project's speed.
      unless: {mentions: ' C +\S*python\S* +\d{3,}MiB'}
      text: With the process on the GPU and a low load, most of the time goes into work on the CPU, which no reinstall changes.
      fix: Time the model's call apart from loading, preprocessing and postprocessing. A small model or a small batch gains little from a GPU.
      variants:
        - when: {gpu_library: tensorflow, mentions: '\.predict\('}
          unless: [{tensorflow: '<2'}, {tensorflow_sessions: true}]
          fix: Each `predict()` has a fixed cost, so in a loop call `model(x)` inside a `tf.function`. A small model or a small batch gains little from a GPU.
  sources: [https://github.com/DeepLabCut/DeepLabCut/issues/964, https://github.com/lufficc/SSD/issues/80]
  examples:
    match: ["Why does training not use my GPU?\nUsing CUDA device0 _CudaDeviceProperties(name='GeForce RTX 2080')"]
    ignore: ['Why does training not use my GPU? It is an RTX 2080.']

# These programs do not start on a torch without CUDA unless they are told to.
- id: add-on-runs-on-cpu
  category: install.no-device
  title: The node or extension may bring a runtime of its own that has no CUDA
  fallback: true
  refines: [gpu-goes-unused]
  when: {app: [comfyui, webui], gpu_library: torch, reporter_says: '\b(th(is|e) (custom )?(node|extension)|insightface)\b'}
  unless: [{torch_build: cpu}, {cuda_available: false}, {gpu_not_found: true}, {mentions: '--(use-)?cpu\b|skip-torch-cuda-test'}]
  causes:
    - id: add-on-has-cpu-onnxruntime
      text: Many of them, such as those for faces and poses, run on ONNX Runtime, whose plain package is for the CPU.
      fix: >-
        If the program's own Python has `onnxruntime`, uninstall it and `onnxruntime-gpu` there, then install only `onnxruntime-gpu`.
        Also look for a device or provider among the add-on's settings.
  sources: [https://github.com/Comfy-Org/ComfyUI/issues/10679, https://github.com/Gourieff/comfyui-reactor-node/issues/283]
  examples:
    match: ['In ComfyUI, why does this node not use my GPU?']
    ignore: ['Why does ComfyUI not use my GPU?']

- id: integrated-gpu-chosen
  category: other
  title: The program takes Windows' default graphics adapter
  fallback: true
  refines: [gpu-goes-unused]
  when: {os: windows, reporter_says: '\b(uses?|using|picks?|runs? on) (the |my )?(integrated|intel (u?hd|iris|graphics|gpu)|igpu)'}
  unless: [{gpu_library: known}, {runs_from_source: true}]
  causes:
    - id: other-adapter-chosen
      text: CUDA never runs on an integrated GPU, but Vulkan and DirectX can take that one by default.
      fix: >-
        Choose the NVIDIA card's number in the program's own settings. Or set "High performance" in Windows' graphics settings
        for the executable that does the work, which may not be the one that you start.
  sources: [https://github.com/k4yt3x/video2x/issues/760, https://github.com/iperov/DeepFaceLab/issues/5410]
  examples:
    match: ['Why does it not use my GPU? On Windows 11 it picks the integrated one.']
    ignore: ['Why does torch not use my GPU? On Windows 11 it picks the integrated one.']

- id: video-unpacked-on-cpu
  category: other
  title: It is still extracting the video's frames, which is work for the CPU
  fallback: true
  refines: [gpu-goes-unused]
  when: {cpu_stage_shown: true}
  unless: [{gpu_library: known}, {gpu_not_found: true}]
  causes:
    - id: gpu-starts-later
      text: An idle GPU is normal at that stage.
      fix: Once the frames are being processed, watch `nvidia-smi -l 1`, since Task Manager's usual graphs leave out such work. A short clip gets there sooner.
  sources: [https://github.com/k4yt3x/video2x/issues/637, https://github.com/k4yt3x/video2x/issues/190]
  examples:
    match: ['Why does it not use my GPU? It has been extracting the frames for ten minutes.']
    ignore: ['Why does it not use my GPU? It has been upscaling the frames for ten minutes.']

# Silent by itself. Where the versions prove why, the report needs no other complaint.
- id: torch-sees-no-gpu-told
  category: install.no-device
  title: Torch sees no GPU
  fallback: true
  priority: -2
  match:
    - pattern: 'is_available(\(\))?\W* (is|returns?|returned|gives|prints|shows|says) (still |always )?\W?false'
      line: 'torch.cuda.is_available() is False, and training is slow.'
      context: 'I have driver 470.82.01 and torch 2.1.0+cu121.'
      unconfirmed: true
  when: [{driver_supports_runtime: false}, {torch_build: cpu, nvidia_named: true}]
  unless: {ended_in: known}
  examples:
    ignore: ['torch.cuda.is_available() is False on the login node, as expected. I have driver 550.54 and torch 2.1.0+cu121.']

- id: container-loses-gpu
  category: install.no-device
  title: The container has lost its access to the GPU
  priority: 3
  refines: [no-gpu-visible, no-driver-visible, gpu-goes-unused]
  when:
    - {container: true, mentions: 'NVML: Unknown Error'}
    - {container: true, lost_over_time: true}
  unless: {os: [windows, wsl, macos]}
  causes:
    - use: container-lost-gpu
      proven: {lost_over_time: true}
    - id: toolkit-skips-cgroups
      text: The container toolkit leaves out the device permissions, if it fails from the start.
      fix: Unless Docker is rootless, set `no-cgroups = false` in the host's `/etc/nvidia-container-runtime/config.toml`.
  sources: [https://github.com/NVIDIA/nvidia-container-toolkit/issues/48, https://github.com/ollama/ollama/issues/4604]
  examples:
    match: ["In Docker it works for a few hours, until I restart the container.\nRuntimeError: No CUDA GPUs are available"]
    ignore: ["I run it in Docker.\nRuntimeError: No CUDA GPUs are available"]

- id: driver-update-half-done
  category: install.driver-mismatch
  title: An update has left the driver's kernel module behind
  refines: [gpu-goes-unused, no-gpu-visible]
  when:
    - {log_shown: false, reporter_says: 'nvidia-smi[^.\n]{0,60}\b(driver|nvml)\b[^.\n]{0,30}(mismatch|not match|n.t match)'}
    - {log_shown: false, smi_works: false, reporter_says: '\b(new|newer|older|previous) kernel|kernel (was )?(updat|upgrad)|内核(升级|更新)', mentions: 'nvidia-smi'}
  unless: [{os: [windows, wsl]}, {container: true}]
  causes:
    - id: driver-updated-in-place
      when: {reporter_says: 'mismatch|(not|n.t) match'}
      proven: {reporter_says: 'nvidia-smi'}
      text: The old module is still loaded, under the new libraries.
      fix: Reboot once the running jobs are done. The Python environment is not at fault.
      changes: reboot
    - id: driver-missed-kernel-update
      proven: {reporter_says: '(older|previous) kernel|nvidia-smi[^.\n]{0,40}(\bfail|not\b|n.t\b)'}
      text: The module was not built for the new kernel.
      fix: Install this kernel's headers, then the driver from your distribution's packages, which follow later updates. Then reboot.
  sources: [https://github.com/oddmario/NVIDIA-Ubuntu-Driver-Guide/issues/4, https://github.com/GoogleCloudPlatform/compute-gpu-installation/issues/25]
  examples:
    match: ['Why is my GPU not detected since the new kernel? nvidia-smi fails too.']
    ignore: ['Why is my GPU not detected? nvidia-smi fails too.']

- id: driver-said-too-old
  category: install.driver-too-old
  title: The driver is older than this torch build needs
  refines: [gpu-goes-unused, no-gpu-visible, no-driver-visible]
  when: {log_shown: false, gpu_library: torch, reporter_says: '\b(warns?|says|complains)\b[^.\n]{0,30}\bdriver\b[^.\n]{0,24}too old'}
  causes:
    - id: build-for-older-cuda
      text: Builds for CUDA 12 need driver 525, and those for CUDA 13 need 580.
      fix: >-
        Install a torch for the CUDA that `nvidia-smi` shows, or an older one, from
        [pytorch.org](https://pytorch.org/get-started/previous-versions/). That takes no new driver; `cu118` runs on 470.
  sources: [https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html]
  examples:
    match: ['Torch says that my driver is too old, and it does not use the GPU. Why?']
    ignore: ['My driver is new, and torch does not use the GPU. Why?']
