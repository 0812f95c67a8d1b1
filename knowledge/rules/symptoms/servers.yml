# An inference server that stalls or crashes without a CUDA error.
- id: server-stops-answering
  category: nccl.timeout
  title: One of the server's GPU workers is probably stuck
  fallback: true
  priority: -1
  hints:
    - pattern: '\A[^\n]*\b(hangs?|hung|stuck|freezes)\b'
      line: 'Generation hangs after some requests'
      in_title: true
      context: 'It fails with python -m sglang.launch_server --tp 8 on H100 GPUs.'
  # A title alone does not say that the server ever answered.
  when:
    - {framework: vllm, tensor_parallel_size: '>=2', stalls: later}
    - {framework: vllm, tensor_parallel_size: '>=2', reporter_says: '\b(requests?|generat\w+|inference|decod\w+|prefill|bench\w*|concurren\w+)\b|请求|推理'}
  unless: [{ended_in: known}, {server_feature_blamed: true}, {stuck_at_start: true},
    {reporter_says: '\A[^\n]*(loading|download|install|regex|grammar|json|http|client)'}]
  echo_of: [multi-gpu-hang, server-worker-stalls]
  summary: The other ranks then wait for it in their next collective, while the HTTP side may still look healthy.
  causes:
    - peer-to-peer-confirmed
    - nccl-under-graphs
    - kernels-still-compiling
    - server-compiles-model
    - id: data-parallel-ranks-diverge
      when: {mentions: '--enable-dp-attention|enable_dp_attention=True|--attn-dp-size'}
      changes: no_dp_attention
      text: With data-parallel attention, a rank that is idle or has a very long prompt can fall out of step.
      fix: Run the same requests without `--enable-dp-attention` or `--attn-dp-size`.
    - server-all-reduce-hangs
    - server-graphs-off
  asks:
    - id: stuck-ranks
      unless: {mentions: 'py-spy|Thread \d+ \((idle|active)'}
      text: 'this for each worker while it hangs (after `pip install py-spy`):'
      command: py-spy dump --pid PID
  sources: [https://github.com/sgl-project/sglang/issues/4191]
  examples:
    ignore: ['The sglang server hangs while it downloads the model.']

- id: server-crashes-in-nccl
  category: other
  title: A worker of the server crashed inside NCCL
  match:
    - pattern: 'ncclMemoryPoolAlloc<ncclProxyOp>'
      line: ' 1 0x0000000000049b8a ncclMemoryPoolAlloc<ncclProxyOp>()  src/include/utils.h:280'
      context: 'python -m sglang.launch_server --tp 16 --nnodes 2 crashes.'
      seen_in: sgl-project/sglang#2803
  when: {framework: vllm}
  explains: [worker-crashed, worker-error-not-shown]
  summary: NCCL was queueing a collective between machines; any `Connection closed by peer` on the other ranks follows from that.
  causes:
    - id: newer-nccl
      text: This points at NCCL or at how the server calls it, rather than at your network.
      fix: Install a newer `nvidia-nccl` package on every machine, even past torch's pin, or use the server's latest image.
    - use: server-graphs-off
      text: The collective may fail only inside a CUDA graph.
  sources: [https://github.com/sgl-project/sglang/issues/2803, https://github.com/vllm-project/vllm/issues/52504]
  examples:
    ignore: ['python -m sglang.launch_server prints NCCL INFO Init COMPLETE']

- id: attention-size-not-dispatched
  category: usage.unsupported-feature
  title: FlashInfer has no kernel for this model's attention heads
  match:
    - pattern: 'failed to dispatch (?P<part>head_dim|group_size) (?P<size>\d+)'
      line: 'RuntimeError: BatchDecodeWithPagedKVCachePyTorchWrapper::Plan() failed to dispatch head_dim 96'
      seen_in: sgl-project/sglang#1751
    - pattern: '\.cuh:\d+: Unsupported (?P<part>head_dim|group_size): (?P<size>\d+)'
      line: 'RuntimeError: flashinfer/attention/cascade.cuh:692: Unsupported head_dim: 80'
      seen_in: sgl-project/sglang#8126, sgl-project/sglang#8325
  summary: It is compiled for a few values of {{part}}, and {{size}} is none of them. Memory and CUDA graphs have nothing to do with it.
  causes:
    - id: other-attention-backend
      text: Another attention back end takes any size.
      fix: In SGLang, pass `--attention-backend triton` (in the first releases, `--disable-flashinfer`).
      changes: attention_backend=triton
      unless: {mentions: 'assert L[qk] in \{'}
    - id: triton-predates-any-size
      when: {mentions: 'assert L[qk] in \{'}
      text: In this release the Triton kernels refuse that size too.
      fix: Update SGLang, whose later Triton kernels pad the head to a power of two, and pass `--attention-backend triton`.
  sources: [https://github.com/sgl-project/sglang/issues/1751]
  examples:
    ignore: ['RuntimeError: failed to dispatch the request']

- id: more-draft-tokens-than-candidates
  category: other
  title: Speculative decoding is to verify more tokens than it drafts
  match:
    - pattern: 'RuntimeError: selected index k out of range'
      line: 'RuntimeError: selected index k out of range'
      context: 'python -m sglang.launch_server --speculative-num-steps 1 --speculative-num-draft-tokens 64 fails on my H100.'
      seen_in: sgl-project/sglang#3762
  when: {app: sglang, mentions: 'speculative.num.draft.tokens'}
  explains: [fault.launch-config]
  causes:
    - id: draft-tokens-beyond-tree
      text: The tree holds `topk + (steps - 1) * topk^2` candidates, and the draft tokens may be one more than that at most.
      fix: Lower `--speculative-num-draft-tokens` to that, or raise `--speculative-num-steps`. The code needs no change.
  sources: [https://github.com/sgl-project/sglang/issues/3762, https://github.com/sgl-project/sglang/pull/24054]
  examples:
    ignore: ['torch.topk on my GPU gives RuntimeError: selected index k out of range']

- id: requests-retracted
  category: memory.gpu
  title: The KV cache filled up, and SGLang put some requests back
  match:
    - pattern: 'Decode out of memory happened\. #retracted_reqs'
      line: '[TP0] Decode out of memory happened. #retracted_reqs: 1, #new_token_ratio: 0.1474 -> 0.1845'
      context: 'Why do I get this decode out of memory error on my GPU?'
      seen_in: sgl-project/sglang#4184
  # A busy server prints it all the time, so it counts only where it is the question.
  when: {reporter_says: 'decode (out of memory|oom)|retract'}
  unless: {ended_in: known}
  summary: This is no crash. Those requests are computed again later, which only costs time.
  causes:
    - id: admits-too-many
      text: If it is frequent, the scheduler lets in more than the cache can finish.
      fix: Raise `--schedule-conservativeness` to 1.3, or lower `--max-running-requests`. A lower `--mem-fraction-static` makes it worse.
      changes: [schedule_conservativeness, max_num_seqs]
  sources: [https://github.com/sgl-project/sglang/issues/4184]
  examples:
    ignore: ["The answers are cut short.\n```\nDecode out of memory happened. #retracted_reqs: 2, #new_token_ratio: 0.0980 -> 0.2150\n```"]
