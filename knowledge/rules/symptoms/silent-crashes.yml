# The process ends, and Python prints no error. What it was running tells why.
- id: native-crash
  category: other
  title: The program crashed in native code
  fallback: true
  priority: -1
  match:
    - pattern: 'Segmentation fault ?\(core dumped\)'
      line: 'Segmentation fault (core dumped)'
      context: 'It stops when the torch model goes to the GPU.'
      seen_in: yangchris11/samurai#20
    - pattern: 'Windows fatal exception: access violation'
      line: 'Windows fatal exception: access violation'
      context: 'It stops when the torch model goes to the GPU.'
      seen_in: YanWenKun/ComfyUI-Windows-Portable#123
    - pattern: 'exit code:? \(?(-1073740791|-1073741819|3221226505|3221225477|0xC0000409|0xC0000005)'
      line: 'Process finished with exit code -1073740791 (0xC0000409)'
      context: 'It stops when the torch model goes to the GPU.'
      seen_in: SYSTRAN/faster-whisper#420
  hints:
    - pattern: '\b(segfault|segmentation fault)'
      line: 'I get a segfault when the torch model goes to the GPU.'
    - pattern: '(段错误|闪退)'
      line: 'torch 模型放到 GPU 上就报错闪退'
  when:
    - {gpu_named: true, gpu_library: [torch, ctranslate2]}
    - {torch_build: cuda, engine: torch}
    - {extension: true, engine: torch}
    # A research script names no framework, and is nearly always torch's.
    - {engine: torch, reporter_says: 'cuda|\bgpu', mentions: '\b(train|demo|infer|eval)\w*\.py|\btraining\b|训练'}
  unless:
    - {ended_in: [exception, compiler]}
    - {framework: vllm}
    - {reproducer: true}
    - {no_gpu: true}
    - {wants_cpu: true}
    - {set_to_cpu: true}
    - {programs_nccl: true}
    - {crashed_in_nccl: true}
    - {nccl_option_blamed: true}
    - {reporter_says: '\bNCCL\b[^\n]{0,40}(crash|seg)'}
    - {reporter_says: '\A[^\n]*(\b(linker|compiler|during (the )?build|when building)\b|\bnccl[A-Z])'}
    - {os: macos}
    # An export runs on the CPU.
    - {reporter_says: '\A[^\n]*\bexport'}
    - {gpu_library: [ollama, llamacpp, llama-cpp-python, tensorflow, paddle, onnxruntime, jax]}
  echo_of: [assert.*, fault.*, memory.*, cudnn.*, cublas.*, mathlib.*, install.*, usage.*, hardware.*, nccl.*, build.*, cuda-error,
    worker-crashed, worker-aborted]
  causes:
    - id: decord-imported-early
      when: {mentions: 'decord'}
      text: '`decord` makes CUDA crash when it is imported before torch.'
      fix: Import it last.
    - id: imports-clash
      when: {reporter_says: '\b(when|while|on|at|during) (I )?\W?import|\A[^\n]*\bimport(ing)? '}
      proven: {reporter_says: '\A[^\n]*\bimport(ing)? ', extension: false}
      text: A crash on import comes from that package's compiled libraries, which may clash with those that are loaded already.
      fix: Import it alone in a fresh `python`. If that works, change the order of the imports; if not, reinstall it and what it depends on, all with pip or all with conda.
    - id: crash-in-loader
      when: [{crash_site: loader}, {mentions: 'encountered in worker'}]
      proven: {mentions: 'encountered in worker'}
      changes: num_workers
      text: A library that reads the data may crash in the loader's processes, or on one damaged file.
      fix: Run with `num_workers=0`. If it still crashes, print each file's name before it is read.
    - id: built-for-other-torch
      # Libraries that do not fit each other crash at their first call.
      unless: [{ran_for_a_while: true}, {crash_site: known}, {used_debugger: true, extension: false}, {jetson: true}]
      text: A compiled package may be built for another torch or CUDA than the installed one.
      fix: In a new environment, install exactly the torch that the project names, and only then build its extensions.
      changes: new_environment
    - id: foreign-library-loaded
      # On Jetson, Colab and in images, torch needs the libraries on that path.
      unless: [{ran_for_a_while: true}, {crash_site: known}, {used_debugger: true},
        {jetson: true}, {hosted: known}, {container: true}, {from_source: true}]
      changes: LD_LIBRARY_PATH
      text: A CUDA or cuDNN library of the system may be loaded in place of torch's own.
      fix: Run `unset LD_LIBRARY_PATH` before starting Python.
      variants:
        - when: {os: windows}
          fix: Take CUDA and cuDNN folders off `PATH`, import torch first, and install the latest Visual C++ Redistributable.
  asks:
    - id: fault-handler
      unless: [{mentions: 'Fatal Python error|Current thread 0x|most recent call first'}, {used_debugger: true}]
      text: 'the stack that it prints in a run with:'
      command: '{{env:PYTHONFAULTHANDLER=1}}'
  sources:
    - https://github.com/ge-xing/SegMamba/issues/70
    - https://github.com/mayuelala/FollowYourCanvas/issues/2
    - https://github.com/antgroup/echomimic/issues/121
  examples:
    ignore: ["The tokenizer crashes on this file.\nSegmentation fault (core dumped)"]

