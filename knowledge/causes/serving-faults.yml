# Why a kernel of vLLM, SGLang, llama.cpp or Ollama fails. Whoever runs one wrote none of its code, so each step is a switch.
causes:
  # The reporter has found the option that avoids the crash, so the step only suggests how to keep that feature.
  isolated-feature:
    when:
      - {framework: vllm, known_to_help: [enforce_eager, no_enable_prefix_caching, no_lora]}
      - {app: sglang, known_to_help: no_dp_attention, switch_found: false}
    proven: {framework: known}
    text: This is a bug in the server's CUDA graphs for this model, since it runs without them.
    fix: To win some speed back, try them with another attention back end, or capture only small batches.
    variants:
      - when: {known_to_help: no_enable_prefix_caching}
        text: This is a bug in attention over cached prefixes, not in your set-up.
        fix: Another attention back end may let you keep the cache.
      - when: {known_to_help: no_lora}
        text: This is a bug in the LoRA kernels, not in your set-up.
        fix: Until it is fixed, merge the adapter into the weights and serve the result.
      - when: {known_to_help: no_dp_attention}
        text: This is a bug in data-parallel attention, not in your set-up.
        fix: Leave it off until that is fixed. It mainly raises throughput at large batches.

  context-beyond-model:
    when: {framework: vllm, mentions: 'ALLOW_(LONG_MAX_MODEL_LEN|OVERWRITE_LONGER_CONTEXT_LEN)\W{1,4}(1|true)|is greater than the derived (max_model_len|context_length)'}
    likely: {framework: vllm}
    text: The context was forced beyond the positions that the model has, so a long request reads past its table.
    fix: >-
      Stay within `max_position_embeddings` of its config, and of the draft model's if there is one. For more, the model
      needs RoPE scaling; the variable that allows a longer context only skips the check.
    proven: {reporter_says: 'max_position_embeddings'}

  suspect-feature:
    when:
      - {framework: vllm, named_feature: known}
      - {framework: llamacpp, named_feature: [row-split, other-gpu, fused-moe, speculation, lora]}
      - {framework: vllm, option_on: deepep}
      - {framework: vllm, option_on: [speculation, host-cache, lora], kernel_in_title: false}
      - {framework: vllm, option_on: dp-attention, kernel_in_title: false, phase_shown: false, versions_compared: false}
    likely: {named_feature: known}
    unless:
      - {mentions: 'custom_all_reduce\.cuh'}
      - {switch_found: true}
      - {other_option_blamed: true, framework: vllm}
      - {known_to_help: [no_speculation, no_dp_attention, no_compile, no_enable_chunked_prefill, no_flash_attn]}
      - {named_feature: compile}
      - {named_feature: overlap, app: vllm}
      # Start-up has no requests, load or cache that these steps could change.
      - {server_phase: capture}
      - {drafts_a_tree: false, reporter_says: '\A[^\n]*\bspec.?v\d'}
    text: Speculative decoding is on, and is the first thing to rule out.
    fix: Run once without the draft model. If that works, it is the server's bug, and fewer draft tokens may avoid it.
    changes: no_speculation
    variants:
      - when: {named_feature: mixed-chunk, app: sglang, mentions: 'speculative.algo\w*[ =]+\W?(eagle|nextn)|\beagle\d? ?(\+|with|and)'}
        text: Mixed chunks do not work together with EAGLE; later releases of SGLang switch them off for it.
        fix: Take `--enable-mixed-chunk` off.
        changes: no_mixed_chunk
      - when: {named_feature: mixed-chunk}
        text: Mixed chunks are the first suspect, above all together with speculative decoding.
        fix: Take `--enable-mixed-chunk` off. If that holds, the combination is the server's bug.
        changes: no_mixed_chunk
      - when: {named_feature: dp-attention}
        text: Data-parallel attention gathers the tokens of all ranks, and pads idle ones, so kernels meet sizes that they otherwise do not.
        options:
          - {fix: try a lower `--chunked-prefill-size`, changes: max_num_batched_tokens}
          - use tensor parallelism alone
        fix: It is the server's bug, so these only avoid it.
        changes: no_dp_attention
      - when: {named_feature: deepep}
        text: DeepEP depends on the links between the GPUs, and has to be the exact commit that the server was written for.
        fix: Run its own tests (`tests/` in its repository) on these nodes. If they pass, it is the server's bug and not your set-up.
      - when: {named_feature: host-cache, mentions: 'hicache.io.backend\W{1,3}direct'}
        text: The hierarchical cache's direct copies are the first suspect.
        fix: Let it copy with `--hicache-io-backend kernel --hicache-mem-layout page_first` instead.
        changes: hicache_io_backend=kernel
      - when: {named_feature: host-cache}
        text: The hierarchical cache is the first suspect, since it copies to and from RAM while other kernels run.
        options:
          - {fix: switch `--hicache-io-backend` between `kernel` and `direct` (they copy in different ways), changes: hicache_io_backend}
          - {fix: run the same load without `--enable-hierarchical-cache`, changes: no_hierarchical_cache}
        changes: no_hierarchical_cache
      - when: {named_feature: row-split}
        text: Splitting by rows is the first suspect, since it needs direct copies between the GPUs.
        fix: Use `--split-mode layer`.
        changes: split_mode=layer
      - when: {named_feature: other-gpu}
        text: Some code still assumes GPU 0 when another one is chosen.
        fix: Choose the card with `CUDA_VISIBLE_DEVICES` instead, so that the program sees it as GPU 0.
        changes: CUDA_VISIBLE_DEVICES
      - when: {named_feature: fused-moe}
        text: The fused MoE kernel is the first suspect.
        fix: Run without `-fmoe`, or with `-no-fmoe` where it is the default.
        changes: no_fmoe
      - when: {named_feature: fp8-cache}
        text: The FP8 KV cache is the first suspect, since not every attention kernel handles it.
        fix: Run with `--kv-cache-dtype auto`.
        changes: kv_cache_dtype=auto
      - when: {named_feature: prefix-caching, app: sglang}
        text: Attention over cached prefixes is the first suspect.
        fix: Run with `--disable-radix-cache`.
        changes: --disable-radix-cache
      - when: {named_feature: prefix-caching}
        text: Attention over cached prefixes is the first suspect.
        fix: Run with `--no-enable-prefix-caching` (in older releases, just leave the cache off).
        changes: --no-enable-prefix-caching
      - when: {named_feature: chunked-prefill}
        text: Chunked prefill is the first suspect.
        fix: Run the same requests with a chunk size above the longest prompt, so that none is split.
        changes: --no-enable-chunked-prefill
      - when: {named_feature: lora, framework: llamacpp}
        text: Changing an adapter changes the graph, which the captured CUDA graph may not survive.
        fix: Run with {{env:GGML_CUDA_DISABLE_GRAPHS=1}}.
        changes: GGML_CUDA_DISABLE_GRAPHS=1
      - when: {named_feature: lora}
        text: The LoRA kernels are the first suspect.
        fix: Send the same requests to the base model. If that holds, merge the adapter into the weights and serve the result.
        changes: no_lora
      - when: {named_feature: overlap, app: sglang}
        unless: {drafts_a_tree: true}
        text: The overlapping scheduler is the first suspect.
        fix: Run with `--disable-overlap-schedule`.
        changes: --disable-overlap-schedule
      - when: {app: sglang, drafts_a_tree: true, named_feature: [speculation, overlap]}
        text: Drafting a tree of tokens uses different attention and cache code from drafting a chain, and fails more often.
        fix: Draft a chain with `--speculative-eagle-topk 1`, and set the number of draft tokens to the number of steps plus 1.
        changes: no_speculation
      - when: {named_feature: speculation, framework: vllm}
        text: With a draft model this is usually a bug in the server's CUDA graphs or attention code for drafting.
        fix: >-
          To keep speculation, try without CUDA graphs, and then another attention back end. Check too that the draft's
          `max_position_embeddings` covers your longest request.
        unless: {already_tried: --enforce-eager}
      - when: {named_feature: speculation, framework: vllm}
        text: CUDA graphs are off already, so either the draft does not fit the model or the server's drafting code has a bug.
        fix: Check that the draft was trained for this very model, and that its `max_position_embeddings` covers your longest request.
      - when: {named_feature: speculation}
        text: Speculative decoding is the first suspect.
      - when: {option_on: deepep}
        text: DeepEP reported it, but its kernels wait for every rank, and so fail too when another has crashed or stalled.
        fix: Look for the earliest error in the logs of all nodes, and for lines with `DeepEP` and `timeout`, which name the ranks that waited.
      - when: {option_on: host-cache}
        text: The hierarchical cache is on, and copies to and from RAM while other kernels run.
        fix: Rule it out first, by running the same load without `--enable-hierarchical-cache`.
        changes: no_hierarchical_cache
      - when: {option_on: dp-attention}
        text: Data-parallel attention is on, which can leave a rank with an empty or padded batch.
        fix: Rule it out first, by running the same load with tensor parallelism alone.
        changes: no_dp_attention
      - when: {option_on: lora}
        text: LoRA is on, and has kernels of its own.
        fix: Rule them out first, by sending the same requests to the base model.
        changes: no_lora
      - when: {app: sglang, drafts_a_tree: true}
        fix: >-
          Run once without the draft model. If that works, draft a chain instead of a tree
          (`--speculative-eagle-topk 1`, with the number of draft tokens set to the number of steps plus 1).
        changes: no_speculation

  all-reduce-lacks-handles:
    when: {framework: vllm, mentions: 'get_graph_buffer_ipc_meta|custom_all_reduce\.cuh', already_tried: expandable_segments=True}
    proven: true
    text: The server's own all-reduce shares its buffers by IPC handles, which memory from `expandable_segments` does not have.
    fix: Take that option out of the allocator's settings, or keep it and run with `--disable-custom-all-reduce`.
    changes: [expandable_segments=False, --disable-custom-all-reduce]

  suspect-kernel:
    unless:
      - {framework: llamacpp, named_feature: [row-split, other-gpu, fused-moe]}
      - {framework: vllm, other_option_blamed: true}
      - {named_feature: [host-cache, deepep], launch_blocking: false}
      - {switch_found: true}
      - {known_to_help: [no_speculation, no_dp_attention, no_compile, no_enable_chunked_prefill, no_flash_attn]}
      - {reproducer: true, runs_server: false}
      # A call that waits for the GPU reports the fault of any earlier kernel.
      - {framework: vllm, launch_blocking: false, traceback_shows: '\.synchronize\(\)|\.to\(.cpu.\)|\.(cpu|tolist|item)\(\)'}
      - {traceback_shows: ', in (load_weights|process_weights_after_loading)\b'}
    when:
      - {framework: vllm, failing_kernel: known}
      - {framework: vllm, known_to_help: one_gpu}
      - {framework: vllm, mentions: 'custom_all_reduce\.cuh|in register_graph_buffers'}
      - {app: sglang, mentions: 'deep_gemm[\\/]jit'}
      - {framework: llamacpp, mentions: 'in function \w*(flash_attn|fattn|mul_mat)|fattn[\w-]*\.cuh?:\d|(FLASH_ATTN_EXT|MUL_MAT\w*) failed'}
    likely: [{known_to_help: one_gpu}, {mentions: 'custom_all_reduce\.cuh'}]
    text: It stopped in the attention kernel.
    fix: >-
      Choose another with `--attention-backend` (in older vLLM, the variable `VLLM_ATTENTION_BACKEND`): FlashInfer or
      Triton instead of FlashAttention, or the other way round.
    changes: attention_backend
    variants:
      - when: {framework: llamacpp, mentions: 'in function \w*(flash_attn|fattn)|fattn[\w-]*\.cuh?:\d|FLASH_ATTN_EXT failed', app: ollama}
        text: It stopped in the flash attention kernel.
        fix: Set `OLLAMA_FLASH_ATTENTION=0` for the server, and restart it.
        changes: OLLAMA_FLASH_ATTENTION=0
      - when: {framework: llamacpp, mentions: 'in function \w*(flash_attn|fattn)|fattn[\w-]*\.cuh?:\d|FLASH_ATTN_EXT failed'}
        text: It stopped in the flash attention kernel.
        fix: Run with `-fa off` (in older builds, without `-fa`) and an unquantised KV cache.
        changes: no_flash_attn
      - when: {app: llamacpp, mentions: 'in function \w*mul_mat_q\b'}
        text: It stopped in llama.cpp's own kernels for quantised matrices (MMQ).
        fix: Build with `-DGGML_CUDA_FORCE_CUBLAS=ON`, so that cuBLAS does that work. It needs somewhat more memory.
        changes: GGML_CUDA_FORCE_CUBLAS
      - when: {framework: llamacpp}
        text: It stopped in a matrix multiplication, whose kernel depends on the quantisation and the batch.
        options:
          - try the same model in another quantisation
          - {fix: set the batch to 128 (`-ub` or Ollama's `num_batch`), changes: ubatch_size}
      - when: [{failing_kernel: all-reduce}, {known_to_help: one_gpu}, {mentions: 'custom_all_reduce\.cuh|in register_graph_buffers'}]
        text: The server's own all-reduce, which writes straight into the other GPUs' memory, is the suspect.
        fix: Run with `--disable-custom-all-reduce`, so that NCCL does that work.
        changes: --disable-custom-all-reduce
      - when: {failing_kernel: lora}
        text: It stopped in the LoRA kernels.
        fix: Merge the adapter into the weights and serve the result.
      - when: {failing_kernel: marlin, app: vllm, packages: {vllm: '>=0.32'}}
        text: It stopped in the Marlin kernel for quantised weights.
        fix: Serve the model in another quantisation. A dense 4-bit GPTQ or AWQ model also runs on another kernel, with `--linear-backend triton`.
        changes: [quantization, linear_backend=triton]
      # From 0.22 on, `--quantization gptq` picks Marlin too.
      - when: {failing_kernel: marlin, app: vllm, packages: {vllm: '>=0.22'}}
        text: It stopped in the Marlin kernel for quantised weights.
        fix: Serve the model in another quantisation.
        changes: quantization
      - when: {failing_kernel: marlin}
        text: It stopped in the Marlin kernel for quantised weights.
        fix: Serve the model in another quantisation. A dense GPTQ or AWQ model also runs on the plain kernel, with `--quantization gptq` or `awq`.
        changes: quantization
      - when: [{failing_kernel: deep-gemm, app: sglang}, {app: sglang, mentions: 'deep_gemm[\\/]jit'}]
        text: It stopped in DeepGEMM.
        fix: Run with {{env:SGLANG_ENABLE_JIT_DEEPGEMM=0}} (`SGL_ENABLE_JIT_DEEPGEMM` in the 0.4 releases), so that other kernels take over.
        changes: SGLANG_ENABLE_JIT_DEEPGEMM=0
      - when: {failing_kernel: deep-gemm}
        text: It stopped in DeepGEMM.
        fix: Turn DeepGEMM off, so that the Triton kernels run instead.
      - when: {failing_kernel: moe, mentions: 'moe.runner.backend[ =]+flashinfer'}
        text: It stopped in FlashInfer's kernels for MoE.
        fix: Choose others with `--moe-runner-backend`, and check that FlashInfer is the version that this release pins.
        changes: moe_runner_backend=triton
      - when: {failing_kernel: moe, server_phase: capture}
        text: It stopped in the fused MoE kernels at start-up, so the model's experts or their quantisation are the suspect, not the load.
        fix: Check that torch and Triton are the versions that this release pins, then try another quantisation of the model.
      - when: {failing_kernel: attention, server_phase: prefill, mentions: '--prefill-attention-backend'}
        text: It stopped in the attention back end that you chose for prefill.
        fix: Leave out `--prefill-attention-backend`, which overrides `--attention-backend` there.
        changes: prefill_attention_backend
      - when: {failing_kernel: attention, app: sglang, capability: '10', mentions: 'deepseek|kimi|_mla'}
        unless: {mentions: 'trtllm_mla|V3\.2'}
        text: It stopped in the attention back end.
        fix: Choose the one made for this GPU and MLA, with `--attention-backend trtllm_mla`.
        changes: attention_backend=trtllm_mla
      - when: {failing_kernel: moe, app: sglang}
        text: It stopped in the fused MoE kernels, whose 32-bit offsets can overflow on very large batches of tokens.
        fix: Limit a step to fewer tokens, with `--chunked-prefill-size 2048`.
        changes: max_num_batched_tokens
      - when: {failing_kernel: attention, app: sglang, mentions: 'attention.backend\W{1,3}triton|triton_(ops|backend)'}
        text: It stopped in the Triton attention kernels.
        fix: Choose others with `--attention-backend flashinfer`.
        changes: attention_backend=flashinfer
      - when: {failing_kernel: attention, app: sglang}
        text: It stopped in the attention back end.
        fix: Choose another with `--attention-backend triton`.
        changes: attention_backend=triton
      - when: {failing_kernel: moe}
        text: It stopped in the fused MoE kernels, whose 32-bit offsets can overflow on very large batches of tokens.
        fix: Limit a step to 4096 tokens, with `--max-num-batched-tokens`.
        changes: [max_num_batched_tokens]

  serving-kernel-bug:
    when: {framework: [vllm, llamacpp]}
    # Whoever has the commit or the sanitizer's report is past these switches.
    unless:
      - {bisected: true}
      - {sanitizer_shown: true}
      - {commit_named: true}
      - {points_at_code: true}
      - {mentions: 'get_graph_buffer_ipc_meta'}
      # Neither a trainer nor SGLang's diffusion runtime takes these flags.
      - {trainer: known, runs_server: false}
      - {mentions: 'multimodal_gen[\\/]'}
      - {switch_found: true}
      - {known_to_help: [no_speculation, no_dp_attention, no_compile, no_enable_chunked_prefill, no_flash_attn]}
      - {reproducer: true, runs_server: false}
      - {framework: vllm, feature_in_title: true, phase_shown: false, regression: false}
      - {framework: vllm, other_option_blamed: true}
    last_resort: true
    likely: {regression: true}
    text: One of the server's kernels probably has a bug for this model, and CUDA graphs are the first to rule out.
    fix: Run the same requests with `--enforce-eager`.
    changes: --enforce-eager
    variants:
      - when: {framework: vllm, traceback_shows: ', in (load_weights|process_weights_after_loading)\b'}
        text: It fails while the weights are converted, before any request, so this release mishandles this checkpoint's format.
        fix: Serve another quantisation of the model, best its makers' own, or a release whose notes name this one.
      - when: {regression: true}
        text: This is a regression in the server, not a fault of your set-up.
        fix: Stay on the version that works. A `git bisect` between the two would give the maintainers the commit.
      - when: {app: ollama}
        text: One of the runner's kernels probably has a bug for this model.
        options:
          - {fix: update Ollama, changes: update, unless: {on_latest_code: true}}
          - {fix: set `OLLAMA_FLASH_ATTENTION=0` for the server to turn off flash attention and restart it, changes: OLLAMA_FLASH_ATTENTION=0}
      # It is on unless the log says otherwise.
      - when: {framework: llamacpp}
        unless: [{already_tried: no_flash_attn}, {mentions: 'flash_attn\s*= (0|disabled)|(version|build)\W{1,3}[1-2]?\d{3} \('}]
        text: One of llama.cpp's kernels probably has a bug for this model, and flash attention is the first to rule out.
        options:
          - {fix: run with `-fa off` (without `-fa` in older builds) and an unquantised KV cache, changes: no_flash_attn}
          - {fix: 'turn off CUDA graphs with {{env:GGML_CUDA_DISABLE_GRAPHS=1}}', changes: GGML_CUDA_DISABLE_GRAPHS=1}
      - when: {framework: llamacpp, mentions: 'found [2-9] CUDA devices'}
        unless: {already_tried: one_gpu}
        text: One of llama.cpp's kernels probably has a bug for this model, or the copies between the GPUs fail.
        fix: >-
          Try one GPU with {{env:CUDA_VISIBLE_DEVICES=0}} and fewer layers. If that works, build with
          `-DGGML_CUDA_NO_PEER_COPY=ON`; if not, turn off CUDA graphs with {{env:GGML_CUDA_DISABLE_GRAPHS=1}}.
        changes: GGML_CUDA_NO_PEER_COPY
      - when: {framework: llamacpp}
        text: One of llama.cpp's kernels probably has a bug for this model or setting.
        options:
          - {fix: 'turn off CUDA graphs with {{env:GGML_CUDA_DISABLE_GRAPHS=1}}', changes: GGML_CUDA_DISABLE_GRAPHS=1}
          - {fix: 'try a smaller batch (`-ub 128`), which picks other kernels', changes: ubatch_size}
      - when: {app: sglang, server_phase: prefill, mentions: 'illegal (memory|instruction)'}
        text: It was noticed in a prefill, where one known cause is a batch of so many tokens that a kernel's offsets overflow.
        options:
          - {fix: halve `--chunked-prefill-size` (the server logs its value at start-up), changes: max_num_batched_tokens}
          - {fix: try another `--attention-backend` if short prompts fail too, changes: attention_backend}
      - when: {app: sglang, server_phase: prefill}
        text: It was noticed in a prefill, whose kernels are not those of the decode graphs.
        options:
          - {fix: try another `--attention-backend`, changes: attention_backend}
          - {fix: 'add `--disable-radix-cache`, since cached prefixes take another path', changes: --disable-radix-cache}
      - when: {app: sglang, server_phase: decode}
        text: It was noticed in a decode step that ran without a CUDA graph, so turning those off will not help.
        options:
          - {fix: try another `--attention-backend`, changes: attention_backend}
          - {fix: add `--disable-overlap-schedule`, changes: --disable-overlap-schedule}
      - when: {framework: vllm, server_phase: capture, named_feature: speculation}
        text: It fails on dummy input at start-up, so the draft may not fit the model, or this release cannot capture it.
        fix: Compare `vocab_size`, `hidden_size` and the head size in the two configs. If they fit, start without CUDA graphs.
      - when: {app: sglang, server_phase: capture, mentions: '--enable-torch-compile'}
        unless: {reporter_says: '\A[^\n]*compile'}
        text: It fails on dummy input at start-up, where `torch.compile` meets the server's own kernels.
        fix: Leave out `--enable-torch-compile`. CUDA graphs can stay on.
        changes: no_compile
      - when: {app: sglang, server_phase: capture}
        unless: {already_tried: --enforce-eager}
        text: It fails on dummy input while CUDA graphs are captured, so no request is at fault.
        options:
          - fix: set `--cuda-graph-max-bs` (`--cuda-graph-max-bs-decode` in newer releases) below the batch size at which the progress bar stopped
            changes: cuda_graph_max_bs
          - {fix: try another `--attention-backend` if small batches fail too, changes: attention_backend}
      - when: {framework: vllm, server_phase: capture}
        unless: {already_tried: --enforce-eager}
        text: It fails on dummy input while CUDA graphs are captured, so no request is at fault.
        fix: Start with `--enforce-eager`. If the first request then fails too, a kernel does not fit this model or GPU.
        changes: --enforce-eager
      - when: {already_tried: --enforce-eager}
        text: One of the server's kernels probably has a bug for this model, and CUDA graphs are off already.
        fix: Try another attention back end with `--attention-backend`.
        changes: attention_backend
      - when: {app: sglang, packages: {sglang: '>=1'}}
        fix: Run the same requests with `--disable-decode-cuda-graph --disable-prefill-cuda-graph`.
        changes: --enforce-eager
      - when: {app: sglang}
        options:
          - {fix: run the same requests with `--disable-cuda-graph`, changes: --enforce-eager}
          - {fix: try another `--attention-backend`, changes: attention_backend}

  ollama-other-cuda:
    when: {app: ollama}
    unless: [{jetson: true}, {mentions: 'cuda_v11|ollama version\W+(is )?0\.(\d|10)\.'}]
    text: Ollama brings its kernels for two CUDA versions, and sometimes only one of the two fails.
    fix: >-
      Its log names the one that it loaded. Set `OLLAMA_LLM_LIBRARY` for the server to the other, `cuda_v12` or `cuda_v13`
      (which needs driver 580 and a GTX 16 or newer), and restart it.
    changes: OLLAMA_LLM_LIBRARY
