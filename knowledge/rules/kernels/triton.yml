- id: triton-module-missing
  category: build.jit
  title: Triton is not installed
  priority: 1
  match:
    - pattern: '(Error|SageAttention): No module named .triton[^.\w]'
      line: "ModuleNotFoundError: No module named 'triton'"
      seen_in: Comfy-Org/ComfyUI#6992
    - pattern: 'No matching distribution found for triton\b[^-_]'
      line: "ERROR: No matching distribution found for triton==2.1.0"
      seen_in: 'pip: provoked'
  # xFormers prints this traceback on every start without Triton, and carries on.
  unless: [{os: macos}, {traceback_shows: '_is_triton_available'}]
  causes:
    - use: install-fitting-triton
      when: [{os: known}, {triton_command: known}]
    - id: no-triton-for-windows
      text: The `triton` package exists only for Linux.
      fix: On Windows, install the `triton-windows` release for your torch in its place, into the program's own Python.
      unless: [{os: known}, {triton_command: known}]
    - use: without-sage-attention
      text: Only SageAttention needs it here, and that is just a speed-up.
      when: {sage_attention: true}
  sources: [https://github.com/woct0rdho/triton-windows]
  examples:
    ignore:
      - "A matching Triton is not available.\nError caught was: No module named 'triton'"

- id: triton-windows-finds-no-tools
  category: build.host-compiler
  title: Triton finds no C compiler or Windows SDK
  priority: 1
  warnings: true
  match:
    - pattern: 'Failed to find (MSVC|Windows SDK)\b'
      line: 'Failed to find MSVC.'
      context: 'triton-windows fails on my GPU'
      seen_in: woct0rdho/triton-windows#78
  when: {mentions: 'triton'}
  causes:
    - id: build-tools-missing
      text: The Visual Studio Build Tools or their Windows SDK are missing.
      fix: Install "Desktop development with C++", with MSVC and the SDK for your version of Windows, and open a new terminal.
    - id: wheel-without-compiler
      text: '`triton-windows` brings its own compiler from 3.2.0.post13, which is enough for SageAttention.'
      fix: Upgrade to the newest release of it in the series for your torch.
      changes: update
  sources: [https://github.com/woct0rdho/triton-windows]
  examples:
    ignore:
      - 'node-gyp: Failed to find MSVC'

- id: triton-kernel-needs-ampere
  category: usage.unsupported-feature
  title: Triton cannot compile this kernel for a GPU older than the RTX 30
  priority: 1
  match:
    - pattern: 'IndexError: map::at'
      line: 'IndexError: map::at'
      context: 'File "triton/backends/nvidia/compiler.py", line 286, in make_llir'
      seen_in: state-spaces/mamba#361
  when: {mentions: 'triton|mamba'}
  unless: {capability: '>=8.0'}
  summary: This is how its float32 matrix products fail on a T4 or an RTX 20.
  causes:
    - id: tf32-by-default
      text: Triton uses TF32 by default, which those GPUs lack.
      fix: Run with {{env:TRITON_F32_DEFAULT=ieee}}.
      changes: TRITON_F32_DEFAULT=ieee
    - id: kernel-is-optional
      text: The kernel was written for newer GPUs.
      fix: Turn off the project's option for its Triton or fused kernels, or run on an RTX 30, A100 or newer.
  asks: [gpu-model]
  sources: [https://github.com/goombalab/hydra/issues/10, https://github.com/triton-lang/triton/issues/4813]
  examples:
    ignore:
      - "My parser fails:\nIndexError: map::at"

- id: triton-dropped-gpu
  category: usage.unsupported-feature
  title: This Triton no longer supports your GPU
  refines: [kernel-compilation-failed]
  when:
    - {capability: '>=7.0,<8.0', torch: '>=2.7', mentions: 'PassManager::run failed'}
    - {capability: '>=7.0,<8.0', packages: {triton: '>=3.3'}, mentions: 'PassManager::run failed'}
  summary: Triton 3.3, which came with torch 2.7, dropped compute capability {{capability}}.
  causes:
    - use: without-sage-attention
      when: {sage_attention: true}
    - id: back-to-triton-3-2
      text: Triton 3.2 is the last release for this GPU.
      fix: Install `triton==3.2.0` (on Windows, `"triton-windows<3.3"`), which goes with torch 2.6.
      changes: downgrade
    - install-skip-compile
  sources: [https://github.com/woct0rdho/triton-windows]
  examples:
    match:
      - "torch 2.7.1+cu126 on a Tesla T4 GPU\nRuntimeError: PassManager::run failed"
    ignore:
      - "torch 2.7.1+cu126 on an RTX 4090\nRuntimeError: PassManager::run failed"

- id: triton-windows-cannot-load
  category: build.jit
  title: Triton's library does not load on Windows
  priority: 2
  match:
    - pattern: 'DLL load failed while importing (?P<module>libtriton|cuda_utils|__triton_launcher)'
      line:
        - 'ImportError: DLL load failed while importing libtriton: A dynamic link library (DLL) initialization routine failed.'
        - 'ImportError: DLL load failed while importing cuda_utils: The specified module could not be found.'
      seen_in: woct0rdho/triton-windows#64
  causes:
    - id: old-visual-c-runtime
      text: The Visual C++ runtime is too old.
      fix: >-
        Install the latest Visual C++ Redistributable. Conda and embedded Pythons have their own `msvcp140.dll` and
        `vcruntime140*.dll`, so copy the new ones from `System32` over those.
      when: {module: libtriton}
    - id: cache-from-other-python
      text: Its cache holds a module that was compiled for another Python.
      fix: Delete `%USERPROFILE%\.triton\cache` and the `torchinductor_*` folder in `%TEMP%`.
      unless: {module: libtriton}
    - id: libs-from-other-python
      text: The `include` and `libs` folders of an embedded Python are from another Python version.
      fix: Replace them with those of the same minor version.
      unless: {module: libtriton}
  sources: [https://github.com/woct0rdho/triton-windows]
  examples:
    ignore:
      - 'ImportError: DLL load failed while importing cv2'

- id: triton-kernel-fails-on-volta
  category: usage.unsupported-feature
  title: Triton cannot compile this kernel for a GPU from before Ampere
  priority: 2
  match:
    - pattern: 'Failed to compute parent layout for slice layout'
      line: 'LLVM ERROR: Failed to compute parent layout for slice layout.'
      seen_in: vllm-project/vllm#17449
    - pattern: 'mma -> mma layout conversion'
      line: 'Assertion `!(srcMmaLayout && dstMmaLayout && !srcMmaLayout.isAmpere()) && "mma -> mma layout conversion is only supported on Ampere"'' failed.'
      seen_in: vllm-project/vllm#5533
  unless: {capability: '>=8.0'}
  explains: [worker-vanished, worker-error-not-shown, worker-aborted]
  causes:
    - id: prefix-kernel-in-use
      when: {app: vllm}
      text: vLLM runs such a kernel for cached prefixes, and for chunked prefill, which a long context turns on.
      fix: >-
        Pass `--no-enable-chunked-prefill --no-enable-prefix-caching` (in older releases, `--enable-chunked-prefill=False`).
        LoRA and MoE layers use Triton too, and these flags do not help them.
      changes: [--no-enable-chunked-prefill, enable_chunked_prefill=False]
    - id: kernel-is-optional
      text: The kernel was written for newer GPUs.
      fix: Turn off the feature that uses it, or run on an RTX 30, A100 or newer.
  sources: [https://github.com/vllm-project/vllm/issues/2729, https://github.com/vllm-project/vllm/issues/8024]
  examples:
    ignore: ['LLVM ERROR: out of memory']

- id: triton-compiler-aborts
  category: build.jit
  title: Triton's compiler crashed on a kernel
  match:
    - pattern: 'mlir::[^\n]*: Assertion '
      line: 'python: llvm/Support/Casting.h:566: decltype(auto) llvm::cast(const From &) [To = mlir::ShapedType, From = mlir::Type]: Assertion `isa<To>(Val)'' failed.'
      context: 'triton==3.2.0 on an H100'
      seen_in: OpenEvaByte/evabyte#8, pytorch/helion#121
  when: {gpu_named: true, mentions: 'triton'}
  # `kernel-compilation-failed` knows more about a pass that fails with an exception.
  unless: [{mentions: 'PassManager::run failed'}, {framework: [tensorflow, jax]}]
  echo_of: [triton-kernel-fails-on-volta]
  explains: [native-crash, worker-vanished, worker-error-not-shown, worker-aborted]
  causes:
    - id: compiler-bug-of-one-release
      text: That is a bug in Triton, which often shows only in some releases and on one GPU generation.
      fix: Install the Triton release that the project was developed with, or else try the one before yours and the one after. If you use `torch.compile`, change torch along with it.
      variants:
        - when: {triton_matches: false}
          text: Torch {{torch}} is tested with Triton {{triton_needed}}, and this is {{triton_version}}.
          fix: 'Try that one first:'
          command: '{{triton_command}}'
  sources: [https://github.com/triton-lang/triton/issues/2779, https://github.com/triton-lang/triton/issues/1669]
  examples:
    ignore: ["My own compiler stops on the GPU dialect.\nopt: Casting.h:566: llvm::cast(const From &) [To = mlir::ShapedType]: Assertion `isa<To>(Val)' failed."]
