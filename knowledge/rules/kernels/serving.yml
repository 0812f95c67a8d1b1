- id: quantised-shard-misaligned
  category: usage.unsupported-feature
  title: The quantised layers cannot be split over this many GPUs
  match:
    - pattern: 'size_per_partition = \d+ is not divisible by (min_thread_[kn]|group_size|weight quantization)'
      line: 'ValueError: Weight input_size_per_partition = 7392 is not divisible by min_thread_k = 128.'
      seen_in: vllm-project/llm-compressor#57
    - pattern: 'weight = \d+ is not divisible by weight quantization (?P<unit>block)_[nk]'
      line: "ValueError: The output_size of gate's and up's weight = 192 is not divisible by weight quantization block_n = 128."
      seen_in: vllm-project/vllm#17569
    - pattern: 'size is not aligned with the quantized weight shape'
      line: 'ValueError: The input size is not aligned with the quantized weight shape. This can be caused by too large tensor parallel size.'
      seen_in: vllm-project/vllm#13640
  summary: Each GPU's slice of a layer has to hold whole quantisation groups, which are usually 128 wide.
  causes:
    - id: split-by-expert
      text: Tensor parallelism cuts each expert too thin.
      fix: Add `--enable-expert-parallel`, which keeps experts whole.
      changes: --enable-expert-parallel
      when: {unit: block}
      variants:
        - when: {app: sglang}
          fix: Add `--ep-size`, such as 2, so that each expert is cut into fewer slices.
          changes: ep_size
    - id: too-many-slices
      text: The tensor parallel size does not divide this model's layers that way.
      fix: Halve it, and use the other GPUs through pipeline parallelism, which keeps layers whole.
      unless: {tensor_parallel_size: 1}
    - id: checkpoint-not-padded
      text: This checkpoint's layer width is no multiple of its group size.
      fix: Use one that was quantised with padding or a group size of 64 or 32.
      unless: {unit: block}
  sources: [https://github.com/vllm-project/vllm/issues/9913]
  examples:
    ignore:
      - 'ValueError: embed_dim = 100 is not divisible by num_heads = 8'

- id: attention-sinks-unsupported
  category: usage.unsupported-feature
  title: This attention back end has no attention sinks on your GPU
  match:
    - pattern: 'Sinks are only supported in FlashAttention 3'
      line: 'AssertionError: Sinks are only supported in FlashAttention 3'
      seen_in: vllm-project/vllm#22331
  causes:
    - id: triton-has-sinks
      text: FlashAttention 3 is for the H100 generation; on other GPUs gpt-oss runs on the Triton back end.
      fix: Upgrade vLLM, which then picks it by itself. In 0.10, set {{env:VLLM_ATTENTION_BACKEND=TRITON_ATTN_VLLM_V1}}.
      changes: VLLM_ATTENTION_BACKEND=TRITON_ATTN
  sources: [https://github.com/vllm-project/vllm/issues/40153]
  examples:
    ignore:
      - 'Are attention sinks supported?'

- id: ggml-kernel-missing
  category: other
  title: llama.cpp's CUDA code has no kernel for this case
  match:
    - pattern: 'ggml-cuda\S*[\\/](?P<kernel>fattn|mmq|mmvq|cpy|getrows)[\w-]*\.cuh?:\d+: fatal error\s*(\n|\z|[^:\s])'
      line:
        - 'ggml/src/ggml-cuda/template-instances/../fattn-tile.cuh:1247: fatal error'
        - 'D:\a\llama.cpp\ggml\src\ggml-cuda\mmq.cuh:107: fatal error'
      seen_in: ollama/ollama#15403
  echo_of: [install.*, memory.*]
  causes:
    - id: flash-attention-case-missing
      text: Its flash attention lacks this combination of GPU, head size and KV cache type.
      fix: Give K and V the same cache type (`f16` is safest), or turn it off with `-fa off` (in older builds, leave out `-fa`).
      when: {kernel: fattn}
      changes: flash_attention_off
      variants:
        - when: {app: ollama}
          fix: Start the server with {{env:OLLAMA_FLASH_ATTENTION=0}}.
          changes: OLLAMA_FLASH_ATTENTION=0
    - id: quantisation-case-missing
      text: This build lacks a kernel for one of the model's quantisation types.
      fix: Update to the latest build. If it still stops, name the exact GGUF file here, and use another quantisation meanwhile.
      unless: {kernel: fattn}
      variants:
        - when: [{regression: true}, {bisected: true}, {commit_named: true}, {reporter_says: '\b(this|that|la[st]+est) commit'}]
          text: The change that you found probably left out the kernel for one of the model's quantisation types.
          fix: Stay on the commit before it. The `llama_model_loader` lines that count the tensors of each type show the candidates.
  sources: [https://github.com/ikawrakow/ik_llama.cpp/issues/596]
  examples:
    ignore:
      - 'ggml/src/ggml-cuda/mmq.cuh:3: fatal error: common.cuh: No such file or directory'

- id: vision-head-size-unsupported
  category: usage.unsupported-feature
  title: vLLM's own FlashAttention does not take this model's head size
  match:
    - pattern: 'does not support headdim not being a multiple of 32'
      line: 'RuntimeError: This flash attention build does not support headdim not being a multiple of 32.'
      seen_in: modelscope/ms-swift#6617
  causes:
    - id: vision-encoder-on-sdpa
      text: The vision encoder's heads, as in the Qwen VL models, need another back end.
      fix: Unset `VLLM_ATTENTION_BACKEND`, and start with `--mm-encoder-attn-backend TORCH_SDPA`.
      changes: --mm-encoder-attn-backend
    - id: fixed-after-0-11
      text: Releases after 0.11 take multiples of 8.
      fix: Upgrade vLLM.
      changes: update
      unless: {packages: {vllm: '>=0.12'}}
  sources: [https://github.com/vllm-project/vllm/pull/29615, https://github.com/vllm-project/vllm/pull/25788]
  examples:
    ignore:
      - 'ValueError: the width is not a multiple of 32'

- id: quantised-kernel-not-compiled
  category: install.arch-mismatch
  title: This build has no kernel for that quantisation on your GPU
  priority: 3
  match:
    - pattern: 'No compiled (cutlass_\w+|nvfp4 \w+)'
      line: 'NotImplementedError: No compiled cutlass_scaled_mm for a compute capability less than CUDA device capability: 75'
      seen_in: vllm-project/vllm#9419
  causes:
    - id: release-omits-gpu
      text: The release left this generation out for that format.
      fix: Upgrade to the latest one. If you build it, put {{capability|your GPU}} in `TORCH_CUDA_ARCH_LIST`.
      changes: update
    - id: other-quantisation
      text: Weight-only formats use other kernels.
      fix: Serve an AWQ or GPTQ checkpoint of the model meanwhile.
  sources: [https://github.com/vllm-project/vllm/issues/9419]
  examples:
    ignore:
      - 'There is no compiled wheel for my Python.'

- id: flashinfer-workspace-too-small
  category: other
  title: FlashInfer's fixed workspace is too small for this batch
  match:
    - pattern: '(Failed to allocate|overflow when allocating) memory for batch_\w+\s+with size (?P<needed>\d+)'
      line:
        - 'RuntimeError: Failed to allocate memory for batch_prefill_tmp_v with size 435814400 and alignment 16 in AlignedAllocator'
        - 'RuntimeError: Buffer overflow when allocating memory for batch_prefill_tmp_v with size 536346624 and alignment 16'
      context: 'sglang crashes under load on my H100.'
      seen_in: sgl-project/sglang#2102, vllm-project/vllm#40381
  when: {app: [sglang, vllm]}
  summary: It needs {{needed}} bytes of a buffer that the server allocates once, so free GPU memory does not help.
  causes:
    - id: raise-workspace
      text: The default is too small for this many heads and requests.
      fix: >-
        Set `VLLM_FLASHINFER_WORKSPACE_BUFFER_SIZE` to twice that number of bytes, and to at least 1073741824 (1 GiB). Where the release lacks this variable, lower
        `--max-num-seqs` and `--max-num-batched-tokens`.
      changes: VLLM_FLASHINFER_WORKSPACE_BUFFER_SIZE
      variants:
        - when: {app: sglang}
          fix: >-
            Set `SGLANG_FLASHINFER_WORKSPACE_SIZE` (in older releases, `FLASHINFER_WORKSPACE_SIZE`) to twice that number of
            bytes, and to at least 1073741824 (1 GiB). SGLang overrides it for some Qwen models; there, lower `--chunked-prefill-size` or choose another `--attention-backend`.
          changes: SGLANG_FLASHINFER_WORKSPACE_SIZE
  sources: [https://github.com/sgl-project/sglang/issues/2102, https://github.com/vllm-project/vllm/issues/40023]
  examples:
    ignore: ['vllm: Failed to allocate memory for the tokenizer']

- id: deepep-dispatch-limit
  category: other
  title: A batch has more tokens than DeepEP's low-latency buffer
  match:
    - pattern: 'x\.size\(0\) <= num_max_dispatch_tokens_per_rank'
      line: "RuntimeError: Failed: Assertion error deep_ep.cpp:1104 'x.size(0) == topk_idx.size(0) and x.size(0) <= num_max_dispatch_tokens_per_rank'"
      context: 'sglang fails to start on my H200.'
      seen_in: sgl-project/sglang#9664, sgl-project/sglang#14496
  when: {app: sglang}
  causes:
    - id: raise-dispatch-limit
      text: The buffer takes 128 tokens a rank by default, and speculative decoding multiplies a batch by its draft tokens.
      fix: >-
        Set `SGLANG_DEEPEP_NUM_MAX_DISPATCH_TOKENS_PER_RANK` on every node to a rank's largest decode batch in tokens (1024
        at most), which costs GPU memory. Or lower `--max-running-requests` and `--cuda-graph-max-bs` (in newer releases,
        `--cuda-graph-max-bs-decode`) until it fits.
  sources: [https://github.com/sgl-project/sglang/issues/9664, https://github.com/sgl-project/sglang/issues/14496]
  examples:
    ignore: ['sglang logs num_max_dispatch_tokens_per_rank=128']

- id: kernel-only-for-data-centre-gpus
  category: usage.unsupported-feature
  title: The server chose a kernel that this build has only for other GPUs
  match:
    - pattern: 'Assertion error \(?\S*csrc/\S+\.hpp:\d+\W+(Unknown recipe|Unsupported architecture)'
      line:
        - 'RuntimeError: Assertion error (deepgemm-src/csrc/utils/layout.hpp:56): Unknown recipe'
        - 'RuntimeError: Assertion error (csrc/apis/attention.hpp:211): Unsupported architecture'
      context: 'sglang fails to start on my RTX 5090.'
      seen_in: sgl-project/sglang#10533, sgl-project/sglang#23657
    - pattern: '(?P<runner>fmhaRunner)\.cuh:\d+: Unsupported architecture'
      line: 'RuntimeError: flashinfer/trtllm/fmha/fmhaRunner.cuh:30: Unsupported architecture'
      context: 'sglang fails to start on my RTX 5090.'
      seen_in: sgl-project/sglang#17880
  when: {app: [sglang, vllm]}
  unless: {capability: ['9', '10']}
  causes:
    - id: trtllm-kernels-need-b200
      when: {runner: known}
      text: FlashInfer's TensorRT-LLM kernels are for the B200 generation, which the RTX 50 and RTX PRO cards are not part of.
      fix: Choose FlashInfer's own attention, or Triton's, with `--attention-backend`.
      variants:
        - when: {app: sglang}
          fix: Start with `--attention-backend flashinfer`, and for an FP4 MoE model also `--moe-runner-backend flashinfer_cutlass`.
          changes: [attention_backend=flashinfer, moe_runner_backend=flashinfer_cutlass]
    - id: deepgemm-lacks-gpu
      unless: {runner: known}
      text: This DeepGEMM has kernels only for the H100 and B200 generations.
      fix: Run with {{env:VLLM_USE_DEEP_GEMM=0}}, so that other FP8 kernels take over.
      changes: VLLM_USE_DEEP_GEMM=0
      variants:
        - when: {mentions: '(attention|hyperconnection)\.hpp'}
          fix: >-
            This model calls DeepGEMM directly, so turning it off does not help. On an RTX 50 or RTX PRO card, try the
            server's newest release, since DeepGEMM gained kernels for those cards in 2026. Older GPUs have no such kernels.
        - when: {app: sglang}
          fix: Run with {{env:SGLANG_ENABLE_JIT_DEEPGEMM=0}}, so that other FP8 kernels take over.
          changes: SGLANG_ENABLE_JIT_DEEPGEMM=0
  sources:
    - https://github.com/sgl-project/sglang/issues/17880
    - https://github.com/vllm-project/vllm/issues/47130
    - https://github.com/deepseek-ai/DeepGEMM/pull/324
  examples:
    ignore: ['vllm: ValueError: Unsupported architecture: LlavaQwenForCausalLM']
