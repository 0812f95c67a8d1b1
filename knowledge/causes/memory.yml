# Ways to need less GPU memory. Each has a variant for every kind of program whose settings differ.
causes:
  oom-work-size:
    text: The batch or the input is probably too large for this GPU.
    options:
      - {fix: halve the batch size (if there is one) until it fits, changes: batch_size}
      - {fix: "lower {{sample_size|the input's resolution or length (for a video its frames)}}", changes: resolution}
      - {fix: work in tiles or chunks, changes: tiling}
    unless:
      - {oom_stage: [start, loading, checkpoint, optimizer, waking, cameras, dataset, metrics]}
      - {framework: vllm, oom_stage: known}
      - {framework: vllm, budget_fit: exceeds}
      - {app: llamacpp, oom_stage: compute}
      - {framework: llamacpp, budget_context: '<=4096'}
      - {framework: tensorflow, fits_otherwise: true}
      - {framework: tensorflow, memory_grows: true}
      - {framework: tensorflow, models_in_turn: true, ran_for_a_while: true}
      - {trainer: [verl, llamafactory, swift, trl]}
      # Whoever has traced it to one operation, and asks nothing, knows that less work would need less memory.
      - {oom_isolated: true, asks_nothing: true, framework: [torch, tensorflow, jax]}
      - {framework: torch, title_says_loading: true, ran_for_a_while: false}
      - {ops_built_in_run: true}
      - {later_model_fails: true}
      - {task: training, trains_embeddings: true, tried_smaller_batch: true}
    variants:
      - when: {app: ollama}
        text: The context is too long for the memory left beside the model.
        fix: Lower `num_ctx`, and set `OLLAMA_NUM_PARALLEL` to 1, since each parallel request has its own context.
        changes: context_length
      - when: {gpu_library: llama-cpp-python}
        text: The context is too long for the memory left beside the model.
        fix: Pass a short one, such as `n_ctx={{budget_context_lower|4096}}`. The KV cache shrinks in proportion.
        changes: context_length
      - when: {framework: llamacpp}
        text: The context of {{budget_context}} tokens is too long for the memory left beside the model.
        fix: Pass `-c {{budget_context_lower}}`. The KV cache shrinks in proportion.
        changes: context_length
      - when: {framework: llamacpp, mentions: ' -c (\d{3}|[1-4]\d{3})\b'}
        text: The context is short already, so the layers on the GPU or the compute buffer have to give way.
        options:
          - {fix: lower `-ngl`, changes: gpu_layers}
          - {fix: lower `-ub` if it is the compute buffer that fails, changes: ub}
      - when: {framework: llamacpp}
        text: The context is too long for the memory left beside the model.
        fix: Set a short one, such as `-c 4096`. If the compute buffer is what fails, lower `-ub` too.
        changes: context_length
      - when: {app: sglang, mentions: 'chunked.prefill.size\W{1,2}-1'}
        text: With chunking off, all waiting prompts are processed in one piece.
        fix: Replace the -1 with `--chunked-prefill-size 4096`, and lower `--max-running-requests`.
      - when: {framework: vllm, reporter_says: '\A[^\n]*\b(launch|start.?up)', memory_pattern: absurd}
        text: At start-up, buffers are sized for the longest context, which defaults to the model's maximum.
        options:
          - {fix: set `--context-length` to what you need, when: {app: sglang}, changes: context_length}
          - {fix: set `--max-model-len` to what you need, unless: {app: sglang}, changes: context_length}
      - when: {app: sglang}
        text: Too many tokens are processed at once.
        options:
          - {fix: lower `--chunked-prefill-size` if long prompts bring it on, changes: max_num_batched_tokens}
          - {fix: lower `--max-running-requests` if it comes with many requests, changes: max_num_seqs}
      - when: {framework: vllm}
        text: Too many tokens are processed at once.
        options:
          - {fix: lower `--max-num-batched-tokens` if long prompts bring it on, changes: max_num_batched_tokens}
          - {fix: lower `--max-num-seqs` if it comes with many requests, changes: max_num_seqs}
      - when: {framework: darknet}
        text: Too many images are processed at once.
        fix: In the `.cfg`, double `subdivisions` until it equals `batch`, then lower `width` and `height`.
      - when: [{framework: tensorrt}, {framework: tensorflow, mentions: 'tf2tensorrt|contrib[./]tensorrt|\btf-?trt\b'}]
        text: The engine's largest shapes or its workspace do not fit.
        fix: Build with a smaller maximum batch and input shape, and a lower workspace limit.
      - when: {framework: cupy}
        text: The arrays and their temporary copies do not fit.
        fix: Work through the data in chunks, use `float32`, and delete intermediate arrays as you go.
      - when: {app: [comfyui, webui], mentions: 'SUPIR|SeedVR|\bscale_by\b|executing \w*upscale'}
        text: The upscaled image is too large to be worked on in one piece.
        fix: Use a tiled sampler as well as the tiled VAE, or lower the scale factor.
        changes: tiling
      - when: {app: [comfyui, webui]}
        text: The image or video is too large for this GPU.
        fix: Generate one at a time, at a lower resolution or with fewer frames, and upscale afterwards. If it fails while decoding, use the tiled VAE.
        changes: resolution
      - when: {framework: caffe, mentions: openpose}
        text: The network's input is too large for this GPU.
        options:
          - {fix: pass a lower `--net_resolution` (such as `-1x256`), changes: net_resolution}
          - leave out what you can of `--face`, `--hand` and `--scale_number`
      - when: {splatting: true}
        text: The training images are large, and are kept on the GPU.
        options:
          - {fix: train on smaller ones (`-r 2` in most 3DGS code), changes: resolution}
          - {fix: keep them in RAM with `--data_device cpu`, changes: data_device=cpu}
      - when: [{framework: jax, mentions: 'alphafold|colabfold|residues|protein'}, {input_kind: protein, purpose: other}]
        unless: {sample_size: the number of atoms or neighbours}
        text: The sequence is too long for this GPU, as memory grows with the square of its length.
        fix: Crop it to the region of interest, or predict overlapping parts.
      - when: {transcribing: true}
        unless: [{tried_smaller_batch: true}, {task: training}]
        text: Too much audio is decoded at once.
        fix: Lower the batch size to 4 or less, and the beam size to 1.
        changes: batch_size
      - when: {batch_size: 1, memory_shape_batch: '>=8', batch_went_up: false, smaller_one_fits: false}
        text: The tensor's first number is {{memory_shape_batch}}, so your batch size of 1 has probably not reached this step.
        fix: Look for a second setting, such as the data generator's or the evaluation's. Keras takes 32 wherever none is given.
      - when: {app: ultralytics, task: training, mentions: '\bbatch=1, imgsz='}
        text: The batch is down to one, so a single image is too large beside the model.
        fix: Lower `imgsz`, where half the size needs about a quarter of the memory, or train on tiles.
      - when: {asks_where_batch_is: true}
        text: The batch size is usually an option of the script or an entry in its config.
        fix: Look in `--help`, or search the project's files for `batch`. A program that takes one input at a time has none; there, make the input smaller or work in tiles.
      - when: {engine: torch, traceback_shows: 'marching_cubes|extract_(mesh|geometry|fields)'}
        text: The mesh is extracted from a grid, which grows with the cube of its resolution.
        fix: Lower the grid's resolution, where half needs an eighth of the memory, or query it in smaller chunks.
      - when: {only_evaluation_fails: true}
        text: It is the size of an evaluation step that counts here.
        fix: Lower the batch size of the evaluation, not that of training, and cut its samples to the size that training uses.
      - when: {memory_tensor: matrix}
        text: The tensor has the shape of a weight matrix, which a smaller batch does not shrink.
        fix: If it is a dense layer after `Flatten`, pool first or use smaller images. If an embedding, cut the vocabulary.
      - when: {engine: torch, multi_gpu: true, known_to_help: one_gpu, splits_weights: false}
        unless: [{task: inference}, {mentions: 'nn\.DataParallel'}]
        text: With several GPUs, each also holds NCCL's buffers and, under DDP, a second copy of the gradients.
        fix: Lower the batch per GPU a little, or pass `gradient_as_bucket_view=True` to `DistributedDataParallel`.
        changes: gradient_as_bucket_view=True
      # The reporter already knows which size fits, and needs a way to run a larger one.
      - when: [{smaller_one_fits: true, purpose: training, reporter_says: 'batch|\bbs\b'}, {batch_went_up: true, purpose: training}]
        text: Activations grow in step with the batch, so the largest one that fits is the limit for a single pass.
        fix: For the effect of a larger batch, accumulate gradients over several small ones. Data parallelism does the same, with one small batch on each GPU.
      - when: {smaller_one_fits: true, purpose: training}
        text: Every layer's activations are kept for the backward pass, and they grow with {{sample_size|the resolution or length of a sample}}.
        fix: Lower the batch size to make room, and accumulate gradients. If the batch is 1 already, train on random pieces of the large samples.
      - when: [{tried_smaller_batch: true, ran_for_a_while: true}, {tried_smaller_batch: true, reporter_says: '\bfine for \W?\d{3}'}]
        unless: [{memory_tensor: sample}, {batch_size: 1}]
        text: Either the smaller batch only just fits, or something is kept from each step.
        fix: Try a still smaller batch, and give all batches the same shape. If that only delays the failure, look for tensors, variables or layers that are made in each step and kept.
      - when: {engine: torch, purpose: other, mentions: 'num_beams ?= ?([2-9]|\d\d)'}
        text: The cache of `generate` grows with the batch × the beams × the length.
        fix: Lower `num_beams` or `max_new_tokens`, or pass fewer prompts at once.
      - when: {engine: torch, mentions: '\bN_rand\b|num_rays|\bn_rays\b'}
        text: Too many rays are traced at once.
        fix: Halve the rays in a training step (`N_rand` or the like), and the chunk size if it is rendering that fails. If the code puts the rays of all images on the GPU, move only each batch there.
      - when: {purpose: other, batch_size: '>=2', tried_smaller_batch: false, smaller_one_fits: false}
        unless: {reporter_says: 'batch.?size\D{0,20}\d[\s\S]*batch.?size\D{0,20}\d'}
        text: A batch of {{batch_size}} is too large for this GPU.
        fix: Halve it until it fits. If 1 is still too much, make the input smaller.
        changes: batch_size
      - when: [{purpose: other, input_kind: audio}, {purpose: other, input_file: audio}]
        text: Memory grows with how much of the recording goes through the model at once.
        fix: Lower the project's chunk or batch size if it has one. If not, cut the recording into pieces of 10 to 30 seconds, and join the results.
      - when: {purpose: other, input_kind: views, oom_mid_run: false, memory_grows: false}
        text: If the model takes all images together, memory grows with their number and their size.
        fix: Pass fewer at a time, in overlapping groups if you need them all, or lower their resolution.
      - when: {purpose: other, input_kind: video}
        text: Memory grows with the number of frames and with their size.
        options:
          - process fewer frames at a time (in chunks if the video is long)
          - {fix: lower the resolution, changes: resolution}
      - when: {purpose: other, input_kind: points}
        text: Memory grows with the number of points, and for distances between them with its square.
        fix: Downsample the cloud, or process it in blocks.
      - when: {purpose: other, input_kind: text, engine: torch}
        text: The attention and its cache grow with the length of the prompt and of the answer.
        fix: Shorten the text or split it into parts, and cap the length of the output (`max_new_tokens` in Transformers).
      - when: [{purpose: other, input_kind: image, fails_when_large: true}, {purpose: other, input_kind: image, large_request: true}, {purpose: other, input_kind: image, many_inputs: true}, {purpose: other, reporter_says: upscal},
          {purpose: other, input_file: image}]
        text: Memory grows with the number of pixels, so twice the width and height take four times as much or more.
        options:
          - {fix: process the image in overlapping tiles, changes: tiling}
          - {fix: downscale the image first, changes: resolution}
      - when: {memory_shape_batch: '>=4', reporter_says: '\A[^\n]*\b(predict|infer)'}
        unless: [{smaller_one_fits: true}, {batch_went_up: true}]
        text: The tensor's first number shows that {{memory_shape_batch}} samples or pieces go through the model at once.
        fix: Lower the batch size of this call, which need not be that of training, or pass less input at a time.
        changes: batch_size
      - when: {fails_in_use: true, task: training, tried_smaller_batch: false}
        text: Testing and inference often take whole inputs, or all of them at once, where training takes small batches.
        fix: Pass one input at a time, and downscale a large one or cut it into pieces.
        changes: [batch_size, resolution]
      - when: [{smaller_one_fits: true}, {batch_went_up: true}]
        text: Memory follows the size of one step, not of the whole job.
        fix: Split the work into pieces of the size that fits, if it can be split, and join the results.
      - when: {batch_size: 1, memory_tensor: batch}
        text: Your batch size is 1 but the tensor's first number is not, so this step probably has a batch size of its own.
        fix: Look for a second setting, such as one for sampling or evaluation, and lower that. If there is none, make the input smaller.
      - when: [{batch_size: 1, batch_went_up: false}, {memory_tensor: sample}, {memory_shape_batch: 1}, {tried_smaller_batch: true, reporter_says: 'batch.?(size)?\D{0,12}\b(1|one)\b'},
          {reporter_says: 'batch.?size ?== ?1\b'}]
        text: The batch is down to one, so a single sample is too large beside the model.
        fix: Lower {{sample_size|the resolution or length of a sample}}, or cut each sample into pieces.
        changes: resolution
      - when: {tried_smaller_batch: true}
        text: If a smaller batch is not enough, the size of each sample matters more.
        fix: Try a batch of 1, and lower {{sample_size|the resolution or length of a sample}}.
        changes: resolution
      - when: {memory_shape_batch: '>=4', task: training}
        text: Training keeps every layer's output, and the tensor's shape points to a batch of {{memory_shape_batch}}.
        options:
          - {fix: halve the batch size until it fits, changes: batch_size}
          - {fix: 'lower {{sample_size|the resolution}}', changes: resolution}
        fix: The size of the data set does not matter.
      - when: {memory_tensor: batch, task: training}
        text: Tensors like this one grow with the batch, and training keeps them for the backward pass.
        options:
          - {fix: halve the batch size until it fits, changes: batch_size}
          - {fix: 'lower {{sample_size|the resolution or length of a sample}}', changes: resolution}
      - when: {task: training, asks_memory_needed: true}
        text: What it needs depends on the batch size and the size of a sample, and the defaults are often made for larger GPUs.
        options:
          - {fix: start from a batch of 1 and double it while it fits (gradient accumulation makes up the rest), changes: batch_size}
          - {fix: 'lower {{sample_size|the resolution or length of a sample}}', changes: resolution}
          - {fix: work in tiles or chunks, changes: tiling}
          - use a larger GPU
      - when: {task: training, engine: other}
        text: The batch is probably too large for this GPU.
        options:
          - {fix: halve the batch size until it fits, changes: batch_size}
          - {fix: 'lower {{sample_size|the resolution or length of a sample}}', changes: resolution}
      - when: {task: training, batch_size: '>=2'}
        # Of two sizes, one is usually the one that works.
        unless: {reporter_says: 'batch.?size\D{0,20}\d[\s\S]*batch.?size\D{0,20}\d'}
        text: A batch of {{batch_size}} is too large for this GPU.
        fix: Halve it until it fits; gradient accumulation keeps the effective size.
        changes: batch_size
      - when: {task: training}
        options:
          - {fix: halve the batch size per GPU until it fits (gradient accumulation keeps the effective size), changes: batch_size}
          - {fix: 'lower {{sample_size|the resolution or length of a sample}}', changes: resolution, unless: {already_tried: sequence_length}}
      - when: {task: inference}
        text: The input is probably too large to process in one piece on this GPU.
        options:
          - {fix: 'lower {{sample_size|its resolution or length (for a video its frames)}}', changes: resolution}
          - {fix: run it in tiles or chunks, changes: tiling}
          - {fix: use smaller batches, changes: batch_size}

  oom-model-size:
    text: The model may need more than this GPU's {{budget_card|memory}}.
    options:
      - {fix: use half precision, changes: --mixed_precision}
      - {fix: take a smaller model, changes: smaller_model}
      - move to a larger GPU
    fix: Compare with what the project says it needs.
    # A server that is on several GPUs already is told to spread its weights only if something points at them.
    when: [{program_kind: other}, {multi_gpu: false}, {oom_stage: [loading, checkpoint]}, {oom_said_loading: true}, {budget_fit: [tight, exceeds]}]
    unless:
      - {mentions: 'libxgboost'}
      - {framework: [cupy, darknet, caffe]}
      - {oom_isolated: true, asks_nothing: true, framework: [torch, tensorflow, jax]}
      - {oom_stage: [start, waking, cameras, dataset, metrics]}
      - {framework: vllm, oom_stage: [prefill, decode]}
      - {framework: vllm, budget_fit: roomy}
      - {framework: vllm, ran_for_a_while: true}
      - {ops_built_in_run: true}
      - {only_evaluation_fails: true}
      - {trainer: verl, framework: vllm}
      # It has run, so it fits.
      - {purpose: other, ran_for_a_while: true}
      - {purpose: other, oom_mid_run: true}
      - {before_autocast: true, ran_for_a_while: true}
      - {batch_went_up: true, engine: other}
      - {later_model_fails: true}
      - {trainer: [kohya, ai-toolkit]}
      - {smaller_one_fits: true, engine: other}
      - {smaller_one_fits: true, before_autocast: true}
      - {splatting: true}
      - {framework: tensorflow, models_in_turn: true}
      - {framework: tensorflow, mixed_precision: true}
      - {framework: tensorflow, ran_for_a_while: true}
      - {memory_tensor: [batch, matrix, sample]}
      - {memory_allocated_percent: '<50', memory_requested_percent: '>=30', task: inference}
      - {memory_grows: true, engine: torch}
      - {memory_grows: true, framework: tensorflow}
      - {fits_otherwise: true}
      - {broke_after_update: true}
    variants:
      - when: {framework: llamacpp, several_gpus_named: true, mentions: 'found 1 CUDA devices'}
        unless: {mentions: 'found [2-9] CUDA devices'}
        text: The log shows that the program sees only one of your GPUs, so the whole model goes there.
        fix: List them all in `CUDA_VISIBLE_DEVICES`, and pass them all to the container if there is one.
      - when: {app: ollama}
        text: Too many layers are on the GPU.
        options:
          - {fix: lower `num_gpu`, changes: num_gpu}
          - use a smaller model or quantisation
      - when: {gpu_library: llama-cpp-python}
        text: Too many layers are on the GPU.
        options:
          - {fix: lower `n_gpu_layers`, changes: gpu_layers}
          - use a smaller model or quantisation
      - when: {app: llamacpp, moe_model: true}
        unless: {mentions: 'cpu.moe|exps\S*=CPU'}
        text: Too much of the model is on the GPU.
        fix: Keep its experts in RAM with `--cpu-moe`, or those of some layers with `--n-cpu-moe N`.
      - when: {framework: llamacpp, mentions: 'CUDA1\b'}
        text: Too many layers are on the GPU that fails.
        fix: Give it a smaller part with `--tensor-split`, or lower `-ngl`.
      - when: {framework: llamacpp}
        text: Too many layers are on the GPU.
        options:
          - {fix: lower `-ngl`, changes: gpu_layers}
          - use a smaller model or quantisation
      - when: {framework: vllm, quantised_model: true}
        text: Even quantised, the weights may take too much of each GPU.
        options:
          - use larger GPUs or more of them (`--tensor-parallel-size`)
          - {fix: take a 4-bit checkpoint, unless: [{budget_model_bits: 4}, {mentions: '[-_](awq|int4|(nv)?fp4)'}]}
          - {fix: serve a smaller model, changes: smaller_model}
      - when: {framework: vllm}
        text: The weights alone take {{budget_weights_percent}}% of the GPU.
        fix: Spread them with `--tensor-parallel-size {{budget_gpus_needed}}`, or serve a quantised or smaller model.
      - when: {framework: vllm}
        text: The weights may take too much of the GPU.
        options:
          - {fix: spread them over more GPUs with `--tensor-parallel-size`, changes: tensor_parallel_size}
          - {fix: serve a quantised model, changes: quantised}
          - {fix: take a smaller model, changes: smaller_model}
      - when: {app: comfyui, mentions: 'VideoWrapper'}
        unless: {already_tried: blocks_to_swap}
        text: Too much of the video model stays on the GPU.
        fix: Connect the wrapper's block swap node and raise `blocks_to_swap`, and load the model in fp8 or as GGUF.
        changes: blocks_to_swap
      - when: {app: comfyui}
        text: The model leaves too little room to work in.
        options:
          - {fix: use an fp8 or GGUF version of it, unless: {reporter_says: 'fp8|gguf'}}
          - {fix: use a smaller GGUF version of it, when: {reporter_says: 'fp8|gguf'}}
          - {fix: start ComfyUI with `--reserve-vram 2` so that more of it is offloaded, changes: --reserve-vram}
      - when: {app: webui, mentions: '--no-half(\s|$|[^-\w])'}
        unless: {mentions: 'forge'}
        text: '`--no-half` keeps the model in 32 bits, which doubles what it needs.'
        fix: Take it out of `COMMANDLINE_ARGS` and add `--medvram`. If images come out black, use `--no-half-vae` instead.
      - when: {app: webui}
        unless: {mentions: 'forge'}
        options:
          - {fix: add `--medvram` (or `--lowvram`) to `COMMANDLINE_ARGS`, unless: {already_tried: [--medvram, --lowvram]}}
          - {fix: replace `--medvram` with `--lowvram` in `COMMANDLINE_ARGS`, when: {already_tried: --medvram}, changes: --lowvram}
          - {fix: start it with `--xformers`, changes: --xformers}
      - when: {transcribing: true, mentions: 'faster.whisper|whisperx|CUDA failed with error'}
        fix: Set `compute_type` to `int8`, or use a smaller model such as `medium` or `turbo`.
        changes: compute_type=int8
      - when: {transcribing: true, purpose: other, oom_stage: loading}
        fix: Use `turbo` or `medium`, or run the same model in faster-whisper with `compute_type="int8"`.
      - when: {trainer: llamafactory, mentions: 'finetuning_type\W{1,4}lora'}
        unless: {mentions: 'quantization_bit\W{1,4}4|ds_z3'}
        text: With LoRA, every GPU still holds the whole base model.
        fix: 'Set `quantization_bit: 4`, or split it over the GPUs with `deepspeed: examples/deepspeed/ds_z3_config.json`.'
      - when: {engine: torch, fails_in_use: true, task: training}
        text: The model may leave too little room to work in.
        fix: Run it in half precision, and use the project's offloading option if it has one.
      - when: {app: ultralytics, task: training, mentions: '\bimgsz'}
        text: The larger YOLO models need several times the memory of the small ones.
        options:
          - {fix: take a smaller one (`n` or `s`), changes: smaller_model}
          - {fix: turn `amp` on, when: {mentions: '\bamp=False'}}
          - use a larger GPU
      - when: {purpose: training, names_adapter: false, budget_weights_percent: '>=25', multi_gpu: false}
        unless: {oom_stage: [loading, checkpoint]}
        text: Training all of a {{budget_model}} model with Adam takes about 16 GB for each billion parameters, whatever the batch size.
        fix: Train a LoRA instead, on a 4-bit model if need be (QLoRA). To train every weight, use ZeRO-3 with offloading to RAM.
      - when: {trains_all_weights: true, splits_weights: false, multi_gpu: false, several_gpus_named: false, reporter_says: '\b(single|one|1 ?x)\b'}
        text: Training every weight with Adam takes about 16 GB for each billion parameters, whatever the batch size.
        fix: On one GPU, train a LoRA instead, or move the optimizer to RAM with DeepSpeed's offloading.
      - when: [{trains_all_weights: true, splits_weights: false}, {purpose: training, names_adapter: false, budget_weights_percent: '>=25'}]
        text: Training every weight with Adam takes about 16 GB for each billion parameters, whatever the batch size.
        fix: Split that over the GPUs with ZeRO-3, with offloading if it still does not fit, or train a LoRA.
      - when: {engine: torch, task: training, oom_stage: optimizer}
        text: Adam's state is twice the size of the trained weights, whatever the batch size.
        fix: Train fewer of them (LoRA, or frozen layers), use an 8-bit optimizer, or shard it with ZeRO or FSDP.
      - when: [{engine: torch, loads_in_4_bits: true, oom_stage: loading}, {engine: torch, loads_in_4_bits: true, oom_said_loading: true, memory_error_shown: false},
          {engine: torch, loads_in_4_bits: true, title_says_loading: true}]
        text: It fails while loading, although the model is in 4 bits, so no batch size or length helps.
        fix: >-
          Only linear layers are quantised; embeddings, vision parts and some experts stay in 16 or 32 bits. Take a
          smaller model or, if you have several GPUs, spread it with `device_map="auto"`.
      - when: {loads_in_32_bits: true, purpose: other}
        unless: {packages: {transformers: '>=5'}}
        text: Without a dtype, Transformers 4 loads the weights in 32 bits, which is usually twice their size on disk.
        fix: Pass `torch_dtype="auto"` to `from_pretrained`. If that is not enough, load it in 4 bits.
      - when: {engine: torch, task: training, oom_stage: loading, splits_weights: true}
        text: The weights do not fit even before training starts, although they are to be sharded.
        fix: Check that nothing moves the whole model to one GPU first. Then offload the parameters to RAM, or use more GPUs.
      - when: {engine: torch, task: training, oom_stage: [loading, checkpoint]}
        unless: {large_model: false}
        text: The weights do not fit even before training starts.
        fix: Load them in half precision, or in 4 bits with LoRA. To split them over GPUs, use ZeRO-3 or FSDP.
      - when: {engine: torch, task: training, oom_stage: [loading, checkpoint]}
        text: If the GPU is empty before the run, the weights alone do not fit.
        fix: Compare with what the project says it needs, and make the model narrower or use a larger GPU.
      - when: {engine: torch, task: training, trains_embeddings: true}
        text: Trained embeddings and `lm_head` are whole matrices with gradients and optimizer state, whatever the LoRA rank.
        fix: Train only one of the two, or neither, and use a paged 8-bit optimizer (`optim="paged_adamw_8bit"`).
      - when: {engine: torch, task: training, loads_in_4_bits: true}
        text: The weights are in 4 bits already, so what is left to cut is the activations, which grow with the sequence length.
        options:
          - {fix: turn on gradient checkpointing if it is off, changes: --gradient_checkpointing, unless: {recomputes_activations: true}}
          - {fix: use a batch of 1, changes: batch_size}
          - {fix: shorten the longest samples, changes: sequence_length}
          - {fix: take a smaller model, changes: smaller_model}
      - when: {engine: torch, task: training, mentions: 'dreambooth|\bsdxl\b|train_text_to_image'}
        unless: [{already_tried: --gradient_checkpointing}, {recomputes_activations: true}]
        text: The options that save memory in diffusion training are off by default.
        fix: Turn on gradient checkpointing and 8-bit Adam (`--gradient_checkpointing --use_8bit_adam` in the scripts of diffusers).
      - when: [{engine: torch, task: training, mentions: '\bq?lora\b'}, {engine: torch, task: training, trains_adapter: true},
          {engine: torch, task: training, mentions: '_q?lora\b', already_tried: --gradient_checkpointing}]
        text: With LoRA, the frozen weights and the activations take nearly all of the memory.
        options:
          - {fix: turn on gradient checkpointing if it is off, changes: --gradient_checkpointing, unless: {recomputes_activations: true}}
          - {fix: hold the base model in 4 bits or fp8, changes: quantised}
          - {fix: shard the model with ZeRO-3 or FSDP, unless: {splits_weights: true}}
          - {fix: take a smaller model, when: [{already_tried: [--gradient_checkpointing, quantised]}, {recomputes_activations: true}]}
      - when: {engine: torch, task: training, mentions: 'zero.?(stage\W{0,3})?3\b|"stage": ?3\b|zero[\\/]stage3|ds_z3|\bFSDP\b'}
        unless: {mentions: 'offload_optimizer\W+device\W+(cpu|nvme)|offload\w*\W{1,3}true|3.offload'}
        text: Even in shards, the weights, gradients and optimizer state leave too little room.
        options:
          - {fix: offload the optimizer to the CPU (`offload_optimizer` in DeepSpeed), changes: offload_optimizer}
          - use LoRA
          - shard over more GPUs
      - when: {engine: torch, task: training, mentions: 'offload_optimizer\W+device\W+(cpu|nvme)'}
        unless: [{already_tried: --gradient_checkpointing}, {recomputes_activations: true}]
        text: With the optimizer offloaded, it is the activations that fill the GPU, and they grow with the input's length.
        fix: Turn on gradient checkpointing, or shorten the longest samples.
      - when: [{engine: torch, task: training, already_tried: --gradient_checkpointing}, {engine: torch, task: training, recomputes_activations: true}]
        text: Gradients and optimizer state need several times the size of the weights.
        fix: Use LoRA or an 8-bit optimizer, or shard them with ZeRO-3 or FSDP; plain data parallelism copies them to every GPU.
      - when: [{task: training, before_autocast: true}, {task: training, torch: '<1.6'}]
        text: If the smallest batch and input fail too, the model itself needs more than this GPU's {{budget_card|memory}}.
        fix: Choose a smaller network in the project's options, or use a larger GPU.
      - when: {engine: torch, task: training}
        text: Activations, gradients and optimizer state need several times the size of the weights.
        options:
          - {fix: turn on mixed precision, changes: --mixed_precision, unless: {mixed_precision: true}}
          - {fix: use gradient checkpointing if the project has it, changes: --gradient_checkpointing}
          - {fix: train a LoRA if the model is large, when: {mixed_precision: true}}
          - {fix: shard it with ZeRO or FSDP and their offloading, when: {mixed_precision: true}}
          - {fix: split the batch or the model over more GPUs, when: {mixed_precision: false}}
      - when: {framework: tensorflow, task: training, tensorflow: '>=2.4', mixed_precision: false, own_keras_model: true}
        text: Activations in 32 bits take twice the memory that they need.
        fix: Call `tf.keras.mixed_precision.set_global_policy("mixed_float16")` before building the model.
      - when: {gpu_library: tensorflow, own_keras_model: true}
        text: If a batch of 1 fails too, the model itself needs more than this GPU's {{budget_card|memory}}.
        fix: Look for its largest layers and outputs (`model.summary()` in Keras), and use fewer filters or units there.
      - when: {gpu_library: tensorflow}
        unless: [{task: inference}, {fails_in_use: true}]
        text: If a batch of 1 fails too, the model itself needs more than this GPU's {{budget_card|memory}}.
        fix: Choose a smaller model, or lower its dimensions in the project's settings. Otherwise it takes a larger GPU.
      - when: {gpu_library: tensorflow}
        text: The model may need more than is free of this GPU's {{budget_card|memory}}.
        options:
          - {fix: close other programs that use the GPU, unless: {gpu_said_free: true}}
          - {fix: 'run this step on the CPU with {{env:CUDA_VISIBLE_DEVICES=-1}}', unless: {cpu_was_tried: true}}
          - {fix: use a larger GPU, when: [{gpu_said_free: true}, {cpu_was_tried: true}]}
      - when: {engine: torch, budget_card_gib: '<=4'}
        unless: {budget_model: known}
        text: This GPU has only {{budget_card}} of its own, and CUDA and the desktop take part of that.
        fix: Use the project's smallest model or its low-memory option, in half precision. Failing that, run it on the CPU or a larger GPU.
      - when: {engine: torch, other_gpus_idle: false, reporter_says: '\b[2-8] ?[x×*] ?[a-z]* ?\d{2,4}|\b[2-8] (rtx ?|[ahvl])\d{2,4}|\b(two|four|[2-8]) (gpus|cards)\b'}
        unless: [{mentions: 'device_map\W{1,4}(auto|balanced)'}, {known_to_help: one_gpu}]
        text: Several GPUs do not pool their memory, so the model has to fit on each.
        fix: Use the project's option that splits the model (FSDP, tensor parallelism or `device_map="auto"`), or offload it.
      - when: {engine: torch, asks_memory_needed: true, budget_model_size: known}
        text: The weights of this {{budget_model}} model take about {{budget_model_size}} in {{budget_model_bits}} bits, and the rest grows with the input.
        fix: To learn what your input needs, run two smaller ones and compare `torch.cuda.max_memory_allocated()`.
      - when: {app: diffusers, already_tried: [--cpu_offload]}
        fix: Use `enable_sequential_cpu_offload()`, which is slower but keeps only one layer on the GPU, or a quantised model.
      - when: {app: diffusers}
        fix: Call `enable_model_cpu_offload()` in place of moving the pipeline to the GPU, and keep the weights in 16 bits.
        changes: --cpu_offload
      - when: {app: transformers, mentions: 'device_map\W{1,4}(auto|balanced)'}
        text: '`device_map` can fill a GPU with weights, and leave it too little room to compute in.'
        fix: Cap each GPU's share with `max_memory`, a few GB below the card's size, or load the model in 4 bits.
        changes: max_memory
      - when: {app: transformers}
        options:
          - {fix: load it in half precision (2 GB per billion parameters), changes: --mixed_precision, when: [{precision_given: false}, {mentions: float32}], unless: {loads_in_4_bits: true}}
          - {fix: load it in 4 bits, changes: quantised, unless: {loads_in_4_bits: true}}
          - {fix: spread it over GPUs and RAM with `device_map="auto"` and no `.to()`, changes: device_map=auto}
          - {fix: take a smaller model, when: [{loads_in_4_bits: true}, {already_tried: [quantised, device_map=auto]}]}
      - when: {engine: torch, oom_stage: loading}
        text: The weights alone do not fit into what is free of this GPU's {{budget_card|memory}}.
        options:
          - {fix: load them in half precision, changes: --mixed_precision}
          - {fix: quantise them, changes: quantised}
          - {fix: use the project's option for offloading to RAM, changes: --cpu_offload}
          - take a smaller model
      - when: [{engine: torch, smaller_one_fits: true}, {engine: torch, fails_when_large: true}, {engine: torch, many_inputs: true}]
        unless: [{already_tried: --cpu_offload}, {mixed_precision: true}]
        text: Half precision leaves room for a larger input.
        fix: Run in float16 or bfloat16 if it does not already, and turn on the project's offloading option if it has one.
      - when: {engine: torch, asks_memory_needed: true}
        unless: {already_tried: --cpu_offload}
        text: The defaults are often made for a larger GPU, and keep every model on it at once.
        options:
          - turn on the project's offloading or low-VRAM option (see `--help` or the README)
          - {fix: use half precision, changes: --mixed_precision}
        fix: If the smallest input fails even then, it needs a larger GPU.
      - when: {engine: torch}
        options:
          - {fix: turn on the project's offloading or low-VRAM option if it has one, changes: --cpu_offload}
          - {fix: use half precision, changes: --mixed_precision, unless: {already_tried: --cpu_offload}}
          - {fix: take a smaller model, changes: smaller_model}
          - {fix: use a quantised model, changes: quantised, when: {already_tried: [--cpu_offload, --mixed_precision, smaller_model]}}
          - {fix: move to a larger GPU, when: {already_tried: [--cpu_offload, --mixed_precision, smaller_model]}}

  gpus-do-not-pool:
    when:
      - {framework: tensorflow, reporter_says: '\A[^\n]*\b(multiple|two|both|second|all\b).{0,12}(gpu|vram)'}
      - {engine: torch, other_gpus_idle: true}
      - {engine: torch, purpose: training, mentions: 'OutOfMemoryError in replica \d[\s\S]*transformers[\\/]models'}
      - {framework: [jax, tensorflow], other_gpus_idle: true}
    unless: [{mentions: MirroredStrategy}, {framework: vllm}, {app: [comfyui, webui]}, {gpu_is_shared: true}, {trainer: known}, {splits_weights: true}]
    likely: [{framework: tensorflow}, {other_gpus_idle: true}]
    text: Several GPUs do not pool their memory; a tensor has to fit on the one that it is placed on.
    fix: Split the batch over them with `tf.distribute.MirroredStrategy` (towers in TensorFlow 1), or the layers with `tf.device`.
    variants:
      - when: {framework: jax}
        text: Several GPUs do not pool their memory, unless the program shards its arrays over them.
        fix: To let one GPU spill into RAM, more slowly, run with {{env:TF_FORCE_UNIFIED_MEMORY=1}} and {{env:XLA_PYTHON_CLIENT_MEM_FRACTION=4.0}}.
        changes: TF_FORCE_UNIFIED_MEMORY=1
      - when: {engine: torch, purpose: other, app: transformers, mentions: 'nn\.DataParallel'}
        text: '`DataParallel` copies the whole model to each GPU, so their memory does not add up.'
        fix: Take out `DataParallel` and `.cuda()`, and load the model with `device_map="auto"`, which splits it.
      - when: {engine: torch, mentions: 'nn\.DataParallel|parallel[\\/]data_parallel|Error in replica \d'}
        text: '`DataParallel` copies the whole model to each GPU, and gathers all outputs on the first.'
        fix: Use `DistributedDataParallel`, which loads them evenly. The model and one sample still have to fit on each.
      - when: {gpu_library: tensorflow}
        text: Several GPUs do not pool their memory, and TensorFlow uses only the first unless the code splits the work.
      - when: {engine: torch, fails_in_use: true}
        text: Several GPUs do not pool their memory, so one input has to fit on one of them.
        fix: Unless the project can split its model, use the others by giving each a share of the files, in a process with its own `CUDA_VISIBLE_DEVICES`.
      - when: {engine: torch, purpose: training, large_model: false}
        unless: {framework: torch}
        text: Several GPUs do not pool their memory, and making them visible does not split the work.
        fix: The code has to divide the batch among them, so look for its multi-GPU option. Without one, the batch has to fit on one GPU.
      - when: {engine: torch, purpose: training, several_processes: true}
        text: In data-parallel training every GPU holds the whole model, so their memory does not add up.
        fix: More GPUs only allow a smaller batch on each. If a batch of 1 is too much, shard the model with FSDP or ZeRO-3.
      - when: {engine: torch, purpose: training}
        text: Several GPUs do not pool their memory, and a plain `python` command usually trains on only one.
        fix: If the project has a multi-GPU option or a script for `torchrun`, that divides the batch among them. The model and one sample still have to fit on each.
      - when: {engine: torch, mentions: 'device_map\W{1,4}(auto|balanced)'}
        text: '`device_map` spreads only the weights, and can leave the first GPU no room to compute in.'
        fix: Cap its share with `max_memory`, a few GB below the card's size, and do not call `.cuda()` or `.to()` on the model.
        changes: max_memory
      - when: {engine: torch, app: diffusers}
        text: Several GPUs do not pool their memory, and the whole pipeline goes onto one.
        fix: Load it with `device_map="balanced"` and without `.to("cuda")`, or call `enable_model_cpu_offload()`.
      - when: {engine: torch, app: transformers}
        text: Several GPUs do not pool their memory, and the whole model goes onto one.
        fix: Load it with `device_map="auto"`, and take out any `.to("cuda")` or `.cuda()` on it.
      - when: {engine: torch}
        text: Several GPUs do not pool their memory, and the program uses one unless it splits the model itself.
        fix: Use its option for that if it has one. If not, put its separate models on different GPUs, or offload them to RAM.

  full-attention-matrix:
    text: Attention builds its full matrix.
    fix: Switch to `scaled_dot_product_attention`, xFormers or FlashAttention, which never store it.
    variants:
      - when: {mentions: 'eager_attention|attn_implementation|attn_weights = torch\.matmul'}
        fix: Load the model with `attn_implementation="sdpa"`, which needs no extra package and in float16 also saves memory on older GPUs.
        changes: attn_implementation=sdpa
      - when: {app: comfyui}
        fix: Start ComfyUI with `--use-pytorch-cross-attention`. If a custom node has an attention setting, choose `sdpa` there.
      - when: {app: webui}
        fix: Add `--xformers` or `--opt-sdp-attention` to `COMMANDLINE_ARGS`.
        changes: --xformers

  oom-while-saving:
    when: [{oom_stage: saving}, {oom_said_saving: true}]
    unless: [{framework: [vllm, llamacpp, tensorflow, jax, tensorrt]}, {app: [comfyui, webui]}, {failed_in: backward}]
    proven: [{oom_stage: saving}, {oom_said_saving: true}]
    text: Saving or merging can take a second copy of the weights, which no batch size changes.
    fix: Save only the trained weights or the adapter. Merge or convert them in a new process, with the model on the CPU.
    variants:
      - when: {mentions: 'unsloth|save_pretrained_(gguf|merged)'}
        text: Saving merges the adapter into 16-bit weights, which can take more than training did.
        fix: Pass `maximum_memory_usage=0.5` to the call that saves. Or save only the adapter, and merge it in a new process.
        changes: maximum_memory_usage
      - when: {mentions: '\bfsdp\b'}
        text: To save, FSDP gathers the whole model on the GPU.
        fix: Save a sharded state dict, or gather it in RAM with `FullStateDictConfig(offload_to_cpu=True, rank0_only=True)`.
      - when: [{traceback_shows: 'torch[\\/]onnx'}, {reporter_says: '\A[^\n]*(onnx|export|convert)'}]
        text: An export or a conversion holds the whole model, and often runs it too.
        fix: Do it with the model on the CPU, in a new process and with enough RAM. The result still runs on a GPU.

  oom-above-stated-figure:
    when: {engine: torch, cites_memory_figure: true}
    unless: [{framework: vllm}, {oom_stage: known}, {memory_grows: true}, {fits_otherwise: true}, {loads_in_32_bits: true, purpose: other}]
    likely: {cites_memory_figure: true}
    text: A published figure holds only for the authors' model, input size and settings.
    fix: >-
      Compare yours with their exact command, above all the precision and any offloading. Check that FlashAttention or
      xFormers is really in use if they list it, since attention without it can take far more.
    variants:
      - when: {budget_card_gib: '<=6', counts_ram_as_vram: true}
        text: The figure means the GPU's own memory, of which the error shows {{budget_card}}. RAM and shared GPU memory do not count.
        fix: Use half precision and the project's offloading option or smallest model, or run it on the CPU or a larger GPU.

  oom-at-stage:
    when:
      - {engine: torch, oom_stage: [vae, metrics, logits, cameras, checkpoint]}
      - {framework: tensorflow, oom_stage: metrics}
      - {oom_stage: dataset}
      - {app: llamacpp, oom_stage: compute}
    # Whoever names the step that joins the outputs has found this already.
    unless:
      - {framework: tensorflow, oom_stage: metrics, reporter_says: 'concat\w* (\w+ ){0,3}(predictions|outputs)'}
      # There the images make the sequence long.
      - {oom_stage: logits, multimodal: true, purpose: other}
    likely: {oom_stage: known}
    text: The VAE works on the whole image or video at once.
    fix: Turn on tiled VAE decoding (`vae.enable_tiling()` in diffusers), and move the other models off the GPU first.
    changes: --tiling
    variants:
      - when: {oom_stage: vae, app: comfyui}
        fix: Use the tiled VAE node, or the node's tiling option, with a small tile size.
        changes: --tiling
      - when: {oom_stage: vae, app: webui}
        fix: Turn on tiled VAE decoding, which may take an extension, or lower the resolution.
        changes: --tiling
      - when: {oom_stage: metrics, framework: tensorflow}
        text: '`predict` joins the outputs of all batches on the GPU, so a smaller batch does not help.'
        fix: Call it on one slice of the data at a time, and join the results with NumPy.
      - when: {oom_stage: metrics}
        text: The Trainer gathers the logits of the whole evaluation set on the GPU.
        fix: Reduce them with `preprocess_logits_for_metrics` (to their `argmax`, say), and set `eval_accumulation_steps`.
        changes: [preprocess_logits_for_metrics, eval_accumulation_steps]
      - when: {oom_stage: dataset}
        text: The whole data set is copied to the GPU as one tensor, so a smaller batch does not help.
        fix: Feed it from a generator, or build the `tf.data.Dataset` under `with tf.device("CPU")`.
      - when: {oom_stage: logits, batch_size: '>=2'}
        text: The logits take batch × sequence length × vocabulary × 4 bytes.
        fix: Lower the batch from {{batch_size}} to 1 and accumulate gradients, or shorten the maximum sequence length.
      - when: {oom_stage: logits}
        text: The logits take batch × sequence length × vocabulary × 4 bytes.
        options:
          - {fix: lower the batch size, changes: batch_size}
          - {fix: shorten the maximum sequence length, changes: sequence_length}
          - {fix: use a fused loss (`use_liger_kernel=True` in the Trainer), changes: use_liger_kernel=True}
      - when: {oom_stage: cameras}
        text: Every training image is loaded onto the GPU.
        options:
          - {fix: keep them in RAM with `--data_device cpu`, changes: data_device=cpu}
          - {fix: load them smaller with `-r 2` or `-r 4`, changes: resolution}
      - when: {oom_stage: checkpoint, app: comfyui}
        text: The loader reads the whole model straight onto the GPU, before any block is swapped.
        fix: Set the loader node's `load_device` to `offload_device`, if it has that, or use an fp8 or GGUF file.
      - when: {oom_stage: checkpoint}
        text: The checkpoint is read straight onto a GPU, beside the model or whatever else is there.
        fix: Read it into RAM first (`map_location="cpu"` in `torch.load`), and then copy it into the model.
      - when: {oom_stage: compute, mentions: 'pipeline parallelism enabled'}
        text: With several GPUs, the compute buffer is kept in several copies.
        fix: Rebuild with `-DGGML_SCHED_MAX_COPIES=1`.
        changes: GGML_SCHED_MAX_COPIES=1
      - when: {oom_stage: compute}
        text: The compute buffer grows with the context and the micro-batch.
        fix: Pass `-ub 128` and `-c {{budget_context_lower|4096}}`, and turn on flash attention.

  oom-needless-on-gpu:
    when: [{engine: torch, task: inference}, {engine: torch, fails_in_use: true}, {framework: torch, purpose: other}, {framework: torch, loops_over_model: true},
      {engine: torch, purpose: other, tried_smaller_batch: false, ran_for_a_while: false, memory_grows: false, several_processes: false}]
    unless:
      - {mentions: 'no_grad|inference_mode|decorate_context|autograd'}
      - {app: [diffusers, transformers, ultralytics]}
      - {smaller_one_fits: true, loops_over_model: false}
      - {framework: vllm}
      - {app: [comfyui, webui]}
      - {oom_stage: known}
      - {trainer: known}
      - {budget_card_gib: '<=4', loops_over_model: false}
      - {multimodal: true}
      - {transcribing: true}
      - {oom_isolated: true}
      - {fails_when_large: true, loops_over_model: false}
      - {many_inputs: true, loops_over_model: false}
      - {asks_memory_needed: true}
    likely: [{fails_in_use: true, task: training, framework: torch}, {loops_over_model: true}]
    text: Outside training, the script may keep gradients, or models that it does not need.
    fix: Check that it runs under `torch.no_grad()`, which `model.eval()` does not replace. Load only the models you use, and move data to the GPU one batch at a time.
    variants:
      - when: {loops_over_model: true}
        text: The loop that you posted shows no `torch.no_grad()`, so every output that is kept holds all its activations.
        fix: Put it under `with torch.no_grad():`, which `model.eval()` does not replace.
      - when: {purpose: other, fails_in_use: false}
        unless: {task: inference}
        text: More may be kept on the GPU than one step needs.
        fix: Load only the models you use, and move data there one batch at a time. In PyTorch, run whatever is not training under `torch.no_grad()`.

  oom-earlier-model:
    when: [{later_model_fails: true}, {framework: tensorflow, models_in_turn: true}]
    unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui]}]
    likely: {models_in_turn: true}
    proven: {later_model_fails: true}
    text: The models of earlier trials or folds are probably still on the GPU.
    fix: >-
      Before the next one, delete the model, its optimizer and any trainer, and call `gc.collect()`. A process
      for each model frees everything.
    variants:
      - when: [{gpu_library: tensorflow, mentions: clear_session, still_fails: true}, {gpu_library: tensorflow, already_tried: clear_session},
          {gpu_library: tensorflow, reporter_says: '\b(although|though|despite|even|already)\b[^.\n]*clear_session'}]
        text: Each model can leave memory behind that `clear_session()` does not free, and TensorFlow returns none before it exits.
        fix: Train each model in a process of its own (`multiprocessing` with `spawn`), and leave the GPU untouched in the parent.
      - when: {gpu_library: tensorflow}
        fix: Call `tf.keras.backend.clear_session()` between them, and keep only their saved weights. If memory still climbs, train each in a process of its own.
      - when: [{engine: other}, {mentions: 'gc\.collect|empty_cache'}]
        fix: Run each in a process of its own, which gives everything back when it exits.

  oom-in-web-app:
    when: {in_web_app: true}
    unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, ollama]}, {large_request: true}, {fails_when_large: true}, {budget_fit: exceeds}]
    likely: {in_web_app: true}
    text: A web app can hold the model several times, once for each worker or request.
    fix: Load it once at start-up, run one worker for each GPU, and let one request at a time use it.
    variants:
      - when: {reporter_says: streamlit}
        text: Streamlit runs the whole script again at every click, and loads the model again unless that is cached.
        fix: Load it once, in a function under `@st.cache_resource`.
        changes: cache_resource

  oom-in-evaluation:
    text: Evaluation may keep gradients or results on the GPU.
    fix: >-
      Run it under `torch.no_grad()`, since `model.eval()` alone does not stop that, and move collected outputs to the
      CPU. Check the evaluation batch size too.
    when:
      - {engine: torch, in_evaluation: true, purpose: training}
      - {engine: torch, in_evaluation: true, mentions: '\b(validat|evaluat)(e|ion|ing)\b|\b(eval|test)\w*\.py|验证|评估'}
      - {engine: torch, only_evaluation_fails: true}
      - {engine: torch, reporter_says: '\A[^\n]*\b(validation|evaluation)\b'}
    unless:
      - {framework: vllm}
      - {app: [comfyui, webui]}
      - {oom_stage: known}
      - {failed_in: [backward, loading, optimizer], only_evaluation_fails: false}
      - {budget_fit: [tight, exceeds], only_evaluation_fails: false}
      - {transcribing: true}
      - {trainer: [kohya, verl]}
      - {only_evaluation_fails: false, reporter_says: 'cross.validat'}
      - {gradients_off: true, only_evaluation_fails: false}
      # A training step needs the gradients of whatever it calls.
      - {only_evaluation_fails: false, mentions: ', in train\w*(epoch|step)\n([^\n]*\n){1,2}[^\n]*, in (infer|predict|generate)'}
      - {task: inference, only_evaluation_fails: false, reporter_says: '\A[^\n]*\binference\b'}
    likely: [{reporter_says: 'validat|evaluat|验证'}, {traceback_shows: 'in (validat|evaluat)'}]
    proven: {only_evaluation_fails: true}
    variants:
      - when: [{trainer: known}, {mentions: 'unsloth|TrainingArguments|transformers[\\/]trainer|\bTrainer\(model'}]
        text: Evaluation has a batch size of its own, and gathers its results on the GPU.
        fix: Set `per_device_eval_batch_size` and `eval_accumulation_steps` to 1.
        changes: eval_accumulation_steps
      - when: {gradients_off: true}
        text: Evaluation often takes whole samples where training takes crops, and collects its outputs on the GPU.
        fix: Give it a batch of 1, cut large samples into tiles or windows, and move each output to the CPU.
      - when: {gpu_library: tensorflow}
        text: Evaluation probably takes larger batches or samples than training does.
        fix: Lower its own batch size, or cut large samples into pieces.
      - when: {only_evaluation_fails: true}
        text: Evaluation probably keeps gradients or outputs, or takes larger samples than training does.
        fix: >-
          Lower its own batch size, or cut large samples into pieces. In PyTorch, run it under `torch.no_grad()`, since
          `model.eval()` alone keeps gradients, and move each output to the CPU.

  oom-after-a-while:
    text: One unusually large sample, or memory that grows with each step.
    fix: >-
      If it fails at the same step each time, cap the size of samples. If use climbs steadily, look for tensors that
      are kept across steps, and store `loss.item()` or `.detach().cpu()` instead.
    when: [{ran_for_a_while: true}, {engine: torch, oom_mid_run: true}, {memory_grows: true}, {ops_built_in_run: true},
      {splatting: true, purpose: training, first_step: false}, {engine: torch, keeps_graph: true, purpose: training}]
    unless:
      - {framework: [vllm, llamacpp, darknet]}
      - {app: [comfyui, webui]}
      - {trainer: known}
      - {oom_stage: [start, checkpoint, cameras, dataset, metrics, vae]}
      - {mentions: 'num_beams ?= ?([2-9]|\d\d)', memory_grows: false}
      - {oom_stage: loading, models_in_turn: false}
      - {framework: tensorflow, models_in_turn: true, ops_built_in_run: false}
      - {framework: tensorflow, oom_isolated: true}
      - {memory_tensor: batch, budget_requested_percent: '>=50'}
      - {whole_set_at_once: true}
      # Whoever reports a leak in one of TensorFlow's parts knows that something is kept.
      - {framework: tensorflow, asks_nothing: true, ops_built_in_run: false, reporter_says: '\A[^\n]*\bleak'}
      # Weights and an optimizer's state are made before the first step.
      - {creates_variables: true}
    likely: [{ran_for_a_while: true}, {oom_mid_run: true}, {memory_grows: true}, {ops_built_in_run: true}, {keeps_graph: true}]
    variants:
      - when: {ops_built_in_run: true}
        text: Your code makes an operation inside `run(...)`, so each call adds to the graph and nothing is freed.
        fix: Build it once, before the loop. After `sess.graph.finalize()`, any line that still adds one raises an error.
      - when: {engine: torch, models_in_turn: true}
        text: The model of an earlier trial is probably still referenced, and so stays on the GPU.
        fix: >-
          Delete the trainer, the optimizer and the base model as well, then call `gc.collect()`. A
          process for each trial frees everything.
      - when: {engine: torch, memory_grows: true, mentions: 'no_grad\(\):[\s\S]*\.append\(', purpose: other}
        text: The results that you collect stay on the GPU, and a slice keeps its whole tensor there.
        fix: Call `.cpu()` on each before you append it.
      - when: {engine: torch, keeps_graph: true}
        text: Your code keeps each step's loss or output as a tensor, and with it that step's graph.
        fix: Store `loss.item()` or `output.detach().cpu()` instead.
      - when: {splatting: true}
        text: Densification keeps adding Gaussians.
        fix: Raise its threshold, or end it before the step that fails (`densify_grad_threshold` and `densify_until_iter` in most 3DGS code). Under MCMC, lower the cap on their number.
        changes: [densify_grad_threshold, densify_until_iter]
      - when: {framework: tensorflow, mentions: 'tf\.function|retracing', reporter_says: '\A[^\n]*\bleak'}
        text: What looks like a leak is often a `tf.function` that is traced again for each new shape, and keeps every graph.
        fix: Pad to a few fixed shapes or give it an `input_signature`. If memory climbs with fixed shapes too, it is TensorFlow's leak.
      - when: {framework: tensorflow, memory_grows: false}
        text: Either one batch is larger than the others, or something is built anew at each step and kept.
        fix: >-
          If the failing tensor's shape is unusual for your data, cap the size of samples. If not, create models, ops and
          `tf.function`s outside the loop.
      - when: {framework: tensorflow}
        text: Something is built anew at each step, and kept.
        fix: >-
          Create models, ops and `tf.function`s outside the loop. If models have to be built in it, call
          `tf.keras.backend.clear_session()` between them.
        changes: clear_session
      - when: {engine: other}
        fix: Cap the size of inputs, and look for results, models or sessions that are kept from one step to the next.
      - when: {engine: torch, reporter_says: '\b(second|2nd|next) epoch\b|\b(between|after the first) epoch|第二个? ?(epoch|轮)', memory_grows: false}
        text: Something from the first epoch or its validation is probably still on the GPU.
        fix: Validate in a function of its own under `torch.no_grad()`, and keep only `.item()` or `.cpu()` values. If the fit is just tight, lower the batch a little.
      - when: [{memory_stays_flat: true}, {reporter_says: '\b(same|exact|particular|specific|certain) (training )?(step|iteration|sample)\b|同一个? ?(step|步)'}]
        text: One step needs more than those before it. Its sample may be far larger, or a loss or an evaluation starts there.
        fix: Print the size of each batch, and cap the length or resolution of samples. If the config starts something at that step, lower the batch size.
      - when: [{task: inference}, {purpose: other, input_file: known}]
        text: One unusually large input, or results that stay on the GPU.
        fix: Try the failing input alone. If that works, run under `torch.no_grad()` and move each result to the CPU.
      - when: {memory_grows: true}
        text: Something from each step stays on the GPU, usually with its whole graph.
        fix: Look for sums, lists and logs that outlive a step, and store `loss.item()` or `.detach().cpu()` in them.

  oom-after-update:
    when: {engine: torch, fits_otherwise: true, asks_nothing: false}
    unless: [{framework: vllm}, {app: [comfyui, webui]}, {gpu_library: [tensorflow, onnxruntime, jax]}, {commit_named: true},
      {reporter_says: '\bregression\b'}]
    text: The same work fits in the other version, so this is a change of a default or a regression rather than too large a job.
    fix: >-
      Compare the precision, the attention back end and the offloading settings of the two. If they are the same, name the first
      release that needs more, with the peak memory of both.

  oom-wrong-build:
    when:
      - {mentions: 'in distCUDA2|distCUDA2\([^\n]*\s+MemoryError'}
      - {splatting: true, memory_pattern: absurd, mentions: 'to allocate \d{4,}\.\d+ GiB'}
      - {extension: true, memory_pattern: absurd, mentions: 'rasteriz|Tried to allocate (\d{4,}\.\d+ GiB|more than)'}
    likely: {engine: torch}
    proven: {mentions: 'in distCUDA2|distCUDA2\([^\n]*\s+MemoryError'}
    text: An extension that was built for another GPU asks for a nonsense size.
    fix: Uninstall it, delete its `build` folder, and rebuild it on the GPU it runs on, with `TORCH_CUDA_ARCH_LIST` unset.
    changes: rebuild

  tensorflow-needs-more-now:
    unless: {asks_nothing: true, versions_compared: true}
    when: [{framework: tensorflow, fits_otherwise: true}, {framework: tensorflow, versions_compared: true}]
    likely: {framework: tensorflow}
    text: Since the same work fits otherwise, the GPU was nearly full before, and this version or mode of TensorFlow needs more.
    options:
      - {fix: 'cap the larger workspaces that a newer cuDNN often takes with {{env:TF_CUDNN_WORKSPACE_LIMIT_IN_MB=512}}', changes: TF_CUDNN_WORKSPACE_LIMIT_IN_MB=512}
      - {fix: use a slightly smaller batch, changes: batch_size}
    variants:
      # https://github.com/tensorflow/tensorflow/issues/33024
      - when: {tensorflow: '2.0', mentions: '(fit|evaluate|predict)_generator'}
        text: In TensorFlow 2.0 the `_generator` methods run eagerly, which needs more memory.
        fix: Pass the generator to `fit`, `evaluate` or `predict` itself.
