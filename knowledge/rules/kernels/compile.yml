# Where torch.compile does not run. It is only a speed-up.
- id: compile-lacks-platform
  category: build.jit
  title: '`torch.compile` in this torch does not run on your Python or system'
  match:
    - pattern: '(Dynamo|torch\.compile) is not supported on Python (?P<needs>3\.\d+)\+'
      line: ['RuntimeError: Dynamo is not supported on Python 3.12+', 'RuntimeError: torch.compile is not supported on Python 3.16+']
      context: 'It runs on my GPU.'
      seen_in: kyutai-labs/moshi#156
    - pattern: '(Windows|Python 3\.\d+\+) not yet supported for torch\.compile'
      line: 'RuntimeError: Python 3.11+ not yet supported for torch.compile'
      context: 'It runs on my GPU.'
      seen_in: tloen/alpaca-lora#448
  when: {gpu_named: true}
  unless: [{os: macos}, {no_gpu: true}]
  causes:
    - id: torch-predates-python
      text: It learns each Python some releases after the rest of torch.
      fix: Upgrade torch, or use an earlier Python.
      unless: {mentions: 'Windows not yet supported'}
      variants:
        - when: {mentions: 'supported on Python 3\.12'}
          fix: Upgrade to torch 2.4 or newer, or use Python 3.11.
        - when: {mentions: 'supported on Python 3\.13'}
          fix: Upgrade to torch 2.6 or newer, or use Python 3.12.
    - id: run-uncompiled
      text: Compiling is only a speed-up.
      fix: Turn off the project's option for it, or take out the `torch.compile` call in the traceback.
  sources: [https://github.com/kyutai-labs/moshi/issues/156, https://github.com/pytorch/pytorch/issues/144048]
  examples:
    ignore:
      - 'Is torch.compile supported on Python 3.12?'
      - 'RuntimeError: Dynamo is not supported on Python 3.12+'

- id: compile-lacks-cpp-compiler
  category: build.host-compiler
  title: '`torch.compile` finds no C++ compiler'
  match:
    - pattern: 'Compiler: cl is not found'
      line: 'RuntimeError: Compiler: cl is not found.'
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.16.0: torch/_inductor/cpp_builder.py'
    - pattern: 'No working C\+\+ compiler found in torch\._inductor'
      line: "torch._inductor.exc.InvalidCxxCompiler: No working C++ compiler found in torch._inductor.config.cpp.cxx: (None, 'g++')"
      context: 'It runs on my GPU.'
      seen_in: 'torch 2.16.0: torch/_inductor/exc.py'
  when: {gpu_named: true}
  unless: [{os: macos}, {no_gpu: true}]
  causes:
    - id: compiler-not-on-path
      text: It compiles C++ while the program runs, for whatever stays on the CPU.
      fix: Install `g++` (`build-essential`, or conda-forge's `gxx`), or point `CXX` at one.
      variants:
        - when: [{mentions: 'Compiler: cl is'}, {os: windows}]
          fix: Install the Visual Studio Build Tools with C++, and start the program from their "x64 Native Tools Command Prompt".
    - use: install-skip-compile
      when: {mentions: 'compiler'}
  sources: [https://pypi.org/project/torch/2.16.0/]
  examples:
    ignore: ['Which C++ compiler does torch.compile use on a GPU?']
