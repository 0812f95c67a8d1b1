- id: apex-release-does-not-fit
  category: other
  title: This apex is too new or too old for the code or for torch
  match:
    - pattern: 'cannot import name .(amp|parallel|fp16_utils). from .apex\b'
      line: "ImportError: cannot import name 'amp' from 'apex' (/usr/lib/python3/dist-packages/apex/__init__.py)"
      seen_in: modelscope/ms-swift#4176
    - pattern: 'No module named .apex\.(amp|parallel|fp16_utils|transformer)\b'
      line: "ModuleNotFoundError: No module named 'apex.parallel'"
      seen_in: 'NVIDIA/apex: commits cb65b8ed and 4fcca776, which remove them'
    - pattern: 'module .torch\.distributed. has no attribute ._(all_gather|reduce_scatter)_base'
      line: "AttributeError: module 'torch.distributed' has no attribute '_all_gather_base'"
      context: 'from apex import amp'
      seen_in: NVIDIA/apex#1529
    - pattern: 'apex[\\/]+amp[\\/][^\n]*\s+from torch\._six import [^\n]*\s+\w+Error'
      line: "  File \"apex/amp/_amp_state.py\", line 14, in <module>\n    from torch._six import container_abcs\nImportError: cannot import name 'container_abcs' from 'torch._six'"
      seen_in: NVIDIA/apex#1048
    - pattern: 'cached_x\.grad_fn\.next_functions[^\n]*[\s^~]*IndexError'
      line: "    if cached_x.grad_fn.next_functions[1][0].variable is not x:\nIndexError: tuple index out of range"
      seen_in: NVIDIA/apex#1303
  when: {mentions: '\bapex\b|cached_x\.grad_fn'}
  causes:
    - id: clone-shadows-apex
      when: {mentions: 'from .apex. \(unknown location'}
      proven: true
      text: Python imports a folder named `apex`, such as the clone, and not an installed package.
      fix: Move the clone out of the project, and install it from there. For `apex.amp`, check out the tag `25.04` first.
    - id: apex-dropped-module
      when: {mentions: 'cannot import name \S+ from .apex\b|No module named .apex\.'}
      proven: {mentions: 'cannot import name \S+ from .apex\b'}
      text: apex removed `amp` and `parallel` in May 2025, and `transformer` later.
      fix: Uninstall apex if only Transformers imports it. Otherwise run `git checkout 25.04` in its clone, and install it again.
    - id: apex-newer-than-torch
      when: {mentions: 'has no attribute ._(all_gather|reduce_scatter)_base'}
      proven: true
      text: This apex needs a later torch than yours.
      fix: Uninstall it, run `git checkout 22.04-dev` in its clone, and install it again.
    - id: apex-imports-six
      when: {mentions: 'from torch\._six import'}
      proven: true
      text: This apex imports names that torch has removed.
      fix: Replace that import, in each of apex's files that has it, with `import collections.abc as container_abcs` or `string_classes = str`.
    - id: apex-cache-check
      when: {mentions: 'cached_x\.grad_fn'}
      proven: true
      text: A check in apex's `O1` mode fails from torch 1.10 on.
      fix: Comment out that `if` and its `raise` in `apex/amp/utils.py`, or train with `O0`.
  sources:
    - https://github.com/modelscope/ms-swift/issues/4176
    - https://github.com/MILVLG/bottom-up-attention.pytorch/issues/98
    - https://github.com/NVIDIA/apex/issues/1724
    - https://github.com/NVIDIA/apex/issues/1303
  examples:
    ignore: ["ImportError: cannot import name 'amp' from 'torch'"]