- id: whisper-exits-silently
  category: install.missing-library
  title: faster-whisper probably cannot load cuDNN or cuBLAS
  refines: [native-crash, fails-only-on-gpu]
  hints:
    - pattern: '\b(kernel|session|runtime) (\w+ )?(dies|died|crash\w*|restart\w*)'
      line: 'With faster-whisper on my GPU it fails, and the kernel dies.'
    - pattern: '\b(restart\w*|crash\w*|kills?) (the |my )?kernel'
      line: 'With faster-whisper on my GPU it fails, and restarts the kernel.'
    - pattern: '\b(exits?|quits?|stops?|closes?|crash(es)?|terminates?) (\w+ ){0,2}(silently|without (any |an )?(error|message|output|warning))'
      line: 'With faster-whisper on my GPU it fails: it exits without any error.'
    - pattern: '(-1073740791|3221226505|0xC0000409|闪退)'
      line: 'With faster-whisper on my GPU it fails, and returns 0xC0000409.'
  when: {gpu_library: ctranslate2, gpu_named: true}
  unless: [{ended_in: [exception, compiler]}, {no_gpu: true}, {wants_cpu: true}, {os: macos}]
  summary: CTranslate2 loads them at the first transcription and aborts if it cannot, which notebooks and IDEs do not show.
  causes:
    - id: cudnn-not-found
      text: cuDNN is missing, or is another major version than this CTranslate2 needs.
      fix: >-
        Upgrade `ctranslate2`, and put cuBLAS for CUDA 12 and cuDNN 9 on the library path (`PATH` on Windows). Release 4.4
        needs cuDNN 8 instead.
    - id: crash-on-unloading
      text: If the transcript is complete, it crashes only while the model is freed.
      fix: Keep the model in a global variable, or pass `temperature=0`.
  asks:
    - id: terminal-output
      text: the last lines of a run in a plain terminal, which name the library.
  sources: [https://github.com/SYSTRAN/faster-whisper/issues/253, https://github.com/SYSTRAN/faster-whisper/issues/1081]
  examples:
    ignore: ['With faster-whisper the kernel dies, and this laptop has no GPU.']

- id: app-dies-while-loading
  category: memory.host
  title: The machine probably runs out of RAM while a model loads
  fallback: true
  explains: [native-crash]
  match:
    - pattern: '(got prompt|Requested to load \w+|model_type \w+)\s+(\S+>pause\s+)?Press any key to continue'
      line: "got prompt\nPress any key to continue . . ."
      context: 'ComfyUI closes.'
      unconfirmed: true
    - pattern: 'fatal exception: access violation\s+(.*\s+){1,4}?.* in load_torch_file'
      line: "Windows fatal exception: access violation\nStack (most recent call first):\n  File \"comfy\\utils.py\", line 61 in load_torch_file"
      context: 'ComfyUI closes.'
      unconfirmed: true
  hints:
    - pattern: '\b(says|shows?|showed|showing|get|gets|getting|error|crash\w*|then|and|keeps|always) (\w+ ){0,2}\W?reconnecting'
      line: 'ComfyUI crashes on my GPU, and I get Reconnecting.'
    - pattern: '\b(crash\w*|closes?|exits?|quits?|shuts down) (\S+ ){0,6}(silently|without (any |an? )?(other )?(error|message|information|log))'
      line: 'ComfyUI crashes without any error when it loads Flux on my GPU.'
    - pattern: '\b(goes|went|go) (\w+ )?\W?pause\b'
      line: 'ComfyUI crashes on my GPU: it just goes into pause.'
    - pattern: '\A[^\n]*portable>pause'
      line: 'ComfyUI_windows_portable>pause'
      context: 'It crashes on my GPU.'
      in_title: true
    - pattern: '0xc000012d'
      line: 'ComfyUI crashes on my GPU with 0xc000012d.'
  when: {app: [comfyui, webui]}
  unless: [{ended_in: [exception, compiler]}, {os: macos}]
  summary: A model passes through RAM on its way to the GPU, and the system then ends the program without a message.
  causes:
    - id: too-little-virtual-memory
      text: RAM and the page file together are too small, even if Task Manager shows RAM to spare.
      fix: Set the Windows page file to 32 GB or more, on a drive with that much free space, and restart. On Linux, add swap.
      changes: page_file
    - id: smaller-weights
      text: The model or its text encoder is too large for this machine.
      fix: Load their fp8 or GGUF editions.
    - id: damaged-model-file
      text: If only one model does it, its file may be damaged.
      fix: Download it again.
  sources: [https://github.com/Comfy-Org/ComfyUI/issues/10992, https://github.com/city96/ComfyUI-GGUF/issues/102]
  examples:
    ignore: ['The chat client crashes on my GPU and says Reconnecting.']
- id: tensorflow-exits-silently
  category: install.missing-library
  title: cuDNN probably cannot load one of its own libraries
  fallback: true
  hints:
    - pattern: '\bkernel (\w+ ){0,3}(dies|died|restarts)'
      line: 'It fails at the first Conv2D, and the kernel appears to have died.'
      context: 'TensorFlow 2.10, Windows 11, RTX 3060'
    - pattern: '(-1073740791|3221226505|0xC0000409)'
      line: 'Process finished with exit code -1073740791 (0xC0000409)'
      context: 'It fails after Loaded cuDNN version 8400, with TensorFlow 2.9 on Windows 11.'
  # cuDNN 8 loads its parts at the first convolution or recurrent layer, and aborts if one is missing.
  when: {gpu_library: tensorflow, os: windows, gpu_named: true, mentions: '\bconv|\bcnn\b|lstm|\bgru\b|Loaded cuDNN|epoch'}
  unless: [{ended_in: known}, {no_gpu: true}, {wants_cpu: true}, {tensorflow: '<2.4'}, {tensorflow: '>=2.11'}, {ran_for_a_while: true},
    {reporter_says: '\b(after|more than) (\d+|a few|a handful|several) (of )?(videos|images|files|runs)'}]
  summary: It loads them when a layer first needs them and aborts if it cannot, which notebooks and IDEs do not show.
  causes:
    - id: zlib-missing
      unless: [{cudnn: '<8.3'}, {mentions: 'zlibwapi'}]
      text: From release 8.3, cuDNN needs `zlibwapi.dll`, which it does not bring.
      fix: Put the 64-bit `zlibwapi.dll` into CUDA's `bin` folder, or use cuDNN 8.1, which TensorFlow is built for.
    - id: cudnn-parts-missing
      text: Only some of cuDNN's DLLs are on the `PATH`.
      fix: Copy all of them from one download into CUDA's `bin` folder, and restart the notebook or IDE.
  asks:
    - id: terminal-output
      text: the last lines of a run in a plain terminal, which name the library.
  sources: [https://github.com/microsoft/vscode-jupyter/issues/9157]
  examples:
    ignore: ['It fails while pandas reads my file: the kernel dies. TensorFlow 2.10, Windows 11, RTX 3060']
