- id: flash-attention-missing
  category: other
  title: The code needs FlashAttention, and cannot import it
  match:
    - pattern: '\bFLASH_ATTN_2_AVAILABLE[\s^~]*AssertionError'
      line: "    assert FLASH_ATTN_2_AVAILABLE\n           ^^^^^^^^^^^^^^^^^^^^^^\nAssertionError"
      seen_in: Wan-Video/Wan2.1#40
    - pattern: '\A[^\n]*assert FLASH_ATTN_2_AVAILABLE'
      line: 'assert FLASH_ATTN_2_AVAILABLE'
      in_title: true
      seen_in: Wan-Video/Wan2.1#40
    - pattern: 'No module named .?flash_attn[^.\w]'
      line: "ModuleNotFoundError: No module named 'flash_attn'"
      seen_in: 'Python 3.11: provoked'
    - pattern: 'FlashAttention\d has been toggled on, but it cannot be used'
      line: 'ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed.'
      seen_in: 'transformers 4.46.3: transformers/modeling_utils.py'
    - pattern: 'not found in your environment: flash_attn'
      line: 'ImportError: This modeling file requires the following packages that were not found in your environment: flash_attn.'
      seen_in: 'transformers 5.27.1: transformers/dynamic_module_utils.py'
    - pattern: 'Error: Flash.?Att(ention|n)\S* is not (available|installed)'
      line: 'AssertionError: Flash Attention is not available, but is needed for dense attention'
      seen_in: hiyouga/LlamaFactory#5080
    - pattern: 'name .(flash_attn_\w+|_flash_supports_window_size). is not defined'
      line: 'NameError: name ''flash_attn_varlen_func'' is not defined'
      unconfirmed: true
  ignore:
    - pattern: '(warn|consider installing|falling back|not available on CPU)'
      line: "flash-attention package not found, consider installing for better performance: No module named 'flash_attn'."
  echo_of: [build.*, install.*, kernel-package-build-failed, kernel-build-takes-hours]
  summary:
    - when: {capability: '<8.0'}
      text: Installing it will not help, since it needs compute capability 8.0 and {{gpu|this GPU}} has {{capability}}.
  causes:
    - id: installed-but-unloadable
      text: '`flash-attn` is installed, so it is in another environment or was built for another torch.'
      fix: 'This shows the real error; run it with the Python that fails:'
      command: python -c "import flash_attn"
      when: [{packages: {flash-attn: known}}, {reporter_says: '(already|have|I) installed flash|flash\S* is (already )?installed'}]
      unless: {capability: '<8.0'}
    - use: flash-attention-wheel
      text: It is not installed with the other requirements, and a prebuilt wheel saves hours of compiling.
      unless: [{no_gpu: true}, {packages: {flash-attn: known}}]
    - use: without-flash-attention
      likely: [{os: windows}, {app: comfyui}, {mentions: 'has been toggled on'}, {traceback_shows: 'transformers[\\/]+modeling_utils'}]
  sources: [https://github.com/tdrussell/diffusion-pipe/issues/126]
  examples:
    ignore:
      - 'FLASH_ATTN_2_AVAILABLE = True'

- id: flash-attention-without-kernels
  category: install.abi-mismatch
  title: flash-attn is installed without its compiled part
  priority: 3
  match:
    - pattern: 'No module named .flash_attn_2_cuda'
      line: "ModuleNotFoundError: No module named 'flash_attn_2_cuda'"
      seen_in: kijai/ComfyUI-Florence2#23
  explains: [extension-never-built]
  causes:
    - id: remove-broken-flash-attention
      text: Libraries import it whenever it is installed, whichever attention you choose, and most do without it.
      fix: 'Remove it:'
      command: python -m pip uninstall -y flash-attn
    - use: flash-attention-wheel
      text: If you need it, a prebuilt wheel has that part.
  sources: [https://github.com/kijai/ComfyUI-Florence2/issues/23]
  examples:
    ignore: ['import flash_attn_2_cuda as flash_attn_cuda']

- id: kernel-build-takes-hours
  category: other
  title: pip is compiling the package, which takes hours
  priority: 1
  match:
    - pattern: '(stuck|hang\w*|freez\w*|frozen|forever|too long|too slow) (\w+ ){0,3}\W?(build|install|compil)\w* (wheels? )?(for |of |the )?\W?(?P<package>flash.?att(?:ention|n)|xformers|mamba.ssm|causal.conv1d)'
      line:
        - 'It is stuck at Building wheel for flash-attn (setup.py)'
        - 'pip hangs when installing mamba-ssm'
      seen_in: ZeyueT/AudioX#21
    - pattern: '(build|install|compil)\w* (wheels? )?(for |of |the )?\W?(?P<package>flash.?att(?:ention|n)|xformers|mamba.ssm|causal.conv1d)\W* (\S+ ){0,3}(stuck|hangs|freezes|forever|never (ends|finishes)|for (over |\w+ )?\w* ?hours|too long|(very|too|so) slow)'
      line: 'Installing flash-attn takes forever on my machine.'
      unconfirmed: true
    - pattern: '(?P<package>flash.?att(?:ention|en|n))\W* (\w+ ){0,2}(keeps (on )?(build|compil)ing|(build|install|compil)\w* (\w+ ){0,2}(stuck|hangs|forever|never (ends|finishes)|hours?\b))'
      line:
        - 'flash_attn keeps building, what is wrong?'
        - 'The flash attention build is stuck.'
      seen_in: Wan-Video/Wan2.1#38
    - pattern: '\A[^\n]*building wheels? [^\n]*(?P<package>flash.?attn|xformers|mamba.ssm)[^\n]*(stuck|forever|much time|long time|slow|(not|n.?t) finish)'
      line: 'Building wheel for flash-attn (setup.py) ...(Stuck)'
      in_title: true
      seen_in: adithya-s-k/omniparse#36
    - pattern: '(?P<package>flash.?att(?:ention|n))\S{0,6} ?(安装|编译)\S{0,8}(卡住|卡死|很慢|太慢|很久)'
      line: 'flash-attn 安装一直卡住'
      unconfirmed: true
  echo_of: [build.*, memory.host]
  summary: It is probably not stuck. No prebuilt wheel fitted this torch and Python, or GitHub was out of reach, and pip shows no progress.
  causes:
    - use: flash-attention-wheel
      unless: {package: [xformers, mamba-ssm, mamba_ssm, causal-conv1d, causal_conv1d]}
    - id: wheel-for-this-torch
      text: A prebuilt wheel needs no compiling.
      fix: Install the wheel of {{package}} from its GitHub releases whose name has your torch, CUDA and Python.
      when: {package: [xformers, mamba-ssm, mamba_ssm, causal-conv1d, causal_conv1d]}
      variants:
        - when: {package: xformers}
          fix: Install the xFormers release made for your torch from the same index as torch, with `--only-binary xformers`.
    - id: compile-in-parallel
      text: If you must compile, `ninja` uses all cores, and too many jobs exhaust the RAM.
      fix: Install `ninja`, run {{env:MAX_JOBS=4}}, and add `-v` to pip to watch it progress.
      variants:
        - when: {reporter_says: '\b(swap|ram|memory|unresponsive|ssh)\b|死机|内存'}
          text: Each compiler job takes several GB, and one for every core exhausts the RAM.
          fix: If you must compile, do so with {{env:MAX_JOBS=2}}.
          changes: MAX_JOBS
      changes: MAX_JOBS
    - use: without-flash-attention
      unless: {package: [xformers, mamba-ssm, mamba_ssm, causal-conv1d, causal_conv1d]}
  sources: [https://github.com/Dao-AILab/flash-attention]
  examples:
    ignore:
      - 'Building wheel for flash-attn (setup.py) ... done'

- id: kernel-package-build-failed
  category: other
  title: pip found no prebuilt wheel, and compiling failed
  match:
    - pattern: 'Failed (building wheel for|to build) .?(?P<package>flash.attn|mamba.ssm|causal.conv1d)'
      line:
        - 'ERROR: Failed building wheel for causal-conv1d'
        - 'ERROR: Failed building wheel for flash-attn'
      seen_in: googlecolab/colabtools#4950
  echo_of: [build.*, memory.host, install.*, build-without-torch, build-tool-missing, compiler-killed]
  explains: [cuda-build-failed]
  summary:
    - when: {capability: '<8.0', package: [flash-attn, flash_attn]}
      text: It would not run anyway, since it needs compute capability 8.0 and {{gpu|this GPU}} has {{capability}}.
    - when: {os: macos}
      text: '{{package}} is CUDA code, and cannot be built on a Mac.'
  causes:
    - use: flash-attention-wheel
      when: {package: [flash-attn, flash_attn]}
    - id: no-wheel-for-this-torch
      text: '{{package}} has wheels only for some torch versions, and lags behind new ones.'
      fix: >-
        Install a torch for which its GitHub releases have a wheel with your Python and CUDA, then that wheel, or the
        package with `--no-build-isolation`.
      unless: [{package: [flash-attn, flash_attn]}, {os: macos}]
      variants:
        - when: {os: windows}
          text: '{{package}} is published only for Linux, and does not compile unchanged on Windows.'
          fix: Install it in WSL 2.
    - id: built-against-other-torch
      text: pip builds in a separate environment, without your torch or with a newer one.
      fix: 'Build against the installed one:'
      command: python -m pip install --no-build-isolation {{package}}
      changes: --no-build-isolation
      unless: [{os: [windows, macos]}, {capability: '<8.0', package: [flash-attn, flash_attn]}]
    - use: without-flash-attention
      when: {package: [flash-attn, flash_attn]}
  asks:
    - id: first-compiler-error
      text: the first line that holds `error` in the output of `pip install -v`, with the 20 lines around it.
      unless: [{ended_in: known}, {os: [windows, macos]}, {capability: '<8.0'}]
  sources: [https://github.com/Dao-AILab/flash-attention]
  examples:
    ignore:
      - 'ERROR: Failed building wheel for tokenizers'

- id: kernel-wheel-needs-newer-glibc
  category: install.abi-mismatch
  title: This wheel was built on a newer Linux than yours
  priority: 2
  match:
    - pattern: 'GLIBC_(?P<glibc>2\.\d+). not found \([^\n)]*(?P<module>flash_attn|selective_scan|causal_conv1d)'
      line: "ImportError: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.32' not found (required by /usr/lib/python3.10/site-packages/flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so)"
      seen_in: Dao-AILab/flash-attention#1762
  summary: It needs glibc {{glibc}}, and Ubuntu 20.04 has 2.31. Do not replace the system's glibc.
  causes:
    - id: older-wheel
      text: The wheels of flash-attn 2.7.4.post1 for torch 2.6 and older run there.
      fix: 'Install that release:'
      command: python -m pip install --no-build-isolation flash-attn==2.7.4.post1
      when: {module: flash_attn}
      unless: [{torch: '>=2.7'}, {packages: {flash-attn: '<2.8'}}]
    - id: compile-here
      text: A build made on this machine uses its glibc.
      fix: >-
        Reinstall it with `--no-build-isolation --no-cache-dir` and {{env:FLASH_ATTENTION_FORCE_BUILD=TRUE}}, or work in
        an Ubuntu 22.04 container.
      variants:
        - when: {module: [selective_scan, causal_conv1d]}
          fix: >-
            Reinstall it with `--no-build-isolation --no-cache-dir`, with `MAMBA_FORCE_BUILD` and
            `CAUSAL_CONV1D_FORCE_BUILD` set to `TRUE`, or work in an Ubuntu 22.04 container.
  sources: [https://github.com/Eyeline-Labs/FlashDepth/issues/12]
  examples:
    ignore:
      - "node: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by node)"

- id: flash-attention-api-changed
  category: install.abi-mismatch
  title: The code was written for another release of flash-attn
  match:
    - pattern: 'cannot import name .flash_attn_(?P<changed>unpadded)_\w+'
      line: "ImportError: cannot import name 'flash_attn_unpadded_qkvpacked_func' from 'flash_attn.flash_attn_interface'"
      seen_in: HuangLK/transpeeder#38
    - pattern: '(?P<changed>unpad_input)\([^\n]*[\s^~]*ValueError: (too many|not enough) values to unpack'
      line: "    qkv, indices, lengths, longest = unpad_input(qkv, mask)\nValueError: too many values to unpack (expected 4)"
      seen_in: microsoft/LLaVA-Rad#17
  causes:
    - id: functions-renamed
      text: flash-attn 2 renamed these functions.
      fix: Replace `unpadded` with `varlen` in their names, or install `flash-attn==1.0.9`.
      when: {changed: unpadded}
    - id: one-more-value
      text: '`unpad_input` returns five values from flash-attn 2.7, and four before.'
      fix: Unpack the first four and end with `*_`, which works with both.
      when: {changed: unpad_input}
  sources: [https://github.com/mosaicml/composer/issues/3776]
  examples:
    ignore:
      - 'ValueError: too many values to unpack (expected 4)'
