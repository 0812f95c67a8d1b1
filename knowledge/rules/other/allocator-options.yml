- id: allocator-option-refused
  category: other
  title: '`PYTORCH_CUDA_ALLOC_CONF` holds a setting that cannot be used here'
  match:
    - pattern: 'Unrecognized CachingAllocator option'
      line: 'RuntimeError: Unrecognized CachingAllocator option: expandable_segments'
      seen_in: pytorch/pytorch#123505
    - pattern: 'Unrecognized key \S+ in (CUDA|Accelerator) allocator config'
      line: "ValueError: Unrecognized key 'expandable_segment' in CUDA allocator config."
      seen_in: 'torch 2.16.0: torch/lib/libc10_cuda.so'
    - pattern: 'CachingAllocator option max_split_size_mb too small'
      line: 'RuntimeError: CachingAllocator option max_split_size_mb too small, must be >= 20'
      seen_in: 'torch 2.16.0: torch/lib/libc10.so'
    - pattern: 'Expandable segments are not compatible with memory pool'
      line: 'AssertionError: Expandable segments are not compatible with memory pool.'
      seen_in: vllm-project/vllm-ascend#9242
  explains: [worker-error-not-shown]
  causes:
    - id: option-misspelt-or-too-new
      text: The option is misspelt, or newer than this torch.
      fix: Remove the variable, or write it as `name:value` pairs with commas between them, without quotes or `=` inside.
      variants:
        - when: {mentions: 'CachingAllocator option: expandable_segments\s'}
          text: '`expandable_segments` came with torch 2.1.'
          fix: Take it out of the variable, in your shell and in the project's scripts, or upgrade torch. Older releases have `max_split_size_mb:128` against fragmentation.
        - when: {mentions: 'max_split_size_mb too small'}
          text: '`max_split_size_mb` has to be above 20.'
          fix: Set it to 128, or remove the variable.
        - when: {mentions: 'not compatible with memory pool'}
          text: vLLM's sleep mode, which RL trainers turn on, has its own memory pool.
          fix: Take `expandable_segments:True` out of the variable, also in launch scripts and in Ray's `runtime_env`. Current releases of vLLM allow both.
  sources: [https://github.com/pytorch/pytorch/issues/123505, https://github.com/vllm-project/vllm/pull/40812]
  examples:
    ignore: ['Should I set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True?']

- id: allocator-backend-clashes
  category: other
  title: The `cudaMallocAsync` allocator does not work in this run
  priority: 1
  match:
    - pattern: 'Allocator backend parsed at runtime != allocator backend parsed at load'
      line: 'RuntimeError: config[i] == get()->name() INTERNAL ASSERT FAILED at "../c10/cuda/CUDAAllocatorConfig.cpp":230, please report a bug to PyTorch. Allocator backend parsed at runtime != allocator backend parsed at load time'
      seen_in: 'torch 2.16.0: torch/lib/libc10_cuda.so'
    - pattern: 'cudaMallocAsync does not yet support \w+'
      line: 'RuntimeError: cudaMallocAsync does not yet support checkPoolLiveAllocations.'
      seen_in: 'torch 2.16.0: torch/lib/libc10_cuda.so'
  explains: [torch-check-failed]
  causes:
    - id: backend-chosen-after-import
      when: {mentions: 'parsed at load'}
      text: '`PYTORCH_CUDA_ALLOC_CONF` was changed to it after torch had been imported.'
      fix: Set the variable before Python starts, or leave `backend` out of it. ComfyUI sets it by itself unless started with `--disable-cuda-malloc`.
    - id: feature-needs-native-allocator
      unless: {mentions: 'parsed at load'}
      text: The CUDA graphs of `torch.compile`, and some memory tools, need torch's own allocator.
      fix: Take `backend:cudaMallocAsync` out of `PYTORCH_CUDA_ALLOC_CONF`. Start ComfyUI with `--disable-cuda-malloc`.
      changes: --disable-cuda-malloc
  sources: [https://github.com/pytorch/pytorch/issues/124351, https://github.com/Comfy-Org/ComfyUI/blob/master/cuda_malloc.py]
  examples:
    ignore: ['Device: cuda:0 NVIDIA GeForce RTX 3060 : cudaMallocAsync']

- id: pin-memory-thread-died
  category: other
  title: The data loader's thread that pins batches for the GPU has died
  fallback: true
  match:
    - pattern: 'Pin memory thread exited unexpectedly'
      line: 'RuntimeError: Pin memory thread exited unexpectedly'
      seen_in: open-mmlab/mmpretrain#392
  echo_of: [memory.*, fault.*, assert.*, hardware.*]
  causes:
    - id: loader-out-of-file-handles
      text: The workers hand over each tensor as an open file, and reached the limit.
      fix: Call `torch.multiprocessing.set_sharing_strategy("file_system")` at the top of the script.
      changes: set_sharing_strategy
      unless: [{os: windows}, {mentions: 'not enough values to unpack \(expected 2, got 0'}]
    - id: run-without-pinning
      text: Pinning is only a speed-up.
      fix: Pass `pin_memory=False` to every `DataLoader`.
      changes: pin_memory=False
  sources: [https://github.com/kitzeslab/opensoundscape/issues/726, https://github.com/open-mmlab/mmpretrain/issues/392]
  examples:
    ignore: ['Does pin memory help on my GPU?']
